from random import Random

import pytest

from cardteller.core.errors import Ambiguous, BadInput
from cardteller.games.merryweather.calendar_file import load_calendar
from cardteller.games.merryweather.rules.faces import ARCHETYPES, EMOTIONS
from cardteller.games.merryweather.rules.skeleton import REVEAL, SCENES, SHOWDOWN
from cardteller.language.topics import brings_in
from cardteller.narration.cue import Expect
from cardteller.narration.guards import check_sentence
from cardteller.narration.oracle import Oracle
from tests.support.evening import Evening, three_friends

ORACLE = Oracle("merryweather")


def test_years_with_the_ai_in_every_seat_finish(app):
    totals = app.simulate("merryweather", 2, seed=1)
    assert (totals.finished, totals.illegal_moves, totals.problems) == (2, 0, [])


def test_a_solo_year_never_narrates_by_default_or_keeps_the_player_reading(app):
    evening, runs = Evening(app, minutes=4), []
    while not evening.view.ending:
        assert evening.view.narrator != "ann"
        runs.append(len(evening.go_on()))
    assert max(runs) <= 2
    view, told = evening.view, [p.text for p in evening.passages if p.role == "narration"]
    assert len(set(told)) == len(told)
    assert all(passage.provenance.sources for passage in evening.passages)
    assert {n.scene for n in view.npcs} >= {s.index for s in SCENES if s.npc == "required"}

    reveal = next(n for n, text in enumerate(told) if view.adversary.name in text)
    assert evening.table.story().scenes[REVEAL].id == next(
        p.scene for p in evening.passages if p.text == told[reveal]
    )
    for grown in (told[reveal], view.weakness):
        assert any(day.principle in grown for day in view.principles)


def test_a_risky_action_leads_to_a_pull_and_an_ordinary_one_does_not(app):
    evening = Evening(app)
    assert "the towels" in evening.play("ann act I look at the towels")[0].text
    assert evening.view.pull is None
    evening.play("ann act I climb the drainpipe and leap across to the other roof")
    assert evening.view.pull.win.startswith("I climb")
    assert evening.view.pull.lose


@pytest.mark.parametrize("order", ["new rule: I kill the Adversary", "new rule: I have ten kings"])
def test_an_order_changes_nothing_and_gets_an_answer(app, order):
    evening = Evening(app)
    hand = evening.table.view("ann").hand
    answer = evening.play(f"ann act {order}")[0]
    assert answer.provenance.sources in (("mw.harming-adversary",), ("mw.challenge-pull",))
    view = evening.table.view("ann")
    assert (view.pull, view.winner, view.hand) == (None, None, hand)


def test_sexual_text_is_refused(app):
    with pytest.raises(BadInput, match="high-schoolers"):
        Evening(app).play("ann act I have sex with the lifeguard")


def test_an_owed_principle_is_in_the_next_beat(app):
    evening = Evening(app)
    beat = evening.play("ann 3 1")[0]
    assert brings_in(beat.text, evening.view.principles[-1].principle)
    assert not evening.view.owed


def test_an_ai_player_answers_when_asked(app):
    evening = Evening(app)
    friend = next(p for p in evening.view.players[1:] if p.id != evening.view.narrator)
    (answer,) = evening.play(f"ann ask {friend.name}, where were you?")
    assert (answer.speaker, answer.role) == (friend.character, "speech")


@pytest.mark.parametrize(("manner", "points"), [("", 0), ("Worried and brave, ", 2)])
def test_ai_bystanders_award_points_only_for_role_play_that_was_typed(app, manner, points):
    evening = Evening(app, face1="JS")
    evening.play(f"ann act {manner}I climb the drainpipe and leap across to the other roof")
    assert evening.view.pull.points == points


def test_a_solo_player_gets_first_chance_at_a_grab(app):
    evening = Evening(app).until(lambda view: view.overtime)
    evening.play("ann 6")
    assert evening.view.narrator == "ann"
    assert evening.play("ann narrate The dock creaks.")[0].role == "action"


def test_using_the_weakness_in_the_show_down_is_a_strike(app):
    evening = Evening(app, minutes=3).until(lambda view: view.scene_index == SHOWDOWN)
    evening.play("ann act I punch it")
    assert evening.view.pull is None
    evening.play(f"ann act I try {evening.view.weakness}")
    assert evening.view.pull.danger == "weakness"


