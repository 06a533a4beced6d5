"""An adventure, read from its YAML file, and all that is wrong with it, line by line."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from pathlib import Path
from typing import Any, NamedTuple

from cardteller.core.errors import BadInput
from cardteller.core.text import one_line
from cardteller.gm.proofreading import proofread
from cardteller.gm.yaml_file import Document, Unreadable, parse
from cardteller.library.textfile import read_text
from cardteller.world.checker import check
from cardteller.world.entries import Adventure
from cardteller.world.written import Problem, as_key, nearest_key

MOST_BYTES = 300_000
_MOST_IN_AN_ERROR = 8
_PLAINLY_MEANT = 0.8  # how like a real key a slip is, and `templates` is not
_NOT_ONE = "this isn't an adventure: it needs title, start, places and endings."

Faults = Callable[[Adventure], Iterable[Problem]]  # those that only a game can see


class Finding(NamedTuple):
    line: int  # 0 for the file as a whole
    problem: Problem

    def __str__(self) -> str:
        keys = ".".join(step[:40] for step in self.problem.path if isinstance(step, str))
        where = f"line {self.line}{f' ({keys})' * bool(keys)}: " * bool(self.line)
        return one_line(f"{where}{'warning: ' * (not self.problem.fatal)}{self.problem.cause}")


@dataclass(frozen=True)
class Review:
    name: str
    findings: tuple[Finding, ...]
    adventure: Adventure | None = None  # none if it is malformed
    routes: int = 0

    @property
    def ok(self) -> bool:
        return not any(finding.problem.fatal for finding in self.findings)

    def playable(self) -> Adventure:
        if self.adventure and self.ok:
            return self.adventure
        raise self.refusal()

    def refusal(self) -> BadInput:
        """What stops it comes first, then the warnings that may say why."""
        found = sorted(self.findings, key=lambda finding: not finding.problem.fatal)
        if not found[0].line:
            return BadInput(found[0].problem.cause)
        lines = list(map(str, found[:_MOST_IN_AN_ERROR]))
        if more := len(found) - len(lines):
            lines.append(f"and {more:,} more, which `cardteller adventure check` lists.")
        lead = f"{self.name} can't be {'won' if self.adventure else 'read'}:"
        return BadInput(("\n  " if lines[1:] else " ").join([lead, *lines]))


def read_adventure(path: Path) -> Adventure:
    """Raises BadInput, naming the lines and the causes."""
    return review(read_text(path, MOST_BYTES), path.name).playable()


def review(text: str, name: str, players: int = 1, faults: Faults = lambda _: ()) -> Review:
    try:
        document = parse(text, name)
    except Unreadable as error:
        return Review(name, (Finding(error.line, Problem((), error.cause)),))
    root = document.root
    if not isinstance(root.value, dict):
        return Review(name, (Finding(root.line, Problem((), _NOT_ONE)),))
    adventure, problems = proofread(_written(document))
    problems += faults(adventure) if adventure else ()
    sound = not document.duplicates and not any(problem.fatal for problem in problems)
    routes = 0
    if adventure:
        verdict = check(adventure, players)
        # What a misread ending seems to need says nothing.
        misread = {problem.path[:2] for problem in problems if problem.path[:1] == ("endings",)}
        problems += [p for p in verdict.problems if not {p.path[:1], p.path[:2]} & misread]
        routes = verdict.routes * sound
    findings = [Finding(root.line_of(problem.path), problem) for problem in problems]
    findings += (Finding(*duplicate) for duplicate in document.duplicates)
    ordered = tuple(sorted(findings, key=lambda finding: finding.line))
    return Review(name, ordered, adventure if sound else None, routes)


def read_yaml(path: Path) -> Any:
    document = parse(read_text(path, MOST_BYTES), path.name)
    for line, problem in document.duplicates:
        raise Unreadable(path.name, problem.cause, line)
    return document.root.value


def adventure_from(written: Any, source: str) -> Adventure:
    """From values that have no lines. It isn't searched for a way to win."""
    if not isinstance(written, dict):
        raise BadInput(f"{source}: {_NOT_ONE}")
    adventure, problems = proofread(written)
    for problem in problems:
        raise BadInput(f"{source}, at {'.'.join(map(str, problem.path))}: {problem.cause}")
    assert adventure
    return adventure


def _written(document: Document) -> dict[str, Any]:
    """A heading is the title, if there is no other. A key may be there only to hold anchors."""
    keys = Adventure.written_keys()
    written = {
        key: value
        for key, value in document.root.value.items()
        if key not in document.anchoring or nearest_key(key, keys, _PLAINLY_MEANT)
    }
    untitled = document.heading and "title" not in map(as_key, written)
    return written | {"title": document.heading} if untitled else written
