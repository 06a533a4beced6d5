"""The seven factors. Each obstacle here is Good."""

import pytest

from tests.support.adventuring import PICK, toll_house
from tests.support.scripted_model import ScriptedModel


def called(game, line=PICK):
    play = game.act(line).play
    return play.difficulty, play.stakes.partition(". ")[2]


def test_with_no_factor_the_obstacle_sets_the_difficulty_and_it_is_secret(begin):
    game = begin()
    assert called(game) == ("good", "")
    assert game.view.play.difficulty is None


def test_help(begin):
    assert called(begin(players="Mara, Bo")) == ("fair", "For you: Bo's help.")


def test_an_allys_help(begin):
    game = begin().do("I persuade Nell to help me")
    assert called(game) == ("fair", "For you: Nell's help.")


def test_adverse_conditions(begin):
    game = begin().do("I go to the kitchen", "I go to the pantry")
    assert called(game, "I pick the lock of the hatch") == (
        "great",
        "Against you: the surroundings.",
    )


def test_a_failure_is_adverse_for_the_next_way_tried(begin):
    game = begin().rated("terrible").do(PICK)
    assert called(game, "I kick down the door") == ("great", "Against you: the last failure.")


def test_favourable_conditions_and_the_lack_of_a_tool(begin):
    difficulty, why = called(begin().do("I go to the stable"), "I pick the padlock")
    assert difficulty == "good"
    assert why == "For you: the surroundings. Against you: having no tool."


def test_preparation_is_favourable_for_one_play(begin):
    game = begin().rated("terrible").do("I get ready")
    assert called(game) == ("fair", "For you: your preparation.")
    assert "preparation" not in called(game.settle(), "I kick down the door")[1]


@pytest.mark.parametrize("line", ["I prepare carefully", "I study the lock and plan my approach"])
def test_preparation_in_other_words(begin, line):
    assert called(begin().do(line))[1] == "For you: your preparation."


def test_the_right_tool(begin):
    game = begin({**toll_house(), "carrying": ["wire"]})
    assert called(game) == ("fair", "For you: a length of wire.")


def test_naming_any_old_thing_is_not_the_right_tool(begin):
    game = begin({**toll_house(), "carrying": ["purse"]})
    assert called(game, "I pick the lock of the oak door with the purse")[0] == "good"


def test_a_daunting_task(begin):
    judge = ScriptedModel(answers={"trait": "Athletics", "difficulty": "heroic"})
    game = begin({**toll_house(), "start": "stable"}, model=judge)
    difficulty, why = called(game, "I climb the sheer wall blindfolded, with one hand")
    assert (difficulty, why) == ("incredible", "Against you: the sheer daring of it.")


def test_having_done_it_before(begin):
    game = begin().rated("peerless").do("I go to the stable", "I pick the padlock")
    assert called(game.do("I go to the yard")) == ("fair", "For you: having done it before.")
