from typing import Literal

from pydantic import field_validator

from veridraw.check import Check
from veridraw.colours import code_of
from veridraw.literals import with_hex
from veridraw.requirements.base import Cast, Requirement, Words, is_there
from veridraw.scene import Scene
from veridraw.words import with_article

BACKGROUND = "background"


class Colour(Requirement):
    """A colour, as #RRGGBB or a name. `of` is "background", the id of a thing or of lettering, or null for a colour
    that must be used somewhere."""

    kind: Literal["colour"] = "colour"
    colour: Words
    of: str | None = None

    @field_validator("colour")
    @classmethod
    def _one_spelling(cls, colour: str) -> str:
        return with_hex(colour.lower())

    def refers_to(self) -> list[str]:
        return [self.of] if self.of and self.of != BACKGROUND else []

    def stage(self, scene: Scene, cast: Cast) -> None:
        if not self.of:
            scene.palette.append(self.colour)
        elif self.of == BACKGROUND:
            scene.background = self.colour
        elif self.of in cast.lettering:
            scene.inks[cast.lettering[self.of]] = self.colour
        else:
            cast.things[self.of].colour = self.colour

    def checks(self, cast: Cast) -> list[Check]:
        subject, question, wish = "", f"Does the picture use {self.colour}?", f"the colour {self.colour}"
        if self.of == BACKGROUND:
            subject, question = BACKGROUND, f"Is the background {self.colour}?"
            wish = with_article(f"{self.colour} background")
        elif self.of:
            element = cast.things.get(self.of)
            subject = element.name if element else "lettering"
            name = element.name if element else cast.name(self.of)
            question, wish = f"Is the {name} {self.colour}?", f"the {name} in {self.colour}"
            if element and not self.colour.startswith("#"):
                # Shading moves a thing's pixels too far for a mere name to be measured on them.
                claim = with_article(f"{self.colour} {name}") if not element.plural else f"{self.colour} {name}"
                question = is_there(claim, element.plural)
                return [self._check("attribute", question, claim, claim=claim, subject=name, relation=self.colour)]
        if not code_of(self.colour):
            return [self._check("style", question, wish, claim=wish, subject=wish)]
        return [self._check("colour", question, wish, expected=self.colour, subject=subject)]

    def phrase(self, cast: Cast) -> str:
        return "" if self.of in cast.things else super().phrase(cast)
