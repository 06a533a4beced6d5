"""An adventure, read from its YAML file."""

from pathlib import Path
from typing import Any

import yaml
from pydantic import ValidationError

from cardteller.core.errors import BadInput
from cardteller.library.textfile import read_text
from cardteller.world.entries import Adventure
from cardteller.world.search import can_be_won
from cardteller.world.world import begin

MOST_BYTES = 300_000
_MOST_DEPTH = 12
_MOST_ALIASED = 200_000  # values, once every alias is spelt out
# It reads every value as text, so a person may be called No and a place 13.
_Loader = getattr(yaml, "CBaseLoader", yaml.BaseLoader)


def read_adventure(path: Path) -> Adventure:
    """Raises BadInput, naming the cause."""
    adventure = adventure_from(read_yaml(path), path.name)
    if not can_be_won(begin(adventure, ["player"])):
        raise BadInput(f"{path.name} can't be won: no ending has all its conditions within reach.")
    return adventure


def read_yaml(path: Path) -> Any:
    text = read_text(path, MOST_BYTES)
    try:
        _check_size(text, path.name)
        loader = _Loader(text)
        root = loader.get_single_node()
        if root is None:
            raise BadInput(f"{path.name} is empty.")
        _check_keys(root, path.name)
        return loader.construct_document(root)
    except yaml.YAMLError as error:
        mark = getattr(error, "problem_mark", None)
        where = f", at line {mark.line + 1}" if mark else ""
        cause = getattr(error, "problem", None) or "it holds a character that YAML doesn't allow"
        raise BadInput(f"{path.name} isn't valid YAML{where}: {cause}.") from None


def adventure_from(written: Any, source: str) -> Adventure:
    if not isinstance(written, dict):
        raise BadInput(f"{source} isn't an adventure: it needs title, start, places and endings.")
    try:
        return Adventure.model_validate(written)
    except ValidationError as error:
        first = error.errors()[0]
        where = ".".join(map(str, first["loc"]))
        cause = first["msg"].removeprefix("Value error, ").rstrip(".")
        stop = "" if cause.endswith("?") else "."
        raise BadInput(f"{source}{f', at {where}' * bool(where)}: {cause}{stop}") from None


def _check_keys(node: yaml.Node, source: str, depth: int = 0) -> None:
    """YAML keeps only the last of two entries with one key, and says nothing."""
    if depth > _MOST_DEPTH:  # by way of aliases
        raise BadInput(f"{source} is nested more than {_MOST_DEPTH} deep.")
    children = node.value if isinstance(node, yaml.SequenceNode) else []
    if isinstance(node, yaml.MappingNode):
        # An empty one is only the words after an unquoted comma.
        pairs, seen = [pair for pair in node.value if pair[1].value], set()
        for key in (key for key, _ in pairs if isinstance(key, yaml.ScalarNode)):
            if key.value in seen:
                line = key.start_mark.line + 1
                raise BadInput(f"{source}, at line {line}: “{key.value[:40]}” is there twice.")
            seen.add(key.value)
        children = [value for _, value in pairs]
    for child in children:
        _check_keys(child, source, depth + 1)


def _check_size(text: str, source: str) -> None:
    """Counted from the parser's events, so that nothing is built from a file that is too much."""
    total, opened, sizes = 0, list[tuple[str, int]](), dict[str, int]()
    for event in yaml.parse(text, _Loader):
        total += sizes.get(event.anchor or "", 1) if isinstance(event, yaml.AliasEvent) else 1
        if isinstance(event, yaml.CollectionStartEvent):
            opened.append((event.anchor or "", total))
        elif isinstance(event, yaml.CollectionEndEvent):
            anchor, start = opened.pop()
            sizes[anchor] = total - start
        if len(opened) > _MOST_DEPTH:
            raise BadInput(f"{source} is nested more than {_MOST_DEPTH} deep.")
        if total > _MOST_ALIASED:
            raise BadInput(f"{source} holds more than {_MOST_ALIASED:,} values, aliases included.")
