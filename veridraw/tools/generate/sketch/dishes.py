"""Works out from a dish's name how it looks, by the rows of dishes.yaml and ingredients.yaml."""

import re
import unicodedata
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cache

from veridraw.tools.generate.sketch.pen import Look
from veridraw.tools.generate.sketch.tables import listed, table
from veridraw.words import is_known, singular

Words = tuple[str, ...]
_ANY_INGREDIENT = "any"
_NO_DRAWING = "none"
_MOST_BITS = 4
_SWEET = ("bread", "cake", "biscuit", "pudding", "drink")
_NAMED_BY_INGREDIENT = ("meat", "fish", "vegetable")
"""Families whose rows show an ingredient simply cooked."""


@dataclass(frozen=True)
class Row:
    words: Words
    family: str
    is_plain: bool
    """It names a whole family, like "soup"."""
    drawing: str
    look: Look
    tints: str
    """The list of tints that may change its main colour, if any."""


def words_of(name: str) -> Words:
    bare = unicodedata.normalize("NFKD", name.lower()).encode("ascii", "ignore").decode()
    return tuple(_stem(word) for word in re.findall(r"[a-z]+", bare.replace("'", "")))


def _stem(word: str) -> str:
    """The same for a word and its plural, even a foreign one that the dictionary lacks."""
    if not word.endswith("s"):
        return word
    return singular(word).removesuffix("s")


@cache
def _listed_words(section: str) -> frozenset[Words]:
    return frozenset(map(words_of, listed(table("ingredients")[section])))


@cache
def _pieces() -> dict[Words, str]:
    pieces = table("ingredients")["pieces"] | table("ingredients")["toppings"]
    return {words_of(name): piece for names, piece in pieces.items() for name in listed(names)}


@cache
def _tints(kind: str) -> dict[Words, str]:
    tints = table("ingredients")["tints"][kind]
    return {words_of(name): colour for names, colour in tints.items() for name in listed(names)}


@cache
def rows() -> list[Row]:
    found = []
    for family, members in table("dishes").items():
        for index, (names, recipe) in enumerate(members.items()):
            drawing, look, tints = _read(recipe)
            for words in map(words_of, listed(names)):
                is_plain = index == 0 or words in _listed_words("general")
                found.append(Row(words, family, is_plain, drawing, look, tints))
    return found


def _read(recipe: str) -> tuple[str, Look, str]:
    drawing, *parts = recipe.split()
    look, tints = Look(), ""
    for part in parts:
        key, _, value = part.rpartition("=")
        if key == "base":
            look = replace(look, base=value)
        elif key == "side":
            look = replace(look, side=value)
        elif value.startswith("#"):
            look, tints = replace(look, main=value), key
        else:
            look = replace(look, bits=(*look.bits, _pieces()[words_of(value)]))
    return drawing, look, tints


def look_up(name: str, extras: Sequence[str] = ()) -> tuple[str, Look] | None:
    """The drawing for a dish and its look. `extras` are ingredients that its name leaves out."""
    words = words_of(name)
    row = _row_for(words)
    if not row or row.drawing == _NO_DRAWING:
        return None
    bits = _pieces_in(words)
    seen = (extra for extra in map(words_of, extras) if extra[-1:] not in _listed_words("unseen_as_extras"))
    more = [piece for extra in seen for piece in _pieces_in(extra)]
    if row.family in _SWEET or row.tints == "sweet":
        # The carrots of a carrot cake are in its batter.
        toppings = table("ingredients")["toppings"].values()
        bits, more = ([piece for piece in pieces if piece in toppings] for pieces in (bits, more))
    # A named dish always has its own pieces. A plain kind has them only for want of any others.
    if not row.tints or not bits:
        bits += row.look.bits
    look = replace(row.look, bits=tuple(dict.fromkeys(bits + more))[:_MOST_BITS])
    if row.tints:
        tints = (colour for phrase, colour in _tints(row.tints).items() if _has(words, phrase))
        look = replace(look, main=next(tints, look.main))
    return row.drawing, look


