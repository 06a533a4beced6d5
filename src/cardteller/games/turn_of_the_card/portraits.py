"""Traits and gear for a character who is described in a sentence. No language model is asked."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from functools import cache
from typing import Any

import yaml

from cardteller.core.text import NAME_LIMIT, capital
from cardteller.games.turn_of_the_card.making import gist
from cardteller.games.turn_of_the_card.rules.characters import MOST_WEAPONS, Portrait
from cardteller.games.turn_of_the_card.rules.gear import WEAPONS, weapon_named
from cardteller.games.turn_of_the_card.rules.traits import TRAITS
from cardteller.games.turn_of_the_card.rules.view import GAME_ID
from cardteller.gm import precedents
from cardteller.gm.examples import Examples
from cardteller.language.descriptions import Part, parts
from cardteller.language.lines import as_name, is_indefinite
from cardteller.library.library import Library
from cardteller.resources import CORPUS
from cardteller.world.entries import Adventure

_FIGHTING = ("Firearms", "Hand Weapons", "Melee")
# Likenesses to a calling: too little to count, a hint, and enough to be sure of.
_NOISE, _FAINT, _SURE = 0.08, 0.17, 0.3
_SHARES = (1.0, 0.45, 0.3)  # of a calling's first, second and third Trait
_WHOLE, _OWNED = 0.5, 0.4  # the weights of the sentence as one, and of what follows "with"
_NEW = 0.6  # the score of a calling that no Trait covers
_WIELDED = 0.6  # of a named weapon, toward the Trait that uses it
_LIKE, _SAME = 0.5, 0.7  # likenesses to one example of gear, or of a failing
_FIGHTER = 0.6  # the score in a fighting Trait of somebody who goes armed
_ARMED = 3  # and who then has a weapon for each among this many of their best
_MOST_THINGS = 4


def portrait(
    description: str, armory: Mapping[str, str], library: Library, best: Sequence[str] = ()
) -> Portrait:
    """`armory` has the setting's light and heavy weapons, and `best` any Traits already chosen."""
    said = parts(description)
    gear = {part: kind for part in said if (kind := _gear(part, library))}
    owned = {part: kind for part, kind in gear.items() if not part.denied}
    scores, arms = _suited([p for p in said if "weapon" not in gear.get(p, {})], library)
    weapons = [_weapon(part, kind["weapon"]) for part, kind in owned.items() if "weapon" in kind]
    wielded = [kind["trait"] for kind in owned.values() if "trait" in kind]
    unarmed = any("weapon" in kind and part.denied for part, kind in gear.items())
    barred = {*_failings(said, library), *(_FIGHTING if unarmed else ())} - {*wielded}
    if not (weapon_named(armory["heavy"]).range or arms or "Firearms" in wielded):
        scores["Hand Weapons"] += scores.pop("Firearms", 0)  # the setting has no guns
    for trait in wielded:
        scores[trait] += _WIELDED
    suited = sorted((t for t in scores if scores[t] > _FAINT), key=lambda trait: -scores[trait])
    barred |= {trait for trait, score in scores.items() if score < -_SURE}
    rest = dict.fromkeys([*suited, *anybody()])
    traits = tuple(dict.fromkeys([*best, *sorted(rest, key=barred.__contains__)]))
    if not weapons and not unarmed:
        plain = [trait for trait in traits[:_ARMED] if scores[trait] >= _SURE]
        fights = any(scores[trait] >= _FIGHTER for trait in traits[:2] if trait in _FIGHTING)
        weapons = list(_issued([*best, *plain * fights], armory, arms))
    things = [_as_thing(p) for p, kind in owned.items() if not kind.keys() & {"weapon", "armor"}]
    return Portrait(
        traits=traits,
        weapons=tuple(weapons[:MOST_WEAPONS]),
        armor=max((kind.get("armor", 0) for kind in owned.values()), default=0),
        gear=tuple(dict.fromkeys(things))[:_MOST_THINGS],
    )


def anybody() -> tuple[str, ...]:
    """The book's Traits, those of most use to anyone first."""
    return tuple(dict.fromkeys([*_book()["anybody"], *TRAITS]))


def armory_for(premise: str, adventure: Adventure | None, library: Library) -> dict[str, str]:
    own = adventure.armory if adventure else {}
    told = premise and not own.keys() >= {"light", "heavy"}
    setting, usual = told and gist.read(premise, library).setting, _book()["armories"]
    found = next((each for each in usual if setting in each["in"]), usual[0])
    return {"light": found["light"], "heavy": found["heavy"], **own}


