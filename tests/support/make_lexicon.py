"""Remake corpus/lexicon.txt from WordNet 3.0: `python -m tests.support.make_lexicon FOLDER`.

FOLDER holds WordNet's data.noun and its fellows, as Debian's wordnet-base installs them.
"""

import re
import sys
import textwrap
from collections import defaultdict
from functools import cache
from pathlib import Path

from cardteller.resources import CORPUS

SENSES = 5  # a word's rarer senses mislead more than they help
# A sense has the first sort that one of these is above, each given as a word and its sense's rank.
ROOTS = {
    "person": "person.1 operator.2 people.1 imaginary_being.1 spiritual_being.1 apparition.1",
    "animal": "animal.1",
    "time": "time_period.1 time_unit.1 point_in_time.1 clock_time.1",
    "body": "body_part.1",
    "thing": "movable_barrier.1 barrier.1 sign.2 signboard.1",
    "part": "region.1 center.1 position.1",
    "vehicle": "vehicle.1 public_transport.1",
    "place": "structure.1 location.1 facility.1 way.6 geological_formation.1 body_of_water.1"
    " place_of_business.1 workplace.1 forest.1 land.2 land.4 excavation.3 roof.1 platform.1"
    " educational_institution.1 pool.1 reservoir.3",
    "event": "social_event.1 social_gathering.1 ceremony.1 show.1 fair.1 sale.3 meal.2",
    "group": "social_group.1",
    "thing ": "physical_entity.1 written_communication.1 sound.4 sound.1 document.1 signal.1",
}
VERBS = {"38": "moving", "39": "perceiving", "32": "saying", "31": "thinking"}  # by WordNet's file


def rows(path):
    lines = path.read_text(encoding="latin-1").splitlines()
    return [line.partition(" | ")[0].split() for line in lines if not line.startswith(" ")]


def senses(path):
    return {row[0]: row[-int(row[2]) :] for row in rows(path)}


def main(folder):
    nouns, data = senses(folder / "index.noun"), {r[0]: r for r in rows(folder / "data.noun")}

    @cache
    def above(sense):
        row = data[sense]
        parents = (row[n + 1] for n, mark in enumerate(row) if mark == "@")
        return frozenset({sense}).union(*map(above, parents))

    def root(name):
        word, rank = name.split(".")
        return nouns[word][int(rank) - 1]

    roots = {sort: set(map(root, names.split())) for sort, names in ROOTS.items()}
    words = defaultdict(list)
    for word, its in nouns.items():
        common = [sense for sense in its if word in data[sense]][:SENSES]  # so, not capitalised
        sorts = [next((s.strip() for s in roots if roots[s] & above(c)), "idea") for c in common]
        sorts = list(dict.fromkeys(sorts))
        compound = word.count("_") == 1 and sorts[:1] in (["person"], ["place"], ["event"])
        if sorts and re.fullmatch("[a-z_-]{2,}", word) and ("_" not in word or compound):
            words[" ".join(sorts)].append(word)
        if word.isalpha() and any(root("clothing.1") in above(sense) for sense in common[:2]):
            words["worn"].append(word)
    files = {row[0]: row[1] for row in rows(folder / "data.verb")}
    for word, its in senses(folder / "index.verb").items():
        if word.isalpha():
            words[f"to {VERBS.get(files[its[0]], 'doing')}"].append(word)

    head = (folder / "data.noun").read_text(encoding="latin-1").splitlines()[:29]
    lines = ["# Made by tests/support/make_lexicon.py from WordNet 3.0, under this licence:", "#"]
    lines += [f"# {line.strip().partition(' ')[2]}".rstrip() for line in head]
    for sorts in sorted(words):
        lines += [f"= {sorts}", *textwrap.wrap(" ".join(words[sorts]), 200, break_on_hyphens=False)]
    (CORPUS / "lexicon.txt").write_text("\n".join(lines) + "\n", encoding="utf-8")


if __name__ == "__main__":
    main(Path(sys.argv[1]))
