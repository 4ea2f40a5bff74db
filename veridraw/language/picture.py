"""Reads a description of a picture, or a request for one, into a scene."""

import re
from dataclasses import dataclass, field

from veridraw.language import vocabulary as v
from veridraw.language.asking import wishes
from veridraw.language.idioms import plainly
from veridraw.language.literals import colours, lift_lettering, with_hex
from veridraw.language.phrases import Phrase, phrases
from veridraw.language.words import Word, head
from veridraw.types import Element, Link, Scene

_BESIDE_IT = re.compile(r"\b(above|below|under|beneath|underneath|left of|right of) (?:it|them)\b", re.I)
_COMPARED = re.compile(r"\b(?:(?:more|fewer) \w+s than|as many \w+ as) \w+", re.I)
_MEDIUM = re.compile(
    rf"^(?:an? |the )?((?:[\w-]+ ){{0,4}}?)({'|'.join(sorted(v.MEDIA | v.NEUTRAL_MEDIA - {'one'}))}) (?:of|showing) ",
    re.I,
)
_IN_STYLE = re.compile(
    r",? ?\bin (?:the style of ([^,.]{2,60})|(?:an? )?((?:[\w-]+ ){1,3}style)|(watercolou?r|pixel art))", re.I
)
_NEGATION = re.compile(
    r"\b(?:without|not|n't|never|avoid|exclude|excluding|except|minus|free of|nor|neither|leave out)\b"
)
_SIDES = {
    "left of": r"\bleft (?:side |hand side )?of$",
    "right of": r"\bright (?:side |hand side )?of$",
    "above": r"\babove$",
    "below": r"\b(?:below|under|beneath|underneath)$",
}
_ZONES = {
    "left": "left",
    "right": "right",
    "top": "top",
    "bottom": "bottom",
    "center": "centre",
    "centre": "centre",
    "middle": "centre",
}
_LETTERS = frozenset(("text", "lettering", "letter", "word", "type", "font", "title", "headline", "writing", "caption"))
_MOST = 60  # sentences, or things
_PLAIN = frozenset(("plain", "solid", "flat", "uniform", "blank", "pure", "bright", "large", "big", "clear", "legible"))
_GROUNDS = ("background", "backdrop")
_FILLER = frozenset(("is", "are", "that", "which", "who", "should", "must", "be", "it", ",", "there", "also"))


@dataclass
class Reading:
    scene: Scene = field(default_factory=Scene)
    captions: list[str] = field(default_factory=list)
    """Each sentence as a caption, without the negations, lettering and exact colours that instruments judge."""
    genre: str = "picture"
    unread: list[str] = field(default_factory=list)
    """Stated requirements for which the reader can write no check."""
    mentions: list[str] = field(default_factory=list)
    """What a recipe or step also names, which a picture may show but need not."""


def read_picture(text: str) -> Reading:
    text, lettering = lift_lettering(text)
    text = plainly(with_hex(text))
    reading = Reading(Scene(lettering=lettering))
    for number, sentence in enumerate(wishes(text)):
        if number >= _MOST or len(reading.scene.elements) > _MOST or sentence.count(" ") > 10 * _MOST:
            reading.unread.append("the rest of a text that is too long for one picture")
            break
        _Sentence(reading).read(_without_styles(sentence, reading.scene), sentence)
    scene = reading.scene
    placed = {scene.background, scene.lettering_colour, *(element.colour for element in scene.elements)}
    scene.palette = [colour for colour in colours(text) if colour not in placed]
    return reading


def _without_styles(sentence: str, scene: Scene) -> str:
    def lift(match: re.Match[str]) -> str:
        scene.styles.append(f"{match[1]} style" if match[1] else match[2] or match[3])
        return ""

    sentence = _IN_STYLE.sub(lift, sentence.strip(" .!?;"))
    if medium := _MEDIUM.match(sentence):
        manner = [word for word in medium[1].lower().split() if word not in v.PUFFERY]
        if manner or medium[2].lower() not in v.NEUTRAL_MEDIA:
            scene.styles.append(" ".join([*manner, medium[2].lower()]))
        sentence = sentence[medium.end() :]
    first, *others = (part.strip() for part in sentence.split(","))
    kept = [first]
    for part in others:
        words = part.lower().split()
        if not words or set(words) <= v.PUFFERY:
            continue
        is_style = (
            len(words) <= 3 and words[-1] in v.STYLE_WORDS and words[0] not in ("no", "a", "an", "without", "and")
        )
        (scene.styles if is_style and "#" not in part else kept).append(part)
    return ", ".join(kept)


