from random import Random

import pytest

from cardteller.core.offers import Move
from cardteller.llm.model import Blank
from cardteller.narration.cue import Expect
from cardteller.narration.oracle import Oracle
from cardteller.narration.updates import Drafted, Withdrawn
from cardteller.narration.window import tokens
from tests.support.scripted_model import ScriptedEmbeddedModel, ScriptedModel, whole_prompt
from tests.support.telling import Rig, cue_for

GOOD = "The hinge groans. A moth lifts off the lamp."
SPEAKS_FOR_MARA = 'The hinge groans. "I give up," Mara says.'
MARA = Expect(humans=("Mara",))


def test_a_draft_is_shown_by_sentences_and_records_its_sources(tmp_path):
    rig = Rig(tmp_path, ScriptedModel(GOOD))
    telling = rig.turn(passages=("totc.arcana.the-tower",))
    assert rig.shown == [Drafted("The hinge groans."), Drafted("A moth lifts off the lamp.")]
    assert (telling.text, telling.provenance.by) == (GOOD, "model")
    assert telling.provenance.sources == ("totc.arcana.the-tower",)
    assert rig.library.fetch(["totc.arcana.the-tower"])[0].gist in rig.model.told[0].user


def test_the_passage_opens_with_the_settled_fact(tmp_path):
    rig = Rig(tmp_path, ScriptedModel(GOOD))
    assert rig.turn(openings=("The lock holds.",)).text == f"The lock holds. {GOOD}"


@pytest.mark.parametrize(
    ("second", "added"),
    [("a drawer slides out.", " Behind Bo, a drawer slides out."), ("Ann.", "")],
)
def test_a_passage_that_stops_short_is_led_on(tmp_path, second, added):
    rig = Rig(tmp_path, ScriptedEmbeddedModel("The hinge groans.", second))
    assert rig.turn(further="Behind Bo,").text == f"The hinge groans.{added}"


def test_a_flawed_draft_is_withdrawn_and_redrafted(tmp_path):
    rig = Rig(tmp_path, ScriptedModel(SPEAKS_FOR_MARA, GOOD))
    assert rig.turn(expect=MARA).text == GOOD
    assert [type(update) for update in rig.shown] == [Drafted, Withdrawn, Drafted, Drafted]


def test_after_two_flawed_drafts_the_oracle_stands_in(tmp_path):
    rig = Rig(tmp_path, ScriptedModel(SPEAKS_FOR_MARA, "The hinge groans and the", GOOD))
    telling = rig.turn(expect=MARA)
    assert (telling.text, telling.provenance.by) == ("The oracle speaks.", "oracle")
    assert len(rig.model.told) == 2


def test_a_whole_passage_ends_before_a_flawed_sentence(tmp_path):
    rig = Rig(tmp_path, ScriptedModel(f'{GOOD} "I give up," Mara says. Rain falls.'))
    assert rig.turn(expect=MARA).text == GOOD


def test_lines_bind_the_model_and_the_oracle(tmp_path):
    rig = Rig(tmp_path, ScriptedModel(*["A spider drops from the lamp. It is large."] * 2))
    rig.table.submit(rig.table.seats[0].id, Move("limits", {"lines": "spiders"}))
    assert "spider" not in rig.turn(oracle=("A spider waits.",)).text
    assert "Never include: spiders" in rig.model.told[0].user


def test_merryweather_accepts_nothing_sexual_from_a_model_or_a_book(tmp_path):
    rig = Rig(tmp_path, ScriptedModel(*["It is erotic. Rain falls."] * 2), "merryweather")
    book = tmp_path / "notes.txt"
    book.write_text("The velvet boathouse is an erotic place.", encoding="utf-8")
    rig.library.add(book)
    assert rig.turn("I go to the velvet boathouse").provenance.by == "oracle"
    assert "erotic" not in repr((rig.shown, rig.model.told))
    rig.model.answers["Name"] = "erotic"
    assert rig.face().fill("memory/note", {"passage": "x"}, [Blank("Name")]) is None


def test_an_imported_book_grounds_a_passage_and_is_cited(tmp_path):
    rig = Rig(tmp_path, ScriptedModel(GOOD))
    book = tmp_path / "notes.txt"
    book.write_text("The velvet boathouse has a piano with no black keys.", encoding="utf-8")
    rig.library.add(book)
    (source,) = rig.turn("I go to the velvet boathouse").provenance.sources
    assert rig.library.fetch([source])[0].kind == "book"
    assert "no black keys" in rig.model.told[0].user


def test_each_prompt_continues_the_last_and_what_was_read_ahead(tmp_path):
    rig = Rig(tmp_path, ScriptedModel())
    rig.turn("I knock")
    rig.face().read_ahead(cue_for("I knock again"))
    rig.turn("I knock again", passages=("totc.craft.failure",))
    first, second = rig.model.told
    assert second.earlier[-1][0] == first.user
    assert second.user.startswith(rig.model.warmed[0].user)


@pytest.mark.parametrize("line", ["I wait", "雨" * 2000, "very " * 400])
def test_every_request_fits_the_window_and_keeps_the_scene_and_the_last_input(tmp_path, line):
    rig = Rig(tmp_path, ScriptedModel())
    stage = rig.face().briefer.brief(None, rig.table.story(), rig.teller._stage).request.user
    for turn in range(500 if len(line) < 10 else 12):
        rig.turn(f"{line} {turn}")
        request = rig.model.told[-1]
        assert tokens(whole_prompt(request)) + request.max_tokens <= 4096
        assert f"{line[-4:]} {turn}" in request.user
        assert all(fact in whole_prompt(request) for fact in stage.splitlines())


def test_players_text_is_never_expanded_as_a_template(tmp_path):
    line = "{{ 7 * 7 }} {#nowhere} {passage}"
    assert line in Rig(tmp_path, ScriptedModel()).prompt_for(line)
    assert Rig(tmp_path, None).turn(line, oracle=("{Passage}",)).text == line


def test_the_oracle_uses_every_entry_before_it_repeats_one():
    entries, told = [f"The {thing} creaks." for thing in ("gate", "stair", "porch")], []
    for seed in range(4):
        told.append(Oracle("merryweather", lambda: " ".join(told)).pick(entries, Random(seed)))
    assert sorted(told[:3]) == sorted(entries)
    assert told[3] == told[0]


def test_the_embedded_model_writes_a_flawed_sentence_again_and_nothing_is_withdrawn(tmp_path):
    model = ScriptedEmbeddedModel(SPEAKS_FOR_MARA, "A moth lifts off the lamp.")
    rig = Rig(tmp_path, model)
    assert rig.turn(expect=MARA).text == GOOD
    assert rig.shown == [Drafted("The hinge groans."), Drafted("A moth lifts off the lamp.")]
    assert model.told[1].opening == "The hinge groans."
