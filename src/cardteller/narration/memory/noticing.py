"""Ledger notes from a passage. A note's fact is always one of the passage's own sentences."""

from collections.abc import Mapping, Sequence
from typing import cast

from cardteller.core.events import TABLE, Noted, NoteKind
from cardteller.core.text import clip, fold
from cardteller.language import nouns
from cardteller.language.names import mentioned, mentions_any, with_short_forms
from cardteller.language.presence import tells_of_a_hurt
from cardteller.language.sentences import split
from cardteller.llm.model import Blank
from cardteller.table.ledger import LedgerEntry, entries
from cardteller.table.story import StoryPassage

FORM = (
    Blank("Kind", ("person", "place", "thing", "thread", "nothing")),
    Blank("Subject", words=4),
)

_FACT_WORDS = 32


def spoken_names(entry: LedgerEntry) -> Sequence[str]:
    return with_short_forms(entry.names) if entry.kind == "person" else entry.names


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
        for name, role in nouns.namings(sentence):
            if not mentions_any(name, cast_names) and not nouns.is_place(name, places):
                notes.append(_note(passage, name, "person", sentence, role))
                known.append(name)
        for name in nouns.names_in(sentence):
            if not mentions_any(name, [*known, *cast_names]):
                notes.append(_note(passage, name, nouns.kind_of(name, sentence, places), sentence))
        if tells_of_a_hurt(sentence):
            people = {e: spoken_names(e) for e in (*ledger, *entries(notes)) if e.kind == "person"}
            for hurt in mentioned(sentence, people)[:1]:
                notes.append(_note(passage, hurt.subject, "person", sentence))
    return notes


def from_answer(
    passage: StoryPassage, answer: Mapping[str, str], cast_names: Sequence[str]
) -> list[Noted]:
    """The model's choice of subject, if the passage really holds it."""
    subject = answer["Subject"].strip(" .\"'“”")
    if answer["Kind"] == "nothing" or len(subject) < 3 or mentions_any(subject, cast_names):
        return []
    holding = (s for s in split(passage.text) if fold(subject) in fold(s))
    return [_note(passage, subject, cast("NoteKind", answer["Kind"]), s) for s in holding][:1]


def _note(passage: StoryPassage, subject: str, kind: NoteKind, fact: str, *aliases: str) -> Noted:
    return Noted(
        audience=TABLE,
        subject=subject,
        kind=kind,
        fact=clip(fact, _FACT_WORDS),
        aliases=aliases,
        passage=passage.id,
    )
