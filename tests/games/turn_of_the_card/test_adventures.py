"""Adventure files at the table, and games that were saved before there was a world."""

import shutil
from pathlib import Path

import pytest

from cardteller.core.errors import BadInput
from tests.support.adventuring import Game, toll_house

FORMAT_1 = Path(__file__).parents[2] / "fixtures" / "saves" / "format-1"
MINIMAL = {
    "title": "Bare",
    "start": "hall",
    "places": {"hall": {"name": "the hall", "exits": "porch"}, "porch": {"name": "the porch"}},
    "people": {"ann": {"name": "Ann", "at": "hall"}},
    "endings": [{"when": [{"at": "porch"}]}],
}


@pytest.mark.parametrize(
    "more",
    [{}, {key: {key: {"name": "a bell"}} for key in ("things", "facts", "obstacles", "clocks")}],
)
def test_a_file_with_only_the_required_keys_plays_to_its_end(begin, more):
    game = begin(MINIMAL | more)
    for line in ("I look around", "I greet Ann", "I examine Ann", "hint", "I rest", "I wait"):
        assert game.do(line).last.text.endswith((".", "?"))
    assert game.do("I go to the porch").view.adventure.won


def test_the_save_keeps_its_own_copy(begin, tmp_path):
    game = begin(MINIMAL, saved=True)
    (tmp_path / "adventure.yaml").unlink()
    assert game.reload().do("I go to the porch").view.adventure.won


@pytest.mark.parametrize(
    ("kind", "id_", "key", "value"),
    [
        ("obstacles", "door", "difficulty", "tricky"),
        ("people", "osric", "difficulty", "tricky"),
        ("people", "grimm", "traits", "Melee tricky"),
    ],
)
def test_a_bad_aptitude_is_refused_before_play(begin, kind, id_, key, value):
    written = toll_house()
    written[kind][id_][key] = value
    with pytest.raises(BadInput, match=f"{kind}.{id_}.*tricky"):
        begin(written)


@pytest.fixture
def resume(narrators_app):
    games = []

    def resume(name):
        saves = narrators_app.saves
        saves.folder.mkdir(parents=True, exist_ok=True)
        shutil.copyfile(FORMAT_1 / f"{name}.sqlite", saves.path(free := saves.free_name(name)))
        games.append(Game(narrators_app, saves.open(free)))
        return games[-1]

    yield resume
    for game in games:
        game.sitting.close()


@pytest.mark.parametrize(
    ("name", "place"),
    [
        ("debt-with-companion", "Eelmarket landing"),
        ("heist-third-scene", "the sixth floor"),
        ("in-a-fight", "the Silver Spur"),
        ("own-premise", "the old docks"),
        ("play-pending", "the cargo deck"),
    ],
)
def test_a_format_1_save_resumes_at_its_present_scene(resume, name, place):
    game = resume(name)
    hand, debts = game.view.hand, game.view.debts
    game.settle().do("where am I?")
    assert (game.view.world.place.name, game.view.hand, game.view.debts) == (place, hand, debts)
    world = game.world
    assert (game.reload().world, list(game.due())) == (world, ["act"])


def test_a_format_1_fight_goes_on(resume):
    people = resume("in-a-fight").do("who is here?").view.world.people
    assert ("Dutch", "fighting") in [(each.name, each.attitude) for each in people]


def test_a_format_1_game_that_has_ended_goes_on_to_a_world(resume):
    traits = {"great": "Grit", "good": ["Melee", "Senses", "Allure"], "fair": "Driving"}
    game = resume("turn-of-the-card").move("recast", name="Ida", **traits)
    assert game.move("again").view.world.exits
