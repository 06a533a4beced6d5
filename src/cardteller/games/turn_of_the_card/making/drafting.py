"""A whole adventure from a premise, in the oracle's words. It can be played as it stands."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from itertools import chain, islice
from random import Random
from typing import Any

from cardteller.core.errors import CardtellerError
from cardteller.core.text import clip, sentence
from cardteller.games.turn_of_the_card.making import wording
from cardteller.games.turn_of_the_card.making.gist import Gist, states_aim
from cardteller.games.turn_of_the_card.making.layout import Pattern, lay_out
from cardteller.games.turn_of_the_card.making.tables import allowed, table, texts
from cardteller.language.premises import is_plural
from cardteller.language.sentences import split
from cardteller.library.library import Library
from cardteller.world.checker import check
from cardteller.world.drafts import SLOT, Draft, Gap

_ENTRIES = {"places": "p", "people": "c", "things": "t", "obstacles": "o"}
_PROSE = ("text", "look", "wants", "fails", "lost")
_STORY_WORDS = 90
_AIM_WORDS = 24


@dataclass(frozen=True)
class Given:
    """What is settled before anything is drawn."""

    words: Mapping[str, str] = field(default_factory=dict)
    aim: str = ""  # a pattern, for a premise that states none
    story: str = ""  # for the model, before the premise


def draft(
    gist: Gist, seed: str, library: Library, limits: Sequence[str] = (), given: Given | None = None
) -> Draft:
    rng, given, shape = Random(seed), given or Given(), table("shapes")[gist.shape]
    pattern = lay_out(gist.shape, gist.gentle, rng)
    asked = pattern.pop("asked")
    cards, meanings = _majors(limits, rng)
    pattern = _spliced(pattern, {**meanings, "brief": shape["brief"]}, limits)
    words = wording.from_setting(gist, pattern, limits, [*given.words.values()], rng)
    own = wording.from_premise(gist, words, library)
    words |= {"premise": sentence(gist.premise), "preface": "", **cards, **own, **given.words}
    who = "heroes" if is_plural(gist.heroes) else "hero"
    words["you"] = table("frame")[who].format(who=gist.heroes) * bool(gist.heroes)
    words["deadline"] = gist.deadline or words["deadline"]
    names = table("settings")[gist.setting]["names"]
    pattern["names"] = [n for n in names if n not in words.values() and allowed(n, limits)]
    # The shape's own aim names other slots, and so must follow them.
    words["aim"] = clip(gist.aim, _AIM_WORDS)
    pattern = _spliced(pattern, {} if gist.aim else {"aim": given.aim or shape["aim"]}, ())
    words["title"] = wording.titled(said(rng.choice(shape["titles"]), words))
    # The premise's other nouns are only likely fits, so the model may better them.
    sure = {"prize", "threat", "inner", *["start"] * words["start"].islower()}
    settled = {*given.words, *(own.keys() & sure), *["deadline"] * bool(gist.deadline)}
    made = Draft(
        seed=seed,
        story=_story(gist, given.story),
        pattern=pattern,
        ids=_ids(pattern, rng),
        words=words,
        gaps={slot: gap for slot, gap in _gaps(pattern, asked, own).items() if slot not in settled},
    )
    if not (verdict := check(made.adventure)).ok:
        cause = verdict.problems[0].cause
        raise CardtellerError(f"The adventure that was made can't be won: {cause}")
    return made


def said(pattern: str, words: dict[str, str]) -> str:
    return Draft(seed="", story="", pattern={}, ids={}, words=words).say(pattern)


def _story(gist: Gist, before: str) -> str:
    goal = f"The goal is to {gist.aim}." if gist.aim and not states_aim(gist.premise) else ""
    parts = (sentence(before), sentence(gist.premise), goal, table("frame")["gently"] * gist.gentle)
    return clip(" ".join(filter(None, parts)), _STORY_WORDS)


def _majors(limits: Sequence[str], rng: Random) -> tuple[dict[str, str], dict[str, str]]:
    """The two cards drawn, and their sentences."""
    majors = table("majors")
    deck = rng.sample(list(majors), len(majors))
    fit = (card for card in deck if allowed(majors[card], limits))
    trouble, twist = islice(chain(fit, deck), 2)
    meanings = {**majors[twist], "trouble": majors[trouble]["trouble"]}
    return {"trouble_card": trouble, "twist_card": twist}, meanings


def _spliced(value: Any, parts: Mapping[str, str], limits: Sequence[str], key: str = "") -> Any:
    """With these patterns put in, and without any sentence that crosses a limit."""
    match value:
        case dict():
            return {k: _spliced(each, parts, limits, k) for k, each in value.items()}
        case list():
            return [_spliced(each, parts, limits, "text" * (key == "steps")) for each in value]
        case str():
            for slot, part in parts.items():
                value = value.replace(f"{{{slot}}}", part)
                value = value.replace(f"{{{slot.title()}}}", part[:1].upper() + part[1:])
            if limits and key in (*_PROSE, "opening") and not allowed(SLOT.sub("", value), limits):
                kept = " ".join(s for s in split(value) if allowed(SLOT.sub("", s), limits))
                return kept or table("frame")["veiled"] * (key == "text")
    return value


def _ids(pattern: Pattern, rng: Random) -> dict[str, str]:
    """Views show ids, so these say nothing of anybody's part in the plot."""
    ids = {id_: id_[1:] for id_ in pattern["facts"]}
    for kind, letter in _ENTRIES.items():
        shuffled = rng.sample(list(pattern[kind]), len(pattern[kind]))
        ids |= {id_: f"{letter}{n}" for n, id_ in enumerate(shuffled, 1)}
    return ids


def _gaps(
    pattern: Pattern, asked: Mapping[str, list[Any]], own: Mapping[str, str]
) -> dict[str, Gap]:
    """Somebody whom the premise brings in keeps their role, and needs only a name."""
    frame = table("frame")
    used = {slot.lower() for text in texts(pattern) for slot in SLOT.findall(text)}
    gaps: dict[str, Gap] = {}
    for slot, (kind, label, *mate) in asked.items():
        if f"{slot}_role" in own:
            kind, label = "name", frame["name-asked"].format(role=f"{{{slot}_role}}")
        if used & {slot, f"{slot}_name"} and not (kind == "name" and slot in own):
            gaps[slot] = Gap(kind=kind, label=label, mate="".join(mate))
    for slot in [slot for slot, gap in gaps.items() if gap.kind == "place"]:
        label = frame["look-asked"].format(place=f"{{{slot}}}")
        gaps[f"{slot}_look"] = Gap(kind="look", label=label)
    return gaps
