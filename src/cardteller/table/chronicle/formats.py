"""A chronicle as Markdown, or as one self-contained page."""

import re
from collections.abc import Iterator

from cardteller.core.text import one_line
from cardteller.table.chronicle.contents import Chronicle
from cardteller.table.history import Entry

_ORACLE_NOTE = "◇ marks a passage told by the oracle, from tables."
_ENTITIES = {"<": "&lt;", ">": "&gt;", "&": "&amp;"}


def as_html(chronicle: Chronicle) -> str:
    from jinja2 import Environment, PackageLoader

    pages = Environment(
        loader=PackageLoader(__name__.rpartition(".")[0], "."),
        autoescape=True,
        trim_blocks=True,
        lstrip_blocks=True,
        finalize=lambda value: one_line(str(value)),
    )
    return pages.get_template("page.html").render(vars(chronicle), oracle_note=_ORACLE_NOTE)


def as_markdown(chronicle: Chronicle) -> str:
    return "\n\n".join(_blocks(chronicle)) + "\n"


def _blocks(chronicle: Chronicle) -> Iterator[str]:
    yield f"# {_plain(chronicle.title)}"
    yield f"*A game of {chronicle.game}*"
    yield "## Cast"
    yield "\n".join(f"- **{_plain(f.label)}**, {_plain(f.value)}" for f in chronicle.cast)
    for part in chronicle.parts:
        if part.title:
            yield f"## {_plain(part.title)}"
        for chapter in part.chapters:
            if chapter.title:
                yield f"### {_plain(chapter.title)}"
            yield from map(_paragraph, chapter.entries)
    if chronicle.ending:
        yield f"## The end\n\n{_plain(chronicle.ending)}"
    if chronicle.met:
        yield "## Met along the way"
        yield "\n".join(f"- **{_plain(f.label)}** {_plain(f.value)}" for f in chronicle.met)
    if chronicle.has_oracle:
        yield f"*{_ORACLE_NOTE}*"


def _paragraph(entry: Entry) -> str:
    text = _plain(entry.text) + (" ◇" if entry.by == "oracle" else "")
    if entry.kind == "play":
        return f"> {text}"
    return text if entry.kind == "narration" else f"**{_plain(entry.speaker)}:** {text}"


def _plain(text: str) -> str:
    """Text that no Markdown reader takes for markup."""
    escaped = re.sub(r"[\\`*_\[\]#|~$]|^[-+=]", r"\\\g<0>", one_line(text))
    escaped = re.sub(r"^(\d+)([.)])", r"\1\\\2", escaped)
    return re.sub("[<>&]", lambda mark: _ENTITIES[mark[0]], escaped)
