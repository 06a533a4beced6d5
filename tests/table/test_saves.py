import json
import sqlite3
from contextlib import closing, suppress
from random import Random

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from cardteller.core.errors import BadInput, StaleMove
from cardteller.core.offers import Move
from cardteller.registry import load_rules
from cardteller.table.log import FORMAT, DamagedSave, NewerSave, SaveError
from cardteller.table.saves import Saves
from cardteller.table.transfer import from_jsonl, to_jsonl
from tests.support.random_player import choose, play, random_move
from tests.support.tables import GAMES, begin_scene, first_rows, state_of, tell


@pytest.fixture
def saves(tmp_path):
    return Saves(tmp_path / "saves", load_rules)


@pytest.fixture
def table(saves):
    with closing(saves.create("ours", GAMES[0], "seed", first_rows(GAMES[0]))) as table:
        play(table, Random(1), 20)
        yield table


def alter(saves, statement):
    with closing(sqlite3.connect(saves.path("ours"))) as db, db:
        db.execute(statement)


def test_every_move_is_on_disk_at_once(saves, table):
    with closing(saves.open("ours")) as again:
        assert state_of(again) == state_of(table)


def test_a_save_is_never_overwritten_by_a_new_game(saves, table):
    with pytest.raises(BadInput, match="already a save"):
        saves.create("ours", GAMES[1], "seed", first_rows(GAMES[1]))


def test_a_missing_save_gets_a_suggestion(saves, table):
    with pytest.raises(BadInput, match="Did you mean ours"):
        saves.open("ourss")


@pytest.mark.parametrize("name", ["../x", "/x", "a\\b", "..", "", "C:x", "NUL", "a\0", "x" * 61])
def test_names_that_could_leave_the_folder_are_refused(saves, name):
    with pytest.raises(BadInput):
        saves.path(name)


