"""The Narrator calls a play, and a player may object to it."""

from collections.abc import Iterator
from dataclasses import replace

from cardteller.core.events import TABLE, Names
from cardteller.core.offers import Move, Offer
from cardteller.core.record import Record
from cardteller.games.turn_of_the_card.rules import fields
from cardteller.games.turn_of_the_card.rules.characters import FIGHTING, Character
from cardteller.games.turn_of_the_card.rules.deck import Table, about
from cardteller.games.turn_of_the_card.rules.events import (
    About,
    Ruled,
    changed,
    moved_on,
    sided,
    stepped,
)
from cardteller.games.turn_of_the_card.rules.fields import words
from cardteller.games.turn_of_the_card.rules.gear import MOST_DAMAGE, weapon_named
from cardteller.games.turn_of_the_card.rules.plays import commit
from cardteller.games.turn_of_the_card.rules.stakes import stakes_sentence, summary
from cardteller.games.turn_of_the_card.rules.state import NARRATOR, Play, PlayKind, Side, State
from cardteller.games.turn_of_the_card.rules.traits import LADDER, TERRIBLE, trait_named, usual_suit
from cardteller.games.turn_of_the_card.rules.turns import TurnReturned

RULE_OF: dict[PlayKind, str] = {
    "play": "totc.difficulty",
    "contest": "totc.contest",
    "initiative": "totc.initiative",
    "bleeding": "totc.bleeding-play",
}


_STAKES = words("stakes", "If they fail", 300, ask=True)


class Entrant(Record):
    who: str
    trait: str
    target: str = ""
    damage: int = 0
    metres: int = 0
    weapon: str = ""


class PlayCalled(Ruled):
    kind: PlayKind
    sides: tuple[Entrant, ...]
    stakes: str = ""
    harm: int = 0
    ready: bool = True
    summary: str = ""  # as the table heard it

    def line(self, names: Names) -> str:
        return self.summary if self.ready else ""

    def rules_cited(self) -> tuple[str, ...]:
        return (RULE_OF[self.kind],)

    def applied(self, state: State) -> State:
        sides = tuple(Side(**dict(entrant)) for entrant in self.sides)
        for side in sides:
            if (each := state.characters[side.who]).npc:
                state = changed(
                    state, side.who, present=True, hostile=each.hostile or side.damage > 0
                )
        play = Play(self.kind, sides, self.stakes, self.harm, self.ready)
        return moved_on(state, play=play, result=None, shown=())


class PlayFixed(Ruled):
    """The Narrator's secrets, settled before anyone Stands or Pushes."""

    suits: dict[str, str]
    difficulty: int | None = None

    def applied(self, state: State) -> State:
        assert state.play
        sides = tuple(replace(side, suit=self.suits[side.who]) for side in state.play.sides)
        return replace(state, play=replace(state.play, sides=sides, difficulty=self.difficulty))


class PlayCancelled(Ruled):
    """Cards go back to their hands, and whatever hung on the play is dropped."""

    def applied(self, state: State) -> State:
        hands = dict(state.hands)
        for side in state.play.sides if state.play else ():
            hands[state.seat_of(side.who)] += side.cards or ()
        return moved_on(state, hands=hands, play=None, result=None, majors=(), hits=())


class Withdrew(About):
    def line(self, names: Names) -> str:
        return f"{self.subject} thinks better of it."


class Objected(About):
    rules = ("totc.traits",)
    trait: str

    def applied(self, state: State) -> State:
        return stepped(sided(state, self.who, asked=self.trait, objected=True), NARRATOR)


class ObjectionRuled(About):
    rules = ("totc.last-word",)
    trait: str
    allowed: bool
    damage: int | None = None  # if the new Trait brings another weapon

    def line(self, names: Names) -> str:
        return f"The Narrator {'allows' if self.allowed else 'rules out'} {self.trait} for this."

    def applied(self, state: State) -> State:
        trait = {"trait": self.trait} if self.allowed else {}
        damage = {} if self.damage is None else {"damage": self.damage}
        return stepped(sided(state, self.who, asked="", **trait, **damage), NARRATOR)


