"""SigLIP scores a check's claim as a caption. It knows dishes and styles by name, and it has no yes-bias."""

import math
from collections.abc import Sequence
from typing import Any

import torch
from PIL import Image
from torch.nn.functional import normalize

from veridraw.images import fingerprint
from veridraw.models import loading
from veridraw.models.batching import Batcher
from veridraw.tools.verify.vqa.base import YES_NO, Job, Query, Recent, Reply, Vqa


def _claims(query: Query) -> list[str]:
    if not query.claim:
        return []
    return [query.claim] if query.choices == YES_NO else [query.claim.replace("{}", choice) for choice in query.choices]


class Siglip(Vqa):
    matches_captions = True

    def __init__(self, name: str, device: str | None = None) -> None:
        self.name, self.device = name, device
        self.seen: Recent[str, torch.Tensor] = Recent(64)
        self.read: Recent[str, torch.Tensor] = Recent(4096)
        self.together = Batcher(self._batch, 16)

    @property
    def model(self) -> Any:
        return loading.model(self.name, "AutoModel", self.device, half=True)

    def ask_many(self, jobs: Sequence[Job]) -> list[list[Reply]]:
        return self.together(jobs)

    def _batch(self, jobs: list[Job]) -> list[list[Reply]]:
        model, keys = self.model, [fingerprint(image) for image, _ in jobs]
        images = {key: image for key, (image, _) in zip(keys, jobs, strict=True)}
        claims = [claim for _, queries in jobs for query in queries for claim in _claims(query)]
        if not claims:
            return [[Reply()] * len(queries) for _, queries in jobs]
        with torch.inference_mode():
            pictures = self.seen.get(keys, lambda new: self._look([images[key] for key in new]))
            captions = dict(zip(claims, self.read.get(claims, self._read), strict=True))
            scale, bias = float(model.logit_scale.float().exp()), float(model.logit_bias)

        def reply(picture: torch.Tensor, query: Query) -> Reply:
            odds = [math.exp(float(torch.dot(picture, captions[claim])) * scale + bias) for claim in _claims(query)]
            return Reply.weighing(query.choices, [*odds, 1.0] if query.choices == YES_NO else odds)

        return [
            [reply(picture, query) if query.claim else Reply() for query in queries]
            for picture, (_, queries) in zip(pictures, jobs, strict=True)
        ]

    def _look(self, images: list[Image.Image]) -> list[torch.Tensor]:
        pixels = loading.preprocessor(self.name).image_processor(images, return_tensors="pt").pixel_values
        return list(normalize(self._see(pixels).float().cpu(), dim=-1))

    def _see(self, pixels: torch.Tensor) -> torch.Tensor:
        return self.model.vision_model(pixels.to(self.model.device, self.model.dtype)).pooler_output

    def _read(self, claims: list[str]) -> list[torch.Tensor]:
        # SigLIP was trained on captions padded to 64 tokens, and it reads the last of them.
        tokenizer = loading.preprocessor(self.name).tokenizer
        ids = tokenizer(claims, padding="max_length", max_length=64, truncation=True, return_tensors="pt").input_ids
        return list(normalize(self.model.text_model(ids.to(self.model.device)).pooler_output.float().cpu(), dim=-1))
