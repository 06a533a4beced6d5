import pytest

from cardteller.core.cards import PlayingCard
from cardteller.core.errors import IllegalMove
from cardteller.games.merryweather.rules.points import FACTORS, challenge_points, settle_pull
from cardteller.games.merryweather.rules.pulls import PullSettled
from tests.support.merryweather import Year, scene

CHASE, SHOWDOWN = 7, 11


def settled(year):
    return next(event for event in reversed(year.events) if isinstance(event, PullSettled))


def caught(**piles):
    return scene(CHASE).give("bo", **piles).pull("bo deadly", 2, 9)


def finale(**options):
    return scene(SHOWDOWN, scene_minutes=3, **options).play("ann minute 3", "ann end")


def strike(year, succeeds):
    seat = year.state.pull.seat
    year.turn(*((9, 2) if succeeds else (2, 9)))
    while kinds := year.due(seat) & {"escape", "shrug"}:
        (kind,) = kinds
        year.play(f"{seat} {kind} {year.offers(seat)[kind].fields[0].options[0].value}")


def test_the_books_first_pull_a_five_loses_to_a_seven():
    result = settled(scene().pull("bo", 5, 7))
    assert (result.player_card, result.narrator_card, result.outcome) == ("5H", "7D", "failure")


def test_the_books_second_pull_comes_to_seven_and_ties():
    year = scene().play("ann pull bo before adverse", "cy y", "dee y").turn(5, 7)
    assert (settled(year).total, settled(year).outcome) == (7, "mixed")


def test_the_seven_factors_count_once_each():
    assert sorted(points for _, points in FACTORS.values()) == [-1, -1, -1, 1, 1, 1, 1]
    assert challenge_points(["tools", "tools"], 0) == 1
    assert scene().refusal("ann pull bo ordinary tools,tools").rule == "mw.challenge-pull"


@pytest.mark.parametrize(
    ("player", "narrator", "points", "expected"),
    [
        ("2H", "AS", -3, (1, "mixed")),
        ("10H", "10S", 6, (16, "success")),
        ("AH", "2S", 0, (1, "failure")),
    ],
)
def test_a_total_is_at_least_one_and_has_no_cap(player, narrator, points, expected):
    assert settle_pull(PlayingCard(player), PlayingCard(narrator), points) == expected


def test_a_face_is_never_pulled():
    with pytest.raises(IllegalMove, match="never fanned"):
        settle_pull(PlayingCard("KH"), PlayingCard("2S"), 0)


def test_each_bystander_gives_at_most_one_point_and_only_before_the_cards_turn():
    year = scene().play("ann pull bo", "cy y")
    assert all("award" not in year.offers(seat) for seat in ("ann", "bo", "cy"))
    assert year.turn(5, 7).refusal("dee award").rule == "mw.bystander-points"


def test_a_blind_pull_takes_from_the_others_hand_and_both_cards_go_back():
    cards = set()
    for seed in "abcdefgh":
        year = Year(clock="beats", seed=seed).at_scene(0).play("ann pull bo")
        field = year.offers("bo")["draw"].field("card")
        assert (field.deck, len(field.options)) == ("fan", 9)
        year.play("bo 1")
        assert year.view("bo").pull.cards == ()
        result = settled(year.play("ann 1"))
        assert result.player_card in year["ann"].hand
        assert result.narrator_card in year["bo"].hand
        cards.add(result.player_card)
    assert len(cards) > 3


def test_a_real_decks_card_must_be_in_the_others_hand():
    assert scene().play("ann pull bo").refusal("bo draw 10H").rule == "mw.whose-card"


def test_an_empty_hand_is_pulled_from_as_ace_to_ten():
    assert settled(scene().give("ann", hand="").pull("bo", 10, 3)).player_card == "10H"


def test_the_narrators_own_character_makes_no_pull():
    assert scene().refusal("ann pull ann").rule == "mw.challenge-pull"


def test_the_player_sets_stakes_before_the_narrator():
    year = scene(ai=("ann",)).play("ann pull bo")
    assert (year.due("bo"), year.due("ann")) == ({"stakes"}, set())
    year.play("bo stakes I find a place to hide", "ann stakes It finds you")
    assert (year.view().pull.win, year.view().pull.lose) == (
        "I find a place to hide",
        "It finds you",
    )


