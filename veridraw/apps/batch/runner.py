"""Draws every row exactly once, several at a time, within the caps."""

import hashlib
import json
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import FIRST_COMPLETED, Future, ThreadPoolExecutor, wait
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, NamedTuple

from veridraw import files
from veridraw.apps.batch.journal import Journal
from veridraw.apps.batch.table import Row
from veridraw.errors import BackendDown, InputError
from veridraw.illustrator import Illustrator
from veridraw.memory.runs import stem_of
from veridraw.settings import DrawOptions
from veridraw.types import Reason, Result, Stop

PAID_IMAGES, PAID_TOKENS = 1000, 20_000_000
"""The caps where OpenAI's own service is used and none is given."""
_FAILURES_IN_A_ROW = 5
_SMALL_IN_JOURNALS = "hf:HuggingFaceTB/SmolLM2-135M-Instruct"
"""The name of `lite`'s planner in the keys of journal format 1. Another would redraw every finished row."""


class Task(NamedTuple):
    key: str
    run_id: str
    text: str
    options: dict[str, Any]


def draw_row(art: Illustrator, task: Task, out: Path) -> Result:
    """The one row function, for threads and for Ray. It raises nothing, and running it twice draws nothing twice."""
    try:
        result = art.draw(task.text, run_id=task.run_id, **task.options)
        if result.image:
            name = f"{stem_of(result)}-{task.key[:8]}{Path(result.image).suffix}"
            result.image = str(files.write(out / "images" / name, Path(result.image).read_bytes()))
        return result
    except InputError as error:
        return rejected(task.text, str(error))
    except Exception as error:
        reason = Reason.BACKEND_DOWN if isinstance(error, BackendDown) else Reason.BACKEND_FAILED
        stop = Stop(reason=reason, message=str(error) or type(error).__name__)
        return Result(run_id=task.run_id, text=task.text, status="failed", reason=stop.message, stop=stop)


def rejected(text: str, reason: str) -> Result:
    """For a row that never ran."""
    return Result(run_id="", text=text, status="failed", reason=reason)


@dataclass
class Batch:
    art: Illustrator
    rows: Sequence[Row]
    out: Path
    journal: Journal
    options: dict[str, Any] = field(default_factory=dict)
    workers: int = 8
    max_total_images: int | None = None
    max_total_tokens: int | None = None
    progress: Callable[[int, int], None] = lambda finished, total: None

    def __post_init__(self) -> None:
        self.out, backends = self.out.absolute(), self.art.backends
        backends.preflight()
        self.limits, names = DrawOptions.load(self.options), backends.names()
        if any(name.startswith("openai:") and backends.endpoint(role).is_openai for role, name in names.items()):
            self.max_total_images = self.max_total_images or PAID_IMAGES
            self.max_total_tokens = self.max_total_tokens or PAID_TOKENS
        if names["llm"] == "small":
            names["llm"] = _SMALL_IN_JOURNALS
        # A row is known by what it asks for, not by its place, so rows can be moved, added and edited.
        how, seen = json.dumps([self.limits.model_dump(exclude_defaults=True), names], sort_keys=True), Counter[str]()
        self.keys = []
        for row in self.rows:
            digest = hashlib.sha256(json.dumps([row.text, row.options, how]).encode()).hexdigest()
            seen[digest] += 1
            self.keys.append(hashlib.sha256(f"{digest} {seen[digest]}".encode()).hexdigest()[:32])
        self.stopped: str | None = None
        self.images = self.tokens = self.failures = self.finished = self.total = 0

    def pending(self) -> list[tuple[str, Row]]:
        def is_due(key: str) -> bool:
            if not self.journal.is_done(key):
                return True
            # An image that was deleted since is drawn again.
            return bool((result := self._stored(key)) and result.image and not Path(result.image).exists())

        due = [(key, row) for key, row in zip(self.keys, self.rows, strict=True) if not row.problem and is_due(key)]
        self.total = len(due)
        self.progress(0, self.total)
        return due

    def task(self, key: str, row: Row, **more: Any) -> Task:
        return Task(key, self.journal.run_id(key), row.text, self.options | (row.options or {}) | more)

    def run(self) -> None:
        due, running = self.pending()[::-1], dict[Future[Result], tuple[str, int]]()
        with ThreadPoolExecutor(self.workers) as pool:
            while running or (due and not self.stopped):
                while due and not self.stopped and len(running) < self.workers:
                    # A running row may spend its whole budget, so that much is held back for it.
                    allowed = self.limits.max_images
                    if self.max_total_images:
                        allowed = min(
                            allowed, self.max_total_images - self.images - sum(held for _, held in running.values())
                        )
                    if allowed < self.limits.max_images and running:
                        break
                    key, row = due.pop()
                    running[pool.submit(draw_row, self.art, self.task(key, row, max_images=allowed), self.out)] = (
                        key,
                        allowed,
                    )
                for future in wait(running, return_when=FIRST_COMPLETED).done:
                    key, allowed = running.pop(future)
                    self.account(key, future.result(), cut_short=allowed < self.limits.max_images)

    def account(self, key: str, result: Result, cut_short: bool = False) -> None:
        """Records a row, and decides whether the batch goes on."""
        broke = result.status == "failed" and bool(result.run_id)
        done = not broke and not (cut_short and result.status == "unverified")
        self.journal.record(key, result, done)
        self.finished += done
        self.images += result.usage.images
        self.tokens += (result.usage.input_tokens or 0) + (result.usage.output_tokens or 0)
        self.failures = self.failures + 1 if broke else 0
        down = result.stop and result.stop.reason == Reason.BACKEND_DOWN
        if broke and (self.failures >= _FAILURES_IN_A_ROW or down):
            self.stopped = result.reason
        for kind, spent, cap in (
            ("images", self.images, self.max_total_images),
            ("tokens", self.tokens, self.max_total_tokens),
        ):
            if cap and spent >= cap and self.finished < self.total:
                self.stopped = self.stopped or f"The cap of {cap:,} {kind} is reached (--max-total-{kind})."
        self.progress(self.finished, self.total)

    def _stored(self, key: str) -> Result | None:
        if (result := self.journal.result(key)) and result.image and "images" in Path(result.image).parts[-2:]:
            result.image = str(self.out / "images" / Path(result.image).name)  # The folder may have moved.
        return result

    def results(self) -> Iterator[tuple[Row, Result]]:
        """In the input's order, read back one at a time. Rows that a stopped batch never reached are left out."""
        for key, row in zip(self.keys, self.rows, strict=True):
            if result := rejected(row.text, row.problem) if row.problem else self._stored(key):
                yield row, result
