"""What a picture must hold: one kind to a file, and one row for each in the table below."""

from typing import Annotated

from pydantic import Field

from veridraw.requirements.absence import Absence
from veridraw.requirements.colour import Colour
from veridraw.requirements.count import Count
from veridraw.requirements.lettering import Lettering
from veridraw.requirements.position import Position
from veridraw.requirements.presence import Presence
from veridraw.requirements.question import Question
from veridraw.requirements.relation import Relation
from veridraw.requirements.style import Style
from veridraw.requirements.trait import Trait

AnyRequirement = Annotated[
    Presence | Trait | Count | Position | Relation | Absence | Lettering | Colour | Style | Question,
    Field(discriminator="kind"),
]
