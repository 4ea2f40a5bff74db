"""Follow-ups in a conversation: what a message wants, and which edits of the plan it asks for."""

import re
from typing import Literal

from veridraw.language import vocabulary as v
from veridraw.language.asking import REQUEST
from veridraw.language.edits import NUMBER, Edit
from veridraw.language.literals import MARK, lift_lettering, with_hex
from veridraw.language.picture import read_picture
from veridraw.language.words import head, is_english, number
from veridraw.types import Plan

Intent = Literal["new", "change", "again", "question", "chatter"]

_COLOUR = rf"(?:#[0-9A-F]{{6}}|{'|'.join(v.SHADES)})"
_POLITE = re.compile(
    r"^(?:(?:ok|okay|great|nice|good|now|please|and|but|also|actually|then|(?:can|could|would) you|let['’]s)\b[,!. ]*)+"
    r"|,? (?:please|too|as well|now)\W*$",
    re.I,
)
_CHATTER = r"(?:hi|hello|hey|thanks?(?: you)?|thx|perfect|cool|bye|help|looks good|i (?:love|like) it|[\s,!.])*"
_AGAIN = r"(?:try |draw it |do it )?(?:again|once more|another(?: one| version)?|retry|redo(?: it)?)\W*"
_REMOVE = r"(?:no(?: more)?|without|remove|delete|drop|lose|get rid of|take (?:out|away))"
_CHANGE = re.compile(
    rf"(?:{_REMOVE}|not|add|put|move|place|change|replace|swap|turn|use|with|it|same|just|only|say|another)\b"
    r"|make (?!(?:me )?an? )|give (?:it|him|her|them|the) |one (?:more|less|fewer)|(?:on|in) [^,]{1,40}$"
    rf"|the [\w ]{{1,30}} (?:should|must|needs?) |(?:{NUMBER}|{_COLOUR})(?: of them| background)?\W*$|.*\binstead\b",
    re.I,
)
_CLAUSES = re.compile(r"[.;] +|(?:,? and|,? but|,) (?=(?:make|no|add|put|remove|change|on|without|replace|now)\b)")
_BACKGROUND = (
    r"(?:(?:put it |same but )?on (?:an? )?|(?:make|change|turn) the background (?:to |into )?"
    rf"|(?:with |use )?(?:an? )?(?=\S+ background))({_COLOUR})(?: background)?(?: instead)?"
)
_REPLACEMENTS = (
    r"(?:replace|swap|change|turn) (?P<old>.+?) (?:with|for|to|into) (?P<new>.+)",
    r"(?:use |make it )?(?P<new>.+?) instead(?: of (?P<old>.+))?",
    r"make (?P<old>it|them) (?P<new>an? .+)",
)


def intent(message: str) -> Intent:
    said = _POLITE.sub("", with_hex(message)).strip()
    if re.fullmatch(_CHATTER, said, re.I):
        return "chatter"
    if re.fullmatch(_AGAIN, said, re.I):
        return "again"
    if re.match(r"(?:what|which|where|who|how many|how much|is|are|does|do|has|have)\b(?! about)", said, re.I):
        return "question"
    continues = re.match(r"(?:and|also|but)\b|(?:what|how) about", message, re.I) and not REQUEST.match(said)
    return "change" if continues or (len(said) < 300 and _CHANGE.match(said)) else "new"


def amend(plan: Plan, message: str) -> Plan:
    """The plan after a follow-up. Whatever the message does not change stays required."""
    edit, (bare, lettering) = Edit(plan), lift_lettering(message)
    if not is_english(bare):
        edit.out.add("unchecked", f"Does the picture follow this: {message}? (The planner cannot read its language.)")
    for clause in _CLAUSES.split(with_hex(bare)) if is_english(bare) else []:
        clause = re.sub(r"(?i)^(?:what|how) about ", "", _POLITE.sub("", clause).strip(" .!?"))
        if MARK in clause and lettering:
            edit.letter(lettering, adding=clause.lower().startswith("add "))
        elif clause:
            _apply(edit, clause)
    prompt = edit.afresh() if edit.stale else edit.prompt.strip(". ") + "."
    return Plan(visual_prompt=prompt[:1].upper() + prompt[1:], checks=edit.out.checks, scene=edit.scene)


def _apply(edit: Edit, clause: str) -> None:
    def match(pattern: str) -> re.Match[str] | None:
        return re.fullmatch(pattern, clause, re.I)

    if found := match(rf"(?:make (?:it|them|that) |just |only |change it to )?(?:exactly )?({NUMBER})(?: of them)?"):
        return edit.count(edit.counted(), number(found[1]) or 0)
    found = match(r"(?:add )?(?:(one more|another)|one (?:less|fewer))(?: (.+))?")
    if found and (element := edit.find(found[2]) if found[2] else edit.counted()):
        return edit.count(element, (element.count or 1) + (1 if found[1] else -1))
    if found := match(rf"{_REMOVE} (.+)"):
        return edit.remove(f"without {found[1]}")
    if found := match(_BACKGROUND):
        return edit.add(f"on a {found[1]} background")
    if found := match(rf"(?:(?:make|paint|colou?r|turn|change) (.+?) (?:to |into )?|in )?({_COLOUR})(?: instead)?"):
        colour = found[2] if found[2][0] == "#" else found[2].lower()
        if head(found[1] or "") in ("text", "lettering", "letter", "word", "title"):
            return edit.ink(colour)
        if element := edit.find(found[1] or "it"):
            return edit.colour(element, colour)
    if found := next(filter(None, map(match, _REPLACEMENTS)), None):
        old, new = edit.find(found["old"] or "it"), read_picture(found["new"]).scene
        if old and len(new.elements) == 1 and not new.styles and new.elements[0].name not in v.MEDIA:
            return edit.replace(old, new.elements[0])
    found = match(r"(?:make it|in) (?:an? )?(?:more )?([\w-]+(?: [\w-]+)?)(?: instead)?")
    if found and head(found[1]) in v.STYLE_WORDS | v.MEDIA:
        return edit.restyle(found[1].lower())
    subject = edit.scene.elements[0].name if edit.scene.elements else "picture"
    if found := match(r"make (?:it|them|the (.+?)) (?:a bit |much |even )?(?:bigger|larger|(smaller))"):
        edit.prompt += f" The {found[1] or subject} {'small' if found[2] else 'in close-up'}."
        return None
    # Anything else is a description, to be added.
    clause = re.sub(r"(?i)^give (?:it|him|her|them) ", "it with ", re.sub(r"(?i) instead$", "", clause))
    clause = re.sub(
        rf"(?i)^(?:add|put|move|place|make (?:it|them)(?= {NUMBER}\b)|make|use|with|just|only) ", "", clause
    )
    clause = re.sub(r"(?i)^(?=(?:on|in|at|under|next to) )", "it ", clause)
    return edit.add(re.sub(r"(?i)\b(?:it|them)\b", f"the {subject}", clause))
