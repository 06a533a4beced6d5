from datetime import date

import pytest
from hypothesis import given
from hypothesis import strategies as st

from cardteller.core.errors import Ambiguous, BadInput
from cardteller.games.merryweather.rules.dates import days_apart, parse_date

DAYS = st.dates(date(1940, 1, 1), date(2025, 12, 31))
NAMED = ("{:%B} {d}", "{d} {:%b}", "the {d}th of {:%B}", "{0:%b}. {d}, {0:%Y}", "{:%Y-%m-%d}")


@given(DAYS, st.sampled_from(NAMED), st.sampled_from([str, str.upper, str.lower]))
def test_a_named_month_or_an_iso_date_is_never_in_doubt(day, form, case):
    assert parse_date(case(form.format(day, d=day.day))) == f"{day:%m-%d}"


@given(DAYS, st.sampled_from("/-. "), st.booleans(), st.sampled_from(["", "%y", "%Y"]))
def test_numbers_are_read_either_way_round_or_queried(day, mark, day_first, year):
    parts = [day.day, day.month] if day_first else [day.month, day.day]
    typed = mark.join(filter(None, [*map(str, parts), day.strftime(year)]))
    if day.day <= 12 and day.day != day.month:
        with pytest.raises(Ambiguous, match=f"{day:%B} {day.day}"):
            parse_date(typed)
    else:
        assert parse_date(typed) == f"{day:%m-%d}"


@given(st.text(max_size=30) | st.text("0123456789/-. may²٣", max_size=30))
def test_any_text_gives_a_real_date_or_a_message(typed):
    try:
        found = parse_date(typed)
    except BadInput as error:
        assert "“" in str(error)
    else:
        assert date.fromisoformat(f"2000-{found}")


@pytest.mark.parametrize(
    ("typed", "expected"),
    [
        ("Sept 9", "09-09"),
        ("may31", "05-31"),
        ("February twenty-ninth", "02-29"),
        ("first of june", "06-01"),
        ("Wednesday, May 31, 2006", "05-31"),
        ("2006-05-31 00:00:00", "05-31"),
        ("31-May-06", "05-31"),
    ],
)
def test_other_ways_of_writing_a_date(typed, expected):
    assert parse_date(typed) == expected


@pytest.mark.parametrize("typed", ["", "May", "31", "Feb 30", "13/13", "May June 3", "May 1990"])
def test_what_is_not_a_date(typed):
    with pytest.raises(BadInput, match="isn't a day"):
        parse_date(typed)


def test_distance_goes_round_the_new_year():
    assert days_apart("12-30", "01-02") == days_apart("01-02", "12-30") == 3
