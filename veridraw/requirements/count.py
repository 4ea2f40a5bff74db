from typing import Literal, Self

from pydantic import Field, model_validator

from veridraw.check import Check
from veridraw.requirements.base import Cast, Requirement, Words
from veridraw.scene import Scene
from veridraw.words import is_plural, plural, spelt


class Count(Requirement):
    """How many of a thing. An exact number is both bounds. "A cat" states no count; "one cat" does."""

    kind: Literal["count"] = "count"
    of: Words
    fewest: int = Field(ge=0)
    most: int | None = Field(ge=1)

    @model_validator(mode="after")
    def _is_a_range(self) -> Self:
        if self.most is not None and self.most < self.fewest:
            raise ValueError("`most` is under `fewest`")
        return self

    def refers_to(self) -> list[str]:
        return [self.of]

    def stage(self, scene: Scene, cast: Cast) -> None:
        if self.fewest == self.most:
            cast.things[self.of].count = self.fewest
        else:
            cast.things[self.of].span = (max(1, self.fewest), self.most)

    def checks(self, cast: Cast) -> list[Check]:
        element, bounds = cast.things[self.of], {}
        if self.fewest == self.most:
            bounds[""] = self.fewest
        if self.fewest != self.most and self.fewest > 1:
            bounds["at least"] = self.fewest
        if self.fewest != self.most and self.most:
            bounds["at most"] = self.most
        several = element.label if element.plural or is_plural(element.label) else plural(element.label)
        question = f"How many {several} are there?"
        return [
            self._check(
                "count",
                question,
                f"{bound or 'exactly'} {spelt(count)} {element.label}",
                expected=str(count),
                relation=bound,
                subject=element.label,
            )
            for bound, count in bounds.items()
        ]

    def phrase(self, cast: Cast) -> str:
        return ""
