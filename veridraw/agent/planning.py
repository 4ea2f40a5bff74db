"""From a text to a plan: a planner reads, the guard holds it to the text once, and the rest is derived."""

from collections.abc import Sequence
from typing import Any

from veridraw.agent import screen
from veridraw.agent.budget import Budget, Stopped
from veridraw.agent.planners.base import Brief, Planner
from veridraw.agent.planners.small import UNSURE
from veridraw.errors import InputError
from veridraw.reading import guard
from veridraw.reading.patching import patched
from veridraw.reading.plans import plan_from, reading_of
from veridraw.reading.reading import Intent, Reading
from veridraw.requirements import Absence, Colour, Count, Lettering, Position, Presence, Question, Style, derive
from veridraw.settings import DrawOptions
from veridraw.tools.generate.base import Generator
from veridraw.types import Check, Plan, Reason

MOST_CHECKS = 120
_MOST_WORDS = 300


def word_limit(generator: Generator | None) -> int:
    if generator and generator.token_limit:
        return min(_MOST_WORDS, int(generator.token_limit * 0.6))
    return _MOST_WORDS


def plan(brief: Brief, planner: Planner, budget: Budget) -> Plan:
    reading = planner.read(brief, budget)
    if (faults := _faults(reading, brief)) and budget.calls_left > 0:
        try:
            reading = planner.read_again(brief, reading, faults, budget)
        except Stopped as stopped:
            if stopped.stop.reason != Reason.UNUSABLE_PLAN:
                raise
    reading = reading.model_copy(update={"doubts": reading.doubts + _faults(reading, brief)})
    if brief.literal:
        reading.requirements, reading.visual_prompt = [one for one in reading.requirements if one.stated], brief.text
    reading.requirements, notes = screen.supported(reading)
    made = plan_from(reading, brief.text)
    if len(made.checks) > MOST_CHECKS:
        raise InputError(
            f"The text needs {len(made.checks)} checks and the limit is {MOST_CHECKS}. Describe one picture at a time."
        )
    return made.model_copy(update={"notes": notes})


def _faults(reading: Reading, brief: Brief) -> list[str]:
    if reading.genre == "nothing" and not reading.requirements:
        return []
    return guard.faults(reading, brief.text)


def follow_up(current: Plan | None, message: str, planner: Planner, budget: Budget) -> tuple[Intent, Plan | None]:
    """What a message wants and, for a change, the new plan. Without `current`, it is about a user's own picture."""
    before, faults = reading_of(current) if current else Reading(requirements=[]), list[str]()
    for _ in range(2):
        patch = planner.follow(before, message, faults, budget)
        if patch.intent != "change":
            return patch.intent, None
        after = patched(before, patch)
        faults = guard.faults_of_change(before, after, message)
        if not faults:
            break
    after.doubts += faults
    after.requirements, notes = screen.supported(after)
    return "change", plan_from(after).model_copy(update={"notes": notes})


def asked(questions: Sequence[str], planner: Planner, budget: Budget) -> list[list[Any]]:
    """For each question that expects yes, the requirements that ask it."""
    readings = planner.read_questions(questions, budget) if questions else []
    return [_asking(question, reading) for question, reading in zip(questions, readings, strict=True)]


def _asking(question: str, reading: Reading) -> list[Any]:
    """A count, a side, lettering, an exact colour or an absence goes to its instrument. The rest is asked as it is."""
    stated = [one for one in reading.requirements if one.stated]
    measured = any(
        isinstance(one, Count | Position | Lettering | Colour | Absence) or (isinstance(one, Question) and one.measured)
        for one in stated
    )
    # A plain question to a model is a guess at these, so one that was misread must not be asked that way.
    if (
        guard.faults(reading, question)
        or reading.transparent
        or UNSURE in reading.doubts
        or (measured and reading.doubts)
    ):
        return [Question(question=question[:400], measured=True)]
    if measured or (len(stated) == 1 and isinstance(stated[0], Presence) and not reading.doubts):
        return stated
    scenery = [one.model_copy(update={"stated": False}) for one in stated if not isinstance(one, Question)]
    return [*scenery, Question(question=question[:400])]


def checks_asking(questions: Sequence[str], planner: Planner, budget: Budget) -> list[Check]:
    checks: list[Check] = []
    for requirements in asked(questions, planner, budget):
        checks = derive.joined(checks, derive.checks_for([one for one in requirements if one.stated]))
    return checks


def with_options(plan: Plan, options: DrawOptions, planner: Planner, budget: Budget) -> Plan:
    """The plan with the `style` and `require` options in it. They are the user's own requirements."""
    groups = asked(options.require, planner, budget)
    if options.style:
        groups.append([Style(style=options.style)])
    for group in groups:
        plan = _with(plan, group, options.literal)
    return plan


def _with(plan: Plan, more: list[Any], literal: bool) -> Plan:
    checks = derive.joined(plan.checks, derive.checks_for(more))
    if checks == plan.checks:
        return plan
    requirements = derive.merged(reading_of(plan).requirements, more)
    prompt = plan.visual_prompt
    if not literal:
        prompt = f"{prompt} {derive.sentence(derive.described(more))}".strip()
    changes = {"checks": checks, "requirements": requirements, "scene": derive.staged(requirements)[0]}
    return plan.model_copy(update=changes | {"visual_prompt": prompt})
