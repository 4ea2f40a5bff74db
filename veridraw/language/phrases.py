"""Splits a sentence into noun phrases and the words that join them."""

from dataclasses import dataclass, field

from veridraw.language import vocabulary as v
from veridraw.language.literals import MARK
from veridraw.language.words import Word, head, number, tagged

_OPENERS = ("DT", "PRP$", "CD", "PDT")
_MODIFIERS = ("JJ", "HUE", "SIZE")
_LABELS = ("phillips", "number")


@dataclass
class Phrase:
    before: list[Word]
    """The words between the last phrase and this one."""
    first: bool = False
    openers: list[Word] = field(default_factory=list)
    modifiers: list[Word] = field(default_factory=list)
    nouns: list[Word] = field(default_factory=list)

    @property
    def name(self) -> str:
        return " ".join(word.lower for word in self.nouns)

    @property
    def head(self) -> str:
        return head(self.name)

    @property
    def link(self) -> str:
        return " ".join(word.lower for word in self.before)

    @property
    def plural(self) -> bool:
        return self.nouns[-1].tag == "NNS"

    @property
    def is_lettering(self) -> bool:
        return self.nouns[-1].text == MARK

    @property
    def _number(self) -> int | None:
        counts = [number(word.text) for word in self.openers if word.tag == "CD"]
        if not counts or (self.before and self.before[-1].lower in _LABELS):
            return None
        return counts[-1] if self.plural or counts[-1] == 1 or len(self.nouns) + len(self.modifiers) < 4 else None

    @property
    def count(self) -> int | None:
        return None if self.span else self._number

    @property
    def span(self) -> tuple[int, int | None] | None:
        """The fewest and the most, where the number is not exact."""
        *_, earlier, last = ["", "", *(word.lower for word in self.before)]
        if not (n := self._number):
            return None
        if last in ("or", "to") and (fewest := number(earlier)) and fewest < n:
            return fewest, n
        if last in ("over", "around") and not (earlier in ("with", "and", "of", ",") or (self.first and not earlier)):
            return None  # "a bridge over two rivers"
        if last in ("about", "around", "roughly", "nearly", "approximately"):
            return round(n * 0.7), round(n * 1.3)
        bounds: dict[str, tuple[int, int | None]] = {"at least": (n, None), "at most": (1, n)}
        bounds |= dict.fromkeys(("more than", "over"), (n + 1, None))
        bounds |= dict.fromkeys(("fewer than", "less than"), (1, max(1, n - 1)))
        return bounds.get(f"{earlier} {last}") or bounds.get(last)

    @property
    def colours(self) -> list[str]:
        return [word.text if word.text[0] == "#" else word.lower for word in self.modifiers if word.tag == "HUE"]

    @property
    def traits(self) -> list[str]:
        return [word.lower for word in self.modifiers if word.tag == "JJ" and word.lower not in v.PUFFERY]


def phrases(sentence: str) -> tuple[list[Phrase], list[Word]]:
    """The noun phrases, and the words after the last."""
    words, index = tagged(sentence), 0
    found: list[Phrase] = []
    between: list[Word] = []
    while index < len(words):
        phrase, end = _phrase_at(words, index, between)
        if not phrase:
            between.append(words[index])
            index += 1
            continue
        last, phrase.first = found[-1] if found else None, not found
        if last and phrase.link == "of" and last.head in v.GROUPS:
            # "a group of people" is people; "three pieces of cake" are three.
            phrase.before, phrase.openers = last.before, phrase.openers or (last.openers if last.count else [])
            found.pop()
        found.append(phrase)
        between, index = [], end
    return found, between


def _phrase_at(words: list[Word], index: int, before: list[Word]) -> tuple[Phrase | None, int]:
    phrase = Phrase(before)
    if words[index].text == MARK:
        phrase.nouns.append(words[index])
        return phrase, index + 1
    stop = min(len(words), index + 24)

    def tag(at: int) -> str:
        return words[at].tag if at < stop and words[at].text != MARK else ""

    while tag(index) in _OPENERS and words[index].lower not in ("that", "neither"):
        phrase.openers.append(words[index])
        index += 1
    while index < stop:
        word, follows = words[index], tag(index + 1)
        if tag(index).startswith("NN"):
            phrase.nouns.append(word)
            if word.tag == "NNS" and not (
                follows.startswith("NN") and word.lower in ("sports", "phillips", "brussels")
            ):
                return phrase, index + 1
        elif tag(index) in _MODIFIERS and (
            not phrase.nouns or (follows.startswith("NN") and word.tag == "JJ" and word.lower != "next")
        ):
            phrase.modifiers += [Word(noun.text, "JJ") for noun in phrase.nouns] + [word]
            phrase.nouns = []
        elif phrase.nouns:
            break
        elif word.tag in ("VBN", "VBG") and phrase.modifiers and follows.startswith(("NN", "JJ")):
            phrase.modifiers.append(Word(word.text, "JJ"))
        elif not (
            follows in (*_MODIFIERS, "VBN") and word.tag in (("CC", ",", "-", "RB") if phrase.modifiers else ("RB",))
        ) or word.lower in ("not", "n't", "never"):
            break
        index += 1
    if (
        not phrase.nouns
        and phrase.openers
        and phrase.modifiers
        and phrase.modifiers[-1].tag == "JJ"
        and phrase.modifiers[-1].lower not in ("next", "late", "early", "other")
    ):
        phrase.nouns.append(Word(phrase.modifiers.pop().text, "NN"))  # the tagger guesses rare nouns wrong
    return (phrase if phrase.nouns else None), index
