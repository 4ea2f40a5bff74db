"""Limits on time and on LLM calls, which hold even when a backend hangs."""

import contextvars
import threading
from collections.abc import Callable
from concurrent.futures import Future, wait
from typing import TypeVar

from langchain_core.messages import AIMessage

from veridraw.models.loading import working_clock
from veridraw.settings import DrawOptions
from veridraw.types import Usage

T = TypeVar("T")


class Spent(Exception):
    """The run must end now. The message says why."""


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
            raise Spent("The run was cancelled.")
        if self.usage.seconds >= self.options.max_seconds:
            raise Spent(f"The time budget of {self.options.max_seconds:g} s is spent.")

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
            self.usage.input_tokens = (self.usage.input_tokens or 0) + used["input_tokens"]
            self.usage.output_tokens = (self.usage.output_tokens or 0) + used["output_tokens"]
        return reply
