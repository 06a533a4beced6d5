"""Merryweather as a `Game`: the families of rules, joined up."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any

from cardteller.core.cards import PlayingCard
from cardteller.core.chance import Chance
from cardteller.core.errors import IllegalMove
from cardteller.core.events import TABLE, Event, Noted, SeatPassed
from cardteller.core.game import Draft, Events, Game
from cardteller.core.offers import Move, Offer
from cardteller.core.view import Seat
from cardteller.games.merryweather.rules import (
    aftermath,
    clocks,
    grabs,
    interruptions,
    npcs,
    overheard,  # noqa: F401  (its events are found by their base class)
    pulls,
    purchases,
    scenes,
    story,
    striking,
    talk,
    viewing,
)
from cardteller.games.merryweather.rules.calendar import STORY_RANKS
from cardteller.games.merryweather.rules.events import FacesDealt, SeatEvent, YearBegan, YearEvent
from cardteller.games.merryweather.rules.faces import EMOTIONS, parse_number
from cardteller.games.merryweather.rules.grabs import FirstNarratorFound
from cardteller.games.merryweather.rules.menu import KINDS, Handler, Play
from cardteller.games.merryweather.rules.refusals import refusal
from cardteller.games.merryweather.rules.setup import nearest_birthday, read_setup
from cardteller.games.merryweather.rules.state import State
from cardteller.games.merryweather.rules.view import YearView

# In the order that a menu lists their offers.
_FAMILIES = (aftermath, scenes, talk, pulls, grabs, npcs, purchases, interruptions, clocks, story)
_HANDLERS: dict[str, Handler] = {
    kind: handler for family in _FAMILIES for kind, handler in family.MOVES.items()
}
_KEYS = {KINDS[kind].key: kind for kind in ("grab", "done", "introduce", "minute", "end")}
# What follows by itself once a move is made or time has passed.
_CONSEQUENCES = (
    clocks.chime,
    interruptions.close_vote,
    grabs.close_bidding,
    npcs.close_sale,
    aftermath.close_pull,
    purchases.excuse_purchase,
    scenes.press_finale,
)


class Merryweather(Game[State]):
    id = "merryweather"
    title = "Merryweather"
    events = tuple(
        kind
        for kind in (*YearEvent.__subclasses__(), *SeatEvent.__subclasses__())
        if kind is not SeatEvent
    )
    moves = tuple(KINDS)
    minors = True

    def start(self, setup: Mapping[str, Any], chance: Chance) -> Sequence[Event]:
        agreed = read_setup(setup, chance)
        play = Draft(self, self.initial(), 0.0, chance)
        play.emit(YearBegan(audience=TABLE, setup=agreed))
        _pass_faces(play)
        for player in play.state.players:
            fact = "One of the four friends who fled the Ancient."
            first = player.character.split()[0]
            aliases = (first,) if first != player.character else ()
            play.emit(
                Noted(
                    audience=TABLE,
                    subject=player.character,
                    kind="person",
                    fact=fact,
                    aliases=aliases,
                )
            )
        scenes.open_scene(play, 0)
        birthdays = {p.id: p.birthday for p in play.state.players if p.narrates}
        seat = nearest_birthday(birthdays, agreed.today, chance)
        play.emit(FirstNarratorFound(audience=TABLE, seat=seat))
        return play.events

    def initial(self) -> State:
        return State()

    def apply(self, state: State, event: Event) -> State:
        if isinstance(event, SeatPassed):
            return _seat_passed(state, event)
        if not isinstance(event, YearEvent):
            return story.after_table_event(state, event)
        state = event.applied(state)
        if event.turns:
            return replace(state, turn=state.turn + 1)
        if isinstance(event, SeatEvent):
            return state.with_player(event.seat, moves=state.player(event.seat).moves + 1)
        return state

    def seats(self, state: State) -> Sequence[Seat]:
        return viewing.seats(state)

    def offers(self, state: State, seat: str, now: float) -> Sequence[Offer]:
        if state.over:
            return ()
        player = state.player(seat)
        families = (clocks, story) if state.paused else _FAMILIES
        return [offer for family in families for offer in family.offers(state, player, now)]

    def view(self, state: State, viewer: str | None, now: float) -> YearView:
        return viewing.view_of(self.id, state, viewer, now)

    def ledger(self, state: State) -> Sequence[Noted]:
        return list(state.notebook.ledger())

    def unsaid(self, moves: Sequence[Events], text: str | None) -> Sequence[Events]:
        return striking.unsaid(moves, text)

    def called_off(self, state: State) -> Events:
        return striking.called_off(state)

    def bare_kind(self, typed: str) -> str | None:
        rank = parse_number(typed)
        return _KEYS.get(typed) if rank is None else "buy" if rank in STORY_RANKS else "grab"

    def deadline(self, state: State) -> float | None:
        return clocks.deadline(state)

    def elapse(self, state: State, now: float, chance: Chance) -> Sequence[Event]:
        return _follow_through(Draft(self, state, now, chance))

    def _resolve(
        self, state: State, seat: str, move: Move, now: float, chance: Chance
    ) -> Sequence[Event]:
        play = Draft(self, state, now, chance)
        _HANDLERS[move.kind](play, state.player(seat), move)
        return _follow_through(play)

    def _refusal(self, state: State, seat: str, kind: str, now: float) -> IllegalMove:
        return refusal(state, state.player(seat), kind, now)


def _pass_faces(play: Play) -> None:
    """Each player's two spare faces go one to each neighbour."""
    reserves: dict[str, list[PlayingCard]] = {player.id: [] for player in play.state.players}
    for player in play.state.players:
        faces = map(PlayingCard, EMOTIONS)
        spare = [card for card in faces if card.suit == player.face.suit and card != player.face]
        left, _, right = play.state.after(player.id)
        for neighbour, card in zip((left, right), play.chance.shuffled(spare), strict=True):
            reserves[neighbour.id].append(card)
    for seat, cards in reserves.items():
        play.emit(FacesDealt(audience=(seat,), seat=seat, cards=tuple(cards)))


def _seat_passed(state: State, event: SeatPassed) -> State:
    state = state.with_player(event.seat, controller=event.controller)
    if event.seat == state.narrator and state.scene_started is not None:
        # An AI that takes the Narrator's seat has heard no more than one that grabs.
        asks = event.controller == "ai" and state.has_humans
        state = replace(state, recap_wanted=asks, unheard=asks, cued=not asks)
    return replace(state, turn=state.turn + 1)


def _follow_through(play: Play) -> Sequence[Event]:
    settled = -1
    while settled < len(play.events) and not play.state.paused and not play.state.over:
        settled = len(play.events)
        for consequence in _CONSEQUENCES:
            consequence(play)
    return play.events


GAME = Merryweather()
