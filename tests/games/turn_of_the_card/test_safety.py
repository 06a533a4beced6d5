"""The X-card on a play, lines and veils, and what players wrote about their characters."""

from itertools import pairwise

import pytest

from cardteller.core.offers import Move
from cardteller.language.sentences import split
from cardteller.table.chronicle import export
from tests.support.adventuring import PICK, toll_house
from tests.support.scripted_model import ScriptedModel

RISKY = f"{PICK} with a femur"
PAST = "Mara uses they/them pronouns. They were a ferry pilot until the flood."


def readable(game):
    looks = [game.table.look(seat) for seat in (None, "mara", "narrator")]
    return repr((looks, game.table.story().ledger)) + export(game.table, "md", plays=True)


@pytest.fixture
def narrated(begin):
    return begin(narrator="human", saved=True).move("open", "narrator", text="Rain on cobbles.")


@pytest.mark.parametrize("pushed", [False, True])
def test_a_pending_play_is_called_off_and_costs_nothing(begin, pushed):
    game = begin(model=ScriptedModel(), saved=True)
    before = game.view.hand, game.world.turn
    game.act(RISKY)
    if pushed:
        game.move("push")
    game.move("x-card").model.told.clear()
    assert (game.play, "act" in game.due()) == (None, True)
    assert (game.view.hand, game.world.turn) == before
    game.reload().do("I wait").sitting.retell().result()
    assert "femur" not in readable(game) + repr(game.model.told)


def test_an_undo_does_not_bring_a_struck_play_back(begin):
    game = begin().act(RISKY).move("push").move("x-card").undo()
    assert (game.play, "act" in game.due()) == (None, True)


@pytest.mark.parametrize("called", [False, True])
def test_under_a_human_narrator_the_turn_goes_back_to_the_player(narrated, called):
    narrated.act(RISKY)
    if called:
        narrated.move("call", "narrator", trait="Security", stakes="the femur snaps")
    narrated.move("x-card")
    assert "act" in narrated.due()
    assert "femur" not in readable(narrated)


def test_once_the_cards_have_fallen_they_stand_without_the_words(narrated):
    narrated.act(RISKY).move("call", "narrator", trait="Security", stakes="the femur snaps")
    assert narrated.move("stand").move("x-card").view.result
    assert "femur" not in readable(narrated)


def test_the_narrators_answer_goes_with_the_action(begin):
    game = begin(saved=True).do("I go to a bakery")
    action = game.table.story().recent(2)[0]
    game.move("x-card", passage=f"p{action.id}")
    assert game.place == "yard"
    assert "bakery" not in readable(game.reload())


def test_a_human_narrators_struck_price_leaves_no_debt(narrated):
    narrated.holding("The Moon", "7P").act(PICK).move("call", "narrator", trait="Security")
    narrated.move("push").move("play", cards="The Moon").move("turn", toward="narrator")
    narrated.move("price", "narrator", text="A leech drops on you.", debt="the leech")
    assert narrated.view.debts
    assert "leech" not in readable(narrated.move("x-card"))


@pytest.mark.parametrize("model", [False, True])
def test_a_struck_description_is_never_given_again(begin, model):
    written = toll_house()
    written["obstacles"]["door"]["look"] = "A flayed hare is nailed to it."
    game = begin(written, model=ScriptedModel() if model else None, saved=True)
    game.do("I examine the oak door").move("x-card").undo().reload()
    if model:
        game.model.told.clear()
    game.do("what can I do?", "I examine the oak door", "I go to the office", "where am I?")
    assert "hare" not in readable(game).replace("share", "")
    assert "flayed" not in repr(game.model and game.model.told)


def test_undo_takes_back_an_edit_and_what_it_cut_returns(begin):
    game = begin(saved=True).do("I go to a bakery")
    passage, world = game.last, game.world
    game.move("edit", passage=f"p{passage.id}", text="Nothing is there.")
    assert game.table.next_undo().what == "Mara's edit (“Nothing is there.”)"
    assert (game.undo().last, game.world) == (passage, world)
    assert (game.reload().last, game.world) == (passage, world)
    assert "“I go to a bakery”), and all that followed" in game.table.next_undo().what


def test_an_edit_to_a_pending_action_is_what_the_narrator_sees(narrated):
    narrated.act(RISKY).move("edit", passage=f"p{narrated.last.id}", text=PICK)
    assert "femur" not in readable(narrated)
    assert narrated.view.attempt.text == PICK


def test_a_line_takes_sentences_from_an_opening_and_leaves_the_rest(begin):
    written = toll_house()
    written["places"]["yard"]["look"] = "A trail of blood leads in. It is fresh. Hens scratch."
    for model in (None, ScriptedModel()):
        game = begin(written, model=model, lines="blood")
        assert "the yard" in game.last.text
        assert not {"blood", "fresh"} & set(game.last.text.replace(".", "").split())
        assert "Hens scratch." in (game.prompts if model else game.last.text)
    assert "trail" not in game.prompts


def test_the_line_blood_holds_through_a_fight_and_its_aftermath(begin):
    written = toll_house() | {"start": "office", "carrying": ["cleaver"]}
    game = begin(written, lines="blood").rated("peerless")
    game.fight("I attack Grimm with the cleaver", "grimm").do("I bandage my wound")
    told = " ".join(p.text for p in game.table.story().passages.values() if p.by != "human")
    assert "grimm" in game.world.down
    assert not [word for word in ("blood", "bleed", "gash", "wound") if word in told]


def test_looking_round_never_gives_the_same_sentence_twice_running(begin):
    game = begin()
    told = [split(game.do("I look around").last.text) for _ in range(12)]
    assert all(len(set(each)) == len(each) for each in told)
    assert not any(set(one) & set(two) for one, two in pairwise(told))
    assert any("Cobbles and a horse trough." in each for each in told)


def test_back_story_and_pronouns_reach_the_prompt(begin):
    game = begin(model=ScriptedModel(), story=PAST).do("I go to the stable")
    asked = game.model.told[-1].user
    assert "Mara's pronouns are they/them." in asked
    assert "ferry pilot" in asked


def test_the_oracle_opens_with_the_back_story(begin):
    opening = begin(story=PAST).last.text
    assert "They were a ferry pilot until the flood." in opening
    assert "pronouns" not in opening


def test_a_draft_with_the_wrong_pronoun_is_refused(begin):
    game = begin(model=ScriptedModel(), story=PAST)
    game.model.passages += ["Rain soaks Mara to her skin. A hen goes by."] * 2
    game.sitting.submit("mara", Move("act", {"text": "I wait"}))
    game.sitting.advance()
    assert game.last.by == "oracle"
