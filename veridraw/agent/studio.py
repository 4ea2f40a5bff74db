"""The models and stores that the nodes work with. Each is built on first use and shared by every run."""

import os
import re
import threading
from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING, Any

from veridraw.errors import InputError, Unavailable
from veridraw.memory.exemplars import Exemplars
from veridraw.memory.lessons import Lessons
from veridraw.memory.runs import Runs
from veridraw.models import loading, presets
from veridraw.models.remote import Endpoint
from veridraw.settings import Settings

if TYPE_CHECKING:
    from veridraw.models.chat import Chat
    from veridraw.tools.generate.base import Generator
    from veridraw.tools.verify.verifier import Verifier
    from veridraw.tools.verify.vqa.base import Vqa

ROLES = ("llm", "vqa", "generator")
_FORMS = {
    "llm": ("hf:ID_OR_FOLDER", "openai:MODEL"),
    "vqa": ("hf:ID_OR_FOLDER", "openai:MODEL"),
    "generator": ("diffusers:ID_OR_FOLDER", "openai:MODEL", "comfyui:WORKFLOW.json", "fusion:FOLDER", "sketch"),
}


def parts(role: str, spec: str) -> list[tuple[str, str]]:
    """A spec's backends and names. Only `vqa` may have several, joined by "+"."""
    found = []
    for one in re.split(r"\+(?=hf:|openai:)", spec) if role == "vqa" else [spec]:
        backend, _, name = one.strip().partition(":")
        if not any(form.partition(":")[0] == backend and bool(name) == (":" in form) for form in _FORMS[role]):
            raise InputError(f"Bad {role} spec {one!r}. Write one of: {', '.join(_FORMS[role])}.")
        if backend not in ("openai", "sketch"):
            name = os.path.expanduser(name)  # noqa: PTH111 (a Path would turn a hub id's slash on Windows)
            if backend in ("comfyui", "fusion") and not Path(name).exists():
                raise InputError(f"Bad {role} spec {one!r}: {name} does not exist.")
            if not Path(name).exists() and not re.fullmatch(r"\w[\w.-]*(/[\w.-]+)?", name):
                raise InputError(f"Bad {role} spec {one!r}: there is no such folder, and it is not a model id.")
        found.append((backend, name))
    return found


