import pytest

from cardteller.desk.situation import Situation
from cardteller.desk.steer import read_steer
from cardteller.library.library import Library

STORY = Situation("the high school", ("Mrs. Okafor",), (), ("the red sock",), (), ("Mr. Quince",))


@pytest.mark.parametrize(
    ("steer", "wishes"),
    [
        ("", []),
        ("at the quarry, funnier", [("place", "the quarry"), ("mood", "funny")]),
        ("make it about the sock", [("subject", "the red sock")]),
        ("bring Quince back", [("person", "Mr. Quince")]),
        ("anywhere but the school", [("avoid", "the school")]),
        ("avoid the lake and the woods", [("avoid", "the lake"), ("avoid", "the woods")]),
        ("no ghosts, and a lost dog", [("avoid", "ghosts"), ("animal", "a lost dog")]),
        ("in the kitchen at night", [("time", "at night"), ("place", "the kitchen")]),
        ("a fire breaks out", [("event", "a fire breaks out")]),
        ("she's a nurse", [("person", "a nurse")]),
        ("a man who sells lamps", [("person", "a man who sells lamps")]),
        ("in the mood of a dream", [("manner", "in the mood of a dream")]),
        ("at a funeral", [("place", "a funeral")]),
        ("???", [("manner", "???")]),
    ],
)
def test_a_steer_is_read_into_wishes(tmp_path, steer, wishes):
    read = read_steer(steer, STORY, Library(tmp_path))
    assert [(wish.kind, wish.words) for wish in read.wishes] == wishes
