"""What a repair is, and what it is given."""

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np
from PIL import Image
from pydantic import BaseModel

from veridraw.images import shrink
from veridraw.tools.generate.base import Drawing, Generator, Order
from veridraw.types import Box, Check, Finding, Plan


@dataclass(frozen=True)
class Job:
    order: Order
    """Its `image` is the picture to repair."""
    generator: Generator
    plan: Plan
    faults: list[tuple[Check, Finding]]
    """The failed checks that the repair is aimed at."""
    region: str = ""
    """The name of the thing to which an edit is confined."""
    users_own: bool = False
    """The picture comes from the user, so whatever no check objects to is wanted."""
    device: str | None = None

    @property
    def image(self) -> Image.Image:
        assert self.order.image
        return self.order.image

    def locate(self, name: str) -> list[Box]:
        from veridraw.tools.verify.locator import Locator

        names = [name, *(check.subject for check in self.plan.checks if check.kind == "object" and check.subject)]
        return Locator(shrink(self.image, 1536), names, self.device).find(name)


@dataclass(frozen=True)
class Case:
    """What a repair's chance of working depends on."""

    plan: Plan
    faults: list[tuple[Check, Finding]]
    users_own: bool
    attempts: int


@dataclass(frozen=True)
class Repair:
    arguments: type[BaseModel]
    """The LLM's tool. Its title is the repair's name, and its docstring says when to use it."""
    helps: Callable[[Check, Finding, Plan, Generator], bool]
    """Whether it can fix this failure with this generator."""
    run: Callable[[Job], Drawing]
    prior: Callable[[Case], float]
    """How often it is expected to work, before any lesson says otherwise."""
    exact: bool = False
    """It needs no generator, and gives the same result each time."""
    keeps_the_picture: bool = True

    @property
    def name(self) -> str:
        return str(self.arguments.model_config["title"])


def boxed(size: tuple[int, int], boxes: list[Box], margin: float = 0.0) -> np.ndarray:
    """A mask that is true in the boxes, each widened by `margin` times its shorter side."""
    mask = np.zeros(size[::-1], bool)
    for box in boxes:
        left, top, right, bottom = np.multiply(box, size * 2)
        more = margin * min(right - left, bottom - top)
        mask[max(0, round(top - more)) : round(bottom + more), max(0, round(left - more)) : round(right + more)] = True
    return mask
