"""What goes into a chronicle. It reads only the public history, so it holds no secrets."""

from dataclasses import dataclass, field

from cardteller.core.view import Fact, Seat
from cardteller.table.history import Entry
from cardteller.table.ledger import LedgerEntry
from cardteller.table.table import Table

ORACLE_MARK = "◇"


@dataclass(frozen=True)
class Paragraph:
    kind: str  # play, or a passage's role
    lead: str  # who is speaking or acting, set in bold before the text
    text: str
    marked: bool  # as the oracle's


@dataclass
class Chapter:
    title: str
    paragraphs: list[Paragraph] = field(default_factory=list)


@dataclass
class Part:
    title: str
    chapters: list[Chapter]


@dataclass(frozen=True)
class Chronicle:
    title: str
    subtitle: str
    cast: list[Fact]
    met: list[Fact]
    parts: list[Part]
    ending: str | None
    note: str  # on what the oracle told


def gather(table: Table, plays: bool) -> Chronicle:
    with table.lock:
        history, story, view = table.history(None), table.story(), table.view(None)
    scenes = {scene.id: scene for scene in story.scenes}
    # A mark on every paragraph would only be clutter, so then the note says it once.
    marks = {entry.by for entry in history if entry.kind == "narration"} != {"oracle"}
    parts = [Part("", [Chapter("")])]
    for entry in history:
        if scene := scenes.get(entry.id):
            if scene.part != parts[-1].title:
                parts.append(Part(scene.part, []))
            parts[-1].chapters.append(Chapter(scene.title))
        elif entry.by or (plays and entry.kind == "play"):
            parts[-1].chapters[-1].paragraphs.append(_paragraph(entry, marks))
    if view.recap and not plays:
        chapters = (chapter for part in parts[1:] for chapter in part.chapters)
        for chapter, recap in zip(chapters, view.recap.scenes, strict=False):
            # A scene that was told aloud left nothing but its cards.
            if recap.played and all(each.kind != "narration" for each in chapter.paragraphs):
                chapter.paragraphs.append(Paragraph("play", "", recap.played, False))
    if not parts[0].chapters[0].paragraphs:
        del parts[0]
    title = table.name
    if table.game.id in title:  # a name that Cardteller made up
        title = table.game.title
        if view.ending and len(parts) == 1 and parts[0].title:
            title, parts[0].title = parts[0].title, ""
    cast = [_player(seat, name) for seat in view.seats for name in (*seat.former, seat.character)]
    others = (e for e in story.ledger if e.subject not in {fact.label for fact in cast})
    note = (
        f"{ORACLE_MARK} marks a passage told by the oracle" if marks else "Narrated by the oracle"
    )
    return Chronicle(
        title=title,
        subtitle="A chronicle" if title == table.game.title else f"A game of {table.game.title}",
        cast=cast,
        met=[_person(entry) for entry in others if entry.kind == "person"],
        parts=parts,
        ending=view.ending,
        note=f"{note}, from tables." if any(entry.by == "oracle" for entry in history) else "",
    )


def _paragraph(entry: Entry, marks: bool) -> Paragraph:
    lead, text = "", entry.text
    if entry.kind not in ("narration", "play"):
        lead = f"{entry.speaker}:"
        # "Hattie looks round" needs no "Hattie Crane:" before it.
        for name in (entry.speaker, entry.speaker.partition(" ")[0]):
            if name and text.startswith(f"{name} "):
                lead, text = name, text.removeprefix(f"{name} ")
                break
    return Paragraph(entry.kind, lead, text, marks and entry.by == "oracle")


def _player(seat: Seat, character: str) -> Fact:
    character = character or seat.name
    player = "the AI" if seat.controller == "ai" else seat.name
    return Fact(character, "" if player == character else f"played by {player}")


def _person(entry: LedgerEntry) -> Fact:
    about = "".join(entry.facts[:1]).removeprefix(f"{entry.subject} is ")
    return Fact(*(text[:1].upper() + text[1:] for text in (entry.subject, about)))
