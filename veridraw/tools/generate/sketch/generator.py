"""Turns an order into a picture: choose the things, choose the place, arrange, paint, set the type."""

import random
import re
from dataclasses import replace

from PIL import Image, ImageDraw, ImageOps, ImageStat

from veridraw.images import shrink
from veridraw.language import vocabulary as v
from veridraw.language.literals import as_hex
from veridraw.language.picture import label, read_picture
from veridraw.language.words import content, head, singular
from veridraw.tools.generate.base import Drawing, Generator, Order
from veridraw.tools.generate.sketch import art, backdrop, dishes, layout, typeset
from veridraw.tools.generate.sketch.layout import Area, Spot, Thing
from veridraw.types import Element, Scene

_LARGE = re.compile(r"\b(?:close-?up|fill(?:s|ing) the frame|prominent\w*)\b", re.I)
_PLAIN = re.compile(r"\b(?:plain|uncluttered|minimal\w*|nothing else)\b", re.I)
_SIZES = {"small": 0.6, "little": 0.6, "tiny": 0.45, "big": 1.4, "large": 1.4, "huge": 1.7, "giant": 1.7}
_VESSELS = ("bowl", "plate", "pot", "pan", "glass", "cup", "mug", "jar", "dish", "platter", "loaf", "tray")
_MOST_THINGS = 10


