# ruff: noqa: E501
from itertools import pairwise
from random import Random

import pytest
import yaml

from cardteller.world.checker import check
from cardteller.world.entries import Adventure
from cardteller.world.search import can_be_won
from cardteller.world.world import begin


def adventure(text, when="{has: gem}", **more):
    """Every entry is named for its id. The party starts at `hall`."""
    written = {"title": "T", "start": "hall", **yaml.safe_load(text), **more}
    written.setdefault("endings", [{"when": yaml.safe_load(when)}])
    for kind in ("places", "people", "things", "obstacles", "clocks"):
        written[kind] = {i: {"name": i, **(e or {})} for i, e in written.get(kind, {}).items()}
    return Adventure.model_validate(written)


def told(verdict):
    return {".".join(map(str, each.path)): each.cause for each in verdict.problems}


VAULT = """
places: {hall: {exits: [{to: vault, behind: door}]}, vault: }
things: {gem: {at: vault}, key: {at: %s}}
people: {guard: {at: hall, won_by: {gave: key}}}
facts: {word: {from: hall}}
obstacles: {door: {opened_by: [%s]}}
"""


@pytest.mark.parametrize(
    ("keys", "routes"),
    [
        ("", 1),
        ("{has: key}", 1),
        ("{has: key}, {placed: {key: hall}}", 1),
        ("{has: key}, {ally: guard}", 2),
        ("{has: key}, {ally: guard}, {down: guard}, {knows: word}", 4),
    ],
)
def test_routes_differ_in_their_means(keys, routes):
    verdict = check(adventure(VAULT % ("hall", keys)))
    assert (verdict.routes, verdict.problems) == (routes, ())


def test_two_open_corridors_are_one_route_and_two_endings_are_two():
    text = "places: {hall: {exits: [a, b]}, a: , b: , end: {exits: [a, b]}}"
    assert check(adventure(text, "{at: end}")).routes == 1
    endings = [{"when": {"at": "end"}}, {"when": {"at": "a"}}]
    assert check(adventure(text, endings=endings)).routes == 2


def test_a_key_behind_its_own_door_is_told_of_though_the_door_can_be_forced():
    verdict = check(adventure(VAULT % ("vault", "{knows: word}, {has: key}")))
    assert verdict.ok
    assert list(told(verdict)) == ["obstacles.door.opened_by.1"]
    assert "locked behind “door” itself" in verdict.problems[0].cause


def test_a_circle_of_keys_blames_only_the_doors_in_it():
    verdict = check(adventure("""
places:
  hall: {exits: [{to: a, behind: A}, {to: b, behind: B}, {to: c, behind: C}, {to: d, behind: D}]}
  a:
  b:
  c:
  d:
things: {ka: {at: b}, kb: {at: c}, kc: {at: a}, kd: {at: a}, gem: {at: d}}
obstacles: {A: {opened_by: {has: ka}}, B: {opened_by: {has: kb}}, C: {opened_by: {has: kc}}, D: {opened_by: {has: kd}}}
"""))  # fmt: skip
    assert [each.path[1] for each in verdict.problems] == ["A", "B", "C"]
    assert "circle with “B” and “C”" in verdict.problems[0].cause


def test_a_person_who_can_be_swayed_makes_no_lock():
    assert check(adventure(VAULT % ("vault", "{ally: guard}"))).problems == ()


def test_a_key_with_two_ways_to_it_both_shut():
    verdict = check(adventure("""
places: {hall: {exits: [{to: a, behind: A}, {to: a2, behind: B}]}, a: {exits: in}, a2: {exits: in}, in: }
things: {gem: {at: in}}
obstacles: {A: {opened_by: {has: gem}}, B: {opened_by: {has: gem}}}
"""))  # fmt: skip
    assert (verdict.ok, [each.path[1] for each in verdict.problems]) == (True, ["A", "B"])


CRYPT = """
places: {hall: {exits: [{to: crypt, hidden_until: way}]}, crypt: }
things: {gem: {at: crypt}}
facts: {way: {from: [%s]}}
"""


def test_a_fact_beyond_the_exit_that_it_reveals():
    assert check(adventure(CRYPT % "hall")).problems == ()
    verdict = check(adventure(CRYPT % "gem"))
    assert (verdict.ok, verdict.routes) == (False, 0)
    assert "only learnt beyond" in told(verdict)["places.hall.exits.0.hidden_until"]
    assert [each.path for each in verdict.problems if each.fatal] == [("endings", 0, "when", 0)]


def test_a_fact_with_no_source():
    problems = told(check(adventure(CRYPT % "")))
    assert "no source" in problems["facts.way"]
    assert "hidden until a fact" in problems["places.crypt"]


ISLAND = """
places: {hall: {exits: [{to: yard, behind: gate}]}, yard: , isle: }
people: {hermit: {at: isle}, cook: {at: hall}}
things: {gem: {at: isle}, anvil: {at: hall, fixed: true}, ghost: , cup: {at: hall}}
obstacles: {gate: {}, unused: }
"""


