"""Few-shot exemplars in Chroma: one collection of shipped ones, and one for each user."""

import hashlib
import threading
import time
import uuid
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from functools import cache
from importlib.resources import files
from pathlib import Path
from typing import Any, Literal
from urllib.parse import urlsplit

from filelock import FileLock
from pydantic import BaseModel

from veridraw.errors import BackendError, InputError, VeridrawError, one_line
from veridraw.models import presets
from veridraw.reading.examples import examples_in, reading_from
from veridraw.types import Exemplar, Lesson

FORMAT = 1
MOST_LEARNED = 2000
"""For one user. The oldest make room."""
_ALIKE = 0.04  # in cosine distance
_BATCH = 1000
_shipping = threading.Lock()
"""Without it, each run of a first batch would embed all the shipped exemplars for itself."""


class Export(BaseModel):
    """A user's memory as one file, without vectors."""

    version: Literal[1] = 1
    exemplars: list[Exemplar]
    lessons: list[Lesson] = []


def _digest(text: str) -> str:
    return hashlib.sha256(text.encode()).hexdigest()[:16]


def _id(text: str) -> str:
    return _digest(text.casefold())


@cache
def shipped() -> list[Exemplar]:
    found = []
    for example in examples_in((files("veridraw.prompts") / "exemplars.txt").read_text(encoding="utf-8")):
        reading = reading_from(example.label, example.answer)
        found.append(Exemplar(id=_digest(repr(example)), text=example.text, **reading.model_dump()))
    return found


def _embed(texts: Sequence[str]) -> Any:
    from veridraw.models import text

    return text.embed(texts)


def _settings() -> Any:
    from chromadb.config import Settings

    return Settings(anonymized_telemetry=False)


class _Embedded:
    """Chroma in a folder, made safe for several processes.

    An open client does not see another process's writes, and its queries silently miss them. So every use holds a file
    lock, every write leaves a new stamp, and a client that finds another's stamp is opened afresh.
    """

    def __init__(self, folder: Path) -> None:
        self.folder, self.stamp, self.client = folder, "", None
        self.lock = threading.Lock()

    @contextmanager
    def open(self, writing: bool) -> Iterator[Any]:
        import chromadb

        self.folder.mkdir(parents=True, exist_ok=True)
        marker = self.folder / "stamp"
        with self.lock, FileLock(self.folder / "lock", timeout=300):
            stamp = marker.read_text() if marker.exists() else None
            if self.client is None or stamp != self.stamp:
                if self.client is not None:
                    self.client.close()
                self.client = chromadb.PersistentClient(self.folder / "chroma", _settings())
            # Before the write, so that a crash in the middle of it is noticed too.
            if writing or stamp is None:
                marker.write_text(stamp := uuid.uuid4().hex)
            self.stamp = stamp
            yield self.client


class _Server:
    def __init__(self, url: str) -> None:
        self.url, self.client = urlsplit(url), None

    @contextmanager
    def open(self, writing: bool) -> Iterator[Any]:
        import chromadb

        if self.client is None:
            secure = self.url.scheme == "https"
            self.client = chromadb.HttpClient(
                self.url.hostname, self.url.port or (443 if secure else 8000), secure, settings=_settings()
            )
        yield self.client


_stores: dict[Path, _Embedded] = {}  # Chroma shares one engine for each folder in a process, so its guard is shared too


