"""Turn of the Card's own commands."""

from collections.abc import Sequence
from typing import Annotated, Any

import typer

from cardteller.core.errors import BadInput, IllegalMove
from cardteller.core.tarot import TarotCard, parse_tarot_suit
from cardteller.core.text import listed
from cardteller.games.definition import Report
from cardteller.games.turn_of_the_card.rules.tally import HAND_LIMIT, tally
from cardteller.games.turn_of_the_card.rules.traits import LADDER, PUSH_SUITS, parse_aptitude
from cardteller.games.turn_of_the_card.rules.trauma import harm, soak

_APTITUDES = "From terrible to peerless."


def push(
    aptitude: Annotated[str, typer.Option(help=f"The character's Aptitude. {_APTITUDES}")],
    difficulty: Annotated[str, typer.Option(help="The least Aptitude that succeeds.")],
    suit: Annotated[str, typer.Option(help="swords, wands or cups.")],
    card: Annotated[
        list[str] | None, typer.Option(help="A card played; repeat for each. None is a Stand.")
    ] = None,
    burn: Annotated[
        list[str] | None, typer.Option(help="The top of the deck, in order, for any Burns.")
    ] = None,
) -> Report:
    """Settle a Push in Turn of the Card."""
    rank, needed, in_suit = parse_aptitude(aptitude), parse_aptitude(difficulty), _push_suit(suit)
    played, deck = ([TarotCard.parse(each) for each in pile or ()] for pile in (card, burn))
    _check_cards(played, deck)
    count = tally(played, in_suit, lambda: _top_of(deck))
    outcome = "success" if count.meets(rank, needed) else "failure"
    final, major = LADDER[count.raises(rank)], next(iter(count.majors), None)
    burned = f"The Burn draws {listed(count.drawn)}. " if count.drawn else ""
    result = (
        f"★ {major}: success, and the card is turned" if major else f"{final.title()}: {outcome}"
    )
    return Report({"aptitude": final, "outcome": outcome, "major": major}, f"{burned}{result}.")


def damage(
    brawn: Annotated[str, typer.Option(help=f"Brawn before the hit. {_APTITUDES}")],
    health: Annotated[str, typer.Option(help="Health before the hit.")],
    damage: Annotated[int, typer.Option(min=0, help="The hit's damage.")],
    armor: Annotated[int, typer.Option(min=0, help="The armor's rating.")] = 0,
) -> Report:
    """Settle a hit in Turn of the Card: armor, then Brawn, then Health."""
    had_brawn, had_health = parse_aptitude(brawn), parse_aptitude(health)
    armor, through = soak(armor, damage)
    lost = harm(had_brawn, had_health, through)
    brawn, health = LADDER[had_brawn - lost.brawn], LADDER[had_health - lost.health]
    fate = " Dead or in a coma: the Narrator chooses." if lost.dying else ""
    return Report(
        {"brawn": brawn, "health": health, "armor": armor, "dying": lost.dying},
        f"Brawn {brawn.title()}, Health {health.title()}, armor {armor}.{fate}",
    )


def arcana(
    card: Annotated[str, typer.Argument(metavar="CARD", help='As in "the tower" or XVI.')],
    action: Annotated[str, typer.Option(metavar="TEXT", help="What was attempted.")] = "",
) -> dict[str, Any]:
    """Ways to tell a Major Arcana, with its price, in Turn of the Card."""
    major = TarotCard.parse(card)
    if not major.is_major:
        raise BadInput(f"The {major} isn't a Major Arcana. Name one such as The Tower or XVI.")
    return {"card": major, "action": action}


def complication() -> dict[str, Any]:
    """Complications for Turn of the Card. With --save, unpaid debts come first."""
    return {}


def _push_suit(typed: str) -> str:
    if (suit := parse_tarot_suit(typed)) in PUSH_SUITS:
        return suit
    instead = "Choose swords, wands or cups."
    raise IllegalMove(
        "Pentacles are wild, so no Push is in them.", rule="totc.suit", instead=instead
    )


def _check_cards(played: Sequence[TarotCard], deck: Sequence[TarotCard]) -> None:
    if len(played) > HAND_LIMIT:
        reason = f"That is {len(played)} cards, and a hand holds five."
        raise IllegalMove(reason, rule="totc.hand-limit", instead="Play five or fewer.")
    every = [*played, *deck]
    if twice := [card for card in every if every.count(card) > 1]:
        raise BadInput(f"{twice[0]} is named twice, and the deck has only one.")


def _top_of(deck: list[TarotCard]) -> TarotCard:
    if not deck:
        raise IllegalMove(
            "An off-suit card is Burned, and that takes a card from the deck.",
            rule="totc.burn",
            instead="Draw one for each off-suit card, and name them with --burn.",
        )
    return deck.pop(0)
