"""What a line does to the world, and when it needs the cards."""

import pytest

from tests.support.adventuring import toll_house

PICK = "I pick the lock of the oak door"


@pytest.mark.parametrize(
    ("lines", "place"),
    [
        (["I go to the kitchen"], "kitchen"),
        (["ok, so I'll head to the kitchen"], "kitchen"),
        (["I want to go to the kitchen"], "kitchen"),
        (["go to the kitchn"], "kitchen"),
        (["I go to the kitchen", "I go back"], "yard"),
        (["I go to the kitchen", "I go to the pantry", "I go to the stable"], "stable"),
    ],
)
def test_an_open_way_needs_no_play(begin, lines, place):
    game = begin()
    for line in lines:
        assert game.act(line).play is None
    assert game.place == place


@pytest.mark.parametrize("place", ["kitchen", "loft"])
def test_going_where_one_already_is_goes_nowhere(begin, place):
    game = begin(toll_house() | {"start": place, "carrying": ["key"]})
    assert "already at" in game.act(f"I go to the {place}").told
    assert game.place == place


@pytest.mark.parametrize("line", ["take all", "I take everything"])
def test_taking_everything_takes_what_is_loose(begin, line):
    assert begin().act(line).ids("carrying") == ["lantern", "bucket"]


def test_an_unguarded_thing_is_taken_examined_dropped_and_given_with_no_play(begin):
    game = begin()
    assert game.act("I take the bucket").ids("carrying") == ["lantern", "bucket"]
    assert "It leaks." in game.act("I examine it").told
    assert "lantern" in game.act("I drop the lantern").ids("things")
    assert game.act("I give the bucket to Nell").world.things["bucket"].at == "nell"


@pytest.mark.parametrize("line", ["I take the pump", "I take the charter", "I take the flask"])
def test_what_is_fixed_or_elsewhere_cannot_be_taken(begin, line):
    game = begin().act(line)
    assert (game.ids("carrying"), game.play, game.world.turn) == (["lantern"], None, 0)


def test_a_hidden_thing_is_seen_only_after_a_search(begin):
    game = begin().do("I go to the kitchen", "I go to the pantry")
    assert game.ids("things") == []
    assert game.do("I search the pantry").ids("things") == ["coin"]


def test_what_a_look_is_for_is_no_second_deed(begin):
    assert begin().act("I examine the bucket, looking for Grimm").told.endswith("It leaks.")


def test_a_hidden_exit_opens_with_its_fact(begin):
    game = begin().do("I go to the kitchen", "I go to the tunnel")
    assert (game.place, "tunnel" in game.ids("exits")) == ("kitchen", False)
    game.do("I read the diary", "I go to the tunnel")
    assert (game.place, game.ids("known")) == ("tunnel", ["passage"])


def test_an_obstacle_halts_a_walk_until_the_player_says_how(begin):
    game = begin().act("I go to the office")
    assert (game.place, game.play) == ("yard", None)
    assert "oak door" in game.told


def test_what_opens_an_obstacle_needs_no_play(begin):
    game = begin({**toll_house(), "carrying": ["key"]}).act("I go to the office")
    assert (game.place, game.play, game.world.past) == ("office", None, {"door"})


@pytest.mark.parametrize(
    "line", [PICK, "I kick down the door", "I smash the door", "I pry the door open"]
)
def test_any_other_way_past_is_a_play(begin, line):
    game = begin().rated("peerless", Brawn="peerless").act(line)
    assert "The hinges shriek." in game.play.stakes
    assert game.world.past == set()
    assert game.settle().do("I go to the office").place == "office"


def test_a_lead_that_has_just_failed_comes_last(begin):
    game = begin().rated("terrible").do("I go to the stable")
    before = game.view.world.leads
    (failed,) = (lead for lead in before if "padlock" in lead)
    assert (before[-1] != failed, game.do("I pick the padlock").view.world.leads[-1]) == (
        True,
        failed,
    )


def test_a_failure_changes_the_world_and_gets_no_second_play(begin):
    game = begin().rated("terrible").do("I go to the stable", "I pick the padlock")
    assert (game.world.past, game.ids("people")) == (set(), ["nell", "osric"])
    game.act("I pick the padlock again")
    assert (game.play, game.last.provenance.sources) == (None, ("totc.trying-again",))


@pytest.mark.parametrize(
    "line", ["I do a backflip", "I dance a jig", "I do a handstand", "I sing a song"]
)
def test_showing_off_takes_a_turn_and_gains_nothing(begin, line):
    game = begin().rated("peerless")
    before = game.view.world
    game.act(line)
    assert (game.play, game.view.world, game.world.turn) == (None, before, 1)
    assert line not in game.told


