"""What a batch has started and finished, kept in its output folder so that a kill at any moment loses nothing."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from filelock import FileLock, Timeout

from veridraw.errors import BackendError, InputError, one_line
from veridraw.memory.runs import new_id
from veridraw.types import Result

FORMAT = 1
NAME = ".veridraw-journal.sqlite"


class Journal:
    def __init__(self, store: sqlite3.Connection) -> None:
        self.store = store

    def is_done(self, key: str) -> bool:
        return bool(self.store.execute("SELECT 1 FROM rows WHERE key = ? AND done", (key,)).fetchone())

    def result(self, key: str) -> Result | None:
        row = self.store.execute("SELECT result FROM rows WHERE key = ?", (key,)).fetchone()
        return Result.model_validate_json(row[0]) if row and row[0] else None

    def run_id(self, key: str) -> str:
        """The id under which the row was interrupted, or a new one. It is stored before the run starts."""
        if row := self.store.execute("SELECT run_id FROM rows WHERE key = ? AND result IS NULL", (key,)).fetchone():
            return row[0]
        self.store.execute("REPLACE INTO rows VALUES (?, ?, NULL, 0)", (key, run_id := new_id()))
        return run_id

    def record(self, key: str, result: Result, done: bool) -> None:
        """A row that is not `done` is tried afresh next time."""
        self.store.execute(
            "REPLACE INTO rows VALUES (?, ?, ?, ?)", (key, result.run_id, result.model_dump_json(), done)
        )


@contextmanager
def opened(out: Path, outputs: list[str]) -> Iterator[Journal]:
    """`outputs` are the files that the job replaces, which is safe only where an earlier job of ours wrote them."""
    if not (out / NAME).exists() and (taken := [name for name in outputs if (out / name).exists()]):
        raise InputError(f"{out / taken[0]} exists and is not Veridraw's. Choose another --out.")
    try:
        with (
            FileLock(out / ".veridraw-lock", timeout=0),
            closing(sqlite3.connect(out / NAME, isolation_level=None)) as store,
        ):
            if store.execute("PRAGMA user_version").fetchone()[0] not in (0, FORMAT):
                raise InputError(f"{out} was written by a newer Veridraw. Upgrade, or choose another --out.")
            store.executescript(
                "PRAGMA locking_mode=EXCLUSIVE; PRAGMA journal_mode=WAL; PRAGMA synchronous=NORMAL; "
                f"PRAGMA user_version={FORMAT};"
                "CREATE TABLE IF NOT EXISTS rows (key TEXT PRIMARY KEY, run_id TEXT, result TEXT, done INTEGER)"
            )
            yield Journal(store)
    except Timeout:
        raise InputError(f"Another job is writing to {out}. Wait for it, or choose another --out.") from None
    except sqlite3.Error as error:
        raise BackendError(f"The journal {out / NAME} failed: {one_line(error)}.") from None
