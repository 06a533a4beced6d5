"""Turn of the Card, as the table sees a game."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from functools import partial
from typing import Any

from cardteller.core.chance import Chance
from cardteller.core.errors import IllegalMove
from cardteller.core.events import Event, Noted, SceneBegan, SeatPassed
from cardteller.core.game import Draft, Events, Game
from cardteller.core.offers import Move, Offer
from cardteller.core.view import Seat, View
from cardteller.games.turn_of_the_card.rules import (
    adventures,
    calls,
    cast,
    contests,
    deck,
    experience,
    healing,
    majors,
    menu,
    overrule,
    plays,
    screen,
    setup,
    striking,
    succession,
    turns,
    worlds,
    wounds,
)
from cardteller.games.turn_of_the_card.rules.deck import Table, refill
from cardteller.games.turn_of_the_card.rules.events import About, Ruled, reseated
from cardteller.games.turn_of_the_card.rules.refusals import refusal
from cardteller.games.turn_of_the_card.rules.rulings import Ruling
from cardteller.games.turn_of_the_card.rules.state import NARRATOR, State
from cardteller.games.turn_of_the_card.rules.view import GAME_ID, view
from cardteller.world.sight import ledger

_SUBJECTS = (
    turns,
    plays,
    calls,
    contests,
    majors,
    wounds,
    healing,
    experience,
    cast,
    succession,
    adventures,
    deck,
    overrule,
    screen,
)
_MOVES: dict[str, Callable[[Table, str, Move], None]] = {
    kind: handler for subject in _SUBJECTS for kind, handler in subject.MOVES.items()
}
_CARD_OFFERS = {"playing": plays.playing, "turning": majors.turning, "defending": wounds.defending}


def _offers(state: State, seat: str) -> tuple[Offer, ...]:
    with_cards = _CARD_OFFERS.get(state.phase)
    found = list(with_cards(state, seat)) if with_cards else []
    if seat == NARRATOR:
        found += menu.narrator_offers(state)
    else:
        found += menu.player_offers(state, seat)
        # A slip of the keys in the middle of a play shouldn't become a line of dialogue.
        speaks = state.is_human(seat) and state.characters[seat].standing
        if speaks and not any(offer.due for offer in found):
            found.append(turns.SAY)
    token = f"{state.moment}.{state.steps.get(seat, 0)}"
    return tuple(replace(offer, token=token) for offer in found)


class TurnOfTheCard(Game[State]):
    id = GAME_ID
    title = "Turn of the Card"
    events = (
        *(kind for kind in Ruled.__subclasses__() if kind is not About),
        *About.__subclasses__(),
        worlds.TimePassed,
    )
    moves = tuple(_MOVES)

    def start(self, given: Mapping[str, Any], chance: Chance) -> Sequence[Event]:
        table = Draft(self, self.initial(), 0.0, chance)
        setup.start(table, given)
        return table.events

    def initial(self) -> State:
        return State()

    def apply(self, state: State, event: Event) -> State:
        match event:
            case Ruled():
                return event.applied(state)
            case SceneBegan():
                return adventures.scene_began(state, event)
            case SeatPassed():
                return reseated(state, event.seat, controller=event.controller)
        return state

    def seats(self, state: State) -> Sequence[Seat]:
        return state.seats

    def offers(self, state: State, seat: str, now: float) -> Sequence[Offer]:
        if seat not in state.offered:
            state.offered[seat] = _offers(state, seat)
        return state.offered[seat]

    def view(self, state: State, viewer: str | None, now: float) -> View:
        if viewer not in state.viewed:
            state.viewed[viewer] = view(state, viewer)
        return state.viewed[viewer]

    def ledger(self, state: State) -> Sequence[Noted] | None:
        return list(ledger(state.world)) if state.world else None

    def unsaid(self, moves: Sequence[Events], text: str | None) -> Sequence[Events]:
        return striking.unsaid(moves, text)

    def called_off(self, state: State) -> Events:
        return striking.called_off(state)

    def _resolve(
        self, state: State, seat: str, move: Move, now: float, chance: Chance
    ) -> Sequence[Event]:
        table = Draft(self, state, now, chance)
        make_move = partial(_MOVES[move.kind], table, seat, move)
        if isinstance(move.ruling, Ruling) and seat == NARRATOR:
            worlds.with_ruling(table, move.ruling, make_move)
        else:
            make_move()
        if seat == NARRATOR:
            worlds.follow_cast(table, state)
        succession.bury(table, state)
        worlds.pass_time(table)
        if not table.state.play and not table.state.hits:
            refill(table)
        return table.events

    def _refusal(self, state: State, seat: str, kind: str, now: float) -> IllegalMove:
        return refusal(state, seat, kind)


GAME = TurnOfTheCard()
