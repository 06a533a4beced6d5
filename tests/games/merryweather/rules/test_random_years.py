from random import Random

import pytest

from cardteller.core.events import SeatPassed
from cardteller.games.merryweather.rules.game import GAME
from cardteller.library.corpus import load_corpus
from tests.support.merryweather import DECK, SETUPS, Year, all_cards
from tests.support.random_player import random_move


def step(year, rng):
    offers = [(p.id, o) for p in year.state.players for o in year.offers(p.id).values()]
    due, deadline = [each for each in offers if each[1].due], GAME.deadline(year.state)
    assert due or deadline is not None
    if deadline is not None and (not due or rng.random() < 0.2):
        year.wait(max(deadline - year.now, 0))
    else:
        seat, offer = rng.choice(due if due and rng.random() < 0.5 else offers)
        year.move(seat, random_move(offer, rng))


def disturb(year, rng):
    """A seat changes hands, and tries a move that isn't on offer."""
    player = rng.choice(year.state.players)
    controller = "ai" if player.human else "human"
    year.record([SeatPassed(audience="table", seat=player.id, controller=controller)])
    kind = rng.choice([kind for kind in GAME.moves if kind not in year.offers(player.id)])
    assert year.refusal(f"{player.id} {kind}").rule in load_corpus()


@pytest.mark.parametrize("disturbances", [0, 0.2])
@pytest.mark.parametrize("number", range(len(SETUPS)))
def test_random_legal_play_reaches_an_ending_with_every_card_accounted_for(number, disturbances):
    year, rng = Year(SETUPS[number], seed=str(number)), Random(number)
    for _ in range(20_000):
        if year.state.over:
            break
        if rng.random() < disturbances:
            disturb(year, rng)
        step(year, rng)
        assert sorted(all_cards(year.state)) == sorted(DECK)
    assert year.view().ending
