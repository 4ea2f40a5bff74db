"""The captioner by the CapsBench method, with questions from COCO's labels, beside COCO's own captions."""

import json
import random

from evals import harness
from veridraw.files import read_json_lines
from veridraw.scoring import capsbench
from veridraw.scoring.bench import Bench
from veridraw.tools.verify.vqa.base import NUMBERS
from veridraw.words import indefinite, plural

_IRREGULAR = {"person": "people", "knife": "knives", "mouse": "mice", "scissors": "scissors"}


def questions(item: dict, classes: list[str], rng: random.Random) -> list[dict]:
    """Each yes has a no beside it: a class that the labels and captions do not name, or a count that is off by two."""
    areas = {name: w * h for name, _, _, w, h in sorted(item["boxes"], key=lambda box: box[3] * box[4])}
    present = sorted(areas, key=lambda name: -areas[name])[:2]
    absent = [name for name in classes if name not in item["counts"] and name not in " ".join(item["captions"])]
    rows = [
        (f"Is there {indefinite(name)} in the image?", name in present, "entity")
        for name in present + rng.sample(absent, len(present))
    ]
    if present and present[0] not in item["crowd"] and (count := item["counts"][present[0]]) <= 4:
        for claimed in (count, count + 2):
            things = f"Are there exactly {NUMBERS[claimed]} {_IRREGULAR.get(present[0]) or plural(present[0])}"
            rows.append(
                (f"{things if claimed > 1 else f'Is there exactly one {present[0]}'}?", claimed == count, "count")
            )
    return [{"question": text, "answer": "yes" if yes else "no", "category": kind} for text, yes, kind in rows]


def main() -> None:
    args, rng = harness.arguments(__doc__, photos=16, vqa="hf:HuggingFaceTB/SmolVLM-500M-Instruct"), random.Random(0)
    items = [item for item in read_json_lines(args.data / "photos/items.jsonl") if item["boxes"]]
    classes = sorted({name for item in items for name in item["counts"]})
    rows = [
        {"image": item["image"], "coco": item["captions"][0], "questions": questions(item, classes, rng)}
        for item in rng.sample(items, args.photos)
    ]
    (source := args.out / "capsbench.jsonl").write_text("".join(json.dumps(row) + "\n" for row in rows))
    art, lines = harness.fresh(args, vqa=args.vqa), []
    for name, column in (("`veridraw caption`, level 6", None), ("COCO's first caption", "coco")):
        report = capsbench.score(source, Bench(art, args.data / "photos", args.out, column=column))
        marks = [
            (one["answer"], said == one["answer"])
            for row, found in zip(rows, report.details.values(), strict=True)
            for one, said in zip(row["questions"], found["answers"], strict=True)
        ]
        shares = (
            harness.share([ok for answer, ok in marks if answer in own]) for own in (("yes", "no"), ("yes",), ("no",))
        )
        lines.append([name, *shares, ", ".join(f"{kind} {value:.0%}" for kind, value in report.categories.items())])
    harness.table(["Captions", "Right", "Of yes questions", "Of no questions", "By category"], lines)


if __name__ == "__main__":
    main()
