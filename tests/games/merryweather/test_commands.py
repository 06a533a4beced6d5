import pytest

from tests.support.cli import run


@pytest.mark.parametrize(
    ("player", "narrator", "points", "total", "outcome"),
    [
        ("5D", "7H", 0, 5, "failure"),
        ("five of diamonds", "7♥", 2, 7, "mixed"),
        ("10h", "10s", 1, 11, "success"),
        ("2C", "ace of spades", -4, 1, "mixed"),
    ],
)
def test_settle_pull(player, narrator, points, total, outcome):
    cards = ("--player", player, "--narrator", narrator)
    result = run("settle", "pull", *cards, "--points", str(points), "--json")
    assert result.json == {"total": total, "outcome": outcome}


@pytest.mark.parametrize("card", ["KH", "11H", "the tower"])
def test_settle_pull_refuses_what_cannot_be_pulled(card):
    result = run("settle", "pull", "--player", card, "--narrator", "7H")
    assert result.status == 2
    assert "card" in result.err


@pytest.mark.parametrize("card", ["3", "three", "3H"])
def test_calendar_lists_what_a_card_buys(card):
    result = run("calendar", "--season", "Spring", "--suit", "♣", "--card", card, "--json")
    assert result.json[-1] == {"date": "05-31", "principle": "fire house"}


def test_calendar_says_that_it_is_reconstructed():
    result = run("calendar", "--season", "fall", "--suit", "hearts", "--card", "A")
    assert "reconstructed" in result.out


@pytest.mark.parametrize(
    ("season", "card"), [("spring", "6"), ("spring", "0"), ("spring", "-1"), ("monsoon", "3")]
)
def test_calendar_refuses_bad_input(season, card):
    assert run("calendar", "--season", season, "--suit", "clubs", "--card", card).status == 2
