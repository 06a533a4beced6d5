"""The story to keep: what the whole table saw, by season and scene."""

from typing import Literal

from cardteller.table.chronicle.contents import gather
from cardteller.table.chronicle.formats import as_html, as_markdown
from cardteller.table.table import Table

__all__ = ["render"]


def render(table: Table, format: Literal["md", "html"], plays: bool = False) -> str:
    chronicle = gather(table, plays)
    return as_html(chronicle) if format == "html" else as_markdown(chronicle)
