"""The optimiser, and the paper's rule for skipping a step (section 3)."""

import statistics
from collections import defaultdict
from collections.abc import Iterable, Sequence

import torch
from torch import Tensor, nn


def large_gradients(weights: Iterable[Tensor], over: float) -> int:
    """Any that is not a number counts as large."""
    return int(sum((~(weight.grad.abs() <= over)).sum() for weight in weights if weight.grad is not None))


def is_spike(count: int, before: Sequence[int], weights: int) -> bool:
    """The paper takes its limit from the counts before a spike. Here it is ten times the median of the last hundred."""
    return len(before) >= 20 and count > max(10 * statistics.median(before[-100:]), weights / 10_000)


class Muon(torch.optim.Optimizer):
    """Momentum, made orthogonal. torch's own takes no convolutions and works in bfloat16, which most CPUs emulate."""

    def __init__(self, weights: Iterable[Tensor], lr: float) -> None:
        super().__init__(weights, {"lr": lr})

    @torch.no_grad()
    def step(self, closure: None = None) -> None:  # type: ignore[override]
        [group], alike = self.param_groups, defaultdict(list)
        for weight in group["params"]:
            momentum = self.state[weight].setdefault("momentum", torch.zeros_like(weight)).lerp_(weight.grad, 0.07)
            alike[weight.shape].append((weight, weight.grad.lerp(momentum, 0.93).flatten(1)))
        for pairs in alike.values():
            steps = torch.stack([step for _, step in pairs])
            tall = steps.shape[1] > steps.shape[2]
            steps = (steps.mT if tall else steps) / steps.norm(dim=(1, 2), keepdim=True).clamp(min=1e-9)
            for _ in range(5):  # Newton-Schulz, with the coefficients that Muon's authors published
                gram = steps @ steps.mT
                steps = steps.baddbmm(gram.baddbmm(gram, gram, beta=-4.775, alpha=2.0315), steps, beta=3.4445)
            size = group["lr"] * 0.2 * steps.shape[2] ** 0.5  # as large as an Adam step
            for (weight, _), step in zip(pairs, steps.mT if tall else steps, strict=True):
                weight.mul_(1 - 0.05 * group["lr"]).sub_(step.reshape(weight.shape), alpha=size)


def optimisers(model: nn.Module, lr: float) -> list[torch.optim.Optimizer]:
    """Muon for the inner matrices; Adam for the rest."""
    inner = {
        f"{name}.weight"
        for name, module in model.named_modules()
        if isinstance(module, nn.Linear | nn.Conv2d) and not name.startswith("noise") and name != "unembed"
    }
    named = dict(model.named_parameters())
    rest = [weight for name, weight in named.items() if name not in inner]
    return [Muon([named[name] for name in named if name in inner], lr), torch.optim.Adam(rest, lr, (0.9, 0.98))]
