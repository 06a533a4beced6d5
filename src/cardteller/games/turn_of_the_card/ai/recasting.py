"""A fallen character's replacement: a human's from their description, and the AI's own."""

from dataclasses import replace

from cardteller.core.offers import Move
from cardteller.games.turn_of_the_card.adventures import TABLES
from cardteller.games.turn_of_the_card.ai.screen import Screen
from cardteller.games.turn_of_the_card.portraits import armory_for, portrait
from cardteller.games.turn_of_the_card.rules.succession import RECAST, chosen
from cardteller.games.turn_of_the_card.rules.view import TableView
from cardteller.library.library import Library


def portrayed(move: Move, view: TableView, library: Library) -> Move:
    """A `recast`, with what suits its concept. Any other move is left alone."""
    if move.kind != RECAST.kind:
        return move
    read = RECAST.accept(move)
    written = view.secrets.world.adventure if view.secrets else None
    armory = armory_for(written.premise if written else view.adventure.premise, written, library)
    return replace(move, ruling=portrait(read["concept"], armory, library, list(chosen(read))))


def replacement(screen: Screen) -> Move:
    view, rng = screen.view, screen.turn.rng
    taken = [*(each.name for each in view.characters), *(n for s in view.seats for n in s.former)]
    preset = rng.choice(list(TABLES.table("presets").values()))
    great, *good, fair = (entry.rsplit(" ", 1)[0] for entry in preset["traits"].split(", "))
    names = TABLES.table("names")
    name = rng.choice([name for name in names if name not in taken] or names)
    traits = {"great": great, "good": good, "fair": fair}
    move = screen.move("recast", name=name, concept=preset["concept"], **traits)
    return portrayed(move, view, screen.turn.teller.library)
