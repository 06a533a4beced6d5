import re
from pathlib import Path

import pytest

from cardteller.core.cards import PlayingCard
from cardteller.core.errors import CardtellerError
from cardteller.games.merryweather.rules.faces import ARCHETYPES, EMOTIONS
from cardteller.games.merryweather.rules.skeleton import SCENES
from cardteller.games.turn_of_the_card.rules.traits import LADDER, TRAITS
from cardteller.library.corpus import load_corpus, read_corpus

ROOT = Path(__file__).parents[2]
CORPUS = load_corpus()
RULES = [passage for passage in CORPUS.values() if passage.kind == "rule"]


def test_passages_are_short_and_rules_have_a_gist_and_asks():
    assert [p.id for p in CORPUS.values() if len(p.text.split()) > 200] == []
    assert [p.id for p in RULES if not (0 < len(p.gist.split()) <= 20 and p.asks)] == []
    assert [p.id for p in RULES if p.status in ("original", "imported")] == []


def test_every_id_that_the_source_cites_is_a_passage():
    source = "".join(p.read_text(encoding="utf-8") for p in (ROOT / "src").rglob("*.py"))
    cited = set(re.findall(r'"((?:totc|mw)\.[a-z0-9.-]*[a-z0-9])"', source))
    assert len(cited) > 20
    assert cited - CORPUS.keys() == set()


def test_the_tables_agree_with_the_rules_core():
    scopes = " ".join(p.text for p in RULES if p.id.startswith("totc.traits-"))
    assert [trait for trait in TRAITS if not re.search(f"{trait} (is|covers) ", scopes)] == []
    assert ", ".join(LADDER[:-1]) in CORPUS["totc.aptitudes"].text.lower()
    for table, id_, word in ((EMOTIONS, "mw.emotions", "and"), (ARCHETYPES, "mw.archetypes", "or")):
        for face, (positive, negative) in table.items():
            assert f"{PlayingCard(face).name}: {positive} {word} {negative}." in CORPUS[id_].text
    assert all(scene.season in CORPUS[scene.rule].title for scene in SCENES)


def test_the_rulings_page_lists_and_marks_every_ruling():
    lines = (ROOT / "docs" / "rulings.md").read_text(encoding="utf-8").splitlines()
    for rule in (rule for rule in RULES if rule.status != "book"):
        marks = " ".join(line.split("|")[2] for line in lines if f"`{rule.id}`" in line)
        assert marks, rule.id
        assert ("House" in marks) == (rule.status == "house"), rule.id
        assert ("Reconstructed" in marks) == (rule.status == "reconstructed"), rule.id
        assert ("Option" in marks) == rule.option, rule.id


@pytest.mark.parametrize(
    ("text", "complaint"),
    [
        ("- {id: a, kind: rule, title: A, text: a}\n" * 2, "repeats the id a"),
        ("- id: a", "damaged"),
    ],
)
def test_a_bad_file_is_named(tmp_path, text, complaint):
    path = tmp_path / "corpus" / "game" / "rules" / "bad.yaml"
    path.parent.mkdir(parents=True)
    path.write_text(text, encoding="utf-8")
    with pytest.raises(CardtellerError, match=rf"bad\.yaml.*{complaint}"):
        read_corpus(tmp_path)
