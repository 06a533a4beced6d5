"""Adventures made from premises: each in brief for reading, and the measures of the whole run.

Each premise begins a game. The wait for its first passage is set against the ordinary turns that
follow, in the same run. The rest of the adventure is then dressed, as it would be in idle time, and
is checked. Last, an AI player that sees only its seat plays it with no model. Whether the goal,
places and people belong to the premise is for a reader to judge. The exit status is 1 if any
adventure fails the checker or has a single route.
"""

import argparse
import json
import sys
import tempfile
import time
from dataclasses import asdict, dataclass
from hashlib import sha256
from pathlib import Path
from statistics import median
from threading import Event

from backstage import GAME, world_of

from cardteller.app import App
from cardteller.sitting.dressing import dress
from cardteller.sitting.simulation import Totals, play_out
from cardteller.sitting.sitting import Sitting
from cardteller.world.checker import check
from cardteller.world.entries import Adventure
from cardteller.world.world import begin

PREMISES = Path(__file__).with_name("premises.txt")
MOST_MOVES = 2000


@dataclass
class Result:
    premise: str
    title: str
    goal: str
    places: list[str]
    people: list[str]
    things: list[str]
    routes: int
    problems: list[str]
    graph: str
    first_passage_s: float
    turns_s: list[float]
    dressing_s: float
    won_by: str  # the route, or empty
    lines: list[str]


def graph_of(adventure: Adventure) -> str:
    """The same for two maps that differ only in their words. People and things don't count."""
    ways = begin(adventure, ["player"]).ways
    colours = {place: str(place == adventure.start) for place in ways}
    for _ in ways:
        around = {
            place: sorted(
                (colours[w.to], bool(w.behind), bool(w.hidden_until)) for w in out.values()
            )
            for place, out in ways.items()
        }
        colours = {p: sha256(f"{colours[p]}{around[p]}".encode()).hexdigest() for p in ways}
    return sha256(str(sorted(colours.values())).encode()).hexdigest()[:8]


def ordinary_turns(sitting: Sitting, count: int) -> list[float]:
    """Lines that the model tells and that need no cards: a question, a walk and a search."""
    table, taken = sitting.table, []
    for n in range(count):
        seen = table.view("mara").world
        way = next(way for way in seen.exits if not way.behind)
        lines = (
            seen.leads[0],
            f"go to {way.name}",
            f"search {way.name if n < 2 else seen.place.name}",
        )
        act = next((offer for offer in table.game_offers("mara") if offer.kind == "act"), None)
        if act is None:
            break
        began = time.monotonic()
        sitting.submit("mara", act.move(text=f"I {lines[n % 3]}"))
        sitting.advance()
        taken.append(time.monotonic() - began)
    return taken


def played(adventure: Adventure, app: App, seed: str) -> tuple[str, list[str]]:
    """The route by which an AI player won, if it did, and its lines."""
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "made.yaml")
        path.write_text(adventure.model_dump_json(by_alias=True, exclude_defaults=True), "utf-8")
        answers = {"players": "none", "companions": "1", "adventure": str(path)}
        table = app.new_table(GAME, None, answers, seed)
    with app.sit(table) as sitting:
        play_out(sitting, Totals(), MOST_MOVES)
        ending = world_of(table).ending
        lines = [p.text for p in table.story().passages.values() if p.role == "action"]
    return (ending.route if ending else ""), lines


def measure(premise: str, seed: str, app: App, plain: App, turns: int) -> Result:
    began = time.monotonic()
    with app.sit(app.new_table(GAME, None, {"premise": premise}, seed)) as sitting:
        sitting.advance()
        opened = time.monotonic()
        while dress(sitting.table, sitting.ai, sitting.teller, Event(), idle=True):
            continue
        dressed = time.monotonic()
        adventure = world_of(sitting.table).adventure
        taken = ordinary_turns(sitting, turns)
    verdict = check(adventure)
    return Result(
        premise,
        adventure.title,
        adventure.goal,
        [place.name for place in adventure.places.values()],
        [f"{person.name} ({person.role})" for person in adventure.people.values()],
        [each.name for each in (*adventure.things.values(), *adventure.obstacles.values())],
        verdict.routes * verdict.ok,
        [problem.cause for problem in verdict.problems],
        graph_of(adventure),
        opened - began,
        taken,
        dressed - opened,
        *played(adventure, plain, seed),
    )


def in_brief(result: Result, route: bool) -> str:
    fate = f"won by {result.won_by}" if result.won_by else "lost"
    rows = [
        f"{result.title}: {result.goal}",
        f"Places: {', '.join(result.places)}",
        f"People: {', '.join(result.people)}",
        f"Things: {', '.join(result.things)}",
        f"{result.routes} routes, graph {result.graph}, "
        f"first passage {result.first_passage_s:.1f} s, the rest {result.dressing_s:.1f} s, "
        f"{fate} in {len(result.lines)} turns",
        *result.problems,
        *["; ".join(result.lines)] * route,
    ]
    return "\n  ".join([result.premise, *rows])


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--premises", type=Path, default=PREMISES, help="one on each line")
    parser.add_argument("--model", default="none")
    parser.add_argument("--seed", default="1")
    parser.add_argument("--turns", type=int, default=3, help="ordinary turns timed in each game")
    parser.add_argument("--routes", action="store_true", help="print the AI player's lines")
    parser.add_argument("--json", action="store_true")
    args = parser.parse_args()
    lines = map(str.strip, args.premises.read_text(encoding="utf-8-sig").splitlines())
    premises = [line for line in lines if line and not line.startswith("#")]
    results = []
    with (
        tempfile.TemporaryDirectory() as home,
        App(home, args.model) as app,
        App(home, "none") as plain,
    ):
        plain.library = app.library
        for premise in premises:
            results.append(measure(premise, f"{args.seed}:{premise}", app, plain, args.turns))
            print(
                in_brief(results[-1], args.routes),
                file=sys.stderr if args.json else sys.stdout,
                flush=True,
            )
    waits, turns = [r.first_passage_s for r in results], [s for r in results for s in r.turns_s]
    totals = {
        "premises": len(results),
        "pass_with_two_routes": sum(result.routes >= 2 for result in results),
        "distinct_graphs": len({result.graph for result in results}),
        "won_by_an_ai_player": sum(bool(result.won_by) for result in results),
        "first_passage_s": round(median(waits), 2),
    }
    if turns:
        totals["ordinary_turn_s"] = round(median(turns), 2)
        totals["first_passage_in_turns"] = round(median(waits) / median(turns), 1)
        totals["slowest_first_passage_in_turns"] = round(max(waits) / median(turns), 1)
    if args.json:
        print(json.dumps(totals | {"results": list(map(asdict, results))}))
    else:
        print("", *(f"{name.replace('_', ' ')}: {n}" for name, n in totals.items()), sep="\n")
    return int(totals["pass_with_two_routes"] < len(results))


if __name__ == "__main__":
    sys.exit(main())
