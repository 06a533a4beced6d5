"""How often a described character gets a fitting Trait among their best two.

python benchmarks/characters.py [--split tuning] [--show] [--json]
"""

import argparse
import json
import os
import time
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from unittest.mock import patch

import yaml

from cardteller.games.turn_of_the_card.adventures import TABLES
from cardteller.games.turn_of_the_card.portraits import armory_for, portrait
from cardteller.games.turn_of_the_card.rules.characters import Portrait, parse_traits
from cardteller.games.turn_of_the_card.rules.traits import TRAITS
from cardteller.library.library import Library


def fits(case: dict, drawn: Portrait) -> bool:
    best = drawn.traits[:2]
    return any(t in case["suits"] or ("custom" in case["suits"] and t not in TRAITS) for t in best)


def scores(cases: list[dict], drawn: list[Portrait]) -> dict[str, str]:
    pairs = list(zip(cases, drawn, strict=True))
    armed = [bool(each.weapons) == case["armed"] for case, each in pairs if "armed" in case]
    return {
        "fitting Trait": f"{sum(fits(*pair) for pair in pairs)} of {len(pairs)}",
        "armed as described": f"{sum(armed)} of {len(armed)}",
    }


def measure(cases: list[dict], library: Library, show: bool) -> dict[str, str]:
    drawn, seconds = [], []
    for case in cases:
        began = time.perf_counter()
        drawn.append(each := portrait(case["is"], armory_for("", None, library), library))
        seconds.append(time.perf_counter() - began)
        if show:
            gear = (*each.weapons, *each.gear, *[each.armor] * bool(each.armor))
            print("✓" if fits(case, each) else "✗", case["is"], each.traits[:5], gear)
    return scores(cases, drawn) | {"median": f"{1000 * median(seconds):.0f} ms"}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--split", choices=("held_back", "tuning"), default="held_back")
    parser.add_argument("--show", action="store_true", help="print each character")
    parser.add_argument("--json", action="store_true")
    args = parser.parse_args()
    cases = yaml.safe_load(Path(__file__).with_suffix(".yaml").read_text("utf-8"))[args.split]
    traits = tuple(parse_traits(TABLES.table("presets")["scout"]["traits"]))
    scout = Portrait(traits=traits, weapons=("Combat Knife", "Glock 19 Pistol"))
    with TemporaryDirectory() as home:
        report = {"embedder": measure(cases, Library(Path(home)), args.show)}
        with patch.dict(os.environ, CARDTELLER_MODELS=home):
            report["shared words"] = measure(cases, Library(Path(home)), args.show)
    report["always the scout"] = scores(cases, [scout] * len(cases))
    rows = (f"{k}: " + ", ".join(map(" ".join, v.items())) for k, v in report.items())
    print(json.dumps(report) if args.json else "\n".join(rows))


if __name__ == "__main__":
    main()
