"""How much of a page of notes its draft adventure keeps.

python benchmarks/notes.py [--model local] [--split tuning] [--only PAGE ...] [--show] [--json]
"""

import argparse
import io
import json
import textwrap
import time
from collections import Counter
from collections.abc import Iterator
from pathlib import Path
from tempfile import TemporaryDirectory

import yaml
from pypdf import PdfWriter
from pypdf.generic import DictionaryObject, NameObject, StreamObject

from cardteller.app import App
from cardteller.gm.notes import from_notes, read_notes
from cardteller.world.checker import check
from cardteller.world.entries import Adventure

PAGES = Path(__file__).with_name("pages")


def printed(text: str) -> bytes:
    """A PDF in a narrow column, with no mark of where a paragraph ends."""
    lines = [part for line in text.splitlines() for part in textwrap.wrap(line, 58)]
    shown = b" T* ".join(b"<%s> Tj" % line.encode("cp1252").hex().encode() for line in lines)
    names = {"Type": "Font", "Subtype": "Type1", "BaseFont": "Helvetica"}
    names["Encoding"] = "WinAnsiEncoding"
    font = DictionaryObject({NameObject(f"/{k}"): NameObject(f"/{v}") for k, v in names.items()})
    writer, content, buffer = PdfWriter(), StreamObject(), io.BytesIO()
    page = writer.add_blank_page(600, 800)
    fonts = DictionaryObject({NameObject("/F1"): font})
    page[NameObject("/Resources")] = DictionaryObject({NameObject("/Font"): fonts})
    content.set_data(b"BT /F1 11 Tf 14 TL 50 760 Td %s ET" % shown)
    page.replace_contents(content)
    writer.write(buffer)
    return buffer.getvalue()


def marks(wanted: dict, made: Adventure) -> Iterator[tuple[str, object, bool]]:
    """What is measured, of what, and whether the draft has it right."""

    def find(name: str, entries: dict) -> str:
        return next((i for i, e in entries.items() if name.lower() in e.name.lower()), "")

    places = {name: find(name, made.places) for name in wanted["places"]}
    people = {name: find(name, made.people) for name in wanted["people"]}
    yield from (("places kept", name, bool(id_)) for name, id_ in places.items())
    yield from (("people kept", name, bool(id_)) for name, id_ in people.items())
    for name, place in wanted["people"].items():
        at = made.people[people[name]].at if people[name] else None
        yield "people in their places", name, at == places[place]
    facts = [fact.text.lower() for fact in made.facts.values()]
    shown = made.model_dump_json(exclude={"facts", "endings"}).lower()
    secrets = [each.lower() for each in wanted["secrets"]]
    for secret in secrets:
        yield "secrets kept", secret, any(secret in text for text in facts)
        yield "secrets not shown", secret, secret not in shown
    ways = [{id_, way.to} for id_, place in made.places.items() for way in place.exits]
    for pair in wanted["exits"]:
        yield "exits kept", pair, {find(name, made.places) for name in pair} in ways
    for id_ in (*made.places, *made.people):
        yield "entries that belong", id_, id_ in (*places.values(), *people.values())
    for text in facts:
        yield "facts that are secrets", text, any(each in text for each in secrets)
    verdict = check(made)
    yield "pass the checker", verdict.problems, verdict.ok and not verdict.problems


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--model", default="none")
    parser.add_argument("--split", choices=("held_back", "tuning"), default="held_back")
    parser.add_argument("--only", nargs="+", metavar="PAGE")
    parser.add_argument("--show", action="store_true", help="print each miss")
    parser.add_argument("--json", action="store_true")
    args = parser.parse_args()
    cases = yaml.safe_load(Path(__file__).with_suffix(".yaml").read_text("utf-8"))[args.split]
    right, total, seconds = Counter(), Counter(), {}
    with TemporaryDirectory() as home, App(home, args.model) as app:
        for name in args.only or cases:
            path, began = PAGES / name, time.perf_counter()
            if cases[name].get("pdf"):
                path = Path(home) / "page.pdf"
                path.write_bytes(printed((PAGES / name).read_text("utf-8")))
            made = from_notes(read_notes(path), app.library, app.model).adventure
            seconds[name] = round(time.perf_counter() - began, 1)
            for measure, what, kept in marks(cases[name], made):
                right[measure] += kept
                total[measure] += 1
                if args.show and not kept:
                    print(f"{name}: {measure}: {what}", flush=True)
    report = {key: f"{right[key]} of {total[key]}" for key in total} | {"seconds": seconds}
    print(json.dumps(report) if args.json else "\n".join(f"{k}: {v}" for k, v in report.items()))


if __name__ == "__main__":
    main()
