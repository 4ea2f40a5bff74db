"""The place behind the things: a colour scheme that suits the subject, or the exact colour that was asked for."""

import colorsys
import random
from dataclasses import dataclass

from veridraw.colours import as_hex
from veridraw.tools.generate.sketch.shapes import document, ellipse, mixed, path, rect, stroke

_PLACES = {
    "meadow": "grass field park meadow garden lawn hill yard countryside outdoors sky ground",
    "forest": "forest wood woodland grass hill sky ground",
    "sea": "sea ocean lake pond water sky",
    "beach": "beach sand shore seaside coast sea ocean water sky",
    "desert": "desert dune sand sky ground",
    "snow": "snow winter hill sky ground",
    "night": "night sky hill ground",
    "space": "space",
    "table": "table counter countertop desk workbench tabletop floor wall",
    "kitchen": "kitchen table counter countertop tabletop wall",
}
"""Each backdrop, and the nouns that it can fairly be said to show."""


@dataclass(frozen=True)
class Backdrop:
    svg: str
    grounded: bool = True


def shows(place: str | None, noun: str) -> bool:
    return noun in _PLACES.get(place or "", "").split()


def place_showing(nouns: list[str]) -> str | None:
    """The backdrop that shows the most of them, or None if none shows any."""
    best = max(_PLACES, key=lambda place: sum(shows(place, noun) for noun in nouns))
    return best if any(shows(best, noun) for noun in nouns) else None


def _tone(hue: float, light: float, saturation: float) -> str:
    return as_hex(*(round(part * 255) for part in colorsys.hls_to_rgb(hue % 1, light, saturation)))


def _dots(palette: list[str], size: tuple[int, int]) -> str:
    width, height = size
    unit, body = min(size), ""
    for index, accent in enumerate(palette):
        x, y = ((0, 1), (1, 0), (1, 1), (0, 0))[index % 4]
        inset = unit * (0.095 + 0.115 * (index // 4))
        body += ellipse(abs(x * width - inset), abs(y * height - unit * 0.095), unit * 0.054, unit * 0.054, accent)
    return body


def flat(colour: str, palette: list[str], size: tuple[int, int]) -> Backdrop:
    """Exactly `colour`, with the rest of a palette as dots in the corners."""
    return Backdrop(document(rect(0, 0, *size, colour) + _dots(palette, size), *size), grounded=False)


def _firs(width: int, horizon: float, unit: float, rng: random.Random) -> str:
    body = ""
    for fill, lift in (("#8DBFA0", 0.05), ("#4F946A", 0.0)):
        for x in range(0, width + 1, max(4, round(unit / 7))):
            tall, middle = unit * rng.uniform(0.3, 0.45), x + unit * rng.uniform(-0.04, 0.04)
            foot = horizon - lift * unit
            body += rect(middle - tall * 0.03, foot - tall * 0.2, tall * 0.06, tall * 0.45, "#7A5A3C")
            for tier in range(3):
                half, y = tall * (0.25 - 0.06 * tier), foot - tall * (0.12 + 0.24 * tier)
                body += path(f"M{middle - half} {y}H{middle + half}L{middle} {y - tall * 0.42}Z", fill)
    return body


def _kitchen_wall(width: int, horizon: float, unit: float) -> str:
    """Tiles, under a row of cupboards."""
    step = max(4, round(unit / 12))
    joints = "".join(f"M{x} 0V{horizon}" for x in range(0, width, step))
    joints += "".join(f"M0 {y}H{width}" for y in range(0, round(horizon), step))
    body = stroke(joints, "#FFFFFF", unit * 0.004) + rect(0, 0, width, horizon * 0.42, "#B9AE9C")
    for x in range(0, width, 3 * step):
        body += rect(x + step * 0.06, 0, step * 2.88, horizon * 0.4, "#F6F1E7")
        body += rect(x + step * 1.1, horizon * 0.33, step * 0.8, unit * 0.01, "#66757F")
    return body


def scenery(
    place: str | None,
    subject: tuple[int, int, int],
    palette: list[str],
    size: tuple[int, int],
    horizon: float,
    plain: bool,
    rng: random.Random,
) -> Backdrop:
    width, height = size
    unit = min(size)
    # Opposite the subject on the colour wheel, and pale, so that the subject stands out.
    hue = colorsys.rgb_to_hls(*(part / 255 for part in subject))[0] + rng.choice((0.42, 0.5, 0.36))
    top, bottom, ground = {
        "meadow": ("#9ED8F7", "#E6F6FD", "#7CC15B"),
        "forest": ("#BFE3F2", "#E6F6FD", "#5FA552"),
        "desert": ("#8FD3F6", "#FDF0D5", "#E8B96A"),
        "space": ("#070B22", "#1A2150", "#1A2150"),
        "kitchen": ("#CFE4E6", "#DFEEEF", "#D9A873"),
        "beach": ("#8FD3F6", "#E9F7FD", "#F3DDA6"),
        "sea": ("#9ED8F7", "#E6F6FD", "#3C9BD6"),
        "snow": ("#A9C6E6", "#DCE9F7", "#FAFCFF"),
        "night": ("#121A3D", "#33427F", "#1B2450"),
        "table": (_tone(hue, 0.84, 0.42), _tone(hue, 0.91, 0.42), "#D9A873"),
    }.get(place or "", (_tone(hue, 0.87, 0.5), _tone(hue, 0.93, 0.5), _tone(hue, 0.81, 0.38)))
    body = (
        f'<linearGradient id="g" x2="0" y2="1"><stop stop-color="{top}"/><stop offset=".7" '
        f'stop-color="{bottom}"/></linearGradient>'
    )
    body += rect(0, 0, width, height, "url(#g)")
    if place == "space":
        horizon = 2 * height
    if place in ("night", "space"):
        for _ in range(90):
            radius = unit * rng.uniform(0.001, 0.003)
            body += ellipse(rng.random() * width, rng.random() * horizon, radius, radius, "#FFFFFF", 'opacity=".8"')
    elif not place and not plain:
        body += ellipse(width / 2, height * 0.52, unit * 0.4, unit * 0.4, "#FFFFFF", 'opacity=".45"')
    if place == "forest":
        body += _firs(width, horizon, unit, rng)
    if place == "kitchen":
        body += _kitchen_wall(width, horizon, unit)
    if place == "beach":
        body += rect(0, horizon - height * 0.1, width, height, "#45AEDD")
    if place in (None, "table", "kitchen"):
        body += rect(0, horizon, width, height, ground)
    else:
        for lift, fill in ((0.045, mixed(ground, bottom, 0.4)), (-0.01, ground))[place == "beach" :]:
            y, swell = horizon - lift * height, height * rng.uniform(0.04, 0.09) * (1 if lift > 0 else -1)
            body += path(f"M0 {y}Q{width / 4} {y - swell} {width / 2} {y}T{width} {y}V{height}H0Z", fill)
    if place == "table" and not plain:
        for share in (0.22, 0.52, 0.85):
            body += stroke(
                f"M0 {horizon + share * (height - horizon)}H{width}", "#B98651", unit * 0.003, 'opacity=".55"'
            )
    return Backdrop(document(body + _dots(palette, size), *size), grounded=place != "space")
