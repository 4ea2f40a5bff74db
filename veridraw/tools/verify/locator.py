"""Finds where named things are: by cutting them out of a flat picture, or else with the detector."""

from collections.abc import Sequence
from functools import cached_property

import numpy as np
from PIL import Image, ImageOps

from veridraw.colours import HUES
from veridraw.models import loading, presets
from veridraw.tools.verify import colour, detector
from veridraw.tools.verify.islands import islands
from veridraw.tools.verify.questions import logit
from veridraw.tools.verify.vqa.base import Query
from veridraw.tools.verify.vqa.siglip import Siglip
from veridraw.types import Box
from veridraw.words import indefinite, singular

_DETECTED = 0.1
_RECOGNISED = -6.0  # SigLIP's log-odds that a cut-out is the thing
_AS_GOOD = 4.0  # how far under the best cut-out another may score and still be the same kind of thing


def _overlap(box: Box, other: Box) -> float:
    """The share of `box` that lies inside `other`."""
    across, down = (max(0.0, min(box[i + 2], other[i + 2]) - max(box[i], other[i])) for i in (0, 1))
    return across * down / max(1e-9, (box[2] - box[0]) * (box[3] - box[1]))


def _split(name: str) -> tuple[str, str]:
    """A name's colour, if it starts with one, and its noun."""
    first, _, rest = singular(name).partition(" ")
    return (first, rest) if first in HUES and rest else ("", singular(name))


class Locator:
    def __init__(self, image: Image.Image, names: Sequence[str], device: str | None, words: Sequence[Box] = ()) -> None:
        """All `names` compete for each box. `words` are boxes of lettering, which hold no things."""
        self.image, self.device, self.words = image, device, words
        self.nouns = list(dict.fromkeys(_split(name)[1] for name in names))

    def find(self, name: str) -> list[Box]:
        return self.cut_out(name) or self.detected(name)

    def cut_out(self, name: str) -> list[Box]:
        boxes, scores = self._islands
        hue, noun = _split(name)
        if not boxes:
            return []
        own = scores[:, self.nouns.index(noun)]
        chosen = (own >= max(_RECOGNISED, own.max() - _AS_GOOD)) & (own >= scores.max(1))
        return self._coloured([box for box, one in zip(boxes, chosen, strict=True) if one], hue)

    def detected(self, name: str) -> list[Box]:
        boxes, scores = self._detections
        hue, noun = _split(name)
        own = scores[:, self.nouns.index(noun)]
        kept: list[Box] = []
        for index in np.argsort(-own):
            if own[index] < max(_DETECTED, 0.4 * own.max()):
                break
            left, top, right, bottom = (round(float(edge), 4) for edge in boxes[index])
            box = (left, top, right, bottom)
            if own[index] >= scores[index].max() and all(max(_overlap(box, o), _overlap(o, box)) < 0.7 for o in kept):
                kept.append(box)
        return self._coloured(kept, hue)

    def _coloured(self, boxes: list[Box], hue: str) -> list[Box]:
        """Of several like things, those in the named colour."""
        if not hue or len(boxes) < 2:
            return boxes
        return [
            box for box in boxes if (found := colour.inside(self.image, box, 0.08)) and colour.name_of(found) == hue
        ]

    @cached_property
    def _detections(self) -> tuple[np.ndarray, np.ndarray]:
        return detector.detect(self.image, self.nouns, self.device)

    @cached_property
    def _islands(self) -> tuple[list[Box], np.ndarray]:
        boxes = [box for box in islands(self.image) or [] if all(_overlap(box, line) < 0.6 for line in self.words)]
        if not boxes:
            return [], np.zeros(0)
        model = loading.once(("cut-outs", self.device), lambda: Siglip(presets.MATCHER, self.device))
        queries = [Query(noun, claim=f"an illustration of {indefinite(noun)}") for noun in self.nouns]
        pieces = [self._framed(box) for box in boxes]
        # Copies of one drawing need one look between them.
        thumbs = np.array([np.asarray(piece.resize((12, 12), Image.Resampling.BOX), dtype=float) for piece in pieces])
        twins = [int(np.argmax(np.abs(thumbs - thumb).mean((1, 2, 3)) < 5)) for thumb in thumbs]
        replies = model.ask_many([(pieces[twin], queries) for twin in twins])
        return boxes, np.array([[logit(reply, "yes") for reply in row] for row in replies], dtype=float)

    def _framed(self, box: Box) -> Image.Image:
        width, height = self.image.size
        piece = self.image.crop(
            (int(box[0] * width), int(box[1] * height), int(box[2] * width) + 1, int(box[3] * height) + 1)
        )
        paper = colour.dominant(colour.rim(np.asarray(piece), 1))[0]
        return ImageOps.expand(ImageOps.pad(piece, (184, 184), color=paper), 20, paper)
