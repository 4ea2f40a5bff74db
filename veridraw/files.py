"""Reading users' text files, and writing so that a crash leaves no half file and nothing of theirs is overwritten."""

import io
import itertools
import json
import os
import tempfile
import uuid
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any, BinaryIO

from bs4 import UnicodeDammit

from veridraw.errors import InputError, one_line

MAX_BYTES = 200_000_000


def decode(data: bytes, source: str) -> str:
    """By its byte-order mark, or else as UTF-8, or else as Windows' Western encoding."""
    text = UnicodeDammit(data, user_encodings=["utf-8", "windows-1252"]).unicode_markup
    if text is None or "\0" in text:
        raise InputError(f"{source} is not text. Save it as UTF-8 and try again.")
    return io.StringIO(text, newline=None).read()


def read_bytes(path: str | Path, limit: int = MAX_BYTES) -> bytes:
    try:
        with Path(path).expanduser().open("rb") as file:
            data = file.read(limit + 1)
    except OSError as error:
        raise InputError(f"Cannot read {path}: {error.strerror}.") from None
    if len(data) > limit:
        raise InputError(f"{path} is over the limit of {limit:,} bytes. Split it.")
    return data


def read_text(path: str | Path, limit: int = MAX_BYTES) -> str:
    return decode(read_bytes(path, limit), str(path))


def read_json(path: str | Path) -> Any:
    try:
        return json.loads(read_text(path))
    except json.JSONDecodeError as error:
        raise InputError(f"{path} is not JSON: {one_line(error)}.") from None


def read_json_lines(path: str | Path) -> Iterator[Any]:
    for number, line in enumerate(read_text(path).split("\n"), 1):
        if line.strip():
            try:
                yield json.loads(line)
            except json.JSONDecodeError as error:
                raise InputError(f"Line {number} of {path} is not JSON: {error.msg}.") from None


@contextmanager
def replacing(path: Path) -> Iterator[BinaryIO]:
    """Replaces one of our own files in a single step."""
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_name(f".{uuid.uuid4().hex}.part")
    try:
        with draft.open("xb") as file:
            yield file
            file.flush()
            os.fsync(file.fileno())
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)


def write(path: Path, data: bytes | str) -> Path:
    with replacing(path) as file:
        file.write(data.encode() if isinstance(data, str) else data)
    return path


def writable(folder: Path) -> Path:
    """The folder, made if need be. It is tried before the work starts, so that no result is lost at the end."""
    folder = folder.expanduser()
    try:
        folder.mkdir(parents=True, exist_ok=True)
        tempfile.TemporaryFile(dir=folder).close()
    except OSError as error:
        raise InputError(f"Cannot write to the folder {folder}: {error.strerror}.") from None
    return folder


def claim(folder: Path, stem: str, *suffixes: str) -> list[Path]:
    """Reserve unused names in a user's folder, one for each suffix and all with one stem: cat, cat-2, cat-3..."""
    folder.mkdir(parents=True, exist_ok=True)
    for number in itertools.count(1):
        taken: list[Path] = []
        try:
            for suffix in suffixes:
                path = folder / f"{stem}{f'-{number}' if number > 1 else ''}{suffix}"
                path.touch(exist_ok=False)
                taken.append(path)
            break
        except FileExistsError:
            for path in taken:
                path.unlink()
    return taken
