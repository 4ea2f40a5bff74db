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


def any_text(image: Image.Image) -> bool:
    """A quick look for lettering that is large enough for a VQA model to read."""
    engine = loading.once("ocr", _engine)
    with loading.turn:
        boxes = engine(ImageOps.pad(image, (320, 320)), use_rec=False).boxes
    return boxes is not None and len(boxes) > 0


def read(image: Image.Image) -> list[Line]:
    """The lines of text, in reading order."""
    image = shrink(image, 1280)
    engine = loading.once("ocr", _engine)
    if max(image.size) > 20 * min(image.size):
        return []
    with loading.turn:
        found = engine(image, use_rec=True)
    if not getattr(found, "txts", None):
        return []
    corners = np.asarray(found.boxes) / image.size
    boxes = np.concatenate([corners.min(1), corners.max(1)], axis=1).clip(0, 1).round(4).tolist()
    return [
        Line(text, tuple(box), float(score))
        for text, box, score in zip(found.txts, boxes, found.scores, strict=True)
        if text.strip()
    ]


def comparable(text: str) -> str:
    """Text without case, and with one form of each quote and dash: OCR cannot tell those forms apart."""
    text = unicodedata.normalize("NFKC", text).casefold()
    return " ".join(text.translate(str.maketrans("’‘`´“”–—−", "''''\"\"---")).split())
