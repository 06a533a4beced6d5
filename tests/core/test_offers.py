from contextlib import suppress

import pytest
from hypothesis import given
from hypothesis import strategies as st

from cardteller.core.errors import Ambiguous, BadInput, IllegalMove
from cardteller.core.notation import find_seat, parse_move
from cardteller.core.offers import Field, Move, Offer, Option
from cardteller.core.text import one_line
from cardteller.core.view import Seat

HAND = tuple(map(Option, ("Four of Wands", "Knight of Pentacles", "The Tower")))
DATES = (
    Option("05-31", "fire house", when=("3C",)),
    Option("05-20", "creek", when=("5C",)),
    Option("08-13", "creek", when=("5C",)),
)
NUMBERS = (Option("3C", "Three of Clubs", key="3"), Option("5C", key="5"))
PLAY = Offer(
    "play",
    "Play",
    (Field("cards", "Cards", "choices", HAND, deck="tarot", least=1),),
    "p",
    rule="r",
)
BUY = Offer(
    "buy",
    "Buy",
    (
        Field("card", "Card", "choice", NUMBERS, deck="playing"),
        Field("date", "Date", "choice", DATES, depends_on="card"),
    ),
    shorthand="bare",
)
ASK = Offer(
    "ask",
    "Ask",
    (
        Field("who", "Who", "choice", (Option("bo", "Bo Reyes"),)),
        Field("times", "Times", "number", default=1, most=3),
        Field("text", "Words", most=40),
    ),
)
OFFERS = [PLAY, BUY, ASK]


@pytest.mark.parametrize(
    ("line", "kind", "args"),
    [
        ("p 1 3", "play", {"cards": ("Four of Wands", "The Tower")}),
        ("play 1,3", "play", {"cards": ("Four of Wands", "The Tower")}),
        ("play 4 of wands, XVI", "play", {"cards": ("Four of Wands", "The Tower")}),
        ("play", "play", {}),
        ("3", "buy", {"card": "3C"}),
        ("3♣ fire house", "buy", {"card": "3C", "date": "05-31"}),
        ("buy date=08-13 card=5", "buy", {"card": "5C", "date": "08-13"}),
        ("ask Bo, is it 1=1?", "ask", {"who": "bo", "text": "is it 1=1?"}),
    ],
)
def test_moves_as_people_type_them(line, kind, args):
    move = parse_move(line.split(), OFFERS)
    assert (move.kind, move.args) == (kind, args)


def test_prose_is_no_move():
    assert parse_move(["I", "open", "the", "door"], OFFERS) is None
    assert parse_move(["Three", "dogs", "bark"], OFFERS) is None


def test_two_options_of_one_name_get_a_question():
    with pytest.raises(Ambiguous, match=r"05-20.*08-13"):
        parse_move(["5", "creek"], OFFERS)


def test_a_card_not_held_is_illegal_and_no_card_at_all_is_invalid():
    with pytest.raises(IllegalMove, match="Choose Four of Wands") as refusal:
        PLAY.accept(PLAY.move(cards=["Death"]))
    assert refusal.value.rule == "r"
    with pytest.raises(BadInput, match="isn't a tarot card"):
        PLAY.accept(PLAY.move(cards=["zzz"]))


@pytest.mark.parametrize(
    ("offer", "args", "message"),
    [
        (PLAY, {"cards": ["1", "four of wands"]}, "only once"),
        (PLAY, {"cards": []}, "from 1 to 3"),
        (PLAY, {"card": "1"}, "Did you mean cards"),
        (BUY, {"card": "3", "date": "05-20"}, "fire house"),
        (ASK, {"who": "bo", "text": "x" * 41}, "too long"),
        (ASK, {"who": "bo", "text": "x", "times": 9}, "from 0 to 3"),
        (ASK, {"who": "bo", "text": " \x1b "}, "needed"),
        (ASK, {"who": "bo", "text": {"a": 1}}, "one value"),
    ],
)
def test_bad_arguments_say_what_is_wrong(offer, args, message):
    with pytest.raises(BadInput, match=message):
        offer.accept(Move(offer.kind, args))


def test_text_keeps_any_script_and_loses_only_control_codes():
    assert one_line("雨 👩‍🚒 {x} <b>\x1b[31m\u202e\r\nمرحبا") == "雨 👩‍🚒 {x} <b>[31m مرحبا"


@given(
    st.lists(st.sampled_from(["p", "buy", "ask", "3", "5", "bo", "=", ","]) | st.text(max_size=6))
)
def test_any_words_are_a_move_no_move_or_bad_input(words):
    with suppress(BadInput):
        move = parse_move(words, OFFERS)
        assert move is None or move.kind in ("play", "buy", "ask")


def test_a_seat_goes_by_any_of_its_names():
    seats = [Seat("ann", "Ann", "human", "Wren Hale"), Seat("bo", "Bo", "ai", "Ann Other")]
    assert [find_seat(t, seats).id for t in ("ANN", "wren", "2")] == ["ann", "ann", "bo"]
    with pytest.raises(BadInput, match="Did you mean ann"):
        find_seat("anne", seats)
