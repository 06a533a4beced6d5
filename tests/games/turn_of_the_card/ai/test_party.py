"""Several players, and AI companions."""

import pytest

from tests.support.adventuring import toll_house


@pytest.fixture
def split(begin):
    return begin(players="Mara, Bo").do("I go to the kitchen").do("I go to the stable", seat="bo")


def test_each_player_sees_their_own_place(split):
    assert (split.ids("people"), split.ids("people", "bo")) == ([], ["osric"])
    assert (split.ids("carrying"), split.ids("carrying", "bo")) == (["lantern"], [])
    seats = {place.id: place.seats for place in split.view.world.map if place.seats}
    assert seats == {"kitchen": ("mara",), "stable": ("bo",)}


def test_a_round_is_one_turn_of_the_clocks(split):
    assert split.world.elapsed["coach"] == 1


@pytest.mark.parametrize("line", ["I give the lantern to Bo", "I punch Osric", "I punch Bo"])
def test_nobody_reaches_into_another_place(split, line):
    split.act(line)
    assert (split.play, split.ids("carrying")) == (None, ["lantern"])


def test_a_player_elsewhere_is_no_help(split):
    assert "Mara" not in split.do("I wait").act("I pick the padlock", "bo").play.stakes


def test_players_meet_again_and_hand_things_over(split):
    split.do("I go to Bo").do("I wait", seat="bo").do("I give the lantern to Bo")
    assert (split.place, split.ids("carrying", "bo")) == ("stable", ["lantern"])


def test_an_ending_needs_the_thing_and_the_place_together(begin):
    written = toll_house() | {"start": "kitchen", "carrying": ["charter"]}
    game = begin(written, players="Mara, Bo").do("I wait").do("I go to the yard", seat="bo")
    assert not game.view.ending
    assert game.do("I go to the yard").view.adventure.won


def test_the_oracle_names_whoever_acts(split):
    assert split.last.text.count("Bo") >= 1
    assert "You " not in split.last.text


def test_a_companion_keeps_up_has_an_aim_and_leaves_the_solving_alone(begin):
    game = begin(companions=1)
    companion = game.view.order[1]
    game.do(*["I wait"] * 10, "I go to the kitchen", *["I wait"] * 5)
    world, passages = game.world, game.table.story().passages.values()
    assert world.party[companion] == "kitchen"
    assert (world.known, world.past, world.carried(companion)) == ((), set(), [])
    assert any(p.seat == companion and "I ask Nell about" in p.text for p in passages)
    assert world.elapsed["coach"] == 16


def test_a_companion_joins_a_fight(begin):
    game = begin(toll_house() | {"start": "office"}, companions=1).rated("terrible")
    game.do("I punch Grimm")
    assert "I attack Grimm" in [p.text for p in game.table.story().passages.values()]


def test_ai_players_take_their_turns_under_a_human_narrator_with_no_world(begin):
    game = begin(premise="A hotel safe", players="none", narrator="human", companions=2)
    game.move("open", "narrator", text="A locked door, and footsteps.")
    first = game.state.attempt.seat
    game.move("call", "narrator", trait="Brawn", difficulty="terrible")
    if "allow" in game.due("narrator"):
        game.move("allow", "narrator")
    assert game.state.result.outcome == "success"
    while game.state.attempt.seat == first:
        game.move(next(iter(game.due("narrator"))), "narrator", text="The door gives.")
    assert game.state.phase == "ruling"
