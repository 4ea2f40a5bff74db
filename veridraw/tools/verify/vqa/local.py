"""Picks the class that runs a transformers model, by the model's family."""

from typing import Any

from veridraw.models import loading
from veridraw.settings import Settings
from veridraw.tools.verify.vqa.base import Vqa
from veridraw.tools.verify.vqa.blip import Blip
from veridraw.tools.verify.vqa.siglip import Siglip
from veridraw.tools.verify.vqa.vlm import Vlm

_FAMILIES = {"blip": Blip, "siglip": Siglip}


def build(name: str, settings: Settings) -> Vqa:
    family = loading.preprocessor(name, "AutoConfig").model_type
    model: Any = _FAMILIES.get(family, Vlm)(name, settings.device)
    _ = model.model  # so that a failed download shows here, where the role can still be given to another
    return model
