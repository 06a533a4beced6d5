from itertools import combinations, pairwise, permutations
from random import Random

import pytest

from cardteller.world.chart import COLUMNS, _cross, lay_out


def test_a_lone_place_is_on_the_top_row():
    assert lay_out(("cell",), ())["cell"][1] == 0


def test_each_place_of_a_corridor_is_beside_the_next():
    cells = lay_out(tuple("abcdef"), tuple(pairwise("abcdef")))
    for a, b in pairwise(cells[place] for place in "abcdef"):
        assert max(abs(a[0] - b[0]), abs(a[1] - b[1])) == 1


def test_the_ways_of_a_ring_do_not_cross_whatever_order_it_was_found_in():
    for order in permutations("abcd"):
        a, b, c, d = map(lay_out(order, tuple(pairwise("abcda"))).get, "abcd")
        assert not _cross(a, b, c, d)
        assert not _cross(b, c, d, a)


@pytest.mark.parametrize("size", [2, 9, 40])
def test_every_place_has_a_cell_of_its_own_and_keeps_it(size):
    places = tuple(map(str, range(size)))
    links = tuple(Random(size).sample(list(combinations(places, 2)), size - 1))
    cells = lay_out(places, links)
    assert len(set(cells.values())) == size
    assert all(0 <= column < COLUMNS and row >= 0 for column, row in cells.values())
    assert lay_out.__wrapped__(places, links) == cells
