"""Lays a map's places out on a grid, so that its ways are short and seldom cross."""

from collections.abc import Iterable, Iterator
from functools import cache, lru_cache
from itertools import combinations, product

from cardteller.core.chance import Chance

COLUMNS = 4

Cell = tuple[int, int]  # column and row
Link = tuple[str, str]

_THROUGH_A_PLACE = 40  # it would look like two other ways
_CROSSING = 8
_NEAREST = 12  # free cells that a new place is tried in
_MOST_UNTANGLED = 20  # places; a larger map would take too long
_FRESH_STARTS = 3


@lru_cache(maxsize=64)
def lay_out(places: tuple[str, ...], links: tuple[Link, ...]) -> dict[str, Cell]:
    """A cell of its own for each place, with rows from 0. The same map always looks the same."""
    cells = _one_by_one(places, links)
    if len(places) <= _MOST_UNTANGLED:
        chance, cells = Chance("map"), _untangled(cells, links)
        for _ in range(_FRESH_STARTS):
            if _is_clear(cells, links):
                break
            scattered = dict(zip(places, chance.shuffled(_grid(cells)), strict=False))
            cells = min(cells, _untangled(scattered, links), key=lambda c: _cost(c, links))
    top = min(row for _, row in cells.values())
    return {place: (column, row - top) for place, (column, row) in cells.items()}


def _one_by_one(places: Iterable[str], links: tuple[Link, ...]) -> dict[str, Cell]:
    cells: dict[str, Cell] = {}
    for place in places:
        drawn = tuple(link for link in links if all(end in cells or end == place for end in link))
        joined = (cells[end] for link in drawn if place in link for end in link if end != place)
        beside = next(joined, (1, 0))
        free = sorted(set(_grid(cells)) - set(cells.values()), key=lambda c: (_span(c, beside), c))
        cells[place] = min(free[:_NEAREST], key=lambda c: _cost(cells | {place: c}, drawn, place))
    return cells


def _untangled(cells: dict[str, Cell], links: tuple[Link, ...]) -> dict[str, Cell]:
    """Moves a place, or swaps two, for as long as that helps."""
    grid, before = _grid(cells), None
    while cells != before:
        before = cells
        for place, cell in product(before, grid):
            swapped = {other: cells[place] for other, at in cells.items() if at == cell}
            moved = swapped | {place: cell}
            if _cost(cells | moved, links, *moved) < _cost(cells, links, *moved):
                cells = cells | moved
    return cells


def _grid(cells: dict[str, Cell]) -> list[Cell]:
    rows = max((row for _, row in cells.values()), default=0) + 2
    return list(product(range(COLUMNS), range(rows)))


def _is_clear(cells: dict[str, Cell], links: tuple[Link, ...]) -> bool:
    return _cost(cells, links) == sum(_span(cells[a], cells[b]) for a, b in links)


def _cost(cells: dict[str, Cell], links: tuple[Link, ...], *moved: str) -> int:
    """Given the places that `moved`, it leaves out the crossings that they have no part in."""
    taken, cost = set(cells.values()), 0
    near: list[tuple[Cell, Cell]] = []
    far: list[tuple[Cell, Cell]] = []
    for a, b in links:
        line = cells[a], cells[b]
        (near if not moved or a in moved or b in moved else far).append(line)
        cost += _span(*line) + _THROUGH_A_PLACE * len(taken & _between(*line))
    pairs = (*combinations(near, 2), *product(near, far))
    return cost + _CROSSING * sum(_cross(*one, *other) for one, other in pairs)


def _span(a: Cell, b: Cell) -> int:
    return (a[0] - b[0]) ** 2 + (a[1] - b[1]) ** 2


@cache
def _between(a: Cell, b: Cell) -> frozenset[Cell]:
    """The cells whose boxes a line would pass under."""

    def touched() -> Iterator[Cell]:
        steps = 8 * max(abs(a[0] - b[0]), abs(a[1] - b[1]))
        for step in range(1, steps):
            x, y = (start + (end - start) * step / steps for start, end in zip(a, b, strict=True))
            if abs(x - round(x)) < 0.42 and abs(y - round(y)) < 0.32:
                yield round(x), round(y)

    return frozenset(touched()) - {a, b}


@lru_cache(maxsize=1 << 16)
def _cross(a: Cell, b: Cell, c: Cell, d: Cell) -> bool:
    def side(p: Cell, q: Cell, r: Cell) -> int:
        return (q[0] - p[0]) * (r[1] - p[1]) - (q[1] - p[1]) * (r[0] - p[0])

    return side(a, b, c) * side(a, b, d) < 0 and side(c, d, a) * side(c, d, b) < 0
