"""`cardteller print`: pages to open in a browser and put on paper."""

from collections.abc import Callable
from pathlib import Path
from typing import Annotated, Any

import typer

from cardteller.cli.common import GameName, emit, extending, flags
from cardteller.core.errors import BadInput
from cardteller.registry import find_game

Output = Annotated[
    Path | None,
    typer.Option("--output", "-o", metavar="FILE", help="Write the page here, not to stdout."),
]


def summary(game: GameName, output: Output = None) -> None:
    """A game's rules on one page, as HTML."""
    write = find_game(game).summary_page()
    _deliver(write(), output)


def print_command(write: Callable[..., str]) -> Callable[..., None]:
    """Adds --output to a game's own page."""

    def run(*, output: Output = None, **own: Any) -> None:
        page = write(**own)
        for source in own.values():
            if isinstance(source, Path) and output and output.exists() and output.samefile(source):
                instead = "Choose another file for the page."
                raise BadInput(f"That would write over {source.name}. {instead}")
        _deliver(page, output)

    return extending(write, run)


def _deliver(page: str, output: Path | None) -> None:
    if output:
        output.write_text(page, encoding="utf-8")
        emit({"path": str(output)}, f"Wrote {output}. Open it in a browser to print it.")
    elif flags().json:
        emit({"html": page})
    else:
        # Character references survive whatever encoding a shell redirects them in.
        print(page.encode("ascii", "xmlcharrefreplace").decode())
