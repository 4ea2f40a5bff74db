from typing import Literal

from veridraw.check import Check
from veridraw.colours import SHADES
from veridraw.requirements.base import Cast, Requirement, Words, is_there, one_of
from veridraw.scene import Scene


class Trait(Requirement):
    """A word or two that read well before the thing's name: a colour's name, a material, a size, a state or a pose."""

    kind: Literal["trait"] = "trait"
    of: Words
    trait: Words

    def refers_to(self) -> list[str]:
        return [self.of]

    def stage(self, scene: Scene, cast: Cast) -> None:
        element = cast.things[self.of]
        if self.trait in SHADES and not element.colour:
            element.colour = self.trait
        else:
            element.traits.append(self.trait)

    def checks(self, cast: Cast) -> list[Check]:
        element = cast.things[self.of]
        claim = one_of(element, f"{self.trait} {element.name}")
        question = is_there(claim, element.plural)
        return [self._check("attribute", question, claim, claim=claim, subject=element.name, relation=self.trait)]

    def phrase(self, cast: Cast) -> str:
        return ""
