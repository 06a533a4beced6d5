import pytest

from cardteller.app import App
from cardteller.core.offers import Move
from tests.support.cassettes import cassette


@pytest.mark.cassette
def test_a_turn_on_the_embedded_model(tmp_path):
    with cassette("turn-of-the-card-turn") as model, App(tmp_path, "none") as app:
        app.model = model
        table = app.new_table("turn-of-the-card", None, {"premise": "heist"}, "1")
        sitting = app.sit(table)
        sitting.advance()
        sitting.submit("mara", Move("act", {"text": "I pick the lock on the office door"}))
        sitting.advance()
        prompt = table.game_offers("mara")[0].prompt
        sitting.submit("mara", Move("stand"))
        sitting.advance()
    assert prompt.startswith("Security (Great). If you fail, ")
    _opening, _action, outcome, beat = table.story().passages.values()
    assert (outcome.by, beat.by) == ("model", "model")
    assert outcome.text.startswith("You pick the lock on the office door, and ")
    assert "Suite 614" in beat.text
