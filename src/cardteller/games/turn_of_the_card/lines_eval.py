"""Scores freely worded lines by what they do to the world, through the Narrator of play."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import cache
from pathlib import Path
from threading import Event
from typing import Any

from cardteller.core.errors import BadInput
from cardteller.core.offers import Move
from cardteller.evals.cases import Case, share
from cardteller.games.turn_of_the_card.adventures import shipped
from cardteller.games.turn_of_the_card.ai.deeds.line import follow
from cardteller.games.turn_of_the_card.ai.screen import Screen
from cardteller.games.turn_of_the_card.ai.seats import AI
from cardteller.games.turn_of_the_card.rules.game import GAME
from cardteller.games.turn_of_the_card.rules.rulings import Ruling
from cardteller.games.turn_of_the_card.rules.state import NARRATOR
from cardteller.gm.adventure_file import read_adventure
from cardteller.library.library import Library
from cardteller.llm.model import Model
from cardteller.narration.storyteller import Storyteller
from cardteller.resources import CORPUS
from cardteller.sitting.turns import turn_for
from cardteller.table.log import Log
from cardteller.table.saves import opening_row
from cardteller.table.table import Table
from cardteller.world import effects
from cardteller.world.entries import KINDS, Adventure
from cardteller.world.world import Ref, World, begin, hands

_SEAT = "mara"
_OWN = CORPUS / "evals" / "adventures"


def result(case: Case, model: Model | None, library: Library) -> dict[str, Any]:
    """The line's changes, up to any play. Nothing is told, since the telling changes nothing."""
    adventure = _adventure(case["adventure"])
    row = opening_row(GAME, {"players": [{"name": _SEAT.title()}]}, "lines")
    table = Table(GAME, Log.create(None, GAME.id, "lines", [row]))
    try:
        given = tuple(_given(adventure, case.get("given", {})))
        table.submit(
            NARRATOR, replace(Move("plan"), ruling=Ruling(adventure=adventure, effects=given))
        )
    except (KeyError, TypeError, ValueError, AttributeError) as error:
        raise BadInput(f'"given" doesn\'t fit {case["adventure"]}: {error}') from None
    teller = Storyteller(GAME.id, False, model, library, lambda update: None)
    screen = Screen(turn_for(NARRATOR, table, AI, teller, Event()))
    course = follow(screen, _SEAT, case["line"])
    table.close()
    play = course.risk and (course.risk.against.id if course.risk.against else "first aid")
    return {"changes": _changes(screen.world, course.world) | ({"play": play} if play else {})}


def plain_result(case: Case, model: Model) -> dict[str, Any]:
    raise BadInput("Lines have no plain prompt. Compare with --model none.")


def scores(cases: Sequence[Case], results: Sequence[dict[str, Any]]) -> dict[str, Any]:
    """Doing nothing is right for some lines, so that score stands beside the rest."""
    marks = [
        (case, is_right(case, got["changes"]))
        for case, got in zip(cases, results, strict=True)
        if "expect" in case
    ]
    kinds = dict.fromkeys(case["kind"] for case, _ in marks if "kind" in case)
    return {
        "right": share(right for _, right in marks),
        "right_by_never_acting": share(is_right(case, {}) for case, _ in marks),
        **{kind: share(r for case, r in marks if case.get("kind") == kind) for kind in kinds},
    }


def is_right(case: Case, changes: dict[str, Any]) -> bool:
    def plain(outcome: dict[str, Any]) -> dict[str, Any]:
        return {key: sorted(v) if isinstance(v, list) else v for key, v in outcome.items() if v}

    return plain(changes) in map(plain, case["expect"])


@cache
def _adventure(name: str) -> Adventure:
    own = {path.stem: path for path in _OWN.glob("*.yaml")}
    return shipped().get(name) or read_adventure(own.get(name) or Path(name))


def _given(adventure: Adventure, given: dict[str, Any]) -> Iterator[effects.Effect]:
    yield from (effects.Learned(fact=id_) for id_ in given.get("knows", ()))
    yield from (effects.Opened(obstacle=id_) for id_ in given.get("past", ()))
    yield from (effects.Moved(thing=id_, to=hands(_SEAT)) for id_ in given.get("carrying", ()))
    for id_ in given.get("allies", ()):
        yield effects.Turned(person=id_, attitude="friendly", ally=True)
    for id_ in (*given.get("visited", ()), given.get("at", adventure.start)):
        yield effects.Went(seat=_SEAT, to=id_)
    world, focus = begin(adventure, [_SEAT]), given.get("focus", "")
    for ref in [ref for kind in KINDS if (ref := Ref(kind, focus)) in world][:1]:
        yield effects.Dealt(seat=_SEAT, entry=ref, verb="meet")


def _grown(before: World, after: World) -> list[str]:
    return [kind for kind in KINDS if len(after.entries(kind)) > len(before.entries(kind))]


def _changes(before: World, after: World) -> dict[str, Any]:
    moved = {
        id_: after.things[id_].at
        for id_, t in before.things.items()
        if after.things[id_].at != t.at
    }
    here = after.party[_SEAT]
    added = [k for k in ("place", "person", "thing") if k in _grown(before, after)]
    held = {id_ for id_ in moved if moved[id_] == hands(_SEAT)}
    # A thing that was picked up and passed on in the one line was taken all the same.
    held |= {id_ for id_ in moved if ("take", ("thing", id_)) in after.dealings}
    held -= set(before.carried(_SEAT))
    found = {
        "at": here if here != before.party[_SEAT] and here in before.places else "",
        "takes": sorted(held),
        "drops": [id_ for id_, to in moved.items() if to in after.places],
        "gives": [id_ for id_, to in moved.items() if to in after.people],
        "breaks": [id_ for id_, to in moved.items() if not to],
        "learns": [id_ for id_ in after.known if id_ in before.facts and id_ not in before.known],
        "past": sorted(after.past - before.past),
        "allies": sorted(after.allies - before.allies),
        "adds": "".join(added[:1]),
    }
    return {key: value for key, value in found.items() if value}
