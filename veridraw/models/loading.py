"""Loads each model once in a process, on first use."""

import threading
import time
from collections.abc import Callable, Hashable
from contextvars import ContextVar
from functools import cache
from pathlib import Path
from typing import Any, TypeVar

from veridraw.errors import BackendDown, Unavailable, VeridrawError, one_line

T = TypeVar("T")
announce: ContextVar[Callable[[str], None]] = ContextVar("announce", default=lambda message: None)
"""Told of each load, so that a run can show it."""

running = threading.RLock()
"""Held while a local model runs. Pipelines and fast tokenizers are not thread-safe, and each model uses every core."""

_loaded: dict[Hashable, Any] = {}
lock = threading.RLock()
"""Held while anything loads: transformers imports lazily and changes process-wide state meanwhile."""
_clock: list[float] = [0.0, 0.0]  # seconds spent loading, and when the present load began


def working_clock() -> float:
    """A monotonic clock that stands still during loads, so that a download does not eat a run's time budget."""
    spent, since = _clock
    return (since or time.monotonic()) - spent


def once(key: Hashable, build: Callable[[], T]) -> T:
    if key not in _loaded:
        with lock:
            if key not in _loaded:
                outermost = not _clock[1]
                _clock[1] = _clock[1] or time.monotonic()
                try:
                    _loaded[key] = build()
                finally:
                    if outermost:
                        _clock[:] = [_clock[0] + time.monotonic() - _clock[1], 0.0]
    return _loaded[key]


def pretrained(cls: Any, name: str, **options: Any) -> Any:
    """`cls.from_pretrained`, which asks the hub only for what the cache lacks."""
    from transformers.utils.logging import set_tqdm_hook

    # The hub's download bars are worth seeing; a bar for each model's tensors is not.
    hook = set_tqdm_hook(lambda bar, args, kwargs: bar(*args, **kwargs | {"disable": True}))
    try:
        try:
            return _whole(cls.from_pretrained(name, local_files_only=True, **options), name)
        except Exception:
            # A half-filled cache raises all sorts of errors; the second try gives the real one.
            if Path(name).is_dir():
                raise
        announce.get()(f"Downloading {name}")
        return _whole(cls.from_pretrained(name, **options), name)
    except VeridrawError:
        raise
    except Exception as error:
        if isinstance(error, OSError) and not Path(name).is_dir():
            raise Unavailable(
                f"Cannot download {name} ({one_line(error, 90)}). Check the name and the network, or use --preset lite."
            ) from None
        raise BackendDown(f"Cannot load {name}: {one_line(error)}") from error
    finally:
        set_tqdm_hook(hook)


def _whole(loaded: Any, name: str) -> Any:
    """Without its files, transformers makes up a tokenizer that knows no words, and raises nothing."""
    from huggingface_hub import try_to_load_from_cache

    def is_here(file: str) -> bool:
        return (Path(name) / file).is_file() or (
            not Path(name).is_dir() and isinstance(try_to_load_from_cache(name, file), str)
        )

    tokenizer = loaded if hasattr(loaded, "vocab_files_names") else getattr(loaded, "tokenizer", None)
    needed = set(getattr(tokenizer, "vocab_files_names", {}).values())
    if not needed or hasattr(loaded, "components"):  # A diffusers pipeline checks its own files.
        return loaded
    older = needed - {"tokenizer.json"}
    if not is_here("tokenizer.json") and not (older and all(map(is_here, older))):
        raise OSError("its tokenizer's files are missing")
    return loaded


@cache
def _place(device: str | None) -> str:
    """One name for a device however it is written, so that a model in two roles loads once."""
    from veridraw.models import devices

    return str(devices.pick(device or str(devices.pick())))


def preprocessor(name: str, cls: str = "AutoProcessor") -> Any:
    def build() -> Any:
        import transformers

        return pretrained(getattr(transformers, cls), name)

    return once((cls, name), build)


def model(name: str, cls: str, device: str | None, half: bool = False, compact: bool = False) -> Any:
    """A transformers model.

    `half` allows reduced precision where the device is faster with it. Elsewhere, `compact` still keeps a checkpoint
    that was saved in bfloat16 at that size.
    """

    def build() -> Any:
        import torch
        import transformers

        from veridraw.models import devices

        where = devices.pick(device)
        announce.get()(f"Loading {name}")
        dtype = devices.fast_dtype(where) if half else torch.float32
        widen = compact and dtype == torch.float32 and preprocessor(name, "AutoConfig").dtype == torch.bfloat16
        loaded = pretrained(getattr(transformers, cls), name, dtype=torch.bfloat16 if widen else dtype)
        loaded.to(where).eval().requires_grad_(False)
        if widen:
            devices.compute_in_float32(loaded)
        return loaded

    return once((cls, name, _place(device), half), build)


def language_model(name: str, device: str | None, compact: bool = False) -> Any:
    """A causal or vision-language model; the planner and the verifier share it when both name it."""

    def build() -> Any:
        from transformers import MODEL_FOR_IMAGE_TEXT_TO_TEXT_MAPPING

        sees = type(preprocessor(name, "AutoConfig")) in MODEL_FOR_IMAGE_TEXT_TO_TEXT_MAPPING
        return model(name, "AutoModelForImageTextToText" if sees else "AutoModelForCausalLM", device, True, compact)

    return once(("language model", name, _place(device)), build)
