from contextlib import ExitStack
from threading import Event
from unittest.mock import MagicMock, Mock

import pytest

from cardteller.narration.updates import Notice
from cardteller.sitting.sitting import Sitting
from tests.support.scripted_model import ScriptedModel

PATIENCE = 15


@pytest.fixture
def start(monkeypatch):
    """Starts a sitting at a table whose clock stands a moment short of its deadline."""
    monkeypatch.setattr("cardteller.sitting.sitting._POLL_S", 0.01)

    def start(advance=None, step=None, idle=None):
        monkeypatch.setattr("cardteller.sitting.idle.work_ahead", idle or Mock())
        table = MagicMock(**{"deadline.return_value": 0.05, "now.return_value": 0.0})
        table.tick.return_value = False
        sitting, shown = sittings.enter_context(Sitting(table, Mock(), ScriptedModel(), Mock())), []
        sitting.advance, sitting.step = advance or Mock(), step or Mock()
        sitting.subscribe(shown.append)
        sitting.start()
        return sitting, shown

    with ExitStack() as sittings:
        yield start


def test_idle_work_gives_way_to_a_deadline_and_is_taken_up_again(start):
    stopped, again = [], Event()

    def idle(table, ai, teller, cancel):
        if stopped:
            again.set()
        else:
            stopped.append(cancel.wait(PATIENCE / 2))

    start(idle=idle)
    assert again.wait(PATIENCE)
    assert stopped == [True]


def test_a_failing_move_is_tried_again_only_when_the_table_has_changed(start):
    advance, polled = Mock(side_effect=[KeyError("x"), 0]), Event()
    sitting, shown = start(advance=advance, step=polled.set)
    assert sitting.wait(PATIENCE)
    assert not polled.wait(0.15)
    assert (advance.call_count, sum(isinstance(update, Notice) for update in shown)) == (1, 1)
    (changed,) = sitting.table.subscribe.call_args.args
    changed(Mock(origin="human", rewritten=False))
    assert polled.wait(PATIENCE)
    assert advance.call_count == 2
