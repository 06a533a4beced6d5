"""The table's own story: where the friends are, who is there, and what is still open."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from cardteller.core.errors import BadInput
from cardteller.core.events import TABLE, Event, Forgotten, Names, Noted, Withdrawal
from cardteller.core.offers import Field, Move, Offer, Option
from cardteller.core.text import NAME_LIMIT, capital, clip, fold, sentence, slug
from cardteller.core.view import Fact, Panel
from cardteller.games.merryweather.rules.events import YearEvent
from cardteller.games.merryweather.rules.menu import Handler, Play, offer
from cardteller.games.merryweather.rules.state import Player, State
from cardteller.games.merryweather.rules.view import StoryView
from cardteller.world.notebook import Jotting, Mention, Note, Notebook, Sort

_SHOWN_THREADS = 8
_LINE = 240  # characters
_NOTHING = ("none", "nobody", "nowhere")


class StoryNoted(YearEvent):
    jotting: Jotting

    def applied(self, state: State) -> State:
        return replace(state, notebook=state.notebook.jotted(self.jotting))


class StoryCorrected(YearEvent):
    jotting: Jotting

    def applied(self, state: State) -> State:
        return replace(state, notebook=state.notebook.jotted(self.jotting))

    def line(self, names: Names) -> str:
        return f"{names[self.jotting.seat]} corrects the story's notes."


def jotted(state: State, seat: str, **notes: Any) -> State:
    """With no seat, they are the whole table's."""
    human = not seat or state.player(seat).human
    jotting = Jotting(seat=seat, human=human, scene=state.scene_index, **notes)
    return replace(state, notebook=state.notebook.jotted(jotting))


def after_table_event(state: State, event: Event) -> State:
    """The notes follow the X-card, edits, and what is done to the ledger."""
    match event:
        case Withdrawal(passage=int(passage)):
            return replace(state, notebook=state.notebook.without(passage))
        case Forgotten(subject=subject):
            kinds: tuple[Sort, ...] = ("thing", "thread")
            gone = tuple(Mention(kind=kind, name=subject, forgets=True) for kind in kinds)
            return jotted(state, "", mentions=gone)
        case Noted(corrects=True, kind="person" | "place" | "thing" | "thread" as kind):
            closed = None if event.status is None else event.status != "open"
            noted = Mention(kind=kind, name=event.subject, new=True, closed=closed)
            return jotted(state, "", mentions=(noted,))
    return state


def open_threads(book: Notebook) -> list[Note]:
    """Those that matter most, oldest first: what a human asked, and then the latest."""
    ranked = sorted(book.threads, key=lambda n: (n.human and "asked" in n.traits, n.human, n.last))
    newest = sorted(book.threads, key=lambda note: note.first)[-2:]
    kept = [*(note for note in ranked if note not in newest), *newest][-_SHOWN_THREADS:]
    return sorted(kept, key=lambda note: note.first)


def view(book: Notebook) -> StoryView:
    return StoryView(
        where=book.place.name if book.place else None,
        who=tuple(note.name for note in book.people),
        threads=tuple(note.name for note in open_threads(book)),
        happened=book.happened,
        happened_by=book.happened_by,
        notes=tuple(book.notes.values()),
        told=len(book.jottings),
    )


def surroundings(state: State) -> Panel | None:
    book = state.notebook
    if not book.place:
        return None
    here = ", ".join(note.name for note in book.people)
    return Panel(capital(book.place.name), (Fact("Here", here),) if here else ())


def panels(state: State) -> Iterator[Panel]:
    book, names = state.notebook, {player.id: player.name for player in state.players}

    def credited(text: str, seat: str) -> str:
        return f"{text} ({names[seat]})" if seat else text

    rows = [
        ("Where", book.place and credited(book.place.name, book.place.by)),
        ("Who", ", ".join(credited(note.name, note.by) for note in book.people)),
        ("Just now", book.happened and credited(book.happened, book.happened_by)),
        *((f"Open {n}", credited(t.name, t.by)) for n, t in enumerate(open_threads(book), 1)),
    ]
    if facts := tuple(Fact(label, value) for label, value in rows if value):
        yield Panel("The story", facts)


def offers(state: State, player: Player, now: float) -> Iterator[Offer]:
    if not player.human:
        return
    book = state.notebook
    where = book.place.name if book.place else "nowhere"
    who = clip(", ".join(note.name for note in book.people), 12) or "nobody"
    threads = tuple(
        Option(f"t{n}", clip(note.name, 14)) for n, note in enumerate(open_threads(book), 1)
    )
    texts = (
        ("where", f"Where we are (now {where})", NAME_LIMIT * 2),
        ("who", f"Who is there, with commas between (now {who})", _LINE),
        ("happened", "What just happened", _LINE),
        ("open", "A new open question", _LINE),
    )
    fields = [Field(name, text, required=False, most=most, ask=True) for name, text, most in texts]
    if threads:
        label = "Questions that are settled, or never were"
        fields.append(Field("settled", label, "choices", threads, required=False, ask=True))
    yield offer(state, player, "correct", "Correct the story's notes", *fields, more=True)


def _correct(play: Play, player: Player, move: Move) -> None:
    book = play.state.notebook
    where, who, question = (move[name] or "" for name in ("where", "who", "open"))
    place = "" if fold(where) in _NOTHING else where
    people = [name.strip() for name in who.split(",") if fold(name) not in ("", *_NOTHING)]
    if not all(map(slug, filter(None, [place, question, *people]))):
        raise BadInput("A place, a name or a question needs a word in it.")
    if where and not who:  # it is the place that was wrong, and not the company
        people = [note.name for note in book.people]
    settled = [open_threads(book)[int(value[1:]) - 1] for value in move.args.get("settled") or ()]
    asked = {"asked": "yes"}
    mentions = (
        *([Mention(kind="place", name=place, new=True)] if place else []),
        *(Mention(kind="person", name=name, new=True, here=True, closed=False) for name in people),
        *(Mention(kind="thread", name=note.name, closed=True) for note in settled),
        *(
            Mention(kind="thread", name=sentence(text), new=True, closed=False, traits=asked)
            for text in filter(None, [question])
        ),
    )
    jotting = Jotting(
        seat=player.id,
        human=True,
        scene=play.state.scene_index,
        where=place if where else None,
        only_these=bool(who),
        happened=sentence(move["happened"] or ""),
        mentions=mentions,
    )
    play.emit(StoryCorrected(audience=TABLE, jotting=jotting))


MOVES: dict[str, Handler] = {"correct": _correct}
