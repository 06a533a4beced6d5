import re
from pathlib import Path

TESTS = Path(__file__).parent
ROOT = TESTS.parent
SOURCE = ROOT / "src" / "cardteller"


def test_the_tests_mirror_the_source():
    folders = {path.parent.relative_to(TESTS) for path in TESTS.rglob("test_*.py")}
    strays = [f for f in folders if not (SOURCE / f).is_dir()]
    assert strays == [Path("contract")]


def test_every_file_that_the_architecture_page_names_is_there():
    page = (ROOT / "docs" / "architecture.md").read_text(encoding="utf-8")
    named = re.findall(r"`([a-z_/-]+(?:/|\.py|\.txt))`", page)
    places = (ROOT, SOURCE, SOURCE / "games" / "merryweather")
    assert len(named) > 40
    assert [name for name in named if not any((place / name).exists() for place in places)] == []
