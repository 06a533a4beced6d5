"""Takes down a table's talk. Only notes on its story are saved, and they are passages like any.

So a note can be edited, struck and undone, and recaps, prompts and chronicles all draw on it.
"""

from collections import deque
from collections.abc import Sequence
from functools import partial
from threading import RLock

from cardteller.core.events import TABLE, Event, Told
from cardteller.core.view import Seat
from cardteller.language.decency import is_sexual
from cardteller.language.mishearing import respelled
from cardteller.language.names import with_short_forms
from cardteller.language.overheard import gist, is_echo, said_to, without_fillers
from cardteller.language.sentences import split
from cardteller.language.topics import crosses
from cardteller.sitting.hearing.ears import HEARD, Ears
from cardteller.sitting.hearing.replying import reply
from cardteller.sitting.hearing.sorting import story_in
from cardteller.sitting.noting import take_notes
from cardteller.sitting.sitting import Sitting
from cardteller.table.story import Story
from cardteller.table.table import Table

_STRETCH_WORDS = 60  # that one note is taken on, if nobody pauses
_STRETCH_S = 20
_PATIENCE_S = 12  # for a pause, once the AI has the narration
_ECHO_REACH = 6  # passages
_MOST_NAMES = 24


def names_at(table: Table, ears: Ears) -> list[str]:
    """The names likely to be said at this table. All are public, since an endpoint is told them."""
    with table.lock:
        story, public = table.story(), table.view(None)
    cast = [seat.character or seat.name for seat in public.seats]
    ledger = [name for entry in reversed(story.ledger) for name in entry.names if name[0].isupper()]
    names = [*cast, *ears.names(public), *ledger]
    return list(dict.fromkeys(names))[:_MOST_NAMES]


class Scribe:
    """For one spell of listening. `now` is in seconds, on any clock."""

    def __init__(self, sitting: Sitting, ears: Ears) -> None:
        self._sitting, self._table, self._ears = sitting, sitting.table, ears
        self._lock = RLock()
        self._stretch: list[str] = []  # story that has yet to be noted
        self._call: tuple[str, str] | None = None  # an AI seat, and what was said to it
        self._dictated: deque[str] = deque(maxlen=3)
        self._began = self._free = (
            0.0  # the stretch, and the last moment that the AI wasn't waiting
        )
        self._wandered = False  # the talk has left the story
        self._fresh = False  # there is a note that the game hasn't been told to go on from
        self._awaited = (0, False)  # as of a move

    @property
    def busy(self) -> bool:
        return self._sitting.busy

    @property
    def awaited(self) -> bool:
        if self._awaited[0] != (move := self._table.move):
            self._awaited = move, self._ears.awaits_story(self._table.view(None))
        return self._awaited[1]

    def names(self) -> Sequence[str]:
        return names_at(self._table, self._ears)

    def hear(self, text: str, now: float) -> None:
        story = self._table.story()
        shown = [p.text for p in story.recent(_ECHO_REACH) if p.speaker != HEARD]
        shown.append(" ".join(self._sitting.draft))
        said = [each for each in split(respelled(text, self.names())) if not is_echo(each, shown)]
        said, call = self._without_calls([each for each in said if self._fits(each, story)])
        entries = (entry for entry in story.ledger if entry.kind in ("person", "place"))
        known = [name for entry in entries for name in entry.names]
        told = story_in(said, known, self._sitting.library)
        with self._lock:
            self._began = self._began if self._stretch else now
            self._stretch += map(without_fillers, told)
            self._wandered = not told
            self._call = call or self._call

    def tick(self, now: float, paused: bool) -> None:
        """`paused`: the table is quiet, and all that it said has been heard."""
        if not self.awaited:
            self._free = now
        stopped = paused or self._wandered or now - self._free > _PATIENCE_S
        with self._lock:
            long = sum(len(each.split()) for each in self._stretch) >= _STRETCH_WORDS
            due = stopped or long or self._call or now - self._began >= _STRETCH_S
            stretch, self._stretch = (self._stretch, []) if due else ([], self._stretch)
            call, self._call = self._call, None
        if stretch:
            self._note(stretch)
        if call and not is_echo(call[1], self._dictated):
            self._fresh = False  # the table is talking with a character, and wants no new beat
            self._sitting.between_moves(partial(reply, self._sitting, self._ears, *call))
        elif stopped and (self._fresh or self.awaited):
            self._fresh = False
            self._go_on()

    def ignore(self, dictated: str) -> None:
        """The room's microphone hears what is said into a phone too."""
        self._dictated.append(dictated)

    def forget(self) -> None:
        with self._lock:
            self._stretch, self._call = [], None

    def _fits(self, sentence: str, story: Story) -> bool:
        # A struck passage may still be being read aloud.
        if story.struck.holds(sentence) or (self._table.game.minors and is_sexual(sentence)):
            return False
        return not any(crosses(sentence, limit) for limit in (*story.lines, *story.veils))

    def _without_calls(self, said: list[str]) -> tuple[list[str], tuple[str, str] | None]:
        """The other sentences, and the last that was for one of the AI's characters."""
        seats = self._table.seats
        taken = {name for seat in seats if seat.controller == "human" for name in _names(seat)}
        ours = [seat for seat in seats if seat.controller == "ai" and seat.character]
        callable_ = {name: seat.id for seat in ours for name in _names(seat) if name not in taken}
        rest, call, sentences = [], None, iter(said)
        for sentence in sentences:
            found = ((seat, said_to(sentence, name)) for name, seat in callable_.items())
            seat, words = next(((s, w) for s, w in found if w is not None), ("", ""))
            if not seat:
                rest.append(sentence)
            elif words := words or next(sentences, ""):  # "Hattie? What do you see?"
                call = seat, words
        return rest, call

    def _note(self, stretch: Sequence[str]) -> None:
        table, ai = self._table, self._sitting.ai
        cast = [name for seat in table.seats if seat.character for name in _names(seat)]
        story = table.story()  # whose limits may have changed since
        fit = [s for s in stretch if self._fits(s, story) and not is_echo(s, self._dictated)]
        told = " ".join(fit)
        text = gist(told, cast)
        earlier = [p.text for p in story.recent(_ECHO_REACH) if p.speaker == HEARD]
        with table.lock:
            table.refresh()
            public = table.view(None)
            if public.ending:
                return
            if text and text not in earlier and self._fits(text, story):
                take_notes(table, ai)
                seat = next((s.id for s in table.humans if s.id == public.narrator), "")
                note = Told(
                    audience=TABLE,
                    seat=seat,
                    speaker=HEARD,
                    role="narration" if seat else "recap",
                    text=text,
                )
                self._record([note])
                self._fresh = True
                self._record(self._ears.on_note(told, table.story(), table.view(None)))
            self._record(self._ears.on_story(told, public))

    def _go_on(self) -> None:
        with self._table.lock:
            self._table.refresh()
            self._record(self._ears.on_pause(self._table.story(), self._table.view(None)))

    def _record(self, events: Sequence[Event]) -> None:
        if events:
            self._table.record("clock", "hear", *events)  # as what no seat has moved for


def _names(seat: Seat) -> list[str]:
    return list(dict.fromkeys(filter(None, [*with_short_forms([seat.character]), seat.name])))
