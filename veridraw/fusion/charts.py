"""What a training run shows of itself."""

import textwrap
from collections.abc import Sequence
from pathlib import Path

from matplotlib.figure import Figure
from PIL import Image
from scipy.ndimage import uniform_filter1d

from veridraw import files


def _save(figure: Figure, path: Path) -> None:
    with files.replacing(path) as file:
        figure.savefig(file, format="png")


def sample_sheet(path: Path, pictures: Sequence[Image.Image], titles: Sequence[str], columns: int = 8) -> None:
    rows = -(-len(pictures) // columns)
    figure = Figure((1.6 * columns, 2.0 * rows))
    figure.subplots_adjust(0.01, 0.01, 0.99, 1 - 0.25 / rows, 0.1, 0.36)
    for place, (picture, title) in enumerate(zip(pictures, titles, strict=True), 1):
        axes = figure.add_subplot(rows, columns, place, xticks=[], yticks=[])
        axes.imshow(picture, interpolation="lanczos")
        axes.set_title(textwrap.fill(title, 27, max_lines=3), fontsize=7.5, parse_math=False)
    _save(figure, path)


def loss_plot(path: Path, histories: dict[str, dict[str, list]]) -> None:
    figure = Figure((10, 3.6), layout="constrained")
    for axes, (name, history) in zip(
        figure.subplots(1, len(histories), squeeze=False)[0], histories.items(), strict=True
    ):
        loss, skipped = history["loss"], history["skipped"]
        axes.plot(loss, color="#B9C7DA", linewidth=0.6)
        axes.plot(uniform_filter1d(loss, max(1, len(loss) // 50), mode="nearest"), color="#14407A")
        axes.plot(skipped, [loss[step] for step in skipped], "x", color="#C0281C")
        axes.set(title=f"{name}: {len(skipped)} steps skipped", xlabel="step", ylabel="loss", yscale="log")
    _save(figure, path)
