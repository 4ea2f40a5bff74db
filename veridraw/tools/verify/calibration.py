"""How the VQA models' log-odds become one probability, and how high it must be."""

import hashlib
import math
from collections.abc import Sequence
from importlib.resources import files
from pathlib import Path
from typing import Literal

from pydantic import BaseModel

from veridraw.files import read_json
from veridraw.language.vocabulary import HUES
from veridraw.settings import validated
from veridraw.types import Check

Signals = dict[str, float]
CAUTIOUS = 0.85
"""What the least sure model must give, where nothing has been fitted."""


def family_of(check: Check) -> str:
    """Checks of one family share a scale."""
    if not check.claim:
        return "question"
    if check.kind == "attribute" and check.relation in HUES:
        return "hue"
    if check.kind == "absence":
        return "object"
    return check.kind if check.kind in ("object", "attribute", "subject", "style") else "scene"


class Scale(BaseModel):
    weights: dict[str, float] = {}
    """By signal. Without any, the least sure model decides."""
    bias: float = 0.0
    threshold: float = CAUTIOUS
    no_threshold: float = 1 - CAUTIOUS
    """At or under this, the answer is no. Between the two it is unsure, which passes neither way."""

    def probability(self, signals: Signals) -> float:
        if self.weights:
            odds = self.bias + sum(weight * signals[name] for name, weight in self.weights.items())
        else:
            direct = [value for name, value in signals.items() if name.endswith(" yes")]
            # When the models disagree, their mean still ranks, but it is held inside the unsure band.
            odds = min(direct) if min(direct) > 0 else max(direct) if max(direct) < 0 else math.tanh(sum(direct) / 8)
        return 1 / (1 + math.exp(-max(-30, min(30, odds))))


class Calibration(BaseModel):
    version: Literal[1] = 1
    models: list[str]
    scales: dict[str, Scale] = {}

    def scale(self, family: str, signals: Signals) -> Scale | None:
        """None when no model answered."""
        for scale in (self.scales.get(family), self.scales.get("question")):
            if scale and scale.weights.keys() <= signals.keys():
                return scale
        return Scale() if any(name.endswith(" yes") for name in signals) else None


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
