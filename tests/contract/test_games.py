"""What every game must hold to, under random legal play."""

import dataclasses
import json
from collections import Counter
from functools import cache
from random import Random

import pytest

from cardteller.core.chance import Chance
from cardteller.core.errors import BadInput, IllegalMove
from cardteller.core.offers import Move
from cardteller.library.corpus import load_corpus
from cardteller.registry import load_rules
from cardteller.table import table_moves
from cardteller.table.clock import PlayClock
from cardteller.table.events import SHARED_EVENTS
from cardteller.table.table import Table
from tests.support.random_player import play, random_move
from tests.support.tables import WITH_TOY, state_of, still_table, support

pytestmark = pytest.mark.usefixtures("toy_game")

MOVES = 500
CASES = [(game, n) for game in WITH_TOY for n in range(len(support(game).SETUPS))]
every_setup = pytest.mark.parametrize(("game_id", "setup"), CASES)


@cache
def played(game_id, setup):
    """A table after random play, and its state and time after each move."""
    table, rng, moments = still_table(game_id, setup), Random(setup), []
    for _ in range(MOVES):
        moments.append((state_of(table), table.now()))
        play(table, rng, 1)
    return table, moments


def offers_at(game, state, now):
    return {seat.id: game.offers(state, seat.id, now) for seat in game.seats(state)}


@every_setup
def test_cards_are_conserved(game_id, setup):
    rules = support(game_id)
    for state, _ in played(game_id, setup)[1]:
        assert Counter(rules.all_cards(state)) == Counter(rules.DECK)


@every_setup
def test_every_offered_move_is_accepted_and_leaves_the_old_state_alone(game_id, setup):
    game, rng = load_rules(game_id), Random(1)
    for state, now in played(game_id, setup)[1][::3]:
        before = repr(state)
        for seat, offers in offers_at(game, state, now).items():
            assert len({offer.kind for offer in offers}) == len(offers)
            for offer in offers:
                assert offer.kind in game.moves
                assert offer.kind not in table_moves.KINDS
                assert game.decide(state, seat, random_move(offer, rng), now, Chance("x"))
        assert repr(state) == before


@every_setup
def test_a_move_not_on_offer_is_refused_with_a_rule_and_an_alternative(game_id, setup):
    game = load_rules(game_id)
    for state, now in played(game_id, setup)[1][::10]:
        for seat, offers in offers_at(game, state, now).items():
            for kind in set(game.moves) - {offer.kind for offer in offers}:
                with pytest.raises(IllegalMove) as refusal:
                    game.decide(state, seat, Move(kind), now, Chance("x"))
                assert refusal.value.rule in load_corpus()
                assert refusal.value.instead


@every_setup
def test_there_is_no_dead_end(game_id, setup):
    game = load_rules(game_id)
    for state, now in played(game_id, setup)[1]:
        due = any(o.due for offers in offers_at(game, state, now).values() for o in offers)
        assert due or game.deadline(state) is not None or game.view(state, None, now).ending


@every_setup
def test_reloaded_state_equals_live_state(game_id, setup):
    live = played(game_id, setup)[0]
    reloaded = Table(live.game, live.log, PlayClock(lambda: 0.0))
    assert state_of(reloaded) == state_of(live)
    for viewer in (None, *(seat.id for seat in live.seats)):
        assert reloaded.look(viewer) == live.look(viewer)


@every_setup
def test_changing_the_secrets_changes_nobody_elses_view_or_offers(game_id, setup):
    game, rng, changed = load_rules(game_id), Random(2), 0
    for state, now in played(game_id, setup)[1][::4]:
        for viewer in (None, *(seat.id for seat in game.seats(state))):
            other = support(game_id).with_other_secrets(state, viewer, rng)
            changed += other != state
            assert game.view(other, viewer, now) == game.view(state, viewer, now)
            if viewer:
                assert game.offers(other, viewer, now) == game.offers(state, viewer, now)
    assert changed


@every_setup
def test_what_a_seat_sees_is_json_and_cites_real_rules(game_id, setup):
    table, moments = played(game_id, setup)
    cited = {id_ for seat in table.seats for e in table.history(seat.id) for id_ in e.sources}
    for state, now in moments[::10]:
        for seat, offers in offers_at(table.game, state, now).items():
            assert json.dumps(dataclasses.asdict(table.game.view(state, seat, now)))
            cited |= {offer.rule for offer in offers if offer.rule}
    assert cited
    assert cited - set(load_corpus()) == set()


@pytest.mark.parametrize("game_id", WITH_TOY)
@pytest.mark.parametrize("setup", [{}, {"players": 7}, {"nonsense": None}])
def test_a_bad_setup_is_bad_input(game_id, setup):
    with pytest.raises(BadInput):
        load_rules(game_id).start(setup, Chance("x"))


@pytest.mark.parametrize("game_id", WITH_TOY)
def test_no_two_events_are_stored_under_one_name(game_id):
    names = Counter(event.__name__ for event in (*SHARED_EVENTS, *load_rules(game_id).events))
    assert [name for name, count in names.items() if count > 1] == []