def call_offer(actor: Character) -> Offer:
    return Offer(
        "call",
        "Call a play",
        (
            fields.trait(own=actor.sheet.traits),
            fields.aptitude("difficulty", "Secret difficulty", "fair", ask=True),
            fields.suit(),
            _STAKES,
            fields.flag("vivid", "Vividly described: one rank easier"),
            fields.number("harm", "Damage on a failure", 0, MOST_DAMAGE),
        ),
        key="c",
        due=True,
        rule="totc.difficulty",
    )


def objection(state: State, play: Play) -> Iterator[Offer]:
    for side in [side for side in play.sides if side.asked][:1]:
        name = state.characters[side.who].name
        prompt = f"{name} would use {side.asked} in place of {side.trait}."
        yield Offer("allow", "Allow it", (), "a", True, prompt, "totc.last-word")
        yield Offer("deny", "Deny it", (), "d", True, prompt, "totc.last-word")


def call(table: Table, seat: str, move: Move) -> None:
    assert table.state.attempt
    side = side_of(table.state, table.state.attempt.seat, move["trait"], move["suit"])
    difficulty = max(LADDER.index(move["difficulty"]) - move["vivid"], TERRIBLE)
    stakes = stakes_sentence(move["stakes"])
    put(table, Play("play", (side,), stakes, move["harm"], difficulty=difficulty))


def bleed(table: Table, seat: str, move: Move) -> None:
    side = side_of(table.state, move["who"], "Health", None)
    stakes = "If you fail, the bleeding costs a rank of Health."
    put(table, Play("bleeding", (side,), stakes, difficulty=LADDER.index(move["difficulty"])))


def other(table: Table, seat: str, move: Move) -> None:
    table.emit(Objected(**about(table, seat), trait=move["trait"]))


def rule_on(table: Table, seat: str, move: Move) -> None:
    """The suit and the difficulty stay: they belong to the action, whatever the Trait."""
    side = next(side for side in under_way(table).sides if side.asked)
    allowed = move.kind == "allow"
    damage = None
    if allowed and side.target and side.asked in FIGHTING:
        asked = replace(side, trait=side.asked)
        damage = armed(table.state, asked, side.target, side.weapon, side.metres).damage
    ruling = {"trait": side.asked, "allowed": allowed, "damage": damage}
    table.emit(ObjectionRuled(**about(table, side.who) | ruling))


def withdraw(table: Table, seat: str, move: Move) -> None:
    table.emit(
        Withdrew(**about(table, seat)),
        PlayCancelled(audience=TABLE),
        TurnReturned(audience=TABLE),
    )


def under_way(table: Table) -> Play:
    assert table.state.play
    return table.state.play


def side_of(state: State, who: str, typed: str, suit: str | None) -> Side:
    trait = trait_named(typed, state.characters[who].sheet.traits)
    return Side(who, trait, suit or usual_suit(trait))


def armed(state: State, side: Side, target: str, named: str | None, metres: int) -> Side:
    character = state.characters[side.who]
    weapon = weapon_named(named) if named else character.weapon_for(side.trait, metres)
    damage = weapon.damage_at(metres)
    return replace(side, target=target, damage=damage, metres=metres, weapon=named or "")


def put(table: Table, play: Play) -> None:
    entrants = tuple(Entrant.model_validate(side, from_attributes=True) for side in play.sides)
    suits = {side.who: side.suit for side in play.sides}
    table.emit(
        PlayCalled(
            audience=TABLE,
            kind=play.kind,
            sides=entrants,
            stakes=play.stakes,
            harm=play.harm,
            ready=play.ready,
            summary=summary(table.state, play),
        ),
        PlayFixed(audience=(NARRATOR,), suits=suits, difficulty=play.difficulty),
    )
    for side in play.sides if play.ready else ():
        if table.state.characters[side.who].sheet.minor:
            commit(table, side.who, ())


MOVES = {
    "other": other,
    "withdraw": withdraw,
    "call": call,
    "bleed": bleed,
    "allow": rule_on,
    "deny": rule_on,
}
