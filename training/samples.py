"""Turns the examples into sequences to learn, with the literals that they set aside and a second look."""

import random
from collections.abc import Sequence
from pathlib import Path

from veridraw.agent.planners import small_format
from veridraw.agent.planners.small_format import NOTHING_MISSED, SECOND_LOOK, UPLOAD
from veridraw.reading import guard, lines
from veridraw.reading.examples import Example, examples_in, reading_from
from veridraw.reading.patching import patched

Sample = list[tuple[str, bool]]
"""Pieces of one sequence, each with whether the model learns to write it."""

_SPOILT = 0.15
"""The share of plans that lose something, for the second look to find."""


def load(names: Sequence[str] = ()) -> list[Example]:
    """Without names, those of every file."""
    folder = Path(__file__).parent / "examples"
    paths = [folder / f"{name}.txt" for name in names] or sorted(folder.glob("*.txt"))
    return [example for path in paths for example in examples_in(path.read_text(encoding="utf-8"))]


def sample(example: Example, rng: random.Random) -> Sample:
    if example.failures:
        revised = example.answer[0].removeprefix("prompt:")
        return [(small_format.to_revise(example.text, example.failures), False), (f"{revised}\n", True)]
    asides = [f"aside: {literal}" for literal in _set_aside(example)]
    if example.current:
        current = [line for line in example.current if line != UPLOAD]
        answer = _joined([f" {example.label}", *asides, *example.answer])
        return [(small_format.to_follow(current, example.text), False), (answer, True)]
    opening = [(small_format.to_read(example.text, example.context), False)]
    opening.append((_joined([f" {example.label}", *asides]), True))
    if rng.random() < _SPOILT and (spoilt := _spoilt(example.answer, rng)):
        return opening + spoilt
    return [*opening, (_joined(example.answer) + SECOND_LOOK + NOTHING_MISSED, True)]


def _joined(rows: list[str]) -> str:
    return "".join(f"{row}\n" for row in rows)


def _set_aside(example: Example) -> list[str]:
    if not example.current:
        return guard.unaccounted(reading_from(example.label, example.answer), example.text)
    if example.label != "change":
        return []
    before = reading_from("request", example.current)
    after = patched(before, lines.parsed(example.answer, before.requirements))
    return guard.unaccounted_in_change(before, after, example.text)


def _spoilt(plan: list[str], rng: random.Random) -> Sample | None:
    """The plan without one line or one trait, and the second look that puts it back. The slip is not learned."""
    if len(plan) < 2 and " | " not in "".join(plan):
        return None
    index = rng.randrange(len(plan))
    key, _, value = plan[index].partition(": ")
    before, after = plan[:index], plan[index + 1 :]
    if key == "thing" and " | " in value and (len(plan) < 2 or rng.random() < 0.8):
        amount, _, rest = value.partition(" ")
        *traits, name = rest.split(" | ")
        if _joined(plan).count(f" {name}\n") > 1 + sum(
            line.startswith("link") and line.endswith(name) for line in plan
        ):
            return None  # Two things have this name.
        traits.pop(rng.randrange(len(traits)))
        slip, rest_of_plan = f"thing: {amount} {' | '.join([*traits, name])}\n", _joined(after) + SECOND_LOOK
        missed = [f"edit: {name} > {value}"]
    else:
        if key in ("extra", "dish", "ink", "spot") or len(plan) < 2:
            return None
        name = value.partition(" ")[2].split(" | ")[-1]
        if key == "thing":
            own = [line for line in after if line.startswith(("link", "place")) and name in line]
        else:
            own = [line for line in after[:2] if key == "words" and line.startswith(("ink", "spot"))]
        slip, _, rest_of_plan = (_joined([line for line in after if line not in own]) + SECOND_LOOK).partition(":")
        slip, missed = f"{slip}:", [plan[index], *own]
        if own:  # Later lines are missing too.
            slip, rest_of_plan = slip + rest_of_plan, ""
    return [(_joined(before), True), (slip, False), (f"{rest_of_plan}\n{_joined(missed)}", True)]
