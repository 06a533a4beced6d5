"""Playing cards, and what they share with the tarot."""

import re
from collections.abc import Iterable
from typing import Any, Self

from pydantic_core import CoreSchema, core_schema

from cardteller.core.errors import BadInput, did_you_mean
from cardteller.core.text import fold

PIPS = ("Ace", "Two", "Three", "Four", "Five", "Six", "Seven", "Eight", "Nine", "Ten")
SUITS = ("hearts", "diamonds", "spades", "clubs")
SYMBOLS = dict(zip(SUITS, "♥♦♠♣", strict=True))

_RANK_NAMES = (*PIPS, "Jack", "Queen", "King")
_RANK_CODES = ("A", *map(str, range(2, 11)), "J", "Q", "K")
_RANK_OF = {
    spelling.lower(): rank
    for names in (_RANK_NAMES, _RANK_CODES)
    for rank, spelling in enumerate(names, 1)
} | {"1": 1, "one": 1, "deuce": 2, "t": 10, "knave": 11}
_SUIT_OF = {
    spelling: suit
    for suit, hollow in zip(SUITS, "♡♢♤♧", strict=True)
    for spelling in (suit, suit[:-1], suit[0], SYMBOLS[suit], hollow)
}


class Card(str):
    """A card is its code, so it stores, compares and prints as text."""

    __slots__ = ()

    @classmethod
    def __get_pydantic_core_schema__(cls, _source: Any, _handler: Any) -> CoreSchema:
        return core_schema.no_info_after_validator_function(cls, core_schema.str_schema())


def rank_and_suit(
    typed: str, ranks: dict[str, int], suits: dict[str, str]
) -> tuple[int, str] | None:
    """Read a suited card from its spellings, with or without "of" and spaces."""
    squeezed = re.sub(r"^(the|an) |\bof\b|[\s.\ufe0e\ufe0f]", "", fold(typed[:80]))
    for cut in range(1, len(squeezed)):
        front, back = squeezed[:cut], squeezed[cut:]
        for rank, suit in ((front, back), (back, front)):
            if rank in ranks and suit in suits:
                return ranks[rank], suits[suit]
    return None


def unknown(what: str, typed: str, names: Iterable[str], example: str) -> BadInput:
    hint = did_you_mean(typed, names) or f" Try {example}."
    return BadInput(f"“{typed[:80]}” isn't {what}.{hint}")


def parse_suit(typed: str) -> str:
    if suit := _SUIT_OF.get(fold(typed).rstrip("\ufe0e\ufe0f")):
        return suit
    raise unknown("a suit", typed, SUITS, "hearts, diamonds, spades or clubs")


class PlayingCard(Card):
    """One of the 52, coded like 10H or QS."""

    __slots__ = ()

    @classmethod
    def of(cls, rank: int, suit: str) -> Self:
        return cls(_RANK_CODES[rank - 1] + suit[0].upper())

    @classmethod
    def parse(cls, typed: str) -> Self:
        if found := rank_and_suit(typed, _RANK_OF, _SUIT_OF):
            return cls.of(*found)
        names = (card.name for card in PLAYING_DECK)
        raise unknown("a playing card", typed, names, "10H or queen of spades")

    @property
    def rank(self) -> int:
        """Ace is 1 and King is 13."""
        return _RANK_OF[self[:-1].lower()]

    @property
    def suit(self) -> str:
        return _SUIT_OF[self[-1].lower()]

    @property
    def is_face(self) -> bool:
        return self.rank > 10

    @property
    def name(self) -> str:
        return f"{_RANK_NAMES[self.rank - 1]} of {self.suit.title()}"

    @property
    def short(self) -> str:
        return self[:-1] + SYMBOLS[self.suit]


PLAYING_DECK = tuple(PlayingCard.of(rank, suit) for suit in SUITS for rank in range(1, 14))
