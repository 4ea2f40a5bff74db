"""Runs the library's blocking streams for the servers: a bounded queue, cancelling, and events for late watchers."""

import asyncio
import threading
from collections import OrderedDict
from collections.abc import AsyncIterator, Callable, Iterable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from typing import Any

from veridraw.errors import VeridrawError
from veridraw.memory.runs import new_id

_KEPT = 64
"""Finished jobs whose events stay in memory. Their results stay on disk."""


class Busy(VeridrawError):
    """The queue is full."""


class Job:
    """Its fields belong to the event loop, apart from `cancel`."""

    def __init__(self) -> None:
        self.id, self.cancel = new_id(), threading.Event()
        self.events: list[Any] = []
        self.error: BaseException | None = None
        self.done = False
        self._changed = asyncio.Event()

    def _note(self, event: Any = None, error: BaseException | None = None) -> None:
        if event is None:
            self.done, self.error = True, error
        else:
            self.events.append(event)
        self._changed.set()
        self._changed = asyncio.Event()

    async def watch(self) -> AsyncIterator[Any]:
        """Every event from the first; then the job's error, if it had one."""
        seen = 0
        while seen < len(self.events) or not self.done:
            if seen == len(self.events):
                await self._changed.wait()
            else:
                seen += 1
                yield self.events[seen - 1]
        if self.error:
            raise self.error

    async def last(self) -> Any:
        """The final event. A caller that stops waiting cancels the work."""
        try:
            return [event async for event in self.watch()][-1]
        finally:
            self.cancel.set()


class Jobs:
    def __init__(self, workers: int = 4, queue: int = 64) -> None:
        self.pool, self.room = ThreadPoolExecutor(workers, "veridraw"), workers + queue
        self.active: dict[str, Job] = {}
        self.finished: OrderedDict[str, Job] = OrderedDict()
        self.on_event: Callable[[Any], None] = lambda event: None

    def get(self, id: str) -> Job | None:
        return self.active.get(id) or self.finished.get(id)

    def start(self, work: Callable[[Job], Iterable[Any]]) -> Job:
        if len(self.active) >= self.room:
            raise Busy(f"{self.room} requests are running or waiting. Try again shortly.")
        job, loop = Job(), asyncio.get_running_loop()
        self.active[job.id] = job

        def end(error: BaseException | None) -> None:
            self.finished[job.id] = self.active.pop(job.id)
            if len(self.finished) > _KEPT:
                self.finished.popitem(last=False)
            job._note(error=error)

        def run() -> None:
            error = None
            try:
                if job.cancel.is_set():
                    raise VeridrawError("The request was cancelled before it started.")
                for event in work(job):
                    self.on_event(event)
                    loop.call_soon_threadsafe(job._note, event)
            except Exception as raised:
                error = raised
            with suppress(RuntimeError):  # The server has stopped.
                loop.call_soon_threadsafe(end, error)

        self.pool.submit(run)
        return job

    def stop(self) -> None:
        for job in list(self.active.values()):
            job.cancel.set()
        self.pool.shutdown(wait=False)
