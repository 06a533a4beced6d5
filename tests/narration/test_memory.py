from threading import Event

import pytest

from cardteller.core.offers import Move
from cardteller.narration.cue import Expect
from cardteller.narration.memory import summaries, upkeep
from cardteller.narration.memory.subjects import names_in
from tests.support.scripted_model import ScriptedModel, fresh_passage
from tests.support.tables import begin_scene, tell
from tests.support.telling import Rig, cue_for

HURT = "The milk man limps up the path on a bandaged foot."


@pytest.fixture
def rig(tmp_path):
    return Rig(tmp_path, ScriptedModel())


def much_later(rig):
    for number in range(100):
        tell(rig.table, fresh_passage(1000 + number))
    rig.take_notes()
    rig.reload()


def study(rig):
    while events := upkeep.by_model(rig.table.story(), [], Expect(), rig.model, Event()):
        rig.table.record("memory", "remember", *events)


@pytest.mark.parametrize(
    "naming",
    [
        "The milk man, Mr. Orr, waves.",
        "It is Mr. Orr, the milk man.",
        "The milk man's name is Orr.",
        "The milk man introduces himself as Abel Orr.",
        '"Call me Orr," says the milk man.',
    ],
)
def test_the_milk_man_is_still_hurt_after_he_gets_a_name(rig, naming):
    tell(rig.table, HURT)
    tell(rig.table, naming)
    much_later(rig)
    assert "bandaged foot" in rig.prompt_for("I ask Orr about the route")


def test_a_thing_comes_back_when_it_is_named_and_not_before(rig):
    tell(rig.table, "A tin whistle lies in the drawer. It calls every dog in town.")
    much_later(rig)
    assert "every dog" not in rig.prompt_for("I look at the sky")
    assert "every dog" in rig.prompt_for("I blow the whistle")


def test_a_pinned_entry_is_in_every_prompt(rig):
    seat = rig.table.seats[0].id
    rig.table.submit(seat, Move("note", {"subject": "the lake", "fact": "is always warm"}))
    rig.table.submit(seat, Move("pin", {"subject": "the lake"}))
    assert all("always warm" in rig.prompt_for(f"I wait {n}") for n in range(30))


def test_the_dead_do_not_come_back(tmp_path):
    rig = Rig(tmp_path, ScriptedModel(*['Orr walks in and waves. "Morning," Orr says.'] * 2))
    note = {"subject": "Orr", "fact": "drowned", "kind": "person", "status": "dead"}
    rig.table.submit(rig.table.seats[0].id, Move("note", note))
    assert rig.turn().provenance.by == "oracle"


TAKE_BACK = {
    "x-card": lambda table, p: table.submit(
        table.seats[0].id, Move("x-card", {"passage": f"p{p}"})
    ),
    "edit": lambda table, p: table.submit(
        table.seats[0].id, Move("edit", {"passage": f"p{p}", "text": "Nobody is there."})
    ),
    "undo": lambda table, p: [table.rewind(None, host=True) for _ in range(2)],
}


@pytest.mark.parametrize("how", TAKE_BACK)
def test_text_taken_back_never_returns_by_window_ledger_summary_or_search(tmp_path, how):
    answers = {"Kind": "thing", "Subject": "tarantula", "Summary": "A tarantula appeared."}
    model = ScriptedModel("Old Mr. Orr keeps a tarantula. It is awake.", answers=answers)
    rig = Rig(tmp_path, model)
    begin_scene(rig.table)
    rig.turn("I look in")
    passage = max(rig.table.story().passages)
    begin_scene(rig.table, "Next")
    rig.take_notes()
    study(rig)
    assert "tarantula" in repr(rig.table.story().ledger) + str(summaries.recap(rig.table.story()))
    TAKE_BACK[how](rig.table, passage)
    story = rig.table.story()
    assert "tarantula" not in repr((story.ledger, summaries.recap(story), rig.table.history(None)))
    assert "tarantula" not in rig.prompt_for("I ask Mr. Orr about his pet")


def test_a_struck_action_is_kept_out_of_the_cue_that_quotes_it(rig):
    line = "I tip the spiders into his bed"
    tell(rig.table, line, role="action")
    rig.table.submit(rig.table.seats[0].id, Move("x-card"))
    telling = rig.face().tell(cue_for(line))
    assert "spiders" not in repr((rig.model.told, telling))


def test_the_model_cannot_put_in_the_ledger_what_the_story_never_said(rig):
    rig.model.answers = {"Kind": "thing", "Subject": "silver gun"}
    tell(rig.table, HURT)
    study(rig)
    assert "gun" not in repr(rig.table.story().ledger)


def test_names_are_told_from_the_first_words_of_sentences():
    sentence = 'Behind Dr. Vane, Ottoline Pruitt says, "Look at Elm Street."'
    assert [name.split()[-1] for name in names_in(sentence)] == ["Vane", "Pruitt", "Street"]
    assert names_in("Rain falls on the roof.") == []
