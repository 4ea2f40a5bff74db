"""The graph's state. It holds paths, never pixels, and is stored as plain JSON, which any checkpointer accepts."""

from typing import Any, Literal, NotRequired, TypedDict

from pydantic import BaseModel

from veridraw.settings import DrawOptions
from veridraw.types import Attempt, Exemplar, Plan, Usage


class Input(TypedDict):
    text: str
    options: NotRequired[dict[str, Any]]
    """The keyword arguments of `Illustrator.draw`."""


class Output(TypedDict):
    result: dict[str, Any]
    """A `Result`, as JSON."""


class State(Input, Output):
    run: dict[str, Any]
    """A `Run`, as JSON."""


class Move(BaseModel):
    """The next call of `generate_image`."""

    prompt: str
    negative_prompt: str = ""
    seed: int | None = None
    chosen_by: Literal["plan", "llm", "rule"] = "plan"


class Candidate(BaseModel):
    """Drawn and saved, but not yet verified."""

    image: str
    seed: int
    left_out: list[str] = []


class Run(BaseModel):
    id: str
    text: str
    options: DrawOptions
    exemplars: list[Exemplar] = []
    plan: Plan | None = None
    move: Move | None = None
    candidates: list[Candidate] = []
    attempts: list[Attempt] = []
    credits: dict[str, str] = {}
    """By image."""
    looks: list[tuple[str, str]] = []
    """What `ask_image` found since the last drawing."""
    usage: Usage = Usage()
    ending: Literal["unverified", "refused", "failed"] | None = None
    reason: str | None = None

    @property
    def best(self) -> Attempt | None:
        return max(self.attempts, key=lambda attempt: (attempt.verdict.passed, attempt.verdict.score), default=None)

    @property
    def passed(self) -> bool:
        return any(attempt.verdict.passed for attempt in self.attempts)
