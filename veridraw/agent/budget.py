"""Limits on time and on LLM calls, which hold even when a backend hangs."""

import contextvars
import threading
from collections.abc import Callable
from concurrent.futures import Future, wait
from pathlib import Path
from typing import TypeVar

from langchain_core.messages import AIMessage

from veridraw.errors import BackendDown, BackendError, Refused
from veridraw.models.loading import working_clock
from veridraw.settings import DrawOptions
from veridraw.types import Reason, Stop, Usage

T = TypeVar("T")


class Stopped(Exception):
    """The run must end now."""

    def __init__(self, reason: Reason, message: str) -> None:
        super().__init__(message)
        self.stop = Stop(reason=reason, message=message)


ENDINGS = (Stopped, Refused, BackendError, OSError)
"""What ends a run with a result. Anything else is bad input or a bug, and is raised."""


def stop_for(error: Exception, runs: Path) -> Stop:
    if isinstance(error, Stopped):
        return error.stop
    if isinstance(error, Refused):
        return Stop(reason=Reason.REFUSED, message=str(error))
    if isinstance(error, OSError):
        return Stop(reason=Reason.BACKEND_DOWN, message=f"Cannot write to {runs}: {error.strerror}.")
    return Stop(
        reason=Reason.BACKEND_DOWN if isinstance(error, BackendDown) else Reason.BACKEND_FAILED, message=str(error)
    )


class Budget:
    def __init__(self, options: DrawOptions, usage: Usage, cancel: threading.Event | None = None) -> None:
        self.options, self.usage, self.cancel = options, usage, cancel or threading.Event()
        self.start = working_clock() - usage.seconds

    @property
    def calls_left(self) -> int:
        return self.options.max_llm_calls - self.usage.llm_calls

    def tick(self) -> None:
        self.usage.seconds = round(working_clock() - self.start, 3)

    def check(self) -> None:
        self.tick()
        if self.cancel.is_set():
            raise Stopped(Reason.CANCELLED, "The run was cancelled.")
        if self.usage.seconds >= self.options.max_seconds:
            raise Stopped(Reason.OUT_OF_TIME, f"The time budget of {self.options.max_seconds:g} s is spent.")

    def within(self, work: Callable[[], T]) -> T:
        """The work's result, unless time runs out first. Python cannot stop a thread, so the work is then abandoned."""
        self.check()
        future: Future[T] = Future()

        def run() -> None:
            try:
                future.set_result(work())
            except BaseException as error:
                future.set_exception(error)

        threading.Thread(target=contextvars.copy_context().run, args=(run,), daemon=True).start()
        while not wait([future], timeout=0.05).done:
            self.check()
        return future.result()

    def call(self, ask: Callable[[], AIMessage]) -> AIMessage:
        """One LLM call, counted."""
        self.check()
        self.usage.llm_calls += 1
        reply = self.within(ask)
        if used := reply.usage_metadata:
            self.count_tokens(used["input_tokens"], used["output_tokens"])
        return reply

    def count_tokens(self, read: int, written: int) -> None:
        self.usage.input_tokens = (self.usage.input_tokens or 0) + read
        self.usage.output_tokens = (self.usage.output_tokens or 0) + written
