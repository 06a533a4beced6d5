"""A new game's form, as far as the answers so far lead.

A page keeps each answer under its question's wording, which names the person, where a field's name
only numbers them. So Bob's birthday stays Bob's when Ann leaves the list.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from cardteller.app import App
from cardteller.core.errors import BadInput
from cardteller.core.offers import Field


@dataclass(frozen=True)
class SetUpForm:
    fields: Sequence[Field]
    faults: Mapping[str, str]  # by the field's name


def wording(field: Field) -> str:
    return field.label.casefold()


def setup_form(
    app: App, game: str, kept: Mapping[str, Any], earlier: Mapping[str, Any]
) -> SetUpForm:
    """Where an answer can't be read, the form keeps the shape that the `earlier` one gave it."""
    answers: dict[str, Any] = {}
    faults: dict[str, str] = {}
    fields = app.questions(game, answers)
    while field := next((f for f in fields if f.name not in answers), None):
        answers[field.name] = field.default
        if field.type == "file" and not field.ask:
            continue  # it is out of sight, so what was picked for it no longer counts
        tries = (each.get(wording(field), each.get(field.name)) for each in (kept, earlier))
        for typed in (each for each in tries if each is not None):
            try:
                read = answers | {field.name: field.read(typed, answers)}
                answers, fields = read, app.questions(game, read)
                break
            except BadInput as error:
                faults.setdefault(field.name, str(error))
    return SetUpForm(fields, faults)
