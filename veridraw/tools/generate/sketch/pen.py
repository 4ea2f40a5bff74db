"""Turns the steps in drawings/*.yaml into SVG.

A drawing is 100 by 100, except that a piece of food lies around 0 0. Its steps are parted by ";" or a new line:

    oval X Y ACROSS DOWN PAINT          disc X Y RADIUS PAINT          box X Y WIDTH HEIGHT ROUNDING PAINT
    ring X Y ACROSS DOWN PAINT WIDTH    shape PAINT SVG_PATH           line PAINT WIDTH SVG_PATH
    put WHAT [X Y SCALE TURN]           scatter WHAT,WHAT X Y ACROSS DOWN COUNT SCALE [HEAP SPIN]
    move SVG_TRANSFORM | STEP           repeat TIMES SVG_TRANSFORM | STEP

PAINT is #RRGGBB or one of the look's colours ("main"). "+20" lightens it, "-20" darkens it, "@50" makes it half clear
and "*" shades it like something round. WHAT is a drawing, "drawing/PAINT" for one in another main colour, ":name"
for a Twemoji icon, or the look's "base" or "bits".
"""

import math
import random
import re
from dataclasses import dataclass, replace

from PIL import ImageColor

from veridraw.colours import as_hex
from veridraw.tools.generate.sketch import shapes, twemoji
from veridraw.tools.generate.sketch.tables import drawings

_PAINT = re.compile(r"(#[0-9A-F]{6}|main|side|glaze)([+-]\d+)?(?:@(\d+))?(\*)?")
_GOLDEN_ANGLE = 2.4


@dataclass(frozen=True)
class Look:
    """What a drawing leaves open, so that one drawing serves many dishes."""

    main: str = "#66757F"
    side: str = "#FFF6E0"
    glaze: str = "#3D7EA6"
    """Of the bowl or the baking dish."""
    base: str = ""
    bits: tuple[str, ...] = ()


