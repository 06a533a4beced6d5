"""How a play is put to the table. No secret comes through here."""

import re

from cardteller.core.text import listed
from cardteller.games.turn_of_the_card.rules.state import Play, Side, State
from cardteller.games.turn_of_the_card.rules.traits import aptitude


def stakes_sentence(typed: str) -> str:
    """Stakes as a whole sentence, whether or not they came with their "if"."""
    stakes = typed.rstrip(". ")
    if not stakes:
        return ""
    whole = stakes if re.match(r"if\b", stakes, re.IGNORECASE) else f"If you fail, {stakes}"
    return whole[0].upper() + whole[1:] + ("" if whole[-1] in "!?…" else ".")


def put_to(state: State, play: Play, side: Side) -> str:
    """The play as one side faces it: its Trait and Aptitude, then the stakes."""
    rivals = listed(
        f"{state.characters[other.who].name}'s {other.trait}"
        for other in play.sides
        if other.who != side.who
    )
    against = f" against {rivals}" if rivals else ""
    first = "Who acts first? " if play.kind == "initiative" else ""
    head = f"{first}{_trait(state, side)}{against}."
    return " ".join(filter(None, [head, play.stakes, _warning(state, play, side)]))


def summary(state: State, play: Play) -> str:
    """The play as the whole table hears it."""
    first = play.sides[0]
    name = "" if len(state.order) == 1 and first.who in state.order else _name(state, first)
    return name + put_to(state, play, first)


def _name(state: State, side: Side) -> str:
    name = state.characters[side.who].name
    return f"{name[:1].upper()}{name[1:]}: "


def _trait(state: State, side: Side) -> str:
    character = state.characters[side.who]
    return side.trait if character.npc else f"{side.trait} ({aptitude(character.rank(side.trait))})"


def _warning(state: State, play: Play, side: Side) -> str:
    character = state.characters[side.who]
    if character.npc:
        return ""
    if play.kind == "bleeding":
        return "" if character.health else "This could kill you."
    damage = max([play.harm, *(other.damage for other in play.sides if other.target == side.who)])
    deadly = ": this could kill you" if character.could_die_of(damage) else ""
    return f"You risk {damage} damage{deadly}." if damage else ""
