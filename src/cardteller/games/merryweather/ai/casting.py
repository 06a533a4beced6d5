"""Bringing on Key NPCs and the Adversary, and naming the weakness."""

import re

from cardteller.core.offers import Move, Offer
from cardteller.core.text import NAME_LIMIT
from cardteller.games.merryweather.ai import beats
from cardteller.games.merryweather.ai.developments import Development
from cardteller.games.merryweather.ai.plot import ERRAND, IN_THE_ANCIENT, Plot
from cardteller.games.merryweather.ai.storyline import sort_of, words_for
from cardteller.games.merryweather.rules.faces import DISPOSITIONS, archetype, archetype_lore
from cardteller.games.merryweather.rules.npcs import DETAIL_LIMIT
from cardteller.games.merryweather.rules.skeleton import REVEAL, Disposition
from cardteller.gm.likeness import likeness
from cardteller.library.corpus import load_corpus
from cardteller.world.notebook import Mention, Note

_OPTIONAL_ODDS = 0.3
_FORFEIT_MINUTES = 5
_SOON = 2  # minutes
_AUDITIONS = 6
_PRESENT, _THEIRS = 0.3, 0.2  # added to a person's likeness to an Archetype

_Part = tuple[str, Disposition]  # a face, and how it is played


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
        if plot.storyline.untouched and year.scene_minutes_left > _SOON:
            return False  # what a human has just told is answered first
        return year.beat > 0 or year.scene_index == REVEAL or plot.elapsed >= 1
    apt = not plot.hunted and year.scene_index < IN_THE_ANCIENT
    midway = year.scene_minutes / 3 <= plot.elapsed < year.scene_minutes - 2
    # Somebody whom the humans keep coming back to has earned a card.
    earned = any(n in plot.storyline.company and n.times > 2 and n.human for n in _candidates(plot))
    return apt and midway and (earned or plot.fixed("npc").random() < _OPTIONAL_ODDS)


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
    scene, line = plot.year.scene, plot.storyline
    dispositions: tuple[Disposition, ...] = (
        (scene.disposition,) if scene.disposition else DISPOSITIONS
    )
    parts = [(card, each) for card in plot.own.reserve for each in dispositions]
    person, (card, disposition) = _cast_from_the_story(plot, parts) or (
        None,
        plot.rng.choice(parts),
    )
    lore = archetype_lore(archetype(card, disposition))
    name, look, want, saying = _stock_character(plot, lore)
    if person:
        name, look = person.name, "".join(person.facts[:1]).rstrip(".")
        want = person.traits.get("wants", want)
        table = "steps-forward" if person in line.company else "comes-back"
        arrival = plot.say(f"{{#{table}}}", npc=name)
    else:
        arrival = plot.say("{#arrivals}", npc=name, look=look)
    errand = _errand(plot, name, want)
    wants = (Mention(kind="person", name=name, traits={"wants": want}),)
    cue = beats.cue(
        plot,
        "arrive",
        [beats.reply_to_players(plot)[0], arrival, errand, f"“{saying}”"],
        opening=f"{arrival} {errand}",
        lead='"',
        lore=[lore],
        npc=name,
        plan=Development("introduce", errand, name, mentions=wants).plan(plot),
    )
    about = ". ".join(filter(None, [look, errand]))
    about = about if len(about) <= DETAIL_LIMIT else errand[:DETAIL_LIMIT]
    return plot.tell(offer, cue, card=card, disposition=disposition, name=name, about=about)


def _candidates(plot: Plot) -> list[Note]:
    """One living person, whom a human brought in or the scene has dwelt on, and has no card yet."""
    line, taken = plot.storyline, [npc.name for npc in plot.year.npcs]
    people = (n for n in line.subjects if sort_of(n) == "person" and len(n.name) <= NAME_LIMIT)
    free = (n for n in people if not {"plural", "gone"} & n.traits.keys() and n.name not in taken)
    seen = (note for note in free if "met" in note.traits or "proper" in note.traits)
    met = [note for note in seen if note.human or (note in line.company and note.times > 2)]
    # That scene's Key NPC is a stranger, so nobody's mother will do.
    return [note for note in met if plot.year.scene_index != ERRAND or "'s " not in note.name]


def _cast_from_the_story(plot: Plot, parts: list[_Part]) -> tuple[Note, _Part] | None:
    """The person and the Archetype that suit each other best. Being here counts for most."""
    gists = {part: load_corpus()[archetype_lore(archetype(*part))].gist for part in parts}
    fits = [
        (
            like + _PRESENT * (person in plot.storyline.company) + _THEIRS * person.human,
            person,
            part,
        )
        for person in sorted(_candidates(plot), key=lambda note: -note.times)[:_AUDITIONS]
        for part, like in likeness(
            " ".join((person.name, *person.facts)), gists, plot.library
        ).items()
    ]
    return max(fits, key=lambda fit: fit[0])[1:] if fits else None


def _stock_character(plot: Plot, lore: str) -> tuple[str, str, str, str]:
    taken = {npc.name.lower() for npc in plot.year.npcs}
    columns = [plot.oracle.table(f"{lore}/{part}") for part in ("names", "looks", "wants", "lines")]
    rows = [row for row in zip(*columns, strict=True) if row[0].lower() not in taken]
    name, look, want, saying = plot.rng.choice(rows)
    return re.sub("^The ", "the ", name), look, want, saying


def _errand(plot: Plot, name: str, want: str) -> str:
    """What they have come about: one of the humans' open questions, if there is one."""
    scene, line = plot.year.scene, plot.storyline
    errands = scene.id if scene.npc == "required" else "any"
    asked = (line.subject(thread) for thread in (*line.live, *line.left_behind) if thread.human)
    unused = (it for it in asked if it and it.name != name)
    if it := next(
        (it for it in unused if all(it.name not in n.about for n in plot.year.npcs)), None
    ):
        return plot.say(f"{{#story-errands-{errands}}}", **words_for(it), npc=name, want=want)
    return plot.say(f"{{#errands-{errands}}}", npc=name, want=want)


def _reveal(plot: Plot, offer: Offer) -> Move:
    card = plot.rng.choice(plot.own.reserve)
    nature = archetype(card, "negative")
    foe = plot.oracle.table("adversaries")[nature]
    entrance = plot.say("{#reveals}", adversary=foe["name"], look=foe["look"])
    attic = plot.grown("attic")
    line = plot.storyline
    if relic := line.dearest(n for n in line.subjects if n.name not in attic):
        attic += " " + plot.say(f"{{#relics-{relic.kind}}}", **words_for(relic))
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
    weakness = plot.grown("weakness")[:DETAIL_LIMIT]
    told, catch = plot.say("{#weakness-told}", weakness=weakness), plot.say("{#weakness-catch}")
    cue = beats.cue(
        plot, "weakness", [told, catch], opening=told, lead='"', happens=catch, lore=["mw.weakness"]
    )
    return plot.tell(offer, cue, what=weakness)
