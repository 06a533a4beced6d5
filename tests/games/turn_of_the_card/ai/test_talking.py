import pytest

from tests.support.scripted_model import ScriptedModel, whole_prompt


@pytest.mark.parametrize(
    "line",
    [
        "I ask Nell about the secret passage",
        "I ask the cook about a secret passage",
        "I ask her about the passage",
        '"Nell, is there a secret passage?"',
    ],
)
def test_a_friend_tells_what_they_know_with_no_play(begin, line):
    game = begin().act(line)
    assert (game.play, game.ids("known")) == (None, ["passage"])
    assert "Smugglers dug a way in" in game.last.text


def test_a_friend_says_so_when_they_do_not_know(begin):
    game = begin().act("I ask Nell about the price of turnips")
    assert game.ids("known") == []
    assert "knows nothing" in game.told or "cannot help" in game.told


def test_a_friend_names_who_would_know_and_gives_nothing_away(begin):
    game = begin().act("I ask Nell about the inheritance")
    assert game.ids("known") == []
    assert "Grimm might know" in game.told
    assert "Zanzibar" not in game.told


@pytest.mark.parametrize("line", ["I give the lantern to Osric", "I attack Osric"])
def test_what_is_meant_for_somebody_elsewhere_does_not_fall_on_whoever_is_here(begin, line):
    game = begin().do("I ask Nell about the weather").act(line)
    assert (game.play, game.ids("carrying")) == (None, ["lantern"])
    assert "nobody like that" in game.told


def test_a_question_about_somebody_else_gets_no_unrelated_fact(begin):
    assert begin().act("What does Grimm know?").ids("known") == []


def test_somebody_who_is_elsewhere_does_not_answer(begin):
    game = begin().do("I go to the kitchen", "I ask Nell about the secret passage")
    assert (game.ids("known"), game.ids("people")) == ([], [])


def test_the_wary_refuse_and_say_what_they_want(begin):
    game = begin().do("I go to the stable").act("I ask Osric about the tolls")
    assert (game.play, game.ids("known")) == (None, [])
    assert "his flask back" in game.told
    assert game.act("I ask Osric for the key").ids("carrying") == ["lantern"]


def test_what_wins_somebody_needs_no_play(begin):
    game = begin().do("I go to the kitchen", "I take the flask", "I go to the yard")
    game.do("I go to the stable").act("I give him the flask")
    assert game.view.world.people[0].attitude == "ally"
    assert game.act("I ask him about the tolls").ids("known") == ["debts"]
    assert game.act("I ask Osric for the key").ids("carrying") == ["lantern", "key"]


def test_the_wrong_gift_wins_nobody(begin):
    game = begin().do("I go to the stable", "I give Osric the lantern")
    assert (game.ids("carrying"), game.view.world.people[0].attitude) == ([], "wary")


@pytest.mark.parametrize(
    "line",
    [
        "I persuade Osric to help me",
        "I bribe Osric",
        "I threaten the groom",
        "I lie to Osric that I am the tax inspector",
    ],
)
@pytest.mark.parametrize(("aptitude", "attitude"), [("peerless", "ally"), ("terrible", "wary")])
def test_swaying_the_wary_is_a_play(begin, line, aptitude, attitude):
    game = begin().rated(aptitude).do("I go to the stable").act(line)
    assert game.play.kind == "play"
    assert game.settle().view.world.people[0].attitude == attitude


def test_a_bribe_is_never_contested_by_somebody_left_behind(begin):
    game = begin().do("I go to the stable", "I go to the kitchen").act("I bribe the ferryman")
    sides = game.play.sides if game.play else ()
    assert not {"Osric", "Nell"} & {side.name for side in sides}
    assert "Osric" not in game.told


def test_who_was_spoken_to_first_is_answered_from_the_record(begin):
    game = begin().do("I greet Nell", "I go to the stable", "I greet Osric")
    game.act("Who did I speak to first?")
    assert "Nell" in game.told
    assert "Grimm" not in game.told


def test_an_insult_is_remembered_and_reaches_the_model_with_their_manner(begin):
    game = begin(model=ScriptedModel(), saved=True).do("I insult Nell", "I go to the kitchen")
    game.reload().do("I go to the yard", "I ask Nell about the secret passage")
    assert game.ids("known") == []
    prompt = whole_prompt(game.model.told[-1])
    assert "the player insulted Nell." in prompt
    assert "Hums between sentences." in prompt


def test_people_go_about_their_errands_unseen(begin):
    game = begin().do("I go to the stable").wait(11)
    assert (game.world.people["nell"].at, game.world.things["diary"].at) == ("kitchen", "nell")
    assert "Nell" not in game.told
    assert [clock.id for clock in game.view.world.clocks] == ["coach"]


def test_an_errand_is_told_to_whoever_sees_it(begin):
    game = begin().wait(12)
    assert game.ids("people") == []
    assert "Nell goes in to cook." in game.told


def test_an_errand_takes_nothing_from_a_player(begin):
    game = begin().do("I go to the kitchen", "I take the diary").wait(10)
    assert (game.ids("people"), game.ids("carrying")) == (["nell"], ["lantern", "diary"])
