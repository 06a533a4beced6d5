import pytest

from cardteller.core.errors import IllegalMove
from cardteller.games.turn_of_the_card.rules.traits import PEERLESS
from tests.support.turn_of_the_card import BO, MARA, Rigged


def stood(difficulty):
    table = Rigged()
    table.attempt(difficulty=difficulty)
    table.move("mara", "stand")
    return table


def test_a_success_can_be_made_a_failure():
    table = stood("terrible")
    table.narrator("overrule", ruling="failure")
    score = table.state.adventure.score
    assert (table.state.result.outcome, score.successes, score.failures) == ("failure", 0, 1)


def test_a_second_try_can_be_allowed():
    table = stood("peerless")
    table.narrator("overrule", ruling="retry")
    table.narrator("next")
    table.attempt()
    assert table.state.phase == "playing"


def test_a_trait_can_be_set_and_the_dead_restored():
    table = Rigged()
    table.narrator("overrule", ruling="trait", trait="Grit", aptitude="peerless")
    table.narrator("overrule", ruling="kill")
    assert table["mara"].condition == "dead"
    table.narrator("overrule", ruling="restore")
    assert (table["mara"].standing, table["mara"].rank("Grit")) == (True, PEERLESS)


def test_no_play_is_called_for_someone_killed_in_mid_attempt():
    table = Rigged(MARA, BO)
    table.move("mara", "act", text="I cut the red wire")
    table.narrator("overrule", ruling="kill")
    with pytest.raises(IllegalMove):
        table.narrator("call", trait="Security")
    table.narrator("narrate", text="It was the blue one.")
    assert "act" in table.offers("bo")
