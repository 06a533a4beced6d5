"""Whose turn it is: the Narrative, and the Narrator's answer to it."""

from dataclasses import replace
from typing import Literal

from cardteller.core.events import TABLE, Names, Told
from cardteller.core.offers import Move, Offer
from cardteller.games.turn_of_the_card.rules import fields
from cardteller.games.turn_of_the_card.rules.deck import Table, about
from cardteller.games.turn_of_the_card.rules.events import (
    About,
    Ruled,
    cleared,
    moved_on,
    scored,
    stepped,
)
from cardteller.games.turn_of_the_card.rules.fields import HOLD, prose
from cardteller.games.turn_of_the_card.rules.state import NARRATOR, Attempt, State


class SpotlightGiven(Ruled):
    seat: str

    def applied(self, state: State) -> State:
        return moved_on(
            state,
            stakes=None,
            spotlight=self.seat,
            acted=False,
            floor=False,
            attempt=None,
            result=None,
        )


class FloorTaken(Ruled):
    def applied(self, state: State) -> State:
        return moved_on(state, floor=True)


class OrderSet(Ruled):
    rules = ("totc.one-action",)
    order: tuple[str, ...]
    cast: dict[str, str] = {}  # see State.cast_names

    def line(self, names: Names) -> str:
        return f"Turn order: {', '.join(self.cast.get(s, names[s]) for s in self.order)}."

    def applied(self, state: State) -> State:
        return moved_on(state, order=self.order, spotlight=self.order[0], acted=False)


class Attempted(Ruled):
    seat: str
    text: str

    def applied(self, state: State) -> State:
        return _turn_taken(state, self.seat, Attempt(self.seat, self.text))


class TurnSkipped(Ruled):
    seat: str
    cast: dict[str, str] = {}  # see State.cast_names

    def line(self, names: Names) -> str:
        return f"{self.cast.get(self.seat, names[self.seat])} waits."

    def applied(self, state: State) -> State:
        return _turn_taken(state, self.seat, None)


def _turn_taken(state: State, seat: str, attempt: Attempt | None) -> State:
    adventure = scored(state.adventure, "turns", 1, state.adventure.lull + 1)
    return moved_on(
        state, adventure=adventure, attempt=attempt, shown=(), untimed=seat, acted=True, floor=True
    )


class TurnReturned(Ruled):
    """The attempt was answered, refused or taken back, and cost its player nothing."""

    def applied(self, state: State) -> State:
        adventure = scored(state.adventure, "turns", -1, max(state.adventure.lull - 1, 0))
        return moved_on(
            cleared(state), adventure=adventure, stakes=None, untimed="", acted=False, floor=False
        )


class Interrupted(About):
    rules = ("totc.interrupt",)

    def line(self, names: Names) -> str:
        return f"{self.subject} asks to interrupt."

    def applied(self, state: State) -> State:
        assert state.attempt
        attempt = replace(state.attempt, interrupters=(*state.attempt.interrupters, self.who))
        return stepped(stepped(state, self.who), NARRATOR, attempt=attempt)


class Spoke(Ruled):
    seat: str

    def applied(self, state: State) -> State:
        return stepped(state, self.seat)


class Narrated(Ruled):
    advance: bool = False

    def applied(self, state: State) -> State:
        if self.advance:
            adventure = scored(state.adventure, "advances", 1, lull=0)
            return stepped(
                state, NARRATOR, adventure=adventure, attempt=None, result=None, failed=()
            )
        return stepped(
            state,
            NARRATOR,
            attempt=state.attempt and replace(state.attempt, answered=True),
            result=state.result and replace(state.result, told=True),
        )


ACT = Offer(
    "act",
    "What do you do?",
    (fields.prose("What you do"),),
    due=True,
    rule="totc.narrative",
    lesson="Say what you try, in your own words, or ask a question. Vivid detail helps your odds.",
    shorthand="text",
)


SKIP = Offer("skip", "Let the turn go by", rule="totc.one-action", group="more")


SAY = Offer(
    "say", "Speak", (fields.prose("What you say"),), rule="totc.own-character", shorthand="text"
)


INTERRUPT = Offer(
    "interrupt", "Interrupt", (fields.prose("How you interfere"),), rule="totc.interrupt"
)


NARRATE = Offer(
    "narrate",
    "Narrate",
    (prose("What happens"), HOLD),
    rule="totc.narrator",
    lesson="Type what happens, and the turn passes to the next player.",
    shorthand="text",
)


ADVANCE = Offer(
    "advance", "Move the plot on", (prose("What happens"), HOLD), rule="totc.narrator", group="more"
)


def told(
    table: Table, seat: str, move: Move, role: Literal["narration", "action", "speech"]
) -> None:
    if not move["text"]:
        return
    speaker = "Narrator" if seat == NARRATOR else table.state.characters[seat].name
    table.emit(
        Told(
            audience=TABLE,
            seat=seat,
            speaker=speaker,
            role=role,
            text=move["text"],
            provenance=move.provenance,
        )
    )


def act(table: Table, seat: str, move: Move) -> None:
    told(table, seat, move, "action")
    table.emit(Attempted(audience=TABLE, seat=seat, text=move["text"]))


def skip(table: Table, seat: str, move: Move) -> None:
    table.emit(TurnSkipped(audience=TABLE, seat=seat, cast=table.state.cast_names()))


def say(table: Table, seat: str, move: Move) -> None:
    told(table, seat, move, "speech")
    table.emit(Spoke(audience=TABLE, seat=seat))


def interrupt(table: Table, seat: str, move: Move) -> None:
    told(table, seat, move, "action")
    table.emit(Interrupted(**about(table, seat)))


def answer(table: Table, seat: str, move: Move) -> None:
    told(table, seat, move, "narration")
    table.emit(TurnReturned(audience=TABLE))


def narrate(table: Table, seat: str, move: Move) -> None:
    told(table, seat, move, "narration")
    table.emit(Narrated(audience=TABLE, advance=move.kind == "advance"))
    hand_over(table, move)


def hand_over(table: Table, move: Move) -> None:
    """The next player's turn, unless the Narrator holds the floor or something is still owed."""
    state = table.state
    if move["hold"] and state.phase == "acting":
        table.emit(FloorTaken(audience=TABLE))
    elif not move["hold"] and state.phase == "telling" and state.next_player:
        table.emit(SpotlightGiven(audience=TABLE, seat=state.next_player))


def give_spotlight(table: Table, seat: str, move: Move) -> None:
    table.emit(SpotlightGiven(audience=TABLE, seat=move["who"]))


def set_order(table: Table, seat: str, move: Move) -> None:
    rest = (each for each in table.state.order if each not in move["who"])
    table.emit(OrderSet(audience=TABLE, order=(*move["who"], *rest), cast=table.state.cast_names()))


MOVES = {
    "act": act,
    "skip": skip,
    "say": say,
    "interrupt": interrupt,
    "narrate": narrate,
    "advance": narrate,
    "answer": answer,
    "next": give_spotlight,
    "order": set_order,
}
