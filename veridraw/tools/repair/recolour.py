"""Recolours a region to an exact RGB value, keeping its shading."""

import warnings
from collections.abc import Sequence

import numpy as np
from PIL import Image
from pydantic import BaseModel, ConfigDict
from scipy import ndimage
from skimage.color import lab2rgb

from veridraw.colours import SHADES, code_of
from veridraw.images import shrink
from veridraw.tools.generate.base import Drawing, Generator
from veridraw.tools.repair.base import Case, Job, Repair, boxed
from veridraw.tools.verify import colour
from veridraw.types import Box, Check, Finding, Plan

_WORKING_SIDE = 1024  # of a region. Larger pictures are recoloured at their own size, under a scaled one.
_SAME, _OTHER = 14.0, 30.0  # distances between which a pixel goes from the region's colour to another


def _likeness(pixels: np.ndarray, own: np.ndarray) -> np.ndarray:
    """1 for `own` in any light and shade, and 0 for another colour. All in Lab."""
    chroma = np.hypot(own[1], own[2])
    shade = pixels[..., 0] - own[0]
    if chroma > 15:
        # Light and shade change how strong a colour is, but hardly its hue.
        along = pixels[..., 1:] @ own[1:] / chroma
        across = pixels[..., 1:] @ [-own[2], own[1]] / chroma
        pale = np.maximum(0, 0.45 * chroma - along) * 70 / chroma
        distance = np.sqrt((across * 36 / np.maximum(along, 24)) ** 2 + pale**2 + (shade / 5) ** 2)
    else:
        distance = np.hypot(1.3 * np.linalg.norm(pixels[..., 1:] - own[1:], axis=-1), shade / 2)
    return np.clip((_OTHER - distance) / (_OTHER - _SAME), 0, 1)


def _cut_out(image: Image.Image, boxes: Sequence[Box]) -> np.ndarray:
    """What GrabCut takes for the things in the boxes."""
    import cv2

    small = shrink(image, 320)
    inside = boxed(small.size, list(boxes), 0.03)
    inside[[0, -1]] = inside[:, [0, -1]] = False  # It needs some background to learn from.
    labels = np.where(inside, cv2.GC_PR_FGD, cv2.GC_BGD).astype(np.uint8)
    if inside.sum() > 25:
        cv2.setRNGSeed(0)
        cv2.grabCut(
            np.asarray(small), labels, (0, 0, 1, 1), np.zeros((1, 65)), np.zeros((1, 65)), 4, cv2.GC_INIT_WITH_MASK
        )
    found = labels == cv2.GC_PR_FGD
    found = found if found.sum() > 0.1 * inside.sum() else inside
    return np.asarray(Image.fromarray(found).convert("L").resize(image.size, Image.Resampling.BICUBIC)) > 127


