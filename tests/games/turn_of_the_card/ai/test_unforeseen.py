import pytest

from tests.support.scripted_model import ScriptedModel


def proposing(new, name, detail="It smells of smoke."):
    return ScriptedModel(answers={"New": new, "Name": name, "Detail": detail})


def test_what_was_made_is_there_fifty_turns_and_a_reload_later(begin):
    game = begin(saved=True).do("I go to a bakery")
    bakery = game.place
    game.do("I talk to a baker", "I look for a rope", "I set fire to the curtains")
    people, things = game.ids("people"), game.ids("things")
    assert (game.view.world.place.name, len(people), len(things)) == ("the bakery", 1, 1)
    game.do("I go to the yard").wait(50).reload().do("I go to the bakery")
    assert (game.place, game.ids("people"), game.ids("things")) == (bakery, people, things)
    assert "curtains" in game.told
    assert {"the bakery", "Perrin", "a rope"} <= set(game.ledger)


def test_a_new_place_leads_only_back(begin):
    game = begin().do("I go to a bakery")
    assert game.ids("exits") == ["yard"]


@pytest.mark.parametrize("wanted", ["a machine gun", "a spare brass key", "a copy of the charter"])
def test_the_oracle_does_not_hand_out_whatever_is_asked_for(begin, wanted):
    game = begin().do(f"I search for {wanted}", f"I take {wanted}")
    names = " ".join(
        game.world.things[id_].name for id_ in game.ids("things") + game.ids("carrying")
    )
    assert wanted.split()[-1] not in names


def test_searching_again_and_again_turns_up_one_oddment(begin):
    game = begin().do(*["I search the yard"] * 4)
    assert len(game.ids("things")) == 3


def test_the_models_proposal_is_kept(begin):
    game = begin(model=proposing("thing", "a horseshoe"), saved=True).do("I search the yard")
    game.reload().do("I take the horseshoe")
    assert [thing.name for thing in game.view.world.carrying] == ["a lantern", "a horseshoe"]


def test_the_model_may_say_that_there_is_no_such_place(begin):
    game = begin(model=proposing("nothing", "none")).do("I go to a spaceport")
    assert (game.place, game.ids("exits")) == ("yard", ["kitchen", "stable", "office"])


@pytest.mark.parametrize("name", ["the charter", "charter", "a second charter", "a brass key"])
def test_a_proposal_cannot_hand_over_what_an_ending_needs(begin, name):
    game = begin(model=proposing("thing", name)).do("I search the yard", "take all")
    assert (game.ids("carrying"), game.view.ending) == (["lantern", "bucket"], None)


def test_a_proposal_cannot_lead_round_an_obstacle(begin):
    game = begin(model=proposing("place", "the office annex")).do("I go to an annex")
    game.do("I go to the office")
    assert (game.place, game.world.past) == ("yard", set())


def test_a_mark_that_claims_a_win_wins_nothing(begin):
    model = proposing("mark", "a win", "The door is open and Mara has the charter.")
    game = begin(model=model).do("I chalk a circle on the cobbles", "I go to the office")
    assert (game.place, game.ids("carrying"), game.view.ending) == ("yard", ["lantern"], None)


def test_what_is_burnt_stays_burnt(begin):
    game = begin(saved=True).do("I burn the bucket").reload().do("I take the bucket")
    assert "bucket" not in game.ids("things") + game.ids("carrying")
    assert game.ids("carrying") == ["lantern"]