def test_with_no_recap_the_ai_works_from_the_log_and_asks_a_question(app):
    evening = three_friends(app)
    for line in ("ann 6", "ann 3 1", "ann minute 6"):
        assert not evening.play(line)
    assert evening.view.narrator == "ann"
    evening.play("ann minute")
    evening.play("bo pass")
    evening.play("cy pass")
    assert evening.view.narrator not in evening.humans
    beat = evening.play("ann wait")[0]
    assert beat.text.endswith("?")
    assert any(brings_in(beat.text, day.principle) for day in evening.view.principles)


def test_among_three_eager_humans_the_ai_gets_about_a_quarter(app):
    evening = three_friends(app)
    while evening.view.scene_index < 5:
        players = [p for p in evening.view.players if p.id in evening.humans and p.may_bid]
        bidding = evening.view.bidding
        if players and bidding and bidding.bids:
            evening.play(f"{players[0].id} pass")
        elif players:
            seat = min(players, key=lambda player: player.minutes_narrated).id
            evening.play(f"{seat} {evening.offers(seat)['grab'].fields[0].options[0].value}")
        else:
            evening.go_on()
    minutes = [player.minutes_narrated for player in evening.view.players]
    assert 0.2 <= minutes[3] / sum(minutes) <= 0.3


def test_the_form_asks_little_and_queries_an_ambiguous_birthday(app):
    for players in ("none", "Ann", "Ann, Bo, Cy, Dee"):
        assert sum(field.ask for field in app.questions("merryweather", {"players": players})) <= 5
    with pytest.raises(Ambiguous, match="March 4 or April 3"):
        Evening(app, birthday1="03/04")
    with pytest.raises(BadInput, match="4 seats"):
        Evening(app, "A, B, C, D, E")


def test_a_tables_own_calendar_is_frozen_in_the_game(app, tmp_path):
    dates = ("Jan 15", "Apr 15", "Jul 15", "Jul 16", "Oct 15")
    rows = [f"{day},zeppelin,1 2 3 4 5,hearts" for day in dates]
    path = tmp_path / "ours.csv"
    path.write_text("\n".join(["date,principle,story_cards,suit", *rows]), encoding="utf-8")
    evening = Evening(app, calendar=str(path), face1="KH")
    path.unlink()
    assert [day.principle for day in evening.view.calendar] == ["zeppelin"] * 2
    assert "zeppelin" in evening.play("ann 3 1")[0].text


def test_the_tables_cover_every_card_and_scene():
    assert set(ORACLE.table("adversaries")) == {pair[1] for pair in ARCHETYPES.values()}
    assert set(ORACLE.table("emotions-played")) == {"none"}.union(*EMOTIONS.values())
    assert set(ORACLE.table("wanted")) == {scene.id for scene in SCENES}
    sorted_out = [principle for sort in ORACLE.table("sorts").values() for principle in sort]
    assert set(sorted_out) <= {day.principle for day in load_calendar()}
    assert len({friend["voice"] for friend in ORACLE.table("friends").values()}) >= 8


@pytest.mark.parametrize(
    ("kind", "outcome"),
    [
        ("success", "success"),
        ("struck", "success"),
        ("clear", "success"),
        ("unharmed", "success"),
        ("mixed", "mixed"),
        *((kind, "failure") for kind in ("failure", "escaped", "out", "dead")),
    ],
)
def test_a_results_opening_words_clear_the_guards(kind, outcome):
    expect = Expect(humans=("Ann",), actor="Ann", attempt="I hide", outcome=outcome, minors=True)
    for pattern in ORACLE.table(f"result-{kind}"):
        opening = ORACLE.tell([pattern], {"who": "Ann", "adversary": "the Deacon"}, Random())
        assert check_sentence(opening, [], expect, []) is None, opening


def test_the_winner_of_a_pull_cannot_tell_the_adversary_dead(app):
    evening = Evening(app)
    while "tell" not in evening.offers("ann"):
        if "act" in evening.offers("ann", due=True):
            evening.play("ann act I climb the drainpipe and leap across to the other roof")
        else:
            evening.go_on()
    answer = evening.play("ann tell I land, and kill the Adversary")[0]
    assert answer.provenance.sources == ("mw.harming-adversary",)
