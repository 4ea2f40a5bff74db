"""The scene judge's own accuracy; a checkpoint on combinations that it never saw; and the ablation."""

import itertools
import random
from dataclasses import replace

import numpy as np
import torch
from scipy import linalg
from skimage.metrics import peak_signal_noise_ratio, structural_similarity

from evals import harness
from evals.fusion import judge
from veridraw.colours import HUES
from veridraw.fusion import autoencoder, charts, edm
from veridraw.fusion.pipeline import FusionPipeline
from veridraw.fusion.recipe import Recipe
from veridraw.fusion.training import train
from veridraw.fusion.transformer import FusionTransformer
from veridraw.models import loading
from veridraw.scenes import folder, world

GENEVAL = [kind for kind in world.KINDS if kind != "mixed"]
DINO = "facebook/dinov2-small"


def unseen(split: str, kind: str, count: int, by_value: bool = False) -> list[world.Brief]:
    return list(itertools.islice(world.briefs(random.Random(f"{split} {kind}"), kind, True, by_value), count))


def rendered(briefs: list[world.Brief], seed: int = 0) -> list:
    rng = random.Random(seed)
    return [world.paint(brief.background, world.arrange(brief, rng)) for brief in briefs]


def drawn(pipeline: FusionPipeline, briefs: list[world.Brief]) -> list:
    texts, generator = [folder.caption(brief, 1) for brief in briefs], torch.Generator().manual_seed(0)
    return [
        image
        for start in range(0, len(texts), 25)
        for image in pipeline(texts[start : start + 25], generator=generator).images
    ]


def _spoilt(brief: world.Brief, rng: random.Random) -> world.Brief:
    """The brief with one thing wrong."""
    first, *rest = brief.groups
    if brief.relation:
        return replace(brief, groups=brief.groups[::-1])
    if brief.kind.startswith("color"):
        first = replace(first, paint=rng.choice([paint for paint in world.PAINTS if paint != first.paint]))
    elif first.count > 1:
        first = replace(first, count=first.count - 1)
    elif rng.random() < 0.3:
        return replace(brief, background=rng.choice([hue for hue in HUES if hue != brief.background]))
    else:
        first = world.Group(rng.choice([name for name in world.NATURAL if name != first.name]))
    return replace(brief, groups=(first, *rest))


def referee(args) -> None:
    rng = random.Random(0)
    briefs = [
        one for kind in world.KINDS for by_value in (False, True) for one in unseen(args.split, kind, 40, by_value)
    ]
    right = [not judge.failure(image, brief) for image, brief in zip(rendered(briefs), briefs, strict=True)]
    spoilt = rendered([_spoilt(brief, rng) for brief in briefs])
    wrong = [bool(judge.failure(image, brief)) for image, brief in zip(spoilt, briefs, strict=True)]
    harness.table(["Right scenes accepted", "Scenes with one fault rejected"], [map(harness.share, (right, wrong))])


def _accuracy(pipeline: FusionPipeline, briefs: list[world.Brief]) -> tuple[list, list[str]]:
    pictures = drawn(pipeline, briefs)
    return pictures, [judge.failure(image, brief) for image, brief in zip(pictures, briefs, strict=True)]


def _frechet(first: np.ndarray, second: np.ndarray) -> float:
    spreads = [np.cov(features, rowvar=False) for features in (first, second)]
    shared = np.sqrt(linalg.eigvals(spreads[0] @ spreads[1]).real.clip(0)).sum()
    return float(np.square(first.mean(0) - second.mean(0)).sum() + sum(map(np.trace, spreads)) - 2 * shared)


def _dino(pictures: list) -> np.ndarray:
    model, process = loading.model(DINO, "AutoModel", "cpu"), loading.preprocessor(DINO)
    # Its usual centre crop would cut the things in the corners.
    sized = {"size": {"height": 112, "width": 112}, "do_center_crop": False, "return_tensors": "pt"}
    return np.concatenate(
        [model(**process(pictures[n : n + 20], **sized)).pooler_output for n in range(0, len(pictures), 20)]
    )


