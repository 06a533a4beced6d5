import pytest

from cardteller.language.overheard import gist, is_echo, said_to, without_fillers


@pytest.mark.parametrize(
    ("spoken", "rest"),
    [
        ("Hattie, what do you see?", "what do you see?"),
        ("Hey Hattie, come and look at this.", "come and look at this."),
        ("Okay, so, Hattie, is it locked?", "is it locked?"),
        ("Hattie what do you think", "what do you think"),
        ("Where did he go, Hattie?", "Where did he go?"),
        ("Hattie?", ""),
        ("Hattie opens the door.", None),
        ("Hattie, who is scared, runs.", None),
        ("Hattie's bike is gone.", None),
        ("We follow Hattie, and it gets dark.", None),
        ("Where is Hattie?", None),
        ("Hattie asks, do you see it?", None),
        ("It is my cousin, Hattie.", None),
    ],
)
def test_being_spoken_to_is_told_from_being_spoken_of(spoken, rest):
    assert said_to(spoken, "Hattie") == rest


def test_an_echo_may_be_misheard_but_a_reply_is_no_echo():
    read = ["A garage door rises one foot and waits. A flashlight rolls out from under it."]
    assert is_echo("A garage door rises one foot and weights.", read)
    assert not is_echo("I pick up the flashlight and look under the garage door.", read)


def test_fillers_go_and_the_storys_own_words_stay():
    assert without_fillers("Okay, so, um, we run.") == "We run."
    assert without_fillers("Suddenly the lamp is so bright.") == "Suddenly the lamp is so bright."


def test_a_gist_keeps_the_place_the_people_and_the_question_but_not_the_telling():
    told = (
        "We're in the drained swimming pool. It smells of leaves. Mrs. Kowalski is lighting the "
        "candles. There are five plates, and nobody knows who the fifth one is for."
    )
    assert gist(told, []) == (
        "In the drained swimming pool, with Mrs. Kowalski. There are five plates, and nobody "
        "knows who the fifth one is for."
    )
    assert gist("And then it does.", []) == ""
