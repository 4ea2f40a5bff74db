from typing import Literal

from veridraw.check import Check
from veridraw.requirements.base import Cast, Requirement, Words


class Question(Requirement):
    """A wish that fits no other kind, as a question with its right answer. `measured` is true when the answer takes
    counting or measuring, as for more cats than dogs."""

    kind: Literal["question"] = "question"
    question: Words
    expected: Words = "yes"
    measured: bool = False

    def checks(self, cast: Cast) -> list[Check]:
        closed = self.expected.lower() in ("yes", "no")
        instrument = "question" if closed else "open"
        if self.measured:
            instrument = "unchecked"  # VQA models are at chance on these, and a guess must not pass.
        expected = self.expected.lower() if closed else self.expected
        return [self._check(instrument, self.question, f"{self.question} ({expected})", expected=expected)]

    def phrase(self, cast: Cast) -> str:
        return ""
