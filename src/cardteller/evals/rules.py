"""Scores the search behind rules answers, beside plain chunks and vectors."""

from collections.abc import Sequence
from typing import Any

from cardteller.desk.answers import Games, cited, look_up
from cardteller.evals.cases import Case, share
from cardteller.library.corpus import load_corpus
from cardteller.library.library import Library
from cardteller.library.ranking import is_answer
from cardteller.library.volume import Hit

_CHUNK = 1000


def run(cases: Sequence[Case], games: Games, library: Library) -> dict[str, Any]:
    """A case's `expected` lists the ids that answer it, and is empty if the rules are silent."""
    found = [look_up(c["question"], {c["game"]: games[c["game"]]}, library) for c in cases]
    report: dict[str, Any] = {
        "results": [{"passages": cited([hit.passage for hit in hits])} for hits in found]
    }
    labelled = [(c, hits) for c, hits in zip(cases, found, strict=True) if _is_labelled(c)]
    chunks = _Chunks(library)
    scores: dict[str, dict[str, int]] = {}
    for suffix, held_back in (("", False), ("_held_back", True)):
        part = [(c, hits) for c, hits in labelled if bool(c.get("held_back")) == held_back]
        asked = [(c, hits) for c, hits in part if c["expected"]]
        baseline = [(c, ids) for c, _ in asked if (ids := chunks.nearest(c)) is not None]
        marks = {
            "top_three": [_right(c, [hit.passage.id for hit in hits]) for c, hits in asked],
            "plain_chunks": [_right(c, ids) for c, ids in baseline],
            "answered": [_answered(c, hits) for c, hits in asked],
            "silent": [not _answered(c, hits) for c, hits in part if not c["expected"]],
        }
        scores |= {name + suffix: share(marked) for name, marked in marks.items() if marked}
    return report | {"scores": scores} if scores else report


def _is_labelled(case: Case) -> bool:
    expected = case.get("expected")
    return isinstance(expected, list) and all(
        isinstance(id_, str) and id_ in load_corpus() for id_ in expected
    )


def _answered(case: Case, hits: list[Hit]) -> bool:
    return bool(hits) and is_answer(hits[0], case["question"])


def _right(case: Case, ids: list[str]) -> bool:
    return any(id_ in ids for id_ in case["expected"])


class _Chunks:
    """The baseline: a game's rules run together, cut every 1,000 characters, found by vector."""

    def __init__(self, library: Library) -> None:
        self._library = library
        self._games: dict[str, tuple[list[list[str]], list[list[float]] | None]] = {}

    def nearest(self, case: Case) -> list[str] | None:
        """The rules in the three nearest chunks, or None where there is no embedding model."""
        import numpy as np

        if case["game"] not in self._games:
            self._games[case["game"]] = self._cut(case["game"])
        holds, vectors = self._games[case["game"]]
        question = self._library.embed([case["question"]])
        if vectors is None or question is None:
            return None
        best = np.argsort(-np.dot(vectors, question[0]))[:3]
        return [id_ for chunk in best for id_ in holds[chunk]]

    def _cut(self, game: str) -> tuple[list[list[str]], list[list[float]] | None]:
        """A rule is counted in the chunk that has most of it."""
        text, middles = "", {}
        for passage in load_corpus().values():
            if passage.game == game and passage.kind == "rule":
                written = f"{passage.title}\n{passage.text}\n\n"
                middles[passage.id] = (len(text) + len(written) // 2) // _CHUNK
                text += written
        chunks = [text[start : start + _CHUNK] for start in range(0, len(text), _CHUNK)]
        holds = [[id_ for id_, at in middles.items() if at == n] for n in range(len(chunks))]
        return holds, self._library.embed(chunks)
