"""Ideas from the narrator's desk, printed for reading, and scored by the words that they use.

python benchmarks/desk.py [CASES] [--model local] [--split tuning] [--only N ...] [--count 3]

CASES is a YAML or JSON list, or JSON Lines. A case's keys are all optional:

  game, ask, action, steer   the request; `ask` is as after /prompt, such as "npc QD negative"
  told, adventure, lines     a table: what its Narrator has said, its adventure, and its lines
  notes                      pasted notes
  uses                       an idea uses the story if it has one of these words; without any, one
                             of the names in the adventure's opening view
  has, lacks                 it follows the steer if it has all of the first and none of the second

A steer with neither, such as a tone, is left to the reader. Words can't show that an idea is good.
"""

import argparse
import json
import time
from collections import Counter
from dataclasses import replace
from pathlib import Path

import yaml

from cardteller.app import App
from cardteller.core.offers import Move
from cardteller.language.names import mentions_any
from cardteller.registry import find_game
from cardteller.sitting.sitting import Sitting
from cardteller.table.table import Table


def read_cases(path: Path, split: str) -> list[dict]:
    text = path.read_text("utf-8-sig")
    if path.suffix == ".jsonl":
        return [json.loads(line) for line in text.splitlines() if line.strip()]
    cases = yaml.safe_load(text)
    return cases[split] if isinstance(cases, dict) else cases


def set_table(app: App, game: str, case: dict) -> Table | None:
    """Played with no model, so that every model's desk gets the same story."""
    told = case.get("told", [])
    told = [told] if isinstance(told, str) else told
    if not (told or case.get("adventure")):
        return None
    if game == "merryweather":
        answers = {"players": "Ann, Bo, Cy, Di"}
    else:
        answers = {"narrator": "human"} if told else {"premise": case["adventure"]}
    table = app.new_table(game, None, answers | {"lines": case.get("lines", "")}, "desk")
    sitting = Sitting(table, find_game(game).ai(), None, app.library)
    sitting.advance()
    narrator = table.view(None).narrator
    for text in told:
        offers = {offer.kind: offer for offer in table.look(narrator).offers}
        if "grab" in offers and "narrate" not in offers:
            sitting.submit(narrator, Move("grab", {"card": "10"}))
        kind = "open" if "open" in offers else "narrate"
        sitting.submit(narrator, Move(kind, {"text": text}))
        sitting.advance()
    return table


def names_in_view(table: Table) -> list[str]:
    seen = table.view(None).world
    return [each.name for each in (seen.place, *seen.people, *seen.things, *seen.obstacles)]


def marks(case: dict, text: str, notice: str, uses: list[str]) -> dict[str, bool]:
    found = {"uses the story": mentions_any(text, uses)}
    if case.get("has") or case.get("lacks"):
        has = all(mentions_any(text, [word]) for word in case.get("has", ()))
        found["follows the steer"] = has and not mentions_any(text, case.get("lacks", ()))
        found["follows it, or says that it didn't"] = found["follows the steer"] or bool(notice)
    return found


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("cases", nargs="?", type=Path, default=Path(__file__).with_suffix(".yaml"))
    parser.add_argument("--model", default="none")
    parser.add_argument("--split", choices=("held_back", "tuning"), default="held_back")
    parser.add_argument("--only", nargs="+", type=int, metavar="N", help="cases, counted from 1")
    parser.add_argument("--count", type=int, default=3, help="ideas for each case")
    args = parser.parse_args()
    cases = read_cases(args.cases, args.split)
    right, total = Counter(), Counter()
    with App(None, args.model) as app:
        for number in args.only or range(1, len(cases) + 1):
            case = cases[number - 1]
            game = case.get("game", "merryweather")
            table = set_table(app, game, case)
            desk = find_game(game).open_desk(app.library, app.model, table)
            move = desk.ask(case.get("ask", "").split())
            given = {key: case[key] for key in ("action", "steer") if case.get(key)}
            move = replace(move, args={**move.args, **given})
            uses = case.get("uses") or (names_in_view(table) if case.get("adventure") else [])
            story = {key: case[key] for key in ("told", "adventure", "notes") if key in case}
            print(f"\n{number}. {story}\n   {move.kind}: {given}")
            began = time.perf_counter()
            for idea in desk.options(move, args.count, number, notes=case.get("notes", "")):
                # A Trait is no part of the story.
                text = " ".join(p.value for p in idea.parts if p.label != "Could call for")
                found = marks(case, text, idea.notice, uses) | {"by the model": idea.by == "model"}
                right.update(name for name, met in found.items() if met)
                total.update(list(found))
                missed = [name for name, met in found.items() if not met and name != "by the model"]
                print(f" - {idea.by}, {time.perf_counter() - began:.0f} s", *missed, sep="; NOT: ")
                for line in filter(None, [*idea.text.splitlines(), idea.notice, desk.fault]):
                    print(f"     {line}", flush=True)
                began = time.perf_counter()
    print()
    for name in total:
        print(f"{name}: {right[name]} of {total[name]}")


if __name__ == "__main__":
    main()
