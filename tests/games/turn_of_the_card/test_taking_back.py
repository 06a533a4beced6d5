"""Undo, branch, retell, edit and the X-card take the world and the ledger with them."""

import pytest

from cardteller.table.chronicle import export
from tests.support.adventuring import Game, toll_house
from tests.support.scripted_model import ScriptedModel

PICK = "I pick the lock of the oak door"
MAKING = [
    ("I go to a bakery", "the bakery"),
    ("I talk to a pedlar", "Perrin"),
    ("I look for a rope", "a rope"),
]
LINES = [*(line for line, _ in MAKING), "I go to the stable", "I ask Nell about the passage"]


@pytest.fixture
def game(begin):
    return begin(saved=True)


def strike(game, passage):
    """The X-card, which must leave a save that opens to the same world."""
    world, ledger = game.move("x-card", passage=f"p{passage.id}").world, game.ledger
    assert (game.reload().world, game.ledger) == (world, ledger)
    return game


@pytest.mark.parametrize("line", LINES)
def test_undo(game, line):
    before = game.world, game.ledger
    assert game.do(line).world != before[0]
    assert (game.reload().undo().world, game.ledger) == before
    assert (game.reload().world, game.ledger) == before


def test_a_branch_has_the_world_of_its_scene(game):
    game.do("I go to the kitchen", "I take the flask", "I go to a bakery")
    name = game.table.name
    branch = Game(game.app, game.app.saves.branch(name, f"{name}-again", 2))
    with branch.sitting:
        assert (branch.place, branch.ids("carrying")) == ("kitchen", ["lantern"])
        assert "the bakery" not in branch.ledger
    assert "the bakery" in game.ledger


def test_a_retelling_changes_only_the_words(begin):
    game = begin(model=ScriptedModel(), saved=True).do("I go to the stable")
    world, ledger, text = game.world, game.ledger, game.last.text
    game.reload().sitting.retell().result()
    assert game.last.text != text
    assert (game.reload().world, game.ledger) == (world, ledger)


@pytest.mark.parametrize("line", LINES)
def test_the_x_card_takes_back_what_the_passage_did(game, line):
    before = game.view.world, game.ledger
    strike(game, game.do(line).last)
    assert (game.view.world, game.ledger) == before
    assert "act" in game.due()


def test_a_struck_place_leaves_no_heading_in_the_chronicle(game):
    strike(game, game.do("I go to a bakery").last)
    strike(game, game.last)
    assert "bakery" not in export(game.table, "md", plays=True)


def test_the_cards_result_outlasts_its_passage(game):
    assert strike(game, game.rated("peerless").do(PICK).last).world.past == {"door"}


def test_a_struck_price_leaves_no_debt(game):
    strike(game, game.play_major(PICK, "The Devil", "narrator").last)
    assert (game.view.debts, game.ids("people")) == ((), ["nell"])
    assert not {"a favour accepted", "a smiling stranger"} & set(game.ledger)


def test_striking_one_debt_does_not_bring_back_another_that_was_paid(game):
    struck = game.play_major(PICK, "The Moon", "narrator").last
    game.do("I go to the stable").play_major("I pick the padlock", "The Sun", "narrator")
    game.wait(5).do("I wait", "I wait")
    assert game.view.debts == ()
    assert strike(game, struck).view.debts == ()


@pytest.mark.parametrize(("line", "made"), MAKING)
def test_an_edit_keeps_what_it_still_names_and_loses_what_it_cuts(game, line, made):
    passage = f"p{game.do(line).last.id}"
    assert made in game.move("edit", passage=passage, text=f"There is {made}.").ledger
    assert made not in game.move("edit", passage=passage, text="Nothing is there.").ledger
    assert made not in game.reload().ledger
    assert game.place == "yard"


def test_an_edit_keeps_the_authors_world(game):
    passage = game.do("I go to the stable").last
    assert game.move("edit", passage=f"p{passage.id}", text="It is warm.").place == "stable"


def test_striking_a_place_strands_nobody_and_loses_nothing_left_there(game):
    made = game.do("I go to a bakery").last
    game.do("I drop the lantern", "I talk to a baker", "I go to an attic")
    strike(game, made)
    assert "the bakery" not in game.ledger
    assert game.do("I go to the yard").place == "yard"
    assert "lantern" in game.ids("carrying") + game.ids("things")


def test_striking_a_person_gives_back_what_they_were_given(begin):
    game = begin(toll_house() | {"start": "kitchen", "carrying": ["charter"]}, saved=True)
    made = game.do("I talk to a pedlar").last
    strike(game.do("I give the charter to Perrin"), made)
    assert game.do("I go to the yard").view.adventure.won


@pytest.mark.parametrize("fought_to", ["the cards", "a blow", "the end"])
def test_striking_a_person_who_was_later_fought(game, fought_to):
    made = game.rated("peerless").do("I talk to a pedlar").last
    game.act("I punch Perrin")
    if fought_to != "the cards":
        game.settle()
    if fought_to == "the end":
        game.fight("I punch Perrin", "perrin")
    strike(game, made).settle().do("I wait")
    assert (game.ids("people"), game.world.fighting) == (["nell"], set())
    assert "Perrin" not in [*game.ledger, *(each.name for each in game.view.characters)]
    game.do("I go to the kitchen", "I talk to a tinker")
    assert game.view.person("npc-perrin").wounds == "unhurt"


def test_striking_a_thing_that_was_later_used(game):
    made = game.rated("peerless").do("I look for a rope").last
    game.do("I take the rope", "I give the rope to Nell").act("I steal the rope from Nell")
    strike(game, made).settle().do("I examine it", "what am I carrying?")
    assert (game.ids("carrying"), "a rope" in game.ledger) == (["lantern"], False)


def test_a_struck_fact_is_secret_again(begin):
    game = begin(model=ScriptedModel(), saved=True).do("I ask Nell about the secret passage")
    game.move("x-card")
    game.model.told.clear()
    game.do("I greet Nell")
    assert "Smugglers" not in game.prompts + repr(game.table.look("mara"))
