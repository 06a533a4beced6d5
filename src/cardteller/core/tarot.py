"""The 78 tarot cards."""

from typing import Self

from cardteller.core.cards import PIPS, Card, rank_and_suit, unknown
from cardteller.core.errors import Ambiguous
from cardteller.core.text import fold

TAROT_SUITS = ("swords", "wands", "cups", "pentacles")
MAJOR_NAMES = (
    "The Fool", "The Magician", "The High Priestess", "The Empress", "The Emperor",
    "The Hierophant", "The Lovers", "The Chariot", "Strength", "The Hermit", "Wheel of Fortune",
    "Justice", "The Hanged Man", "Death", "Temperance", "The Devil", "The Tower", "The Star",
    "The Moon", "The Sun", "Judgement", "The World",
)  # fmt: skip

_UNITS = ("", "I", "II", "III", "IV", "V", "VI", "VII", "VIII", "IX")
NUMERALS = tuple("X" * (n // 10) + _UNITS[n % 10] or "0" for n in range(22))

_RANK_NAMES = (*PIPS, "Knave", "Knight", "Queen", "King")
_RANK_OF = (
    {name.lower(): rank for rank, name in enumerate(_RANK_NAMES, 1)}
    | {spelling: n for n in range(1, 11) for spelling in (str(n), NUMERALS[n].lower())}
    | {"a": 1, "one": 1, "page": 11, "jack": 11, "p": 11, "j": 11, "n": 12, "q": 13, "k": 14}
)
_SUIT_OF = {
    spelling: suit
    for suit, others in zip(
        TAROT_SUITS,
        ("blades", "rods staves staffs batons", "chalices goblets", "coins disks discs"),
        strict=True,
    )
    for plural in (suit, *others.split())
    for spelling in (plural, plural[:-1], suit[0])
}
_MAJOR_OF = {
    spelling: name
    for number, name in enumerate(MAJOR_NAMES)
    for spelling in (fold(name).removeprefix("the "), NUMERALS[number].lower(), str(number))
} | {
    "judgment": "Judgement",
    "wheel": "Wheel of Fortune",
    "priestess": "The High Priestess",
    "pope": "The Hierophant",
    "fortitude": "Strength",
    "hangman": "The Hanged Man",
    "universe": "The World",
}
_NUMBERED = {
    f"{number} {spelling}": name
    for index, name in enumerate(MAJOR_NAMES)
    for number in (index, NUMERALS[index].lower())
    for spelling in (fold(name), fold(name).removeprefix("the "))
}


def parse_tarot_suit(typed: str) -> str:
    if suit := _SUIT_OF.get(fold(typed)):
        return suit
    raise unknown("a tarot suit", typed, TAROT_SUITS, "swords, wands, cups or pentacles")


class TarotCard(Card):
    """Coded by its name: Three of Swords, The Tower."""

    __slots__ = ()

    @classmethod
    def of(cls, rank: int, suit: str) -> Self:
        return cls(f"{_RANK_NAMES[rank - 1]} of {suit.title()}")

    @classmethod
    def parse(cls, typed: str) -> Self:
        plain = fold(typed.replace(".", " "))
        if major := _MAJOR_OF.get(plain.removeprefix("the ")) or _NUMBERED.get(plain):
            return cls(major)
        if found := rank_and_suit(typed, _RANK_OF, _SUIT_OF):
            return cls.of(*found)
        if plain in _RANK_OF:
            raise Ambiguous(f"“{typed}” of which suit: Swords, Wands, Cups or Pentacles?")
        raise unknown("a tarot card", typed, TAROT_DECK, "3 of Swords or The Tower")

    @property
    def is_major(self) -> bool:
        return self in MAJOR_NAMES

    @property
    def rank(self) -> int:
        """Ace is 1 and King is 14. A Major Arcana has its number."""
        return MAJOR_NAMES.index(self) if self.is_major else _RANK_OF[self.split()[0].lower()]

    @property
    def suit(self) -> str | None:
        return None if self.is_major else self.split()[-1].lower()

    @property
    def is_royal(self) -> bool:
        return not self.is_major and self.rank > 10


MAJOR_ARCANA = tuple(map(TarotCard, MAJOR_NAMES))
TAROT_DECK = (
    *MAJOR_ARCANA,
    *(TarotCard.of(rank, suit) for suit in TAROT_SUITS for rank in range(1, 15)),
)
