"""`eval`: score rule look-up, the reading of lines, judging or the guards on a file of cases."""

from collections.abc import Callable, Iterator, Sequence
from enum import StrEnum
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from cardteller.cli.common import emit, note, open_app
from cardteller.core.errors import BadInput
from cardteller.registry import GAMES, find_game, games_meant

if TYPE_CHECKING:
    from cardteller.evals.cases import Case, Scorer
    from cardteller.llm.model import Model

Result = dict[str, Any]


class Split(StrEnum):
    all = "all"
    tuning = "tuning"
    held_back = "held-back"
    hard = "hard"


File = Annotated[
    Path | None, typer.Argument(metavar="FILE", help="JSON Lines. Default: the project's own set.")
]
Part = Annotated[
    Split, typer.Option("--split", help="Which cases, by their held_back and hard keys.")
]
Plain = Annotated[bool, typer.Option("--plain", help="Score a plain prompt instead, to compare.")]


def rules(file: File = None, split: Part = Split.all) -> None:
    """Score how often the right rule is among the best three passages."""
    from cardteller.evals.rules import run

    cases = _cases("rules", file, split)
    _report(run(cases, games_meant(None), open_app().library))


def judge(file: File = None, split: Part = Split.all, plain: Plain = False) -> None:
    """Score the judging of actions: risk, Trait, suit and difficulty."""
    scorer = next(game.judge_eval() for game in GAMES.values() if game.judge_eval)
    _score(scorer, _cases("judge", file, split), plain)


def lines(file: File = None, split: Part = Split.all) -> None:
    """Score freely worded lines by whether they change the world as a narrator would."""
    scorer = next(game.lines_eval() for game in GAMES.values() if game.lines_eval)
    _score(scorer, _cases("lines", file, split), plain=False)


def guard(file: File = None, split: Part = Split.all, plain: Plain = False) -> None:
    """Score the guards: bad passages caught, and good ones kept."""
    from cardteller.evals import guard as scorer

    _score(scorer, _cases("guard", file, split), plain)


def _score(scorer: "Scorer", cases: "Sequence[Case]", plain: bool) -> None:
    from cardteller.cli.download import get_model

    app = open_app()
    model = get_model(app)
    if not plain:
        results = _as_in_play(cases, model, lambda case, by: scorer.result(case, by, app.library))
    elif model:
        counted = _counted(cases, slow=True)
        results = [scorer.plain_result(case, model) | {"by": "model"} for case in counted]
    else:
        raise BadInput("--plain scores a prompt, so it needs a model.")
    document = {"results": results, "scores": scorer.scores(cases, results)}
    if model:
        unaided = [scorer.result(case, None, app.library) for case in cases]
        document["scores_without_model"] = scorer.scores(cases, unaided)
    _report(document)


def _cases(kind: str, file: Path | None, split: Split) -> "list[Case]":
    from cardteller.evals.cases import read_cases

    cases = read_cases(kind, lambda typed: find_game(typed).id, file)
    if split is Split.all:
        return cases
    if split is Split.hard:
        return [case for case in cases if case.get("hard")]
    return [case for case in cases if bool(case.get("held_back")) == (split is Split.held_back)]


def _as_in_play(
    cases: "Sequence[Case]", model: "Model | None", run: "Callable[[Case, Model | None], Result]"
) -> list[Result]:
    """A case on which the model fails is answered without it, and says so in `by`."""
    from cardteller.llm.model import ModelFault

    results, faults = [], set()
    for case in _counted(cases, slow=model is not None):
        try:
            results.append(run(case, model) | {"by": "model" if model else "oracle"})
        except ModelFault as fault:
            if str(fault) not in faults:
                note(f"{str(fault).rstrip('.')}. Such cases are answered without the model.")
            faults.add(str(fault))
            results.append(run(case, None) | {"by": "oracle"})
    return results


def _counted(cases: "Sequence[Case]", *, slow: bool) -> "Iterator[Case]":
    for done, case in enumerate(cases):
        if slow and done % 10 == 0:
            note(f"{done} of {len(cases)} cases done")
        yield case


def _report(document: Result) -> None:
    results, scores = document["results"], document.get("scores", {})
    unaided = sum(result.get("by") == "oracle" for result in results)
    lines = [f"Cases: {len(results)}" + (f" ({unaided} without a model)" if unaided else "")]
    for name, score in scores.items():
        label = name.replace("_", " ").capitalize()
        if score.get("of"):
            beside = document.get("scores_without_model", {}).get(name)
            lines.append(
                f"{label}: {_share(score)}" + (f"; no model: {_share(beside)}" if beside else "")
            )
        elif score and "of" not in score:
            lines.append(f"{label}: " + ", ".join(f"{key} {n}" for key, n in score.items()))
    if not any(score.get("of") for score in scores.values()) and results:
        lines.append("The cases have no labels to score against. --json shows each result.")
    emit(document, "\n".join(lines))


def _share(score: dict[str, int]) -> str:
    return f"{score['right']} of {score['of']} ({100 * score['right'] / max(score['of'], 1):.3g}%)"
