"""Gear, fights, theft, wounds and rest."""

import pytest

from tests.support.adventuring import toll_house


@pytest.fixture
def in_the_office(begin):
    return lambda **answers: begin({**toll_house(), "start": "office"}, **answers)


def test_a_weapon_serves_while_it_is_carried(begin):
    game = begin()
    own = game.mara.stats.weapons
    game.do("I go to the kitchen", "I take the cleaver", "I go to the yard")
    assert game.mara.stats.weapons == (*own, "a cleaver 3@close")
    assert game.act("I attack Nell with the cleaver").play.sides[0].damage == 3
    assert game.move("withdraw").do("I drop the cleaver").mara.stats.weapons == own


@pytest.mark.parametrize(("own", "rating", "with_plate"), [("0", 0, 4), ("2", 2, 4), ("4", 4, 4)])
def test_armor_serves_while_it_is_carried_and_ones_own_is_kept(begin, own, rating, with_plate):
    game = begin(armor=own).do("I go to the kitchen", "I take the breastplate")
    assert game.mara.stats.armor == with_plate
    assert game.do("I drop the breastplate").mara.stats.armor == rating


def test_dropping_dented_armor_does_not_mend_it(begin):
    game = begin({**toll_house(), "start": "stable", "carrying": ["breastplate"]})
    assert game.rated("terrible").do("I climb the wall").mara.stats.armor == 3
    assert game.do("I drop the breastplate", "I take the breastplate").mara.stats.armor == 3


def test_nobody_shoots_without_a_gun(begin):
    game = begin(character="thief").act("I shoot Nell")
    assert (game.play, game.world.fighting) == (None, set())


def test_a_fight_is_a_contest_with_the_persons_own_traits_and_weapon(in_the_office):
    play = in_the_office().act("I punch Grimm").play
    assert play.kind == "contest"
    assert (play.sides[1].name, play.sides[1].trait, play.sides[1].damage) == ("Grimm", "Melee", 2)


def test_the_beaten_drop_what_they_hold_and_say_no_more(in_the_office):
    game = in_the_office().rated("peerless").fight("I punch Grimm", "grimm")
    assert game.view.world.people[0].attitude == "down"
    game.do("I take the purse", "I ask Grimm about the inheritance")
    assert (game.ids("carrying"), game.ids("known")) == (["lantern", "purse"], [])


def test_a_lost_round_hurts_and_the_fight_goes_on(in_the_office):
    game = in_the_office().rated("terrible").do("I punch Grimm")
    assert (game.mara.brawn_lost, game.view.world.people[0].attitude) == (2, "fighting")


@pytest.mark.parametrize(("aptitude", "place"), [("peerless", "stable"), ("terrible", "yard")])
@pytest.mark.parametrize("line", ["I run to the stable", "I flee to the stable"])
def test_fleeing_is_a_contest(begin, line, aptitude, place):
    game = begin().rated("terrible").do("I punch Nell").rated(aptitude).act(line)
    assert game.play.kind == "contest"
    assert (game.settle().place, bool(game.world.fighting)) == (place, place == "yard")


def test_nothing_is_picked_up_freely_in_a_fight(in_the_office):
    game = in_the_office().rated("terrible").do("I punch Grimm", "I take the charter")
    assert game.ids("carrying") == ["lantern"]


def test_waiting_out_a_fight_is_not_safe(in_the_office):
    game = in_the_office().rated("terrible").do("I punch Grimm")
    assert game.act("I wait").play


@pytest.mark.parametrize(
    ("aptitude", "holder", "attitude"),
    [("peerless", "@mara", "wary"), ("terrible", "osric", "hostile")],
)
def test_theft_is_a_contest(begin, aptitude, holder, attitude):
    game = begin().rated(aptitude).do("I go to the stable").act("I steal the key from Osric")
    assert [side.name for side in game.play.sides] == ["Mara", "Osric"]
    world = game.settle().world
    assert (world.things["key"].at, world.people["osric"].attitude) == (holder, attitude)


@pytest.fixture
def fallen(begin):
    """Mara has fallen off the wall, and is bleeding."""
    game = begin().rated("terrible").do("I go to the stable", "I climb the wall")
    assert (game.mara.brawn_lost, game.mara.health_lost, game.mara.bleeding) == (2, 1, True)
    return game


@pytest.mark.parametrize(("aptitude", "bleeds"), [("peerless", False), ("terrible", True)])
def test_first_aid_is_a_medical_play(fallen, aptitude, bleeds):
    fallen.rated(aptitude).act("I bandage my wound")
    assert fallen.play.sides[0].trait == "Medical"
    assert fallen.settle().mara.bleeding == bleeds


def test_bleeding_that_is_left_comes_to_a_health_play(fallen):
    fallen.do(*["I wait"] * 5)
    assert fallen.mara.health_lost > 1


def test_a_wound_makes_plays_harder(fallen):
    assert "your wound" in fallen.act("I pick the padlock").play.stakes


def test_rest_heals_and_costs_time(fallen):
    before = fallen.world.turns_left()[0]
    fallen.do("I rest for the night")
    assert (fallen.mara.brawn_lost, fallen.mara.bleeding) == (1, False)
    assert before - fallen.world.turns_left()[0] == 6


def test_there_is_no_rest_beside_an_enemy(in_the_office):
    game = in_the_office().act("I go to sleep")
    assert (game.world.turn, "no resting" in game.told) == (0, True)


def test_an_armed_enemy_who_is_pressed_twice_attacks_after_a_warning(begin):
    game = begin({**toll_house(), "start": "office"}).rated("terrible")
    game.do("I persuade Grimm to help")
    assert not game.world.fighting
    game.act("I threaten Grimm")
    assert "Grimm will attack" in game.told
    assert game.settle().world.fighting == {"grimm"}
