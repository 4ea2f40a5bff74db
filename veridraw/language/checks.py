"""Writes the checks for a reading, and gives a free question the kind of check that it really is."""

import re
from collections.abc import Sequence
from typing import Any

from veridraw.language import vocabulary as v
from veridraw.language.literals import colours, lift_lettering, with_hex
from veridraw.language.picture import Reading, label, read_picture
from veridraw.language.words import content, head, number, singular
from veridraw.types import Check, Element, Scene

SIDES = ("left of", "right of", "above", "below")
MEASURED = ("count", "position", "lettering", "colour", "absence", "unchecked")
"""Kinds on which a plain yes-or-no question to a small VQA model is at or near chance."""
_MEASURING = content("corner side least most than fewer less about roughly")
_MASS = v.DISSOLVED - {
    "cup",
    "leaf",
    "pepper",
    "teaspoon",
    "tablespoon",
    "can",
    "stick",
    "package",
    "sprig",
    "clove",
    "recipe",
} | {
    *("grass", "sand", "snow", "sky", "food", "rice", "pasta", "cheese", "bread", "soup", "parsley", "garlic", "meat"),
    *(
        "night",
        "text",
        "chocolate",
        "coffee",
        "tea",
        "wine",
        "sauce",
        "broccoli",
        "spaghetti",
        "fire",
        "smoke",
        "hair",
        "space",
        "sushi",
    ),
}


def indefinite(name: str, plural: bool = False) -> str:
    if plural or name.endswith("people") or head(name) in _MASS or (name.endswith("s") and singular(name) != name):
        return name
    return f"{'an' if re.match(r'[aeio]|u(?!ni|se)', name) else 'a'} {name}"


def described(element: Element) -> str:
    """The element as a prompt would name it: "three small red apples"."""
    name = " ".join(filter(None, [*element.traits, element.colour, element.name]))
    if element.count is None:
        return indefinite(name, element.plural or element.mass)
    return f"{next((word for word, n in v.NUMBERS.items() if n == element.count), element.count)} {name}"


def _is_there(thing: str) -> str:
    many = not thing.startswith(("a ", "an ")) and singular(thing) != thing.lower()
    return f"{'Are' if many else 'Is'} there {thing}?"


class Checklist:
    """Collects checks, numbering them and leaving out repeats."""

    def __init__(self, checks: list[Check] | None = None) -> None:
        self.checks = list(checks or [])

    def add(self, kind: str, question: str, **fields: Any) -> str:
        taken = {check.id for check in self.checks}
        name = next(f"c{n}" for n in range(len(taken) + 1, 2 * len(taken) + 2) if f"c{n}" not in taken)
        check = Check(id=name, kind=kind, question=question, **fields)
        for index, other in enumerate(self.checks):
            if _essence(other) == _essence(check):
                if check.required:
                    self.checks[index] = other.model_copy(update={"required": True})
                return other.id
        self.checks.append(check)
        return name

    def extend(self, checks: Sequence[Check], required: bool = True, parents: Sequence[str] = ()) -> list[str]:
        """Adds checks that were numbered elsewhere, and returns their new ids."""
        ids: dict[str, str] = {}
        for check in checks:
            depends_on = list(dict.fromkeys([*(ids[name] for name in check.depends_on if name in ids), *parents]))
            changes: dict[str, Any] = {"depends_on": depends_on, "required": required and check.required}
            ids[check.id] = self.add(**check.model_dump(exclude={"id"}) | changes)
        return list(ids.values())


def _essence(check: Check) -> tuple[str, ...]:
    about = singular(check.subject) if check.kind in (*MEASURED, "object") and check.subject else check.question.lower()
    return check.kind, about, check.expected.lower(), check.relation, check.other


def checks_for(reading: Reading) -> list[Check]:
    scene, out = reading.scene, Checklist()
    present = {}
    for element in scene.elements:
        if element.name == scene.dish:
            out.add("subject", f"Is this {element.name}?", subject=element.name, claim=element.name)
        else:
            present[label(element)] = _element(element, out)
    bare = {label(element) for element in scene.elements if element.mass}
    for link in scene.links:
        parents = list(dict.fromkeys(present[name] for name in (link.subject, link.other) if name in present))
        if link.relation in SIDES or not link.other:
            where = f"{link.relation} the {link.other}" if link.other else f"at the {link.relation}"
            question = f"Is the {link.subject} {'to the ' * link.relation.endswith(' of')}{where}?"
            out.add("position", question, depends_on=parents, **link.model_dump())
        elif len(scene.elements) > 2 or not reading.captions:
            doer, done = (indefinite(name, name in bare) for name in (link.subject, link.other))
            claim = f"{doer} {link.relation} {done}"
            out.add("relation", shows(claim), claim=claim, depends_on=parents, subject=link.subject, other=link.other)
    _design(scene, out)
    for caption in reading.captions:
        # The whole sentence catches what its parts miss. It adds nothing when the parts are all there is.
        covered = set().union(*(content(f"{check.question} {check.claim}") for check in out.checks))
        rest = {word for word in content(caption) - covered - v.PUFFERY - _MEASURING if number(word) is None}
        styles = ", ".join(style for style in scene.styles if content(style) <= content(caption))
        judged = styles or any(check.kind == "attribute" and check.relation not in v.SHADES for check in out.checks)
        if rest - v.NEUTRAL_MEDIA or judged or any(link.other and link.relation not in SIDES for link in scene.links):
            out.add("scene", shows(caption), claim=caption, relation=styles)
    for requirement in reading.unread:
        out.add("unchecked", f"Does the picture honour this: {requirement}?")
    return out.checks


