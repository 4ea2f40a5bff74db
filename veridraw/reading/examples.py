"""Files of worked examples: the shipped exemplars, and what the small planner is tuned on."""

import re
from dataclasses import dataclass

from veridraw.reading import lines
from veridraw.reading.patching import patched
from veridraw.reading.reading import Reading


@dataclass
class Example:
    text: str
    context: str
    current: list[str]
    """The lines of the plan that a follow-up changes."""
    failures: list[str]
    label: str
    """Its genre, or a follow-up's intent."""
    answer: list[str]


def examples_in(content: str) -> list[Example]:
    found = []
    for block in re.split(r"\n\n+", content.strip()):
        marked: dict[str, list[str]] = {mark: [] for mark in "><=!"}
        answer = []
        for line in block.split("\n"):
            if line[0] in marked:
                marked[line[0]].append(line[2:])
            else:
                answer.append(line)
        found.append(
            Example("\n".join(marked[">"]), "\n".join(marked["<"]), marked["="], marked["!"], answer[0], answer[1:])
        )
    return found


def reading_from(genre: str, answer: list[str]) -> Reading:
    reading = patched(Reading(requirements=[]), lines.parsed(answer))
    return Reading.model_validate(dict(reading) | {"genre": "request" if genre == "foreign" else genre})
