"""The image model (2.1.2): a stack of Llama-style blocks, each reading its own layer of a frozen LLM."""

from collections.abc import Sequence
from typing import Any

import torch
from diffusers import ConfigMixin, ModelMixin
from diffusers.configuration_utils import register_to_config
from diffusers.models.embeddings import get_timestep_embedding
from torch import Tensor, nn
from torch.nn import functional as F

FORMAT = 1


def grid(rows: int, columns: int, stride: int = 1) -> Tensor:
    """Expand-PE: a token's row and column as they are, never rescaled. A pooled token sits amid those it pools."""
    places = torch.stack(torch.meshgrid(torch.arange(rows), torch.arange(columns), indexing="ij")).float()
    return F.avg_pool2d(places, stride, ceil_mode=True).flatten(1).T


def angles(places: Tensor, size: int, theta: float) -> Tensor:
    """`size` / 2 angles for each place: half of them turn with the row, and half with the column."""
    return (places[..., None] * theta ** -(torch.arange(size // 4) / (size // 4))).flatten(1)


def rotate(heads: Tensor, by: Tensor) -> Tensor:
    first, second = heads.chunk(2, -1)
    cos, sin = by.cos().to(heads), by.sin().to(heads)
    return torch.cat([first * cos - second * sin, first * sin + second * cos], -1)


def _normed(values: Tensor) -> Tensor:
    return F.rms_norm(values, values.shape[-1:], eps=1e-6)


class Block(nn.Module):
    """One joint attention and one gated feed-forward layer."""

    def __init__(self, width: int, heads: int, kv_heads: int, hidden: int, text_width: int, stride: int, skip: bool):
        super().__init__()
        self.head, self.stride = width // heads, stride
        shared = self.head * kv_heads
        self.skip = nn.Linear(width, width, bias=False) if skip else None
        self.query, self.out = (nn.Linear(width, width, bias=False) for _ in range(2))
        self.key, self.value = (nn.Linear(width, shared, bias=False) for _ in range(2))
        self.text_key, self.text_value = (nn.Linear(text_width, shared, bias=False) for _ in range(2))
        self.gate, self.up = (nn.Linear(width, hidden, bias=False) for _ in range(2))
        self.down = nn.Linear(hidden, width, bias=False)
        self.sharpness = nn.Parameter(torch.ones(heads, 1, 1))
        self.modulation = nn.Parameter(torch.zeros(6, 1, 1, width))
        for closing in filter(None, (self.out, self.down, self.skip)):
            nn.init.zeros_(closing.weight)

    def _split(self, tokens: Tensor) -> Tensor:
        return tokens.unflatten(-1, (-1, self.head)).transpose(1, 2)

    def read(self, features: Tensor, mask: Tensor) -> tuple[Tensor, Tensor]:
        """The text's keys and values. Padding is put in afterwards, so that it costs nothing."""
        packed = torch.cat([self.text_key(features), self.text_value(features)], -1)
        keys, values = packed.new_zeros(*mask.shape, packed.shape[-1]).index_put((mask,), packed).chunk(2, -1)
        return _normed(self._split(keys)), self._split(values)

    def forward(
        self,
        tokens: Tensor,
        noise: Tensor,
        text: tuple[Tensor, Tensor],
        mask: Tensor,
        shape: Sequence[int],
        theta: float,
    ) -> Tensor:
        shift, scale, gain, shift2, scale2, gain2 = noise + self.modulation
        seen = pooled = _normed(tokens) * (1 + scale) + shift
        if self.stride > 1:
            pooled = F.avg_pool2d(seen.mT.unflatten(2, shape), self.stride, ceil_mode=True).flatten(2).mT
        own, coarse = (angles(grid(shape[0], shape[1], step), self.head, theta) for step in (1, self.stride))
        queries = rotate(_normed(self._split(self.query(seen))), own) * self.sharpness
        keys = torch.cat([rotate(_normed(self._split(self.key(pooled))), coarse), text[0]], 2)
        values = torch.cat([self._split(self.value(pooled)), text[1]], 2)
        visible = F.pad(mask, (pooled.shape[1], 0), value=True)[:, None, None]
        mixed = F.scaled_dot_product_attention(queries.to(values), keys.to(values), values, visible, enable_gqa=True)
        tokens = tokens + (1 + gain) * self.out(mixed.transpose(1, 2).flatten(2))
        seen = _normed(tokens) * (1 + scale2) + shift2
        return tokens + (1 + gain2) * self.down(F.silu(self.gate(seen)) * self.up(seen))


class FusionTransformer(ModelMixin, ConfigMixin):
    """`taps` names the LLM layer, from 1, that each block reads. The defaults are the paper's, after Llama3-8B.

    `credit` is the attribution that the training pictures pass on to what is drawn.
    """

    @register_to_config
    def __init__(
        self,
        text_model: str = "meta-llama/Meta-Llama-3-8B",
        text_width: int = 4096,
        taps: Sequence[int] = tuple(range(1, 33)),
        width: int = 4096,
        heads: int = 32,
        kv_heads: int = 8,
        hidden: int = 14336,
        channels: int = 16,
        patch: int = 2,
        theta: float = 10_000.0,
        absolute_positions: bool = False,
        side: int = 1024,
        max_tokens: int = 256,
        credit: str | None = None,
        format: int = FORMAT,
    ) -> None:
        super().__init__()
        if format > FORMAT:
            raise ValueError("a later version of Veridraw wrote this checkpoint; upgrade it")
        depth = len(taps)
        self.embed = nn.Linear(channels * patch**2, width)
        self.noise = nn.Sequential(nn.Linear(64, width), nn.SiLU(), nn.Linear(width, 6 * width))
        self.blocks: Any = nn.ModuleList(
            Block(width, heads, kv_heads, hidden, text_width, 1 + (depth <= 3 * n < 2 * depth), 2 * n >= depth + 1)
            for n in range(depth)
        )
        self.unembed = nn.Linear(width, channels * patch**2)
        for closing in (self.noise[-1], self.unembed):
            for weight in closing.parameters():
                nn.init.zeros_(weight)
        # A few channels of an LLM's hidden states dwarf the rest, so training measures and evens them out.
        self.register_buffer("text_mean", torch.zeros(depth, text_width))
        self.register_buffer("text_spread", torch.ones(depth, text_width))

    def read(self, features: Tensor, mask: Tensor) -> list[tuple[Tensor, Tensor]]:
        """Each block's text keys and values, from features of shape (the mask's true tokens, taps, text width)."""
        even = (features.to(self.text_mean) - self.text_mean) / self.text_spread
        return [block.read(even[:, index], mask) for index, block in enumerate(self.blocks)]

    def forward(self, latents: Tensor, level: Tensor, text: list[tuple[Tensor, Tensor]], mask: Tensor) -> Tensor:
        """EDM's raw network F, for scaled latents and c_noise."""
        patches = F.pixel_unshuffle(latents, self.config.patch)
        shape = patches.shape[2:]
        tokens = self.embed(patches.flatten(2).mT)
        if self.config.absolute_positions:
            turns = angles(grid(*shape), self.config.width, 10.0).to(tokens)
            tokens = tokens + torch.cat([turns.sin(), turns.cos()], -1)
        noise = self.noise(get_timestep_embedding(level, 64, scale=16, max_period=100).to(tokens))
        noise = noise.unflatten(1, (6, 1, -1)).transpose(0, 1)
        earlier: list[Tensor] = []
        for index, block in enumerate(self.blocks):
            if block.skip:
                tokens = tokens + block.skip(_normed(earlier[len(self.blocks) - 1 - index]))
            tokens = block(tokens, noise, text[index], mask, shape, self.config.theta)
            earlier.append(tokens)
        return F.pixel_shuffle(self.unembed(_normed(tokens)).mT.unflatten(2, shape), self.config.patch)
