from pathlib import Path

TESTS = Path(__file__).parent


def test_the_tests_mirror_the_source():
    folders = {path.parent.relative_to(TESTS) for path in TESTS.rglob("test_*.py")}
    strays = [f for f in folders if not (TESTS.parent / "src" / "cardteller" / f).is_dir()]
    assert strays == [Path("contract")]
