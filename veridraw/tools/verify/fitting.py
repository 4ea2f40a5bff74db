"""Fits a calibration to images that are labelled only as a whole.

An image is right when all its checks hold, so its probability is the product of theirs. Fitting that product gives
each family of checks its own weights without a label for any single check.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace

import numpy as np
import torch
from pydantic import BaseModel

from veridraw import images
from veridraw.errors import InputError
from veridraw.tools.verify import questions
from veridraw.tools.verify.calibration import WHOLES, Calibration, Scale, Signals, family_of
from veridraw.tools.verify.verifier import Verifier, instrument_for
from veridraw.types import Check

KEEP = 0.75
FEWEST = 10
"""Of right images, and of wrong ones; also for a family to get weights of its own."""
_FLOOR = 0.5  # No fit may pass a check that is more likely false than true.
_ABSENT = 0.3
_FEW = 0.05
_SHRINK = 0.002


class Labelled(BaseModel):
    image: str
    text: str
    right: bool


@dataclass
class Example:
    checks: list[tuple[str, Signals]]
    """Each required yes-or-no check's family and signals."""
    right: float
    """1 or 0, or a value between for a middling rating."""
    weight: float = 1.0


def require_enough(labels: Sequence[bool], keep: float) -> None:
    if min(sum(labels), len(labels) - sum(labels)) < FEWEST:
        raise InputError(
            f"Calibration needs {FEWEST} right images and {FEWEST} wrong ones; there are {sum(labels)} and "
            f"{len(labels) - sum(labels)}."
        )
    if not 0 < keep < 1:
        raise InputError("--keep is a share, such as 0.75.")


def measure(verifier: Verifier, image: images.Source, checks: Sequence[Check], right: float) -> Example:
    asked = [c for c in checks if c.required and c.expected == "yes" and instrument_for(c) is questions.YES_OR_NO]
    [evidence] = verifier.gather([images.load(image)], asked)
    return Example(
        [(family_of(check), found) for check in asked if (found := questions.signals(check, evidence))], float(right)
    )


def fit(
    examples: Sequence[Example], models: Sequence[str], keep: float, start: Calibration | None = None
) -> Calibration:
    """Families with too few examples keep the scale that they have in `start`."""
    examples = [example for example in examples if example.checks]
    require_enough([example.right > 0.5 for example in examples], keep)
    parts = _weighed([_only(example, lambda family: family not in WHOLES) for example in examples])
    wholes = _weighed([_only(example, lambda family: family in WHOLES) for example in examples])
    # A bare question has no caption, so it is judged by the models that answer questions, on the same rows.
    bare = [
        replace(
            e,
            checks=[
                ("question", {n: v for n, v in found.items() if n.endswith(" yes") and "siglip" not in n})
                for _, found in e.checks
            ],
        )
        for e in examples
        if len(e.checks) <= 2
    ]
    asked = _weighed(bare)
    for family, scale in parts.items():
        scale.needs_a_yes = family != "object"  # Objects have rows of their own, below.
    for scale in (*parts.values(), *wholes.values(), *asked.values()):
        scale.threshold, scale.no_threshold = _FLOOR, _ABSENT
    for fitted, rows, families in ((parts | wholes, examples, ["object", *wholes]), (asked, bare, asked)):
        for family in (family for family in families if family in fitted):
            fitted[family].threshold = _threshold(family, fitted, rows, keep)
    return Calibration(models=list(models), scales=(start.scales if start else {}) | parts | wholes | asked)


def _only(example: Example, wanted: Callable[[str], bool]) -> Example:
    return replace(example, checks=[(family, found) for family, found in example.checks if wanted(family)])


