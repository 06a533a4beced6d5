"""What a capable model is asked, in any game."""

import pytest

from cardteller.narration.capable.style import Style
from cardteller.narration.storyteller import Storyteller
from cardteller.narration.window import tokens
from tests.support.scripted_model import ScriptedModel, fresh_passage, whole_prompt
from tests.support.tables import GAMES, tell
from tests.support.telling import Rig


def rigged(folder, *passages, game=GAMES[0], style=None, window=16_384):
    model = ScriptedModel(*passages, window=window)
    model.capable = True
    rig = Rig(folder, model, game)
    rig.teller = Storyteller(
        game, rig.table.game.minors, model, rig.library, rig.shown.append, style=style
    )
    return rig


@pytest.mark.parametrize("game", GAMES)
def test_the_voice_and_length_are_the_hosts(tmp_path, game):
    prompt = rigged(tmp_path, game=game, style=Style("Like {{ a }} sea log", "long")).prompt_for(
        "Hi"
    )
    assert "Voice: Like {{ a }} sea log" in prompt
    assert "about 200 words" in prompt


@pytest.mark.parametrize(("length", "most"), [("short", 600), ("long", 1500)])
def test_a_passage_that_runs_on_ends_at_a_sentence(tmp_path, length, most):
    endless = " ".join(fresh_passage(number) for number in range(100, 140))
    text = rigged(tmp_path, endless, style=Style(length=length)).turn().text
    assert most - 100 < len(text) <= most
    assert text.endswith(".")


@pytest.mark.parametrize("window", [2048, 16_384])
def test_a_long_story_fills_the_window_and_keeps_its_start_for_a_cache(tmp_path, window):
    rig = rigged(tmp_path, window=window)
    for number in range(1000, 1400):
        tell(rig.table, fresh_passage(number))
    prompts = [rig.prompt_for("I wait") for _ in range(4)]
    request = rig.model.told[-1]
    assert window / 3 < tokens(whole_prompt(request)) < window - request.max_tokens
    assert fresh_passage(1399) in prompts[-1]
    assert window < 4096 or len({prompt[:4000] for prompt in prompts}) <= 2


def test_no_voice_asks_for_sex_in_a_game_of_high_schoolers(tmp_path):
    rig = rigged(tmp_path, game="merryweather", style=Style("explicit and erotic"))
    assert "erotic" not in rig.prompt_for("I wait")
