"""An AI player, under an AI or a human Narrator."""

from random import Random

from cardteller.core.events import Provenance
from cardteller.core.offers import Move
from cardteller.core.text import clip
from cardteller.games.turn_of_the_card.adventures import TABLES
from cardteller.games.turn_of_the_card.ai import recasting, tactics
from cardteller.games.turn_of_the_card.ai.cues import lore
from cardteller.games.turn_of_the_card.ai.rulings import family
from cardteller.games.turn_of_the_card.ai.screen import Screen
from cardteller.games.turn_of_the_card.rules.retries import gist
from cardteller.games.turn_of_the_card.rules.traits import LADDER, TRAITS
from cardteller.games.turn_of_the_card.rules.view import GAME_ID, Person, Stats
from cardteller.llm.model import Blank
from cardteller.world.sight import Sight

_ACTION = Blank("Action", words=20)
_TURNS_IT_INWARD = 0.35
_SPEAKS_UP = 0.3
_PATIENCE = 150  # turns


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
        return _tell(screen, me)
    if screen.view.ending and "improve" in offers:
        return screen.move("improve", trait=offers["improve"].field("trait").options[0].value)
    if screen.view.ending and "recast" in offers:
        return recasting.replacement(screen)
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
    view = screen.view
    if not view.world:
        return _improvise(screen, me, stats)
    with_humans = any(seat.controller == "human" and seat.id in view.order for seat in view.seats)
    line = _keep_company(screen, view.world, me) if with_humans else _explore(screen, view.world)
    if not line:
        return screen.move("skip")
    return screen.turn.offers["act"].move(Provenance(by="oracle"), text=line)


def _keep_company(screen: Screen, seen: Sight, me: Person) -> str:
    """A companion fights, gives first aid and has an aim of its own. The humans solve things."""
    view, rng = screen.view, screen.turn.rng
    here = next(place for place in seen.map if place.id == seen.place.id)
    humans = [s.id for s in view.seats if s.controller == "human" and s.id in view.order]
    if foe := next((each for each in seen.people if each.attitude == "fighting"), None):
        return f"I attack {foe.name}"
    if not set(humans) & set(here.seats):
        return f"I go to {next(p.name for p in seen.map if humans[0] in p.seats)}"
    if any(view.person(seat).bleeding for seat in here.seats) and rng.random() < 0.5:
        return "I bandage the wound"
    aim = Random(me.name).choice(TABLES.table("aims"))
    said = {passage.text for passage in screen.turn.story.recent(200) if passage.seat == me.id}
    asks = (
        f"I ask {each.name} about {aim}"
        for each in seen.people
        if each.attitude in ("friendly", "ally")
    )
    return next((line for line in asks if line not in said), "") * (rng.random() < _SPEAKS_UP)


def _explore(screen: Screen, seen: Sight) -> str:
    """With no human to lead, it follows the leads that any player is given."""
    if screen.view.adventure.score.turns > _PATIENCE * len(screen.view.order):
        return "I give up on the quest for good"
    lately = [p.text for p in screen.turn.story.recent(8) if p.seat == screen.turn.seat]
    lines = [f"I {lead}" for lead in seen.leads]
    fresh = [line for line in lines if line not in lately or line.startswith("I attack")]
    return fresh[0] if fresh else ""


def _improvise(screen: Screen, me: Person, stats: Stats) -> Move:
    """Under a human Narrator who keeps the world in their head."""
    offer, best = screen.turn.offers["act"], list(stats.traits)[:4]
    said = [gist(p.text) for p in screen.turn.story.recent(12) if p.role == "action"]
    told = [p.text for p in screen.turn.story.recent(8) if p.role == "narration"]
    facts = {"situation": clip("".join(told[-1:]), 60), "concept": me.concept, "traits": best}
    answer = screen.turn.teller.fill(f"{GAME_ID}/player", facts, [_ACTION])
    text = answer[_ACTION.name] if answer else ""
    if text.startswith("I ") and gist(text) not in said:
        return offer.move(Provenance(by="model"), text=text)
    families = {family(trait).name for trait in best or TRAITS}
    habits = [idea for name in sorted(families) for idea in TABLES.table(f"tries-{name}")]
    return offer.move(Provenance(by="oracle"), text=screen.pick(habits))


def _tell(screen: Screen, me: Person) -> Move:
    """Its own Major, of which it tells only the image. The Narrator tells what comes of it."""
    card = next(major for major in screen.view.majors if major.who == me.id).cards[0]
    provenance = Provenance(by="oracle", sources=(lore(card),))
    return screen.turn.offers["tell"].move(
        provenance, text=screen.words(f"{{#{lore(card)}/images}}")
    )


def _play(screen: Screen, stats: Stats) -> Move:
    offers, play = screen.turn.offers, screen.view.play
    assert play
    side = next(side for side in play.sides if side.who == screen.turn.seat)
    rank = stats.rank(side.trait)
    if side.suit:
        hand = tactics.offered(offers["play"])
        return screen.move("play", cards=tactics.for_push(hand, side.suit, rank))
    called = family(side.trait)
    akin = [t for t in stats.traits if family(t).name in (called.name, *called.kin)]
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
