"""Cuts the things out of a flat illustration or a studio shot, where detectors trained on photos often see nothing."""

import numpy as np
from PIL import Image, ImageOps
from scipy import ndimage

from veridraw.images import shrink
from veridraw.types import Box

_EDGE = 22  # of 255, across three pixels
_MOST = 24


def islands(image: Image.Image) -> list[Box] | None:
    """Boxes around whatever a smooth backdrop surrounds; None when the picture has no such backdrop."""
    # In a small picture, thin parts would be lost below, and the same grain is more contrast from pixel to pixel.
    side, grain = min(max(*image.size, 192), 384), 2 * max(1, 384 / max(image.size))
    pixels = np.asarray(
        shrink(image, side) if max(image.size) >= side else ImageOps.contain(image, (side, side)), np.int16
    )
    contrast = ndimage.morphological_gradient(pixels, size=(3, 3, 1)).max(-1)
    regions, _ = ndimage.label(contrast < _EDGE)
    rim = np.concatenate([regions[0], regions[-1], regions[:, 0], regions[:, -1]])
    outer, sizes = np.unique(rim[rim > 0]), np.bincount(regions.ravel()) / regions.size
    # A large patch in nearly the backdrop's colour is backdrop too: a halo, or the wall between two things.
    large = [int(region) for region in np.flatnonzero(sizes > 0.02) if region]
    colours = {region: pixels[regions == region].mean(0) for region in large}
    like = [r for r in large if any(o in outer and np.abs(colours[r] - colours[o]).max() < _EDGE * 1.5 for o in large)]
    backdrop = np.isin(regions, [*outer, *like])
    if backdrop.mean() < 0.35 or (rim > 0).mean() < 0.85 or np.median(contrast[backdrop]) > grain:
        return None
    # Opening removes hairlines such as the horizon; closing then rejoins an apple and its leaf.
    solid = ndimage.binary_closing(ndimage.binary_opening(~backdrop, np.ones((5, 5))), np.ones((3, 3)))
    labels, _ = ndimage.label(solid)
    areas = np.bincount(labels.ravel())[1:] / labels.size
    height, width = labels.shape
    boxes = [
        (columns.start / width, rows.start / height, columns.stop / width, rows.stop / height)
        for (rows, columns), area in zip(ndimage.find_objects(labels), areas, strict=True)
        if area > 0.0012
    ]
    return boxes if 0 < len(boxes) <= _MOST else None
