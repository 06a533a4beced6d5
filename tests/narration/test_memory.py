from threading import Event

import pytest

from cardteller.core.events import TABLE, Noted
from cardteller.core.offers import Move
from cardteller.narration.cue import Expect
from cardteller.narration.memory import summaries, upkeep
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


@pytest.mark.parametrize(
    ("told", "line", "fact"),
    [
        pytest.param(
            [
                "A boy on stilts carries messages for a boiled egg.",
                "Everybody knows the stilt boy as Pim.",
            ],
            "I wave to Pim",
            "boiled egg",
            id="told before the name",
        ),
        pytest.param(
            ["The apothecary sets down a blue bottle. A fourth drop brings blindness."],
            "I uncork the bottle",
            "blindness",
            id="in the next sentence",
        ),
        pytest.param(
            ["You meet Orr by the pump.", "You owe Orr nine dollars.", "You wave to Orr."],
            "Where is Orr?",
            "nine dollars",
            id="before the last dealing",
        ),
    ],
)
def test_a_fact_comes_back_with_its_subject(rig, told, line, fact):
    for text in told:
        tell(rig.table, text)
    much_later(rig)
    assert fact in rig.prompt_for(line)


def test_a_door_does_not_recall_the_doors_of_other_places(rig):
    tell(rig.table, "The flood sweeps a piano through the door. The green door has a brass eye.")
    much_later(rig)
    assert "Known" not in rig.prompt_for("I knock on the door")
    assert "brass eye" in rig.prompt_for("I knock on the green door")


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
    assert "tarantula" in repr(rig.table.story().ledger) + str(
        summaries.recap(rig.table.story(), rig.table.view(None))
    )
    TAKE_BACK[how](rig.table, passage)
    story = rig.table.story()
    assert "tarantula" not in repr(
        (story.ledger, summaries.recap(story, rig.table.view(None)), rig.table.history(None))
    )
    assert "tarantula" not in rig.prompt_for("I ask Mr. Orr about his pet")


def test_a_struck_action_is_kept_out_of_the_cue_that_quotes_it(rig):
    line = "I tip the spiders into his bed"
    tell(rig.table, line, role="action")
    rig.table.submit(rig.table.seats[0].id, Move("x-card"))
    telling = rig.face().tell(cue_for(line))
    assert "spiders" not in repr((rig.model.told, telling))


def test_a_struck_narration_is_kept_out_of_a_cue_stored_with_it(rig):
    line = "Spiders pour from the vent."
    tell(rig.table, line)
    rig.table.submit(rig.table.seats[0].id, Move("x-card"))
    assert "Spiders" not in repr((rig.face().tell(cue_for(line)), rig.model.told))


def test_an_action_typed_again_after_the_x_card_is_told(rig):
    tell(rig.table, "I open the cellar door", role="action")
    rig.table.submit(rig.table.seats[0].id, Move("x-card"))
    assert "cellar" in rig.turn("I open the cellar door").provenance.cue["about"]


def test_an_edit_that_adds_words_adds_them_once(rig):
    passage, edited = tell(rig.table, "I open the door", role="action"), "I open the door slowly"
    rig.table.submit(
        rig.table.seats[0].id, Move("edit", {"passage": f"p{passage}", "text": edited})
    )
    assert rig.face().tell(cue_for(edited)).provenance.cue["about"] == edited


def test_a_pin_does_not_keep_a_struck_subject_in_the_ledger(rig):
    passage = tell(rig.table, "Here comes Mr. Tarantula.")
    rig.take_notes()
    rig.table.submit(rig.table.seats[0].id, Move("pin", {"subject": "Mr. Tarantula"}))
    TAKE_BACK["x-card"](rig.table, passage)
    assert "Tarantula" not in repr(rig.table.story().ledger)


def test_a_game_s_note_loses_the_words_of_a_struck_passage(rig):
    passage = tell(rig.table, "Orr is a man made of spiders.")
    fact = "The Thief: a man made of spiders."
    rig.table.record("ai", "x", Noted(audience=TABLE, subject="Orr", kind="person", fact=fact))
    TAKE_BACK["x-card"](rig.table, passage)
    assert rig.table.story().ledger[-1].facts == ("The Thief",)


def test_an_edit_just_after_an_undo_reaches_the_window(tmp_path):
    rig = Rig(tmp_path, ScriptedModel("A tarantula sits on the shelf. It is awake."))
    rig.turn("I look in")
    passage = max(rig.table.story().passages)
    TAKE_BACK["edit"](rig.table, tell(rig.table, "Rain falls."))
    rig.face().read_ahead(None)
    rig.table.rewind(None, host=True)
    TAKE_BACK["edit"](rig.table, passage)
    assert "tarantula" not in rig.prompt_for("I look again")


def test_the_model_cannot_put_in_the_ledger_what_the_story_never_said(rig):
    rig.model.answers = {"Kind": "thing", "Subject": "silver gun"}
    tell(rig.table, HURT)
    study(rig)
    assert "gun" not in repr(rig.table.story().ledger)


@pytest.mark.parametrize(
    ("summary", "kept"),
    [
        ("The milk man limped up the path.", True),
        ("The milk man limped up the path with Doctor Vane.", False),
        ("A storm wrecked the harbour, and a man drowned.", False),
    ],
)
def test_a_summary_that_invents_is_not_kept(rig, summary, kept):
    rig.model.answers = {"Summary": summary}
    begin_scene(rig.table)
    tell(rig.table, HURT)
    begin_scene(rig.table, "Next")
    study(rig)
    assert summaries.recap(rig.table.story(), rig.table.view(None)) == [summary if kept else HURT]


def test_a_players_verb_and_an_echo_of_their_line_recall_nothing(rig):
    tell(rig.table, "You look under the piano. Somebody gets a good look at a face.")
    much_later(rig)
    assert "Known" not in rig.prompt_for("I look under the piano")
