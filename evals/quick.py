"""An Illustrator whose models cost nothing, so that a measurement shows the product's own overhead."""

from pathlib import Path

from tests import fakes
from veridraw import Illustrator


class Forgetful(fakes.Scripted):
    """It keeps no record of its calls, which would count as the product's memory."""

    def _generate(self, *given, **options):
        self.heard.clear()
        self.offered.clear()
        return super()._generate(*given, **options)


def quick(home: Path, generator=fakes.obedient) -> Illustrator:
    art = Illustrator("lite", llm=Forgetful(), generator=generator, vqa=fakes.Blots(), home=home)
    art.memory.recall = lambda text, user=None: []  # It would load the embedding model.
    return art
