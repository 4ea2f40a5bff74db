"""A benchmark's result: as JSON, and as a chart."""

import io
from collections import defaultdict
from collections.abc import Iterable
from pathlib import Path
from statistics import fmean
from typing import Any

from pydantic import BaseModel

from veridraw import files


class Report(BaseModel):
    version: int = 1
    benchmark: str
    score: float
    categories: dict[str, float]
    items: dict[str, float]
    missing: list[str] = []
    """Items without an image. They are left out of every figure."""
    models: dict[str, str] = {}
    notes: list[str] = []
    details: dict[str, Any] = {}

    def save(self, folder: Path) -> list[Path]:
        paths = files.claim(folder, self.benchmark, ".json", ".png")
        return [files.write(paths[0], self.model_dump_json(indent=2)), files.write(paths[1], self._chart())]

    def _chart(self) -> bytes:
        from matplotlib.figure import Figure

        figure = Figure(figsize=(7, 1.2 + 0.38 * len(self.categories)), layout="constrained")
        axes = figure.subplots()
        names = [name.replace("$", r"\$") for name in self.categories]
        axes.bar_label(axes.barh(names, list(self.categories.values()), color="#3D7EA6"), fmt="%.2f", padding=3)
        axes.axvline(self.score, color="#C9573F", linestyle="--")
        axes.set(xlim=(0, 1.08), title=f"{self.benchmark}: {self.score:.3f} over {len(self.items)} items")
        axes.invert_yaxis()
        axes.spines[["top", "right"]].set_visible(False)
        figure.savefig(file := io.BytesIO(), format="png", dpi=130)
        return file.getvalue()


def means(scores: Iterable[tuple[str, float]]) -> dict[str, float]:
    grouped = defaultdict(list)
    for name, score in scores:
        grouped[name].append(score)
    return {name: fmean(values) for name, values in grouped.items()}
