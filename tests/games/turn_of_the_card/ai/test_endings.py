from pathlib import Path

import pytest
import yaml

from cardteller.games.turn_of_the_card.adventures import shipped
from tests.support.adventuring import GAME, toll_house

ROUTES = yaml.safe_load((Path(__file__).parents[3] / "fixtures" / "routes.yaml").read_bytes())
WALKS = {f"{key}-{each['ending']}": (key, each) for key in ROUTES for each in ROUTES[key]}


def test_every_shipped_ending_has_a_walkthrough():
    endings = {f"{key}-{n}" for key, each in shipped().items() for n in range(len(each.endings))}
    assert set(WALKS) == endings


@pytest.mark.parametrize(("key", "walk"), WALKS.values(), ids=WALKS)
def test_a_walkthrough_wins_by_its_ending(begin, key, walk):
    game = begin(premise=key).rated("peerless", Brawn="peerless", Health="peerless")
    for line in walk["lines"]:
        assert not game.view.ending, line
        turn = game.world.turn
        game.do(line)
        # Getting past an obstacle may already have taken them through.
        there = "already at" in game.told
        assert game.world.turn > turn or there or game.view.ending, f"{line}: {game.told}"
        for foe in game.world.fighting:
            game.fight(line, foe)
    ending = shipped()[key].endings[walk["ending"]]
    assert (game.view.phase, game.view.adventure.won, game.world.ending) == ("ended", True, ending)
    assert ending.text in game.last.text


@pytest.mark.parametrize("key", shipped())
def test_a_player_who_only_waits_loses_to_the_clock(begin, key):
    game = begin(premise=key)
    turns = round(game.world.turns_left()[0])
    assert not game.wait(turns - 1).view.ending
    game.do("I wait")
    assert (game.view.phase, game.view.adventure.won) == ("ended", False)
    assert game.world.doom.text in game.last.text


def test_antics_advance_nothing(begin):
    game = begin(premise="heist").rated("peerless")
    before = game.view.world
    game.do("I do a backflip", "I juggle", "I cartwheel across the lobby", "I do a somersault")
    after = game.view.world
    assert (after.place, after.carrying, after.known) == (before.place, before.carrying, ())
    assert (game.world.past, game.world.allies) == (set(), set())


def test_destroying_the_last_route_takes_saying_twice_and_the_ending_says_why(begin):
    game = begin(toll_house() | {"start": "kitchen", "carrying": ["charter"]})
    assert game.do("I burn the charter").ids("carrying") == ["charter"]
    assert game.do("I burn the charter").view.adventure.won is False
    assert "Without the charter" in game.last.text


def test_silencing_the_only_witness_opens_another_way_at_a_price(begin):
    written = toll_house() | {"start": "stable", "endings": [{"when": {"knows": "debts"}}]}
    game = begin(written).rated("peerless").fight("I punch Osric", "osric")
    assert not game.view.ending
    assert game.world.elapsed["coach"] > game.world.turn
    assert game.do("I read the notes").view.adventure.won


def test_walking_away_takes_saying_twice_running(begin):
    quit_ = "I give up on the quest for good"
    game = begin().do(quit_, "I wait", quit_)
    assert not game.view.ending
    assert game.do(quit_).view.adventure.won is False
    assert "The town pays tolls for ever." in game.last.text


def test_a_lone_player_who_falls_loses(begin):
    game = begin(toll_house() | {"start": "office"}).rated("terrible")
    assert game.fight("I punch Grimm", "grimm").view.adventure.won is False


def test_experience_and_a_new_world_follow_the_ending(begin):
    game = begin(toll_house() | {"start": "kitchen", "carrying": ["charter"]})
    assert game.do("I go to the yard").mara.experience == 2
    game.move("again", premise="heist")
    assert game.view.adventure.title in [each.title for each in shipped().values()]
    assert "charter" not in game.ids("carrying")
    assert "act" in game.due()


def test_ai_players_finish_a_premise_of_ones_own_with_no_illegal_move(narrators_app):
    answers = {"premise": "A {cursed} king must find his heir", "companions": 2}
    totals = narrators_app.simulate(GAME, 1, seed=1, answers=answers)
    assert (totals.finished, totals.illegal_moves, totals.problems) == (1, 0, [])
