"""Parts what a request wants drawn from the asking, the reasons and the thanks. In doubt, words stay."""

import re
from itertools import pairwise

from veridraw.language import vocabulary as v
from veridraw.language.literals import MARK, lift_lettering
from veridraw.language.phrases import phrases
from veridraw.language.words import content, sentences

_DRAW = (
    r"(?:draw|generate|create|illustrate|render|depict|show|imagine|picture(?= an? )|(?:whip|knock) up|put together"
    r"|(?:paint|sketch|design|make)(?= (?:me|us|an?|\d|two|three|four|five)\b))(?: me| us| for me)?"
)
_ASKING = (
    r"(?:(?:any chance|(?:do you )?think|(?:i (?:was )?)?(?:hoping|wondering if)) you (?:could|can)"
    r"|(?:can|could|would|will) you(?: be able to)?)(?: please| maybe| possibly| quickly| just)?"
)
_WANTING = (
    r"(?:i|we)(?: really| just| still| also)?(?: need| want|(?: would|['’]d)(?: really)? (?:like|love|appreciate)"
    r"| could (?:really )?use)(?: to (?:see|have|get)| you to \w+)?"
    r"|(?:i|we)(?:['’]m|['’]re| am| are| was| were) (?:looking for|hoping (?:for|to get))"
    r"|(?:can|could|may) (?:i|we)(?: please)? (?:get|have)(?! (?:it|them)\b)"
    r"|(?:would it be|is it) possible to (?:get|have|draw|make)(?! (?:it|them)\b)"
    r"|(?:(?:would|do) you )?mind (?:drawing|making|creating|generating|sketching)(?: me| us)?(?! (?:it|them)\b)"
    r"|any chance of(?: getting)?"
)
REQUEST = re.compile(
    r"^(?:(?:hi|hey|hello|ok|okay|now|please|also|so)\b(?: there(?=,))?[,! ]*)*"
    rf"(?:(?:{_ASKING} )?(?:{_DRAW}|(?:give|send) (?:me|us))|{_WANTING}|there (?:is|are))\b:? *",
    re.I,
)
_LATE_REQUEST = re.compile(
    rf"(?:(?:[,:]| [-–—])(?: and| so| but)?| and| so| but) (?=(?:please )?{_ASKING} |{_WANTING}|please {_DRAW})", re.I
)
_GREETING = r"(?:hi|hiya|hello|hey|sorry|thanks|thank you|many thanks|cheers|good (?:morning|afternoon|evening))"
_OPENER = re.compile(rf"^{_GREETING}(?: there)?[,:] (?:and |but )?", re.I)
_COURTESY = re.compile(
    rf"(?:{_GREETING}|(?:it['’]s|it is|this is|this one['’]s) for|no (?:rush|hurry)"
    r"|(?:i |we )?(?:much |really )?appreciated?)\b",
    re.I,
)
_REASON = re.compile(r"(?:i|we|my|our|hope)\b", re.I)
"""Before the wish, such a sentence says why. After it, it may well add to the wish, so it stays."""
_PICTURED = re.compile(
    rf"{MARK}|#|\b(?:background|should|must|without|(?:not|don['’]t) (?:want|like|need)|{'|'.join(v.SHADES)}"
    rf"|(?:left|right|{'|'.join(sorted(v.MEDIA | v.NEUTRAL_MEDIA - {'one'}))}) of)\b",
    re.I,
)
"""Chatter with one of these is about the picture after all."""
_LABEL = re.compile(
    r"^(?:(?:(?:an?|another|one) )?(?:(?:quick|small|new|last|random) )?"
    r"(?:one|request|idea|prompt|favou?r|question|brief)(?: for [\w'’ -]{1,60})?(?::|,| [-–—])"
    r"|for [\w'’ -]{1,60}:) ",
    re.I,
)
_THEM = re.compile(r"\b(?:him|her|it|them|they|these|those)\b|(?:^|\bof )(?:that|this)\b|\bone\W*$", re.I)
_THE_SAME = re.compile(r"\b(?:the|my|our|that|this) (\w+)", re.I)
_PURPOSE = re.compile(
    r",? (?:for (?:my|our) (?:(?!with |that |on |in |showing |featuring )[\w'’-]+ ?)+|please\b|thanks\b)", re.I
)
_DESTINATION = re.compile(
    r",? (?:for|to (?:go|use|put) (?:on|in|with)) (?:his|her|their|my|our|the|an?) (?:[\w'’-]+ ){0,3}?"
    r"(?:invitation|invite|newsletter|website|blog|post|article|slide|deck|presentation|homework|project|worksheet"
    r"|lesson|quiz|flyer|poster|card|cover|brochure|menu|report|profile)s?(?=[ ,.!?]*$)",
    re.I,
)
"""Where the picture will go. It counts only at the end of a sentence that asks."""


def wishes(text: str) -> list[str]:
    """The sentences that say what to draw."""
    parts = [part for sentence in sentences(text) for part in _clauses(sentence)]
    meant = {before for before, s in pairwise(parts) if REQUEST.match(s) and _looks_back(_bare(s), before)}
    wanted: list[str] = []
    for part in parts:
        chatter = _COURTESY.match(part) or (_REASON.match(part) and not wanted)
        if REQUEST.match(part) or not chatter or _PICTURED.search(part) or part in meant:
            wanted.append(part)
    # In "I saw a heron. Can you help?" the chatter is all that says what to draw.
    return [_bare(sentence) for sentence in (wanted if any(map(_names_a_thing, wanted)) else parts)]


def _names_a_thing(sentence: str) -> bool:
    wish = _bare(sentence)
    if re.search(r"(?i)\byou\b", wish):
        return False
    return MARK in wish or any(phrase.head not in v.UNSEEN | v.NEUTRAL_MEDIA | v.FORMATS for phrase in phrases(wish)[0])


def _clauses(sentence: str) -> list[str]:
    """Splits "We open on Friday and I need a cat" where the request begins."""
    sentence = _LABEL.sub(lambda label: label[0] * bool(_PICTURED.search(label[0])), _OPENER.sub("", sentence))
    chatter = _COURTESY.match(sentence) or _REASON.match(sentence)
    return _LATE_REQUEST.split(sentence, maxsplit=1) if chatter else [sentence]


def _looks_back(wish: str, before: str) -> bool:
    """After "My dog is a poodle", "draw him asleep" needs the sentence that says who is meant."""
    return bool(_THEM.search(wish) or content(" ".join(_THE_SAME.findall(wish))) & content(before))


def _bare(sentence: str) -> str:
    wish, asked = REQUEST.subn("", sentence)
    wish = _PURPOSE.sub(" ", wish)
    return (_DESTINATION.sub("", wish) if asked else wish).strip()


def description(text: str) -> str:
    """A request as a prompt. One with lettering stays whole, since its quotes may hold anything."""
    if lift_lettering(text)[1] or (wanted := wishes(text)) == sentences(text):
        return text
    return ". ".join(filter(None, (" ".join(wish.split()).strip(" .!?,") for wish in wanted))) or text
