from cardteller.core.events import SeatPassed
from cardteller.games.merryweather.rules.game import GAME
from tests.support.merryweather import Year, scene


def overtime(**options):
    return scene(**options).play("ann minute 10")


def between_scenes(**options):
    return scene(scene_minutes=5, **options).play("ann minute 5", "ann end")


def test_the_books_grab_an_eight_buys_eight_minutes():
    year = Year(clock="beats").play("ann 8")
    assert (year.view().narrator, year.view().narrator_minutes_left) == ("ann", 8)
    assert year["ann"].played == ("8H",)


def test_time_running_out_chimes_and_cuts_nobody_off():
    year = overtime()
    assert "time is up" in year.lines()[-1]
    year.play("ann narrate And another thing.")
    assert year.view().narrator == "ann"
    assert year["ann"].played == ("10H",)


def test_a_narrator_cannot_buy_more_time():
    assert overtime().refusal("ann grab").rule == "mw.no-second-turn"


def test_a_grab_before_time_is_up_must_be_an_interruption():
    refusal = scene().refusal("bo grab")
    assert refusal.rule == "mw.interrupt"
    assert "interrupt" in refusal.instead


def test_the_highest_bid_wins_and_the_losers_keep_their_cards():
    year = overtime().play("bo 7", "cy 9", "dee 6")
    assert year.state.narrator == "cy"
    assert [year[seat].played for seat in ("bo", "cy", "dee")] == [(), ("9S",), ()]


def test_the_window_closes_by_itself():
    year = overtime().play("bo 7").wait(3)
    assert year.state.narrator == "ann"
    assert year.wait(1).state.narrator == "bo"


def test_the_window_closes_once_nobody_else_can_or_will_bid():
    year = overtime().give("dee", hand="AC 2C").play("bo 7", "cy pass")
    assert year.state.narrator == "bo"


def test_another_seats_bid_leaves_an_offer_fresh():
    year = overtime()
    token = year.offers("cy")["grab"].token
    assert year.play("bo 7").offers("cy")["grab"].token == token


def test_the_outgoing_narrator_breaks_a_tie():
    year = overtime().play("bo 8", "cy 8", "dee pass")
    assert year.due("ann") == {"choose"}
    assert year.play("ann choose cy").state.narrator == "cy"
    assert "8D" in year["bo"].hand


def test_a_later_scene_is_an_open_grab():
    year = between_scenes()
    assert all(year.due(seat) == {"grab", "pass"} for seat in ("ann", "bo", "cy", "dee"))
    assert year.play("ann 6").wait(5).state.narrator == "ann"


def test_a_last_narrator_who_ties_for_a_scene_does_not_judge_it():
    year = between_scenes().play("ann 6", "bo 6", "cy pass", "dee pass")
    assert year.state.bidding is None
    assert year.state.narrator in ("ann", "bo")


def test_with_no_grab_the_next_seat_opens_in_overtime():
    view = between_scenes().wait(20).view()
    assert (view.narrator, view.overtime, view.scene_minutes_left) == ("bo", True, 5)


def test_a_seat_that_never_narrates_is_passed_over_but_may_grab():
    assert between_scenes(never=("bo",)).wait(20).state.narrator == "cy"
    year = between_scenes(never=("bo",))
    assert not year.due("bo")
    assert year.play("bo 6").wait(5).state.narrator == "bo"


def test_ai_seats_get_a_window_of_their_own_after_the_humans():
    year = between_scenes(ai=("dee",)).wait(20)
    assert year.view().bidding.extended


def test_the_books_buy_out_six_for_four_minutes_and_no_change():
    year = scene().play("ann minute 6", "bo interrupt 7 6", "ann y", "cy y", "dee y")
    assert (year.state.narrator, year.view().narrator_minutes_left) == ("bo", 7)
    assert "6D" in year["ann"].hand
    assert [card.rank for card in year["bo"].narration_cards] == [8, 9, 10]


def test_a_buy_out_must_cover_the_minutes_left():
    year = scene()
    assert year.refusal("bo interrupt 7 6D").rule == "mw.interrupt"
    year.play("bo interrupt 7 6+8", "ann n", "cy y", "dee y")
    assert {"6D", "8D"} <= set(year["ann"].hand)


def test_a_player_who_cannot_pay_gets_no_vote():
    assert scene().give("bo", hand="6D 7D").refusal("bo interrupt").rule == "mw.buy-out"


def test_all_three_others_vote_and_a_failed_attempt_costs_nothing():
    year = scene().play("bo interrupt 6 10", "ann n", "cy n")
    assert (year.due("dee"), "vote" in year.offers("bo")) == ({"vote"}, False)
    year.play("dee y")
    assert (year.state.narrator, len(year["bo"].hand)) == ("ann", 10)


def test_a_vote_that_overtime_overtakes_becomes_a_plain_grab():
    year = scene(clock="live").wait(590).play("bo interrupt 7 6").wait(20)
    assert year.state.narrator == "bo"
    assert "6D" in year["bo"].hand


