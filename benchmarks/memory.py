"""Do facts planted early reach the prompt 100 turns and a reload later?"""

import argparse
import json
import tempfile
from pathlib import Path

from cardteller.app import App
from cardteller.core.events import TABLE, Told
from cardteller.narration.briefing import Briefer, Stage
from cardteller.narration.cue import Cue
from cardteller.sitting.noting import take_notes
from cardteller.table.story import Story

TURNS = 100
SPLITS = {"tuning": "planted_facts.txt", "held_back": "planted_held_back.txt"}
GAME = "merryweather"  # its tables are full of suburban nouns, which compete with the planted ones


def games(split: str) -> list[list[list[str]]]:
    text = (Path(__file__).parent / SPLITS[split]).read_text(encoding="utf-8")
    return [
        [line.split(" | ") for line in game.splitlines() if not line.startswith("#")]
        for game in text.split("\n\n")
    ]


def plant_and_play(app: App, cases: list[list[str]]) -> None:
    with app.sit(
        app.new_table(GAME, "planted", {"players": "none", "minutes": 40}, "memory")
    ) as sitting:
        table = sitting.table
        for early, _, _ in cases:
            for text in early.split(" // "):
                told = Told(audience=TABLE, seat="", speaker="", role="narration", text=text)
                table.record("human", "narrate", told)
        enough = _narrations(table.story()) + TURNS
        while _narrations(table.story()) < enough:
            if not sitting.step() and not table.tick(skip_ahead=True):
                raise SystemExit("The year ended before enough turns had been played.")
        take_notes(table, sitting.ai)


def _narrations(story: Story) -> int:
    return sum(passage.role == "narration" for passage in story.passages.values())


def missed(app: App, cases: list[list[str]]) -> list[str]:
    with app.sit(app.saves.open("planted")) as sitting:
        story, stage = sitting.table.story(), sitting.ai.stage(sitting.table.view(None))
    briefer = Briefer(GAME, True, app.library, size=4096, history=1100)
    while briefer.recall.index(story):
        continue
    lines = []
    for _, line, needed in cases:
        cue = Cue(task="memory/note", facts={"passage": line}, about=line, oracle=())
        if needed not in briefer.brief(cue, story, Stage(*stage)).request.user:
            lines.append(line)
    return lines


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--tuning", action="store_true", help="show only the tuning set's misses")
    arguments = parser.parse_args()
    scores = {}
    for split in ["tuning"] if arguments.tuning else SPLITS:
        misses, planted = [], sum(map(len, games(split)))
        for cases in games(split):
            with tempfile.TemporaryDirectory() as home, App(home, "none") as app:
                plant_and_play(app, cases)
                misses += missed(app, cases)
        scores[split] = f"{planted - len(misses)}/{planted}"
    print(json.dumps(misses if arguments.tuning else scores))


if __name__ == "__main__":
    main()
