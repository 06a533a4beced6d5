"""YAML as people type it, with the line of every value. Every value is read as text."""

import re
from dataclasses import dataclass, field
from typing import Any

import yaml

from cardteller.core.errors import BadInput
from cardteller.core.text import fold
from cardteller.world.written import Path, Problem

MOST_DEPTH = 12
MOST_VALUES = 200_000  # these two count an alias as all that it stands for
MOST_CHARACTERS = 3_000_000

_Loader = getattr(yaml, "CBaseLoader", yaml.BaseLoader)
_FENCE = re.compile(r"^```.*$", re.MULTILINE)
# A first line that is no YAML key, and the rule that may be drawn under it.
_HEADING = re.compile(r"(?:[ \t]*(?:#.*|---)?\n)*+(\w(?:(?!:\s).)*+)\n([=-]{3,}[ \t]*\n)?(?=\s*\S)")
_QUOTE_IT = 'Put text that holds a colon, a bracket or a # in "double quotes".'


class Unreadable(BadInput):
    def __init__(self, name: str, cause: str, line: int) -> None:
        super().__init__(f"{name}, line {line}: {cause}")
        self.cause, self.line = cause, line


@dataclass(frozen=True, slots=True)
class Node:
    value: Any
    line: int
    parts: dict[str | int, tuple[int, "Node"]] = field(default_factory=dict)  # each with its line
    values: int = 1
    characters: int = 0
    depth: int = 0

    def line_of(self, path: Path) -> int:
        """As near as the file goes: a short form lacks some of the path's steps."""
        node, line = self, self.line
        for step in path:
            found = node.parts.get(fold(step) if isinstance(step, str) else step)
            if found:
                line, node = found
            elif step != 0:
                break
        return line


@dataclass
class Document:
    root: Node = field(default_factory=lambda: Node(None, 1))
    heading: str = ""
    duplicates: list[tuple[int, Problem]] = field(default_factory=list)
    anchoring: set[str] = field(default_factory=set)  # the top keys under which an anchor is set


def parse(text: str, name: str) -> Document:
    """Raises Unreadable."""
    text, document = _FENCE.sub("", text), Document()
    if heading := _HEADING.match(text):
        document.heading = heading[1].strip()
        blanks = "\n" * text.count("\n", heading.start(1), heading.end())
        text = text[: heading.start(1)] + blanks + text[heading.end() :]
    try:
        _Builder(document, name).build(text)
    except yaml.YAMLError as error:
        raise Unreadable(name, *_explained(error, text)) from None
    if document.root.value is None:
        raise Unreadable(name, "the file is empty.", 1)
    return document


def _explained(error: yaml.YAMLError, text: str) -> tuple[str, int]:
    if not isinstance(error, yaml.MarkedYAMLError) or not error.problem_mark:
        odd = yaml.reader.Reader.NON_PRINTABLE.search(text)
        line = text.count("\n", 0, odd.start() if odd else 0) + 1
        return "this isn't valid YAML: it holds a control character.", line
    lines = text.rstrip("\n").split("\n")
    line = min(error.problem_mark.line + 1, len(lines))
    if re.match(r"[ -]*\t", lines[line - 1]) or "'\\t'" in str(error.problem):
        return "this isn't valid YAML: it is indented with a tab. Use spaces.", line
    cause = f"this isn't valid YAML: {error.problem}"
    if "flow" in str(error.context) or "quoted" in str(error.context):
        opened = error.context_mark.line + 1 if error.context_mark else line
        return f"{cause}. Close what is opened on this line. {_QUOTE_IT}", opened
    return f"{cause}. Check the indentation. {_QUOTE_IT}", line


