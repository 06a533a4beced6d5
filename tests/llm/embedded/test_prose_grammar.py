import json
import re

import pytest

from cardteller.language.steering import restricted_phrases
from cardteller.llm.embedded.prose_grammar import grammar

WAY = re.compile(r'(\[\^.*?\]|"(?:\\.|[^"\\])*")(?: \((".*?")\))? (s\d+)')


def allows(text, opening="", human="Mara Voss"):
    """Runs the grammar as the server would."""
    lines = grammar(restricted_phrases([human]), opening).split("\n")
    rules, state = dict(line.split(" ::= ", 1) for line in lines), "root"
    while text:
        for first, endings, target in WAY.findall(rules[state]):
            if first.startswith("["):
                starts = [text[0]] if re.match(first, text) else []
            else:
                tails = endings.split(" | ") if endings else ['""']
                starts = [json.loads(first) + json.loads(tail) for tail in tails]
            if taken := next(filter(text.startswith, starts), None):
                text, state = text[len(taken) :], target
                break
        else:
            return False
    return state != "root"


@pytest.mark.parametrize(
    "text",
    [
        "The door swings toward you. Rain falls.",
        '"You again. You owe me, and you know it," he says.',
        "Mara sees a key. Mara's torch dies, and a dog runs at Mara.",
        "Marathon runners pass.",
    ],
)
def test_the_world_and_its_people_are_free(text):
    assert allows(text)


@pytest.mark.parametrize(
    "text",
    [
        "",
        "You step inside.",
        "Young man unlocks the door.",
        "The door opens, and you step inside.",
        "“Go,” he says. You go.",
        '"Go." You go.',
        '"Anyone?" you call.',
        "The lid lifts. Mara takes the key.",
        "Mara Voss takes the key.",
        "Rain falls.\n\nOptions:",
    ],
)
def test_the_players_character_starts_nothing(text):
    assert not allows(text)


def test_the_restrictions_pick_up_from_the_opening():
    assert not allows(" you run.", opening="You pick the lock, and")
    assert allows('You again," he says.', opening='He says, "')


def test_a_name_is_only_text_in_the_grammar():
    name = 'O]"\\^é🎴'
    assert allows("Rain falls.", human=name)
    assert not allows("Zoë runs.", human="Zoë")
