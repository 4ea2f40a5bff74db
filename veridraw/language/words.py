"""Words: their tags, their base forms, and whether a text is in English at all."""

import re
import threading
import unicodedata
from functools import lru_cache
from typing import NamedTuple

import simplemma

from veridraw.errors import InputError
from veridraw.language import vocabulary as v
from veridraw.language.literals import MARK
from veridraw.settings import MAX_TEXT

_TOKEN = re.compile(r"#[0-9A-F]{6}\b|\d+(?:[./]\d+)?(?:[a-zA-Z]+)?(?:-\w+)*|n't|'s\b|\w+?(?=n't)|\w+(?:-\w+)*|[^\w\s]")
_STOP = frozenset(
    "a an the is are there this that these those of in on at to and or with it its does do image picture show any "
    "what which how many be for by from as has have".split()
)
_FOREIGN = frozenset(
    "un une le la les de du des en et el los las una con y der die das ein eine mit und il di um uma".split()
)
_lexicon_lock = threading.Lock()
_PREPOSITIONS = ("near", "beside", "inside", "outside", "atop", "underneath", "beneath", "behind", "down", "up", "past")


class Word(NamedTuple):
    text: str
    tag: str
    """Penn Treebank's, with HUE for a colour used as an adjective."""

    @property
    def lower(self) -> str:
        return self.text.lower()


def cleaned(text: object) -> str:
    """A user's text in one spelling, or an InputError."""
    if not isinstance(text, str):
        raise InputError(f"The text must be a string, not {type(text).__name__}.")
    if len(text) > MAX_TEXT:
        raise InputError(f"The text has {len(text):,} characters and the limit is {MAX_TEXT:,}. Shorten or split it.")
    text = re.sub(
        r"\x1b\[[\d;]*m|[\x00-\x08\x0e-\x1f\x7f\u200b\ufeff\xad\ud800-\udfff]", "", unicodedata.normalize("NFC", text)
    )
    text = "\n".join(" ".join(line.split()) for line in text.splitlines()).strip()
    if not any(character.isalnum() or unicodedata.category(character) == "So" for character in text):
        raise InputError("The text is empty. Say what the picture should show.")
    return text


@lru_cache(maxsize=50_000)
def lemma(word: str) -> str:
    word = word.lower()
    base = simplemma.lemmatize(word, lang="en").lower() if word else word
    return {"leave": "leaf", "people": "person"}.get(base, base) if word in ("leaves", "people") else base


def singular(name: str) -> str:
    *first, last = name.lower().split() or [""]
    return " ".join([*first, last if last.endswith(("ing", "ed")) else lemma(last)])


def plural(name: str) -> str:
    from textblob.en.inflect import pluralize

    *first, last = singular(name).split()
    return " ".join([*first, last + "es" if last.endswith("us") else pluralize(last, classical=False)])


def head(name: str) -> str:
    """The noun that a compound is a kind of: "truck" for "fire trucks"."""
    return singular(name).rpartition(" ")[2]


def content(text: str) -> set[str]:
    """The base forms of the words that carry meaning."""
    return {lemma(word) for word in re.findall(r"#?\w+", text.lower()) if word not in _STOP}


def number(word: str) -> int | None:
    return int(word) if word.isdecimal() and len(word) < 4 else v.NUMBERS.get(word.lower())


def sentences(text: str) -> list[str]:
    return [part.strip() for part in re.split(r"(?<=[.!?;])\s+|\n+", text) if part.strip()]


@lru_cache(maxsize=50_000)
def _lexical_tag(word: str) -> str:
    # TextBlob fills its lexicon on first use, and a second thread would read it half full.
    with _lexicon_lock:
        from textblob.en import parser

        return parser.find_tags([word])[0][1].partition("|")[0]


def tagged(sentence: str) -> list[Word]:
    """Tags from a lexicon, corrected by the neighbouring words where picture requests trip it."""
    tokens = _TOKEN.findall(sentence.replace("’", "'"))
    words = [Word(token, _first_tag(token)) for token in tokens]
    for index, word in enumerate(words):
        before = words[index - 1] if index else Word("", "")
        after = words[index + 1] if index + 1 < len(words) else Word("", ".")
        words[index] = Word(word.text, _in_context(before, word, after))
    return words


