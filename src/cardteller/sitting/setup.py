"""From a set-up form's answers to a new game's first row."""

import json
from collections.abc import Mapping, Sequence
from random import Random
from typing import Any

from cardteller.core.offers import Field, read_fields
from cardteller.games import load_ai, load_game
from cardteller.table.log import Row
from cardteller.table.saves import opening_row
from cardteller.table.table import check_decency
from cardteller.table.table_moves import limit_fields, limits_set


def questions(game: str, answers: Mapping[str, Any]) -> Sequence[Field]:
    """The game's form as it stands with these answers, then the table's lines and veils."""
    return [*load_ai(game).questions(answers), *limit_fields(ask=False)]


def first_row(game_id: str, typed: Mapping[str, Any], seed: str) -> Row:
    game = load_game(game_id)
    answers: dict[str, Any] = {}
    # Each answer may add questions, so the form is read a field at a time.
    while field := next((f for f in questions(game_id, answers) if f.name not in answers), None):
        answers[field.name] = field.read(typed.get(field.name), answers)
    read_fields(questions(game_id, answers), typed)  # refuses an answer to no question
    limits = limits_set(answers.pop("lines"), answers.pop("veils"), game.minors)
    setup = load_ai(game_id).setup(answers, Random(f"{seed}:setup"))
    check_decency(game, {"setup": json.dumps(setup, default=str, ensure_ascii=False)})
    return opening_row(game, setup, seed, [limits] if limits.lines or limits.veils else [])
