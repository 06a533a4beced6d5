"""The Game Calendar, and which of its dates a card can buy."""

from collections.abc import Sequence

from cardteller.core.cards import PlayingCard
from cardteller.core.record import Record
from cardteller.games.merryweather.dates import spoken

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
