"""NL2VI 2.3's question filter, and the holding of a plan against the user's own text."""

from collections.abc import Sequence

from veridraw.agent import wording
from veridraw.language import vocabulary
from veridraw.language.checks import MEASURED, Checklist, checks_for, from_question
from veridraw.language.literals import with_hex
from veridraw.language.picture import Reading, read_picture
from veridraw.language.words import content, head, number
from veridraw.settings import DrawOptions
from veridraw.tools.generate.base import Generator
from veridraw.types import Check, Plan, Scene

MOST_CHECKS = 120
_ENTAILED = 0.5


def supported(prompt: str, checks: Sequence[Check]) -> list[bool]:
    """Whether a reader of the prompt alone would give each check's expected answer (QA), or it follows (NLI)."""
    from veridraw.models import text
    from veridraw.tools.verify.matching import matches

    said = content(prompt)
    doubtful = [c for c in checks if not (c.expected == "yes" and content(c.claim or c.question) <= said)]
    answers = text.answer(prompt, [check.question for check in doubtful])
    follows = text.entails([(prompt, check.claim or check.question.rstrip("?")) for check in doubtful])
    verdicts = {}
    for check, answer, chance in zip(doubtful, answers, follows, strict=True):
        agrees = matches("nli", check.question, answer, check.expected)
        if check.expected == "yes":
            verdicts[check.id] = agrees and chance > _ENTAILED
        elif check.expected == "no":
            verdicts[check.id] = chance < _ENTAILED
        else:
            verdicts[check.id] = agrees or content(check.expected) <= said
    return [verdicts.get(check.id, True) for check in checks]


def screen(draft: Plan, text: str, reading: Reading, options: DrawOptions, generator: Generator | None = None) -> Plan:
    """The final plan: all that the text states is required, and nothing else is but its subject."""
    notes, stated = list(draft.notes), reading.scene.model_copy(deep=True)
    stated.lettering = list(dict.fromkeys(stated.lettering + draft.scene.lettering))
    prompt, by_llm = (text if options.literal else draft.visual_prompt), bool(draft.checks)
    abstract = by_llm and reading.genre == "guide"
    if abstract:
        stated.elements = []  # "How to buy shares" names nothing that can be seen; the LLM's subject stands for it.

    out = Checklist()
    out.extend(checks_for(Reading(stated, reading.captions, unread=reading.unread)))
    if reading.genre == "foreign" and not by_llm:
        notes.append("The planner cannot read the language of this text. Use a larger --llm, or write in English.")
        out.add("unchecked", "Does the picture show what the text says? (The planner cannot read its language.)")

    scene = stated.model_copy(deep=True)
    added = draft.checks
    if by_llm:
        known = {head(element.name) for element in stated.elements}
        scene.elements += [
            e for e in draft.scene.elements if head(e.name) not in known and not _is_denied(e.name, stated)
        ]
    elif reading.genre not in ("picture", "foreign") and not options.literal:
        prompt, extras = _grounded(prompt, reading)
        scene.elements += extras.elements
        added = [check.model_copy(update={"required": False}) for check in checks_for(Reading(extras))]
    notes += _adopt(added, out, prompt, text, reading, options.literal, abstract)
    return extended(Plan(visual_prompt=prompt, checks=out.checks, scene=scene, notes=notes), options, generator)


def extended(plan: Plan, options: DrawOptions, generator: Generator | None) -> Plan:
    """The plan with the `style` and `require` options in it, and a prompt that holds all that is required."""
    plan, out = plan.model_copy(deep=True), Checklist(plan.checks)
    if options.style and options.style not in plan.scene.styles:
        plan.scene.styles.append(options.style)
        out.extend([check for check in checks_for(Reading(plan.scene)) if check.kind == "style"])
    for question in options.require:
        out.extend(asked := from_question(question))
        known = {head(element.name) for element in plan.scene.elements}
        plan.scene.elements += [element for element in wording.elements_of(asked) if head(element.name) not in known]
    plan.checks = out.checks
    if not options.literal:
        mended = wording.complete(plan.visual_prompt, plan.scene, plan.checks, generator)
        if content(mended) - content(plan.visual_prompt):
            plan.notes.append("The visual prompt was mended to hold all that is required.")
        plan.visual_prompt = mended
    return plan


