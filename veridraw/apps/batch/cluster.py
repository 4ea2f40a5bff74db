"""Runs a batch's rows on Ray Data actors, each with its own warm models."""

import json
import logging
import os
from pathlib import Path
from typing import Any

from veridraw.apps.batch.runner import Batch, Task, draw_row
from veridraw.errors import BackendError, InputError, one_line
from veridraw.illustrator import Illustrator
from veridraw.types import Result


class _Worker:
    def __init__(self, settings: dict[str, Any], out: str) -> None:
        self.art, self.out = Illustrator(**settings), Path(out)

    def __call__(self, row: dict[str, str]) -> dict[str, str]:
        task = Task(*json.loads(row["task"]))
        return {"key": task.key, "result": draw_row(self.art, task, self.out).model_dump_json()}


def run(batch: Batch, address: str, actors: int, gpus: float) -> None:
    """Every node must see the output folder under the same path. Keys come from each node's own environment."""
    os.environ.setdefault("RAY_USAGE_STATS_ENABLED", "0")
    try:
        import ray
        import ray.data
    except ImportError:
        raise InputError('--ray needs the ray extra. In the project\'s folder, run: pip install ".[ray]"') from None
    settings = batch.art.settings.model_dump(mode="json") | batch.art.backends.named
    if not all(isinstance(value, str | None) for value in batch.art.backends.named.values()):
        raise InputError("On Ray, name the models by spec strings.")
    due = batch.pending()
    if batch.max_total_images:
        # Actors cannot see each other's spending, so only the rows that are sure to fit go out.
        fitting = batch.max_total_images // batch.limits.max_images
        due, held_back = due[:fitting], len(due) > fitting
        batch.stopped = (
            f"The cap of {batch.max_total_images:,} images allows no more rows (--max-total-images)."
            if held_back
            else None
        )
    if not due:
        return
    capped, batch.stopped = batch.stopped, None
    tasks = [{"task": json.dumps(batch.task(key, row))} for key, row in due]
    local: dict[str, Any] = {"include_dashboard": False, "_node_ip_address": "127.0.0.1"} if address == "local" else {}
    try:
        with ray.init(address, log_to_driver=False, logging_level=logging.ERROR, **local):
            context = ray.data.DataContext.get_current()
            context.enable_progress_bars = context.print_on_execution_start = False
            # Small blocks: a block comes back whole, and a crashed one runs again.
            rows = ray.data.from_items(tasks, override_num_blocks=min(len(tasks), 20_000)).map(
                _Worker,
                fn_constructor_args=(settings, str(batch.out)),
                compute=ray.data.ActorPoolStrategy(size=actors),
                num_gpus=gpus,
            )
            for done in rows.iter_batches(batch_size=None, prefetch_batches=0):
                for key, result in zip(done["key"], done["result"], strict=True):
                    batch.account(key, Result.model_validate_json(result))
                if batch.stopped:
                    break
    except (ray.exceptions.RayError, ConnectionError, ValueError) as error:
        raise BackendError(f"Ray failed: {one_line(error)}") from None
    batch.stopped = batch.stopped or capped
