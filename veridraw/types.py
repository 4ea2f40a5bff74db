"""The data that Veridraw passes around and stores. This module imports nothing else from the package."""

from typing import Literal, Self

from pydantic import BaseModel, ConfigDict, Field, model_validator

Outcome = Literal["pass", "fail", "unknown", "skipped"]
Status = Literal["verified", "unverified", "refused", "failed"]
Box = tuple[float, float, float, float]
"""Left, top, right and bottom, as fractions of the image."""


class Element(BaseModel):
    """One thing in the picture."""

    name: str
    """A noun or compound without article: "fire truck"."""
    traits: list[str] = []
    count: int | None = None
    span: tuple[int, int | None] | None = None
    """The fewest and the most, where there is no exact count."""
    plural: bool = False
    mass: bool = False
    """It takes no article: "basil"."""
    colour: str | None = None
    """A colour's name, or #RRGGBB."""


class Link(BaseModel):
    """How one element stands to another ("left of", "riding"), or to the frame when `other` is empty."""

    subject: str
    relation: str
    other: str = ""


class Scene(BaseModel):
    """What a picture holds. The first element is the focal subject."""

    elements: list[Element] = []
    links: list[Link] = []
    absent: list[str] = []
    lettering: list[str] = []
    lettering_colour: str | None = None
    background: str | None = None
    palette: list[str] = []
    styles: list[str] = []
    dish: str = ""
    """The name of the element that is a recipe's finished dish."""


class Check(BaseModel):
    """One question about the picture, with the answer that a right picture gives."""

    model_config = ConfigDict(frozen=True)

    id: str
    kind: str = "question"
    """Picks the instrument; docs/verifier.md lists the kinds. Any other is put to the VQA models as it stands."""
    question: str
    expected: str = "yes"
    required: bool = True
    depends_on: list[str] = []
    subject: str = ""
    """The thing that the check is about."""
    relation: str = ""
    other: str = ""
    claim: str = ""
    """The question as a caption: "a red car"."""


class Plan(BaseModel):
    visual_prompt: str
    checks: list[Check]
    scene: Scene = Scene()
    notes: list[str] = []
    """What the planner repaired and what `screen` dropped or mended."""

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


class Result(BaseModel):
    version: int = 1
    """Of this format, as stored in run folders and sidecars."""
    run_id: str
    text: str = ""
    status: Status
    reason: str | None = None
    """Why the run is not `verified`."""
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
        lines += [f"Image: {self.image}", f"It shows: {self.alt_text}"] if self.image else []
        return "\n".join(lines + [f"Credit: {self.credit}"] * bool(self.credit))


class Exemplar(BaseModel):
    """A text with a good visual prompt for it, shown to the planner as an example."""

    id: str = ""
    text: str
    visual_prompt: str
    questions: list[tuple[str, str]] = []
    """Pairs of a question and its expected answer."""
    learned: bool = False
    """It came from a verified run. Only such exemplars are ever dropped unasked."""


class Lesson(BaseModel):
    """How often a remedy fixed a kind of check, with one generator."""

    generator: str
    kind: str
    remedy: str
    tries: float = Field(gt=0, le=1e9)
    fixes: float = Field(ge=0, le=1e9)
