"""Bringing on Key NPCs and the Adversary, and naming the weakness."""

import re

from cardteller.core.offers import Move, Offer
from cardteller.games.merryweather.ai import beats
from cardteller.games.merryweather.ai.plot import IN_THE_ANCIENT, Plot
from cardteller.games.merryweather.rules.faces import archetype, archetype_lore
from cardteller.games.merryweather.rules.npcs import DETAIL_LIMIT
from cardteller.games.merryweather.rules.skeleton import REVEAL, Disposition

_OPTIONAL_ODDS = 0.3
_FORFEIT_MINUTES = 5


def move(plot: Plot) -> Move | None:
    """Whatever the scene's cast needs now, if anything."""
    year, offers = plot.year, plot.offers
    if "weakness" in offers:
        # In a long scene the history comes first.
        ripe = plot.elapsed >= year.scene_minutes / 2
        return _weakness(plot, offers["weakness"]) if ripe else None
    if not _wanted(plot):
        return None
    if offer := offers.get("introduce"):
        return (_reveal if year.scene_index == REVEAL else _introduce)(plot, offer)
    if year.scene.npc != "required":
        return None
    # With little time left, forfeiting is cheaper than two cards.
    if "forfeit" in offers and ("trade" not in offers or _better_to_forfeit(plot)):
        return offers["forfeit"].move()
    return _trade(plot, offers["trade"]) if "trade" in offers else None


def _wanted(plot: Plot) -> bool:
    year = plot.year
    if year.scene.npc == "required":
        return year.beat > 0 or year.scene_index == REVEAL or plot.elapsed >= 1
    apt = not plot.hunted and year.scene_index < IN_THE_ANCIENT
    midway = year.scene_minutes / 3 <= plot.elapsed < year.scene_minutes - 2
    return apt and midway and plot.fixed("npc").random() < _OPTIONAL_ODDS


def _better_to_forfeit(plot: Plot) -> bool:
    others = [p for p in plot.year.players if p.faces and p.narrates]
    return bool(others) and plot.year.narrator_minutes_left <= _FORFEIT_MINUTES


def _trade(plot: Plot, offer: Offer) -> Move:
    """A human's faces are their escapes, so another AI seat's are bought first."""
    sellers = [plot.year.player(option.value) for option in offer.field("seller").options]
    seller = max(sellers, key=lambda player: (player.controller == "ai", player.faces))
    cheapest = {name: offer.field(name).options[0].value for name in ("narration", "story")}
    return offer.move(seller=seller.id, **cheapest)


def _introduce(plot: Plot, offer: Offer) -> Move:
    scene, rng = plot.year.scene, plot.rng
    card = rng.choice(plot.own.reserve)
    disposition: Disposition = scene.disposition or rng.choice(("positive", "negative"))
    lore = archetype_lore(archetype(card, disposition))
    taken = {npc.name.lower() for npc in plot.year.npcs}
    columns = [
        plot.oracle.table(f"{lore}/{table}") for table in ("names", "looks", "wants", "lines")
    ]
    name, look, want, line = rng.choice(
        [r for r in zip(*columns, strict=True) if r[0].lower() not in taken]
    )
    name = re.sub("^The ", "the ", name)
    arrival = plot.say("{#arrivals}", npc=name, look=look)
    errands = scene.id if scene.npc == "required" else "any"
    errand = plot.say(f"{{#errands-{errands}}}", npc=name, want=want)
    cue = beats.cue(
        plot,
        "arrive",
        [beats.reply_to_players(plot)[0], arrival, errand, f"“{line}”"],
        opening=f"{arrival} {errand}",
        lead='"',
        lore=[lore],
        npc=name,
    )
    about = f"{look}. {errand}"[:DETAIL_LIMIT]
    return plot.tell(offer, cue, card=card, disposition=disposition, name=name, about=about)


def _reveal(plot: Plot, offer: Offer) -> Move:
    card = plot.rng.choice(plot.own.reserve)
    nature = archetype(card, "negative")
    foe = plot.oracle.table("adversaries")[nature]
    entrance = plot.say("{#reveals}", adversary=foe["name"], look=foe["look"])
    attic = plot.grown("attic")
    menace = plot.say("{#menaces}", adversary=foe["name"], habit=foe["habit"])
    cue = beats.cue(
        plot,
        "reveal",
        [entrance, attic, menace],
        opening=f"{entrance} {attic}",
        lead='It says, "',
        lore=[archetype_lore(nature)],
        adversary=foe["name"],
    )
    about = f"{foe['look']}. It always {foe['habit']}"
    return plot.tell(offer, cue, card=card, name=foe["name"], about=about)


def _weakness(plot: Plot, offer: Offer) -> Move:
    weakness = plot.grown("weakness")
    told, catch = plot.say("{#weakness-told}", weakness=weakness), plot.say("{#weakness-catch}")
    cue = beats.cue(
        plot, "weakness", [told, catch], opening=told, lead='"', happens=catch, lore=["mw.weakness"]
    )
    return plot.tell(offer, cue, what=weakness)
