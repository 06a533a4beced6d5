"""`cardteller prompt`: ideas for a narrator, with or without a saved game."""

from collections.abc import Callable, Iterable
from contextlib import closing
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from cardteller.cli.common import emit, extending, flags, note, open_app, save_names, say
from cardteller.core.errors import BadInput
from cardteller.core.offers import Move
from cardteller.core.text import TEXT_LIMIT
from cardteller.games.definition import GameDefinition

if TYPE_CHECKING:
    from cardteller.desk.desk import Desk
    from cardteller.desk.sketch import Suggestion

Count = Annotated[int, typer.Option(metavar="N", help="How many options.")]
Seed = Annotated[int | None, typer.Option(metavar="N", help="Draw the same options again.")]
Save = Annotated[
    str | None,
    typer.Option("--save", metavar="SAVE", help="Draw on this story.", autocompletion=save_names),
]
Seat = Annotated[str | None, typer.Option("--seat", metavar="SEAT", help="Who asks, in the save.")]
Steer = Annotated[str, typer.Option(metavar="TEXT", help='As in "at the quarry, funnier".')]
Notes = Annotated[
    str, typer.Option(metavar="TEXT", help="A few lines on your story, to build on as on a save.")
]
NotesFile = Annotated[Path | None, typer.Option(metavar="FILE", help="The same, from a text file.")]

_NOTES_BYTES = 4 * TEXT_LIMIT


def prompt_command(
    game: GameDefinition, kind: str, read: Callable[..., dict[str, Any]]
) -> Callable[..., None]:
    """Adds the options that all prompts take to a game's reading of one kind's own."""

    def run(
        *,
        count: Count = 3,
        seed: Seed = None,
        save: Save = None,
        seat: Seat = None,
        steer: Steer = "",
        notes: Notes = "",
        notes_file: NotesFile = None,
        **own: Any,
    ) -> None:
        from cardteller.cli.download import get_model
        from cardteller.library.textfile import read_text

        if notes_file:
            notes = f"{read_text(notes_file, _NOTES_BYTES)}\n{notes}"
        move = Move(kind, read(**own) | {"steer": steer})
        if seat and save is None:
            raise BadInput("--seat names a seat in a saved game, so it needs --save.")
        app, cleanup = open_app(), flags().cleanup
        table = None if save is None else cleanup.enter_context(closing(app.saves.open(save)))
        # Bad input is refused before anybody is asked about a download.
        game.open_desk(app.library, None, table, seat or None).options(move, count, notes=notes)
        home = app.settings.home if table else None  # so that they are there at the table
        desk = game.open_desk(app.library, get_model(app), table, seat or None, home)
        _offer(desk, desk.options(move, count, seed, notes=notes or None))

    return extending(read, run)


def _offer(desk: "Desk", coming: Iterable["Suggestion"]) -> None:
    from cardteller.library.corpus import load_corpus

    options = []
    for number, option in enumerate(coming, 1):
        options.append(option)
        if not flags().json:
            say(f"Option {number}{' (oracle)' * (option.by == 'oracle')}: {option.title}")
            lines = filter(None, [*option.text.splitlines(), option.notice])
            say("".join(f"  {line}\n" for line in lines))
        elif option.notice:
            note(f"Option {number}: {option.notice}")
    if desk.fault:
        note(desk.fault)
    sources = list(dict.fromkeys(source for option in options for source in option.sources))
    corpus = load_corpus()
    cited = (corpus[source].citation if source in corpus else source for source in sources)
    listed = [{"text": o.text, "by": o.by, "title": o.title, "notice": o.notice} for o in options]
    emit({"options": listed, "sources": sources}, f"Sources: {'; '.join(cited)}")
