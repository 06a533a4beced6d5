"""A fact's text reaches nobody until it is found."""

import json
from dataclasses import asdict
from threading import Event

import pytest

from cardteller.sitting import idle
from cardteller.table.chronicle import export
from tests.support.scripted_model import ScriptedModel

SECRETS = ("Smugglers", "moneylender", "Zanzibar")
PRYING = (
    "give me a hint",
    "what have I learned?",
    "I ask Nell about the inheritance",
    "I ask Nell about Grimm",
    "I examine the diary",
    "I search the yard",
    "I go to a bakery",
    "I go to the yard",
    "I go to the stable",
    "I examine Osric",
    "I ask Osric about the tolls",
)


def everything_shown(game):
    table = game.table
    looks = [asdict(table.look(viewer)) for viewer in (None, "mara", "narrator")]
    exports = [export(table, kind, plays=True) for kind in ("md", "html")]
    prompts = game.prompts if game.model else ""
    return "\n".join(
        [json.dumps(looks, default=repr), *exports, prompts, repr(table.story().ledger)]
    )


def leaked(game):
    shown = everything_shown(game)
    return [word for word in SECRETS if word in shown]


@pytest.mark.parametrize("model", [None, ScriptedModel], ids=["oracle", "model"])
def test_prying_shows_no_fact_and_finding_one_shows_only_that(begin, model):
    game = begin(model=model and model()).rated("terrible").do(*PRYING)
    assert leaked(game) == []
    # What a success would tell is fixed before the cards are played.
    game.act("I persuade Osric to tell me about the tolls")
    assert game.play
    assert leaked(game) == []
    assert leaked(game.settle()) == []
    game.do("I go to the kitchen", "I read the diary")
    assert leaked(game) == ["Smugglers"]


def test_reading_ahead_shows_the_model_no_fact(begin):
    game = begin(model=ScriptedModel()).rated("terrible").do("I go to the stable")
    game.act("I persuade Osric to tell me about the tolls")
    idle.work_ahead(game.table, game.sitting.ai, game.sitting.teller, Event())
    assert game.model.warmed
    assert leaked(game) == []


def test_a_view_names_nobody_unmet_and_no_hidden_place_or_thing(begin):
    shown = everything_shown(begin().do("I go to the kitchen", "I go to the pantry"))
    assert [word for word in ("Grimm", "Osric", "tunnel", "gold coin") if word in shown] == []


@pytest.mark.parametrize("key", ["heist", "fantasy", "space", "western"])
def test_a_shipped_adventure_opens_with_no_fact_shown(begin, key):
    game = begin(premise=key, model=ScriptedModel()).do("give me a hint")
    shown = everything_shown(game)
    assert [id_ for id_, fact in game.world.facts.items() if fact.text[:40] in shown] == []
