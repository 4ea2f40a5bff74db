"""What a text spells out, and a plan must therefore copy or set aside: quoted text, colour codes and numerals."""

import re

from veridraw.colours import as_hex

_QUOTED = re.compile(
    r'(?<![A-Za-z0-9"])"([^"]{1,300})"|[“„]([^“”]{1,300})[”“]|«\s?([^«»]{1,300}?)\s?»|[「『]([^」』]{1,300})[」』]'
    r"|(?<![\w'’])['‘](\w(?:[^'‘’\n]|(?<=\w)['’](?=\w)){1,300})(?<!\s)['’](?!\w)"
)
_RGB = re.compile(r"\brgb\s*[:=]?\s*[(\[]?\s*(\d{1,3})\s*[,; ]\s*(\d{1,3})\s*[,; ]\s*(\d{1,3})(?:\s*[)\]])?", re.I)
# Three digits alone are more often a number ("room #101") than a colour.
_HEX = re.compile(r"(?<![&#])#([0-9a-f]{6}|(?=\d{0,2}[a-f])[0-9a-f]{3}|(\d)\2\2)(?![0-9a-z])", re.I)
_BARE_HEX = re.compile(r"(?<![\w#/.=-])(?=[a-f]{0,5}\d)(?=\d{0,5}[a-f])[0-9a-f]{6}(?![\w-])", re.I)
_NUMERAL = re.compile(r"(?<![\w#.,:/-])\d+(?:[.,:]\d+)*(?![\w/]|[.,:]\d)")
_LIST_MARKER = re.compile(r"(?m)^\d{1,2}[.)] ")


def with_hex(text: str) -> str:
    """The text with each colour code written #RRGGBB. What stands in quotes stays as it is, unless it is all code."""

    def rewritten(part: str) -> str:
        part = _RGB.sub(lambda m: m[0] if max(map(int, m.groups())) > 255 else as_hex(*map(int, m.groups())), part)
        part = _BARE_HEX.sub(r"#\g<0>", part)
        return _HEX.sub(lambda m: "#" + (m[1] if len(m[1]) == 6 else "".join(c * 2 for c in m[1])).upper(), part)

    pieces, done = [], 0
    for quote in _QUOTED.finditer(text):
        if not _HEX.fullmatch(quote[0][1:-1]):
            pieces += [rewritten(text[done : quote.start()]), quote[0]]
            done = quote.end()
    return "".join([*pieces, rewritten(text[done:])])


def quoted(text: str) -> list[str]:
    found = (" ".join(next(filter(None, match.groups())).split()) for match in _QUOTED.finditer(text))
    return list(dict.fromkeys(filter(None, found)))


def colours(text: str) -> list[str]:
    return list(dict.fromkeys(re.findall(r"#[0-9A-F]{6}(?![0-9A-Za-z])", with_hex(text))))


def possible_colours(text: str) -> list[str]:
    """Also "ffffff", and so "facade": whether such a word is a colour is for a model to say."""
    return list(dict.fromkeys(f"#{code.upper()}" for code in re.findall(r"(?i)\b[0-9a-f]{6}\b", with_hex(text))))


def numerals(text: str) -> list[str]:
    """Those that stand alone, outside quotes. The 8 of "8k" and the number of a list's item are none."""
    return list(dict.fromkeys(_NUMERAL.findall(_LIST_MARKER.sub("", _QUOTED.sub(" ", with_hex(text))))))
