from cardteller.games.merryweather.rules.skeleton import SHOWDOWN
from tests.support.merryweather import scene


def end_of_summer(**options):
    year = scene(2, scene_minutes=3, **options)
    year.play("bo 3 1").pull("bo", 9, 2)
    return year


def test_cards_alone_make_a_recap():
    year = end_of_summer()
    played = year.view().recap.scenes[2].played
    assert "Ann narrated." in played
    assert year.view().principles[0].principle in played
    assert "Teddy won 1" in played


def test_the_recap_names_the_adversary_and_its_weakness():
    standing = " ".join(scene(SHOWDOWN).view().recap.standing)
    assert "spring, scene 3" in standing
    assert "the Foe" in standing
    assert "a brass bell" in standing


def test_a_seasons_end_stops_play_until_a_human_goes_on():
    year = scene(2, scene_minutes=3, clock="live").wait(200).play("ann end").wait(9000)
    assert (year.view().scene_index, year.view().bidding, year.due("bo")) == (2, None, {"resume"})
    assert "Autumn is next" in year.view().recap.standing[0]
    assert "season is over" in str(year.refusal("bo grab 8"))
    year.play("bo resume", "bo 8").wait(60)
    assert (year.view().scene.id, year.view().narrator) == ("autumn-1", "bo")
    assert round(year.view().player("ann").minutes_narrated, 1) == 3.3


def test_the_beats_clock_stays_one_after_a_seasons_end():
    year = scene(2, scene_minutes=3).play("ann minute 3", "ann end", "bo resume", "bo 8").wait(600)
    assert year.view().scene_minutes_left == 3
