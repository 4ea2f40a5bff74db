"""Arithmetic for questions that share a pass, so that in half precision none moves another's answer."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

import torch
from torch.nn.functional import scaled_dot_product_attention
from transformers import AttentionInterface


def attention(
    query: torch.Tensor, key: torch.Tensor, value: torch.Tensor, allowed: torch.Tensor, scale: float | None = None
) -> torch.Tensor:
    """Masked keys change the order of a sum. Even in float32 that flips a few roundings, which grow layer by layer."""
    wide = torch.float32 if query.dtype == torch.float32 or query.is_mps else torch.float64
    parts = query.to(wide), key.to(wide), value.to(wide)
    return scaled_dot_product_attention(*parts, attn_mask=allowed, scale=scale, enable_gqa=True).to(query.dtype)


def logits(head: torch.nn.Linear, states: torch.Tensor, exact: list[int]) -> torch.Tensor:
    """The `exact` tokens get float32 arithmetic: bfloat16 rounds a logit by enough to move a probability by 0.03."""
    found = head(states).float()
    if states.dtype != torch.float32:
        bias = 0 if head.bias is None else head.bias[exact].float()
        found[:, exact] = states.float() @ head.weight[exact].float().T + bias
    return found


def _in_a_layer(
    module: Any, query: Any, key: Any, value: Any, attention_mask: Any, scaling: float | None = None, **_: Any
) -> tuple[torch.Tensor, None]:
    return attention(query, key, value, attention_mask, scaling).transpose(1, 2), None


AttentionInterface.register("veridraw", _in_a_layer)


@contextmanager
def attending(decoder: Any) -> Iterator[None]:
    """A transformers decoder uses `attention` meanwhile, and takes its boolean mask."""
    usual, decoder.config._attn_implementation = decoder.config._attn_implementation, "veridraw"
    try:
        yield
    finally:
        decoder.config._attn_implementation = usual
