"""The world's things, colours and arrangements, and how a scene is chosen and painted."""

import itertools
import random
import zlib
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cache

import numpy as np
from PIL import Image, ImageColor

from veridraw.colours import HUES, SHADES, as_hex
from veridraw.tools.generate.sketch import art

SIDE, ICON = 96, 40
PAINTED = "car heart book chair shirt bird hat truck".split()
NATURAL = (
    "apple banana strawberry lemon carrot mushroom cat dog duck turtle butterfly penguin elephant rocket house tree"
).split()
PAINTS = "red green blue yellow purple pink".split()
MORE_PAINTS = PAINTS + [name for name in SHADES if name not in (*PAINTS, "gray") and " " not in name]
"""With six paints, a model learns each painted thing by heart. With these, it learns what a colour's name means."""
KINDS = {"single_object": 2, "two_object": 3, "counting": 4, "colors": 1, "position": 5, "color_attr": 3, "mixed": 2}
"""GenEval's six, and a count beside another thing; each with its share of the training scenes."""
HARDER = KINDS | {"single_object": 1, "two_object": 6, "colors": 3, "position": 3, "color_attr": 7}

Place = tuple[int, int]
"""A column and a row, 0 to 2. Neighbouring places overlap, so two things stand two apart."""
_CORNERS = [(0, 0), (2, 0), (0, 2), (2, 2)]
_ACROSS, _DOWN = [((0, n), (2, n)) for n in (0, 1, 1, 2)], [((n, 0), (n, 2)) for n in (0, 1, 1, 2)]
_LAYOUTS: dict[int, Sequence[Sequence[Place]]] = {
    1: [((1, 1),)] * 4 + [(place,) for place in ((0, 1), (2, 1), (1, 0), (1, 2))],
    2: _ACROSS + _DOWN + [((0, 0), (2, 2)), ((2, 0), (0, 2))],
    3: [*itertools.combinations(_CORNERS, 3), *[((1, 0), (0, 2), (2, 2))] * 3, ((0, 0), (2, 0), (1, 2))],
    4: [tuple(_CORNERS)],
}
RELATIONS = {"left of": (0, -1), "right of": (0, 1), "above": (1, -1), "below": (1, 1)}
"""The axis, and the side of the second thing on which the first lies."""


@dataclass(frozen=True)
class Group:
    name: str
    count: int = 1
    paint: str | None = None


@dataclass(frozen=True)
class Brief:
    """What a picture is to show. Many pictures fit one brief."""

    kind: str
    groups: tuple[Group, ...]
    background: str
    """A colour's name, or #RRGGBB."""
    relation: str | None = None

    @property
    def held_out(self) -> bool:
        """Whether its things meet, are counted, or are coloured in a way that training never shows."""
        first, last = self.groups[0], self.groups[-1]
        own = {
            "single_object": _rare(first.name, self.background),
            "counting": _rare(first.name, first.count),
            "colors": _rare(first.name, first.paint),
        }
        return own.get(self.kind, _rare(*sorted((first.name, last.name))))

    @property
    def trainable(self) -> bool:
        return not self.held_out and not any(
            _rare(group.name, self.background)
            or (group.count > 1 and _rare(group.name, group.count))
            or (group.paint and _rare(group.name, group.paint))
            for group in self.groups
        )


def _rare(*combination: object) -> bool:
    return zlib.crc32(repr(combination).encode()) % 8 == 0


@cache
def icon(name: str, paint: str | None) -> Image.Image:
    found = art.find(name)
    assert found, name
    return art.sprite((art.recoloured(found, SHADES[paint]) if paint else found).svg, ICON)


def rgb(colour: str) -> tuple[int, ...]:
    return ImageColor.getrgb(HUES.get(colour, colour))


def _stands_out(group: Group, background: str) -> bool:
    pixels = np.asarray(icon(group.name, group.paint), dtype=int).reshape(-1, 4)
    return (np.linalg.norm(pixels[pixels[:, 3] > 200, :3] - rgb(background), axis=1) > 80).mean() > 0.85


def _any_brief(rng: random.Random, kind: str, by_value: bool, paints: list[str]) -> Brief:
    names = rng.sample(PAINTED if kind.startswith("color") else PAINTED + NATURAL, 2)
    counts = {"single_object": [1], "colors": [1], "counting": [rng.randint(2, 4)], "mixed": [rng.randint(2, 3), 1]}
    groups = tuple(
        Group(name, count, paint if name in PAINTED else None)
        for name, count, paint in zip(names, counts.get(kind, [1, 1]), rng.sample(paints, 2), strict=False)
    )
    background = as_hex(*(rng.randrange(256) for _ in range(3))) if by_value else rng.choice(list(HUES))
    return Brief(kind, groups, background, rng.choice(list(RELATIONS)) if kind == "position" else None)


def briefs(
    rng: random.Random, kind: str, held_out: bool, by_value: bool = False, paints: list[str] = PAINTS
) -> Iterator[Brief]:
    """Without end. `by_value` gives the background as an RGB value."""
    while True:
        brief = _any_brief(rng, kind, by_value, paints)
        fits = brief.held_out if held_out else brief.trainable
        if fits and all(_stands_out(group, brief.background) for group in brief.groups):
            yield brief


def arrange(brief: Brief, rng: random.Random) -> list[tuple[Group, Place]]:
    things = [group for group in brief.groups for _ in range(group.count)]
    if brief.relation:
        axis, side = RELATIONS[brief.relation]
        places = list(rng.choice((_ACROSS, _DOWN)[axis]))[::-side]
    else:
        places = rng.sample(rng.choice(_LAYOUTS[len(things)]), len(things))
    return list(zip(things, places, strict=True))


def paint(background: str, placed: list[tuple[Group, Place]]) -> Image.Image:
    image = Image.new("RGB", (SIDE, SIDE), rgb(background))
    for group, place in placed:
        sprite = icon(group.name, group.paint)
        x, y = (SIDE * (at + 1) // 4 - extent // 2 for at, extent in zip(place, sprite.size, strict=True))
        image.paste(sprite, (x, y), sprite)
    return image
