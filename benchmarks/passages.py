"""Play scripted solo games on the model, and print each passage of narration for reading.

Each line of output is JSON. The last one counts the passages for which the oracle stood in. With
--plain FILE, the attempts in an earlier run's output go to an obvious prompt instead.
"""

import argparse
import json
import tempfile
from collections.abc import Iterator
from itertools import cycle
from pathlib import Path
from typing import Any

import yaml
from solo import GAME, plainest

from cardteller.app import App
from cardteller.core.offers import Move, Offer
from cardteller.llm.model import CutShort, Model, Request
from cardteller.narration.updates import Withdrawn
from cardteller.sitting.sitting import Sitting

LINES = yaml.safe_load((Path(__file__).parent / "player_lines.yaml").read_text(encoding="utf-8"))
# A game's name, and its player's lines. The held-back ones are never played while tuning.
SPLITS = {
    "tuning": {name: LINES[GAME][name] for name in ("heist", "fantasy")}
    | {"merryweather": LINES["merryweather"][::2]},
    "held-back": {name: LINES[GAME][name] for name in ("space", "western")}
    | {"merryweather": LINES["merryweather"][1::2]},
}
PLAYER = "Mara"
PLAIN = (
    f"You are the game master of a role-playing game, and {PLAYER} is the player's character."
    " Narrate what happens in two or three sentences. Keep to the result, and don't speak or"
    " decide for the player."
)


def play(app: App, name: str, lines: list[str], seed: str, most: int) -> Iterator[dict[str, Any]]:
    form = {"minutes": 4} if name == "merryweather" else {"premise": name}
    game = name if name == "merryweather" else GAME
    with app.sit(app.new_table(game, None, {"players": PLAYER, **form}, seed)) as sitting:
        withdrawn: list[str] = []
        sitting.subscribe(
            lambda u: withdrawn.append(u.reason) if isinstance(u, Withdrawn) else None
        )
        script, seen = cycle(lines), set[int]()
        while len(seen) < most and not sitting.table.view(None).ending:
            sitting.advance()
            for passage in sitting.table.story().passages.values():
                cue = passage.provenance and passage.provenance.cue
                if cue and passage.id not in seen:
                    seen.add(passage.id)
                    expect = cue.get("expect", {})
                    known = {key: expect.get(key) for key in ("attempt", "outcome")}
                    told = {"by": passage.by, "text": passage.text, "withdrawn": [*withdrawn]}
                    yield {"game": name, **known, **told}
                    withdrawn.clear()
            if not sitting.table.view(None).ending:
                sitting.submit(PLAYER, _next_move(sitting, script))


def _next_move(sitting: Sitting, script: Iterator[str]) -> Move:
    offers: dict[str, Offer] = {o.kind: o for o in sitting.table.game_offers(PLAYER.lower())}
    due = {kind for kind, offer in offers.items() if offer.due}
    if "act" in offers and due <= {"act", "ask", "wait"}:
        return offers["act"].move(text=next(script))
    return plainest(offers)


def plain(model: Model, earlier: Path) -> Iterator[dict[str, Any]]:
    """Each attempt follows the passage that it followed in play."""
    before = ""
    for case in map(json.loads, earlier.read_text(encoding="utf-8").splitlines()[:-1]):
        if case["attempt"]:
            result = f"\nResult: {case['outcome']}" if case["outcome"] else ""
            asked = f"{before}\n{PLAYER}: {case['attempt']}{result}"
            chunks: list[str] = []
            try:
                chunks.extend(model.stream(Request(PLAIN, asked, max_tokens=90, temperature=0.6)))
            except CutShort:
                chunks.append("…")
            yield case | {"by": "model", "text": "".join(chunks), "withdrawn": []}
        before = case["text"]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--model", default="local")
    parser.add_argument("--split", choices=SPLITS, default="held-back")
    parser.add_argument("--game", action="append", help="only this game of the split")
    parser.add_argument("--passages", type=int, default=40, help="at most, in each game")
    parser.add_argument("--seed", default="passages")
    parser.add_argument("--plain", type=Path, metavar="FILE")
    arguments = parser.parse_args()
    with tempfile.TemporaryDirectory() as home, App(home, arguments.model) as app:
        if arguments.plain and app.model:
            passages = plain(app.model, arguments.plain)
        else:
            passages = (
                passage
                for name, lines in SPLITS[arguments.split].items()
                if name in (arguments.game or [name])
                for passage in play(app, name, lines, arguments.seed, arguments.passages)
            )
        tellers = []
        for passage in passages:
            tellers.append(passage["by"])
            print(json.dumps(passage, ensure_ascii=False), flush=True)
    print(json.dumps({"passages": len(tellers), "oracle": tellers.count("oracle")}))


if __name__ == "__main__":
    main()
