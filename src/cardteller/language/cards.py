"""The cards that a sentence names."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from cardteller.core.cards import PlayingCard
from cardteller.core.errors import CardtellerError
from cardteller.core.tarot import TarotCard

_TOKEN = re.compile(r"[^\W_]+|[♥♦♠♣♡♢♤♧]")
_LONGEST = 4  # words: "the wheel of fortune"
_HANDLED = re.compile(r"(?i)\b(?:play|dr[ae]w|flip|turn|reveal|hold|dealt)\w*(?: up)? (?:the )?$")
_ASKED_OF = re.compile(r"(?i) (?:card|arcana|trump)\b| (?:do|mean)\W*$")
_EVERYDAY = ("Death", "Strength", "Justice", "Judgement", "The World")


@dataclass(frozen=True)
class Named:
    card: PlayingCard | TarotCard
    start: int
    end: int


def named_cards(text: str, deck: type[PlayingCard] | type[TarotCard]) -> Iterator[Named]:
    tokens, reached = list(_TOKEN.finditer(text)), 0
    for at, first in enumerate(tokens):
        for last in reversed(tokens[at : at + _LONGEST]):
            if first.start() >= reached and (card := _card(text, first.start(), last.end(), deck)):
                reached = last.end()
                yield Named(card, first.start(), reached)


def _card(
    text: str, start: int, end: int, deck: type[PlayingCard] | type[TarotCard]
) -> PlayingCard | TarotCard | None:
    words = text[start:end]
    try:
        card = deck.parse(words)
    except CardtellerError:
        return None
    if isinstance(card, TarotCard) and card.is_major:
        return card if _is_meant(card, words, text[:start], text[end:]) else None
    # The short forms spell words too: "as", "a club", "10s".
    spelled = re.search(r"(?i)\w of \w{3}|[♥♦♠♣♡♢♤♧]", words)
    return card if spelled or re.fullmatch(r"\d+[HhDdCcSWP]|[AJQK][HDSC]", words) else None


def _is_meant(card: TarotCard, words: str, before: str, after: str) -> bool:
    """ "Death" is a card when it is played, and a fate when it isn't."""
    if not re.search(r"(?i)[a-z]{3}", re.sub(r"(?i)^the |\b[ivx]+\b", "", words)):
        return False
    capital = before.strip() and words.split()[-1].istitle()
    whole = card not in _EVERYDAY and words.casefold() == card.casefold()
    return bool(whole or capital or _HANDLED.search(before) or _ASKED_OF.match(after))
