"""Colours, measured on the pixels in CIEDE2000 (Playground v3, 5.4)."""

import numpy as np
from PIL import Image, ImageColor
from skimage.color import deltaE_ciede2000, rgb2lab

from veridraw.colours import HUES, as_hex, code_of
from veridraw.tools.verify.base import Evidence, Instrument, finding
from veridraw.tools.verify.lettering import asked_lines
from veridraw.types import Box, Check, Finding

TOLERANCE = 6.0
"""For a flat area. About 2 is just noticeable side by side; 15 is another colour."""
OBJECT_TOLERANCE = 8.0
"""Objects have shading."""
_ALIKE = 10.0  # Lab distance within which pixels count as one colour
_PALETTE_SHARE = 0.005
# People call a wide range "blue". A background takes the name of the nearest of these.
_NAMED = {
    "red": "#DD2E2E #FF0000 #8B0000 #C0392B #E74C3C",
    "orange": "#F58A0B #FF7F00 #FFB060 #D35400",
    "yellow": "#FFD230 #FFFF00 #FFF59D #F1C40F",
    "green": "#3BA544 #00FF00 #0B4F1C #A5E0A5 #6B8E23 #2ECC71",
    "blue": "#2B6FDB #0000FF #14285A #87CEEB #BBD9F7 #4682B4",
    "purple": "#8A45C9 #800080 #C7B5F0 #3D1A5B",
    "pink": "#F78FBA #FFC0CB #FF1493",
    "brown": "#87552F #4E3220 #B9895A",
    "black": "#000000 #222222",
    "white": "#FFFFFF #F5F5F5",
    "grey": "#8E9499 #555555 #C8C8C8",
    "teal": "#11807F #35CFC4",
    "beige": "#EADFC4",
}


def lab(colours: np.ndarray | str) -> np.ndarray:
    rgb = np.array(ImageColor.getrgb(colours)[:3]) if isinstance(colours, str) else colours
    return rgb2lab(rgb / 255.0)


def difference(first: str, second: str) -> float:
    return float(deltaE_ciede2000(lab(first), lab(second)))


def name_of(colour: str) -> str:
    return min(_NAMED, key=lambda name: min(difference(colour, shade) for shade in _NAMED[name].split()))


def sample(image: Image.Image, box: Box = (0, 0, 1, 1), side: int = 96) -> np.ndarray:
    """A grid of the region's real pixels. Smooth scaling would blend colours that are not in the picture."""
    region = (box[0] * image.width, box[1] * image.height, box[2] * image.width, box[3] * image.height)
    return np.asarray(image.resize((side, side), Image.Resampling.NEAREST, region))


def rim(grid: np.ndarray, width: int = 3) -> np.ndarray:
    return np.concatenate(
        [part.reshape(-1, 3) for part in (grid[:width], grid[-width:], grid[:, :width], grid[:, -width:])]
    )


def dominant(pixels: np.ndarray) -> tuple[str, float]:
    """The colour that most pixels are close to, and their share."""
    points = lab(pixels)
    seeds = points[:: max(1, len(points) // 64)]
    near = np.linalg.norm(points[None] - seeds[:, None], axis=-1) < _ALIKE
    members = near[near.sum(1).argmax()]
    return as_hex(*np.median(pixels[members], axis=0).round().astype(int)), float(members.mean())


def inside(image: Image.Image, box: Box, margin: float) -> str | None:
    """The main colour in a box, other than the colours that surround the box."""
    across, down = margin * (box[2] - box[0]), margin * (box[3] - box[1])
    wider = (max(0, box[0] - across), max(0, box[1] - down), min(1, box[2] + across), min(1, box[3] + down))
    around = lab(rim(sample(image, wider, 48), 1))
    pixels = sample(image, box, 64).reshape(-1, 3)
    own = (np.linalg.norm(lab(pixels)[:, None] - around[None], axis=-1) < _ALIKE).mean(1) < 0.15
    return dominant(pixels[own])[0] if own.mean() > 0.04 else None


def _judge(check: Check, evidence: Evidence) -> Finding:
    image, wanted = evidence.image, code_of(check.expected) or check.expected
    try:
        target = lab(wanted)
    except ValueError:
        return finding(check, None, "pixels", f"{check.expected!r} is not a colour that can be measured")
    boxes: list[Box] = []
    measured: list[str | None]
    if not check.subject:
        pixels = sample(image, side=160).reshape(-1, 3)
        nearest = np.argsort(deltaE_ciede2000(lab(pixels), target[None]))[int(len(pixels) * _PALETTE_SHARE)]
        measured = [as_hex(*pixels[nearest])]
    elif check.subject == "background":
        colour, share = dominant(rim(sample(image)))
        exact = check.expected.startswith("#")
        if share < (0.6 if exact else 0.3):
            return finding(check, False, "pixels", "the background has no one colour", probability=0.0, swatch=colour)
        # A thin frame around another colour is not a background.
        cover = (np.linalg.norm(lab(sample(image)) - lab(colour), axis=-1) < 2 * _ALIKE).mean()
        measured = [colour if cover > 0.25 else dominant(sample(image).reshape(-1, 3))[0]]
    elif check.subject == "lettering":
        boxes = [line.box for line in asked_lines(evidence, check)]
        measured = [inside(image, box, 0.03) for box in boxes]
    else:
        boxes = evidence.objects.find(check.subject)
        measured = [inside(image, box, 0.08) for box in boxes]
    colours = [colour for colour in measured if colour]
    if not colours or len(colours) < len(measured):
        return finding(
            check, None, "pixels", f"the {check.subject} could not be told from its surroundings", boxes=boxes
        )
    # When the text gives one kind of thing several colours, each needs one such thing. Otherwise all must match.
    alike = [other for other in evidence.checks if other.kind == "colour" and other.subject == check.subject]
    several = check.subject != "lettering" and len(alike) > 1
    colour = (min if several else max)(colours, key=lambda found: difference(found, wanted))
    gap, limit = difference(colour, wanted), OBJECT_TOLERANCE if boxes else TOLERANCE
    if check.expected.startswith("#"):
        passed, observed = gap <= limit, f"{colour}, {gap:.1f} from {wanted} in CIEDE2000"
    else:
        name = name_of(colour)
        passed = name == check.expected.replace("gray", "grey") or (check.expected not in HUES and gap < 12)
        tone, _, hue = check.expected.rpartition(" ")
        if tone and name == hue:
            passed = passed or (lab(colour)[0] - target[0]) * (1 if tone == "light" else -1) > -8
        observed, gap = f"{colour}, which is {name}", 0 if passed else max(gap, 2 * limit)
    return finding(
        check, passed, "pixels", observed, probability=1 / (1 + (gap / limit) ** 3), boxes=boxes, swatch=colour
    )


COLOUR = Instrument(_judge)
