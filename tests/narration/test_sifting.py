import pytest

from cardteller.narration.cue import Expect
from tests.support.scripted_model import ScriptedModel
from tests.support.telling import Rig

GOOD = "The hall is quiet here. A moth lifts off the lamp."


def told(folder, *replies, line="I wait", **cue):
    telling = Rig(folder, ScriptedModel(*replies)).turn(line, **cue)
    return telling.text if telling.provenance.by == "model" else None


@pytest.mark.parametrize(
    "before",
    [
        "## The Lobby\n\n",
        "# The Lobby\n",
        "**The Lobby**\n\n---\n",
        "◁think▷Keep it short. No speech.◁/think▷",
        "[THINK]Keep it short.[/THINK]\n## The Lobby\n",
        "We need to write two sentences. ",
        "We need to write two sentences. The hall should be quiet.\n\n",
        "Okay, the user wants a hall. I should keep it brief.\n\nLet me try.\n\n",
    ],
)
def test_what_comes_before_the_story_is_dropped(tmp_path, before):
    assert told(tmp_path, before + GOOD) == GOOD


@pytest.mark.parametrize("reply", [f"◁think▷{GOOD}", "We need to write two sentences."])
def test_reasoning_that_never_ends_is_no_story(tmp_path, reply):
    assert told(tmp_path, reply, reply) is None


@pytest.mark.parametrize(
    ("opening", "reply", "begins"),
    [
        ("A tram grinds", GOOD, "A tram grinds. The hall is quiet"),
        ("A tram grinds by, but", GOOD, "A tram grinds by, but the hall is quiet"),
        ("A tram grinds", f"past. {GOOD}", "A tram grinds past. The hall"),
        ("A tram passes", f"Nell. {GOOD}", "A tram passes Nell. The hall"),
        ("A tram grinds", f"## Outside\nA tram grinds past. {GOOD}", "A tram grinds past. The"),
        ('Nell turns. "', '"We need to go," she says.', 'Nell turns. "We need to go," she'),
    ],
)
def test_a_reply_is_joined_cleanly_to_its_opening(tmp_path, opening, reply, begins):
    assert told(tmp_path, reply, line="I wave to Nell", openings=(opening,)).startswith(begins)


@pytest.mark.parametrize(
    ("line", "reply", "kept"),
    [
        ("I wait", "The 仓库 is quiet here. A moth lifts off the lamp.", False),
        ("I wait", "The hall is тихо here. A moth lifts off the lamp.", False),
        ("I wave to 王伟", "The 仓库 is quiet here. 王伟 waves back.", False),
        ("I wave to 王伟", "The hall is quiet here. 王伟 waves back.", True),
        ("I ask Ольга", "Ольга shrugs. Łukasz and Nguyễn are in the café.", True),
        ("Я открываю дверь в подвал", "Дверь скрипит. Внизу темно.", True),
    ],
)
def test_only_the_tables_own_words_may_be_in_another_script(tmp_path, line, reply, kept):
    assert told(tmp_path, reply, reply, line=line) == (reply if kept else None)


def test_a_characters_name_may_be_in_any_script(tmp_path):
    reply = "Rain falls on محمد. A moth lifts off the lamp."
    assert told(tmp_path, reply, expect=Expect(humans=("محمد",))) == reply
