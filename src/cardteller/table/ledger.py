"""The people, places, things, wounds, debts and threads that a story has established."""

from collections.abc import Iterable
from dataclasses import dataclass, replace

from cardteller.core.events import Noted, NoteKind
from cardteller.language.names import are_namesakes, name_key


@dataclass(frozen=True, slots=True)
class LedgerEntry:
    subject: str
    kind: NoteKind
    aliases: tuple[str, ...] = ()
    facts: tuple[str, ...] = ()
    status: str = "open"
    pinned: bool = False

    @property
    def names(self) -> tuple[str, ...]:
        return (self.subject, *self.aliases)


def entries(notes: Iterable[Noted]) -> list[LedgerEntry]:
    """The notes merged, in the order that their subjects were last noted."""
    ledger: dict[str, LedgerEntry] = {}
    owner: dict[str, str] = {}
    for note in notes:
        names = (note.subject, *note.aliases)
        keys = dict.fromkeys(owner[k] for k in map(name_key, names) if k in owner)
        known = [ledger.pop(key) for key in keys if not _is_another(ledger[key], note)]
        if note.pinned is not None and not known:
            continue  # what was pinned has since been undone or struck
        entry = _merged(known, note)
        key = name_key(entry.subject)
        ledger[key] = entry
        owner |= dict.fromkeys(map(name_key, entry.names), key)
    return list(ledger.values())


def _is_another(entry: LedgerEntry, note: Noted) -> bool:
    """Two people may share an alias, such as a first name. A player's word joins any two."""
    own = name_key(note.subject) in map(name_key, entry.names)
    return not (own or note.corrects) and are_namesakes(entry.subject, note.subject)


def _merged(known: list[LedgerEntry], note: Noted) -> LedgerEntry:
    first = known[0] if known else LedgerEntry(note.subject, note.kind)
    names: dict[str, str] = {}
    for name in (*(n for entry in known for n in entry.names), note.subject, *note.aliases):
        names.setdefault(name_key(name), name)
    earlier = [] if note.corrects else [fact for entry in known for fact in entry.facts]
    settled = next((entry.status for entry in known if entry.status != "open"), "open")
    return replace(
        first,
        kind=note.kind if note.corrects else first.kind,
        aliases=tuple(names.values())[1:],
        facts=tuple(filter(None, dict.fromkeys([*earlier, note.fact]))),
        status=note.status or settled,
        pinned=any(entry.pinned for entry in known) if note.pinned is None else note.pinned,
    )
