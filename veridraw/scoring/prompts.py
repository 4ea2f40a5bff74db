"""Scores from a user's own prompts: a DPG-bench Hard question set, and OCR accuracy (Playground v3 6.2.2, 6.4)."""

import json
import re
from collections import Counter
from functools import partial
from pathlib import Path
from statistics import fmean

from PIL import Image

from veridraw import files, images
from veridraw.errors import InputError
from veridraw.literals import quoted
from veridraw.scoring import dsg
from veridraw.scoring.bench import Bench
from veridraw.scoring.report import Report, means
from veridraw.tools.verify import ocr
from veridraw.types import Check

_CATEGORIES = {
    "count": "count",
    "position": "position",
    "lettering": "text",
    "relation": "relation",
    "scene": "global",
    "style": "global",
}


def read(source: Path) -> dict[str, dict]:
    """Rows by id: JSON Lines with `prompt` and optionally `item_id`, or a prompt a line. Ids count from 0."""
    if source.suffix.lower() == ".jsonl":
        rows = list(files.read_json_lines(source))
    else:
        rows = [{"prompt": line} for line in files.read_text(source).splitlines() if line.strip()]
    if not rows or not all(isinstance(row, dict) and isinstance(row.get("prompt"), str) for row in rows):
        raise InputError(f"{source} needs a prompt on each line (in JSON Lines, as `prompt`).")
    return {str(row.get("item_id", number)): row for number, row in enumerate(rows)}


def _expecting_yes(check: Check) -> str:
    if check.kind == "count":
        return f"Are there {check.relation or 'exactly'} {check.expected} {check.subject}?"
    if check.expected == "no":
        return f"Is the image free of {check.subject}?" if check.subject else f'Is the answer to "{check.question}" no?'
    return f'Is the answer to "{check.question}" {check.expected}?' if check.kind == "open" else check.question


def hard_set(source: Path, bench: Bench) -> dict[str, dict]:
    """Each prompt with yes-or-no questions in the paper's six categories. Rows that have questions keep them."""

    def questions(prompt: str) -> list[dict[str, str]]:
        checks = [check for check in bench.art.plan(prompt, literal=True).checks if check.kind != "unchecked"]
        return [
            {"question": _expecting_yes(check), "category": _CATEGORIES.get(check.kind, "entity")} for check in checks
        ]

    rows = read(source)
    for number, (name, row) in enumerate(rows.items(), 1):
        bench.progress(f"Writing questions for prompt {number} of {len(rows)}")
        row["item_id"] = name
        if "questions" not in row:
            row["questions"] = bench.kept(
                [bench.art.backends.names()["llm"], row["prompt"]], partial(questions, row["prompt"])
            )
    return rows


def save_hard_set(source: Path, bench: Bench) -> Path:
    lines = "".join(json.dumps(row, ensure_ascii=False) + "\n" for row in hard_set(source, bench).values())
    return files.write(files.claim(bench.out, "hard-questions", ".jsonl")[0], lines)


def score_hard(source: Path, bench: Bench) -> Report:
    asked = {
        name: [dsg.Question(str(n), [], q["category"], q["question"]) for n, q in enumerate(row["questions"])]
        for name, row in hard_set(source, bench).items()
        if row["questions"]
    }
    return dsg.scored("hard", asked, bench, False, lambda image: [image])


def _words(text: str) -> Counter[str]:
    return Counter(re.findall(r"[\w']+", ocr.comparable(text)))


def _read(image: Image.Image) -> str:
    return " ".join(line.text for line in ocr.read(image))


def score_ocr(source: Path, bench: Bench) -> Report:
    """Precision and recall of the words read against the prompt's lettering, as means over images."""
    wanted = {name: words for name, row in read(source).items() if (words := _words(" ".join(quoted(row["prompt"]))))}
    if not wanted:
        raise InputError(f"No prompt in {source} has quoted lettering.")
    found = []
    for name, paths in bench.each(list(wanted)):
        for image in map(images.load, paths):
            seen = _words(bench.kept(["ocr", images.fingerprint(image)], partial(_read, image)))
            right = (seen & wanted[name]).total()
            found.append((name, right / max(1, seen.total()), right / wanted[name].total()))

    def f_score(precision: float, recall: float) -> float:
        return 2 * precision * recall / (precision + recall) if precision + recall else 0.0

    precision, recall = fmean(row[1] for row in found), fmean(row[2] for row in found)
    return Report(
        benchmark="ocr",
        score=f_score(precision, recall),
        categories={"precision": precision, "recall": recall, "f-score": f_score(precision, recall)},
        items=means((name, f_score(*rates)) for name, *rates in found),
        models={"ocr": "RapidOCR"},
    )
