import pytest

from cardteller.games.merryweather.calendar_file import load_calendar
from cardteller.language.topics import brings_in


@pytest.mark.parametrize(
    ("owed", "text"),
    [
        ("notebook/ diary", "Two diaries lie open."),
        ("cloathing", "Wet clothes hang there."),
        ("milk man", "The milkmen are out."),
        ("flash light", "A flashlight's beam."),
        ("greenhouse", "The green house."),
        ("thunder & lightning", "Lightning, then thunder."),
        ("requires climbing", "It is a long climb."),
        ("moldy", "Mould furs the wall."),
        ("fog", "A foggy lawn."),
        ("dowser's rod", "The dowser lifts his rod."),
        ("4th grader", "A fourth-grader stares."),
        ("knife", "Three knives."),
        ("can of gasoline", "A gasoline can."),
    ],
)
def test_a_principle_counts_in_any_form(owed, text):
    assert brings_in(text, owed)


def test_every_principle_can_be_brought_in_and_none_comes_free():
    for day in load_calendar():
        assert brings_in(f"Look: {day.principle}.", day.principle)
        assert not brings_in("It is so.", day.principle)
