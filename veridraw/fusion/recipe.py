"""What a training run is told: the model's size and the run's options."""

from pathlib import Path
from typing import Any, Literal

from pydantic import BaseModel, ConfigDict, Field

from veridraw.errors import InputError


class Recipe(BaseModel):
    """`veridraw fusion --help` explains each field."""

    model_config = ConfigDict(extra="forbid")

    data: Path
    shape: Literal["small", "mirror"] = "small"
    text_model: str = "HuggingFaceTB/SmolLM2-135M-Instruct"
    vae: Path | None = None
    tune: Path | None = None
    noise: float = Field(1.0, ge=-4, le=4)
    last_layer: bool = False
    side: int = Field(96, ge=24, le=2048)
    steps: int = Field(3600, ge=1)
    batch: int = Field(96, ge=1)
    learning_rate: float = Field(0.003, gt=0)
    vae_steps: int = Field(2400, ge=1)
    vae_batch: int = Field(8, ge=1)
    save_every: int = Field(100, ge=1)
    average: int = Field(4, ge=1)
    large_gradient: float = Field(0.02, gt=0)
    credit: str | None = None
    seed: int = Field(0, ge=0)

    def autoencoder(self) -> dict[str, Any]:
        small = self.shape == "small"
        return {"widths": (64, 96) if small else (128, 256, 512, 512), "fold": 6 if small else 1, "layers": 2 - small}

    def transformer(self, llm: Any) -> dict[str, Any]:
        """For the LLM's configuration."""
        if not hasattr(llm, "intermediate_size") or not hasattr(llm, "num_key_value_heads"):
            raise InputError(f"{self.text_model} is not a Llama-style model. Name another with --text-model.")
        depth = llm.num_hidden_layers
        shape: dict[str, Any] = {
            "taps": list(range(1, depth + 1)),
            "width": llm.hidden_size,
            "heads": llm.num_attention_heads,
            "kv_heads": llm.num_key_value_heads,
            "hidden": llm.intermediate_size,
        }
        if self.shape == "small":
            # Reading captions costs far more than this image model does, so it stops at the LLM's early layers.
            # On a grid a few tokens wide, RoPE alone is slow to teach a token which side it is on.
            taps = [min(tap, depth) for tap in (2, 3, 4, 5, 6, 7)]
            shape = {"taps": taps, "width": 160, "heads": 4, "kv_heads": 4, "hidden": 384}
            shape |= {"theta": 100.0, "absolute_positions": True}
        if self.last_layer:
            shape["taps"] = [depth] * len(shape["taps"])
        return shape | {"text_model": self.text_model, "text_width": llm.hidden_size, "side": self.side}
