"""The graph's state. It holds paths, never pixels, and is stored as plain JSON, which any checkpointer accepts."""

from typing import Any, Literal, NotRequired, TypedDict

from pydantic import BaseModel, ConfigDict

from veridraw.settings import DrawOptions
from veridraw.types import Attempt, Exemplar, Plan, Usage


class Input(TypedDict):
    text: str
    options: NotRequired[dict[str, Any]]
    """The fields of `DrawOptions`."""
    given: NotRequired[dict[str, Any]]
    """The fields of `Given`."""


class Output(TypedDict):
    result: dict[str, Any]
    """A `Result`, as JSON."""


class State(Input, Output):
    run: dict[str, Any]
    """A `Run`, as JSON."""


class Given(BaseModel):
    """What a run starts from, besides its text."""

    model_config = ConfigDict(extra="forbid")

    plan: Plan | None = None
    """Used as it is, in place of planning."""
    image: str | None = None
    """Checked first, and returned if it passes."""
    edit: bool = False
    """Draw on `image` instead of checking it."""
    context: str = ""
    """What came before the text, such as a recipe's earlier steps."""
    look: str = ""
    """Words added to the visual prompt that no check holds it to, so that a set of pictures matches."""
    review: bool = False
    """Pause for a person to approve the plan."""


class Move(BaseModel):
    """The next call of `generate_image`."""

    prompt: str
    negative_prompt: str = ""
    seed: int | None = None
    chosen_by: Literal["plan", "llm", "rule"] = "plan"


class Candidate(BaseModel):
    """Drawn and saved, but not yet verified."""

    image: str
    seed: int = 0
    action: str = "generate_image"
    left_out: list[str] = []
    credit: str | None = None


class Run(BaseModel):
    id: str
    text: str
    options: DrawOptions
    given: Given = Given()
    exemplars: list[Exemplar] = []
    plan: Plan | None = None
    non_visual: bool = False
    """The LLM says that the text describes no picture."""
    move: Move | None = None
    candidates: list[Candidate] = []
    attempts: list[Attempt] = []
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
