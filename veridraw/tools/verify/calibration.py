"""How the VQA models' log-odds become one probability, and how high it must be."""

import hashlib
import math
from collections.abc import Sequence
from importlib.resources import files
from pathlib import Path
from typing import Literal

from pydantic import BaseModel

from veridraw.colours import HUES
from veridraw.files import read_json
from veridraw.requirements.style import TECHNIQUES
from veridraw.settings import validated
from veridraw.types import Check

Signals = dict[str, float]
CAUTIOUS = 0.85
"""What the least sure model must give, where nothing has been fitted."""


WHOLES = ("scene", "styled scene", "subject")
"""The families that judge a whole sentence or dish, where the others judge one part."""


def family_of(check: Check) -> str:
    """Checks of one family share a scale."""
    if not check.claim:
        return "question"
    if check.kind == "attribute" and check.relation in HUES:
        return "hue"
    if check.kind == "style" and check.relation in TECHNIQUES:
        return "technique"
    if check.kind == "absence" or (check.kind == "style" and check.claim.endswith(" background")):
        return "object"
    if check.kind == "scene" and check.relation:
        return "styled scene"
    return check.kind if check.kind in ("object", "attribute", "subject", "style", "scene") else "relation"


class Scale(BaseModel):
    weights: dict[str, float] = {}
    """By signal. Without any, the least sure model decides."""
    bias: float = 0.0
    threshold: float = CAUTIOUS
    no_threshold: float = 1 - CAUTIOUS
    """At or under this, the answer is no. Between the two it is unsure, which passes neither way."""

    needs_a_yes: bool = False
    """Labels of whole images say little about one part, so its weights may not make a yes out of nothing but no."""

    def probability(self, signals: Signals) -> float:
        if self.weights:
            odds = self.bias + sum(weight * signals[name] for name, weight in self.weights.items())
        else:
            direct = [value for name, value in signals.items() if name.endswith(" yes")]
            # When the models disagree, their mean still ranks, but it is held inside the unsure band.
            odds = min(direct) if min(direct) > 0 else max(direct) if max(direct) < 0 else math.tanh(sum(direct) / 8)
        if self.needs_a_yes and max(value for name, value in signals.items() if name.endswith(" yes")) < 0:
            odds = min(odds, -0.1)
        return 1 / (1 + math.exp(-max(-30, min(30, odds))))


class Calibration(BaseModel):
    version: Literal[1] = 1
    models: list[str]
    scales: dict[str, Scale] = {}

    def scale(self, family: str, signals: Signals) -> Scale | None:
        """None when no model answered."""
        if not any(name.endswith(" yes") for name in signals):
            return None
        fitted = (self.scales.get(family), self.scales.get("question"))
        return next((scale for scale in fitted if scale and scale.weights.keys() <= signals.keys()), Scale())


def path_for(models: Sequence[str], home: Path) -> Path:
    return home / "calibration" / f"{hashlib.sha256(' '.join(sorted(models)).encode()).hexdigest()[:16]}.json"


def load(models: Sequence[str], home: Path) -> Calibration:
    """The user's own fit for these models, or the shipped one, or none."""
    if (own := path_for(models, home)).is_file():
        return validated(Calibration, read_json(own), f"calibration in {own}:")
    for shipped in (files("veridraw.tools.verify") / "fitted").iterdir():
        fitted = Calibration.model_validate_json(shipped.read_bytes())
        if sorted(fitted.models) == sorted(models):
            return fitted
    return Calibration(models=list(models))
