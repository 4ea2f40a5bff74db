"""What a generator is asked for, and what it hands back."""

from dataclasses import dataclass, field

from PIL import Image

from veridraw.scene import Scene


@dataclass(frozen=True)
class Order:
    prompt: str
    seed: int = 0
    negative_prompt: str = ""
    size: tuple[int, int] | None = None
    """A wish: the loop crops and scales whatever comes back to the size that the user asked for."""
    format: str = "png"
    scene: Scene = field(default_factory=Scene)
    stressed: tuple[str, ...] = ()
    """The names of things that were not found in the last picture. The prompt stresses them too."""
    image: Image.Image | None = None
    """To be edited. Only generators with `edits` get one."""
    instruction: str = ""
    """What to change in `image`, for a generator that follows orders. Any other repaints it by `prompt`."""
    mask: Image.Image | None = None
    """White where `image` may change."""


@dataclass
class Drawing:
    image: Image.Image
    file: bytes | None = None
    """The provider's own file. It is kept byte for byte where it can be, because rewriting breaks its signature."""
    credit: str | None = None
    left_out: list[str] = field(default_factory=list)


class Generator:
    """Subclass this and write `draw`. Raise `Refused` when a safety filter objects."""

    name = "custom"
    side = 1024
    """Of the square that it draws best."""
    token_limit: int | None = None
    takes_negative_prompt = False
    edits = False
    """Whether it takes `Order.image`."""
    repaints = True
    """Whether an edit can change what is in the image, and not just add to it."""

    takes_a_scene = False
    """It draws `Order.scene`, and does not read the prompt."""

    def lacks(self, scene: Scene) -> list[str]:
        """The names of the elements that it knows beforehand that it cannot draw."""
        return []

    def draw(self, order: Order) -> Drawing:
        raise NotImplementedError

    def load(self) -> None:
        """Fetches the weights now, if there are any."""

    def fitted(self, order: Order) -> tuple[int, int]:
        """The order's shape at this generator's own area, far from which a diffusion model draws things twice."""
        width, height = order.size or (order.image.size if order.image else (self.side, self.side))
        across, down = (
            max(16, round(side * self.side / (width * height) ** 0.5 / 16) * 16) for side in (width, height)
        )
        return across, down

    def tokens(self, prompt: str) -> int:
        """The prompt's length, as `token_limit` counts it."""
        return len(prompt)
