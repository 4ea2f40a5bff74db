"""Requirements, one to a line, as the small planner writes them. `training/README.md` describes the format."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any

from veridraw.reading.reading import Patch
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
from veridraw.requirements.colour import BACKGROUND
from veridraw.requirements.position import BESIDE
from veridraw.words import content, head, is_plural, singular

_HARD = "Does the picture honour this: {}?"


def written(requirements: Sequence[Any]) -> dict[str, list[int]]:
    """Each line, with the numbers (from 1) of the requirements that it stands for."""
    lines: dict[str, list[int]] = {}
    names = _names(requirements)
    for number, one in enumerate(requirements, 1):
        if isinstance(one, Presence):
            parts = _parts_of(one, requirements)
            lines[_thing_line(one, list(parts.values()))] = [number, *parts]
        elif line := _line(one, names):
            lines.setdefault(line, []).append(number)
    return lines


def _parts_of(thing: Presence, requirements: Sequence[Any]) -> dict[int, Any]:
    return {
        number: one
        for number, one in enumerate(requirements, 1)
        if isinstance(one, Trait | Count | Colour) and one.of == thing.id
    }


def _traits(parts: Sequence[Any]) -> list[str]:
    return [one.trait if isinstance(one, Trait) else one.colour for one in parts if not isinstance(one, Count)]


def _names(requirements: Sequence[Any]) -> dict[str, str]:
    """What lines call each thing: its name, with a trait in front if another thing has that name too."""
    things = [one for one in requirements if isinstance(one, Presence)]
    names = {}
    for thing in things:
        shared = sum(singular(other.name) == singular(thing.name) for other in things) > 1
        traits = _traits(list(_parts_of(thing, requirements).values())) if shared else []
        names[thing.id] = " ".join([*traits[:1], thing.name])
    return names


def _thing_line(thing: Presence, parts: Sequence[Any]) -> str:
    if thing.form == "dish":
        return f"dish: {thing.name}"
    amount = "a" if thing.form == "singular" else "some"
    for count in (one for one in parts if isinstance(one, Count)):
        amount = f"{count.fewest}+" if count.most is None else f"{count.fewest}-{count.most}"
        if count.fewest == count.most:
            amount = str(count.most)
    return f"{'thing' if thing.stated else 'extra'}: {amount} {' | '.join([*_traits(parts), thing.name])}"


def _line(one: Any, names: dict[str, str]) -> str:
    match one:
        case Position() if one.of not in names:
            return f"spot: {one.side}"
        case Position() if not one.other:
            return f"place: {names[one.of]} | {one.side}"
        case Position() | Relation():
            how = one.side if isinstance(one, Position) else one.relation
            return "link: " + " | ".join(filter(None, [names.get(one.of), how, names.get(one.other or "")]))
        case Absence():
            return f"absent: {one.name}"
        case Lettering():
            return f"words: {one.words}"
        case Colour() if one.of not in names:
            key = {None: "palette", BACKGROUND: "background"}.get(one.of, "ink")
            return f"{key}: {one.colour}"
        case Style():
            return f"style: {one.style}"
        case Question() if one.expected == "yes":
            return f"ask: {one.question}"
    return ""


def parsed(lines: Sequence[str], current: Sequence[Any] = ()) -> Patch:
    """The lines as a patch to the `current` requirements. A whole plan is a patch to none."""
    parser = _Parser(current)
    for line in lines:
        key, _, value = line.partition(": ")
        parser.read(key, value.strip())
    return parser.patch


@dataclass
class _Parser:
    current: Sequence[Any]
    patch: Patch = field(default_factory=lambda: Patch(intent="change"))

    @property
    def known(self) -> list[Any]:
        return [*self.current, *self.patch.add]

    def read(self, key: str, value: str) -> None:
        add, fields = self.patch.add.append, [part.strip() for part in value.split("|")]
        match key:
            case "thing" | "extra":
                self.thing(value, self.new_id(fields[-1].split()[-1]), stated=key == "thing")
            case "dish":
                add(Presence(id=self.new_id("dish"), name=value, form="dish"))
            case "link":
                self.link(*fields[:3])
            case "place":
                add(Position.model_validate({"of": self.id_of(fields[0]), "side": fields[1]}))
            case "absent":
                add(Absence(name=value.removeprefix("some ")))
            case "words" if value not in (one.words for one in self.known if isinstance(one, Lettering)):
                add(Lettering(id=self.new_id("words"), words=value))
            case "ink":
                add(Colour(colour=value, of=self.lettering()))
            case "spot":
                self.spot(value)
            case "background" | "palette":
                add(Colour(colour=value, of=BACKGROUND if key == "background" else None))
            case "style":
                add(Style(style=value))
            case "ask":
                add(Question(question=value))
            case "hard":
                add(Question(question=_HARD.format(value), measured=True))
            case "shape" if value == "transparent":
                self.patch.transparent = True
            case "shape":
                self.patch.aspect = value
            case "aside":
                self.patch.set_aside.append(value)
            case "prompt":
                self.patch.visual_prompt = value
            case "drop":
                self.drop(value)
            case "edit":
                self.edit(*value.split(" > ", 1))
            case "reword":
                self.reword(value)

    def new_id(self, word: str) -> str:
        taken = {getattr(one, "id", "") for one in self.known} | {BACKGROUND}
        return next(id for n in range(1, len(taken) + 2) if (id := word if n == 1 else f"{word}{n}") not in taken)

    def find(self, name: str) -> Presence | None:
        """The thing whose name and traits fit best."""

        def fit(thing: Presence) -> tuple[bool, int]:
            words = " ".join([*_traits(list(_parts_of(thing, self.known).values())), thing.name])
            return singular(thing.name) == singular(name), len(content(words) & content(name))

        things = [one for one in self.known if isinstance(one, Presence)]
        alike = [one for one in things if head(one.name) == head(name) or content(name) <= content(one.name)]
        return max(reversed(alike), key=fit, default=None)

    def id_of(self, name: str) -> str:
        """To say where a thing is, is to say that it is there."""
        if thing := self.find(name):
            return thing.id
        self.thing(f"{'some' if is_plural(name) else 'a'} {name}", id := self.new_id(name))
        return id

    def thing(self, value: str, id: str, stated: bool = True) -> None:
        amount, _, rest = value.partition(" ")
        *traits, name = (part.strip() for part in rest.split("|"))
        bounds = [int(number) for number in re.findall(r"\d+", amount)]
        form: Any = "plural" if is_plural(name) or (bounds and amount != "1") else "mass"
        if amount in ("a", "1"):
            form = "singular"
        self.patch.add.append(Presence(id=id, name=name, form=form, stated=stated))
        for trait in traits:
            paint = trait.startswith("#")
            self.patch.add.append(
                Colour(colour=trait, of=id, stated=stated) if paint else Trait(of=id, trait=trait, stated=stated)
            )
        if bounds:
            most = None if amount.endswith("+") else max(*bounds, 1)
            self.patch.add.append(Count(of=id, fewest=min(bounds), most=most, stated=stated))

    def link(self, name: str, how: str, other_name: str = "") -> None:
        of, other = self.id_of(name), self.id_of(other_name) if other_name else None
        if other and how in BESIDE:
            self.patch.add.append(Position.model_validate({"of": of, "side": how, "other": other}))
        else:
            self.patch.add.append(Relation(of=of, relation=how, other=other))

    def lettering(self) -> str:
        """An unknown id, for the guard to find, if there is none."""
        candidates = [*reversed(self.patch.add), *self.current]
        return next((one.id for one in candidates if isinstance(one, Lettering)), "lettering")

    def spot(self, side: str) -> None:
        of = self.lettering()
        self.patch.remove += [n for n, one in enumerate(self.current, 1) if isinstance(one, Position) and one.of == of]
        self.patch.add.append(Position.model_validate({"of": of, "side": side}))

    def drop(self, line: str) -> None:
        if line == "shape: transparent":
            self.patch.transparent = False
        self.patch.remove += written(self.current).get(line, [])

    def edit(self, name: str, value: str) -> None:
        old = self.find(name)
        if old:
            self.patch.remove += _parts_of(old, self.current)
            self.patch.add = [one for one in self.patch.add if one is not old and one not in self._own(old)]
        self.thing(value, old.id if old else self.new_id(name))

    def _own(self, thing: Presence) -> list[Any]:
        return list(_parts_of(thing, self.patch.add).values())

    def reword(self, value: str) -> None:
        for old in (one for one in self.current if isinstance(one, Lettering)):
            if value.startswith(f"{old.words} > "):
                self.patch.add.append(Lettering(id=old.id, words=value.removeprefix(f"{old.words} > ")))
                return
