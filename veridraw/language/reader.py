"""Tells a recipe or a step from a picture request, and reads each for what it requires.

A text of no clear kind is read as a picture request, because that reading requires the most.
"""

import re

from veridraw.language import vocabulary as v
from veridraw.language.asking import REQUEST
from veridraw.language.literals import MARK, colours, lift_lettering
from veridraw.language.phrases import Phrase, phrases
from veridraw.language.picture import Reading, read_picture
from veridraw.language.words import head, is_english, is_known, sentences, tagged
from veridraw.types import Element, Scene

_RECIPE = re.compile(
    r"\b(?:ingredients? ?[:\n]|(?:this|my|our) (?:\w+ )?recipe\b|^(?:an? )?(?:\w+ )?recipe for|made with:"
    r"|serves \d|servings\b"
    r"|prep time|\d ?(?:tbsp|tsp|tablespoons?|teaspoons?)\b)",
    re.I,
)
_COOKING = re.compile(
    r"\b(?:made (?:with|from)|simmer\w*|bake[ds]?|roasted|serve[ds]?|weeknights?|cook(?:ed|s)?|recipe|oven|fried|tossed"
    r"|whisk\w*|stir\w*|minutes|flavou?r\w*|ready in|leftovers?|tastes?)\b",
    re.I,
)
_STAGED = re.compile(r"\b(?:background|(?:left|right|picture|image|drawing) of|on the (?:left|right))\b", re.I)
_PLACING = re.compile(r"^(?:put|place|arrange) (?=an? |two |three |four |five |six )", re.I)
_GUIDE = re.compile(
    r"^how (?:to|do (?:i|you)) (.+)|^(.+?) (?:replacement|repair|removal|installation|disassembly|teardown)\b", re.I
)
_OPENS = re.compile(r"(?:an?|the|\d+|two|three|four|five|six) ", re.I)
_INCIDENTAL = (
    "salt",
    "heat",
    "taste",
    "enjoy",
    "serve",
    "min",
    "tsp",
    "tbsp",
    "teaspoon",
    "tablespoon",
    "pinch",
    "boil",
    "simmer",
    "temperature",
    "medium",
)
_LEAD_IN = re.compile(
    r"^(?:(?:step )?\d+[.):] *|(?:then|next|now|first|finally|\w+ly),? |(?:using|with|in|on|once|after|when"
    r"|while|if|before)\b[^,]*, )+",
    re.I,
)
_ABOUT_THE_PICTURE = re.compile(r"\b(?:picture|image|photo|illustration|background|draw|show (?:it|them|me))\b", re.I)


def read(text: str, non_visual: bool = False) -> Reading:
    """`non_visual` is an LLM's opinion. It counts only for prose that asks for nothing and states nothing exact."""
    bare, lettering = lift_lettering(text)
    if not is_english(bare):
        return Reading(Scene(lettering=lettering, palette=colours(bare)), genre="foreign")
    reading = _by_genre(text)
    exact = colours(bare) or lift_lettering(text, any_quote=False)[1] or _STAGED.search(bare)
    asks = any(map(REQUEST.match, sentences(text))) or _ABOUT_THE_PICTURE.search(bare)
    if non_visual and reading.genre == "picture" and len(text.split()) >= 12 and not exact and not asks:
        return Reading(genre="prose")
    return reading


def _by_genre(text: str) -> Reading:
    body = _without_markup(text)
    first, *rest = sentences(body) or [body]
    if (
        REQUEST.match(first)
        or (colours(body) and len(rest) < 8)
        or _STAGED.search(first)
        or (_PLACING.match(first) and not rest)
    ):
        return read_picture(_PLACING.sub("", body))
    if guide := _GUIDE.match(first):
        title = re.split(r"[:.?]", guide[1] or guide[2])[0]
        if guide[1] and (_RECIPE.search(body) or head(title) in v.DISHES):
            reading = _recipe(title.partition(" ")[2], rest)
        elif guide[1] or not _OPENS.match(first):
            reading = _step(title, rest, has_verb=bool(guide[1]))
            reading.genre = "guide"
        else:
            return read_picture(body)
    elif _is_recipe(first, rest, body):
        reading = _recipe(first, rest)
    elif _is_order(first):
        reading = _step(first, rest, has_verb=True)
    elif rest and _is_title(first) and not _OPENS.match(first) and _gives_orders(rest):
        reading = _step(first, rest, has_verb=tagged(first)[0].lower.endswith("ing"))
    else:
        return read_picture(body)
    if not reading.scene.elements:
        return read_picture(body)
    reading.scene.lettering = lift_lettering(body, any_quote=False)[1]
    # A closing wish about the picture itself ("Show it on a blue plate, no parsley.") is stated, so it is required.
    wishes = [
        s
        for s in rest
        if re.match(r"(?:please |(?:the )?(?:picture|image|photo) (?:should|must)|show|draw|no )", s, re.I)
        and (_ABOUT_THE_PICTURE.search(s) or (s is rest[-1] and len(s.split()) < 5))
    ]
    if wishes:
        wished = read_picture(" ".join(wishes)).scene
        reading.scene.elements += wished.elements
        reading.scene = reading.scene.model_copy(update=wished.model_dump(include={"absent", "background", "styles"}))
    return reading


