"""The models in the three roles. Each is built on first use and shared by every run."""

from collections.abc import Callable
from typing import TYPE_CHECKING, Any

from veridraw.agent import builders
from veridraw.agent.builders import ROLES, parts
from veridraw.errors import Unavailable
from veridraw.models import loading, presets
from veridraw.models.remote import Endpoint
from veridraw.settings import Settings

if TYPE_CHECKING:
    from veridraw.agent.planners.base import Planner
    from veridraw.agent.planners.small import SmallPlanner
    from veridraw.models.chat import Chat
    from veridraw.tools.generate.base import Generator
    from veridraw.tools.verify.verifier import Verifier


class Backends:
    def __init__(self, settings: Settings, given: dict[str, Any], on_fallback: Callable[[str], None] | None) -> None:
        presets.validate(settings.preset)
        self.settings, self.on_fallback = settings, on_fallback
        self.named = {role: given.get(role) or getattr(settings, role) for role in ROLES}
        for role, spec in self.named.items():
            if isinstance(spec, str):
                parts(role, spec)
        self._built: dict[str, Any] = {}
        self._replaced: dict[str, str] = {}

    def spec(self, role: str) -> Any:
        """The role's spec string, or the object that the caller gave."""
        chosen = self._replaced.get(role) or self.named[role]
        return chosen or getattr(presets.resolve(self.settings.preset, self.settings.device), role)

    def names(self) -> dict[str, str]:
        return {role: builders.name_of(self.spec(role)) for role in ROLES}

    def endpoint(self, role: str) -> Endpoint:
        return Endpoint.of(role, self.settings)

    def preflight(self, *roles: str) -> None:
        """Raises now for a missing key, before anything is downloaded or paid for. Without `roles`, for all."""
        for role in roles or ROLES:
            if self.settings.preset == "auto" and not self.named[role]:
                continue  # `auto` picks nothing remote, and asking what it picks would import torch.
            spec = self.spec(role)
            if isinstance(spec, str) and any(backend == "openai" for backend, _ in parts(role, spec)):
                self.endpoint(role)

    @property
    def chat(self) -> "Chat":
        """Only where `llm` is not the small planner."""
        return self._role("llm")

    @property
    def llm_is_capable(self) -> bool:
        chat = self._role("llm")
        return bool(chat) and not chat.is_small

    @property
    def small_planner(self) -> "SmallPlanner":
        from veridraw.agent.planners.small import SmallPlanner

        return SmallPlanner(self.settings.device)

    @property
    def planner(self) -> "Planner":
        from veridraw.agent.planners.capable import CapablePlanner
        from veridraw.agent.planners.restating import RestatingPlanner

        if self.llm_is_capable:
            return CapablePlanner(self.chat)
        if self.chat and self.chat.can_restate:
            return RestatingPlanner(self.chat, self.small_planner)
        return self.small_planner

    @property
    def verifier(self) -> "Verifier":
        return self._role("vqa")

    @property
    def generator(self) -> "Generator":
        return self._role("generator")

    def _role(self, role: str) -> Any:
        if role not in self._built:
            with loading.lock:
                if role not in self._built:
                    self._built[role] = self._build(role)
        return self._built[role]

    def _build(self, role: str) -> Any:
        spec, lite = self.spec(role), getattr(presets.PRESETS["lite"], role)
        try:
            return builders.build(role, spec, self.settings)
        except Unavailable:
            if not self.on_fallback or self.named[role] or self.settings.preset != "auto" or spec == lite:
                raise
        self.on_fallback(f"Cannot download {spec.partition(':')[2]}, so the {role} is {lite}.")
        self._replaced[role] = lite
        return builders.build(role, lite, self.settings)
