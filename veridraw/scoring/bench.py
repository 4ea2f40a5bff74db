"""What every benchmark needs: its images by id, and measurements that survive an interruption."""

import hashlib
import json
import sqlite3
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from contextlib import closing
from dataclasses import dataclass, field
from pathlib import Path
from typing import TYPE_CHECKING, Any

from PIL import Image

from veridraw import files, images
from veridraw.errors import InputError
from veridraw.models.remote import explained
from veridraw.tools.verify.vqa.base import Query, Vqa

if TYPE_CHECKING:
    from veridraw.illustrator import Illustrator

_SUFFIXES = (".png", ".jpg", ".jpeg", ".webp", ".gif")


@dataclass
class Bench:
    art: "Illustrator"
    images: Path | None
    out: Path
    progress: Callable[[str], None] = lambda message: None
    column: str | None = None
    """Of captions to score."""
    missing: list[str] = field(default_factory=list)

    @property
    def vqa(self) -> Vqa:
        """The published rules score one model's raw answers, so this is the first of the panel, uncalibrated."""
        return self.art.backends.verifier.panel[0]

    def each(self, ids: Sequence[str]) -> Iterator[tuple[str, list[Path]]]:
        """The ids that have images: ID.png, ID/*.png or ID/samples/*.png in a folder, or a JSON file of {id: path}."""
        found: dict[str, list[Path]] = defaultdict(list)
        if not self.images or not self.images.exists():
            raise InputError("Give --images: the folder of images, or a JSON file of {id: path}.")
        if self.images.is_file():
            if not isinstance(listed := files.read_json(self.images), dict):
                raise InputError(f"{self.images} must be a JSON object of {{id: path}}.")
            found |= {str(name): [self.images.parent / str(path)] for name, path in listed.items()}
        for path in sorted(self.images.iterdir()) if self.images.is_dir() else []:
            inside = (
                sorted((path / "samples" if (path / "samples").is_dir() else path).iterdir())
                if path.is_dir()
                else [path]
            )
            found[path.name if path.is_dir() else path.stem] += [
                one for one in inside if one.suffix.lower() in _SUFFIXES
            ]
        self.missing = [name for name in ids if not found[name]]
        if len(self.missing) == len(ids):
            raise InputError(
                f"{self.images} has no image for any item{f', such as {ids[0]}' if ids else ''}. Name each "
                "image by its id."
            )
        for number, name in enumerate(ids, 1):
            if found[name]:
                self.progress(f"Scoring item {number} of {len(ids)}")
                yield name, found[name]

    def kept(self, key: Sequence[object], measure: Callable[[], Any]) -> Any:
        """The JSON that `measure` gives, made once for each key."""
        digest = hashlib.sha256(repr(key).encode()).hexdigest()
        with closing(sqlite3.connect(self.out / "measurements-v1.sqlite", timeout=60, isolation_level=None)) as store:
            store.execute("CREATE TABLE IF NOT EXISTS kept (key TEXT PRIMARY KEY, value TEXT)")
            if row := store.execute("SELECT value FROM kept WHERE key = ?", (digest,)).fetchone():
                return json.loads(row[0])
            store.execute("REPLACE INTO kept VALUES (?, ?)", (digest, value := json.dumps(measure())))
        return json.loads(value)

    def answers(self, pictures: Sequence[Image.Image], queries: Sequence[Query]) -> list[list[str]]:
        def ask() -> list[list[str]]:
            with explained("vqa"):
                replies = self.vqa.ask_many([(picture, queries) for picture in pictures])
            return [[reply.answer for reply in row] for row in replies]

        return self.kept([self.art.backends.names()["vqa"], *map(images.fingerprint, pictures), *queries], ask)
