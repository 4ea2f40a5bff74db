"""A command's options, from its arguments first and then from the environment and veridraw.toml."""

import argparse
import sys
from typing import TYPE_CHECKING, Any, TypeVar

from pydantic import TypeAdapter, ValidationError

from veridraw import files
from veridraw.errors import InputError
from veridraw.settings import DrawOptions, Settings, configured
from veridraw.texts import MAX_TEXT

if TYPE_CHECKING:
    from veridraw.illustrator import Illustrator

T = TypeVar("T")
DEFAULT_USER = "local"


class Arguments:
    def __init__(self, given: argparse.Namespace) -> None:
        self.given, self.ambient = given, configured()
        self.json = self.get("json", False)

    def raw(self, name: str) -> Any:
        value = getattr(self.given, name, None)
        return self.ambient.get(name) if value is None else value

    def get(self, name: str, default: T) -> T:
        """The option, as the type of its default."""
        if (value := self.raw(name)) is None:
            return default
        try:
            return TypeAdapter(type(default)).validate_python(value)
        except ValidationError as error:
            raise InputError(f"Bad option {name}: {error.errors()[0]['msg']}.") from None

    def count(self, name: str, default: int) -> int:
        if (value := self.get(name, default)) < 1:
            raise InputError(f"Bad option {name}: it must be 1 or more.")
        return value

    @property
    def user(self) -> str:
        return self.get("user", DEFAULT_USER)

    @property
    def options(self) -> dict[str, Any]:
        return {name: getattr(self.given, name, None) for name in DrawOptions.model_fields} | {"user": self.user}

    def illustrator(self, attended: bool = False) -> "Illustrator":
        """With a person watching, a model that `auto` cannot download gives way to the `lite` one."""
        from veridraw.apps.cli.terminal import note
        from veridraw.illustrator import Illustrator

        settings = {name: getattr(self.given, name, None) for name in Settings.model_fields}
        return Illustrator(**settings, on_fallback=note if attended else None)

    def text(self) -> str:
        words, limit = self.given.words, 4 * MAX_TEXT
        file = self.given.file or (None if words else self.raw("file"))
        if bool(words) == bool(file):
            raise InputError("Give the text, or -f FILE, or - for standard input, and only one of them.")
        if words == ["-"] or file == "-":
            data = sys.stdin.buffer.read(limit + 1)
            if len(data) > limit:
                raise InputError(f"The text is over the limit of {MAX_TEXT:,} characters. Shorten or split it.")
            return files.decode(data, "Standard input")
        return files.read_text(file, limit) if file else " ".join(words)
