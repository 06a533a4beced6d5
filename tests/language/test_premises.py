import pytest

from cardteller.language import premises

VERBS = {"escape", "steal"}


@pytest.mark.parametrize(
    ("premise", "aim", "deadline"),
    [
        (
            "Two mice must get their cheese home before the cat wakes",
            "get your cheese home",
            "the cat wakes",
        ),
        ("I need to bake my sister a cake and the oven is broken", "bake your sister a cake", ""),
        ("A heist. Steal Mr. Orr's watch by dawn.", "steal Mr. Orr's watch", "dawn"),
        ("Escape from the tower", "escape from the tower", ""),
        ("Murder on the night train", None, ""),
    ],
)
def test_the_aim_and_the_deadline(premise, aim, deadline):
    found = premises.aim_of(premise, VERBS)
    assert (found and found.words, premises.deadline_of(premise)) == (aim, deadline)


@pytest.mark.parametrize(
    ("premise", "nouns"),
    [
        ("a lighthouse keeper has vanished", ["lighthouse keeper"]),
        ("A dragon terrorises the village", ["dragon", "village"]),
        ("Nuns must carry medicine to Paris", ["nuns", "medicine", "Paris"]),
        ("Find the city of gold", ["city of gold"]),
    ],
)
def test_nouns_leave_out_the_verbs(premise, nouns):
    assert [noun.words for noun in premises.nouns_of(premise, VERBS)] == nouns


@pytest.mark.parametrize(
    ("text", "halves"),
    [
        ("Agnes Moor, the innkeeper", ("Agnes Moor", "the innkeeper")),
        ("a snail named Percy", ("Percy", "a snail")),
        ("Mr. Orr, who is expecting them", ("Mr. Orr", "")),
        ("The store manager", ("", "The store manager")),
    ],
)
def test_a_name_and_a_role(text, halves):
    assert premises.name_and_role(text) == halves


def test_a_noun_ends_at_its_verb_however_that_is_spelt():
    assert premises.nouns_of("Grandma's ring went down the drain", ())[0].words == "Grandma's ring"


def test_what_somebody_is_doing_is_their_aim():
    assert premises.aim_of("a girl tracks a stray dog", {"track"}).words == "track a stray dog"


def test_a_player_who_says_what_they_are_is_not_part_of_the_plot():
    premise = "I'm a baker and the yeast has been stolen"
    nouns = premises.nouns_of(premise, ())
    assert [premises.is_oneself(premise, noun) for noun in nouns] == [True, False]


@pytest.mark.parametrize(
    ("said", "name"),
    [
        ("a kind and wise owl", "a wise owl"),
        ("a fence separating the yards", "a fence"),
        ("the back alley", "the back alley"),
        ("a key under the mat", "a key"),
        ("a rowing boat", "a rowing boat"),
    ],
)
def test_a_name_ends_on_its_noun(said, name):
    assert premises.noun_in(said, 5) == name
