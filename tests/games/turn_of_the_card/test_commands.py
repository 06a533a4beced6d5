import shlex

import pytest

from tests.support.cli import run

PUSH = "settle push --aptitude good --difficulty great --suit swords "


@pytest.mark.parametrize(
    ("cards", "aptitude", "outcome", "major"),
    [
        ("", "good", "failure", None),
        ("--card '3 of Swords'", "great", "success", None),
        ("--card 'Page of Coins' --card KS", "peerless", "success", None),
        ("--card 2C --burn 3W --burn KS", "good", "failure", None),
        ("--card 2C --card 3C --burn XVI", "good", "success", "The Tower"),
        ("--card 2C --card 'the fool'", "good", "success", "The Fool"),
        ("--card 2C --burn 2P --burn XVI", "great", "success", None),
        ("--card 'THE SUN' --card 0 --card 2S", "great", "success", "The Sun"),
        ("--card KS --card QS --card KP --difficulty Peerless", "peerless", "success", None),
    ],
)
def test_push(cards, aptitude, outcome, major):
    result = run(*shlex.split(PUSH + cards), "--json")
    assert result.json == {"aptitude": aptitude, "outcome": outcome, "major": major}


@pytest.mark.parametrize(
    ("words", "says"),
    [
        ("--card 2C", "--burn"),
        ("--card 2C --card 3C --burn KS", "--burn"),
        ("--card 2S --burn 2S", "twice"),
        ("--card 15S", "tarot card"),
        ("--suit pentacles", "wild"),
        ("--aptitude grate", "great"),
        (" ".join(f"--card {n}S" for n in range(2, 8)), "five"),
    ],
)
def test_a_push_that_cannot_be_is_refused(words, says):
    result = run(*shlex.split(PUSH + words))
    assert result.status == 2
    assert says in result.err


def test_damage():
    hit = shlex.split("settle damage --brawn ordinary --health ordinary --armor 2 --json --damage")
    wounded = {"brawn": "terrible", "health": "poor", "armor": 1, "dying": False}
    assert run(*hit, "5").json == wounded
    assert run(*hit, "7").json["dying"] is True
    assert run(*hit, "-1").status == 2


@pytest.mark.parametrize(
    ("before", "after"),
    [
        (("good", "terrible", 0, 4), ["terrible", "terrible", 0, False]),
        (("good", "terrible", 0, 5), ["terrible", "terrible", 0, True]),
        (("terrible", "terrible", 1, 1), ["terrible", "terrible", 0, False]),
        (("Fair", "FAIR", 2, 0), ["fair", "fair", 2, False]),
    ],
)
def test_damage_at_the_edges(before, after):
    words = "settle damage --brawn {} --health {} --armor {} --damage {} --json".format(*before)
    assert list(run(*words.split()).json.values()) == after
