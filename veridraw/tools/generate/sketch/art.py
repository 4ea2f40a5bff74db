"""Finds the art for a name. A poor match is declined: a wrong thing in the picture is worse than a missing one."""

import colorsys
import io
import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cache, lru_cache

import numpy as np
import resvg_py
from PIL import Image, ImageColor

from veridraw.colours import as_hex
from veridraw.tools.generate.sketch import dishes, twemoji
from veridraw.tools.generate.sketch.pen import Look, Pen
from veridraw.tools.generate.sketch.tables import listed, table
from veridraw.words import singular

CREDIT = "Includes Twemoji graphics (Twitter, Inc. and contributors), arranged and recoloured, CC BY 4.0"
_BULK = {
    "Travel & Places": 1.3,
    "People & Body": 1.0,
    "Animals & Nature": 0.9,
    "Food & Drink": 0.55,
    "Activities": 0.45,
}
_GLAZES = ("#3D7EA6", "#F2EDE3", "#C9573F", "#3F8578")
_VESSELS = ("plate", "bowl", "glass", "jar", "mug", "pan", "board", "dish")


@dataclass(frozen=True)
class Art:
    svg: str
    bulk: float = 0.65
    """Its size beside other things, much compressed."""
    twemoji: bool = False
    food: bool = False
    dish: bool = False
    vessel: str = ""
    """What a dish is drawn in or on: "bowl"."""
    airborne: bool = False


@cache
def _names_in(section: str) -> frozenset[str]:
    return frozenset(map(singular, listed(table("catalogue")[section])))


@cache
def _by_name(section: str) -> dict[str, list[str]]:
    rows = table("catalogue")[section]
    return {singular(name): listed(choices) for choices, names in rows.items() for name in listed(names)}


def find(name: str, variant: int = 0) -> Art | None:
    """The art for a name or for its ending: a "sports car" is a car, but a "dog house" is no dog."""
    words = singular(name).split()
    if exact := _named(" ".join(words), variant):
        return exact
    if dishes.is_surely_food(name) and (food := _one_item(name) or find_dish(name, variant)):
        return food
    for start in range(1, len(words)):
        ending = " ".join(words[start:])
        if words[start - 1] in _names_in("misleading") or ending in _names_in("whole_name_only"):
            return None
        if " ".join(words[:start]) in _by_name("things"):
            return None  # A part of something: a phone's camera looks nothing like a camera.
        if found := _named(ending, variant):
            return found
    return None


def find_dish(name: str, variant: int = 0, extras: Sequence[str] = ()) -> Art | None:
    """A recipe's finished dish. `extras` are ingredients that may show in it."""
    found = dishes.look_up(name, extras)
    if not found:
        return None
    drawing, look = found
    pen = Pen(variant)
    svg = pen.document(drawing, replace(look, glaze=_GLAZES[variant % len(_GLAZES)]))
    vessel = next((used for used in pen.used if used in _VESSELS), "")
    return Art(svg, 0.8, any(used.startswith(":") for used in pen.used), food=True, dish=True, vessel=vessel)


def _one_item(name: str) -> Art | None:
    """One of what a recipe serves by the plateful, so that "two muffins" can be counted."""
    drawing, look = dishes.look_up(name) or ("", Look())
    if not (item := table("catalogue")["items"].get(drawing)):
        return None
    look = look if item == "base" else replace(look, base=item)
    return Art(Pen().document("single", look), 0.55, food=True)


def is_a_pair(name: str) -> bool:
    """Its name is a plural, but one drawing shows all of it: "pliers"."""
    return name.rpartition(" ")[2] in listed(table("catalogue")["pairs"])


def _named(name: str, variant: int) -> Art | None:
    if own := _by_name("things").get(name) or _by_name("produce").get(name):
        svg = Pen().document(own[variant % len(own)], Look())
        return Art(svg, food=name in _by_name("produce"))
    icons = _by_name("synonyms").get(name) or twemoji.by_full_name().get(name)
    if not icons:
        return None
    icon = icons[variant % len(icons)]
    category = twemoji.category(icon)
    bulk = 2.0 if "tree" in icon else _BULK.get(category, 0.65)
    return Art(twemoji.svg(icon), bulk, True, category == "Food & Drink", airborne=icon in _names_in("airborne"))


def rasterised(svg: str, width: int, height: int) -> Image.Image:
    return Image.open(
        io.BytesIO(resvg_py.svg_to_bytes(svg, width=width, height=height, skip_system_fonts=True))
    ).convert("RGBA")


@lru_cache(maxsize=16)
def sprite(svg: str, side: int) -> Image.Image:
    """The art at a size, cropped to its ink."""
    image = rasterised(svg, side, side)
    return image.crop(image.getbbox())


def main_colour(svg: str) -> tuple[int, int, int]:
    pixels = np.asarray(sprite(svg, 64)).reshape(-1, 4)
    colours, counts = np.unique(pixels[pixels[:, 3] > 200, :3], axis=0, return_counts=True)
    red, green, blue = colours[counts.argmax()].tolist()
    return red, green, blue


def recoloured(art: Art, colour: str) -> Art:
    """The main fill becomes exactly `colour`, and its shades follow it."""
    main = main_colour(art.svg)
    hue, light, _ = colorsys.rgb_to_hls(*(part / 255 for part in main))
    new_hue, new_light, new_saturation = colorsys.rgb_to_hls(*(part / 255 for part in ImageColor.getrgb(colour)[:3]))

    def refill(match: re.Match[str]) -> str:
        rgb = ImageColor.getrgb(match[0])[:3]
        own_hue, own_light, _ = colorsys.rgb_to_hls(*(part / 255 for part in rgb))
        if max(abs(own - other) for own, other in zip(rgb, main, strict=True)) <= 2:
            return colour
        if abs((own_hue - hue + 0.5) % 1 - 0.5) > 0.04 or abs(own_light - light) > 0.25:
            return match[0]
        shade = colorsys.hls_to_rgb(new_hue, min(1, max(0, new_light + (own_light - light) / 2)), new_saturation)
        return as_hex(*(round(part * 255) for part in shade))

    return replace(art, svg=re.sub(r'(?<=")#(?:[0-9A-Fa-f]{3}){1,2}(?=")', refill, art.svg))
