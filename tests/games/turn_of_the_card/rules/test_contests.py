import pytest

from cardteller.core.errors import IllegalMove
from tests.support.turn_of_the_card import BO, MARA, Rigged, cards


def contest(*players, narrator="human", npc=None, **call):
    table = Rigged(*players, narrator=narrator)
    table.move("mara", "act", text="I go for it")
    if npc is not None:
        table.narrator("npc", name="Brandt", traits=["Melee"], **npc)
        call.setdefault("against", ["Brandt"])
    table.narrator("contest", **{"trait": "Melee", "against": ["bo"], **call})
    return table


def test_all_commit_before_any_reveal_and_the_highest_wins():
    table = contest(MARA, BO)
    table.hold("bo", "KS", "2S")
    token = table.offers("mara")["stand"].token
    table.push("KS", "2S", seat="bo")
    assert table.state.shown == ()
    assert "King of Swords" not in repr((table.view("mara"), table.lines("mara")))
    assert table.offers("mara")["stand"].token == token
    table.move("mara", "stand")
    assert table.state.result.winner == "bo"


def test_any_number_of_sides_each_with_its_own_suit():
    table = contest(MARA, BO, {"name": "Cy"}, hold=True, versus_suit="wands")
    table.narrator("side", who="cy", trait="Grit", suit="cups")
    table.narrator("begin")
    assert [side.suit for side in table.state.play.sides] == ["swords", "wands", "cups"]


def test_a_tie_at_the_cap_is_a_draw_for_everyone():
    table = contest(MARA, BO, {"name": "Cy"}, against=["bo", "cy"], attack="both")
    table.hold("mara", "KS", "QS", "KP")
    table.hold("bo", "NS", "PS", "2S")
    table.push("KS", "QS", "KP")
    table.push("NS", "PS", "2S", seat="bo")
    table.move("cy", "stand")
    assert (table.state.result.outcome, table.state.hits) == ("draw", ())


def test_only_a_major_beats_peerless():
    table = contest(MARA, BO)
    table.hold("mara", "KS", "QS")
    table.hold("bo", "the fool")
    table.push("KS", "QS")
    table.push("the fool", seat="bo")
    assert table.state.result.winner == "bo"


def test_majors_on_several_sides_draw_and_each_is_turned():
    table = contest(MARA, BO)
    table.hold("mara", "the sun")
    table.hold("bo", "the moon")
    table.push("the sun")
    table.push("the moon", seat="bo")
    assert table.state.result.outcome == "draw"
    assert "turn" in table.offers("mara").keys() & table.offers("bo").keys()


def test_the_narrator_may_let_a_victim_interrupt():
    table = Rigged(MARA, BO)
    table.move("mara", "act", text="I lift Bo's wallet")
    table.move("bo", "interrupt", text="I catch her wrist")
    assert "Bo would interrupt" in table.offers("narrator")["contest"].prompt
    table.narrator("contest", trait="Sneaking", against=["bo"], versus="Reaction")
    assert "stand" in table.offers("bo")


def test_npcs_play_from_a_hand_that_always_refills_to_five():
    table = contest(MARA, npc={})
    table.hold("narrator", "KS")
    table.narrator("play", cards=["KS"])
    table.move("mara", "stand")
    assert table.state.result.winner == "npc-brandt"
    assert len(table.state.hands["narrator"]) == 5


def test_an_npcs_aptitude_stays_with_the_narrator():
    table = contest(MARA, npc={"aptitude": "incredible", "minor": True})
    table.move("mara", "stand")
    assert "incredible" not in repr((table.view("mara"), table.lines("mara"))).lower()


def test_a_minor_npc_stands():
    assert "play" not in contest(MARA, narrator="ai", npc={"minor": True}).offers("narrator")


