"""Who the ledger takes for a person, in either game."""

import pytest

from cardteller.narration.cue import Expect
from cardteller.narration.guards import check_passage
from cardteller.narration.memory.noticing import named_in
from cardteller.registry import find_game
from cardteller.sitting.noting import take_notes
from tests.support.tables import GAMES, still_table, tell

both_games = pytest.mark.parametrize("game", GAMES)


def people_after(game, *passages):
    table = still_table(game)
    before = {entry.subject for entry in table.story().ledger}
    for text in passages:
        tell(table, text)
        take_notes(table, find_game(game).ai())
    return [e for e in table.story().ledger if e.kind == "person" and e.subject not in before]


@both_games
@pytest.mark.parametrize("name", ["Łukasz", "Nguyễn", "Ольга", "DeShawn", "王伟", "محمد", "Nell"])
@pytest.mark.parametrize("told", ["{} waves from the porch.", "You nod to {} and sit down."])
def test_a_name_in_any_script_gets_an_entry(game, name, told):
    assert [each.subject for each in people_after(game, told.format(name))] == [name]


@both_games
@pytest.mark.parametrize(
    "names", [("Anna Reyes", "Anna Kowal"), ("Mr. Pell", "Mrs. Pell"), ("Tom Hale", "Sara Hale")]
)
def test_two_people_may_share_a_name(game, names):
    people = people_after(game, *(f"{name} waits by the door." for name in (*names, names[0])))
    assert sorted(each.subject for each in people) == sorted(names)
    assert [each.subject for each in named_in(f"I follow {names[1]}", people)] == [names[1]]


@both_games
def test_a_surname_alone_is_somebody_already_met(game):
    assert len(people_after(game, "You meet Abel Orr.", "You wave to Orr.")) == 1


@both_games
def test_words_on_a_door_are_nobody(game):
    told = ("The door to Suite 9 is marked Staff Only.", "The key is for Suite 12, not for Staff.")
    assert people_after(game, *told) == []


@pytest.mark.parametrize(
    ("text", "flaw"),
    [("Mrs. Pell walks in.", None), ("Mr. Pell walks in.", "dead"), ("Poor Pell waves.", "dead")],
)
def test_the_dead_mans_widow_may_come_in(text, flaw):
    found = check_passage(text, Expect(dead=("Mr. Pell",)), (), None)
    assert (found and found.kind) == flaw


@pytest.mark.parametrize(
    ("who", "flaw"), [("Anna Kowal", None), ("Anna Reyes", "agency"), ("Then Anna", "agency")]
)
def test_a_player_characters_namesake_may_speak(who, flaw):
    expect = Expect(humans=("Anna", "Anna Reyes"))
    found = check_passage(f'{who} says, "Go home."', expect, (), None)
    assert (found and found.kind) == flaw
