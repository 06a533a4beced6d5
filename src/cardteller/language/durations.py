"""How long a clause says that something lasts."""

import re

from text_to_num import alpha2digit

_HOURS = {"hour": 1, "night": 8, "day": 24, "week": 168, "month": 720, "year": 8760}
_VAGUE = {"couple": 2, "few": 3, "several": 4, "half": 0.5}
_SPAN = re.compile(rf"(?i)\b((?:\w{{1,9}} ){{0,3}}?)({'|'.join(_HOURS)})(s?)\b")


def hours_in(clause: str) -> float:
    """From "three days" or "a couple of hours". Nothing, where no span is given."""
    return sum(
        _count(before.lower().split(), bool(plural)) * _HOURS[unit.lower()]
        for before, unit, plural in _SPAN.findall(alpha2digit(clause, "en", 0))
    )


def _count(words: list[str], plural: bool) -> float:
    counts = (float(word) if word.isdecimal() else _VAGUE.get(word) for word in reversed(words))
    return next(filter(None, counts), _VAGUE["few"] if plural else 1)
