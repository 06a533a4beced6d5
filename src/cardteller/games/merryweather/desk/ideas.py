"""Merryweather's prompts: scenes of the Glass Skeleton, and Key NPCs."""

from collections.abc import Mapping
from typing import cast

from cardteller.core.cards import PlayingCard
from cardteller.core.errors import IllegalMove
from cardteller.core.offers import Field, Move, Offer, Option
from cardteller.core.text import clip, sentence
from cardteller.core.view import View
from cardteller.desk.ask import STEER, Ask
from cardteller.desk.situation import Situation
from cardteller.desk.sketch import Part, Sketch, Suggestion
from cardteller.desk.staging import Row, stage
from cardteller.games.merryweather.desk import principles, so_far
from cardteller.games.merryweather.rules.faces import (
    ARCHETYPES,
    DISPOSITIONS,
    archetype,
    archetype_lore,
)
from cardteller.games.merryweather.rules.npcs import DETAIL_LIMIT
from cardteller.games.merryweather.rules.skeleton import (
    REVEAL,
    SCENES_A_SEASON,
    SEASONS,
    find_scene,
)
from cardteller.games.merryweather.rules.view import YearView
from cardteller.narration.cue import Expect
from cardteller.table.story import Story

HEROES = "the friends"

_UNLIKE = {"positive": {"dark", "fight", "betrayal"}, "negative": {"gentle", "sad"}}  # moods
_SCENE_PARTS = {"opening": "openings", "complication": "complications", "stakes": "stakes"}
_UNSEEN = (so_far.ADVERSARY, "the monster", "the creature")
_RECONSTRUCTED = ("mw.calendar-numbers", "mw.calendar-suits")
_SEASONS = tuple(
    Option(name, name.title(), key=name, aliases=("fall",) * (name == "autumn")) for name in SEASONS
)
_FACES = tuple(
    Option(face, PlayingCard(face).name, " or ".join(pair), face)
    for face, pair in ARCHETYPES.items()
)
_DISPOSITIONS = tuple(Option(each, each.title(), key=each) for each in DISPOSITIONS)


def kinds(view: View | None) -> list[Offer]:
    year = cast(YearView | None, view)
    now = year.scene if year else None
    when = (
        Field("season", "Season", "choice", _SEASONS, default=now and now.season),
        Field(
            "scene", "Scene", "number", default=now and now.number, least=1, most=SCENES_A_SEASON
        ),
    )
    held = year.reserve[0] if year and year.reserve else None
    disposition = (now.disposition if now else None) or "positive"
    who = (
        Field("card", "Face card", "choice", _FACES, default=held, deck="playing", ask=True),
        Field("disposition", "Disposition", "choice", _DISPOSITIONS, default=disposition),
    )
    return [
        Offer("scene", "A scene", (*when, STEER), rule="mw.glass-skeleton"),
        Offer("npc", "A Key NPC", (*who, STEER), rule="mw.key-npcs"),
    ]


def situation(view: View, story: Story) -> Situation:
    return so_far.situation(cast(YearView, view), story)


def sketch(ask: Ask) -> Sketch:
    return (_scene if ask.move.kind == "scene" else _npc)(ask, cast(YearView | None, ask.view))


def moves(chosen: Suggestion, view: View, offers: Mapping[str, Offer]) -> list[Move]:
    year = cast(YearView, view)
    if chosen.kind == "npc":
        return [_introduction(chosen, year, offers)]
    if chosen.subject != year.scene.id:
        raise IllegalMove(
            f"That is for another scene: this is {year.scene.season} {year.scene.number}.",
            rule="mw.glass-skeleton",
        )
    if "narrate" not in offers:
        raise IllegalMove(
            "Only the Narrator can open a scene, so nothing was spent.",
            rule="mw.narrator",
            instead="The idea is kept: use it once you are narrating.",
        )
    told: dict[str, object] = {"text": chosen.said("Opening")}
    if covers := [day.date for day in year.owed if day.date in chosen.uses]:
        told["covers"] = covers
    purchases = principles.purchases(chosen.uses, year, offers)
    return [*purchases, Move("narrate", told, None, chosen.provenance)]


def _introduction(chosen: Suggestion, year: YearView, offers: Mapping[str, Offer]) -> Move:
    card, disposition = chosen.subject.split()
    if "introduce" not in offers:
        raise IllegalMove(
            "A Key NPC needs the Narrator, a face card and a scene with room for one.",
            rule="mw.key-npcs",
        )
    if card not in year.reserve:
        raise IllegalMove(f"You don't hold the {PlayingCard(card).name}.", rule="mw.key-npcs")
    if year.scene.disposition not in (None, disposition):
        raise IllegalMove(
            f"This scene's Key NPC is {year.scene.disposition}.", rule="mw.dispositions"
        )
    name, look = chosen.said("Name"), chosen.said("Look")
    # The want and the secret stay with the Narrator: the ledger is public.
    text = f"{chosen.said('Entrance', 'Look')} This is {name}. {chosen.said('Line')}"
    return offers["introduce"].move(
        chosen.provenance,
        card=card,
        disposition=disposition,
        name=name,
        about=look[:DETAIL_LIMIT],
        text=text,
    )


