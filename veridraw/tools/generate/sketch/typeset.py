"""Sets exact words in real type."""

import re
import textwrap
from functools import cache, lru_cache

import fontpkg
from fontTools.ttLib import TTFont
from PIL import Image, ImageColor, ImageDraw, ImageFont, ImageStat

from veridraw.colours import as_hex
from veridraw.tools.generate.sketch.layout import Area

LEAST_CONTRAST = 35
"""In brightness, of 255. With less, lettering is hard to read."""
_SERIF_STYLES = {"serif", "elegant", "wedding", "vintage", "classic", "formal"}


@cache
def _glyphs(file: str) -> frozenset[int]:
    try:
        with TTFont(file, fontNumber=0, lazy=True) as font:
            return frozenset(font.getBestCmap() or ())
    except Exception:
        return frozenset()  # Systems hold font files of every vintage; one that cannot be read covers nothing.


def wants_serif(styles: list[str]) -> bool:
    words = set(re.findall(r"\w+", " ".join(styles).lower()))
    return bool(words & _SERIF_STYLES) and "sans" not in words


@lru_cache(maxsize=256)
def font_for(words: str, serif: bool = False) -> str | None:
    """A font file that has every character, or None."""
    wanted = {ord(character) for character in words if not character.isspace()}
    own = str(fontpkg.path("Playfair Display" if serif else "Nunito"))
    if wanted <= _glyphs(own):
        return own
    from matplotlib import font_manager

    system = sorted(font_manager.findSystemFonts(), key=lambda file: ("bold" not in file.lower(), file))
    return next((file for file in system if "lastresort" not in file.lower() and wanted <= _glyphs(file)), None)


@lru_cache(maxsize=64)
def _font(file: str, size: int) -> ImageFont.FreeTypeFont:
    font = ImageFont.truetype(file, size)
    if "[wght]" in file:
        font.set_variation_by_axes([800])
    return font


def _brightness(colour: str) -> float:
    red, green, blue = ImageColor.getrgb(colour)[:3]
    return 0.299 * red + 0.587 * green + 0.114 * blue


def contrast(ink: str, background: str) -> float:
    return abs(_brightness(ink) - _brightness(background))


def ink_on(background: str) -> str:
    return "#1F2A37" if _brightness(background) > 140 else "#FFFFFF"


def ground_of(image: Image.Image, area: Area) -> str:
    """The mean colour of what lettering there would stand on."""
    left, top, right, bottom = map(int, area.box)
    return as_hex(*map(round, ImageStat.Stat(image.crop((left, top, right + 1, bottom + 1))).mean[:3]))


def write(image: Image.Image, words: str, file: str, area: Area, colour: str) -> None:
    """Centres the words in the area, broken into the lines that let them be largest."""
    draw, probe = ImageDraw.Draw(image), _font(file, 100)

    def fit(text: str) -> float:
        left, top, right, bottom = draw.multiline_textbbox((0, 0), text, probe, spacing=22)
        return min(area.width / max(1, right - left), area.height / max(1, bottom - top), min(image.size) / 560)

    widths = sorted({max(1, len(words) * 11 // (10 * lines)) for lines in range(2, 9)}, reverse=True)
    options = [
        words,
        *(
            textwrap.fill(
                words, width, break_long_words=not words.isascii() and " " not in words, break_on_hyphens=False
            )
            for width in widths
        ),
    ]
    text = max(options, key=lambda text: fit(text) * 0.88 ** text.count("\n"))
    font, spacing = _font(file, max(6, int(100 * fit(text)))), 22 * fit(text)
    left, top, right, bottom = draw.multiline_textbbox((0, 0), text, font, spacing=spacing, align="center")
    origin = (area.left + (area.width - left - right) / 2, area.top + (area.height - top - bottom) / 2)
    draw.multiline_text(origin, text, colour, font, spacing=spacing, align="center")
