import pytest

from cardteller.app import App
from cardteller.core.offers import Move
from cardteller.sitting.gathering import Gathering
from tests.support.evening import told


@pytest.fixture
def table(tmp_path):
    with App(tmp_path, "none") as app:
        table = told(app, "We're in the diner.", clock="live").table
        table.hold_clock(-1)
        yield table


def running(table):
    return table.view(None).clocks[0].running


def test_the_clocks_wait_for_the_last_person(table):
    gathering = Gathering(table)
    gathering.arrive("ann")
    gathering.arrive("cy")
    assert (running(table), gathering.absent) == (False, ["Bo"])
    gathering.arrive("bo")
    assert (running(table), gathering.absent) == (True, [])


def test_a_move_starts_the_clocks_and_leaves_the_others_their_recaps(table):
    gathering = Gathering(table)
    table.submit("ann", Move("narrate", {"text": "The pie arrives."}))
    assert running(table)
    assert [gathering.owes_recap(seat) for seat in ("ann", "bo")] == [False, True]


def test_the_host_can_start_without_the_rest(table):
    gathering = Gathering(table)
    gathering.arrive(None)
    assert running(table)
    assert gathering.owes_recap("bo")
