import pytest

from cardteller.evals import rules
from cardteller.evals.cases import read_cases
from cardteller.library.library import Library
from cardteller.registry import games_meant

GAMES = games_meant(None)
TOTC = "turn-of-the-card"


@pytest.fixture
def library(tmp_path):
    return Library(tmp_path / "library")


def test_eval_scores_labelled_cases_and_answers_all(library):
    cases = [
        {"game": TOTC, "question": "how do I heal", "expected": ["totc.healing"]},
        {"game": TOTC, "question": "how do I heal", "expected": ["totc.deck"], "held_back": True},
        {"game": TOTC, "question": "sourdough", "expected": []},
        {"game": TOTC, "question": "armor", "expected": "somebody else's label"},
    ]
    report = rules.run(cases, GAMES, library)
    assert [len(result["passages"]) for result in report["results"]] == [3, 3, 0, 3]
    assert report["scores"]["top_three"] == {"right": 1, "of": 1}
    assert report["scores"]["top_three_held_back"] == {"right": 0, "of": 1}
    assert report["scores"]["silent"] == {"right": 1, "of": 1}


def test_keywords_alone_find_most_of_the_projects_cases(library):
    cases = [case for case in read_cases("rules", str) if not case["held_back"]]
    found = rules.run(cases, GAMES, library)["scores"]["top_three"]
    assert found["of"] == sum(bool(case["expected"]) for case in cases)
    assert found["right"] >= 0.85 * found["of"]
