"""Art that Twemoji lacks: filled vessels, and the small parts of repair guides. All on a 100 by 100 canvas."""

import math
import random

from PIL import ImageColor

from veridraw.language.literals import as_hex


def document(body: str, width: float = 100, height: float = 100) -> str:
    return f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {width} {height}">{body}</svg>'


def mixed(colour: str, other: str, share: float) -> str:
    pairs = zip(ImageColor.getrgb(colour), ImageColor.getrgb(other), strict=True)
    return as_hex(*(round(first + (second - first) * share) for first, second in pairs))


def ellipse(x: float, y: float, across: float, down: float, fill: str, more: str = "") -> str:
    return f'<ellipse cx="{x:.2f}" cy="{y:.2f}" rx="{across:.2f}" ry="{down:.2f}" fill="{fill}" {more}/>'


def rect(x: float, y: float, width: float, height: float, fill: str, radius: float = 0, more: str = "") -> str:
    return (
        f'<rect x="{x:.2f}" y="{y:.2f}" width="{width:.2f}" height="{height:.2f}" rx="{radius}" fill="{fill}" {more}/>'
    )


def path(outline: str, fill: str, more: str = "") -> str:
    return f'<path d="{outline}" fill="{fill}" {more}/>'


def stroke(outline: str, colour: str, width: float, more: str = "") -> str:
    return path(outline, "none", f'stroke="{colour}" stroke-width="{width}" stroke-linecap="round" {more}')


def _bowl(glaze: str, inside: str = "") -> str:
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


def filled(vessel: str, colour: str, variant: int) -> str:
    rng = random.Random(variant)
    light, dark = mixed(colour, "#FFFFFF", 0.35), mixed(colour, "#000000", 0.2)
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
    return _bowl(("#3D7EA6", "#C9573F", "#3F8578", "#F2EDE3")[variant % 4], inside)


def helping(colours: list[str], variant: int) -> str:
    """A plate of browned pieces in a sauce."""
    rng = random.Random(variant)
    body = (
        ellipse(50, 64, 49, 23, "#D9D5CC") + ellipse(50, 61, 49, 23, "#FFFFFF") + ellipse(50, 61, 36, 15.5, "#B9763A")
    )
    for number, (x, y) in enumerate(_scattered(rng, 17, 29)):
        colour = mixed(colours[number % len(colours)], "#7A4A1E", 0.55 if number % len(colours) == 0 else 0.25)
        turn = f'transform="rotate({rng.randint(-25, 25)} {x:.1f} {y + 9:.1f})"'
        body += rect(x - 7, y + 4, 14, 10, mixed(colour, "#000000", 0.25), 3.5, turn) + rect(
            x - 7, y + 3, 14, 8, colour, 3.5, turn
        )
        body += stroke(f"M{x - 3.5:.1f} {y + 5.5:.1f}h6", mixed(colour, "#FFFFFF", 0.35), 1.2, turn)
    return body + "".join(ellipse(x, y + 5, 2.2, 1, "#3F8F3A") for x, y in _scattered(rng, 8, 22))


