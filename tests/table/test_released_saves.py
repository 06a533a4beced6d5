"""Real saves of every released format. They are never rewritten: a new format adds new files."""

import json
import shutil
from contextlib import closing
from pathlib import Path

import pytest

from cardteller.app import App
from cardteller.table.transfer import from_jsonl

FIXTURES = Path(__file__).parents[1] / "fixtures" / "saves"
SAVES = sorted(FIXTURES.glob("format-*/*.sqlite"))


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


@pytest.mark.parametrize("save", SAVES, ids=lambda save: f"{save.parent.name}/{save.stem}")
def test_a_released_save_opens_whole_and_plays_on(save):
    expected = json.loads(save.with_suffix(".json").read_text(encoding="utf-8"))
    with App(model="none") as app:
        app.saves.folder.mkdir(parents=True)
        shutil.copyfile(save, app.saves.path("old"))
        with closing(app.saves.open("old")) as table:
            assert story_of(table) == expected
            assert table.view(None).ending or any(table.game_offers(s.id) for s in table.seats)
        with app.sit(app.saves.branch("old", "again", scene=2)) as sitting:
            sitting.advance()
            assert any(o.due for s in sitting.table.seats for o in sitting.table.game_offers(s.id))


@pytest.mark.parametrize("export", sorted(FIXTURES.glob("format-*/*.jsonl")), ids=lambda p: p.stem)
def test_a_released_export_imports_whole(export):
    expected = json.loads(export.with_suffix(".json").read_text(encoding="utf-8"))
    _, game, seed, rows = from_jsonl(export.read_text(encoding="utf-8"), export.name)
    with App(model="none") as app, closing(app.saves.create("old", game, seed, rows)) as table:
        assert story_of(table) == expected