def shows(caption: str) -> str:
    return f'Does this image show "{caption}"?'


def _element(element: Element, out: Checklist) -> str:
    name, thing = element.name, indefinite(element.name, element.plural or element.mass or (element.count or 0) > 1)
    there = out.add("object", _is_there(thing), subject=name, claim=thing)
    about = {"subject": name, "depends_on": [there]}
    verb = "Are" if element.plural else "Is"
    if element.colour and element.colour.startswith("#"):
        out.add("colour", f"{verb} the {name} {element.colour}?", expected=element.colour, **about)
    for trait in [*element.traits, *([element.colour] if label(element) != name and element.colour else [])]:
        claim = indefinite(f"{trait} {name}", element.plural or element.mass)
        out.add("attribute", _is_there(claim), claim=claim, relation=trait, **about)
    fewest, most = element.span or (1, None)
    bounds = {"at least": fewest if fewest > 1 else None, "at most": most}
    counted = label(element) if element.count != 1 or name.endswith("s") else f"{label(element)}s"
    for bound, count in (bounds if element.count is None else {"": element.count}).items():
        if count is not None:
            fields = {"expected": str(count), "relation": bound, "subject": label(element), "depends_on": [there]}
            out.add("count", f"How many {counted} are there?", **fields)
    return there


def _design(scene: Scene, out: Checklist) -> None:
    written = [out.add("lettering", f'Does it say "{words}"?', expected=words) for words in scene.lettering]
    if colour := scene.lettering_colour if written else None:
        out.add("colour", f"Is the lettering {colour}?", expected=colour, subject="lettering", depends_on=written[:1])
    if scene.background:
        out.add("colour", f"Is the background {scene.background}?", expected=scene.background, subject="background")
    for colour in scene.palette:
        out.add("colour", f"Does the picture use {colour}?", expected=colour)
    for name in scene.absent:
        out.add("absence", _is_there(indefinite(name)), expected="no", subject=name, claim=indefinite(name))
    for style in scene.styles:
        if style.endswith(" background"):
            out.add("style", _is_there(indefinite(style)), claim=indefinite(style), subject=style)
            continue
        technique = next(
            (name for name, words in v.TECHNIQUES.items() if words.intersection(style.lower().split())), ""
        )
        claim = ", ".join([*map(described, scene.elements[:1]), style])
        out.add("style", f"Does this image have this look: {style}?", claim=claim, subject=style, relation=technique)


_SHOWS = re.compile(
    r"(?:(?:is|are) there|(?:do|can) you see|does (?:it|(?:the|this) (?:image|picture|photo)) (?:show"
    r"|contain|have|include|depict)"
    r"|is (?:this|it)(?= an? ))(?: any)? (.+?)(?: visible| present)?(?: in (?:the|this) (?:image|picture"
    r"|photo|scene))?$",
    re.I,
)


def from_question(question: str, expected: str = "yes") -> list[Check]:
    """Checks that together ask `question`. Counts, sides, lettering, exact colours and absences go to instruments."""
    asked, expected = with_hex(question).strip().rstrip("?. "), with_hex(expected).strip().rstrip(".")
    plain = Check(id="c1", question=question, expected=expected.lower())
    if expected.lower() not in ("yes", "no"):
        return [_open(asked, plain.model_copy(update={"expected": expected}))]
    shown = _SHOWS.match(asked)
    said = re.sub(r"^(?:is|are) ((?:the|an?) .+?) (visible|present|shown)$", r"\1", asked, flags=re.I)
    said = re.sub(r"^(?:is|are|does|do) (?:the (?:image|picture) |it )?", "", shown[1] if shown else said, flags=re.I)
    said = re.sub(r"(?:^| )(?:say|read) ", " that says ", said)
    parts = checks_for(read_picture(said))
    measured = [check for check in parts if check.kind in MEASURED]
    if plain.expected == "no":
        if [check.kind for check in parts] == ["object"]:
            return [parts[0].model_copy(update={"kind": "absence", "question": question, "expected": "no"})]
        # No instrument proves that a count or a side is wrong, and a guess must not pass for one.
        return [plain.model_copy(update={"kind": "unchecked" if measured else "question"})]
    if not measured:
        lone = shown and [check.kind for check in parts] == ["object"]
        return [(parts[0] if lone else plain).model_copy(update={"question": question})]
    needed = {parent for check in measured if check.kind != "count" for parent in check.depends_on}
    lettered = any(check.kind == "lettering" for check in measured)
    kept = [
        c
        for c in parts
        if c.kind != "object" or c.id in needed or not (lettered or any(m.depends_on == [c.id] for m in measured))
    ]
    out = Checklist()
    out.extend([check for check in kept if not (lettered and check.kind == "scene")])
    return out.checks


def _open(asked: str, check: Check) -> Check:
    counted = re.match(r"how many (.+?)(?: (?:are|is|can|do|does)\b.*)?$", asked, re.I)
    if counted and (count := number(check.expected)) is not None:
        return check.model_copy(update={"kind": "count", "subject": counted[1].lower(), "expected": str(count)})
    if exact := colours(check.expected):
        thing = re.search(r"\b(?:is|are|of) the (.+)$", asked.lower())
        subject = "lettering" if thing and head(thing[1]) in ("text", "title") else thing[1] if thing else ""
        return check.model_copy(update={"kind": "colour", "subject": subject, "expected": exact[0]})
    if re.search(r"\b(?:say|says|read|reads|written|text|words?)\b", asked):
        words = lift_lettering(check.expected)[1] or [check.expected]
        return check.model_copy(update={"kind": "lettering", "expected": words[0]})
    return check.model_copy(update={"kind": "open"})
