"""Keeping a story: export, import, branch, rename, remove and restore."""

import sys
from contextlib import closing
from pathlib import Path
from typing import Annotated, Literal

import typer

from cardteller.cli.common import SaveName, emit, flags, open_app
from cardteller.core.errors import BadInput, CardtellerError
from cardteller.registry import load_rules


def export(
    save: SaveName,
    format: Annotated[
        Literal["md", "html", "jsonl"],
        typer.Option(help="md and html are the chronicle. jsonl is the host's full backup."),
    ] = "md",
    plays: Annotated[bool, typer.Option("--plays", help="Put the card plays in.")] = False,
    output: Annotated[
        Path | None, typer.Option("--output", "-o", help="A new file to write, not stdout.")
    ] = None,
) -> None:
    """Write the story as a chronicle, or the whole save as a backup."""
    from cardteller.table.chronicle import export as exported

    with closing(open_app().saves.open(save)) as table:
        text = exported(table, format, plays)
    about = {"name": table.name, "format": format}
    if output:
        write_new(output.expanduser(), text)
        emit(about | {"path": output}, f"Wrote {output}.")
    elif flags().json:
        emit(about | {"text": text})
    else:
        # A document is UTF-8, whatever the console's encoding.
        flags().stdout.buffer.write(text.encode())


def write_new(path: Path, text: str) -> None:
    try:
        file = path.open("xb")
    except FileExistsError:
        raise BadInput(f"{path} is already there. Choose another name.") from None
    try:
        with file:
            file.write(text.encode())
    except OSError as error:
        path.unlink()  # half a backup must not pass for one
        raise CardtellerError(f"Can't write {path}: {error.strerror}.") from None


def import_(
    file: Annotated[Path, typer.Argument(metavar="FILE", help="From `export --format jsonl`.")],
    save: Annotated[
        str | None, typer.Argument(metavar="[SAVE]", help="Its name here, if not its own.")
    ] = None,
) -> None:
    """Make a save from a full backup."""
    from cardteller.library.textfile import read_text
    from cardteller.table.transfer import SIZE_LIMIT, from_jsonl

    name, game, seed, rows = from_jsonl(read_text(file, SIZE_LIMIT), file.name, load_rules)
    with closing(open_app().saves.create(save or name, game, seed, rows)) as table:
        emit({"name": table.name, "game": game}, f"Imported “{table.name}”.")


def branch(
    save: SaveName,
    new: Annotated[str, typer.Argument(metavar="NEW", help="The copy's name.")],
    scene: Annotated[
        int | None, typer.Option(help="Start from this scene, counting from 1. Otherwise from now.")
    ] = None,
) -> None:
    """Copy a save, from the start of any scene."""
    with closing(open_app().saves.branch(save, new, scene)) as table:
        at = "".join(f" in {last.part}: {last.title}" for last in table.story().scenes[-1:])
        emit({"name": table.name, "game": table.game.id}, f"“{table.name}” takes up the story{at}")


def rename(
    save: SaveName, new: Annotated[str, typer.Argument(metavar="NEW", help="Its new name.")]
) -> None:
    """Give a save another name."""
    name = open_app().saves.rename(save, new)
    emit({"name": name}, f"“{save}” is now “{name}”.")


def remove(save: SaveName) -> None:
    """Take a save off the list. `restore` brings it back."""
    saves = open_app().saves
    name = saves.existing(save).stem
    if not flags().yes:
        if not (sys.stdin and sys.stdin.isatty()):
            raise BadInput(f"Add --yes to remove “{name}”.")
        typer.confirm(f"Remove “{name}”? It can be brought back.", abort=True, err=True)
    aside = saves.remove(name)
    emit(
        {"name": name, "removed": aside},
        f"Removed “{name}”. `cardteller restore` brings it back, until you delete {aside}.",
    )


def restore(
    save: SaveName,
    removed: Annotated[
        bool,
        typer.Option("--removed", help="The removed save, although a later game has its name."),
    ] = False,
) -> None:
    """Bring back a removed save, or go back to a save's last scene end. Nothing is overwritten."""
    saves = open_app().saves
    kept_aside = any(save in (each.name, each.file) for each in saves.set_aside())
    if removed or (kept_aside and not saves.path(save).exists() and not saves.has_backup(save)):
        name = saves.bring_back(save)
        emit({"name": name, "replaced": None}, f"Brought back “{name}”.")
        return
    aside = saves.restore(save)
    kept = f" The file that it replaces is now {aside}." if aside else ""
    emit({"name": save, "replaced": aside}, f"Restored “{save}”.{kept}")
