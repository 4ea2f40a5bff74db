"""DSG and DPG-bench: yes-or-no questions with dependencies, in the same CSV columns."""

import csv
import io
import re
from collections import defaultdict
from collections.abc import Callable
from pathlib import Path
from statistics import fmean
from typing import NamedTuple

from PIL import Image

from veridraw import files, images
from veridraw.errors import InputError
from veridraw.scoring.bench import Bench
from veridraw.scoring.report import Report, means
from veridraw.tools.verify.vqa.base import Query

_COLUMNS = ("item_id", "proposition_id", "dependency", "category_broad", "question_natural_language")


class Question(NamedTuple):
    id: str
    parents: list[str]
    category: str
    text: str


def read(source: Path) -> dict[str, list[Question]]:
    rows = csv.DictReader(io.StringIO(files.read_text(source), newline=""), restval="")
    if lacking := [column for column in _COLUMNS if column not in (rows.fieldnames or [])]:
        raise InputError(f"{source} has no {lacking[0]} column. Use the benchmark's CSV as published.")
    items = defaultdict(list)
    for row in rows:
        item, own, parents, category, text = (row[column].strip() for column in _COLUMNS)
        if item and text:
            # The published file has self-references, missing parents and parents that are no numbers. None binds.
            listed = [parent for parent in re.split(r"[,\s]+", parents) if parent != own]
            items[item].append(Question(own, listed, category or "other", text))
    return items


def marks(questions: list[Question], yes: list[bool], cascade: bool) -> list[float]:
    """A question scores 0 when a parent failed: in DSG by that parent's raw answer, in DPG-bench all the way up."""
    failed = {question.id for question, passed in zip(questions, yes, strict=True) if not passed}
    while cascade and (more := {q.id for q in questions if q.id not in failed and failed.intersection(q.parents)}):
        failed |= more
    return [float(passed and not failed.intersection(q.parents)) for q, passed in zip(questions, yes, strict=True)]


def quarters(grid: Image.Image) -> list[Image.Image]:
    width, height = grid.width // 2, grid.height // 2
    return [grid.crop((x, y, x + width, y + height)) for y in (0, height) for x in (0, width)]


def scored(
    name: str,
    asked: dict[str, list[Question]],
    bench: Bench,
    cascade: bool,
    crops: Callable[[Image.Image], list[Image.Image]],
) -> Report:
    found = []
    for item, paths in bench.each(list(asked)):
        pictures = [crop for path in paths for crop in crops(images.load(path))]
        for answers in bench.answers(pictures, [Query(question.text) for question in asked[item]]):
            row = marks(asked[item], [answer == "yes" for answer in answers], cascade)
            found += [(item, question.category, mark) for question, mark in zip(asked[item], row, strict=True)]
    items = means((item, mark) for item, _, mark in found)
    categories = means((category, mark) for _, category, mark in found)
    return Report(benchmark=name, score=fmean(items.values()), categories=dict(sorted(categories.items())), items=items)


def score(source: Path, bench: Bench) -> Report:
    return scored("dsg", read(source), bench, False, lambda image: [image])


def score_dpg(source: Path, bench: Bench) -> Report:
    report = scored("dpg", read(source), bench, True, quarters)
    report.notes.append(
        "Unlike the published script, this keeps the file's first row and takes categories over all four crops."
    )
    return report
