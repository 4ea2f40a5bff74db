"""Requirements for a plan that has only checks: one that a caller wrote or edited, or one stored without them."""

from collections.abc import Sequence
from typing import Any

from veridraw.check import Check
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
from veridraw.words import is_plural, singular


def requirements_for(checks: Sequence[Check], links: Sequence[Link]) -> list[Any]:
    found: list[Requirement] = []
    for check in checks:
        # A whole sentence would contradict any later change, and is written afresh from the parts.
        if check.kind == "scene":
            continue
        try:
            requirement = _requirement(check, checks, found)
        except ValueError:  # It lacks a field that its kind needs.
            requirement = Question(question=check.question, expected=check.expected, measured=True)
        found.append(requirement.model_copy(update={"stated": check.required}))
    # Between two things, only the whole sentence asked for the relation.
    if any(check.kind == "scene" for check in checks) and not any(check.kind == "relation" for check in checks):
        for link in (link for link in links if link.other and link.relation not in BESIDE):
            check = Check(id="", kind="relation", question="", **link.model_dump())
            found.append(_requirement(check, checks, found))
    return found


def _requirement(check: Check, checks: Sequence[Check], found: list[Requirement]) -> Requirement:
    def id_of(name: str) -> str:
        if name == "lettering":
            written = [one.id for one in checks if one.kind == "lettering"]
            return next((id for id in written if id in check.depends_on), written[0] if written else "")
        things = [one for one in found if isinstance(one, Presence)]
        for thing in sorted(things, key=lambda thing: thing.id not in check.depends_on):
            if f" {singular(name)}".endswith(f" {singular(thing.name)}"):
                return thing.id
        found.append(Presence(id=name, name=name, form="plural" if is_plural(name) else "singular"))
        return name

    match check.kind:
        case "subject" if check.subject:
            return Presence(id=check.id, name=check.subject, form="dish")
        case "object" if check.subject and check.claim == check.subject:
            return Presence(id=check.id, name=check.subject, form="plural" if is_plural(check.subject) else "mass")
        case "object" if check.subject:
            return Presence(id=check.id, name=check.subject)
        case "attribute" if check.subject and check.relation:
            return Trait(of=id_of(check.subject), trait=check.relation)
        case "count":
            count = int(check.expected)
            fewest, most = {"at least": (count, None), "at most": (0, count)}.get(check.relation, (count, count))
            return Count(of=id_of(check.subject), fewest=fewest, most=most)
        case "position":
            other = id_of(check.other) if check.other else None
            return Position.model_validate({"of": id_of(check.subject), "side": check.relation, "other": other})
        case "relation" if check.relation:
            other = id_of(check.other) if check.other else None
            return Relation(of=id_of(check.subject), relation=check.relation, other=other)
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
