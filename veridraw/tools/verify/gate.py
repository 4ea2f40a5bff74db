"""Blank and noise images fail before any model sees them, because models say yes to both surprisingly often."""

import numpy as np
from PIL import Image, ImageFilter

from veridraw.images import shrink


def defect(image: Image.Image) -> str | None:
    """Why this is no picture at all, or None."""
    if min(image.size) < 16:
        return "the image is under 16 pixels wide or high"
    small = shrink(image, 256)
    pixels = np.asarray(small, dtype=np.float32)
    # A fill or a gradient equals its own blur. The margin is left out, where the blur bends a gradient.
    detail = np.abs(pixels - np.asarray(small.filter(ImageFilter.GaussianBlur(2)), dtype=np.float32)).max(-1)
    inner = detail[5:-5, 5:-5]
    if inner.size and (inner > 8).sum() < 12:
        return "the image is blank" if _coherence(image) > 0.3 or pixels.std() < 2 else "the image is noise"
    if _coherence(image) < 0.2 or (min(image.size) >= 96 and _coherence(shrink(small, 48)) < 0.3):
        return "the image is noise"
    return None


def _coherence(image: Image.Image) -> float:
    """How well a pixel predicts its neighbour, along the better axis: near 1 in pictures and near 0 in noise."""
    left, top = max(0, image.width // 2 - 512), max(0, image.height // 2 - 512)
    grey = np.asarray(image.crop((left, top, image.width - left, image.height - top)).convert("L"), dtype=np.float32)
    grey -= grey.mean()
    if not (variance := float((grey**2).mean())) or min(grey.shape) < 2:
        return 1.0
    return max(float((grey[:, 1:] * grey[:, :-1]).mean()), float((grey[1:] * grey[:-1]).mean())) / variance
