"""Merryweather's printable calendar, and its rules on one page."""

from calendar import Calendar as Months
from dataclasses import dataclass
from pathlib import Path

from cardteller.core.cards import SYMBOLS, PlayingCard
from cardteller.desk.pages import render
from cardteller.games.merryweather.rules.calendar import Calendar, Day
from cardteller.games.merryweather.rules.dates import MONTHS
from cardteller.games.merryweather.rules.faces import ARCHETYPES, EMOTIONS
from cardteller.games.merryweather.rules.skeleton import SCENES, SEASON_SUITS, SEASON_TITLES

_TEMPLATES = Path(__file__).parent / "templates" / "print"
_YEAR = 2006  # the book's calendar has this year's weekdays
_SUNDAY = 6


@dataclass(frozen=True)
class Week:
    days: list[tuple[int, Day | None]]  # Sunday to Saturday; 0 is outside the month
    cards: list[PlayingCard]


def summary_page() -> str:
    faces = [(PlayingCard(face), EMOTIONS[face], ARCHETYPES[face]) for face in EMOTIONS]
    return render(_TEMPLATES / "summary.html", title="Merryweather", scenes=SCENES, faces=faces)


def calendar_page(calendar: Calendar, source: str = "") -> str:
    """A sheet for each season. `source` names a table's own file; ours is marked reconstructed."""
    seasons = {
        season: _months({day.date: day for day in calendar if day.season == season})
        for season in SEASON_TITLES
    }
    return render(
        _TEMPLATES / "calendar.html",
        title="Merryweather",
        seasons=seasons,
        source=source,
        titles=SEASON_TITLES,
        suits=SEASON_SUITS,
        symbols=SYMBOLS,
    )


def _months(days: dict[str, Day]) -> dict[str, list[Week]]:
    numbers = {int(date[:2]) for date in days}
    # A season that runs over New Year starts with the month that follows the gap.
    first = min((n for n in numbers if (n - 2) % 12 + 1 not in numbers), default=1)
    in_order = sorted(numbers, key=lambda n: (n - first) % 12)
    return {MONTHS[n - 1]: _weeks(n, days) for n in in_order}


def _weeks(month: int, days: dict[str, Day]) -> list[Week]:
    rows = Months(_SUNDAY).monthdayscalendar(_YEAR, month)
    if month == 2 and "02-29" in days:
        rows[-1][rows[-1].index(0)] = 29
    weeks = []
    for row in rows:
        cells = [(number, days.get(f"{month:02}-{number:02}")) for number in row]
        cards = dict.fromkeys(day.week for _, day in cells if day and day.week)
        weeks.append(Week(cells, list(cards)))
    return weeks
