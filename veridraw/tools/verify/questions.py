"""Checks that the VQA models judge: presence, attributes, actions, style, absence and open questions."""

import math
from statistics import fmean
from typing import Any

from veridraw.colours import HUES
from veridraw.requirements.style import TECHNIQUES
from veridraw.tools.verify.base import Evidence, Instrument, finding
from veridraw.tools.verify.calibration import Signals, family_of
from veridraw.tools.verify.matching import matches
from veridraw.tools.verify.vqa.base import Query, Reply
from veridraw.types import Check, Finding
from veridraw.words import content, head, is_known

_RIVALS = (
    "an empty bowl",
    "an empty plate",
    "an empty glass",
    "vegetables",
    "fruit",
    "bread",
    "cake",
    "soup",
    "salad",
    "pasta",
    "meat",
    "a drink",
)
_SERVED = ("a cooked dish", "a dessert", "a drink", "bread", "a sauce", "a salad", "soup", "a snack", "a jar of food")
_NOT_SERVED = ("an empty background", "cutlery", "whole raw fruit", "whole raw vegetables", "a tool", "a landscape")
_NEVER_RAW = set(
    "soup stew curry chili chowder gumbo salad pasta spaghetti noodle lasagna risotto rice pizza pie tart cake "
    "cookie biscuit muffin brownie bread loaf pancake waffle pudding sauce dip salsa sandwich burger taco burrito "
    "omelette casserole roast steak chicken fish stir-fry smoothie porridge dumpling crumble".split()
)
"""SigLIP takes "a raw soup" for any soup, so these make no rival captions."""
_SURE = 0.98
"""What a bare yes or no counts for, from a model that gives no probabilities."""


def logit(reply: Reply, choice: str) -> float | None:
    """None when the reply is unreadable."""
    if not reply.answer:
        return None
    if not reply.probabilities:
        return math.log(_SURE / (1 - _SURE)) * (1 if reply.answer.strip(" .").lower() == choice else -1)
    rest = sum(chance for other, chance in reply.probabilities.items() if other != choice)
    return math.log(max(reply.probabilities.get(choice, 0), 1e-12) / max(rest, 1e-12))


def _queries(check: Check) -> list[Query]:
    asked = [Query(check.question, claim=check.claim)]
    if family_of(check) == "hue":
        # Asked whether a car is red, a model tends to agree. Asked for its colour, it has to choose.
        asked.append(Query(f"What color is the {check.subject}?", tuple(HUES)))
    elif family_of(check) == "subject":
        # Models believe anything of a name that they do not know, so the dish has to beat plainer accounts.
        rivals = (rival for rival in _RIVALS if not content(rival) & content(check.claim))
        asked.append(Query("", (check.claim, *rivals), "{}"))
    elif family_of(check) == "technique":
        asked.append(Query(f"Is this a {', a '.join(TECHNIQUES)} art?", tuple(TECHNIQUES), "{} style"))
    return asked


def _vetoes(check: Check) -> list[tuple[Query, tuple[str, ...], float]]:
    """Forced choices that fail a dish, each with its right answers and the least that those must get."""
    if family_of(check) != "subject":
        return []
    # Asked without the name, which a model that does not know it will believe of anything.
    vetoes: list[Any] = [(Query("", (*_SERVED, *_NOT_SERVED), "{}"), _SERVED, 0.7)]
    if len(words := check.claim.split()) > 1 and "raw" not in words:
        # A dish's name calls up its ingredients, so a raw steak would pass for a beef Wellington.
        raw = [
            f"a raw {word}" for word in words[:5] if content(word) and is_known(word) and head(word) not in _NEVER_RAW
        ]
        vetoes.append((Query("", (check.claim, "raw ingredients", "raw meat", *raw), "{}"), (check.claim,), 0.1))
    return vetoes


def signals(check: Check, evidence: Evidence) -> Signals:
    """Each model's log-odds for a yes, and what they are measured against; calibration weighs them."""
    found = {}
    direct, *contrast = _queries(check)
    parent = next((other for other in evidence.checks if other.id in check.depends_on[:1]), None)
    sources = [("yes", direct, "yes"), *(("choice", query, check.relation or check.claim) for query in contrast)]
    if parent and check.kind == "attribute":
        sources.append(("parent", _queries(parent)[0], "yes"))
    for signal, query, choice in sources:
        for model, reply in zip(evidence.panel, evidence.replies.get(query, []), strict=False):
            if (value := logit(reply, choice)) is not None:
                found[f"{model.name} {signal}"] = value
    if check.kind == "scene":
        # Many lukewarm parts tell against the whole, even when no single one fails.
        parts = [other for other in evidence.checks if other.required and other.claim and other.expected == "yes"]
        for index, model in enumerate(evidence.panel):
            replies = (evidence.replies.get(_queries(part)[0]) for part in parts)
            if values := [value for row in replies if row and (value := logit(row[index], "yes")) is not None]:
                found[f"{model.name} parts"] = fmean(values)
    return found


def _yes_or_no(check: Check, evidence: Evidence) -> Finding:
    if check.kind == "absence" and check.subject == "text" and evidence.lines:
        words = [line for line in evidence.lines if len(line.text) > 1]  # OCR takes some icons for one letter.
        if words:
            return finding(check, False, "ocr", f'read "{words[0].text}"', probability=0.0, boxes=[words[0].box])
    for query, names, least in _vetoes(check):
        for reply in (reply for reply in evidence.replies[query] if reply.probabilities):
            if (chance := sum(reply.probabilities[name] for name in names)) < least:
                return finding(check, False, evidence.judges, f"more like {reply.answer}", probability=chance / 2)
    scale = evidence.calibration.scale(family_of(check), found := signals(check, evidence))
    if scale is None:
        return finding(check, None, evidence.judges, "no readable answer")
    yes = scale.probability(found)
    written = not any(reply.probabilities for reply in evidence.replies[_queries(check)[0]])
    instrument = evidence.judges + (" (text answer)" if written else "")
    seen = "yes" if yes >= scale.threshold else "no" if yes <= scale.no_threshold else "unsure"
    wanted = check.expected.lower()
    return finding(check, seen == wanted, instrument, seen, probability=yes if wanted == "yes" else 1 - yes)


def _open(check: Check, evidence: Evidence) -> Finding:
    answers = [reply.answer for reply in evidence.replies[Query(check.question, ())] if reply.answer]
    if not answers:
        return finding(check, None, evidence.judges, "no readable answer")
    right = [matches(evidence.matcher, check.question, answer, check.expected) for answer in answers]
    observed = "; ".join(dict.fromkeys(answer.lower() for answer in answers))
    return finding(
        check,
        all(right),
        f"{evidence.judges}, {evidence.matcher}",
        observed,
        probability=(sum(right) + 0.1) / (len(right) + 0.2),
    )


YES_OR_NO = Instrument(_yes_or_no, lambda check: _queries(check) + [veto[0] for veto in _vetoes(check)])
OPEN = Instrument(_open, lambda check: [Query(check.question, ())])
