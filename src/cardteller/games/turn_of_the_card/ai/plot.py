"""The Narrator's plan for an adventure: a ready one, or one made from the players' premise."""

import json
import re
from collections.abc import Mapping
from contextlib import suppress
from functools import cache, lru_cache
from random import Random
from string import capwords
from typing import Any

from cardteller.core.record import Record
from cardteller.core.text import NAME_LIMIT, clip, fold
from cardteller.games.turn_of_the_card.ai.paraphrase import second_person
from cardteller.games.turn_of_the_card.rules.state import Adventure
from cardteller.games.turn_of_the_card.rules.view import GAME_ID
from cardteller.llm.model import Blank
from cardteller.narration.oracle import Oracle
from cardteller.narration.storyteller import Storyteller

TABLES = Oracle(GAME_ID)

# The frame's slots, as the model is asked for them.
_ASKED = {
    "title": Blank("Title", words=5),
    "goal": Blank("Goal", words=12),
    "foe": Blank("Villain", words=4),
    "ally": Blank("Helper", words=4),
    "thug": Blank("Henchman", words=4),
    "start": Blank("First place", words=5),
    "road": Blank("Dangerous route", words=5),
    "secret": Blank("Place with a secret", words=5),
    "lair": Blank("Villain's lair", words=5),
}
_PEOPLE = ("foe", "ally", "thug")
_PLACES = ("start", "road", "secret", "lair")


class Npc(Record):
    name: str
    concept: str
    want: str
    traits: tuple[str, ...]
    aptitude: str = "good"
    weapon: str | None = None
    minor: bool = False


class Beat(Record):
    text: str
    tries: tuple[str, ...]
    stakes: str = ""
    npc: str = ""
    fight: bool = False
    harm: int = 0


class Scene(Record):
    title: str
    beats: tuple[Beat, ...]
    through: str = ""
    around: str = ""
    days: int = 0  # that pass before it


class Plot(Record):
    title: str
    pitch: str
    goal: str
    hero: str
    armory: dict[str, str]
    opening: str
    won: str
    lost: str
    cast: dict[str, Npc]
    details: tuple[str, ...]
    troubles: tuple[str, ...]
    scenes: tuple[Scene, ...]

    def scene_at(self, adventure: Adventure) -> Scene:
        """A human Narrator may have run more scenes and beats than the plan has."""
        return self.scenes[min(max(adventure.scene, 1), len(self.scenes)) - 1]

    def beat_at(self, adventure: Adventure) -> Beat:
        beats = self.scene_at(adventure).beats
        return beats[min(adventure.scene_score.advances, len(beats) - 1)]


@cache
def ready_plots() -> dict[str, Plot]:
    return {name: Plot.model_validate(TABLES.table(name)) for name in TABLES.table("premises")}


@lru_cache(maxsize=16)
def ready_plot(premise: str) -> Plot | None:
    """The adventure that a premise names, by its pitch, title or key."""
    named = (
        p for key, p in ready_plots().items() if fold(premise) in map(fold, (key, p.title, p.pitch))
    )
    return next(named, None)


def plot_of(adventure: Adventure) -> Plot:
    """The plan in the Narrator's notes. Where a human wrote those, the tables make one."""
    ready = ready_plot(adventure.premise or adventure.notes or adventure.title)
    return ready or _own_plot(adventure.premise, adventure.notes)


def invent(premise: str, teller: Storyteller, rng: Random) -> str:
    """Notes from which `plot_of` builds an adventure around the players' own premise."""
    slots = _from_tables(premise, rng)
    answer = teller.fill(f"{GAME_ID}/premise", {"premise": premise}, list(_ASKED.values()))
    if answer:
        said = {slot: _as_slot(slot, answer[blank.name]) for slot, blank in _ASKED.items()}
        for group in (("title",), ("goal",), _PEOPLE, _PLACES):
            for slot in group:
                if said[slot] and fold(said[slot]) not in (fold(slots[other]) for other in group):
                    slots[slot] = said[slot]
    return json.dumps(slots, ensure_ascii=False)


def setting_of(premise: str) -> Mapping[str, Any]:
    words, settings = set(re.findall(r"\w+", fold(premise))), TABLES.table("settings")
    found: Mapping[str, Any] = next(
        (each for each in settings if words & set(each["words"].split())), settings[-1]
    )
    return found


def _as_slot(slot: str, said: str) -> str:
    text = said.strip(" .\"'")[: 200 if slot == "goal" else NAME_LIMIT]
    if slot in ("title", "goal"):
        return text
    text = re.sub(r"^(?:the|an?) ", "the ", text, flags=re.IGNORECASE)
    return f"the {text}" if text[:1].islower() and not text.startswith("the ") else text


def _from_tables(premise: str, rng: Random) -> dict[str, str]:
    setting = setting_of(premise)
    slots = {slot: rng.choice(setting[slot]) for slot in (*_PEOPLE, *_PLACES)}
    aim = re.search(r"\b(?:must|ha(?:ve|s) to|needs? to|wants? to|trying to) ([^.!?]+)", premise)
    goal = second_person(aim[1]) if aim else f"stop {slots['foe']} at {slots['lair']}"
    title = capwords(slots["lair"])
    return {**slots, "title": title, "goal": clip(goal[:1].upper() + goal[1:], 20)[:200]}


@lru_cache(maxsize=16)
def _own_plot(premise: str, notes: str) -> Plot:
    slots = _from_tables(premise, Random(premise))
    with suppress(ValueError, KeyError, TypeError):
        kept = json.loads(notes)
        slots |= {slot: _as_slot(slot, str(kept[slot])) or slots[slot] for slot in slots}
    stop = "" if premise.endswith((".", "!", "?")) or not premise else "."
    slots["premise"] = second_person(premise) + stop
    return Plot.model_validate(_filled(TABLES.table("own"), slots))


def _filled(value: Any, slots: Mapping[str, str]) -> Any:
    match value:
        case str():
            return TABLES.tell([value], slots, Random(0))
        case list():
            return [_filled(item, slots) for item in value]
        case dict():
            return {key: _filled(item, slots) for key, item in value.items()}
    return value
