import pytest

from cardteller.core.errors import Ambiguous, BadInput
from cardteller.games.merryweather.rules.faces import ARCHETYPES, EMOTIONS, archetype, emotion
from cardteller.games.merryweather.rules.menu import KINDS
from cardteller.games.merryweather.rules.skeleton import SCENES, SEASON_SUITS, find_scene
from cardteller.library.corpus import load_corpus
from tests.support.merryweather import DECK, Year, all_cards, setup


def changed(place, **changes):
    given = setup()
    given["players"][place] |= changes
    return given


def test_a_hand_is_ace_to_ten_of_the_characters_suit():
    year = Year()
    assert year.view("ann").hand == ("AH", *(f"{n}H" for n in range(2, 11)))
    assert sorted(all_cards(year.state)) == sorted(DECK)


def test_spare_faces_go_one_to_each_neighbour_and_stay_out_of_the_hand():
    year = Year()
    for seat, suits in {"ann": "CD", "bo": "HS", "cy": "CD", "dee": "HS"}.items():
        assert "".join(sorted(card[-1] for card in year[seat].reserve)) == suits
        assert not any(card.is_face for card in year[seat].hand)


def test_a_seat_sees_only_its_own_cards():
    year = Year()
    assert (year.view().hand, year.view().reserve) == ((), ())
    seen = repr(year.view("ann")) + repr([e for e in year.events[1:] if e.seen_by("ann")])
    shown = {date.week for date in year.view().calendar}
    assert not any(f"'{card}'" in seen for card in set(year["cy"].reserve) - shown)


def test_characters_start_on_their_positive_emotion():
    emotions = [player.emotion for player in Year().view().players]
    assert emotions == ["Compassion", "Nostalgia", "Bravery", "Love"]


def test_there_are_twelve_pairs_of_emotions_and_of_archetypes():
    assert set(EMOTIONS) == set(ARCHETYPES) == {card for card in DECK if card.is_face}
    assert len({name for pair in EMOTIONS.values() for name in pair}) == 24
    assert len({name for pair in ARCHETYPES.values() for name in pair}) == 24
    assert (emotion("KD", "negative"), archetype("QD", "positive")) == ("Grief", "Superstitious")


def test_the_jack_of_hearts_lust_is_labelled_a_house_rule():
    assert emotion("JH", "negative") == "Lust"
    assert load_corpus()["mw.lust"].status == "house"


def test_the_glass_skeleton():
    assert SEASON_SUITS == {
        "summer": "hearts",
        "autumn": "diamonds",
        "winter": "spades",
        "spring": "clubs",
    }
    assert [scene.index for scene in SCENES] == list(range(12))
    assert {scene.id: scene.disposition for scene in SCENES if scene.npc == "required"} == {
        "summer-2": "positive",
        "autumn-1": "positive",
        "autumn-3": "negative",
        "winter-3": None,
        "spring-1": "negative",
    }
    assert sum(scene.npc == "optional" for scene in SCENES) == 6
    assert find_scene("Fall", 3) is SCENES[5]


def test_every_rule_that_an_offer_or_scene_cites_exists():
    cited = {kind.rule for kind in KINDS.values()}
    cited |= {passage for scene in SCENES for passage in (scene.rule, scene.lore)}
    assert cited <= load_corpus().keys()


@pytest.mark.parametrize(
    ("today", "first"), [("06-01", "ann"), ("05-01", "ann"), ("01-05", "cy"), ("09-20", "dee")]
)
def test_the_nearest_birthday_before_or_after_narrates_first(today, first):
    year = Year(today=today)
    assert [p.id for p in year.state.players if "grab" in year.offers(p.id)] == [first]


def test_a_tie_of_birthdays_goes_by_lot():
    twins = changed(1, birthday="June 2")
    assert {Year(twins, seed=str(n)).state.narrator for n in range(12)} == {"ann", "bo"}


def test_a_seat_that_never_narrates_is_passed_over_for_first_narrator():
    assert Year(never=("ann",)).state.narrator == "bo"


def test_a_seat_with_no_birthday_draws_one():
    given = changed(3, birthday="", controller="ai")
    assert len({Year(given, seed=str(n))["dee"].birthday for n in range(5)}) > 1


@pytest.mark.parametrize(
    ("given", "message"),
    [
        (changed(1, face="JH"), "share a suit"),
        (changed(1, face="7D"), "isn't a face card"),
        (changed(1, name="ANN"), "share a name"),
        (changed(1, name="!!"), "won't do as a name"),
        (changed(1, birthday="Smarch 3"), "isn't a day"),
        (setup() | {"players": setup()["players"][:3]}, "exactly 4"),
        (setup(never=("ann", "bo", "cy", "dee")), "has to narrate"),
        (setup(scene_minutes=0), "from 3 to 40"),
        (setup(clock="sundial"), "options.clock"),
        (setup() | {"calendar": ()}, "needs a calendar"),
    ],
)
def test_a_bad_set_up_is_explained(given, message):
    with pytest.raises(BadInput, match=message):
        Year(given)


def test_an_ambiguous_birthday_gets_a_question():
    with pytest.raises(Ambiguous, match="March 4 or April 3"):
        Year(changed(0, birthday="03/04"))
