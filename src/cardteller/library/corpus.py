"""The shipped passages: each game's rules and lore."""

from collections.abc import Mapping
from functools import cache
from itertools import product
from pathlib import Path
from types import MappingProxyType

import yaml

from cardteller.core.errors import CardtellerError
from cardteller.library.passage import Passage
from cardteller.resources import DATA_FOLDERS

_LOADER = getattr(yaml, "CSafeLoader", yaml.SafeLoader)


def load_corpus() -> Mapping[str, Passage]:
    """Every passage by id, rules first, in the order written."""
    return read_corpus(*DATA_FOLDERS)


@cache
def read_corpus(*folders: Path) -> Mapping[str, Passage]:
    passages: dict[str, Passage] = {}
    patterns = product(("corpus/*/rules/*.yaml", "corpus/*/lore/*.yaml"), folders)
    for path in (path for pattern, folder in patterns for path in sorted(folder.glob(pattern))):
        for passage in _read(path):
            if passage.id in passages:
                raise CardtellerError(f"The corpus file {path} repeats the id {passage.id}.")
            passages[passage.id] = passage
    return MappingProxyType(passages)


def _read(path: Path) -> list[Passage]:
    try:
        entries = yaml.load(path.read_text(encoding="utf-8"), Loader=_LOADER) or []
        return [Passage(game=path.parent.parent.name, **entry) for entry in entries]
    except (OSError, TypeError, ValueError, yaml.YAMLError) as error:
        raise CardtellerError(f"The corpus file {path} is damaged: {error}") from error
