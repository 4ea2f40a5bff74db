"""Utensils and the small parts of repair guides that Twemoji lacks, on a 100 by 100 canvas."""

from veridraw.tools.generate.sketch.dishes import bowl
from veridraw.tools.generate.sketch.shapes import ellipse, path, rect, stroke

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
_PAN = stroke("M70 52L97 42", "#31373D", 7) + ellipse(38, 62, 36, 18, "#31373D") + ellipse(38, 56, 37, 17, "#4A5560")
_POT = rect(2, 42, 96, 7, "#31373D", 3.5) + rect(13, 32, 74, 52, _STEEL, 10) + ellipse(50, 33, 38, 10, "#CCD6DD")
THINGS = {
    **dict.fromkeys(("pan", "frying pan", "skillet"), _PAN + ellipse(38, 58, 30, 12, _DARK_STEEL)),
    **dict.fromkeys(("pot", "saucepan"), _POT + ellipse(50, 33.5, 33, 7, _DARK_STEEL)),
    "plate": ellipse(50, 54, 49, 22, "#B9C4CE")
    + ellipse(50, 50, 49, 22, "#FFFFFF")
    + ellipse(50, 51, 33, 13, "#E6ECF1"),
    "glass": path("M25 12H75L68 92Q50 98 32 92Z", "#BFDCEA")
    + ellipse(50, 12, 25, 5, "#E8F4F9")
    + stroke("M35 26L39 82", "#FFFFFF", 3),
    "bowl": bowl("#3D7EA6"),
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
