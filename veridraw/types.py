"""The data that Veridraw passes around and stores."""

from enum import StrEnum
from typing import Literal, Self

from pydantic import BaseModel, Field, model_validator

from veridraw.check import Check
from veridraw.requirements import AnyRequirement
from veridraw.scene import Scene
from veridraw.words import fullest

Outcome = Literal["pass", "fail", "unknown", "skipped"]
Status = Literal["verified", "unverified", "refused", "failed"]
Genre = Literal["caption", "request", "recipe", "step", "topic", "question", "nothing"]
Box = tuple[float, float, float, float]
"""Left, top, right and bottom, as fractions of the image."""


def _brief(text: str) -> str:
    text = " ".join(text.split())
    return text if len(text) <= 160 else f"{text[:150]}…"


class Plan(BaseModel):
    visual_prompt: str
    checks: list[Check]
    scene: Scene = Scene()
    notes: list[str] = []
    """What was dropped or could not be used on the way."""
    genre: Genre = "request"
    requirements: list[AnyRequirement] = []
    """The planner's reading of the text. The checks and the scene were derived from these."""
    set_aside: list[str] = []
    """The parts of the text that were taken for no wish about the picture."""
    aspect: str | None = None
    """The shape that the text asks for, as 16:9."""
    transparent: bool = False
    doubts: list[str] = []
    """Why the reading may be wrong. Each is also a check that nothing passes."""
    question: str | None = None
    """For the user, when the text names nothing to draw."""

    @model_validator(mode="after")
    def _parents_come_first(self) -> Self:
        seen: set[str] = set()
        for check in self.checks:
            if check.id in seen:
                raise ValueError(f"two checks have the id {check.id!r}")
            if missing := set(check.depends_on) - seen:
                raise ValueError(f"check {check.id!r} depends on {min(missing)!r}, which is not an earlier check")
            seen.add(check.id)
        return self

    def account(self) -> dict[str, str]:
        """How the text was read, under a few headings, for a person or an assistant."""
        asked = [check for check in self.checks if check.required]
        wishes = [one.wish or ("" if one.kind in ("scene", "unchecked") else one.question) for one in asked]
        parts = {
            "Required": "; ".join(fullest(wishes)),
            "Set aside": "; ".join(f"“{_brief(part)}”" for part in self.set_aside),
            "Shape": ", ".join(filter(None, [self.aspect, "transparent" if self.transparent else ""])),
            "Unsure": " ".join(self.doubts),
        }
        return {title: said for title, said in parts.items() if said}


class Finding(BaseModel):
    check: str
    outcome: Outcome
    probability: float | None = None
    """That the check holds; None when the instrument gives none."""
    observed: str = ""
    instrument: str = ""
    question: str = ""
    required: bool = True
    boxes: list[Box] = []
    swatch: str | None = None
    """The colour that was measured."""


class Verdict(BaseModel):
    passed: bool
    score: float = Field(ge=0, le=1)
    findings: list[Finding]

    @property
    def problems(self) -> list[Finding]:
        """The required checks that did not pass."""
        return [finding for finding in self.findings if finding.required and finding.outcome != "pass"]

    def lost(self, before: "Verdict") -> list[Finding]:
        """The problems that `before` did not have."""
        old = {finding.check for finding in before.problems}
        return [finding for finding in self.problems if finding.check not in old]


class Attempt(BaseModel):
    action: str
    """`generate_image`, `check_upload`, or a repair: `edit_image`, `guide_layout`, `set_lettering` or `recolour`."""
    prompt: str
    seed: int
    image: str
    verdict: Verdict
    negative_prompt: str = ""
    round: int = 1
    chosen_by: Literal["plan", "llm", "rule"] = "plan"
    """`rule` means that there was one choice, that the LLM's call was unusable, or that its budget was spent."""
    remedy: str = ""
    """`reseed`, `revise` or the repair; empty in the first round."""
    aimed_at: list[str] = []
    """The ids of the checks that the remedy was to fix."""
    instruction: str = ""
    """Of an edit."""
    source: int | None = None
    """The index of the attempt that a repair changed."""
    left_out: list[str] = []
    """What the generator says it could not draw."""
    credit: str | None = None


class Usage(BaseModel):
    images: int = 0
    llm_calls: int = 0
    input_tokens: int | None = None
    """None when the LLM does not report it."""
    output_tokens: int | None = None
    seconds: float = 0.0
    """Working time, without model loading."""


class Reason(StrEnum):
    """Why a run stopped short of `verified`."""

    NOTHING_TO_DRAW = "nothing_to_draw"
    UNUSABLE_PLAN = "unusable_plan"
    UNSURE = "unsure"
    UNCHECKABLE = "uncheckable"
    CANNOT_DRAW = "cannot_draw"
    STUCK = "stuck"
    OUT_OF_IMAGES = "out_of_images"
    OUT_OF_TIME = "out_of_time"
    CANCELLED = "cancelled"
    REJECTED = "rejected"
    REFUSED = "refused"
    BACKEND_FAILED = "backend_failed"
    BACKEND_DOWN = "backend_down"


class Stop(BaseModel):
    reason: Reason
    message: str


class Result(BaseModel):
    version: int = 1
    """Of this format, as stored in run folders and sidecars."""
    run_id: str
    text: str = ""
    status: Status
    reason: str | None = None
    """Why the run is not `verified`, and what is still wrong."""
    stop: Stop | None = None
    """The first half of `reason`, typed."""
    image: str | None = None
    plan: Plan | None = None
    verdict: Verdict | None = None
    attempts: list[Attempt] = []
    models: dict[str, str] = {}
    usage: Usage = Usage()
    alt_text: str = ""
    credit: str | None = None

    def summary(self) -> str:
        """A few plain lines for a person or an assistant."""
        lines = [
            "Verified: every required check passed." if self.status == "verified" else f"NOT verified. {self.reason}"
        ]
        if self.image:
            lines += [f"Image: {self.image}", f"It shows: {self.alt_text}"]
        if self.plan:
            lines += [f"{title}: {said}" for title, said in self.plan.account().items()]
        if self.credit:
            lines.append(f"Credit: {self.credit}")
        return "\n".join(lines)

    @property
    def why(self) -> str:
        """Why the run stopped, for a front end that shows the failed checks itself."""
        return self.stop.message if self.stop else self.reason or ""


class Exemplar(BaseModel):
    """A text with a good visual prompt for it, shown to the planner as an example."""

    id: str = ""
    text: str
    visual_prompt: str
    questions: list[tuple[str, str]] = []
    """Pairs of a question and its expected answer."""
    genre: Genre = "request"
    requirements: list[AnyRequirement] = []
    """Without any, only the prompt is shown."""
    set_aside: list[str] = []
    aspect: str | None = None
    transparent: bool = False
    learned: bool = False
    """It came from a verified run. Only such exemplars are ever dropped unasked."""


class Lesson(BaseModel):
    """How often a remedy fixed a kind of check, with one generator."""

    generator: str
    kind: str
    remedy: str
    tries: float = Field(gt=0, le=1e9)
    fixes: float = Field(ge=0, le=1e9)
