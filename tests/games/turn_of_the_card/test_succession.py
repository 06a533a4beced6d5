import pytest

from cardteller.core.errors import IllegalMove
from cardteller.core.events import TABLE, Noted
from cardteller.games.turn_of_the_card.rules.majors import DebtIncurred
from cardteller.table.chronicle import export

GOOD = ["Grit", "Melee", "Senses"]


def kill(game, who="mara"):
    return (
        game.move("damage", "narrator", who=who, points=30)
        .move("take", who)
        .move("fate", "narrator", fate="dead")
    )


@pytest.fixture
def game(begin):
    """Mara has died in debt, under a human Narrator."""
    game = begin(
        narrator="human", players="Mara, Bo", character="a knight with a compass", saved=True
    )
    game.move("open", "narrator", text="Rain.").move("award", "narrator", points=3)
    game.table.record(
        "memory",
        "debt",
        DebtIncurred(audience=TABLE, who="mara", name="Mara", card="The Tower", what="a favour"),
        Noted(audience=TABLE, subject="a favour", kind="debt", status="open"),
    )
    return kill(game.move("skip"))


def statuses(game):
    return {entry.subject: entry.status for entry in game.table.story().ledger}


def test_the_replacement_has_its_own_experience_and_no_debts(game):
    game.move("recast", name="Ida", concept="a nurse").reload()
    assert (game.mara.experience, game.view.debts) == (0, ())
    assert (statuses(game)["a favour"], statuses(game)["Mara"]) == ("closed", "dead")
    game.move("end", "narrator", outcome="won")
    assert (game.mara.experience, game.view.person("bo").experience) == (2, 5)


def test_each_line_names_whoever_held_the_seat_then(game):
    game.move("recast", name="Ida").move("order", "narrator", who=["Ida", "Bo"])
    game.move("next", "narrator", who="Ida").move("skip").move("award", "narrator", points=1)
    told = game.reload().told
    for line in ("3 Experience Points for Mara and Bo.", "Mara waits.", "Turn order: Ida, Bo."):
        assert line in told
    assert "Ida waits. 1 Experience Point for Ida and Bo." in told


def test_the_dead_are_awarded_nothing(game):
    assert game.move("award", "narrator", points=1).told.endswith("1 Experience Point for Bo.")


def test_the_chronicle_casts_both(game):
    chronicle = export(game.move("recast", name="Ida").table, "md")
    assert "- **Mara**\n- **Ida**, played by Mara\n" in chronicle
    assert "Mara" not in chronicle.partition("Met along the way")[2]


def test_what_the_dead_carried_lies_where_they_fell(game):
    assert {"compass", "mara-s-sword"} <= set(game.ids("things", "bo"))
    assert "a compass and Mara's Sword." in game.told
    game.move("recast", name="Ida", concept="a nurse with an umbrella")
    assert (game.ids("carrying"), game.mara.stats.weapons) == (["umbrella"], ())


def test_a_description_gives_the_replacement_its_traits(game):
    game.move("recast", name="Ida", concept="a nurse with a revolver", good=[], fair="Driving")
    assert "Ida is Great at Medical; Good at " in game.told
    assert "Fair at Driving. Carries Revolver 3@25m." in game.told


@pytest.mark.parametrize(
    "traits",
    [
        {"great": "Grit", "good": GOOD, "fair": "Allure"},
        {"great": "Allure", "good": GOOD, "fair": "melee"},
        {"great": "Allure", "fair": "Allure"},
    ],
)
def test_a_trait_given_twice_is_refused(game, traits):
    with pytest.raises(IllegalMove, match="is given twice"):
        game.move("recast", name="Ida", **traits)


def test_a_namesake_is_not_taken_for_dead(game):
    assert statuses(game.move("recast", name="Mara"))["Mara"] == "open"


def test_an_undone_replacement_leaves_the_debt(game):
    game.move("recast", name="Ida").undo()
    assert (game.mara.name, len(game.view.debts), game.view.seats[1].former) == ("Mara", 1, ())


def test_a_replacement_joins_the_party(begin):
    game = begin(players="Mara, Bo").do("I go to the stable").move("seat", seat="narrator")
    assert game.world.party["mara"] != game.world.party["bo"]
    kill(game).move("recast", name="Ida")
    assert game.world.party["mara"] == game.world.party["bo"]
