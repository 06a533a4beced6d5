"""The next adventure of a campaign, made from what the last one left."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from random import Random

from cardteller.core.text import clip, listed
from cardteller.games.turn_of_the_card.making import gist, wording
from cardteller.games.turn_of_the_card.making.drafting import Given, draft, said
from cardteller.games.turn_of_the_card.making.tables import allowed, table
from cardteller.games.turn_of_the_card.rules.legacy import Acquaintance, Legacy
from cardteller.language.lines import definite
from cardteller.library.library import Library
from cardteller.world.drafts import Draft
from cardteller.world.effects import Added, Effect, Marked, Moved, Turned
from cardteller.world.world import Ref, hands

_RETURNING = 4  # people
_NAMED = 3  # of each kind, in the opening
_PREFACE = 380  # characters


def sequel(
    premise: str,
    goal: str,
    legacy: Legacy,
    debts: Sequence[str],
    seed: str,
    library: Library,
    limits: Sequence[str] = (),
) -> tuple[Draft, list[Effect]]:
    """Its draft, and the effects that bring back people's feelings and the things kept."""
    rng = Random(f"{seed}:sequel")
    people = [each for each in legacy.people if allowed(each.person.model_dump(), limits)]
    rng.shuffle(people)
    enemies = [each for each in people if each.attitude == "hostile"]
    allies = [each for each in people if each.ally]
    kept, debts = list(legacy.kept), [debt for debt in debts if allowed(debt, limits)]
    parts: dict[str, Acquaintance] = {}
    words, aim, hook = {}, "", ""
    if premise:
        asked = gist.read(premise, library, limits, goal, legacy.story)
    else:
        hooks = {
            "debt": debts,
            "enemy": [e.person.name for e in enemies],
            "ally": [a.person.name for a in allies],
        }
        open_ = [name for name, left in hooks.items() if left] or ["kept" if kept else "nothing"]
        hook = rng.choice(open_) if legacy.won else "lost"
        if hook == "ally":
            parts["subject"] = allies.pop(0)
        if hook == "kept":
            words = wording.thing("prize", kept.pop()[1].name)
        words["about"] = hooks[hook][0] if hook in hooks else words.get("prize", "")
        plan = table("frame")["sequels"][hook]
        aim, told = plan["aim"], said(plan["premise"], words)
        asked = gist.read(legacy.story, library, limits)
        asked = replace(
            asked, premise=told, shape=rng.choice(plan["shape"]), aim="", deadline="", nouns={}
        )
    own_foe = "being" in asked.nouns.values()
    parts |= dict(zip(["foe"] * (not own_foe), enemies, strict=False))
    parts |= dict(zip(["guide"], allies, strict=False))
    others = [
        each for each in dict.fromkeys([*enemies, *allies, *people]) if each not in parts.values()
    ]
    others = others[: _RETURNING - len(parts)]
    for slot, each in parts.items():
        words |= {slot: each.person.name}
        words |= {f"{slot}_{key}": getattr(each.person, key) for key in ("role", "manner", "says")}
        words[f"{slot}_role"] = each.person.role or table("frame")["plain-role"]
    in_use = [*(each.person.name for each in others), *(thing.name for _, thing in kept)]
    words |= {f"carried{n}": name for n, name in enumerate(in_use)}
    back = [each for slot, each in parts.items() if slot != "subject"] + others
    words["preface"] = _preface(legacy, back, debts if hook != "debt" else [], limits)
    made = draft(asked, seed, library, limits, Given(words, aim, "" if premise else legacy.story))
    effects = [
        e for slot, each in parts.items() for e in _as_before(made.ids[f"${slot}"], each, slot)
    ]
    near = [id_ for name, id_ in made.ids.items() if name.startswith(("$outer", "$middle"))]
    for n, each in enumerate(others, 1):
        person = each.person.model_copy(update={"at": rng.choice(near)})
        effects += [Added(id=f"r{n}", person=person), *_as_before(f"r{n}", each)]
    for n, (seat, thing) in enumerate(kept, 1):
        effects += [Added(id=f"k{n}", thing=thing), Moved(thing=f"k{n}", to=hands(seat))]
    return made, effects


def _as_before(id_: str, who: Acquaintance, slot: str = "") -> Iterator[Effect]:
    """An ally who is to be rescued must still be brought to come away."""
    yield Turned(person=id_, attitude=who.attitude, ally=who.ally and slot != "subject")
    yield from (Marked(entry=Ref("person", id_), text=memory) for memory in who.memories)


def _preface(
    legacy: Legacy, back: Sequence[Acquaintance], debts: Sequence[str], limits: Sequence[str]
) -> str:
    """What follows from last time."""
    since, goal = table("frame")["since"], clip(legacy.goal.rstrip("."), 24)
    left = {
        "enemy": [each.person.name for each in back if each.attitude == "hostile"],
        "ally": [each.person.name for each in back if each.ally],
        "debt": list(debts),
        "kept": [definite(thing.name) for _, thing in reversed(legacy.kept)],
    }
    lines = [said(since["won" if legacy.won else "lost"], {"goal": goal[:1].lower() + goal[1:]})]
    lines += [
        said(since[key], {"names": listed(names[:_NAMED])}) for key, names in left.items() if names
    ]
    lines = [line for line in lines if allowed(line, limits)]
    while len(" ".join(lines)) > _PREFACE:
        lines.pop()
    return " ".join(lines)
