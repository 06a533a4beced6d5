"""The desk as the terminal and the browser use it, whichever game is on the table."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path
from random import Random
from threading import Event
from typing import Any

from cardteller.core.errors import BadInput, Cancelled, IllegalMove, StaleMove
from cardteller.core.game import Game
from cardteller.core.notation import parse_move
from cardteller.core.offers import Field, Move, Offer
from cardteller.core.text import TEXT_LIMIT, fold, listed, printable
from cardteller.core.view import Fact, View
from cardteller.desk import accounts
from cardteller.desk.ask import Ask, GameDesk
from cardteller.desk.keeping import Keeping
from cardteller.desk.situation import Situation
from cardteller.desk.sketch import Sketch, Suggestion
from cardteller.desk.steer import read_steer
from cardteller.desk.writing import Writer
from cardteller.language.names import mentions_any
from cardteller.language.pasted import read_pasted
from cardteller.language.topics import crosses
from cardteller.library.library import Library
from cardteller.llm.model import Model
from cardteller.narration.cue import Expect
from cardteller.narration.guards.limits import limit_flaw
from cardteller.narration.guards.script import in_scripts_of
from cardteller.narration.oracle import Oracle
from cardteller.table.events import IdeaUsed
from cardteller.table.history import is_struck
from cardteller.table.story import Story
from cardteller.table.table import Table, check_decency
from cardteller.table.timeline import Step

MOST_OPTIONS = 20
ONLOOKER = ""  # an asker with no seat, who knows only what the whole table does

_SKETCH_TRIES = 40
_ENOUGH = 20
_STORY_MEMORY = 200  # passages whose table entries aren't offered again
_OWN_MEMORY = 60  # likewise, of options


class Desk:
    """One asker's desk. Keep it, and a reroll avoids what was shown."""

    def __init__(
        self,
        game: Game[Any],
        ideas: GameDesk,
        library: Library,
        model: Model | None,
        table: Table | None = None,
        seat: str | None = None,
        home: Path | None = None,
    ) -> None:
        """`seat` may be ONLOOKER. Ideas are kept under `home`, if one is given."""
        if table and table.game.id != game.id:
            raise BadInput(
                f"“{table.name}” is a game of {table.game.title}, "
                f"and this prompt is for {game.title}."
            )
        self._game, self._ideas = game, ideas
        self._library = library
        self._model = model
        self._table = table
        self._seat = _asker(table, seat) if table and seat != ONLOOKER else None
        save = (table.name, table.log.seed) if table else ()
        self._keeping = Keeping(home and home / "ideas", game.id, *save, self._seat)
        self._drawn: list[str] = []  # the table entries behind the options so far
        self.fault = ""  # why the model gave way to the oracle, in the last request

    def kinds(self) -> list[Offer]:
        """The kinds of prompt, the most apt first, with defaults from the table as it stands."""
        return self._ideas.kinds(self._view())

    def ask(self, words: Sequence[str]) -> Move:
        """A request from typed words. They needn't name the kind, and any left over steer it."""
        kinds = [replace(k, fields=tuple(sorted(k.fields, key=_has_words))) for k in self.kinds()]
        words = _articles_joined(words)
        move = parse_move(words, kinds) or parse_move([kinds[0].kind, *words], kinds)
        assert move, "naming a kind always gives a move"
        return move

    def options(
        self,
        move: Move,
        count: int = 3,
        seed: int | None = None,
        cancel: Event | None = None,
        notes: str | None = None,
    ) -> Iterator[Suggestion]:
        """Each option as it is ready. Bad input is raised here, before the first.

        `notes` on the story take the place of any that were pasted before.
        """
        if not 1 <= count <= MOST_OPTIONS:
            raise BadInput(f"Ask for 1 to {MOST_OPTIONS} options.")
        kinds = {offer.kind: offer for offer in self.kinds()}
        if fold(move.kind) not in kinds:
            raise BadInput(f"{self._game.title} has prompts for: {listed(kinds)}.")
        move = kinds[fold(move.kind)].accept(replace(move, kind=fold(move.kind)))
        notes = self.notes if notes is None else printable(notes).strip()
        if len(notes) > TEXT_LIMIT:
            raise BadInput(f"Keep the notes under {TEXT_LIMIT:,} characters.")
        check_decency(self._game, {**move.args, "notes": notes})
        self.fault = ""
        view, story = self._view(), self._story()
        expect = self._expect(story, notes)
        here = self._situation(view, story, notes)
        steer = read_steer(move["steer"], here, self._library)
        for limit in expect.limits:
            if crosses(steer.wanted, limit):
                raise BadInput(f"That steer crosses one of the table's lines or veils: {limit}.")
        here = here.without(lambda words: limit_flaw(words, expect) or steer.rules_out(words))
        here = here.without(story.struck.holds)
        expect = in_scripts_of(story, expect, notes, move.args, here)
        unread = Oracle(self._game.id, str)  # each sketch gets one that knows what has been drawn
        ask = Ask(move, view, story, here, steer, unread, Random(seed))
        return self._options(ask, expect, notes, count, cancel)

    def kept(self) -> list[Suggestion]:
        """The options so far that are still to be had, the latest first."""
        story, used = self._story(), {use.idea for _, use in self._uses()}
        expect = self._expect(story, self.notes)
        options = (each for each in self._keeping.ideas(story)[::-1] if each.id not in used)
        return [each for each in options if not limit_flaw(each.text, expect)]

    @property
    def notes(self) -> str:
        """Those that were pasted for the last request."""
        return self._keeping.notes

    def secrets(self) -> list[Fact]:
        """What the used options left with this asker, the latest first."""
        story = self._story()
        standing = (use for step, use in self._uses()[::-1] if not is_struck(step, story))
        return [Fact(use.subject, use.kept) for use in standing if use.kept]

    def use(self, id_: str) -> None:
        """Bring a kept option into the story as one move, or raise and change nothing."""
        if not (self._table and self._seat):
            raise IllegalMove("Only a seat that a human holds can bring that into the story.")
        with self._table.lock:
            self._table.refresh()
            chosen = next((option for option in self.kept() if option.id == id_), None)
            if chosen is None:
                raise StaleMove("That idea has been used, or the story has moved away from it.")
            look = self._table.look(self._seat, after=self._table.move)
            moves = self._ideas.moves(chosen, look.view, {each.kind: each for each in look.offers})
            kept = (f"{p.label}: {p.value}" for p in chosen.parts if p.label in chosen.kept)
            subject = chosen.said("Name") or chosen.title
            used = IdeaUsed(audience=(self._seat,), idea=id_, subject=subject, kept=" ".join(kept))
            self._table.submit_as_one(self._seat, moves, used)

    def _uses(self) -> list[tuple[Step, IdeaUsed]]:
        steps = self._table.steps() if self._table else ()
        events = ((step, e) for step in steps if step.seat == self._seat for e in step.events)
        return [(step, event) for step, event in events if isinstance(event, IdeaUsed)]

    def _story(self) -> Story:
        return self._table.story() if self._table else Story()

    def _expect(self, story: Story, notes: str) -> Expect:
        limits = (*story.lines, *story.veils, *read_pasted(notes).lines)
        expect = Expect(limits=limits, minors=self._game.minors, dead=_dead(story))
        return in_scripts_of(story, expect, notes)

    def _situation(self, view: View | None, story: Story, notes: str) -> Situation:
        here = self._ideas.situation(view, story) if view else Situation()
        if sentences := read_pasted(notes).sentences:
            here = accounts.read(" ".join(sentences), (), self._ideas.HEROES).over(here)
        alive = here.without(lambda name: mentions_any(name, _dead(story)))
        return replace(here, people=alive.people, absent=alive.absent)

    def _view(self) -> View | None:
        return self._table.view(self._seat) if self._table else None

    def _options(
        self, ask: Ask, expect: Expect, notes: str, count: int, cancel: Event | None
    ) -> Iterator[Suggestion]:
        writer = Writer(self._game.id, self._library, self._model, cancel)
        for _ in range(count):
            if cancel and cancel.is_set():
                return
            sketch = self._sketch(ask, expect)
            always = sketch.expect.model_copy(update=expect.model_dump(exclude_unset=True))
            # Its own generator, so that a seed draws the same sketches whatever the model does.
            for_words = Random(ask.rng.getrandbits(64))
            try:
                option = writer.option(ask, replace(sketch, expect=always), for_words)
            except Cancelled:
                return
            self.fault = writer.fault
            try:
                self._keeping.keep(option, ask.story, notes)
            except OSError as error:
                self.fault = f"These ideas won't outlast a restart: {error.strerror}."
            yield option

    def _sketch(self, ask: Ask, expect: Expect) -> Sketch:
        """One that keeps to the table's limits, and is as new and as near the steer as can be."""
        told = [passage.text for passage in ask.story.recent(_STORY_MEMORY)]
        shown = "\n".join(self._drawn)
        its_own = ask.steer.strays(" ".join([*ask.here.names, self._ideas.HEROES]), expect.limits)
        passed_over: list[str] = []
        allowed: list[tuple[tuple[int, ...], Sketch, str]] = []
        for _ in range(_SKETCH_TRIES):
            offered = "\n".join([*self._drawn, *passed_over])
            oracle = Oracle(self._game.id, partial("\n".join, [*told, offered]))
            sketch = self._ideas.sketch(replace(ask, oracle=oracle, offered=offered))
            text = " ".join(part.oracle for part in sketch.parts)
            drawn = "\n".join([text, sketch.staging.row, *map(str, sketch.facts.values())])
            if not limit_flaw(drawn, expect):
                missed, strays = (
                    ask.steer.missed(text, sketch.staging.moods),
                    ask.steer.strays(text, expect.limits),
                )
                stale = drawn in self._drawn or bool(
                    sketch.staging.row and sketch.staging.row in shown
                )
                faults = (len(missed), stale, len(strays - its_own))
                allowed.append((faults, sketch, drawn))
                # Once the tables have run out, only the steer is worth more tries.
                if not any(faults) or (not missed and len(allowed) >= _ENOUGH):
                    break
            passed_over.append(drawn)
        if not allowed:
            raise BadInput("Every idea for this crosses the table's lines or veils.")
        _, sketch, drawn = min(allowed, key=lambda each: each[0])
        self._drawn = [*self._drawn[-_OWN_MEMORY:], drawn]
        return sketch


def _dead(story: Story) -> tuple[str, ...]:
    return tuple(name for entry in story.ledger if entry.status == "dead" for name in entry.names)


def _has_words(field: Field) -> bool:
    """Text that the table supplied goes last, so that typed words steer and leave it alone."""
    return field.type == "text" and bool(field.default)


def _articles_joined(words: Sequence[str]) -> list[str]:
    """“A dog” is a steer, although “a” alone is short for autumn."""
    joined: list[str] = []
    for word in words:
        if joined and fold(joined[-1]) == "a":
            joined[-1] += f" {word}"
        else:
            joined.append(word)
    return joined


def _asker(table: Table, seat: str | None) -> str:
    """The seat named, or else a human if there is one, and the Narrator before other seats."""
    if seat:
        return table.seat(seat).id
    narrator = table.view(None).narrator
    return min(table.seats, key=lambda s: (s.controller != "human", s.id != narrator)).id
