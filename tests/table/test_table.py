from random import Random

import pytest

from cardteller.core.errors import BadInput, IllegalMove, StaleMove
from cardteller.core.events import Told
from cardteller.core.offers import Move
from cardteller.table.clock import PlayClock
from cardteller.table.table import Table
from tests.support.random_player import choose, play, random_move
from tests.support.tables import GAMES, state_of, still_table, tell

both_games = pytest.mark.parametrize("game", GAMES)


def human_table(game):
    table = still_table(game)
    for seat in table.seats:
        if seat.controller == "ai":
            table.submit(seat.id, Move("seat", {"seat": seat.id}))
    return table


def next_move(table, rng):
    seat, offer = choose({s.id: table.game_offers(s.id) for s in table.seats}, rng)
    return seat, random_move(offer, rng)


@both_games
def test_undoing_and_replaying_a_move_draws_the_same_cards(game):
    table, rng = human_table(game), Random(3)
    for _ in range(60):
        before, (seat, move) = state_of(table), next_move(table, rng)
        table.submit(seat, move)
        after = state_of(table)
        table.rewind(None, host=True)
        assert state_of(table) == before
        table.submit(seat, Move(move.kind, move.args))
        assert state_of(table) == after
    assert state_of(Table(table.game, table.log)) == after


@both_games
def test_only_the_host_rewinds_past_a_revealed_card_and_everyone_is_told(game):
    table, rng = human_table(game), Random(4)
    seat = None
    while seat is None or not any(event.reveals for event in table.steps()[-1].events):
        seat, move = next_move(table, rng)
        table.submit(seat, move)
    with pytest.raises(IllegalMove, match="only the host"):
        table.rewind(seat, host=False)
    table.rewind(seat, host=True)
    assert "host rewound" in table.history(None)[-1].text


def test_a_new_game_has_nothing_to_undo():
    with pytest.raises(IllegalMove, match="no move to take back"):
        still_table().rewind(None, host=True)


@both_games
def test_a_second_tap_and_an_answer_from_before_an_undo_are_stale(game):
    table, rng = human_table(game), Random(5)
    for _ in range(30):
        seat, move = next_move(table, rng)
        table.submit(seat, move)
        with pytest.raises(StaleMove):
            table.submit(seat, move)
    table.rewind(None, host=True)
    with pytest.raises(StaleMove):
        table.submit(seat, move)


def test_a_refused_move_leaves_no_trace():
    table = still_table()
    with pytest.raises(BadInput, match="isn't a move"):
        table.submit(table.seats[0].id, Move("cheat"))
    assert (table.move, len(table.log.rows())) == (1, 1)


def test_subscribers_hear_of_a_move_only_once_it_is_saved():
    table, saved = still_table(), []
    table.subscribe(lambda change: saved.append(table.log.rows()[-1].number == change.move))
    play(table, Random(1), 5)
    assert saved == [True] * (table.move - 1)


def test_a_private_passage_reaches_only_its_audience():
    table = still_table()
    one, other = (seat.id for seat in table.seats[:2])
    table.record("ai", "x", Told(audience=(one,), seat=one, speaker="", role="speech", text="psst"))
    assert table.history(one)[-1].private
    assert "psst" not in repr((table.history(other), table.history(None), table.story().passages))


def test_the_x_card_and_limits_outlast_an_undo():
    table = still_table()
    seat = table.seats[0].id
    spiders = tell(table, "Spiders pour from the vent.")
    tell(table, "The lights go out.")
    table.submit(seat, Move("x-card", {"passage": f"p{spiders}"}))
    table.submit(seat, Move("limits", {"lines": "spiders; drowning", "veils": "none"}))
    table.rewind(None, host=True)
    for story in (table.story(), Table(table.game, table.log).story()):
        assert (story.passages, story.lines, story.veils) == ({}, ("spiders", "drowning"), ())


def test_players_read_correct_pin_and_remove_ledger_entries():
    table = still_table()
    seat = table.seats[0].id

    def orr(move, **args):
        table.submit(seat, Move(move, args))
        return next((e for e in table.story().ledger if e.subject == "the milk man"), None)

    orr("note", subject="the milk man", fact="is hurt", also="Mr. Orr", kind="person")
    assert orr("note", subject="mr. orr", fact="has mended").facts == ("has mended",)
    assert orr("pin", subject="Mr. Orr").pinned
    assert not orr("pin", subject="Mr. Orr").pinned
    assert orr("forget", subject="the milk man") is None


def test_merryweather_refuses_sexual_text_from_any_move():
    table = still_table("merryweather")
    with pytest.raises(IllegalMove, match="high-schoolers"):
        table.submit(table.seats[0].id, Move("note", {"subject": "x", "fact": "erotic"}))
    table.submit(table.seats[0].id, Move("limits", {"lines": "sexual content, spiders"}))
    assert table.story().lines == ("spiders",)


def test_the_clock_stands_still_while_held():
    time = [0.0]
    clock = PlayClock(lambda: time[0])
    for change in (+1, +1, -1, -1):
        time[0] += 10
        clock.hold(change)
    time[0] += 5
    assert clock.now() == 15


def test_an_emptied_limit_is_cleared_and_one_left_out_is_kept():
    table = still_table()
    for given in ({"lines": "spiders", "veils": "blood"}, {"lines": " "}):
        table.submit(table.seats[0].id, Move("limits", given))
    assert (table.story().lines, table.story().veils) == ((), ("blood",))


@both_games
def test_undo_takes_back_edits_latest_first_and_then_the_move(game):
    table = still_table(game)
    seat, other = (each.id for each in table.seats[:2])
    passage, ledger = tell(table, "The gate is shut."), table.story().ledger
    table.submit(seat, Move("edit", {"passage": f"p{passage}", "text": "The gate is ajar."}))
    table.submit(seat, Move("note", {"subject": "the gate", "fact": "is green"}))
    assert table.next_undo().what.endswith("change to the ledger")
    with pytest.raises(IllegalMove, match="another's"):
        table.rewind(other, host=False)
    table.rewind(seat, host=False)
    assert table.story().ledger == ledger
    assert "edit (“The gate is ajar.”)" in table.next_undo().what
    table.rewind(seat, host=False)
    for story in (table.story(), Table(table.game, table.log).story()):
        assert story.passages[passage].text == "The gate is shut."
