from contextlib import closing
from threading import Event
from unittest.mock import Mock, patch

import pytest

from cardteller.app import App
from cardteller.core.errors import BadInput, CardtellerError
from cardteller.core.offers import Move
from cardteller.narration.guards import Flaw
from cardteller.narration.updates import Drafted, Notice, Understood, Withdrawn
from cardteller.sitting.sitting import Busy
from cardteller.sitting.why import why
from tests.support.adventuring import PICK, TOLL_HOUSE
from tests.support.mock_model import KEY, MockModel, Raw, Say, error, obliging
from tests.support.scripted_model import ScriptedModel

PATIENCE = 15
SOLO = {"players": "Mara", "adventure": str(TOLL_HOUSE)}
LOCK = Move("act", {"text": PICK})


@pytest.fixture
def app():
    """With a save in which Mara's play has been settled, and is yet to be told."""
    with App(model="none") as app:
        with app.sit(app.new_table("turn-of-the-card", "ours", SOLO, "seed")) as sitting:
            sitting.advance()
            sitting.submit("mara", LOCK)
            sitting.advance()
            sitting.submit("mara", Move("stand"))
        yield app


def sit(app, model):
    app.model = model
    sitting, updates = app.sit(app.saves.open("ours")), []
    sitting.subscribe(updates.append)
    return sitting, updates


def last_passage(sitting):
    return sitting.table.story().recent(1)[0]


@pytest.fixture
def mid_passage(app):
    """A sitting that has shown a passage's opening, and whose model has stalled."""
    shown = Event()

    def stalling(cancel):
        yield " Spiders pour from the lock. They"
        shown.set()
        assert cancel.wait(PATIENCE)
        yield " keep coming."

    sitting, updates = sit(app, ScriptedModel(stalling))
    with sitting:
        sitting.start()
        assert shown.wait(PATIENCE)
        assert updates[-1] == Drafted(sitting.draft[-1])
        yield sitting, updates


def test_stopping_a_passage_keeps_the_cards_and_lets_the_oracle_tell_them(mid_passage):
    sitting, updates = mid_passage
    told = max(sitting.table.story().passages)
    sitting.stop_passage()
    assert sitting.wait(PATIENCE)
    assert any(isinstance(update, Withdrawn) for update in updates)
    assert next(p.by for p in sitting.table.story().passages.values() if p.id > told) == "oracle"


def test_the_x_card_stops_a_draft_and_strikes_nothing_else(mid_passage):
    sitting, updates = mid_passage
    before = sitting.table.story().passages
    sitting.submit("mara", Move("x-card"))
    assert sitting.wait(PATIENCE)
    after = sitting.table.story().passages
    assert before.items() < after.items()
    assert "Spiders" not in repr(after)
    assert any(isinstance(update, Withdrawn) for update in updates)


def test_an_undo_takes_pending_work_back_with_it(mid_passage):
    sitting, _ = mid_passage
    sitting.table.rewind("mara", host=True)
    assert sitting.wait(PATIENCE)
    assert "stand" in {offer.kind for offer in sitting.table.offers("mara")}
    assert "Spiders" not in repr(sitting.table.history("mara"))


def test_a_passage_cut_off_by_quitting_is_told_at_the_next_sitting(app, mid_passage):
    mid_passage[0].close()
    with sit(app, ScriptedModel())[0] as sitting:
        assert sitting.advance()
        assert last_passage(sitting).by == "model"


def test_a_stop_just_before_the_model_begins_still_stops_it_and_only_once(app):
    sitting, _ = sit(app, ScriptedModel())
    told, stops = max(sitting.table.story().passages), [sitting.stop_passage]
    sitting.subscribe(lambda update: update == Busy(True) and stops and stops.pop()())
    with sitting:
        sitting.start()
        assert sitting.wait(PATIENCE)
        since = [p.by for p in sitting.table.story().passages.values() if p.id > told]
        assert since[0] == "oracle"
        sitting.stop_passage()  # with nothing to stop
        sitting.retell().result(PATIENCE)
        assert last_passage(sitting).by == "model"


def test_a_line_drawn_in_mid_passage_holds_for_that_passage(mid_passage):
    sitting, _ = mid_passage
    sitting.submit("mara", Move("limits", {"lines": "spiders"}))
    assert sitting.wait(PATIENCE / 2)
    assert "Spiders" not in repr(sitting.table.story().passages)


def test_the_x_card_between_a_draft_and_its_redraft_spares_the_passage_before(app):
    sitting, _ = sit(app, ScriptedModel())
    cards = [Move("x-card")]

    def too_slow(cancel):
        sitting.submit("mara", cards.pop())
        yield " More of them."

    app.model.passages = ["Spiders pour from the lock. They keep on coming.", too_slow]
    review = Mock(side_effect=[Flaw("form", "it rambled", "Be brief."), *[None] * 9])
    with sitting, patch("cardteller.narration.drafting.check_passage", review):
        before = sitting.table.story().passages
        sitting.advance()
        assert not cards
        assert before.items() < sitting.table.story().passages.items()


def test_another_process_s_x_card_calls_off_the_draft(app):
    def struck_meanwhile(cancel):
        yield " Spiders pour from the lock. They keep on coming out"
        with closing(app.saves.open("ours")) as other:
            other.submit("mara", Move("x-card"))
        yield " of it."

    with sit(app, ScriptedModel(struck_meanwhile))[0] as sitting:
        sitting.advance()
        assert "Spiders" not in repr(sitting.table.story().passages)


