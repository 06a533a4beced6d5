from random import Random

import pytest

from cardteller.core.offers import Move
from cardteller.narration.bounds import Bounds, Meanings
from cardteller.narration.cue import Expect
from cardteller.narration.oracle import Oracle
from cardteller.table.struck import Struck
from tests.support.scripted_model import ScriptedModel
from tests.support.telling import Rig


def bounds(*limits, struck=(), embed=lambda texts: None):
    return Bounds(Expect(limits=limits), Struck(struck), Meanings(embed))


@pytest.mark.parametrize(
    ("limit", "text", "left"),
    [
        ("blood", "The blade opens a long gash. Rain falls.", "Rain falls."),
        ("blood", "Grimm is bleeding. He sits down. Rain falls.", "Rain falls."),
        ("blood", "The knot holds firm, and the bleeding stops.", "The knot holds firm."),
        ("spiders", "Cobwebs hang there. Rain falls.", "Rain falls."),
        ("blood", "Rain falls. It is cold.", "Rain falls. It is cold."),
    ],
)
def test_only_what_crosses_a_line_is_left_out(limit, text, left):
    assert bounds(limit).cleared(text) == left


def test_a_line_that_no_table_lists_holds_by_meaning():
    def embed(texts):
        return [[1.0, 0.0] if "burial" in t or "coffin" in t else [0.0, 1.0] for t in texts]

    text = "The coffin lid shuts. Rain falls."
    assert bounds("burial").cleared(text) == text
    assert bounds("burial", embed=embed).cleared(text) == "Rain falls."


def test_the_oracle_picks_round_what_is_out_of_bounds():
    entries = ["A rat runs by.", "{Who} finds a flayed hare.", "The gate creaks."]
    allows = bounds("rats", struck=("Ann finds a flayed hare.",)).allows
    oracle = Oracle("merryweather", lambda: "The gate creaks.", allows)
    assert {oracle.pick(entries, Random(seed)) for seed in range(9)} == {"The gate creaks."}


def test_the_oracle_does_not_give_a_short_answer_twice_running():
    oracle = Oracle("merryweather", lambda: "Nope.")
    assert {oracle.pick(["Nope.", "Later."], Random(seed)) for seed in range(9)} == {"Later."}


def test_with_nothing_left_to_tell_the_table_is_still_asked_to_go_on(tmp_path):
    rig = Rig(tmp_path, None)
    rig.table.submit(rig.table.seats[0].id, Move("limits", {"veils": "spiders"}))
    told = [rig.turn(oracle=("A spider waits.",)).text for _ in range(3)]
    assert len(set(told)) == 3
    assert "spider" not in " ".join(told)


def test_the_model_may_not_tell_a_struck_passage_again(tmp_path):
    text = "A hare hangs from the beam. The floor is wet below."
    rig = Rig(tmp_path, ScriptedModel(text, text, text))
    rig.turn()
    rig.table.submit(rig.table.seats[0].id, Move("x-card"))
    assert rig.turn().provenance.by == "oracle"
