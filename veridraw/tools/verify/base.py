"""What an instrument is given, and the helpers with which it reports."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import TYPE_CHECKING, Any

from PIL import Image

from veridraw.tools.verify.calibration import Calibration
from veridraw.tools.verify.vqa.base import Query, Reply, Vqa
from veridraw.types import Check, Finding

if TYPE_CHECKING:
    from veridraw.tools.verify.locator import Locator
    from veridraw.tools.verify.ocr import Line


@dataclass
class Evidence:
    """One image, the VQA models' replies about it, and measurements that are made when a check first needs them."""

    image: Image.Image
    checks: Sequence[Check]
    panel: Sequence[Vqa]
    calibration: Calibration
    matcher: str
    device: str | None = None
    replies: dict[Query, list[Reply]] = field(default_factory=dict)
    """One from each model of the panel."""

    @cached_property
    def lines(self) -> "list[Line]":
        from veridraw.tools.verify import ocr

        return ocr.read(self.image)

    @cached_property
    def objects(self) -> "Locator":
        from veridraw.tools.verify.lettering import asked_lines
        from veridraw.tools.verify.locator import Locator

        things = [check for check in self.checks if check.kind in ("object", "count", "position", "colour")]
        names = [name for c in things for name in (c.subject, c.other) if name not in ("", "background", "lettering")]
        lettered = any(check.kind == "lettering" for check in self.checks)
        return Locator(self.image, names, self.device, [line.box for line in asked_lines(self)] if lettered else [])

    @property
    def judges(self) -> str:
        return " + ".join(model.name.rpartition("/")[2] for model in self.panel)


@dataclass(frozen=True)
class Instrument:
    judge: Callable[[Check, Evidence], Finding]
    queries: Callable[[Check], list[Query]] = lambda check: []
    """What it needs from the VQA models. All checks' queries go out together, so an image is encoded or sent once."""


def finding(check: Check, passed: bool | None, instrument: str, observed: str, **more: Any) -> Finding:
    """`passed` is None when the instrument cannot tell."""
    return Finding(
        check=check.id,
        outcome="unknown" if passed is None else "pass" if passed else "fail",
        instrument=instrument,
        observed=observed,
        question=check.question,
        required=check.required,
        **more,
    )