def test_a_retelling_still_waiting_at_the_close_is_answered(mid_passage):
    sitting, _ = mid_passage
    waiting = sitting.retell()
    sitting.close()
    assert waiting.done()
    assert len(sitting.model.told) == 1


def test_the_ai_carries_on_by_itself_once_the_disk_is_back(app, monkeypatch):
    monkeypatch.setattr("cardteller.sitting.sitting._POLL_S", 0.01)
    sitting, updates = sit(app, ScriptedModel())
    saved = Event()
    sitting.subscribe(lambda update: getattr(update, "origin", "") == "ai" and saved.set())
    with sitting:
        sitting.table.log._db.execute("PRAGMA query_only = 1")
        sitting.start()
        assert sitting.wait(PATIENCE)
        assert not saved.wait(0.1)
        assert (len(app.model.told), sitting.draft) == (1, ())
        with sitting.table.lock:
            sitting.table.log._db.execute("PRAGMA query_only = 0")
        assert saved.wait(PATIENCE)
    (notice,) = (update.text for update in updates if isinstance(update, Notice))
    assert "read-only" in notice


def test_an_ai_move_that_is_always_stale_is_given_up(app):
    with sit(app, None)[0] as sitting, pytest.raises(CardtellerError, match="is stuck"):
        sitting.ai = Mock(wraps=sitting.ai)
        sitting.ai.move.return_value = Move("narrate", token="old")
        sitting.advance()


def test_a_paid_model_s_story_is_still_indexed_for_recall(app):
    model, embedded = ScriptedModel(), Event()
    model.free = False
    with sit(app, model)[0] as sitting:
        sitting.teller.briefer.recall.index = lambda story: embedded.set()
        sitting.start()
        assert embedded.wait(PATIENCE)


def test_a_retelling_changes_the_prose_and_nothing_else(app):
    with sit(app, ScriptedModel())[0] as sitting:
        sitting.advance(1)
        old = last_passage(sitting)
        sitting.advance()
        before, view = sitting.table.story().passages, sitting.table.view("mara")
        sitting.retell().result()
        new = last_passage(sitting)
        assert sitting.table.story().passages == {**before, old.id: new}
        assert sitting.table.view("mara") == view
        assert new.text != old.text
        assert old.text not in repr(app.model.told[-1])


def test_there_is_nothing_to_retell_before_the_ai_has_spoken(app):
    with app.sit(app.new_table("turn-of-the-card", None, SOLO)) as sitting, pytest.raises(BadInput):
        sitting.retell().result()


def test_why_gives_the_play_its_rule_and_the_passages_behind_the_prose(app):
    with sit(app, ScriptedModel())[0] as sitting:
        sitting.advance(1)
        answer = why(sitting.table, app.library, "mara")
    assert any("Security" in entry.text for entry in answer.plays)
    assert answer.told.sources
    assert set(answer.told.sources) < {passage.id for passage in answer.passages}


def test_a_paid_model_does_no_work_ahead(app):
    model = ScriptedModel()
    model.free = False
    with sit(app, model)[0] as sitting:
        sitting.start()
        assert sitting.wait(PATIENCE)
    assert model.told
    assert not model.warmed
    assert not any(request.purpose == "aside" for request in model.filled)


FAULTS = {
    "wrong key": error(401, f"Incorrect API key provided: {KEY}"),
    "server error": error(500),
    "html": Raw(200, "<html>Sign in</html>", {"Content-Type": "text/html"}),
    "stall": Say("The pins drop. One", stall=True),
    "cut short": Say("The pins drop. One", finish=None),
    "length": Say("The pins drop. One", finish="length"),
    "filtered": Say("", finish="content_filter"),
    "empty": Say(""),
}


@pytest.mark.parametrize("fault", FAULTS)
def test_a_fault_costs_one_line_and_no_card(app, fault):
    with MockModel(default=FAULTS[fault]) as mock:
        sitting, updates = sit(app, mock.connect(timeout=0.4))
        with sitting:
            hand = sitting.table.view("mara").hand
            sitting.advance(1)
            assert (last_passage(sitting).by, sitting.table.view("mara").hand) == ("oracle", hand)
    (notice,) = (update.text for update in updates if isinstance(update, Notice))
    assert "\n" not in notice
    assert KEY not in notice
    assert KEY.encode() not in app.saves.path("ours").read_bytes()
    assert not sitting.draft


def test_the_model_is_back_in_use_once_it_recovers(app):
    with MockModel(Say(""), default=obliging) as mock, sit(app, mock.connect())[0] as sitting:
        sitting.advance(1)
        assert last_passage(sitting).by == "oracle"
        sitting.retell().result()
        assert last_passage(sitting).by == "model"


@pytest.mark.parametrize("has_model", [True, False])
def test_how_a_line_was_taken_is_shown_before_the_model_is_asked(has_model):
    with App(model="none") as app:
        app.model = ScriptedModel() if has_model else None
        with app.sit(app.new_table("turn-of-the-card", None, SOLO, "seed")) as sitting:
            sitting.advance()
            way, updates = sitting.table.view("mara").world.exits[0], []
            sitting.subscribe(updates.append)
            sitting.submit("mara", Move("act", {"text": f"I wait, then go to {way.name}"}))
            sitting.advance()
    shown = [u.text for u in updates if isinstance(u, Understood)]
    assert shown == ["Waiting.", f"Waiting, then making for {way.name}."] * has_model
    assert not sitting.understood
