"""`adventure new`: an adventure file, made from a premise."""

import secrets
from pathlib import Path
from typing import Annotated

import typer

from cardteller.cli.common import emit, note, open_app
from cardteller.cli.keeping import write_new
from cardteller.core.errors import BadInput
from cardteller.core.text import slug
from cardteller.registry import GAMES

_SEEDS = 1_000_000


def new(
    premise: Annotated[str, typer.Argument(metavar="PREMISE", help="Your idea, in a sentence.")],
    seed: Annotated[int | None, typer.Option(help="The same seed lays out the same one.")] = None,
    output: Annotated[
        Path | None,
        typer.Option(
            "--output", "-o", help="A new file to write. By default, named for the title."
        ),
    ] = None,
    lines: Annotated[str, typer.Option(help="What never appears, with commas between.")] = "",
    veils: Annotated[str, typer.Option(help="What stays off stage, with commas between.")] = "",
) -> None:
    """Make an adventure from a premise, and write it as a file to play or edit."""
    from cardteller.cli.download import get_model
    from cardteller.table.table_moves import limits_set

    maker = next(game.maker() for game in GAMES.values() if game.maker)
    maker.check_premise(premise)
    if output:
        _check_free(output := output.expanduser())
    app, seed = open_app(), secrets.randbelow(_SEEDS) if seed is None else seed
    limits = limits_set(lines, veils, minors=False)
    made = maker.make(premise, seed, get_model(app), app.library, limits, note)
    title = made.adventure.title
    path = output or _unused(slug(title))
    write_new(path, maker.as_yaml(made))
    emit({"file": path, "title": title, "seed": seed}, f"Wrote “{title}” to {path}.")


def _check_free(path: Path) -> None:
    """Before the model spends a minute on it."""
    if path.exists():
        raise BadInput(f"{path} is already there. Choose another name.")
    if not path.parent.is_dir():
        raise BadInput(f"There is no folder {path.parent}.")


def _unused(stem: str) -> Path:
    paths = (Path(f"{stem}{f'-{n}' * (n > 1)}.yaml") for n in range(1, _SEEDS))
    return next(path for path in paths if not path.exists())