def thing(image: Image.Image, boxes: Sequence[Box]) -> np.ndarray:
    """How far each pixel belongs to the main colour of the things in the boxes: a car's paint, not its tyres."""
    image = shrink(image, _WORKING_SIDE)
    pixels, weights = np.asarray(image), np.zeros(image.size[::-1])
    cut, points = _cut_out(image, boxes), colour.lab(pixels)
    for box in boxes:
        own = cut & boxed(image.size, [box], 0.03)
        if own.any():
            main = colour.lab(colour.dominant(pixels[own][:: max(1, own.sum() // 4000)])[0])
            near = ndimage.binary_dilation(own, iterations=2)
            weights = np.maximum(
                weights, _likeness(points, main) * ndimage.uniform_filter(near.astype(float), 3) * near
            )
    return weights


def background(image: Image.Image) -> np.ndarray:
    """The same for the colour that surrounds the picture, and for gaps in which it shows."""
    image = shrink(image, _WORKING_SIDE)
    points, own = colour.lab(np.asarray(image)), colour.lab(colour.dominant(colour.rim(colour.sample(image)))[0])
    distance = np.linalg.norm((points - own) * [0.7, 1, 1], axis=-1)
    patches, _ = ndimage.label(distance < _SAME)
    outer = np.concatenate([patches[0], patches[-1], patches[:, 0], patches[:, -1], patches[distance < 2]])
    region = np.isin(patches, outer[outer > 0])
    # A pixel on an edge is part background, by as much as it lies nearer to it than its inner neighbours do.
    share = 1 - distance / np.maximum(ndimage.maximum_filter(distance, 5), _SAME)
    return np.where(region, 1, share * ndimage.binary_dilation(region, iterations=2))


def recoloured(image: Image.Image, weights: np.ndarray, target: str) -> Image.Image:
    """The region's middle tone becomes `target`, and lighter and darker tones keep their distance from it."""
    if weights.shape != image.size[::-1]:
        weights = np.asarray(Image.fromarray(weights.astype(np.float32)).resize(image.size, Image.Resampling.BILINEAR))
    pixels, touched = np.array(image), weights > 0.02
    if not (weights > 0.9).any():
        return image
    old, share, wanted = pixels[touched], weights[touched][:, None], colour.lab(target)
    light, core = colour.lab(old)[:, 0], share[:, 0] > 0.9
    offset = light - np.median(light[core])
    room = np.where(offset > 0, 100 - wanted[0], wanted[0]) + 1e-6
    offset = room * np.tanh(offset / room)  # so that highlights and shadows flatten out instead of clipping
    strength = 1 - (offset / room) ** 2
    with warnings.catch_warnings(action="ignore"):  # that colours outside sRGB are clipped
        new = lab2rgb(np.column_stack([wanted[0] + offset, strength[:, None] * wanted[1:]])) * 255
    # An edge pixel is a mixture, in which only the region's part is exchanged.
    edge = old + share * (np.median(new[core], 0) - np.median(old[core], 0))
    pixels[touched] = np.where(share > 0.5, old + share * (new - old), edge).round().clip(0, 255)
    return Image.fromarray(pixels)


def _wanted(check: Check) -> str:
    name = check.relation if check.kind == "attribute" else check.expected
    return code_of(name) or name


def _is_paint(check: Check) -> bool:
    return (check.kind == "colour" and check.subject not in ("", "lettering")) or (
        check.kind == "attribute" and check.relation in SHADES
    )


def _helps(check: Check, finding: Finding, plan: Plan, generator: Generator) -> bool:
    # With a red cup and a blue cup, there is no telling which cup is to be which.
    alone = sum(_is_paint(other) and other.subject == check.subject for other in plan.checks) == 1
    return _is_paint(check) and alone and finding.outcome == "fail"


def _repair(job: Job) -> Drawing:
    image = job.image
    for check, finding in job.faults:
        if check.subject != "background":
            if boxes := finding.boxes or job.locate(check.subject):
                image = recoloured(image, thing(image, boxes), _wanted(check))
        elif colour.dominant(colour.rim(colour.sample(image)))[1] >= 0.6:
            image = recoloured(image, background(image), _wanted(check))
        elif boxes := [
            box for c in job.plan.checks if c.kind in ("object", "subject") for box in job.locate(c.subject)
        ]:
            # Scenery has no one colour to change, so the things are cut out of it.
            cut = Image.fromarray(_cut_out(image, boxes))
            image = Image.composite(image, Image.new("RGB", image.size, _wanted(check)), cut)
    return Drawing(image)


class Recolour(BaseModel):
    """Give the wrongly coloured thing or background its exact colour, in the best picture."""

    model_config = ConfigDict(title="recolour")


def _prior(case: Case) -> float:
    exact = any(check.kind == "colour" for check, _ in case.faults)
    # The generator's own shading suits its picture better, so for a mere name it gets another try.
    return 0.9 if exact or case.users_own else 0.35


RECOLOUR = Repair(Recolour, _helps, _repair, _prior, exact=True)
