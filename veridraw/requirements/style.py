from typing import Literal

from veridraw.check import Check
from veridraw.requirements.base import Cast, Requirement, Words, one_of
from veridraw.scene import Scene

TECHNIQUES = {
    "photograph": {"photograph", "photography", "photorealistic"},
    "painting": {"painting", "watercolour", "watercolor", "oil", "gouache", "acrylic"},
    "drawing": {"sketch", "pencil", "charcoal", "ink"},
    "cartoon": {"cartoon", "anime", "comic", "flat", "vector", "clip"},
    "pixel": {"pixel", "8-bit"},
}
"""The instrument's forced choice. A style that names one of these is also asked against the others."""


class Style(Requirement):
    """A medium, an artist or a look: "watercolour", "pixel art", "Van Gogh's Starry Night"."""

    kind: Literal["style"] = "style"
    style: Words

    def stage(self, scene: Scene, cast: Cast) -> None:
        scene.styles.append(self.style)

    def checks(self, cast: Cast) -> list[Check]:
        words = set(self.style.lower().split())
        technique = next((name for name, own in TECHNIQUES.items() if own & words), "")
        subject = [one_of(element, element.label) for element in cast.things.values()][:1]
        # Asked of a bare adjective such as "realistic", small models say no. The calibration has this wording too.
        look = self.style if "style" in words else f"{self.style} style"
        question, claim = f"Does this image have this look: {look}?", ", ".join([*subject, look])
        return [self._check("style", question, self.style, claim=claim, subject=self.style, relation=technique)]
