"""The captions of a folder of images: what `veridraw caption` writes and `veridraw fusion train` reads."""

import json
from pathlib import Path
from typing import Annotated

from pydantic import BaseModel, Field, StringConstraints

from veridraw import files, images
from veridraw.errors import InputError
from veridraw.settings import validated

FILE = "captions.jsonl"


class Captioned(BaseModel):
    version: int = Field(default=1, le=1)
    image: str
    """Relative to the folder."""
    captions: list[Annotated[str, StringConstraints(strip_whitespace=True, min_length=1)]] = Field(min_length=1)
    """From the coarsest to the most detailed."""


def listed(path: Path) -> list[Captioned]:
    rows = enumerate(files.read_json_lines(path), 1)
    return [validated(Captioned, row, f"row {number} of {path}:") for number, row in rows]


def append(path: Path, row: Captioned) -> None:
    """One write a row, so an interruption loses at most the image in hand."""
    with path.open("a+b") as file:
        file.seek(max(0, file.tell() - 1))
        opening = b"\n" * (file.read(1) not in (b"", b"\n"))  # An editor may have dropped the last line break.
        file.write(opening + json.dumps(row.model_dump()).encode() + b"\n")


def read(folder: Path) -> list[Captioned]:
    """From captions.jsonl, or else from a .txt file beside each image, a caption a line."""
    if (folder / FILE).exists():
        rows = listed(folder / FILE)
    else:
        rows = []
        for image in images.in_folder(folder):
            text = image.with_suffix(".txt")
            lines = [line for line in files.read_text(text).splitlines() if line.strip()] if text.exists() else []
            if not lines:
                raise InputError(f"{image} has no caption. Write {text.name}, or run: veridraw caption {folder}")
            rows.append(Captioned(image=image.relative_to(folder).as_posix(), captions=lines))
    if not rows:
        raise InputError(f"There are no captioned images in {folder}.")
    return rows
