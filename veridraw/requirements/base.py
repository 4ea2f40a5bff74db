"""What every kind of requirement gives. Docstrings and descriptions of the kinds reach the LLM in its schema."""

from dataclasses import dataclass, field
from typing import Annotated, Any

from pydantic import BaseModel, ConfigDict, Field

from veridraw.check import Check
from veridraw.scene import Element, Scene
from veridraw.words import with_article

Words = Annotated[str, Field(min_length=1, max_length=400)]


@dataclass
class Cast:
    """The things and the lettering that requirements refer to, by id."""

    things: dict[str, Element] = field(default_factory=dict)
    lettering: dict[str, str] = field(default_factory=dict)

    def __contains__(self, id: str) -> bool:
        return id in self.things or id in self.lettering

    def name(self, id: str) -> str:
        """What follows "the" in a question."""
        return self.things[id].label if id in self.things else f'lettering "{self.lettering[id]}"'

    def subject(self, id: str) -> str:
        """What an instrument looks for."""
        return self.things[id].label if id in self.things else "lettering"


def one_of(element: Element, name: str) -> str:
    """The name, with an article if the element takes one."""
    return name if element.plural or element.mass else with_article(name)


def is_there(thing: str, plural: bool) -> str:
    return f"{'Are' if plural else 'Is'} there {thing}?"


class Requirement(BaseModel):
    model_config = ConfigDict(str_strip_whitespace=True, coerce_numbers_to_str=True, extra="forbid")

    kind: str
    stated: bool = True

    def refers_to(self) -> list[str]:
        """The ids of what must be found before this can be judged."""
        return []

    def stage(self, scene: Scene, cast: Cast) -> None:
        """Writes itself into the scene."""

    def checks(self, cast: Cast) -> list[Check]:
        """Its questions. Each one's `kind` names its instrument, and its `wish` is the phrase for a prompt."""
        raise NotImplementedError

    def phrase(self, cast: Cast) -> str:
        """What a prompt must add to the list of things in order to ask for this."""
        return self.checks(cast)[0].wish

    def _check(self, instrument: str, question: str, wish: str, **more: Any) -> Check:
        return Check(id="", kind=instrument, question=question, wish=wish, required=self.stated, **more)
