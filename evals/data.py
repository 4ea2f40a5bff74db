"""The public sets as labelled rows, split so that no prompt or photo is both fitted on and reported on."""

import hashlib
import random
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

from PIL import Image

from evals import scenes
from veridraw.files import read_json_lines, read_text
from veridraw.tools.generate.sketch import art
from veridraw.types import Plan
from veridraw.words import content, indefinite

WRONG, RIGHT = 2.0, 3.25
"""Limits on AGIQA's mean alignment rating, 0 to 5."""


@dataclass
class Row:
    image: Path | Image.Image
    text: str
    right: bool | None
    """None for a rating between wrong and right."""
    group: str
    """The prompt or photo: intervals resample whole groups."""
    rating: float = 0.0
    kind: str = ""
    title: str = ""
    """Of a recipe."""


def _half(items: list, split: str) -> list:
    return items[split == "test" :: 2]


def _lot(name: str) -> float:
    return hashlib.sha1(name.encode()).digest()[0] / 256


def rated(data: Path, split: str, share: float = 1.0) -> list[Row]:
    """Every wrong image, since they are few, and `share` of the rest."""
    return [
        Row(
            data / "rated" / r["image"],
            r["prompt"],
            None if WRONG < score < RIGHT else score >= RIGHT,
            r["prompt"],
            score,
        )
        for r in read_json_lines(data / "rated/items.jsonl")
        if r["model"].lower() not in ("attngan", "glide") and r["prompt_id"] % 2 == (split == "test")
        if (score := r["human_align"]) <= WRONG or _lot(r["image"]) < share
    ]


def pairs(data: Path, split: str) -> list[Row]:
    """A true caption, then its false twin."""
    rows = list(read_json_lines(data / "photos/caption_pairs.jsonl"))
    photos = _half(sorted({row["image"] for row in rows}), split)
    return [
        Row(data / "photos" / photo, row[key].strip(), key == "true_caption", photo, kind=row["kind"])
        for photo in photos
        for row in rows
        if row["image"] == photo
        for key in ("true_caption", "false_caption")
    ]


def recipes(data: Path, split: str, photos: bool) -> list[dict]:
    rows = [row for row in read_json_lines(data / "recipes/items.jsonl") if bool(row["photo"]) == photos]
    return [row | {"text": read_text(data / "recipes" / row["file"])} for row in _half(rows, split)]


def guides(data: Path, split: str) -> list[dict]:
    return _half(list(read_json_lines(data / "howto/items.jsonl")), split)


def dishes(data: Path, split: str, others: int = 4) -> list[Row]:
    """Each dish's photo against its own recipe, and against other recipes drawn at random."""
    rng, found = random.Random(split), recipes(data, split, photos=True)
    return [
        Row(
            data / "recipes" / own["photo"],
            recipe["text"],
            recipe is own,
            own["file"],
            kind="recipe",
            title=recipe["title"],
        )
        for own in found
        for recipe in [own, *rng.sample([other for other in found if other is not own], others)]
    ]


def objects(data: Path, split: str) -> list[Row]:
    """COCO classes that fill a fiftieth of the photo, and as many that its labels and captions do not name."""
    rng, items = random.Random(split), list(read_json_lines(data / "photos/items.jsonl"))
    classes, wanted = (
        sorted({name for item in items for name in item["counts"]}),
        {row.group for row in pairs(data, split)},
    )
    rows = []
    for item in (item for item in items if item["image"] in wanted):
        present = sorted({name for name, _, _, w, h in item["boxes"] if w * h > item["width"] * item["height"] / 50})
        absent = [name for name in classes if name not in item["counts"] and name not in " ".join(item["captions"])]
        for name in present + rng.sample(absent, max(2, len(present))):
            rows.append(Row(data / "photos" / item["image"], indefinite(name), name in present, item["image"]))
    return rows


def techniques(data: Path, split: str) -> list[Row]:
    """Photos are photographs and icon scenes are cartoons, and neither is anything else."""
    rng, styles = (
        random.Random(split),
        ["photorealistic", "cartoon", "watercolour", "oil painting", "pencil sketch", "pixel art"],
    )
    photos = {row.group: row for row in objects(data, split) if row.right}
    icons = {row.group: row for row in drawn("objects", split, 24) if row.right and row.kind == "object"}
    return [
        Row(row.image, f"{row.text}, {style} style", style == own, row.group)
        for rows, own in ((photos, styles[0]), (icons, styles[1]))
        for row in rows.values()
        for style in (own, rng.choice([other for other in styles if other != own]))
    ]


def sketches(data: Path, split: str, count: int) -> list[Row]:
    """`sketch`'s pictures of dishes that it has art for, against dishes with other art. Bare props match no dish."""
    rng, rows = random.Random(split), []
    titled = [
        (row["text"], row["title"].partition("(")[0].strip().lower()) for row in recipes(data, split, photos=False)
    ]
    found = [(text, dish, art.find_dish(dish)) for text, dish in titled]
    for text, dish, own in rng.sample([item for item in found if item[2]], count):
        image = scenes.sketched(f"dish: {dish}")
        others = [other for other, its, drawing in found if drawing != own and not content(its) & content(dish)]
        rows += [Row(image, one, one is text, dish) for one in (text, *rng.sample(others, 2))]
    for props in (["bowl"], ["plate"], ["glass"], ["onion", "carrot"], ["lemon", "egg"]):
        image = scenes.sketched(*(f"thing: a {prop}" for prop in props))
        rows += [Row(image, text, False, " and ".join(props)) for text, _, _ in rng.sample(found, 5)]
    return rows


def parts(data: Path, split: str, plan: Callable[[str], Plan]) -> list[Row]:
    """Tools and parts that are drawn, against what the repair guides work on, which has rarer names."""
    rng, rows = random.Random(split), []
    names = sorted(
        {
            e.name
            for row in guides(data, split)
            for e in plan(f"{row['title']}\n{row['steps'][0]}").scene.elements
            if not art.find(e.name)
        }
    )
    for drawn_name in ("screwdriver", "battery", "screw", "wrench", "cable", "circuit board", "door", "gear"):
        image = scenes.sketched(f"thing: a {drawn_name}")
        rows += [
            Row(image, indefinite(name), name == drawn_name, drawn_name) for name in (drawn_name, *rng.sample(names, 4))
        ]
    return rows


def drawn(kind: str, split: str, count: int) -> list[Row]:
    cases = list(getattr(scenes, kind)(split, count))
    each = len(cases) // count
    return [Row(case.image, case.text, case.right, str(n // each), kind=case.kind) for n, case in enumerate(cases)]
