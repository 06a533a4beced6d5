"""Moves that carry the story: actions, narration, scenes, debts, and an adventure's two ends."""

from typing import Literal

from cardteller.core.events import TABLE, Noted, SceneBegan, Told
from cardteller.core.offers import Move
from cardteller.core.text import clip
from cardteller.games.turn_of_the_card import events as ev
from cardteller.games.turn_of_the_card.deck import Table, about, deal
from cardteller.games.turn_of_the_card.play_events import MajorTold
from cardteller.games.turn_of_the_card.state import NARRATOR, Major, State
from cardteller.games.turn_of_the_card.wounds import heal

DAYS_BETWEEN_ADVENTURES = 30


def _told(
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
    _told(table, seat, move, "action")
    table.emit(ev.Attempted(audience=TABLE, seat=seat, text=move["text"]))


def skip(table: Table, seat: str, move: Move) -> None:
    table.emit(ev.TurnSkipped(audience=TABLE, seat=seat))


def say(table: Table, seat: str, move: Move) -> None:
    _told(table, seat, move, "speech")
    table.emit(ev.Spoke(audience=TABLE, seat=seat))


def interrupt(table: Table, seat: str, move: Move) -> None:
    _told(table, seat, move, "action")
    table.emit(ev.Interrupted(**about(table, seat)))


def answer(table: Table, seat: str, move: Move) -> None:
    _told(table, seat, move, "narration")
    table.emit(ev.TurnReturned(audience=TABLE))


def narrate(table: Table, seat: str, move: Move) -> None:
    _told(table, seat, move, "narration")
    table.emit(ev.Narrated(audience=TABLE, advance=move.kind == "advance"))
    _hand_over(table, move)


def _hand_over(table: Table, move: Move) -> None:
    """The next player's turn, unless the Narrator holds the floor or something is still owed."""
    state = table.state
    if move["hold"] and state.phase == "acting":
        table.emit(ev.FloorTaken(audience=TABLE))
    elif not move["hold"] and state.phase == "telling" and state.next_player:
        table.emit(ev.SpotlightGiven(audience=TABLE, seat=state.next_player))


def give_spotlight(table: Table, seat: str, move: Move) -> None:
    table.emit(ev.SpotlightGiven(audience=TABLE, seat=move["who"]))


def set_order(table: Table, seat: str, move: Move) -> None:
    rest = (each for each in table.state.order if each not in move["who"])
    table.emit(ev.OrderSet(audience=TABLE, order=(*move["who"], *rest)))


def open_adventure(table: Table, seat: str, move: Move) -> None:
    title = move["title"]
    table.emit(SceneBegan(audience=TABLE, part=title, title=move["scene"]))
    _told(table, seat, move, "narration")
    table.emit(
        ev.AdventureBegan(audience=TABLE, title=title, goal=move["goal"]),
        Noted(audience=TABLE, subject=clip(move["goal"], 20), kind="thread", status="open"),
    )
    if move["notes"]:
        table.emit(ev.Planned(audience=(NARRATOR,), notes=move["notes"]))
    _hand_over(table, move)


def scene(table: Table, seat: str, move: Move) -> None:
    if move["days"]:
        heal(table, move["days"])
    table.emit(SceneBegan(audience=TABLE, part=table.state.adventure.title, title=move["title"]))
    _told(table, seat, move, "narration")
    if move["text"]:
        _hand_over(table, move)


def next_major(state: State) -> Major:
    """Players tell their own cards before the Narrator names any price."""
    return min(state.majors, key=lambda major: major.toward == "narrator")


def tell(table: Table, seat: str, move: Move) -> None:
    _told(table, seat, move, "narration")
    table.emit(MajorTold(audience=TABLE, who=seat))


def price(table: Table, seat: str, move: Move) -> None:
    major = next_major(table.state)
    debtor, card, what = about(table, major.who), major.cards[0], move["debt"].rstrip(".")
    fact = f"{debtor['name']} owes this as the price of {card}."
    _told(table, seat, move, "narration")
    table.emit(
        MajorTold(audience=TABLE, who=major.who),
        ev.DebtIncurred(**debtor, card=card, what=what),
        Noted(audience=TABLE, subject=clip(what, 12), kind="debt", fact=fact, status="open"),
    )
    _hand_over(table, move)


def collect(table: Table, seat: str, move: Move) -> None:
    debt = next(debt for debt in table.state.debts if debt.id == move["debt"])
    table.emit(
        ev.DebtCalled(audience=TABLE, id=debt.id, card=debt.card, what=debt.what),
        Noted(audience=TABLE, subject=clip(debt.what, 12), kind="debt", status="closed"),
    )
    narrate(table, seat, move)


def end(table: Table, seat: str, move: Move) -> None:
    state = table.state
    _told(table, seat, move, "narration")
    table.emit(
        ev.AdventureEnded(audience=TABLE, won=move["outcome"] == "won"),
        Noted(
            audience=TABLE, subject=clip(state.adventure.goal, 20), kind="thread", status="closed"
        ),
    )
    living = tuple(who for who in state.order if state.characters[who].condition != "dead")
    if living and move["experience"]:
        table.emit(ev.ExperienceAwarded(audience=TABLE, seats=living, points=move["experience"]))


def again(table: Table, seat: str, move: Move) -> None:
    table.emit(ev.AdventureProposed(audience=TABLE, premise=move["premise"]))
    if any(each.brawn_lost or each.health_lost for each in table.state.characters.values()):
        heal(table, DAYS_BETWEEN_ADVENTURES)
    for who, each in table.state.characters.items():
        if each.armor < each.sheet.armor:
            mended = {"sheet": each.sheet, "armor": each.sheet.armor}
            table.emit(ev.SheetChanged(audience=TABLE, who=who, **mended))
    deal(table)


def session(table: Table, seat: str, move: Move) -> None:
    table.emit(ev.SessionCalled(audience=TABLE))
    deal(table)
