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
from cardteller.core.text import fold, listed
from cardteller.core.view import Fact, View
from cardteller.desk.ask import Ask, GameDesk
from cardteller.desk.keeping import Keeping
from cardteller.desk.sketch import Sketch, Suggestion
from cardteller.desk.writing import write
from cardteller.language.topics import brings_in
from cardteller.library.library import Library
from cardteller.library.passage import Passage
from cardteller.llm.model import Model, ModelFault, Request
from cardteller.narration import prompts
from cardteller.narration.cue import Expect
from cardteller.narration.guards import check_line
from cardteller.narration.guards.limits import limit_flaw
from cardteller.narration.oracle import Oracle
from cardteller.table.story import Story
from cardteller.table.table import Table, check_decency

MOST_OPTIONS = 20
ONLOOKER = ""  # an asker with no seat, who knows only what the whole table does

_SKETCH_TRIES = 40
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
        self, move: Move, count: int = 3, seed: int | None = None, cancel: Event | None = None
    ) -> Iterator[Suggestion]:
        """Each option as it is ready. Bad input is raised here, before the first."""
        if not 1 <= count <= MOST_OPTIONS:
            raise BadInput(f"Ask for 1 to {MOST_OPTIONS} options.")
        kinds = {offer.kind: offer for offer in self.kinds()}
        if fold(move.kind) not in kinds:
            raise BadInput(f"{self._game.title} has prompts for: {listed(kinds)}.")
        move = kinds[fold(move.kind)].accept(replace(move, kind=fold(move.kind)))
        check_decency(self._game, move.args)
        self.fault = ""
        story = self._story()
        unread = Oracle(self._game.id, str)  # each sketch gets one that knows what has been drawn
        ask = Ask(move, self._view(), story, unread, Random(seed))
        return self._options(ask, count, cancel)

    def kept(self) -> list[Suggestion]:
        """The options so far that are still to be had, the latest first."""
        story = self._story()
        expect, options = self._expect(story), self._keeping.ideas(story)[::-1]
        return [each for each in options if not limit_flaw(each.text, expect)]

    @property
    def notes(self) -> str:
        """Those that were pasted for the last request."""
        return self._keeping.notes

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
            self._table.submit_as_one(self._seat, moves)
            self._keeping.drop(id_)

    def _story(self) -> Story:
        return self._table.story() if self._table else Story()

    def _expect(self, story: Story) -> Expect:
        dead = [name for entry in story.ledger if entry.status == "dead" for name in entry.names]
        limits = (*story.lines, *story.veils)
        return Expect(limits=limits, minors=self._game.minors, dead=tuple(dead))

    def _view(self) -> View | None:
        return self._table.view(self._seat) if self._table else None

    def _options(self, ask: Ask, count: int, cancel: Event | None) -> Iterator[Suggestion]:
        always = self._expect(ask.story).model_dump(exclude_unset=True)
        shown: list[str] = []
        for _ in range(count):
            if cancel and cancel.is_set():
                return
            sketch = self._sketch(ask, Expect.model_validate(always))
            sketch = replace(sketch, expect=sketch.expect.model_copy(update=always))
            # Its own generator, so that a seed draws the same sketches whatever the model does.
            for_words = Random(ask.rng.getrandbits(64))
            try:
                option = self._worded(ask.move, sketch, shown, for_words, cancel)
            except Cancelled:
                return
            shown += [part.value for part in option.parts]
            try:
                self._keeping.keep(option, ask.story, "")
            except OSError as error:
                self.fault = f"These ideas won't outlast a restart: {error.strerror}."
            yield option

    def _sketch(self, ask: Ask, expect: Expect) -> Sketch:
        """One that keeps to the table's limits, and isn't the same as an earlier one."""
        told = [passage.text for passage in ask.story.recent(_STORY_MEMORY)]
        passed_over: list[str] = []
        allowed: list[tuple[Sketch, str]] = []
        for _ in range(_SKETCH_TRIES):
            offered = "\n".join([*self._drawn, *passed_over])
            oracle = Oracle(self._game.id, partial("\n".join, [*told, offered]))
            sketch = self._ideas.sketch(replace(ask, oracle=oracle, offered=offered))
            drawn = "\n".join([*(p.oracle for p in sketch.parts), *map(str, sketch.facts.values())])
            if not limit_flaw(drawn, expect):
                allowed.append((sketch, drawn))
                if drawn not in self._drawn:
                    break
            passed_over.append(drawn)
        if not allowed:
            raise BadInput("Every idea for this crosses the table's lines or veils.")
        sketch, drawn = allowed[-1]
        self._drawn = [*self._drawn[-_OWN_MEMORY:], drawn]
        return sketch

    def _worded(
        self, move: Move, sketch: Sketch, shown: list[str], rng: Random, cancel: Event | None
    ) -> Suggestion:
        book = self._book([move["steer"], *sketch.about], sketch.expect)
        words = None
        # One fault is enough: the remaining options don't each wait for it again.
        if self._model and not self.fault:
            request = self._request(move, sketch, book)
            try:
                words = write(self._model, request, sketch, shown, rng, cancel)
            except ModelFault as fault:
                self.fault = f"{str(fault).rstrip('.')}. The oracle stands in."
        parts = [Fact(p.label, (words or {}).get(p.label, p.oracle)) for p in sketch.parts]
        text = " ".join(part.value for part in parts)
        uses = [use for use in sketch.uses if not words or brings_in(text, use.word)]
        parts += [use.fact for use in uses]
        if book and not words:
            parts.append(Fact(book.citation, book.gist))
        return Suggestion(
            kind=move.kind,
            subject=sketch.subject,
            parts=tuple(part for part in parts if part.value),
            uses=tuple(use.key for use in uses),
            by="model" if words else "oracle",
            sources=(*sketch.passages, *([book.id] if book else [])),
            title=sketch.title,
            card=sketch.card,
            kept=tuple(part.label for part in sketch.parts if part.kept),
        )

    def _request(self, move: Move, sketch: Sketch, book: Passage | None) -> Request:
        facts = {
            **sketch.facts,
            "gist": self._library.fetch(sketch.passages[:1])[0].gist,
            "steer": move["steer"],
            "book": book.gist if book else "",
            "limits": sketch.expect.limits,
        }
        return prompts.request(f"{self._game.id}/desk/{move.kind}", facts)

    def _book(self, queries: list[str], expect: Expect) -> Passage | None:
        if not self._library.books():
            return None
        found = (
            passage
            for query in queries
            for passage in self._library.relevant(
                query, game=self._game.id, kinds=["book"], limit=1
            )
        )
        return next((p for p in found if not check_line(p.gist, expect)), None)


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