def read_step(text: str, context: str) -> Reading:
    """One step of a document. `context` holds the title and the earlier steps, one a line."""
    if not is_english(lift_lettering(text, any_quote=False)[0]) and not is_english(f"{context}\n{text}"):
        return Reading(genre="foreign")
    first, *rest = sentences(_without_markup(text)) or [text]
    reading = _step(first, rest, _is_order(first))
    elements = reading.scene.elements
    works_on_it = re.search(rf"(?i)\b(?:{'|'.join(v.VERBS)}) (?:it|them|everything)\b", first)
    if works_on_it or (elements and all(head(element.name) in v.TOOLS for element in elements) and "oven" not in first):
        # "Add it to the pan": it is what was last worked on.
        for earlier in reversed(context.split("\n")[1:]):
            opening, *others = sentences(earlier) or [earlier]
            if last := [
                e for e in _step(opening, others, _is_order(opening)).scene.elements if head(e.name) not in v.TOOLS
            ]:
                reading.scene.elements = last[:1] + [
                    element for element in elements if head(element.name) != head(last[0].name)
                ]
                break
    return reading


def _without_markup(text: str) -> str:
    if front := re.match(r"(?s)---\n(.{0,2000}?)\n---\n", text):
        title = re.search(r"(?m)^title: *[\"']?(.+?)[\"']?$", front[1])
        text = (f"{title[1]}\n" if title else "") + text[front.end() :]
    text = re.sub(r"!\[[^\[\]]*\]\([^()]*\)|https?://\S+|(?m:^(?:#+|[-*>]) )|\*\*|__", "", text)
    return re.sub(r"\[([^\[\]]*)\]\([^()]*\)?", r"\1", text).strip() or text


def _is_order(sentence: str) -> bool:
    """Whether it is an instruction: "Slice the onion", but not "Slice of pizza" or "Brown dog on a sofa"."""
    words = tagged(_LEAD_IN.sub("", sentence))
    if len(words) < 2 or words[0].lower not in v.VERBS or words[1].lower == "of":
        return False
    ambiguous = tagged(f"they {words[0].lower}")[1].tag not in ("VB", "VBP", "VBN", "VBD") or words[0].lower in (
        "open",
        "roast",
        "cut",
        "mixed",
        "close",
    )
    return (
        not ambiguous
        or words[1].tag in ("DT", "PRP$", "PRP", "CD", "RP")
        or words[1].lower in ("in", "until", "off", "out", "oven", "together")
    )


def _gives_orders(body: list[str]) -> bool:
    return any(map(_is_order, body[:2])) or sum(map(_is_order, body[:60])) >= 3


def _is_title(sentence: str) -> bool:
    title = sentence.partition(":")[0]
    return len(title.split()) <= 12 and not re.search(r"\b(?:is|are)\b", title)


def _is_recipe(first: str, rest: list[str], body: str) -> bool:
    if _is_order(first) and not (rest and first.istitle()):
        return False
    if _RECIPE.search(body):
        return True
    title = re.split(r"[:,]", first)[0]
    if re.search(r"\b(?:two|three|four|five|six|on an?)\b", title, re.I) or lift_lettering(body, any_quote=False)[1]:
        return False  # "Cake with three candles. Baked for a party."
    cues = len({cue.lower() for cue in _COOKING.findall(body)})
    names_a_dish = any(phrase.head in v.DISHES for phrase in phrases(title)[0][:1])
    if _OPENS.match(first):
        return names_a_dish and cues >= 2
    return _is_title(title) and (bool(rest) or title != first) and cues >= (1 if names_a_dish else 2)


