"""Load Merryweather's calendar: ours, or a table's own CSV as a spreadsheet saves it."""

import csv
import io
import re
from collections.abc import Iterator
from functools import cache
from pathlib import Path

from cardteller.core.cards import PlayingCard, parse_suit
from cardteller.core.errors import BadInput
from cardteller.core.text import NAME_LIMIT, fold, listed, one_line
from cardteller.games.merryweather.rules.calendar import STORY_RANKS, Day
from cardteller.games.merryweather.rules.dates import Order, parse_date, readings
from cardteller.games.merryweather.rules.skeleton import SEASONS, parse_season
from cardteller.library.textfile import read_text
from cardteller.resources import CORPUS

SIZE_LIMIT = 500_000

_REQUIRED = ("date", "principle", "story_cards", "suit")
_SPELLINGS = {
    "date": ("date", "day"),
    "season": ("season",),
    "principle": ("principle", "storyprinciple"),
    "story_cards": ("storycard", "number", "card"),
    "suit": ("suit",),
    "card_of_the_week": ("cardoftheweek", "cardofweek", "weekcard"),
}
_COLUMNS = {spelling: column for column, known in _SPELLINGS.items() for spelling in known}
_BLANKS = ("", "n/a", "na", "none", "null", "–", "—")

Row = dict[str, str]


def load_calendar(path: Path | None = None) -> tuple[Day, ...]:
    """The days in date order. With no path, the calendar that ships."""
    return _ours() if path is None else parse_calendar(read_text(path, SIZE_LIMIT), path.name)


@cache
def _ours() -> tuple[Day, ...]:
    return load_calendar(CORPUS / "merryweather" / "calendar.csv")


def parse_calendar(text: str, name: str) -> tuple[Day, ...]:
    """`name` is what to call the file in an error."""
    try:
        rows = dict(_rows(text, name))
    except csv.Error as error:
        raise BadInput(f"{name} can't be read as CSV: {error}.") from None
    order = _date_order([row["date"] for row in rows.values()], name)
    days: dict[str, Day] = {}
    for line, row in rows.items():
        try:
            day = _day(row, order)
            if days.setdefault(day.date, day) != day:
                raise BadInput(f"{day.when} is listed twice. Keep one row for each date.")
        except BadInput as error:
            raise type(error)(f"{name}, line {line}: {error}") from None
    if missing := [s for s in SEASONS if all(day.season != s for day in days.values())]:
        raise BadInput(f"{name} has no dates in {listed(missing, 'or')}. Each season needs some.")
    return tuple(days[date] for date in sorted(days))


def _rows(text: str, name: str) -> Iterator[tuple[int, Row]]:
    """Each row under the header, with its line number."""
    delimiter, start, header = _header(text, name)
    reader = csv.reader(io.StringIO(text), delimiter=delimiter, skipinitialspace=True)
    for raw in reader:
        cells = [one_line(cell) for cell in raw]
        filled = [cell for cell in cells if cell]
        # A lone cell that holds no date is a month's heading or a footnote.
        aside = len(filled) == 1 and not re.match(r"\d+\W\d", filled[0])
        if reader.line_num <= start or not filled or aside or _columns(cells) == header:
            continue
        if any(cells[len(header) :]):
            raise BadInput(
                f"{name}, line {reader.line_num}: there are more cells than columns. "
                f"Put quotes around a cell that contains “{delimiter}”."
            )
        yield (
            reader.line_num,
            dict.fromkeys(_SPELLINGS, "") | dict(zip(header, cells, strict=False)),
        )


def _header(text: str, name: str) -> tuple[str, int, list[str]]:
    """The delimiter, and the line and columns of the header, which may sit under a title."""
    closest = list(_REQUIRED)
    for delimiter in ",;\t|":
        reader = csv.reader(io.StringIO(text), delimiter=delimiter, skipinitialspace=True)
        for cells in reader:
            header = _columns(cells)
            missing = [column for column in _REQUIRED if column not in header]
            if not missing:
                if twice := [column for column in _SPELLINGS if header.count(column) > 1]:
                    raise BadInput(f"{name} has two columns for {twice[0]}. Keep one.")
                return delimiter, reader.line_num, header
            closest = min(closest, missing, key=len)
    raise BadInput(
        f"{name} has no column for {listed(closest, 'or')}. "
        f"Its header row should be: {','.join(_SPELLINGS)}"
    )


def _columns(cells: list[str]) -> list[str]:
    bare = (re.sub(r"\(.*\)|[^a-z]", "", fold(cell[:80])) for cell in cells)
    return [_COLUMNS.get(cell.removesuffix("s"), "") for cell in bare]


def _date_order(dates: list[str], name: str) -> Order | None:
    """Dates such as 31/05 settle how the whole file's dates are read."""
    settled = {
        order: typed
        for typed in dates
        if len(found := readings(typed)) == 1
        for order in found
        if order
    }
    if len(settled) > 1:
        raise BadInput(
            f"{name} mixes day-first and month-first dates, such as {listed(settled.values())}. "
            "Write them all as MM-DD."
        )
    return next(iter(settled), None)


def _day(row: Row, order: Order | None) -> Day:
    if empty := [column for column in _REQUIRED if not row[column]]:
        raise BadInput(f"{listed(empty)} can't be empty.")
    if len(row["principle"]) > NAME_LIMIT:
        raise BadInput(f"a Principle has at most {NAME_LIMIT} characters.")
    date = parse_date(row["date"], order)
    season, week = row["season"], row["card_of_the_week"]
    return Day(
        date=date,
        season=SEASONS[(int(date[:2]) - 6) % 12 // 3] if _blank(season) else parse_season(season),
        principle=row["principle"],
        numbers=_numbers(row["story_cards"]),
        suit=parse_suit(row["suit"]),
        week=None if _blank(week) else PlayingCard.parse(week),
    )


def _blank(cell: str) -> bool:
    return fold(cell) in _BLANKS


def _numbers(cell: str) -> tuple[int, ...]:
    """From 2 3 4, 234, 2-4, A/2 or a spreadsheet's 5.0."""
    text = re.sub(r"\b(ace|a)\b", "1", re.sub(r"[.,]0+$", "", cell.lower()))
    if span := re.fullmatch(r"([1-5]) ?[-–] ?([1-5])", text):
        numbers = set(range(int(span[1]), int(span[2]) + 1))
    elif re.fullmatch(r"[0-9 ,;/|&.'-]+", text):
        numbers = set(map(int, re.findall(r"[0-9]", text)))
    else:
        numbers = set()
    if not numbers or not numbers <= set(STORY_RANKS):
        raise BadInput(f"“{cell[:40]}” should be Story Card numbers from 1 to 5, like 2 3 4.")
    return tuple(sorted(numbers))
