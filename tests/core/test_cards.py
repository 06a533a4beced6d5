from contextlib import suppress

import pytest
from hypothesis import given
from hypothesis import strategies as st

from cardteller.core.cards import PLAYING_DECK, PlayingCard
from cardteller.core.chance import Chance
from cardteller.core.errors import Ambiguous, BadInput
from cardteller.core.tarot import MAJOR_ARCANA, NUMERALS, TAROT_DECK, TarotCard


def test_the_decks_are_whole():
    assert len(set(PLAYING_DECK)) == 52
    assert len(set(TAROT_DECK)) == 78
    assert sum(card.is_major for card in TAROT_DECK) == 22
    assert sum(card.is_royal for card in TAROT_DECK) == 16


@pytest.mark.parametrize(
    "typed",
    ["10H", "10♥", "10♥️", "ten of hearts", " the 10 of Hearts ", "th", "h10", "10-h", "１０Ｈ"],
)
def test_a_playing_card_as_people_write_it(typed):
    assert PlayingCard.parse(typed) == "10H"


@pytest.mark.parametrize(
    ("typed", "card"),
    [
        ("3 of Swords", "Three of Swords"),
        ("III of swords", "Three of Swords"),
        ("3s", "Three of Swords"),
        ("Page of Coins", "Knave of Pentacles"),
        ("queen cups", "Queen of Cups"),
        ("the tower", "The Tower"),
        ("XVI", "The Tower"),
        ("16", "The Tower"),
        ("XVI. The Tower", "The Tower"),
        ("the wheel of fortune", "Wheel of Fortune"),
        ("judgment", "Judgement"),
        ("hanged-man", "The Hanged Man"),
        ("0", "The Fool"),
    ],
)
def test_a_tarot_card_as_people_write_it(typed, card):
    assert TarotCard.parse(typed) == card


def test_every_card_is_read_from_each_of_its_names():
    for card in PLAYING_DECK:
        assert {PlayingCard.parse(name) for name in (card, card.name, card.short)} == {card}
    for card in TAROT_DECK:
        assert TarotCard.parse(card.upper()) == card
    assert tuple(map(TarotCard.parse, NUMERALS)) == MAJOR_ARCANA


def test_a_near_miss_gets_a_suggestion_and_half_a_name_a_question():
    with pytest.raises(BadInput, match="Did you mean The Tower"):
        TarotCard.parse("the towr")
    with pytest.raises(BadInput, match="Did you mean Queen of Spades"):
        PlayingCard.parse("queen of spaeds")
    with pytest.raises(Ambiguous, match="which suit"):
        TarotCard.parse("knight")


@given(st.text() | st.from_regex(r"[0-9ajqkxvi]{1,3} ?(of )?[hdscwp♥]", fullmatch=True))
def test_any_text_is_a_real_card_or_bad_input(typed):
    with suppress(BadInput):
        assert PlayingCard.parse(typed) in PLAYING_DECK
    with suppress(BadInput):
        assert TarotCard.parse(typed) in TAROT_DECK


def test_chance_resumes_from_its_count_of_draws():
    first = Chance("seed")
    deck = first.shuffled(PLAYING_DECK)
    assert sorted(deck) == sorted(PLAYING_DECK)
    assert deck != Chance("other").shuffled(PLAYING_DECK)
    assert Chance("seed", first.draws).shuffled(deck) == first.shuffled(deck)
