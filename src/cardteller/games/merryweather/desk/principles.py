"""Which Story Principles an option may use, and what they cost."""

from collections.abc import Mapping
from dataclasses import dataclass

from cardteller.core.cards import PlayingCard
from cardteller.core.errors import IllegalMove
from cardteller.core.offers import Move, Offer
from cardteller.core.text import listed
from cardteller.core.view import Fact
from cardteller.desk.ask import Ask
from cardteller.desk.sketch import Use
from cardteller.games.merryweather.calendar_file import load_calendar
from cardteller.games.merryweather.rules.dates import spoken
from cardteller.games.merryweather.rules.view import YearView

_FOR_AN_OPTION = 2
_BESIDE_A_STORY = 1  # more would crowd it out


@dataclass(frozen=True)
class Priced:
    date: str
    principle: str
    cards: tuple[PlayingCard, ...] = ()  # any one buys it; with none, it is free
    why_free: str = ""
    owed: bool = False

    @property
    def use(self) -> Use:
        cost = self.why_free or listed((card.short for card in self.cards), "or")
        line = f"{self.principle} ({spoken(self.date)}; {cost})"
        return Use(self.date, self.principle, Fact("Principle", line), self.owed)


def choose(ask: Ask, year: YearView | None, season: str) -> list[Priced]:
    """Up to two that one hand can pay for together. What the Narrator owes comes first."""
    stock = _within_reach(year) if year else _whole_season(season)
    owed = year.owed[:1] if year else ()
    chosen = [
        Priced(day.date, day.principle, why_free="owed, and paid for", owed=True) for day in owed
    ]
    while len(chosen) < (_BESIDE_A_STORY if ask.here else _FOR_AN_OPTION):
        fitting = {p.principle: p for p in stock if all(_go_together(p, c) for c in chosen)}
        if not fitting:
            break
        names = list(fitting)
        fresh = [name for name in names if name not in ask.offered]
        chosen.append(fitting[ask.rng.choice(ask.steered(names) or fresh or names)])
    return chosen


def purchases(dates: tuple[str, ...], year: YearView, offers: Mapping[str, Offer]) -> list[Move]:
    """A `buy` for each date not yet in the story, with a different card for each."""
    have = {day.date for day in year.principles}
    wanted = {d: [p.card for p in year.affordable if p.date == d] for d in dates if d not in have}
    paying: dict[str, str] = {}
    for date in sorted(wanted, key=lambda date: len(wanted[date])):
        card = next((card for card in wanted[date] if card not in paying.values()), None)
        if card is None or "buy" not in offers:
            raise IllegalMove(
                f"You can't pay for {spoken(date)} now.",
                rule="mw.purchase",
                instead="Ask for new options.",
            )
        paying[date] = card
    # No token: the first purchase would make the second's stale.
    return [Move("buy", {"card": card, "date": date}) for date, card in paying.items()]


def _whole_season(season: str) -> list[Priced]:
    return [
        Priced(day.date, day.principle, tuple(PlayingCard.of(n, day.suit) for n in day.numbers))
        for day in load_calendar()
        if day.season == season
    ]


def _within_reach(year: YearView) -> list[Priced]:
    cards: dict[tuple[str, str], list[PlayingCard]] = {}
    if year.viewer and not year.player(year.viewer).out:
        for purchase in year.affordable:
            key = purchase.date, purchase.principle
            cards.setdefault(key, []).append(PlayingCard(purchase.card))
    free = [] if year.viewer == year.must_buy and cards else year.principles
    return [
        *(Priced(day.date, day.principle, why_free="in the story, so free") for day in free),
        *(Priced(*key, tuple(held)) for key, held in cards.items()),
    ]


def _go_together(one: Priced, other: Priced) -> bool:
    if one.principle == other.principle:
        return False
    if not (one.cards and other.cards):
        return True
    one_hand = {card.suit for card in one.cards} & {card.suit for card in other.cards}
    return bool(one_hand) and len({*one.cards, *other.cards}) > 1
