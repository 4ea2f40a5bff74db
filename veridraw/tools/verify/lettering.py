"""Lettering is right when OCR reads exactly those characters, up to case and line breaks."""

import re
from difflib import SequenceMatcher

from veridraw.tools.verify.base import Evidence, Instrument, finding
from veridraw.tools.verify.ocr import Line, comparable
from veridraw.types import Check, Finding

_MOST_LINES = 12


def _squeezed(text: str) -> str:
    # OCR adds and drops spaces around punctuation, and between characters of scripts that have none.
    return re.sub(r" (?![\w]|$)|(?<=[^\w ]) |(?<=[\u2e80-\uffff]) | (?=[\u2e80-\uffff])", "", comparable(text))


def best_match(words: str, lines: list[Line]) -> tuple[float, list[Line]]:
    """The run of whole lines most like `words`, and its likeness; 1 only when it is exact."""
    wanted, best = _squeezed(words), (0.0, [])  # type: ignore[var-annotated]
    for start in range(len(lines)):
        for end in range(start + 1, min(start + _MOST_LINES, len(lines)) + 1):
            read = _squeezed(" ".join(line.text for line in lines[start:end]))
            likeness = 1.0 if read == wanted else min(0.99, SequenceMatcher(None, read, wanted).ratio())
            best = max(best, (likeness, lines[start:end]), key=lambda match: match[0])
            if len(read) > len(wanted):
                break
    return best


def asked_lines(evidence: Evidence, about: Check | None = None) -> list[Line]:
    """The lines that hold the lettering that `about` depends on, or else any that is asked for, or else all lines."""
    written = [check for check in evidence.checks if check.kind == "lettering"]
    own = [check for check in written if about and check.id in about.depends_on]
    asked = [check.expected for check in own or written]
    return [line for words in asked for line in best_match(words, evidence.lines)[1]] if asked else evidence.lines


def _judge(check: Check, evidence: Evidence) -> Finding:
    likeness, lines = best_match(check.expected, evidence.lines)
    read = " ".join(line.text for line in lines or evidence.lines)
    # Two pieces of lettering that the text asked for may share a line.
    asked = [_squeezed(other.expected) for other in evidence.checks if other.kind == "lettering"]
    if likeness < 1 and len(asked) > 1 and _squeezed(check.expected) in (rest := _squeezed(read)):
        for words in sorted(asked, key=len, reverse=True):
            rest = rest.replace(words, "", 1)
        likeness = likeness if rest.strip() else 1.0
    observed = f'read "{read[:200]}"' if read else "no text read"
    chance = min(line.confidence for line in lines) if likeness == 1 else likeness / 2
    return finding(check, likeness == 1, "ocr", observed, probability=chance, boxes=[line.box for line in lines])


def _judge_the_rest(check: Check, evidence: Evidence) -> Finding:
    asked = [other.expected for other in evidence.checks if other.kind == "lettering"]
    wanted = [line for words in asked for line in best_match(words, evidence.lines)[1]]
    # OCR takes some icons for one letter.
    rest = [line for line in evidence.lines if line not in wanted and len(line.text) > 1]
    observed = f'also read "{rest[0].text[:200]}"' if rest else "no other text read"
    return finding(check, not rest, "ocr", observed, probability=float(not rest), boxes=[line.box for line in rest])


LETTERING = Instrument(_judge)
NO_OTHER_TEXT = Instrument(_judge_the_rest)
