"""The story to keep: what the whole table saw, by season and scene."""

from typing import Literal

from cardteller.core.errors import BadInput
from cardteller.table.chronicle.contents import gather
from cardteller.table.chronicle.formats import as_html, as_markdown
from cardteller.table.table import Table
from cardteller.table.transfer import to_jsonl


def export(table: Table, format: Literal["md", "html", "jsonl"], plays: bool = False) -> str:
    """The chronicle or, as `jsonl`, the host's full backup."""
    if format not in ("md", "html", "jsonl"):
        raise BadInput("The formats are md, html and jsonl.")
    if format == "jsonl":
        return to_jsonl(table)
    return (as_html if format == "html" else as_markdown)(gather(table, plays))
