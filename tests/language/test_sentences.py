import pytest
from hypothesis import given
from hypothesis import strategies as st

from cardteller.language.lines import clauses
from cardteller.language.sentences import Sentences, is_finished, split, tidy

PASSAGES = [
    ["The door opens.", "Nobody is there."],
    ["Mr. Voss meets Dr. J. Hale at No. 9 on St. Anne Street.", "It costs $3.50."],
    ["I walk over to Ms. Vane.", "Capt. Orr, Prof. Lee and Mx. Ash wait on Elm St.", "The end."],
    [
        "Cmdr. Hay salutes Msgr. Bell.",
        "He drops the pen.",
        "Nell says no.",
        "Pvt. Lowe is ill.",
        "We go.",
    ],
    ['"Go away. I mean it," he says.', "The bolt slides."],
    ['"Stop!" Mr. Voss shouts.', '"Why?"', "The dog barks twice."],
    ["“Who sent you?” the clerk asks.", "He waits... and waits.", "Then…", "Nothing."],
    ["'It's late. Don't go,' she says.", "The boys' coats drip.", "Let 'em drip."],
    ['The blade is 6" long.', "It is clean."],
    ["It is 3 a.m. and cold.", "A car passes."],
    ["«Non. Jamais», dit-il.", "Дверь открыта.", "Él no está."],
    ["The lamp *flickers.*", "**Dark.**"],
]


@pytest.mark.parametrize("sentences", PASSAGES)
@pytest.mark.parametrize("size", [1, 3, 1000])
def test_sentences_come_out_the_same_however_the_text_arrives(sentences, size):
    text, splitter = " ".join(sentences), Sentences()
    found = [s for at in range(0, len(text), size) for s in splitter.feed(text[at : at + size])]
    assert [*found, splitter.rest] == sentences


@pytest.mark.parametrize("title", ["Ms.", "Capt.", "Prof.", "St.", "sgt."])
def test_a_players_line_is_not_cut_at_a_title(title):
    said = clauses(f'I walk over to {title} Vane. I say "hello, {title} Vane"')
    assert [each.text for each in said] == [
        f"I walk over to {title} Vane",
        "I say",
        f"hello, {title} Vane",
    ]


def test_scripts_without_spaces_are_split():
    assert split("門が開いた。「誰だ？」誰もいない。") == [
        "門が開いた。",
        "「誰だ？」",
        "誰もいない。",
    ]


def test_a_paragraph_ends_even_an_open_quote():
    assert split('"Wait\n\nThe door shuts.') == ['"Wait', "The door shuts."]


@given(st.text(alphabet="aB .!?\"'“”\n…*1", max_size=40))
def test_splitting_loses_nothing(text):
    assert "".join("".join(split(text)).split()) == "".join(text.split())


@pytest.mark.parametrize("text", ["It ends.", '"Wait—"', "It fades…", "(It is dark.)", "終わり。"])
def test_finished_sentences(text):
    assert is_finished(text)


@pytest.mark.parametrize(
    "text", ["It ends with", '"It ends.', "It ends,", "It is the...", "See Mr."]
)
def test_unfinished_sentences(text):
    assert not is_finished(text)


def test_tidy_takes_off_only_markup():
    assert tidy("> **Narrator:** The  *old* `door` _creaks_.") == "The old door creaks."
    assert tidy("2 * 3 is on file_name.") == "2 * 3 is on file_name."