PLATE = document(
    ellipse(50, 52, 49, 15, "#D9D5CC") + ellipse(50, 50, 49, 15, "#FFFFFF") + ellipse(50, 50.5, 37, 10.5, "#F0EDE6")
)
_STEEL, _DARK_STEEL = "#AEB8C0", "#66757F"
_BOARD = (
    rect(4, 16, 92, 68, "#1F8A4C", 5)
    + "".join(stroke(f"M{x} 38V30L{x - 8} 23H12M{x} 62V70L{x + 8} 77H88", "#E3C565", 1.1) for x in (41, 47, 53, 59))
    + stroke("M38 44H24L18 38H10M38 52H12M62 46H76L82 40H90M62 55H90", "#E3C565", 1.1)
    + rect(36, 36, 28, 28, "#23272B", 2)
    + rect(70, 22, 18, 10, "#23272B", 1)
    + rect(11, 62, 20, 12, "#23272B", 1)
    + "".join(ellipse(x, y, 3.4, 3.4, _STEEL) for x, y in ((76, 65), (86, 65), (24, 31)))
)
_CABLE = (
    stroke("M16 22C16 96 52 92 50 52S84 6 84 76", "#31373D", 5)
    + rect(9, 12, 14, 20, "#4A5560", 3)
    + rect(11.5, 3, 9, 10, _STEEL, 1)
    + rect(77, 68, 14, 20, "#4A5560", 3)
    + rect(79.5, 87, 9, 10, _STEEL, 1)
)
THINGS = {
    "bowl": _bowl("#3D7EA6"),
    "table": rect(14, 46, 7, 44, "#9A6238")
    + rect(79, 46, 7, 44, "#9A6238")
    + rect(12, 42, 76, 10, "#9A6238")
    + rect(2, 34, 96, 9, "#C1854F", 3),
    "screw": '<g transform="rotate(35 50 50)">'
    + path("M42 18H58V80L50 98L42 80Z", _STEEL)
    + "".join(stroke(f"M39.5 {y + 4}L60.5 {y}", _DARK_STEEL, 3) for y in range(30, 80, 8))
    + path("M28 10H72L58 25H42Z", _DARK_STEEL)
    + ellipse(50, 10, 22, 7, "#CCD6DD")
    + stroke("M40 10H60M50 6V14", "#31373D", 2.6)
    + "</g>",
    "circuit board": _BOARD,
    "motherboard": _BOARD,
    "logic board": _BOARD,
    "cable": _CABLE,
    "cord": _CABLE,
    "wire": stroke("M8 30C40 0 40 70 92 30", "#DD2E44", 5)
    + stroke("M8 50C40 20 40 90 92 50", "#31373D", 5)
    + stroke("M8 70C40 40 40 110 92 70", "#F5B82E", 5),
    "plier": stroke("M48 42C30 56 28 76 32 94M52 42C70 56 72 76 68 94", "#DD2E44", 9)
    + path("M38 42Q34 20 45 3L49 28L60 48Z", _STEEL)
    + path("M62 42Q66 20 55 3L51 28L40 48Z", "#8899A6")
    + ellipse(50, 38, 4, 4, _DARK_STEEL),
    "fan": rect(47, 60, 6, 30, _DARK_STEEL)
    + ellipse(50, 92, 22, 5, _DARK_STEEL)
    + "".join(ellipse(50, 22, 9, 15, "#55ACEE", f'transform="rotate({turn} 50 38)"') for turn in (20, 110, 200, 290))
    + ellipse(50, 38, 34, 34, "none", f'stroke="{_DARK_STEEL}" stroke-width="2.5"')
    + ellipse(50, 38, 6, 6, "#31373D"),
    "drone": stroke("M18 48H82M40 58L32 74M60 58L68 74M18 48V38M82 48V38", _DARK_STEEL, 4)
    + rect(34, 41, 32, 17, "#E1E8ED", 8)
    + "".join(ellipse(x, 35, 17, 2.6, "#31373D") for x in (18, 82))
    + rect(43, 58, 14, 11, "#31373D", 3)
    + ellipse(50, 63.5, 3.2, 3.2, "#55ACEE"),
    "spring": "".join(
        ellipse(50, y, 24, 7, "none", f'stroke="{_DARK_STEEL}" stroke-width="4.5" transform="rotate(-7 50 {y})"')
        for y in range(14, 90, 12)
    ),
    "switch": rect(24, 8, 52, 84, "#31373D", 7)
    + rect(31, 16, 38, 68, "#DD2E44", 4)
    + rect(31, 50, 38, 34, "#B3202F", 4)
    + stroke("M50 25V41", "#FFFFFF", 3.5)
    + ellipse(50, 67, 7, 7, "none", 'stroke="#FFFFFF" stroke-width="3"'),
    "motor": rect(74, 47, 24, 7, _STEEL, 2)
    + rect(20, 72, 46, 10, _DARK_STEEL, 2)
    + rect(4, 30, 14, 40, _DARK_STEEL, 5)
    + rect(14, 25, 60, 50, "#3D7EA6", 6)
    + rect(70, 32, 9, 36, _DARK_STEEL, 3)
    + rect(32, 15, 24, 12, "#2C5F7E", 2)
    + "".join(stroke(f"M20 {y}H68", "#2C5F7E", 2.5) for y in range(34, 70, 8)),
    "hose": stroke("M8 86C90 96 96 30 52 30S14 70 50 70S80 14 80 14", "#3F9A48", 8) + rect(74, 3, 13, 15, "#E5B32E", 2),
    "pumpkin": stroke("M50 28Q50 14 58 10", "#4F7A2B", 7)
    + "".join(
        ellipse(x, 58, across, 33, fill)
        for x, across, fill in (
            (28, 25, "#E07A10"),
            (72, 25, "#E07A10"),
            (39, 20, "#EE8A16"),
            (61, 20, "#EE8A16"),
            (50, 14, "#F89C27"),
        )
    ),
    "sausage": stroke("M12 40Q50 78 88 40", "#A8482A", 20) + stroke("M24 46Q50 66 76 46", "#CF7048", 4),
}
