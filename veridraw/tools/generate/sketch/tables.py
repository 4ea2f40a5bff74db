"""Reads the YAML files that hold `sketch`'s names and art."""

from functools import cache
from importlib.resources import files
from typing import Any

import yaml

_FOLDER = files("veridraw.tools.generate.sketch")


@cache
def table(name: str) -> dict[str, Any]:
    return yaml.safe_load((_FOLDER / f"{name}.yaml").read_text(encoding="utf-8"))


def listed(names: str) -> list[str]:
    return [name.strip() for name in names.split(",")]


@cache
def drawings() -> dict[str, str]:
    """Every drawing's steps, by the drawing's name."""
    found: dict[str, str] = {}
    for file in (_FOLDER / "drawings").iterdir():
        if file.name.endswith(".yaml"):
            found |= table(f"drawings/{file.name.removesuffix('.yaml')}")
    return found
