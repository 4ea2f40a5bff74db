"""The scene world's own judge. It matches each blob against the world's icons, and shares no code with the verifier."""

from collections import Counter
from functools import cache, lru_cache
from typing import NamedTuple

import numpy as np
from PIL import Image
from scipy import ndimage
from skimage.color import deltaE_ciede2000, rgb2lab

from veridraw.colours import HUES
from veridraw.scenes import world

KNOWN = [(name, None) for name in world.NATURAL + world.PAINTED]
KNOWN += [(name, paint) for name in world.PAINTED for paint in world.MORE_PAINTS]
EXACT = 6.0
"""The most, in CIEDE2000, by which a background that was given by value may be off."""
_UNLIKE = 0.3
"""A blob is malformed when it differs from the nearest icon by this share of what the bare background does."""


class Thing(NamedTuple):
    name: str
    paint: str
    middle: tuple[float, float]


def _blobs(pixels: np.ndarray, ground: np.ndarray) -> list[tuple[slice, slice]]:
    ink = np.linalg.norm(pixels - ground, axis=-1) > 55
    labels, _ = ndimage.label(ndimage.binary_dilation(ink, np.ones((2, 2))), np.ones((3, 3)))
    labels *= ink
    return [box for n, box in enumerate(ndimage.find_objects(labels), 1) if box and (labels[box] == n).sum() >= 30]


def _thumb(pixels: np.ndarray, box: tuple[slice, slice], ground: np.ndarray) -> np.ndarray:
    piece = Image.fromarray(pixels[box].astype(np.uint8))
    square = Image.new("RGB", (max(piece.size),) * 2, tuple(ground.astype(int)))
    square.paste(piece, ((square.width - piece.width) // 2, (square.height - piece.height) // 2))
    return np.asarray(square.resize((12, 12), Image.Resampling.BILINEAR), dtype=float) - ground


@lru_cache(maxsize=256)
def _templates(colour: tuple[int, ...]) -> np.ndarray:
    ground, thumbs = np.array(colour, dtype=float), []
    for name, paint in KNOWN:
        scene = world.paint("#{:02X}{:02X}{:02X}".format(*colour), [(world.Group(name, 1, paint), (1, 1))])
        pixels = np.asarray(scene, dtype=float)
        boxes = _blobs(pixels, ground)
        largest = max(boxes, key=lambda box: pixels[box].size, default=None)
        thumbs.append(_thumb(pixels, largest, ground) if largest else np.zeros((12, 12, 3)))
    return np.array(thumbs)


@cache
def _hue(name: str, paint: str | None) -> str:
    """The basic colour that the icon is nearest to: a crimson bird is a red bird."""
    pixels = np.asarray(world.icon(name, paint)).reshape(-1, 4)
    [(main, _)] = Counter(map(tuple, pixels[pixels[:, 3] == 255, :3])).most_common(1)
    return paint if paint in HUES else min(HUES, key=lambda hue: colour_error(np.array(main), hue))


def see(image: Image.Image) -> tuple[np.ndarray, list[Thing]]:
    """The background's colour, and the things. One that is like no icon is named "?"."""
    pixels = np.asarray(image.convert("RGB").resize((world.SIDE,) * 2, Image.Resampling.LANCZOS), dtype=float)
    ground, things = np.median(np.concatenate([pixels[0], pixels[-1], pixels[:, 0], pixels[:, -1]]), 0).round(), []
    for box in _blobs(pixels, ground):
        thumb = _thumb(pixels, box, ground)
        errors = (
            np.square(_templates(tuple((ground // 4 * 4 + 2).astype(int))) - thumb).sum((1, 2, 3))
            / np.square(thumb).sum()
        )
        name, paint = KNOWN[errors.argmin()] if errors.min() < _UNLIKE**2 else ("?", None)
        things.append(
            Thing(
                name,
                "" if name == "?" else _hue(name, paint),
                ((box[1].start + box[1].stop) / 2, (box[0].start + box[0].stop) / 2),
            )
        )
    return ground, things


def colour_error(ground: np.ndarray, colour: str) -> float:
    return float(deltaE_ciede2000(rgb2lab(ground / 255), rgb2lab(np.array(world.rgb(colour)) / 255)))


def failure(image: Image.Image, brief: world.Brief) -> str:
    """Why the image does not fit the brief's level-1 caption; empty when it does. Nothing extra may be in it."""
    ground, things = see(image)
    found = Counter(thing.name for thing in things)
    if found != {group.name: group.count for group in brief.groups}:
        return f"found {dict(found)}"
    first, last = (next(t for t in things if t.name == group.name) for group in (brief.groups[0], brief.groups[-1]))
    if brief.kind.startswith("color") and (first.paint, last.paint) != (brief.groups[0].paint, brief.groups[-1].paint):
        return f"painted {first.paint} and {last.paint}"
    if brief.relation:
        axis, side = world.RELATIONS[brief.relation]
        offset = np.subtract(first.middle, last.middle)
        if side * offset[axis] < np.hypot(*offset) / 2:  # GenEval's 60 degrees
            return f"not {brief.relation}"
    if brief.background in HUES:
        named = min(HUES, key=lambda hue: colour_error(ground, hue))
        return "" if named == brief.background else f"a {named} background"
    error = colour_error(ground, brief.background)
    return "" if error <= EXACT else f"the background is off by {error:.0f}"
