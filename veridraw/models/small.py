"""The small planner's weights: an open base model, and the adapter that ships in the package."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any

import torch
from safetensors.torch import load_file

from veridraw.models import decoding, devices, loading, presets
from veridraw.models.batching import Batcher
from veridraw.models.decoding import Ask, Written

ADAPTER = Path(__file__).with_name("planner.safetensors")


class SmallModel:
    def __init__(self, device: torch.device) -> None:
        from transformers import AutoModelForCausalLM

        loading.announce.get()(f"Loading {presets.SMALL_PLANNER}")
        self.tokenizer = loading.preprocessor(presets.SMALL_PLANNER, "AutoTokenizer")
        self.weights = loading.pretrained(AutoModelForCausalLM, presets.SMALL_PLANNER, dtype=devices.fast_dtype(device))
        self.weights.to(device).eval().requires_grad_(False)
        _merge(self.weights, load_file(ADAPTER, str(device)))
        self._batcher = Batcher[Ask, Written](
            lambda asks: decoding.complete(presets.SMALL_PLANNER, self.weights, asks), 16
        )

    def write(self, asks: Sequence[Ask]) -> list[Written]:
        return self._batcher([replace(ask, prompt=decoding.plain(ask.prompt, self.tokenizer)) for ask in asks])


def load(device: str | None) -> SmallModel:
    where = devices.pick(device)
    return loading.once(("small planner", where), lambda: SmallModel(where))


def _merge(model: Any, adapter: dict[str, torch.Tensor]) -> None:
    """Added into the weights once, the adapter costs nothing for each token."""
    for name in (key.removesuffix(".up") for key in adapter if key.endswith(".up")):
        weight = model.get_submodule(name).weight
        weight.copy_(torch.addmm(weight.float(), adapter[f"{name}.up"].float(), adapter[f"{name}.down"].float()))
