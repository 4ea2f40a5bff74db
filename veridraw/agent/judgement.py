"""What could fix the best picture's failures, likeliest first.

A remedy is `reseed`, `revise`, or a repair's name. A capable LLM chooses among them.
Beside the small planner, the first is taken.
"""

from collections.abc import Sequence
from dataclasses import dataclass

from veridraw.agent.state import State
from veridraw.tools.generate.base import Generator
from veridraw.tools.repair import REPAIRS
from veridraw.tools.repair.base import Case
from veridraw.types import Attempt, Check, Finding, Lesson, Plan

Fault = tuple[Check, Finding]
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


def has_passed(attempt: Attempt, check: str) -> bool:
    return any(finding.check == check and finding.outcome == "pass" for finding in attempt.verdict.findings)


def by_chance(state: State, check: Check) -> bool:
    """Whether a freshly drawn candidate got it right. If none did, the prompt is at fault and not the seed."""
    return any(has_passed(attempt, check.id) for attempt in state.attempts if attempt.action == "generate_image")


def _prior(name: str, aimed: list[Fault], state: State, best: Attempt) -> float:
    """How often the remedy is expected to work, before any lesson says otherwise."""
    if repair := REPAIRS.get(name):
        return repair.prior(Case(state.made_plan, aimed, state.from_user(best), len(state.attempts)))
    if name == "reseed":
        return 0.5 if all(by_chance(state, check) for check, _ in aimed) else 0.2
    return 0.4


def remedies(state: State, generator: Generator, lessons: Sequence[Lesson]) -> list[Remedy]:
    best, plan = state.best, state.made_plan
    assert best
    failed, found = faults(plan, best), []
    helped = {name: [f for f in failed if repair.helps(*f, plan, generator)] for name, repair in REPAIRS.items()}
    helped = helped if state.options.repairs else {}
    exactly = {check.id for name, aimed in helped.items() if REPAIRS[name].exact for check, _ in aimed}
    for name, aimed in (helped | {"revise": failed, "reseed": failed}).items():
        repair, ids = REPAIRS.get(name), {check.id for check, _ in aimed}
        earlier = [one for one in state.attempts if one.remedy == name and ids.intersection(one.aimed_at)]
        if not aimed or (state.given.edit and repair and not repair.exact):
            continue
        # Drawing again would throw an exact repair away, so those come last; and twice is no better than once.
        if (
            repair
            and repair.exact
            and (len(exactly) < len(failed) or any(state.is_source(best, one) for one in earlier))
        ):
            continue
        own = [lesson for lesson in lessons if lesson.remedy == name and lesson.kind in {c.kind for c, _ in aimed}]
        fixes, tries = sum(lesson.fixes for lesson in own), sum(lesson.tries for lesson in own)
        promise = (fixes + _PRIOR_WEIGHT * _prior(name, aimed, state, best)) / (tries + _PRIOR_WEIGHT)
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
            fixes=has_passed(attempt, check) and not attempt.verdict.lost(before.verdict),
        )
        for attempt in attempts
        for check in attempt.aimed_at
    ]
