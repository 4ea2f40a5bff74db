"""Typesetting: paints out garbled lettering and sets the exact words in real type."""

from collections.abc import Sequence

import numpy as np
from PIL import Image, ImageColor, ImageDraw, ImageFilter, ImageOps, ImageStat
from pydantic import BaseModel, ConfigDict
from scipy import ndimage

from veridraw.colours import as_hex, code_of
from veridraw.images import shrink
from veridraw.tools.generate.base import Drawing, Generator
from veridraw.tools.generate.sketch import typeset
from veridraw.tools.generate.sketch.layout import Area
from veridraw.tools.generate.sketch.shapes import mixed
from veridraw.tools.repair.base import Case, Job, Repair, boxed
from veridraw.tools.verify import colour, ocr
from veridraw.tools.verify.lettering import best_match
from veridraw.types import Box, Check, Finding, Plan

_ZONES: dict[str, Box] = {
    "bottom": (0.08, 0.8, 0.92, 0.94),
    "top": (0.08, 0.06, 0.92, 0.2),
    "left": (0.06, 0.36, 0.42, 0.64),
    "right": (0.58, 0.36, 0.94, 0.64),
    "centre": (0.1, 0.4, 0.9, 0.6),
}
_CALM = 9  # the spread of brightness under which type needs no card behind it
_MARGIN = 0.2


def _strokes(image: Image.Image, box: Box) -> np.ndarray:
    """On plain paper, only the ink in the box, so that the paper fills the gap. On anything else, the whole box."""
    paper, share = colour.dominant(colour.sample(image, box, 48).reshape(-1, 3))
    if share < 0.35:
        return boxed(image.size, [box], _MARGIN)
    ink = np.abs(np.asarray(image, dtype=np.int16) - ImageColor.getrgb(paper)).max(-1) > 24
    return ndimage.binary_dilation(ink & boxed(image.size, [box], 0.05), iterations=2)


def _erased(image: Image.Image, mask: np.ndarray) -> Image.Image:
    """The masked pixels filled in from around them."""
    import cv2

    small = shrink(image, 768)
    hole = np.asarray(Image.fromarray(mask).convert("L").resize(small.size, Image.Resampling.BOX))
    filled = Image.fromarray(cv2.inpaint(np.asarray(small), hole, 4, cv2.INPAINT_TELEA)).resize(image.size)
    return Image.composite(filled.filter(ImageFilter.GaussianBlur(min(image.size) / 250)), image, Image.fromarray(mask))


def _text_in(image: Image.Image) -> list[Box]:
    """Garbled text reads with little confidence. A face or an ornament that is taken for text reads as one sign."""
    large = ImageOps.contain(image, (960, 960))
    return [line.box for line in ocr.read(large, least=0.2) if len(line.text.strip()) > 1]


def _pixels(image: Image.Image, box: Box) -> tuple[int, int, int, int]:
    left, top, right, bottom = np.multiply(box, image.size * 2).round().astype(int).tolist()
    return left, top, right, bottom


def _place(image: Image.Image, old: Sequence[Box], zone: str | None, kept: np.ndarray) -> Box:
    """Where the text asks; or where the old lettering was, which hides its scar; or else the calmer band."""

    def cost(box: Box) -> float:
        edges = shrink(image.crop(_pixels(image, box)), 128).convert("L").filter(ImageFilter.FIND_EDGES)
        return float(np.asarray(edges)[1:-1, 1:-1].mean()) + 1000 * (kept & boxed(image.size, [box])).any()

    if zone in _ZONES:
        return _ZONES[zone]
    if old:
        largest = max(old, key=lambda box: (box[2] - box[0]) * (box[3] - box[1]))
        left, top, right, bottom = largest
        if right - left > 0.2 and bottom - top < right - left:
            across, down = min(max(right - left, 0.5), 0.86) / 2, min(max(bottom - top, 0.1), 0.3) / 2
            x = min(max((left + right) / 2, across + 0.06), 0.94 - across)
            y = min(max((top + bottom) / 2, down + 0.06), 0.94 - down)
            if cost(box := (x - across, y - down, x + across, y + down)) < 1000:
                return box
    # Faces are smooth and near the top, so that band has to be far calmer to win.
    return _ZONES["top" if 3 * cost(_ZONES["top"]) + 1 < cost(_ZONES["bottom"]) else "bottom"]


