"""Standing, Pushing, the Reveal, and turning a Major Arcana."""

from functools import partial

from cardteller.core.events import TABLE
from cardteller.core.offers import Move
from cardteller.core.tarot import TarotCard
from cardteller.games.turn_of_the_card import play_events as ev
from cardteller.games.turn_of_the_card.deck import Table, about, turn_up
from cardteller.games.turn_of_the_card.events import OrderSet
from cardteller.games.turn_of_the_card.state import Cards, Outcome, Play, Side, State
from cardteller.games.turn_of_the_card.tally import Tally, off_the_deck, standings, tally, winner
from cardteller.games.turn_of_the_card.wounds import bleed_out, strike


def waiting_side(state: State, seat: str) -> Side | None:
    """The side that this seat has yet to commit. The Narrator takes NPCs one at a time."""
    sides = state.play.sides if state.play else ()
    return next((s for s in sides if s.cards is None and state.seat_of(s.who) == seat), None)


def _own_side(table: Table, seat: str) -> Side:
    side = waiting_side(table.state, seat)
    assert side
    return side


def stand(table: Table, seat: str, move: Move) -> None:
    commit(table, _own_side(table, seat).who, ())


def push(table: Table, seat: str, move: Move) -> None:
    side = _own_side(table, seat)
    table.emit(ev.Pushed(**about(table, side.who), suit=side.suit))
    if not table.state.hand_of(side.who):
        commit(table, side.who, ())


def play_cards(table: Table, seat: str, move: Move) -> None:
    side = _own_side(table, seat)
    if not side.pushed:  # the Narrator, who knows the suit already
        table.emit(ev.Pushed(**about(table, side.who), suit=side.suit))
    commit(table, side.who, tuple(map(TarotCard, move["cards"])))


def commit(table: Table, who: str, cards: Cards) -> None:
    table.emit(ev.Committed(audience=(table.state.seat_of(who),), who=who, cards=cards))
    play = table.state.play
    if play and all(side.cards is not None for side in play.sides):
        _reveal(table, play)


def _reveal(table: Table, play: Play) -> None:
    counts = {side.who: _count(table, side) for side in play.sides}
    first, scores = play.sides[0].who, standings(counts)
    if play.difficulty is None:
        won = winner(scores)
        outcome: Outcome = "draw" if won is None else "success" if won == first else "failure"
    else:
        rank, count = counts[first]
        won, outcome = (
            (first, "success") if count.meets(rank, play.difficulty) else (None, "failure")
        )
    table.emit(
        ev.Settled(
            **about(table, first),
            kind=play.kind,
            outcome=outcome,
            winner=won,
            winner_name=table.state.characters[won].name if won else "",
            major=next(iter(counts[won][1].majors), None) if won else None,
        )
    )
    _aftermath(table, play, won, scores)


def _count(table: Table, side: Side) -> tuple[int, Tally]:
    character, draw = table.state.characters[side.who], partial(turn_up, table)
    rank, cards = character.rank(side.trait), side.cards or ()
    one_card_push = side.pushed and not cards
    count = off_the_deck(1, side.suit, draw) if one_card_push else tally(cards, side.suit, draw)
    table.emit(
        ev.Revealed(
            **about(table, side.who),
            trait=side.trait,
            suit=side.suit if side.pushed else "",
            cards=cards,
            drawn=count.drawn,
            rank=None if character.npc else count.raises(rank),
        )
    )
    return rank, count


def _aftermath(table: Table, play: Play, won: str | None, scores: dict[str, int]) -> None:
    for major in table.state.majors:
        if table.state.characters[major.who].npc:
            turned = {**about(table, major.who), "card": major.cards[0]}
            table.emit(ev.MajorTurned(**turned, toward="narrator"))
    first = play.sides[0].who
    if play.kind == "initiative":
        order = sorted(table.state.order, key=lambda seat: -scores.get(seat, -1))
        table.emit(OrderSet(audience=TABLE, order=tuple(order)))
    elif won and (side := play.side(won)).damage:
        strike(table, side.target, side.damage)
    elif not won and play.kind == "bleeding":
        bleed_out(table, first)
    elif not won and play.harm:
        strike(table, first, play.harm)


def turn(table: Table, seat: str, move: Move) -> None:
    major = next(major for major in table.state.majors if major.who == seat)
    card = TarotCard(move.args.get("card") or major.cards[0])
    table.emit(ev.MajorTurned(**about(table, seat), card=card, toward=move["toward"]))