class _Sentence:
    """Walks one sentence's phrases from left to right, adding what each states to the reading."""

    def __init__(self, reading: Reading) -> None:
        self.reading, self.scene = reading, reading.scene
        self.last: Element | None = self.scene.elements[-1] if self.scene.elements else None
        self.clause: Element | None = None  # the element that opens the present clause
        self.fresh = True  # no element of this sentence has been read yet
        self.carried: list[Word] = []  # joining words that await the next object: "to the left"
        self.negated = False
        self.topic = ""  # "background" or "lettering", when the last phrase was about one
        self.caption: list[str] = []
        self.trimmed = False  # something was kept out of the caption

    def read(self, sentence: str, as_typed: str) -> None:
        self.reading.unread += _COMPARED.findall(sentence)
        found, tail = phrases(sentence)
        if _BESIDE_IT.search(sentence):
            things = [one.name for one in found if one.head not in v.UNSEEN | v.FORMATS | v.NEUTRAL_MEDIA]
            if meant := things[0] if len(things) > 1 else self.last and self.last.name:
                found, tail = phrases(_BESIDE_IT.sub(lambda match: f"{match[1]} the {meant}", sentence))
        for index, phrase in enumerate(found):
            following = found[index + 1] if index + 1 < len(found) else None
            self._phrase(phrase, following)
        tail = self._predicates(tail)
        if not self.negated and not self.topic and not any(word.tag == "HUE" for word in tail):
            self.caption += [word.text for word in tail]
        caption = re.sub(r" (?=,|'s\b)", "", " ".join(self.caption)).strip(" ,.")
        caption = re.sub(r"^(?:and|with|but|of) | (?:and|with|that|in|on|of|an?|the|but)$", "", caption)
        if not self.trimmed and "#" not in sentence:
            caption = as_typed  # Nothing was taken out, so the user's own words serve, styles and all.
        if caption and (not self.fresh or not (self.scene.elements or self.scene.lettering or self.scene.absent)):
            self.reading.captions.append(caption)

    def _phrase(self, phrase: Phrase, following: Phrase | None) -> None:
        phrase.before = self._predicates(phrase.before, before_noun=True)
        listed = phrase.link in ("or", "nor", "and", ",", ", or", ", and") and not (
            phrase.link != "or" and any(word.lower in ("a", "an", "the") or word.tag == "CD" for word in phrase.openers)
        )
        denied = any(word.lower in ("no", "zero") for word in phrase.openers) or bool(_NEGATION.search(phrase.link))
        self.negated = denied or (self.negated and listed)
        self.trimmed, trimmed = True, self.trimmed
        if self.negated:
            return self._absent(phrase)
        if phrase.is_lettering or (phrase.head in _LETTERS and self.scene.lettering):
            self.topic = "lettering"
            self.scene.lettering_colour = self._look(phrase, "lettering") or self.scene.lettering_colour
        elif phrase.head in _GROUNDS and (phrase.colours or phrase.link.split()[-1:] != ["in"]):
            self.topic = "background"
            self.scene.background = self._look(phrase, "background") or self.scene.background
        elif phrase.head in v.FORMATS and self.fresh and not self.scene.elements:
            # The picture is the poster: it does not show one.
            self.topic = "background" if phrase.head not in ("logo", "icon", "emblem") else ""
            colour = self._look(Phrase([], modifiers=phrase.modifiers), phrase.head)
            self.scene.background = colour if colour and self.topic else self.scene.background
            if len(phrase.nouns) > 1 and not self.scene.lettering:
                self.reading.captions.append(_worded(phrase))
        elif phrase.head in ("palette", "colour", "color", "scheme", "tone"):
            self.topic = "palette"
            self.scene.styles += [f"{trait} {phrase.name}" for trait in phrase.traits if trait in v.MOODS]
        elif (
            phrase.head in _ZONES
            and self.last
            and phrase.before
            and not (following and following.link == "of" and following.head not in v.UNSEEN | v.NEUTRAL_MEDIA)
        ):
            for word in [*phrase.modifiers, *phrase.nouns]:
                self._zone(word)
        else:
            self.topic, self.trimmed = "", trimmed
            self.caption += [word.text for word in phrase.before] + [_worded(phrase)]
            if phrase.head in v.UNSEEN | v.NEUTRAL_MEDIA:
                self.carried += phrase.before + phrase.openers + phrase.nouns
                for word in phrase.modifiers if phrase.head in ("side", "corner", "half") else []:
                    if not (following and following.link == "of"):
                        self._zone(word)
                    self.carried.insert(-1, word)
            else:
                self._element(phrase)

    def _look(self, phrase: Phrase, part: str) -> str | None:
        """The colour of the background, the lettering or the whole design. Whatever else is said of it is a style."""
        colour, traits = next(iter(phrase.colours), None), phrase.traits + [noun.lower for noun in phrase.nouns[:-1]]
        for trait in traits:
            if (toned := f"{trait.replace('pale', 'light')} {colour}") in v.SHADES:
                colour, traits = toned, [other for other in traits if other != trait]
        if "transparent" in traits:
            self.reading.unread.append(f"a transparent {part}")
        elif traits := [trait for trait in traits if trait not in _PLAIN | v.SHAPES]:
            self.scene.styles.append(" ".join([*traits, part]))
        return colour

    def _zone(self, word: Word) -> None:
        zone = {"upper": "top", "lower": "bottom"}.get(word.lower) or _ZONES.get(word.lower)
        if zone and self.topic == "lettering":
            self.scene.links.append(Link(subject="lettering", relation=zone))
        elif zone and self.last:
            self.scene.links.append(Link(subject=label(self.last), relation=zone))

    def _absent(self, phrase: Phrase) -> None:
        if phrase.is_lettering:
            self.reading.unread.append("words that must not appear")
        elif phrase.head in _LETTERS:
            self.scene.absent.append("text")
        elif phrase.head not in v.UNSEEN:
            self.scene.absent.append(" ".join([*phrase.traits, *phrase.colours, phrase.name]))

    def _predicates(self, words: list[Word], before_noun: bool = False) -> list[Word]:
        """Takes what trails a phrase ("in #0B3D91", "is red", "on the left") and returns the other words."""
        text = " ".join(word.lower for word in words)
        if (
            not before_noun
            and (denial := re.search(r"\b(?:not|n't|never) (?:be )?([\w#-]+)", text))
            and not self.negated
        ):
            if self.last and denial[1] not in ("too", "very", "overly"):
                self.scene.absent.append(f"{denial[1]} {self.last.name}")
            elif not self.last:
                self.reading.unread.append(denial[0])
            self.trimmed = True
            return words[: next(i for i, word in enumerate(words) if word.lower in ("not", "n't", "never"))]
        rest: list[Word] = []
        for index, word in enumerate(words):
            lead = " ".join(earlier.lower for earlier in words[max(0, index - 2) : index])
            if word.tag == "HUE":
                colour = word.text if word.text[0] == "#" else word.lower
                if self._colour(colour, lead):
                    rest = rest[:-1] if rest and rest[-1].tag in ("IN", "CC", ".") else rest
                    continue
            elif (
                word.lower in _ZONES and re.search(r"\b(?:on|at|in|to) the$", lead) and "of" not in text.split()[index:]
            ):
                self._zone(word)
                rest, self.trimmed = rest[:-2], True
                continue
            rest.append(word)
        return rest

    def _colour(self, colour: str, lead: str) -> bool:
        exact = colour.startswith("#")
        if self.topic == "palette" or self.negated:
            pass
        elif self.topic == "background" or re.search(r"\b(?:on|against|over)$", lead):
            if not self.scene.background or (exact and not self.scene.background.startswith("#")):
                self.scene.background, self.trimmed = colour, True
        elif self.topic == "lettering":
            self.scene.lettering_colour = self.scene.lettering_colour or colour
        elif self.last and (exact or re.search(r"\b(?:is|are|be|colou?red|painted)$", lead)):
            if not (self.last.colour or "").startswith("#"):
                self.last.colour = colour
            return exact
        else:
            return exact
        return True

    def _element(self, phrase: Phrase) -> None:
        exact = [colour for colour in phrase.colours if colour.startswith("#")]
        named = [colour for colour in phrase.colours if not colour.startswith("#")]
        element = Element(
            name=phrase.name,
            traits=phrase.traits + ([" and ".join(named)] if len(named) > 1 else []),
            count=phrase.count,
            span=phrase.span,
            plural=phrase.plural,
            mass=not (phrase.openers or phrase.plural or self.fresh),
            colour=exact[0] if exact else named[0] if len(named) == 1 else None,
        )
        joining, self.carried = self.carried + phrase.before, []
        known = next(
            (
                e
                for e in self.scene.elements
                if head(e.name) == phrase.head and e.colour == (element.colour or e.colour)
            ),
            None,
        )
        if (
            known
            and not element.count
            and (label(known) == label(element) or any(w.lower == "the" for w in phrase.openers))
        ):
            element = known
        else:
            self.scene.elements.append(element)
        relation = " ".join(word.lower for word in joining if word.lower not in _FILLER and word.tag not in (".", "-"))
        if self.fresh or not relation or joining[0].tag in ("CC", ",") or joining[-1].tag == "CC":
            self.clause = element
            self.fresh = self.fresh and not self.caption
        if (
            self.last
            and element is not self.last
            and (self.clause is not element or relation not in ("", "and", "or", "but"))
        ):
            side = next((name for name, pattern in _SIDES.items() if re.search(pattern, relation)), None)
            doer = self.last
            if joining and joining[0].tag in ("CC", ",") and self.scene.links:
                doer = next((e for e in self.scene.elements if label(e) == self.scene.links[-1].subject), doer)
            if (relation := side or relation.removeprefix("and ")) and relation != "'s" and len(relation.split()) < 7:
                self.scene.links.append(Link(subject=label(doer), relation=relation, other=label(element)))
        self.last = element


def _worded(phrase: Phrase) -> str:
    modifiers = [word for word in phrase.modifiers if not word.text.startswith("#")]
    words = [word.text for word in [*phrase.openers, *modifiers]]
    hues = [index for index, word in enumerate([*phrase.openers, *modifiers]) if word.tag == "HUE"]
    if len(hues) > 1 and hues[-1] - hues[-2] == 1:
        words.insert(hues[-1], "and")
    return " ".join(words + [word.text for word in phrase.nouns])


def label(element: Element) -> str:
    """The element's name, with its colour's when it has one: this tells a red cup from the blue cup beside it."""
    named = element.colour and not element.colour.startswith("#")
    return f"{element.colour} {element.name}" if named else element.name
