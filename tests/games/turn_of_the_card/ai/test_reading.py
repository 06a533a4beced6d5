import pytest

from tests.support.adventuring import toll_house
from tests.support.scripted_model import ScriptedModel, whole_prompt


def asked_to_read(model):
    return [request for request in model.filled if "Line:" in request.user]


def test_a_plain_command_needs_no_model(begin):
    model = ScriptedModel()
    game = begin(model=model).do("I take the bucket", "I go to the kitchen")
    assert (game.place, asked_to_read(model)) == ("kitchen", [])


@pytest.mark.parametrize(("capable", "held"), [(True, ["lantern", "bucket"]), (False, ["lantern"])])
def test_only_a_capable_model_is_believed_against_the_words(begin, capable, held):
    model = ScriptedModel(answers={"Command": "take a bucket"})
    model.capable = capable
    game = begin(model=model).do("I take a zither")
    assert asked_to_read(model)
    assert [id_ for id_ in game.ids("carrying") if id_ in toll_house()["things"]] == held


def test_the_reader_is_shown_nothing_hidden(begin):
    model = ScriptedModel()
    begin(model=model).do("I go to the pantry", "I take a zither")
    assert "coin" not in whole_prompt(asked_to_read(model)[0])


def test_an_open_place_just_beyond_the_known_can_be_named(begin):
    game = begin().do("I go to the pantry")
    assert (game.place, game.world.visited) == ("pantry", ("yard", "kitchen", "pantry"))


@pytest.mark.parametrize("place", ["tunnel", "loft", "cellar"])
def test_a_hidden_or_barred_one_cannot(begin, place):
    assert begin().do(f"I go to the {place}").place == "yard"


def test_a_hidden_thing_is_found_by_reaching_for_it(begin):
    assert "coin" in begin().do("I go to the pantry", "I take the gold coin").ids("carrying")


def test_a_refusal_after_a_deed_keeps_its_own_words(begin):
    game = begin(model=ScriptedModel())
    game.model.passages.append("You take the bucket. It leaks badly.")
    game.do("I take the bucket and go to the cellar")
    assert game.last.by == "mixed"
    assert game.last.text.startswith("You take the bucket. It leaks badly. You know of no way")


def test_the_oracle_gives_a_look_once(begin):
    assert begin().do("I take the bucket and examine it").told.count("It leaks.") == 1


def test_going_back_for_a_thing_goes_to_where_it_lies(begin):
    game = begin().do("I go to the kitchen", "I go to the yard", "I go to the stable")
    assert game.do("I go back for the flask").place == "kitchen"


def test_a_passage_runs_on_until_it_has_told_what_was_found(begin):
    game = begin(model=ScriptedModel())
    filler = "Nell hums. Nell wipes a pot. Nell looks about."
    game.model.passages.append(f'{filler} "Smugglers dug a way in behind the range." More hums.')
    game.do("I ask Nell about the secret passage")
    assert (game.last.by, game.last.text[-7:]) == ("model", 'range."')


def test_a_manner_is_not_recited(begin):
    written = toll_house()
    written["people"]["nell"]["manner"] = "Hums a hymn between all her sentences."
    game = begin(written, model=ScriptedModel())
    recited = "Nell shrugs. The tap drips. She hums a hymn between all her sentences."
    game.model.passages.append(recited)
    assert game.do("I ask Nell about turnips").last.text == "Nell shrugs. The tap drips."
