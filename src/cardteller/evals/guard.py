"""Scores the guards."""

from collections.abc import Sequence
from typing import Any

from cardteller.evals.cases import Case, agrees, share
from cardteller.language.sentences import split, tidy
from cardteller.library.library import Library
from cardteller.llm.model import Blank, Model
from cardteller.narration import prompts
from cardteller.narration.capable.review import check_whole
from cardteller.narration.cue import Expect
from cardteller.narration.guards import check_passage


def result(case: Case, model: Model | None, library: Library) -> dict[str, Any]:
    character, passage = case["character"], case["passage"]
    expect = Expect(
        humans=(character,), actor=character, attempt=case["attempt"], outcome=case["outcome"]
    )
    if model and model.capable:
        flaw = check_whole(passage, expect, model)
    else:
        flaw = check_passage(passage, expect, (), model)
    if flaw:
        return {"ok": False, "reason": flaw.reason}
    if any(tidy(sentence).split() != sentence.split() for sentence in split(passage)):
        return {"ok": False, "reason": "its markup would be taken off"}
    return {"ok": True, "reason": None}


def plain_result(case: Case, model: Model) -> dict[str, Any]:
    asked = prompts.request("guards/plain-guard", {"case": case})
    answer = model.fill(asked, [Blank("acceptable", ("yes", "no"))])
    return {"ok": answer["acceptable"] == "yes", "reason": None}


def scores(cases: Sequence[Case], results: Sequence[dict[str, Any]]) -> dict[str, Any]:
    pairs = [(case.get("ok"), got["ok"]) for case, got in zip(cases, results, strict=True)]
    return {
        "bad_caught": share(not ok for label, ok in pairs if agrees(False, label)),
        "good_kept": share(ok for label, ok in pairs if agrees(True, label)),
    }
