"""One stage of training, for the VAE and the image model alike: steps, skipped steps, checkpoints and their average."""

from collections.abc import Callable
from pathlib import Path
from typing import Any

import torch
from accelerate import Accelerator
from torch import Tensor, nn
from torch.optim.swa_utils import AveragedModel

from veridraw import files
from veridraw.errors import InputError, one_line
from veridraw.fusion import optimising
from veridraw.fusion.recipe import Recipe

Report = Callable[[str, int, int], None]
"""Told the stage's name, the work done and the work in all."""
History = dict[str, list]


def run(
    model: nn.Module,
    loss: Callable[[Any], Tensor],
    steps: int,
    checkpoint: Path,
    recipe: Recipe,
    accelerator: Accelerator,
    report: Report,
) -> History:
    """Leaves the average of the last checkpoints in `model`. `loss` draws its own batch, with torch's generator."""
    wrapped, *optimisers = accelerator.prepare(model, *optimising.optimisers(model, recipe.learning_rate))
    average = AveragedModel(model)
    parts, weights = [model, average, *optimisers], sum(weight.numel() for weight in model.parameters())
    history: History = {"loss": [], "large": [], "skipped": []}
    if checkpoint.exists():
        try:
            saved = torch.load(checkpoint, map_location="cpu")
            for part, state in zip(parts, saved["parts"], strict=True):
                part.load_state_dict(state)
        except Exception as error:
            raise InputError(
                f"{checkpoint} is damaged ({one_line(error, 80)}). Delete it to redo that stage."
            ) from None
        history = saved["history"]
    for step in range(len(history["loss"]), steps):
        # A seed for each step makes a resumed run the same as one that never stopped.
        torch.manual_seed(hash((recipe.seed, step, accelerator.process_index)))
        value = loss(wrapped)
        accelerator.backward(value)
        accelerator.unscale_gradients()
        # The processes hold the same gradients by now, so they all decide alike.
        count = optimising.large_gradients(model.parameters(), recipe.large_gradient)
        mean = accelerator.reduce(value.detach(), "mean")
        skip = not mean.isfinite() or optimising.is_spike(count, history["large"], weights)
        for optimiser in optimisers:
            for group in optimiser.param_groups:
                group["lr"] = recipe.learning_rate * min(1, (step + 1) / min(50, steps / 4), 2 * (1 - step / steps))
            if not skip:
                optimiser.step()
            optimiser.zero_grad()
        history["loss"].append(mean.item())
        history["large"].append(count)
        history["skipped"] += [step] * skip
        if (left := steps - 1 - step) % recipe.save_every == 0:
            if left < min(recipe.average * recipe.save_every, steps / 4):
                average.update_parameters(model)
            if accelerator.is_main_process:
                with files.replacing(checkpoint) as file:
                    torch.save({"parts": [part.state_dict() for part in parts], "history": history}, file)
        report(checkpoint.stem, step + 1, steps)
    model.load_state_dict(average.module.state_dict())
    return history
