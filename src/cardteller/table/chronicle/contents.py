"""What goes into a chronicle. It reads only the public history, so it holds no secrets."""

from dataclasses import dataclass, field

from cardteller.core.view import Fact
from cardteller.table.history import Entry
from cardteller.table.table import Table


@dataclass
class Chapter:
    title: str
    entries: list[Entry] = field(default_factory=list)


@dataclass
class Part:
    title: str
    chapters: list[Chapter]


@dataclass(frozen=True)
class Chronicle:
    title: str
    game: str
    cast: list[Fact]
    met: list[Fact]
    parts: list[Part]
    ending: str | None
    has_oracle: bool


def gather(table: Table, plays: bool) -> Chronicle:
    with table.lock:
        history, story, view = table.history(None), table.story(), table.view(None)
    scenes = {scene.id: scene for scene in story.scenes}
    parts = [Part("", [Chapter("")])]
    for entry in history:
        if scene := scenes.get(entry.id):
            if scene.part != parts[-1].title:
                parts.append(Part(scene.part, []))
            parts[-1].chapters.append(Chapter(scene.title))
        elif entry.by or (plays and entry.kind == "play"):
            parts[-1].chapters[-1].entries.append(entry)
    cast = []
    for seat in view.seats:
        named = seat.character not in ("", seat.name)
        player = "the AI" if seat.controller == "ai" else seat.name if named else "a player"
        cast.append(Fact(seat.character or seat.name, f"played by {player}"))
    at_table = {fact.label for fact in cast}
    return Chronicle(
        title=table.name,
        game=table.game.title,
        cast=cast,
        met=[
            Fact(entry.subject, entry.facts[0] if entry.facts else "")
            for entry in story.ledger
            if entry.kind == "person" and entry.subject not in at_table
        ],
        parts=parts if parts[0].chapters[0].entries else parts[1:],
        ending=view.ending,
        has_oracle=any(entry.by == "oracle" for entry in history),
    )
