"""Whether Merryweather's AI goes on with the story that the table tells.

`beats.py FILE` plays each opening in a game of its own, and prints it with the story's notes and
the AI's next beat, for reading. FILE has one opening a line, or is a JSON or YAML list of them.
`beats.py --years N` plays whole years, and counts those in which summer's thread comes back.
"""

import argparse
import sys
from collections.abc import Iterator
from pathlib import Path
from random import Random

import yaml

sys.path.insert(0, str(Path(__file__).resolve().parent.parent))
from cardteller.app import App
from cardteller.games.merryweather.rules.skeleton import SCENES_A_SEASON
from cardteller.language.names import mentions
from tests.support.evening import hand_over, play_year, told

OPENINGS = Path(__file__).with_name("openings.txt")


def read_openings(path: Path) -> list[str]:
    text = path.read_text(encoding="utf-8-sig")
    if path.suffix in (".json", ".yaml", ".yml"):
        return [str(each) for each in yaml.safe_load(text)]
    return [line.strip() for line in text.splitlines() if line.strip() and line[0] != "#"]


def beats(app: App, openings: list[str], first: int, more: int) -> Iterator[str]:
    for number, opening in enumerate(openings, first):
        evening = told(app, opening, seed=f"beats {number}")
        with evening.sitting:
            story = evening.view.story
            yield f"{number}. {opening}"
            yield f"   where: {story.where} | who: {', '.join(story.who) or 'nobody'}"
            yield from (f"   open: {thread}" for thread in story.threads)
            passages = [hand_over(evening)]
            for _ in range(more):
                passages += evening.go_on()
            yield from (f"   AI ({passage.by}): {passage.text}" for passage in passages)
            yield ""


def years(app: App, openings: list[str], count: int, show: bool) -> Iterator[str]:
    """The humans type a new opening in each scene that they narrate, and never look back."""
    returned = 0
    for number in range(count):
        first = openings[number * len(openings) // count]
        rest = [each for each in Random(number).sample(openings, len(openings)) if each != first]
        evening = told(app, first, seed=f"year {number}", minutes=12)
        with evening.sitting:
            asked = (n for n in evening.view.story.notes if n.kind == "thread")
            about = next((note.traits.get("about", "") for note in asked), "")
            play_year(evening, rest)
            autumn = evening.table.story().scenes[SCENES_A_SEASON].id
            later = (p for p in evening.passages if p.scene >= autumn and p.by != "human")
            back = [
                p.text for p in later if p.role == "narration" and about and mentions(p.text, about)
            ]
            if show:
                yield from (entry.text for entry in evening.table.history(None))
        returned += bool(back)
        yield f"{number + 1}. {first}"
        yield f"   “{about}” comes back {len(back)} times. {''.join(back[:1])}\n"
    yield f"Summer's first thread came back by spring in {returned} years of {count}."


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("file", nargs="?", type=Path, default=OPENINGS)
    parser.add_argument("--model", default="none")
    parser.add_argument("--first", type=int, default=1, help="the opening to start at")
    parser.add_argument("--count", type=int, help="how many openings to play")
    parser.add_argument("--more", type=int, default=0, help="further exchanges after each beat")
    parser.add_argument("--years", type=int, help="play this many whole years instead")
    parser.add_argument("--show", action="store_true", help="print each year in full")
    given = parser.parse_args()
    openings = read_openings(given.file)[given.first - 1 :][: given.count]
    with App(model=given.model) as app:
        if given.years:
            lines = years(app, openings, given.years, given.show)
        else:
            lines = beats(app, openings, given.first, given.more)
        for line in lines:
            print(line, flush=True)


if __name__ == "__main__":
    main()
