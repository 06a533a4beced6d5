"""What a player waits for: from Enter on a line, or a card chosen, to the model's first 15 words.

Everything runs on one server, with five seconds of thinking before each move. On two cores it takes
about 20 minutes, or 6 with --quick. docs/measurements.md explains the figures.
"""

import argparse
import json
import statistics
import sys
import tempfile
import time
from collections.abc import Iterable
from contextlib import closing
from dataclasses import replace
from itertools import cycle, islice
from pathlib import Path
from threading import Event
from typing import Any

import psutil
from backstage import GAME, SHIPPED, without_clocks
from solo import DAWDLING, FIGHT, LINES, RETURN, Player, Stopwatch, Turn

from cardteller.app import App
from cardteller.library.corpus import load_corpus
from cardteller.llm.model import Model, Request
from cardteller.sitting import idle
from cardteller.sitting.sitting import Sitting

THINKING_S = 5
RECAP_S = 20
WAYS = ("push", "stand", "burn")
QUICK_TURNS, QUICK_BARE = 6, 4
SYSTEM = "You narrate a tabletop heist. Describe what happens next in three sentences."


def summary(values: Iterable[float]) -> dict[str, float] | None:
    ordered = sorted(values)
    if not ordered:
        return None
    p95 = ordered[min(len(ordered) - 1, int(0.95 * len(ordered)))]
    return {"median": round(statistics.median(ordered), 2), "p95": round(p95, 2), "n": len(ordered)}


def plain_turn(model: Model, request: Request) -> Turn:
    watch, text = Stopwatch(model), ""
    with closing(model.stream(request)) as stream:
        for chunk in stream:
            text += chunk
            watch.saw(len(text.split()) - 1)  # the last word may be unfinished
    watch.pause()
    return watch.turn("plain", text)


def bare(model: Model, count: int) -> list[Turn]:
    request = Request(SYSTEM, "", purpose="aside", temperature=0.6, max_tokens=400)
    model.warm(request)
    return [plain_turn(model, replace(request, user=line)) for line in LINES[:count]]


def plain_rag(app: App, model: Model, earlier: list[Turn], count: int) -> list[Turn]:
    """The usual chain: four retrieved 1,000-character chunks, then the last four exchanges."""
    from langchain_text_splitters import RecursiveCharacterTextSplitter

    book = "\n\n".join(p.text for p in load_corpus().values() if p.game == GAME)
    chunks = RecursiveCharacterTextSplitter(chunk_size=1000, chunk_overlap=200).split_text(book)
    if not (vectors := app.library.embed(chunks)):
        raise SystemExit("The embedding model is missing. Run `make install`.")
    exchanges, turns = list(zip(LINES, (turn.text for turn in earlier), strict=False)), []
    for line in LINES[len(earlier) :][:count]:
        (query,) = app.library.embed([line]) or []
        likeness = [sum(a * b for a, b in zip(query, v, strict=True)) for v in vectors]
        best = [chunk for _, chunk in sorted(zip(likeness, chunks, strict=True), reverse=True)[:4]]
        # The chunks go in the first turn, where the product's cache on disk doesn't keep them.
        (first, reply), *rest = exchanges[-4:]
        history = [("\n\n".join([*best, first]), reply), *rest]
        turns.append(plain_turn(model, Request(SYSTEM, line, history, "", "aside", 400, 0.6)))
        exchanges.append((line, turns[-1].text))
    return turns


def new_game(app: App, name: str) -> Sitting:
    # Dawn would come long before turn 200.
    heist = without_clocks(SHIPPED / "heist.yaml", app.settings.home)
    form = {"players": "Mara", "adventure": str(heist), "character": "thief"}
    return app.sit(app.new_table(GAME, name, form, "latency"))


def fill_caches(app: App) -> None:
    """As a first game would leave them on disk."""
    with new_game(app, "first") as sitting:
        sitting.advance()
        idle.work_ahead(sitting.table, sitting.ai, sitting.teller, Event())


def play(app: App, name: str, skip: int, lines: Iterable[str]) -> list[Turn]:
    """Timed turns on the model: in a new game, or on resuming one after `skip` with the oracle."""
    if skip:
        with App(app.settings.home, "none") as quick, new_game(quick, name) as sitting:
            sitting.start()
            warm_up = Player(sitting, thinking=0)
            for line in [*islice(cycle(DAWDLING), skip - 1), RETURN]:
                warm_up.turn(line)
    with app.sit(app.saves.open(name)) if skip else new_game(app, name) as sitting:
        sitting.start()
        sitting.wait()
        time.sleep(RECAP_S - THINKING_S)
        player, turns = Player(sitting, THINKING_S, WAYS), []
        for line in lines:
            turns.append(player.turn(line))
            print(f"{name}: {turns[-1]}", file=sys.stderr)
        return turns


