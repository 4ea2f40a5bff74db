"""OWL-ViT, an open-vocabulary detector: it finds boxes for any name."""

from collections.abc import Sequence

import numpy as np
import torch
from PIL import Image

from veridraw.models import loading, presets


def detect(image: Image.Image, names: Sequence[str], device: str | None) -> tuple[np.ndarray, np.ndarray]:
    """Every candidate box, as fractions of the image, and each one's score for each name."""
    model = loading.model(presets.DETECTOR, "OwlViTForObjectDetection", device, half=True)
    processor = loading.preprocessor(presets.DETECTOR)
    with loading.running, torch.inference_mode():
        inputs = processor(text=[[f"a {name}" for name in names]], images=image, truncation=True, return_tensors="pt")
        found = model(**inputs.to(model.device, model.dtype))
    centres, sizes = found.pred_boxes[0].float().cpu().split(2, dim=-1)
    boxes = torch.cat([centres - sizes / 2, centres + sizes / 2], dim=-1).clamp(0, 1)
    return boxes.numpy(), found.logits[0].float().sigmoid().cpu().numpy()
