import pytest

from cardteller.app import App
from cardteller.core.offers import Move
from cardteller.language.topics import brings_in
from tests.support.cassettes import cassette


@pytest.mark.cassette
def test_the_embedded_model_narrates_a_beat_a_principle_and_a_friends_answer(tmp_path):
    with App(tmp_path, "none") as app, cassette("merryweather-first-scene") as model:
        app.model = model
        table = app.new_table("merryweather", None, {"players": "Wren"}, "recorded")
        sitting = app.sit(table)

        def play(kind, **args):
            before = len(table.story().passages)
            sitting.submit("wren", Move(kind, args))
            sitting.advance()
            return [p for p in list(table.story().passages.values())[before:] if p.by != "human"]

        sitting.advance()
        (opening,) = table.story().passages.values()
        look = play("act", text="I look in the nearest mailbox")[0]
        purchase = table.view("wren").affordable[0]
        bought = play("buy", card=purchase.card, date=purchase.date)[0]
        friend = next(seat for seat in table.seats[1:] if seat.id != table.view(None).narrator)
        (answer,) = play("ask", who=friend.id, text="which way should we go?")

        assert [p.by for p in (opening, look, bought, answer)] == ["model"] * 4
        assert "mw.scene.summer-1" in opening.provenance.sources
        assert "mailbox" in look.text
        assert brings_in(bought.text, purchase.principle)
        assert (answer.speaker, table.view(None).owed) == (friend.character, ())