def _suited(said: Sequence[Part], library: Library) -> tuple[dict[str, float], str]:
    """A score for each Trait that the words suggest, and any weapon that goes with the calling."""
    scores: dict[str, float] = defaultdict(float)
    arms, whole = "", " ".join(part.text for part in said if not part.denied)
    if not whole:
        return scores, arms
    for text, weight in [*((f"a {part.bare}", _weight(part)) for part in said), (whole, _WHOLE)]:
        for name, like in precedents.label_likeness(text, _callings, library).items():
            calling = _book()["callings"][name]
            if like > _NOISE:
                arms = arms or (calling.get("arms", "") if like * weight > _SURE else "")
                share = weight * like / (3 if calling.get("being") else 1)
                for trait, rank in zip(calling["traits"], _SHARES, strict=False):
                    scores[trait] += share * rank
    # The judge's precedents are deeds, and would find one even in "a hedgehog".
    deeds = " ".join(p.text for p in said if not p.denied and not _is_a_being(p.text, library))
    for trait, like in precedents.likeness(deeds, library).items() if deeds else ():
        if trait in TRAITS and like > _FAINT:
            scores[trait] += like
    # A passing resemblance is too little to give somebody another calling's Trait.
    best = max(scores.values(), default=0)
    scores = {t: s for t, s in scores.items() if t in TRAITS or s >= max(_SURE, best / 2)}
    for part in said[:1]:
        if _is_a_new_calling(part, library):
            scores[part.noun.title()[:NAME_LIMIT]] = _NEW
    return defaultdict(float, scores), arms


def _weight(part: Part) -> float:
    return -1 if part.denied else _OWNED if part.role == "has" else 1


def _is_a_being(words: str, library: Library) -> bool:
    likes = precedents.label_likeness(words, _callings, library)
    return any(likes[k] > 2 * _SURE for k, each in _book()["callings"].items() if "being" in each)


def _is_a_new_calling(part: Part, library: Library) -> bool:
    if part.role != "is" or part.denied or part.is_a_name or not part.noun:
        return False
    likes = precedents.label_likeness(f"a {part.noun}", _callings, library)
    name = max(likes, key=likes.__getitem__)
    return likes[name] < (_FAINT if _book()["callings"][name].get("being") else _SURE)


def _failings(said: Sequence[Part], library: Library) -> Iterator[str]:
    for part in (part for part in said if not part.denied):
        for words in (part.text, *part.asides * (part.role == "is")):
            trait, like = _examples("failings").nearest([words], library)
            if like >= _SAME:
                yield from _FIGHTING if trait == "fighting" else [trait]


def _gear(part: Part, library: Library) -> Mapping[str, Any] | None:
    if part.role != "has" and not part.denied:
        return None
    name, like = _examples("gear").nearest(part.tails, library)
    noun, sure = _examples("gear").nearest([part.noun], library)
    if name == "none" or (noun == "none" and sure >= _SAME):  # a razor wit is no razor
        return None
    kind: Mapping[str, Any] = _book()["gear"][name]
    return kind if like >= (_LIKE if part.role == "has" else _SAME) else None


def _weapon(part: Part, rating: str) -> str:
    """By the player's own name for it, with the book's numbers if the book lists it."""
    listed = weapon_named(part.noun)
    if listed.name in WEAPONS and not listed.range and part.noun.lower() in listed.name.lower():
        rating = str(listed.damage)
    return f"{capital(part.bare)[:NAME_LIMIT]} {rating}"


def _as_thing(part: Part) -> str:
    counted = is_indefinite(part.text) and f"{part.text.split()[0]} {part.bare}"
    return (counted or as_name(part.bare, definite=False))[:NAME_LIMIT]


def _issued(best: Sequence[str], armory: Mapping[str, str], own: str) -> Iterator[str]:
    heavy = armory["heavy"]
    shoots = bool(weapon_named(heavy).range)
    if "Firearms" in best:
        yield own or (heavy if shoots else _book()["callings"]["archer"]["arms"])
    if "Hand Weapons" in best:
        yield "Sword 3" if shoots else heavy
    if "Melee" in best:
        yield armory["light"]


@cache
def _book() -> dict[str, Any]:
    text = (CORPUS / GAME_ID / "characters.yaml").read_text(encoding="utf-8")
    book: dict[str, Any] = yaml.load(text, getattr(yaml, "CSafeLoader", yaml.SafeLoader))
    return book


@cache
def _callings() -> list[tuple[str, str]]:
    """With an article, as descriptions have, which brings a lone word nearer to them."""
    callings = _book()["callings"].items()
    return [
        (f"a {each}", name) for name, calling in callings for each in calling["are"].split(", ")
    ]


@cache
def _examples(table: str) -> Examples:
    listed = {k: v if isinstance(v, str) else v["are"] for k, v in _book()[table].items()}
    return Examples({key: each.split(", ") for key, each in listed.items()})
