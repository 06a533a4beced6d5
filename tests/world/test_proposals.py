import pytest

from cardteller.gm.adventure_file import read_adventure
from cardteller.world.effects import Ticked, after
from cardteller.world.proposals import MOST_ADDED, Proposal, accept
from cardteller.world.world import begin
from tests.support.adventuring import TOLL_HOUSE


@pytest.fixture(scope="module")
def world():
    return begin(read_adventure(TOLL_HOUSE), ["mara"])


def accepted(world, *proposal):
    return after(world, accept(world, "mara", Proposal(*proposal)))


@pytest.mark.parametrize("change", ["place", "person", "thing", "fact"])
@pytest.mark.parametrize("id_", ["charter", "office", "grimm", "heir", "door"])
def test_a_proposal_never_replaces_an_entry_or_moves_a_player(world, change, id_):
    now = accepted(world, change, id_, "It is so.")
    for kind in ("places", "people", "things", "facts"):
        assert getattr(world, kind).items() <= getattr(now, kind).items()
    assert (now.party, now.carried("mara"), now.ending) == (world.party, ["lantern"], None)
    assert "heir" not in now.known


@pytest.mark.parametrize("name", ["The Charter", "?!", ""])
def test_a_name_that_is_taken_or_is_no_name_is_refused(world, name):
    assert accept(world, "mara", Proposal("thing", name, "It glints.")) == []


def test_the_world_stops_growing(world):
    for number in range(MOST_ADDED + 5):
        world = accepted(world, "thing", f"pebble {number}")
    assert len(world.things) - len(world.adventure.things) == MOST_ADDED


def test_delays_never_run_out_the_clock(world):
    world = after(world, [Ticked(turns=74)])
    for _ in range(5):
        world = accepted(world, "delay")
    assert world.turns_left() == (3, "coach")
