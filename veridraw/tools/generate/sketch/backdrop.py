"""The place behind the things: a colour scheme that suits the subject, or the exact colour that was asked for."""

import colorsys
import random
from dataclasses import dataclass

from veridraw.language.literals import as_hex
from veridraw.tools.generate.sketch.shapes import document, ellipse, mixed, path, rect, stroke

PLACES = {
    "meadow": "grass field park meadow garden lawn farm hill forest yard countryside outdoors sky",
    "beach": "beach sand shore seaside desert",
    "sea": "sea ocean lake river pond",
    "snow": "snow winter",
    "night": "night space",
    "table": "table kitchen counter countertop desk workbench tabletop floor room",
}


@dataclass(frozen=True)
class Backdrop:
    svg: str
    colour: str
    """What lettering has to stand out from."""
    grounded: bool = True


def place_of(noun: str) -> str | None:
    return next((place for place, nouns in PLACES.items() if noun in nouns.split()), None)


def _tone(hue: float, light: float, saturation: float) -> str:
    return as_hex(*(round(part * 255) for part in colorsys.hls_to_rgb(hue % 1, light, saturation)))


def flat(colour: str, palette: list[str], size: tuple[int, int]) -> Backdrop:
    """Exactly `colour`, with the rest of a palette as dots in the corners."""
    width, height = size
    unit, body = min(size), rect(0, 0, width, height, colour)
    for index, accent in enumerate(palette):
        x, y = ((0, 1), (1, 0), (1, 1), (0, 0))[index % 4]
        inset = unit * (0.095 + 0.115 * (index // 4))
        body += ellipse(abs(x * width - inset), abs(y * height - unit * 0.095), unit * 0.054, unit * 0.054, accent)
    return Backdrop(document(body, *size), colour, grounded=False)


def scenery(
    place: str | None,
    subject: tuple[int, int, int],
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
    if place == "night":
        for _ in range(50):
            radius = unit * rng.uniform(0.001, 0.003)
            body += ellipse(rng.random() * width, rng.random() * horizon, radius, radius, "#FFFFFF", 'opacity=".8"')
    elif place in (None, "table") and not plain:
        body += ellipse(width / 2, height * 0.52, unit * 0.4, unit * 0.4, "#FFFFFF", 'opacity=".45"')
    if place == "beach":
        body += rect(0, horizon - height * 0.1, width, height, "#45AEDD")
    if place in (None, "table"):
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
    return Backdrop(document(body, *size), top)
