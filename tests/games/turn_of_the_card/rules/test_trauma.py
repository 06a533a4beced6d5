from collections import Counter

import pytest

from cardteller.core.errors import IllegalMove
from cardteller.games.turn_of_the_card.rules.gear import armor_rating, weapon_named
from cardteller.games.turn_of_the_card.rules.traits import GOOD, ORDINARY, TERRIBLE
from cardteller.games.turn_of_the_card.rules.trauma import Harm, harm, soak
from tests.support.turn_of_the_card import BO, MARA, Rigged, cards


def hit(points, table=None, who="mara"):
    table = table or Rigged()
    table.narrator("damage", who=who, points=points)
    return table


def hurt(points, table=None):
    table = hit(points, table)
    table.move("mara", "take")
    return table


@pytest.mark.parametrize(
    ("damage", "lost"),
    [(2, Harm(2, 0, False)), (3, Harm(2, 1, False)), (4, Harm(2, 2, False)), (5, Harm(2, 2, True))],
)
def test_an_ordinary_character_survives_four_points(damage, lost):
    assert harm(ORDINARY, ORDINARY, damage) == lost


def test_brawn_absorbs_first_even_at_terrible_health():
    assert [harm(ORDINARY, TERRIBLE, n).dying for n in (2, 3)] == [False, True]


def test_two_points_of_armor_leave_one_of_three_and_last_two_hits():
    assert [soak(2, 3), soak(1, 3), soak(0, 3), soak(2, 0)] == [(1, 1), (0, 2), (0, 3), (2, 0)]


def test_a_hit_that_armor_stops_costs_no_card():
    table = hit(2, Rigged(MARA, BO), "bo")
    assert (table.state.hits, table["bo"].armor) == ((), 1)


@pytest.mark.parametrize(
    ("name", "metres", "damage"),
    [
        ("M16", 499, 6),
        ("M16", 500, 3),
        ("M16", 999, 3),
        ("M16", 1000, 1),
        ("M16", 2000, 0),
        ("sniper rifle", 400, 7),
        ("shotgun", 70, 3),
        ("katana", 0, 6),
        ("katana", 5, 0),
        ("Longbow 4@60m", 120, 2),
    ],
)
def test_range(name, metres, damage):
    assert weapon_named(name).damage_at(metres) == damage


def test_the_armor_table():
    names = ["Class IV", "Class IIIa", "Class II", "plate", "chainmail", "leather"]
    assert list(map(armor_rating, names)) == [6, 5, 3, 8, 4, 2]


@pytest.mark.parametrize(
    ("hand", "deck", "lost"),
    [
        (["2W", "KP"], [], 1),
        (["KS"], ["QW"], 2),
        (["KS"], ["2C", "QW"], 4),
        (["the star"], [], 0),
        (["2C"], ["the star"], 0),
    ],
)
def test_cards_against_damage(hand, deck, lost):
    table = hit(4)
    table.hold("mara", *hand)
    table.stack(*deck)
    table.move("mara", "defend", cards=hand)
    assert table["mara"].brawn_lost + table["mara"].health_lost == lost
    assert table.state.majors == ()
    assert len(table.state.hands["mara"]) == 4


def test_a_hand_emptied_by_the_play_draws_one_card_against_the_hit():
    table = Rigged()
    table.hold("mara", "2S")
    table.attempt(difficulty="peerless", harm=2)
    table.push("2S")
    table.stack("2C", "KW")
    table.move("mara", "defend")
    assert table["mara"].brawn_lost == 2
    assert table.state.hands["mara"][:1] == cards("KW")


def test_cards_cannot_heal_afterwards():
    with pytest.raises(IllegalMove) as refusal:
        hurt(1).move("mara", "defend", cards=["2W"])
    assert refusal.value.rule == "totc.cards-for-trauma"


def test_lost_brawn_leaves_the_trait_whole():
    mara = hurt(3, Rigged({"name": "Mara", "traits": "Brawn good"}))["mara"]
    assert mara.brawn < mara.rank("Brawn") == GOOD


