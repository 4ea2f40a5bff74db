"""Phrases for prompts and captions, put together from a plan's checks."""

from collections.abc import Sequence

from veridraw.requirements.derive import sentence
from veridraw.tools.generate.base import Generator
from veridraw.types import Check, Plan, Verdict
from veridraw.words import fullest


def phrase(check: Check) -> str:
    """The check as words for a prompt. Absences have none: naming a thing makes most generators draw it."""
    if check.expected == "no" or check.kind in ("unchecked", "question", "open"):
        return ""
    if check.kind == "lettering":
        return f'the words "{check.expected}"'
    return check.wish or check.claim


def phrases(checks: Sequence[Check]) -> list[str]:
    return fullest(map(phrase, checks))


def unwanted(plan: Plan) -> str:
    """The negative prompt."""
    return ", ".join(check.subject for check in plan.checks if check.kind == "absence" and check.required)


def alt_text(plan: Plan, verdict: Verdict) -> str:
    """Only what was found in the picture, so that it never promises what is missing."""
    passed = {finding.check for finding in verdict.findings if finding.outcome == "pass"}
    shown = phrases([check for check in plan.checks if check.id in passed and check.kind != "colour"])
    said = ", ".join(one.removeprefix("exactly ") for one in shown)
    return sentence(said) or "A generated picture in which nothing was verified."


def for_generator(plan: Plan, look: str, literal: bool, generator: Generator) -> Plan:
    """The plan with the set's look in its prompt, and a note if the generator will not read all of that."""
    prompt, notes = plan.visual_prompt, list(plan.notes)
    if look and not literal:
        prompt = f"{prompt.rstrip('.')}. {look}."
    if not fits(prompt, generator):
        notes.append(f"The prompt is longer than the {generator.token_limit} tokens that the generator reads.")
    return plan.model_copy(update={"visual_prompt": prompt, "notes": notes})


def fits(prompt: str, generator: Generator) -> bool:
    return not generator.token_limit or generator.tokens(prompt) <= generator.token_limit
