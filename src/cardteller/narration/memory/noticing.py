"""Ledger notes from a passage. A note's fact is always one of the passage's own sentences."""

from collections.abc import Mapping, Sequence
from typing import cast

from cardteller.core.events import TABLE, Noted, NoteKind
from cardteller.core.text import clip, fold
from cardteller.language import nouns, people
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


def named_in(text: str, ledger: Sequence[LedgerEntry], kind: str = "") -> list[LedgerEntry]:
    """The entries that the text calls by a name. Anna Kowal is no mention of Anna Reyes."""
    named = mentioned(text, {e: spoken_names(e) for e in ledger if kind in ("", e.kind)})
    return [e for e in named if e.kind != "person" or _is_one_of(text, spoken_names(e))]


def _is_one_of(text: str, names: Sequence[str]) -> bool:
    return mentions_any(people.without_namesakes(text, names), names)


def _is_fuller(name: str, entry: LedgerEntry) -> bool:
    """Once Anna is Anna Reyes, another Anna can be told from her."""
    longest = max(len(each.split()) * each[0].isupper() for each in entry.names)
    return entry.kind == "person" and len(name.split()) > longest


def notice(
    passage: StoryPassage,
    ledger: Sequence[LedgerEntry],
    cast_names: Sequence[str],
    places: Sequence[str],
) -> list[Noted]:
    """New names, namings ("the milk man, Mr. Orr") and hurts. The players' cast needs no entry."""
    notes: list[Noted] = []
    for sentence in split(passage.text):
        for name, role in nouns.namings(sentence):
            if not _is_one_of(name, cast_names) and not nouns.is_place(name, places):
                notes.append(_note(passage, name, "person", sentence, role))
        for name in people.all_names_in(sentence):
            known = [e for e in (*ledger, *entries(notes)) if _is_one_of(name, spoken_names(e))]
            kind = nouns.kind_of(name, sentence, places)
            label = kind == "person" and people.is_a_label(name, sentence)
            if not (known or label or _is_one_of(name, cast_names)):
                notes.append(_note(passage, name, kind, sentence))
            elif len(known) == 1 and _is_fuller(name, known[0]):
                notes.append(_note(passage, known[0].subject, "person", sentence, name))
        if tells_of_a_hurt(sentence):
            for hurt in named_in(sentence, [*ledger, *entries(notes)], "person")[:1]:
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
