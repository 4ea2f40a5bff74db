from typing import Literal

from veridraw.check import Check
from veridraw.requirements.base import Cast, Requirement, Words, one_of
from veridraw.scene import Link, Scene


def shows(caption: str) -> str:
    return f'Does this image show "{caption}"?'


class Relation(Requirement):
    """How one thing stands to another or acts on it ("on", "wearing", "reading"). An action may have no `other`."""

    kind: Literal["relation"] = "relation"
    of: Words
    relation: Words
    other: str | None = None

    def refers_to(self) -> list[str]:
        return [self.of, self.other] if self.other else [self.of]

    def stage(self, scene: Scene, cast: Cast) -> None:
        if self.other in cast.things and self.of in cast.things:
            scene.links.append(Link(subject=cast.name(self.of), relation=self.relation, other=cast.name(self.other)))

    def checks(self, cast: Cast) -> list[Check]:
        doer, *done = (
            one_of(cast.things[id], cast.name(id)) if id in cast.things else f"the {cast.name(id)}"
            for id in self.refers_to()
        )
        claim = " ".join([doer, self.relation, *done])
        about = {"subject": cast.subject(self.of), "other": cast.subject(self.other) if self.other else ""}
        return [self._check("relation", shows(claim), claim, claim=claim, relation=self.relation, **about)]

    def phrase(self, cast: Cast) -> str:
        doer, *done = (f"the {cast.name(id)}" for id in self.refers_to())
        return " ".join([doer, self.relation, *done])
