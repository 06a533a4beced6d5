from cardteller.core.events import TABLE
from cardteller.core.offers import Move
from cardteller.games.merryweather.rules.events import SceneOpened
from cardteller.games.merryweather.rules.grabs import NarrationTaken
from cardteller.games.merryweather.rules.skeleton import WEAKNESS
from cardteller.table.chronicle import export
from tests.support.tables import state_of, still_table

CLUES = 2


class Scene:
    """Ann narrates, at a table of four humans."""

    def __init__(self, index):
        self.table = still_table("merryweather")
        self.table.record(
            "memory",
            "skip",
            SceneOpened(audience=TABLE, index=index),
            NarrationTaken(audience=TABLE, seat="ann", card="10H", at=0),
        )

    def move(self, seat, kind, /, **args):
        self.table.submit(seat, Move(kind, args))
        return self

    def introduce(self, **args):
        face = self.state.player("ann").reserve[0]
        return self.move("ann", "introduce", card=face, disposition="negative", **args)

    @property
    def state(self):
        return state_of(self.table)

    @property
    def readable(self):
        looks = [self.table.look(seat.id) for seat in self.table.seats]
        return repr((looks, self.table.story().ledger)) + export(self.table, "md", plays=True)


def pulling():
    scene = Scene(CLUES).move("bo", "act", text="I prise the hatch up with a femur")
    return scene.move("ann", "pull", seat="bo", text="The femur snaps")


def test_a_pull_on_a_struck_action_is_called_off():
    scene = pulling().move("cy", "x-card")
    assert scene.state.pull is None
    assert "femur" not in scene.readable


def test_a_pull_that_was_settled_stands_without_the_words():
    scene = pulling().move("bo", "draw", card="1").move("ann", "draw", card="1")
    settled = [entry.text for entry in scene.table.history(None) if entry.cards]
    scene.move("cy", "x-card")
    assert [entry.text for entry in scene.table.history(None) if entry.cards] == settled
    assert "femur" not in scene.readable


def test_another_players_pull_goes_on():
    scene = Scene(CLUES).move("cy", "act", text="I wave a femur")
    (struck,) = scene.table.story().passages
    scene.move("bo", "act", text="I climb the fence").move("ann", "pull", seat="bo")
    assert scene.move("dee", "x-card", passage=f"p{struck}").state.pull.seat == "bo"


def test_a_struck_question_is_no_longer_asked():
    scene = Scene(CLUES).move("bo", "ask", who="ann", text="Whose femur is that?")
    assert "femur" not in scene.move("cy", "x-card").readable


def test_a_struck_key_npc_is_left_as_a_bare_archetype():
    scene = Scene(CLUES).introduce(name="Mr. Gristle", about="a flenser", text="He wipes a knife.")
    (npc,) = scene.move("cy", "x-card").state.npcs
    assert npc.name == f"the {npc.archetype}"
    assert not [word for word in ("Gristle", "flenser", "knife") if word in scene.readable]


def test_a_struck_weakness_has_to_be_found_again():
    scene = Scene(WEAKNESS).introduce()
    scene.move("ann", "weakness", what="a femur", text="Only a femur will do.").move("cy", "x-card")
    assert "weakness" in [offer.kind for offer in scene.table.game_offers("ann")]
    assert "femur" not in scene.readable
