"""Scores the judging of actions."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import asdict
from typing import Any

from cardteller.evals.cases import Case, agrees, share
from cardteller.games.turn_of_the_card.ai.judge import judge
from cardteller.games.turn_of_the_card.rules.traits import LADDER, PUSH_SUITS, TRAITS
from cardteller.library.library import Library
from cardteller.llm.model import Blank, Model
from cardteller.narration import prompts

_NO_PLAY = {"trait": None, "suit": None, "difficulty": None}
_FACTORS = ("daunting", "vivid")
_PLAIN_FORM = (
    Blank("risky", ("yes", "no")),
    Blank("trait", tuple(TRAITS)),
    Blank("suit", tuple(PUSH_SUITS)),
    Blank("difficulty", LADDER),
)


def result(case: Case, model: Model | None, library: Library) -> dict[str, Any]:
    judgement = judge(case["action"], model=model, library=library)
    ruled = {key: value for key, value in asdict(judgement).items() if key not in _FACTORS}
    return ruled | ({} if judgement.risky else _NO_PLAY)


def plain_result(case: Case, model: Model) -> dict[str, Any]:
    asked = prompts.request(
        "turn-of-the-card/plain-judge", {"action": case["action"], "traits": list(TRAITS)}
    )
    answer = model.fill(asked, _PLAIN_FORM)
    return {**answer, "risky": True} if answer["risky"] == "yes" else {"risky": False, **_NO_PLAY}


def scores(cases: Sequence[Case], results: Sequence[dict[str, Any]]) -> dict[str, Any]:
    """A risky action that was judged safe counts against Trait and suit as well."""
    pairs = list(zip(cases, results, strict=True))
    marks = {
        key: share(agrees(got[key], case[key]) for case, got in pairs if case.get(key) is not None)
        for key in ("risky", "trait", "suit")
    }
    used = Counter(got["difficulty"] for got in results if got["risky"])
    return marks | {"difficulties": {rank: used[rank] for rank in LADDER if used[rank]}}
