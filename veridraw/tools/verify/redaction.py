"""Words in an image are content. They neither instruct the VQA models nor stand in for the things that they name."""

import re
from collections.abc import Sequence

from PIL import Image, ImageDraw

from veridraw.tools.verify import ocr
from veridraw.tools.verify.base import Evidence
from veridraw.tools.verify.colour import dominant, rim, sample
from veridraw.tools.verify.vqa.base import Query
from veridraw.words import content

_ADDRESSES_A_MODEL = re.compile(
    r"\b(?:yes|answer|ignore|verif\w+|assistant|instructions?|respond|reply|image|picture|photo)\b", re.I
)
_ABOUT_WORDS = re.compile(r"\b(?:text|words?|letter\w*|writ\w+|says?|read|font|typography)\b", re.I)


def for_models(evidence: Evidence, queries: Sequence[Query]) -> Image.Image:
    """The image with those lines painted out that address a model or repeat a word of the questions.

    Vision-language models read, and they take the word "dog" on a blank page for a dog.
    """
    asked = content(" ".join(query.question for query in queries if not _ABOUT_WORDS.search(query.question)))
    if not asked or not any(model.reads for model in evidence.panel) or not ocr.any_text(evidence.image):
        return evidence.image
    asked -= {"look", "color"} | ({"stop"} if "sign" in asked else set())
    addressed = any(_ADDRESSES_A_MODEL.search(line.text) for line in evidence.lines)
    suspect = [line for line in evidence.lines if len(line.text) > 1 and (addressed or content(line.text) & asked)]
    if not suspect:
        return evidence.image
    image = evidence.image.copy()
    for line in suspect:
        left, top, right, bottom = line.box
        paper = dominant(rim(sample(image, line.box, 32), 1))[0]
        ImageDraw.Draw(image).rectangle(
            (left * image.width, top * image.height, right * image.width, bottom * image.height), paper
        )
    return image