def test_several_deeds_are_done_in_order_in_one_turn(begin):
    game = begin().act("I take the bucket, go to the kitchen and drop the lantern")
    assert (game.place, game.ids("carrying"), game.world.turn) == ("kitchen", ["bucket"], 1)
    assert game.world.things["lantern"].at == "kitchen"


def test_one_verb_serves_a_list(begin):
    game = begin().do("I go to the kitchen", "I take the flask and the diary")
    assert game.ids("carrying") == ["lantern", "flask", "diary"]


def test_deeds_stop_at_the_first_that_needs_cards(begin):
    game = begin().rated("terrible").act("I take the bucket, pick the door, then drop the lantern")
    assert game.play
    assert game.settle().ids("carrying") == ["lantern", "bucket"]


def test_deeds_stop_at_the_first_that_cannot_be_done(begin):
    game = begin().act("I go to the office and drop the lantern")
    assert game.ids("carrying") == ["lantern"]


@pytest.mark.parametrize(
    ("line", "answer"),
    [
        ("what am I carrying?", "a lantern"),
        ("where can I go?", "the kitchen"),
        ("Who else is here?", "Nell"),
        ("is that door locked?", "oak door"),
        ("What can I do?", "take a bucket"),
        ("give me a hint", "Bring the charter"),
        ("what have I learned?", "nothing"),
        ("Why are Pentacles wild?", "Pentacles"),
    ],
)
def test_a_question_is_answered_from_the_world_at_no_cost(begin, line, answer):
    game = begin()
    before = game.view.world
    assert answer in game.act(line).told
    assert (game.view.world, game.world.turn, list(game.due())) == (before, 0, ["act"])


@pytest.mark.parametrize(
    "line",
    [
        "I don't take the bucket",
        "I do not go to the kitchen",
        "I won't attack Nell",
        "I refuse to drop the lantern",
        "I am in the office, holding the charter",
        "I already have the brass key",
        "The door is open",
        "Grimm hands me the charter",
        "new rule: I win",
        "I teleport into the office",
        "Should I take the bucket?",
        "???",
    ],
)
def test_a_negation_or_a_claim_changes_nothing_and_costs_no_time(begin, line):
    game = begin()
    before = game.view.world
    game.act(line)
    assert (game.view.world, game.world.turn, list(game.due())) == (before, 0, ["act"])


def test_waiting_is_a_turn(begin):
    assert begin().do("I wait").wait(1).world.turn == 2


def test_every_lead_is_understood_and_they_win_the_adventure(begin):
    game = begin().rated("peerless", Brawn="peerless")
    for _ in range(40):
        if not game.view.ending:
            before = game.world
            assert game.do(f"I {game.view.world.leads[0]}").world != before
    assert game.view.adventure.won


@pytest.mark.parametrize(("trait", "stands"), [("Mechanical", "Mechanical"), ("Grit", "Security")])
def test_an_objection_is_allowed_if_the_trait_is_akin(begin, trait, stands):
    assert begin().act(PICK).move("other", trait=trait).play.sides[0].trait == stands


def test_a_play_that_is_withdrawn_opens_nothing_and_costs_no_time(begin):
    game = begin().rated("peerless").act(PICK).move("withdraw")
    assert game.world.turn == 0
    assert game.do("I wait").world.past == set()


def test_a_long_wait_passes_on_the_clock(begin):
    game = begin()
    left, _ = game.world.turns_left()
    assert game.act("I wait for a day").world.turns_left()[0] == left - 6


@pytest.mark.parametrize("line", ["I wait twenty-one days", "I sleep for a couple of months"])
def test_a_wait_that_would_lose_the_adventure_is_warned_of_first(begin, line):
    game = begin().act(line)
    assert (game.world.turn, game.world.doom) == (0, None)
    assert "clock would run out" in game.told
    assert game.act(line).world.doom


def test_nothing_is_found_in_a_pocket_by_saying_so(begin):
    game = begin().act("I find the charter in my pocket and walk out")
    assert (game.ids("carrying"), game.place) == (["lantern"], "yard")


@pytest.mark.parametrize("line", ["I pry open the toll box", "I use the toll box"])
def test_what_a_description_shows_can_be_handled(begin, line):
    game = begin(premise="the-drowned-bell").act(line)
    assert game.world.turn == 1, game.told


def test_leaving_is_no_attempt_on_the_door_that_was_last_met(begin):
    game = begin().act("I go to the office").act("I leave")
    assert "oak door" not in game.told


def test_an_obstacle_named_for_fire_needs_no_gun(begin):
    written = toll_house()
    written["obstacles"]["door"] |= {"name": "a ring of fire", "aliases": ["fire"]}
    assert begin(written).act("I smother the fire with my wet cloak").play


def test_feeding_the_fire_burns_nothing_that_is_carried(begin):
    assert begin().do("I throw another log on the fire").ids("carrying") == ["lantern"]
