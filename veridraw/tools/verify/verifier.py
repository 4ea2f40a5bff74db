"""Judges images against checks. It sees pixels and checks, and nothing of how an image was made."""

import math
from collections.abc import Sequence
from dataclasses import dataclass

from PIL import Image

from veridraw.errors import BackendError
from veridraw.images import shrink
from veridraw.models.remote import explained
from veridraw.requirements.absence import OTHER_TEXT
from veridraw.tools.verify import gate, redaction
from veridraw.tools.verify.base import Evidence, Instrument, finding
from veridraw.tools.verify.calibration import Calibration
from veridraw.tools.verify.colour import COLOUR
from veridraw.tools.verify.geometry import COUNT, POSITION
from veridraw.tools.verify.lettering import LETTERING, NO_OTHER_TEXT
from veridraw.tools.verify.questions import OPEN, YES_OR_NO
from veridraw.tools.verify.vqa.base import Query, Reply, Vqa
from veridraw.types import Check, Finding, Verdict
from veridraw.words import singular

INSTRUMENTS = {
    "count": COUNT,
    "position": POSITION,
    "lettering": LETTERING,
    "colour": COLOUR,
    "unchecked": Instrument(lambda check, _: finding(check, None, "none", "no instrument can judge this")),
}
_WORKING_SIDE = 1536


def instrument_for(check: Check) -> Instrument:
    if check.kind == "absence" and check.subject == OTHER_TEXT:
        return NO_OTHER_TEXT
    return INSTRUMENTS.get(check.kind) or (YES_OR_NO if check.expected.lower() in ("yes", "no") else OPEN)


@dataclass
class Verifier:
    panel: Sequence[Vqa]
    calibration: Calibration
    matcher: str = "bertscore"
    device: str | None = None

    def verify(self, images: Sequence[Image.Image], checks: Sequence[Check]) -> list[Verdict]:
        defects = [gate.defect(image) for image in images]
        gathered = iter(
            self.gather([image for image, defect in zip(images, defects, strict=True) if not defect], checks)
        )
        return [
            _verdict([finding(check, False, "pixels", defect, probability=0.0) for check in checks])
            if defect
            else self._judge(next(gathered))
            for defect in defects
        ]

    def gather(self, images: Sequence[Image.Image], checks: Sequence[Check]) -> list[Evidence]:
        """Puts every check's queries to every model, in one batch."""
        evidence = [
            Evidence(shrink(image, _WORKING_SIDE), checks, self.panel, self.calibration, self.matcher, self.device)
            for image in images
        ]
        queries = list(dict.fromkeys(query for check in checks for query in instrument_for(check).queries(check)))
        if not queries or not images:
            return evidence
        with explained("vqa"):
            shown = [redaction.for_models(one, queries) for one in evidence]
            for model in self.panel:
                asked = [query for query in queries if query.question or model.matches_captions]
                for one, replies in zip(evidence, model.ask_many([(image, asked) for image in shown]), strict=True):
                    if len(replies) != len(asked):
                        raise BackendError(f"{model.name} gave {len(replies)} replies to {len(asked)} questions.")
                    answers = dict(zip(asked, replies, strict=True))
                    for query in queries:
                        one.replies.setdefault(query, []).append(answers.get(query, Reply()))
        return evidence

    def look(self, image: Image.Image, question: str) -> str:
        """A free answer, for the agent and for people. It is never part of a verdict."""
        with explained("vqa"):
            answers = (model.ask(shrink(image, _WORKING_SIDE), [Query(question, ())])[0].answer for model in self.panel)
            return next(filter(None, answers), "no readable answer")

    def _judge(self, evidence: Evidence) -> Verdict:
        found: dict[str, Finding] = {}
        for check in evidence.checks:
            if blocked := [found[parent] for parent in check.depends_on if found[parent].outcome != "pass"]:
                skipped = finding(check, None, "", f'depends on "{blocked[0].question}"')
                found[check.id] = skipped.model_copy(update={"outcome": "skipped"})
            else:
                with explained("verifier"):
                    found[check.id] = instrument_for(check).judge(check, evidence)
        return _verdict(list(found.values()), evidence.checks)


def is_about(check: Check, name: str) -> bool:
    """Whether the check asks to see the thing or the words that a generator calls `name`."""
    if check.kind == "lettering":
        return f'"{check.expected}"' in name
    return check.kind in ("object", "subject") and singular(check.subject) == singular(name)


def without(left_out: Sequence[str], verdict: Verdict, checks: Sequence[Check]) -> Verdict:
    """What a generator says of its own work can bar a pass, and never earn one."""
    barred = {check.id: check for check in checks if any(is_about(check, name) for name in left_out)}
    findings = [
        finding(barred[one.check], False, "generator", "the generator left it out", probability=0.0)
        if one.check in barred and one.outcome == "pass"
        else one
        for one in verdict.findings
    ]
    return verdict if findings == verdict.findings else _verdict(findings, checks)


def _verdict(findings: list[Finding], checks: Sequence[Check] = ()) -> Verdict:
    """Only a pass is a pass, and no required check means no pass. Every passing image outranks every other."""
    required = [one for one in findings if one.required]
    passed = bool(required) and all(one.outcome == "pass" for one in required)
    kinds = {check.id: check.kind for check in checks}
    # What nothing can judge is the same for every image, so it says nothing of this one.
    judged = [one for one in findings if kinds.get(one.check) != "unchecked"]
    weights = [1.0 if one.required else 0.25 for one in judged]
    wholes = [index for index, one in enumerate(judged) if kinds.get(one.check) == "scene"]
    for index in wholes:  # A whole sentence counts as much as all the parts together.
        weights[index] = max(1, sum(one.required for one in judged)) / len(wholes)
    unmeasured = {"pass": 1.0, "fail": 0.0, "unknown": 0.25, "skipped": 0.25}
    chances = [unmeasured[one.outcome] if one.probability is None else one.probability for one in judged]
    # A geometric mean, as in Soft-TIFA, so that one clear failure is not averaged away.
    logs = sum(weight * math.log(0.02 + 0.98 * chance) for weight, chance in zip(weights, chances, strict=True))
    mean = math.exp(logs / sum(weights)) if judged else 0.02
    return Verdict(passed=passed, score=round((passed + (mean - 0.02) / 0.98 * 0.999) / 2, 6) + 0.0, findings=findings)
