"""A whole adventure from a premise, in the oracle's words. It can be played as it stands."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from random import Random
from typing import Any

from cardteller.core.errors import CardtellerError
from cardteller.core.text import clip, sentence
from cardteller.games.turn_of_the_card.making import wording
from cardteller.games.turn_of_the_card.making.gist import Gist
from cardteller.games.turn_of_the_card.making.layout import Pattern, lay_out
from cardteller.games.turn_of_the_card.making.tables import allowed, table, texts
from cardteller.language.sentences import split
from cardteller.library.library import Library
from cardteller.world.checker import check
from cardteller.world.drafts import SLOT, Draft, Gap

_ENTRIES = {"places": "p", "people": "c", "things": "t", "obstacles": "o"}
_PROSE = ("text", "look", "wants", "fails", "lost")
_STORY_WORDS = 60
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
    cards, meanings = _majors(limits, rng)
    pattern = _spliced(pattern, {**meanings, "brief": shape["brief"]}, limits)
    words = wording.from_setting(gist, pattern, limits, [*given.words.values()], rng)
    own = wording.from_premise(gist, words, library)
    words |= {"premise": sentence(gist.premise), "preface": "", **cards, **own, **given.words}
    words["deadline"] = gist.deadline or words["deadline"]
    pattern["names"] = [
        n for n in table("settings")[gist.setting]["names"] if n not in words.values()
    ]
    stated = clip(gist.aim, _AIM_WORDS)
    if stated or ("aim" in shape["asked"] and not given.aim):
        words["aim"] = stated or said(shape["aim"], words)
    else:  # it names other slots, and so follows them
        pattern = _spliced(pattern, {"aim": given.aim or shape["aim"]}, ())
    words["title"] = wording.titled(said(rng.choice(shape["titles"]), words))
    settled = {*given.words, *["aim"] * bool(stated), *["deadline"] * bool(gist.deadline)}
    made = Draft(
        seed=seed,
        story=clip(f"{given.story} {words['premise']}".strip(), _STORY_WORDS),
        pattern=pattern,
        ids=_ids(pattern, rng),
        words=words,
        gaps={slot: gap for slot, gap in _gaps(pattern, shape).items() if slot not in settled},
    )
    if not (verdict := check(made.adventure)).ok:
        raise CardtellerError(
            f"The adventure that was made can't be won: {verdict.problems[0].cause}"
        )
    return made


def said(pattern: str, words: dict[str, str]) -> str:
    return Draft(seed="", story="", pattern={}, ids={}, words=words).say(pattern)


def _majors(limits: Sequence[str], rng: Random) -> tuple[dict[str, str], dict[str, str]]:
    """The two cards drawn, and their sentences."""
    majors = table("majors")
    deck = sorted(
        rng.sample(list(majors), len(majors)), key=lambda c: not allowed(majors[c], limits)
    )
    trouble, twist = deck[:2]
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


def _gaps(pattern: Pattern, shape: Mapping[str, Any]) -> dict[str, Gap]:
    used = {slot.lower() for text in texts(pattern) for slot in SLOT.findall(text)}
    gaps: dict[str, Gap] = {}
    for slot, (kind, label) in table("frame")["asked"].items():
        if used & {slot, f"{slot}_name"}:
            gaps[slot] = Gap(kind=kind, label=shape["asked"].get(slot, label))
        if slot in gaps and kind == "place":
            gaps[f"{slot}_look"] = Gap(
                kind="look", label=table("frame")["look-asked"].format(place=f"{{{slot}}}")
            )
    return gaps
