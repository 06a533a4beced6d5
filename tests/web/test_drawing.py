"""Every state that random play reaches can be drawn, and shows no secret."""

import re
from random import Random
from types import SimpleNamespace

import pytest

from cardteller.core.cards import PLAYING_DECK
from cardteller.core.tarot import TAROT_DECK
from cardteller.web.cards import draw_card
from cardteller.web.drawing import FOLDER
from cardteller.web.frames import frame
from cardteller.web.viewer import Viewer
from tests.support.random_player import play
from tests.support.tables import GAMES, state_of, still_table, support


def drawn(table, seat):
    sitting, gathering = SimpleNamespace(draft=(), model=None), SimpleNamespace(absent=())
    room = SimpleNamespace(table=table, sitting=sitting, gathering=gathering)
    return frame(Viewer(room, "token", seat, host=False), after=max(0, table.move - 3))


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("setup", range(3))
def test_each_offer_is_a_form_and_no_page_changes_with_anothers_secrets(game, setup):
    table, rng = still_table(game, setup), Random(setup)
    for _ in range(40):
        play(table, rng, 4)
        seat = rng.choice([None, *(seat.id for seat in table.seats)])
        shown, state = drawn(table, seat), state_of(table)
        plays = seat and table.seat(seat).controller == "human"
        offers = table.game_offers(seat) if plays else []
        dock = shown.parts["dock"]
        passed = seat and table.seat(seat).controller == "ai"  # it can only be taken back
        kinds = {"seat"} if passed else {offer.kind for offer in offers}
        assert set(re.findall(r'data-kind="(.*?)"', dock)) == kinds
        fields = sorted(field.name for offer in offers for field in offer.fields)
        assert sorted(re.findall(r'data-field="(.*?)"', dock)) == fields
        table._timeline.state = support(game).with_other_secrets(state, seat, rng)
        assert drawn(table, seat) == shown
        table._timeline.state = state


def test_turned_cards_stay_on_the_table_with_their_outcome():
    for game in GAMES:
        table, rng = still_table(game), Random(1)
        while not any(hasattr(e, "outcome") and e.reveals for e in table.steps()[-1].events):
            play(table, rng, 1)
        assert 'class="step verdict' in drawn(table, None).parts["play"], game


def test_every_card_has_its_own_face_and_a_label():
    signs = set(re.findall(r'id="(.*?)"', (FOLDER / "static" / "cards.svg").read_text()))
    faces = {card: str(draw_card(card)) for card in (*PLAYING_DECK, *TAROT_DECK)}
    assert len({re.sub("aria-label=.*?>|<text.*?</text>", "", f) for f in faces.values()}) == 130
    for card, face in faces.items():
        assert f'role="img" aria-label="{getattr(card, "name", card)}' in face
        assert set(re.findall(r'#(.*?)"', face)) <= signs
