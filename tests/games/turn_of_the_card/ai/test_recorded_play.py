import pytest

from cardteller.app import App
from tests.support.adventuring import PICK, TOLL_HOUSE, Game
from tests.support.cassettes import cassette


@pytest.mark.cassette
def test_a_turn_on_the_embedded_model(tmp_path):
    with cassette("turn-of-the-card-turn") as model, App(tmp_path, "none") as app:
        table = app.new_table("turn-of-the-card", None, {"adventure": str(TOLL_HOUSE)}, "1")
        game = Game(app, table, model).do("I ask Nell about the secret passage")
        answer = game.last
        prompt = game.act(PICK).due()["stand"].prompt
        game.settle()
    assert (game.ids("known"), game.world.past) == (["passage"], {"door"})
    assert "range" in answer.text
    assert prompt.startswith("Security (Great). If you fail")
    assert {answer.by, game.last.by} <= {"model", "mixed"}