@settings(suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(name=st.text())
def test_any_accepted_name_stays_in_the_folder(saves, name):
    with suppress(BadInput):
        assert saves.path(name).resolve().parent == saves.folder.resolve()


def test_a_name_may_be_in_any_script(saves):
    saves.create("夏 50% #1 v1.2", GAMES[0], "s", first_rows(GAMES[0])).close()
    assert [(save.name, save.game) for save in saves.listing()] == [("夏 50% #1 v1.2", GAMES[0])]


def test_two_processes_on_one_save_take_turns(saves, table):
    with closing(saves.open("ours")) as other:
        seat, offer = choose({s.id: other.game_offers(s.id) for s in other.seats}, Random(1))
        move = random_move(offer, Random(1))
        table.submit(seat, move)
        with pytest.raises(StaleMove):
            other.submit(seat, move)
        play(other, Random(2), 3)
        table.refresh()
        assert state_of(table) == state_of(other)


@pytest.mark.parametrize(
    ("pragma", "cause"), [("max_page_count = 1", "disk is full"), ("query_only = 1", "read-only")]
)
def test_a_disk_that_refuses_changes_nothing_and_play_resumes_after(saves, table, pragma, cause):
    before = table.move
    table.log._db.execute(f"PRAGMA {pragma}")
    with pytest.raises(SaveError, match=cause):
        tell(table, "word " * 5000)
    assert table.move == before
    table.log._db.executescript("PRAGMA max_page_count = 100000; PRAGMA query_only = 0")
    tell(table, "At last.")
    with closing(saves.open("ours")) as again:
        assert again.move == before + 1


def test_a_save_from_a_newer_version_says_so(saves, table):
    alter(saves, "PRAGMA user_version = 99")
    with pytest.raises(NewerSave):
        saves.open("ours")
    assert "newer" in saves.listing()[0].problem


DAMAGE = {
    "emptied": lambda data: b"",
    "cut short": lambda data: data[: len(data) // 2],
    "overwritten": lambda data: b"not a save" * 500,
    "one word changed": lambda data: data.replace(b"Lanterns", b"Lanterms"),
}


@pytest.mark.parametrize("damage", DAMAGE)
def test_a_damaged_save_is_left_alone_and_its_backup_restored(saves, table, damage):
    tell(table, "Lanterns.")
    begin_scene(table)
    at_scene_end = table.move
    tell(table, "After the backup.")
    table.close()
    path = saves.path("ours")
    path.write_bytes(damaged := DAMAGE[damage](path.read_bytes()))
    with pytest.raises(DamagedSave, match="cardteller restore ours"):
        saves.open("ours")
    assert path.read_bytes() == damaged
    assert saves.restore("ours").read_bytes() == damaged
    with closing(saves.open("ours")) as restored:
        assert restored.move == at_scene_end


def test_a_branch_starts_at_its_scene_and_keeps_what_was_struck_out(saves, table):
    spiders = tell(table, "Spiders.")
    begin_scene(table)
    scene = len(table.story().scenes)
    tell(table, "Later.")
    table.submit(table.seats[0].id, Move("x-card", {"passage": f"p{spiders}"}))
    with closing(saves.branch("ours", "theirs", scene)) as branch:
        assert branch.story().scenes == table.story().scenes
        assert not {"Spiders.", "Later."} & {entry.text for entry in branch.history(None)}
    with pytest.raises(BadInput, match="has reached scene"):
        saves.branch("ours", "third", scene + 1)


def test_a_branch_keeps_the_lines_drawn_since(saves, table):
    table.submit(table.seats[0].id, Move("limits", {"lines": "spiders", "veils": "surgery"}))
    with closing(saves.branch("ours", "theirs", 1)) as branch:
        assert (branch.story().lines, branch.story().veils) == (("spiders",), ("surgery",))


@pytest.mark.parametrize("how", ["x-card", "edit", "undo"])
def test_restoring_brings_back_nothing_that_the_table_took_out(saves, table, how):
    seat, passage = table.seats[0].id, {"passage": f"p{tell(table, 'Spiders.')}"}
    begin_scene(table)
    if how == "undo":
        for _ in range(2):
            table.rewind(None, host=True)
    else:
        table.submit(seat, Move(how, passage | ({"text": "Moths."} if how == "edit" else {})))
    table.submit(seat, Move("limits", {"lines": "webs"}))
    saves.restore("ours")
    with closing(saves.open("ours")) as restored:
        assert restored.story().passages == table.story().passages
        assert (restored.story().lines, state_of(restored)) == (("webs",), state_of(table))


def test_a_process_left_holding_a_replaced_save_is_told_so(saves, table):
    begin_scene(table)
    saves.restore("ours")
    with pytest.raises(SaveError, match="has been restored"):
        tell(table, "Into the void.")


def test_three_backups_are_kept_however_many_processes_have_the_save_open(saves, table):
    with closing(saves.open("ours")) as other:
        for _ in range(4):
            begin_scene(table)
            other.refresh()
    kept = {path.stem for path in (saves.folder / "backups" / "ours").iterdir()}
    assert kept == {f"move-{table.move - back}" for back in range(3)}


def test_a_new_game_is_not_restored_to_the_last_game_of_its_name(saves, table):
    begin_scene(table)
    table.close()
    saves.path("ours").unlink()
    saves.create("ours", GAMES[1], "other", first_rows(GAMES[1])).close()
    with pytest.raises(BadInput, match="no sound backup"):
        saves.restore("ours")
    assert list(saves.folder.glob("backups/.ours.replaced-1/*.sqlite"))


def test_another_process_s_move_does_not_turn_the_clock_back(saves, table):
    table._clock.set(500)
    with closing(saves.open("ours")) as other:
        tell(other, "Meanwhile.")
    table.refresh()
    assert table.now() >= 500


def test_a_field_from_a_newer_version_is_not_taken_for_damage(saves, table):
    events = '[["Forgotten",{"audience":"table","subject":"x","why":"new"}]]'
    with table.log.writing():
        table.log.append(table.log.rows()[-1]._replace(number=table.move + 1, events=events))
    with pytest.raises(NewerSave):
        saves.open("ours")


def test_an_export_imports_whole_and_deals_the_same_cards(saves, table):
    tell(table, "雨\u2028🎲")
    table.rewind(None, host=True)
    _, game, seed, rows = from_jsonl(to_jsonl(table).replace("\n", "\r\n"), "file", load_rules)
    with closing(saves.create("copy", game, seed, rows)) as copy:
        for each in (table, copy):
            play(each, Random(9), 30)
        assert copy.history(None) == table.history(None)


@pytest.mark.parametrize(
    ("spoil", "message"),
    [
        (lambda lines: lines[:-1], "incomplete"),
        (lambda lines: ["# notes"], "isn't a Cardteller export"),
        (lambda lines: [*lines[:-1], lines[-1][:20]], "can't be read"),
        (lambda lines: [lines[0], *lines[:0:-1]], "missing"),
        (lambda lines: [json.dumps({"cardteller": FORMAT + 1}), *lines[1:]], "newer"),
        (lambda lines: [x.replace('"audience"', '"for"') for x in lines], "altered"),
    ],
)
def test_a_spoiled_export_is_refused_with_the_cause(table, spoil, message):
    with pytest.raises((BadInput, NewerSave), match=message):
        from_jsonl("\n".join(spoil(to_jsonl(table).splitlines())), "file", load_rules)
