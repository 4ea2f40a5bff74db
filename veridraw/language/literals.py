"""What must survive exactly: lettering, and colours given as numbers."""

import re

from veridraw.language import vocabulary as v

MARK = "LETTERING"
"""Stands where lettering was, so that its words are never read as objects or instructions."""

_QUOTED = re.compile(
    r'(?<![\w"])"([^"]{1,300})"|[“„]([^“”]{1,300})[”“]|«\s?([^«»]{1,300}?)\s?»|[「『]([^」』]{1,300})[」』]'
    r"|(?<![\w'’])['‘]((?:[^'‘’\n]|(?<=\w)['’](?=\w)){2,300})['’](?!\w)"
)
_CUE = (
    rf"(?:(?:that|which) (?:says?|reads?)|with the (?:text|words?|caption|title|slogan|headline|name|message|letters)"
    r"|(?:should|must|to) say|label+ed|captioned|titled"
    rf"|(?P<carrier>(?:{'|'.join(sorted(v.CARRIERS))})s?),? (?:saying|reading|says|reads))"
)
_CUED = re.compile(rf"\b{_CUE}:? ", re.I)
_UNQUOTED = re.compile(
    rf"\b{_CUE}:? (?!{MARK})(?P<words>[^\n]{{1,300}}?)"
    r"(?=[.;](?:\s|$)|\n|$|, (?-i:[a-z])|,? (?-i:(?:on|in|with|against|above|below|and) (?:an? |#|\d|(?:two"
    r"|three|four|five|six) ))"
    r"|,? (?-i:in (?:\w+ ){1,3}(?:letters|type|font|text))|(?-i:(?<=[A-Z!]{2}) (?=[a-z])| with [a-z]+\b(?! [A-Z])))",
    re.I,
)
_SIGN = re.compile(
    r"\b(?:[Tt]he|[Aa]) (?:(?:number|digit|numeral) (\d{1,4})|letter ([A-Z]))(?![\w-]| (?:bus|train|tram))"
)
_RGB = re.compile(r"\brgb\s*[:=]?\s*[(\[]?\s*(\d{1,3})\s*[,; ]\s*(\d{1,3})\s*[,; ]\s*(\d{1,3})(?:\s*[)\]])?", re.I)
# Three digits alone are more often a number ("room #101", "a Phillips #000") than a colour.
_HEX = re.compile(
    r"(?<![&#])(?<!lips )#([0-9a-f]{6}|(?=\d{0,2}[a-f])[0-9a-f]{3}|(\d)\2\2)(?![0-9a-z]| (?:phil|screw))", re.I
)


def with_hex(text: str) -> str:
    """The text with each numeric colour written #RRGGBB."""
    text = _RGB.sub(lambda m: m[0] if max(map(int, m.groups())) > 255 else as_hex(*map(int, m.groups())), text)
    return _HEX.sub(lambda m: "#" + (m[1] if len(m[1]) == 6 else "".join(c * 2 for c in m[1])).upper(), text)


def as_hex(red: int, green: int, blue: int) -> str:
    return f"#{red:02X}{green:02X}{blue:02X}"


def colours(text: str) -> list[str]:
    return list(dict.fromkeys(re.findall(r"#[0-9A-F]{6}(?![0-9A-Za-z])", with_hex(text))))


def lift_lettering(text: str, any_quote: bool = True) -> tuple[str, list[str]]:
    """The text with MARK for each piece of lettering, and the pieces.

    In a recipe or a step, quotes alone do not ask for lettering (press the "Start" button): pass `any_quote=False`.
    """
    found: list[str] = []

    def quoted(match: re.Match[str]) -> str:
        words = next(group for group in match.groups() if group)
        cued = _CUED.search(text, max(0, match.start() - 30), match.start())
        if not (any_quote or cued) or not words.strip():
            return words
        found.append(" ".join(words.split()))
        return MARK + ("." if words[-1] in ".!?" and re.match(r" [A-Z]", text[match.end() :]) else "")

    def unquoted(match: re.Match[str]) -> str:
        found.append(match["words"].strip())
        return f"{match['carrier'] or ''} that says {MARK}".lstrip()

    text = _QUOTED.sub(quoted, _SIGN.sub(r'"\1\2"', text) if any_quote else text)
    if any_quote:
        text = _UNQUOTED.sub(unquoted, text)
    return text, list(dict.fromkeys(found))
