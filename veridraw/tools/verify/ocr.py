"""Reads the words in an image, with RapidOCR and the weights in its wheel."""

import unicodedata
from typing import Any, NamedTuple

import numpy as np
from PIL import Image, ImageOps

from veridraw.images import shrink
from veridraw.models import loading
from veridraw.types import Box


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
        }
    )


def _run(image: Image.Image, **options: Any) -> tuple[Any, list[Box]]:
    image, engine = shrink(image, 1280), loading.once("ocr", _engine)
    if max(image.size) > 20 * min(image.size):
        return None, []
    with loading.turn:
        found = engine(image, **options)
    if getattr(found, "boxes", None) is None or not len(found.boxes):
        return None, []
    corners = np.asarray(found.boxes) / image.size
    return found, list(map(tuple, np.concatenate([corners.min(1), corners.max(1)], 1).clip(0, 1).round(4).tolist()))


def any_text(image: Image.Image) -> bool:
    """A quick look for lettering that is large enough for a VQA model to read."""
    return bool(_run(ImageOps.pad(image, (320, 320)), use_rec=False)[1])


def read(image: Image.Image, least: float = 0.5) -> list[Line]:
    """The lines of text that are read with at `least` that confidence, in reading order."""
    found, boxes = _run(image, use_rec=True, text_score=least)  # The engine keeps each option for its next call.
    if not getattr(found, "txts", None):
        return []
    return [Line(*line) for line in zip(found.txts, boxes, map(float, found.scores), strict=True) if line[0].strip()]


def comparable(text: str) -> str:
    """Text without case, and with one form of each quote and dash: OCR cannot tell those forms apart."""
    text = unicodedata.normalize("NFKC", text).casefold()
    return " ".join(text.translate(str.maketrans("’‘`´“”–—−", "''''\"\"---")).split())
