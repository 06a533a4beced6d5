import os
from unittest.mock import patch

import pytest
from hypothesis import settings

from cardteller import registry, resources
from tests.support import high_card
from tests.support.speech import MockSpeech

settings.register_profile("seeded", derandomize=True, deadline=None, database=None, max_examples=60)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def own_home(request, tmp_path_factory, monkeypatch):
    """No test sees the user's saves, settings, keys or models."""
    kept = {"CARDTELLER_MODELS", "CARDTELLER_RECORD"}
    for name in set(os.environ) - kept:
        if name.startswith(("CARDTELLER_", "OPENAI_", "OLLAMA_")):
            monkeypatch.delenv(name)
    folder = tmp_path_factory.mktemp("user")
    monkeypatch.setenv("CARDTELLER_HOME", str(folder / "home"))
    if not request.node.get_closest_marker("live"):
        monkeypatch.setenv("CARDTELLER_MODELS", str(folder / "models"))


@pytest.fixture
def ears(monkeypatch):
    """A speech model for the commands and servers that are started after it."""
    with MockSpeech() as mock:
        for name, value in mock.env.items():
            monkeypatch.setenv(name, value)
        yield mock


@pytest.fixture
def toy_game():
    """A third game, for this test only."""
    with patch.dict(registry.GAMES):
        registry.register(high_card.DEFINITION)
        yield
    resources.DATA_FOLDERS.remove(high_card.DEFINITION.data)
