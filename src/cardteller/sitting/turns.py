"""Which AI seats to ask for a move, and what each is given to go on."""

from random import Random
from threading import Event

from cardteller.core.offers import Move
from cardteller.library.library import Library
from cardteller.narration.briefing import Stage
from cardteller.narration.storyteller import Storyteller
from cardteller.sitting.ai_seats import AiSeats, Turn
from cardteller.table.story import Story
from cardteller.table.table import Table


def seats_to_ask(table: Table, *, idle_too: bool = False) -> list[str]:
    """The AI seats that have an offer. Those that the table is waiting for come first."""
    with table.lock:
        offers = {s.id: table.game_offers(s.id) for s in table.seats if s.controller == "ai"}
    able = [seat for seat in offers if offers[seat] or idle_too]
    return sorted(able, key=lambda seat: not any(offer.due for offer in offers[seat]))


def turn_for(seat: str, table: Table, ai: AiSeats, teller: Storyteller, cancel: Event) -> Turn:
    with table.lock:
        story, view, public = table.story(), table.view(seat), table.view(None)
        offers = {offer.kind: offer for offer in table.game_offers(seat)}
        now, seed = table.now(), table.whim(seat)
    teller.turn_to(story, Stage(*ai.stage(public)), seed, cancel)
    # The seed's wording is fixed, or old seeds would play out differently.
    return Turn(seat, view, public, offers, story, teller, now, Random(f"{seed}:mind"))


def filled_in(move: Move, table: Table, ai: AiSeats, library: Library) -> Move:
    return ai.filled_in(move, table.view(table.view(None).narrator), library)


def look_back(story: Story, table: Table, ai: AiSeats, teller: Storyteller, cancel: Event) -> None:
    """Turn the storyteller to work on what has been told, which is no seat's move."""
    stage = Stage(*ai.stage(table.view(None)))
    teller.turn_to(story, stage, table.whim(f"retell {table.move}"), cancel)
