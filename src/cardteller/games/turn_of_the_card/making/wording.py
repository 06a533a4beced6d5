"""The oracle's words for every slot: the premise's own nouns, and then its setting's tables."""

from collections.abc import Collection, Sequence
from random import Random
from textwrap import shorten
from typing import Any

from cardteller.core.text import NAME_LIMIT, capital
from cardteller.games.turn_of_the_card.making.gist import Gist, places_within
from cardteller.games.turn_of_the_card.making.layout import Pattern
from cardteller.games.turn_of_the_card.making.tables import ANYWHERE, allowed, table
from cardteller.language.lines import as_name, definite, head_words
from cardteller.language.premises import Noun, is_plural
from cardteller.language.words import is_little
from cardteller.library.library import Library

Words = dict[str, str]

_ROLES = ("guide", "keeper", "witness", "elder", "foe")
_PAIRS = {"gate": "key", "hazard": "tool"}
_ALONE = ("door", "box", "gift", "record", "proof", "prize")
# What is left of the premise's nouns once the shape has taken its own.
_WHERE = ["place", "in", "at", "on", "across", "through", "from", "of", "into", "inside", "aboard"]
_SPARE = {"start": _WHERE, "outer1": _WHERE, "witness": ["being"], "keeper": ["being"]}
_FITS = {
    "place": ("place",),
    "being": ("being",),
    "thing": ("thing", "unknown"),
    "load": ("thing", "unknown", "being", "event"),  # a goat can be stolen or delivered
    "any": ("thing", "unknown", "being", "event"),
}


def from_setting(
    gist: Gist, pattern: Pattern, limits: Sequence[str], taken: Collection[str], rng: Random
) -> Words:
    """An entry that crosses a limit gives way to the one for anywhere. `taken` names are in use."""
    own, plain = table("settings")[gist.setting], table("settings")[ANYWHERE]

    def entry(key: str) -> Any:
        return own[key] if key in own and allowed(own[key], limits) else plain[key]

    def pairs(key: str) -> list[tuple[str, str]]:
        fit = [each for s in (own, plain) for each in s[key].items() if allowed(each, limits)]
        return list(dict([*fit, *plain[key].items()]).items())

    places = pairs("places")
    outer, middle = rng.sample(places[1:4], 3), rng.sample(places[4:7], 3)
    named = {"start": places[0], "den": pairs("den")[0], "inner": pairs("inner")[0]}
    named |= {f"outer{n + 1}": each for n, each in enumerate(outer)}
    named |= {f"middle{n + 1}": each for n, each in enumerate(middle)}
    words = {"deadline": entry("deadline")}
    for slot, (name, look) in named.items():
        words |= {slot: name, f"{slot}_look": look}
    for obstacle, opener in _PAIRS.items():
        barrier, key = entry(obstacle)
        words |= thing(obstacle, barrier) | thing(opener, _new(key, taken))
    for slot in _ALONE:
        words |= thing(slot, _new(entry(slot), taken))
    roles = {
        slot: role if allowed(role, limits) and role not in taken else other
        for slot, role, other in zip(_ROLES, own["roles"], plain["roles"], strict=True)
    }
    roles["guard"], words["weapon"] = entry("guard")
    names = [*rng.sample(own["names"], len(own["names"])), *plain["names"]]
    free = iter(sorted(dict.fromkeys(names), key=lambda n: n in taken or not allowed(n, limits)))
    manners = rng.sample(table("frame")["manners"], len(pattern["people"]))
    for id_, (manner, says) in zip(pattern["people"], manners, strict=True):
        slot = id_[1:]
        words |= {slot: next(free), f"{slot}_role": roles.get(slot, "")}
        words |= {f"{slot}_manner": manner, f"{slot}_says": says}
    for slot, given in table("shapes")[gist.shape].get("words", {}).items():
        words |= thing(slot, _new(given, taken)) if slot in _ALONE else {slot: given}
    return words


def from_premise(gist: Gist, words: Words, library: Library) -> Words:
    """The slots that the premise's nouns fill, and `matter`, which is what it is all about."""
    left = {noun: kind for noun, kind in gist.nouns.items() if noun.words not in gist.deadline}
    shape = table("shapes")[gist.shape]
    about = [noun for noun, kind in left.items() if kind not in ("idea", "place")]
    own: Words = {}
    for slot, (kind, *leads) in [*shape["takes"].items(), *_SPARE.items()]:
        fitting = [n for n in left if left[n] in _FITS[kind] and n.after in (leads or [n.after])]
        fitting = [n for n in fitting if (slot, n.after) != ("start", "to")]
        fitting.sort(key=lambda noun: _FITS[kind].index(left[noun]) * (kind == "load"))
        # With no aim stated, the premise opens on whoever or whatever it is about.
        if slot == shape.get("about") and not gist.aim:
            fitting += about[:1]
        if fitting and not {slot, f"{slot}_role"} & own.keys():
            own |= _filled(slot, kind, fitting[0])
            if kind != "any":
                left = {n: k for n, k in left.items() if n.words != fitting[0].words}
    if "start" not in own and (name := next(places_within(gist.nouns, library), "")):
        own |= place("start", as_name(name, definite=True))
    if gist.shape == "contest":
        about[:0] = [noun for noun, kind in gist.nouns.items() if kind == "event"][-1:]
    matter = about[0].definite if about else (words | own)["start"]
    return _kept_apart({"matter": matter} | own, words)


def place(slot: str, name: str) -> Words:
    look = Random(name).choice(table("frame")["plain-looks"])
    return {slot: name, f"{slot}_look": look.format(place=name)}


def thing(slot: str, name: str) -> Words:
    """It is listed as "a rope", and spoken of as "the rope"."""
    return {slot: definite(name), f"{slot}_name": name}


def plain_role(slot: str) -> str:
    return str(dict(zip(_ROLES, table("settings")[ANYWHERE]["roles"], strict=True)).get(slot, ""))


def titled(text: str) -> str:
    words = [
        word if is_little(word) or word.lower() in ("of", "from", "and") else capital(word)
        for word in text.split()
    ]
    return shorten(capital(" ".join(words)), NAME_LIMIT, placeholder="") or text[:NAME_LIMIT]


def _new(name: str, taken: Collection[str]) -> str:
    """The one from last time may still be in somebody's pocket."""
    core = definite(name).removeprefix("the ")
    names = (name, *(f"a {nth} {core}" for nth in ("second", "third", "fourth", "fifth")))
    return next((each for each in names if each not in taken), f"yet another {core}")


def _filled(slot: str, kind: str, noun: Noun) -> Words:
    if kind == "place":
        return place(slot, noun.definite if noun.head.islower() else noun.words)
    if kind in ("thing", "load"):
        return thing(slot, noun.definite)
    if kind == "any":
        return {slot: noun.definite}
    if noun.proper:
        return {slot: noun.words, f"{slot}_role": table("frame")["plain-role"]}
    many = is_plural(noun.words) and slot != "subject"
    return {f"{slot}_role": f"{'one of ' * many}{noun.definite}"}


def _kept_apart(own: Words, words: Words) -> Words:
    """A table's place that the premise has already named keeps its look, and takes another name."""
    places = [slot.removesuffix("_look") for slot in words if slot.endswith("_look")]
    for slot in [slot for slot in places if slot in own]:
        for other in places:
            if head_words(words[other]) == head_words(own[slot]):
                own[f"{slot}_look"] = words[f"{other}_look"]
                if other not in own:
                    own |= {other: words[slot], f"{other}_look": words[f"{slot}_look"]}
    return own
