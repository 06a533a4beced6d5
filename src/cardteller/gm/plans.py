"""Several clauses that are one attempt: "soak my scarf and wrap it over the sensor"."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import takewhile

from cardteller.gm import verbs
from cardteller.gm.aiming import aim, resists
from cardteller.gm.intents import Intent, scene
from cardteller.gm.reading import Deed, Reader
from cardteller.world.world import World

_PLAIN = 0.45  # the score from which a deed is meant, whatever goes with it
# Somebody who has made ready doesn't stop short of the obstacle.
_IN_EARNEST = {"go": "pass", "approach": "pass", "take": "steal"}


def opening_plan(deeds: Sequence[Deed], reader: Reader, world: World) -> tuple[Intent, int] | None:
    """The attempt that the first deeds come to, and how many of them it takes in."""
    if len(deeds) < 2:
        return None
    seat = reader.seat
    intents = [aim(deed, world, seat, reader.library) for deed in deeds]
    pairs = zip(deeds, intents, strict=True)
    means = len(list(takewhile(lambda pair: _is_a_means(*pair, world, seat), pairs)))
    if not means:
        return None
    words = " and ".join(deed.text for deed in deeds[: means + 1])
    if means < len(deeds):
        end = intents[means]
        if end.verb in _IN_EARNEST and _is_barred(end, world, seat):
            end = replace(end, verb=_IN_EARNEST[end.verb])
            return replace(end, words=words), means + 1
        if _is_an_attempt(end, world, seat):
            return replace(end, words=words), means + 1
    if all(deed.verb == "antic" for deed in deeds[:means]):
        return None
    # No clause is the attempt, but together they may be.
    whole = aim(
        reader.deed(" and ".join(d.text for d in deeds[:means])), world, seat, reader.library
    )
    return (whole, means) if _is_an_attempt(whole, world, seat) else None


def is_colour(deed: Deed, intent: Intent) -> bool:
    """Beside a deed that matters, a shrug, a lean or an aside does nothing."""
    vague = deed.scores[deed.verb] < _PLAIN / 2 and not deed.spoken and not intent.named
    return intent.verb in ("other", "antic", "more") or vague


def _is_a_means(deed: Deed, intent: Intent, world: World, seat: str) -> bool:
    """Whether it would be worth nothing by itself."""
    if _is_an_attempt(intent, world, seat) or deed.spoken:
        return False
    if intent.verb in ("other", "antic", "more", "use", "force", "wait"):
        return True
    if intent.verb in _IN_EARNEST and _is_barred(intent, world, seat):
        return False
    if intent.verb in ("take", "steal"):
        own = world.carried(seat)
        return not intent.first("thing", among=[r for r in scene(world, seat) if r.id not in own])
    travels = intent.verb in ("go", "pass") and intent.first("place")
    return deed.scores[deed.verb] < _PLAIN and not travels and intent.verb != "give"


def _is_an_attempt(intent: Intent, world: World, seat: str) -> bool:
    return intent.verb in verbs.EFFORTS and any(resists(r, world, seat) for r in intent.named)


def _is_barred(intent: Intent, world: World, seat: str) -> bool:
    shut = {way.to for way in world.exits(world.party[seat]) if world.bars(way)}
    return any(
        ref.id in shut
        if ref.kind == "place"
        else ref.kind != "person" and resists(ref, world, seat)
        for ref in intent.named
    )
