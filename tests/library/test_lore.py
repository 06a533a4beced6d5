import pytest

from cardteller.core.tarot import MAJOR_NAMES
from cardteller.core.text import slug
from cardteller.games.merryweather.calendar_file import load_calendar
from cardteller.games.merryweather.rules.faces import (
    ARCHETYPES,
    EMOTIONS,
    archetype_lore,
    emotion_lore,
)
from cardteller.games.merryweather.rules.skeleton import REVEAL, SCENES
from cardteller.games.turn_of_the_card.rules.traits import TRAITS
from cardteller.language.topics import brings_in
from cardteller.library.corpus import load_corpus
from cardteller.narration.cue import Expect
from cardteller.narration.guards import check_line
from cardteller.narration.oracle import Oracle

KINDS = {
    "arcana": ([f"totc.arcana.{slug(n)}" for n in MAJOR_NAMES], "themes images prices debts dues"),
    "scene": ([s.lore for s in SCENES], "places openings complications stakes beats closings"),
    "archetype": (
        [archetype_lore(name) for pair in ARCHETYPES.values() for name in pair],
        "names looks wants secrets lines",
    ),
    "emotion": ([emotion_lore(n) for pair in EMOTIONS.values() for n in pair], "lines gestures"),
}


def lore(*kinds):
    return [passage for passage in load_corpus().values() if passage.kind in kinds]


@pytest.mark.parametrize("kind", KINDS)
def test_every_subject_has_deep_tables(kind):
    ids, tables = KINDS[kind]
    assert {passage.id for passage in lore(kind)} == set(ids)
    for passage in lore(kind):
        assert set(passage.tables) == set(tables.split()), passage.id
        assert all(len(set(table)) == len(table) >= 5 for table in passage.tables.values())


def test_parallel_tables_line_up():
    for passage in lore("arcana", "archetype"):
        assert len({len(table) for table in passage.tables.values()}) == 1, passage.id


def test_passages_are_short_enough_for_a_small_model():
    for passage in lore("craft", *KINDS):
        assert len(passage.text.split()) <= 120, passage.id
        assert 0 < len(passage.gist.split()) <= 25, passage.id


def test_no_table_names_the_adversary_before_its_scene():
    for scene in SCENES[:REVEAL]:
        assert "Adversary" not in str(load_corpus()[scene.lore].tables)


def test_every_principle_has_a_decent_sentence_that_names_it():
    sentences = Oracle("merryweather").table("principles")
    assert set(sentences) == {day.principle for day in load_calendar()}
    for principle, sentence in sentences.items():
        assert brings_in(sentence, principle), principle
        assert check_line(sentence, Expect(minors=True)) is None, principle


def test_complications_call_for_real_traits():
    rows = Oracle("turn-of-the-card").table("desk-complications")
    assert {row["trait"] for row in rows} <= set(TRAITS)