def _first_tag(token: str) -> str:
    lower = token.lower()
    if token.startswith("#") and len(token) == 7:
        return "HUE"
    if token == MARK:
        return "SYM"
    if not token[0].isalnum():
        return "POS" if lower == "'s" else "CC" if token == "&" else token if token in ",-" else "."
    if number(lower) is not None:
        return "CD"
    if token[0].isdigit():
        return "SIZE"
    if lower in v.SHADES:
        return "HUE"
    tag = "IN" if lower in _PREPOSITIONS else _lexical_tag(lower)
    return {"NNP": "NN", "NNPS": "NNS", "FW": "NN", "JJR": "JJ", "JJS": "JJ", "SYM": "NN"}.get(tag, tag)


def _in_context(before: Word, word: Word, after: Word) -> str:
    tag, opens = (
        word.tag,
        before.tag in ("DT", "PRP$", "CD", "POS", "JJ", "HUE") and before.lower not in ("that", "this"),
    )
    noun = "NNS" if word.lower.endswith("s") and lemma(word.lower) != word.lower else "NN"
    if f"{word.lower} {lemma(after.lower)}" in v.COMPOUNDS:
        return "NN"
    if word.lower in ("light", "dark") and after.tag == "HUE":
        return "JJ"
    goes_on = after.tag.startswith(("NN", "JJ", "HUE"))
    if tag == "HUE":
        # "an orange", "two oranges and a lemon": the fruit.
        fruit = word.lower == "orange" and opens and not goes_on and not (after.tag == "CC" and before.tag == "HUE")
        return "NN" if fruit and after.tag not in ("VBN", "VBG", "-") else tag
    if tag in ("VB", "VBP", "VBZ", "MD") and word.lower not in (
        "is",
        "are",
        "has",
        "have",
        "be",
        "do",
        "does",
        "says",
        "say",
    ):
        if opens or (before.tag == "IN" and before.lower != "that"):
            return noun
        if (
            before.tag == "NN"
            and tag != "MD"
            and lemma(word.lower) not in v.ACTS
            and after.tag not in ("DT", "PRP$", "CD")
        ):
            return noun  # "a teddy bear", "a stop sign"
        if not before.text and goes_on:
            return noun
    if tag == "NNS" and before.tag == "NN":
        acts = lemma(word.lower) in v.ACTS and after.tag in ("IN", "TO", "RB", "RP", "NN", "NNS", "JJ")
        if acts or after.tag in ("DT", "PRP$"):
            return "VBZ"
    if tag == "NN" and (before.tag == "NNS" or word.lower.endswith("ing")) and not opens:
        verb = lemma(word.lower) in v.ACTS or (word.lower.endswith("ing") and after.tag in ("DT", "PRP$"))
        if verb and before.tag.startswith(("NN", "VB")):
            return "VBG"
    if tag in ("VBG", "VBN", "VBD") and (opens or before.tag in ("", "IN")) and (goes_on or after.tag == "VBN"):
        return "JJ"
    if tag in ("VBG", "VBN", "VBD") and before.tag in ("DT", "CD", "PRP$", "HUE") and opens:
        return noun  # "a rose", "a saw"
    if (
        tag in ("JJ", "RB")
        and before.tag in ("DT", "CD", "HUE", "PRP$", "JJ")
        and after.tag in ("IN", ".", "VBZ", "TO")
    ):
        return "NN" if word.lower not in ("next", "close", "not") else tag  # "a remote", "a building"
    return tag


def is_known(words: str) -> bool:
    """Whether each word is in the dictionary, or is two that are: "meatloaf"."""

    def listed(word: str) -> bool:
        return simplemma.is_known(word, lang="en")

    return all(
        listed(word) or any(listed(word[:cut]) and listed(word[cut:]) for cut in range(4, min(len(word) - 3, 12)))
        for word in words.lower().split()
    )


def is_english(text: str) -> bool:
    words = re.findall(r"[^\W\d_]+", re.sub(r"#\w+", "", text))
    letters = "".join(words)
    if sum(ord(letter) > 0x24F for letter in letters) > 0.15 * len(letters):
        return False
    unknown = sum(not is_known(word) for word in words)
    if not unknown or sum(word.lower() in ("the", "with", "and", "of", "is") for word in words) > len(words) / 12:
        return True
    if unknown == 1 and len(words) > 1 and not any(word.lower() in _FOREIGN for word in words):
        return True  # one rare word
    import py3langid

    # The identifier guesses wildly at a few words, so it only decides texts that the dictionary already doubts.
    return unknown < len(words) / 5 or py3langid.classify(text.lower())[0] == "en"
