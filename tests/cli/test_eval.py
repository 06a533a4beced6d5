import json

import pytest

from cardteller.evals.cases import read_cases
from cardteller.gm import precedents
from cardteller.language.words import terms
from cardteller.llm.model import ModelFault
from tests.support.cli import run
from tests.support.scripted_model import ScriptedModel

PLAY = {"character": "Ann", "attempt": "I force the door", "outcome": "Success"}


@pytest.fixture
def evaluate(tmp_path):
    def evaluate(kind, cases, *flags, encoding="utf-8"):
        path = tmp_path / "cases.jsonl"
        text = cases if isinstance(cases, str) else "\n".join(map(json.dumps, cases))
        path.write_text(text, encoding=encoding)
        return run("eval", kind, path, "--model", "none", *flags)

    return evaluate


def test_judge_gives_a_result_for_each_case_in_order(evaluate):
    cases = [
        {"action": "I pick the lock", "risky": True, "trait": ["Mechanical", "security"], "id": 1},
        {"action": "I order a beer", "risky": True},
    ]
    document = evaluate("judge", cases, "--json").json
    assert [(r["risky"], r["trait"], r["suit"]) for r in document["results"]] == [
        (True, "Security", "wands"),
        (False, None, None),
    ]
    assert document["scores"]["risky"] == {"right": 1, "of": 2}
    assert "Trait: 1 of 1 (100%)" in evaluate("judge", cases).out


def test_guard_says_whether_a_passage_would_stand_unchanged(evaluate):
    passages = ["The door gives.", '"Done," Ann says.', "The **door** gives.", ""]
    results = evaluate("guard", [PLAY | {"passage": p} for p in passages], "--json").json["results"]
    assert [result["ok"] for result in results] == [True, False, False, False]


def test_rules_gives_three_passages(evaluate):
    case = {"game": "turn-of-the-card", "question": "How does armor work?"}
    [result] = evaluate("rules", [case], "--json").json["results"]
    assert [set(passage) >= {"id", "title", "text"} for passage in result["passages"]] == [True] * 3


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
@pytest.mark.parametrize(
    "text",
    [
        '\r\n{"action": "wait"}\r\n\r\n# a comment\r\n{"action": "a\u2028b"}',
        '[\n {"action":\n "wait"},\n {"action": "rest"}\n]',
    ],
)
def test_files_are_read_as_people_save_them(evaluate, text, encoding):
    assert len(evaluate("judge", text, "--json", encoding=encoding).json["results"]) == 2


@pytest.mark.parametrize(
    ("kind", "text", "message"),
    [
        ("judge", '{"action": "wait"}\n\n{"action": ', "line 3: this isn't valid JSON"),
        ("judge", '{"act": "wait"}', 'line 1: "action" is missing'),
        ("judge", '{"action": 3}', '"action" must be text'),
        ("judge", '"wait"', "a JSON object"),
        ("guard", json.dumps(PLAY | {"passage": "", "outcome": "won"}), '"outcome" must be'),
        ("rules", '{"game": "chess", "question": "Why?"}', "line 1"),
    ],
)
def test_a_bad_case_is_named_by_its_line(evaluate, kind, text, message):
    result = evaluate(kind, text, "--json")
    assert (result.status, result.out) == (2, "")
    assert message in result.err


def test_a_missing_file_and_a_baseline_with_no_model_are_bad_input(evaluate, tmp_path):
    assert run("eval", "judge", tmp_path / "absent.jsonl").status == 2
    assert evaluate("judge", [{"action": "wait"}], "--plain").status == 2


def test_a_failing_model_is_reported_and_stood_in_for(evaluate, monkeypatch):
    class Broken:
        capable = False

        def fill(self, *_):
            raise ModelFault("The model is down.")

    monkeypatch.setattr("cardteller.cli.download.get_model", lambda app: Broken())
    result = evaluate("judge", [{"action": "I pick the lock"}] * 2, "--json")
    assert [r["by"] for r in result.json["results"]] == ["oracle", "oracle"]
    assert result.err.count("The model is down") == 1


@pytest.mark.parametrize("kind", ["judge", "guard"])
def test_the_projects_own_sets_split_in_two(kind):
    tuning, held = (
        len(run("eval", kind, "--split", split, "--model", "none", "--json").json["results"])
        for split in ("tuning", "held-back")
    )
    assert tuning + held == len(read_cases(kind, str))
    assert min(tuning, held) >= 30


def test_the_score_without_a_model_stands_beside_the_models(evaluate, monkeypatch):
    model = ScriptedModel(answers={"Answer": "no"})
    monkeypatch.setattr("cardteller.cli.download.get_model", lambda app: model)
    case = PLAY | {"passage": "The door is oak, and very old.", "ok": False}
    assert "Bad caught: 1 of 1 (100%); no model: 0 of 1 (0%)" in evaluate("guard", [case]).out


def test_no_held_back_action_repeats_a_precedent():
    known = [set(terms(text)) for text, _ in precedents._actions()]
    held = [set(terms(c["action"])) for c in read_cases("judge", str) if c["held_back"]]
    assert not sum(any(len(a & b) >= 0.8 * len(a | b) for b in known) for a in held if a)
