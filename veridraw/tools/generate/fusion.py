"""A deep-fusion model that `veridraw fusion train` made."""

from pathlib import Path
from typing import Any

import torch

from veridraw.errors import InputError
from veridraw.fusion import text
from veridraw.fusion.pipeline import FusionPipeline
from veridraw.models import devices, loading
from veridraw.settings import Settings
from veridraw.tools.generate.base import Drawing, Generator, Order


class Fusion(Generator):
    takes_negative_prompt = True
    edits = True

    def __init__(self, folder: str, device: str | None = None) -> None:
        if not (Path(folder) / "model_index.json").is_file():
            raise InputError(f"{folder} holds no trained model. Name the `model` folder that `veridraw fusion` wrote.")
        self.name, self.folder, self.device = f"fusion:{folder}", folder, device

    def load(self) -> None:
        self.pipeline = loading.once(("fusion", self.folder, self.device), self._build)
        self.side, self.token_limit = (self.pipeline.transformer.config[name] for name in ("side", "max_tokens"))

    def _build(self) -> Any:
        pipeline = FusionPipeline.load(self.folder).to(devices.pick(self.device))
        pipeline.llm()
        return pipeline

    def tokens(self, prompt: str) -> int:
        with loading.running:
            return len(text.token_ids(self.pipeline.tokenizer, [prompt])[0])

    def draw(self, order: Order) -> Drawing:
        self.load()
        width, height = self.fitted(order)
        with loading.running:
            output = self.pipeline(
                order.prompt,
                order.negative_prompt,
                order.image,
                width=width,
                height=height,
                generator=torch.Generator("cpu").manual_seed(order.seed),
            )
        return Drawing(output.images[0], credit=self.pipeline.transformer.config.credit)


def build(name: str, settings: Settings) -> Fusion:
    return Fusion(name, settings.device)
