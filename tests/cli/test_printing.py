import html
import re

import pytest

from cardteller.games.merryweather.calendar_file import load_calendar
from cardteller.registry import GAMES
from tests.support.cli import run

OWN = """date,principle,story_cards,suit
02-29,<script>leap</script>,1 2,hearts
04-01,kite,3,clubs
07-04,café,4,spades
10-31,mask,5,diamonds
"""


def cells(page):
    return dict(re.findall(r'<td id="([\d-]+)">(.*?)</td>', html.unescape(page)))


def test_our_calendar_has_every_date_and_says_what_is_reconstructed():
    page = run("print", "calendar").out
    printed = cells(page)
    assert len(printed) == 364
    assert all(day.principle in printed[day.date] for day in load_calendar())
    assert "♣ 2 3 4" in printed["05-31"]
    assert page.index("December") < page.index("January")
    assert page.count(">reconstructed<") == 4


def test_a_tables_own_calendar_stays_text_and_is_not_called_reconstructed(tmp_path):
    csv, output = tmp_path / "ours.csv", tmp_path / "ours.html"
    csv.write_text(OWN, encoding="utf-8")
    assert run("print", "calendar", "--calendar", str(csv), "-o", str(output)).status == 0
    page = output.read_text(encoding="utf-8")
    assert set(cells(page)) == {"02-29", "04-01", "07-04", "10-31"}
    assert "<script>" not in page
    assert "reconstructed" not in page
    assert run("print", "calendar", "--calendar", str(csv), "-o", str(csv)).status == 2
    assert csv.read_text(encoding="utf-8") == OWN


@pytest.mark.parametrize("game", GAMES)
def test_a_summary_is_self_contained_and_marks_house_rules(game):
    page = run("print", "summary", game, "--json").json["html"]
    assert f"<h1>{GAMES[game].title}</h1>" in page
    assert page.count(">house<") > 2
    assert not re.search(r"src=|href=|url\(|@import", page)
