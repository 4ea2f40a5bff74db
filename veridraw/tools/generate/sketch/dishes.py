"""Food that Twemoji lacks, in its vessel, on a 100 by 100 canvas."""

import math
import random

from veridraw.tools.generate.sketch.shapes import ellipse, mixed, path, rect, stroke


def bowl(glaze: str, inside: str = "") -> str:
    return (
        rect(34, 86, 32, 8, mixed(glaze, "#000000", 0.25), 3)
        + path("M3 46C4 74 24 90 50 90S96 74 97 46Z", glaze)
        + stroke("M11 64Q50 90 89 64", "#FFFFFF", 1.8, 'opacity=".55"')
        + ellipse(50, 46, 47, 21, "#FFFDF8")
        + ellipse(50, 46.5, 43, 18, "#E9E2D4")
        + inside
    )


def _scattered(rng: random.Random, count: int, reach: float) -> list[tuple[float, float]]:
    """Points spread evenly over the bowl's surface, back to front."""
    turn = rng.random() * 6
    spiral = [(reach * math.sqrt((n + 0.5) / count), turn + n * 2.4) for n in range(count)]
    return sorted(
        ((50 + r * math.cos(angle), 48 + 0.36 * r * math.sin(angle)) for r, angle in spiral), key=lambda p: p[1]
    )


def _fold(colour: str, light: str, dark: str) -> str:
    spots = "".join(ellipse(x, y, 4, 1.6, dark, 'opacity=".35"') for x, y in ((32, 62), (52, 52), (68, 63), (47, 66)))
    herbs = "".join(ellipse(x, y, 2.2, 1, "#3F8F3A") for x, y in ((42, 55), (50, 59), (59, 56), (55, 64)))
    return (
        path("M11 74Q50 86 89 74L86 68H14Z", light)
        + path("M12 71C14 36 86 36 88 71Q50 80 12 71Z", colour)
        + spots
        + herbs
    )


def _toast(colour: str, light: str, dark: str) -> str:
    outline = "M4 44V17C-5 12 -1 0 12 0H32C45 0 49 12 40 17V44Z"
    one = path(outline, colour, f'stroke="{dark}" stroke-width="4" stroke-linejoin="round"') + ellipse(
        22, 23, 12, 13, light
    )
    return "".join(
        f'<g transform="translate({x} {y}) rotate({turn})">{one}</g>' for x, y, turn in ((12, 34, -9), (46, 31, 8))
    )


def _balls(colour: str, light: str, dark: str) -> str:
    places = ((38, 57), (62, 57), (26, 68), (50, 70), (74, 68), (50, 47))
    return ellipse(50, 73, 37, 10, "#C93A22") + "".join(
        ellipse(x, y, 12, 11, dark) + ellipse(x - 1, y - 1.5, 10.5, 9, colour) + ellipse(x - 4, y - 5, 3, 1.6, light)
        for x, y in sorted(places, key=lambda place: place[1])
    )


def _skewers(colour: str, light: str, dark: str) -> str:
    pieces = "".join(rect(x, -6, 13, 12, colour, 4) + stroke(f"M{x + 4} -3l4 6", dark, 2) for x in range(24, 76, 13))
    one = stroke("M6 0H92", "#D8B98A", 2.2) + pieces
    return "".join(f'<g transform="translate(0 {y}) rotate(-12 50 0)">{one}</g>' for y in (48, 61, 74))


def _muffin(colour: str, light: str, dark: str) -> str:
    pleats = "".join(stroke(f"M{x} 54L{50 + (x - 50) * 0.75} 78", "#D9C39A", 1.5) for x in range(32, 70, 7))
    berries = "".join(ellipse(x, y, 2.6, 2.2, dark) for x, y in ((36, 38), (50, 28), (63, 36), (48, 43), (70, 46)))
    return (
        path("M26 50H74L68 80H32Z", "#F2E4C6")
        + pleats
        + path("M22 52C12 14 88 14 78 52Q50 60 22 52Z", colour)
        + berries
    )


_PLATED = {"fold": _fold, "toast": _toast, "balls": _balls, "skewers": _skewers, "muffin": _muffin}


