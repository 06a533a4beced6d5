"""`again`: the next adventure is made from what the last one left."""

import pytest

from cardteller.games.turn_of_the_card.making.tables import table
from cardteller.world.checker import check
from cardteller.world.world import Ref
from tests.support.making import NamingModel

FIRST = {
    "title": "The Yard",
    "goal": "Reach the porch",
    "start": "hall",
    "carrying": ["rose", "axe"],
    "places": {"hall": {"name": "the hall", "exits": "porch"}, "porch": {"name": "the porch"}},
    "people": {
        "ann": {"name": "Ann", "at": "hall", "won_by": [{"gave": "rose"}], "wants": "a pony"},
        "bob": {"name": "Bob", "at": "hall"},
        "cy": {"name": "Cy", "at": "hall"},
    },
    "things": {"rose": {"name": "a rose"}, "axe": {"name": "an axe", "weapon": "3"}},
    "clocks": {"dusk": {"name": "Dusk", "every": 5, "steps": [{"text": "Dark.", "loses": True}]}},
    "endings": [{"when": [{"at": "porch"}]}],
}


@pytest.fixture
def ended(begin):
    def ended(last="I go to the porch", **more):
        return begin(FIRST, **more).do("I give the rose to Ann", "I insult Bob", last)

    return ended


@pytest.mark.parametrize("premise", ["", "Steal a jewel"])
@pytest.mark.parametrize("seed", "123")
def test_people_remember_and_things_are_kept(ended, premise, seed):
    game = ended(seed=seed, saved=True)
    weapons = game.mara.stats.weapons
    world = game.move("again", premise=premise).reload().world
    ids = {person.name: id_ for id_, person in world.people.items()}
    assert world.people[ids["Bob"]].attitude == "hostile"
    assert world.marks[Ref("person", ids["Bob"])] == ("Mara insulted Bob.",)
    assert world.people[ids["Ann"]].attitude == "friendly"
    assert world.marks[Ref("person", ids["Ann"])] == ("Mara gave Ann the rose.",)
    assert "Cy" not in ids
    assert [thing.name for thing in game.view.world.carrying] == ["an axe"]
    assert game.mara.stats.weapons == weapons
    assert game.last.text.startswith("Last time you set out to reach the porch, and you did. Bob ")
    assert check(world.adventure).ok
    assert not game.view.ending


def test_a_lost_clock_is_where_the_next_begins(ended):
    game = ended("I wait").wait(2).move("again")
    assert "and failed" in game.last.text
    assert game.world.adventure.premise == table("frame")["sequels"]["lost"]["premise"]


def test_an_open_debt_is_carried_on(begin):
    game = begin(FIRST).play_major("I persuade Bob to help", "the lovers", "narrator")
    (debt,) = game.do("I go to the porch").view.debts
    assert debt.what in game.move("again").last.text
    assert [each.what for each in game.view.debts] == [debt.what]


def test_the_model_renames_nobody_who_returns(ended):
    world = ended(model=NamingModel()).move("again").world
    assert {"Ann", "Bob"} <= {person.name for person in world.people.values()}
    assert "zz" in world.adventure.title.lower()


def test_a_shipped_adventure_can_still_be_named(ended):
    assert ended().move("again", premise="heist").view.adventure.title == "The Hotel Meridian"


def test_a_campaign_goes_on_and_on(ended):
    game = ended().rated("peerless", Brawn="peerless", Health="peerless")
    for _ in range(3):
        game.move("again")
        for _ in range(60):
            game = game if game.view.ending else game.do(f"I {game.view.world.leads[0]}")
        assert game.view.adventure.won
