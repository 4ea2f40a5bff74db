"""Options. An argument beats a VERIDRAW_* variable, which beats ./veridraw.toml, which beats the one in the home."""

import math
import os
import re
import tomllib
from pathlib import Path
from typing import Annotated, Any, Literal, Self, TypeVar

import platformdirs
from pydantic import BaseModel, BeforeValidator, ConfigDict, Field, ValidationError, field_validator, model_validator

from veridraw.errors import InputError, one_line
from veridraw.files import read_text

MAX_SIDE = 4096
Model = TypeVar("Model", bound=BaseModel)


def default_home() -> Path:
    return Path(os.environ.get("VERIDRAW_HOME") or platformdirs.user_data_dir("veridraw", appauthor=False)).expanduser()


def configured() -> dict[str, Any]:
    """Raw option values from the files and the environment, by option name."""
    values: dict[str, Any] = {}
    for path in (default_home() / "veridraw.toml", Path("veridraw.toml")):
        if path.is_file():
            try:
                table = tomllib.loads(read_text(path))
            except tomllib.TOMLDecodeError as error:
                raise InputError(f"Cannot read {path} as TOML: {one_line(error)}") from None
            values |= {key.replace("-", "_"): value for key, value in table.items()}
    prefix = "VERIDRAW_"
    return values | {k.removeprefix(prefix).lower(): v for k, v in os.environ.items() if k.startswith(prefix) and v}


def validated(model: type[Model], values: Any, what: str = "option") -> Model:
    """`values` as a model, or an InputError that names the first bad field."""
    try:
        return model.model_validate(values)
    except ValidationError as error:
        first = error.errors()[0]
        name = ".".join(map(str, first["loc"]))
        raise InputError(
            f"Bad {what}{' ' if name else ''}{name}: {first['msg'].removeprefix('Value error, ')}."
        ) from None


class Settings(BaseModel):
    """Which models to use, and where to keep state."""

    model_config = ConfigDict(extra="forbid")

    preset: str = "auto"
    llm: str | None = None
    vqa: str | None = None
    generator: str | None = None
    llm_url: str | None = None
    vqa_url: str | None = None
    generator_url: str | None = None
    chroma_url: str | None = None
    device: str | None = None
    matcher: Literal["equality", "nli", "bertscore"] = "bertscore"
    timeout: float = Field(default=180, gt=0)
    """Seconds allowed for one request to a server."""
    home: Path = Field(default_factory=default_home)

    @field_validator("home")
    @classmethod
    def _absolute(cls, home: Path) -> Path:
        return home.expanduser().absolute()

    @classmethod
    def load(cls, given: dict[str, Any]) -> Self:
        ambient = {name: value for name, value in configured().items() if name in cls.model_fields}
        return validated(cls, ambient | {name: value for name, value in given.items() if value is not None})


def _listed(value: Any) -> Any:
    return [value] if isinstance(value, str) else value


class DrawOptions(BaseModel):
    """What one run may spend and what it should deliver."""

    model_config = ConfigDict(extra="forbid")

    max_images: int = Field(default=6, ge=1, le=200)
    max_llm_calls: int = Field(default=12, ge=1, le=400)
    max_seconds: float = Field(default=900, gt=0)
    candidates: int | None = Field(default=None, ge=1, le=16)
    """Images a round. Unset, it is one in the first round and two in each later one."""
    seed: int = Field(default=0, ge=0, lt=2**62)
    size: str | None = None
    aspect: str | None = None
    format: Literal["png", "jpeg", "webp"] = "png"
    style: str | None = Field(default=None, max_length=200)
    require: Annotated[list[Annotated[str, Field(max_length=500)]], BeforeValidator(_listed)] = Field([], max_length=50)
    literal: bool = False
    repairs: bool = True
    """False leaves only rewording and new seeds."""
    user: str | None = Field(default=None, min_length=1, max_length=200)

    @classmethod
    def load(cls, given: dict[str, Any]) -> Self:
        # An ambient `user` would file every caller's text under one name, so only the CLI reads it.
        ambient = {name: value for name, value in configured().items() if name in cls.model_fields and name != "user"}
        return validated(cls, ambient | {name: value for name, value in given.items() if value is not None})

    @field_validator("format", mode="before")
    @classmethod
    def _format(cls, value: Any) -> Any:
        return str(value).lower().removeprefix(".").replace("jpg", "jpeg")

    @field_validator("size", mode="before")
    @classmethod
    def _size(cls, value: Any) -> Any:
        if value is None:
            return None
        text = "x".join(map(str, value)) if isinstance(value, tuple | list) else re.sub(r"\s*[X×x]\s*", "x", str(value))
        if not re.fullmatch(r"\d+(x\d+)?", text) or not all(64 <= int(side) <= MAX_SIDE for side in text.split("x")):
            raise ValueError(f"write it as 768 or 1024x768, with sides from 64 to {MAX_SIDE}")
        return text

    @field_validator("aspect")
    @classmethod
    def _aspect(cls, value: str | None) -> str | None:
        if value is not None:
            match = re.fullmatch(r"([1-9]\d*(?:\.\d+)?):([1-9]\d*(?:\.\d+)?)", value)
            if not match or not 1 / 3 <= float(match[1]) / float(match[2]) <= 3:
                raise ValueError("write it as 16:9, between 1:3 and 3:1")
        return value

    @model_validator(mode="after")
    def _one_shape(self) -> Self:
        if self.aspect and self.size and "x" in self.size:
            raise ValueError("a size of WIDTHxHEIGHT already sets the aspect; give only one of them")
        return self

    def dimensions(self, native: int) -> tuple[int, int] | None:
        """The width and height asked for, for a generator whose own side is `native`; None leaves it to that."""
        if self.size and "x" in self.size:
            width, height = self.size.split("x")
            return int(width), int(height)
        if not self.aspect:
            return (int(self.size), int(self.size)) if self.size else None
        across, down = map(float, self.aspect.split(":"))
        if self.size:
            unit = int(self.size) / max(across, down)
            return round(across * unit), round(down * unit)
        unit = native / math.sqrt(across * down)
        return round(across * unit / 16) * 16, round(down * unit / 16) * 16
