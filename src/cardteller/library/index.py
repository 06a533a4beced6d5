"""One Chroma index. It is a cache: written once under a lock, and rebuilt when it fails a probe."""

import hashlib
import shutil
from collections.abc import Callable, Sequence
from contextlib import suppress
from pathlib import Path
from threading import RLock
from typing import Any, TypeVar

import chromadb
from chromadb.api.shared_system_client import SharedSystemClient
from chromadb.config import Settings
from filelock import FileLock, Timeout
from langchain_chroma import Chroma

from cardteller.core.errors import CardtellerError
from cardteller.library.passage import Passage
from cardteller.library.vectors import Row

_BATCH = 2000
_LOCK_SECONDS = 600  # long enough for another process to embed the largest book
_PROBES = 5
_BYTES_A_ROW = 10_000  # a generous guess
_LEFT_FOR_SAVES = 20_000_000

# Clients of one folder share a system, which one thread could stop as another takes it up.
_CLIENTS = RLock()

T = TypeVar("T")


class IndexFault(CardtellerError):
    """The index can't be built or read."""


class Index:
    def __init__(self, folder: Path, embed: Callable[[], list[Row]]) -> None:
        """Open the index in `folder`, calling `embed` for its rows if it has to be built."""
        self._folder = folder
        self._seal = folder / "complete"
        self._client: Any = None
        try:
            folder.parent.mkdir(parents=True, exist_ok=True)
            # Two processes writing one Chroma folder silently lose search results.
            with FileLock(folder.parent / "lock", timeout=_LOCK_SECONDS):
                if not self._reopen():
                    self._build(embed())
        except (OSError, Timeout) as error:
            self.close()
            raise IndexFault(f"The index in {folder.parent} can't be written: {error}") from error

    def nearest(
        self, vector: list[float], role: str, games: Sequence[str], kinds: Sequence[str], limit: int
    ) -> list[tuple[str, float]]:
        """The passage id and cosine similarity of the nearest rows, nearest first."""
        wanted = {"role": [role], "game": games, "kind": kinds}
        where: Any = {"$and": [{key: {"$in": list(values)}} for key, values in wanted.items()]}
        found = self._guarded(
            lambda: self._store.similarity_search_by_vector_with_relevance_scores(
                vector, k=limit, filter=where
            )
        )
        return [(row.metadata["passage"], 1 - distance) for row, distance in found]

    def get(self, ids: Sequence[str]) -> dict[str, Passage]:
        where: Any = {"$and": [{"role": "whole"}, {"passage": {"$in": list(ids)}}]}
        return self._guarded(
            lambda: {
                row["passage"]: Passage.model_validate_json(row["json"])
                for row in self._store.get(where=where, include=["metadatas"])["metadatas"]
            }
        )

    def close(self) -> None:
        if self._client is not None:
            with _CLIENTS:
                self._client.close()
            self._client = None

    def _guarded(self, call: Callable[[], T]) -> T:
        """Chroma's faults have no common class. After one, the next opening rebuilds."""
        try:
            return call()
        except BaseException as error:
            # A panic in Chroma's Rust core arrives as a BaseException.
            if isinstance(error, KeyboardInterrupt | SystemExit):
                raise
            with suppress(OSError):
                self._seal.unlink(missing_ok=True)
            raise IndexFault(f"The index in {self._folder.parent} failed: {error}") from error

    def _connect(self) -> None:
        # Spelled out, since Chroma would take them from the environment or a stray .env file.
        settings = Settings(
            chroma_api_impl="chromadb.api.rust.RustBindingsAPI",
            chroma_otel_granularity=None,
            anonymized_telemetry=False,
        )
        try:
            with _CLIENTS:
                self._client = chromadb.PersistentClient(str(self._folder), settings)
        except BaseException:
            # Chroma keeps a system that failed to start, and would hand it to the rebuild.
            SharedSystemClient._identifier_to_system.pop(str(self._folder), None)
            raise
        self._store = Chroma(
            "passages",
            client=self._client,
            collection_configuration={"hnsw": {"space": "cosine", "ef_search": 200}},
        )

    def _reopen(self) -> bool:
        try:
            count, _, digest = self._seal.read_text(encoding="utf-8").partition(" ")
            with _CLIENTS:
                # Chroma's native code can crash on a damaged graph, so that is checked first.
                # One that is open here has been checked, and Chroma may be writing it.
                in_use = str(self._folder) in SharedSystemClient._identifier_to_system
                if not in_use and digest != self._graph_digest():
                    return False
                self._guarded(self._connect)
            return self._guarded(lambda: self._probe(int(count)))
        except (OSError, ValueError, IndexFault):
            return False

    def _probe(self, count: int) -> bool:
        """A damaged index can count right and find nothing, so rows must find themselves."""
        collection = self._client.get_collection("passages", embedding_function=None)
        if collection.count() != count:
            return False
        ids = {str(place * (count - 1) // (_PROBES - 1)) for place in range(_PROBES)}
        vectors = collection.get(ids=list(ids), include=["embeddings"])["embeddings"]
        found = collection.query(vectors, n_results=1, include=["distances"])["distances"]
        return len(found) == len(ids) and all(near and near[0] < 0.01 for near in found)

    def _build(self, rows: list[Row]) -> None:
        self.close()
        if self._folder.exists():
            shutil.rmtree(self._folder)
        # A failed build holds on to the space that it took, and the game needs that to save.
        if shutil.disk_usage(self._folder.parent).free < len(rows) * _BYTES_A_ROW + _LEFT_FOR_SAVES:
            raise IndexFault(
                f"The index in {self._folder.parent} has no room: the disk is too full."
            )
        try:
            self._guarded(self._connect)
            self._guarded(lambda: self._write(rows))
        except IndexFault:
            self.close()
            shutil.rmtree(self._folder, ignore_errors=True)
            raise
        self._seal.write_text(f"{len(rows)} {self._graph_digest()}", encoding="utf-8")

    def _write(self, rows: list[Row]) -> None:
        collection = self._client.get_collection("passages", embedding_function=None)
        for start in range(0, len(rows), _BATCH):
            batch = rows[start : start + _BATCH]
            collection.add(
                ids=[str(start + place) for place in range(len(batch))],
                embeddings=[row.vector for row in batch],
                documents=[row.text for row in batch],
                metadatas=[_metadata(row) for row in batch],
            )

    def _graph_digest(self) -> str:
        digest = hashlib.sha256()
        for path in sorted(self._folder.glob("*/*")):
            digest.update(path.read_bytes())
        return digest.hexdigest()


def _metadata(row: Row) -> dict[str, str]:
    passage = row.passage
    metadata = {"passage": passage.id, "role": row.role, "game": passage.game, "kind": passage.kind}
    return metadata | {"json": passage.model_dump_json()} if row.role == "whole" else metadata
