"""Text-to-image and image-to-image with a trained deep-fusion model."""

from collections.abc import Sequence
from functools import partial
from pathlib import Path
from typing import Any, Self

import torch
from diffusers import AutoencoderKL, DiffusionPipeline, EDMDPMSolverMultistepScheduler, ImagePipelineOutput
from diffusers.utils.torch_utils import randn_tensor
from PIL import Image, ImageOps

from veridraw.fusion import autoencoder, edm, text
from veridraw.fusion.transformer import FusionTransformer
from veridraw.models import loading


class FusionPipeline(DiffusionPipeline):
    """The LLM is frozen, so it is not saved with the rest: the transformer's configuration names it."""

    def __init__(
        self, vae: AutoencoderKL, transformer: FusionTransformer, scheduler: EDMDPMSolverMultistepScheduler
    ) -> None:
        super().__init__()
        self.register_modules(vae=vae, transformer=transformer, scheduler=scheduler)

    @classmethod
    def load(cls, folder: str | Path) -> Self:
        """`from_pretrained` in float32, from weights and settings only: no code in the folder is ever run."""
        parts = {"vae": AutoencoderKL, "transformer": FusionTransformer}
        options = {"dtype": torch.float32, "use_safetensors": True}
        return cls(
            scheduler=loading.pretrained(EDMDPMSolverMultistepScheduler, str(folder), subfolder="scheduler"),
            **{name: loading.pretrained(part, str(folder), subfolder=name, **options) for name, part in parts.items()},
        )

    @property
    def tokenizer(self) -> Any:
        return loading.preprocessor(self.transformer.config.text_model, "AutoTokenizer")

    def llm(self) -> Any:
        return loading.language_model(self.transformer.config.text_model, str(self.device))

    def conditioned(self, prompts: Sequence[str]) -> edm.Network:
        """The network for one batch of prompts. This is the only time that the LLM runs."""
        config = self.transformer.config
        features, mask = text.features(
            self.llm(), text.token_ids(self.tokenizer, prompts, config.max_tokens), config.taps
        )
        return partial(self.transformer, text=self.transformer.read(features, mask), mask=mask)

    @torch.no_grad()
    def __call__(
        self,
        prompt: str | Sequence[str],
        negative_prompt: str = "",
        image: Image.Image | None = None,
        strength: float = 0.25,
        width: int | None = None,
        height: int | None = None,
        num_inference_steps: int = 20,
        guidance_scale: float = 2.0,
        generator: torch.Generator | list[torch.Generator] | None = None,
    ) -> ImagePipelineOutput:
        """With `image`, only the last `strength` of the steps run, starting from that picture."""
        prompts, config = [prompt] if isinstance(prompt, str) else list(prompt), self.transformer.config
        cell = autoencoder.reduction(self.vae)
        rows, columns = (
            max(1, round((side or config.side) / cell / config.patch)) * config.patch for side in (height, width)
        )
        network = self.conditioned(prompts + [negative_prompt] * len(prompts))

        scheduler = self.scheduler.from_config(self.scheduler.config)  # It keeps state, and callers may share us.
        scheduler.set_timesteps(num_inference_steps, self.device)
        first = num_inference_steps - max(1, round(num_inference_steps * (strength if image else 1)))
        scheduler.set_begin_index(first)
        shape = (len(prompts), config.channels, rows, columns)
        latents = randn_tensor(shape, generator, self.device) * scheduler.sigmas[first]
        if image:
            start = ImageOps.fit(image.convert("RGB"), (columns * cell, rows * cell), Image.Resampling.LANCZOS)
            latents += autoencoder.encode(self.vae, autoencoder.pixels([start]))
        for level in scheduler.timesteps[first:]:
            scaled = scheduler.scale_model_input(latents, level).repeat(2, 1, 1, 1).to(self.transformer.dtype)
            wanted, unwanted = network(scaled, level.expand(len(scaled))).float().chunk(2)
            latents = scheduler.step(unwanted.lerp(wanted, guidance_scale), level, latents).prev_sample
        return ImagePipelineOutput(autoencoder.pictures(autoencoder.decode(self.vae, latents)))
