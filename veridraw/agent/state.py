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
    """Checked first, and repaired if it fails."""
    edit: bool = False
    """The text is a change to `image`, which is never replaced by a new drawing."""
    context: str = ""
    """What came before the text, such as a recipe's earlier steps."""
    look: str = ""
    """Words added to the visual prompt that no check holds it to, so that a set of pictures matches."""
    review: bool = False
    """Pause for a person to approve the plan."""


class Move(BaseModel):
    """The next tool call."""

    prompt: str
    negative_prompt: str = ""
    seed: int | None = None
    chosen_by: Literal["plan", "llm", "rule"] = "plan"
    remedy: str = ""
    aimed_at: list[str] = []
    instruction: str = ""
    region: str = ""


class Candidate(BaseModel):
    """Drawn and saved, but not yet verified."""

    image: str
    seed: int = 0
    action: str = "generate_image"
    left_out: list[str] = []
    credit: str | None = None
    source: int | None = None


class Run(BaseModel):
    id: str
    text: str
    options: DrawOptions
    given: Given = Given()
    exemplars: list[Exemplar] = []
    plan: Plan | None = None
    notes: list[str] = []
    """For the plan, from before there is one."""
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
        """A repair that broke as much as it fixed is abandoned, whatever its score."""

        def kept(attempt: Attempt) -> bool:
            before = None if attempt.source is None else self.attempts[attempt.source].verdict
            fixed = len(before.lost(attempt.verdict)) if before else 0
            return not before or len(attempt.verdict.lost(before)) < max(1, fixed)

        return max(filter(kept, self.attempts), key=lambda one: (one.verdict.passed, one.verdict.score), default=None)

    def is_source(self, attempt: Attempt, of: Attempt) -> bool:
        return of.source is not None and self.attempts[of.source] is attempt

    def from_user(self, attempt: Attempt) -> bool:
        """Whether it is the user's own picture, repaired or not."""
        while attempt.source is not None:
            attempt = self.attempts[attempt.source]
        return attempt.action == "check_upload" or self.given.edit

    @property
    def passed(self) -> bool:
        return any(attempt.verdict.passed for attempt in self.attempts)
