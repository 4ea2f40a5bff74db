"""Runs one command, and turns its errors into one line and an exit status."""

import json
import logging
import os
import signal
import sys
import warnings
from collections.abc import Sequence
from importlib import import_module
from typing import NoReturn

from veridraw.apps.cli import parser
from veridraw.errors import InputError, VeridrawError

_MODULES = {"plan": "draw", "calibrate": "check", "mcp": "serve", "doc": "batch"}


def main(argv: Sequence[str]) -> int:
    try:
        given = parser.build().parse_args(argv)
        if given.version:
            from importlib.metadata import version

            print(version("veridraw"))
            return 0
        if not given.command:
            raise InputError('Name a command, as in `veridraw draw "a red kite"`. See `veridraw --help`.')
        from veridraw.apps.cli.arguments import Arguments

        module = import_module(f"veridraw.apps.cli.{_MODULES.get(given.command, given.command)}")
        return getattr(module, given.command)(Arguments(given))
    except BrokenPipeError:
        return 0
    except (VeridrawError, OSError) as error:
        if "--json" in argv:
            print(json.dumps({"error": str(error)}))
        print(f"veridraw: {error}", file=sys.stderr)
        return 2 if isinstance(error, InputError) else 3


def _hush() -> None:
    """Only download bars remain of the libraries' own output. VERIDRAW_DEBUG=1 brings the rest back."""
    os.environ.setdefault("TOKENIZERS_PARALLELISM", "false")
    os.environ.setdefault("HF_HUB_DISABLE_TELEMETRY", "1")
    if not os.environ.get("VERIDRAW_DEBUG"):
        warnings.simplefilter("ignore")
        warnings.showwarning = lambda *args, **kwargs: None
        logging.disable(logging.CRITICAL)
    if not sys.stderr.isatty():
        os.environ.setdefault("HF_HUB_DISABLE_PROGRESS_BARS", "1")


def _leave(status: int) -> NoReturn:
    # All files are whole by now. An orderly exit would wait for abandoned work and for torch to unload.
    for stream in (sys.stdout, sys.stderr):
        try:
            stream.flush()
        except (OSError, RuntimeError):
            continue
    os._exit(status)


def _interrupted(number: int, frame: object) -> None:
    cursor = "\x1b[?25h" if sys.stderr.isatty() else ""
    again = "`veridraw runs resume` continues it" if sys.argv[1:2] == ["draw"] else "Finished work is kept"
    os.write(2, f"{cursor}\nveridraw: Interrupted. {again}.\n".encode())
    _leave(130)


def run() -> NoReturn:
    _hush()
    for stream in (sys.stdout, sys.stderr):
        stream.reconfigure(errors="backslashreplace")  # type: ignore[union-attr]
    signal.signal(signal.SIGINT, _interrupted)
    _leave(main(sys.argv[1:]))
