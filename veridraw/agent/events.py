"""What a run reports as it goes. Every front end translates this one stream."""

from typing import Literal

from pydantic import BaseModel

from veridraw.types import Attempt, Plan, Result


class Started(BaseModel):
    type: Literal["started"] = "started"
    run_id: str


class Working(BaseModel):
    """What the run is busy with now, for a status line."""

    type: Literal["working"] = "working"
    message: str


class Planned(BaseModel):
    type: Literal["planned"] = "planned"
    plan: Plan


class Drawn(BaseModel):
    type: Literal["drawn"] = "drawn"
    image: str
    number: int
    of: int


class Checked(BaseModel):
    """One round's candidates, best first."""

    type: Literal["checked"] = "checked"
    round: int
    attempts: list[Attempt]


class Asked(BaseModel):
    type: Literal["asked"] = "asked"
    question: str
    answer: str


class Revised(BaseModel):
    type: Literal["revised"] = "revised"
    before: str
    prompt: str
    chosen_by: str
    remedy: str = "revise"
    """Or `reseed`, or a repair's name."""
    instruction: str = ""


class Finished(BaseModel):
    type: Literal["finished"] = "finished"
    result: Result


Event = Started | Working | Planned | Drawn | Checked | Asked | Revised | Finished


def summary_of(move: Revised | Attempt) -> str:
    said = {
        "revise": f"Revised prompt: {move.prompt}",
        "reseed": "The same prompt, with a new seed",
        "edit_image": f"Edit: {move.instruction}",
        "guide_layout": "Painting over a sketch of the arrangement",
        "set_lettering": "Setting the exact words",
        "recolour": "Recolouring",
    }
    return said.get(move.remedy, move.remedy)