@pytest.mark.parametrize(
    ("when", "cause"),
    [
        ("{has: gem}", "it is at “isle”"),
        ("{has: anvil}", "it is fixed"),
        ("{has: ghost}", "it is nowhere"),
        ("{ally: hermit}", "“hermit” is at “isle”"),
        ("{past: unused}", "bars no exit"),
        ("{gave: {cup: hermit}}", "“hermit” is out of reach"),
        ("{placed: {cup: isle}}", "“isle” is out of reach"),
        ("[{at: hall}, {at: yard}]", "at the same time"),
        ("[{ally: cook}, {down: cook}]", "at the same time"),
        ("[{has: cup}, {placed: {cup: yard}}]", "at the same time"),
    ],
)
def test_an_ending_out_of_reach_is_fatal_only_if_it_is_the_last(when, cause):
    alone = check(adventure(ISLAND, when))
    assert not alone.ok
    assert cause in alone.problems[-1].cause
    endings = [{"when": yaml.safe_load(when)}, {"when": {"past": "gate"}}]
    verdict = check(adventure(ISLAND, endings=endings))
    assert (verdict.ok, verdict.routes) == (True, 1)
    assert [each.cause for each in verdict.problems] == [each.cause for each in alone.problems]


def test_an_ending_that_is_always_forestalled_or_already_holds():
    endings = [{"when": {"has": "cup"}}, {"when": [{"has": "cup"}, {"at": "yard"}]}]
    assert "ending 1 holds too" in told(check(adventure(ISLAND, endings=endings)))["endings.1"]
    assert "before anybody" in told(check(adventure(ISLAND, "{at: hall}")))["endings.0"]


@pytest.mark.parametrize(
    ("more", "when", "winnable"),
    [
        ("clocks: {c: {steps: {moves: {hermit: yard}}}}", "{ally: hermit}", True),
        ("clocks: {c: {steps: [{loses: true}, {moves: {hermit: yard}}]}}", "{ally: hermit}", False),
        ("clocks: {c: {steps: {takes: {cook: gem}}}}", "{has: gem}", True),
        ("obstacles: {gate: {summons: hermit}}", "{down: hermit}", True),
        ("carrying: anvil", "[{has: anvil}, {at: yard}]", True),
    ],
)
def test_the_world_may_bring_what_the_party_cannot_fetch(more, when, winnable):
    made = adventure(ISLAND, when, **yaml.safe_load(more))
    assert check(made).ok == can_be_won(begin(made, ["mara"])) == winnable


def timed(turns):
    return {"doom": {"every": turns, "steps": {"loses": True}}}


def corridor(rooms, turns, doors=False):
    ids = ["hall", *(f"r{n}" for n in range(rooms))]
    places = {
        to: {"exits": {"to": back, "behind": f"to-{to}" * doors}} for back, to in pairwise(ids)
    }
    parts = {"places": {"hall": {}, **places}, "obstacles": {f"to-{to}": {} for to in places}}
    return adventure("{}", f"{{at: {ids[-1]}}}", clocks=timed(turns), **parts)


@pytest.mark.parametrize(
    ("rooms", "turns", "doors", "players", "fatal"),
    [
        (3, 3, False, 1, []),
        (4, 3, False, 1, [False]),
        (15, 3, False, 1, [False]),
        (16, 3, False, 1, [True]),
        (16, 3, False, 2, [False]),
        (3, 3, True, 1, []),
        (4, 3, True, 1, [True]),  # a play ends its line
    ],
)
def test_the_clock(rooms, turns, doors, players, fatal):
    problems = check(corridor(rooms, turns, doors), players).problems
    assert [each.fatal for each in problems] == fatal
    assert all("can't beat the clock" in each.cause for each in problems)


def test_errands_in_several_directions_add_up_and_the_way_back_is_one_deed():
    text = "places: {hall: {exits: [a, b]}, a: , b: }\nthings: {x: {at: a}, y: {at: b}, z: {at: b}}"
    when = "[{has: x}, {has: y}, {has: z}, {at: hall}]"
    assert check(adventure(text, when, clocks=timed(5))).problems == ()
    assert "at least 5 deeds" in check(adventure(text, when, clocks=timed(4))).problems[0].cause


def scattered(rng):
    places, people, things, facts, doors = (
        [f"{kind}{n}" for n in range(count)]
        for kind, count in (("p", 6), ("w", 2), ("t", 4), ("f", 3), ("o", 3))
    )
    kinds = {"has": things, "knows": facts, "ally": people, "past": doors, "gave": things}

    def maybe(ids):
        return rng.choice([*ids, *[""] * len(ids)])

    def condition():
        return {(kind := rng.choice(list(kinds))): rng.choice(kinds[kind])}

    def way(to):
        return {"to": to, "behind": maybe(doors), "hidden_until": maybe(facts)}

    step = {"moves": {rng.choice(people): rng.choice(places)}}
    return {
        "start": "p0",
        "places": {p: {"exits": way(rng.choice(places[:n]))} if n else {} for n, p in enumerate(places)},
        "people": {w: {"at": rng.choice(places), "won_by": condition()} for w in people},
        "things": {t: {"at": rng.choice(places + people), "behind": maybe(doors), "fixed": rng.random() < 0.2} for t in things},
        "facts": {f: {"from": rng.sample(places + people + things + doors, 2)} for f in facts},
        "obstacles": {o: {"opened_by": [condition(), condition()], "summons": maybe(people)} for o in doors},
        "clocks": {"c": {"steps": [step] * rng.randint(0, 1)}},
        "endings": [{"when": [condition(), condition()]}],
    }  # fmt: skip


def test_it_agrees_with_the_search_in_play_whatever_the_order_of_the_file():
    rng, outcomes = Random(1), []
    for _ in range(300):
        parts = scattered(rng)
        verdict = check(made := adventure("{}", **parts))
        assert verdict.ok == can_be_won(begin(made, ["mara"]))
        backwards = {k: dict(reversed(v.items())) for k, v in parts.items() if isinstance(v, dict)}
        assert check(adventure("{}", **parts | backwards)).routes == verdict.routes
        outcomes.append(verdict.ok)
    assert 50 < sum(outcomes) < 250