class _Builder:
    """Works from the parser's events, so that nothing is built from a file that is too much."""

    def __init__(self, document: Document, name: str) -> None:
        self._document, self._name = document, name
        self._open: list[tuple[Any, list[Node]]] = []
        self._anchors: dict[str, Node] = {}
        self._values = self._characters = 0

    def build(self, text: str) -> None:
        event: Any
        for event in yaml.parse(text, _Loader):
            line = event.start_mark.line + 1
            if isinstance(event, yaml.CollectionStartEvent):
                self._count(Node(None, line, depth=1), line)
                self._open.append((event, []))
            elif isinstance(event, yaml.CollectionEndEvent):
                start, items = self._open.pop()
                self._add(self._collection(start, items), start.anchor)
            elif isinstance(event, yaml.ScalarEvent):
                listed = 1 + event.value.count(",")  # it may be read as a list
                node = Node(event.value, line, values=listed, characters=len(event.value))
                self._add(self._count(node, line), event.anchor)
            elif isinstance(event, yaml.AliasEvent):
                self._add(self._count(self._aliased(str(event.anchor), line), line), None)

    def _aliased(self, anchor: str, line: int) -> Node:
        if anchor in self._anchors:
            return self._anchors[anchor]
        if any(start.anchor == anchor for start, _ in self._open):
            cause = f"an alias holds itself, so it is nested more than {MOST_DEPTH} deep."
        else:
            cause = f"no anchor &{anchor[:40]} comes before this. Quote text that starts with *."
        raise Unreadable(self._name, cause, line)

    def _count(self, node: Node, line: int) -> Node:
        self._values += node.values
        self._characters += node.characters
        if len(self._open) + node.depth > MOST_DEPTH:
            cause = f"the file is nested more than {MOST_DEPTH} deep."
        elif self._values > MOST_VALUES:
            cause = f"the file holds more than {MOST_VALUES:,} values, aliases included."
        elif self._characters > MOST_CHARACTERS:
            cause = f"the file holds more than {MOST_CHARACTERS:,} characters, aliases included."
        else:
            return node
        raise Unreadable(self._name, cause, line)

    def _add(self, node: Node, anchor: str | None) -> None:
        if anchor:
            self._anchors[anchor] = node
            top = self._open[0][1] if self._open else []
            if len(top) % 2 and isinstance(top[-1].value, str):
                self._document.anchoring.add(top[-1].value)
        if self._open:
            self._open[-1][1].append(node)
        elif node.value and self._document.root.value:
            cause = "a second document begins here. Remove the --- above it."
            raise Unreadable(self._name, cause, node.line)
        elif node.value:
            self._document.root = node

    def _collection(self, start: Any, items: list[Node]) -> Node:
        value: Any
        parts: dict[str | int, tuple[int, Node]]
        if isinstance(start, yaml.SequenceStartEvent):
            value = [item.value for item in items]
            parts = {number: (item.line, item) for number, item in enumerate(items)}
        else:
            value, parts = self._mapping(items, bool(start.flow_style))
        return Node(
            value,
            start.start_mark.line + 1,
            parts,
            1 + sum(item.values for item in items),
            sum(item.characters for item in items),
            1 + max((item.depth for item in items), default=0),
        )

    def _mapping(
        self, items: list[Node], in_braces: bool
    ) -> tuple[dict[str, Any], dict[str | int, tuple[int, Node]]]:
        """YAML itself keeps only the last of two entries with one key, and says nothing."""
        value: dict[str, Any] = {}
        parts: dict[str | int, tuple[int, Node]] = {}
        merged: list[Node] = []
        for key, item in zip(items[::2], items[1::2], strict=True):
            if not isinstance(key.value, str):
                raise Unreadable(self._name, f"a key must be plain text. {_QUOTE_IT}", key.line)
            if key.value == "<<":
                listed = isinstance(item.value, list)
                merged += [each for _, each in item.parts.values()] if listed else [item]
            elif (folded := fold(key.value)) not in parts:
                value[key.value], parts[folded] = item.value, (key.line, item)
            elif item.value or not in_braces:  # else it is only the words after a comma
                cause = f"duplicate key: “{key.value[:40]}” is there twice, first on line"
                problem = Problem((), f"{cause} {parts[folded][0]}.")
                self._document.duplicates.append((key.line, problem))
        for source in merged:
            if not isinstance(source.value, dict):
                raise Unreadable(self._name, "<< takes a map, or a list of maps.", source.line)
            for typed, each in source.value.items():
                if (folded := fold(typed)) not in parts:
                    value[typed], parts[folded] = each, source.parts[folded]
        return value, parts
