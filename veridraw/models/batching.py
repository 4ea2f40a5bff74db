"""Runs that wait for the same model are served in one batch."""

from collections import deque
from collections.abc import Callable, Sequence
from concurrent.futures import Future
from typing import Generic, TypeVar

from veridraw.models import loading

Item = TypeVar("Item")
Answer = TypeVar("Answer")


class Batcher(Generic[Item, Answer]):
    """Whoever gets the processor serves all who are waiting by then, so a lone caller never waits for company."""

    def __init__(self, work: Callable[[list[Item]], Sequence[Answer]], most: int) -> None:
        self.work, self.most = work, most
        self.waiting: deque[tuple[Item, Future[Answer]]] = deque()

    def __call__(self, items: Sequence[Item]) -> list[Answer]:
        own = [(item, Future[Answer]()) for item in items]
        self.waiting.extend(own)
        with loading.running:
            while not all(future.done() for _, future in own):
                self._serve([self.waiting.popleft() for _ in range(min(self.most, len(self.waiting)))])
        return [future.result() for _, future in own]

    def _serve(self, batch: list[tuple[Item, Future[Answer]]]) -> None:
        try:
            for (_, future), answer in zip(batch, self.work([item for item, _ in batch]), strict=True):
                future.set_result(answer)
        except BaseException as error:
            if len(batch) == 1 or not isinstance(error, Exception):
                for _, future in batch:
                    future.set_exception(error)
                return
            for one in batch:  # One caller's bad input must not fail the others.
                self._serve([one])
