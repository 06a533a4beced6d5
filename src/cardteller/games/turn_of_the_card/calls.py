"""The Narrator calls a play or a Contest, and a player may object to it."""

from dataclasses import replace

from cardteller.core.events import TABLE
from cardteller.core.offers import Move
from cardteller.games.turn_of_the_card import play_events as ev
from cardteller.games.turn_of_the_card.characters import FIGHTING
from cardteller.games.turn_of_the_card.deck import Table, about
from cardteller.games.turn_of_the_card.events import TurnReturned
from cardteller.games.turn_of_the_card.gear import weapon_named
from cardteller.games.turn_of_the_card.plays import commit
from cardteller.games.turn_of_the_card.state import NARRATOR, Play, Side, State
from cardteller.games.turn_of_the_card.traits import LADDER, TERRIBLE, trait_named, usual_suit
from cardteller.games.turn_of_the_card.wording import stakes_sentence, summary

# What meets an attack, unless the Narrator names something else. The defender's better one counts.
_DEFENCES = {
    "Firearms": ("Reaction",),
    "Hand Weapons": ("Hand Weapons", "Melee"),
    "Melee": ("Melee", "Brawn"),
    "Brawn": ("Brawn", "Melee"),
}


def call(table: Table, seat: str, move: Move) -> None:
    assert table.state.attempt
    side = _side(table.state, table.state.attempt.seat, move["trait"], move["suit"])
    difficulty = max(LADDER.index(move["difficulty"]) - move["vivid"], TERRIBLE)
    stakes = stakes_sentence(move["stakes"])
    _put(table, Play("play", (side,), stakes, move["harm"], difficulty=difficulty))


def bleed(table: Table, seat: str, move: Move) -> None:
    side = _side(table.state, move["who"], "Health", None)
    stakes = "If you fail, the bleeding costs a rank of Health."
    _put(table, Play("bleeding", (side,), stakes, difficulty=LADDER.index(move["difficulty"])))


def initiative(table: Table, seat: str, move: Move) -> None:
    sides = tuple(_side(table.state, who, "Reaction", None) for who in move["who"])
    _put(table, Play("initiative", sides))


def contest(table: Table, seat: str, move: Move) -> None:
    state, attack, metres = table.state, move["attack"], move["metres"]
    first = _side(state, move["who"], move["trait"], move["suit"])
    if attack in ("first", "both"):
        first = _armed(state, first, move["against"][0], move["weapon"], metres)
    usual = _DEFENCES.get(first.trait, ()) if attack == "first" else ()
    others = []
    for who in move["against"]:
        best = max(usual, key=state.characters[who].rank, default=first.trait)
        others.append(_side(state, who, move["versus"] or best, move["versus_suit"]))
    if attack in ("others", "both"):
        others = [_armed(state, other, first.who, None, metres) for other in others]
    stakes = stakes_sentence(move["stakes"])
    _put(table, Play("contest", (first, *others), stakes, ready=not move["hold"]))


def join(table: Table, seat: str, move: Move) -> None:
    """Add a side to a Contest that is being gathered, or change one."""
    state, play = table.state, _play(table)
    side = _side(state, move["who"], move["trait"], move["suit"])
    if move["target"]:
        side = _armed(state, side, move["target"], move["weapon"], move["metres"])
    sides = {each.who: each for each in (*play.sides, side)}
    _put(table, replace(play, sides=tuple(sides.values())))


def begin(table: Table, seat: str, move: Move) -> None:
    _put(table, replace(_play(table), ready=True))


def other(table: Table, seat: str, move: Move) -> None:
    table.emit(ev.Objected(**about(table, seat), trait=move["trait"]))


def rule_on(table: Table, seat: str, move: Move) -> None:
    """The suit and the difficulty stay: they belong to the action, whatever the Trait."""
    side = next(side for side in _play(table).sides if side.asked)
    allowed = move.kind == "allow"
    damage = None
    if allowed and side.target and side.asked in FIGHTING:
        asked = replace(side, trait=side.asked)
        damage = _armed(table.state, asked, side.target, side.weapon, side.metres).damage
    ruling = {"trait": side.asked, "allowed": allowed, "damage": damage}
    table.emit(ev.ObjectionRuled(**about(table, side.who) | ruling))


def withdraw(table: Table, seat: str, move: Move) -> None:
    table.emit(
        ev.Withdrew(**about(table, seat)),
        ev.PlayCancelled(audience=TABLE),
        TurnReturned(audience=TABLE),
    )


def _play(table: Table) -> Play:
    assert table.state.play
    return table.state.play


def _side(state: State, who: str, typed: str, suit: str | None) -> Side:
    trait = trait_named(typed, state.characters[who].sheet.traits)
    return Side(who, trait, suit or usual_suit(trait))


def _armed(state: State, side: Side, target: str, named: str | None, metres: int) -> Side:
    character = state.characters[side.who]
    weapon = weapon_named(named) if named else character.weapon_for(side.trait, metres)
    damage = weapon.damage_at(metres)
    return replace(side, target=target, damage=damage, metres=metres, weapon=named or "")


def _put(table: Table, play: Play) -> None:
    entrants = tuple(ev.Entrant.model_validate(side, from_attributes=True) for side in play.sides)
    suits = {side.who: side.suit for side in play.sides}
    table.emit(
        ev.PlayCalled(
            audience=TABLE,
            kind=play.kind,
            sides=entrants,
            stakes=play.stakes,
            harm=play.harm,
            ready=play.ready,
            summary=summary(table.state, play),
        ),
        ev.PlayFixed(audience=(NARRATOR,), suits=suits, difficulty=play.difficulty),
    )
    for side in play.sides if play.ready else ():
        if table.state.characters[side.who].sheet.minor:
            commit(table, side.who, ())
