"""Holds a reading to the literals of its text, and to itself. It finds faults, and changes nothing."""

import re
from collections import Counter
from itertools import combinations

from veridraw import literals
from veridraw.reading.reading import Reading
from veridraw.requirements import Absence, Colour, Count, Lettering, Position, Presence
from veridraw.requirements.absence import TEXT
from veridraw.requirements.base import Requirement
from veridraw.requirements.derive import in_order, staged
from veridraw.words import number, singular

_LOST = "{!r} is in no requirement, and was not set aside."


def faults(reading: Reading, text: str) -> list[str]:
    """Each in words that suit both the planner and the user."""
    found = [_LOST.format(literal) for literal in unaccounted(reading, text)]
    return found + _miscopied(reading, text) + contradictions(reading)


def faults_of_change(before: Reading, after: Reading, message: str) -> list[str]:
    return [_LOST.format(literal) for literal in unaccounted_in_change(before, after, message)] + contradictions(after)


def unaccounted(reading: Reading, text: str) -> list[str]:
    """The text's literals that are neither in a required part of the reading nor set aside."""
    stated = [one for one in reading.requirements if one.stated]
    written = [one.words for one in stated if isinstance(one, Lettering)]
    others = [
        str(value)
        for one in stated
        if not isinstance(one, Lettering)
        for value in one.model_dump(exclude={"kind", "id", "of", "other"}).values()
    ]
    aside = [literals.with_hex(part) for part in reading.set_aside]
    everything = " \n ".join([*written, *others, *aside, reading.aspect or ""])

    def is_lettered(quote: str) -> bool:
        # A quote may be set in several pieces, and may have swallowed the sentence's own comma or stop.
        return quote.rstrip(".,") in " ".join(written) or any(quote.rstrip(".,") in words for words in written)

    def is_elsewhere(quote: str) -> bool:
        return any(quote in " ".join(part.split()) for part in reading.set_aside) or any(
            _plain(quote) and f" {_plain(quote)} " in f" {_plain(part)} " for part in others + aside
        )

    missing = [quote for quote in literals.quoted(text) if not is_lettered(quote) and not is_elsewhere(quote)]
    missing += [code for code in literals.colours(text) if code not in everything.upper()]
    if reading.genre in ("recipe", "step"):
        return missing  # Their numerals are amounts, times and sizes.
    numbers = set(re.findall(r"\d+", everything)) | {str(number(word)) for word in everything.split()}
    # "More than 3" is a count from 4, and "fewer than 3" one up to 2.
    for one in stated:
        if isinstance(one, Count) and one.fewest != one.most:
            numbers |= {str(one.fewest - 1), str((one.most or 0) + 1)}
    return missing + [one for one in literals.numerals(text) if not _holds(numbers, one)]


def unaccounted_in_change(before: Reading, after: Reading, message: str) -> list[str]:
    """A follow-up may also quote what it replaces, and its numerals may be steps ("2 more") and not amounts."""
    both = after.model_copy(update={"requirements": before.requirements + after.requirements, "genre": "step"})
    return unaccounted(both, message)


def _holds(numbers: set[str], numeral: str) -> bool:
    return numeral.replace(",", "") in numbers or numbers.issuperset(re.findall(r"\d+", numeral))


def _plain(text: str) -> str:
    return " ".join(re.findall(r"\w+", text.casefold()))


def _miscopied(reading: Reading, text: str) -> list[str]:
    found, one_line, codes = [], " ".join(text.split()), literals.possible_colours(text)
    for one in (one for one in reading.requirements if one.stated):
        if isinstance(one, Lettering) and not one.composed and " ".join(one.words.split()) not in one_line:
            found.append(f"The lettering {one.words!r} is not in the text.")
        if isinstance(one, Colour) and one.colour.startswith("#") and one.colour not in codes:
            found.append(f"The colour {one.colour} is not in the text.")
    return found


def contradictions(reading: Reading) -> list[str]:
    requirements = reading.requirements
    ids = Counter(one.id for one in requirements if isinstance(one, Presence | Lettering))
    found = [f"The id {id!r} is used twice." for id, uses in ids.items() if uses > 1]
    usable = in_order(requirements)
    found += [
        f"A {one.kind} refers to {' and '.join(map(repr, one.refers_to()))}, but no such thing is required."
        for one in requirements
        if one not in usable
    ]
    _, cast = staged(usable)
    for first, second in combinations(usable, 2):
        if clash(first, second):
            wishes = [check.wish for one in (first, second) for check in one.checks(cast)]
            found.append(f"These cannot all hold: {'; '.join(wishes)}.")
    return found


def clash(first: Requirement, second: Requirement) -> bool:
    """Whether no picture could meet both."""
    match first, second:
        case (Count() as one, Count() as other):
            return one.of == other.of and (one.fewest, one.most) != (other.fewest, other.most)
        case (Colour() as one, Colour() as other):
            return bool(one.of) and one.of == other.of and one.colour != other.colour
        case (Position() as one, Position() as other) if one.refers_to() == other.refers_to():
            sides = {one.side.removesuffix(" of"), other.side.removesuffix(" of")}
            return sides in ({"left", "right"}, {"top", "bottom"}, {"above", "below"})
        case (Presence() as thing, Absence() as absent) | (Absence() as absent, Presence() as thing):
            return singular(thing.name) == singular(absent.bare)
        case (Lettering(), Absence() as absent) | (Absence() as absent, Lettering()):
            return absent.name == TEXT
    return False
