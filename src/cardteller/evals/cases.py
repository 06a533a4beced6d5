"""Reading evaluation files, and the arithmetic of scoring them."""

import json
import re
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from pathlib import Path
from typing import Any, Protocol

from cardteller.core.errors import BadInput
from cardteller.core.text import fold, listed, printable
from cardteller.library.library import Library
from cardteller.library.textfile import read_text
from cardteller.llm.model import Model
from cardteller.resources import CORPUS

Case = dict[str, Any]

_NEEDED = {
    "rules": ("game", "question"),
    "judge": ("action",),
    "lines": ("adventure", "line"),
    "guard": ("character", "attempt", "outcome", "passage"),
}
_OUTCOMES = ("success", "failure", "mixed")
_LARGEST_FILE = 20_000_000
# Blank lines, comments, and the brackets and commas of a file that is one JSON array.
_BETWEEN = re.compile(r"(?:[\s,\]]|\[(?=\s*[{\]])|(?:#|//).*)*")


class Scorer(Protocol):
    """Runs one kind of case as play would, or by a plain prompt, and marks the results."""

    def result(self, case: Case, model: Model | None, library: Library) -> dict[str, Any]: ...

    def plain_result(self, case: Case, model: Model) -> dict[str, Any]: ...

    def scores(
        self, cases: Sequence[Case], results: Sequence[dict[str, Any]]
    ) -> dict[str, Any]: ...


def read_cases(kind: str, game_id: Callable[[str], str], path: Path | None = None) -> list[Case]:
    """The cases in a JSON Lines file, or the project's own. All are checked before any runs."""
    path = path or CORPUS / "evals" / f"{kind}.jsonl"
    cases = []
    for line, value in _values(read_text(path, _LARGEST_FILE), path.name):
        try:
            cases.append(_checked(value, _NEEDED[kind], game_id))
        except BadInput as error:
            raise BadInput(f"{path.name}, line {line}: {error}") from None
    return cases


def share(marks: Iterable[bool]) -> dict[str, int]:
    counted = list(marks)
    return {"right": sum(counted), "of": len(counted)}


def agrees(answer: object, label: object) -> bool:
    """A label may list several right answers."""
    return fold(str(answer)) in [
        fold(str(x)) for x in (label if isinstance(label, list) else [label])
    ]


def _values(text: str, name: str) -> Iterator[tuple[int, object]]:
    decoder = json.JSONDecoder(strict=False)
    place, line = 0, 1
    while (gap := _BETWEEN.match(text, place)) and gap.end() < len(text):
        line += gap[0].count("\n")
        try:
            value, place = decoder.raw_decode(text, gap.end())
        except (ValueError, RecursionError):
            raise BadInput(f"{name}, line {line}: this isn't valid JSON.") from None
        yield line, value
        line += text.count("\n", gap.end(), place)


def _checked(value: object, needed: tuple[str, ...], game_id: Callable[[str], str]) -> Case:
    if not isinstance(value, Mapping):
        raise BadInput(f"a case is a JSON object with {listed(needed)}.")
    case = dict(value)
    for key in needed:
        if not isinstance(case.get(key), str):
            raise BadInput(f'"{key}" must be text.' if key in case else f'"{key}" is missing.')
        case[key] = printable(case[key])
    if "game" in needed:
        case["game"] = game_id(case["game"])
    if "outcome" in needed:
        case["outcome"] = fold(case["outcome"])
        if case["outcome"] not in _OUTCOMES:
            raise BadInput(f'"outcome" must be {listed(_OUTCOMES, "or")}.')
    return case
