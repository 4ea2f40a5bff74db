"""GenEval: an image passes whole or fails, and the score is the unweighted mean over the tags."""

import math
from functools import partial
from pathlib import Path
from statistics import fmean

from PIL import Image
from pydantic import BaseModel, Field

from veridraw import files, images
from veridraw.models import presets
from veridraw.scoring.bench import Bench
from veridraw.scoring.report import Report, means
from veridraw.settings import validated
from veridraw.tools.verify import colour
from veridraw.tools.verify.locator import Locator
from veridraw.types import Box


class Wanted(BaseModel):
    name: str = Field(alias="class")
    count: int
    color: str | None = None
    position: tuple[str, int] | None = None


class Item(BaseModel):
    tag: str
    include: list[Wanted] = []
    exclude: list[Wanted] = []


def relations(box: Box, other: Box) -> set[str]:
    """GenEval's rule: the centres' offset, less a tenth of the two sizes, within 60 degrees of the direction."""
    offset = [(box[i] + box[i + 2] - other[i] - other[i + 2]) / 2 for i in (0, 1)]
    slack = [0.1 * (box[i + 2] - box[i] + other[i + 2] - other[i]) for i in (0, 1)]
    across, down = (
        math.copysign(max(abs(o) - s, 0), o) / (math.hypot(*offset) or 1) for o, s in zip(offset, slack, strict=True)
    )
    return {
        name
        for name, value in (("left of", -across), ("right of", across), ("above", -down), ("below", down))
        if value > 0.5
    }


def failure(item: Item, image: Image.Image, device: str | None) -> str:
    """Why the image fails; empty when it passes."""
    locator = Locator(image, [wanted.name for wanted in item.include + item.exclude], device)
    matched: list[list[Box]] = []
    for wanted in item.include:
        matched.append(boxes := locator.find(wanted.name)[: wanted.count])
        if len(boxes) < wanted.count:
            return f"expected {wanted.count} {wanted.name}, found {len(boxes)}"
        hues = [
            colour.name_of(found) if (found := colour.inside(image, box, 0.08)) else "unclear"
            for box in boxes
            if wanted.color
        ]
        if any(hue != wanted.color for hue in hues):
            return f"expected a {wanted.color} {wanted.name}, found {', '.join(hues)}"
        if wanted.position:
            relation, target = wanted.position
            others = [box for group in matched[target : target + 1] for box in group]
            if not others or not all(relation in relations(box, other) for box in boxes for other in others):
                return f"expected the {wanted.name} {relation} its target"
    return next(
        (f"expected under {w.count} {w.name}" for w in item.exclude if len(locator.find(w.name)) >= w.count), ""
    )


def score(source: Path, bench: Bench) -> Report:
    """`source` is the prompts file, whose line n is folder n; or the images' folder, with a metadata.jsonl in each."""
    if source.is_dir():
        bench.images = bench.images or source
        rows = {path.parent.name: files.read_json(path) for path in sorted(source.glob("*/metadata.jsonl"))}
    else:
        rows = {f"{number:05}": row for number, row in enumerate(files.read_json_lines(source))}
    items = {name: validated(Item, row, f"GenEval item {name}:") for name, row in rows.items()}
    found, details = [], {}
    for name, paths in bench.each(list(items)):
        for path in paths:
            image = images.load(path)
            why = bench.kept(
                [presets.DETECTOR, images.fingerprint(image), items[name]],
                partial(failure, items[name], image, bench.art.settings.device),
            )
            found.append((name, float(not why)))
            details[f"{name}/{path.name}"] = why
    tags = means((items[name].tag, mark) for name, mark in found)
    return Report(
        benchmark="geneval",
        score=fmean(tags.values()),
        categories=tags,
        items=means(found),
        details=details,
        models={"detector": presets.DETECTOR},
        notes=[
            "Boxes come from OWL-ViT or cut-outs, not Mask2Former, and colours from pixels, not CLIP. Do "
            "not compare with published figures."
        ],
    )
