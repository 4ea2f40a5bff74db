"""How often a planner's plan is clean, loses a need or invents one, by group, beside the figures of 3b652ee.

With --replies, a stored model's answers are replayed in place of an LLM. `evals.replies` writes the prompts for them.
--fixed shows the same four exemplars for every text. --workers plans several at once, which spoils the time.
"""

import json
import re
import time
from collections import defaultdict
from functools import partial
from pathlib import Path
from statistics import median

from evals import harness
from evals.replies import Replayed
from training import samples
from veridraw import BackendError, Illustrator
from veridraw.files import read_json_lines

OWN = Path(__file__).parent / "requests"
_KEPT = {"question", "expected", "kind"}


def rows_of(name: str, data: Path | None) -> list[dict]:
    if (own := OWN / f"{name}.jsonl").exists():
        return list(read_json_lines(own))
    if name == "geneval":
        items = list(read_json_lines(data / "benchmarks/geneval/evaluation_metadata.jsonl"))[::4]
        taught = {example.text.lower().rstrip(".") for example in samples.load()}
        return [_labelled(item) for item in items if item["prompt"] not in taught]
    rows = list(read_json_lines(data / f"requests/{name}.jsonl"))
    if (labels := OWN / f"{name}.labels.jsonl").exists():
        rows = [row | label for row, label in zip(rows, read_json_lines(labels), strict=True)]
    return rows


def _labelled(item: dict) -> dict:
    """GenEval's own description of a prompt, as needs."""
    # Its plurals are its names with an "s", so the last letters are left to vary.
    names = [" ".join(word[: max(3, len(word) - 2)] for word in one["class"].split()) for one in item["include"]]
    need: list[dict] = []
    for one, name in zip(item["include"], names, strict=True):
        need.append({"show": f"{one.get('color', '')} {name}".strip()})
        if one["count"] > 1:
            need.append({"count": one["count"], "of": name})
        if "position" in one:
            need.append({"show": f"{name} {one['position'][0].split()[0]} {names[one['position'][1]]}"})
    return {"group": item["tag"], "text": item["prompt"], "need": need, "never": []}


def _names(said: str, stems: str) -> bool:
    words = re.findall(r"#?\w+", said.lower())
    return all(
        any(word.startswith(tuple(stem.replace("-", "|").split("|"))) for word in words)
        for stem in stems.lower().split()
    )


def _meets(check: dict, need: dict) -> bool:
    question, expected = check["question"], check["expected"]
    if "show" in need:
        return expected != "no" and _names(f"{question} {expected}", need["show"])
    if "count" in need:
        return expected == str(need["count"]) and _names(question, need["of"])
    if "absent" in need:
        return expected == "no" and _names(question, need["absent"])
    return expected.lower() == (need.get("words") or need["colour"]).lower()


def judged(row: dict, checks: list[dict]) -> dict:
    """`checks` are the required ones. One that nothing can pass meets no need."""
    usable = [check for check in checks if check["kind"] != "unchecked"]
    lost = [need for need in row["need"] if not any(_meets(check, need) for check in usable)]
    seen = [f"{c['question']} {c['expected']}" for c in usable if c["expected"] != "no"]
    invented = [word for word in row["never"] if any(re.search(rf"(?i)\b(?:{word})(?:e?s)?\b", one) for one in seen)]
    can_verify = bool(checks) and len(usable) == len(checks)
    return {"lost": lost, "invented": invented, "clean": not lost and not invented, "can_verify": can_verify}


def planned(art: Illustrator, row: dict) -> dict:
    start = time.monotonic()
    try:
        first, *later = row.get("turns") or [row["text"]]
        plan = art.plan(first)
        for message in later:
            intent, changed = art.follow_up(plan, message)
            plan = changed or (art.plan(message) if intent == "new" else plan)
    except BackendError as error:
        return {"checks": [], "doubts": [str(error)], "seconds": time.monotonic() - start}
    checks = [check.model_dump(include=_KEPT) for check in plan.checks if check.required]
    return {"checks": checks, "doubts": plan.doubts, "seconds": time.monotonic() - start}


def _figures(marks: list[dict]) -> list[str]:
    flags = (
        [mark["clean"] for mark in marks],
        [bool(mark["lost"]) for mark in marks],
        [bool(mark["invented"]) for mark in marks],
        [bool(mark["lost"]) and mark["can_verify"] for mark in marks],
        [mark["clean"] and not mark["can_verify"] for mark in marks],
    )
    return [f"{sum(one) / len(one):.0%}" for one in flags]


def report(name: str, rows: list[dict], plans: list[dict]) -> None:
    before = [row["before"] for row in rows if "before" in row]
    marks = [judged(row, plan["checks"]) for row, plan in zip(rows, plans, strict=True)]
    groups = defaultdict(list)
    for index, row in enumerate(rows):
        groups[row.get("group", "all")].append(index)
    if len(groups) > len(rows) / 2:
        groups.clear()
    groups["English"] = [index for index, row in enumerate(rows) if row.get("group") != "foreign"]
    groups["all"] = list(range(len(rows)))
    print(f"{name}: {median(plan['seconds'] for plan in plans):.1f} s a plan at the median")
    harness.table(
        [
            "Group",
            "Rows",
            "Clean",
            "Loses",
            "Invents",
            "Loses, and can verify",
            "Clean, but cannot",
            "3b652ee: the first three",
        ],
        [
            [
                group,
                len(own),
                *_figures([marks[n] for n in own]),
                ", ".join(_figures([before[n] for n in own])[:3]) if before else "",
            ]
            for group, own in groups.items()
            if own
        ],
    )


def main() -> None:
    options = {"llm": "", "replies": False, "fixed": False, "groups": "", "faults": False, "workers": 1}
    args = harness.arguments(__doc__, ["labelled", "fresh", "geneval"], **options)
    planner = "replies" if args.replies else args.llm or args.preset
    label = re.sub(r"\W+", "-", f"{planner} {'fixed' if args.fixed else ''} {args.groups}").strip("-")
    art = harness.fresh(args, llm=Replayed() if args.replies else args.llm or None)
    if args.fixed:
        always = art.memory.recall("A picture")
        art.memory.recall = lambda text, user=None: always
    for name in args.parts:
        rows = rows_of(name, args.data)
        if (stored := OWN / f"{name}.3b652ee.jsonl").exists():
            rows = [row | {"before": mark} for row, mark in zip(rows, read_json_lines(stored), strict=True)]
        rows = [row for row in rows if not args.groups or row.get("group") in args.groups.split(",")]
        plans = harness.kept(args.out / f"planners-{label}-{name}.jsonl", rows, partial(planned, art), args.workers)
        report(name, rows, plans)
        for row, plan in zip(rows, plans, strict=True) if args.faults else []:
            if not (mark := judged(row, plan["checks"]))["clean"]:
                print(json.dumps([row.get("text") or row["turns"], mark, plan], ensure_ascii=False))


if __name__ == "__main__":
    main()
