"""The verifier's accuracy through `check(image, text)`, on the `test` half of each set, beside two baselines.

TIFA's method: BLIP answers the plan's questions, and the score is the share that it gets right.
One question: the mean P(yes) of BLIP and SmolVLM for the whole text.
Each baseline gets the threshold at which it passes as many right images as `check` does, or the nearest above.
"""

from collections.abc import Sequence
from functools import cache, partial
from statistics import fmean

import numpy as np
from scipy.stats import spearmanr

from evals import data, harness
from veridraw import Illustrator, images
from veridraw.requirements.relation import shows
from veridraw.tools.verify.matching import equality
from veridraw.tools.verify.vqa.base import Query, Vqa

METHODS = ("check", "tifa", "question")


def remember_replies(model: Vqa) -> None:
    """A reply does not depend on its batch, so a question that twin captions share is asked once."""
    ask, replies = model.ask, {}
    inner = type(model).ask_many is not Vqa.ask_many and partial(type(model).ask_many, model)

    def ask_once(image, queries):
        key = images.fingerprint(image)
        if new := [query for query in queries if (key, query) not in replies]:
            answers = inner([(image, new)])[0] if inner else ask(image, new)
            replies.update({(key, query): reply for query, reply in zip(new, answers, strict=True)})
        return [replies[key, query] for query in queries]

    model.ask, model.ask_many = ask_once, partial(Vqa.ask_many, model)


def measure(art: Illustrator, planned, row: data.Row) -> dict:
    image, is_recipe = images.load(row.image), row.kind == "recipe"
    plan = planned(row.text, not is_recipe)
    verdict = art.check(image, plan)
    blip, smol = art.backends.verifier.panel[:2]
    asked = [check for check in plan.checks if check.required]
    answers = blip.ask(image, [Query(check.question, ()) for check in asked])
    right = [
        equality("", a.answer, "yes" if c.kind in ("lettering", "colour") else c.expected)
        for c, a in zip(asked, answers, strict=True)
    ]
    whole = Query(shows((plan.scene.dish or row.title) if is_recipe else row.text))
    return {
        **{name: getattr(row, name) for name in ("group", "right", "rating", "kind")},
        "text": row.text[:200],
        "passed": verdict.passed,
        "problems": [f"{finding.question} {finding.observed}" for finding in verdict.problems],
        "check": verdict.score,
        "tifa": fmean(right or [0]),
        "question": fmean(model.ask(image, [whole])[0].probabilities["yes"] for model in (blip, smol)),
    }


def passed(label: bool, method: str, rows: Sequence[dict]) -> float:
    rights, own = [row for row in rows if row["right"]], [row for row in rows if row["right"] is label]
    if not rights or not own:
        return np.nan
    if method == "check":
        return fmean(row["passed"] for row in own)
    threshold = sorted((row[method] for row in rights), reverse=True)[max(0, sum(row["passed"] for row in rights) - 1)]
    return fmean(row[method] >= threshold for row in own)


def spearman(method: str, rows: Sequence[dict]) -> float:
    return spearmanr([row[method] for row in rows], [row["rating"] for row in rows])[0]


def within_prompt(method: str, rows: Sequence[dict]) -> float:
    """Of each prompt's differences from its own mean."""
    groups: dict[str, list] = {}
    for row in rows:
        groups.setdefault(row["group"], []).append((row[method], row["rating"]))
    return spearmanr(
        np.concatenate([np.array(group) - np.mean(group, 0) for group in groups.values() if len(group) > 1])
    )[0]


def ranked(method: str, rows: Sequence[dict]) -> float:
    return fmean(
        (true[method] > false[method]) + (true[method] == false[method]) / 2
        for true, false in zip(rows[::2], rows[1::2], strict=True)
    )


def main() -> None:
    sets = {
        "rated": lambda: data.rated(args.data, "test", args.share),
        "pairs": lambda: data.pairs(args.data, "test"),
        "dishes": lambda: data.dishes(args.data, "test", 3),
        "lettering": lambda: data.drawn("lettering", "test", 100),
        "colours": lambda: data.drawn("colours", "test", args.scenes),
        "counts": lambda: data.drawn("counts", "test", args.scenes),
        "sides": lambda: data.drawn("sides", "test", args.scenes),
    }
    args = harness.arguments(__doc__, list(sets), share=0.2, scenes=24)
    art, lines = harness.fresh(args), []
    for model in art.backends.verifier.panel:
        remember_replies(model)
    planned = cache(lambda text, literal: art.plan(text, literal=literal))
    for name in args.parts:
        items = sets[name]()
        # The baselines cost far more than OCR does, so for lettering they see the first rows only.
        rows = harness.kept(
            args.out / f"verifier-{name}.jsonl",
            items[:16] if name == "lettering" else items,
            partial(measure, art, planned),
        )
        if name == "lettering":
            alone = harness.kept(
                args.out / "verifier-ocr.jsonl",
                items,
                lambda row: {"right": row.right, "passed": art.check(row.image, planned(row.text, True)).passed},
            )
            lines += [
                [
                    f"lettering, all rows: {word} passed",
                    harness.share([r["passed"] for r in alone if r["right"] is label]),
                    "",
                    "",
                ]
                for word, label in (("right", True), ("wrong", False))
            ]
        figures = {
            f"{word} passed, of {sum(r['right'] is label for r in rows)}": (partial(passed, label), ".0%")
            for word, label in (("right", True), ("wrong", False))
        }
        if name == "rated":
            figures |= {
                f"Spearman, of {len(rows)}": (spearman, ".2f"),
                "Spearman within a prompt": (within_prompt, ".2f"),
            }
        if name == "pairs":
            figures["true scored above false"] = (ranked, ".0%")
        for title, (figure, form) in figures.items():
            # The sample has every wrong image and a share of the others. Left so, it would flatter a correlation.
            again = round(1 / args.share) - 1 if title.startswith("Spearman") else 0
            weighed = rows + [row for row in rows if row["right"] is not False] * again
            lines.append(
                [f"{name}: {title}", *(harness.interval(weighed, partial(figure, method), form) for method in METHODS)]
            )
    harness.table(["Measure", "`check`", "TIFA's method", "One question"], lines)


if __name__ == "__main__":
    main()
