import json
import re
from pathlib import Path

import jsonschema
import pytest
import yaml

from cardteller.games.turn_of_the_card.adventures import file_of, shipped
from cardteller.games.turn_of_the_card.authoring.schema import adventure_schema
from cardteller.resources import CORPUS
from tests.support.cli import run

DOCS = Path(__file__).parents[4] / "docs"
MANUAL = (DOCS / "adventures.md").read_text(encoding="utf-8")
FERRY = re.search(r"```yaml\n(.*?)```", MANUAL, re.DOTALL)[1]
FILES = [*map(file_of, shipped()), *sorted((CORPUS / "evals" / "adventures").glob("*.yaml"))]


@pytest.fixture
def ferry(tmp_path):
    """The manual's example, with changes."""

    def write(*changes):
        text = FERRY
        for old, new in changes:
            assert old in text
            text = text.replace(old, new)
        (path := tmp_path / "ferry.yaml").write_text(text, encoding="utf-8")
        return path

    return write


def line_of(words):
    return FERRY[: FERRY.index(words)].count("\n") + 1


def checked(path):
    result = run("adventure", "check", path, "--json")
    return result.status, json.loads(result.out)


def new(path):
    return run("new", "totc", "game", "--set", f"adventure={path}", "--model", "none")


@pytest.mark.parametrize("path", FILES, ids=lambda path: path.stem)
def test_what_is_shipped_is_clean_and_fits_the_schema(path):
    status, found = checked(path)
    assert (status, found["ok"], found["problems"]) == (0, True, [])
    assert found["routes"] >= 2
    jsonschema.validate(yaml.safe_load(path.read_text(encoding="utf-8")), adventure_schema())


def test_the_manuals_example(ferry):
    result = run("adventure", "check", ferry())
    assert result.out == "ferry.yaml can be won by 2 routes. No problems.\n"
    assert result.out in MANUAL


def test_a_warning_is_listed_and_the_file_still_plays(ferry):
    path = ferry(("at: cafe, hidden", "at: shed, hidden"), ("from: [ines]", "from: [shed]"))
    status, found = checked(path)
    assert (status, found["ok"]) == (0, True)
    assert [each["line"] for each in found["details"]] == [
        line_of("hidden_until"),
        line_of("opened_by"),
    ]
    assert new(path).status == 0


@pytest.mark.parametrize(
    ("old", "new_text", "at", "cause"),
    [
        ("passport, at: shed", "passport", "when:", "it is nowhere"),
        ("start: quay", "start: key", "start:", "unknown id"),
        ("fails: A dog", "difficulty: hard\n    fails: A dog", "fails:", "an Aptitude"),
        ("role: the cook", "traits: Melee superb", "role:", "Melee superb"),
    ],
)
def test_check_and_play_refuse_with_the_same_line(ferry, old, new_text, at, cause):
    status, found = checked(path := ferry((old, new_text)))
    assert (status, found["ok"], found["routes"]) == (2, False, 0)
    (problem,) = found["problems"]
    assert re.match(rf"line {line_of(at)} .*{cause}", problem)
    refused = new(path)
    assert refused.status == 2
    assert problem in " ".join(refused.err.split())


@pytest.mark.parametrize("name", ["gone.yaml", "heest", "."])
def test_what_is_no_file_still_gets_a_document(name):
    status, found = checked(name)
    assert (status, found["ok"], len(found["problems"])) == (2, False, 1)


def test_every_listed_adventure_can_be_shown_by_name_or_title():
    for each in run("adventure", "list", "--json").json["adventures"]:
        shown = run("adventure", "show", each["name"]).out
        assert shown == run("adventure", "show", each["title"].upper()).out
        words, adventure = " ".join(shown.split()), shipped()[each["name"]]
        assert all(fact.text.split()[-1] in words for fact in adventure.facts.values())
        drawn = run("adventure", "show", each["name"], "--json").json["map"]
        assert all(place.name in drawn for place in adventure.places.values())


def test_the_text_map(ferry):
    path = ferry(("  shed:", "  moon: {name: the moon}\n  shed:"))
    assert run("adventure", "show", path, "--json").json["map"].splitlines() == [
        "the quay (start)",
        "├─ the harbour cafe",
        "│  └─ also to the customs shed [hidden]",
        "└─ the customs shed [past a padlock]",
        "the moon (cut off)",
    ]


def test_a_long_road_stays_on_the_screen(ferry):
    road = "".join(f"  m{n}: {{name: mile {n}, exits: m{n - 1}}}\n" for n in range(1, 130))
    path = ferry(("  shed:", f"  m0: {{name: mile 0, exits: quay}}\n{road}  shed:"))
    lines = run("adventure", "show", path, "--json").json["map"].splitlines()
    assert max(map(len, lines)) < 50
    assert lines[-1].endswith("mile 129")


def test_the_brief_keeps_text_as_text_and_overwrites_nothing_unasked(ferry, tmp_path):
    path, page = ferry(("the harbour cafe", "<script>cafe")), tmp_path / "brief.html"
    assert run("adventure", "show", path, "-o", page).status == 0
    html = page.read_text(encoding="utf-8")
    assert (html.count("<rect"), html.count("<line"), html.count("<script")) == (3, 3, 0)
    assert "A coal hatch" in html
    page.write_text("mine")
    assert run("adventure", "show", path, "-o", page).status == 2
    assert page.read_text() == "mine"
    assert run("adventure", "show", path, "-o", page, "--force").status == 0
    assert run("adventure", "show", path, "-o", path, "--force").status == 2


def test_the_published_schema_is_current():
    published = json.loads((DOCS / "adventure.schema.json").read_text(encoding="utf-8"))
    stale = "run: cardteller adventure schema > docs/adventure.schema.json"
    assert published == run("adventure", "schema", "--json").json, stale
    jsonschema.Draft202012Validator.check_schema(published)


def test_the_manual_explains_every_key_as_the_schema_does():
    schema = adventure_schema()
    for model in (schema, *schema["$defs"].values()):
        for key, part in model["properties"].items():
            assert f"`{key}`" in MANUAL
            assert key in ("name", "aliases") or part["description"] in MANUAL


@pytest.mark.parametrize(
    ("old", "new_text", "valid"),
    [
        ("[{has: key}]", "{has: key}", True),
        ("[ines]", "ines", True),
        ("[cafe, {to: shed, behind: padlock}]", "cafe", True),
        ("name: Ines", "name: no", True),
        ("shed", "13", True),
        ("friendly", "Friendly, traits: {Melee: good}", True),
        ("the shed; another way in", "[the shed, a way in]", True),
        ("role: the cook", "role: the cook, and owner", True),
        ("start:", "goal:\nstart:", True),
        ("friendly", "grumpy", False),
        ("fails:", "fials:", False),
        ("fails: A dog starts barking.", "difficulty: hard", False),
        ("name: Ines, ", "", False),
        ("every: 6", "every: 0", False),
    ],
)
def test_the_schema_and_the_checker_agree_on_short_forms_and_slips(ferry, old, new_text, valid):
    path = ferry((old, new_text))
    validator = jsonschema.Draft202012Validator(adventure_schema())
    assert validator.is_valid(yaml.safe_load(path.read_text(encoding="utf-8"))) == valid
    assert checked(path)[1]["ok"] == valid
