"""The checker on large adventures, as ratios to a plain YAML load of the same file."""

import json
import statistics
import time
from collections.abc import Callable
from functools import partial
from random import Random
from typing import Any

import yaml

from cardteller.gm.adventure_file import review

SIZES = (25, 100, 400)
RUNS = 5


def maze(places: int, tangled: bool) -> str:
    """A door, a key and a fact to each place. Tangled, they lie anywhere, so many are locked."""
    rng = Random(places)
    made: dict[str, Any] = {kind: {} for kind in ("places", "things", "facts", "obstacles")}
    made["places"]["p0"] = {"name": "room 0"}
    for n in range(1, places):
        near = [f"p{each}" for each in range(max(0, n - 4), n)]
        key_at, fact_at = rng.choices([f"p{i}" for i in range(places)] if tangled else near, k=2)
        exits = [{"to": rng.choice(near), "behind": f"d{n}"}]
        exits += [{"to": rng.choice(near), "hidden_until": f"f{n}"}] * (n % 3 == 0)
        made["places"][f"p{n}"] = {"name": f"room {n}", "exits": exits}
        made["things"][f"k{n}"] = {"name": f"key {n}", "at": key_at}
        made["facts"][f"f{n}"] = {"text": f"Fact {n}.", "from": [fact_at]}
        keys = [{"has": f"k{n}"}, {"knows": f"f{n}"}]
        made["obstacles"][f"d{n}"] = {"name": f"door {n}", "opened_by": keys}
    made["clocks"] = {"end": {"name": "Dawn", "every": 3 * places, "steps": [{"loses": True}]}}
    made["endings"] = [
        {"when": [{"has": key} for key in made["things"]]},
        {"when": [{"knows": fact} for fact in made["facts"]]},
    ]
    return yaml.safe_dump({"title": "Maze", "start": "p0", **made}, default_flow_style=None)


def _seconds(work: Callable[[], object]) -> float:
    start = time.process_time()
    work()
    return time.process_time() - start


def measure(places: int, tangled: bool) -> dict[str, Any]:
    text = maze(places, tangled)
    check, load = partial(review, text, "maze"), partial(yaml.load, text, yaml.SafeLoader)
    found = check()
    ratio = statistics.median(_seconds(check) / _seconds(load) for _ in range(RUNS))
    return {"ok": found.ok, "problems": len(found.findings), "to_yaml_load": round(ratio, 2)}


if __name__ == "__main__":
    figures = {
        f"{places} places{', tangled' * tangled}": measure(places, tangled)
        for tangled in (False, True)
        for places in SIZES
    }
    print(json.dumps(figures, indent=2))
