from typing import Literal

from veridraw.check import Check
from veridraw.requirements.base import Cast, Requirement, Words, is_there
from veridraw.scene import Scene
from veridraw.words import is_plural

TEXT, OTHER_TEXT = "text", "other text"


class Absence(Requirement):
    """Something that the text rules out, as it reads after "Is there": "a hat", "people", "snow". For no lettering at
    all write "text", and for none but the wanted words "other text"."""

    kind: Literal["absence"] = "absence"
    name: Words

    @property
    def bare(self) -> str:
        return self.name.removeprefix("a ").removeprefix("an ")

    def stage(self, scene: Scene, cast: Cast) -> None:
        scene.absent.append(self.bare)

    def checks(self, cast: Cast) -> list[Check]:
        question = is_there(self.name, self.name == self.bare and is_plural(self.name))
        return [self._check("absence", question, f"no {self.bare}", expected="no", subject=self.bare, claim=self.name)]

    def phrase(self, cast: Cast) -> str:
        """Naming a thing makes most generators draw it."""
        return ""
