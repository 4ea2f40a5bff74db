"""What a VQA backend is asked, and what it answers."""

import threading
from collections import OrderedDict
from collections.abc import Callable, Hashable, Sequence
from dataclasses import dataclass, field
from typing import Generic, TypeVar

from PIL import Image

YES_NO = ("yes", "no")
NUMBERS = ("zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "eleven", "twelve")
K = TypeVar("K", bound=Hashable)
V = TypeVar("V")


@dataclass(frozen=True)
class Query:
    question: str
    choices: tuple[str, ...] = YES_NO
    """Single words. Without any, the answer is free text."""
    claim: str = ""
    """The question as a caption, for models that match captions instead of answering. `{}` stands for a choice."""
    words: int = 0
    """How long a free answer may be, from a model that `writes`; 0 asks for a word or two."""


@dataclass(frozen=True)
class Reply:
    answer: str = ""
    """Empty when there is no readable answer."""
    probabilities: dict[str, float] = field(default_factory=dict)
    """By choice; empty when the model gave only text."""

    @classmethod
    def weighing(cls, choices: Sequence[str], weights: Sequence[float]) -> "Reply":
        total = sum(weights)
        if not total > 0:  # also when a half-precision overflow made it NaN
            return cls()
        probabilities = {choice: weight / total for choice, weight in zip(choices, weights, strict=True)}
        return cls(max(probabilities, key=probabilities.__getitem__), probabilities)


Job = tuple[Image.Image, Sequence[Query]]


class Vqa:
    """Subclass this, and write either `ask` or `ask_many`."""

    name = "custom"
    tells_sides = False
    """Whether it beats chance on left and right."""
    reads = True
    """Whether words in an image can sway it. They are then painted out first, at the cost of an OCR pass."""
    writes = True
    """Whether it answers in sentences when asked to."""
    matches_captions = False
    """Only such a model is given the queries that have a claim and no question."""

    def ask(self, image: Image.Image, queries: Sequence[Query]) -> list[Reply]:
        return self.ask_many([(image, queries)])[0]

    def ask_many(self, jobs: Sequence[Job]) -> list[list[Reply]]:
        return [self.ask(image, queries) for image, queries in jobs]


def spellings(choice: str) -> list[str]:
    """The ways in which a model may start to write a choice."""
    words = [choice, *([NUMBERS[int(choice)]] if choice.isdigit() and int(choice) < len(NUMBERS) else [])]
    words += {"0": ["none"], "grey": ["gray"]}.get(choice, [])
    return list(dict.fromkeys(space + case for word in words for case in (word, word.title()) for space in ("", " ")))


class Recent(Generic[K, V]):
    """The last few values, with all that are missing made in one batch."""

    def __init__(self, size: int) -> None:
        self.size = size
        self.values: OrderedDict[K, V] = OrderedDict()
        self.lock = threading.Lock()

    def get(self, keys: Sequence[K], make: Callable[[list[K]], Sequence[V]]) -> list[V]:
        with self.lock:
            if missing := [key for key in dict.fromkeys(keys) if key not in self.values]:
                self.values.update(zip(missing, make(missing), strict=True))
            found = [self.values[key] for key in keys]
            for key in keys:
                self.values.move_to_end(key)
            while len(self.values) > self.size:
                self.values.popitem(last=False)
            return found
