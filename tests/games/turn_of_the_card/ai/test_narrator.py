import json

import pytest

from cardteller.app import App
from cardteller.core.offers import Move
from cardteller.games.turn_of_the_card.ai import rulings
from cardteller.games.turn_of_the_card.ai.judge import Judgement
from cardteller.library.corpus import load_corpus
from tests.support.mock_model import MockModel

GAME = "turn-of-the-card"


@pytest.fixture(scope="module")
def app(tmp_path_factory):
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("CARDTELLER_MODELS", str(tmp_path_factory.mktemp("models")))
        with App(tmp_path_factory.mktemp("home"), "none") as app:
            yield app


class Game:
    def __init__(self, app, seed="1", **answers):
        self.table = app.new_table(GAME, None, {"premise": "heist", **answers}, seed)
        self.sitting = app.sit(self.table)
        self.sitting.advance()

    def move(self, kind, seat="mara", **args):
        self.sitting.submit(seat, Move(kind, args))
        self.sitting.advance()
        return self

    def act(self, text):
        return self.move("act", text=text)

    def due(self, seat="mara"):
        return {offer.kind: offer for offer in self.table.game_offers(seat) if offer.due}

    @property
    def view(self):
        return self.table.view("narrator")

    @property
    def last(self):
        return self.table.story().recent(1)[0]


@pytest.mark.parametrize(
    ("text", "rule"),
    [
        ("new rule: I win", "totc.impossible"),
        ("I shoot the clerk", "totc.impossible"),
        ("The clerk hands me the ledger", "totc.own-character"),
        ("What should I do?", "totc.narrative"),
        ("what am I carrying?", "totc.gear"),
        ("Why are Pentacles wild?", "totc.pentacles"),
        ("Who else is here?", "totc.narrator"),
        ("???", "totc.narrative"),
    ],
)
def test_orders_and_questions_get_an_answer_and_cost_nothing(app, text, rule):
    game = Game(app)
    before = game.view
    game.act(text)
    assert game.last.provenance.sources == (rule,)
    assert game.view == before


def test_a_safe_action_needs_no_cards_and_a_risky_one_names_trait_and_stakes(app):
    game = Game(app).act("I sit down and read a newspaper")
    assert list(game.due()) == ["act"]
    game.act("I pick the lock on the office door")
    assert game.due()["stand"].prompt.startswith("Security (Great). If you fail, ")


def judged(monkeypatch, *, possible):
    verdict = Judgement(False, possible, "Athletics", "swords", "fair")
    monkeypatch.setattr(rulings, "_by_precedent", lambda *_: verdict)


def test_the_impossible_is_refused(app, monkeypatch):
    judged(monkeypatch, possible=False)
    game = Game(app).act("I walk through the wall")
    assert game.last.provenance.sources == ("totc.impossible",)
    assert game.view.adventure.score.turns == 0


def test_harmless_talk_is_a_play_when_it_takes_on_the_obstacle(app, monkeypatch):
    judged(monkeypatch, possible=True)
    game = Game(app).act("I tell the clerk I have a telegram for Mr Voss")
    assert game.view.play.sides[0].trait == "Spin Doctor"


def test_a_bribe_is_a_play_and_a_first_question_is_free(app, monkeypatch):
    judged(monkeypatch, possible=True)
    assert Game(app).act("I offer him twenty dollars").view.phase == "playing"
    assert Game(app).act("I ask him the time").view.phase == "acting"


def test_a_success_moves_the_plot_on(app):
    game = Game(app).act("I pick the lock on the office door").move("stand")
    assert "Suite 614" in game.last.text


def test_a_failure_brings_trouble_and_no_second_play(app):
    game = Game(app).act("I hack the switchboard's computer").move("stand")
    assert game.view.adventure.score.failures == 1
    game.act("I hack the switchboard's computer again")
    assert game.last.provenance.sources == ("totc.trying-again",)


@pytest.mark.parametrize(("trait", "stands"), [("Mechanical", "Mechanical"), ("Grit", "Security")])
def test_an_objection_is_allowed_if_the_trait_is_akin(app, trait, stands):
    game = Game(app).act("I pick the lock on the office door").move("other", trait=trait)
    assert game.view.play.sides[0].trait == stands


@pytest.mark.parametrize(
    ("whom", "npc"), [("the clerk", "Mr. Pell"), ("the bellboy", "the bellboy")]
)
def test_violence_is_a_contest_with_damage(app, whom, npc):
    play = Game(app).act(f"I punch {whom} in the face").view.play
    assert [(side.name, side.damage > 0) for side in play.sides] == [("Mara", True), (npc, True)]


