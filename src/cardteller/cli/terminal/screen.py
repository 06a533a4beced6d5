"""Styled, wrapped output. Everything arrives as `Text`, so nobody's words are read as markup."""

from collections.abc import Iterable, Sequence

from rich.cells import cell_len
from rich.console import Console
from rich.text import Text

from cardteller.cli.console import prose_width
from cardteller.core.text import printable

INDENT = 2
QUIET, KEY, PLAY, WARNING, LESSON = "dim", "bold cyan", "cyan", "yellow", "green"
_GAP = 3


def text(*parts: str | tuple[str, str]) -> Text:
    """Plain strings and (string, style) pairs, without anything that a terminal would obey."""
    return Text.assemble(
        *(printable(p) if isinstance(p, str) else (printable(p[0]), p[1]) for p in parts)
    )


class Screen:
    def __init__(self) -> None:
        self.console = Console(highlight=False, markup=False, emoji=False, soft_wrap=True)
        self.writes = 0
        self._after_gap = False
        self._column = 0  # of a paragraph that is still growing

    @property
    def width(self) -> int:
        return prose_width()

    def wrap(self, line: Text, indent: int = INDENT, hang: int = 0) -> list[Text]:
        rows = line.wrap(self.console, max(10, self.width - indent - hang), overflow="fold")
        for row in rows:
            row.rstrip()
        return [Text(" " * (indent + hang * bool(n))) + row for n, row in enumerate(rows)]

    def flow(self, cells: Sequence[Text]) -> list[Text]:
        """Cells side by side, in as few rows as hold them."""
        rows: list[Text] = []
        room = self.width - INDENT
        for cell in cells:
            if rows and rows[-1].cell_len + _GAP + cell.cell_len <= room:
                rows[-1] += Text(" " * _GAP) + cell
            else:
                rows.append(cell)
        return [line for row in rows for line in self.wrap(row, hang=2 * (row.cell_len > room))]

    def columns(self, cells: Sequence[Text]) -> list[Text]:
        """Cells on one row if they fit, and otherwise lined up."""
        if len(one_row := self.flow(cells)) <= 1:
            return one_row
        widest = max(cell.cell_len for cell in cells)
        if INDENT + 2 * widest + _GAP > self.width:
            return [line for cell in cells for line in self.flow([cell])]
        return self.flow([cell + " " * (widest - cell.cell_len) for cell in cells])

    def pairs(self, rows: Iterable[tuple[str, str]], style: str = QUIET) -> list[Text]:
        """Labels down the left, with their values wrapped beside them."""
        rows = list(rows)
        left = min(self.width // 3, max((cell_len(label) for label, _ in rows), default=0)) + 2
        lines = []
        for label, value in rows:
            head, body = text(" " * INDENT, (label, style)), self.wrap(text(value), INDENT + left)
            if head.cell_len < INDENT + left:
                body[0] = head + body[0][head.cell_len :]
            else:
                lines += self.wrap(text((label, style)))
            lines += body
        return lines

    def show(self, lines: Iterable[Text]) -> None:
        self.end_paragraph()
        for line in lines:
            if line.plain or not self._after_gap:
                self.console.print(line)
                self.writes += 1
            self._after_gap = not line.plain

    def say(self, words: str, style: str = "") -> None:
        self.show(self.wrap(text((words, style))))

    def gap(self) -> None:
        self.show([Text()])

    def heading(self, title: str) -> None:
        rule = "─" * max(0, self.width - INDENT - 4 - cell_len(title))
        self.show([Text(), *self.wrap(text(("── ", QUIET), (title, "bold"), (f" {rule}", QUIET)))])

    def extend(self, words: str) -> None:
        """Add to a paragraph whose end isn't known yet."""
        for word in printable(words).split():
            if self._column + 1 + cell_len(word) > self.width:
                self.end_paragraph()
            piece = " " * (1 if self._column else INDENT) + word
            self.console.print(Text(piece), end="")
            self._column += cell_len(piece)
            self._after_gap = False

    def leave_open(self, line: Text) -> None:
        """Begin a line that the user will finish."""
        self.end_paragraph()
        self.console.print(line, end="")
        self._column, self._after_gap = line.cell_len, False

    def end_paragraph(self, echoed: bool = False) -> None:
        if self._column and not echoed:
            self.console.print()
        self._column = 0

    def ansi(self, lines: Iterable[Text]) -> str:
        with self.console.capture() as captured:
            self.console.print(Text("\n").join(lines), end="")
        return captured.get()