def _set(image: Image.Image, words: Sequence[str], box: Box, ink: str | None, serif: bool) -> Image.Image:
    """A layer with the words, on a card in the picture's own colour where they would be hard to read without one."""
    left, top, right, bottom = _pixels(image, box)
    letters, height = Image.new("L", image.size), (bottom - top) / len(words)
    for index, line in enumerate(words):
        area = Area(left, top + index * height, right - left, height).part(0.03, 0.1, 0.94, 0.8)
        typeset.write(letters, line, typeset.font_for(line, serif) or "", area, "white")
    left, top, right, bottom = letters.getbbox() or (left, top, right, bottom)
    pad = min(bottom - top, min(image.size) * 0.09) * 0.4
    card = (
        max(0, left - 1.5 * pad),
        max(0, top - pad),
        min(image.width, right + 1.5 * pad),
        min(image.height, bottom + pad),
    )
    under = image.crop(card)
    ground = as_hex(*map(round, ImageStat.Stat(under).median))
    layer, own = Image.new("RGBA", image.size), ink or typeset.ink_on(ground)
    if ImageStat.Stat(under.convert("L")).stddev[0] > _CALM or abs(colour.lab(ground)[0] - colour.lab(own)[0]) < 40:
        dark = typeset.ink_on(own) != "#FFFFFF"
        face = mixed(ground, "#000000" if dark else "#FFFFFF", 0.62 if dark else 0.82)
        ImageDraw.Draw(layer).rounded_rectangle(card, pad, face)
    type_layer = Image.new("RGBA", image.size, ImageColor.getrgb(own))
    type_layer.putalpha(letters)
    return Image.alpha_composite(layer, type_layer)


def typeset_into(
    image: Image.Image,
    words: Sequence[str],
    ink: str | None = None,
    zone: str | None = None,
    keep: Sequence[Box] = (),
    only_misspelt: bool = False,
    serif: bool = False,
) -> tuple[Image.Image, np.ndarray]:
    """The picture with `words` in it, and the region outside which no pixel changed.

    All lettering but that in `keep` goes, or with `only_misspelt` only what resembles the words.
    """
    kept, region, old = boxed(image.size, list(keep)), np.zeros(image.size[::-1], bool), list[Box]()
    for _ in range(2):  # With the largest lettering gone, the detector often sees more.
        if only_misspelt:
            matches = [best_match(line, ocr.read(image)) for line in words if not old]
            found = [line.box for likeness, lines in matches if likeness > 0.4 for line in lines]
        else:
            found = [box for box in _text_in(image) if kept[boxed(image.size, [box])].sum() == 0]
        if not found:
            break
        old += found
        strokes = np.any([_strokes(image, box) for box in found], 0) & ~kept
        image, region = _erased(image, strokes), region | strokes
    if only_misspelt:
        kept |= boxed(image.size, [line.box for line in ocr.read(image)])
    layer = _set(image, words, _place(image, old, zone, kept), ink, serif)
    return Image.alpha_composite(image.convert("RGBA"), layer).convert("RGB"), region | (np.asarray(layer)[..., 3] > 0)


def _helps(check: Check, finding: Finding, plan: Plan, generator: Generator) -> bool:
    asked = [one.expected for one in plan.checks if one.kind == "lettering"]
    return (
        (check.kind == "lettering" or check.subject == "lettering")
        and bool(asked)
        and all(map(typeset.font_for, asked))
    )


def _repair(job: Job) -> Drawing:
    written = {check.id: check.expected for check in job.plan.checks if check.kind == "lettering"}
    # A fault of colour or place concerns the lettering that it depends on, or else all of it.
    ids = {id for check, _ in job.faults for id in (check.id, *check.depends_on) if id in written} or set(written)
    scene, pieces = job.plan.scene, dict[tuple[str | None, str | None], list[str]]()
    for piece in (words for id, words in written.items() if id in ids):
        pieces.setdefault((scene.ink_of(piece), scene.spot_of(piece)), []).append(piece)
    image, right = job.image, [words for id, words in written.items() if id not in ids]
    for (ink, spot), words in pieces.items():
        lines = ocr.read(image) if right else []
        kept = [line.box for one in right for line in best_match(one, lines)[1]]
        image, _ = typeset_into(
            image, words, code_of(ink) if ink else None, spot, kept, job.users_own, typeset.wants_serif(scene.styles)
        )
        right += words
    return Drawing(image)


class SetLettering(BaseModel):
    """Remove the garbled text from the best picture and set the exact words."""

    model_config = ConfigDict(title="set_lettering")


def _prior(case: Case) -> float:
    # The generator's own lettering suits its picture better, so it gets one more try.
    return 0.9 if case.users_own or case.attempts > 1 else 0.35


SET_LETTERING = Repair(SetLettering, _helps, _repair, _prior, exact=True)
