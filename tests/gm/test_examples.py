import pytest

from cardteller.gm.examples import Examples
from cardteller.library.library import Library
from tests.support.library import WordEmbedder

KINDS = Examples({"blade": ["a long sword", "knife"], "light": ["storm lantern", "candle"]})


@pytest.mark.parametrize("embedder", [True, False])
def test_the_nearest_example_gives_the_label(tmp_path, embedder):
    library = Library(tmp_path, WordEmbedder(tmp_path) if embedder else None)
    label, like = KINDS.nearest(["an old lantern"], library)
    assert (label, like > KINDS.nearest(["a goose"], library)[1]) == ("light", True)


def test_the_examples_are_embedded_once(tmp_path):
    KINDS.scores("a sword", Library(tmp_path, WordEmbedder(tmp_path)))
    KINDS.scores("a sword", Library(tmp_path, later := WordEmbedder(tmp_path)))
    assert "candle" not in later.embedded
