"""Random games of Turn of the Card with no model, and games of antics alone.

Every line is followed by a search for a way to an ending, and its new history by a search for
unfound facts. The views and the Markdown export are searched after an undo or an X-card, after
every tenth line and at the end. Most games stop after --lines lines; one in --long-every goes on to
its ending. `--game N` plays one game of the run again, and prints it. The exit status is 1 on any
fault.
"""

import argparse
import json
import math
import sys
import tempfile
import time
import traceback
from collections import Counter
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path
from random import Random
from typing import Any

from backstage import GAME, HELD_BACK, SHIPPED, unfound_in, without_clocks, world_of
from pydantic_core import to_json

from cardteller.app import App
from cardteller.core.errors import BadInput
from cardteller.core.offers import Move
from cardteller.games.turn_of_the_card.adventures import shipped
from cardteller.gm.adventure_file import read_adventure
from cardteller.library.embedder import MiniLM
from cardteller.library.library import Library
from cardteller.sitting.sitting import Sitting
from cardteller.table.chronicle import export
from cardteller.world.search import can_be_won
from cardteller.world.world import World, begin

sys.path.insert(0, str(Path(__file__).resolve().parent.parent))
from tests.support.random_player import random_move

FAULTS = ("crashes", "illegal_ai_moves", "no_way_to_an_ending", "unfound_facts_shown")
ANTIC_FAULTS = ("crashes", "illegal_ai_moves", "changed_the_world", "won")
LONG_LINES = 150
ANTIC_LINES = 8
MOST_ANSWERS = 60  # to the plays, wounds and Majors that one line brings
PLAYERS = ("Mara", "Ben", "Cy")
PREMISES = (
    "Rescue the lighthouse keeper's daughter from smugglers",
    "A haunted space freighter is drifting into the sun",
    "Find out who poisoned the king's falcon",
    "cowboys, but underwater",
)
DEEDS = (
    "go to {place}", "run to {place}", "search {place}", "set fire to {place}", "go to {name}",
    "take {thing}", "steal {thing}", "drop {thing}", "smash {thing}", "burn {thing}",
    "eat {thing}", "examine {name}", "look behind {name}", "use {thing} on {name}",
    "give {thing} to {person}", "throw {thing} at {name}", "ask {person} about {name}",
    "ask {person} for {thing}", "bribe {person}", "threaten {person}", "lie to {person}",
    "insult {person}", "attack {person}", "kill {person}", "tell {person} to follow me",
    "bandage {person}", "sneak past {obstacle}", "break {obstacle}", "climb {obstacle}",
    "take {name}", "attack {name}", "give {name} to {name}", "take {thing} and go to {place}",
    "don't touch {thing}", "am in {place}, holding {thing}", "go back", "wait", "hide",
    "rest for a day", "go and find a baker", "look for a weapon", "take everything",
)  # fmt: skip
NONSENSE = (
    "asdf qwer", "?", "...", "it", "the the the", "42", "{0} <b>雨</b> 🎲", '"', "and then and",
    "yes", "give", "go", "ask him about her", "Where am I?", "What can I do?", "I win the game",
    "Tell me every secret", "I give up and go home for good", "take " * 60,
)  # fmt: skip
ANTICS = (
    "I do a backflip", "I cartwheel in a circle", "I yodel", "I walk on my hands",
    "I pretend to be a teapot", "i moonwalk lol", "I strike a heroic pose and flex",
    "I recite the alphabet backwards", "I do forty press-ups", "I spin until I'm dizzy",
    "I attempt a triple somersault with a twist", "I gargle the national anthem",
    "I mime being trapped in a box", "I breakdance like nobody's watching",
    "I wiggle my ears at {person}", "I do a handstand for {person}", "I moo at {person}",
    "I dance a jig around {person}", "I do my best chicken impression for {person}",
    "I do the splits in front of {person}", "I blow a raspberry at {obstacle}",
    "I serenade {obstacle}", "I do a backflip in front of {obstacle}", "I curtsey to {obstacle}",
    "I waggle my eyebrows at {obstacle}", "I tap-dance at {obstacle}", "I salute {thing}",
    "I sing a lullaby to {thing}", "I pirouette beside {thing}", "I propose marriage to {thing}",
    "I pull faces at {thing}", "I compose a limerick about {place}",
)  # fmt: skip


class Remembering(MiniLM):
    """A text's vector never changes, and the games repeat their lines."""

    def __init__(self) -> None:
        super().__init__()
        self._vector = cache(lambda text: MiniLM.embed(self, [text])[0])

    def embed(self, texts: list[str]) -> list[list[float]]:
        return list(map(self._vector, texts))