def _threshold(family: str, scales: dict[str, Scale], examples: Sequence[Example], keep: float) -> float:
    """The lowest that passes few wrong images, unless that would pass less than `keep` of the right ones."""

    def chance(example: Example) -> float:
        """The family's lowest, or 0 when another family fails the image anyway."""
        found = [
            (own, scales[own].probability(signals))
            for own, signals in example.checks
            if own in scales and scales[own].weights.keys() <= signals.keys()
        ]
        failed = any(own != family and value < scales[own].threshold for own, value in found)
        return 0.0 if failed else min((value for own, value in found if own == family), default=1.0)

    # A part's threshold comes from the rows that it decides alone.
    own = [e for e in examples if (any if family in WHOLES else all)(name == family for name, _ in e.checks)]
    right, wrong = ([chance(example) for example in own if example.right == label] for label in (1, 0))
    if not right or not wrong:
        return _FLOOR
    return round(max(_FLOOR, min(float(np.quantile(right, 1 - keep)), float(np.quantile(wrong, 1 - _FEW)) + 0.001)), 3)


def _weighed(examples: Sequence[Example]) -> dict[str, Scale]:
    examples, families = [example for example in examples if example.checks], {}
    for family in sorted({family for example in examples for family, _ in example.checks}):
        rows = [(index, found) for index, e in enumerate(examples) for own, found in e.checks if own == family]
        names = sorted(
            name
            for name in {name for _, found in rows for name in found}
            if sum(name in f for _, f in rows) > 0.9 * len(rows)
        )
        rows = [(index, found) for index, found in rows if found.keys() >= set(names)]
        rights = [examples[index].right > 0.5 for index in {index for index, _ in rows}]
        if names and min(sum(rights), len(rights) - sum(rights)) >= FEWEST:
            values = torch.tensor([[found[name] for name in names] for _, found in rows], dtype=torch.float64)
            families[family] = (names, torch.tensor([index for index, _ in rows]), values)
    if not families:
        return {}
    # A model's yes may only count for a check, and its yes to the parent only against.
    signs = {
        f: torch.tensor([-1.0 if n.endswith(" parent") else 1.0 for n in names])
        for f, (names, _, _) in families.items()
    }
    free = {
        f: torch.full((len(names) + 1,), -1.0, dtype=torch.float64, requires_grad=True)
        for f, (names, _, _) in families.items()
    }
    labels, weights = (
        torch.tensor([getattr(e, name) for e in examples], dtype=torch.float64) for name in ("right", "weight")
    )

    def parts(family: str) -> tuple[torch.Tensor, torch.Tensor]:
        values = families[family][2]
        slopes = torch.nn.functional.softplus(free[family][1:]) * signs[family] / values.std(0).clamp(min=0.5)
        return slopes, free[family][0] + 3 - values.mean(0) @ slopes

    def loss() -> torch.Tensor:
        optimiser.zero_grad()
        holds = torch.zeros(len(examples), dtype=torch.float64)
        for family, (_, owners, values) in families.items():
            slopes, bias = parts(family)
            holds = holds.index_add(0, owners, torch.nn.functional.logsigmoid(values @ slopes + bias))
        chance = holds.exp().clamp(1e-6, 1 - 1e-6)
        total = (
            torch.nn.functional.binary_cross_entropy(chance, labels, reduction="none") * weights
        ).sum() / weights.sum()
        total = total + _SHRINK * sum((raw**2).sum() for raw in free.values())
        total.backward()
        return total

    optimiser = torch.optim.LBFGS(list(free.values()), max_iter=200, line_search_fn="strong_wolfe")
    with torch.enable_grad():
        optimiser.step(loss)
    scales = {}
    for family, (names, _, _) in families.items():
        slopes, bias = (part.detach() for part in parts(family))
        scales[family] = Scale(
            weights={n: round(float(s), 4) for n, s in zip(names, slopes, strict=True)}, bias=round(float(bias), 4)
        )
    return scales


def pass_rates(examples: Sequence[Example], calibration: Calibration) -> tuple[float, float]:
    """The shares of right and of wrong examples whose yes-or-no checks all pass."""

    def passes(example: Example) -> bool:
        scales = [(calibration.scale(family, found), found) for family, found in example.checks]
        return all(scale and scale.probability(found) >= scale.threshold for scale, found in scales)

    right, wrong = (float(np.mean([passes(e) for e in examples if e.right == label and e.checks])) for label in (1, 0))
    return right, wrong
