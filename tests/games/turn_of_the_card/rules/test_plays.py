from dataclasses import replace

import pytest

from cardteller.core.errors import IllegalMove
from cardteller.core.tarot import MAJOR_ARCANA, TAROT_DECK
from cardteller.games.turn_of_the_card.rules.majors import THEMES
from cardteller.games.turn_of_the_card.rules.tally import off_the_deck, tally, worth
from tests.support.turn_of_the_card import BO, MARA, Rigged, all_cards, cards


def pushed(hand, deck=(), difficulty="great", **call):
    """Mara, who is Good at Sneaking, Pushes in Swords with her whole hand."""
    table = Rigged()
    table.hold("mara", *hand)
    table.stack(*deck)
    table.attempt(difficulty=difficulty, **call)
    table.push(*hand)
    return table


@pytest.mark.parametrize(
    ("card", "ranks"),
    [("AS", 1), ("10S", 1), ("page of swords", 2), ("KS", 2), ("3P", 1), ("QP", 2), ("KC", 0)],
)
def test_pips_give_one_rank_royals_two_and_pentacles_always_match(card, ranks):
    assert worth(*cards(card), "swords") == ranks


@pytest.mark.parametrize(("difficulty", "outcome"), [("good", "success"), ("great", "failure")])
def test_a_stand_succeeds_by_meeting_the_difficulty(difficulty, outcome):
    table = Rigged()
    table.attempt(difficulty=difficulty)
    table.move("mara", "stand")
    assert table.state.result.outcome == outcome
    assert len(table.state.hands["mara"]) == 5


def test_a_vivid_description_lowers_the_difficulty_a_rank():
    table = Rigged()
    table.attempt(difficulty="great", vivid=True)
    assert table.view("narrator").play.difficulty == "good"


def test_players_learn_nothing_of_the_difficulty_or_the_margin():
    def seen(**call):
        table = pushed(["KS"], **call)
        return [e for e in table.events if e.seen_by("mara")], table.view("mara")

    assert seen(difficulty="terrible") == seen(difficulty="incredible")
    assert seen(difficulty="fair") == seen(difficulty="fair", vivid=True)


def test_the_narrator_sees_no_players_hand():
    table = Rigged()
    table.move("mara", "act", text="I try the door")
    shown = repr((table.view("narrator"), table.offers("narrator"), table.lines("narrator")))
    assert not any(card in shown for card in table.state.hands["mara"])


def test_the_suit_is_told_after_the_push_and_binds_the_player():
    table = Rigged()
    table.attempt(suit="cups")
    assert table.view("mara").play.sides[0].suit is None
    with pytest.raises(IllegalMove, match="after a Push"):
        table.move("mara", "play", cards=table.state.hands["mara"][:1])
    table.move("mara", "push")
    assert "in Cups" in table.offers("mara")["play"].prompt
    with pytest.raises(IllegalMove, match="card is owed"):
        table.move("mara", "stand")


def test_no_push_is_in_pentacles():
    with pytest.raises(IllegalMove):
        Rigged().attempt(suit="pentacles")


def test_each_card_is_labelled_with_what_it_would_do():
    table = Rigged()
    table.hold("mara", "4W", "knight of coins", "9C", "the tower")
    table.attempt(suit="wands")
    table.move("mara", "push")
    options = table.offers("mara")["play"].field("cards").options
    assert [option.note for option in options] == ["+1", "+2", "burn", "★"]


def test_each_off_suit_card_burns_once():
    (shown,) = pushed(["2C", "3W"], ["9C", "QP", "KS"]).state.shown
    assert (shown.drawn, shown.aptitude) == (cards("9C", "QP"), "incredible")


def test_a_major_in_a_burn_ends_it_and_succeeds():
    table = pushed(["2C", "3W"], ["the moon", "KS"], difficulty="peerless")
    assert table.state.shown[0].drawn == cards("the moon")
    assert (table.state.result.outcome, table.state.phase) == ("success", "turning")


def test_several_majors_burn_nothing_and_one_is_turned():
    hand = ["the sun", "death", "2C"]
    table = pushed(hand)
    table.move("mara", "turn", toward="narrator", card="Death")
    assert table.state.discards == cards(*hand)
    assert [major.cards for major in table.state.majors] == [cards("death")]


def test_nobody_pushes_past_peerless_and_the_bonus_is_then_cleared():
    table = pushed(["KS", "QS", "KP"])
    assert table.state.shown[0].aptitude == "peerless"
    assert table.view("mara").person("mara").stats.traits["Sneaking"] == "good"


def test_death_turned_toward_the_player_is_theirs_to_tell():
    table = pushed(["death"])
    table.move("mara", "turn", toward="you")
    assert THEMES["Death"] in table.offers("mara")["tell"].prompt
    table.move("mara", "tell", text="I drive straight at them.")
    assert (table.state.debts, table.state.phase) == ((), "telling")


def test_death_turned_toward_the_narrator_leaves_a_debt_to_call_in():
    table = pushed(["death"])
    table.move("mara", "turn", toward="narrator")
    table.narrator("price", text="You are through, and a van is not.", debt="the van")
    assert [(debt.who, debt.what) for debt in table.state.debts] == [("mara", "the van")]
    table.narrator("collect", debt="the van", text="The widow has found you.")
    assert table.state.debts == ()


def test_every_major_offers_themes():
    assert set(THEMES) == set(MAJOR_ARCANA)


def play_out_hand(table):
    table.attempt(difficulty="terrible")
    table.push(*table.state.hands["mara"])
    if table.state.phase == "turning":
        table.move("mara", "turn", toward="you")
        table.move("mara", "tell", text="So it goes.")
    table.narrator("next")


