"""A user's text, made ready for a model."""

import re
import unicodedata

from veridraw.errors import InputError

MAX_TEXT = 20_000


def cleaned(text: object) -> str:
    """A user's text in one spelling, or an InputError."""
    if not isinstance(text, str):
        raise InputError(f"The text must be a string, not {type(text).__name__}.")
    if len(text) > MAX_TEXT:
        raise InputError(f"The text has {len(text):,} characters and the limit is {MAX_TEXT:,}. Shorten or split it.")
    text = re.sub(
        r"\x1b\[[\d;]*m|[\x00-\x08\x0e-\x1f\x7f\u200b\ufeff\xad\ud800-\udfff]", "", unicodedata.normalize("NFC", text)
    )
    text = "\n".join(" ".join(line.split()) for line in text.splitlines()).strip()
    if not any(character.isalnum() or unicodedata.category(character) == "So" for character in text):
        raise InputError("The text is empty. Say what the picture should show.")
    return text


def sentences(text: str) -> list[str]:
    return [part.strip() for part in re.split(r"(?<=[.!?;])\s+|\n+", text) if part.strip()]
