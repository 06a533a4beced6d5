"""Which cards an AI seat plays. It knows its own hand and the open table, like anyone else."""

from collections.abc import Sequence
from random import Random

from cardteller.core.offers import Offer
from cardteller.core.tarot import TarotCard
from cardteller.games.turn_of_the_card.rules.tally import worth
from cardteller.games.turn_of_the_card.rules.traits import GOOD, GREAT
from cardteller.games.turn_of_the_card.rules.trauma import DEFENCE_SUIT


def offered(offer: Offer) -> list[TarotCard]:
    return [TarotCard(option.value) for option in offer.field("cards").options]


def wants_push(rank: int, in_contest: bool, rng: Random) -> bool:
    return rank < GOOD or (rank == GOOD and (in_contest or rng.random() < 0.3))


def for_push(hand: Sequence[TarotCard], suit: str, rank: int) -> list[TarotCard]:
    """Enough matching cards to reach Good; failing that a Major Arcana; failing that a Burn."""
    chosen = _matching(hand, suit, max(GOOD - rank, 1))
    majors = [card for card in hand if card.is_major]
    if majors and rank + sum(worth(card, suit) for card in chosen) < GOOD:
        return majors[:1]
    return chosen or [card for card in hand if not card.is_major][:2] or majors[:1]


def for_defence(hand: Sequence[TarotCard], damage: int, brawn: int) -> list[TarotCard]:
    """Bruises are cheaper than cards. A wound is worth any card that helps."""
    if damage <= brawn:
        return []
    chosen = _matching(hand, DEFENCE_SUIT, damage - brawn)
    enough = sum(worth(card, DEFENCE_SUIT) for card in chosen) >= damage - brawn
    return chosen if enough else [card for card in hand if card.is_major][:1] or list(hand)


def for_npc(
    hand: Sequence[TarotCard], suit: str, rank: int, most: int, rng: Random
) -> list[TarotCard]:
    """The Narrator plays to keep a Contest tense, and not to win every one."""
    if rank >= GREAT or rng.random() < 0.4:
        return []
    majors = [card for card in hand if card.is_major]
    if majors and rng.random() < 0.15:
        return majors[:1]
    return (_matching(hand, suit, 1) or [card for card in hand if not card.is_major][:1])[:most]


def _matching(hand: Sequence[TarotCard], suit: str, ranks: int) -> list[TarotCard]:
    chosen: list[TarotCard] = []
    # Small cards first, and Pentacles last, since those fit any later Push.
    for card in sorted(hand, key=lambda card: (card.suit == "pentacles", card.is_royal)):
        if worth(card, suit) and sum(worth(each, suit) for each in chosen) < ranks:
            chosen.append(card)
    return chosen