def narrated(turns: list[Turn]) -> list[Turn]:
    """An answer in set words comes at once, and would flatter the figures."""
    return [turn for turn in turns if turn.kind != "set_words"]


def memory_gb() -> float:
    """This process, and the model's server whoever started it."""
    servers = [
        process
        for process in psutil.process_iter(["cmdline"])
        if "cardteller.llm.embedded.child" in (process.info["cmdline"] or ())
    ]
    return round(sum(p.memory_info().rss for p in (psutil.Process(), *servers)) / 1e9, 2)


def measure(app: App, model: Model, turns: int, quick: bool) -> dict[str, Any]:
    print("Filling the caches that a first game would leave on disk.", file=sys.stderr)
    fill_caches(app)
    lines = [*islice(cycle(LINES), turns - 1), FIGHT]
    # The same lines and ways of playing, so that only the story's length differs.
    early, late = play(app, "turn-10", 0, lines), play(app, "turn-200", 200 - turns // 2, lines)
    memory = memory_gb()
    plain = bare(model, QUICK_BARE if quick else 8)
    ours = narrated(early + late)
    groups = {
        "cardteller": ours,
        "bare": plain,
        "plain_rag": [] if quick else plain_rag(app, model, plain[:4], 3),
        "card_plays": [turn for turn in ours if turn.kind == "cards"],
        "free_actions": [turn for turn in ours if turn.kind == "free"],
        **{way: [turn for turn in ours if turn.how == way] for way in WAYS},
        "contests": [turn for turn in ours if turn.contest],
        "scene_changes": [turn for turn in ours if turn.moved],
        "around_turn_10": narrated(early[1:]),
        "around_turn_200": narrated(late[1:]),
        "after_opening": narrated(early[:1]),
        "after_resume": narrated(late[:1]),
        "after_shortening": [turn for turn in ours if turn.shortened],
    }
    first = {name: summary(t.first_words for t in group) for name, group in groups.items()}
    median = {name: figures["median"] for name, figures in first.items() if figures}
    wholes = [turn.whole for turn in ours]
    shown = {
        "typed_lines": summary(turn.on_screen[0] for turn in early + late),
        "cards": summary(wait for turn in early + late for wait in turn.on_screen[1:]),
    }
    three = ("cardteller", "bare", "plain_rag")
    return {
        "first_words_s": {name: median.get(name) for name in three},
        "first_words": first,
        "ratios": {
            **{f"{n} / bare": ratio(s, median["bare"]) for n, s in median.items() if n != "bare"},
            "plain_rag / cardteller": ratio(median.get("plain_rag"), median["cardteller"]),
            "turn 200 / turn 10": ratio(
                median.get("around_turn_200"), median.get("around_turn_10")
            ),
            "slowest whole turn / median": ratio(max(wholes), statistics.median(wholes)),
            **{
                f"on screen, {name} / bare": ratio(figures and figures["median"], median["bare"])
                for name, figures in shown.items()
            },
        },
        "whole_turn_s": {name: summary(t.whole for t in group) for name, group in groups.items()},
        "on_screen_s": shown,
        "tokens_read": {name: summary(t.read for t in groups[name]) for name in three},
        "tokens_written": {name: summary(t.written for t in groups[name]) for name in three},
        "turns_under_15_words": sum(turn.short for turn in ours),
        "turns_in_set_words": len(early + late) - len(ours),
        "memory_gb": memory,
    }


def ratio(one: float | None, other: float | None) -> float | None:
    return None if one is None or not other else round(one / other, 2)


def whole_turn(figures: dict[str, Any]) -> float:
    """In units of that run's own `bare`, so that the machine's mood cancels out."""
    return figures["whole_turn_s"]["cardteller"]["median"] / figures["first_words_s"]["bare"]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--json", action="store_true", help="print one line of JSON")
    parser.add_argument("--model", default="local")
    parser.add_argument("--turns", type=int, help="timed from the opening, and around turn 200")
    parser.add_argument("--quick", action="store_true", help="fewer turns, and no plain_rag")
    parser.add_argument("--against", type=Path, help="the JSON that another commit's run printed")
    arguments = parser.parse_args()
    turns = arguments.turns or (QUICK_TURNS if arguments.quick else len(LINES) + 1)
    before = arguments.against and whole_turn(json.loads(arguments.against.read_bytes()))
    with tempfile.TemporaryDirectory() as home, App(home, arguments.model) as app:
        if app.model is None or not 2 <= turns <= 200:
            parser.error("It needs a model, and from 2 to 200 turns.")
        app.model.warm(Request(SYSTEM, ""))  # fails here if the model isn't downloaded
        figures = measure(app, app.model, turns, arguments.quick)
    if before:
        figures["ratios"]["whole turn / the other run's"] = ratio(whole_turn(figures), before)
    print(json.dumps(figures, indent=None if arguments.json else 1))


if __name__ == "__main__":
    main()
