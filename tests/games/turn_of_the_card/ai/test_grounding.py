"""What reaches the model, and what is said of where a passage came from."""

import pytest

from cardteller.library.corpus import load_corpus
from tests.support.scripted_model import ScriptedModel, whole_prompt

PICK = "I pick the lock of the oak door"


def test_the_prompt_holds_the_place_the_person_and_what_happened(begin):
    game = begin(model=ScriptedModel()).do("I go to the stable")
    prompt = whole_prompt(game.model.told[-1])
    assert all(words in prompt for words in ("Straw and harness", "Osric", "Chews a straw"))


def test_sources_are_only_what_was_in_the_prompt(begin):
    game, cited = begin(model=ScriptedModel()).rated("terrible"), set()
    turns = (
        lambda: game.do("I take the bucket"),
        lambda: game.do("I kick down the door"),
        lambda: game.play_major(PICK, "The Moon", "narrator"),
        lambda: game.do("I rest for the night"),
    )
    for turn in turns:
        sources = turn().last.provenance.sources
        prompt = whole_prompt(game.model.told[-1])
        assert [id_ for id_ in sources if load_corpus()[id_].gist not in prompt] == []
        cited |= set(sources)
    assert {"totc.arcana.the-moon", "totc.healing"} <= cited


def test_by_tells_the_truth(begin):
    game = begin(model=ScriptedModel())
    assert game.last.by == "mixed"
    assert game.last.text.startswith("The keeper has locked up the town's charter.")
    assert game.do("I take the bucket").last.by == "model"
    assert game.do("what am I carrying?").last.by == "oracle"
    assert begin().last.by == "oracle"


@pytest.mark.parametrize(
    "flawed",
    [
        "You lift the bucket beside the orchard. A beekeeper waves from the hives.",
        "You lift the bucket off the cobbles. Grimm steps up and glares at you.",
    ],
    ids=["an example's scenery", "somebody who is elsewhere"],
)
def test_a_passage_that_brings_in_what_is_not_here_is_refused(begin, flawed):
    game = begin(model=ScriptedModel())
    game.model.passages += [flawed, flawed]
    game.do("I take the bucket")
    assert game.last.by == "oracle"
    assert not any(word in game.told for word in ("orchard", "beekeeper", "Grimm"))


def test_a_success_opens_no_door_that_it_was_not_aimed_at(begin):
    game = begin(model=ScriptedModel()).rated("peerless")
    game.model.passages += ["Nell staggers back. The oak door swings open behind her."] * 2
    game.do("I punch Nell")
    assert "swings open" not in game.told
    assert any("Leave out an oak door" in each.user for each in game.model.told)


def test_scenery_is_allowed_once_the_story_has_it(begin):
    game = begin(model=ScriptedModel(answers={"Name": "the orchard", "Detail": "Bare trees."}))
    game.model.passages.append("The orchard is all bare trees. Wind rattles the twigs.")
    assert game.do("I go to an orchard").last.text.startswith("The orchard is all bare trees.")


def test_a_passage_that_drops_its_fact_is_not_the_last_word(begin):
    game = begin(model=ScriptedModel()).do("I ask Nell about the secret passage")
    assert "Smugglers dug a way in" in game.last.text
