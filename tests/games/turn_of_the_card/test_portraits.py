import pytest
from hypothesis import given
from hypothesis import strategies as st

from cardteller.games.turn_of_the_card.portraits import portrait
from cardteller.games.turn_of_the_card.rules.characters import check_bought, spend
from cardteller.games.turn_of_the_card.rules.traits import FAIR, GOOD, GREAT, ORDINARY, TRAITS

CAPTAIN = "a retired sea captain with a bad knee, a harpoon and a compass"
MODERN = {"light": "Knife 2", "heavy": "Revolver 3@25m"}
OLDEN = {"light": "Dagger 2", "heavy": "Sword 3"}


@pytest.fixture
def draw(narrators_app):
    return lambda description, armory=MODERN: portrait(description, armory, narrators_app.library)


@pytest.mark.parametrize(
    ("description", "best"),
    [
        (CAPTAIN, "Sailing"),
        ("a tired pastry chef", "Baking"),
        ("a hedgehog who reads a lot", "Academics"),
        ("I'm a NURSE.", "Medical"),
        ("Bob, a plumber in his forties", "Mechanical"),
        ("an old taxidermist", "Taxidermist"),
    ],
)
def test_the_calling_gives_the_best_trait(draw, description, best):
    assert draw(description).traits[0] == best


def test_a_failing_rules_its_trait_out(draw):
    assert "Athletics" in draw("a thief").traits[:5]
    assert "Athletics" not in draw("a thief with a bad knee").traits[:20]


@pytest.mark.parametrize(
    ("description", "armory", "weapons"),
    [
        ("a pastry chef", MODERN, ()),
        ("a pacifist soldier", MODERN, ()),
        ("a soldier who refuses to carry a gun", MODERN, ()),
        ("a soldier who won't touch a gun", MODERN, ()),
        ("a lawyer with a razor wit", MODERN, ()),
        ("a soldier", MODERN, ("Revolver 3@25m", "Knife 2")),
        ("a soldier", OLDEN, ("Sword 3", "Dagger 2")),
        ("an archer", OLDEN, ("Bow 3@40m",)),
        ("a nun armed with her father's katana", MODERN, ("Father's katana 6",)),
    ],
)
def test_weapons_suit_the_character_and_the_setting(draw, description, armory, weapons):
    assert draw(description, armory).weapons == weapons


@given(st.text(max_size=200))
def test_any_text_makes_a_legal_character(narrators_app, text):
    check_bought(spend(portrait(text, MODERN, narrators_app.library).traits, 10, {}), 10)


@pytest.mark.parametrize("points", range(10, 61))
def test_every_point_is_spent_legally(points):
    for chosen in ({}, {"Grit": GREAT}, {"Grit": FAIR}):
        traits = spend(list(TRAITS), points, chosen)
        check_bought(traits, points)
        assert sum(rank - ORDINARY for rank in traits.values()) == points
        assert chosen.items() <= traits.items()


def test_ten_points_buy_the_preset_spread():
    assert list(spend(list(TRAITS), 10, {}).values()) == [GREAT, GOOD, GOOD, GOOD, FAIR]


def test_the_player_is_shown_the_character_and_carries_the_gear(begin):
    game = begin(character=CAPTAIN, saved=True).reload()
    assert "Mara is Great at Sailing; Good at " in game.told
    assert "Carries Harpoon 3@close and a compass." in game.told
    assert "compass" in game.ids("carrying")
    assert "compass" in game.do("I drop the compass").ids("things")
    assert not game.state.characters["mara"].sheet.gear


def test_gear_comes_into_a_world_that_is_made_later(begin):
    assert "compass" in begin(character=CAPTAIN, premise="A whale is loose").ids("carrying")


def test_what_is_set_outright_wins(begin):
    own = {"traits": "Allure great", "weapon": "Cane 1", "armor": "3"}
    stats = begin(character=CAPTAIN, **own).mara.stats
    assert (stats.traits, stats.weapons, stats.armor) == ({"Allure": "great"}, ("Cane 1@close",), 3)


def test_a_preset_spends_extra_points_too(begin):
    traits = begin(character="thief", points=20).state.characters["mara"].sheet.traits
    assert (traits["Security"], sum(rank - ORDINARY for rank in traits.values())) == (GREAT, 20)


def test_a_premise_sets_the_armory(begin):
    game = begin(character="a soldier", premise="A dragon and a wizard threaten the kingdom")
    assert game.mara.stats.weapons[0] == "Sword 3@close"
