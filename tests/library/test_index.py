"""The Chroma index, over a small corpus."""

import sqlite3
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from threading import Event
from types import SimpleNamespace

import pytest

from cardteller.library.corpus import load_corpus
from cardteller.library.library import Library
from tests.support.library import NOTES, WordEmbedder

IDS = ("totc.armor", "totc.healing", "totc.burn", "mw.overtime")


@pytest.fixture
def corpus(monkeypatch):
    small = {id_: load_corpus()[id_] for id_ in IDS}
    monkeypatch.setattr("cardteller.library.library.load_corpus", lambda: small)
    return small


@pytest.fixture
def opened(tmp_path, corpus):
    def open_library(home="home"):
        embedder = WordEmbedder(tmp_path / "models")
        library = Library(tmp_path / home, embedder)
        library.embedded = embedder.embedded
        return closing(library)

    return open_library


def best(library):
    hit = library.hits("does armor wear out", game="turn-of-the-card")[0]
    return hit.passage.id, hit.meaning is not None


def indexes(tmp_path):
    return list((tmp_path / "home" / "index").glob("*/"))


def test_it_is_built_on_first_use_and_serves_passages_whole(opened, corpus, tmp_path):
    with opened() as library:
        assert not (tmp_path / "home").exists()
        assert library.fetch(IDS) == list(corpus.values())
        assert best(library) == ("totc.armor", True)
        assert library.status().hybrid


def test_a_sound_index_is_reused_and_a_new_home_embeds_nothing(opened, tmp_path):
    with opened() as library:
        library.fetch(IDS)
    witness = indexes(tmp_path)[0] / "witness"
    witness.touch()
    for home in ("home", "another"):
        with opened(home) as library:
            assert best(library) == ("totc.armor", True)
            assert library.embedded == ["does armor wear out"]
    assert witness.exists()


def test_a_changed_corpus_gets_a_new_index(opened, corpus, tmp_path):
    with opened() as library:
        library.status()
    (old,) = indexes(tmp_path)
    corpus["totc.burn"] = corpus["totc.burn"].model_copy(update={"text": "Changed."})
    with opened() as library:
        assert library.fetch(["totc.burn"])[0].text == "Changed."
        library.status()
    assert len(indexes(tmp_path)) == 1
    assert not old.exists()


def _lose_rows(folder):
    with closing(sqlite3.connect(folder / "chroma.sqlite3")) as database, database:
        database.execute("DELETE FROM embeddings")


@pytest.mark.parametrize(
    "damage",
    [
        lambda folder: (folder / "chroma.sqlite3").write_bytes(b"junk" * 999),
        lambda folder: (folder / "chroma.sqlite3").unlink(),
        lambda folder: (folder / "complete").unlink(),
        lambda folder: [path.write_bytes(b"junk") for path in folder.glob("*/*")],
        _lose_rows,
    ],
)
def test_a_damaged_index_is_rebuilt(opened, tmp_path, damage):
    with opened() as library:
        library.status()
    damage(indexes(tmp_path)[0])
    (tmp_path / "models" / "corpus-vectors.npz").write_bytes(b"junk")
    with opened() as library:
        assert best(library) == ("totc.armor", True)
        assert library.status().problems == ()


def test_an_unwritable_folder_leaves_keyword_search(opened, corpus, tmp_path):
    (tmp_path / "home").write_bytes(b"a file where the folder should be")
    with opened() as library:
        assert best(library) == ("totc.armor", False)
        assert library.fetch(IDS) == list(corpus.values())
        assert "can't be written" in library.status().problems[0]


def test_an_index_never_takes_the_last_of_the_disk(opened, monkeypatch):
    monkeypatch.setattr("shutil.disk_usage", lambda _: SimpleNamespace(free=5_000_000))
    with opened() as library:
        assert best(library) == ("totc.armor", False)
        assert "too full" in library.status().problems[0]


def test_libraries_that_start_together_all_get_the_index(opened):
    def search(_):
        with opened() as library:
            return best(library)

    with ThreadPoolExecutor(3) as pool:
        assert set(pool.map(search, range(3))) == {("totc.armor", True)}


def test_narration_does_not_wait_while_it_warms(corpus, tmp_path):
    go = Event()

    class Slow(WordEmbedder):
        def embed(self, texts):
            assert go.wait(30)
            return super().embed(texts)

    with closing(Library(tmp_path / "home", Slow(tmp_path / "models"))) as library:
        library.warm()
        assert library.fetch(["totc.burn"]) == [corpus["totc.burn"]]
        assert library.relevant("armor", game="turn-of-the-card")[0].id == "totc.armor"
        assert indexes(tmp_path) == []
        go.set()
        assert best(library) == ("totc.armor", True)


def test_closing_calls_off_the_warming(corpus, tmp_path):
    class Slow(WordEmbedder):
        def embed(self, texts):
            assert library._closing.wait(30)
            return super().embed(texts)

    library = Library(tmp_path / "home", Slow(tmp_path / "models"))
    library.warm()
    library.close()
    assert indexes(tmp_path) == []


def test_a_book_is_indexed_and_its_index_goes_with_it(opened, tmp_path):
    notes = tmp_path / "notes.md"
    notes.write_text(NOTES, encoding="utf-8")
    with opened() as library:
        steps = []
        library.add(notes, progress=lambda *step: steps.append(step))
        assert {(0, 3), (1, 3), (3, 3)} <= set(steps)
        hit = library.hits("who runs the Gilded Heron", game="merryweather")[0]
        assert "Marrow" in hit.passage.text and hit.meaning > 0.3
        assert best(library) == ("totc.armor", True)
        library.remove("notes")
        assert len(indexes(tmp_path)) == 1


def test_an_interrupted_import_changes_nothing(opened, tmp_path):
    def interrupt(done, _):
        if done == 2:
            raise KeyboardInterrupt

    notes = tmp_path / "notes.md"
    notes.write_text(NOTES, encoding="utf-8")
    with opened() as library:
        with pytest.raises(KeyboardInterrupt):
            library.add(notes, progress=interrupt)
        assert library.books() == []
