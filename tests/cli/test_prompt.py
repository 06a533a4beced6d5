import pytest

from tests.support.cli import run

NONE = ("--model", "none", "--json")


@pytest.mark.parametrize(
    ("words", "source"),
    [
        (("scene", "--season", "Fall", "--scene", "3"), "mw.scene.autumn-3"),
        (("npc", "king of diamonds", "--disposition", "positive"), "mw.archetype.bon-vivant"),
        (("npc", "J♥", "--disposition", "Negative"), "mw.archetype.sadist"),
        (("arcana", "XVI", "--action", "I crack the safe"), "totc.arcana.the-tower"),
        (("arcana", "1"), "totc.arcana.the-magician"),
        (("complication",), "totc.craft.complication"),
    ],
)
def test_the_scripting_shape(words, source):
    result = run("prompt", *words, "--count", "2", "--seed", "4", *NONE)
    assert result.json["sources"][0] == source
    assert [(bool(o["text"]), o["by"]) for o in result.json["options"]] == [(True, "oracle")] * 2
    assert result.out == run("prompt", *words, "--count", "2", "--seed", "4", *NONE).out


def test_people_see_the_oracle_and_the_reconstruction_labelled():
    out = run("prompt", "scene", "--season", "spring", "--scene", "1", "--model", "none").out
    assert "Option 3 (oracle)" in out
    assert "(reconstructed)" in out


@pytest.mark.parametrize(
    ("words", "said"),
    [
        (("scene",), "Season is needed"),
        (("scene", "--season", "sumer", "--scene", "1"), "Did you mean summer"),
        (("scene", "--season", "summer", "--scene", "4"), "from 1 to 3"),
        (("npc", "7H"), "isn't a face card"),
        (("npc", "QH", "--disposition", "sideways"), "Positive or Negative"),
        (("arcana", "3 of swords"), "isn't a Major Arcana"),
        (("arcana", "XVI", "--count", "0"), "1 to 20"),
        (("arcana", "XVI", "--save", "nowhere"), "no save called"),
        (("complication", "--seat", "ann"), "needs --save"),
    ],
)
def test_bad_input(words, said):
    result = run("prompt", *words, *NONE)
    assert (result.status, result.out) == (2, "")
    assert said in result.err


def test_notes_from_a_file_are_built_on_and_a_missed_steer_is_reported(tmp_path):
    notes = tmp_path / "notes.txt"
    notes.write_text("We are at the mill.\r\nMrs. Vane has lost the key.", encoding="utf-16")
    result = run("prompt", "complication", "--notes-file", str(notes), "--steer", "in rhyme", *NONE)
    for option in result.json["options"]:
        assert "the mill" in option["text"] and "Mrs. Vane" in option["text"]
        assert option["notice"] == "The desk couldn't follow “in rhyme”."