def _visible(found: list[Phrase]) -> list[Phrase]:
    return [
        p
        for p in found
        if p.head not in v.UNSEEN | v.NEUTRAL_MEDIA | v.GROUPS
        and p.head not in ("recipe", "minute")
        and len(p.head) > 2
        and not p.is_lettering
    ]


def _recipe(first: str, rest: list[str]) -> Reading:
    title, *more = re.split(
        r": | [-–—] |, ", re.sub(r"^(?:[\w' ]{0,30}recipe for|title:) ", "", first, flags=re.I), maxsplit=1
    )
    title = re.sub(r"\([^()]*\)|\brecipe\b|^(?:an?|the|my|this) |\b\w+['’]s (?!pie)", "", title, flags=re.I)
    dish = " ".join(word for word in title.strip(' .!?"“”').lower().split() if word not in v.PUFFERY)
    if len(dish.split()) > 10:
        dish = next((phrase.name for phrase in _visible(phrases(dish)[0])), "")
    listed = re.split(r"(?i)\b(?:ingredients|made with)\b", "\n".join([*more, *rest]), maxsplit=1)[-1]
    listed = re.split(r"(?im)^(?:directions|instructions|method|steps|preparation)\b", listed)[0]
    found = [phrase for part in re.split(r"[,.\n]", listed)[:80] for phrase in _visible(phrases(part)[0])]
    denied = {
        phrase.head
        for phrase in found
        if phrase.link.endswith("without") or any(w.lower == "no" for w in phrase.openers)
    }
    names = [p.name for p in found if p.head not in v.DISSOLVED | denied]
    names = [" ".join(word for word in name.split()[-2:] if head(word) not in v.DISSOLVED) for name in names]
    mentions = [
        name
        for name in dict.fromkeys(names)
        if name and name not in dish and is_known(name) and head(name) not in v.VERBS
    ]
    elements = [Element(name=dish)] if dish else []
    return Reading(Scene(elements=elements, dish=dish), genre="recipe", mentions=mentions[:12])


def _step(first: str, rest: list[str], has_verb: bool) -> Reading:
    """A step or a guide requires the thing worked on, and the tool if it names one."""

    def things(sentence: str, has_verb: bool) -> list[Phrase]:
        sentence = re.sub(
            r"\([^()]*\)|#\d+|\b(?=[A-Za-z-]*\d)(?=\d*[A-Za-z])[\w.-]+", "", sentence
        )  # model and part numbers
        lead = _LEAD_IN.match(sentence)
        main = sentence[lead.end() :] if lead else sentence
        main = main.partition(" ")[2] if has_verb else main
        main = re.sub(rf"\b(and|to|then) (?:{'|'.join(v.VERBS)})\b", r"\1", main)
        return _visible(phrases(main.replace(MARK, ""))[0] + (phrases(lead[0])[0] if lead else []))

    found = things(first, has_verb)
    later = [phrase for sentence in rest[:3] for phrase in things(sentence, _is_order(sentence))]
    found = [p for p in found if p.head not in _INCIDENTAL] or [p for p in later if p.head not in _INCIDENTAL]
    maker = [] if has_verb else first.lower().split()[:2]  # a guide's title opens with the maker and the model
    found.sort(key=lambda phrase: set(phrase.name.split()) <= set(maker))
    worked_on = next((phrase for phrase in found if phrase.head not in v.TOOLS), None)
    tool = next((phrase for phrase in found if phrase.head in v.TOOLS), None)

    def named(phrase: Phrase) -> str:
        *qualifiers, noun = phrase.name.split()[-2:]
        return " ".join([*(word for word in qualifiers if word not in (*maker, "head") and word not in v.UNSEEN), noun])

    names = [named(phrase) for phrase in (worked_on, tool) if phrase]
    elements = [
        Element(name=name, plural=phrase.plural)
        for name, phrase in zip(names, filter(None, (worked_on, tool)), strict=True)
    ]
    others = [named(p) for p in found + later if p.head not in {*map(head, names), *_INCIDENTAL}]
    return Reading(Scene(elements=elements), genre="step", mentions=list(dict.fromkeys(others))[:8])
