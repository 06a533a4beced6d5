"""The shipped adventures, and format 1's plots resumed."""

import json
import re
from collections.abc import Mapping
from contextlib import suppress
from functools import cache
from pathlib import Path
from random import Random
from string import capwords
from typing import Any

from cardteller.core.text import NAME_LIMIT, clip, fold, sentence
from cardteller.games.turn_of_the_card.rules.view import GAME_ID
from cardteller.gm.adventure_file import adventure_from, read_yaml
from cardteller.language.lines import as_name
from cardteller.language.premises import aim_of
from cardteller.narration.oracle import Oracle
from cardteller.resources import CORPUS
from cardteller.world.effects import Effect, Learned, Moved, Opened, Went
from cardteller.world.entries import Adventure
from cardteller.world.world import hands

TABLES = Oracle(GAME_ID)
EXAMPLE = "the-drowned-bell"

_FOLDER = CORPUS / GAME_ID / "adventures"
_PEOPLE = ("foe", "ally", "thug")
_PLACES = ("start", "road", "secret", "lair")


@cache
def shipped() -> dict[str, Adventure]:
    keys = (*TABLES.table("premises"), EXAMPLE)
    return {key: adventure_from(read_yaml(file_of(key)), key) for key in keys}


def file_of(key: str) -> Path:
    return _FOLDER / f"{key}.yaml"


def key_of(premise: str) -> str:
    """The shipped adventure that a text names, by its key, title or premise."""
    named = (k for k, a in shipped().items() if fold(premise) in map(fold, (k, a.title, a.premise)))
    return next(named, "")


def setting_of(premise: str) -> Mapping[str, Any]:
    words, settings = set(re.findall(r"\w+", fold(premise))), TABLES.table("settings")
    found: Mapping[str, Any] = next(
        (each for each in settings if words & set(each["words"].split())), settings[-1]
    )
    return found


def resumed(
    premise: str, notes: str, scene: int, seats: tuple[str, ...], where: str = "", who: str = ""
) -> tuple[Adventure, list[Effect]]:
    """A game begun without a world: its adventure, and the effects that bring it to this scene.

    `where` and `who` are the place and the person that a human Narrator last told of.
    """
    key = key_of(premise or notes)
    scenes = read_yaml(_FOLDER / "format-1.yaml").get(key or "frame") or [{}]
    reached = scenes[min(max(scene, 1), len(scenes)) - 1]
    if key:
        adventure = shipped()[key]
    else:
        slots = _from_tables(premise, Random(premise))
        told = {reached["at"]: where, "ally": who}
        slots |= {slot: _as_slot(slot, told.get(slot, "")) or slots[slot] for slot in slots}
        with suppress(ValueError, KeyError, TypeError):  # a human Narrator's notes are prose
            kept = json.loads(notes)
            slots |= {slot: _as_slot(slot, str(kept[slot])) or slots[slot] for slot in slots}
        adventure = _framed(premise, slots)
    path = (*reached.get("visited", ()), reached.get("at", adventure.start))
    return adventure, [
        *(Learned(fact=fact) for fact in reached.get("knows", ())),
        *(Opened(obstacle=obstacle) for obstacle in reached.get("past", ())),
        *(Moved(thing=thing, to=hands(seats[0])) for thing in reached.get("carrying", ())),
        *(Went(seat=seat, to=place) for place in path for seat in seats),
    ]


def _as_slot(slot: str, said: str) -> str:
    text = said.strip(" .\"'")[: 200 if slot == "goal" else NAME_LIMIT]
    if not any(map(str.isalnum, text)):
        return ""
    common = slot not in ("title", "goal") and (text[:1].islower() or fold(text).startswith("the "))
    return as_name(text, definite=True) if common else text


def _from_tables(premise: str, rng: Random) -> dict[str, str]:
    setting = setting_of(premise)
    slots = {slot: rng.choice(setting[slot]) for slot in (*_PEOPLE, *_PLACES)}
    aim = aim_of(premise, ())
    goal = aim.words if aim else f"stop {slots['foe']} at {slots['lair']}"
    return {**slots, "title": capwords(slots["lair"]), "goal": clip(sentence(goal)[:-1], 20)[:200]}


def _framed(premise: str, slots: Mapping[str, str]) -> Adventure:
    def filled(value: Any) -> Any:
        match value:
            case str():
                return TABLES.tell([value], {**slots, "premise": sentence(premise)}, Random(0))
            case list():
                return list(map(filled, value))
        return {key: filled(item) for key, item in value.items()}

    return adventure_from(filled(read_yaml(_FOLDER / "frame.yaml")), "frame")
