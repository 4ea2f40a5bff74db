"""`veridraw batch` and `veridraw doc`."""

from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from typing import Any

from veridraw.apps.cli import terminal
from veridraw.apps.cli.arguments import Arguments
from veridraw.errors import InputError


@contextmanager
def _how(args: Arguments) -> Iterator[dict[str, Any]]:
    """The fields of `Batch`, with a progress bar."""
    with terminal.progress() as report:
        caps = {
            name: args.count(name, 1) for name in ("max_total_images", "max_total_tokens") if args.raw(name) is not None
        }
        # Rows that taught each other would depend on their order, so a job learns only under a name that was given.
        yield {
            "options": args.options | {"user": args.raw("user")},
            "workers": args.count("workers", 8),
            "progress": partial(report, "Drawing"),
            **caps,
        }


def _out(args: Arguments) -> Path:
    if not args.raw("out"):
        raise InputError("Give --out DIR, the folder for the images and reports.")
    return args.get("out", Path())


def _ending(args: Arguments, outcome: Any, statuses: dict[str, int]) -> int:
    if args.json:
        terminal.print_json(outcome)
    else:
        terminal.say(
            "\n".join([", ".join(f"{count} {status}" for status, count in statuses.items()), *map(str, outcome.files)])
        )
    if outcome.stopped:
        terminal.note(f"veridraw: Stopped early. {outcome.stopped} The same command goes on from here.")
    return 3 if outcome.stopped else int(bool(set(statuses) - {"verified", "skipped"}))


def batch(args: Arguments) -> int:
    from veridraw.apps.batch.job import run_batch

    ray = {"ray": args.raw("ray"), "ray_actors": args.count("ray_actors", 1), "ray_gpus": args.get("ray_gpus", 0.0)}
    out = _out(args)
    with _how(args) as how:
        summary = run_batch(args.illustrator(), args.given.source, out, column=args.raw("column"), **ray, **how)
    return _ending(args, summary, summary.statuses)


def doc(args: Arguments) -> int:
    from veridraw.apps.document.job import illustrate

    out = _out(args)
    with _how(args) as how:
        report = illustrate(args.illustrator(), args.given.source, out, **how)
    return _ending(args, report, Counter(part.status for part in report.parts))