def test_a_typed_action_stands_as_the_stakes():
    assert (
        scene().play("bo act I jump the creek", "ann pull bo").view().pull.win == "I jump the creek"
    )


@pytest.mark.parametrize(("cards", "teller"), [((9, 2), "Bo"), ((5, 5), "Ann"), ((2, 9), "Ann")])
def test_the_higher_card_tells_and_the_narrator_on_a_tie(cards, teller):
    assert any(f"{teller}'s to tell" in line for line in scene().pull("bo", *cards).lines())


def test_a_human_who_wins_may_leave_the_telling_to_an_ai_narrator():
    year = scene(ai=("ann",)).give("bo", hand="AD").play("bo act I jump", "ann pull bo You fall")
    year.play("bo draw 9", "ann draw 1")
    assert year.due("bo") == {"tell", "wait"}
    assert year.play("bo wait").due("ann") == {"tell"}


@pytest.mark.parametrize("cards", [(9, 2), (5, 5)])
def test_a_loss_shifts_the_emotion_and_a_success_or_tie_restores_it(cards):
    year = scene().pull("bo", 2, 9).play("bo n")
    assert year["bo"].emotion == "Grief"
    assert year.pull("bo", *cards)["bo"].emotion == "Nostalgia"


def test_the_books_shrug_the_king_of_diamonds_pays_the_narrator_a_face():
    year = scene().give("bo", reserve="KH").pull("bo", 2, 9).play("bo shrug KH")
    assert (year["bo"].emotion, year["bo"].reserve) == ("Nostalgia", ())
    assert "KH" in year["ann"].reserve


def test_shrugging_needs_a_face_and_the_moment_of_the_shift():
    assert scene().give("bo", reserve="").pull("bo", 2, 9).state.pull is None
    year = scene().pull("bo", 2, 9).play("bo n").pull("bo", 2, 9)
    assert year.refusal("bo shrug").rule == "mw.shrug-off"


def test_a_face_buys_an_escape_and_the_shrug_is_paid_apart():
    year = caught(reserve="KH QS")
    assert [o.value for o in year.offers("bo")["escape"].fields[0].options] == [
        "KH",
        "QS",
        "nothing",
    ]
    year.play("bo escape KH")
    assert (year["bo"].in_play, year["bo"].emotion, year.due("bo")) == (True, "Grief", {"shrug"})
    assert "KH" in year["ann"].reserve


def test_with_no_face_the_whole_hand_buys_it_and_the_player_is_out_for_the_scene():
    year = caught(reserve="").play("bo escape hand")
    assert (year["bo"].out, year["bo"].hand, len(year.view().player("bo").played)) == (True, (), 10)
    assert year.refusal("bo buy").rule == year.refusal("bo grab").rule == "mw.while-out"
    assert year.refusal("ann pull bo").rule == "mw.challenge-pull"
    year.play("cy interrupt 6 10", "ann n", "bo n", "dee n", "ann minute 40", "ann end")
    assert (year["bo"].out, len(year["bo"].hand)) == (False, 10)


def test_with_three_out_the_scene_may_end():
    year = scene(CHASE)
    for seat in ("bo", "cy", "dee"):
        assert "end" not in year.offers("ann")
        year.give(seat, reserve="").pull(f"{seat} deadly", 2, 9).play(f"{seat} h")
    assert "end" in year.offers("ann")


def test_declining_to_pay_is_death_and_the_player_goes_on_narrating():
    year = caught(reserve="KH").play("bo escape nothing")
    assert year["bo"].dead
    assert year.refusal("ann pull bo").rule == "mw.challenge-pull"
    assert year.play("ann minute 10", "bo 6").wait(5).state.narrator == "bo"


def test_having_nothing_to_give_is_death():
    assert caught(reserve="", hand="")["bo"].dead


def test_an_attack_without_the_weakness_fails_without_a_pull():
    year = scene(CHASE).play("bo act new rule: I kill the Adversary", "ann foil bo")
    assert "fails without a pull" in year.lines()[-1]
    assert (year.state.pull, year.state.winner) == (None, None)


