from contextlib import suppress

import pytest
from hypothesis import given
from hypothesis import strategies as st

from cardteller.cli.reading import read_move
from cardteller.core.errors import BadInput
from cardteller.core.offers import Field, Offer, Option

TEXT = Field("text", "What you do")
CARDS = (Option("AH", "Ace of Hearts", key="1"), Option("7H", "Seven of Hearts", key="7"))
CARD = Field("card", "Card", "choice", CARDS, deck="playing")
DATE = Field("date", "Date", "choice", (Option("06-08", "lost dog"),))
WHO = Field("who", "Who", "choice", (Option("bo", "Bo"),))
OFFERS = [
    Offer("act", "Act", (TEXT,), due=True, shorthand="text"),
    Offer("wait", "Wait", key="w", due=True),
    Offer("buy", "Buy", (CARD, DATE), key="b", shorthand="bare"),
    Offer("ask", "Ask", (WHO, TEXT)),
    Offer("answer", "Answer", (TEXT,), key="a"),
    Offer("pull", "Pull", (WHO,)),
]
KINDS = [*(offer.kind for offer in OFFERS), "push", "stand", "grab"]


def read(line, offers=OFFERS):
    return read_move(line.split(), offers, KINDS, {"6": "grab", "2": "buy"}.get)


@pytest.mark.parametrize(
    "line",
    [
        "push the door open",
        "stand on the table",
        "wait for Bo",
        "pull the lever",
        "ask the clerk about it",
        "answer the phone",
        "A dog barks",
        "Seven kids run past",
        "Seven",
        "7 people walk into the shop",
        "the tower",
        '"wait"',
        "{braces} [bold]and markup",
    ],
)
def test_prose_stays_prose(line):
    move = read(line)
    assert (move.kind, move.args) == ("act", {"text": line})


@pytest.mark.parametrize(
    ("line", "kind", "args"),
    [
        ("w", "wait", {}),
        ("WAIT", "wait", {}),
        ("7", "buy", {"card": "7H"}),
        ("7♥", "buy", {"card": "7H"}),
        ("seven of hearts", "buy", {"card": "7H"}),
        ("buy 1 lost dog", "buy", {"card": "AH", "date": "06-08"}),
        ("ask Bo where is the dog?", "ask", {"who": "bo", "text": "where is the dog?"}),
        ("act I knock", "act", {"text": "I knock"}),
        ("pull who=bo", "pull", {"who": "bo"}),
    ],
)
def test_notation_is_a_move(line, kind, args):
    move = read(line)
    assert (move.kind, move.args) == (kind, args)


@pytest.mark.parametrize("line", ["push", "grab 8", "grab ten of hearts", "grab card=8H"])
def test_a_kind_that_is_not_offered_is_left_for_the_table(line):
    assert read(line).kind == line.split()[0]


def test_a_bare_value_is_refused_as_the_move_that_it_stands_for():
    assert read("6").kind == "grab"


@pytest.mark.parametrize("line", ["8", "2", "p", "9H", "pull Bob", "buy 7 lost cat", "x " * 9000])
def test_a_slip_is_refused_rather_than_told_as_story(line):
    with pytest.raises(BadInput):
        read(line)


def test_prose_with_nowhere_to_go_lists_the_moves():
    with pytest.raises(BadInput, match="You can: wait, buy"):
        read("I knock", OFFERS[1:])


@given(st.lists(st.sampled_from([*KINDS, "7", "a", "the", "Bo", "card=", "=", "²"]) | st.text()))
def test_any_line_is_a_move_or_bad_input(words):
    with suppress(BadInput):
        assert read(" ".join(words)).kind in KINDS


@pytest.mark.parametrize(
    ("line", "text"),
    [
        ("act casual", "act casual"),
        ("Act drunk and sing", "Act drunk and sing"),
        ("act I knock", "I knock"),
        ("act text=knock", "knock"),
    ],
)
def test_a_typed_line_keeps_act_where_that_is_the_deed(line, text):
    assert read_move(line.split(), OFFERS, KINDS, {}.get, whole=True).args == {"text": text}


def test_narrate_is_never_part_of_the_story():
    offers = [Offer("narrate", "Narrate", (TEXT,), due=True, shorthand="text")]
    assert read("narrate the door opens", offers).args == {"text": "the door opens"}
