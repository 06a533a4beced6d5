"""Contests: naming the sides, and who acts first."""

from collections.abc import Iterator
from dataclasses import replace

from cardteller.core.offers import Field, Move, Offer, Option
from cardteller.games.turn_of_the_card.rules import fields
from cardteller.games.turn_of_the_card.rules.calls import armed, put, side_of, under_way
from cardteller.games.turn_of_the_card.rules.characters import Character
from cardteller.games.turn_of_the_card.rules.deck import Table
from cardteller.games.turn_of_the_card.rules.fields import words
from cardteller.games.turn_of_the_card.rules.stakes import stakes_sentence, summary
from cardteller.games.turn_of_the_card.rules.state import Play, State

# What meets an attack, unless the Narrator names something else. The defender's better one counts.
_DEFENCES = {
    "Firearms": ("Reaction",),
    "Hand Weapons": ("Hand Weapons", "Melee"),
    "Melee": ("Melee", "Brawn"),
    "Brawn": ("Brawn", "Melee"),
}


_ATTACK = Field(
    "attack",
    "Who is attacking",
    "choice",
    (
        Option("none", "Nobody"),
        Option("first", "The first side"),
        Option("others", "The others"),
        Option("both", "Both"),
    ),
    required=False,
    default="none",
    ask=True,
)


def _able(state: State) -> tuple[list[Character], list[str]]:
    """Who can take a side, and the Traits on their sheets."""
    able = [each for each in state.characters.values() if each.standing]
    return able, [trait for each in able for trait in each.sheet.traits]


def contest_offers(state: State, first: str | None) -> Iterator[Offer]:
    able, own = _able(state)
    if len(able) < 2:
        return
    versus = replace(fields.trait("versus", "Their Trait", own=own), required=False, ask=True)
    yield Offer(
        "contest",
        "Start a Contest",
        (
            fields.character(able, default=first),
            fields.trait(own=own),
            fields.rivals("against", "Against", able, many=True),
            versus,
            _ATTACK,
            words("stakes", "If the first side loses", 300, ask=True),
            fields.suit(),
            fields.suit("versus_suit", "Their suit"),
            replace(fields.WEAPON, ask=True),
            fields.METRES,
            fields.flag("hold", "Add or change sides before it begins"),
        ),
        rule="totc.contest",
        group="more",
    )


def gathering(state: State, play: Play) -> Iterator[Offer]:
    able, own = _able(state)
    side = (
        fields.character(able),
        fields.trait(own=own),
        fields.rivals("target", "Attacking", able, many=False),
        fields.suit(),
        fields.WEAPON,
        fields.METRES,
    )
    prompt, rule = summary(state, play), "totc.contest-sides"
    yield Offer("begin", "Begin the Contest", (), "b", True, prompt, rule)
    yield Offer("side", "Add or change a side", side, "s", True, prompt, rule)


def contest(table: Table, seat: str, move: Move) -> None:
    state, attack, metres = table.state, move["attack"], move["metres"]
    first = side_of(state, move["who"], move["trait"], move["suit"])
    if attack in ("first", "both"):
        first = armed(state, first, move["against"][0], move["weapon"], metres)
    usual = _DEFENCES.get(first.trait, ()) if attack == "first" else ()
    others = []
    for who in move["against"]:
        best = max(usual, key=state.characters[who].rank, default=first.trait)
        others.append(side_of(state, who, move["versus"] or best, move["versus_suit"]))
    if attack in ("others", "both"):
        others = [armed(state, other, first.who, None, metres) for other in others]
    stakes = stakes_sentence(move["stakes"])
    put(table, Play("contest", (first, *others), stakes, ready=not move["hold"]))


def join(table: Table, seat: str, move: Move) -> None:
    """Add a side to a Contest that is being gathered, or change one."""
    state, play = table.state, under_way(table)
    side = side_of(state, move["who"], move["trait"], move["suit"])
    if move["target"]:
        side = armed(state, side, move["target"], move["weapon"], move["metres"])
    sides = {each.who: each for each in (*play.sides, side)}
    put(table, replace(play, sides=tuple(sides.values())))


def begin(table: Table, seat: str, move: Move) -> None:
    put(table, replace(under_way(table), ready=True))


def initiative(table: Table, seat: str, move: Move) -> None:
    sides = tuple(side_of(table.state, who, "Reaction", None) for who in move["who"])
    put(table, Play("initiative", sides))


MOVES = {"contest": contest, "side": join, "begin": begin, "initiative": initiative}
