"""EDM (section 3): the preconditioning, the training loss and the noise levels. Latents have a spread of 1."""

from collections.abc import Callable

import torch
from diffusers import EDMDPMSolverMultistepScheduler
from torch import Tensor

Network = Callable[[Tensor, Tensor], Tensor]
_SPREAD = 1.2  # of log sigma in training


def scheduler() -> EDMDPMSolverMultistepScheduler:
    return EDMDPMSolverMultistepScheduler(sigma_min=0.1, sigma_max=80.0, sigma_data=1.0)


def denoised(network: Network, noisy: Tensor, sigma: Tensor) -> Tensor:
    """D(x) = c_skip x + c_out F(c_in x, c_noise), for one sigma a sample."""
    each = sigma[:, None, None, None]
    c_in = (each**2 + 1).rsqrt()
    return c_in**2 * noisy + each * c_in * network(c_in * noisy, sigma.log() / 4)


def loss(network: Network, clean: Tensor, centre: float = 1.0) -> Tensor:
    """For log-normal noise levels, weighted so that a network that says nothing scores 1 at every level."""
    sigma = (centre + _SPREAD * torch.randn(len(clean), device=clean.device)).exp()
    noisy = clean + sigma[:, None, None, None] * torch.randn_like(clean)
    return ((1 + sigma**-2) * (denoised(network, noisy, sigma) - clean).square().mean((1, 2, 3))).mean()
