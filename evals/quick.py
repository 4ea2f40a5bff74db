"""An Illustrator whose models cost nothing, so that a measurement shows the product's own overhead."""

from pathlib import Path

from tests import fakes
from veridraw import Illustrator


def quick(home: Path, generator=fakes.obedient) -> Illustrator:
    """Draw with `literal=True`: the `lite` planner is then never loaded."""
    return Illustrator("lite", generator=generator, vqa=fakes.Blots(), home=home)
