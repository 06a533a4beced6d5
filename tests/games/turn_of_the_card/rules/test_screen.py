"""A human Narrator with an adventure loaded."""

import pytest

from cardteller.core.errors import CardtellerError


@pytest.fixture
def game(begin):
    return begin(narrator="human", saved=True).move("open", "narrator", text="Rain on cobbles.")


def test_only_the_narrator_sees_the_secrets(game):
    behind = repr(game.table.view("narrator").sheet)
    assert all(word in behind for word in ("Zanzibar", "Grimm", "gold coin", "A horn sounds"))
    for viewer in (None, "mara"):
        assert "Zanzibar" not in repr(game.table.look(viewer))


@pytest.mark.parametrize(
    ("kind", "args", "part", "ids"),
    [
        ("lead", {"place": "stable"}, "people", ["osric"]),
        ("send", {"person": "grimm", "place": "yard"}, "people", ["nell", "grimm"]),
        ("send", {"person": "nell", "place": "nowhere"}, "people", []),
        ("put", {"thing": "key", "to": "@mara"}, "carrying", ["lantern", "key"]),
        ("put", {"thing": "coin", "to": "yard"}, "things", ["bucket", "pump", "coin"]),
        ("put", {"thing": "lantern", "to": "Out of the story"}, "carrying", []),
        ("reveal", {"fact": "heir"}, "known", ["heir"]),
        ("clear", {"obstacle": "door"}, "obstacles", []),
        ("hurry", {"clock": "supper"}, "people", []),
        ("add", {"what": "person", "name": "Tam"}, "people", ["nell", "tam"]),
        ("add", {"what": "thing", "name": "a rake"}, "things", ["bucket", "pump", "rake"]),
        ("add", {"what": "place", "name": "a shed"}, "exits",
         ["kitchen", "stable", "office", "shed"]),
        ("npc", {"name": "Tam"}, "people", ["nell", "tam"]),
    ],
)  # fmt: skip
def test_a_move_changes_the_world_for_good_or_until_undone(game, kind, args, part, ids):
    before = game.world
    assert game.move(kind, "narrator", **args).ids(part) == ids
    assert game.reload().ids(part) == ids
    game.table.rewind("narrator", host=True)
    assert game.world == before


@pytest.mark.parametrize("attitude", ["wary", "hostile", "ally", "down"])
def test_an_attitude_is_changed_and_changed_back(game, attitude):
    for now in (attitude, "friendly"):
        game.move("attitude", "narrator", person="nell", attitude=now)
        assert game.view.world.people[0].attitude == now


def test_an_added_fact_is_secret_until_revealed(game):
    game.move("add", "narrator", what="fact", name="the well", words="It is poisoned.")
    assert "poisoned" not in repr(game.table.look("mara"))
    assert (
        game.move("reveal", "narrator", fact="well").view.world.known[0].text == "It is poisoned."
    )


def test_the_dead_are_dead_in_the_world_until_restored(game):
    game.move("overrule", "narrator", ruling="kill", who="npc-nell")
    assert game.view.world.people[0].attitude == "dead"
    game.move("overrule", "narrator", ruling="restore", who="npc-nell")
    assert game.view.world.people[0].attitude == "friendly"


def test_the_clocks_run_under_a_human_narrator(game):
    game.act("I look about").move("narrate", "narrator", text="Puddles everywhere.")
    assert game.world.elapsed["coach"] == 1


def test_a_player_cannot_make_the_narrators_moves(game):
    with pytest.raises(CardtellerError):
        game.move("reveal", fact="heir")
    assert game.ids("known") == []


def test_the_ai_takes_over_the_world_as_it_was_left(game):
    game.move("put", "narrator", thing="key", to="@mara").move("seat", seat="narrator")
    assert game.do("I go to the office").place == "office"
