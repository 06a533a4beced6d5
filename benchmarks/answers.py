"""Rules answers to questions in a player's own words, printed for reading.

python benchmarks/answers.py [--model local] [--split tuning] [--start N] [--every N] [--count N]

The counts say how each was answered. Whether the model's words are right takes a reader.
"""

import argparse
import json
import time
from collections import Counter

from cardteller.app import App
from cardteller.desk.answers import Answer, answer
from cardteller.registry import games_meant
from cardteller.resources import CORPUS


def mark(found: Answer, expected: list[str]) -> str:
    if not expected:
        return "rightly silent" if found.answer is None else f"not covered, but by {found.by}"
    if found.answer is None:
        return "wrongly silent"
    if found.by == "model":
        return "the model's words"
    ids = [passage.id for passage in found.passages]
    place = "first" if ids[0] in expected else "lower" if {*ids} & {*expected} else "absent"
    return f"passages alone, the right one {place}"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--model", default="none")
    parser.add_argument("--split", choices=("held_back", "tuning"), default="held_back")
    parser.add_argument("--start", type=int, default=0)
    parser.add_argument("--every", type=int, default=1)
    parser.add_argument("--count", type=int)
    args = parser.parse_args()
    lines = (CORPUS / "evals/rules.jsonl").read_text("utf-8").splitlines()
    cases = [case for case in map(json.loads, lines) if case.get("own_words")]
    cases = [case for case in cases if case["held_back"] == (args.split == "held_back")]
    counts = Counter()
    with App(None, args.model) as app:
        for case in cases[args.start :: args.every][: args.count]:
            began, games = time.perf_counter(), games_meant(case["game"])
            found = answer(case["question"], games=games, library=app.library, model=app.model)
            counts[how := mark(found, case["expected"])] += 1
            print(f"{case['question']} ({how}, {time.perf_counter() - began:.0f} s)")
            print(f"  {found.lead or found.passages[0].citation}", flush=True)
    print(json.dumps(counts, indent=1))


if __name__ == "__main__":
    main()
