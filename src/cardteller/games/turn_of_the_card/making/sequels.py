"""The next adventure of a campaign, made from what the last one left."""

from collections.abc import Iterator, Mapping, Sequence
from random import Random

from cardteller.core.text import clip, listed
from cardteller.games.turn_of_the_card.making import gist, wording
from cardteller.games.turn_of_the_card.making.drafting import Given, draft, said
from cardteller.games.turn_of_the_card.making.tables import allowed, table
from cardteller.games.turn_of_the_card.rules.legacy import Acquaintance, Legacy
from cardteller.language.lines import definite
from cardteller.language.premises import without_deadline
from cardteller.library.library import Library
from cardteller.world.drafts import Draft
from cardteller.world.effects import Added, Effect, Marked, Moved, Turned
from cardteller.world.world import Ref, hands

_RETURNING = 4  # people
_NAMED = 2  # of each kind, in the opening
_PREFACE = 300  # characters


def sequel(
    asked: gist.Gist | None,
    legacy: Legacy,
    debts: Sequence[str],
    seed: str,
    library: Library,
    limits: Sequence[str] = (),
) -> tuple[Draft, list[Effect]]:
    """Its draft, and the effects that bring back people's feelings and the things kept."""
    rng, kept = Random(f"{seed}:sequel"), list(legacy.kept)
    people = _returning(legacy, limits, rng)
    enemy = next((each for each in people if each.attitude == "hostile"), None)
    allies = [each for each in people if each.ally]
    debts = [debt for debt in debts if allowed(debt, limits)]
    parts: dict[str, Acquaintance] = {}
    words, aim, story = dict[str, str](), "", ""
    if not asked:
        hook, about = _hook(legacy, debts, enemy, allies)
        if hook == "ally":
            parts["subject"] = allies.pop(0)
        if hook == "kept":
            words = wording.thing("prize", kept.pop()[1].name)
        plan = table("frame")["sequels"][hook]
        words |= {"about": about, "matter": about or plan["matter"]}
        aim, story, shape = plan["aim"], legacy.story, rng.choice(plan["shape"])
        before, premise = gist.read(story, library, limits), said(plan["premise"], words)
        asked = gist.Gist(
            premise, shape, before.setting, before.gentle, aim="", deadline="", nouns={}
        )
    if enemy and "being" not in asked.nouns.values():  # or the premise has a foe of its own
        parts["foe"] = enemy
    if allies:
        parts["guide"] = allies[0]
    others = [each for each in people if each not in parts.values()][: _RETURNING - len(parts)]
    back = [each for slot, each in parts.items() if slot != "subject"] + others
    words |= _cast(parts) | {"preface": _preface(legacy, back, debts, limits)}
    # Nobody and nothing new is to be mistaken for one of these.
    known = [text for each in legacy.people for text in (each.person.name, each.person.role)]
    words |= {f"known{n}": text for n, text in enumerate([*known, *(t.name for _, t in kept)])}
    made = draft(asked, seed, library, limits, Given(words, aim, story))
    effects = [
        e for slot, who in parts.items() for e in _as_before(made.ids[f"${slot}"], who, slot)
    ]
    near = [id_ for name, id_ in made.ids.items() if name.startswith(("$outer", "$middle"))]
    for n, each in enumerate(others, 1):
        person = each.person.model_copy(update={"at": rng.choice(near)})
        effects += [Added(id=f"r{n}", person=person), *_as_before(f"r{n}", each)]
    for n, (seat, thing) in enumerate(kept, 1):
        effects += [Added(id=f"k{n}", thing=thing), Moved(thing=f"k{n}", to=hands(seat))]
    return made, effects


def _returning(legacy: Legacy, limits: Sequence[str], rng: Random) -> list[Acquaintance]:
    """Those with reason to remember the party: enemies first, and then allies."""
    people = [
        each
        for each in rng.sample(legacy.people, len(legacy.people))
        if each.ally or each.memories or each.attitude == "hostile"
        if allowed(each.person.model_dump(), limits)
    ]
    return sorted(people, key=lambda each: (each.attitude != "hostile", not each.ally))


def _hook(
    legacy: Legacy, debts: Sequence[str], enemy: Acquaintance | None, allies: Sequence[Acquaintance]
) -> tuple[str, str]:
    """What the sequel turns on, and its name. They take turns, so that no two running are alike."""
    if not legacy.won:
        return "lost", ""
    hooks = [
        *(("debt", debt) for debt in debts[:1]),
        *([("enemy", enemy.person.name)] if enemy else []),
        *(("ally", ally.person.name) for ally in allies[:1]),
        *(("kept", definite(thing.name)) for _, thing in legacy.kept[-1:]),
        ("nothing", ""),
    ]
    return hooks[(legacy.number - 1) % len(hooks)]


def _cast(parts: Mapping[str, Acquaintance]) -> dict[str, str]:
    words: dict[str, str] = {}
    for slot, each in parts.items():
        person = each.person
        role = person.role or table("frame")["plain-role"]
        words |= {slot: person.name, f"{slot}_role": role}
        words |= {f"{slot}_manner": person.manner, f"{slot}_says": person.says}
    return words


def _as_before(id_: str, who: Acquaintance, slot: str = "") -> Iterator[Effect]:
    """An ally who is to be rescued must still be brought to come away."""
    yield Turned(person=id_, attitude=who.attitude, ally=who.ally and slot != "subject")
    yield from (Marked(entry=Ref("person", id_), text=memory) for memory in who.memories)


def _preface(
    legacy: Legacy, back: Sequence[Acquaintance], debts: Sequence[str], limits: Sequence[str]
) -> str:
    """What follows from last time."""
    since, goal = table("frame")["since"], clip(without_deadline(legacy.goal.rstrip(".")), 24)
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