def test_wear_and_tear_gives_fifteen_cards_and_then_the_one_card_push():
    table, sizes = Rigged(), []
    while table.state.hands["mara"]:
        sizes.append(len(table.state.hands["mara"]))
        play_out_hand(table)
    assert sizes == [5, 4, 3, 2, 1]
    table.stack("2C", "KS")
    table.attempt()
    table.move("mara", "push")
    assert table.state.shown[0].drawn == cards("2C")  # off suit, and not Burned


def test_no_card_is_drawn_while_any_is_held():
    table = Rigged()
    table.hold("mara", "2S", "3S")
    table.attempt()
    table.push("2S")
    assert table.state.hands["mara"] == cards("3S")


@pytest.mark.parametrize("reset", ["session", "adventure"])
def test_wear_and_tear_resets(reset):
    table = Rigged()
    play_out_hand(table)
    if reset == "session":
        table.narrator("session")
    else:
        table.narrator("end", outcome="won")
        table.move("mara", "again")
    assert (len(table.state.hands["mara"]), table.state.hands_drawn["mara"]) == (5, 1)


def test_the_discards_become_the_deck_without_the_cards_in_play():
    table = Rigged()
    table.hold("mara", "2C", "3C", "4C")
    table.stack("5W", "6S")
    state = table.state
    table.state = replace(state, deck=state.deck[:1], discards=state.deck[1:])
    table.attempt()
    table.push("2C", "3C")
    assert table.state.shown[0].drawn == cards("5W", "6S")
    assert sorted(table.state.discards) == sorted(cards("2C", "3C", "5W", "6S"))
    assert sorted(all_cards(table.state)) == sorted(TAROT_DECK)


def test_an_empty_deck_gives_nothing():
    assert tally(cards("2C"), "swords", lambda: None) == off_the_deck(0, "swords", lambda: None)
    table = Rigged()
    table.hold("mara", "2C", "3C")
    table.state = replace(table.state, deck=())
    table.attempt()
    table.push("2C")
    assert (table.state.shown[0].drawn, table.state.shown[0].aptitude) == ((), "good")


def failed_at(text):
    table = Rigged()
    table.attempt(text, difficulty="peerless")
    table.move("mara", "stand")
    table.narrator("narrate", text="It holds.")
    return table


@pytest.mark.parametrize("again", ["I pick the lock", "try picking that lock again", "I try again"])
def test_the_same_attempt_gets_no_second_play(again):
    with pytest.raises(IllegalMove) as refusal:
        failed_at("I pick the lock").attempt(again)
    assert refusal.value.rule == "totc.trying-again"


def test_another_way_or_another_scene_gets_a_play():
    table = failed_at("I pick the lock")
    table.attempt("I shoot the lock")
    table.move("mara", "withdraw")
    table.narrator("scene", title="Next door", text="Another lock.")
    table.attempt("I pick the lock")
    assert table.state.phase == "playing"


@pytest.mark.parametrize(("word", "trait"), [("allow", "Security"), ("deny", "Sneaking")])
def test_a_player_objects_once_and_the_narrator_has_the_last_word(word, trait):
    table = Rigged()
    table.attempt()
    table.move("mara", "other", trait="security")
    table.narrator(word)
    assert table.offers("mara")["stand"].prompt.startswith(trait)
    assert "other" not in table.offers("mara")


def test_turns_go_round_in_the_narrators_order_and_an_answer_costs_none():
    table = Rigged(MARA, BO)
    with pytest.raises(IllegalMove, match="Mara's turn"):
        table.move("bo", "act", text="Me first")
    table.narrator("order", who=["bo"])
    table.move("bo", "act", text="I flap my arms and fly")
    table.narrator("answer", text="You can't.")
    table.move("bo", "act", text="I walk in")
    table.narrator("narrate", text="In you go.")
    assert "act" in table.offers("mara")


def test_a_human_narrator_overrules_in_the_open_and_an_ai_cannot():
    table = pushed(["2S"], difficulty="peerless", harm=3)
    table.narrator("overrule", ruling="success", reason="Too good to lose.")
    assert (table.state.result.outcome, table.state.hits) == ("success", ())
    assert table.lines()[-1] == "Story First: Mara succeeds after all. Too good to lose."
    with pytest.raises(IllegalMove) as refusal:
        Rigged(narrator="ai").narrator("overrule", ruling="other")
    assert refusal.value.rule == "totc.overrule"


def test_no_card_is_added_after_the_commitment_or_discarded_unplayed():
    table = Rigged()
    table.hold("mara", "2S", "3S")
    table.attempt()
    table.move("mara", "push")
    with pytest.raises(IllegalMove):
        table.move("mara", "play", cards=[])
    table.move("mara", "play", cards=["2S"])
    with pytest.raises(IllegalMove):
        table.move("mara", "play", cards=["3S"])
    assert table.state.discards == cards("2S")


def test_a_number_past_the_end_of_the_hand_spends_no_major():
    table = Rigged()
    table.hold("mara", "2S", "the hermit")
    table.attempt()
    with pytest.raises(IllegalMove):
        table.push("9")
    table.move("mara", "play", cards=["IX"])
    assert table.state.shown[0].cards == cards("the hermit")


def test_a_one_card_push_may_turn_up_a_major():
    table = Rigged()
    table.hold("mara")
    table.state = replace(table.state, hands_drawn={**table.state.hands_drawn, "mara": 5})
    table.stack("the sun")
    table.attempt(difficulty="peerless")
    table.move("mara", "push")
    assert (table.state.result.outcome, table.state.phase) == ("success", "turning")
