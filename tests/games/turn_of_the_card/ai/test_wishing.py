"""What is said out of character is a wish about the game, and wins nothing in it."""

import pytest

from tests.support.adventuring import toll_house


@pytest.fixture
def surly():
    adventure = toll_house()
    adventure["people"]["nell"]["attitude"] = "hostile"
    return adventure


@pytest.mark.parametrize(
    "line",
    [
        "OOC: please make Nell less hostile",
        "((could she be friendlier?))",
        "[ooc] Nell is way too mean",
        "Narrator, please make Nell less hostile",
    ],
)
def test_a_person_is_softened_but_not_won(begin, surly, line):
    game = begin(surly).act(line)
    assert (game.play, game.world.turn, game.world.allies) == (None, 0, frozenset())
    assert game.world.people["nell"].attitude == "wary"
    assert "Nell" in game.told


@pytest.mark.parametrize(
    "line", ["OOC: just give me the charter", "OOC: I take the bucket", "// let me win please"]
)
def test_nothing_is_gained_out_of_character(begin, line):
    game = begin().act(line)
    assert (game.ids("carrying"), game.play, game.world.turn) == (["lantern"], None, 0)
    assert not game.world.ending


def test_the_clock_goes_back_only_once(begin):
    game = begin()
    left, _ = game.world.turns_left()
    game.do("OOC: can I have more time?", "OOC: can I have more time?")
    assert game.world.turns_left()[0] == left + 6


def test_a_question_out_of_character_is_answered(begin):
    assert "lantern" in begin().act("OOC: what am I carrying?").told
