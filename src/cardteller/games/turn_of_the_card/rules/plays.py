"""Standing, Pushing and the Reveal."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from cardteller.core.events import TABLE, Names
from cardteller.core.offers import Field, Move, Offer, Option
from cardteller.core.tarot import TarotCard
from cardteller.games.turn_of_the_card.rules import fields
from cardteller.games.turn_of_the_card.rules.deck import Table, about, turn_up
from cardteller.games.turn_of_the_card.rules.events import (
    About,
    Ruled,
    moved_on,
    scored,
    sided,
    without,
)
from cardteller.games.turn_of_the_card.rules.majors import MajorTurned
from cardteller.games.turn_of_the_card.rules.retries import gist
from cardteller.games.turn_of_the_card.rules.stakes import put_to
from cardteller.games.turn_of_the_card.rules.state import (
    NARRATOR,
    Cards,
    Major,
    Outcome,
    Play,
    PlayKind,
    Result,
    Shown,
    Side,
    State,
)
from cardteller.games.turn_of_the_card.rules.tally import (
    HAND_LIMIT,
    Tally,
    counted,
    off_the_deck,
    standings,
    tally,
    winner,
)
from cardteller.games.turn_of_the_card.rules.traits import LADDER, TRAITS, aptitude
from cardteller.games.turn_of_the_card.rules.turns import OrderSet
from cardteller.games.turn_of_the_card.rules.wounds import bleed_out, strike

_AI_NARRATOR_CARDS = 2


_FAILURES_KEPT = 12


class Pushed(About):
    rules = ("totc.push", "totc.suit")
    suit: str

    def applied(self, state: State) -> State:
        return sided(state, self.who, pushed=True)


class Committed(Ruled):
    who: str
    cards: Cards  # none for a Stand, or for a One Card Push

    def applied(self, state: State) -> State:
        hands = {
            **state.hands,
            state.seat_of(self.who): without(state.hand_of(self.who), self.cards),
        }
        return sided(replace(state, hands=hands), self.who, cards=self.cards)


class Revealed(About):
    reveals = True
    trait: str
    suit: str  # empty for a Stand
    cards: Cards
    drawn: Cards
    rank: int | None  # the final Aptitude; an NPC's stays with the Narrator

    def line(self, names: Names) -> str:
        final = self.trait if self.rank is None else f"{self.trait} ({aptitude(self.rank)})"
        if not self.suit:
            return f"{self.subject} Stands on {final}."
        ending = "" if self.majors or self.rank is None else f" → {final}"
        return f"{self.subject} {counted(self.cards, self.drawn, self.suit)}{ending}."

    @property
    def majors(self) -> Cards:
        return tuple(card for card in self.cards + self.drawn if card.is_major)

    def cards_shown(self) -> tuple[str, ...]:
        return self.cards + self.drawn

    def rules_cited(self) -> tuple[str, ...]:
        applies = {
            "totc.stand": not self.suit,
            "totc.card-ranks": self.suit and not self.majors,
            "totc.pentacles": any(card.suit == "pentacles" for card in self.cards + self.drawn),
            "totc.burn": self.cards and self.drawn,
            "totc.one-card-push": self.suit and not self.cards,
            "totc.burn-major": self.cards and any(card.is_major for card in self.drawn),
            "totc.major": self.majors,
            "totc.several-majors": self.majors and len(self.cards) > 1 and not self.drawn,
        }
        return tuple(rule for rule, applied in applies.items() if applied)

    def applied(self, state: State) -> State:
        final = "" if self.rank is None else LADDER[self.rank]
        shown = Shown(self.who, self.name, self.trait, self.suit, self.cards, self.drawn, final)
        state = replace(state, shown=(*state.shown, shown))
        if not self.majors:
            return state
        if state.characters[self.who].npc:
            state = replace(state, adventure=replace(state.adventure, narrator_major=True))
        return replace(state, majors=(*state.majors, Major(self.who, self.majors)))


class Settled(About):
    """`who` is the first side, and the outcome is theirs."""

    reveals = True
    kind: PlayKind
    outcome: Outcome
    winner: str | None = None
    winner_name: str = ""
    major: TarotCard | None = None

    def line(self, names: Names) -> str:
        star = f"★ {self.major}: " if self.major else ""
        if self.kind in ("play", "bleeding"):
            return f"{star}{self.subject} {'succeeds' if self.winner else 'fails'}."
        if not self.winner:
            return "The Contest is a draw."
        won = "acts first" if self.kind == "initiative" else "wins the Contest"
        return f"{star}{self.winner_name[:1].upper()}{self.winner_name[1:]} {won}."

    def rules_cited(self) -> tuple[str, ...]:
        return ("totc.contest-tie" if self.outcome == "draw" else "totc.reveal",)

    def applied(self, state: State) -> State:
        play = state.play
        assert play
        played = tuple(card for side in play.sides for card in side.cards or ())
        attackers = tuple(side.who for side in play.sides if side.target)
        result = Result(play.kind, self.who, self.outcome, self.winner, play.stakes, attackers)
        return moved_on(
            remembered(state, result),
            play=None,
            result=result,
            discards=state.discards + played + state.face_up,
            face_up=(),
            attempt=state.attempt and replace(state.attempt, answered=True),
            floor=True,
        )


def remembered(state: State, result: Result, by: int = 1) -> State:
    """The result's mark on the score, and on what may be tried again."""
    if result.kind not in ("play", "contest") or result.outcome == "draw":
        return state
    if result.winner and not state.characters[result.winner].npc:
        return replace(state, adventure=scored(state.adventure, "successes", by, 0), failed=())
    failed = state.failed
    if result.kind == "play" and state.attempt and by > 0:
        failed = (*failed, (result.who, gist(state.attempt.text)))[-_FAILURES_KEPT:]
    return replace(state, adventure=scored(state.adventure, "failures", by, 0), failed=failed)