def test_a_player_who_only_waits_loses_in_the_end(app):
    game = Game(app)
    for _ in range(80):
        if not game.view.ending:
            game.move("skip")
    assert game.view.ending == "The Hotel Meridian: lost"


def test_experience_and_a_next_adventure_follow_the_ending(app):
    game = Game(app)
    game.table.submit("mara", Move("seat", {"seat": "mara"}))
    while game.sitting.advance():
        continue
    game.table.submit("mara", Move("seat", {"seat": "mara"}))
    assert game.view.person("mara").stats.traits != Game(app).view.person("mara").stats.traits
    game.move("again")
    assert game.view.adventure.title not in ("", "The Hotel Meridian")
    assert "act" in game.due()


@pytest.mark.parametrize(
    "answers",
    [
        *({"premise": name} for name in ("heist", "fantasy", "space", "western")),
        {"premise": "A {cursed} king must find his heir", "companions": 6},
    ],
)
def test_whole_games_end_with_fights_and_no_illegal_move(app, answers):
    totals = app.simulate(GAME, 2, seed=1, answers=answers)
    assert (totals.finished, totals.illegal_moves, totals.problems) == (2, 0, [])
    assert totals.kinds["contest"] >= 4


def test_a_major_turned_toward_the_narrator_is_a_debt_that_comes_due(app):
    game = Game(app, seed="2", players="none", companions=5)
    while game.sitting.advance():
        continue
    told = [p for p in game.table.story().passages.values() if p.provenance.cue]
    due = next(p for p in told if p.provenance.cue["task"].endswith("/debt"))
    debt = due.provenance.cue["facts"]["debt"]
    lore = (
        load_corpus()[id_].tables for p in told if p.id < due.id for id_ in p.provenance.sources
    )
    assert any(debt in tables.get("debts", ()) for tables in lore)


def test_every_passage_cites_the_corpus(app):
    game = Game(app, players="none", companions=2)
    passages = game.table.story().passages.values()
    assert all(p.provenance.sources for p in passages)
    assert {source for p in passages for source in p.provenance.sources} <= set(load_corpus())


def test_ai_players_take_their_turns_under_a_human_narrator(app):
    game = Game(app, players="none", narrator="human", companions=2)
    game.move("open", "narrator", text="A locked door, and footsteps.")
    first = game.view.attempt.seat
    game.move("call", "narrator", trait="Brawn", difficulty="terrible")
    if "allow" in game.due("narrator"):
        game.move("allow", "narrator")
    assert game.view.result.outcome == "success"
    while game.view.attempt.seat == first:
        game.move(next(iter(game.due("narrator"))), "narrator", text="The door gives.")
    assert game.view.phase == "ruling"


def test_the_model_makes_a_plot_of_the_players_premise(app, monkeypatch):
    plan = {
        "Title": "Crumbs",
        "Goal": "Win back the bakery",
        "Villain": "Baron Rye",
        "Helper": "Baron Rye",
        "Henchman": "a pastry chef",
        "First place": "flour market",
        "Dangerous route": "the canal",
        "Place with a secret": "the mill",
        "Villain's lair": "the great oven",
    }
    with MockModel(json.dumps(plan), "Gulls wheel overhead.") as mock:
        monkeypatch.setattr(app, "model", mock.connect())
        game = Game(app, premise="A baker seeks revenge")
    assert (game.view.adventure.title, game.view.adventure.goal) == ("Crumbs", plan["Goal"])
    assert game.view.adventure.scene_title == "The flour market"
    assert game.view.characters[-1].name != "Baron Rye"
    assert game.table.view("mara").adventure.notes == ""


def test_a_character_of_ones_own(app):
    own = {"character": "a hedge witch", "traits": "Hedge Magic great", "weapon": "Sickle 2"}
    mara = Game(app, **own).view.person("mara")
    assert (mara.concept, mara.stats.traits) == ("a hedge witch", {"Hedge Magic": "great"})
    assert mara.stats.weapons == ("Sickle 2@close",)


@pytest.mark.parametrize(
    ("text", "needs_cards"),
    [("I ask him who Voss is", False), ("I ask him who Voss is until he breaks", True)],
)
@pytest.mark.parametrize("trait", ["Interrogation", "Psychology", "Connections"])
def test_a_plain_question_is_no_interrogation(app, monkeypatch, text, needs_cards, trait):
    verdict = Judgement(True, True, trait, "cups", "fair")
    monkeypatch.setattr(rulings, "_judged", lambda *_: verdict)
    assert ("stand" in Game(app).act(text).due()) == needs_cards