class Pen:
    """Makes one document."""

    def __init__(self, seed: int = 0) -> None:
        self.rng = random.Random(seed)
        self.used: list[str] = []
        """The drawings and icons that went into it."""
        self._shaded: set[str] = set()

    def document(self, what: str, look: Look) -> str:
        body = self._drawing(what, look)
        gradients = "".join(map(_gradient, sorted(self._shaded)))
        return shapes.document(f'{gradients}<g stroke-linejoin="round">{body}</g>')

    def _drawing(self, what: str, look: Look) -> str:
        name, _, paint = (look.base if what == "base" else what).partition("/")
        if name == "bits":
            return self._drawing(look.bits[0], look) if look.bits else ""
        self.used.append(name)
        if name.startswith(":"):
            return twemoji.svg(name[1:]).replace("<svg ", '<svg x="-18" y="-18" width="36" height="36" ', 1)
        if paint:
            look = replace(look, main=_colour(paint, look))
        return "".join(self._step(step, look) for step in re.split(r"[;\n]", drawings()[name]) if step.strip())

    def _step(self, step: str, look: Look) -> str:
        own, _, inner = step.partition("|")
        match own.split():
            case ["oval", x, y, across, down, paint]:
                return f'<ellipse cx="{x}" cy="{y}" rx="{across}" ry="{down}" {self._fill(paint, look)}/>'
            case ["disc", x, y, radius, paint]:
                return f'<circle cx="{x}" cy="{y}" r="{radius}" {self._fill(paint, look)}/>'
            case ["box", x, y, wide, high, rounding, paint]:
                fill = self._fill(paint, look)
                return f'<rect x="{x}" y="{y}" width="{wide}" height="{high}" rx="{rounding}" {fill}/>'
            case ["ring", x, y, across, down, paint, width]:
                return f'<ellipse cx="{x}" cy="{y}" rx="{across}" ry="{down}" {_stroke(paint, width, look)}/>'
            case ["shape", paint, *outline]:
                return f'<path d="{" ".join(outline)}" {self._fill(paint, look)}/>'
            case ["line", paint, width, *outline]:
                return f'<path d="{" ".join(outline)}" {_stroke(paint, width, look)}/>'
            case ["put", what, *numbers]:
                return self._put(what, look, *map(float, numbers))
            case ["scatter", what, *numbers]:
                return self._scatter(what, look, *map(float, numbers))
            case ["move", *transform]:
                return f'<g transform="{" ".join(transform)}">{self._step(inner, look)}</g>'
            case ["repeat", times, *transform]:
                steps = (f'<g transform="{" ".join(transform * n)}">' for n in range(int(times)))
                return "".join(f"{opening}{self._step(inner, look)}</g>" for opening in steps)
        raise ValueError(f"Not a drawing step: {step}")

    def _put(self, what: str, look: Look, x: float = 0, y: float = 0, scale: float = 1, turn: float = 0) -> str:
        transform = f"translate({x:.1f} {y:.1f}) rotate({turn:.0f}) scale({scale:.2f})"
        return f'<g transform="{transform}">{self._drawing(what, look)}</g>'

    def _scatter(self, what: str, look: Look, *numbers: float) -> str:
        """Pieces spread evenly over an oval, back to front, and raised towards its middle."""
        x, y, across, down, count, scale = numbers[:6]
        heap = numbers[6] if len(numbers) > 6 else 0
        spin = numbers[7] if len(numbers) > 7 else 50
        pieces = [piece for name in what.split(",") for piece in (look.bits if name == "bits" else [name])]
        if not pieces:
            return ""
        start, placed = self.rng.random() * math.tau, []
        for index in range(int(count)):
            reach, angle = math.sqrt((index + 0.5) / count), start + index * _GOLDEN_ANGLE + self.rng.random() * 0.3
            depth = y + down * reach * math.sin(angle)
            place = (x + across * reach * math.cos(angle), depth - heap * (1 - reach**2))
            size, turn = scale * self.rng.uniform(0.88, 1.1), self.rng.uniform(-spin, spin)
            placed.append((depth, self._put(pieces[index % len(pieces)], look, *place, size, turn)))
        return "".join(svg for _, svg in sorted(placed))

    def _fill(self, paint: str, look: Look) -> str:
        colour = _colour(paint, look)
        if not paint.endswith("*"):
            return f'fill="{colour}"{_opacity(paint)}'
        self._shaded.add(colour)
        return f'fill="url(#g{colour[1:]})" stroke="{_darker(colour, 0.3)}" stroke-width=".3"{_opacity(paint)}'


def _parts(paint: str) -> re.Match[str]:
    if not (parts := _PAINT.fullmatch(paint)):
        raise ValueError(f"Not a paint: {paint}")
    return parts


def _colour(paint: str, look: Look) -> str:
    name, shift = _parts(paint).group(1, 2)
    colour = name if name.startswith("#") else getattr(look, name)
    if not shift:
        return colour
    share = int(shift) / 100
    return shapes.mixed(colour, "#FFFFFF", share) if share > 0 else _darker(colour, -share)


def _darker(colour: str, share: float) -> str:
    """Blue fades first, as in an oven. Food that is shaded with black looks dirty."""
    red, green, blue = ImageColor.getrgb(colour)[:3]
    kept = 1 - share
    return as_hex(round(red * kept**0.7), round(green * kept**1.1), round(blue * kept**1.7))


def _opacity(paint: str) -> str:
    percent = _parts(paint)[3]
    return f' opacity="{int(percent) / 100}"' if percent else ""


def _stroke(paint: str, width: str, look: Look) -> str:
    colour = _colour(paint, look)
    return f'fill="none" stroke="{colour}" stroke-width="{width}" stroke-linecap="round"{_opacity(paint)}'


def _gradient(colour: str) -> str:
    stops = ((0, shapes.mixed(colour, "#FFF6DC", 0.25)), (0.55, colour), (1, _darker(colour, 0.2)))
    body = "".join(f'<stop offset="{offset}" stop-color="{shade}"/>' for offset, shade in stops)
    return f'<radialGradient id="g{colour[1:]}" cx=".42" cy=".32" r=".72">{body}</radialGradient>'
