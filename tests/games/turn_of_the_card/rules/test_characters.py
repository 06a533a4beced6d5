import pytest

from cardteller.core.chance import Chance
from cardteller.core.errors import BadInput, IllegalMove
from cardteller.games.turn_of_the_card.rules.characters import parse_traits
from cardteller.games.turn_of_the_card.rules.game import GAME
from cardteller.games.turn_of_the_card.rules.traits import (
    FAIR,
    GOOD,
    GREAT,
    INCREDIBLE,
    LADDER,
    ORDINARY,
    PEERLESS,
    TRAITS,
    cost_of,
)
from tests.support.turn_of_the_card import BO, MARA, Rigged


def start(*players, **setup):
    return GAME.start({"players": players, **setup}, Chance("seed"))


def test_the_ladder_and_the_traits():
    assert (len(LADDER), len(TRAITS)) == (8, 25)
    assert (LADDER[0], LADDER[ORDINARY], LADDER[-1]) == ("terrible", "ordinary", "peerless")


def test_everyone_is_dealt_five_cards_the_narrator_too():
    state = Rigged(MARA, BO).state
    assert [len(hand) for hand in state.hands.values()] == [5, 5, 5]
    assert len(state.deck) == 78 - 15


def test_traits_are_read_as_people_list_them():
    typed = "security: Great; good spin doctor, hedge magic 1"
    assert parse_traits(typed) == {"Security": GREAT, "Spin Doctor": GOOD, "Hedge Magic": FAIR}


def test_a_custom_trait_can_be_called_for_and_the_rest_are_ordinary():
    table = Rigged(BO)
    table.attempt(seat="bo", trait="juggling")
    assert table.offers("bo")["stand"].prompt == "Juggling (Good)."
    assert table["bo"].rank("Driving") == ORDINARY


@pytest.mark.parametrize(
    "traits", ["Grit incredible", "Grit poor", "Grit 3, Melee 3, Senses 3, Allure 2"]
)
def test_point_buy_has_a_ceiling_a_floor_and_a_budget(traits):
    with pytest.raises(IllegalMove) as refusal:
        start({"name": "Mara", "traits": traits})
    assert refusal.value.rule == "totc.point-buy"


def test_the_narrator_may_give_more_points():
    traits = "Grit 3, Melee 3, Senses 3, Allure 3"
    assert len(start({"name": "Mara", "traits": traits}, points=12)[1].sheet.traits) == 4


@pytest.mark.parametrize(
    "players",
    [
        [],
        [{"name": name} for name in "ABCDEFG"],
        [{"name": "Ann"}, {"name": "ann"}],
        [{"name": "Narrator"}],
        [{"name": "?"}],
        [{"name": "Ann", "traits": "Grit"}],
        [{"name": "Ann", "traits": "Grit 1, grit 2"}],
        [{"name": "Ann", "armor": "cardboard"}],
        [{"nom": "Ann"}],
    ],
)
def test_a_bad_table_is_refused(players):
    with pytest.raises(BadInput):
        start(*players)


def test_a_rank_costs_its_distance_above_ordinary():
    assert sum(map(cost_of, range(FAIR, INCREDIBLE + 1))) == 10
    assert (cost_of(FAIR), cost_of(INCREDIBLE), cost_of(PEERLESS)) == (1, 4, 5)


def test_experience_is_saved_between_adventures_and_spent_a_rank_at_a_time():
    table = Rigged()
    table.narrator("end", outcome="won", experience=3)
    with pytest.raises(IllegalMove):
        table.move("mara", "improve", trait="Security")
    table.move("mara", "again", premise="A train")
    table.narrator("open", text="A sleeper car.")
    table.narrator("award", points=2)
    table.move("mara", "improve", trait="Security")
    table.move("mara", "learn", trait="card sharping")
    mara = table["mara"]
    assert (mara.rank("Security"), mara.rank("Card Sharping")) == (INCREDIBLE, FAIR)
    assert mara.experience == 0


def test_learning_a_trait_that_is_already_known_costs_nothing_and_says_so():
    table = Rigged()
    table.narrator("award")
    table.move("mara", "learn", trait="security")
    assert (table["mara"].rank("Security"), table["mara"].experience) == (GREAT, 1)
    assert "already Great" in table.lines()[-1]
