"""Play scripted solo games, and print each passage beside what the world says, for reading.

The last line counts the passages by their teller, and the prompts that held an unfound fact. With
--plain FILE, the attempts in an earlier run's --json output go to an obvious prompt instead.
"""

import argparse
import json
import tempfile
import time
from collections import Counter
from collections.abc import Iterator
from itertools import cycle
from pathlib import Path
from typing import Any

import yaml
from backstage import GAME, HELD_BACK, unfound_in, world_of
from solo import plainest

from cardteller.app import App
from cardteller.core.offers import Move, Offer
from cardteller.games.turn_of_the_card.ai import tactics
from cardteller.games.turn_of_the_card.rules.traits import ORDINARY
from cardteller.llm.model import CutShort, Model, Request
from cardteller.narration.updates import Withdrawn
from cardteller.sitting.sitting import Sitting
from cardteller.table.story import StoryPassage
from cardteller.table.table import Table

Json = dict[str, Any]

LINES = yaml.safe_load((Path(__file__).parent / "player_lines.yaml").read_text(encoding="utf-8"))
# The held-back half is never played while tuning.
MERRYWEATHER = {"tuning": LINES["merryweather"][::2], "held-back": LINES["merryweather"][1::2]}
TELLERS = ("model", "stand_in", "set_words")
LEAKS = ("unfound_facts_in_prose_prompts", "unfound_facts_in_other_prompts")
PLAYER, SEAT = "Mara", "mara"
PLAIN = (
    f"You are the game master of a role-playing game, and {PLAYER} is the player's character."
    " Narrate what happens in two or three sentences. Keep to the result, and don't speak or"
    " decide for the player."
)


class Overheard:
    """A model that keeps the requests made of it."""

    def __init__(self, model: Model, requests: list[Request]) -> None:
        self._model, self._requests = model, requests

    def for_sitting(self) -> "Overheard":
        return Overheard(self._model.for_sitting(), self._requests)

    def __getattr__(self, name: str) -> Any:
        found = getattr(self._model, name)

        def call(request: Request, *rest: Any, **named: Any) -> Any:
            self._requests.append(request)
            return found(request, *rest, **named)

        return call if name in ("stream", "fill", "warm") else found


def play(
    sitting: Sitting, script: Iterator[str], requests: list[Request], totals: Counter[str]
) -> Iterator[Json]:
    """A passage's seconds are all that the AI spent since the last one, on reading the line too."""
    table, withdrawn = sitting.table, list[str]()
    sitting.subscribe(lambda u: withdrawn.append(u.reason) if isinstance(u, Withdrawn) else None)
    line, how, seen, seconds = "", "", table.move, 0.0
    while True:
        began = time.perf_counter()
        moved = sitting.advance(most=1)
        seconds += time.perf_counter() - began
        # What this move tells has been found by now.
        totals.update(_leaks(table, requests))
        requests.clear()
        entries, passages = table.history(SEAT, seen), table.story().passages
        for passage in (passages[e.id] for e in entries if e.id in passages and e.by != "human"):
            told = {"seconds": round(seconds, 1), "withdrawn": [*withdrawn]}
            yield {"line": line, **_surroundings(table), **_telling(passage), **told}
            seconds = 0
            withdrawn.clear()
        seen = table.move
        if moved:
            continue
        if table.view(None).ending:
            totals["lines_unplayed"] += sum(1 for _ in script) if table.game.id == GAME else 0
            return
        offers = {offer.kind: offer for offer in table.game_offers(SEAT)}
        due = {kind for kind, offer in offers.items() if offer.due}
        if "act" in offers and due <= {"act", "ask", "wait"}:
            line, _, how = next(script, "").partition(" @")
            if not line:
                return
            totals["lines"] += 1
            sitting.submit(SEAT, offers["act"].move(text=line))
        else:
            sitting.submit(SEAT, _as_told(table, offers, how) if how else plainest(offers))


def _as_told(table: Table, offers: dict[str, Offer], how: str) -> Move:
    """`push` plays the best cards. `major` and `debt` play a Major if one is held, and turn it."""
    if "push" in offers:
        return offers["push"].move()
    if "turn" in offers:
        return offers["turn"].move(toward="narrator" if how == "debt" else "you")
    if "play" in offers:
        hand = tactics.offered(offers["play"])
        suit = next(side.suit for side in table.view(SEAT).play.sides if side.who == SEAT)
        majors = [card for card in hand if card.is_major and how != "push"]
        return offers["play"].move(cards=majors[:1] or tactics.for_push(hand, suit, ORDINARY))
    return plainest(offers)


def _leaks(table: Table, requests: list[Request]) -> Iterator[str]:
    for request in requests:
        prose = request.purpose == "story"
        yield "prose_prompts" if prose else "other_prompts"
        replies = (r if isinstance(r, str) else " ".join(r.values()) for _, r in request.earlier)
        asked = (user for user, _ in request.earlier)
        text = " ".join([request.system, *asked, *replies, request.user, request.opening])
        if table.game.id == GAME:
            yield from (LEAKS[not prose] for _ in unfound_in(text, world_of(table)))