def filled(vessel: str, colour: str, variant: int) -> str:
    rng = random.Random(variant)
    light, dark = mixed(colour, "#FFFFFF", 0.35), mixed(colour, "#000000", 0.2)
    if vessel in _PLATED:
        plate = ellipse(50, 75, 49, 16, "#D9D5CC") + ellipse(50, 72, 49, 16, "#FFFFFF")
        return plate + _PLATED[vessel](colour, light, dark)
    if vessel == "glass":
        return (
            stroke("M54 60L62 9L76 4", "#E5484D", 3.6)
            + path("M25 20H75L68 94Q50 99 32 94Z", "#D6E8F0", 'opacity=".9"')
            + path("M28.5 31H71.5L65.6 90Q50 94 34.4 90Z", colour)
            + ellipse(50, 31, 21.5, 3.6, light)
            + stroke("M35 40L39 82", "#FFFFFF", 3, 'opacity=".45"')
        )
    if vessel == "jar":
        lid = rect(25, 8, 50, 15, "#C9433A", 3) + "".join(
            rect(29 + 9 * n, 8, 4.5, 15, "#FFFFFF", more='opacity=".7"') for n in range(5)
        )
        return (
            rect(20, 22, 60, 74, "#D6E8F0", 13)
            + rect(23.5, 32, 53, 60, colour, 10)
            + rect(33, 50, 34, 24, "#FFF8E7", 4)
            + ellipse(50, 62, 7, 7, dark)
            + lid
        )
    if vessel == "tin":
        spots = "".join(
            ellipse(50 + (x - 50) * 0.95, y + 9, 4.5, 1.7, dark if n % 2 else light)
            for n, (x, y) in enumerate(_scattered(rng, 16, 31))
        )
        tin = (
            rect(0, 62, 100, 7, "#A8432F", 3.5)
            + path("M6 69H94L90 90H10Z", "#C9573F")
            + path("M17 41H83L95 72H5Z", "#FFF6E8")
        )
        return tin + path("M19.5 43.5H80.5L90 69H10Z", colour) + spots
    if vessel == "slices":
        cuts = "".join(
            rect(x, 50, 27, 29, dark, 9, 'transform="skewX(-14)"')
            + rect(x + 2, 53, 23, 24, light, 7, 'transform="skewX(-14)"')
            for x in (58, 68, 78)
        )
        return (
            ellipse(50, 78, 49, 13, "#FFFFFF")
            + rect(10, 45, 48, 35, colour, 13)
            + stroke("M19 49H50", "#B3321E", 7)
            + cuts
        )
    inside = ellipse(50, 48.3, 41, 16, colour)
    if vessel == "mound":
        inside += path("M11 49C16 30 34 22 50 22S84 30 89 49Q50 70 11 49Z", colour)
        inside += "".join(
            ellipse(x, y - 7, 2.4, 1.1, dark if n % 2 else light, 'opacity=".7"')
            for n, (x, y) in enumerate(_scattered(rng, 46, 32))
        )
    elif vessel == "sauce":
        inside += stroke("M24 48C24 38 76 38 76 48S36 58 36 49S62 44 60 49", light, 2.2, 'opacity=".8"')
    else:
        chunks = (
            ["#F08A24", "#F6DE9E", dark, "#6DA544"]
            if vessel == "soup"
            else ["#5E2F17", "#F08A24", "#F2D08A", "#6E381B"]
        )
        side = 6 if vessel == "soup" else 10
        for n, (x, y) in enumerate(_scattered(rng, 15, 35)):
            inside += rect(
                x - side / 2,
                y - side / 3,
                side,
                side * 0.62,
                chunks[n % 4],
                2,
                f'transform="rotate({rng.randint(-18, 18)} {x:.1f} {y:.1f})"',
            )
    lift = 12 if vessel == "mound" else 0
    inside += "".join(
        ellipse(x, y - lift, 2.6, 1.2, "#3F8F3A", f'transform="rotate({rng.randint(-40, 40)} {x:.1f} {y - lift:.1f})"')
        for x, y in _scattered(rng, 5, 13)
    )
    if vessel in ("soup", "stew"):
        inside += stroke("M76 45L95 20", "#AEB8C0", 3.6)
        inside += "".join(stroke(f"M{x} 21c-5 -6 5 -10 0 -17", "#FFFFFF", 2.6, 'opacity=".85"') for x in (36, 50, 64))
    return bowl(("#3D7EA6", "#C9573F", "#3F8578", "#F2EDE3")[variant % 4], inside)
