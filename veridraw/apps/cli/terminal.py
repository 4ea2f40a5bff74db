"""How plans, verdicts and events look in a terminal. Results go to standard output and progress to standard error."""

import json
import re
import sys
import time
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from typing import Any

import numpy as np
from pydantic_core import to_jsonable_python
from rich import box
from rich.console import Console
from rich.progress import MofNCompleteColumn, Progress, TaskID
from rich.status import Status
from rich.table import Table
from rich.text import Text

from veridraw import images
from veridraw.agent import events
from veridraw.models import loading
from veridraw.types import Plan, Result, Verdict

out = Console(markup=False, highlight=False, emoji=False)
err = Console(markup=False, highlight=False, emoji=False, stderr=True)
COLOURS = {
    "pass": "green",
    "fail": "red",
    "unknown": "yellow",
    "skipped": "dim",
    "verified": "green",
    "unverified": "yellow",
}
_statuses: list[Status] = []
EXIT = {"verified": 0, "unverified": 1, "refused": 3, "failed": 3}


def plain(value: object, style: str = "") -> Text:
    """Users' and models' text, without the control characters that a terminal would obey."""
    return Text(re.sub(r"[\x00-\x08\x0b-\x1f\x7f-\x9f]", "", str(value)), style)


def note(message: str) -> None:
    err.print(plain(message, "yellow"), soft_wrap=True)


def say(message: object, style: str = "") -> None:
    out.print(plain(message, style), soft_wrap=True)


def print_json(value: Any) -> None:
    print(json.dumps(to_jsonable_python(value), indent=2), flush=True)


def table(headers: Sequence[str], rows: Iterable[Sequence[object]]) -> Table:
    made = Table(box=box.SIMPLE_HEAD, show_edge=False)
    for header in headers:
        made.add_column(header, overflow="fold")
    for row in rows:
        made.add_row(*(plain(cell, COLOURS.get(str(cell), "")) for cell in row))
    return made


def checks_table(plan: Plan) -> Table:
    rows = (
        (c.id, c.question, c.expected, "required" if c.required else "ranks", " ".join(c.depends_on))
        for c in plan.checks
    )
    return table(("", "Check", "Expects", "Role", "After"), rows)


def reading(plan: Plan) -> list[str]:
    return [f"{title}: {said}" for title, said in plan.account().items()] + plan.notes


def findings_table(verdict: Verdict) -> Table:
    rows = (
        (
            f.outcome,
            f.question + " (ranks only)" * (not f.required),
            "" if f.probability is None else f"{f.probability:.2f}",
            f.observed,
        )
        for f in verdict.findings
    )
    return table(("", "Check", "P", "Observed"), rows)


@contextmanager
def working(message: str) -> Iterator[Any]:
    """A status line, which also shows each model as it downloads and loads."""
    with err.status(plain(message)) as status:
        _statuses.append(status)

        def show(message: str) -> None:
            status.update(plain(message))
            if message.startswith("Downloading"):
                err.print(plain(message, "dim"))

        token = loading.announce.set(show)
        try:
            yield show
        finally:
            loading.announce.reset(token)
            _statuses.pop()


@contextmanager
def progress(quiet: bool = False) -> Iterator[Callable[[str, int, int], None]]:
    """A bar, with the time left, for each named stage. A log gets a line a minute instead."""
    stages: dict[str, TaskID] = {}
    logged, columns = time.monotonic(), (*Progress.get_default_columns(), MofNCompleteColumn())
    with Progress(*columns, console=err, speed_estimate_period=600, disable=quiet) as bars:

        def report(stage: str, done: int, total: int) -> None:
            nonlocal logged
            if stage not in stages:
                stages[stage] = bars.add_task(stage, completed=done)
            bars.update(stages[stage], completed=done, total=total)
            left = bars.tasks[stages[stage]].time_remaining
            if left and not quiet and not err.is_terminal and time.monotonic() > logged + 60:
                err.print(f"{stage}: {done} of {total} done, about {left / 60:.0f} min left")
                logged = time.monotonic()

        yield report


def preview(path: str) -> None:
    """The picture in half blocks, where the terminal has the colours for it."""
    if out.is_terminal and out.color_system in ("256", "truecolor"):
        image = images.shrink(images.load(path), min(56, out.width))
        for y in range(0, image.height - 1, 2):
            cells = (
                ("▀", "rgb({},{},{}) on rgb({},{},{})".format(*pixels[y, x], *pixels[y + 1, x]))
                for pixels in [np.asarray(image)]
                for x in range(image.width)
            )
            out.print(Text.assemble(*cells))


def review(plan: Plan) -> Plan | bool:
    """Asks at the terminal whether to go on."""
    for status in _statuses:
        status.stop()
    err.print(plain(f"Visual prompt: {plan.visual_prompt}"), checks_table(plan), *map(plain, reading(plan)), sep="\n")
    err.print("Enter draws, n stops, and any other text becomes the prompt: ", end="")
    answer = sys.stdin.readline()
    for status in _statuses:
        status.start()
    if not answer or answer.strip().lower() in ("n", "no"):
        return False
    return (
        True
        if answer.strip().lower() in ("", "y", "yes")
        else plan.model_copy(update={"visual_prompt": answer.strip()})
    )


def follow(stream: Iterable[Any]) -> Any:
    """Shows the events as they come, and returns the last."""
    with working("Starting") as show:
        for event in stream:
            match event:
                case events.Working():
                    show(event.message)
                case events.Planned():
                    err.print(Text.assemble(("Visual prompt: ", "bold"), plain(event.plan.visual_prompt)))
                    for line in reading(event.plan):
                        err.print(plain(line, "dim"))
                case events.Checked():
                    best = event.attempts[0]
                    among = f", best of {len(event.attempts)}" if len(event.attempts) > 1 else ""
                    err.print(f"\nRound {event.round}{among}: score {best.verdict.score:.2f}", style="bold")
                    err.print(findings_table(best.verdict))
                    if best.left_out:
                        note(f"The generator could not draw: {', '.join(best.left_out)}")
                case events.Asked():
                    err.print(plain(f"\nLooked closer: {event.question} {event.answer}"))
                case events.Revised():
                    err.print(plain(f"\n{events.summary_of(event)}", "bold"))
    return event


def report(result: Result, as_json: bool) -> int:
    if as_json:
        print_json(result)
    if result.status in ("refused", "failed") or not result.image:
        err.print(plain(f"veridraw: {result.reason}"), soft_wrap=True)
    if result.image and not as_json:
        err.print()
        # The plan was shown as the run began.
        headline, *rest = result.model_copy(update={"plan": None}).summary().split("\n")
        say(headline, f"bold {COLOURS.get(result.status, 'red')}")
        say("\n".join(rest))
    return EXIT[result.status]
