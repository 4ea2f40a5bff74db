"""Rewrites the many ways of stating a number, a place or an absence into the few that the reader knows."""

import re
from collections.abc import Callable
from functools import cache

from veridraw.language import vocabulary as v
from veridraw.language.words import number, plural, singular

_N = rf"(?:\d{{1,3}}|{'|'.join(word for word in v.NUMBERS if word != 'single')})"
_ONE_THING = (
    "scissors|glasses|sunglasses|goggles|binoculars|headphones|pliers|tongs|tweezers|jeans|trousers|pants|shorts"
)
_PART = re.compile(rf"\b({_N})(?: of (?:them|which))?(?: is| are)? ({'|'.join(v.SHADES)})\b(?=[,.;]| and\b|$)", re.I)
_PICTURED = ("Animals & Nature", "Food & Drink", "Travel & Places", "Activities", "Objects")


def _value(word: str) -> int:
    return number(word) or 0


def _parts(match: re.Match[str]) -> str:
    """Turns "two cats, one black and one white" into one black cat and one white cat."""
    name, parts = match["name"], [(_value(count), colour) for count, colour in _PART.findall(match["parts"])]
    if singular(name) == name.lower():
        return match[0]
    said = [f"{count} {colour} {singular(name) if count == 1 else name}" for count, colour in parts]
    whole = [] if sum(count for count, _ in parts) == _value(match["all"]) else [f"{match['all']} {name}"]
    return " and ".join(whole + said)


@cache
def _emoji() -> dict[str, str]:
    import emoji_data_python

    names = {icon.char[0]: icon.name for icon in emoji_data_python.emoji_data if icon.category in _PICTURED}
    return {char: name.lower().removesuffix(" face") for char, name in names.items() if name}


def _pictured(match: re.Match[str]) -> str:
    """An emoji in a noun's place names a thing. Anywhere else it is an ornament."""
    if not (name := _emoji().get(match[2])):
        return match[0]
    return match[1] + (plural(name) if _value(match[1].strip()) > 1 else name) + " "


_RULES: list[tuple[str, str | Callable[[re.Match[str]], str]]] = [
    (rf"(^(?=\W+$)|\b(?:an?|the|and|with|of|no|without|draw|{_N}) )([\u2600-\U0001faff])\ufe0f?", _pictured),
    (r"(?<![^.,;\n])[^.,;\n]{1,80},? (?:no,? wait|actually,? no|scratch that),? ", " "),
    (
        r"\b(twenty|thirty|forty|fifty)[- ](one|two|three|four|five|six|seven|eight|nine)\b",
        lambda match: str(_value(match[1]) + _value(match[2])),
    ),
    (r"\b(?:an? )?half(?: a|-)? ?dozen\b", "six"),
    (r"\bhalf an? ", "a halved "),
    (r"\b(I)['’]m\b", r"\1 am"),
    (r"\b(I|we)['’]d\b", r"\1 would"),
    (rf"\b({_N}) (dozen|hundred)\b", lambda match: str(min(999, _value(match[1]) * _value(match[2])))),
    (rf"\b(?:an?|one|the) pair of\b(?! (?:\w+ ){{0,2}}(?:{_ONE_THING})\b)", "two"),
    (r"\b(?:an?|one|the) trio of\b", "three"),
    (r"(?<!\w)(\d{1,2}) ?[x×] (?=[a-z])", r"\1 "),
    (r"\b([a-z]+s) [x×] ?(\d{1,2})\b", r"\2 \1"),
    (r"(?<![\w-])(\d{1,2})[-–](\d{1,2})(?= [a-z])", r"\1 to \2"),
    (rf"\bbetween ({_N}) and ({_N})\b", r"\1 to \2"),
    (rf"\b(?:not? more than|up to|a maximum of) (?={_N}\b)", "at most "),
    (rf"\b(?:not? (?:fewer|less) than|a minimum of) (?={_N}\b)", "at least "),
    (rf"\b({_N})(?: or more\b|\+)", r"at least \1"),
    (rf"\b({_N}) or (?:fewer|less)\b", r"at most \1"),
    (rf"\b(?P<all>{_N}) (?P<name>[a-z]+)[,:] (?P<parts>(?:{_PART.pattern}(?:,? and |, )?){{1,6}})(?<![ ,])", _parts),
    (r"\b(?:nobody|no[- ]one)\b", "no people"),
    (r"\b(?:instead of|rather than|(?:anything|everything) but|free from|devoid of|lacking)\b", "without"),
    (r"(^|[,;.\n] ?|\b(?:and|but|please) )(?:avoid(?:ing)?|exclude|omit(?:ting)?|skip|leave out)\b", r"\1without"),
    (r"\bmake (it|them) (?=#|\w+(?:[,.;!]|$))", r"\1 should be "),
    (r"\b(top|bottom|upper|lower)-(left|right)\b", r"\1 \2"),
    (r"\b(top|bottom) (left|right)\b(?! of (?!the (?:picture|image|frame|page|poster)\b))", r"\1 and at the \2"),
    (r"\b(left|right|corner) of the (?:picture|image|frame|page|poster)\b", r"\1"),
    (r"\bat the (left|right) corner\b", r"at the \1"),
    (r"\b(?:to|on) ((?:the|an?) (?:\w+ )?\w+)['’]s (left|right)\b(?! \w)", r"to the \2 of \1"),
    (r"\bto (its|their) (left|right)\b(?! \w)", r"to the \2 of it"),
    (r"(^|[.;\n] ?)(left|right|top|bottom): ([^.;\n]{1,200})", r"\1\3 at the \2"),
]
_COMPILED = [(re.compile(pattern, re.I), plain) for pattern, plain in _RULES]


def plainly(text: str) -> str:
    for pattern, plain in _COMPILED:
        text = pattern.sub(plain, text)
    return text
