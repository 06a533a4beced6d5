"""A page of notes, cut into headings, labelled lines and paragraphs, however it was typed."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace

from cardteller.language.sentences import tidy

PLAIN = 9  # the level of a heading that only its shortness marks
_STRESSED = 8  # and of one in capitals or bold, or with a colon

_BULLET = re.compile(r"(?:[-*+–—] |[•◦▪●‣·] ?)(?:\[.\] )?")
_NUMBER = re.compile(
    r"(?:\*\*)?(?:(?i:room|area|location) )?[(#]?([A-Z]?\d{1,2}[a-z]?|[A-Z](?=[.)]))[.):](?:\*\*)? "
    r"|(\d{1,2}) (?:[-–—] )?(?=[A-Z])"
)
_LABELLED = re.compile(
    r"\*\*(?P<bold>[^*]{1,60})\*\*[\s:,.–—-]*(?P<after>.*)"
    r"|(?P<name>(?:(?:Mrs?|Ms|Dr|St)\. |[^.:;!?,(]){1,60}?)(?P<aside> \([^)]*\))?"
    r"(?::(?!\d)| -+ | ?[–—](?!\d) ?| = ) ?(?P<text>.+)"
)
_LEAD = re.compile(r"((?:(?:Mrs?|Ms|Dr|St)\. |[^.,;(])+?)(?:[.,] |\.?$| (?=\())(.*)")
_RULE = re.compile(r"[-=_*~ ]{3,}|(?i:page )?\d+(?: of \d+)?|```.*")
_UNFINISHED = re.compile(r"(?:[,;&-]|\b(?:the|an?|and|or|of|to|in|at|by|with|is|who|that))$")
_ENDED = re.compile(r"[.!?…:][\"”’')*]*$")
_NAME_WORDS = 6
_FULL = 0.75  # of the page's width
_WIDEST = 130  # beyond this, lines were never wrapped


@dataclass(frozen=True)
class Block:
    text: str = ""
    name: str = ""  # a heading's words, or what a line is labelled with
    level: int = 0  # of a heading
    number: str = ""
    listed: bool = False  # with a bullet or a number, or as a table's row
    column: bool = False  # a cell of the row before, named after its column
    gap: bool = False  # a blank line comes before it

    @property
    def whole(self) -> str:
        return ": ".join(filter(None, [self.name, self.text]))


def outline(page: str) -> list[Block]:
    page = re.sub(r"<!--.*?-->|\A---\n(?:\w+:.*?\n)+---\n", "", page, flags=re.DOTALL)
    page = re.sub(r"!\[[^\]\n]*\]\([^)\n]*\)|(?m:^> ?)|</?(?:b|i|br|em|strong)/?>", "", page)
    page = re.sub(r"\[\[?([^\]\n]+)\](?:\]|\([^)\n]*\))", r"\1", page).replace("__", "**")
    page = re.sub(r"(?m)^([^\n|#]+)\n(=|-)\2{2,}$", _underlined, page.replace("\f", "\n"))
    blocks: list[Block] = []
    columns: list[str] = []
    gap = True
    for line in _unwrapped([line.strip() for line in page.split("\n")]):
        if not line or _RULE.fullmatch(line):
            gap, columns = True, []
            continue
        if not _is_a_row(line):
            found = [_block(line)]
        elif columns:
            found = list(_row(_cells(line), columns))
        else:
            found, columns = [], _cells(line)
        for block in (block for block in found if re.search(r"\w", block.whole)):
            blocks.append(replace(block, gap=gap))
            gap = False
    return blocks


def with_a_name(block: Block) -> Block:
    """A list's line, named by its first few words: "Marta Voss, the miller. Brisk."."""
    lead = None if block.name else _LEAD.fullmatch(block.text)
    if not lead or not re.search(r"\w", lead[1]):
        return block
    if not (len(lead[1].split()) <= 3 or _is_titled(lead[1])):
        return block
    return replace(block, name=lead[1], text=lead[2])


def _underlined(found: re.Match[str]) -> str:
    return f"{'#' if found[2] == '=' else '##'} {found[1]}"


