import pytest

from cardteller.language.mishearing import respelled

NAMES = ["Wren", "Hattie Crane", "Mr. Orr", "Merryweather", "gazebo", "lighthouse", "Bo", "June"]


@pytest.mark.parametrize(
    ("heard", "meant"),
    [
        ("Then Ren opens it.", "Then Wren opens it."),
        ("Hatty, what do you see?", "Hattie, what do you see?"),
        ("We take Hatty's bike.", "We take Hattie's bike."),
        ("We ask Mr. Ore about it.", "We ask Mr. Orr about it."),
        ("Nobody leaves Merry Weather.", "Nobody leaves Merryweather."),
        ("Nobody leaves Meriwether.", "Nobody leaves Merryweather."),
        ("We row to the light house.", "We row to the lighthouse."),
    ],
)
def test_a_name_is_spelled_as_the_table_spells_it(heard, meant):
    assert respelled(heard, NAMES) == meant


@pytest.mark.parametrize(
    "heard",
    [
        "Run, or the rain will catch us.",
        "The ore is in a crate by the lighthouses.",
        "Wren and Hattie Crane meet Mrs. Kowalski and Dale.",
        "We take a bow, and join the others.",
        "",
    ],
)
def test_other_words_are_left_alone(heard):
    assert respelled(heard, NAMES) == heard
