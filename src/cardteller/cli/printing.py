"""`cardteller print`: pages to open in a browser and put on paper."""

from pathlib import Path
from typing import Annotated

import typer

from cardteller.cli.common import GameName, emit, flags
from cardteller.core.errors import BadInput

Output = Annotated[
    Path | None,
    typer.Option("--output", "-o", metavar="FILE", help="Write the page here, not to stdout."),
]


def calendar(
    csv: Annotated[
        Path | None, typer.Option("--calendar", metavar="CSV", help="Your table's own calendar.")
    ] = None,
    output: Output = None,
) -> None:
    """Merryweather's calendar as HTML, a sheet for each season."""
    from cardteller.games.merryweather.calendar_file import load_calendar
    from cardteller.games.merryweather.pages import calendar_page

    page = calendar_page(load_calendar(csv), csv.name if csv else "")
    if csv and output and output.exists() and output.samefile(csv):
        raise BadInput(f"That would write over {csv.name}. Choose another file for the page.")
    _deliver(page, output)


def summary(game: GameName, output: Output = None) -> None:
    """A game's rules on one page, as HTML."""
    from cardteller.library.pages.render import summary_page

    _deliver(summary_page(game), output)


def _deliver(page: str, output: Path | None) -> None:
    if output:
        output.write_text(page, encoding="utf-8")
        emit({"path": str(output)}, f"Wrote {output}. Open it in a browser to print it.")
    elif flags().json:
        emit({"html": page})
    else:
        # Character references survive whatever encoding a shell redirects them in.
        print(page.encode("ascii", "xmlcharrefreplace").decode())
