"""The loop against best-of-N. All arms share one verifier, the same seeds, and a cache of images and verdicts.

With --prompts, it runs on GenEval's evaluation_metadata.jsonl, or on DSG's CSV with --judge. --part 0/2 and --part 1/2
fill the cache in two processes; a run without --part then reports.
"""

import hashlib
from collections import Counter
from contextlib import ExitStack
from dataclasses import replace
from functools import partial
from pathlib import Path
from statistics import fmean
from unittest.mock import patch

from matplotlib.figure import Figure
from PIL import Image

from evals import harness, tasks
from veridraw import Illustrator, files, images
from veridraw.agent import wording
from veridraw.memory.exemplars import shipped
from veridraw.models.presets import QUICK_VERIFIERS
from veridraw.scoring.bench import Bench
from veridraw.tools.generate.base import Drawing, Order
from veridraw.tools.generate.sketch.generator import Sketch
from veridraw.types import Verdict

CAP = 6


def cache(art: Illustrator, folder: Path) -> Bench:
    bench, generator, verifier = Bench(art, None, files.writable(folder)), art.backends.generator, art.backends.verifier
    draw, verify, names = generator.draw, verifier.verify, art.backends.names()

    def drawn(order: Order) -> Drawing:
        pictures = [one and images.fingerprint(one) for one in (order.image, order.mask)]
        key = (names["generator"], order.prompt, order.seed, order.negative_prompt, order.instruction, *pictures)
        if generator.takes_a_scene:
            key += (order.scene, order.stressed)
        path = folder / f"{hashlib.sha256(repr(key).encode()).hexdigest()[:24]}.png"
        if not path.exists():
            files.write(path, images.encode(draw(order).image, "png"))
        return Drawing(images.load(path))

    def verdict(checks, image: Image.Image) -> Verdict:
        key = [names["vqa"], images.fingerprint(image), checks]
        return Verdict(**bench.kept(key, lambda: verify([image], checks)[0].model_dump()))

    generator.draw, verifier.verify = drawn, lambda batch, checks: [verdict(checks, image) for image in batch]
    return bench


def _row(task: tasks.Task, image, images_used: int, calls: int = 0, verified: bool | None = None, **more) -> dict:
    right = bool(image) and task.is_right(images.load(image))
    return {"right": right, "images": images_used, "calls": calls, "verified": verified, **more}


def _loop(art: Illustrator, task: tasks.Task, **options) -> dict:
    result = art.draw(task.text, max_images=CAP, **options)
    if result.status == "failed":
        raise SystemExit(result.reason)
    marks = [(one.remedy, task.is_right(images.load(one.image)), one.verdict.passed) for one in result.attempts]
    ended_by = next((one.remedy for one in result.attempts if one.image == result.image), "")
    usage = result.usage
    return _row(
        task, result.image, usage.images, usage.llm_calls, result.status == "verified", marks=marks, by=ended_by
    )


def arms(art: Illustrator, task: tasks.Task) -> dict[str, dict]:
    plan, draw = art.plan(task.text), art.backends.generator.draw
    negative = wording.unwanted(plan) * art.backends.generator.takes_negative_prompt
    order, tried = Order(plan.visual_prompt, 0, negative, scene=plan.scene), []
    raw = Order(task.text, scene=plan.scene)  # The scene is for a generator that reads no text.
    rows = {"raw text": _row(task, draw(raw).image, 1), "visual prompt": _row(task, draw(order).image, 1)}
    for seed in range(12):
        image = draw(replace(order, seed=seed)).image
        tried.append((art.check(image, plan), image))
        if tried[-1][0].passed:
            break
    for n in (3, 6, 12):
        verdict, image = max(tried[:n], key=lambda pair: pair[0].score)
        rows[f"best-of-{n}"] = _row(task, image, len(tried[:n]), verified=verdict.passed)
    rows["loop, revision only"] = _loop(art, task, repairs=False)
    rows["whole loop"] = _loop(art, task)
    with patch.object(art.memory, "recall", lambda *_: shipped()[:4]):
        rows["whole loop, fixed exemplars"] = _loop(art, task)
    with ExitStack() as frozen:
        frozen.enter_context(patch.object(art.memory, "learn"))
        frozen.enter_context(patch.object(art.lessons, "add"))
        rows["whole loop, warm memory"] = _loop(art, task, user="warm")
    return rows | {"`sketch` alone": _row(task, Sketch(as_guide=True).draw(order).image, 1)}


def report(found: list[dict[str, dict]], chosen: list[tasks.Task], out: Path) -> None:
    lines, figure = [], Figure((7.5, 4.6), layout="constrained")
    axes = figure.subplots()
    for arm, marker in zip(found[0], "xXosDv^<>*", strict=True):
        rows = [row[arm] for row in found]
        right, used = [row["right"] for row in rows], fmean(row["images"] for row in rows)
        parts = ([r for r, task in zip(right, chosen, strict=True) if getattr(task, n)] for n in ("hard", "indirect"))
        trust = ([r["right"] for r in rows if r["verified"]], [r["verified"] for r in rows if r["right"]])
        lines.append(
            [
                arm,
                harness.share(right),
                *(f"{fmean(part):.0%}" if part else "" for part in parts),
                f"{used:.2f}",
                f"{fmean(row['calls'] for row in rows):.2f}",
                *(harness.share(part) if rows[0]["verified"] is not None else "" for part in trust),
            ]
        )
        low, high = harness.bounds(right)
        spread = [[fmean(right) - low], [max(0, high - fmean(right))]]
        axes.errorbar(used, fmean(right), spread, fmt=marker, capsize=3, elinewidth=0.7, label=arm.replace("`", ""))
    axes.set(xlabel="images a prompt, on average", ylabel="right, by the judge")
    figure.legend(loc="outside right center", frameon=False)
    figure.savefig(out / "arms.png", dpi=110)
    headers = ["Arm", "Right", "Hard", "Indirect", "Images", "LLM calls", "`verified` is right", "Right is `verified`"]
    harness.table(headers, lines)
    loops = [row["whole loop"] for row in found]
    marks = [mark for row in loops for mark in row["marks"]]
    rescued = Counter(row["by"] for row in loops if row["right"] and not row["marks"][0][1])
    harness.table(
        ["Remedy", "Its images that are right", "Prompts that it turned right"],
        [
            [name or "first image", harness.share([right for own, right, _ in marks if own == name]), rescued[name]]
            for name in dict.fromkeys(mark[0] for mark in marks)
        ],
    )


def main() -> None:
    defaults = {
        "generator": "fusion:evals/fusion/checkpoint",
        "llm": "",
        "vqa": QUICK_VERIFIERS,
        "prompts": "",
        "judge": "",
    }
    args = harness.arguments(__doc__, split="test", count=160, warm=8, part="0/1", **defaults)
    art = harness.fresh(args, generator=args.generator or None, llm=args.llm or None, vqa=args.vqa or None)
    bench, (part, parts) = cache(art, args.out / "arms"), map(int, args.part.split("/"))
    source = partial(tasks.published, Path(args.prompts), judge_spec=args.judge) if args.prompts else tasks.in_the_world
    for task in source("fit", args.warm):
        art.draw(task.text, max_images=CAP, user="warm")
    chosen, setting = source(args.split, args.count), [art.backends.names(), args.warm, args.judge]
    found = [bench.kept([*setting, task.text], partial(arms, art, task)) for task in chosen[part::parts]]
    report(found, chosen[part::parts], args.out)


if __name__ == "__main__":
    main()