class Sketch(Generator):
    name = "sketch"
    side = 768
    takes_negative_prompt = True
    edits = True
    repaints = False

    def __init__(self, as_guide: bool = False) -> None:
        """A guide is to be painted over, so it is laid out for clarity and not for looks."""
        self.as_guide = as_guide

    def draw(self, order: Order) -> Drawing:
        scene, size = (
            _scene(order),
            order.size or (shrink(order.image, 2048).size if order.image else (self.side, self.side)),
        )
        rng = random.Random(f"{order.seed} {order.prompt}")
        large, plain = bool(_LARGE.search(order.prompt)), bool(_PLAIN.search(order.prompt))
        things, left_out = _things(scene, variant=rng.randrange(12) if large or plain else 0)
        if scene.dish in left_out or (left_out and not things):
            # Small models take a dish's garnish, or even a bare stage, for a thing that they cannot tell by name.
            things = []
            if not scene.lettering and not order.image:
                return Drawing(Image.new("RGB", size, "#EEEEEE"), left_out=left_out)
        page = Area(0, 0, *size).part(0.06, 0.06, 0.88, 0.88)
        stage, band = _split(page, scene, bool(things))
        if order.image:
            stage = page.part(0.6, 0.6, 0.4, 0.4)
        spots = (
            layout.spread(things, scene.links, stage if scene.lettering else Area(0, 0, *size))
            if self.as_guide
            else None
        )
        spots = spots or layout.arrange(things, scene.links, stage, bool(scene.dish), large, rng.random() < 0.5)
        back = _backdrop(scene, spots, size, plain, rng)
        if order.image:
            image = ImageOps.fit(order.image, size)
            back = backdrop.flat(
                as_hex(*map(round, ImageStat.Stat(image.crop((0, 0, size[0], size[1] // 3))).mean)), [], size
            )
        else:
            image = art.rasterised(back.svg, *size).resize(size).convert("RGB")
        if scene.lettering and any(head(element.name) in ("sign", "billboard") for element in scene.elements):
            back = replace(back, colour=_signboard(image, band, post=not things))
        for spot in spots:
            _paint(image, spot, back.grounded)
        ink = v.SHADES.get(scene.lettering_colour or "", scene.lettering_colour) or typeset.ink_on(back.colour)
        shares = [2, *[1] * (len(scene.lettering) - 1)]
        for index, words in enumerate(scene.lettering):
            area = band.part(0, sum(shares[:index]) / sum(shares), 1, shares[index] / sum(shares)).part(
                0.02, 0.1, 0.96, 0.8
            )
            if font := typeset.font_for(words, typeset.wants_serif(order.prompt)):
                typeset.write(image, words, font, area, ink)
            else:
                left_out.append(f'"{words}" (no font has these characters)')
        return Drawing(
            image, credit=art.CREDIT if any(thing.art.twemoji for thing in things) else None, left_out=left_out
        )


def lacking(scene: Scene) -> list[str]:
    """The things that it would leave out."""
    return _things(scene, 0)[1]


def _scene(order: Order) -> Scene:
    """The plan's scene as this prompt words it: what the prompt dropped goes, and what it added comes."""
    planned, written = order.scene, read_picture(order.prompt).scene
    if not (planned.elements or planned.lettering):
        planned = written
    said, known = content(order.prompt), content(" ".join(element.name for element in planned.elements))
    kept = [element for element in planned.elements if head(element.name) in said or element.name == planned.dish]
    added = [element for element in written.elements if head(element.name) not in known and art.find(element.name)]
    unwanted = {singular(name) for name in [*planned.absent, *written.absent, *order.negative_prompt.split(",")]}
    elements = [element for element in kept + added if singular(label(element)) not in unwanted]
    return planned.model_copy(update={"elements": elements})


def _things(scene: Scene, variant: int) -> tuple[list[Thing], list[str]]:
    things: list[Thing] = []
    left_out = []
    elements = list(scene.elements)
    if scene.dish:
        # What the dish is named after stands beside it: the garlic and cheese of a garlic parmesan pasta.
        named = [
            Element(name=word) for word in scene.dish.split() if (one := art.find(word)) and one.food and not one.dish
        ]
        elements[1:1] = named
    found = [art.find_dish(e.name, variant) if e.name == scene.dish else art.find(e.name, variant) for e in elements]
    served = bool(scene.dish) or any(one and one.dish for one in found)
    for element, one in zip(elements, found, strict=True):
        noun = head(element.name)
        is_setting = backdrop.place_of(noun) and not (
            one and (len(elements) == 1 or element.colour or element.count or scene.background)
        )
        if (
            is_setting
            or (served and noun in _VESSELS and not element.colour)
            or (noun in v.CARRIERS and scene.lettering and noun not in ("cake", "mug", "shirt"))
        ):
            continue
        count = element.count or (element.span and (element.span[1] or element.span[0]))
        if not one or len(things) >= _MOST_THINGS or (count or 0) > layout.MOST_COPIES:
            left_out.append(element.name)
            continue
        if element.colour in v.SHADES or (element.colour or "").startswith("#"):
            one = art.recoloured(one, v.SHADES.get(element.colour or "", element.colour or ""))
        if scene.dish and any(thing.art.svg == one.svg for thing in things):
            continue
        copies = count or (3 if element.plural and not things and not one.dish else 1)
        scale = next((_SIZES[trait] for trait in element.traits if trait in _SIZES), 1.0)
        things.append(
            Thing(label(element), replace(one, plated=one.plated and not things and copies == 1), copies, scale)
        )
    return things[:5] if scene.dish else things, left_out


def _backdrop(
    scene: Scene, spots: list[Spot], size: tuple[int, int], plain: bool, rng: random.Random
) -> backdrop.Backdrop:
    if asked := scene.background or next(iter(scene.palette), None):
        return backdrop.flat(v.SHADES.get(asked, asked), [colour for colour in scene.palette if colour != asked], size)
    if scene.lettering_colour:
        ink = v.SHADES.get(scene.lettering_colour, scene.lettering_colour)
        return backdrop.flat("#FFF8EC" if typeset.ink_on(ink) == "#FFFFFF" else "#1F2A44", [], size)
    place = next(
        filter(None, (backdrop.place_of(word) for word in [*(head(e.name) for e in scene.elements), *scene.styles])),
        None,
    )
    hero = max(spots, key=lambda spot: spot.side).thing.art if spots else None
    place = place or ("table" if hero and hero.food else None)
    # The ground starts behind the farthest thing that stands on it.
    horizon = min([0.68 * size[1], *(spot.base - 0.22 * spot.side for spot in spots if spot.standing)])
    horizon = horizon if place or any(spot.standing for spot in spots) else size[1]
    return backdrop.scenery(place, art.main_colour(hero.svg) if hero else (60, 110, 220), size, horizon, plain, rng)


def _split(page: Area, scene: Scene, has_things: bool) -> tuple[Area, Area]:
    """The stage for the things, and the band for the lettering."""
    if not scene.lettering:
        return page, page
    zone = next((link.relation for link in scene.links if link.subject == "lettering"), None)
    page = page.part(0.06, 0, 0.88, 1) if len(scene.palette) > 1 else page
    if not has_things and zone not in ("top", "bottom"):
        return page, page.part(0, 0.2, 1, 0.56)
    if zone == "bottom":
        return page.part(0, 0, 1, 0.72), page.part(0, 0.74, 1, 0.26)
    return page.part(0, 0.32, 1, 0.68), page.part(0, 0, 1, 0.3)


def _signboard(image: Image.Image, area: Area, post: bool) -> str:
    draw, edge, face = ImageDraw.Draw(image), min(image.size) / 50, "#FFF8E7"
    if post:
        draw.rectangle((image.width / 2 - 1.6 * edge, area.top, image.width / 2 + 1.6 * edge, image.height), "#9A6238")
    board = (area.left - edge, area.top - edge, area.left + area.width + edge, area.top + area.height + edge)
    draw.rounded_rectangle(board, 2 * edge, face, "#C9573F", round(edge))
    return face


def _paint(image: Image.Image, spot: Spot, grounded: bool) -> None:
    side, base = spot.side, spot.base
    if spot.standing and grounded:
        shadow = (spot.x - side * 0.44, base - side * 0.055, spot.x + side * 0.44, base + side * 0.035)
        ImageDraw.Draw(image, "RGBA").ellipse(shadow, (30, 20, 10, 38))
    if spot.thing.art.plated:
        _stamp(image, dishes.PLATE, spot.x, base, side * 1.1)
        side, base = side * 0.76, base - side * 0.09
    _stamp(image, spot.thing.art.svg, spot.x, base, side)


def _stamp(image: Image.Image, svg: str, x: float, base: float, side: float) -> None:
    sprite = art.sprite(svg, max(4, round(side)))
    image.paste(sprite, (round(x - sprite.width / 2), round(base - sprite.height)), sprite)
