"""The files in corpus/turn-of-the-card/making/."""

from collections.abc import Iterator, Sequence
from functools import cache
from typing import Any

import yaml

from cardteller.games.turn_of_the_card.rules.view import GAME_ID
from cardteller.language.topics import crosses
from cardteller.resources import CORPUS

ANYWHERE = "anywhere"
_Loader = getattr(yaml, "CSafeLoader", yaml.SafeLoader)


@cache
def table(name: str) -> dict[str, Any]:
    path = CORPUS / GAME_ID / "making" / f"{name}.yaml"
    return dict(yaml.load(path.read_text(encoding="utf-8"), _Loader))


def texts(value: Any) -> Iterator[str]:
    """Every text in an entry, however deep."""
    if isinstance(value, str):
        yield value
    elif isinstance(value, dict | list | tuple):
        for each in value.values() if isinstance(value, dict) else value:
            yield from texts(each)


def allowed(value: Any, limits: Sequence[str]) -> bool:
    """Whether an entry keeps clear of the table's lines and veils."""
    text = " ".join(texts(value))
    return not any(crosses(text, limit) for limit in limits)
