"""Turns a scene into a picture: choose the things, choose the place, arrange, paint, set the type."""

import random

from PIL import Image, ImageDraw, ImageOps

from veridraw.colours import code_of
from veridraw.errors import BackendError
from veridraw.images import shrink
from veridraw.scene import Scene
from veridraw.settings import Settings
from veridraw.tools.generate.base import Drawing, Generator, Order
from veridraw.tools.generate.sketch import art, backdrop, layout, typeset
from veridraw.tools.generate.sketch.cast import Cast, choose
from veridraw.tools.generate.sketch.layout import Area, Spot
from veridraw.tools.generate.sketch.page import divide

_VARIANTS = 12
_PAPER, _NIGHT = "#FFF8EC", "#1F2A44"


class Sketch(Generator):
    name = "sketch"
    side = 768
    takes_a_scene = True
    edits = True
    repaints = False

    def __init__(self, as_guide: bool = False) -> None:
        """A guide is to be painted over, so it is laid out for clarity and not for looks."""
        self.as_guide = as_guide

    def lacks(self, scene: Scene) -> list[str]:
        return choose(scene).lacking

    def draw(self, order: Order) -> Drawing:
        scene, size = order.scene, self._size(order)
        rng = random.Random(order.seed)
        variant = order.seed % _VARIANTS if order.stressed else 0
        cast = choose(scene, variant, order.stressed, has_backdrop=not order.image)
        if not (cast.things or cast.place or scene.lettering):
            wanted = ", ".join(cast.lacking) or "an empty scene"
            raise BackendError(f"The sketch generator has no art for {wanted}. Choose another generator.")

        page = Area(0, 0, *size).part(0.06, 0.06, 0.88, 0.88)
        if scene.lettering and len(scene.palette) > 1:
            page = page.part(0.08, 0, 0.84, 1)  # The palette's dots are in the corners.
        stage, areas = divide(page, scene, bool(cast.things))
        if order.image:
            stage = stage.part(0.6, 0.6, 0.4, 0.4)
        spots = self._arrange(cast, order, stage, size, rng)

        if order.image:
            image, grounded = ImageOps.fit(order.image, size).convert("RGB"), False
        else:
            back = _backdrop(scene, cast, spots, size, bool(order.stressed), rng)
            image, grounded = art.rasterised(back.svg, *size).resize(size).convert("RGB"), back.grounded
        if cast.sign:
            _signboards(image, list(areas.values()), code_of(cast.sign.colour or ""), post=not cast.things)
        for spot in spots:
            _paint(image, spot, grounded)
        unwritten = _letter(image, scene, areas)
        credit = art.CREDIT if any(thing.art.twemoji for thing in cast.things) else None
        return Drawing(image, credit=credit, left_out=cast.lacking + unwritten)

    def _size(self, order: Order) -> tuple[int, int]:
        if order.size:
            return order.size
        return shrink(order.image, 2048).size if order.image else (self.side, self.side)

    def _arrange(self, cast: Cast, order: Order, stage: Area, size: tuple[int, int], rng: random.Random) -> list[Spot]:
        scene = order.scene
        if self.as_guide:
            spots = layout.spread(cast.things, scene.links, stage if scene.lettering else Area(0, 0, *size))
            if spots:
                return spots
        focal = bool(scene.dish) or all(thing.garnish for thing in cast.things[1:])
        return layout.arrange(cast.things, scene.links, stage, focal, bool(order.stressed), rng.random() < 0.5)


def _backdrop(
    scene: Scene, cast: Cast, spots: list[Spot], size: tuple[int, int], plain: bool, rng: random.Random
) -> backdrop.Backdrop:
    palette = [code for name in scene.palette if (code := code_of(name))]
    inks = [code for words in scene.lettering if (code := code_of(scene.ink_of(words) or ""))]
    ground = code_of(scene.background or "")
    if not ground and not cast.place:
        ground = next((colour for colour in palette if colour not in inks), None)
    if not ground and not cast.place and inks:
        ground = max((_PAPER, _NIGHT), key=lambda paper: min(typeset.contrast(ink, paper) for ink in inks))
    if ground:
        return backdrop.flat(ground, [colour for colour in palette if colour != ground], size)

    hero = max(spots, key=lambda spot: spot.side).thing.art if spots else None
    place = cast.place or backdrop.place_showing(scene.styles)
    if not place and hero and hero.food and "table" not in scene.absent:
        place = "table"
    # The ground starts behind the farthest thing that stands on it.
    horizons = [spot.base - 0.22 * spot.side for spot in spots if spot.standing]
    if place == "table" and hero and hero.dish:
        horizons.append(0.3 * size[1])  # Dishes are seen from above, so most of what is behind them is table.
    horizon = min([0.68 * size[1], *horizons]) if place or horizons else size[1]
    subject = art.main_colour(hero.svg) if hero else (60, 110, 220)
    return backdrop.scenery(place, subject, palette, size, horizon, plain, rng)


def _signboards(image: Image.Image, areas: list[Area], colour: str | None, post: bool) -> None:
    """One board behind all the lettering, or one behind each piece where things may stand between them."""
    draw, edge = ImageDraw.Draw(image), min(image.size) / 50
    boards = [area.box for area in areas]
    if post:
        lefts, tops, rights, bottoms = zip(*boards, strict=True)
        boards = [(min(lefts) - edge, min(tops) - edge, max(rights) + edge, max(bottoms) + edge)]
        middle = (min(lefts) + max(rights)) / 2
        draw.rectangle((middle - 1.6 * edge, min(tops), middle + 1.6 * edge, image.height), "#9A6238")
    for board in boards:
        draw.rounded_rectangle(board, 2 * edge, colour or _PAPER, colour or "#C9573F", round(edge * 0.7))


def _letter(image: Image.Image, scene: Scene, areas: dict[str, Area]) -> list[str]:
    """Sets each piece of lettering. Returns those that it could not."""
    unwritten = []
    for words, area in areas.items():
        font = typeset.font_for(words, typeset.wants_serif(scene.styles))
        if not font:
            unwritten.append(f'"{words}" (no font has these characters)')
            continue
        ground = typeset.ground_of(image, area)
        ink = code_of(scene.ink_of(words) or "") or typeset.ink_on(ground)
        if typeset.contrast(ink, ground) < typeset.LEAST_CONTRAST:
            panel = area.part(0, 0.03, 1, 0.94).box
            ImageDraw.Draw(image).rounded_rectangle(panel, min(image.size) / 40, typeset.ink_on(ink))
        typeset.write(image, words, font, area.part(0.04, 0.12, 0.92, 0.76), ink)
    return unwritten


def _paint(image: Image.Image, spot: Spot, grounded: bool) -> None:
    sprite = art.sprite(spot.thing.art.svg, max(4, round(spot.side)))
    if spot.standing and grounded:
        across, base, side = sprite.width * 0.44, spot.base, spot.side
        shadow = (spot.x - across, base - side * 0.07, spot.x + across, base + side * 0.025)
        ImageDraw.Draw(image, "RGBA").ellipse(shadow, (30, 20, 10, 38))
    image.paste(sprite, (round(spot.x - sprite.width / 2), round(spot.base - sprite.height)), sprite)


def build(name: str, settings: Settings) -> Sketch:
    return Sketch()
