"""Where things go: a focal subject with its supports around it, or the arrangement that the text states."""

import math
import re
from dataclasses import dataclass

from veridraw.scene import Link
from veridraw.tools.generate.sketch.art import Art, sprite

MOST_COPIES = 40
_ON = re.compile(r"\b(?:on|atop|riding|on top of)$")
_IN = re.compile(r"\b(?:in|inside)$")
_STEPS = {"left of": (-1, 0), "right of": (1, 0), "above": (0, -1), "below": (0, 1)}
_ZONES = {"left": (0, -9), "right": (0, 9), "top": (1, -9), "bottom": (1, 9)}


@dataclass(eq=False)
class Thing:
    label: str
    art: Art
    copies: int = 1
    scale: float = 1.0
    garnish: bool = False

    @property
    def art_height(self) -> float:
        """As a share of its square."""
        return sprite(self.art.svg, 64).height / 64


@dataclass(frozen=True)
class Area:
    """In pixels."""

    left: float
    top: float
    width: float
    height: float

    @property
    def box(self) -> tuple[float, float, float, float]:
        return self.left, self.top, self.left + self.width, self.top + self.height

    def part(self, left: float, top: float, width: float, height: float) -> "Area":
        return Area(
            self.left + left * self.width, self.top + top * self.height, width * self.width, height * self.height
        )


@dataclass(frozen=True)
class Spot:
    """A square, by the middle of its lower edge."""

    thing: Thing
    x: float
    base: float
    side: float
    standing: bool = True


def _copies(thing: Thing, area: Area, standing: bool = True) -> list[Spot]:
    """Copies in centred rows that never touch, so that they can be counted."""
    count = thing.copies
    columns = max(
        range(1, count + 1), key=lambda n: (round(min(area.width / n, area.height / math.ceil(count / n)) * n**0.25), n)
    )
    rows = math.ceil(count / columns)
    cell = min(area.width / columns, area.height / rows)
    side = cell * (0.82 if count > 1 else 1) * min(1, thing.scale)
    floor = area.top + (area.height if standing else (area.height + rows * cell) / 2)
    spots = []
    for index in range(count):
        row, column = divmod(index, columns)
        across = min(columns, count - row * columns)
        x = area.left + area.width / 2 + (column - (across - 1) / 2) * cell
        spots.append(Spot(thing, x, floor - row * cell, side, (standing or count > 1) and not thing.art.airborne))
    return spots[::-1]


def arrange(things: list[Thing], links: list[Link], stage: Area, focal: bool, large: bool, flip: bool) -> list[Spot]:
    """The spots, back to front."""
    by_label = {thing.label: thing for thing in things}
    links = [link for link in links if link.subject in by_label and (not link.other or link.other in by_label)]
    riders: dict[Thing, Link] = {}
    for link in links:
        free = (
            link.other and by_label[link.other] not in riders and link.subject not in (r.other for r in riders.values())
        )
        if free and link.subject != link.other and (_ON.search(link.relation) or _IN.search(link.relation)):
            riders[by_label[link.subject]] = link
    own = [thing for thing in things if thing not in riders]
    placed = [link for link in links if link.relation in _STEPS or link.relation in _ZONES]
    centred = [link for link in links if link.relation == "centre"]
    if placed:
        areas = _grid(own, placed + centred, stage)
    else:
        own.sort(key=lambda thing: all(link.subject != thing.label for link in centred))
        areas = _composed(own, stage, focal or bool(centred), large, flip)
    for thing, (cell, standing) in areas.items() if placed else ():
        areas[thing] = cell.part(0.06, 0.06, 0.88, 0.88 if cell.height < stage.height else 0.8), standing
    spots = []
    for thing, (area, standing) in areas.items():
        carried = [rider for rider, link in riders.items() if link.other == thing.label]
        if not carried:
            spots += _copies(thing, area, standing)
            continue
        bearer = _copies(thing, area.part(0.05, 0.16 + 0.18 * thing.art_height, 0.9, 0.84 - 0.18 * thing.art_height))
        first = bearer[0]
        top = first.base - first.side * thing.art_height
        for index, rider in enumerate(carried):
            sunk = first.side * thing.art_height * (0.42 if _IN.search(riders[rider].relation) else 0.16)
            width = first.side * (0.62 if rider.copies == 1 else 1.0) / len(carried)
            height = first.side * (0.62 if rider.copies == 1 else 0.4)
            seat = Area(first.x + (index - len(carried) / 2) * width, top + sunk - height, width, height)
            bearer += [Spot(rider, spot.x, spot.base, spot.side, False) for spot in _copies(rider, seat)]
        spots += bearer
    return spots


