"""Time from a player's committed move until 15 words that the model wrote are on screen.

Everything runs on one server, with five seconds of thinking before each move. It takes about a
quarter of an hour on two cores. docs/measurements.md explains the figures.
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

import psutil
from backstage import GAME, SHIPPED, without_clocks
from solo import DAWDLING, LINES, RETURN, Player, Stopwatch, Turn

from cardteller.app import App
from cardteller.library.corpus import load_corpus
from cardteller.llm.model import Model, Request

THINKING_S = 5
RECAP_S = 20
SYSTEM = "You narrate a tabletop heist. Describe what happens next in three sentences."


def summary(values: Iterable[float]) -> dict[str, float] | None:
    ordered = sorted(values)
    if not ordered:
        return None
    p95 = ordered[min(len(ordered) - 1, int(0.95 * len(ordered)))]
    return {"median": round(statistics.median(ordered), 2), "p95": round(p95, 2), "n": len(ordered)}


def plain_turn(model: Model, request: Request) -> Turn:
    time.sleep(THINKING_S)
    watch, text = Stopwatch(model), ""
    with closing(model.stream(request)) as stream:
        for chunk in stream:
            text += chunk
            watch.saw(len(text.split()) - 1)  # the last word may be unfinished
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


def play(app: App, name: str, skip: int, count: int, thinking: float = THINKING_S) -> list[Turn]:
    """`skip` turns with the oracle, then a resume, then `count` timed turns on the model."""
    with App(app.settings.home, "none") as quick:
        # Dawn would come long before turn 200.
        heist = without_clocks(SHIPPED / "heist.yaml", app.settings.home)
        form = {"players": "Mara", "adventure": str(heist), "character": "thief"}
        with quick.sit(quick.new_table(GAME, name, form, "latency")) as sitting:
            sitting.start()
            warm_up = Player(sitting, thinking=0)
            for line in [*islice(cycle(DAWDLING), skip - 1), RETURN] if skip else []:
                warm_up.turn(line)
    with app.sit(app.saves.open(name)) as sitting:
        sitting.start()
        time.sleep(RECAP_S - thinking)
        player, turns = Player(sitting, thinking), []
        for line in islice(cycle(LINES), count):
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


def measure(app: App, model: Model, turns: int) -> dict[str, object]:
    print("Filling the caches that a first game would leave on disk.", file=sys.stderr)
    play(app, "first", 0, 2)
    early, late = play(app, "turn-10", 4, turns), play(app, "turn-200", 194, turns)
    memory = memory_gb()
    plain = bare(model, 8)
    groups = {
        "cardteller": narrated(early[1:] + late[1:]),
        "bare": plain,
        "plain_rag": plain_rag(app, model, plain[:4], 3),
    }
    ours = groups["cardteller"]
    groups |= {
        "card_plays": [turn for turn in ours if turn.kind == "cards"],
        "free_actions": [turn for turn in ours if turn.kind == "free"],
        "around_turn_10": narrated(early[1:]),
        "around_turn_200": narrated(late[1:]),
        "after_resume": narrated([early[0], late[0]]),
        "after_shortening": [turn for turn in ours if turn.shortened],
    }
    first = {name: summary(t.first_words for t in group) for name, group in groups.items()}
    median = {name: figures["median"] for name, figures in first.items() if figures}
    three = ("cardteller", "bare", "plain_rag")
    return {
        "first_words_s": {name: median[name] for name in three},
        "first_words": first,
        "ratios": {
            **{
                f"{n} / bare": round(s / median["bare"], 2)
                for n, s in median.items()
                if n != "bare"
            },
            "plain_rag / cardteller": round(median["plain_rag"] / median["cardteller"], 1),
            "turn 200 / turn 10": round(median["around_turn_200"] / median["around_turn_10"], 2),
        },
        "whole_turn_s": {name: summary(t.whole for t in groups[name]) for name in three},
        "tokens_read": {name: summary(t.read for t in groups[name]) for name in three},
        "tokens_written": {name: summary(t.written for t in groups[name]) for name in three},
        "turns_under_15_words": sum(turn.short for turn in ours),
        "turns_in_set_words": len(early + late) - len(narrated(early + late)),
        "memory_gb": memory,
    }


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--json", action="store_true", help="print one line of JSON")
    parser.add_argument("--model", default="local")
    parser.add_argument("--turns", type=int, default=10, help="timed around turns 10 and 200")
    arguments = parser.parse_args()
    with tempfile.TemporaryDirectory() as home, App(home, arguments.model) as app:
        if app.model is None or arguments.turns < 2:
            parser.error("It needs a model, and at least two turns.")
        app.model.warm(Request(SYSTEM, ""))  # fails here if the model isn't downloaded
        figures = measure(app, app.model, arguments.turns)
    print(json.dumps(figures, indent=None if arguments.json else 1))


if __name__ == "__main__":
    main()
