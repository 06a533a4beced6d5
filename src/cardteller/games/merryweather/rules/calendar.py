"""The Game Calendar, and which of its dates a card can buy."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from hashlib import sha256

from cardteller.core.cards import SUITS, PlayingCard
from cardteller.core.record import Record
from cardteller.games.merryweather.rules.dates import spoken
from cardteller.games.merryweather.rules.skeleton import SEASONS

STORY_RANKS = range(1, 6)


class Day(Record):
    date: str  # MM-DD. Two Principles appear twice, so this is what identifies one.
    season: str
    principle: str
    numbers: tuple[int, ...]
    suit: str
    week: PlayingCard | None = None  # its Card of the Week

    @property
    def when(self) -> str:
        """Its date as people say it: May 31."""
        return spoken(self.date)


Calendar = Sequence[Day]


def buyable(calendar: Calendar, season: str | None, suit: str, number: int) -> list[Day]:
    """What a Story Card buys for the player of that suit. No season means any."""
    return [
        day
        for day in calendar
        if day.suit == suit and number in day.numbers and season in (None, day.season)
    ]


def weeks(calendar: Calendar, season: str) -> dict[PlayingCard, list[Day]]:
    """A season's Cards of the Week with their dates. A week belongs where it starts."""
    found: dict[PlayingCard, list[Day]] = {}
    for day in calendar:
        if day.week:
            found.setdefault(day.week, []).append(day)
    return {card: days for card, days in found.items() if days[0].season == season}


def birthday_date(calendar: Calendar, birthday: str) -> Day:
    """A birthday that the calendar lacks, such as February 29, uses the day before."""
    return next((day for day in reversed(calendar) if day.date <= birthday), calendar[-1])


@dataclass(frozen=True, slots=True)
class Date:
    """A day as a view shows it."""

    date: str
    when: str
    principle: str
    numbers: tuple[int, ...]
    suit: str
    week: str | None


@dataclass(frozen=True)
class Almanac:
    """A game's calendar, with the look-ups that every offer needs worked out once."""

    days: tuple[Day, ...] = ()

    # It keys caches that many tables share, so comparing two must be cheap.
    def __hash__(self) -> int:
        return hash(self._digest)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Almanac) and self._digest == other._digest

    @cached_property
    def _digest(self) -> bytes:
        rows = [(d.date, d.season, d.principle, d.numbers, d.suit, d.week) for d in self.days]
        return sha256(ascii(rows).encode()).digest()

    @cached_property
    def dates(self) -> dict[str, Date]:
        return {
            day.date: Date(day.date, day.when, day.principle, day.numbers, day.suit, day.week)
            for day in self.days
        }

    @cached_property
    def seasons(self) -> dict[str, tuple[Date, ...]]:
        return {
            season: tuple(self.dates[day.date] for day in self.days if day.season == season)
            for season in SEASONS
        }

    @cached_property
    def weeks(self) -> dict[str, dict[PlayingCard, list[Day]]]:
        return {season: weeks(self.days, season) for season in SEASONS}

    @cached_property
    def prices(self) -> dict[tuple[str | None, str, int], list[Day]]:
        """`buyable`, for every season, suit and number."""
        found: dict[tuple[str | None, str, int], list[Day]] = {}
        for suit in SUITS:
            for number in STORY_RANKS:
                year = buyable(self.days, None, suit, number)
                for season in (None, *SEASONS):
                    found[season, suit, number] = buyable(year, season, suit, number)
        return found
