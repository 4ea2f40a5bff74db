"""A folder of captioned images, sorted into aspect-ratio buckets, and the caches of its latents and text features."""

import itertools
import math
from collections import defaultdict
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import Any

import numpy as np
import torch
from PIL import Image, ImageOps
from torch import Tensor

from veridraw import captions, files, images
from veridraw.fusion import autoencoder, text
from veridraw.fusion.stage import Report

Size = tuple[int, int]
_UNCAPTIONED = 0.1  # The share of images shown without their caption, which guidance needs.


def bucket(size: Size, side: int, unit: int) -> Size:
    """The nearest shape, up to 1:3, with about the area of a `side` square and sides that are multiples of `unit`."""
    stretch = math.sqrt(min(max(size[0] / size[1], 1 / 3), 3))
    return max(1, round(side * stretch / unit)) * unit, max(1, round(side / stretch / unit)) * unit


def _cached(path: Path, shape: Sequence[int], chunks: Iterable[Tensor]) -> np.ndarray:
    """Kept on disk and mapped, so that memory does not grow with the data."""
    if not path.exists():
        with files.replacing(path) as file:
            for chunk in chunks:
                file.write(chunk.half().cpu().numpy().tobytes())
    return np.memmap(path, np.float16, "r").reshape(-1, *shape)


class Dataset:
    def __init__(self, folder: Path, side: int, unit: int) -> None:
        self.buckets: dict[Size, list[captions.Captioned]] = defaultdict(list)
        self.folder, self.rows = folder, captions.read(folder)
        for row in self.rows:
            self.buckets[bucket(images.load(folder / row.image).size, side, unit)].append(row)
        self.texts = sorted({"", *(caption for row in self.rows for caption in row.captions)})

    def pixels(self, size: Size, indices: Iterable[int]) -> Tensor:
        opened = (images.load(self.folder / self.buckets[size][index].image) for index in indices)
        return autoencoder.pixels([ImageOps.fit(image, size, Image.Resampling.LANCZOS) for image in opened])

    def pick(self, count: int) -> tuple[Size, list[int]]:
        """A bucket, by its share of the images, and random places in it."""
        shares = torch.tensor([float(len(rows)) for rows in self.buckets.values()])
        size = list(self.buckets)[int(shares.multinomial(1))]
        return size, torch.randint(len(self.buckets[size]), (count,)).tolist()

    @torch.no_grad()
    def cache_latents(self, folder: Path, vae: Any, report: Report) -> None:
        def chunks(size: Size) -> Iterable[Tensor]:
            total, step = len(self.buckets[size]), max(1, 300_000 // math.prod(size))
            for start in range(0, total, step):
                yield autoencoder.encode(vae, self.pixels(size, range(start, min(start + step, total))))
                report("latents", min(start + step, total), total)

        cell = autoencoder.reduction(vae)
        self.latents = {
            (w, h): _cached(folder / f"latents-{w}x{h}.f16", (16, h // cell, w // cell), chunks((w, h)))
            for w, h in self.buckets
        }

    def cache_features(self, folder: Path, pipeline: Any, report: Report) -> None:
        config = pipeline.transformer.config
        ids = dict(zip(self.texts, text.token_ids(pipeline.tokenizer, self.texts, config.max_tokens), strict=True))
        order = sorted(self.texts, key=lambda caption: len(ids[caption]))  # Alike in length, they need no padding.
        ends = itertools.accumulate(len(ids[caption]) for caption in order)
        self.spans = {caption: (end - len(ids[caption]), end) for caption, end in zip(order, ends, strict=True)}

        def chunks() -> Iterable[Tensor]:
            for start in range(0, len(order), 32):
                yield text.features(pipeline.llm(), [ids[one] for one in order[start : start + 32]], config.taps)[0]
                report("text features", min(start + 32, len(order)), len(order))

        self.features = _cached(folder / "features.f16", (len(config.taps), config.text_width), chunks())

    def batch(self, count: int) -> tuple[Tensor, Tensor, Tensor]:
        """Latents, text features and their mask. Each image gets one of its captions, drawn afresh (section 3)."""
        size, indices = self.pick(count)
        spans = []
        for index, (level, keep) in zip(indices, torch.rand(count, 2).tolist(), strict=True):
            own = self.buckets[size][index].captions
            spans.append(self.spans[own[int(level * len(own))] if keep > _UNCAPTIONED else ""])
        features = np.concatenate([self.features[start:end] for start, end in spans])
        mask = text.mask_of(torch.tensor([end - start for start, end in spans]))
        return torch.from_numpy(self.latents[size][indices]).float(), torch.from_numpy(features), mask
