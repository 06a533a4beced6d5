import pytest

from cardteller.core.offers import Move
from cardteller.games.merryweather.ai import bidding, buying
from cardteller.games.merryweather.ai.plot import Plot
from cardteller.games.merryweather.rules.skeleton import SHOWDOWN
from cardteller.sitting.turns import turn_for
from tests.support.evening import Evening, hand_over, told


def plot_of(evening):
    sitting, seat = evening.sitting, evening.view.players[3].id
    return Plot(turn_for(seat, evening.table, sitting.ai, sitting.teller, sitting.teller.cancel))


@pytest.mark.parametrize(
    ("opening", "apt"),
    [
        ("We're at the creek, and a fishing rod is casting by itself.", "fishing gear"),
        ("We're in the attic, where a record is going round by itself.", "record player"),
    ],
)
def test_it_prefers_a_principle_that_belongs_in_the_scene(app, opening, apt):
    fit = buying.fits(plot_of(told(app, opening)), ["fishing gear", "record player", "laundromat"])
    assert max(fit, key=fit.get) == apt


def test_it_has_something_to_tell_until_it_has_added_to_the_humans_question(app):
    evening = told(app, "We're at the quarry. A payphone is ringing under the water.")
    assert bidding.has_something_to_tell(plot_of(evening))
    hand_over(evening)
    assert not bidding.has_something_to_tell(plot_of(evening))


def test_an_answer_is_one_answer(app):
    evening = Evening(app)
    friend = next(p for p in evening.view.players[1:] if p.id != evening.view.narrator)
    answers = evening.sitting.teller.oracle.table("answers-whether")
    for _ in range(4):
        (answer,) = evening.play(f"ann ask {friend.name}, did you see that?")
        assert answer.text.partition("“")[2].rstrip("”") in answers


def test_a_pull_is_not_staked_on_an_older_harmless_line(app):
    evening = told(app, "We're on the roof.")
    evening.play("bo act I tie my shoelace")
    evening.play("ann pull bo")
    assert "shoelace" not in evening.view.pull.win


def test_a_pull_is_staked_on_the_deed_at_hand(app):
    evening = told(app, "We're on the roof.")
    evening.play("bo act I leap across to the other roof")
    evening.play("ann pull bo")
    assert "leap" in evening.view.pull.win


def in_the_show_down(app, seed):
    evening = Evening(app, minutes=3, seed=seed).until(lambda view: view.scene_index == SHOWDOWN)
    evening.play("ann act I use the weakness against it")
    assert evening.view.pull.danger == "weakness"
    return evening


def test_a_second_strike_gets_no_pull_and_says_why(app):
    evening = in_the_show_down(app, "evening").until(lambda view: view.pull is None)
    strikes = evening.view.strikes
    answer = evening.play("ann act I use the weakness against it")[0]
    assert answer.provenance.sources in (("mw.harming-adversary",), ("mw.while-out",))
    assert (evening.view.strikes["ann"], evening.view.pull) == (strikes["ann"], None)


def test_a_dead_character_does_nothing(app):
    evening = Evening(app, minutes=6).until(lambda view: view.scene_index == SHOWDOWN)
    while "escape" not in evening.offers("ann"):
        if "act" in evening.offers("ann", due=True) and not evening.view.pull:
            evening.play("ann act I leap over the rail and swing across on the chandelier")
        else:
            evening.go_on()
    last = evening.offers("ann")["escape"].field("pay").options[-1].value
    evening.sitting.submit("ann", Move("escape", {"pay": last}))
    evening.sitting.advance()
    assert evening.view.player("ann").dead
    answer = evening.play("ann act I stab the Adversary through the heart")[0]
    assert answer.provenance.sources == ("mw.death",)
