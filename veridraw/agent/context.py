"""What the nodes work with."""

from dataclasses import dataclass

from veridraw.agent.backends import Backends
from veridraw.memory.exemplars import Exemplars
from veridraw.memory.lessons import Lessons
from veridraw.memory.runs import Runs


@dataclass(frozen=True)
class Context:
    """Shared by every run of one `Illustrator`."""

    backends: Backends
    exemplars: Exemplars
    lessons: Lessons
    runs: Runs