def waiting_side(state: State, seat: str) -> Side | None:
    """The side that this seat has yet to commit. The Narrator takes NPCs one at a time."""
    sides = state.play.sides if state.play else ()
    return next((s for s in sides if s.cards is None and state.seat_of(s.who) == seat), None)


def playing(state: State, seat: str) -> Iterator[Offer]:
    play, side = state.play, waiting_side(state, seat)
    if not play or not side or side.asked:
        return
    if seat == NARRATOR:
        yield from _for_npc(state, play, side)
    elif side.pushed:
        yield _commit_offer(state, side)
    else:
        yield from _stand_or_push(state, play, side)


def _stand_or_push(state: State, play: Play, side: Side) -> Iterator[Offer]:
    stand = Offer(
        "stand",
        "Stand",
        key="s",
        due=True,
        prompt=put_to(state, play, side),
        rule="totc.stand",
        lesson="Stand on your Aptitude alone, or Push to add cards. The difficulty is secret.",
    )
    yield stand
    push = replace(stand, kind="push", label="Push", key="p", rule="totc.push", lesson="")
    if state.hand_of(side.who):
        yield push
    elif not state.next_hand_size(side.who):
        lesson = "Your last hand is gone. A Push now plays the top card of the deck."
        yield replace(push, label="Push with one card", rule="totc.one-card-push", lesson=lesson)
    if play.kind in ("play", "contest") and not side.objected:
        traits = (_other_traits(state, side),)
        yield Offer("other", "Other Trait", traits, "o", True, stand.prompt, "totc.traits")
    if _may_withdraw(state, play, side):
        yield replace(push, kind="withdraw", label="Withdraw", key="w", rule="totc.narrative")


def _may_withdraw(state: State, play: Play, side: Side) -> bool:
    """Only from one's own attempt, and before another player has answered it."""
    own = state.attempt and state.attempt.seat == side.who and not state.attempt.answered
    players = (s for s in play.sides if not state.characters[s.who].npc)
    return bool(own) and not any(s.pushed or s.cards is not None for s in players)