def spread(things: list[Thing], links: list[Link], stage: Area) -> list[Spot] | None:
    """Everything large, equal and apart, which a generator can follow. None when things must touch."""
    if not things or any(link.relation not in _STEPS and link.relation not in _ZONES for link in links):
        return None
    if links:
        groups = [([thing] * thing.copies, cell) for thing, (cell, _) in _grid(things, links, stage).items()]
    else:
        groups = [([thing for thing in things for _ in range(thing.copies)], stage)]
    spots = []
    for members, area in groups:
        columns = math.ceil(math.sqrt(len(members) * area.width / area.height)) if len(members) > 1 else 1
        rows = math.ceil(len(members) / columns)
        cell = min(area.width / columns, area.height / rows, min(stage.width, stage.height) / 2)
        for index, thing in enumerate(members):
            row, column = divmod(index, columns)
            x = area.left + area.width / 2 + (column - (min(columns, len(members) - row * columns) - 1) / 2) * cell
            y, side = area.top + area.height / 2 - (row - (rows - 1) / 2) * cell, cell * 0.83 * min(1, thing.scale)
            spots.append(Spot(thing, x, y + side * thing.art_height / 2, side, False))
    return spots


def _grid(things: list[Thing], links: list[Link], stage: Area) -> dict[Thing, tuple[Area, bool]]:
    cells = {thing.label: [0, 0] for thing in things}
    links = [link for link in links if link.subject in cells and (not link.other or link.other in cells)]
    for link in links * len(things):
        if link.relation == "centre":
            continue
        if link.relation in _ZONES:
            axis, end = _ZONES[link.relation]
            cells[link.subject][axis] = end
            continue
        for axis, step in enumerate(_STEPS[link.relation]):
            if step and (cells[link.subject][axis] - cells[link.other][axis]) * step <= 0:
                cells[link.subject][axis] = cells[link.other][axis] + step
    ranks = [sorted({cell[axis] for cell in cells.values()}) for axis in (0, 1)]
    if any(link.relation == "centre" for link in links):
        # The centre is the middle cell only with as many cells on one side of it as on the other.
        ranks = [sorted({*rank, *(-place for place in rank)}) for rank in ranks]
    # A thing alone at one side needs an empty side opposite it.
    columns, rows = ([*rank, 0] if rank == [-9] else [0, *rank] if rank == [9] else rank for rank in ranks)
    areas = {}
    for thing in things:
        column, row = cells[thing.label]
        sharing = [other for other in things if cells[other.label] == [column, row]]
        cell = stage.part(
            columns.index(column) / len(columns), rows.index(row) / len(rows), 1 / len(columns), 1 / len(rows)
        )
        share = cell.part(sharing.index(thing) / len(sharing), 0, 1 / len(sharing), 1)
        areas[thing] = share, row == rows[-1]
    return areas


def _composed(things: list[Thing], stage: Area, focal: bool, large: bool, flip: bool) -> dict[Thing, tuple[Area, bool]]:
    if not things:
        return {}
    hero, *others = things
    aloft = [thing for thing in others if thing.art.airborne and thing.copies == 1][:2]
    others = [thing for thing in others if thing not in aloft]
    areas = {thing: (stage.part(0.76 * (index == flip), 0, 0.24, 0.24), False) for index, thing in enumerate(aloft)}
    counted = any(thing.copies > 1 for thing in others)
    if others and (counted or len(others) > 4 or (not focal and len(others) < 3)):
        # Equals stand side by side, each as wide as it is big.
        equals = [hero, *others]
        rows = [equals] if len(equals) < 4 else [equals[len(equals) // 2 :], equals[: len(equals) // 2]]
        for number, row in enumerate(rows):
            weights = [
                (thing.art.bulk * thing.scale) ** 0.7 * thing.copies**0.4 * (1.25 if thing is hero else 1)
                for thing in row
            ]
            for index, thing in enumerate(row):
                band = stage.part(0, 0.2 + 0.72 * number / len(rows), 1, 0.72 / len(rows))
                area = band.part(sum(weights[:index]) / sum(weights), 0, weights[index] / sum(weights), 1)
                areas[thing] = area.part(0.04, 0.04, 0.92, 0.96), True
        return areas
    side = (0.72 if others else 0.74) + 0.14 * large + 0.14 * (hero.copies > 1 and not others)
    side = min(side + 0.16 * hero.art.dish, 0.98)
    # A flat thing fills only the lower part of its square, so the square is raised to bring it to the middle.
    height = side * hero.art_height if hero.copies == 1 else side
    floor = (1 + height) / 2
    areas[hero] = (
        stage.part((1 - side) / 2, floor - side, side, side),
        not hero.art.airborne and (bool(others) or hero.copies == 1),
    )
    slots = [(0.0, 0.76, 0.24), (0.77, 0.78, 0.23), (0.25, 0.85, 0.17), (0.58, 0.86, 0.16)]
    for thing, (left, top, size) in zip(others, slots, strict=False):
        areas[thing] = stage.part(1 - left - size if flip else left, top, size, size), True
    return areas
