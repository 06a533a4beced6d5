"""The `adventure` commands that read a file, or say what one may hold."""

import json
from pathlib import Path
from typing import Annotated

import typer

from cardteller.core.errors import BadInput
from cardteller.games.definition import Report
from cardteller.games.turn_of_the_card.adventures import file_of, shipped
from cardteller.games.turn_of_the_card.authoring import brief
from cardteller.games.turn_of_the_card.authoring.files import located, review_file
from cardteller.games.turn_of_the_card.authoring.schema import adventure_schema
from cardteller.gm.adventure_file import Finding, Review
from cardteller.gm.proofreading import MOST_PROBLEMS
from cardteller.world.written import Problem

_WHICH = "An adventure file, or the name of a shipped adventure."


def list_shipped() -> Report:
    """List the adventures that come with Cardteller."""
    rows = [
        {
            "name": name,
            "title": each.title,
            "premise": each.premise,
            "places": len(each.places),
            "people": len(each.people),
            "endings": len(each.endings),
            "file": str(file_of(name)),
        }
        for name, each in shipped().items()
    ]
    entry = "{name}: {title} ({places} places, {people} people, {endings} endings)\n  {premise}"
    how = "Play one with `cardteller play`. `cardteller adventure show NAME` tells its secrets."
    return Report({"adventures": rows}, "\n".join([*map(entry.format_map, rows), "", how]))


def check(file: Annotated[str, typer.Argument(metavar="FILE", help=_WHICH)]) -> Report:
    """Find an adventure's faults, and count the ways to win it."""
    try:
        found = review_file(located(file))
    except BadInput as error:
        found = Review(file, (Finding(0, Problem((), str(error))),))
    listed = found.findings[:MOST_PROBLEMS]
    problems = list(map(str, listed))
    if more := len(found.findings) - len(listed):
        problems.append(f"and {more:,} more.")
    document = {
        "ok": found.ok,
        "routes": found.routes,
        "problems": problems,
        "details": [{"line": line or None, **vars(problem)} for line, problem in listed],
    }
    return Report(document, "\n".join([*problems, _summary(found)]), 0 if found.ok else 2)


def _summary(found: Review) -> str:
    count = len(found.findings)
    problems = (
        f"{count or 'No'} {'warning' if found.ok and count else 'problem'}{'s' * (count != 1)}"
    )
    if not found.ok:
        return f"{found.name} can't be {'won' if found.adventure else 'read'}. {problems}."
    return f"{found.name} can be won by {found.routes} route{'s' * (found.routes > 1)}. {problems}."


def show(
    adventure: Annotated[str, typer.Argument(metavar="NAME|FILE", help=_WHICH)],
    output: Annotated[
        Path | None,
        typer.Option("--output", "-o", metavar="FILE", help="Write a brief to print, as HTML."),
    ] = None,
    force: Annotated[bool, typer.Option("--force", help="Write over that file.")] = False,
) -> Report:
    """An adventure's map and secrets, for its Narrator."""
    source = located(adventure)
    found = review_file(source)
    if not found.adventure:
        raise found.refusal()
    if not output:
        document = {
            "adventure": found.adventure.model_dump(by_alias=True, exclude_defaults=True),
            "map": brief.text_map(found.adventure),
            "routes": found.routes,
            "problems": list(map(str, found.findings)),
        }
        return Report(document, brief.as_text(found.adventure, found.findings))
    if output.exists() and output.samefile(source):
        raise BadInput(f"That would write over {source.name}. Choose another file for the brief.")
    if output.exists() and not force:
        raise BadInput(f"{output} is already there. Choose another file, or add --force.")
    if output.is_dir() or not output.parent.is_dir():
        raise BadInput(f"{output} can't be written: name a file in a folder that exists.")
    output.write_text(brief.as_html(found.adventure, found.findings), encoding="utf-8")
    return Report({"path": str(output)}, f"Wrote {output}. Open it in a browser to print it.")


def schema() -> Report:
    """Print the JSON Schema of an adventure file, for an editor."""
    document = adventure_schema()
    return Report(document, json.dumps(document, indent=2))
