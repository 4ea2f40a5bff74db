from typing import Literal

from veridraw.check import Check
from veridraw.requirements.base import Cast, Requirement, Words, is_there, one_of
from veridraw.scene import Element, Scene
from veridraw.words import spelt


class Presence(Requirement):
    """A thing that must be seen. `name` is a bare noun or compound, without article, number or traits."""

    kind: Literal["presence"] = "presence"
    id: Words
    name: Words
    form: Literal["singular", "plural", "mass", "dish"] = "singular"

    def stage(self, scene: Scene, cast: Cast) -> None:
        plural, mass = self.form == "plural", self.form in ("mass", "dish")
        cast.things[self.id] = Element(name=self.name, plural=plural, mass=mass, required=self.stated)
        scene.elements.append(cast.things[self.id])
        if self.form == "dish" and not scene.dish:
            scene.dish = self.name

    def checks(self, cast: Cast) -> list[Check]:
        if self.form == "dish":
            return [self._check("subject", f"Is this {self.name}?", self.name, subject=self.name, claim=self.name)]
        thing = one_of(cast.things[self.id], self.name)
        return [self._check("object", is_there(thing, self.form == "plural"), thing, subject=self.name, claim=thing)]

    def phrase(self, cast: Cast) -> str:
        """With its number and its traits: "three small red apples"."""
        element = cast.things[self.id]
        name = " ".join(filter(None, [*element.traits, element.colour, element.name]))
        count = element.count or (element.span and (element.span[1] or element.span[0]))
        return f"{spelt(count)} {name}" if count else one_of(element, name)
