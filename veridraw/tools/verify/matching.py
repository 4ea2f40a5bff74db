"""The three ways of matching an open answer with the expected one (NL2VI 4.3)."""

import re
from collections.abc import Callable

from veridraw.words import lemma, number


def _bare(answer: str) -> str:
    words = [word for word in re.findall(r"\w+", answer.lower()) if word not in ("a", "an", "the")]
    return " ".join(
        str(n) if (n := number(word)) is not None else lemma(word).replace("gray", "grey") for word in words
    )


def equality(question: str, answer: str, expected: str) -> float:
    return float(_bare(answer) == _bare(expected))


def nli(question: str, answer: str, expected: str) -> float:
    """The answer must imply the expected one: "spaghetti" is "pasta", but "food" is not."""
    from veridraw.models import text

    return text.entails([(f"{question} It is {answer}.", f"{question} It is {expected}.")])[0]


def bertscore(question: str, answer: str, expected: str) -> float:
    from veridraw.models import text

    return text.bertscore(answer, expected)


MATCHERS: dict[str, tuple[Callable[[str, str, str], float], float]] = {
    "equality": (equality, 1.0),
    "nli": (nli, 0.8),
    "bertscore": (bertscore, 0.8),
}


def matches(matcher: str, question: str, answer: str, expected: str) -> bool:
    if not _bare(answer):
        return False
    score, threshold = MATCHERS[matcher]
    return bool(equality(question, answer, expected)) or score(question, answer, expected) >= threshold
