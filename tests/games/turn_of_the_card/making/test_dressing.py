"""The model's words for a made adventure, before play and during it."""

from threading import Event

import pytest

from cardteller.sitting import idle
from cardteller.world.checker import check
from tests.support.adventuring import Game
from tests.support.making import NamingModel
from tests.support.scripted_model import whole_prompt

PREMISE = "Steal a jewel"


def idles(game):
    idle.work_ahead(game.table, game.sitting.ai, game.sitting.teller, Event())
    return game


def names(world):
    entries = (world.places, world.people, world.things, world.obstacles)
    return [entry.name for each in entries for entry in each.values()]


def wander(game, turns):
    for _ in range(turns):
        if not game.view.ending:
            game.do(f"I {game.view.world.leads[0]}")
    return game


def test_play_begins_with_only_the_opening_dressed(begin):
    game = begin(premise=PREMISE, model=NamingModel())
    seen, world = game.view.world, game.world
    assert all("zz" in each.name.lower() for each in (seen.place, *seen.exits, *seen.people))
    assert world.places[seen.place.id].look.startswith("Zz")
    assert not any("zz" in each.name for each in world.obstacles.values())
    assert len({whole_prompt(r).rpartition("Story:")[0] for r in game.model.filled}) == 1


def test_idle_time_dresses_the_rest_and_changes_nothing_seen(begin):
    game = begin(premise=PREMISE, model=NamingModel())
    view, act = game.view, game.due()["act"]
    idles(game)
    assert (game.view, game.due()["act"], game.state.draft) == (view, act, None)
    assert [name for name in names(game.world) if "zz" not in name.lower()] == ["the jewel"]
    assert check(game.world.adventure).problems == ()
    assert not [fact for fact in game.world.facts.values() if fact.text in game.prompts]


def test_with_no_idle_time_each_thing_is_dressed_just_before_it_is_seen(begin):
    stand_ins = set(names(begin(premise=PREMISE).world)) - {"the jewel"}
    game = wander(begin(premise=PREMISE, model=NamingModel()).rated("peerless"), 40)
    told = " ".join(entry.text for entry in game.table.history(None))
    assert game.view.adventure.won
    assert [name for name in stand_ins if name in told] == []


def test_a_model_that_fails_costs_nothing_and_what_was_seen_stays(begin):
    game = begin(premise=PREMISE, model=NamingModel()).rated("peerless")
    title, game.model.lasts = game.view.adventure.title, 0
    view = wander(game, 8).view
    assert any("zz" not in each.name.lower() for each in view.characters if each.npc)
    game.model.lasts = 100
    assert (idles(game).view, game.state.draft) == (view, None)
    assert "zz" in title.lower()


def test_what_was_seen_with_no_model_stays_when_one_comes(begin, narrators_app):
    game = begin(premise=PREMISE, model=NamingModel(), saved=True)
    game.model = None
    view = wander(game.reload().rated("peerless"), 8).view
    game.model = NamingModel(first=500)
    assert idles(game.reload()).view == view


def test_dressing_outlasts_undo_reload_and_branch(begin, narrators_app):
    game = idles(begin(premise=PREMISE, model=NamingModel(), saved=True).do("I wait"))
    dressed, hand = names(game.world), game.view.hand
    assert names(game.do("I wait").undo().undo().world) == dressed
    assert (game.world.turn, game.view.hand) == (0, hand)
    assert names(game.reload().world) == dressed
    branch = Game(narrators_app, narrators_app.saves.branch(game.table.name, "dressed-branch", 1))
    assert names(branch.world) == dressed
    branch.sitting.close()


@pytest.mark.parametrize(
    "said",
    [
        "the mooring field",
        "...",
        "None",
        "a very " * 40,
        "the spider's web",
        "As an AI, I cannot do that",
        "through the back door",
    ],
)
def test_a_bad_start_gives_way_to_another_of_the_models_places_or_the_oracles(begin, said):
    def start(**model):
        return begin(premise=PREMISE, lines="spiders", **model).view.world.place.name

    assert start(model=NamingModel(Starting_place=said, Seven_other_places="...")) == start()
    game = begin(premise=PREMISE, lines="spiders", model=NamingModel(Starting_place=said))
    assert "zz" in game.view.world.place.name
    assert "zz" in game.view.adventure.title.lower()


def test_the_model_gives_a_goal_only_where_the_premise_has_none(begin):
    goals = [
        begin(premise=premise, model=NamingModel(Goal="Win the big race.")).view.adventure.goal
        for premise in ("Snails, before dusk", "Steal a jewel before dusk")
    ]
    assert goals == ["Win the big race before dusk", "Steal a jewel before dusk"]


@pytest.mark.parametrize(
    ("said", "name"),
    [
        ("Mrs. Orr's cottage", "Mrs. Orr's cottage"),
        ("The Queen's garden.", "the Queen's garden"),
        ("Our house, which is small", "the house"),
        ("the old barn behind the mill", "the old barn"),
    ],
)
def test_an_answer_is_put_into_shape(begin, said, name):
    game = begin(premise=PREMISE, model=NamingModel(Starting_place=said))
    assert game.view.world.place.name == name


def test_no_two_entries_get_one_name(begin):
    same = {
        "Helper": "Ash, a cook",
        "Opponent": "Ash, a spy",
        "Seven_other_places": "pier, pier, the stores",
    }
    world = idles(
        begin(premise=PREMISE, model=NamingModel(Starting_place="the pier", **same))
    ).world
    assert len(set(names(world))) == len(names(world))
    assert {"Ash", "the pier", "the stores"} <= set(names(world))
