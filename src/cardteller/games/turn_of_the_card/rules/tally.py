"""The Reveal: what played and Burned cards come to, and who wins."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Final

from cardteller.core.tarot import TarotCard
from cardteller.core.text import listed
from cardteller.games.turn_of_the_card.rules.traits import PEERLESS

HAND_LIMIT: Final = 5

# The top card of the deck, or None when the deck and the discards are both empty.
Draw = Callable[[], TarotCard | None]


@dataclass(frozen=True, slots=True)
class Tally:
    ranks: int = 0
    drawn: tuple[TarotCard, ...] = ()
    majors: tuple[TarotCard, ...] = ()

    def raises(self, rank: int) -> int:
        return min(rank + self.ranks, PEERLESS)

    def meets(self, rank: int, difficulty: int) -> bool:
        return bool(self.majors) or self.raises(rank) >= difficulty


def worth(card: TarotCard, suit: str) -> int:
    """The ranks that a card gives in a Push of that suit."""
    if card.suit not in (suit, "pentacles"):
        return 0
    return 2 if card.is_royal else 1


def tally(cards: Sequence[TarotCard], suit: str, draw: Draw) -> Tally:
    """Count the cards, Burning those that are off suit unless a Major Arcana is among them."""
    majors = tuple(card for card in cards if card.is_major)
    burns = 0 if majors else sum(not worth(card, suit) for card in cards)
    burned = off_the_deck(burns, suit, draw)
    ranks = sum(worth(card, suit) for card in cards) + burned.ranks
    return Tally(ranks, burned.drawn, majors or burned.majors)


def off_the_deck(count: int, suit: str, draw: Draw) -> Tally:
    """Cards played straight from the deck. None is Burned again, and a Major Arcana stops them."""
    drawn: list[TarotCard] = []
    while len(drawn) < count and not any(card.is_major for card in drawn) and (card := draw()):
        drawn.append(card)
    majors = tuple(card for card in drawn if card.is_major)
    return Tally(sum(worth(card, suit) for card in drawn), tuple(drawn), majors)


def standings(sides: Mapping[str, tuple[int, Tally]]) -> dict[str, int]:
    """Each side's final Aptitude, with a Major Arcana as the one thing above Peerless."""
    return {
        who: PEERLESS + 1 if count.majors else count.raises(rank)
        for who, (rank, count) in sides.items()
    }


def winner(scores: Mapping[str, int]) -> str | None:
    """The one side at the top. A tie there is a draw for everyone."""
    top = [who for who, score in scores.items() if score == max(scores.values())]
    return top[0] if len(top) == 1 else None


def counted(cards: Sequence[TarotCard], drawn: Sequence[TarotCard], suit: str) -> str:
    """What some cards did: plays Two of Cups; the Burn draws King of Wands +2."""

    def each(pile: Sequence[TarotCard]) -> str:
        return listed(f"{card} +{n}" if (n := worth(card, suit)) else card for card in pile)

    if not cards:
        return f"draws {each(drawn) or 'nothing'}"
    return f"plays {each(cards)}" + (f"; the Burn draws {each(drawn)}" if drawn else "")
