from threading import Event

import pytest

from cardteller.app import App
from cardteller.core.offers import Move
from cardteller.narration.updates import Drafted
from cardteller.sitting.idle import work_ahead
from tests.support.adventuring import PICK, TOLL_HOUSE
from tests.support.scripted_model import ScriptedEmbeddedModel, ScriptedModel
from tests.support.tables import state_of

SOLO = {"players": "Mara", "adventure": str(TOLL_HOUSE)}
LOCK = Move("act", {"text": PICK})
PROSE = "A bolt slides in the wall. A moth lifts off the lamp."


@pytest.fixture
def choosing():
    """Mara has been asked for a play, and may Stand or Push."""
    with App(model="none") as app:
        with app.sit(app.new_table("turn-of-the-card", "ours", SOLO, "seed")) as sitting:
            sitting.advance()
            sitting.submit("mara", LOCK)
            sitting.advance()
        app.model = ScriptedEmbeddedModel(PROSE)
        with app.sit(app.saves.open("ours")) as sitting:
            yield sitting


def idle(sitting):
    work_ahead(sitting.table, sitting.ai, sitting.teller, Event())


def stand(sitting):
    before = max(sitting.table.story().passages)
    sitting.submit("mara", Move("stand"))
    sitting.advance()
    return [p.text for p in sitting.table.story().passages.values() if p.id > before]


def test_a_rehearsal_shows_nothing_and_changes_nothing(choosing):
    table, updates = choosing.table, []
    choosing.subscribe(updates.append)
    before = repr((state_of(table), table.log.rows(), table.look("mara"), vars(table.story())))
    idle(choosing)
    assert choosing.model.told
    assert not updates
    assert not choosing.teller.briefer.window.exchanges
    assert before == repr(
        (state_of(table), table.log.rows(), table.look("mara"), vars(table.story()))
    )


def test_the_rehearsed_move_is_told_without_waiting_for_the_model(choosing):
    model, updates = choosing.model, []
    choosing.subscribe(updates.append)
    idle(choosing)
    calls = len(model.told), len(model.filled)
    assert "A bolt slides in the wall." in stand(choosing)[0]
    assert any("bolt slides" in u.sentence for u in updates if isinstance(u, Drafted))
    assert (len(model.told), len(model.filled)) == calls


def test_an_interrupted_rehearsal_is_taken_up_where_it_stopped(choosing):
    def interrupted(cancel):
        yield " A bolt slides"
        cancel.set()
        yield " never heard"

    choosing.model.passages[:] = [interrupted, "in the wall. A moth lifts off the lamp."]
    idle(choosing)
    assert "A bolt slides in the wall." in stand(choosing)[0]
    assert choosing.model.told[1].opening.endswith(" A bolt slides")


def test_a_rehearsal_is_not_used_once_the_table_has_changed(choosing):
    idle(choosing)
    choosing.submit("mara", Move("limits", {"lines": "spiders"}))
    assert "bolt" not in stand(choosing)[0]


def test_every_card_of_a_pull_is_rehearsed_and_none_is_turned():
    with App(model="none") as app:
        form = {"players": "Ann", "clock": "beats"}
        with app.sit(app.new_table("merryweather", "ours", form, "e")) as sitting:
            sitting.advance()
            sitting.submit("ann", Move("act", {"text": "I leap across to the other roof"}))
            sitting.advance()
        app.model = model = ScriptedEmbeddedModel()
        with app.sit(app.saves.open("ours")) as sitting:
            table = sitting.table
            (draw,) = (offer for offer in table.game_offers("ann") if offer.kind == "draw")
            before = repr((state_of(table), table.log.rows(), vars(table.story())))
            idle(sitting)
            assert before == repr((state_of(table), table.log.rows(), vars(table.story())))
            rehearsed = len(model.told)
            sitting.submit("ann", draw.move(card=draw.field("card").options[0].value))
            sitting.advance()
            told = [p for p in table.story().recent(2) if p.role == "narration"]
            assert [passage.by for passage in told] == ["model"]
            assert not [each for each in model.told[rehearsed:] if "Ann tries" in each.user]


def test_only_the_embedded_model_rehearses():
    with App(model="none") as app:
        app.model = ScriptedModel()
        with app.sit(app.new_table("turn-of-the-card", None, SOLO, "seed")) as sitting:
            sitting.advance()
            sitting.submit("mara", LOCK)
            sitting.advance()
            told = len(app.model.told)
            idle(sitting)
            assert len(app.model.told) == told
