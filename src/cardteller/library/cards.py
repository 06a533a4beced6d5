"""A card that a question names is looked up: a search can't tell a seven from a queen."""

import re
from dataclasses import dataclass
from functools import cache
from typing import Any

import yaml

from cardteller.core.cards import PlayingCard
from cardteller.core.tarot import TarotCard
from cardteller.core.text import slug
from cardteller.language.cards import named_cards
from cardteller.language.words import terms
from cardteller.library.corpus import load_corpus
from cardteller.resources import DATA_FOLDERS

_DECKS: dict[str, type[PlayingCard] | type[TarotCard]] = {
    "playing": PlayingCard,
    "tarot": TarotCard,
}
# With no other words but these, a question only asks what the card is.
_ONLY_ASKING = "card arcana use play draw drew hold hand worth good explain value rule count kind"


@dataclass(frozen=True)
class Entry:
    says: str
    passages: tuple[str, ...]
    reworded: str  # the question, with each card's kind in place of its name
    settles: bool  # nothing more was asked


def look_up_cards(question: str, game: str) -> Entry | None:
    book = _book(game)
    found = list(named_cards(question, _DECKS[book["deck"]])) if book else []
    if not found:
        return None
    says, passages, reworded, rest = list[str](), list[str](), question, question
    for each in reversed(found):
        row = next(row for row in book["cards"] if _fits(each.card, row))
        says.insert(0, _filled(row["says"], each.card))
        passages[:0] = [_filled(id_, each.card) for id_ in row["passages"]]
        called = f"a {_filled(row['called'], each.card)}"
        reworded = reworded[: each.start] + called + reworded[each.end :]
        rest = rest[: each.start] + rest[each.end :]
    settles = set(terms(rest)) <= set(terms(_ONLY_ASKING))
    return Entry(" ".join(dict.fromkeys(says)), tuple(dict.fromkeys(passages)), reworded, settles)


def _fits(card: PlayingCard | TarotCard, row: dict[str, Any]) -> bool:
    return (
        row.get("major", False) == (card.suit is None)
        and row.get("suit", card.suit) == card.suit
        and card.rank in row.get("ranks", [card.rank])
    )


def _filled(pattern: str, card: PlayingCard | TarotCard) -> str:
    name = card.name if isinstance(card, PlayingCard) else str(card)
    slots = {"name": name, "slug": slug(name), "rank": str(card.rank)}
    slots["suit"] = (card.suit or "").title()

    def fill(slot: re.Match[str]) -> str:
        if slot[1] in slots:
            return slots[slot[1]]
        return load_corpus()[slot[1]].text.partition(f"{name}: ")[2].partition(".")[0]

    return re.sub(r"\{([\w.-]+)\}", fill, pattern)


@cache
def _book(game: str) -> dict[str, Any]:
    paths = (root / "corpus" / game / "cards.yaml" for root in DATA_FOLDERS)
    texts = (path.read_text(encoding="utf-8") for path in paths if path.is_file())
    return dict(yaml.safe_load(next(texts, "{}")))
