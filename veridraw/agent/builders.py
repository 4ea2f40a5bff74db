"""The table of backends: what each spec builds. A backend's module is imported only when it is wanted."""

import os
import re
from dataclasses import dataclass
from pathlib import Path
from pkgutil import resolve_name
from typing import Any

from veridraw.errors import InputError
from veridraw.settings import Settings

ROLES = ("llm", "vqa", "generator")


@dataclass(frozen=True)
class Backend:
    takes: str
    """What follows the colon in its spec, if anything does."""
    builder: str = ""
    """A function of that name and the `Settings`, as "module:function" under `veridraw`."""


BACKENDS = {
    "llm": {
        "hf": Backend("ID_OR_FOLDER", "models.local_chat:build"),
        "openai": Backend("MODEL", "models.chat:build"),
        "small": Backend(""),  # No LLM: the small planner works alone.
    },
    "vqa": {
        "hf": Backend("ID_OR_FOLDER", "tools.verify.vqa.local:build"),
        "openai": Backend("MODEL", "tools.verify.vqa.remote:build"),
    },
    "generator": {
        "diffusers": Backend("ID_OR_FOLDER", "tools.generate.diffusion:build"),
        "openai": Backend("MODEL", "tools.generate.openai_images:build"),
        "comfyui": Backend("WORKFLOW.json", "tools.generate.comfyui:build"),
        "fusion": Backend("FOLDER", "tools.generate.fusion:build"),
        "sketch": Backend("", "tools.generate.sketch.generator:build"),
    },
}


def parts(role: str, spec: str) -> list[tuple[str, str]]:
    """A spec's backends and names. Only `vqa` may have several, joined by "+"."""
    several = re.split(rf"\+(?=(?:{'|'.join(BACKENDS[role])}):)", spec)
    return [_part(role, one) for one in (several if role == "vqa" else [spec])]


def _part(role: str, spec: str) -> tuple[str, str]:
    key, _, name = spec.strip().partition(":")
    backend = BACKENDS[role].get(key)
    if not backend or bool(name) != bool(backend.takes):
        forms = (f"{key}:{one.takes}".rstrip(":") for key, one in BACKENDS[role].items())
        raise InputError(f"Bad {role} spec {spec!r}. Write one of: {', '.join(forms)}.")
    if backend.takes in ("", "MODEL"):
        return key, name
    name = os.path.expanduser(name)  # noqa: PTH111 (a Path would turn a hub id's slash on Windows)
    if Path(name).exists():
        return key, name
    if backend.takes != "ID_OR_FOLDER":
        raise InputError(f"Bad {role} spec {spec!r}: {name} does not exist.")
    if not re.fullmatch(r"\w[\w.-]*(/[\w.-]+)?", name):
        raise InputError(f"Bad {role} spec {spec!r}: there is no such folder, and it is not a model id.")
    return key, name


def name_of(spec: Any) -> str:
    if isinstance(spec, str):
        return spec
    known = (getattr(spec, field, None) for field in ("model_name", "name", "__name__"))
    return next((name for name in known if isinstance(name, str)), type(spec).__name__)


def build(role: str, spec: Any, settings: Settings) -> Any:
    """A `Chat` or None, a `Verifier` or a `Generator`, from a spec string or from the caller's own object."""
    built = (
        [_built(role, *part, settings) for part in parts(role, spec)] if isinstance(spec, str) else [_own(role, spec)]
    )
    if role == "generator":
        built[0].load()
    if role != "vqa":
        return built[0]
    from veridraw.tools.verify import calibration
    from veridraw.tools.verify.verifier import Verifier

    fitted = calibration.load([model.name for model in built], settings.home)
    return Verifier(built, fitted, settings.matcher, settings.device)


def _built(role: str, key: str, name: str, settings: Settings) -> Any:
    builder = BACKENDS[role][key].builder
    return resolve_name(f"veridraw.{builder}")(name, settings) if builder else None


def _own(role: str, thing: Any) -> Any:
    from veridraw.models.chat import Chat
    from veridraw.tools.generate.base import Generator
    from veridraw.tools.generate.function import FunctionGenerator
    from veridraw.tools.verify.vqa.base import Vqa
    from veridraw.tools.verify.vqa.remote import RemoteVqa

    if (role == "vqa" and isinstance(thing, Vqa)) or (role == "generator" and isinstance(thing, Generator)):
        return thing
    if role == "llm" and hasattr(thing, "invoke"):
        return Chat(thing)
    if role == "vqa" and hasattr(thing, "invoke"):
        return RemoteVqa(name_of(thing), Chat(thing, "vqa"))
    if role == "generator" and callable(thing):
        return FunctionGenerator(thing)
    takes = {
        "llm": "a spec string or a LangChain chat model",
        "vqa": "a spec string, a LangChain chat model that sees, or a Vqa",
        "generator": "a spec string, a function (prompt, seed) or a Generator",
    }
    raise InputError(f"{role}= takes {takes[role]}.")
