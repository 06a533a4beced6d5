"""The games. No other file outside a game's package imports it, or names it."""

from typing import TYPE_CHECKING, Any

from cardteller.core.errors import BadInput, did_you_mean
from cardteller.core.text import listed, slug
from cardteller.games import merryweather, turn_of_the_card
from cardteller.games.definition import GameDefinition
from cardteller.resources import DATA_FOLDERS

if TYPE_CHECKING:
    from cardteller.core.game import Game

GAMES: dict[str, GameDefinition] = {}  # by id, in the order of the menus


def register(game: GameDefinition) -> None:
    GAMES[game.id] = game
    if game.data:
        DATA_FOLDERS.append(game.data)


def find_game(typed: str) -> GameDefinition:
    """From its id, title or initials."""
    wanted = slug(typed)
    for known, game in GAMES.items():
        if wanted in (known, known.replace("-", ""), "".join(w[0] for w in known.split("-"))):
            return game
    hint = did_you_mean(typed, GAMES) or f" Choose {listed(GAMES, 'or')}."
    raise BadInput(f"“{typed[:60]}” isn't a game.{hint}")


def load_rules(typed: str) -> "Game[Any]":
    return find_game(typed).rules()


def games_meant(typed: str | None) -> "dict[str, Game[Any]]":
    """The rules of the one named, or else of all, by id."""
    return {rules.id: rules for rules in map(load_rules, GAMES if typed is None else [typed])}


def title_of(game: str | None) -> str:
    """A save from a later version may name a game that isn't here."""
    return GAMES[game].title if game in GAMES else game or ""


register(turn_of_the_card.DEFINITION)
register(merryweather.DEFINITION)