@pytest.mark.parametrize(("damage", "warned"), [(4, False), (5, True)])
def test_a_deadly_risk_is_announced_before_the_choice(damage, warned):
    table = Rigged()
    table.attempt(harm=damage)
    assert ("could kill you" in table.offers("mara")["stand"].prompt) == warned


def test_the_dead_lose_their_turn_and_their_player_may_start_again():
    table = hurt(5, Rigged(MARA, BO))
    table.narrator("fate", fate="dead")
    table.narrator("next")
    assert table.state.spotlight == "bo"
    good = ["Grit", "Melee", "Senses"]
    table.move("mara", "recast", name="Ida", great="Driving", good=good, fair="Allure")
    assert (table["mara"].standing, table.state.seats[1].character) == (True, "Ida")


def test_hospital_gives_three_full_and_ten_partial_recoveries_in_a_hundred():
    table = hurt(5)
    table.narrator("fate", fate="coma")
    in_a_coma, fates = table.state, Counter()
    for table.chance.luck in range(100):
        table.state = in_a_coma
        fates[table.narrator("hospital")[0].recovery] += 1
    assert fates == {"full": 3, "partial": 10, "none": 87}
    assert "hospital" not in table.offers("narrator")
    table.narrator("fate", fate="wakes")
    assert table["mara"].standing


def test_a_failed_health_play_costs_a_rank_until_the_wound_is_treated():
    table = hurt(3)
    table.narrator("bleed")
    table.move("mara", "stand")
    assert table["mara"].health == TERRIBLE
    table.narrator("treat")
    assert "bleed" not in table.offers("narrator")


def test_brawn_heals_by_the_day_and_health_by_the_week():
    table, lost = hurt(4), []
    for days in (1, 5, 1, 7):
        table.narrator("rest", days=days)
        lost.append((table["mara"].brawn_lost, table["mara"].health_lost))
    assert lost == [(1, 2), (0, 2), (0, 1), (0, 0)]


def test_bleeding_at_terrible_health_can_kill_and_says_so():
    table = hurt(4)
    table.narrator("bleed")
    assert "could kill you" in table.offers("mara")["stand"].prompt
    table.move("mara", "stand")
    assert table.state.phase == "dying"


def test_a_push_can_hold_the_bleeding_off():
    table = hurt(3)
    table.hold("mara", "2S", "3S")
    table.narrator("bleed")
    table.push("2S")
    assert table["mara"].health_lost == 1


def test_hospital_comes_too_late_once_days_have_passed():
    table = hurt(5)
    table.narrator("fate", fate="coma")
    table.narrator("rest", days=1)
    assert "hospital" not in table.offers("narrator")
    assert table["mara"].condition == "coma"


def test_armor_comes_before_cards_and_cards_before_brawn():
    table = hit(5, Rigged(MARA, BO), "bo")
    table.hold("bo", "2W", "3W")
    table.move("bo", "defend", cards=["2W"])
    assert (table["bo"].armor, table["bo"].brawn_lost, table["bo"].health_lost) == (1, 2, 0)


@pytest.mark.parametrize(
    ("typed", "damage", "metres"),
    [
        ("M16 rifle", 6, 250),
        ("M24", 7, 400),
        ("MP5", 3, 100),
        ("Glock pistol", 3, 25),
        ("Remington 870", 6, 35),
        ("A Katana", 6, 0),
        ("machete", 3, 0),
        ("my knife", 2, 0),
        ("fists", 1, 0),
        ("chair leg", 2, 0),
    ],
)
def test_the_weapon_table_as_people_name_it(typed, damage, metres):
    weapon = weapon_named(typed)
    assert (weapon.damage, weapon.range) == (damage, metres)


def test_the_narrator_gives_gear_and_takes_it_away():
    table = Rigged(BO)
    table.narrator("gear", weapon="katana", armor=4)
    assert (len(table["bo"].sheet.weapons), table["bo"].armor) == (2, 4)
    table.narrator("gear", only=True)
    assert (table["bo"].sheet.weapons, table["bo"].armor) == ((), 4)