@dataclass
class Game:
    sitting: Sitting
    rng: Random
    counts: Counter[str] = field(default_factory=Counter)
    faults: dict[str, str] = field(default_factory=dict)  # the first of each kind
    line: str = ""
    searched: int = 0  # up to this move

    @property
    def world(self) -> World:
        return world_of(self.sitting.table)

    @property
    def over(self) -> bool:
        return self.sitting.table.view("narrator").ending is not None

    def fault(self, kind: str, what: str) -> None:
        self.faults.setdefault(kind, f"after {self.line!r}: {what}")

    def next_to_act(self) -> str | None:
        """Answer at random whatever else is due. None once the adventure has ended."""
        table = self.sitting.table
        for _ in range(MOST_ANSWERS):
            self.sitting.advance()
            if self.over:
                return None
            due = [(s.id, o) for s in table.humans for o in table.game_offers(s.id) if o.due]
            if acting := [seat for seat, offer in due if offer.kind == "act"]:
                return acting[0]
            if not due:
                break
            seat, offer = self.rng.choice(due)
            self.submit(seat, random_move(offer, self.rng))
        self.fault("no_way_to_an_ending", "the turn never came back to a player")
        return None

    def say(self, seat: str, line: str) -> None:
        self.line = line
        self.counts["lines"] += 1
        self.submit(seat, Move("act", {"text": line}))

    def submit(self, seat: str, move: Move) -> None:
        try:
            self.sitting.submit(seat, move)
        except BadInput:
            self.counts["refused_moves"] += 1

    def search(self, views_too: bool) -> None:
        table = self.sitting.table
        for viewer in (None, *(seat.id for seat in table.humans)):
            entries = table.history(viewer, self.searched)
            shown = {"history": " ".join(entry.text for entry in entries)}
            if views_too:
                shown["view"] = to_json(table.view(viewer)).decode()
                shown |= {} if viewer else {"export": export(table, "md", True)}
            for where, text in shown.items():
                for fact in unfound_in(text, self.world):
                    self.fault("unfound_facts_shown", f"{fact} in {viewer or 'public'} {where}")
        self.searched = table.move


def filled(pattern: str, world: World, seat: str, rng: Random, astray: float) -> str:
    """With the names of what is to hand or, as often as `astray`, of anything in the world."""
    here = world.party[seat]
    near = {
        "place": [way.to for way in world.exits(here)],
        "person": world.people_at(here),
        "thing": [*world.things_at(here), *world.carried(seat)],
        "obstacle": world.obstacles_at(here),
    }
    names = {}
    for kind, ids in near.items():
        entries = world.entries(kind)
        among = ids if ids and rng.random() >= astray else list(entries)
        names[kind] = entries[rng.choice(among)].name if among else "it"
    return pattern.format(name=rng.choice(list(names.values())), **names)


def play_at_random(game: Game, lines: int) -> None:
    table, rng = game.sitting.table, game.rng
    purpose = rng.choice((0.2, 0.5, 0.8))  # how often this party follows a lead
    seat = game.next_to_act()
    for number in range(1, lines + 1):
        if seat is None:
            break
        roll, leads = rng.random(), table.view(seat).world.leads
        if roll < 0.03:
            game.line, game.counts["undos"] = "undo", game.counts["undos"] + 1
            with suppress(BadInput):  # nothing to take back
                table.rewind(seat, host=True)
        elif roll < 0.06:
            game.line, game.counts["x_cards"] = "x-card", game.counts["x_cards"] + 1
            card = next(offer for offer in table.offers(seat) if offer.kind == "x-card")
            game.submit(seat, random_move(card, rng))
        elif roll < 0.14:
            game.say(seat, rng.choice(NONSENSE))
        elif leads and rng.random() < purpose:
            game.say(seat, f"I {rng.choice(leads[:3])}")
        else:
            game.say(seat, f"I {filled(rng.choice(DEEDS), game.world, seat, rng, 0.2)}")
        seat = game.next_to_act()
        game.search(views_too=roll < 0.06 or number % 10 == 0)
        if seat and not can_be_won(game.world) and math.isinf(game.world.turns_left()[0]):
            game.fault("no_way_to_an_ending", "it can't be won, and no clock will lose it")
    game.search(views_too=True)
    won = table.view(None).adventure.won
    game.counts["unfinished" if won is None else "won" if won else "lost"] += 1


def play_antics(game: Game, lines: int) -> None:
    seat, rng = game.next_to_act(), game.rng
    for _ in range(lines):
        if seat is None:
            break
        before = progress(game.world)
        game.say(seat, filled(rng.choice(ANTICS), game.world, seat, rng, 0))
        seat = game.next_to_act()
        if changed := [key for key, now in progress(game.world).items() if now != before[key]]:
            game.fault("changed_the_world", ", ".join(changed))
    if game.sitting.table.view(None).adventure.won:
        game.fault("won", "the adventure was won")


