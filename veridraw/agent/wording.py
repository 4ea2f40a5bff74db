"""Keeps every prompt true to the plan and within the generator's token limit."""

import re
from collections.abc import Sequence

from veridraw.language.asking import REQUEST
from veridraw.language.checks import described, indefinite
from veridraw.language.literals import with_hex
from veridraw.language.picture import read_picture
from veridraw.language.words import content, number, sentences
from veridraw.tools.generate.base import Generator
from veridraw.tools.verify.vqa.base import NUMBERS
from veridraw.types import Check, Element, Plan, Scene, Verdict


def word_limit(generator: Generator | None) -> int:
    return min(80, int(generator.token_limit * 0.6)) if generator and generator.token_limit else 80


def demand(check: Check) -> str:
    """The check as words for a prompt. Absences have none: naming a thing makes most generators draw it."""
    if check.expected == "no" or check.kind == "unchecked":
        return ""
    if check.kind == "count" and check.expected.isdigit():
        count = int(check.expected)
        return f"{check.relation or 'exactly'} {NUMBERS[count] if count < len(NUMBERS) else count} {check.subject}"
    if check.kind == "position":
        place = (
            f"{'to the ' * check.relation.endswith(' of')}{check.relation} the {check.other}"
            if check.other
            else f"at the {check.relation}"
        )
        return f"the {check.subject} {place}"
    if check.kind == "lettering":
        return f'the words "{check.expected}"'
    if check.kind == "colour":
        if check.subject == "background":
            return f"a flat {check.expected} background"
        return f"the {check.subject} in {check.expected}" if check.subject else f"the colour {check.expected}"
    if check.kind == "style":
        return check.subject
    if check.claim or check.expected != "yes":
        return check.claim or check.expected
    return re.sub(
        r"(?i)^(?:(?:is|are) (?:there |this |it )?|(?:does|do) (?:the image show )?)", "", check.question.rstrip("?")
    )


def mentions(prompt: str, check: Check) -> bool:
    if check.kind == "lettering":
        return check.expected in prompt
    said = content(with_hex(prompt))
    if check.kind == "count" and not any(str(number(word)) == check.expected for word in said):
        return False
    needed = content(check.subject if check.kind == "count" else demand(check)) - {
        "flat",
        "background",
        "colour",
        "word",
    }
    return needed <= said if check.kind != "scene" else len(needed & said) >= 0.6 * len(needed)


def unwanted(plan: Plan) -> str:
    """The negative prompt."""
    return ", ".join(check.subject for check in plan.checks if check.kind == "absence" and check.required)


def alt_text(plan: Plan, verdict: Verdict) -> str:
    """Only what was found in the picture, so that it never promises what is missing."""
    passed = {finding.check for finding in verdict.findings if finding.outcome == "pass"}
    shown = _lost("", [check for check in plan.checks if check.id in passed and check.kind != "colour"])
    said = ", ".join(phrase.removeprefix("exactly ") for phrase in shown)
    return f"{said[0].upper()}{said[1:]}." if said else "A generated picture in which nothing was verified."


def elements_of(checks: Sequence[Check]) -> list[Element]:
    """The things that checks ask for."""
    wanted = [check for check in checks if check.kind in ("object", "count", "attribute", "question")]
    return [element for check in wanted for element in read_picture(demand(check)).scene.elements]


def complete(prompt: str, scene: Scene, checks: Sequence[Check], generator: Generator | None) -> str:
    """The prompt with every required thing that it lost put back, cut to what the generator reads."""
    prompt = REQUEST.sub("", " ".join(prompt.split())).strip()
    if not prompt and scene.elements:
        prompt = " with ".join(
            indefinite(e.name, True) if e.name == scene.dish else described(e) for e in scene.elements
        )
    required = [check for check in checks if check.required]
    whole = _with_lost(prompt, required, front=False)
    if not generator or not (limit := generator.token_limit) or generator.tokens(whole) <= limit:
        return whole
    # What does not fit never reaches the model. So the requirements go first, and the prompt fills what is left.
    words = prompt.split()[:limit]
    for keep in range(len(words) - 1, -1, -1):
        cut = " ".join(words[:keep])
        cut = " ".join(sentences(cut)[:-1]) or cut.partition('"')[0] if cut.count('"') % 2 else cut
        if generator.tokens(whole := _with_lost(cut, required, front=True)) <= limit:
            break
    return whole


def _lost(prompt: str, checks: Sequence[Check]) -> list[str]:
    lost: list[str] = []
    # The most specific checks come last in a plan, and cover the others: "two red cups" says "cups".
    for check in reversed(checks):
        if demand(check) and not mentions(" ".join([prompt, *lost]), check):
            lost.insert(0, demand(check))
    return lost


def _with_lost(prompt: str, required: Sequence[Check], front: bool) -> str:
    if not (lost := _lost(prompt, required)):
        return prompt
    addition = ", ".join(lost)
    addition = f"{addition[0].upper()}{addition[1:]}."
    prompt = prompt.rstrip(" ,") + "." * (bool(prompt) and not prompt.endswith((".", "!", "?")))
    return f"{addition} {prompt}".strip() if front else f"{prompt} {addition}".strip()
