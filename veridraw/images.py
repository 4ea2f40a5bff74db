"""Opening an image as a person sees it, and encoding ours with the usual metadata."""

import base64
import hashlib
import io
import warnings
from contextlib import suppress
from pathlib import Path
from typing import Any

import numpy as np
from PIL import Image, ImageCms, ImageOps, PngImagePlugin, UnidentifiedImageError

from veridraw.errors import InputError, one_line

MAX_PIXELS = 64_000_000
FORMATS = ("PNG", "JPEG", "WEBP", "GIF", "BMP", "TIFF", "AVIF")
SUFFIXES = {"png": ".png", "jpeg": ".jpg", "webp": ".webp"}
Source = str | Path | bytes | Image.Image

_GENERATED_XMP = (
    '<x:xmpmeta xmlns:x="adobe:ns:meta/"><rdf:RDF xmlns:rdf="http://www.w3.org/1999/02/22-rdf-syntax-ns#">'
    '<rdf:Description xmlns:Iptc4xmpExt="http://iptc.org/std/Iptc4xmpExt/2008-02-29/" '
    'Iptc4xmpExt:DigitalSourceType="http://cv.iptc.org/newscodes/digitalsourcetype/trainedAlgorithmicMedia"/>'
    "</rdf:RDF></x:xmpmeta>"
)


def load(source: Source) -> Image.Image:
    """The picture in 8-bit sRGB: upright, on white where it is transparent, and the first frame of an animation."""
    name = str(source) if isinstance(source, str | Path) else "the image"
    too_large = InputError(f"Cannot use {name}: it has over {MAX_PIXELS:,} pixels. Scale it down.")
    try:
        if isinstance(source, Image.Image):
            image = source
        else:
            with warnings.catch_warnings(action="ignore", category=Image.DecompressionBombWarning):
                file = io.BytesIO(source) if isinstance(source, bytes) else Path(source).expanduser()
                image = Image.open(file, formats=FORMATS)
        try:
            if image.width * image.height > MAX_PIXELS:
                raise too_large
            if not image.width or not image.height:
                raise InputError(f"Cannot use {name}: it has no pixels.")
            return _as_seen(ImageOps.exif_transpose(image))
        finally:
            if image is not source:
                image.close()
    except InputError:
        raise
    except Image.DecompressionBombError:
        raise too_large from None
    except UnidentifiedImageError:
        raise InputError(f"Cannot read {name}: it is not a {', '.join(FORMATS)} image.") from None
    except (OSError, SyntaxError, ValueError, EOFError) as error:
        cause = getattr(error, "strerror", None) or f"it is damaged or cut off ({one_line(error)})"
        raise InputError(f"Cannot read {name}: {cause}.") from None


def _as_seen(image: Image.Image) -> Image.Image:
    profile = image.info.get("icc_profile")
    if image.mode.startswith(("I", "F")):
        # Pillow's own conversion clips deep greys at 255, which turns the picture white.
        levels = np.asarray(image, dtype=np.float32)
        peak = levels.max()
        white = 65535 if image.mode.startswith("I;16") or peak > 255 else 1 if image.mode == "F" and peak <= 1 else 255
        image = Image.fromarray((levels * (255 / white)).round().clip(0, 255).astype(np.uint8))
    alpha = image.convert("RGBA").getchannel("A") if image.has_transparency_data else None
    if image.mode not in ("CMYK", "L"):
        image = image.convert("RGB" if alpha is None else "RGBA").convert("RGB")
    if profile:
        with suppress(ImageCms.PyCMSError):  # Viewers ignore a profile that does not fit, too.
            srgb = ImageCms.createProfile("sRGB")
            image = ImageCms.profileToProfile(image, io.BytesIO(profile), srgb, outputMode="RGB") or image
    seen = Image.new("RGB", image.size, "white")
    seen.paste(image.convert("RGB"), mask=alpha)
    return seen


def in_folder(folder: Path) -> list[Path]:
    """The image files in and below a folder, in order. Hidden ones, such as macOS's `._` twins, are no pictures."""
    if not folder.is_dir():
        raise InputError(f"There is no folder {folder}.")
    suffixes = {suffix for suffix, format in Image.registered_extensions().items() if format in FORMATS}
    found = (path for path in folder.rglob("*") if path.suffix.lower() in suffixes and path.is_file())
    return sorted(path for path in found if not any(part.startswith(".") for part in path.relative_to(folder).parts))


def shrink(image: Image.Image, side: int) -> Image.Image:
    """The image, no longer than `side` either way."""
    scale = side / max(image.size)
    if scale >= 1:
        return image
    size = (max(1, round(image.width * scale)), max(1, round(image.height * scale)))
    return image.resize(size, Image.Resampling.LANCZOS, reducing_gap=3)


def fingerprint(image: Image.Image) -> str:
    return f"{image.size}{hashlib.sha1(image.tobytes(), usedforsecurity=False).hexdigest()}"


def data_url(source: Source, side: int = 768) -> str:
    """A JPEG of at most `side` pixels either way."""
    return f"data:image/jpeg;base64,{base64.b64encode(encode(shrink(load(source), side), 'jpeg')).decode()}"


def encode(image: Image.Image, format: str, parameters: str | None = None) -> bytes:
    """A file's bytes. With `parameters`, the file is marked as generated and a PNG carries them."""
    options: dict[str, Any] = {"png": {"compress_level": 3}, "jpeg": {"quality": 95, "subsampling": 0}}.get(
        format, {"quality": 95}
    )
    if parameters and format == "png":
        options["pnginfo"] = info = PngImagePlugin.PngInfo()
        info.add_text("parameters", parameters)
        info.add_itxt("XML:com.adobe.xmp", _GENERATED_XMP)
    elif parameters:
        options["xmp"] = _GENERATED_XMP.encode()
    file = io.BytesIO()
    image.save(file, format, **options)
    return file.getvalue()
