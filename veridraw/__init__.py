"""Veridraw turns ordinary text into a verified image."""

from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from veridraw.errors import BackendError, InputError, Refused, VeridrawError
    from veridraw.illustrator import Illustrator
    from veridraw.types import Attempt, Check, Finding, Plan, Result, Verdict

__all__ = [
    "Attempt",
    "BackendError",
    "Check",
    "Finding",
    "Illustrator",
    "InputError",
    "Plan",
    "Refused",
    "Result",
    "Verdict",
    "VeridrawError",
]


def __getattr__(name: str) -> Any:
    # Names load on first use, so that `veridraw --help` pays for none of them.
    from importlib import import_module

    if name in __all__:
        for module in ("errors", "types", "illustrator"):
            if found := getattr(import_module(f"veridraw.{module}"), name, None):
                return found
    raise AttributeError(f"module 'veridraw' has no attribute {name!r}")
