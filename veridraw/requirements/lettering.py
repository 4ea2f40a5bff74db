from typing import Literal

from veridraw.check import Check
from veridraw.requirements.base import Cast, Requirement, Words
from veridraw.scene import Scene


class Lettering(Requirement):
    """Words that must be written in the picture, copied exactly. `composed` is true only when the text asks for words
    without spelling them out, as for a translation."""

    kind: Literal["lettering"] = "lettering"
    id: Words
    words: Words
    composed: bool = False

    def stage(self, scene: Scene, cast: Cast) -> None:
        cast.lettering[self.id] = self.words
        scene.lettering.append(self.words)

    def checks(self, cast: Cast) -> list[Check]:
        return [
            self._check("lettering", f'Does it say "{self.words}"?', f'the words "{self.words}"', expected=self.words)
        ]
