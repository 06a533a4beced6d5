import pytest

from cardteller.app import App


@pytest.fixture
def app(tmp_path):
    with App(tmp_path, "none") as opened:
        yield opened
