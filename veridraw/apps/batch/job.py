"""A whole batch, from the input file to the reports."""

from pathlib import Path
from typing import Any

from pydantic import BaseModel

from veridraw.apps.batch import journal, outputs, table
from veridraw.apps.batch.runner import Batch
from veridraw.errors import InputError
from veridraw.files import writable
from veridraw.illustrator import Illustrator


class Summary(BaseModel):
    rows: int
    statuses: dict[str, int]
    images: int
    """Drawn by this call."""
    stopped: str | None = None
    """Why some rows were not reached. The same call goes on from there."""
    files: list[Path]


def run_batch(
    art: Illustrator,
    source: str | Path,
    out: str | Path,
    *,
    column: str | None = None,
    ray: str | None = None,
    ray_actors: int = 1,
    ray_gpus: float = 0,
    **how: Any,
) -> Summary:
    """`how` holds the fields of `Batch`: `options` for each drawing, `workers`, the caps and `progress`."""
    rows, out = table.read(source := Path(source).expanduser(), column), writable(Path(out))
    if source.resolve() in [(out / name).resolve() for name in outputs.NAMES]:
        raise InputError(f"The results would replace {source}. Choose another --out.")
    with journal.opened(out, outputs.NAMES) as kept:
        batch = Batch(art, rows, out, kept, **how)
        if ray:
            from veridraw.apps.batch import cluster

            cluster.run(batch, ray, ray_actors, ray_gpus)
        else:
            batch.run()
        counts = outputs.write(batch)
    return Summary(
        rows=len(rows),
        statuses=counts,
        images=batch.images,
        stopped=batch.stopped,
        files=[out / name for name in outputs.NAMES],
    )