def test_played_cards_return_at_a_scenes_end_and_traded_ones_at_a_seasons():
    year = scene(2, scene_minutes=20).play("bo interrupt 7 10", "ann y", "cy y", "dee y")
    reserves = [player.reserve for player in year.state.players]
    assert "10D" in year.at_scene(2)["ann"].hand
    assert "7D" in year["bo"].hand
    year.play("ann minute 20", "ann end", "cy resume")
    assert all(len(p.hand) == 10 for p in year.state.players)
    assert "10D" in year["bo"].hand
    assert [player.reserve for player in year.state.players] == reserves


def test_a_traded_card_that_was_played_returns_to_whoever_played_it():
    year = scene(scene_minutes=20).give("bo", hand="6H").play("ann minute 10", "bo 6").wait(5)
    assert year.play("bo minute 10", "bo end")["bo"].hand == ("6H",)


def test_on_the_beats_clock_an_exchange_is_a_minute():
    year = scene().play("ann narrate It rains.", "bo act I get wet.", "ann m").wait(3600)
    assert (year.view().narrator_minutes_left, year.view().scene_minutes_left) == (8, 38)


def test_the_live_clock_counts_real_minutes_and_stops_for_a_pause():
    year = scene(clock="live").wait(120).play("cy pause")
    assert GAME.deadline(year.state) is None
    assert year.wait(3600).refusal("bo buy").rule == "mw.clocks"
    assert year.play("bo resume").wait(60).view().narrator_minutes_left == 7


def test_a_scene_lasts_forty_minutes():
    year = scene(clock="live").wait(39 * 60)
    assert year.refusal("ann end").rule == "mw.scene-length"
    assert year.wait(60).play("ann e").state.scene.id == "summer-2"


def test_a_scene_that_owes_something_warns_at_thirty_minutes_and_stays_open():
    year = scene(1, clock="live").wait(30 * 60 - 1)
    assert not any("owes" in line for line in year.lines())
    assert "owes a Key NPC" in year.wait(1).lines()[-1]
    assert year.wait(900).refusal("ann end").rule == "mw.scene-owed"
    assert "end" in year.play(f"ann introduce {year['ann'].reserve[0]}").due("ann")


def test_an_ai_that_takes_over_from_a_human_asks_for_a_recap():
    year = overtime(ai=("dee",)).play("dee 6").wait(5)
    assert not year.due("dee")
    assert "hasn't heard" in year.offers("ann")["act"].prompt
    told = year.play("bo act We are at the quarry.").events[-2]
    assert (told.role, year.view().unheard, year.due("dee")) == ("recap", False, {"narrate"})


def test_the_recap_is_optional():
    year = overtime(ai=("dee",)).play("dee 6").wait(5).play("ann wait")
    assert (year.view().unheard, year.due("dee")) == (True, {"narrate"})


def test_the_narrators_seat_can_pass_to_the_ai_and_back():
    year = scene()
    year.record([SeatPassed(audience="table", seat="ann", controller="ai")])
    assert year.due("bo") == {"act", "wait"}
    year.record([SeatPassed(audience="table", seat="ann", controller="human")])
    assert (year.due("bo"), year.due("ann")) == (set(), {"narrate"})


def test_the_status_line_says_what_a_table_needs():
    view = scene(1).play("bo 3 1").view()
    status = {fact.label: fact.value for fact in view.status}
    assert status["Summer 2"] == "A stranger sets a task"
    assert (status["Narrator"], status["Bo"]) == ("Ann", "Nostalgia")
    assert status["Owed"] == f"{view.owed[0].principle}, a Key NPC"
    assert [clock.label for clock in view.clocks] == ["Narrator", "Scene"]


def test_a_number_alone_stands_for_a_grab_or_a_purchase():
    typed = ("8", "10H", "3", "ace", "K", "11", "hello")
    assert [GAME.bare_kind(each) for each in typed] == ["grab"] * 2 + ["buy"] * 2 + [None] * 3


def test_the_humans_first_chance_starts_at_the_chime_however_late_that_is():
    year = scene().play("ann minute 14")
    assert (year.view().overtime, year.view().first_chance_over) == (True, False)
    assert year.play("ann minute").view().first_chance_over


def test_a_key_alone_stands_for_its_move():
    assert [GAME.bare_kind(key) for key in "edk"] == ["end", "done", "introduce"]


def test_a_break_between_scenes_leaves_the_whole_window_to_bid_in():
    year = scene(clock="live", scene_minutes=3).wait(180).play("ann end", "bo pause")
    assert year.wait(600).play("bo resume").wait(19).view().bidding
    assert year.wait(1).view().narrator == "bo"


def test_a_grab_in_overtime_needs_no_vote():
    year = overtime()
    assert year.refusal("bo interrupt").rule == "mw.overtime"
    assert year.play("bo 6").wait(5).state.narrator == "bo"


def test_shorter_scenes_warn_at_three_quarters():
    year = scene(1, scene_minutes=8).play("ann minute 5")
    assert not any("owes" in line for line in year.lines())
    assert "owes a Key NPC" in year.play("ann m").lines()[-1]
