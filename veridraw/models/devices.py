"""Where models run, and in what precision."""

import psutil
import torch
from torch.nn.utils import parametrize

from veridraw.errors import InputError, one_line


def pick(name: str | None = None) -> torch.device:
    if name is None:
        return torch.device("cuda" if torch.cuda.is_available() else "mps" if torch.mps.is_available() else "cpu")
    try:
        return torch.empty(0, device=name).device
    except (RuntimeError, AssertionError) as error:
        raise InputError(f"Cannot use device {name!r}: {one_line(error, 80)}. Try cpu, cuda or mps.") from None


def fast_dtype(device: torch.device) -> torch.dtype:
    """Half precision only where the hardware has it: emulated, it is several times slower than float32."""
    if device.type == "cuda":
        return torch.bfloat16 if torch.cuda.is_bf16_supported(including_emulation=False) else torch.float16
    if device.type == "mps":
        return torch.bfloat16
    return torch.bfloat16 if torch.cpu._is_avx512_bf16_supported() else torch.float32


def total_bytes(device: torch.device) -> int:
    if device.type == "cuda":
        return torch.cuda.mem_get_info(device)[1]
    return torch.mps.recommended_max_memory() if device.type == "mps" else psutil.virtual_memory().total


def free_bytes(device: torch.device) -> int:
    return torch.cuda.mem_get_info(device)[0] if device.type == "cuda" else psutil.virtual_memory().available


class _Widened(torch.nn.Module):
    def forward(self, weight: torch.Tensor) -> torch.Tensor:
        return weight.float()


def compute_in_float32(model: torch.nn.Module) -> None:
    """Leaves a bfloat16 model's matrices as they are stored and widens each as it is used.

    The results are exactly float32's, in half the memory. It suits a few long passes, not token-by-token decoding.
    """
    matrices = [module for module in model.modules() if isinstance(module, torch.nn.Linear)]
    for module in model.modules():
        for name, parameter in module.named_parameters(recurse=False):
            if name != "weight" or not isinstance(module, torch.nn.Linear):
                parameter.data = parameter.data.float()
    for module in matrices:
        parametrize.register_parametrization(module, "weight", _Widened(), unsafe=True)
