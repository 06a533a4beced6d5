from threading import Event
from unittest.mock import Mock

import pytest

from cardteller.narration.updates import Notice
from cardteller.sitting.worker import Worker

PATIENCE = 15


@pytest.fixture
def start(monkeypatch):
    """Starts a worker at a table whose clock stands a moment short of its deadline."""
    monkeypatch.setattr("cardteller.sitting.worker._POLL_S", 0.01)
    workers = []

    def start(**work):
        table = Mock(**{"deadline.return_value": 0.05, "now.return_value": 0.0})
        table.tick.return_value = False
        shown = []
        work = {"play": Mock(), "poll": Mock(), "idle": Mock()} | work
        workers.append(worker := Worker(table, shown.append, **work))
        worker.start()
        return worker, shown

    yield start
    for worker in workers:
        worker.closed = True
        worker.join()


def test_idle_work_gives_way_to_a_deadline_and_is_taken_up_again(start):
    stopped, again = [], Event()

    def idle(cancel):
        if stopped:
            again.set()
        else:
            stopped.append(cancel.wait(PATIENCE / 2))

    start(idle=idle)
    assert again.wait(PATIENCE)
    assert stopped == [True]


def test_a_failing_move_is_tried_again_only_when_the_table_has_changed(start):
    play, polled = Mock(side_effect=[KeyError("x"), None]), Event()
    worker, shown = start(play=play, poll=polled.set)
    assert worker.wait(PATIENCE)
    assert not polled.wait(0.15)
    assert (play.call_count, sum(isinstance(update, Notice) for update in shown)) == (1, 1)
    worker.wake()
    assert polled.wait(PATIENCE)
    assert play.call_count == 2
