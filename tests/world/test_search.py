import pytest

from cardteller.gm.adventure_file import read_adventure
from cardteller.world.effects import Downed, Learned, Moved, after
from cardteller.world.search import reach
from cardteller.world.world import begin
from tests.support.adventuring import TOLL_HOUSE

NO_SOURCE = [Downed(person="nell"), Moved(thing="diary", to="")]


@pytest.mark.parametrize(
    ("effects", "knowable", "winnable"),
    [
        ([], True, True),
        (NO_SOURCE[:1], True, True),
        (NO_SOURCE, False, True),
        ([Learned(fact="passage"), *NO_SOURCE], True, True),
        ([Moved(thing="charter", to="grimm"), Downed(person="grimm")], True, True),
        ([Moved(thing="charter", to="")], True, False),
    ],
)
def test_what_is_still_within_reach(effects, knowable, winnable):
    found = reach(after(begin(read_adventure(TOLL_HOUSE), ["mara"]), effects))
    assert ("passage" in found.facts, bool(found.endings)) == (knowable, winnable)
