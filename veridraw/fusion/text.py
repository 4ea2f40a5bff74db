"""The text side (2.1.1): one pass of the frozen LLM gives every block its features."""

from collections.abc import Sequence
from contextlib import ExitStack, suppress
from functools import partial
from typing import Any

import torch
from torch import Tensor
from torch.nn import functional as F


class _Enough(Exception):
    """Stops the LLM after the last layer that is read."""


def token_ids(tokenizer: Any, texts: Sequence[str], limit: int | None = None) -> list[list[int]]:
    """An LLM's first token soaks up attention and says little, so a marker takes that place. It alone is no prompt."""
    start = tokenizer.eos_token_id if tokenizer.bos_token_id is None else tokenizer.bos_token_id
    spaced = ["".join(f" {word}" for word in text.split()) for text in texts]
    rows = tokenizer(spaced, add_special_tokens=False, split_special_tokens=True, verbose=False).input_ids
    return [[start, *row][:limit] for row in rows]


def mask_of(lengths: Tensor) -> Tensor:
    return torch.arange(int(lengths.max())) < lengths[:, None]


@torch.no_grad()
def features(llm: Any, rows: Sequence[Sequence[int]], taps: Sequence[int]) -> tuple[Tensor, Tensor]:
    """Hidden states of shape (all rows' tokens, taps, width), and the mask that says where each token belongs."""
    mask, states = mask_of(torch.tensor([len(row) for row in rows])).to(llm.device), {}
    # Padding comes last and attention is causal, so no real token sees it.
    ids = torch.nn.utils.rnn.pad_sequence([torch.tensor(row) for row in rows], batch_first=True).to(llm.device)

    def keep(tap: int, _layer: Any, _inputs: Any, output: Tensor) -> None:
        states[tap] = F.rms_norm(output[mask].float(), output.shape[-1:])
        if tap == max(taps):
            raise _Enough

    with ExitStack() as hooks, suppress(_Enough):
        for tap in set(taps):
            hooks.enter_context(llm.base_model.layers[tap - 1].register_forward_hook(partial(keep, tap)))
        llm.base_model(ids, use_cache=False)
    return torch.stack([states[tap] for tap in taps], 1), mask
