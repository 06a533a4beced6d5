import pytest

from cardteller.app import App
from cardteller.core.offers import Move
from cardteller.sitting.gathering import Gathering
from tests.support.evening import Evening, told


@pytest.fixture
def sitting(tmp_path):
    with App(tmp_path, "none") as app:
        sitting = told(app, "We're in the diner.", clock="live").sitting
        sitting.table.hold_clock(-1)
        yield sitting


@pytest.fixture
def table(sitting):
    return sitting.table


def running(table):
    return table.view(None).clocks[0].running


def test_the_clocks_wait_for_the_last_person(sitting, table):
    gathering = Gathering(sitting)
    gathering.arrive("ann")
    gathering.arrive("cy")
    assert (running(table), gathering.absent) == (False, ["Bo"])
    gathering.arrive("bo")
    assert (running(table), gathering.absent) == (True, [])


def test_a_move_starts_the_clocks_and_leaves_the_others_their_recaps(sitting, table):
    gathering = Gathering(sitting)
    table.submit("ann", Move("narrate", {"text": "The pie arrives."}))
    assert running(table)
    assert [gathering.owes_recap(seat) for seat in ("ann", "bo")] == [False, True]


def test_the_host_can_start_without_the_rest(sitting, table):
    gathering = Gathering(sitting)
    gathering.arrive(None)
    assert running(table)
    assert gathering.owes_recap("bo")


def test_a_move_that_the_ai_had_yet_to_make_waits_too(tmp_path):
    with App(tmp_path, "none") as app, Evening(app, clock="live").sitting as sitting:
        sitting.submit("ann", Move("act", {"text": "I look under the table."}))
        gathering = Gathering(sitting)
        assert sitting.advance() == 0
        gathering.arrive(None)
        assert sitting.advance() > 0
