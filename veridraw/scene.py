"""What a picture holds, for generators that arrange things instead of reading a prompt."""

from typing import Self

from pydantic import BaseModel, model_validator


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
    label: str = ""
    """What links and checks call it: "red cup", where a blue cup stands beside it."""
    required: bool = True

    @model_validator(mode="after")
    def _has_a_label(self) -> Self:
        self.label = self.label or self.coloured_name
        return self

    @property
    def coloured_name(self) -> str:
        return f"{self.colour} {self.name}" if self.colour and not self.colour.startswith("#") else self.name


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
    """Of any lettering that `inks` does not name."""
    inks: dict[str, str] = {}
    """The colour of each piece of lettering that has one, by its words."""
    spots: dict[str, str] = {}
    """Likewise its place: left, right, top, bottom or centre."""
    background: str | None = None
    palette: list[str] = []
    styles: list[str] = []
    dish: str = ""
    """The name of the element that is a recipe's finished dish."""

    def ink_of(self, words: str) -> str | None:
        return self.inks.get(words, self.lettering_colour)

    def spot_of(self, words: str) -> str | None:
        for_all = (link.relation for link in self.links if link.subject == "lettering")
        return self.spots.get(words) or next(for_all, None)
