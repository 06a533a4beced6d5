"""The games, found by id and imported only when played."""

from importlib import import_module
from typing import Any

from cardteller.core.errors import BadInput, did_you_mean
from cardteller.core.game import Game
from cardteller.core.text import listed, slug

TITLES = {"turn-of-the-card": "Turn of the Card", "merryweather": "Merryweather"}


def game_id(typed: str) -> str:
    """A game's id, from its id, title or initials."""
    wanted = slug(typed)
    for known in TITLES:
        if wanted in (known, known.replace("-", ""), "".join(w[0] for w in known.split("-"))):
            return known
    hint = did_you_mean(typed, TITLES) or f" Choose {listed(TITLES, 'or')}."
    raise BadInput(f"“{typed[:60]}” isn't a game.{hint}")


def package_name(typed: str) -> str:
    """The name of the game's sub-package, in any layer that has one."""
    return game_id(typed).replace("-", "_")


def load_game(typed: str) -> Game[Any]:
    game: Game[Any] = import_module(f"{__name__}.{package_name(typed)}.rules.game").GAME
    return game


def load_ai(typed: str) -> Any:
    return import_module(f"{__name__}.{package_name(typed)}.ai.seats").AI
