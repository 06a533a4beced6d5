from itertools import count

import pytest
import yaml

from cardteller.app import App
from tests.support.adventuring import GAME, TOLL_HOUSE, Game

_SAVES = count()


@pytest.fixture(scope="session")
def narrators_app(tmp_path_factory):
    """One for all, since the library is slow to build. It has no embedder."""
    with App(tmp_path_factory.mktemp("home"), "none") as app:
        with pytest.MonkeyPatch.context() as patch:
            patch.setenv("CARDTELLER_MODELS", str(tmp_path_factory.mktemp("models")))
            assert app.library
        yield app


@pytest.fixture
def begin(narrators_app, tmp_path):
    """Starts The Toll House, a changed copy of it (`written`), or a `premise`."""
    games = []

    def begin(written=None, *, model=None, saved=False, seed="1", **answers):
        path = tmp_path / "adventure.yaml" if written else TOLL_HOUSE
        if written:
            path.write_text(yaml.safe_dump(written, sort_keys=False), encoding="utf-8")
        if "premise" not in answers:
            answers["adventure"] = str(path)
        name = f"game-{next(_SAVES)}" if saved else None
        games.append(Game(narrators_app, narrators_app.new_table(GAME, name, answers, seed), model))
        return games[-1]

    yield begin
    for game in games:
        game.sitting.close()
