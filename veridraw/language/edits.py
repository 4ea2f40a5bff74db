"""Changes to a plan. Each keeps the prompt, the scene and the checks in step, and leaves the rest required."""

import re
from collections.abc import Callable

from veridraw.language import vocabulary as v
from veridraw.language.checks import Checklist, checks_for, described
from veridraw.language.literals import with_hex
from veridraw.language.picture import Reading, label, read_picture
from veridraw.language.words import content, head, plural, singular
from veridraw.types import Check, Element, Plan

NUMBER = rf"(?:\d{{1,3}}|{'|'.join(v.NUMBERS)})"


class Edit:
    def __init__(self, plan: Plan) -> None:
        self.prompt, self.scene = with_hex(plan.visual_prompt), plan.scene.model_copy(deep=True)
        self.out = Checklist(plan.checks)
        self.stale = False
        """Set once the prompt asks for something that no longer holds."""

    def afresh(self) -> str:
        """A prompt from the plan alone. The loop adds whatever else the checks require."""
        sentences = [check.claim for check in self.out.checks if check.kind == "scene"]
        said = content(" ".join(sentences))
        things = [
            e.name if e.name == self.scene.dish else described(e)
            for e in self.scene.elements
            if head(e.name) not in said
        ]
        return ", ".join(sentences + things) or "A flat design"

    def letter(self, lettering: list[str], adding: bool) -> None:
        if not adding or not self.scene.lettering:
            self._unletter()
        self.scene.lettering += lettering
        self._state(Reading(self.scene), only="lettering")

    def ink(self, colour: str) -> None:
        self._drop(lambda check: check.kind == "colour" and check.subject == "lettering")
        self.scene.lettering_colour = colour
        self._state(Reading(self.scene), only="colour")

    def restyle(self, style: str) -> None:
        self._drop(lambda check: check.kind == "style")
        for old in self.scene.styles:
            self._reword(rf"(?:,| in)? ?(?:an? )?{re.escape(old)}(?: of )?", "")
        self.scene.styles = [style]
        self._state(Reading(self.scene), only="style")

    def find(self, words: str) -> Element | None:
        if words.lower() in ("it", "them", "that"):
            return next(iter(self.scene.elements), None)
        alike = [element for element in self.scene.elements if head(element.name) == head(words)]
        return next((element for element in alike if element.colour in words.lower().split()), next(iter(alike), None))

    def counted(self) -> Element | None:
        return next((element for element in self.scene.elements if element.count), self.find("it"))

    def _drop(self, unwanted: Callable[[Check], object], reworded_too: bool = False) -> None:
        """A dropped check's children stay: they are requirements of their own."""
        gone = {check.id for check in self.out.checks if unwanted(check)}
        self.stale |= bool(gone) and not reworded_too
        kept = (check for check in self.out.checks if check.id not in gone)
        self.out = Checklist(
            [c.model_copy(update={"depends_on": [p for p in c.depends_on if p not in gone]}) for c in kept]
        )

    def _reword(self, pattern: str, words: str | Callable[[re.Match[str]], str]) -> None:
        """Changes the prompt, and the checks that speak of whole sentences."""

        def changed(text: str) -> str:
            return re.sub(pattern, words, text, flags=re.I)

        spoken = ("scene", "relation", "style", "position", "question", "open")
        fields = ("question", "claim", "subject", "other")
        self.out = Checklist(
            [
                c.model_copy(update={f: changed(getattr(c, f)) for f in fields}) if c.kind in spoken else c
                for c in self.out.checks
            ]
        )
        for link in self.scene.links:
            link.subject, link.other = changed(link.subject), changed(link.other)
        # Lettering is never reworded.
        self.prompt = "".join(
            part if index % 2 else changed(part) for index, part in enumerate(re.split(r'("[^"]*")', self.prompt))
        )

    def _state(self, reading: Reading, only: str | None = None) -> None:
        self.out.extend([check for check in checks_for(reading) if only in (None, check.kind)])

    def _own(self, element: Element) -> None:
        self._state(Reading(self.scene.model_copy(update={"elements": [element], "links": [], "styles": []})))

    def count(self, element: Element | None, count: int) -> None:
        if not element:
            return self.add(f"{count} things")
        if count < 1:
            return self.remove(f"without {element.name}")
        self._drop(
            lambda c: (
                (c.kind == "count" and singular(c.subject) == singular(label(element)))
                or (c.kind in ("object", "attribute") and c.subject == element.name and self._alone(element))
            ),
            reworded_too=True,
        )
        name = singular(element.name) if count == 1 else plural(element.name)
        word = next((word for word, value in v.NUMBERS.items() if value == count), count)
        hue = f"(?={element.colour} )" if not self._alone(element) else ""
        self._reword(
            rf"\b(?:exactly )?(?:{NUMBER}|an?) {hue}((?:(?!(?:of|with|and|on|in) )[\w-]+ ){{0,3}}?){_noun(element)}",
            rf"{word} \g<1>{name}",
        )
        element.name, element.count, element.plural = name, count, count > 1
        return self._own(element)

    def _alone(self, element: Element) -> bool:
        return sum(head(other.name) == head(element.name) for other in self.scene.elements) == 1

    def colour(self, element: Element, colour: str) -> None:
        old = element.colour
        self._drop(
            lambda c: (
                head(c.subject) == head(element.name)
                and old
                and (old in (c.relation, c.expected) or (c.kind == "count" and old in c.subject))
            )
        )
        if old:
            self._drop(lambda check: check.kind == "open" and check.expected == old)
            self._reword(rf"{old} (?=(?:[\w-]+ )?{_noun(element)})", "" if colour[0] == "#" else f"{colour} ")
        element.colour = colour
        self._own(element)

    def replace(self, old: Element, new: Element) -> None:
        if head(old.name) == head(new.name):
            return self._merge(old, new)
        pattern, was_dish = _noun(old), old.name == self.scene.dish
        self._drop(
            lambda c: (
                c.kind in ("object", "subject", "attribute", "count", "colour", "open")
                and head(c.subject or c.expected) == head(old.name)
            ),
            reworded_too=True,
        )
        name = plural(new.name) if old.plural and not new.count else new.name
        self._reword(pattern, name)
        self._undeny(new)
        old.name, old.plural, self.scene.dish = name, old.plural or new.plural, name if was_dish else self.scene.dish
        self._merge(old, new)
        return self._own(old)

    def _merge(self, old: Element, new: Element) -> None:
        old.traits = list(dict.fromkeys(old.traits + new.traits))
        if new.colour:
            self.colour(old, new.colour)
        if new.count:
            self.count(old, new.count)
        self._own(old)

    def _undeny(self, element: Element) -> None:
        self._drop(lambda check: check.kind == "absence" and head(check.subject) == head(element.name))
        self.scene.absent = [name for name in self.scene.absent if head(name) != head(element.name)]

    def _unletter(self) -> None:
        self.scene.lettering = []
        self._drop(lambda check: check.kind == "lettering" or (check.kind == "absence" and check.subject == "text"))
        self.scene.absent = [name for name in self.scene.absent if name != "text"]

    def remove(self, clause: str) -> None:
        for name in read_picture(clause).scene.absent:
            if name == "text":
                self._unletter()
                self._drop(lambda check: check.subject == "lettering")
            words = content(name)
            gone = [
                e
                for e in self.scene.elements
                if words <= content(described(e)) and (e.name != self.scene.dish or head(e.name) == head(name))
            ]
            for element in gone:
                self._forget(element)
            self.scene.absent = list(dict.fromkeys([*self.scene.absent, name]))
            self._state(Reading(self.scene), only="absence")

    def _forget(self, element: Element) -> None:
        name, alone = label(element), self._alone(element)
        words = content(element.name if alone else name)
        self.stale = True
        self._drop(
            lambda c: c.kind not in ("lettering", "subject", "scene") and words <= content(f"{c.question} {c.expected}")
        )
        self.scene.elements.remove(element)
        self.scene.links = [
            link for link in self.scene.links if singular(name) not in (singular(link.subject), singular(link.other))
        ]
        joiner = (
            r"(?: ?(?:,|with|and|on|in|beside|near|next to|wearing|holding|(?:to the )?(?:left|right) of"
            r"|above|below) ?)?"
        )
        self._reword(
            rf"{joiner}(?:\b(?:an?|the|some|{NUMBER}) (?:(?!(?:of|with|and|on|in) )[\w#-]+ "
            rf"){{0,2}}?)?{'' if alone else element.colour + ' ' if element.colour else ''}{_noun(element)}",
            "",
        )
        # What is left of a sentence holds only if its subject is still there.
        self._drop(lambda c: c.kind == "scene" and (c.claim[:1] in " " or words <= content(c.claim)))
        # A dropped sentence may have been the only check on how the others stand.
        if not any(check.kind == "scene" for check in self.out.checks):
            self._state(Reading(self.scene), only="relation")

    def add(self, clause: str) -> None:
        reading = read_picture(clause)
        new = reading.scene
        if new.background:
            self._drop(lambda check: check.kind == "colour" and check.subject == "background")
            self.scene.background = new.background
        for link in new.links:
            pair = {head(link.subject), head(link.other)}
            axis = (
                ("left", "right")
                if "left" in link.relation or "right" in link.relation
                else ("top", "bottom", "above", "below", "centre")
            )

            def moves(subject: str, relation: str, other: str) -> bool:
                return {head(subject), head(other)} == pair and (bool(other) or relation.removesuffix(" of") in axis)  # noqa: B023

            self._drop(lambda c: c.kind in ("position", "relation") and moves(c.subject, c.relation, c.other))
            self.scene.links = [old for old in self.scene.links if not moves(old.subject, old.relation, old.other)]
        for element in new.elements:
            self._undeny(element)
            known = self.find(label(element))
            if known and (element.colour in (None, known.colour) or f"the {label(element)}" in clause.lower()):
                self._merge(known, element)
            else:
                self.scene.elements.append(element)
        self.scene.links += new.links
        for field in ("absent", "palette", "styles"):
            setattr(self.scene, field, list(dict.fromkeys(getattr(self.scene, field) + getattr(new, field))))
        if not checks_for(reading):
            reading.unread.append(clause)
        self._state(reading)
        if new.elements and not new.background:
            self.prompt = f"{self.prompt.rstrip('. ')}. {clause[0].upper()}{clause[1:]}."


def _noun(element: Element) -> str:
    """A pattern for the element's name in either number."""
    return rf"\b(?:{re.escape(plural(element.name))}|{re.escape(singular(element.name))})\b"
