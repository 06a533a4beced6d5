"""Search with no embedding model, which is how every install starts."""

import pytest

from cardteller.library import embedder
from cardteller.library.corpus import load_corpus
from cardteller.library.keywords import excerpt
from cardteller.library.library import Library


@pytest.fixture(scope="module")
def library(tmp_path_factory):
    folder = tmp_path_factory.mktemp("library")
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("CARDTELLER_MODELS", str(folder / "models"))
        return Library(folder)


@pytest.mark.parametrize(
    ("game", "question", "expected"),
    [
        ("merryweather", "can the same person go twice?", "mw.no-second-turn"),
        ("turn-of-the-card", "can the same person go twice?", "totc.one-action"),
        ("merryweather", "season one, scene three", "mw.scene-1-3"),
        ("merryweather", "S3s1", "mw.scene-3-1"),
        ("merryweather", "the second scene of the fourth season", "mw.scene-4-2"),
        ("turn-of-the-card", "does armour degrade", "totc.armor"),
        ("turn-of-the-card", "initative", "totc.initiative"),
        ("turn-of-the-card", "are there rules for healing", "totc.healing"),
    ],
)
def test_a_question_finds_its_rule(library, game, question, expected):
    found = library.search(question, game=game)
    assert found[0].id == expected
    assert {passage.game for passage in found} == {game}


def test_lore_takes_one_place_at_most_unless_it_is_asked_for(library):
    kinds = [passage.kind for passage in library.search("jack of hearts", game="merryweather")]
    assert kinds.count("rule") >= 2
    found = library.search("jack of hearts", kinds=("archetype",), limit=2)
    assert {passage.id for passage in found} == {"mw.archetype.doctor", "mw.archetype.sadist"}


@pytest.mark.parametrize("query", ["", "  ?! ", "the of and", "xylophone", "\udcff"])
def test_nothing_matches_nonsense(library, query):
    assert library.search(query) == []


def test_fetch_keeps_the_order_and_skips_unknown_ids(library):
    found = library.fetch(["totc.push", "nothing", "mw.overtime"])
    assert found == [load_corpus()["totc.push"], load_corpus()["mw.overtime"]]


def test_status_says_how_to_get_the_model(library):
    status = library.status()
    assert not status.hybrid
    assert embedder.FETCH_COMMAND in status.problems[0]
    assert library.embed(["anything"]) is None


def test_an_excerpt_keeps_the_matching_sentences_in_order():
    text = "The lake is cold. The bell is brass. Nobody swims. Quill rings the bell."
    assert excerpt(text, "who rings the bell", 8) == "The bell is brass. Quill rings the bell."


def test_fetching_the_model_offline_only_warns(monkeypatch, capsys):
    def offline(*_, **__):
        raise OSError("no network")

    monkeypatch.setenv("HF_HUB_DISABLE_TELEMETRY", "1")
    monkeypatch.setattr("huggingface_hub.hf_hub_download", offline)
    embedder.main()
    assert "couldn't be fetched (no network)" in capsys.readouterr().err
