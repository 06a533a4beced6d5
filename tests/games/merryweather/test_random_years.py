from random import Random

import pytest

from cardteller.games.merryweather.game import GAME
from tests.support.merryweather import DECK, SETUPS, Year, all_cards


def any_answer(offer, rng):
    args = {}
    for field in offer.fields:
        values = [option.value for option in field.available(args)]
        if field.type == "choice":
            args[field.name] = rng.choice(values)
        elif field.type == "choices":
            args[field.name] = rng.sample(values, rng.randint(field.least, len(values)))
        elif field.type == "number":
            args[field.name] = rng.randint(field.least, min(field.most, 4))
        elif field.required or rng.random() < 0.5:
            args[field.name] = "something happens"
    return offer.move(**args)


def play_at_random(year, rng):
    for _ in range(20_000):
        if year.state.over:
            return
        offers = [(p.id, o) for p in year.state.players for o in year.offers(p.id).values()]
        due, deadline = [each for each in offers if each[1].due], GAME.deadline(year.state)
        assert due or deadline is not None
        if deadline is not None and (not due or rng.random() < 0.2):
            year.wait(max(deadline - year.now, 0))
        else:
            seat, offer = rng.choice(due if due and rng.random() < 0.5 else offers)
            year.move(seat, any_answer(offer, rng))
        assert sorted(all_cards(year.state)) == sorted(DECK)


@pytest.mark.parametrize("number", range(len(SETUPS)))
def test_random_legal_play_reaches_an_ending_with_every_card_accounted_for(number):
    year = Year(SETUPS[number], seed=str(number))
    play_at_random(year, Random(number))
    assert year.view().ending