def is_surely_food(name: str) -> bool:
    """Outside a recipe, a "steel bar" is no snack and a "chicken" is not yet cooked."""
    words = words_of(name)
    if words in _listed_words("only_in_recipes") or words in _pieces():
        return False
    if any(row.words == words for row in rows()):
        return True
    if words[-1:] in _pieces():
        return False
    flavours = {word for kind in table("ingredients")["tints"] for phrase in _tints(kind) for word in phrase}
    flavours |= {word for phrase in _pieces() for word in phrase}
    return all(word in flavours or word == "and" for word in words[:-1])


def flavours_in(name: str) -> list[str]:
    """The ingredients that a dish's name has before its last word: "banana" in "banana bread"."""
    phrases = _ingredients_in(words_of(name)[:-1])
    return [" ".join(phrase) for phrase in phrases if phrase not in _listed_words("never_beside")]


def is_meat_or_fish(name: str) -> bool:
    row = _row_for(words_of(name))
    return bool(row and row.family in ("meat", "fish"))


def _row_for(words: Words) -> Row | None:
    # What comes after "with" is only served beside the dish, unless it is part of its name: "toad in the hole".
    links = [index for index, word in enumerate(words) if index and (word,) in _listed_words("links")]
    end = links[0] if links else len(words)
    spanning = [row for row in rows() if len(row.words) > end and words[: len(row.words)] == row.words]
    if spanning:
        return max(spanning, key=lambda row: len(row.words))

    row = _last_row(words[:end])
    if not row:
        return None
    is_reshaped = any((word,) in _listed_words("reshaping") and word not in row.words for word in words[:end])
    return None if is_reshaped and _is_an_ingredient(row) else row


def _is_an_ingredient(row: Row) -> bool:
    """The row shows something simply cooked, and another word could make a quite different dish of it."""
    if row.family not in _NAMED_BY_INGREDIENT:
        return False
    return len(row.words) == 1 or row.words[-1:] in _pieces() or row.words[-1] == _ANY_INGREDIENT


def _last_row(words: Words) -> Row | None:
    """English puts the kind of dish last, so a "tortilla soup" is a soup."""
    if not words:
        return None
    row, before = _row_ending(words), words[:-1]
    if words[-1:] in _listed_words("vague") and not (row and len(row.words) > 1):
        return _named_row(before) or row
    if not row:
        # A foreign word may follow ("pho bo"), but an English one makes something else of it ("curry powder").
        return None if is_known(words[-1]) and words[-1:] not in _listed_words("trailing") else _named_row(before)
    if row.is_plain:
        # In "borscht soup" the first word says more.
        earlier = (_row_ending(words[:end]) for end in range(len(before), 0, -1))
        return next((one for one in earlier if one and one.family == row.family and not one.is_plain), row)
    return row


def _named_row(words: Words) -> Row | None:
    """As `_last_row`, but not a mere ingredient: "chicken" says nothing of what the next word makes of it."""
    row = _last_row(words)
    return None if row and (_is_an_ingredient(row) or row.family == "egg") else row


def _row_ending(words: Words) -> Row | None:
    """The most exact row that ends as `words` do. Other words may come between: "stuffed bell peppers"."""
    fitting = []
    for row in rows():
        is_open = row.words[-1] == _ANY_INGREDIENT
        if row.words[-1] != words[-1] and not (is_open and (words[-1:] in _pieces() or words[-2:] in _pieces())):
            continue
        remaining = iter(words[:-1])
        if all(word in remaining for word in row.words[:-1]):
            fitting.append(row)
    return max(fitting, key=_exactness, default=None)


def _exactness(row: Row) -> float:
    if row.words[-1] != _ANY_INGREDIENT:
        return len(row.words)
    # "Pickled" changes how anything looks. "Grilled" only stands in where the ingredient has no row of its own.
    return 1.5 if row.words[:1] in _listed_words("reshaping") else 0.5


def _has(words: Words, phrase: Words) -> bool:
    return any(words[start : start + len(phrase)] == phrase for start in range(len(words)))


def _pieces_in(words: Words) -> list[str]:
    return [_pieces()[phrase] for phrase in _ingredients_in(words)]


def _ingredients_in(words: Words) -> list[Words]:
    """Longer names first, so that a "green bean" is not also a bean."""
    found, start = [], 0
    while start < len(words):
        length = 2 if words[start : start + 2] in _pieces() else 1
        if _pieces().get(words[start : start + length]):
            found.append(words[start : start + length])
        start += length
    return found
