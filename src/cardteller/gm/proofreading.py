"""From a file's values to an adventure, with every fault of form and every unknown id."""

from collections.abc import Iterator
from difflib import get_close_matches
from itertools import islice
from typing import TYPE_CHECKING, Any

from pydantic import ValidationError

from cardteller.core.text import fold, listed
from cardteller.world.entries import Adventure, Reference
from cardteller.world.written import AS_TYPED, MENDED, Misspelt, Path, Problem, as_key

if TYPE_CHECKING:
    from pydantic_core import ErrorDetails

MOST_ENTRIES = 1000  # in each map, and of endings
MOST_REFERENCES = 20_000
MOST_PROBLEMS = 200  # past so many, a best guess is worth nothing

_MOST_GUESSES = 50  # each compares an id with all the others
_A_MAP = "this should be a map of keys and values."
_A_NUMBER = "this should be a whole number."
_A_FLAG = "this should be true or false."
_CAUSES = {
    "model_type": _A_MAP,
    "dict_type": _A_MAP,
    "int_parsing": _A_NUMBER,
    "int_type": _A_NUMBER,
    "bool_parsing": _A_FLAG,
    "bool_type": _A_FLAG,
    "string_type": 'this should be one text or id. Put text with a colon in "double quotes".',
    "string_pattern_mismatch": "a name needs a letter or a digit.",
    "string_too_long": "this is too long: the limit is {max_length:,} characters.",
    "string_too_short": "an id is missing.",
    "literal_error": "this should be {expected}.",
    "greater_than_equal": "this should be at least {ge}.",
    "less_than_equal": "this should be at most {le:,}.",
}


def proofread(written: dict[str, Any]) -> tuple[Adventure | None, list[Problem]]:
    """Where there are problems the adventure is a best guess, fit only to be checked further."""
    if crowded := list(_crowded(written)):
        return None, crowded
    problems: list[Problem] = []
    try:
        adventure = Adventure.model_validate(written, context=AS_TYPED)
    except ValidationError as error:
        problems += _faults(error.errors(include_url=False))
        if len(problems) > MOST_PROBLEMS:
            return None, problems
        try:
            adventure = Adventure.model_validate(written, context=MENDED)
        except ValidationError:
            return None, problems
    if next(islice(adventure.references(), MOST_REFERENCES, None), None):
        return None, [Problem((), f"ids are used more than {MOST_REFERENCES:,} times.")]
    if not (strays := list(adventure.strays())):
        return adventure, problems
    told = {problem.path for problem in problems}
    linker = _Linker(adventure)
    for stray in strays:
        if (problem := linker.link(stray)) and not _within(stray.path, told):
            problems.append(problem)
    if len(problems) > MOST_PROBLEMS:
        return None, problems
    return Adventure.model_validate(linker.data, context=MENDED), problems


def _within(path: Path, told: set[Path]) -> bool:
    return any(path[:length] in told for length in range(1, len(path) + 1))


def _crowded(written: dict[str, Any]) -> Iterator[Problem]:
    for key, value in written.items():
        if isinstance(value, dict | list) and len(value) > MOST_ENTRIES:
            cause = f"there are {len(value):,} entries, and the limit is {MOST_ENTRIES:,}."
            yield Problem((as_key(key),), cause)


def _faults(errors: "list[ErrorDetails]") -> list[Problem]:
    faults: dict[Path, Problem] = {}
    for error in errors:
        path = error["loc"]
        if isinstance(error["input"], Misspelt):
            meant, keys = error["input"].meant, error["input"].keys
            hint = f"Did you mean {meant}?" if meant else f"The keys here are {listed(keys)}."
            cause = f"unknown key “{str(path[-1])[:40]}”. {hint}"
        elif error["type"] == "missing":
            cause = f"`{path[-1]}` is required, and is missing."
        elif error["type"] == "too_short":  # every item of the list has been told of
            continue
        else:
            # Pydantic adds a step for each of the two forms that `gave` may take.
            path = path[: path.index("gave") + 1] if "gave" in path[2:] else path
            known = _CAUSES.get(error["type"], "").format_map(error.get("ctx", {}))
            cause = known or error["msg"].removeprefix("Value error, ")
        faults.setdefault(path, Problem(path, cause))
    return list(faults.values())


class _Linker:
    """Points each stray id at an entry: the one that it means, or else a harmless stand-in."""

    def __init__(self, adventure: Adventure) -> None:
        self.data = adventure.model_dump(mode="json", by_alias=True)
        maps = ("places", "people", "things", "facts", "obstacles")
        self._ids = {kind: {fold(id_): id_ for id_ in self.data[kind]} for kind in maps}
        self._guesses = 0

    def link(self, stray: Reference) -> Problem | None:
        typed = fold(stray.id)
        if same := [self._ids[kind][typed] for kind in stray.maps if typed in self._ids[kind]]:
            self._point(stray, same[0])
            return None
        meant, hint = self._guess(stray), ""
        if elsewhere := [kind for kind, ids in self._ids.items() if typed in ids]:
            hint = f" It is in {listed(elsewhere)}."
        self._point(stray, meant or self._stand_in(stray))
        hint += f" Did you mean {meant}?" * bool(meant)
        cause = f"unknown id “{stray.id[:40]}”: it isn't in {listed(stray.maps, 'or')}.{hint}"
        return Problem(stray.path, cause)

    def _guess(self, stray: Reference) -> str:
        """An id that is spelt much like it, or whose entry has it for a name."""
        self._guesses += 1
        if self._guesses > _MOST_GUESSES:
            return ""
        entries = [(id_, self.data[k][id_]) for k in stray.maps for id_ in self._ids[k].values()]
        known = {fold(each["name"]): id_ for id_, each in entries if each["name"]}
        known |= {fold(id_)[:80]: id_ for id_, _ in entries}
        return "".join(known[c] for c in get_close_matches(fold(stray.id)[:80], known, 1, 0.7))

    def _stand_in(self, stray: Reference) -> str:
        """It is within easy reach, so that one slip isn't reported again as many."""
        data, kind, id_ = self.data, stray.maps[0], f"?{stray.id}"
        if stray.path == ("start",) and data["places"]:
            return str(next(iter(data["places"])))
        start = id_ if stray.path == ("start",) else data["start"]
        own: dict[str, dict[str, Any]] = {
            "places": {"exits": [start]},
            "people": {"at": start, "attitude": "friendly"},
            "things": {"at": start},
            "facts": {"from": [start]},
            "obstacles": {},
        }
        data[kind][id_] = {"name": "unknown", **own[kind]}
        if kind == "obstacles":
            data["things"][f"?{id_}"] = {"name": "unknown", "at": start, "behind": id_}
        return id_

    def _point(self, stray: Reference, id_: str) -> None:
        holder: Any = self.data
        *steps, last = stray.path
        for step in steps:
            holder = holder[step]
        if stray.is_key:
            holder[id_] = holder.pop(last)
        else:
            holder[last] = id_
