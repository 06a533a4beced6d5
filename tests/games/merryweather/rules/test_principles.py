from datetime import date

import pytest

from cardteller.games.merryweather.calendar_file import load_calendar
from cardteller.games.merryweather.rules.calendar import birthday_date, weeks
from cardteller.games.merryweather.rules.skeleton import SEASON_SUITS
from cardteller.games.merryweather.rules.talk import names
from tests.support.merryweather import Year, scene

CALENDAR = load_calendar()
SPRING, WINTER = 10, 6


def bought(year):
    return [day.principle for day in year.view().principles]


def test_numbers_go_by_the_weekday_in_2006():
    by_weekday = ("12", "123", "234", "345", "45", "5", "1")  # from Monday
    assert len(CALENDAR) == 364
    for day in CALENDAR:
        weekday = date.fromisoformat(f"2006-{day.date}").weekday()
        assert "".join(map(str, day.numbers)) == by_weekday[weekday]


def test_suits_rotate_daily_from_may_31_as_clubs():
    start = next(n for n, day in enumerate(CALENDAR) if day.date == "05-31")
    rotation = ("clubs", "hearts", "spades", "diamonds")
    assert all(day.suit == rotation[(n - start) % 4] for n, day in enumerate(CALENDAR))


@pytest.mark.parametrize(("season", "suit"), SEASON_SUITS.items())
def test_a_seasons_weeks_are_the_thirteen_cards_of_its_suit(season, suit):
    cards = weeks(CALENDAR, season)
    assert sorted((card.suit, card.rank) for card in cards) == [(suit, n) for n in range(1, 14)]


def test_the_books_three_of_clubs_buys_the_fire_house():
    year = scene(SPRING, "dee").play("dee 3 firehouse")
    assert [(day.date, day.principle) for day in year.view().principles] == [
        ("05-31", "fire house")
    ]
    assert "3C" in year["dee"].played
    assert not year.view().owed


def test_a_story_card_lists_only_dates_of_its_number_the_season_and_the_buyers_suit():
    year = scene().give("bo", hand="3H")
    options = year.offers("bo")["buy"].field("date").available({"card": "3H"})
    days = [day for day in CALENDAR if day.date in {option.value for option in options}]
    assert len(days) == len(options) > 5
    assert all(
        (day.season, day.suit) == ("summer", "diamonds") and 3 in day.numbers for day in days
    )


def test_another_seasons_date_needs_the_option():
    assert scene().refusal("bo buy 4 12-08").rule == "mw.purchase"
    assert bought(scene(any_season=True).play("bo 4 dowser's rod")) == ["dowser's rod"]


def test_a_players_purchase_is_owed_until_the_narrator_ticks_it_off():
    year = scene(WINTER).play("bo 4 December 8")
    assert [day.principle for day in year.view().owed] == ["dowser's rod"]
    assert year.refusal("cy done").rule == "mw.player-principle"
    assert not year.play("ann d").view().owed


def test_typed_narration_settles_the_principles_that_it_names():
    year = scene(SPRING).play(
        "dee 3 fire house", "dee 1 1", "ann narrate A Firehouse is next door."
    )
    assert len(year.view().owed) == 1
    assert year.view().owed[0].principle != "fire house"


@pytest.mark.parametrize(
    ("text", "principle", "named"),
    [
        ("a flashlight", "flash light", True),
        ("her diary", "notebook/diary", True),
        ("one snake", "snakes", True),
        ("hammer and nails", "hammer & nails", True),
        ("a nice day", "ice", False),
    ],
)
def test_naming_a_principle(text, principle, named):
    assert names(text, principle) is named


def test_story_cards_can_be_played_during_a_pull_or_a_vote():
    assert len(bought(scene().play("ann pull bo", "cy 3 1"))) == 1
    assert len(bought(scene().play("bo interrupt 6 10", "cy 3 1"))) == 1


def test_a_principle_in_the_story_is_free_to_use_again():
    year = scene(SPRING, "dee").play("dee 3 fire house")
    assert "05-31" not in {each.date for each in year.view("dee").affordable}
    year.play("bo reuse fire house")
    assert (len(year["bo"].hand), len(year.view().owed)) == (10, 1)


