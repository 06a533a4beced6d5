"""Turn of the Card, as the table sees a game."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from typing import Any

from cardteller.core.chance import Chance
from cardteller.core.errors import IllegalMove
from cardteller.core.events import Event
from cardteller.core.game import Draft, Game
from cardteller.core.offers import Move, Offer
from cardteller.core.view import Seat, View
from cardteller.games.turn_of_the_card import (
    calls,
    cast,
    events,
    narrator_offers,
    play_events,
    play_offers,
    player_offers,
    plays,
    setup,
    telling,
    wound_events,
    wounds,
)
from cardteller.games.turn_of_the_card.apply import apply
from cardteller.games.turn_of_the_card.deck import Table, refill
from cardteller.games.turn_of_the_card.overrule import overrule
from cardteller.games.turn_of_the_card.refusals import refusal
from cardteller.games.turn_of_the_card.state import NARRATOR, State
from cardteller.games.turn_of_the_card.view import GAME_ID, view

_MOVES: dict[str, Callable[[Table, str, Move], None]] = {
    "act": telling.act,
    "skip": telling.skip,
    "say": telling.say,
    "interrupt": telling.interrupt,
    "stand": plays.stand,
    "push": plays.push,
    "play": plays.play_cards,
    "other": calls.other,
    "withdraw": calls.withdraw,
    "turn": plays.turn,
    "tell": telling.tell,
    "defend": wounds.defend,
    "take": wounds.take,
    "improve": cast.improve,
    "learn": cast.learn,
    "recast": cast.recast,
    "again": telling.again,
    "open": telling.open_adventure,
    "narrate": telling.narrate,
    "advance": telling.narrate,
    "answer": telling.answer,
    "next": telling.give_spotlight,
    "order": telling.set_order,
    "scene": telling.scene,
    "price": telling.price,
    "collect": telling.collect,
    "end": telling.end,
    "session": telling.session,
    "call": calls.call,
    "contest": calls.contest,
    "side": calls.join,
    "begin": calls.begin,
    "initiative": calls.initiative,
    "bleed": calls.bleed,
    "allow": calls.rule_on,
    "deny": calls.rule_on,
    "npc": cast.npc,
    "dismiss": cast.dismiss,
    "gear": cast.gear,
    "award": cast.award,
    "damage": wounds.damage,
    "fate": wounds.fate,
    "hospital": wounds.hospital,
    "treat": wounds.treat,
    "rest": wounds.rest,
    "overrule": overrule,
}
_CARD_OFFERS = {
    "playing": play_offers.playing,
    "turning": play_offers.turning,
    "defending": play_offers.defending,
}
_EVENTS = tuple(
    kind
    for module in (events, play_events, wound_events)
    for kind in vars(module).values()
    if isinstance(kind, type) and issubclass(kind, Event)
    if kind.__module__ == module.__name__ and kind not in (events.Ruled, events.About)
)


def _offers(state: State, seat: str) -> tuple[Offer, ...]:
    with_cards = _CARD_OFFERS.get(state.phase)
    found = list(with_cards(state, seat)) if with_cards else []
    if seat == NARRATOR:
        found += narrator_offers.offers(state)
    else:
        found += player_offers.offers(state, seat)
        # A slip of the keys in the middle of a play shouldn't become a line of dialogue.
        speaks = state.is_human(seat) and state.characters[seat].standing
        if speaks and not any(offer.due for offer in found):
            found.append(player_offers.SAY)
    token = f"{state.moment}.{state.steps.get(seat, 0)}"
    return tuple(replace(offer, token=token) for offer in found)


class TurnOfTheCard(Game[State]):
    id = GAME_ID
    title = "Turn of the Card"
    events = _EVENTS
    moves = tuple(_MOVES)

    def start(self, given: Mapping[str, Any], chance: Chance) -> Sequence[Event]:
        table = Draft(self, self.initial(), 0.0, chance)
        setup.start(table, given)
        return table.events

    def initial(self) -> State:
        return State()

    def apply(self, state: State, event: Event) -> State:
        return apply(state, event)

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

    def _resolve(
        self, state: State, seat: str, move: Move, now: float, chance: Chance
    ) -> Sequence[Event]:
        table = Draft(self, state, now, chance)
        _MOVES[move.kind](table, seat, move)
        if not table.state.play and not table.state.hits:
            refill(table)
        return table.events

    def _refusal(self, state: State, seat: str, kind: str, now: float) -> IllegalMove:
        return refusal(state, seat, kind)


GAME = TurnOfTheCard()
