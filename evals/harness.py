"""What the measurements share: their arguments, a cache that lets them resume, intervals, and contact sheets."""

import argparse
import json
import tempfile
import textwrap
from collections import defaultdict
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import Any

import numpy as np
from PIL import Image, ImageDraw, ImageFont, ImageOps
from scipy.stats import binomtest

from veridraw import Illustrator, images


def arguments(doc: str, parts: Sequence[str] = (), **more: Any) -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=doc)
    if parts:
        parser.add_argument("parts", nargs="*", default=list(parts), help=f"any of {', '.join(parts)}")
    parser.add_argument("--data", type=Path, help="the folder of public sets; docs/results.md gives its layout")
    parser.add_argument("--out", type=Path, default=Path("evals/out"), help="delete it to measure afresh")
    parser.add_argument("--preset", default="lite")
    for name, default in more.items():
        how = {"action": "store_true"} if default is False else {"type": type(default), "default": default}
        parser.add_argument(f"--{name}", **how)
    args = parser.parse_args()
    args.out.mkdir(parents=True, exist_ok=True)
    return args


def fresh(args: argparse.Namespace, **roles: Any) -> Illustrator:
    """With an empty home and no user, so that memory holds the shipped exemplars and learns nothing."""
    return Illustrator(args.preset, home=Path(tempfile.mkdtemp(dir=args.out, prefix="home-")), **roles)


def kept(path: Path, items: Sequence[Any], measure: Callable[[Any], dict], workers: int = 1) -> list[dict]:
    """One line for each item, measured only if the file does not have it yet."""
    rows = [json.loads(line) for line in path.read_text().splitlines()] if path.exists() else []
    with path.open("a") as file, ThreadPoolExecutor(workers) as pool:
        for row in (pool.map if workers > 1 else map)(measure, items[len(rows) :]):
            rows.append(row)
            print(json.dumps(rows[-1]), file=file, flush=True)
    return rows[: len(items)]


def bounds(flags: Sequence[bool]) -> tuple[float, float]:
    return binomtest(sum(flags), len(flags)).proportion_ci(method="wilson")


def share(flags: Sequence[bool]) -> str:
    """With its 95% Wilson interval, for independent rows."""
    if not flags:
        return "no rows"
    low, high = bounds(flags)
    return f"{sum(flags) / len(flags):.0%} ({sum(flags)} of {len(flags)}; {low:.0%} to {high:.0%})"


def interval(rows: Sequence[dict], figure: Callable[[Sequence[dict]], float], form: str = ".0%") -> str:
    """The figure with a 95% bootstrap interval that resamples whole groups."""
    groups, rng = defaultdict(list), np.random.default_rng(0)
    for row in rows:
        groups[row["group"]].append(row)
    lots = list(groups.values())
    draws = [
        figure([row for index in rng.integers(len(lots), size=len(lots)) for row in lots[index]]) for _ in range(400)
    ]
    low, high = np.nanquantile(draws, [0.025, 0.975])
    return f"{figure(rows):{form}} ({low:{form}} to {high:{form}})"


def table(headers: Sequence[str], rows: Sequence[Sequence[object]]) -> None:
    for row in (headers, ["---"] * len(headers), *rows):
        print("| " + " | ".join(map(str, row)) + " |")
    print(flush=True)


def contact_sheet(path: Path, cells: Sequence[tuple[Any, str, bool]], columns: int = 8, side: int = 220) -> None:
    """Each cell is an image, its caption, and whether it is verified."""
    sheet = Image.new("RGB", (columns * side, -(-len(cells) // columns) * (side + 52)), "white")
    for index, (image, caption, verified) in enumerate(cells):
        x, y = index % columns * side, index // columns * (side + 52)
        if image:
            sheet.paste(ImageOps.fit(images.load(image), (side - 6, side - 6)), (x + 3, y + 3))
        lines = "\n".join(textwrap.wrap(f"{index + 1}. {caption}", 30)[:3])
        ImageDraw.Draw(sheet).text(
            (x + 4, y + side - 2), lines, "#0A7A3C" if verified else "#C0281C", ImageFont.load_default(14), spacing=1
        )
    sheet.save(path)
