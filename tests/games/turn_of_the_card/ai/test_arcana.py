import pytest

from cardteller.core.tarot import MAJOR_NAMES
from cardteller.core.text import slug
from cardteller.games.turn_of_the_card.adventures import TABLES
from tests.support.adventuring import toll_house

PICK = "I pick the lock of the oak door"


def _marks(game):
    """For each kind of change, something that moves when it happens."""
    world = game.world
    strangers = len(world.people)
    attitudes = {id_: person.attitude for id_, person in world.people.items()}
    return {
        "secret": len(world.known),
        "ally": len(world.allies),
        "tool": len(world.carried("mara")),
        "mend": -game.mara.brawn_lost,
        "edge": bool(world.edges.get("mara")),
        "time": world.turn - world.elapsed["coach"],
        "delay": world.elapsed["coach"] - world.turn,
        "alarm": len(world.alert),
        "enemy": sum(map(("friendly", "wary", "hostile").index, attitudes.values())),
        "drop": sum(thing.at in world.places for thing in world.things.values()),
        "break": sum(not thing.at for thing in world.things.values()),
        "stranger": strangers,
        "collector": strangers + sum(thing.at in world.people for thing in world.things.values()),
        "hunter": [attitudes[id_] for id_ in game.ids("people")].count("hostile"),
    }


@pytest.fixture
def game(begin):
    """Mara is bruised and has met people, so that every card has something to work on."""
    written = toll_house() | {"start": "stable", "carrying": ["lantern", "bucket"]}
    written["obstacles"]["wall"]["harm"] = 1
    for id_ in ("gate", "fence"):
        written["obstacles"][id_] = {"name": f"a {id_}"}
        written["things"][f"{id_}-sign"] = {
            "name": f"a sign for {id_}s",
            "at": "yard",
            "behind": id_,
        }
    return begin(written).rated("terrible").do("I climb the wall", "I go to the yard")


@pytest.mark.parametrize("card", MAJOR_NAMES)
def test_a_major_is_a_gain_or_else_a_price_and_a_debt_that_comes_due(game, card):
    row, before = TABLES.table("majors")[slug(card)], _marks(game)
    lore = f"totc.arcana.{slug(card)}"

    game.play_major(PICK, card, "you")
    assert _marks(game)[row["gain"]] > before[row["gain"]]
    assert (game.world.past, game.view.debts) == ({"door"}, ())
    assert lore in game.last.provenance.sources

    game.do("I go to the stable")
    before = _marks(game)
    game.play_major("I pick the padlock", card, "narrator")
    assert _marks(game)[row["price"]] > before[row["price"]]
    assert game.world.past == {"door", "padlock"}
    assert [debt.what for debt in game.view.debts] == [row["debt"]]

    game.do("I go to the yard", "I go to the kitchen", "I go to the pantry")
    before = _marks(game)
    game.do(*["I wait"] * 3)
    assert game.view.debts == ()
    assert f"{card} comes due" in game.told
    assert _marks(game)[row["due"]] > before[row["due"]]


def test_a_debt_comes_due_for_a_player_who_only_skips(game):
    assert game.play_major(PICK, "The Moon", "narrator").wait(12).view.debts == ()


def test_the_ending_accounts_for_unpaid_debts(game):
    game.play_major(PICK, "The Moon", "narrator")
    game.do("I go to the office", "I take the charter", "I go to the yard")
    assert game.view.adventure.won
    assert "something woken in the dark" in game.last.text


def test_a_price_never_breaks_what_an_ending_needs(begin):
    game = begin(toll_house() | {"start": "stable", "carrying": ["charter"]})
    game.play_major("I pick the padlock", "Death", "narrator")
    assert game.ids("carrying") == ["charter"]
