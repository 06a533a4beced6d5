"""Ledger notes from a passage. A note's fact is always one of the passage's own sentences."""

import re
from collections.abc import Iterator, Mapping, Sequence
from typing import cast

from cardteller.core.events import TABLE, Noted, NoteKind
from cardteller.core.text import clip, fold
from cardteller.llm.model import Blank
from cardteller.narration.guards import split
from cardteller.narration.memory.subjects import NAME, mentions, names_in, spoken_names
from cardteller.table.ledger import LedgerEntry, entries
from cardteller.table.story import StoryPassage

FORM = (
    Blank("Kind", ("person", "place", "thing", "thread", "nothing")),
    Blank("Subject", words=4),
)

_FACT_WORDS = 32
_ROLE = r"[Tt]he (?P<role>(?:[a-z-]+ ){0,2}?[a-z-]+)"
_NAMINGS = [
    re.compile(pattern.replace("ROLE", _ROLE).replace("NAME", f"(?P<name>{NAME})"))
    for pattern in (
        r"ROLE['’]s name(?:,? it turns out,?)? (?:is|was|turns out to be) NAME",
        r"ROLE,? (?:who is |is )?(?:called|named|whose name is|goes by) NAME",
        r"ROLE (?:finally |now )?(?:introduces \w+self as|gives (?:his|her|their|a) name(?: as|:|,)"
        r"|(?:says|tells \w+) (?:that )?(?:his|her|their) name is) NAME",
        r"(?:^|(?<=[,;] )|(?<=and ))ROLE, NAME[,.]",
        r"NAME(?:,| is) ROLE[,.]",
        r"(?:[Cc]all me|[Mm]y name is|name['’]s|I['’]m) NAME[,.]?[\"”] (?:says|said) ROLE[,.]",
    )
]  # fmt: skip
_HURT = re.compile(
    r"\b(bleed|bled|blood|wound|limp|bandag|injur|hurt|gash|sprain|fractur|stitch|crutch|bitten"
    r"|stabbed|bullet|sling\b|broken (?:arm|leg|wrist|ankle|nose|rib|hand|finger))",
    re.IGNORECASE,
)
_PLACE = re.compile(
    r"\b(Street|Road|Lane|Avenue|Drive|Hall|House|Hotel|Park|Lake|Hill|Bridge|School|Station"
    r"|Tower|Market|Square|River|Ancient)\b"
)


def notice(
    passage: StoryPassage,
    ledger: Sequence[LedgerEntry],
    cast_names: Sequence[str],
    places: Sequence[str],
) -> list[Noted]:
    """New names, namings ("the milk man, Mr. Orr") and hurts. The players' cast needs no entry."""
    notes: list[Noted] = []
    for sentence in split(passage.text):
        known = [name for entry in (*ledger, *entries(notes)) for name in spoken_names(entry)]
        for naming in filter(None, (pattern.search(sentence) for pattern in _NAMINGS)):
            if not mentions(naming["name"], cast_names) and not _is_place(naming["name"], places):
                role = f"the {naming['role']}"
                notes.append(_note(passage, naming["name"], "person", sentence, role))
                known.append(naming["name"])
        for name in names_in(sentence):
            if not mentions(name, [*known, *cast_names]):
                notes.append(_note(passage, name, _kind_of(name, sentence, places), sentence))
        if _HURT.search(sentence):
            notes += _hurts(passage, sentence, [*ledger, *entries(notes)])
    return notes


def from_answer(
    passage: StoryPassage, answer: Mapping[str, str], cast_names: Sequence[str]
) -> list[Noted]:
    """The model's choice of subject, if the passage really holds it."""
    subject = answer["Subject"].strip(" .\"'“”")
    if answer["Kind"] == "nothing" or len(subject) < 3 or mentions(subject, cast_names):
        return []
    holding = (s for s in split(passage.text) if fold(subject) in fold(s))
    return [_note(passage, subject, cast("NoteKind", answer["Kind"]), s) for s in holding][:1]


def _hurts(passage: StoryPassage, sentence: str, ledger: Sequence[LedgerEntry]) -> Iterator[Noted]:
    for entry in ledger:
        if entry.kind == "person" and mentions(sentence, spoken_names(entry)):
            yield _note(passage, entry.subject, "person", sentence)
            return


def _is_place(name: str, places: Sequence[str]) -> bool:
    return bool(_PLACE.search(name)) or mentions(name, places)


def _kind_of(name: str, sentence: str, places: Sequence[str]) -> NoteKind:
    if _is_place(name, places) or re.search(
        rf"\b(in|into|on|inside) (the )?{name}\b(?!['’])", sentence
    ):
        return "place"
    return "thing" if re.search(rf"\b([Tt]he|[Aa]n?) {name}", sentence) else "person"


def _note(passage: StoryPassage, subject: str, kind: NoteKind, fact: str, *aliases: str) -> Noted:
    return Noted(
        audience=TABLE,
        subject=subject,
        kind=kind,
        fact=clip(fact, _FACT_WORDS),
        aliases=aliases,
        passage=passage.id,
    )
