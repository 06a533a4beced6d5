"""Whole-turn time in the heist, reading the line included, against another checkout.

Each tree plays the same lines through the public API, in a process of its own that starts and stops
the embedded server. A turn runs from the line to the player's next one, and any play is Stood. The
API does no work ahead, so nothing is hidden in the player's thinking time.
"""

import argparse
import json
import os
import statistics
import subprocess
import sys
import tempfile
import time
from collections import Counter
from pathlib import Path
from typing import Any

import psutil

HERE = Path(__file__).resolve().parent.parent
# In a game of their own, so that every fixed prompt has been read before the timing begins.
WARM_UP = (
    "so, uh, any chance the fellow at the desk would chat about the weather",
    "I scratch my initials into the marble",
    "I look under the carpet for anything useful",
    "I go off to find a florist",
    "I bully Mr. Pell into helping me",
    "I punch Mr. Pell",
)
FIRST = "I shake the rain off my coat"  # untimed too: each game loads its own embedder
LINES = (
    "I take a good look around the lobby",
    "I ask Mr. Pell whether it has been a quiet night",
    "I tell Mr. Pell I'm the fire inspector and that he had better cooperate",
    "I run a finger down the hotel register, looking for Voss",
    "I search behind the palms",
    "I try to lift the pass key from Mr. Pell's pocket",
    "ok, I'll wander over to the bar",
    "I ask the nearest drinker what he knows about Voss",
    "I head back through the lobby and up to the sixth floor",
    "I creep past the guards while their backs are turned",
)


def turn(campaign: Any, line: str) -> dict[str, Any]:
    began, played = time.perf_counter(), False
    look = campaign.move("mara", "act", text=line)
    history = look["history"]
    while "act" not in (due := [offer["kind"] for offer in look["offers"] if offer["due"]]):
        if not (answer := next((kind for kind in ("stand", "take") if kind in due), None)):
            break
        look, played = campaign.move("mara", answer), True
        history += look["history"]
    seconds = time.perf_counter() - began
    told = [entry for entry in history if entry["kind"] == "narration"]
    text = " ".join(entry["text"] for entry in told)
    by = [entry["by"] for entry in told]
    return {"line": line, "seconds": round(seconds, 3), "play": played, "by": by, "text": text}


def play(model: str, seed: str) -> None:
    """The child's work, with whichever tree is on its path."""
    import cardteller

    def game(name: str) -> Any:
        form = {"players": "Mara", "premise": "heist"}
        return cardteller.new_game(
            "turn-of-the-card", name, form, model=model, home=home, seed=f"{seed}:{name}"
        )

    turns = []
    # The first game owns the server, so it stays open.
    with tempfile.TemporaryDirectory() as home, game("warm-up") as warm_up:
        for line in WARM_UP:
            print(f"  warm-up, {turn(warm_up, line)['seconds']:.1f} s: {line}", file=sys.stderr)
        with game("timed") as timed:
            turn(timed, FIRST)
            for line in LINES:
                turns.append(turn(timed, line))
                print("  {seconds:.1f} s: {line}\n    {text}".format(**turns[-1]), file=sys.stderr)
    print(json.dumps({"package": cardteller.__file__, "turns": turns}))


def measure(tree: Path, model: str, seed: str) -> dict[str, Any]:
    print(tree, file=sys.stderr)
    command = [sys.executable, __file__, "--child", "--model", model, "--seed", seed]
    environment = os.environ | {"PYTHONPATH": str(tree / "src")}
    child = subprocess.run(command, env=environment, stdout=subprocess.PIPE, check=False)
    if child.returncode:
        raise SystemExit(f"The game in {tree} failed.")
    result = json.loads(child.stdout)
    if not Path(result["package"]).resolve().is_relative_to(tree):
        raise SystemExit(f"{result['package']} was played instead of {tree}.")
    turns = result["turns"]
    seconds = [each["seconds"] for each in turns]
    return {
        "median_s": round(statistics.median(seconds), 3),
        "mean_s": round(statistics.mean(seconds), 3),
        "words_per_turn": round(statistics.mean(len(t["text"].split()) for t in turns), 1),
        "turns_with_a_play": sum(each["play"] for each in turns),
        "passages_by": dict(Counter(by for each in turns for by in each["by"])),
        "turns": turns,
    }


def a_server_is_up() -> bool:
    commands = (process.info["cmdline"] or () for process in psutil.process_iter(["cmdline"]))
    return any("cardteller.llm.embedded.child" in command for command in commands)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--against", type=Path, metavar="PATH", help="another checkout")
    parser.add_argument("--model", default="local")
    parser.add_argument("--seed", default="turns")
    parser.add_argument("--json", action="store_true", help="print one line of JSON")
    parser.add_argument("--child", action="store_true", help=argparse.SUPPRESS)
    options = parser.parse_args()
    if options.child:
        play(options.model, options.seed)
        return
    trees = {"this": HERE} | ({"against": options.against.resolve()} if options.against else {})
    if not all((tree / "src" / "cardteller").is_dir() for tree in trees.values()):
        parser.error(f"{options.against} isn't a checkout of Cardteller.")
    if options.model == "local" and a_server_is_up():
        parser.error("An embedded server is running, and both trees would borrow it.")
    results = {name: measure(tree, options.model, options.seed) for name, tree in trees.items()}
    if other := results.get("against"):
        compared = ("median_s", "mean_s", "words_per_turn")
        results["ratio"] = {key: round(results["this"][key] / other[key], 2) for key in compared}
    if options.json:
        print(json.dumps(results, ensure_ascii=False))
        return
    print(f"{len(LINES)} turns in each tree.")
    for name, figures in results.items():
        print(f"{name}:", ", ".join(f"{k} {v}" for k, v in figures.items() if k != "turns"))


if __name__ == "__main__":
    main()
