"""What a benchmark may know and a player may not: the whole world, and its unfound facts."""

import re
from pathlib import Path
from typing import Any

import yaml

from cardteller.games.turn_of_the_card.rules.state import NARRATOR
from cardteller.gm.adventure_file import read_yaml
from cardteller.resources import CORPUS
from cardteller.table.table import Table
from cardteller.world.world import World

GAME = "turn-of-the-card"
SHIPPED = CORPUS / GAME / "adventures"
HELD_BACK = [CORPUS / "evals/adventures" / f"{n}.yaml" for n in ("the-dry-oasis", "last-lift-down")]


def world_of(table: Table) -> World:
    return table.view(NARRATOR).secrets.world


def unfound_in(text: str, world: World) -> list[str]:
    """The facts that the text gives word for word, whatever its case, punctuation or markup."""
    said = _letters(text)
    unfound = ((id_, fact.words) for id_, fact in world.facts.items() if id_ not in world.known)
    return [id_ for id_, words in unfound if _letters(words) in said]


def without_clocks(adventure: Path, folder: Path | str, **changes: Any) -> Path:
    """A copy in which nothing moves by itself, and time never runs out."""
    written = read_yaml(adventure) | changes
    written.pop("clocks", None)
    copy = Path(folder) / f"{adventure.stem}-{written['start']}.yaml"
    copy.write_text(yaml.safe_dump(written, sort_keys=False), encoding="utf-8")
    return copy


def _letters(text: str) -> str:
    return re.sub(r"[\W_]+", "", text).casefold()
