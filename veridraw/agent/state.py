"""The graph's state. It holds paths, never pixels, and is stored as plain JSON, which any checkpointer accepts."""

from typing import Any, Literal, NotRequired

from pydantic import BaseModel, ConfigDict, Field
from typing_extensions import TypedDict

from veridraw.settings import DrawOptions
from veridraw.types import Attempt, Exemplar, Plan, Stop, Usage


class Input(TypedDict):
    text: str
    options: NotRequired[dict[str, Any]]
    """The fields of `DrawOptions`."""
    given: NotRequired[dict[str, Any]]
    """The fields of `Given`."""


class Output(TypedDict):
    result: dict[str, Any]
    """A `Result`, as JSON."""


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


class State(BaseModel):
    """Each field is a channel."""

    run_id: str = ""
    text: str = ""
    options: DrawOptions = DrawOptions.model_validate({})
    given: Given = Given()
    exemplars: list[Exemplar] = []
    plan: Plan | None = None
    approved: bool = False
    """The plan has been through `review`, and its checks are frozen."""
    notes: list[str] = []
    """For the plan, about faults that the run went on without."""
    move: Move | None = None
    candidates: list[Candidate] = []
    attempts: list[Attempt] = []
    looks: list[tuple[str, str]] = []
    """What `ask_image` found since the last drawing."""
    usage: Usage = Field(default_factory=Usage)
    stop: Stop | None = None

    @property
    def made_plan(self) -> Plan:
        """For the nodes that come after `plan`."""
        assert self.plan
        return self.plan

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


class Update(TypedDict, total=False):
    """What a node changed."""

    exemplars: list[Exemplar]
    plan: Plan
    approved: bool
    notes: list[str]
    move: Move | None
    candidates: list[Candidate]
    attempts: list[Attempt]
    looks: list[tuple[str, str]]
    stop: Stop
