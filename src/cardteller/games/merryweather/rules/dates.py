"""Days of the year as people type them, kept as MM-DD."""

import re
import unicodedata
from datetime import date, timedelta
from typing import Literal

from cardteller.core.errors import Ambiguous, BadInput

MONTHS = (
    *("January", "February", "March", "April", "May", "June"),
    *("July", "August", "September", "October", "November", "December"),
)
Order = Literal["month-first", "day-first"]

_LEAP_YEAR, _ITS_DAYS = 2000, 366
_FILLER = {"the", "of", "on", "st", "nd", "rd", "th"}
_WEEKDAYS = ("monday", "tuesday", "wednesday", "thursday", "friday", "saturday", "sunday")
_ORDINALS = (
    *("first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth", "ninth"),
    *("tenth", "eleventh", "twelfth", "thirteenth", "fourteenth", "fifteenth", "sixteenth"),
    *("seventeenth", "eighteenth", "nineteenth", "twentieth"),
)
_DAY_WORDS = {word: day for day, word in enumerate(_ORDINALS, 1)} | {"thirtieth": 30}
_TENS = {"twenty": 20, "thirty": 30}


def spoken(day: str) -> str:
    return f"{MONTHS[int(day[:2]) - 1]} {int(day[3:])}"


def nth_day(count: int) -> str:
    """The date that many days after January 1."""
    return f"{date(_LEAP_YEAR, 1, 1) + timedelta(count % _ITS_DAYS):%m-%d}"


def days_apart(one: str, other: str) -> int:
    """The shorter way round the year, forward or back."""
    first, second = (date.fromisoformat(f"{_LEAP_YEAR}-{day}") for day in (one, other))
    gap = abs((first - second).days)
    return min(gap, _ITS_DAYS - gap)


def parse_date(typed: str, order: Order | None = None) -> str:
    """MM-DD from “May 31”, “31st of May”, “5/31/90” or “1990-05-31”. 03/04 gets a question."""
    found = readings(typed)
    if order in found:
        return found[order]
    days = list(dict.fromkeys(found.values()))
    if len(days) > 1:
        first, second = map(spoken, days)
        raise Ambiguous(f"Is “{typed.strip()}” {first} or {second}? Give the month by name.")
    if not days:
        raise BadInput(f"“{typed[:40]}” isn't a day of the year. Write it like May 31.")
    return days[0]


def readings(typed: str) -> dict[Order | None, str]:
    """Each date that the text could mean, by the order it assumes. None assumes nothing."""
    months, numbers = _parts(typed)
    year_first = bool(numbers) and len(numbers[0]) == 4
    if len(numbers) == 3 - len(months):
        year = numbers.pop(0 if year_first else -1)
        if len(year) not in (2, 4):
            return {}
    pairs: dict[Order | None, tuple[int, ...]] = {}
    values = tuple(map(int, numbers))
    if len(months) + len(values) == 2 and len(months) < 2:
        if months or year_first:
            pairs = {None: (*months, *values)}
        else:
            pairs = {"month-first": values, "day-first": values[::-1]}
    return {order: day for order, pair in pairs.items() if (day := _real(*pair))}


def _parts(typed: str) -> tuple[list[int], list[str]]:
    """The months named and the numbers. A word that is neither leaves nothing to read."""
    text = unicodedata.normalize("NFKC", typed[:80]).casefold()
    text = re.sub(r"[t ]\d\d?:\d\d.*", "", text)  # spreadsheets add a time of day
    months: list[int] = []
    numbers: list[str] = []
    tens = 0
    for word in re.findall(r"\d+|[^\W\d_]+", text):
        named = [n for n, month in enumerate(MONTHS, 1) if _shortens(word, month.lower())]
        if word.isdecimal():
            numbers.append(word)
        elif word in _TENS:
            tens = _TENS[word]
        elif word in _DAY_WORDS:
            numbers.append(str(tens + _DAY_WORDS[word]))
        elif named:
            months += named
        elif word not in _FILLER and not any(_shortens(word, day) for day in _WEEKDAYS):
            return [], []
    return months, numbers


def _shortens(word: str, name: str) -> bool:
    return len(word) >= 3 and name.startswith(word)


def _real(month: int, day: int) -> str | None:
    try:
        return f"{date(_LEAP_YEAR, month, day):%m-%d}"
    except (ValueError, OverflowError):
        return None
