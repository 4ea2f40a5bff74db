"""The forms of English words, for writing questions and comparing names. Nothing here decides what a text means."""

import re
from collections.abc import Iterable
from functools import lru_cache

import simplemma

NUMBERS = (
    "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen "
    "seventeen eighteen nineteen twenty".split()
)
_GLUE = frozenset(
    "a an the is are there this that these those of in on at to and or with it its does do image picture photo show "
    "any what which how many be for by from as has have".split()
)


@lru_cache(maxsize=50_000)
def lemma(word: str) -> str:
    word = word.lower()
    if word in ("leaves", "people"):
        return "leaf" if word == "leaves" else "person"
    return simplemma.lemmatize(word, lang="en").lower() if word else word


def singular(name: str) -> str:
    *first, last = name.lower().split() or [""]
    return " ".join([*first, last if last.endswith(("ing", "ed")) else lemma(last)])


def plural(name: str) -> str:
    """Of a regular noun."""
    if re.search(r"[^aeiou]y$", name):
        return f"{name[:-1]}ies"
    return f"{name}es" if name.endswith(("s", "x", "ch", "sh")) else f"{name}s"


def is_plural(name: str) -> bool:
    noun = name.lower().partition(" of ")[0]
    return singular(noun) != noun


def head(name: str) -> str:
    """The noun that a compound is a kind of: "truck" for "fire trucks"."""
    return singular(name).rpartition(" ")[2]


def indefinite(name: str) -> str:
    """With "a" or "an", unless it is a plural."""
    return name if name.endswith(("s", "people")) and is_plural(name) else with_article(name)


def with_article(name: str) -> str:
    return f"{'an' if re.match(r'(?i)[aeio]|u(?!ni|se|k)|hour', name) else 'a'} {name}"


def content(text: str) -> set[str]:
    """The base forms of the words that are not just grammar."""
    return {lemma(word) for word in re.findall(r"#?\w+", text.lower()) if word not in _GLUE}


def fullest(phrases: Iterable[str]) -> list[str]:
    """Without those that another one covers: "two red cups" says "cups"."""
    said = {phrase: content(phrase) for phrase in phrases if phrase}
    # A denial covers nothing: "no red cups" does not say "cups".
    covering = [words for words in said.values() if "no" not in words]
    return [phrase for phrase, words in said.items() if not any(words < other for other in covering)]


def number(word: str) -> int | None:
    if word.lower() in NUMBERS:
        return NUMBERS.index(word.lower())
    return int(word) if word.isdecimal() and len(word) < 4 else None


def spelt(count: int) -> str:
    return NUMBERS[count] if count < len(NUMBERS) else str(count)


def is_known(word: str) -> bool:
    return simplemma.is_known(word.lower(), lang="en")
