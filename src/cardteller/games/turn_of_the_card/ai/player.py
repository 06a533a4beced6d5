"""An AI player, under an AI or a human Narrator."""

from cardteller.core.events import Provenance
from cardteller.core.offers import Move
from cardteller.core.text import clip
from cardteller.games.turn_of_the_card.ai import outcomes, reading, tactics
from cardteller.games.turn_of_the_card.ai.plot import TABLES
from cardteller.games.turn_of_the_card.ai.screen import Screen
from cardteller.games.turn_of_the_card.rules.retries import gist
from cardteller.games.turn_of_the_card.rules.traits import LADDER, TRAITS
from cardteller.games.turn_of_the_card.rules.view import GAME_ID, Person, Stats
from cardteller.llm.model import Blank

_ACTION = Blank("Action", words=20)
_TURNS_IT_INWARD = 0.35


def move(screen: Screen) -> Move | None:
    offers, me = screen.turn.offers, screen.view.person(screen.turn.seat)
    stats, rng = me.stats, screen.turn.rng
    assert stats
    if "act" in offers:
        return _act(screen, me, stats)
    if "stand" in offers or "play" in offers:
        return _play(screen, stats)
    if "take" in offers:
        return _defend(screen, stats)
    if "turn" in offers:
        return screen.move("turn", toward="you" if rng.random() < _TURNS_IT_INWARD else "narrator")
    if "tell" in offers:
        major = next(major for major in screen.view.majors if major.who == me.id)
        return screen.tell("tell", outcomes.outcome(screen, major))
    if screen.view.ending and "improve" in offers:
        return screen.move("improve", trait=offers["improve"].field("trait").options[0].value)
    if screen.view.ending and "recast" in offers:
        return _replace(screen)
    return None


def likely_moves(screen: Screen) -> list[Move]:
    """How a human might settle what is before them, going by how the AI would."""
    offers, view = screen.turn.offers, screen.view
    if "turn" in offers:
        return [screen.move("turn", toward="narrator")]
    if plain := [offers[kind].move() for kind in ("stand", "take") if kind in offers]:
        return plain
    stats = view.person(screen.turn.seat).stats if "play" in offers else None
    return [_play(screen, stats)] if stats else []


def _act(screen: Screen, me: Person, stats: Stats) -> Move:
    offer, best = screen.turn.offers["act"], list(stats.traits)[:4]
    said = [gist(p.text) for p in screen.turn.story.recent(12) if p.role == "action"]
    facts = {"situation": clip(screen.situation, 60), "concept": me.concept, "traits": best}
    answer = screen.turn.teller.fill(f"{GAME_ID}/player", facts, [_ACTION])
    text = answer[_ACTION.name] if answer else ""
    if text.startswith("I ") and gist(text) not in said:
        return offer.move(Provenance(by="model", sources=("totc.narrative",)), text=text)
    on_plan = screen.view.seats[0].controller == "ai" and not screen.told_lately("debt", 1)
    planned = screen.beat.tries if on_plan else ()
    fresh = [idea for idea in planned if screen.enemy or gist(idea) not in said]
    families = {reading.family(trait).name for trait in best or TRAITS}
    habits = [idea for family in sorted(families) for idea in TABLES.table(f"tries-{family}")]
    provenance = Provenance(by="oracle", sources=("totc.narrative",))
    return offer.move(provenance, text=screen.pick(fresh or habits))


def _play(screen: Screen, stats: Stats) -> Move:
    offers, play = screen.turn.offers, screen.view.play
    assert play
    side = next(side for side in play.sides if side.who == screen.turn.seat)
    rank = stats.rank(side.trait)
    if side.suit:
        hand = tactics.offered(offers["play"])
        return screen.move("play", cards=tactics.for_push(hand, side.suit, rank))
    called = reading.family(side.trait)
    akin = [t for t in stats.traits if reading.family(t).name in (called.name, *called.kin)]
    if "other" in offers and akin and stats.rank(akin[0]) > rank + 1:
        return screen.move("other", trait=akin[0])
    free = not screen.view.hand
    keen = play.kind != "initiative" and tactics.wants_push(
        rank, play.kind == "contest", screen.turn.rng
    )
    return screen.move("push" if "push" in offers and (free or keen) else "stand")


def _defend(screen: Screen, stats: Stats) -> Move:
    offer = screen.turn.offers["defend"]
    if not offer.fields:
        return offer.move()
    damage, brawn = screen.view.hits[0].damage, LADDER.index(stats.brawn)
    cards = tactics.for_defence(tactics.offered(offer), damage, brawn)
    return offer.move(cards=cards) if cards else screen.move("take")


def _replace(screen: Screen) -> Move:
    rng, taken = screen.turn.rng, [person.name for person in screen.view.characters]
    preset = rng.choice(list(TABLES.table("presets").values()))
    great, *good, fair = (entry.rsplit(" ", 1)[0] for entry in preset["traits"].split(", "))
    name = rng.choice([name for name in TABLES.table("names") if name not in taken])
    traits = {"great": great, "good": good, "fair": fair}
    return screen.move("recast", name=name, concept=preset["concept"], **traits)
