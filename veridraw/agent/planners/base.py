"""What the loop asks of a planner."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Protocol

from veridraw.agent.budget import Budget
from veridraw.reading.reading import Patch, Reading
from veridraw.types import Exemplar


@dataclass(frozen=True)
class Brief:
    text: str
    context: str = ""
    """What came before the text, such as a recipe's earlier steps."""
    exemplars: Sequence[Exemplar] = ()
    literal: bool = False
    words: int = 200
    """The longest prompt that the generator reads."""


class Planner(Protocol):
    """Each method raises `Stopped` when the model's answer cannot be used."""

    @property
    def uses_exemplars(self) -> bool: ...

    def read(self, brief: Brief, budget: Budget) -> Reading: ...

    def read_again(self, brief: Brief, first: Reading, faults: Sequence[str], budget: Budget) -> Reading:
        """Another reading, after the guard found faults in the first."""

    def read_questions(self, questions: Sequence[str], budget: Budget) -> list[Reading]:
        """For each, what a picture must hold for the answer to be yes."""

    def follow(self, current: Reading, message: str, faults: Sequence[str], budget: Budget) -> Patch:
        """`current` has no requirements for a user's own picture. `faults` are those of an earlier try."""
