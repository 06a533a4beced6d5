"""A world that nobody laid out beforehand: it holds what has been said, and who said it.

It is the sum of its jottings, so taking one back takes with it all that it brought in.
"""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field, replace
from functools import reduce
from typing import Literal

from cardteller.core.events import TABLE, Noted
from cardteller.core.record import Record
from cardteller.core.text import slug

Sort = Literal["place", "person", "thing", "thread"]

_FACTS = 4  # of each note: the first, and the latest


class Mention(Record):
    """What one stretch says of one place, person, thing or open question."""

    kind: Sort
    name: str  # of a thread, its words
    new: bool = False  # otherwise it only adds to a note that stands
    fact: str = ""
    aliases: tuple[str, ...] = ()
    here: bool | None = None  # it is present, or has gone
    closed: bool | None = None
    forgets: bool = False
    traits: dict[str, str] = {}  # see Note


class Jotting(Record):
    """The notes on one stretch of story, or a correction."""

    seat: str
    human: bool
    scene: int
    passage: int | None = None  # what it was drawn from, and is withdrawn with
    where: str | None = None  # a place among the mentions, or empty for nowhere
    only_these: bool = False  # nobody is present but those mentioned
    happened: str = ""
    mentions: tuple[Mention, ...] = ()


@dataclass(frozen=True, slots=True)
class Note:
    kind: Sort
    name: str
    by: str  # the seat that brought it in
    human: bool
    scene: int  # in which it came in
    place: str  # where that was
    first: int  # the jotting that brought it in, by its place among them
    last: int  # the latest that mentioned it
    last_scene: int
    human_scene: int  # the latest scene in which a human took it up, or -1
    times: int = 1
    seen_at: str = ""  # where it was last said to be
    facts: tuple[str, ...] = ()
    aliases: tuple[str, ...] = ()
    closed: bool = False  # a question that is settled, or somebody dead
    # `noun`, `sort`, `plural` and `proper`; a place's `preposition`; what a person `wants`,
    # and whether they have been `met` or were `gone` when first spoken of;
    # what a thread is `about`, and whether it was `asked` outright.
    traits: dict[str, str] = field(default_factory=dict)


def key(kind: Sort, name: str) -> str:
    """A place, a person and a thing can't share a name, but a thread can."""
    return "?" * (kind == "thread") + slug(name).removeprefix("the-")


@dataclass(frozen=True)
class Notebook:
    jottings: tuple[Jotting, ...] = ()
    notes: Mapping[str, Note] = field(default_factory=dict)  # by key, oldest first
    where: str = ""  # a key
    present: tuple[str, ...] = ()  # keys
    happened: str = ""
    happened_by: str = ""

    @property
    def place(self) -> Note | None:
        return self.notes.get(self.where)

    @property
    def people(self) -> list[Note]:
        return [self.notes[each] for each in self.present]

    @property
    def threads(self) -> list[Note]:
        return [note for note in self.notes.values() if note.kind == "thread" and not note.closed]

    def jotted(self, jotting: Jotting) -> "Notebook":
        """The notes on an edited passage take the place of its old ones."""
        passage = jotting.passage
        if passage is not None and any(each.passage == passage for each in self.jottings):
            return _summed(jotting if each.passage == passage else each for each in self.jottings)
        return _added(self, jotting)

    def without(self, passage: int) -> "Notebook":
        """What it brought in goes too, though later jottings took that up under its name."""
        places = {n for n, each in enumerate(self.jottings) if each.passage == passage}
        gone = {its for its, note in self.notes.items() if note.first in places}

        def kept(mention: Mention) -> Mention:
            new = mention.new and key(mention.kind, mention.name) not in gone
            traits = dict(mention.traits)
            if key("thing", traits.get("about", "")) in gone:
                del traits["about"]
            return mention.model_copy(update={"new": new, "traits": traits})

        def left(old: Jotting) -> Jotting:
            if old.passage == passage:
                return Jotting(seat=old.seat, human=old.human, scene=old.scene, passage=passage)
            return old.model_copy(update={"mentions": tuple(map(kept, old.mentions))})

        return _summed(map(left, self.jottings))

    def ledger(self) -> Iterator[Noted]:
        for note in sorted(self.notes.values(), key=lambda note: note.last):
            wants = [f"Wants {note.traits['wants']}."] if "wants" in note.traits else []
            for fact in (*note.facts, *wants) or ("",):
                yield Noted.model_construct(
                    audience=TABLE,
                    subject=note.name,
                    kind=note.kind,
                    fact=fact,
                    aliases=note.aliases,
                    status="closed" if note.closed and note.kind == "thread" else None,
                )


def _summed(jottings: Iterable[Jotting]) -> Notebook:
    return reduce(_added, jottings, Notebook())


def _added(book: Notebook, jotting: Jotting) -> Notebook:
    notes, where, present = dict(book.notes), book.where, dict.fromkeys(book.present)
    made = {key(each.kind, each.name): each.name for each in jotting.mentions if each.new}
    if jotting.where is not None:
        goal = key("place", jotting.where)
        if goal != where and (not goal or goal in notes or goal in made):
            # A first place only says where those present already were.
            where, present = goal, {} if where else present
    place = notes[where].name if where in notes else made.get(where, "")
    present = {} if jotting.only_these else present
    for mention in jotting.mentions:
        its = key(mention.kind, mention.name)
        if mention.forgets:
            notes.pop(its, None)
        elif its in notes or mention.new:
            notes[its] = _noted(notes.get(its), mention, jotting, len(book.jottings), place)
            present |= {its: None} if mention.here and notes[its].kind == "person" else {}
        if mention.here is False or its not in notes or notes[its].closed:
            present.pop(its, None)
    return Notebook(
        (*book.jottings, jotting),
        notes,
        where if where in notes else "",
        tuple(present),
        jotting.happened or book.happened,
        jotting.seat if jotting.happened else book.happened_by,
    )


def _noted(old: Note | None, mention: Mention, jotting: Jotting, number: int, place: str) -> Note:
    seat, human, scene = jotting.seat, jotting.human, jotting.scene
    note = old or Note(
        mention.kind, mention.name, seat, human, scene, place, number, -1, scene, -1, 0
    )
    facts = tuple(filter(None, dict.fromkeys([*note.facts, mention.fact])))
    return replace(
        note,
        last=number,
        seen_at=place if mention.here or not old else note.seen_at,
        last_scene=scene,
        human_scene=scene if human else note.human_scene,
        times=note.times + (note.last != number),
        facts=facts[:1] + facts[1:][1 - _FACTS :],
        aliases=tuple(dict.fromkeys([*note.aliases, *mention.aliases])),
        closed=note.closed if mention.closed is None else mention.closed,
        traits=note.traits | mention.traits,
    )
