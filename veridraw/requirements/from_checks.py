"""Requirements for a plan that has only checks: one that a caller wrote or edited, or one stored without them."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import takewhile
from typing import Any

from veridraw.check import Check
from veridraw.colours import SHADES
from veridraw.requirements import (
    Absence,
    Colour,
    Count,
    Lettering,
    Position,
    Presence,
    Question,
    Relation,
    Style,
    Trait,
)
from veridraw.requirements.base import Requirement
from veridraw.requirements.colour import BACKGROUND
from veridraw.requirements.position import BESIDE
from veridraw.scene import Link
from veridraw.words import content, is_plural, number, singular


def requirements_for(checks: Sequence[Check], links: Sequence[Link]) -> list[Any]:
    recovery = _Recovery(checks, [link for link in links if link.other and link.relation not in BESIDE])
    for check in checks:
        # A whole sentence would contradict any later change, and is written afresh from the parts.
        if check.kind != "scene":
            recovery.add(check)
    for whole in (check for check in checks if check.kind == "scene"):
        recovery.add_the_rest_of(whole)
    return recovery.found


@dataclass
class _Recovery:
    checks: Sequence[Check]
    links: Sequence[Link]
    found: list[Requirement] = field(default_factory=list)

    def add(self, check: Check) -> None:
        try:
            requirement = self._requirement(check)
        except ValueError:  # It lacks a field that its kind needs.
            requirement = Question(question=check.question, expected=check.expected, measured=True)
        self.found.append(requirement.model_copy(update={"stated": check.required}))

    def add_the_rest_of(self, whole: Check) -> None:
        """What only the whole sentence asked for: the relation between two things, and what a lone thing does."""
        if self._is_format_1 or all(check.kind != "relation" for check in self.checks):
            for link in self.links:
                of, other = self._id_of(link.subject, whole), self._id_of(link.other, whole)
                if (relation := Relation(of=of, relation=link.relation, other=other)) not in self.found:
                    self.found.append(relation)
        if self._is_format_1:
            self._add_actions(whole)

    def _add_actions(self, whole: Check) -> None:
        """Format 1 had no check for "a dog sleeping" but the sentence."""
        said = [f"{check.question} {check.relation}" for check in self.checks if check.kind != "scene"]
        asked = content(" ".join(said + [link.relation for link in self.links]))
        for thing in self._things:
            after = re.search(rf"(?i)\b{re.escape(thing.name)} (?:is |are )?(\w+ing\b[\w ]*)", whole.claim)
            words = after[1].split() if after else []
            if action := " ".join(takewhile(lambda word: content(word) - asked and number(word) is None, words)):
                self.found.append(Relation(of=thing.id, relation=action, stated=whole.required))

    @property
    def _is_format_1(self) -> bool:
        return not any(check.wish for check in self.checks)

    @property
    def _things(self) -> list[Presence]:
        return [one for one in self.found if isinstance(one, Presence)]

    def _hues(self, id: str) -> list[str]:
        return [one.trait for one in self.found if isinstance(one, Trait) and one.of == id and one.trait in SHADES]

    def _id_of(self, label: str, check: Check) -> str:
        if label == "lettering":
            written = [one.id for one in self.checks if one.kind == "lettering"]
            return next((id for id in written if id in check.depends_on), written[0] if written else "")

        def fit(thing: Presence) -> tuple[bool, bool, bool]:
            in_its_hue = any(label.startswith(f"{hue} ") for hue in self._hues(thing.id))
            return singular(thing.name) == singular(label), in_its_hue, thing.id in check.depends_on

        if alike := [thing for thing in self._things if f" {singular(label)}".endswith(f" {singular(thing.name)}")]:
            return max(alike, key=fit).id
        self.found.append(Presence(id=label, name=label, form="plural" if is_plural(label) else "singular"))
        return label

    def _trait(self, check: Check) -> Trait:
        """A red cup and a blue cup share one check for a cup, so a second hue may be a second thing's."""
        of, label = self._id_of(check.subject, check), f"{check.relation} {check.subject}"
        is_apart = self._is_format_1 or any(label in (other.subject, other.other) for other in self.checks)
        if check.relation in SHADES and self._hues(of) and is_apart:
            form: Any = "plural" if is_plural(check.subject) else "mass" if check.claim == label else "singular"
            self.found.append(Presence(id=(of := label), name=check.subject, form=form, stated=check.required))
        return Trait(of=of, trait=check.relation)

    def _count(self, check: Check) -> Count:
        """A range is two checks, and one requirement."""
        of, bound = self._id_of(check.subject, check), int(check.expected)
        fewest, most = {"at least": (bound, None), "at most": (0, bound)}.get(check.relation, (bound, bound))
        count, last = Count(of=of, fewest=fewest, most=most), self.found[-1]
        if check.relation == "at most" and isinstance(last, Count) and (last.of, last.most) == (of, None):
            count = Count(of=of, fewest=last.fewest, most=most)
            self.found.pop()
        for thing in (thing for thing in self._things if thing.id == of and thing.form == "mass" and bound > 1):
            thing.form = "plural"  # Only the number tells that "sheep" are several.
        return count

    def _how(self, check: Check) -> str:
        """Format 1 kept a relation's words in the scene's link, and not in its check."""
        ends = (check.subject, check.other)
        fitting = (link for link in self.links if (link.subject, link.other) == ends and link.relation in check.claim)
        return check.relation or max((link.relation for link in fitting), key=len, default="")

    def _requirement(self, check: Check) -> Requirement:
        def id_of(label: str) -> str:
            return self._id_of(label, check)

        match check.kind:
            case "subject" if check.subject:
                return Presence(id=check.id, name=check.subject, form="dish")
            case "object" if check.subject and check.claim == check.subject:
                return Presence(id=check.id, name=check.subject, form="plural" if is_plural(check.subject) else "mass")
            case "object" if check.subject:
                return Presence(id=check.id, name=check.subject)
            case "attribute" if check.subject and check.relation:
                return self._trait(check)
            case "count":
                return self._count(check)
            case "position":
                other = id_of(check.other) if check.other else None
                return Position.model_validate({"of": id_of(check.subject), "side": check.relation, "other": other})
            case "relation" if how := self._how(check):
                return Relation(
                    of=id_of(check.subject), relation=how, other=id_of(check.other) if check.other else None
                )
            case "absence" if check.subject:
                return Absence(name=check.claim or check.subject)
            case "lettering":
                return Lettering(id=check.id, words=check.expected)
            case "colour" if check.subject in ("", BACKGROUND):
                return Colour(colour=check.expected, of=check.subject or None)
            case "colour":
                return Colour(colour=check.expected, of=id_of(check.subject))
            case "style" if check.subject:
                return Style(style=check.subject)
        return Question(question=check.question, expected=check.expected, measured=check.kind == "unchecked")
