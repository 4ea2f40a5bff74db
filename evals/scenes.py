"""Clean scenes with exact truth: icons, shapes and type at random places. Only `sketched` uses `sketch`'s layout."""

import random
import string
from collections.abc import Iterator
from dataclasses import dataclass

import fontpkg
from matplotlib import font_manager
from PIL import Image, ImageDraw, ImageFont

from veridraw.colours import HUES, as_hex
from veridraw.reading.examples import reading_from
from veridraw.reading.plans import plan_from
from veridraw.tools.generate.base import Order
from veridraw.tools.generate.sketch import art
from veridraw.tools.generate.sketch.generator import Sketch
from veridraw.tools.verify.colour import difference
from veridraw.tools.verify.vqa.base import NUMBERS
from veridraw.words import indefinite, plural

THINGS = {
    "fit": (
        "apple dog car tree fish book cup chair duck lemon hammer balloon bus pear rabbit hat key crown frog pencil"
    ).split(" "),
    "test": (
        "banana cat bicycle house turtle guitar umbrella carrot horse rocket penguin camera strawberry "
        "owl elephant truck butterfly candle pineapple mushroom"
    ).split(" "),
}
WORDS = {
    "fit": ("fresh bread open daily summer fair grand sale night market happy birthday welcome home coffee club").split(
        " "
    ),
    "test": (
        "winter garden music festival book corner pizza friday thank you river cafe yoga class 2027 closed monday"
    ).split(" "),
}
SIDE = 512


@dataclass
class Case:
    image: Image.Image
    text: str
    right: bool
    kind: str


def sketched(*lines: str) -> Image.Image:
    """What `sketch` draws for a plan in the small planner's lines."""
    return Sketch().draw(Order("", scene=plan_from(reading_from("request", list(lines))).scene)).image


def _canvas(rng: random.Random) -> Image.Image:
    top, bottom = ([rng.randint(190, 255) for _ in range(3)] for _ in range(2))
    upper, lower = Image.new("RGB", (SIDE, SIDE), tuple(top)), Image.new("RGB", (SIDE, SIDE), tuple(bottom))
    return upper if rng.random() < 0.5 else Image.composite(lower, upper, Image.linear_gradient("L").resize(upper.size))


def _stamp(image: Image.Image, name: str, x: float, y: float, side: float, colour: str | None = None) -> None:
    found = art.find(name)
    assert found, name
    sprite = art.sprite((art.recoloured(found, colour) if colour else found).svg, round(side))
    image.paste(sprite, (round(x - sprite.width / 2), round(y - sprite.height / 2)), sprite)


def counts(split: str, scenes: int) -> Iterator[Case]:
    rng = random.Random(f"counts {split}")
    for _ in range(scenes):
        image, (name, other), count = _canvas(rng), rng.sample(THINGS[split], 2), rng.randint(2, 6)
        names = [name] * count + [other] * (rng.random() < 0.3)
        for thing, cell in zip(names, rng.sample(range(9), len(names)), strict=True):
            x, y = (SIDE * (place + 0.5) / 3 + rng.uniform(-12, 12) for place in divmod(cell, 3))
            _stamp(image, thing, x, y, rng.uniform(100, 140))
        wrong = count + (rng.choice((-1, 1)) if count > 2 else 1)
        for claimed in (count, wrong):
            yield Case(image, f"{NUMBERS[claimed]} {plural(name)}", claimed == count, "count")


def sides(split: str, scenes: int) -> Iterator[Case]:
    rng = random.Random(f"sides {split}")
    for _ in range(scenes):
        image, names = _canvas(rng), rng.sample(THINGS[split], 2)
        for name, x in zip(names, (0.26, 0.74), strict=True):
            _stamp(
                image,
                name,
                SIDE * (x + rng.uniform(-0.04, 0.04)),
                SIDE * rng.uniform(0.35, 0.65),
                rng.uniform(140, 200),
            )
        first = rng.randrange(2)
        for side in (0, 1):
            text = f"{indefinite(names[first])} to the {('left', 'right')[side]} of {indefinite(names[1 - first])}"
            yield Case(image, text, side == first, "side")


def objects(split: str, scenes: int) -> Iterator[Case]:
    """Two things in named colours. False texts name a thing that is not there, or a wrong colour."""
    rng = random.Random(f"objects {split}")
    for _ in range(scenes):
        image, names = _canvas(rng), rng.sample(THINGS[split], 4)
        hues = rng.sample([hue for hue in HUES if hue not in ("white", "grey")], 2)
        _stamp(image, names[0], SIDE * 0.28, SIDE * rng.uniform(0.35, 0.65), rng.uniform(170, 230), HUES[hues[0]])
        _stamp(image, names[1], SIDE * 0.75, SIDE * rng.uniform(0.35, 0.65), rng.uniform(110, 200))
        for index, name in enumerate(names):
            yield Case(image, indefinite(name), index < 2, "object")
        for hue in hues:
            yield Case(image, indefinite(f"{hue} {names[0]}"), hue == hues[0], "hue")


def lettering(split: str, scenes: int) -> Iterator[Case]:
    """The same words drawn right, and with one character changed, dropped or doubled."""
    rng = random.Random(f"lettering {split}")
    fonts = [fontpkg.path("Nunito"), fontpkg.path("Playfair Display")]
    fonts += [font_manager.findfont(f"DejaVu {family}:weight=bold") for family in ("Sans", "Serif", "Sans Mono")]
    for _ in range(scenes):
        words = rng.choice((str.upper, str.title, str.lower))(" ".join(rng.sample(WORDS[split], rng.randint(1, 3))))
        at = rng.choice([index for index, character in enumerate(words) if character != " "])
        other = rng.choice([letter for letter in string.ascii_lowercase if letter != words[at].lower()])
        other = rng.choice((other.upper() if words[at].isupper() else other,) * 2 + ("", words[at] * 2))
        font, canvas = ImageFont.truetype(rng.choice(fonts), rng.randint(40, 76)), _canvas(rng)
        if "[wght]" in str(font.path):
            font.set_variation_by_axes([rng.choice((400, 700))])
        ink = tuple(rng.randint(0, 110) for _ in range(3))
        for drawn in (words, words[:at] + other + words[at + 1 :]):
            image = canvas.copy()
            text = drawn.replace(" ", "\n") if font.getlength(words) > SIDE * 0.8 else drawn
            ImageDraw.Draw(image).text((SIDE / 2, SIDE / 2), text, ink, font, "mm", spacing=14, align="center")
            yield Case(image, f'A poster that says "{words}"', drawn == words, "lettering")


def colours(split: str, scenes: int) -> Iterator[Case]:
    """Wrong colours lie 15 to 20 from the drawn one in CIEDE2000: the nearest that count as wrong."""
    rng = random.Random(f"colours {split}")

    def colour(away_from: str, least: float, most: float = 200) -> str:
        while not least <= difference(picked := as_hex(*(rng.randrange(256) for _ in range(3))), away_from) <= most:
            pass
        return picked

    for number in range(scenes):
        ground, name = colour("#000000", 0), rng.choice(THINGS[split])
        image, paint = Image.new("RGB", (SIDE, SIDE), ground), colour(ground, 35)
        _stamp(image, name, SIDE * rng.uniform(0.4, 0.6), SIDE * rng.uniform(0.4, 0.6), rng.uniform(200, 300), paint)
        drawn, template = ((ground, "A poster on a {} background"), (paint, indefinite(name) + " in {}"))[number % 2]
        for asked in (drawn, colour(drawn, 15, 20)):
            yield Case(image, template.format(asked), asked == drawn, "colour")