def _is_denied(name: str, stated: Scene) -> bool:
    return any(content(absent) <= content(name) for absent in stated.absent)


def _grounded(prompt: str, reading: Reading) -> tuple[str, Scene]:
    """A tiny planner's sentence without repeats or things that must be absent, and the extra things in it."""
    lead, _, listed = (
        prompt.rstrip(".").rpartition(" with ") if reading.mentions or len(reading.scene.elements) > 1 else ("", "", "")
    )
    things = [thing for thing in dict.fromkeys(listed.split(" and ")) if thing and not _is_denied(thing, reading.scene)]
    prompt = f"{lead}{' with ' * bool(things)}{' and '.join(things)}." if lead else prompt
    known = content(" ".join(element.name for element in reading.scene.elements))
    extras = [
        e for e in read_picture(prompt).scene.elements if head(e.name) not in known and e.name in reading.mentions
    ]
    return prompt, Scene(elements=extras)


def _adopt(
    checks: Sequence[Check], out: Checklist, prompt: str, text: str, reading: Reading, literal: bool, abstract: bool
) -> list[str]:
    """Adds the planner's checks to the stated ones, and says what it dropped."""
    if not checks:
        return []
    notes, settled = (
        [],
        [c.model_copy(update={"required": _is_stated(c, text, reading, abstract, c is checks[0])}) for c in checks],
    )
    optional = [check for check in settled if not check.required]
    fine = [False] * len(optional) if literal else supported(prompt, optional)
    dropped = {check.id for check, kept in zip(optional, fine, strict=True) if not kept}
    dropped |= {
        c.id
        for c in optional
        if c.kind == "unchecked"
        or _is_unseen(c, reading)
        or (c.expected == "yes" and _is_denied(c.subject, reading.scene))
    }
    for check in optional:
        if check.id in dropped or dropped.intersection(check.depends_on):
            dropped.add(check.id)
            notes.append(f"Dropped an unsupported check: {check.question}")
    # A required check must not be skipped because a detail that only ranks has failed.
    needed = {check.id for check in settled if check.required}
    kept = [
        c.model_copy(update={"depends_on": [p for p in c.depends_on if p in needed or not c.required]})
        for c in settled
        if c.id not in dropped
    ]
    out.extend(kept)
    return notes


def _is_unseen(check: Check, reading: Reading) -> bool:
    return reading.genre == "recipe" and check.kind == "object" and head(check.subject) in vocabulary.DISSOLVED


def _is_stated(check: Check, text: str, reading: Reading, abstract: bool, first: bool) -> bool:
    """The planner calls a check required by quoting the text. In English, that claim can be tested."""
    if not check.required or _is_unseen(check, reading):
        return False
    if check.kind in ("lettering", "colour") and check.expected not in vocabulary.SHADES:
        return check.expected.casefold() in " ".join(with_hex(text).casefold().split())
    if reading.genre in ("foreign", "prose") or (first and (abstract or not reading.scene.elements)):
        return True
    if reading.genre != "picture":
        return False  # The reader has required the dish, or the object and tool. A listed ingredient only ranks.
    if check.kind == "count" and not any(
        number(word) == int(check.expected) for word in text.replace(",", " ").split()
    ):
        return False
    words = content(
        " ".join([check.subject, check.other, check.relation])
        if check.kind in MEASURED
        else check.claim or check.question
    )
    words |= content(check.expected) if check.kind in ("open", "colour") else set()
    if check.expected == "no":
        return _is_denied(check.subject or check.question, reading.scene)
    return words - {"color", "colour", "where", "who", "visible"} <= content(text)
