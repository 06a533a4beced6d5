"""The checker's bound on time, against play itself."""

from itertools import pairwise

import pytest

from cardteller.world.checker import check
from cardteller.world.entries import Adventure

ROOMS = ("hall", "kitchen", "cellar", "garden", "stable", "chapel", "tower")


def one_turn_to_reach(goal):
    places = {to: {"name": f"the {to}", "exits": back} for back, to in pairwise(ROOMS)}
    return {
        "title": "A dash",
        "start": "hall",
        "places": {"hall": {"name": "the hall"}, **places},
        "clocks": {"fuse": {"name": "The fuse", "every": 1, "steps": {"loses": True}}},
        "endings": [{"when": {"at": goal}}],
    }


@pytest.mark.parametrize(("goal", "won"), [("chapel", True), ("tower", False)])
def test_one_line_goes_as_far_as_the_checker_allows(begin, goal, won):
    written = one_turn_to_reach(goal)
    assert check(Adventure.model_validate(written)).ok == won
    # A second ending, which the line passes by, lets the game begin.
    written["endings"].append({"when": {"at": "kitchen"}})
    game = begin(written).do(". ".join(f"Go to the {room}" for room in ROOMS[1:]))
    assert (game.view.phase, game.view.adventure.won) == ("ended", won)
