"""A process killed at any moment has lost no move that it acknowledged."""

import os
import signal
import time
from contextlib import closing
from random import Random

import pytest

from cardteller.registry import load_rules
from cardteller.table.saves import Saves
from tests.support.random_player import play
from tests.support.tables import GAMES, first_rows

KILLS_FOR_EACH_GAME = 100


def play_until_killed(saves, name, pipe, rng):
    try:
        table = saves.open(name)
        while True:
            os.write(pipe, b"%d\n" % table.move)
            play(table, rng, 1)
    finally:
        os._exit(1)


@pytest.mark.skipif(not hasattr(os, "fork"), reason="starts its 200 victims by forking")
@pytest.mark.filterwarnings("ignore:.*fork:DeprecationWarning")
@pytest.mark.parametrize("game", GAMES)
def test_kills_at_random_moments_lose_no_acknowledged_move(tmp_path, game):
    saves, rng, progress = Saves(tmp_path, load_rules), Random(0), 0
    for kill in range(KILLS_FOR_EACH_GAME):
        name = f"save-{kill // 10}"
        if not saves.path(name).exists():
            with closing(saves.create(name, game, name, first_rows(game, seed=name))) as table:
                play(table, rng, 10)  # builds the events' schemas once, not in every child
        reader, writer = os.pipe()
        if not (child := os.fork()):
            play_until_killed(saves, name, writer, Random(kill))
        os.close(writer)
        with os.fdopen(reader) as pipe:
            acknowledged = [int(pipe.readline()), int(pipe.readline())]
            time.sleep(rng.uniform(0, 0.012))
            os.kill(child, signal.SIGKILL)
            assert os.waitstatus_to_exitcode(os.waitpid(child, 0)[1]) == -signal.SIGKILL
            acknowledged += map(int, pipe)
        with closing(saves.open(name)) as table:
            assert table.move >= acknowledged[-1]
        progress += acknowledged[-1] - acknowledged[0]
    assert progress >= KILLS_FOR_EACH_GAME