def test_twins_are_told_apart_by_date():
    assert [d.date for d in CALENDAR if d.principle == "creek"] == ["05-20", "08-13"]
    year = scene(any_season=True)
    for day in (day for day in CALENDAR if day.principle == "mechanic"):
        seat = next(p.id for p in year.state.players if p.face.suit == day.suit)
        year.play(f"{seat} {day.numbers[0]} {day.date}")
    assert bought(year) == ["mechanic", "mechanic"]


def test_whoever_opens_a_season_must_buy_before_the_scene_can_end():
    year = Year(clock="beats", scene_minutes=5).play("ann 6", "bo 3 1", "ann minute 5")
    assert "buy" in year.due("ann")
    assert year.refusal("ann end").rule == "mw.scene-owed"
    assert "end" in year.play("ann 3 1").due("ann")


@pytest.mark.parametrize("free", ["birthday", "week 3 1"])
def test_a_free_purchase_counts(free):
    assert Year().play("ann 6", f"ann {free}").view().must_buy == ""


def test_the_required_purchase_lapses_when_it_cannot_be_made():
    year = Year(clock="beats").play("ann 6", "ann minute 6").give("ann", hand="7H")
    assert year.play("bo 6").wait(5).view().must_buy == ""


def test_the_birthday_rule_works_once_while_narrating_in_any_suit_or_season():
    year = scene()
    assert year.refusal("bo birthday").rule == "mw.birthday"
    assert bought(year.play("ann birthday")) == ["fire house"]
    assert "once a game" in year.at_scene(WINTER).refusal("ann birthday").reason


@pytest.mark.parametrize(("birthday", "used"), [("02-29", "02-28"), ("12-31", "12-30")])
def test_a_birthday_off_the_calendar_uses_the_day_before(birthday, used):
    assert birthday_date(CALENDAR, birthday).date == used


def test_a_card_of_the_week_is_shown_kept_and_used_once():
    year = scene().play("ann week 3 1")
    assert year.view().principles[0].week == "3H"
    assert "3H" in year["ann"].hand
    assert year.refusal("ann week 3H").rule == "mw.card-of-the-week"


def test_a_card_of_the_week_may_be_the_character_or_in_reserve_but_only_in_its_season():
    year = scene().give("ann", hand="", reserve="KH KD")
    assert {o.value for o in year.offers("ann")["week"].field("card").options} == {"QH", "KH"}
    assert "week" not in scene(WINTER).give("ann", reserve="").offers("ann")


def test_a_story_card_played_just_before_opening_the_season_counts():
    assert Year().play("ann 3 1", "ann 6").view().must_buy == ""
    assert Year().play("bo 3 1", "ann 6").view().must_buy == "ann"


def test_the_required_purchase_stays_with_the_opener_and_reuse_is_no_purchase():
    year = Year(clock="beats").play("ann 6", "bo 3 1", "ann d", "ann reuse 1")
    year.play("ann minute 6", "bo 6").wait(5)
    assert (year.state.narrator, year.view().must_buy) == ("bo", "ann")


@pytest.mark.parametrize(("last", "bound"), [(0, ""), (2, "bo")])
def test_only_a_seasons_first_scene_requires_a_purchase(last, bound):
    year = scene(last, scene_minutes=3).play("ann minute 3", "ann end")
    year.play(*["cy resume"] * year.view().recess, "bo 6").wait(5)
    assert year.view().must_buy == bound


@pytest.mark.parametrize("kind", ["birthday", "week"])
def test_a_free_principle_waits_until_the_narrator_has_grabbed(kind):
    assert Year().refusal(f"ann {kind}").reason == "You aren't narrating yet."


def test_a_story_card_that_was_played_is_refused_with_those_that_are_left():
    refusal = scene().play("bo 3 1").refusal("bo buy 3")
    assert "isn't on offer" in refusal.reason
    assert "Four of Diamonds" in refusal.instead
