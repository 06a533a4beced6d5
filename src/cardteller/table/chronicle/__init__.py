"""The story to keep: what the whole table saw, as Markdown or as one self-contained page."""

import html
import re
from collections.abc import Iterator
from typing import Literal

from cardteller.core.errors import BadInput
from cardteller.core.text import one_line
from cardteller.core.view import Fact
from cardteller.table.chronicle.contents import ORACLE_MARK, Chronicle, Paragraph, gather
from cardteller.table.table import Table
from cardteller.table.transfer import to_jsonl


def export(table: Table, format: Literal["md", "html", "jsonl"], plays: bool = False) -> str:
    """The chronicle or, as `jsonl`, the host's full backup."""
    if format not in ("md", "html", "jsonl"):
        raise BadInput("The formats are md, html and jsonl.")
    if format == "jsonl":
        return to_jsonl(table)
    chronicle = gather(table, plays)
    return _page(chronicle) if format == "html" else "\n\n".join(_blocks(chronicle)) + "\n"


def _page(chronicle: Chronicle) -> str:
    from jinja2 import Environment, PackageLoader

    pages = Environment(
        loader=PackageLoader(__name__, "."),
        autoescape=True,
        trim_blocks=True,
        lstrip_blocks=True,
        finalize=lambda value: one_line(str(value)),
    )
    return pages.get_template("page.html").render(vars(chronicle), mark=ORACLE_MARK)


def _blocks(chronicle: Chronicle) -> Iterator[str]:
    yield f"# {_plain(chronicle.title)}"
    yield f"*{chronicle.subtitle}*"
    yield "## Cast"
    yield _people(chronicle.cast, ", ")
    for part in chronicle.parts:
        yield f"## {_plain(part.title) or 'The story'}"
        for chapter in part.chapters:
            if chapter.title:
                yield f"### {_plain(chapter.title)}"
            yield from map(_paragraph, chapter.paragraphs)
    if chronicle.ending:
        yield f"## The end\n\n{_plain(chronicle.ending)}"
    if chronicle.met:
        yield "## Met along the way"
        yield _people(chronicle.met, ": ")
    if chronicle.note:
        yield f"*{chronicle.note}*"


def _people(people: list[Fact], joint: str) -> str:
    return "\n".join(
        joint.join(filter(None, [f"- **{_plain(person.label)}**", _plain(person.value)]))
        for person in people
    )


def _paragraph(paragraph: Paragraph) -> str:
    text = _plain(paragraph.text) + (f" {ORACLE_MARK}" if paragraph.marked else "")
    if paragraph.kind == "play":
        return f"> {text}"
    return f"**{_plain(paragraph.lead)}** {text}" if paragraph.lead else text


def _plain(text: str) -> str:
    """Text that no Markdown reader takes for markup."""
    escaped = re.sub(r"[\\`*_\[\]#|~$]|^[-+=]", r"\\\g<0>", one_line(text))
    escaped = re.sub(r"^(\d+)([.)])", r"\1\\\2", escaped)
    return html.escape(escaped, quote=False)
