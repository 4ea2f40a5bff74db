"""The 16-channel VAE (2.1.3). It is diffusers' AutoencoderKL; a small one takes squares of pixels as channels."""

import math
from collections.abc import Iterable, Sequence
from typing import Any

import numpy as np
import torch
from diffusers import AutoencoderKL
from PIL import Image
from torch import Tensor
from torch.nn import functional as F


def build(widths: Sequence[int], fold: int, layers: int) -> AutoencoderKL:
    return AutoencoderKL(
        in_channels=3 * fold**2,
        out_channels=3 * fold**2,
        down_block_types=("DownEncoderBlock2D",) * len(widths),
        up_block_types=("UpDecoderBlock2D",) * len(widths),
        block_out_channels=tuple(widths),
        layers_per_block=layers,
        latent_channels=16,
        norm_num_groups=4 if fold > 1 else 32,
        mid_block_add_attention=fold == 1,
        use_quant_conv=False,
        use_post_quant_conv=False,
    )


def _fold(vae: Any) -> int:
    return math.isqrt(vae.config.in_channels // 3)


def reduction(vae: Any) -> int:
    """Pixels along one side of a latent."""
    return _fold(vae) * 2 ** (len(vae.config.block_out_channels) - 1)


def pixels(images: Sequence[Image.Image]) -> Tensor:
    return torch.from_numpy(np.array(images)).permute(0, 3, 1, 2) / 127.5 - 1


def pictures(batch: Tensor) -> list[Image.Image]:
    levels = ((batch.float() + 1) * 127.5).round().clamp(0, 255).byte()
    return [Image.fromarray(one) for one in levels.permute(0, 2, 3, 1).cpu().numpy()]


def folded(vae: Any, batch: Tensor) -> Tensor:
    return F.pixel_unshuffle(batch.to(vae.device, vae.dtype), _fold(vae))


def _statistics(vae: Any, like: Tensor) -> list[Tensor]:
    rows = (vae.config.latents_mean or [0.0], vae.config.latents_std or [1.0])
    return [torch.tensor(row).to(like)[:, None, None] for row in rows]


def encode(vae: Any, batch: Tensor) -> Tensor:
    """Latents with a mean of 0 and a spread of 1 in each channel."""
    latents = vae.encode(folded(vae, batch)).latent_dist.mode().float()
    mean, spread = _statistics(vae, latents)
    return (latents - mean) / spread


def standardise(vae: Any, batches: Iterable[Tensor]) -> None:
    """Measures a newly trained VAE's latents, and stores their mean and spread in its configuration."""
    spread, mean = torch.std_mean(torch.cat([encode(vae, batch).transpose(0, 1).flatten(1) for batch in batches], 1), 1)
    vae.register_to_config(latents_mean=mean.tolist(), latents_std=spread.clamp(min=1e-3).tolist())


def decode(vae: Any, latents: Tensor) -> Tensor:
    mean, spread = _statistics(vae, latents)
    return F.pixel_shuffle(vae.decode((latents * spread + mean).to(vae.dtype)).sample, _fold(vae))