class Studio:
    def __init__(self, settings: Settings, given: dict[str, Any], on_fallback: Callable[[str], None] | None) -> None:
        presets.validate(settings.preset)
        self.settings, self.on_fallback = settings, on_fallback
        self.named = {role: given.get(role) or getattr(settings, role) for role in ROLES}
        for role, spec in self.named.items():
            if isinstance(spec, str):
                parts(role, spec)
        self.exemplars = Exemplars(settings.home, settings.chroma_url)
        self.runs, self.lessons = Runs(settings.home), Lessons(settings.home)
        self.cancels: dict[str, threading.Event] = {}
        self._built: dict[str, Any] = {}
        self._replaced: dict[str, str] = {}

    def spec(self, role: str) -> Any:
        """The role's spec string, or the object that the caller gave."""
        chosen = self._replaced.get(role) or self.named[role]
        return chosen or getattr(presets.resolve(self.settings.preset, self.settings.device), role)

    def names(self) -> dict[str, str]:
        def name(thing: Any) -> str:
            known = (getattr(thing, field, None) for field in ("model_name", "name", "__name__"))
            return (
                thing
                if isinstance(thing, str)
                else next((n for n in known if isinstance(n, str)), type(thing).__name__)
            )

        return {role: name(self.spec(role)) for role in ROLES}

    @property
    def llm_is_local(self) -> bool:
        spec = self.named["llm"] or ("hf:" if self.settings.preset == "auto" else self.spec("llm"))
        return isinstance(spec, str) and spec.startswith("hf:")

    def endpoint(self, role: str) -> Endpoint:
        return Endpoint.of(role, getattr(self.settings, f"{role}_url"), self.settings.timeout)

    def preflight(self, *roles: str) -> None:
        """Raises now for a missing key, before anything is downloaded or paid for."""
        for role in roles:
            if self.settings.preset != "auto" or self.named[role]:
                spec = self.spec(role)
                if isinstance(spec, str) and any(backend == "openai" for backend, _ in parts(role, spec)):
                    self.endpoint(role)

    @property
    def chat(self) -> "Chat":
        return self._role("llm", self._chat)

    @property
    def verifier(self) -> "Verifier":
        return self._role("vqa", self._verifier)

    @property
    def generator(self) -> "Generator":
        return self._role("generator", self._generator)

    def _role(self, role: str, build: Callable[[Any], Any]) -> Any:
        if role in self._built:
            return self._built[role]
        with loading.lock:
            if role not in self._built:
                spec, lite = self.spec(role), getattr(presets.PRESETS["lite"], role)
                try:
                    self._built[role] = build(spec)
                except Unavailable:
                    if not self.on_fallback or self.named[role] or self.settings.preset != "auto" or spec == lite:
                        raise
                    self.on_fallback(f"Cannot download {spec.partition(':')[2]}, so the {role} is {lite}.")
                    self._replaced[role] = lite
                    self._built[role] = build(lite)
            return self._built[role]

    def _chat(self, spec: Any) -> "Chat":
        from veridraw.models.chat import Chat, openai_chat

        if not isinstance(spec, str):
            if not hasattr(spec, "invoke"):
                raise InputError("llm= takes a spec string or a LangChain chat model.")
            return Chat(spec)
        [(backend, name)] = parts("llm", spec)
        if backend == "openai":
            return Chat(openai_chat(name, self.endpoint("llm")))
        from veridraw.models.local_chat import LocalChat

        loading.language_model(name, self.settings.device)
        return Chat(LocalChat(name_or_folder=name, device=self.settings.device))

    def _verifier(self, spec: Any) -> "Verifier":
        from veridraw.models.chat import Chat
        from veridraw.tools.verify import calibration
        from veridraw.tools.verify.verifier import Verifier
        from veridraw.tools.verify.vqa.base import Vqa
        from veridraw.tools.verify.vqa.remote import RemoteVqa

        if isinstance(spec, str):
            panel = [self._vqa(*part) for part in parts("vqa", spec)]
        elif isinstance(spec, Vqa) or hasattr(spec, "invoke"):
            panel = [spec if isinstance(spec, Vqa) else RemoteVqa(self.names()["vqa"], Chat(spec, "vqa"))]
        else:
            raise InputError("vqa= takes a spec string, a LangChain chat model that sees, or a Vqa.")
        fitted = calibration.load([model.name for model in panel], self.settings.home)
        return Verifier(panel, fitted, self.settings.matcher, self.settings.device)

    def _vqa(self, backend: str, name: str) -> "Vqa":
        if backend == "openai":
            from veridraw.models.chat import Chat, openai_chat
            from veridraw.tools.verify.vqa.remote import RemoteVqa

            return RemoteVqa(name, Chat(openai_chat(name, self.endpoint("vqa")), "vqa"))
        from veridraw.tools.verify.vqa import blip, siglip, vlm

        family = loading.preprocessor(name, "AutoConfig").model_type
        model: Any = {"blip": blip.Blip, "siglip": siglip.Siglip}.get(family, vlm.Vlm)(name, self.settings.device)
        _ = model.model  # so that a failed download shows here, where the role can still be given to another
        return model

    def _generator(self, spec: Any) -> "Generator":
        from veridraw.tools.generate.base import Generator
        from veridraw.tools.generate.function import FunctionGenerator

        backend, name = parts("generator", spec)[0] if isinstance(spec, str) else ("", "")
        generator: Generator
        if backend == "sketch":
            from veridraw.tools.generate.sketch.generator import Sketch

            generator = Sketch()
        elif backend == "diffusers":
            from veridraw.tools.generate.diffusion import Diffusion

            generator = Diffusion(name, self.settings.device)
        elif backend == "openai":
            from veridraw.tools.generate.openai_images import OpenAIImages

            generator = OpenAIImages(name, self.endpoint("generator"))
        elif backend == "comfyui":
            from veridraw.tools.generate.comfyui import ComfyUI

            generator = ComfyUI(name, self.settings.generator_url, self.settings.timeout)
        elif backend == "fusion":
            from veridraw.tools.generate.fusion import Fusion

            generator = Fusion(name, self.settings.device)
        elif isinstance(spec, Generator) or callable(spec):
            generator = spec if isinstance(spec, Generator) else FunctionGenerator(spec)
        else:
            raise InputError("generator= takes a spec string, a function (prompt, seed) or a Generator.")
        generator.load()
        return generator