def test_an_ai_narrator_plays_two_cards_a_contest_and_one_major_a_scene():
    table = contest(MARA, narrator="ai", npc={})
    table.hold("narrator", "the sun", "the moon", "2S", "3S", "4S")
    for greedy in (["2S", "3S", "4S"], ["the sun", "the moon"]):
        with pytest.raises(IllegalMove):
            table.narrator("play", cards=greedy)
    table.narrator("play", cards=["the sun"])
    table.move("mara", "stand")
    table.narrator("price", text="He wins, and is seen.", debt="his cover")
    assert table.state.debts[0].who == "npc-brandt"
    table.move("mara", "act", text="I go again")
    table.narrator("contest", trait="Melee", against=["Brandt"])
    options = table.offers("narrator")["play"].field("cards").options
    assert tuple(option.value for option in options) == cards("2S", "3S", "4S")


@pytest.mark.parametrize(("attack", "hits"), [("others", []), ("both", [("bo", 4)])])
def test_a_winning_defender_deals_damage_only_if_attacking_too(attack, hits):
    table = contest({**MARA, "weapons": ["katana"]}, BO, trait="Hand Weapons", attack=attack)
    table.hold("mara", "KS")
    table.push("KS")
    table.move("bo", "stand")
    assert [(hit.who, hit.damage) for hit in table.state.hits] == hits


def test_a_gunfight_at_range_deals_the_halved_damage():
    call = {"trait": "Reaction", "versus": "Firearms", "attack": "others", "metres": 50}
    table = contest(MARA, BO, **call)
    table.move("mara", "stand")
    table.move("bo", "stand")
    assert table.state.hits[0].damage == 1


def test_a_reaction_contest_sets_who_acts_first():
    table = Rigged(MARA, {"name": "Cy", "traits": "Reaction good"})
    table.narrator("initiative")
    table.move("mara", "stand")
    table.move("cy", "stand")
    table.narrator("next")
    assert (table.state.order, table.state.spotlight) == (("cy", "mara"), "cy")


def test_a_cancelled_contest_gives_the_cards_back():
    table = contest(MARA, BO)
    hand = table.state.hands["mara"]
    table.push(hand[0])
    table.narrator("overrule", ruling="cancel")
    assert set(table.state.hands["mara"]) == set(hand)


@pytest.mark.parametrize(
    ("attack", "bo", "defence"),
    [
        ("Firearms", "Firearms 3", "Reaction"),
        ("Hand Weapons", "Melee 2, Hand Weapons 1", "Melee"),
        ("Hand Weapons", "Melee 1, Hand Weapons 2", "Hand Weapons"),
        ("Melee", "Brawn 2", "Brawn"),
        ("Brawn", "Melee 2", "Melee"),
    ],
)
def test_a_defender_meets_a_gun_a_sword_or_a_fist_as_the_book_suggests(attack, bo, defence):
    table = contest(MARA, {"name": "Bo", "traits": bo}, trait=attack, attack="first")
    assert table.state.play.side("bo").trait == defence


@pytest.mark.parametrize(
    ("word", "call", "damage"),
    [
        ("allow", {}, 6),
        ("deny", {}, 1),
        ("allow", {"weapon": "knife"}, 2),
        ("allow", {"metres": 9}, 0),
    ],
)
def test_another_fighting_trait_brings_its_own_weapon(word, call, damage):
    table = contest({**MARA, "weapons": ["katana"]}, BO, attack="first", **call)
    table.move("mara", "other", trait="Hand Weapons")
    table.narrator(word)
    assert table.state.play.side("mara").damage == damage


def test_at_a_distance_the_weapon_that_reaches_is_used():
    armed = {**MARA, "weapons": ["katana", "glock"]}
    table = contest(armed, BO, trait="Reaction", attack="first", metres=20)
    assert table.state.play.side("mara").damage == 3


def test_a_contest_has_no_difficulty_and_a_draw_may_be_fought_again():
    table = contest(MARA, BO, trait="Driving")
    assert table.view("narrator").play.difficulty is None
    table.move("mara", "stand")
    table.move("bo", "stand")
    assert table.state.result.outcome == "draw"
    table.narrator("contest", who="mara", trait="Driving", against=["bo"])
    assert table.state.phase == "playing"


def test_the_narrator_draws_only_on_an_empty_hand():
    table = contest(MARA, npc={})
    table.hold("narrator", "KS", "2C")
    table.narrator("play", cards=["KS"])
    table.move("mara", "stand")
    assert table.state.hands["narrator"] == cards("2C")