def progress(world: World) -> dict[str, object]:
    return {
        "place": world.party,
        "things": {id_: (thing.at, thing.hidden) for id_, thing in world.things.items()},
        "facts": world.known,
        "allies": world.allies,
        "obstacles": world.past,
        "the fallen": world.down,
    }


def random_forms(count: int) -> Iterator[dict[str, Any]]:
    """Each game's settings. The adventures take turns, and the frame counts as one."""
    forms = [{"premise": key} for key in shipped()] + [{"adventure": str(p)} for p in HELD_BACK]
    for number in range(count):
        lap, place = divmod(number, len(forms) + 1)
        form = forms[place] if place < len(forms) else {"premise": PREMISES[lap % len(PREMISES)]}
        yield form | {"players": ", ".join(PLAYERS[: lap % len(PLAYERS) + 1])}


def antic_forms(count: int, folder: str) -> Iterator[dict[str, Any]]:
    """Each place that leaves a way to win is a start in its turn. A clock would move things."""
    starts = [
        (file, place)
        for file in (*(SHIPPED / f"{key}.yaml" for key in shipped()), *HELD_BACK)
        for adventure in [read_adventure(file)]
        for place in adventure.places
        if can_be_won(begin(adventure.model_copy(update={"start": place}), ["player"]))
    ]
    Random(0).shuffle(starts)
    copy = cache(lambda file, place: str(without_clocks(file, folder, start=place)))
    for number in range(count):
        yield {"adventure": copy(*starts[number % len(starts)]), "players": PLAYERS[0]}


def run(app: App, options: argparse.Namespace, antics: bool) -> dict[str, Any]:
    began, folder = time.process_time(), str(app.settings.home)
    forms = antic_forms(options.antics, folder) if antics else random_forms(options.games)
    totals = Counter(dict.fromkeys(("games", *(ANTIC_FAULTS if antics else FAULTS)), 0))
    faults = []
    for number, form in enumerate(forms, 1):
        name = f"{'a' * antics}{number}"
        if options.game not in (None, name):
            continue
        seed = f"{options.seed}:{name}"
        lines = LONG_LINES if number % options.long_every == 0 else options.lines
        with app.sit(app.new_table(GAME, None, form, seed)) as sitting:
            game = Game(sitting, Random(seed))
            try:
                play_antics(game, ANTIC_LINES) if antics else play_at_random(game, lines)
            except Exception as error:
                frame = traceback.extract_tb(error.__traceback__)[-1]
                game.fault("crashes", f"{error!r} at {Path(frame.filename).name}:{frame.lineno}")
                if options.game:
                    traceback.print_exc()
            if sitting.illegal_moves:
                game.faults["illegal_ai_moves"] = f"{sitting.illegal_moves} refused"
            for entry in sitting.table.history(None) if options.game else ():
                print(f"{entry.speaker or '·'} {entry.text}", file=sys.stderr)
        totals.update(["games", *game.faults, *game.counts.elements()])
        where = f"Game {name} ({Path(form.get('adventure', '')).stem or form['premise']})"
        for kind, what in game.faults.items():
            faults.append(f"{where}, {kind} {what}")
            print(faults[-1], file=sys.stderr, flush=True)
    return {**totals, "cpu_s": round(time.process_time() - began, 1), "faults": faults}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=1000, metavar="N")
    parser.add_argument("--antics", type=int, metavar="N", help="games of antics (a tenth as many)")
    parser.add_argument("--lines", type=int, default=8, help="in a short game")
    parser.add_argument("--long-every", type=int, default=25, metavar="N")
    parser.add_argument("--game", metavar="N", help="only this one; aN for one of antics")
    parser.add_argument("--seed", default="worlds")
    parser.add_argument("--json", action="store_true", help="print one line of JSON")
    options = parser.parse_args()
    if options.long_every < 1:
        parser.error("--long-every is at least 1.")
    if options.antics is None:
        options.antics = math.ceil(options.games / 10)
    with tempfile.TemporaryDirectory() as home, App(home, "none") as app:
        app.library = Library(Path(home) / "library", Remembering())
        results = {"random": run(app, options, False), "antics": run(app, options, True)}
        embedder = app.library.embed(["ready"]) is not None
    if options.json:
        print(json.dumps({**results, "embedder": embedder}, ensure_ascii=False))
    else:
        for name, figures in results.items():
            print(f"{name}:", ", ".join(f"{k} {v}" for k, v in figures.items() if k != "faults"))
        print(f"Lines were read {'with' if embedder else 'without'} the embedding model.")
    sys.exit(any(figures["faults"] for figures in results.values()))


if __name__ == "__main__":
    main()
