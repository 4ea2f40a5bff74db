"""A plain function `(prompt, seed) -> PIL image` as a generator."""

from collections.abc import Callable

from PIL import Image

from veridraw.errors import BackendError
from veridraw.tools.generate.base import Drawing, Generator, Order


class FunctionGenerator(Generator):
    def __init__(self, function: Callable[[str, int], Image.Image]) -> None:
        self.function = function
        self.name = f"function:{getattr(function, '__name__', type(function).__name__)}"

    def draw(self, order: Order) -> Drawing:
        image = self.function(order.prompt, order.seed)
        if not isinstance(image, Image.Image):
            raise BackendError(f"The generator returned {type(image).__name__}. It must return a PIL image.")
        return Drawing(image)
