import pytest

from cardteller.language.names import find_mentions, mentioned, mentions, with_short_forms

PEOPLE = {"orr": with_short_forms(["Mr. Abel Orr", "the milk man"]), "ann": ["Ann", "the"]}


@pytest.mark.parametrize(
    ("text", "name"),
    [
        ("The milkmen are out.", "milk man"),
        ("A flash light rolls away.", "flashlight"),
        ("I take Zoe's keys.", "Zoë"),
        ("I follow Will.", "Will"),
        ("我去找老王。", "老王"),
    ],
)
def test_a_name_is_found_however_it_is_written(text, name):
    assert mentions(text, name)


@pytest.mark.parametrize("name", ["Ann", "man milk", "", " "])
def test_part_of_a_word_or_another_order_is_no_mention(name):
    assert not mentions("The milk man reads the banner.", name)


@pytest.mark.parametrize(
    ("text", "found"),
    [("Ann asks Orr.", ["orr", "ann"]), ("I wave at the milkman", ["orr"]), ("I try the door", [])],
)
def test_entries_are_found_by_any_of_their_names_but_never_by_a_small_word(text, found):
    assert mentioned(text, PEOPLE) == found


def test_a_name_does_not_run_on_into_whoever_it_is_given_to():
    entries = {"paper": ["the Coy mortgage"], "coy": ["Deputy Coy"]}
    found = find_mentions("I give the mortgage to Coy", entries)
    assert [each.keys for each in found] == [("paper",), ("coy",)]
