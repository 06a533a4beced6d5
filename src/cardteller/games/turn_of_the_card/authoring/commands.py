"""The `adventure` commands that read a file."""

from pathlib import Path
from typing import Annotated

import typer

from cardteller.games.definition import Report
from cardteller.gm.adventure_file import adventure_from, read_yaml
from cardteller.world import checker


def check(file: Annotated[Path, typer.Argument(metavar="FILE")]) -> Report:
    """Find an adventure file's faults, and count the ways to win it."""
    verdict = checker.check(adventure_from(read_yaml(file), file.name))
    problems = [f"{'.'.join(map(str, each.path))}: {each.cause}" for each in verdict.problems]
    document = {"ok": verdict.ok, "routes": verdict.routes, "problems": problems}
    text = "\n".join([*problems, f"Routes: {verdict.routes}."])
    return Report(document, text, 0 if verdict.ok else 2)
