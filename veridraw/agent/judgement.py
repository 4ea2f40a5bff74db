"""What could fix the best picture's failures, likeliest first; and when nothing could.

A remedy is `reseed`, `revise`, or a repair's name. A capable LLM chooses among them. A tiny one is given the first.
"""

from collections.abc import Sequence
from dataclasses import dataclass

from veridraw import images
from veridraw.agent.state import Run
from veridraw.language.words import content
from veridraw.tools.generate.base import Generator
from veridraw.tools.repair import REPAIRS
from veridraw.types import Attempt, Check, Finding, Lesson, Plan

Fault = tuple[Check, Finding]
# How often each remedy is expected to work before any lesson says otherwise.
_PRIOR = {"recolour": 0.9, "set_lettering": 0.9, "guide_layout": 0.3, "revise": 0.4, "edit_image": 0.3, "reseed": 0.2}
_PRIOR_WEIGHT = 4
_FADE = 0.45  # for each round of this run in which the remedy failed, so that a stuck check escalates


@dataclass
class Remedy:
    name: str
    faults: list[Fault]
    promise: float
    lessons: list[Lesson]


def faults(plan: Plan, attempt: Attempt) -> list[Fault]:
    checks = {check.id: check for check in plan.checks}
    problems = attempt.verdict.problems
    # In a caller's own plan, a required check may have been skipped for a parent that only ranks.
    return [(checks[one.check], one) for one in [one for one in problems if one.outcome != "skipped"] or problems]


def _passed(attempt: Attempt, check: str) -> bool:
    return any(finding.check == check and finding.outcome == "pass" for finding in attempt.verdict.findings)


def by_chance(run: Run, check: Check) -> bool:
    """Whether a freshly drawn candidate got it right. If none did, the prompt is at fault and not the seed."""
    return any(_passed(attempt, check.id) for attempt in run.attempts if attempt.action == "generate_image")


def _prior(name: str, aimed: list[Fault], run: Run, best: Attempt) -> float:
    kinds, own = {check.kind for check, _ in aimed}, run.from_user(best)
    if name == "reseed" and all(by_chance(run, check) for check, _ in aimed):
        return 0.5
    if (
        name == "guide_layout"
        and not own
        and any(c.kind in ("count", "position") for c in (run.plan.checks if run.plan else []))
    ):
        return 0.8
    if name == "set_lettering" and not own and len(run.attempts) < 2:
        return 0.35  # The generator's own lettering suits its picture better, so it gets one more try.
    if name == "recolour" and "colour" not in kinds and not own:
        return 0.35  # The same goes for a colour that has only a name.
    return 0.85 if name == "edit_image" and own else _PRIOR[name]


def remedies(run: Run, plan: Plan, generator: Generator, lessons: Sequence[Lesson]) -> list[Remedy]:
    best = run.best
    assert best
    failed, found = faults(plan, best), []
    helped = {name: [f for f in failed if repair.helps(*f, plan, generator)] for name, repair in REPAIRS.items()}
    helped = helped if run.options.repairs else {}
    exactly = {check.id for name, aimed in helped.items() if REPAIRS[name].exact for check, _ in aimed}
    for name, aimed in (helped | {"revise": failed, "reseed": failed}).items():
        repair, ids = REPAIRS.get(name), {check.id for check, _ in aimed}
        earlier = [one for one in run.attempts if one.remedy == name and ids.intersection(one.aimed_at)]
        if not aimed or (run.given.edit and repair and not repair.exact):
            continue
        # Drawing again would throw an exact repair away, so those come last; and twice is no better than once.
        if repair and repair.exact and (len(exactly) < len(failed) or any(run.is_source(best, one) for one in earlier)):
            continue
        own = [lesson for lesson in lessons if lesson.remedy == name and lesson.kind in {c.kind for c, _ in aimed}]
        fixes, tries = sum(lesson.fixes for lesson in own), sum(lesson.tries for lesson in own)
        promise = (fixes + _PRIOR_WEIGHT * _prior(name, aimed, run, best)) / (tries + _PRIOR_WEIGHT)
        found.append(Remedy(name, aimed, promise * _FADE ** len({one.round for one in earlier}), own))
    return sorted(found, key=lambda remedy: -remedy.promise)


def lessons_from(attempts: Sequence[Attempt], before: Attempt, plan: Plan, generator: str) -> list[Lesson]:
    """A remedy fixed a check when that passes now and nothing that passed `before` was lost."""
    kinds = {check.id: check.kind for check in plan.checks}
    return [
        Lesson(
            generator=generator,
            kind=kinds[check],
            remedy=attempt.remedy,
            tries=1,
            fixes=_passed(attempt, check) and not attempt.verdict.lost(before.verdict),
        )
        for attempt in attempts
        for check in attempt.aimed_at
    ]


def hopeless(run: Run, plan: Plan) -> str | None:
    """Why no further image can be drawn, or none could pass."""
    required = [check for check in plan.checks if check.required]
    if not required:
        return "The text states nothing that can be checked."
    if any(check.kind == "unchecked" for check in required):
        return "No image can pass, because a requirement cannot be checked."
    if run.usage.images >= run.options.max_images:
        return f"The budget of {run.options.max_images} image{'s' * (run.options.max_images > 1)} is spent."
    failed = {finding.check for finding in run.attempts[-1].verdict.problems}
    drawn = [attempt for attempt in run.attempts if attempt.action != "check_upload"]
    for name in drawn[-1].left_out if len({attempt.round for attempt in drawn}) > 1 else []:
        stuck = any(
            check.id in failed and content(check.subject or check.expected) <= content(name) for check in required
        )
        if stuck and all(name in attempt.left_out for attempt in drawn):
            return f"The generator cannot draw {name}."
    typeset = [attempt for attempt in drawn if attempt.action == "set_lettering"]
    for check in required:
        never_read = check.kind == "lettering" and not any(_passed(attempt, check.id) for attempt in run.attempts)
        if never_read and sum(check.id in attempt.aimed_at for attempt in typeset) > 1:
            return f'OCR cannot read "{check.expected}" even in real type.'
    fresh = [attempt for attempt in drawn if attempt.action == "generate_image"]
    if len({attempt.prompt for attempt in fresh}) >= 4 and len({attempt.verdict.score for attempt in fresh}) == 1:
        pictures = {images.fingerprint(images.load(attempt.image)) for attempt in fresh}
        return "The generator gives the same picture whatever the prompt and the seed." if len(pictures) == 1 else None
    return None
