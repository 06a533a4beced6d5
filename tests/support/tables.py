"""Tables for tests that don't care about the rules being played."""

from importlib import import_module

from cardteller.core.events import TABLE, Provenance, SceneBegan, Told
from cardteller.registry import GAMES as REGISTERED
from cardteller.registry import load_rules
from cardteller.table.clock import PlayClock
from cardteller.table.log import Log
from cardteller.table.saves import opening_row
from cardteller.table.table import Table

GAMES = list(REGISTERED)
WITH_TOY = [*GAMES, "high-card"]  # for tests that use the `toy_game` fixture


def support(game):
    """The game's test module: SETUPS, DECK, all_cards and with_other_secrets."""
    return import_module(f"tests.support.{game.replace('-', '_')}")


def first_rows(game, setup=0, seed="seed"):
    return [opening_row(load_rules(game), support(game).SETUPS[setup], seed)]


def still_table(game=GAMES[0], setup=0, seed="seed"):
    """In memory, with a clock that moves only by skipping ahead."""
    log = Log.create(None, game, seed, first_rows(game, setup, seed))
    return Table(load_rules(game), log, PlayClock(lambda: 0.0))


def state_of(table):
    return table._timeline.state


def tell(table, text, role="narration", by="human"):
    """Put a passage in the story, and return its id."""
    seat, origin = table.seats[0], Provenance(by=by)
    told = Told(
        audience=TABLE, seat=seat.id, speaker="Ann", role=role, text=text, provenance=origin
    )
    table.record("human", "tell", told)
    return max(table.story().passages)


def begin_scene(table, title="The quarry"):
    table.record("human", "scene", SceneBegan(audience=TABLE, part="Summer", title=title))
