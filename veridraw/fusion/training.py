"""The whole recipe: train the VAE, cache latents and text features, train the image model, save the pipeline."""

import hashlib
import json
from functools import partial
from pathlib import Path
from typing import Any

import torch
from accelerate import Accelerator
from torch import Tensor, nn

from veridraw import files
from veridraw.errors import InputError
from veridraw.fusion import autoencoder, charts, edm, stage
from veridraw.fusion.dataset import Dataset
from veridraw.fusion.pipeline import FusionPipeline
from veridraw.fusion.recipe import Recipe
from veridraw.fusion.transformer import FusionTransformer
from veridraw.models import loading

_KL_WEIGHT = 1e-3


class _Reconstruction(nn.Module):
    def __init__(self, vae: Any) -> None:
        super().__init__()
        self.vae = vae

    def forward(self, pixels: Tensor) -> Tensor:
        target = autoencoder.folded(self.vae, pixels)
        posterior = self.vae.encode(target).latent_dist
        error = self.vae.decode(posterior.sample()).sample - target
        divergence = posterior.kl().mean() / posterior.mean[0].numel()
        return error.abs().mean() + 2 * error.square().mean() + _KL_WEIGHT * divergence


class _Denoising(nn.Module):
    def __init__(self, transformer: Any, noise: float) -> None:
        super().__init__()
        self.transformer, self.noise = transformer, noise

    def forward(self, latents: Tensor, features: Tensor, mask: Tensor) -> Tensor:
        network = partial(self.transformer, text=self.transformer.read(features, mask), mask=mask)
        return edm.loss(network, latents, self.noise)


def train(recipe: Recipe, out: Path, report: stage.Report = lambda *_: None) -> dict[str, stage.History]:
    """Writes the pipeline to `out/model`. Run again with the same arguments, it goes on from its last checkpoint."""
    accelerator, work = Accelerator(), files.writable(out / "work")
    torch.manual_seed(recipe.seed)
    trained = FusionPipeline.load(source) if (source := recipe.tune or recipe.vae) else None
    vae = trained.vae if trained else autoencoder.build(**recipe.autoencoder())
    if trained and recipe.tune:
        transformer = trained.transformer
    else:
        transformer = FusionTransformer(**recipe.transformer(loading.preprocessor(recipe.text_model, "AutoConfig")))
    transformer.register_to_config(credit=recipe.credit or transformer.config.credit)
    pipeline = FusionPipeline(vae, transformer, edm.scheduler()).to(accelerator.device)
    data = Dataset(recipe.data, transformer.config.side, autoencoder.reduction(vae) * transformer.config.patch)
    with accelerator.main_process_first():
        _claim(work / "recipe.json", recipe, data)
    run = partial(stage.run, recipe=recipe, accelerator=accelerator, report=report)

    def reconstruction(model: nn.Module) -> Tensor:
        return model(data.pixels(*data.pick(recipe.vae_batch)))

    histories = {}
    if not trained:
        histories["VAE"] = run(_Reconstruction(vae), reconstruction, recipe.vae_steps, work / "vae.pt")
    with accelerator.main_process_first(), torch.no_grad():
        torch.manual_seed(recipe.seed)
        if not trained:
            autoencoder.standardise(vae, (data.pixels(*data.pick(recipe.vae_batch)) for _ in range(32)))
        data.cache_latents(work, vae, report)
        data.cache_features(work, pipeline, report)
        if not recipe.tune:
            spread, mean = torch.std_mean(data.batch(256)[1].float(), 0)
            transformer.text_mean.copy_(mean)
            transformer.text_spread.copy_(spread.nan_to_num(1).clamp(min=1e-2))

    def denoising(model: nn.Module) -> Tensor:
        return model(*(part.to(accelerator.device) for part in data.batch(recipe.batch)))

    def show(name: str, done: int, total: int) -> None:
        report(name, done, total)
        if accelerator.is_main_process and (total - done) % (5 * recipe.save_every) == 0:
            prompts = [row.captions[len(row.captions) // 2] for row in data.rows[:: max(1, len(data.rows) // 24)][:24]]
            drawn = pipeline(prompts, generator=torch.Generator().manual_seed(recipe.seed)).images
            charts.sample_sheet(out / "samples" / f"{done:07}.png", drawn, prompts)

    histories["image model"] = run(
        _Denoising(transformer, recipe.noise), denoising, recipe.steps, work / "image model.pt", report=show
    )
    if accelerator.is_main_process:
        charts.loss_plot(out / "loss.png", histories)
        pipeline.vae, pipeline.transformer = vae.half(), transformer.half()
        for part in (pipeline.vae, pipeline.transformer):
            part.register_to_config(_name_or_path=None)  # A model that is shared should not carry this machine's paths.
        pipeline.save_pretrained(out / "model")
    accelerator.end_training()
    return histories


def _claim(path: Path, recipe: Recipe, data: Dataset) -> None:
    """Checkpoints and caches hold for one recipe and one set of images only."""
    rows = [(row.image, row.captions, (recipe.data / row.image).stat().st_size) for row in data.rows]
    now = recipe.model_dump(mode="json", exclude={"data"}) | {
        "data": hashlib.sha256(json.dumps(rows).encode()).hexdigest()
    }
    if not path.exists():
        files.write(path, json.dumps(now))
    before = files.read_json(path)
    if changed := [f"--{name.replace('_', '-')}" for name in now if before.get(name) != now[name]]:
        raise InputError(f"{path.parents[1]} holds a run with another {', '.join(changed)}. Choose another --out.")
