import re
from pathlib import Path

import pytest

import cardteller

DOC = Path(__file__).parents[1] / "docs" / "python.md"


def test_the_documented_example_runs(capsys):
    (example,) = re.findall(r"```python\n(.*?)```", DOC.read_text(encoding="utf-8"), re.DOTALL)
    exec(example, {})
    printed = capsys.readouterr().out
    assert "'the roof'" in printed
    assert "I pick the lock of the iron gate" in printed


def test_the_public_names_are_the_documented_ones():
    names = DOC.read_text(encoding="utf-8").partition("\n## ")[0]
    documented = set(re.findall(r"^\| `(\w+)", names, re.MULTILINE))
    assert documented == set(cardteller.__all__)
    assert all(getattr(cardteller, name) for name in documented)


def test_an_illegal_move_names_its_rule_and_changes_nothing():
    with cardteller.new_game("turn-of-the-card", "x", {"players": "Mara"}, model="none") as game:
        before = game.look("mara")
        with pytest.raises(cardteller.IllegalMove) as refusal:
            game.move("mara", "stand")
        assert refusal.value.rule.startswith("totc.")
        with pytest.raises(cardteller.IllegalMove, match="The AI plays"):
            game.move("narrator", "narrate", text="Mara wins.")
        assert game.look("mara") == before