@torch.no_grad()
def model(args) -> None:
    pipeline = FusionPipeline.load(args.checkpoint)
    briefs = [brief for kind in GENEVAL for brief in unseen(args.split, kind, args.each)]
    pictures, why = _accuracy(pipeline, briefs)
    rows = [
        [kind, harness.share([not w for w, b in zip(why, briefs, strict=True) if b.kind == kind])] for kind in GENEVAL
    ]
    harness.table(["Kind", "Right"], [*rows, ["all", harness.share([not one for one in why])]])
    shown = [start + n for start in range(0, len(briefs), args.each) for n in range(8)]
    titles = [folder.caption(briefs[n], 1) + " (wrong)" * bool(why[n]) for n in shown]
    charts.sample_sheet(args.out / "fusion-samples.png", [pictures[n] for n in shown], titles)

    valued = unseen(args.split, "single_object", 100, by_value=True)
    grounds = [judge.see(image)[0] for image in drawn(pipeline, valued)]
    errors = [judge.colour_error(ground, brief.background) for ground, brief in zip(grounds, valued, strict=True)]
    chance = [judge.colour_error(ground, brief.background) for ground, brief in zip(grounds[1:], valued, strict=False)]
    truth = rendered(briefs)
    vae = pipeline.vae
    rebuilt = [
        autoencoder.pictures(autoencoder.decode(vae, autoencoder.encode(vae, autoencoder.pixels([t]))))[0]
        for t in truth
    ]
    pairs = [(np.asarray(one), np.asarray(other)) for one, other in zip(truth, rebuilt, strict=True)]
    real = _dino(truth)
    with torch.device("meta"):
        paper = FusionTransformer().num_parameters()
    figures = {
        "Error for unseen RGB backgrounds, median CIEDE2000": f"{np.median(errors):.1f}",
        "The same, against another prompt's value": f"{np.median(chance):.1f}",
        "VAE PSNR": f"{np.mean([peak_signal_noise_ratio(*pair) for pair in pairs]):.1f} dB",
        "VAE SSIM": f"{np.mean([structural_similarity(*pair, channel_axis=2) for pair in pairs]):.3f}",
        "Fréchet distance on DINOv2, drawn against rendered": f"{_frechet(_dino(pictures), real):.0f}",
        "The same, between two renderings": f"{_frechet(_dino(rendered(briefs, 1)), real):.0f}",
        "Parameters: image model, VAE": f"{pipeline.transformer.num_parameters():,}; {vae.num_parameters():,}",
        "Parameters of the paper-size image model": f"{paper:,}",
    }
    harness.table(["Measure", "Figure"], figures.items())


def ablation(args) -> None:
    """Both arms share the scenes, the checkpoint's VAE, the seed and the number of steps."""
    scenes, rows = args.out / "ablation-scenes", []
    if not scenes.exists():
        folder.write(scenes, args.scenes)
    briefs = [brief for kind in GENEVAL for brief in unseen(args.split, kind, 25)]
    truth = autoencoder.pixels(rendered(briefs))
    for name, last in (("A layer for each block", False), ("The last layer for all", True)):
        out = args.out / f"ablation-{'last' if last else 'each'}"
        recipe = Recipe(data=scenes, vae=args.checkpoint, steps=args.steps, batch=48, last_layer=last)
        losses = train(recipe, out)["image model"]["loss"]
        pipeline = FusionPipeline.load(out / "model")
        right = [not one for one in _accuracy(pipeline, briefs)[1]]
        rows.append(
            [name, f"{np.mean(losses[-100:]):.4f}", f"{_loss(pipeline, briefs, truth):.4f}", harness.share(right)]
        )
    harness.table(["Conditioning", "Training loss", "Loss on unseen combinations", "Right"], rows)


@torch.no_grad()
def _loss(pipeline: FusionPipeline, briefs: list[world.Brief], truth: torch.Tensor) -> float:
    network, latents = (
        pipeline.conditioned([folder.caption(b, 1) for b in briefs]),
        autoencoder.encode(pipeline.vae, truth),
    )
    torch.manual_seed(0)
    return float(np.mean([edm.loss(network, latents) for _ in range(10)]))


if __name__ == "__main__":
    defaults = {"split": "test", "checkpoint": "evals/fusion/checkpoint", "each": 50, "scenes": 2000, "steps": 500}
    arguments = harness.arguments(__doc__, ["referee", "model", "ablation"], **defaults)
    for part in arguments.parts:
        globals()[part](arguments)
