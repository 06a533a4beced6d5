from dataclasses import replace

import pytest

from cardteller.core.errors import IllegalMove, StaleMove
from cardteller.core.offers import Move
from cardteller.desk.desk import ONLOOKER
from cardteller.library.library import Library
from cardteller.registry import find_game
from cardteller.table.table import Table
from tests.support.tables import state_of, still_table, tell

MW = "merryweather"


@pytest.fixture
def table():
    table = still_table(MW)
    table.submit("ann", Move("grab", {"card": "10"}))
    return table


@pytest.fixture
def desk_at(tmp_path):
    library = Library(tmp_path / "library")
    return lambda table, seat="ann": find_game(MW).open_desk(library, None, table, seat, tmp_path)


def test_ideas_and_notes_outlast_the_desk_and_are_one_seats_own(table, desk_at):
    ideas = list(desk_at(table).options(Move("scene"), notes="We are at the mill."))
    again = desk_at(table)
    assert (again.kept(), again.notes) == (ideas[::-1], "We are at the mill.")
    assert desk_at(table, "bo").kept() == desk_at(table, ONLOOKER).kept() == []


def test_using_is_one_move_and_one_undo_gives_back_the_cards_and_the_idea(table, desk_at):
    desk, before, hand = desk_at(table), table.move, table.view("ann").hand
    [idea] = desk.options(Move("scene"), 1, seed=1)
    desk.use(idea.id)
    assert (table.move, len(table.view("ann").hand)) == (before + 1, len(hand) - 2)
    with pytest.raises(StaleMove):
        desk_at(table).use(idea.id)
    table.rewind("ann", host=False)
    assert (table.view("ann").hand, table.story().passages) == (hand, {})
    assert (desk.kept(), desk.secrets()) == ([idea], [])


def test_a_refused_part_spends_nothing(table):
    purchase, before = table.view("ann").affordable[0], table.view("ann")
    buy = Move("buy", {"card": purchase.card, "date": purchase.date})
    with pytest.raises(IllegalMove):
        table.submit_as_one("ann", [buy, Move("grab", {"card": "9"})])
    assert table.view("ann") == before


def test_an_npcs_want_and_secret_are_in_the_save_for_its_narrator_until_struck(table, desk_at):
    table._timeline.state = replace(state_of(table), scene_index=1)
    desk = desk_at(table)
    [npc] = desk.options(Move("npc"), 1)
    desk.use(npc.id)
    reopened = Table(table.game, table.log)
    [kept] = desk_at(reopened).secrets()
    assert kept.label == npc.said("Name")
    assert npc.said("Want") in kept.value and npc.said("Secret") in kept.value
    assert npc.said("Secret") in str(reopened.history("ann"))
    assert npc.said("Secret") not in str(
        [reopened.history("bo"), desk_at(reopened, "bo").secrets()]
    )
    table.submit("bo", Move("x-card"))
    assert desk.secrets() == []
    assert npc.said("Name") not in [entry.text for entry in table.history("ann") if entry.private]


def test_an_idea_goes_with_the_words_that_it_drew_on(table, desk_at):
    tell(table, "Mr. Quince is painting the gazebo.")
    desk = desk_at(table)
    assert all("Quince" in idea.text for idea in desk.options(Move("scene")))
    table.submit("bo", Move("x-card"))
    assert desk.kept() == []
    assert not any("Quince" in idea.text for idea in desk.options(Move("scene")))


def test_an_idea_that_crosses_a_new_line_is_put_away(table, desk_at):
    desk = desk_at(table)
    [idea] = desk.options(Move("scene", {"steer": "a goose"}), 1)
    table.submit("bo", Move("limits", {"lines": "goose"}))
    with pytest.raises(StaleMove):
        desk.use(idea.id)


def test_a_damaged_or_unwritable_file_loses_no_new_idea(table, desk_at, tmp_path):
    list(desk_at(table).options(Move("scene")))
    [file] = (tmp_path / "ideas").iterdir()
    file.write_text("{", encoding="utf-8")
    assert desk_at(table).kept() == []
    file.unlink()
    file.mkdir()
    desk = desk_at(table)
    [idea] = desk.options(Move("scene"), 1)
    assert "won't outlast a restart" in desk.fault
    desk.use(idea.id)
    assert table.story().passages
