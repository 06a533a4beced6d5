"""An adventure's graph, laid out from a seed. Its words are slots, to be filled later.

Two ways lead from the outer places to the middle ones: a gate that somebody keeps, and a hazard
that nobody does. The inner place lies beyond those.
"""

import re
from collections.abc import Mapping
from random import Random
from typing import Any

from cardteller.games.turn_of_the_card.making.tables import table

Pattern = dict[str, Any]

_SIZES = [(outer, middle) for outer in (2, 3) for middle in (1, 2, 3)]
_ERRAND_TURNS = (9, 14)


def lay_out(shape: str, gentle: bool, rng: Random) -> Pattern:
    """An adventure file's keys, and `asked`, which is how the model is asked for each slot."""
    frame, plan = table("frame"), table("shapes")[shape]
    pattern = _merged(frame["adventure"], {} if gentle else frame["rough"])
    pattern = _chosen(_merged(pattern, plan["adventure"]), rng)
    last = rng.choice(plan["last"])
    exits, zones, marks = _map(last, plan.get("long", False), rng)
    pattern["places"] = {
        f"${place}": {"name": f"{{{place}}}", "look": f"{{{place}_look}}", "exits": ways}
        for place, ways in exits.items()
    }
    if last not in ("door", "both"):
        del pattern["obstacles"]["$door"], pattern["facts"]["$knack"]
    marks |= _spread(pattern["people"], zones, rng) | _spread(pattern["things"], zones, rng)
    for fact in pattern["facts"].values():
        first, *others = fact["from"]
        fact["from"] = [first, *rng.sample(others, min(len(others), rng.choice((1, 2, 2))))]
    pattern["clocks"]["errands"] = _errands(pattern["people"], zones, rng)
    pattern["endings"] += _other_endings(plan, gentle)
    _name(pattern)
    pattern["asked"] = {
        slot: [kind, plan["asked"].get(slot, label), *mate]
        for slot, (kind, label, *mate) in frame["asked"].items()
    }
    return dict(_renamed(pattern, marks))


def _map(
    last: str, long: bool, rng: Random
) -> tuple[dict[str, list[Any]], dict[str, list[str]], dict[str, str]]:
    """Each place's exits, the places of each zone, and those at the ends of each barred way."""
    sizes = rng.choice(_SIZES[1:] if long else _SIZES)
    outer, middle = (
        [f"{zone}{n + 1}" for n in range(size)]
        for zone, size in zip(("outer", "middle"), sizes, strict=True)
    )
    exits: dict[str, list[Any]] = {p: [] for p in ("start", *outer, *middle, "den", "inner")}
    for zone in (["start", *outer], [*middle, "den"]):
        for n, place in enumerate(zone[1:], 1):
            exits[zone[n - 1] if long and n > 1 else rng.choice(zone[:n])].append(f"${place}")
        apart = [
            (a, b) for n, a in enumerate(zone) for b in zone[n + 1 :] if f"${b}" not in exits[a]
        ]
        for one, other in rng.sample(apart, min(len(apart), rng.randint(0, 1))):
            exits[one].append(f"${other}")
    marks = dict(zip(("gate_at", "hazard_at"), rng.sample(outer, 2), strict=True))
    marks |= {"gate_to": middle[0], "hazard_to": rng.choice(middle[1:] or [*middle, "den"])}
    marks["inner_at"] = (
        rng.choice(outer) if last == "open" else middle[-1] if long else rng.choice(middle)
    )

    def join(start: str, end: str, behind: str = "", hidden_until: str = "") -> None:
        way = {"to": f"${end}", "behind": behind, "hidden_until": hidden_until}
        exits[start].append(
            {k: v for k, v in way.items() if v} if behind or hidden_until else f"${end}"
        )

    join(marks["gate_at"], marks["gate_to"], "$gate")
    join(marks["hazard_at"], marks["hazard_to"], "$hazard", rng.choice(("", "$other-way")))
    door, hidden = last in ("door", "both"), last in ("hidden", "both")
    join(marks["inner_at"], "inner", "$door" * door, "$whereabouts" * hidden)
    return exits, {"outer": outer, "middle": middle}, marks


def _spread(entries: Pattern, zones: Mapping[str, list[str]], rng: Random) -> dict[str, str]:
    """Put each entry in the emptiest place of its zone."""
    placed: dict[str, str] = {}
    for id_, entry in entries.items():
        if (zone := entry.get("at", "$"))[0] != "$":
            places = zones.get(zone, [zone])
            place = min(rng.sample(places, len(places)), key=list(placed.values()).count)
            entry["at"], placed[f"{id_[1:]}_at"] = f"${place}", place
    return placed


def _errands(people: Pattern, zones: Mapping[str, list[str]], rng: Random) -> Pattern:
    """No fact says where these people are, so they are free to move."""
    steps = []
    for who in (who for who in rng.sample(("keeper", "elder", "guard"), 3) if f"${who}" in people):
        places = ["start", *zones["outer"]] if who != "guard" else ["den", *zones["middle"]]
        where = rng.choice([place for place in places if f"${place}" != people[f"${who}"]["at"]])
        text = table("frame")["errand"].format(Who=f"{{{who.title()}}}", where=f"{{{where}}}")
        steps.append({"text": text, "moves": {f"${who}": f"${where}"}})
    return {
        "name": "Comings and goings",
        "unseen": True,
        "every": rng.randint(*_ERRAND_TURNS),
        "steps": steps,
    }


def _other_endings(plan: Pattern, gentle: bool) -> list[Pattern]:
    kept = [{"has": plan["keeps"]}] if "keeps" in plan else []
    endings = [
        {**each, "text": each["text"].replace(f"{{{key}}}", plan[key]), "when": each["when"] + kept}
        for key, each in table("frame")["secret-endings"].items()
        if key in plan
    ]
    if "force" in plan and not gentle:
        endings.append({"route": "force", **plan["force"]})
    return endings


def _name(pattern: Pattern) -> None:
    for id_, person in pattern["people"].items():
        parts = {key: f"{{{id_[1:]}_{key}}}" for key in ("role", "manner", "says")}
        pattern["people"][id_] = {"name": f"{{{id_[1:]}}}", **parts, **person}
    for kind in ("things", "obstacles"):
        for id_, entry in pattern[kind].items():
            pattern[kind][id_] = {"name": f"{{{id_[1:]}_name}}", **entry}


def _merged(under: Any, over: Any) -> Any:
    if not (isinstance(under, dict) and isinstance(over, dict)) or "any" in under:
        return over
    both = {**under, **{key: _merged(under.get(key), each) for key, each in over.items()}}
    return {key: each for key, each in both.items() if each is not None}


def _chosen(value: Any, rng: Random) -> Any:
    """A copy, with one choice made for each `any`."""
    match value:
        case {"any": choices}:
            return rng.choice(choices)
        case dict():
            return {key: _chosen(each, rng) for key, each in value.items()}
        case list():
            return [_chosen(each, rng) for each in value]
    return value


def _renamed(value: Any, marks: Mapping[str, str]) -> Any:
    """With the place itself for {gift_at} or $gift_at."""
    match value:
        case str():
            return re.sub(r"(?<=[{$])\w+", lambda name: marks.get(name[0], name[0]), value)
        case dict():
            return {key: _renamed(each, marks) for key, each in value.items()}
        case list():
            return [_renamed(each, marks) for each in value]
    return value
