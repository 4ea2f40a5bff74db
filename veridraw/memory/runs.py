"""Runs on disk. Each has a folder of its own with its candidates, its checkpoints and its result."""

import json
import re
import secrets
import shutil
import sqlite3
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path, PureWindowsPath
from typing import Any

from filelock import FileLock, Timeout

from veridraw import files
from veridraw.errors import BackendDown, BackendError, InputError, one_line
from veridraw.settings import validated
from veridraw.types import Result

FORMAT = 1
_ID = re.compile(r"\d{8}-\d{6}-[0-9a-f]{8}")


def new_id() -> str:
    return f"{time.strftime('%Y%m%d-%H%M%S', time.gmtime())}-{secrets.token_hex(4)}"


class Runs:
    def __init__(self, home: Path) -> None:
        self.root = home / "runs"

    def folder(self, run_id: str) -> Path:
        if not _ID.fullmatch(run_id):
            raise InputError(f"{run_id[:40]!r} is not a run id. See `veridraw runs list`.")
        return self.root / run_id

    def __contains__(self, run_id: str) -> bool:
        return bool(_ID.fullmatch(run_id)) and (self.root / run_id / "request.json").is_file()

    def ids(self) -> list[str]:
        """Newest first."""
        found = (path.parent.name for path in self.root.glob("*/request.json"))
        return sorted(filter(_ID.fullmatch, found), reverse=True)

    def begin(self, run_id: str, request: dict[str, Any]) -> None:
        files.write(self.folder(run_id) / "request.json", json.dumps({"version": FORMAT, **request}))

    def request(self, run_id: str) -> dict[str, Any]:
        if not (path := self.folder(run_id) / "request.json").is_file():
            raise InputError(f"There is no run {run_id}. See `veridraw runs list`.")
        return _versioned(path)

    def finish(self, result: Result) -> None:
        files.write(self.folder(result.run_id) / "result.json", result.model_dump_json(indent=2))

    def result(self, run_id: str) -> Result | None:
        """None while the run is unfinished."""
        self.request(run_id)
        if not (path := self.folder(run_id) / "result.json").is_file():
            return None
        result = validated(Result, _versioned(path), f"result in {path}:")
        # The home may have moved since.
        for attempt in result.attempts:
            best, attempt.image = attempt.image == result.image, str(path.parent / PureWindowsPath(attempt.image).name)
            result.image = attempt.image if best else result.image
        return result

    @contextmanager
    def held(self, run_id: str) -> Iterator[Path]:
        """Keeps other processes from resuming or pruning the run."""
        try:
            self.folder(run_id).mkdir(parents=True, exist_ok=True)
            held = FileLock(self.folder(run_id) / "lock", timeout=0, thread_local=False).acquire()
        except Timeout:
            raise InputError(f"Run {run_id} is still going in another process.") from None
        except OSError as error:
            raise BackendDown(f"Cannot write to {self.root}: {error.strerror}. Set VERIDRAW_HOME.") from None
        with held:
            yield self.folder(run_id)

    @contextmanager
    def checkpoints(self, run_id: str) -> Iterator[Any]:
        """A file for each run: processes never wait for each other, and damage stays with one run."""
        from langgraph.checkpoint.sqlite import SqliteSaver

        with self.held(run_id) as folder:
            try:
                with closing(sqlite3.connect(folder / "checkpoints.sqlite", check_same_thread=False)) as connection:
                    connection.execute("PRAGMA synchronous=NORMAL")
                    yield SqliteSaver(connection)
            except sqlite3.Error as error:
                raise BackendError(
                    f"The checkpoints in {folder} failed: {one_line(error)}. Draw the text again."
                ) from None

    def prune(self, days: float) -> list[str]:
        """Deletes the runs that nothing has touched for `days`, except those in progress."""
        pruned = []
        for run_id in self.ids():
            folder = self.folder(run_id)
            if time.time() - folder.stat().st_mtime >= days * 86400:
                try:
                    with self.held(run_id):
                        (folder / "request.json").unlink()
                except InputError:
                    continue
                shutil.rmtree(folder)
                pruned.append(run_id)
        return pruned


def _versioned(path: Path) -> dict[str, Any]:
    stored = files.read_json(path)
    if not isinstance(stored, dict) or stored.get("version") != FORMAT:
        raise InputError(f"{path} is not in format {FORMAT}. If a newer Veridraw wrote it, upgrade.")
    return stored


def stem_of(result: Result) -> str:
    """A file name from the text's first words, which says so when the image is not verified."""
    words = "-".join(re.findall(r"\w+", result.text.lower())[:6])[:50] or "image"
    return words if result.status == "verified" else f"{words}.unverified"


def export(result: Result, folder: Path) -> Result:
    """Copies the image into a user's folder under a free name, with the result beside it."""
    if not result.image:
        return result
    try:
        image, sidecar = files.claim(folder, stem_of(result), Path(result.image).suffix, ".json")
        files.write(image, Path(result.image).read_bytes())
        result = result.model_copy(update={"image": str(image.absolute())})
        files.write(sidecar, result.model_dump_json(indent=2))
    except OSError as error:
        raise InputError(f"Cannot write to {folder}: {error.strerror}. The image is at {result.image}.") from None
    return result
