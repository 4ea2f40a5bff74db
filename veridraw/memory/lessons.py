"""Which remedy fixed which kind of failure, with which generator. Only counts are kept, so the store stays small."""

import sqlite3
from collections.abc import Iterator, Sequence
from contextlib import closing, contextmanager
from pathlib import Path

from veridraw.errors import BackendError, one_line
from veridraw.types import Lesson

FILE = "lessons-v1.sqlite"
_MEMORY = 50
"""Past this many tries, older ones fade, so that a changed generator is noticed."""


class Lessons:
    def __init__(self, home: Path) -> None:
        self.path = home / "memory" / FILE

    @contextmanager
    def _open(self) -> Iterator[sqlite3.Connection]:
        try:
            self.path.parent.mkdir(parents=True, exist_ok=True)
            with closing(sqlite3.connect(self.path, timeout=60)) as store, store:
                store.execute(
                    "CREATE TABLE IF NOT EXISTS lessons"
                    " (user, generator, kind, remedy, tries, fixes, PRIMARY KEY (user, generator, kind, remedy))"
                )
                yield store
        except (sqlite3.Error, OSError) as error:
            raise BackendError(f"The lessons in {self.path} failed: {one_line(error)}") from None

    def add(self, lessons: Sequence[Lesson], user: str) -> None:
        """Adds their counts to those that are stored."""
        fading = f"min(1.0, {_MEMORY}.0 / (tries + excluded.tries))"
        self._write(lessons, user, *(f"({count} + excluded.{count}) * {fading}" for count in ("tries", "fixes")))

    def put(self, lessons: Sequence[Lesson], user: str) -> None:
        """Replaces the stored counts, so that importing a file twice changes nothing."""
        self._write(lessons, user, "excluded.tries", "excluded.fixes")

    def _write(self, lessons: Sequence[Lesson], user: str, tries: str, fixes: str) -> None:
        with self._open() as store:
            store.executemany(
                "INSERT INTO lessons VALUES (?, ?, ?, ?, ?, ?)"
                f" ON CONFLICT DO UPDATE SET tries = {tries}, fixes = {fixes}",
                [(user, *lesson.model_dump().values()) for lesson in lessons],
            )

    def of(self, user: str) -> list[Lesson]:
        if not self.path.exists():
            return []
        with self._open() as store:
            rows = store.execute("SELECT * FROM lessons WHERE user = ? ORDER BY 2, 3, 4", (user,)).fetchall()
        return [Lesson(**dict(zip(Lesson.model_fields, row[1:], strict=True))) for row in rows]

    def forget(self, generator: str, user: str) -> int:
        with self._open() as store:
            return store.execute("DELETE FROM lessons WHERE user = ? AND generator = ?", (user, generator)).rowcount
