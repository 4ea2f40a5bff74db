"""What the routes share."""

import asyncio
from collections.abc import Awaitable
from dataclasses import dataclass, field
from pathlib import Path
from typing import Annotated, Any, TypeVar

from fastapi import Depends, Request

from veridraw.apps.http.guard import Access
from veridraw.apps.jobs import Job, Jobs
from veridraw.errors import InputError
from veridraw.illustrator import Illustrator
from veridraw.settings import DrawOptions
from veridraw.texts import cleaned
from veridraw.types import Result

T = TypeVar("T")


@dataclass
class Service:
    art: Illustrator
    jobs: Jobs = field(default_factory=Jobs)
    access: Access = field(default_factory=Access)
    best_effort: bool = False
    options: dict[str, Any] = field(default_factory=dict)
    """For every drawing, unless its request says otherwise."""

    def draw(self, text: str, asked: dict[str, Any], **given: Any) -> Job:
        options = self.options | {name: value for name, value in asked.items() if value is not None}
        text, _ = cleaned(text), DrawOptions.load(options)  # Bad input is refused before it takes a place in the queue.
        return self.jobs.start(lambda job: self.art.stream(text, cancel=job.cancel, run_id=job.id, **given, **options))

    def link(self, image: str) -> str:
        return self.access.link(f"/api/runs/{Path(image).parent.name}/images/{Path(image).name}")

    def public(self, result: Result) -> Result:
        """The result with links in place of this machine's paths."""
        result = result.model_copy(deep=True)
        for attempt in result.attempts:
            attempt.image = self.link(attempt.image)
        result.image = result.image and self.link(result.image)
        return result


async def _service(request: Request) -> Service:
    return request.app.state.service


Shared = Annotated[Service, Depends(_service)]


async def while_connected(request: Request, work: Awaitable[T]) -> T:
    """The work's result. If the client hangs up first, the work is cancelled."""

    async def hang_up() -> None:
        while (await request.receive())["type"] != "http.disconnect":
            pass

    task, watcher = asyncio.ensure_future(work), asyncio.ensure_future(hang_up())
    try:
        await asyncio.wait([task, watcher], return_when=asyncio.FIRST_COMPLETED)
        if not task.done():
            raise InputError("The client hung up.")
        return task.result()
    finally:
        task.cancel()
        watcher.cancel()
