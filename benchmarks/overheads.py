"""Start-up and loading, each as a ratio within this run."""

import json
import os
import statistics
import subprocess
import sys
import tempfile
import time
import tracemalloc
from collections.abc import Callable
from contextlib import closing
from functools import partial

from cardteller.app import App

COMMANDS = (
    "--version",
    "saves",
    "settle pull --player 5D --narrator 7H --points 2",
    "settle push --aptitude good --difficulty great --suit swords --card 3s",
    "calendar --season spring --suit clubs --card 3",
    "look year",
    "export year",
)
RUNS = 7


def _seconds(work: Callable[[], object]) -> float:
    start = time.perf_counter()
    work()
    return time.perf_counter() - start


def ratio(work: Callable[[], object], floor: Callable[[], object]) -> float:
    """The two take turns, so that a machine whose speed drifts slows both alike."""
    pairs = (_seconds(work) / _seconds(floor) for _ in range(RUNS))
    return round(statistics.median(pairs), 2)


def start_up(home: str) -> dict[str, float]:
    def python(*words: str) -> Callable[[], object]:
        environment = os.environ | {"CARDTELLER_HOME": home}
        command = [sys.executable, *words]
        return partial(subprocess.run, command, env=environment, check=True, capture_output=True)

    floor = python("-c", "import typer, pydantic")
    return {
        command: ratio(python("-m", "cardteller", *command.split()), floor) for command in COMMANDS
    }


def write_years(app: App) -> int:
    """A full year, and a save ten times as long: the same year played over and over."""
    app.simulate("merryweather", 1, 1, keep=True, answers={"minutes": 40})
    with closing(app.saves.open(app.saves.names()[0])) as table:
        log, rows = table.log, table.log.rows()
    for name, times in (("year", 1), ("decade", 10)):
        renumbered = (row._replace(number=n) for n, row in enumerate(rows * times, 1))
        app.saves.create(name, log.game, log.seed, renumbered).close()
    return len(rows)


def load(app: App, name: str) -> None:
    with closing(app.saves.open(name)) as table:
        table.look(table.seats[0].id)


def peak_bytes(app: App, name: str) -> int:
    tracemalloc.start()
    load(app, name)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    return peak


def main() -> None:
    with tempfile.TemporaryDirectory() as home, App(home, "none") as app:
        moves = write_years(app)
        loading = {
            "moves_in_a_year": moves,
            "time_ratio": ratio(partial(load, app, "decade"), partial(load, app, "year")),
            "memory_ratio": round(peak_bytes(app, "decade") / peak_bytes(app, "year"), 1),
        }
        print(json.dumps({"start_up": start_up(home), "loading": loading}, indent=1))


if __name__ == "__main__":
    main()
