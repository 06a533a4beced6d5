from pathlib import Path

import pytest

from cardteller.gm.adventure_file import read_adventure
from tests.support.cli import run
from tests.support.making import NamingModel

PREMISE = "Two mice must carry a cake across the garden"


def new(*more, premise=PREMISE):
    return run("adventure", "new", premise, *more, "--model", "none", "--json")


def test_a_seed_gives_one_file_that_passes_the_checker_and_plays(tmp_path):
    files = [tmp_path / f"{n}.yaml" for n in range(3)]
    for seed, file in zip((1, 1, 2), files, strict=True):
        assert new("--seed", seed, "-o", file).json["file"] == str(file)
    first, same, other = (file.read_text(encoding="utf-8") for file in files)
    assert first == same != other
    assert "carrying: [cake]" in first
    verdict = run("adventure", "check", files[0], "--json").json
    assert (verdict["problems"], verdict["routes"] >= 2) == ([], True)
    assert run("new", "totc", "x", "--set", f"adventure={files[0]}", "--model", "none").status == 0


def test_no_file_is_overwritten(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    first, second = (Path(new("--seed", 1).json["file"]) for _ in range(2))
    first.write_text("mine")
    assert (new("-o", first).status, first.read_text(), second.exists()) == (2, "mine", True)


@pytest.mark.parametrize(
    ("premise", "file", "cause"),
    [(" ", "a.yaml", "empty"), ("x" * 301, "a.yaml", "300"), (PREMISE, "no/a.yaml", "no folder")],
)
def test_bad_input_is_refused(tmp_path, premise, file, cause):
    result = new("-o", tmp_path / file, premise=premise)
    assert (result.status, cause in result.err, list(tmp_path.iterdir())) == (2, True, [])


def test_a_model_that_fails_halfway_still_leaves_a_whole_file(tmp_path, monkeypatch):
    monkeypatch.setattr("cardteller.cli.download.get_model", lambda app: NamingModel(lasts=1))
    result = new("-o", tmp_path / "a.yaml")
    adventure = read_adventure(Path(result.json["file"]))
    assert "zz" in adventure.title.lower()
    assert not any("zz" in each.name for each in adventure.obstacles.values())
    assert "Naming" in result.err
    assert "The oracle stands in" in result.err
