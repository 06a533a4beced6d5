import pytest

from cardteller.core.errors import Ambiguous, BadInput
from cardteller.games.merryweather.calendar_file import load_calendar, parse_calendar

HEADER = "date,season,principle,story_cards,suit,card_of_the_week"
ROWS = [
    "01-05,winter,café,3 4 5,spades,5S",
    "05-31,spring,fire house,2 3 4,clubs,KC",
    "07-04,summer,fireworks,1,hearts,5H",
    "10-02,autumn,fog,4 5,diamonds,5D",
]
PLAIN = "\n".join([HEADER, *ROWS])


def test_our_calendar_is_whole():
    days = load_calendar()
    assert (len(days), days[0].date, days[-1].date) == (364, "01-01", "12-30")


@pytest.mark.parametrize(
    "text",
    [
        PLAIN.replace(",", ";"),
        PLAIN.replace(",", "\t"),
        PLAIN.replace(",", ", "),
        f"Our calendar\nsep=,\n\n{PLAIN}\n,,,,,\nCopied from the book\n",
        PLAIN.replace(HEADER, "Date,Season,Story Principle,Story Cards,Suit,Card of the Week"),
        "\n".join([HEADER, *ROWS[::-1], HEADER, ROWS[0]]),
        PLAIN.replace("3 4 5", "345").replace("2 3 4", '"2, 3, 4"').replace(",1,", ",1.0,"),
        PLAIN.replace("autumn", "Fall").replace("spades", "♠").replace("KC", "king of clubs"),
        PLAIN.replace("01-05", "5-Jan").replace("05-31", "2006-05-31").replace("07-04", "July 4")
        .replace("10-02", "Oct 2"),
        PLAIN.replace("01-05", "5/1/2006").replace("05-31", "31/5/2006")
        .replace("07-04", "4/7/2006").replace("10-02", "2/10/2006"),
        PLAIN.replace("winter", "").replace("summer", ""),
    ],
)  # fmt: skip
def test_a_calendar_as_people_save_it_reads_the_same(text):
    assert parse_calendar(text, "ours.csv") == parse_calendar(PLAIN, "plain.csv")


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_a_spreadsheets_encodings(tmp_path, encoding):
    path = tmp_path / "ours.csv"
    path.write_bytes(PLAIN.replace("\n", "\r\n").encode(encoding))
    day = load_calendar(path)[0]
    assert (day.date, day.principle, day.numbers, day.week) == ("01-05", "café", (3, 4, 5), "5S")


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("", "no column for date"),
        (PLAIN.replace("suit,", "colour,"), "no column for suit"),
        (PLAIN.replace("3 4 5", "3 4 9"), "line 2.*from 1 to 5"),
        (PLAIN.replace("clubs", "cups"), "line 3.*isn't a suit"),
        (PLAIN.replace("fog", ""), "line 5.*principle can't be empty"),
        (PLAIN.replace("2 3 4", "2,3,4"), "line 3.*more cells"),
        (PLAIN.replace("07-04", "05-31"), "May 31 is listed twice"),
        (PLAIN.replace("07-04", "14-07"), "mixes day-first and month-first"),
        ("\n".join([HEADER, *ROWS[:3]]), "no dates in autumn"),
    ],
)
def test_a_faulty_calendar_gets_a_message_that_names_the_cause(text, message):
    with pytest.raises(BadInput, match=message):
        parse_calendar(text, "ours.csv")


def test_dates_that_could_go_either_way_are_not_guessed():
    with pytest.raises(Ambiguous, match="January 5 or May 1"):
        parse_calendar(PLAIN.replace("05-31", "05-03"), "ours.csv")
