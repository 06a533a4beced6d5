import pytest

from cardteller.core.errors import BadInput
from cardteller.core.offers import Move
from tests.support.evening import told

POOL = (
    "We're in the drained swimming pool. Mrs. Kowalski has set a dinner table in the deep end, "
    "and nobody knows who the fifth plate is for."
)


def move(evening, seat, kind, **args):
    evening.sitting.submit(seat, Move(kind, args))
    evening.sitting.advance()
    return evening.view.story


def first_passage(evening):
    edit = next(offer for offer in evening.table.offers("ann") if offer.kind == "edit")
    return edit.field("passage").options[0].value


def test_the_notes_say_where_who_and_what_is_open_and_whose_idea_each_was(app):
    story = told(app, POOL).view.story
    assert (story.where, story.who) == ("the drained swimming pool", ("Mrs. Kowalski",))
    assert "fifth plate" in story.threads[0]
    assert {story.note(name).by for name in (story.where, *story.who, *story.threads)} == {"ann"}


def test_going_elsewhere_leaves_the_people_and_keeps_the_question(app):
    evening = told(app, POOL)
    story = move(evening, "ann", "narrate", text="We run to the bowling alley.")
    assert (story.where, story.who) == ("the bowling alley", ())
    assert "fifth plate" in story.threads[0]


def test_an_undo_takes_back_the_notes(app):
    evening = told(app, POOL)
    before = evening.view.story
    move(evening, "ann", "narrate", text="We run to the bowling alley, where Dale is waiting.")
    evening.table.rewind("ann", host=True)
    evening.sitting.advance()
    assert evening.view.story == before


def test_the_notes_follow_an_edit(app):
    evening = told(app, POOL)
    text = "We're in the hardware store. Dale won't say what is in the crate."
    story = move(evening, "ann", "edit", passage=first_passage(evening), text=text)
    assert (story.where, story.who) == ("the hardware store", ("Dale",))
    assert "plate" not in repr(story)


def test_the_x_card_takes_all_that_a_passage_brought_in(app):
    evening = told(app, POOL)
    move(evening, "bo", "x-card", passage=first_passage(evening))
    seen = repr((evening.view, evening.table.story().ledger))
    assert not any(word in seen for word in ("Kowalski", "swimming", "fifth plate"))


def test_a_player_corrects_the_notes(app):
    evening = told(app, POOL)
    story = move(evening, "bo", "correct", where="the diving tower", open="Who cooked?")
    assert (story.where, story.who) == ("the diving tower", ("Mrs. Kowalski",))
    story = move(evening, "cy", "correct", who="Dale, the cook", settled=["t1"])
    assert (story.who, story.threads) == (("Dale", "the cook"), ("Who cooked?",))
    with pytest.raises(BadInput, match="needs a word"):
        move(evening, "cy", "correct", where="???")
