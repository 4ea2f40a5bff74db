"""What the small planner is shown, and the grammars that hold its answers. Its training uses the same prompts."""

import json
import re
from collections.abc import Iterable, Sequence

from veridraw import literals

GENRES = ("caption", "request", "recipe", "step", "topic", "foreign", "nothing")
INTENTS = ("new", "again", "undo", "question", "query", "check", "fix", "wrong", "talk", "foreign")
UPLOAD = "upload"
SECOND_LOOK, NOTHING_MISSED = "missed:", " none"

_TERMINALS = r"""
NAME: /[^|>#\n ][^|>#\n]{0,58}[^|>#\n ]|[^|>#\n ]/
AMOUNT: "a" | "some" | /[1-9][0-9]{0,3}\+?/ | /[0-9]{1,3}-[1-9][0-9]{0,2}/
SIDE: "left" | "right" | "top" | "bottom" | "centre"
RATIO: /[1-9][0-9]{0,4}(\.[0-9]{1,3})?/
FREE: /[^\n ][^\n]{0,200}/
"""


def _marked(mark: str, lines: Iterable[str]) -> str:
    """With a mark on every line, a user's text cannot pass for a plan."""
    return "".join(f"{mark} {line}\n" for line in lines if line.strip())


def to_read(text: str, context: str = "") -> str:
    return f"{_marked('<', context.splitlines())}{_marked('>', literals.with_hex(text).splitlines())}plan:"


def to_follow(current: Sequence[str], message: str) -> str:
    return f"{_marked('=', current or [UPLOAD])}{_marked('>', literals.with_hex(message).splitlines())}intent:"


def to_revise(prompt: str, failures: Sequence[str]) -> str:
    return f"{_marked('!', failures)}{_marked('>', prompt.splitlines())}prompt:"


def _either(options: Iterable[str]) -> str:
    return f"({' | '.join(json.dumps(option, ensure_ascii=False) for option in options)})"


def _rules(text: str) -> str:
    """The lines of a plan, in which lettering, colour codes and what is set aside can only be copies from the text.

    Each line is one terminal. Split up, a name would swallow the space before the bar that ends it.
    """
    text = " ".join(literals.with_hex(text).split())
    codes = literals.possible_colours(text)
    spelt_out = [*literals.quoted(text), *literals.colours(text), *literals.numerals(text)]
    # Whole words only. In scripts without spaces, each character is a word.
    chunks = json.dumps({"substring_chunks": re.findall(r"[^\W\u2e80-\uffff]+|.", text)}, ensure_ascii=False)
    colour = f"(NAME | {_either(codes)})" if codes else "NAME"
    palette = f'| "palette: " {_either(codes)}' if codes else ""
    asides = f'ASIDE{{0,{len(spelt_out)}}}\nASIDE: "aside: " {_either(spelt_out)} "\\n"' if spelt_out else '""'
    return f"""
asides: {asides}
THING: AMOUNT " " ({colour} " | "){{0,6}} NAME
EDIT: "edit: " NAME " > " THING "\\n"
LINE: ("thing: " THING | "extra: " THING | "dish: " NAME | "link: " NAME " | " NAME (" | " NAME)?
    | "place: " NAME " | " SIDE | "absent: " NAME | "words: " COPY | "ink: " {colour} | "spot: " SIDE
    | "background: " {colour} {palette} | "style: " NAME | "shape: " ("transparent" | RATIO ":" RATIO)
    | "ask: " FREE | "hard: " FREE) "\\n"
missed: (LINE | EDIT){{1,6}}
look: "{SECOND_LOOK}" ("{NOTHING_MISSED}" | "\\n" missed)
COPY: %regex {chunks} & /\\S(.{{0,298}}\\S)?/
{_TERMINALS}"""


def plan_grammar(text: str, genres: Sequence[str]) -> str:
    return f'start: " " {_either(genres)} "\\n" asides LINE{{0,40}} look\n{_rules(text)}'


def missed_grammar(text: str) -> str:
    """For a second look that must find something."""
    return f"start: missed\n{_rules(text)}"


def patch_grammar(current: Sequence[str], message: str) -> str:
    written = [line.removeprefix("words: ") for line in current if line.startswith("words: ")]
    changes = ["LINE", "EDIT"]
    if current:
        changes.append(f'"drop: " {_either(current)} "\\n"')
    if written:
        changes.append(f'"reword: " {_either(written)} " > " FREE "\\n"')
    # An edit repeats the thing's colour code, which only the plan may have.
    rules = _rules(" ".join([message, *literals.colours(" ".join(current))]))
    start = f'start: " " ({_either(INTENTS)} "\\n" | "change\\n" asides CHANGE{{1,16}})'
    return f"{start}\nCHANGE: {' | '.join(changes)}\n{rules}"


PROMPT_GRAMMAR = r"start: / [^\n ][^\n]{0,600}\n/"
