"""Counts and positions: boxes and geometry, joined with VQA."""

import math
import operator
from statistics import fmean

from veridraw.tools.verify.base import Evidence, Instrument, finding
from veridraw.tools.verify.calibration import CAUTIOUS
from veridraw.tools.verify.lettering import asked_lines
from veridraw.tools.verify.questions import logit
from veridraw.tools.verify.vqa.base import YES_NO, Query
from veridraw.types import Box, Check, Finding

_COUNTS = tuple(map(str, range(13)))
_BOUNDS = {"at least": operator.ge, "at most": operator.le}
_OPPOSITE = {"left": "right", "right": "left", "above": "below", "below": "above", "top": "bottom", "bottom": "top"}
_DIRECTION = {"left": (0, -1), "right": (0, 1), "above": (1, -1), "top": (1, -1), "below": (1, 1), "bottom": (1, 1)}


def _chances(evidence: Evidence, query: Query, choice: str, sides: bool = False) -> list[float]:
    odds = (
        logit(r, choice)
        for m, r in zip(evidence.panel, evidence.replies[query], strict=True)
        if m.tells_sides or not sides
    )
    return [1 / (1 + math.exp(-value)) for value in odds if value is not None]


def _count_query(check: Check) -> Query:
    return Query(check.question, _COUNTS if check.expected.isdigit() else YES_NO)


def _count(check: Check, evidence: Evidence) -> Finding:
    if not check.subject or not check.expected.isdigit():
        return finding(check, None, "none", "a count needs a `subject` and a number")
    wanted, compare = int(check.expected), _BOUNDS.get(check.relation, operator.eq)
    allowed = [count for count in dict.fromkeys([*_COUNTS, check.expected]) if compare(int(count), wanted)]
    replies = [reply for reply in evidence.replies[_count_query(check)] if reply.answer]
    by_model = zip(*(_chances(evidence, _count_query(check), count) for count in allowed), strict=True)
    chances = [
        min(1, sum(own)) if reply.probabilities else max(own) for reply, own in zip(replies, by_model, strict=True)
    ]
    said = ", ".join(dict.fromkeys(reply.answer for reply in replies)) or "nothing"
    belief = fmean(chances) if chances else 0.0
    if boxes := evidence.objects.cut_out(check.subject):
        # Two things that touch make one cut-out, so a second opinion has to agree.
        instrument = "cut-outs + vqa"
        passed = compare(len(boxes), wanted) and (
            belief >= 0.25 or (bool(seen := evidence.objects.detected(check.subject)) and compare(len(seen), wanted))
        )
    elif boxes := evidence.objects.detected(check.subject):
        instrument = "detector + vqa"
        passed = (compare(len(boxes), wanted) and belief >= 0.25) or (
            wanted <= 3 and bool(chances) and min(chances) >= CAUTIOUS
        )
    else:
        # Models count up to about four at a glance. Past that, their certainty means little.
        sure = bool(chances) and min(chances) >= CAUTIOUS and wanted <= 4
        return finding(
            check,
            True if sure else False if chances and belief < 0.25 else None,
            "vqa",
            f"nothing boxed; VQA says {said}",
            probability=belief,
        )
    chance = (float(compare(len(boxes), wanted)) + belief) / 2
    return finding(check, passed, instrument, f"{len(boxes)} found; VQA says {said}", probability=chance, boxes=boxes)


def _side_queries(check: Check) -> list[Query]:
    side = check.relation.removesuffix(" of")
    if side not in _OPPOSITE or f" {side}" not in check.question:
        return []
    start, _, end = check.question.rpartition(f" {side}")
    return [Query(check.question), Query(f"{start} {_OPPOSITE[side]}{end}")]


def _middle(box: Box, axis: int) -> float:
    return (box[axis] + box[axis + 2]) / 2


def _boxes(name: str, check: Check, evidence: Evidence, parents: list[str]) -> list[Box]:
    if name != "lettering":
        return evidence.objects.find(name)
    return [line.box for line in asked_lines(evidence, check.model_copy(update={"depends_on": parents}))]


def _position(check: Check, evidence: Evidence) -> Finding:
    side = check.relation.removesuffix(" of")
    if not check.subject or (side not in _DIRECTION and side != "centre"):
        return finding(check, None, "none", "a position needs a `subject` and a `relation`")
    own = _boxes(check.subject, check, evidence, check.depends_on[:1])
    others = _boxes(check.other, check, evidence, check.depends_on[-1:]) if check.other else [(0.4, 0.4, 0.6, 0.6)]
    if not own or not others or set(own) & set(others):
        return _by_contrast(check, evidence)
    if side == "centre":
        lead = 0.15 - max(abs(fmean(_middle(box, axis) for box in own) - 0.5) for axis in (0, 1))
        observed = "near the centre" if lead > 0 else "off centre"
    else:
        axis, sign = _DIRECTION[side]

        def margin(box: Box, other: Box) -> float:
            smaller = min(box[axis + 2] - box[axis], other[axis + 2] - other[axis])
            return sign * (_middle(box, axis) - _middle(other, axis)) - 0.3 * smaller

        lead = min(margin(box, other) for box in own for other in others)
        observed = (
            f"the {check.subject} is {'' if lead > 0 else 'not '}{check.relation if check.other else f'at the {side}'}"
        )
        observed += f" the {check.other}" * bool(check.other)
    boxes = own + (others if check.other else [])
    return finding(check, lead > 0, "boxes", observed, probability=1 / (1 + math.exp(-20 * lead)), boxes=boxes)


def _by_contrast(check: Check, evidence: Evidence) -> Finding:
    """Without boxes, a model that tells sides must affirm this side and deny the other."""
    this, opposite = [_chances(evidence, query, "yes", sides=True) for query in _side_queries(check)] or [[], []]
    if this and opposite and min(this) >= CAUTIOUS and max(opposite) <= 1 - CAUTIOUS:
        return finding(check, True, "vqa", "nothing boxed; VQA says yes", probability=min(this))
    wrong = bool(this and opposite) and fmean(opposite) > 0.5 > fmean(this)
    return finding(check, False if wrong else None, "vqa", f"the {check.subject} could not be located")


COUNT = Instrument(_count, lambda check: [_count_query(check)])
POSITION = Instrument(_position, _side_queries)