class Exemplars:
    def __init__(self, home: Path, url: str | None = None) -> None:
        if url and not (urlsplit(url).scheme in ("http", "https") and urlsplit(url).hostname):
            raise InputError("--chroma-url must look like http://localhost:8000.")
        folder = (home / "memory").resolve()
        self.advice = "Check --chroma-url." if url else f"Check the disk, or move {folder} away to start afresh."
        self.store = _Server(url) if url else _stores.setdefault(folder, _Embedded(folder))

    @contextmanager
    def _client(self, writing: bool = False) -> Iterator[Any]:
        try:
            with self.store.open(writing) as client:
                yield client
        except VeridrawError:
            raise
        except Exception as error:
            raise BackendError(f"The exemplar memory failed ({one_line(error, 120)}). {self.advice}") from error

    @staticmethod
    def _name(user: str | None) -> str:
        # Vectors of two embedding models must never meet, and a new set of shipped exemplars is a new collection.
        owner = f"user-{_digest(user)}" if user else f"shipped-{_digest(''.join(one.id for one in shipped()))}"
        return f"veridraw{FORMAT}-{_digest(presets.EMBEDDER)[:8]}-{owner}"

    def _collection(self, client: Any, user: str | None) -> Any:
        """None when nothing was ever stored for the user."""
        from chromadb.errors import NotFoundError

        try:
            return client.get_collection(self._name(user), embedding_function=None)
        except NotFoundError:
            return None

    def _upsert(self, client: Any, exemplars: Sequence[Exemplar], vectors: Any, user: str | None) -> Any:
        collection = client.get_or_create_collection(
            self._name(user),
            configuration={"hnsw": {"space": "cosine"}},
            metadata={"format": FORMAT, "embedder": presets.EMBEDDER, "user": user or ""},
            embedding_function=None,
        )
        rows = [{"exemplar": one.model_dump_json(), "added": time.time(), "learned": one.learned} for one in exemplars]
        collection.upsert(ids=[one.id for one in exemplars], embeddings=vectors, metadatas=rows)
        return collection

    def _put(self, exemplars: Sequence[Exemplar], user: str | None) -> None:
        for start in range(0, len(exemplars), _BATCH):
            part = exemplars[start : start + _BATCH]
            vectors = _embed([one.text for one in part])
            with self._client(writing=True) as client:
                self._upsert(client, part, vectors, user)

    def learn(self, exemplar: Exemplar, user: str) -> None:
        """Stores a verified run in place of any that is nearly the same, unless the user wrote that one."""
        exemplar, vector = (
            exemplar.model_copy(update={"id": _id(exemplar.text), "learned": True}),
            _embed([exemplar.text]),
        )
        with self._client(writing=True) as client:
            alike = {}
            if collection := self._collection(client, user):
                near = collection.query(query_embeddings=vector, n_results=8, include=["metadatas", "distances"])
                rows = zip(near["ids"][0], near["metadatas"][0], near["distances"][0], strict=True)
                same = collection.get(ids=[exemplar.id], include=["metadatas"])
                alike = {id: row for id, row, distance in rows if distance < _ALIKE} | dict(
                    zip(same["ids"], same["metadatas"], strict=True)
                )
            if not all(row.get("learned") for row in alike.values()):
                return
            collection, stale = self._upsert(client, [exemplar], vector, user), set(alike) - {exemplar.id}
            if collection.count() - len(stale) > MOST_LEARNED:
                learned = collection.get(where={"learned": True}, include=["metadatas"])
                ages = {id: row["added"] for id, row in zip(learned["ids"], learned["metadatas"], strict=True)}
                stale.update(sorted(ages.keys() - stale, key=ages.__getitem__)[:-MOST_LEARNED])
            if stale:
                collection.delete(ids=sorted(stale))

    def unlearn(self, text: str, user: str) -> bool:
        """Removes what was learned from a text, and says whether there was anything."""
        with self._client(writing=True) as client:
            collection = self._collection(client, user)
            found = collection.get(ids=[_id(text)], where={"learned": True}, include=[])["ids"] if collection else []
            if found:
                collection.delete(ids=found)
        return bool(found)

    def add(self, exemplars: Sequence[Exemplar], user: str) -> list[Exemplar]:
        """A text that the user already has an exemplar for is replaced."""
        named = {(id := _id(one.text)): one.model_copy(update={"id": id}) for one in exemplars}
        self._put(list(named.values()), user)
        return list(named.values())

    def recall(self, text: str, user: str | None = None, count: int = 4) -> list[Exemplar]:
        """The nearest of the shipped exemplars and the user's own, nearest first."""
        with _shipping:
            with self._client() as client:
                ready = (collection := self._collection(client, None)) and collection.count() == len(shipped())
            if not ready:
                self._put(shipped(), None)
        vector, found = _embed([text]), list[tuple[float, str]]()
        with self._client() as client:
            for collection in filter(None, (self._collection(client, owner) for owner in {None, user})):
                rows = collection.query(query_embeddings=vector, n_results=count, include=["metadatas", "distances"])
                found += zip(rows["distances"][0], (row["exemplar"] for row in rows["metadatas"][0]), strict=True)
        return [Exemplar.model_validate_json(row) for _, row in sorted(found)[:count]]

    def of(self, user: str) -> list[Exemplar]:
        """The user's own exemplars, oldest first."""
        rows = []
        with self._client() as client:
            if collection := self._collection(client, user):
                for start in range(0, collection.count(), _BATCH):
                    rows += collection.get(include=["metadatas"], limit=_BATCH, offset=start)["metadatas"]
        return [Exemplar.model_validate_json(row["exemplar"]) for row in sorted(rows, key=lambda row: row["added"])]

    def remove(self, id: str, user: str) -> None:
        with self._client(writing=True) as client:
            collection = self._collection(client, user)
            if not collection or not collection.get(ids=[id], include=[])["ids"]:
                raise InputError(f"There is no exemplar {id!r} of yours. See `veridraw memory list`.")
            collection.delete(ids=[id])
