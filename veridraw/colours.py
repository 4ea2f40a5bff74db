"""Colours by name, and as codes."""

import re

from PIL import ImageColor

HUES = {
    "red": "#DD2E2E",
    "orange": "#F58A0B",
    "yellow": "#FFD230",
    "green": "#3BA544",
    "blue": "#2B6FDB",
    "purple": "#8A45C9",
    "pink": "#F78FBA",
    "brown": "#87552F",
    "black": "#222222",
    "white": "#FFFFFF",
    "grey": "#8E9499",
}
"""The colours that VQA models name reliably, and the shade that `sketch` uses for each."""
SHADES = HUES | {
    "gray": "#8E9499",
    "navy": "#14285A",
    "teal": "#11807F",
    "turquoise": "#35CFC4",
    "cyan": "#22D3EE",
    "magenta": "#D6249F",
    "violet": "#8F5BD9",
    "lavender": "#C7B5F0",
    "maroon": "#7A1626",
    "crimson": "#C4123A",
    "beige": "#EADFC4",
    "ivory": "#FFFDEE",
    "tan": "#D2B48C",
    "gold": "#E5B32E",
    "golden": "#E5B32E",
    "silver": "#C0C4C8",
    "dark red": "#8B1414",
    "dark green": "#0F4F22",
    "dark blue": "#14306E",
    "dark purple": "#3D1A5B",
    "dark brown": "#4E3220",
    "dark grey": "#4D5054",
    "light yellow": "#FFF59D",
    "light green": "#A5E0A5",
    "light blue": "#B2D7F7",
    "light purple": "#C7B5F0",
    "light pink": "#FFCFDC",
    "light grey": "#CDCFD2",
}
SHADES |= {name.replace("light ", "pale "): code for name, code in SHADES.items()}


def as_hex(red: int, green: int, blue: int) -> str:
    return f"#{red:02X}{green:02X}{blue:02X}"


def code_of(colour: str) -> str | None:
    """#RRGGBB for a code, one of our names or one of CSS's. None for any other name."""
    # "Navy blue" and "bright red" are known by one of their words; the first that is known is the most exact.
    for name in (colour, colour.replace(" ", ""), *colour.split()):
        if name in SHADES:
            return SHADES[name]
        if name in ImageColor.colormap or re.fullmatch(r"#[0-9A-Fa-f]{6}", name):
            return as_hex(*ImageColor.getrgb(name)[:3])
    return None
