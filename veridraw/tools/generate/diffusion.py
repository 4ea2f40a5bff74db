"""Any diffusers text-to-image pipeline."""

import inspect
import re
from dataclasses import dataclass
from typing import Any

import torch
from diffusers.pipelines.auto_pipeline import (
    AUTO_IMAGE2IMAGE_PIPELINES_MAPPING,
    AUTO_INPAINT_PIPELINES_MAPPING,
    AUTO_TEXT2IMAGE_PIPELINES_MAPPING,
)
from PIL import ImageOps

from veridraw.errors import Refused
from veridraw.models import devices, loading
from veridraw.settings import Settings
from veridraw.tools.generate.base import Drawing, Generator, Order


@dataclass(frozen=True)
class Checkpoint:
    """What diffusers cannot know: its defaults go by class, so a one-step model would get 50 steps."""

    steps: int | None = None
    guidance: float | None = None
    side: int | None = None


CHECKPOINTS = {
    r"sdxs": Checkpoint(1, 0.0, 512),
    r"sd(xl)?-turbo": Checkpoint(2, 0.0, 512),
    r"z-image-turbo": Checkpoint(9, 0.0, 1024),
    r"flux\.?2-klein(?!-base)": Checkpoint(4, 1.0, 1024),
    r"flux\.?1-schnell": Checkpoint(4, 0.0, 1024),
    r"3\.5-large-turbo": Checkpoint(4, 0.0, 1024),
    r"lcm": Checkpoint(4, 8.0),
}
_STRENGTH = 0.65
_HEADROOM = 2 * 2**30  # for activations


def _family(pipeline: Any) -> str | None:
    return next((name for name, kind in AUTO_TEXT2IMAGE_PIPELINES_MAPPING.items() if kind is type(pipeline)), None)


class Diffusion(Generator):
    def __init__(self, name: str, device: str | None = None) -> None:
        self.name, self.source, self.device = f"diffusers:{name}", name, device
        self.checkpoint = next((row for key, row in CHECKPOINTS.items() if re.search(key, name, re.I)), Checkpoint())

    def load(self) -> None:
        self.pipeline = pipeline = loading.once(("diffusers", self.source, self.device), self._build)
        self.options = options = inspect.signature(pipeline.__call__).parameters
        unet = getattr(pipeline, "unet", None)
        sample = unet.config.sample_size if unet else getattr(pipeline, "default_sample_size", 128)
        self.side = self.checkpoint.side or (sample if isinstance(sample, int) else sample[0]) * getattr(
            pipeline, "vae_scale_factor", 8
        )
        # CLIP cuts a prompt at 77 tokens with only a log line.
        longest = options["max_sequence_length"].default if "max_sequence_length" in options else None
        self.token_limit = longest or min(pipeline.tokenizer.model_max_length, 512)
        guided = self.checkpoint.guidance is None or self.checkpoint.guidance > 1
        self.edits = "image" in options or _family(pipeline) in AUTO_IMAGE2IMAGE_PIPELINES_MAPPING
        self.takes_negative_prompt = guided and "negative_prompt" in options

    def _build(self) -> Any:
        from diffusers import DiffusionPipeline

        device = devices.pick(self.device)
        pipeline = loading.pretrained(DiffusionPipeline, self.source, dtype=devices.fast_dtype(device))
        pipeline.set_progress_bar_config(disable=True)
        parts = [part for part in pipeline.components.values() if isinstance(part, torch.nn.Module)]
        sizes = [sum(weight.nbytes for weight in part.parameters()) for part in parts]
        room = devices.free_bytes(device) - _HEADROOM
        if device.type != "cuda" or sum(sizes) < room:
            return pipeline.to(device)
        if max(sizes) < room:
            pipeline.enable_model_cpu_offload(device=device)
        else:
            pipeline.enable_sequential_cpu_offload(device=device)
        return pipeline

    def _sibling(self, masked: bool) -> Any:
        """The same weights as an inpainting pipeline, where the family has one, or as an image-to-image one."""
        family = _family(self.pipeline)
        kinds = [AUTO_INPAINT_PIPELINES_MAPPING] * masked + [AUTO_IMAGE2IMAGE_PIPELINES_MAPPING]
        kind = next(mapping[family] for mapping in kinds if family in mapping)
        # Untold, it casts the weights to float32, and drops a VAE of another class than usual, such as sdxs's tiny one.
        vae = {name: part for name, part in self.pipeline.components.items() if name == "vae"}
        sibling = kind.from_pipe(self.pipeline, dtype=self.pipeline.dtype, **vae)
        sibling.set_progress_bar_config(disable=True)
        return sibling

    def tokens(self, prompt: str) -> int:
        with loading.running:
            return len(self.pipeline.tokenizer(prompt, verbose=False).input_ids)

    def draw(self, order: Order) -> Drawing:
        self.load()
        width, height = size = self.fitted(order)
        wanted: dict[str, Any] = {
            "width": width,
            "height": height,
            "num_inference_steps": self.checkpoint.steps,
            "guidance_scale": self.checkpoint.guidance,
            "negative_prompt": (order.negative_prompt or None) if self.takes_negative_prompt else None,
            "generator": torch.Generator("cpu").manual_seed(order.seed),
        }
        pipeline, prompt = self.pipeline, order.prompt
        if order.image:
            wanted |= {"image": ImageOps.fit(order.image, size), "strength": _STRENGTH}
            if "image" in self.options and "strength" not in self.options:
                prompt = order.instruction or prompt  # An editing model, such as klein or Kontext.
            elif "image" not in self.options:
                pipeline = self._sibling(masked=bool(order.mask))
                # Steps times strength must reach 1.
                wanted["num_inference_steps"] = self.checkpoint.steps and max(2, self.checkpoint.steps)
                if order.mask and "mask_image" in inspect.signature(pipeline.__call__).parameters:
                    wanted |= {"mask_image": ImageOps.fit(order.mask, size), "strength": 0.95}
        accepted = inspect.signature(pipeline.__call__).parameters
        options = {name: value for name, value in wanted.items() if value is not None and name in accepted}
        with loading.running:
            output = pipeline(prompt=prompt, **options)
        if any(getattr(output, "nsfw_content_detected", None) or getattr(output, "nsfw_detected", None) or []):
            raise Refused("The generator's safety checker refused the image.")
        return Drawing(output.images[0])


def build(name: str, settings: Settings) -> Diffusion:
    return Diffusion(name, settings.device)
