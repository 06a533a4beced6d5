"""Adventures as the oracle makes them."""

import re
from itertools import product

import pytest

from cardteller.games.turn_of_the_card.making import gist
from cardteller.games.turn_of_the_card.making.drafting import draft
from cardteller.games.turn_of_the_card.making.tables import table, texts
from cardteller.games.turn_of_the_card.rules.people import check_ratings
from cardteller.language.topics import crosses
from cardteller.world.checker import check

SHAPES, SETTINGS = list(table("shapes")), list(table("settings"))


@pytest.fixture
def made(narrators_app):
    def made(shape, setting="anywhere", gentle=False, seed=0, limits=()):
        asked = gist.Gist("Something is up", shape, setting, gentle, "", "", {})
        return draft(asked, f"{shape}{seed}", narrators_app.library, limits)

    return made


@pytest.mark.parametrize("shape", SHAPES)
def test_every_shape_in_every_setting_is_sound(made, shape):
    for seed, setting in enumerate(SETTINGS):
        adventure = made(shape, setting, gentle=seed % 2, seed=seed).adventure
        check_ratings(adventure)
        assert check(adventure).problems == ()
        assert len({ending.route for ending in adventure.endings}) >= 2
        assert 6 <= len(adventure.places) <= 9
        assert all(2 <= len(set(fact.sources)) <= 3 for fact in adventure.facts.values())
        entries = (adventure.places, adventure.people, adventure.things, adventure.obstacles)
        names = [entry.name for each in entries for entry in each.values()]
        assert len(set(names)) == len(names)
        assert not re.search(
            r"[{}$]| [,.]|\b(the|a) the\b", " ".join(texts(adventure.model_dump()))
        )


def test_the_layout_follows_the_seed(made):
    maps = [made("theft", seed=seed).pattern["places"] for seed in (*range(20), 0)]
    assert maps[0] == maps[-1]
    assert len(set(map(repr, maps))) >= 18


def test_facts_agree_with_the_graph(made):
    for seed in range(10):
        draft_ = made("theft", seed=seed)
        adventure, ids = draft_.adventure, draft_.ids
        for fact, thing in (("whereabouts", "$prize"), ("other-way", "$tool"), ("hoard", "$proof")):
            place = adventure.places[adventure.things[ids[thing]].at]
            assert place.name in adventure.facts[fact].text
        holder = adventure.people[adventure.things[ids["$key"]].at]
        assert adventure.facts["way-in"].text.startswith(holder.name)


@pytest.mark.parametrize("shape", SHAPES)
def test_only_a_rough_premise_has_weapons_and_harm(made, shape):
    def hurts(adventure):
        armed = any(person.weapon for person in adventure.people.values())
        fights = any(each.down for ending in adventure.endings for each in ending.when)
        return armed or fights or any(each.harm for each in adventure.obstacles.values())

    assert [hurts(made(shape, "city", gentle).adventure) for gentle in (True, False)] == [
        False,
        True,
    ]


def test_a_line_against_violence_makes_any_premise_gentle(narrators_app):
    premise, library = "bandits, pirates or raiders attack", narrators_app.library
    assert [gist.read(premise, library, lines).gentle for lines in ((), ["violence"])] == [
        False,
        True,
    ]


def test_lines_bind_the_tables(made):
    lines = ("caves", "debt", "gulls", "blame", "letters", "rumours")
    for shape, seed in product(("theft", "mystery", "rescue"), range(2)):
        adventure = made(shape, "coast", seed=seed, limits=lines).adventure
        text = " ".join(texts(adventure.model_dump()))
        crossed = [line for line in lines if crosses(text, line)]
        assert (crossed, check(adventure).ok) == ([], True)


def test_the_cards_drawn_are_the_trouble_and_the_twist(made):
    draft_, majors = made("rescue"), table("majors")
    trouble, twist = (majors[draft_.words[f"{part}_card"]] for part in ("trouble", "twist"))
    adventure = draft_.adventure
    assert len(majors) == 22
    assert trouble["trouble"] in adventure.opening
    assert adventure.facts["twist"].text == draft_.say(twist["twist"])
    assert draft_.say(twist["hushed"]) in " ".join(each.text for each in adventure.endings)


def test_the_goal_and_the_load_come_from_the_premise(begin):
    game = begin(premise="Two mice must carry a cake across the garden before the party")
    assert game.view.adventure.goal == "Carry a cake across the garden before the party"
    assert [thing.name for thing in game.view.world.carrying] == ["the cake"]


@pytest.mark.parametrize(
    ("premise", "shape"),
    [("My uncle has gone missing", "rescue"), ("My watch has gone missing", "search")],
)
def test_a_being_is_rescued_and_a_thing_is_searched_for(narrators_app, premise, shape):
    assert gist.read(premise, narrators_app.library, ()).shape == shape


def test_the_opening_says_who_the_premise_makes_you(begin):
    opening = begin(premise="Two mice must carry a cake across the garden").world.adventure.opening
    assert "You are one of the mice." in opening


@pytest.mark.parametrize(
    "premise",
    ["?", "雨の夜", "{foe} must $start {0}", "must", "x" * 300,
     "I must " + "go on " * 45 + "before " + "z" * 15,
     "steal the " + "y" * 200, "Win before " + "the long long " * 19],
)  # fmt: skip
def test_any_premise_at_all_can_be_played(begin, premise):
    assert begin(premise=premise).do("I wait").view.world.exits
