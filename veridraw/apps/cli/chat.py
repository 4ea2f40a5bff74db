"""`veridraw chat`."""

import re
import sys
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from veridraw.apps.cli import terminal
from veridraw.apps.cli.arguments import Arguments
from veridraw.conversation import Conversation, Turn
from veridraw.errors import InputError, VeridrawError
from veridraw.files import writable
from veridraw.memory.runs import export

_HELP = (
    "Describe a picture, then change it or ask about it. /image FILE MESSAGE attaches one, /new starts "
    "afresh, /quit leaves."
)


def _lines() -> Iterator[str]:
    if not sys.stdin.isatty():
        yield from sys.stdin
        return
    with suppress(ImportError):
        import readline  # noqa: F401 (gives input() a history)
    with suppress(EOFError):
        while True:
            yield input("\n> ")


def _attachment(line: str) -> tuple[str, str | None]:
    if not line.startswith("/"):
        return line, None
    if attached := re.fullmatch(r"""/image +(?:"([^"]+)"|'([^']+)'|(\S+)) *(.*)""", line):
        return attached[4], attached[1] or attached[2] or attached[3]
    raise InputError(_HELP)


def chat(args: Arguments) -> int:
    art, out, turns = args.illustrator(attended=True), writable(args.get("out", Path())), []
    latest = next(iter(Conversation.ids(art)), None) if args.get("resume", False) else None
    conversation = Conversation(art, args.raw("name") or latest, **args.options)
    terminal.err.print(
        f"{_HELP}\nThis conversation is {conversation.id}; --name or --resume brings it back.", style="dim"
    )
    for turn in conversation.turns[-3:]:
        terminal.err.print(terminal.plain(f"> {turn.message}\n{turn.reply}", "dim"))
    for line in filter(None, map(str.strip, _lines())):
        if line in ("/quit", "/exit"):
            break
        if line == "/new":
            conversation = Conversation(art, **args.options)
            continue
        try:
            turn = terminal.follow(conversation.send(*_attachment(line)))
        except VeridrawError as error:
            terminal.note(str(error))
            continue
        turns.append(turn)
        if turn.result and turn.result.image:
            turn.image = export(turn.result, out).image
        if not args.json:
            _show(turn)
    if args.json:
        terminal.print_json({"conversation": conversation.id, "turns": turns})
    return 0


def _show(turn: Turn) -> None:
    if turn.result and turn.image:
        terminal.preview(turn.image)
    terminal.say(turn.reply + (f"\nImage: {turn.image}" if turn.result and turn.image else ""))
