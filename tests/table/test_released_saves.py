"""Real saves of every released format. They are never rewritten: a new format adds new files."""

import json
import shutil
import sqlite3
from contextlib import closing
from pathlib import Path
from random import Random

import pytest

from cardteller.app import App
from cardteller.core.offers import Move
from cardteller.narration.cue import Cue
from cardteller.narration.oracle import Oracle
from cardteller.registry import load_rules
from cardteller.resources import DATA_FOLDERS
from cardteller.sitting.simulation import Totals, play_out
from cardteller.table.chronicle import export
from cardteller.table.log import FORMAT
from cardteller.table.transfer import from_jsonl
from tests.support.tables import state_of

FIXTURES = Path(__file__).parents[1] / "fixtures" / "saves"
SAVES = sorted(FIXTURES.glob("format-*/*.sqlite"))
# Beside each save is the chronicle that it exported, or else a summary of what it held.
CHRONICLED = [save for save in SAVES if save.with_suffix(".md").exists()]
SUMMARISED = [save for save in SAVES if save not in CHRONICLED]


def each_of(saves):
    return pytest.mark.parametrize("save", saves, ids=lambda s: f"{s.parent.name}/{s.stem}")


def restored(app, save):
    app.saves.folder.mkdir(parents=True)
    shutil.copyfile(save, app.saves.path(save.stem))
    return app.saves.open(save.stem)


def story_of(table):
    """What the fixture's .json recorded when it was made."""
    return {
        "game": table.game.id,
        "moves": table.move,
        "ended": table.view(None).ending is not None,
        "hands": {seat.id: sorted(table.view(seat.id).hand) for seat in table.seats},
        "passages": [passage.text for passage in table.story().passages.values()],
        "ledger": sorted(entry.subject for entry in table.story().ledger),
    }


def test_there_is_a_save_of_each_game():
    assert {save.stem for save in SAVES} >= {"merryweather", "turn-of-the-card"}


@each_of(SUMMARISED)
def test_a_released_save_opens_whole_and_plays_on(save):
    expected = json.loads(save.with_suffix(".json").read_text(encoding="utf-8"))
    with App(model="none") as app:
        with closing(restored(app, save)) as table:
            assert story_of(table) == expected
            assert table.view(None).ending or any(table.game_offers(s.id) for s in table.seats)
        with app.sit(app.saves.branch(save.stem, "again", scene=2)) as sitting:
            sitting.advance()
            assert any(o.due for s in sitting.table.seats for o in sitting.table.game_offers(s.id))


@each_of(CHRONICLED)
def test_a_released_save_exports_the_chronicle_that_it_did(save):
    with App(model="none") as app, closing(restored(app, save)) as table:
        assert export(table, "md") == save.with_suffix(".md").read_text(encoding="utf-8")


@each_of(CHRONICLED)
def test_a_released_save_is_retold_and_played_to_an_ending(save):
    with App(model="none") as app, app.sit(restored(app, save)) as sitting:
        table, totals = sitting.table, Totals()
        before = list(table.story().passages.values())
        if any(passage.by != "human" for passage in before):
            sitting.retell().result()
            assert table.steps()[-1].kind == "retell"
        for seat in table.seats:
            if seat.controller == "human":
                sitting.submit(seat.id, Move("seat", {"seat": seat.id}))
        table.hold_clock(+1)
        play_out(sitting, totals, most_moves=3000)
        assert (totals.finished, totals.illegal_moves, totals.problems) == (1, 0, [])
        assert len(table.story().passages) > len(before)
        assert table.view(None).ending


@each_of(SAVES)
def test_every_passage_of_a_released_save_still_has_its_prompt_and_tables(save):
    with App(model="none") as app, closing(restored(app, save)) as table:
        stored = (p.provenance and p.provenance.cue for p in table.story().passages.values())
        for cue in map(Cue.model_validate, filter(None, stored)):
            assert (DATA_FOLDERS[0] / "prompts" / f"{cue.task}.yaml").exists()
            assert Oracle(table.game.id).tell(cue.oracle, cue.facts, Random(0))


def test_a_format_2_world_opens_as_it_was_left():
    save = FIXTURES / "format-2" / "mid-adventure.sqlite"
    with App(model="none") as app, app.sit(restored(app, save)) as sitting:
        view = sitting.table.view("mara")
        assert (view.world.place.id, len(view.debts), view.play.kind) == ("ballroom", 1, "play")
        assert "the bakery" in [place.name for place in view.world.map if place.visited]
        assert [fact.id for fact in view.world.known] == ["rooms"]
        sitting.submit("mara", Move("stand"))
        sitting.advance()
        assert "gate" in state_of(sitting.table).world.past


def test_a_format_2_human_narrator_keeps_their_changes_and_their_secrets():
    save = FIXTURES / "format-2" / "human-narrator.sqlite"
    with App(model="none") as app, closing(restored(app, save)) as table:
        world = table.view("mara").world
        assert (world.place.id, world.carrying[-1].name) == ("bar", "a wet umbrella")
        assert "half cut" in repr(table.look("narrator"))
        assert "half cut" not in repr(table.look("mara"))


def test_a_format_1_save_becomes_format_2_only_when_a_move_is_made():
    def format_of(path):
        with closing(sqlite3.connect(path)) as db:
            return db.execute("PRAGMA user_version").fetchone()[0]

    save = FIXTURES / "format-1" / "heist-third-scene.sqlite"
    with App(model="none") as app, app.sit(restored(app, save)) as sitting:
        export(sitting.table, "md")
        assert format_of(app.saves.path(save.stem)) == 1
        sitting.submit("mara", Move("act", {"text": "where am I?"}))
        assert format_of(app.saves.path(save.stem)) == FORMAT


@pytest.mark.parametrize("backup", sorted(FIXTURES.glob("format-*/*.jsonl")), ids=lambda p: p.stem)
def test_a_released_export_imports_whole(backup):
    _, game, seed, rows = from_jsonl(backup.read_text(encoding="utf-8"), backup.name, load_rules)
    with (
        App(model="none") as app,
        closing(restored(app, backup.with_suffix(".sqlite"))) as saved,
        closing(app.saves.create("old", game, seed, rows)) as table,
    ):
        assert story_of(table) == story_of(saved)
