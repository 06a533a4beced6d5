"""After an X-card at any point in a random game, the struck words are nowhere to be read."""

from dataclasses import replace
from itertools import count
from random import Random
from threading import Event

import pytest

from cardteller.app import App
from cardteller.core.errors import BadInput
from cardteller.core.offers import Move
from cardteller.narration.memory.summaries import recap
from cardteller.registry import find_game
from cardteller.sitting import idle
from cardteller.sitting.hearing.scribe import Scribe
from cardteller.sitting.sitting import Sitting
from cardteller.table.chronicle import export
from cardteller.table.table import Table
from tests.support.random_player import choose, random_move
from tests.support.scripted_model import ScriptedModel, whole_prompt
from tests.support.tables import GAMES, state_of, still_table

# Each has a word that nothing else in a game has.
LINES = (
    "I climb the high {} fence in the dark",
    "I force the {} door with my shoulder",
    "I punch the nearest {} stranger",
    "I look for a {} rope",
    "Who left the {} gate open?",
    "At the {} quarry, Mrs. {} is burning a piano.",
)
ALOUD = "We walk down to the {} boathouse, and an old man is waiting inside with a lantern."
MOVES = 30


@pytest.fixture(scope="module")
def library(tmp_path_factory):
    with App(tmp_path_factory.mktemp("home"), "none") as app:
        with pytest.MonkeyPatch.context() as patch:
            patch.setenv("CARDTELLER_MODELS", str(tmp_path_factory.mktemp("models")))
            assert app.library
        yield app.library


class Evening:
    def __init__(self, game, humans, model, library, seed):
        self.table, self.model, self.rng = still_table(game, seed=str(seed)), model, Random(seed)
        seats = self.table.seats
        wanted = {seat.id for seat in (seats if humans == "all" else [self.rng.choice(seats)])}
        for seat in seats:
            if (seat.controller == "human") != (seat.id in wanted):
                self.table.submit(seat.id, Move("seat", {"seat": seat.id}))
        self.sitting = Sitting(self.table, find_game(game).ai(), model, library)
        self.scribe = Scribe(self.sitting, find_game(game).ears())
        self.desk = find_game(game).open_desk(library, model, self.table, self.table.humans[0].id)
        self.marks = (f"zq{''.join(chr(97 + int(d)) for d in str(n))}x" for n in count(10))
        self.struck = set()

    def move(self):
        table = self.table
        picked = choose({seat.id: table.game_offers(seat.id) for seat in table.humans}, self.rng)
        if picked:
            move, mark = random_move(picked[1], self.rng), next(self.marks)
            line = self.rng.choice(LINES).format(mark, mark.title())
            args = move.args | {"text": line} if "text" in move.args else move.args
            self.sitting.submit(picked[0], replace(move, args=args))
        if not picked or self.rng.random() < 0.2:
            table.tick(skip_ahead=True)
        self.sitting.advance(self.rng.choice((0, 1, 6, 6)))

    def strike(self):
        """The last thing that a human typed, or now and then an earlier one."""
        typed = [p for p in self.table.story().recent(12) if p.by == "human" and "zq" in p.text]
        if typed:
            passage = typed[-1] if self.rng.random() < 0.7 else self.rng.choice(typed)
            self.struck |= {word for word in passage.text.split() if word.startswith("zq")}
            self.sitting.submit(
                self.table.seats[0].id, Move("x-card", {"passage": f"p{passage.id}"})
            )
            for asked in self.asked:
                asked.clear()

    def now_and_then(self):
        sitting, roll = self.sitting, self.rng.random()
        try:
            if roll < 0.1:
                self.table.rewind(None, host=True)
            elif roll < 0.2:
                sitting.retell().result()
            elif roll < 0.3:
                idle.work_ahead(self.table, sitting.ai, sitting.teller, Event())
            elif roll < 0.45:
                self.scribe.hear(ALOUD.format(next(self.marks)), 0)
                self.scribe.tick(0, paused=True)
            elif roll < 0.55:
                list(self.desk.options(Move(self.desk.kinds()[0].kind), count=1, seed=1))
        except BadInput:
            pass  # there is nothing yet to undo, retell or ask the desk

    @property
    def asked(self):
        return (self.model.told, self.model.filled, self.model.warmed) if self.model else ()

    def readable(self):
        table, story = self.table, self.table.story()
        yield from (repr(table.look(viewer)) for viewer in (None, *(s.id for s in table.seats)))
        yield repr(
            (story.ledger, recap(story, table.view(None)), table.next_undo(), self.desk.kept())
        )
        yield export(table, "md", plays=True)
        yield from (whole_prompt(request) for asked in self.asked for request in asked)

    def leaks(self):
        for text in map(str.lower, self.readable() if self.struck else ()):
            for at in (text.find(word) for word in self.struck if word in text):
                yield text[max(at - 200, 0) : at + 80]


class CapableModel(ScriptedModel):
    capable = True


@pytest.mark.parametrize("seed", (2, 3))
@pytest.mark.parametrize(
    ("humans", "model"),
    [("all", ScriptedModel), ("one", None), ("one", ScriptedModel), ("one", CapableModel)],
)
@pytest.mark.parametrize("game", GAMES)
def test_struck_words_are_in_no_view_prompt_recap_or_chronicle(library, game, humans, model, seed):
    evening = Evening(game, humans, model and model(), library, seed)
    with evening.sitting:
        for _ in range(MOVES):
            evening.move()
            if evening.rng.random() < 0.3:
                evening.strike()
            evening.now_and_then()
            assert list(evening.leaks()) == []
        table = evening.table
        assert evening.struck
        assert state_of(Table(table.game, table.log)) == state_of(table)
