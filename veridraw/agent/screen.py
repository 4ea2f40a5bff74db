"""NL2VI 2.3's question filter, for the details that a planner added. What the text states is never dropped."""

from collections.abc import Sequence
from typing import Any

from veridraw.reading.reading import Reading
from veridraw.requirements import derive
from veridraw.types import Check
from veridraw.words import content

_ENTAILED = 0.5


def supported(reading: Reading) -> tuple[list[Any], list[str]]:
    """The requirements without the added ones that the visual prompt does not support, and a note for each of those."""
    usable = derive.in_order(reading.requirements)
    if not reading.visual_prompt:
        return usable, []  # The prompt will be written from the requirements, so it supports them all.
    _, cast = derive.staged(usable)
    needed = {id for one in usable if one.stated for id in one.refers_to()}
    added = [
        (one, check)
        for one in usable
        if not one.stated and getattr(one, "id", None) not in needed
        for check in one.checks(cast)
    ]
    verdicts = follows(reading.visual_prompt, [check for _, check in added])
    dropped = [pair for pair, fine in zip(added, verdicts, strict=True) if not fine]
    kept = derive.in_order([one for one in usable if all(one is not other for other, _ in dropped)])
    return kept, [f"Dropped an unsupported check: {check.question}" for _, check in dropped]


def follows(prompt: str, checks: Sequence[Check]) -> list[bool]:
    """Whether a reader of the prompt alone would give each check's expected answer (QA), or it follows (NLI)."""
    said = content(prompt)
    doubtful = [check for check in checks if not content(_claim(check)) <= said or check.expected == "no"]
    if not doubtful:
        return [True] * len(checks)
    from veridraw.models import text
    from veridraw.tools.verify.matching import matches

    answers = text.answer(prompt, [check.question for check in doubtful])
    chances = text.entails([(prompt, _claim(check)) for check in doubtful])
    failed = []
    for check, answer, chance in zip(doubtful, answers, chances, strict=True):
        agrees = matches("nli", check.question, answer, check.expected)
        if check.expected == "no":
            fine = chance < _ENTAILED
        elif check.expected == "yes":
            fine = agrees and chance > _ENTAILED
        else:
            fine = agrees or content(check.expected) <= said
        if not fine:
            failed.append(check)
    return [check not in failed for check in checks]


def _claim(check: Check) -> str:
    if check.kind in ("question", "open"):
        return f"{check.question.rstrip('?')} {'' if check.kind == 'question' else check.expected}".strip()
    return check.claim or check.wish or check.question.rstrip("?")