def _surroundings(table: Table) -> Json:
    """As they are once the passage has been told."""
    if table.game.id != GAME:
        return {}
    seen = table.view(SEAT).world
    return {
        "place": seen.place.name,
        "here": [f"{person.name} ({person.attitude})" for person in seen.people],
        "in_sight": [thing.name for thing in seen.things],
        "in_the_way": [obstacle.name for obstacle in seen.obstacles],
        "carrying": [thing.name for thing in seen.carrying],
    }


def _telling(passage: StoryPassage) -> Json:
    cue = passage.provenance.cue or {}
    expect = cue.get("expect", {})
    return {
        "happens": cue.get("facts", {}).get("happens", []),
        **{key: expect.get(key) for key in ("attempt", "outcome", "conveys")},
        "text": passage.text,
        "by": passage.by,
        "teller": "model" if passage.by != "oracle" else "stand_in" if cue else "set_words",
    }


def plain(model: Model, earlier: Path) -> Iterator[Json]:
    """Each attempt follows the passage that it followed in play."""
    before = ""
    for case in map(json.loads, earlier.read_text(encoding="utf-8").splitlines()[:-1]):
        if case["attempt"]:
            result = " ".join(case["happens"]) or case["outcome"]
            asked = f"{before}\n{PLAYER}: {case['attempt']}" + f"\nResult: {result}" * bool(result)
            began, chunks = time.perf_counter(), list[str]()
            try:
                chunks.extend(model.stream(Request(PLAIN, asked, max_tokens=90, temperature=0.6)))
            except CutShort:
                chunks.append("…")
            told = {"text": "".join(chunks), "seconds": round(time.perf_counter() - began, 1)}
            yield case | told | {"by": "model", "teller": "model", "withdrawn": []}
        before = case["text"]


def scripts(options: argparse.Namespace) -> Iterator[tuple[str, str, Json, Iterator[str]]]:
    """Each game's name, its rules, its settings and its player's lines."""
    if options.merryweather:
        lines = cycle(MERRYWEATHER[options.merryweather])
        yield "merryweather", "merryweather", {"minutes": 4}, lines
    for file in options.adventure or ([] if options.merryweather else HELD_BACK):
        own = options.lines and options.lines.read_text(encoding="utf-8").splitlines()
        if not (lines := own or LINES[GAME].get(file.stem)):
            raise SystemExit(f"player_lines.yaml has no lines for {file.stem}. Use --lines FILE.")
        yield file.stem, GAME, {"adventure": str(file)}, filter(None, lines)


def played(app: App, options: argparse.Namespace, totals: Counter[str]) -> Iterator[Json]:
    requests: list[Request] = []
    app.model = app.model and Overheard(app.model, requests)
    for name, game, form, lines in scripts(options):
        with app.sit(app.new_table(game, None, {"players": PLAYER, **form}, options.seed)) as sat:
            passages = play(sat, lines, requests, totals)
            for _, passage in zip(range(options.passages), passages, strict=False):
                yield {"game": name, **passage}


def readable(number: int, passage: Json) -> str:
    def listed(*keys: str, joint: str = ", ") -> list[str]:
        return [f"{k.replace('_', ' ')}: {joint.join(passage[k])}" for k in keys if passage.get(k)]

    scene = [passage.get("place"), *listed("here", "in_sight", "in_the_way", "carrying")]
    rows = (
        " | ".join(filter(None, scene)),
        *listed("happens", "conveys", joint=" "),
        *listed("withdrawn", joint="; "),
        "[{by}, {teller}, {seconds} s] {text}".format(**passage),
    )
    outcome = f" ({passage['outcome']})" * bool(passage["outcome"])
    head = f"{number}. {passage['game']} > {passage['line']}{outcome}"
    return "\n    ".join([head, *filter(None, rows)]) + "\n"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    add = parser.add_argument
    add("--model", default="local")
    add("--adventure", type=Path, action="append", metavar="FILE", help="else the two held back")
    add("--lines", type=Path, metavar="FILE", help="the player's, one to a line")
    add("--merryweather", choices=MERRYWEATHER, help="play that half of its lines")
    add("--passages", type=int, default=60, help="at most, in each game")
    add("--seed", default="passages")
    add("--plain", type=Path, metavar="FILE")
    add("--json", action="store_true", help="print each passage as a line of JSON")
    options = parser.parse_args()
    totals = Counter(dict.fromkeys(("passages", *TELLERS, *LEAKS), 0))
    with tempfile.TemporaryDirectory() as home, App(home, options.model) as app:
        if options.plain and not app.model:
            parser.error("--plain needs a model.")
        for each in (
            plain(app.model, options.plain) if options.plain else played(app, options, totals)
        ):
            totals.update(["passages", each["teller"]])
            as_json = json.dumps(each, ensure_ascii=False)
            print(as_json if options.json else readable(totals["passages"], each), flush=True)
    print(json.dumps(totals))


if __name__ == "__main__":
    main()
