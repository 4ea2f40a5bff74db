from typing import Literal, Self

from pydantic import model_validator

from veridraw.check import Check
from veridraw.requirements.base import Cast, Requirement, Words
from veridraw.scene import Link, Scene

BESIDE = ("left of", "right of", "above", "below")
IN_FRAME = ("left", "right", "top", "bottom", "centre")


class Position(Requirement):
    """Where a thing or lettering is: left of, right of, above or below `other`, or in the frame if `other` is null."""

    kind: Literal["position"] = "position"
    of: Words
    side: Literal["left of", "right of", "above", "below", "left", "right", "top", "bottom", "centre"]
    other: str | None = None

    @model_validator(mode="after")
    def _side_fits(self) -> Self:
        if bool(self.other) != (self.side in BESIDE):
            raise ValueError(f"{', '.join(BESIDE)} need an `other`, and the other sides take none")
        return self

    def refers_to(self) -> list[str]:
        return [self.of, self.other] if self.other else [self.of]

    def stage(self, scene: Scene, cast: Cast) -> None:
        edges = dict(zip(BESIDE, IN_FRAME, strict=False))
        if self.of in cast.lettering:
            scene.spots[cast.lettering[self.of]] = edges.get(self.side, self.side)
        elif self.other in cast.lettering:
            opposite = {"left of": "right", "right of": "left", "above": "bottom", "below": "top"}
            scene.spots.setdefault(cast.lettering[self.other], opposite[self.side])
        else:
            other = cast.name(self.other) if self.other else ""
            scene.links.append(Link(subject=cast.name(self.of), relation=self.side, other=other))

    def checks(self, cast: Cast) -> list[Check]:
        where = f"at the {self.side}"
        if self.other:
            where = f"{'to the ' if self.side.endswith(' of') else ''}{self.side} the {cast.name(self.other)}"
        said = f"the {cast.name(self.of)} {where}"
        question = f"{'Are' if self.of in cast.things and cast.things[self.of].plural else 'Is'} {said}?"
        other = cast.subject(self.other) if self.other else ""
        return [self._check("position", question, said, subject=cast.subject(self.of), relation=self.side, other=other)]