def _scene(ask: Ask, year: YearView | None) -> Sketch:
    scene = find_scene(ask.move["season"], ask.move["scene"])

    def fits(row: Row) -> int:
        return 2 * (scene.id in row["scenes"]) if "scenes" in row else 1

    chosen = principles.choose(ask, year, scene.season)
    brought = [_brought_in(ask, each.principle) for each in chosen]
    staged = stage(ask, "desk-scenes", fits=fits, places=ask.oracle.table(f"{scene.lore}/places"))
    opening, trouble, stakes = (
        staged.words[part] if staged else ask.entry(f"{scene.lore}/{table}")
        for part, table in _SCENE_PARTS.items()
    )
    seen = scene.index >= REVEAL
    facts = {
        "start": opening,
        "trouble": trouble,
        "risk": stakes,
        "principles": [each.principle for each in chosen],
        "adversary": _adversary(year) if seen else "",
    }
    ours = year is None or any(each.cards for each in chosen)
    return Sketch(
        scene.id,
        (scene.lore, scene.rule, *(_RECONSTRUCTED if ours else ())),
        facts,
        (
            Part("Opening", " ".join([opening, *brought]), 60, "aloud"),
            Part("Complication", trouble, 30, faithful=not staged, kept=True),
            Part("Stakes", stakes, 28, faithful=True, kept=True),
        ),
        tuple(each.use for each in chosen),
        _expect(year, seen=seen),
        (*(each.principle for each in chosen), *staged.names, opening),
        title=f"{scene.season.title()}, scene {scene.number}",
        staging=staged,
    )


def _brought_in(ask: Ask, principle: str) -> str:
    pattern = ask.oracle.table("principles").get(principle, "{#any-principle}")
    return ask.oracle.tell([pattern], {"principle": principle}, ask.rng)


def _npc(ask: Ask, year: YearView | None) -> Sketch:
    card, disposition = ask.move["card"], ask.move["disposition"]
    nature = archetype(card, disposition)
    lore = archetype_lore(nature)
    columns = [
        ask.oracle.table(f"{lore}/{t}") for t in ("names", "looks", "wants", "secrets", "lines")
    ]
    row = ask.row(f"{lore}/{'secrets' if ask.steer.of('person', 'animal') else 'looks'}")
    name, look, want, secret, line = (column[row] for column in columns)
    taken = " ".join([ask.offered, *(entry.subject for entry in ask.story.ledger)])
    if name in taken:  # the tables' own people are used up, so mix a new one
        name = ask.entry("desk-names")
        want, secret, line = (ask.rng.choice(column) for column in columns[2:])
    if described := [
        each for each in ask.steer.words("person", "animal") if each not in ask.here.names
    ]:
        name, look = ask.entry("desk-plain-names"), f"{described[0]}, {ask.entry('desk-details')}"
        if described[0].istitle():  # the steer names them
            name, look = described[0], f"someone {ask.entry('desk-details')}"

    def fits(row: Row) -> int:
        return 1 if _UNLIKE[disposition] & {*row.get("suits", ())} else 2

    staged, entrance, tie = stage(ask, "desk-entrances", fits=fits, newcomer=True), "", ""
    if staged:
        entrance, want = staged.words["enters"], staged.words["want"]
        tie = ask.tell("{#desk-tie}", {"subject": staged.slots["person"]}) if staged.names else ""
    apt = year and year.scene.disposition in (None, disposition)
    facts = {
        "archetype": nature,
        "name": name,
        "look": look,
        "want": want if staged else "",
        "secret": f"{secret}. {tie}" if tie else secret,
        "role": year.scene.role if year and apt else "",
    }
    return Sketch(
        f"{card} {disposition}",
        (lore, "mw.archetypes"),
        facts,
        (
            Part("Name", name),
            Part("Archetype", nature),
            Part("Entrance", entrance),
            Part("Look", sentence(look), 30, "aloud"),
            Part("Want", sentence(want), 20, kept=True),
            Part("Secret", f"{sentence(secret)} {tie}".strip(), 26, kept=True),
            Part("Line", f"“{line}”", 24, "speech"),
        ),
        expect=_expect(year, seen=year is None or year.scene_index >= REVEAL),
        about=(nature, *staged.names, look),
        title=f"{PlayingCard(card).name}, {disposition}",
        card=card,
        staging=staged,
    )


def _adversary(year: YearView | None) -> str:
    if not (year and (it := year.adversary)):
        return ""
    weakness = f" Its weakness: {clip(year.weakness, 20)}" if year.weakness else ""
    return f"{it.name} ({it.archetype}). {clip(it.about, 24)}{weakness}"


def _expect(year: YearView | None, *, seen: bool) -> Expect:
    humans = [p.character for p in year.players if p.controller == "human"] if year else []
    return Expect(humans=(*humans, HEROES), unseen=() if seen else _UNSEEN)