def _unwrapped(lines: list[str]) -> Iterator[str]:
    """A PDF or an old editor breaks lines in mid-sentence, and even in mid-word."""
    lengths = sorted(map(len, lines))
    width = lengths[-1]
    broken = sum(
        len(a) >= _FULL * width and not _ENDED.search(a) and b[:1].islower() and not _opens(b)
        for a, b in zip(lines, lines[1:], strict=False)  # noqa: RUF007
    )
    # Notes with no stops at all only look broken.
    wrapped = broken and width <= _WIDEST and sum(line.count(". ") for line in lines) > 1
    held = last = ""
    for line in lines:
        if held and line and _goes_on(held, line, wrapped and len(last) >= _FULL * width):
            split_word = re.search(r"[a-z]-$", held) and line[0].islower()
            held = held[:-1] + line if split_word else f"{held} {line}"
        else:
            yield held
            held = line
        last = line
    yield held


def _goes_on(last: str, line: str, full: object) -> bool:
    if last.startswith("#") or _is_a_row(last) or _RULE.fullmatch(last):
        return False
    if _ENDED.search(last):
        return bool(full) and not _opens(line) and not _block(line).level
    marked = line.startswith("#") or _BULLET.match(line) or _is_a_row(line)
    mid_sentence = line[0].islower() and "." in line and re.search(r"\. [A-Z]", last)
    if _UNFINISHED.search(last) or (mid_sentence and not _opens(line)):
        return not marked
    return bool(full) and not marked and (line[0].islower() or not _opens(line))


def _opens(line: str) -> bool:
    block = _block(line)
    return (
        block.listed or line.startswith("#") or _is_a_row(line) or bool(block.name and block.text)
    )


def _is_a_row(line: str) -> bool:
    return line.startswith("|") or " | " in line or bool(re.fullmatch(r"[-: ]*\|[-:| ]*", line))


def _cells(line: str) -> list[str]:
    return [tidy(cell) for cell in line.strip("|").split("|")]


def _row(cells: list[str], columns: list[str]) -> Iterator[Block]:
    pairs = [pair for pair in zip(columns, cells, strict=False) if re.search(r"\w", pair[1])]
    number = pairs.pop(0)[1].rstrip(".") if pairs and re.fullmatch(r"[\d.–-]+", pairs[0][1]) else ""
    if not pairs:
        return
    (column, first), *rest = pairs
    yield Block(name=column, level=PLAIN, column=True)  # it may say what the rows are
    short = len(first.split()) <= _NAME_WORDS and not _ENDED.search(first)
    yield Block("" if short else first, first if short else "", number=number, listed=True)
    yield from (Block(cell, name, column=True) for name, cell in rest)


def _block(line: str) -> Block:
    level = len(line) - len(line.lstrip("#")) if re.match(r"#+ ?(?!\d+\b[^.):])", line) else 0
    line = line.strip("# ") if level else line
    bullet = _BULLET.match(line)
    line = line[bullet.end() :] if bullet else line
    key = _NUMBER.match(line)
    number = (key[1] or key[2]) if key else ""
    if key:
        line = "**" * (key[0].count("**") == 1) + line[key.end() :]
    words, listed = tidy(line), bool(bullet or key)
    if level:
        return Block(name=words.rstrip(":"), level=level, number=number)
    found = _LABELLED.fullmatch(line) or _LABELLED.fullmatch(words)
    name = tidy(found["bold"] or found["name"]).strip(" :.") if found else ""
    text = found and tidy(found["after"] or f"{found['aside'] or ''} {found['text'] or ''}")
    if text and re.search(r"\w", name) and len(name.split()) <= _NAME_WORDS:
        return Block(text, name, number=number, listed=listed)
    if not listed and len(words.split()) <= _NAME_WORDS + 1 and not re.search(r"[.!,”\"]$", words):
        stressed = words.isupper() or words.endswith(":") or line.startswith("**")
        if stressed or ("," not in words and (len(words.split()) <= 4 or _is_titled(words))):
            return Block(name=words.rstrip(":"), level=_STRESSED if stressed else PLAIN)
    return Block(words, number=number, listed=listed)


def _is_titled(words: str) -> bool:
    split = words.split()
    return len(split) <= _NAME_WORDS and all(w[0].isupper() or len(w) <= 3 for w in split)