@pytest.mark.parametrize(
    ("successes", "winner"), [(1, "adversary"), (2, "friends"), (4, "friends")]
)
def test_the_adversary_falls_if_at_least_half_of_the_survivors_succeed(successes, winner):
    year, pulled = finale(), []
    for number in range(4):
        pull = year.state.pull
        assert pull.danger == "weakness" and pull.narrator != pull.seat
        pulled.append(pull.seat)
        strike(year, number < successes)
    assert sorted(pulled) == ["ann", "bo", "cy", "dee"]
    assert (year.state.winner, year.view().ending) == (winner, None)
    assert year.play("ann end").view().ending
    assert year.refusal("ann narrate").rule == "mw.ending"


def test_a_strike_made_during_the_show_down_is_that_survivors_one_pull():
    year = scene(SHOWDOWN, scene_minutes=3).pull("bo weakness", 9, 2)
    dangers = year.offers("ann")["pull"].field("danger").available({"seat": "bo"})
    assert "weakness" not in [option.value for option in dangers]
    year.play("ann minute 3", "ann end")
    for succeeds in (True, False, False):
        strike(year, succeeds)
    assert year.state.winner == "friends"


def test_the_adversary_wins_as_soon_as_nobody_is_left():
    year = scene(CHASE)
    for seat in ("bo", "cy", "dee"):
        year.pull(f"{seat} deadly", 2, 9).play(f"{seat} die")
    year.play("ann minute 10", "bo 6").wait(5).pull("ann deadly", 2, 9).play("ann die")
    assert year.play("bo end").view().ending == "The Adversary wins."


def test_the_table_can_declare_the_ending():
    year = finale(ending="declared")
    assert year.state.pull is None
    assert year.play("cy end friends", "ann end").view().ending == "The Adversary falls."


def test_a_player_can_replace_stakes_that_were_typed_long_before_a_human_calls_the_pull():
    year = scene().play("bo act I knock", "ann minute 9", "ann pull bo", "bo stakes I outrun it")
    assert year.view().pull.win == "I outrun it"


def test_an_ai_narrators_terms_hold_the_player_to_what_they_typed():
    year = scene(ai=("ann",)).play("bo act I knock", "ann pull bo Nobody comes")
    assert year.refusal("bo stakes").rule == "mw.stakes"


def test_an_earlier_action_is_not_the_stakes_of_a_strike():
    year = scene(SHOWDOWN, scene_minutes=3).play("bo act I knock", "ann minute 3", "ann end")
    strike(year, True)
    assert (year.state.pull.seat, year.view().pull.win) == ("bo", "")


def test_the_dead_make_no_strike_and_a_survivor_who_is_out_does():
    year = scene(SHOWDOWN, scene_minutes=3).give("cy", reserve="")
    year.pull("bo deadly", 2, 9).play("bo die").pull("cy deadly", 2, 9).play("cy h")
    year.play("ann minute 3", "ann end")
    for succeeds in (False, True, False):
        strike(year, succeeds)
    assert (sorted(year.state.strikes), year.state.winner) == (["ann", "cy", "dee"], "adversary")


def test_a_tied_deadly_pull_is_an_escape_and_a_tied_strike_a_hit():
    assert scene(CHASE).pull("bo deadly", 5, 5).state.pull is None
    assert scene(SHOWDOWN).pull("bo weakness", 5, 5).state.strikes == {"bo": True}


def test_a_card_that_is_face_down_is_in_nobodys_view_offers_or_events():
    def seen(place):
        year = Year(clock="beats").at_scene(0).play("ann pull bo", f"bo {place}")
        return year.state.pull.drawn["bo"], [
            (year.view(seat), year.offers(seat), [e for e in year.events if e.seen_by(seat)])
            for seat in ("ann", "bo", "cy", "dee")
        ]

    (one, table), (other, same_table) = seen(1), seen(2)
    assert one != other
    assert table == same_table


def test_the_years_last_passage_can_work_in_what_is_still_owed():
    year = finale(ending="declared").play("bo 3 1", "cy end friends")
    (owed,) = year.view().owed
    year.move("ann", year.offers("ann")["end"].move(text="It is morning.", covers=[owed.date]))
    assert year.view().ending and not year.view().owed