def _other_traits(state: State, side: Side) -> Field:
    character = state.characters[side.who]
    names = sorted({*character.sheet.traits, *TRAITS} - {side.trait})
    options = tuple(
        Option(name, note=aptitude(character.rank(name)))
        for name in sorted(names, key=lambda name: -character.rank(name))
    )
    return Field("trait", "Trait", "choice", options)


def _commit_offer(state: State, side: Side) -> Offer:
    hand_number = f"Hand {state.hands_drawn[side.who]} of {HAND_LIMIT}."
    return Offer(
        "play",
        "Play cards",
        (fields.cards(state.hand_of(side.who), side.suit, HAND_LIMIT),),
        due=True,
        prompt=f"The Push is in {side.suit.title()}. {hand_number}",
        rule="totc.commit",
        lesson="Play one card or several. A burn swaps a card for the top of the deck, and ★ "
        "always succeeds. You draw only when your hand is empty, and one card fewer each time.",
        shorthand="bare",
    )


def _for_npc(state: State, play: Play, side: Side) -> Iterator[Offer]:
    npc = state.characters[side.who]
    rank = aptitude(npc.rank(side.trait))
    prompt = f"{npc.name}: {side.trait} ({rank}), in {side.suit.title()}."
    yield Offer("stand", "Stand", key="s", due=True, prompt=prompt, rule="totc.npcs")
    hand, most = _npc_cards(state, play)
    if hand and most > 0:
        cards = (fields.cards(hand, side.suit, most),)
        yield Offer(
            "play", "Play cards", cards, due=True, prompt=prompt, rule="totc.npcs", shorthand="bare"
        )


def _npc_cards(state: State, play: Play) -> tuple[Cards, int]:
    """An AI Narrator is held to two cards a Contest and one Major Arcana a scene."""
    hand = state.hands[NARRATOR]
    if state.human_narrator:
        return hand, HAND_LIMIT
    spent = [c for s in play.sides if state.seat_of(s.who) == NARRATOR for c in s.cards or ()]
    used = state.adventure.narrator_major or any(card.is_major for card in spent)
    barred = [card for card in hand if card.is_major][0 if used else 1 :]
    return tuple(card for card in hand if card not in barred), _AI_NARRATOR_CARDS - len(spent)


def _own_side(table: Table, seat: str) -> Side:
    side = waiting_side(table.state, seat)
    assert side
    return side


def stand(table: Table, seat: str, move: Move) -> None:
    commit(table, _own_side(table, seat).who, ())


def push(table: Table, seat: str, move: Move) -> None:
    side = _own_side(table, seat)
    table.emit(Pushed(**about(table, side.who), suit=side.suit))
    if not table.state.hand_of(side.who):
        commit(table, side.who, ())


def play_cards(table: Table, seat: str, move: Move) -> None:
    side = _own_side(table, seat)
    if not side.pushed:  # the Narrator, who knows the suit already
        table.emit(Pushed(**about(table, side.who), suit=side.suit))
    commit(table, side.who, tuple(map(TarotCard, move["cards"])))


def commit(table: Table, who: str, cards: Cards) -> None:
    table.emit(Committed(audience=(table.state.seat_of(who),), who=who, cards=cards))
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
        Settled(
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
        Revealed(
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
            table.emit(MajorTurned(**turned, toward="narrator"))
    first = play.sides[0].who
    if play.kind == "initiative":
        order = sorted(table.state.order, key=lambda seat: -scores.get(seat, -1))
        table.emit(OrderSet(audience=TABLE, order=tuple(order), cast=table.state.cast_names()))
    elif won and (side := play.side(won)).damage:
        strike(table, side.target, side.damage)
    elif not won and play.kind == "bleeding":
        bleed_out(table, first)
    elif not won and play.harm:
        strike(table, first, play.harm)


MOVES = {"stand": stand, "push": push, "play": play_cards}
