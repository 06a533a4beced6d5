"""`adventure new`: an adventure file, made from a premise or from a page of notes."""

import secrets
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from cardteller.cli.common import emit, note, open_app
from cardteller.cli.keeping import write_new
from cardteller.core.errors import BadInput
from cardteller.core.text import slug
from cardteller.registry import GAMES

if TYPE_CHECKING:
    from cardteller.gm.maker import Maker

_SEEDS = 1_000_000


def new(
    premise: Annotated[
        str | None, typer.Argument(metavar="PREMISE", help="Your idea, in a sentence.")
    ] = None,
    notes: Annotated[
        Path | None,
        typer.Option(
            "--from",
            metavar="FILE",
            help="A page of your own notes instead: text, Markdown or PDF.",
        ),
    ] = None,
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
    """Make an adventure from a premise or from notes, and write it as a file to play or edit."""
    from cardteller.cli.download import get_model
    from cardteller.table.table_moves import limits_set

    maker = next(game.maker() for game in GAMES.values() if game.maker)
    if notes:
        if premise is not None or seed is not None or lines or veils:
            raise BadInput(
                "--from keeps to your notes, so it takes no premise, seed, lines or veils."
            )
        _from_notes(notes.expanduser(), output and output.expanduser(), maker)
        return
    if premise is None:
        raise BadInput("Give a premise in quotation marks, or a page of notes with --from FILE.")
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


def _from_notes(notes: Path, output: Path | None, maker: "Maker") -> None:
    from cardteller.cli.download import get_model
    from cardteller.gm.notes import from_notes, read_notes

    text, app = read_notes(notes), open_app()
    if output:
        _check_free(output)
    made = from_notes(text, app.library, get_model(app), note)
    adventure, path = made.adventure, output or _unused(slug(made.adventure.title))
    write_new(path, maker.with_remarks(adventure, [f"Drafted from {notes.name}.", *made.remarks]))
    kept = {kind: len(getattr(adventure, kind)) for kind in ("places", "people", "facts")}
    emit(
        {"file": path, "title": adventure.title, **kept, "made_up": made.made_up},
        f"Wrote “{adventure.title}” to {path}. Places: {kept['places']}. People: {kept['people']}."
        f" Secrets: {kept['facts']}.\nThe comment at its top lists what to check.",
    )


def _check_free(path: Path) -> None:
    """Before the model spends a minute on it."""
    if path.exists():
        raise BadInput(f"{path} is already there. Choose another name.")
    if not path.parent.is_dir():
        raise BadInput(f"There is no folder {path.parent}.")


def _unused(stem: str) -> Path:
    paths = (Path(f"{stem}{f'-{n}' * (n > 1)}.yaml") for n in range(1, _SEEDS))
    return next(path for path in paths if not path.exists())
