"""A planner's two answers. The classes' docstrings reach the LLM in its schema."""

from typing import Annotated, Literal

from pydantic import BaseModel, ConfigDict, Field
from pydantic.json_schema import SkipJsonSchema

from veridraw.requirements import AnyRequirement
from veridraw.types import Genre

Intent = Literal["change", "new", "again", "undo", "question", "query", "check", "fix", "wrong", "talk"]
Aspect = Annotated[str, Field(pattern=r"^[1-9][0-9]{0,4}(\.[0-9]{1,3})?:[1-9][0-9]{0,4}(\.[0-9]{1,3})?$")]


class Reading(BaseModel):
    """What a text wants its picture to hold."""

    model_config = ConfigDict(coerce_numbers_to_str=True)

    genre: Genre = "request"
    set_aside: list[str] = []
    requirements: list[AnyRequirement]
    aspect: Aspect | None = None
    transparent: bool = False
    visual_prompt: str = ""
    question: str | None = None
    doubts: SkipJsonSchema[list[str]] = []


class Patch(BaseModel):
    """What a message in a conversation wants, and how it changes the current requirements."""

    model_config = ConfigDict(coerce_numbers_to_str=True)

    intent: Intent
    set_aside: list[str] = []
    remove: list[int] = []
    add: list[AnyRequirement] = []
    aspect: Aspect | None = None
    transparent: bool | None = None
    visual_prompt: str = ""
    doubts: SkipJsonSchema[list[str]] = []
