"""Reads the words in an image, with RapidOCR and the weights in its wheel."""

import unicodedata
from typing import Any, NamedTuple

import numpy as np
from PIL import Image, ImageOps

from veridraw.images import shrink
from veridraw.models import loading
from veridraw.types import Box

_AFAR, _LARGE = 192, 28
"""In pixels: the side of the small copy, and the height from which a line in a copy is large."""
_SURE = 0.9


class Line(NamedTuple):
    text: str
    box: Box
    confidence: float


def _engine() -> Any:
    from rapidocr import RapidOCR

    return RapidOCR(
        params={
            "Global.log_level": "critical",
            "Det.limit_type": "max",
            "Det.limit_side_len": 960,
            "Global.use_cls": False,
            "EngineConfig.onnxruntime.enable_cpu_mem_arena": True,
        }
    )


def _run(image: Image.Image, **options: Any) -> tuple[Any, list[Box]]:
    image, engine = shrink(image, 1280), loading.once("ocr", _engine)
    if max(image.size) > 20 * min(image.size):
        return None, []
    with loading.running:
        found = engine(image, **options)
    if getattr(found, "boxes", None) is None or not len(found.boxes):
        return None, []
    corners = np.asarray(found.boxes) / image.size
    return found, list(map(tuple, np.concatenate([corners.min(1), corners.max(1)], 1).clip(0, 1).round(4).tolist()))


def any_text(image: Image.Image) -> bool:
    """A quick look for lettering that is large enough for a VQA model to read."""
    small = ImageOps.pad(image, (320, 320))
    boxes = _run(small, use_rec=False)[1]
    # Most large finds are icons, and words so large can be told from them on the small copy.
    if boxes and all(_large(box, small) for box in boxes):
        return any(len(line.text) > 1 for line in _lines(small, 0))
    return bool(boxes)


def _large(box: Box, image: Image.Image) -> bool:
    return (box[3] - box[1]) * image.height >= _LARGE


def _lines(image: Image.Image, least: float) -> list[Line]:
    found, boxes = _run(image, use_rec=True, text_score=least)  # The engine keeps each option for its next call.
    if not getattr(found, "txts", None):
        return []
    return [Line(*line) for line in zip(found.txts, boxes, map(float, found.scores), strict=True) if line[0].strip()]


def read(image: Image.Image, least: float = 0.5) -> list[Line]:
    """The lines of text that are read with at `least` that confidence, in reading order.

    Up close, the engine misses or breaks up very large letters, and takes an egg for an O. So what is that large is
    also read from afar.
    """
    afar = shrink(image, _AFAR)
    lines = [line for line in _lines(image, least) if len(line.text) > 1 or not _large(line.box, afar)]
    for whole in (line for line in _lines(afar, _SURE) if _large(line.box, afar)):
        pieces = [line for line in lines if _within(line.box, whole.box)]
        if len(whole.text.replace(" ", "")) > sum(len(line.text) for line in pieces if line.confidence >= _SURE):
            lines = [line for line in lines if line not in pieces]
            below = (index for index, line in enumerate(lines) if line.box[1] > whole.box[1])
            lines.insert(next(below, len(lines)), whole)
    return lines


def _within(inner: Box, outer: Box) -> bool:
    return all(outer[axis] <= (inner[axis] + inner[axis + 2]) / 2 <= outer[axis + 2] for axis in (0, 1))


def comparable(text: str) -> str:
    """Text without case, and with one form of each quote and dash: OCR cannot tell those forms apart."""
    text = unicodedata.normalize("NFKC", text).casefold()
    return " ".join(text.translate(str.maketrans("’‘`´“”–—−", "''''\"\"---")).split())
