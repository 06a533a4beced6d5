"""A whole map as text: a tree of the shortest ways from the start, with the other ways noted."""

from collections import deque
from collections.abc import Iterator

from cardteller.world.entries import Exit
from cardteller.world.world import World

_DEEPEST = 8  # a longer branch goes on below, at the margin


def walk(world: World) -> dict[str, str | None]:
    """Every place, nearest first, with the one that it is reached from. Islands come last."""
    came_from: dict[str, str | None] = {}
    for root in (world.adventure.start, *world.places):
        waiting = deque([root] * (root not in came_from))
        came_from.setdefault(root, None)
        while waiting:
            place = waiting.popleft()
            onward = [to for to in world.ways[place] if to not in came_from]
            came_from |= dict.fromkeys(onward, place)
            waiting += onward
    return came_from


def outline(world: World) -> Iterator[str]:
    came_from = walk(world)
    order = {place: number for number, place in enumerate(came_from)}
    roots = deque(
        (place, "start" if place == world.adventure.start else "cut off")
        for place, before in came_from.items()
        if before is None
    )

    def branches(place: str, margin: str, depth: int) -> Iterator[str]:
        ways = world.ways[place].values()
        onward = [way for way in ways if came_from[way.to] == place]
        # A way that closes a loop is drawn once, from its nearer end.
        loops = [w for w in ways if came_from[w.to] != place and order[w.to] > order[place]]
        for number, way in enumerate(drawn := onward + loops, 1):
            stem, below = ("└─", "   ") if number == len(drawn) else ("├─", "│  ")
            line = f"{margin}{stem} {'also to ' * (way in loops)}{_labelled(world, way)}"
            if way in onward and depth == _DEEPEST and len(world.ways[way.to]) > 1:
                roots.appendleft((way.to, "continued"))
                yield f"{line} …"
                continue
            yield line
            yield from branches(way.to, margin + below, depth + 1) if way in onward else ()

    while roots:
        root, note = roots.popleft()
        yield f"{world.places[root].name} ({note})"
        yield from branches(root, "", 1)


def _labelled(world: World, way: Exit) -> str:
    guards = [
        way.behind and f"past {world.obstacles[way.behind].name}",
        way.hidden_until and "hidden",
    ]
    name, guarded = world.places[way.to].name, ", ".join(filter(None, guards))
    return f"{name} [{guarded}]" if guarded else name
