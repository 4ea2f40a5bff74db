"""The OpenAI Images API, and servers that speak it."""

import base64
import math
from functools import cached_property
from typing import Any

import httpx2
import openai
from PIL import Image, ImageOps

from veridraw import images
from veridraw.errors import BackendError, InputError
from veridraw.models.remote import Endpoint
from veridraw.settings import Settings
from veridraw.tools.generate.base import Drawing, Generator, Order

_FEWEST_PIXELS, _MOST_PIXELS, _LONGEST_SIDE = 655_360, 8_294_400, 3840
_MOST_BYTES = 100_000_000


def legal_size(width: int, height: int) -> tuple[int, int]:
    """The nearest size that the GPT image models accept."""
    aspect = min(max(width / height, 1 / 2.9), 2.9)
    area = min(
        max(width * height, _FEWEST_PIXELS), _MOST_PIXELS * 0.98, (_LONGEST_SIDE - 16) ** 2 / max(aspect, 1 / aspect)
    )
    across, down = (math.ceil(math.sqrt(area * ratio) / 16 - 1e-6) * 16 for ratio in (aspect, 1 / aspect))
    return across, down


class OpenAIImages(Generator):
    token_limit = 32_000  # characters
    edits = True

    def __init__(self, model: str, endpoint: Endpoint) -> None:
        self.name, self.model, self.endpoint = f"openai:{model}", model, endpoint

    @cached_property
    def client(self) -> openai.OpenAI:
        key = self.endpoint.key() or "unset"
        return openai.OpenAI(api_key=key, base_url=self.endpoint.url, timeout=self.endpoint.timeout, max_retries=2)

    def draw(self, order: Order) -> Drawing:
        size, options = order.size or (order.image.size if order.image else (self.side, self.side)), dict[str, Any]()
        if self.model.startswith("gpt-image"):
            size, options = legal_size(*size), {"output_format": order.format}
        options |= {"model": self.model, "prompt": order.instruction or order.prompt, "size": "{}x{}".format(*size)}
        if order.image:
            if order.mask:  # The API edits where the mask is transparent.
                mask = Image.new("RGBA", order.mask.size)
                mask.putalpha(ImageOps.invert(order.mask))
                options["mask"] = ("mask.png", images.encode(mask, "png"), "image/png")
            answer = self.client.images.edit(
                image=("image.png", images.encode(order.image, "png"), "image/png"), **options
            )
        else:
            answer = self.client.images.generate(**options)
        first = next(iter(getattr(answer, "data", None) or []), None)
        if not first or not (first.b64_json or first.url):
            raise BackendError("The generator's server answered without an image. Check --generator-url.")
        file = base64.b64decode(first.b64_json) if first.b64_json else self._fetch(first.url)
        try:
            return Drawing(images.load(file), file)
        except InputError as error:
            raise BackendError(f"The generator's server sent a bad file. {error}") from None

    def _fetch(self, url: str) -> bytes:
        # The link may lead to a storage host, so the key does not go with it.
        file = bytearray()
        with httpx2.stream("GET", httpx2.URL(self.endpoint.url).join(url), timeout=self.endpoint.timeout) as response:
            for chunk in response.raise_for_status().iter_bytes():
                file += chunk
                if len(file) > _MOST_BYTES:
                    raise BackendError(f"The generator's server sent over {_MOST_BYTES:,} bytes.")
        return bytes(file)


def build(name: str, settings: Settings) -> OpenAIImages:
    return OpenAIImages(name, Endpoint.of("generator", settings))
