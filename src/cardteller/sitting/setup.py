"""From a set-up form's answers to a new game's first row."""

import json
from collections.abc import Mapping, Sequence
from random import Random
from typing import Any, Protocol

from cardteller.core.game import Game
from cardteller.core.offers import Field, read_fields
from cardteller.library.library import Library
from cardteller.table.log import Row
from cardteller.table.saves import opening_row
from cardteller.table.table import check_decency
from cardteller.table.table_moves import limit_fields, limits_set


class SetUp(Protocol):
    """What a game asks before it begins."""

    def questions(self, answers: Mapping[str, Any]) -> Sequence[Field]:
        """The set-up form, which may grow with the answers so far.

        Every field has a default, and at most five have `ask`. The first is `players`: the humans'
        names, separated by commas, or `none` for AI in every seat.
        """

    def setup(self, answers: Mapping[str, Any], rng: Random, library: Library) -> Mapping[str, Any]:
        """What `Game.start` takes, from the whole form's answers."""


def questions(set_up: SetUp, answers: Mapping[str, Any]) -> Sequence[Field]:
    """The game's form as it stands with these answers, then the table's lines and veils."""
    return [*set_up.questions(answers), *limit_fields(ask=False)]


def read_answers(set_up: SetUp, typed: Mapping[str, Any]) -> dict[str, Any]:
    """Each answer may add questions, so the form is read a field at a time."""
    answers: dict[str, Any] = {}
    while field := next((f for f in questions(set_up, answers) if f.name not in answers), None):
        answers[field.name] = field.read(typed.get(field.name), answers)
    return answers


def first_row(
    game: Game[Any], set_up: SetUp, typed: Mapping[str, Any], seed: str, library: Library
) -> Row:
    answers = read_answers(set_up, typed)
    read_fields(questions(set_up, answers), typed)  # refuses an answer to no question
    limits = limits_set(answers.pop("lines"), answers.pop("veils"), game.minors)
    setup = set_up.setup(answers, Random(f"{seed}:setup"), library)
    check_decency(game, {"setup": json.dumps(setup, default=str, ensure_ascii=False)})
    return opening_row(game, setup, seed, [limits] if limits.lines or limits.veils else [])
