"""The Narrator's cues. Code picks what happens, and the model or the oracle words it."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from cardteller.games.merryweather.ai.developments import (
    Development,
    bring_back,
    next_development,
    rest_of_scene,
)
from cardteller.games.merryweather.ai.plot import IN_THE_ANCIENT, SOLID, Plot, first_name
from cardteller.games.merryweather.ai.reading import addressed, spoken_to
from cardteller.games.merryweather.ai.storyline import being_at, words_for
from cardteller.games.merryweather.rules.faces import archetype_lore
from cardteller.games.merryweather.rules.skeleton import AT_ONCE, SHOWDOWN
from cardteller.language.attempts import verb_sort
from cardteller.language.nouns import thing_in
from cardteller.language.sentences import split
from cardteller.narration.cue import Cue
from cardteller.world.notebook import Mention, Note

MOST_PRINCIPLES = 2  # in one beat


def cue(
    plot: Plot,
    aim: str,
    told: Sequence[str],
    *,
    opening: str = "",
    happens: str = "",
    lead: str = "",
    then: str = "",
    lore: Sequence[str] = (),
    most: int = 3,
    **facts: Any,
) -> Cue:
    """`told` is the oracle's version. Owed Principles join every beat, whatever its aim.

    `lead` starts the model's first sentence, or it might take the opening for the whole passage.
    `then` follows the passage word for word: the tables are more exact than a small model.
    """
    year, remarks = plot.year, plot.remarks
    owed = [day.principle for day in year.owed[:MOST_PRINCIPLES]]
    # A small model can place a ladder or a mayor, but makes a noun of “glowing”.
    worded = [
        p for p in owed if p in plot.oracle.table("principles") and plot.sort_of(p) not in SOLID
    ]
    bring = [principle for principle in owed if principle not in worded]
    stays = "where" not in facts.get("plan", ())
    brought = [plot.bring_in(principle, tied=stays) for principle in bring]
    then = " ".join([*map(plot.bring_in, worded), then]).strip()
    named = [
        {"who": first_name(year.player(r.seat)), "text": r.text, "how": r.how} for r in remarks
    ]
    last = next((remark for remark in reversed(named) if remark["how"] != "recap"), None)
    who, attempt = (last["who"], last["text"]) if last else ("", "")
    fixed = len(split(opening)) if opening else 0
    return Cue(
        task="merryweather/beat",
        facts={
            "aim": aim,
            "there": being_at(plot.storyline.place, ""),
            "company": [note.name for note in plot.storyline.company],
            "before": _appended_last(plot),
            "happens": happens,
            "then": then,
            "remarks": named,
            "owed": owed,
            "bring": bring,
            "who": who,
            "npc": plot.slots["npc"],
            "adversary": plot.slots["adversary"],
            "told": " ".join(filter(None, [*told, *brought])),
            **facts,
        },
        passages=(
            year.scene.rule,
            # The scene's lore sets an hour and a place, which the humans may have set otherwise.
            "mw.craft.beat" if plot.on_their_ground and not plot.hunted else year.scene.lore,
            *lore,
            *(["mw.player-principle"] if bring else []),
        ),
        about=attempt,
        openings=(f"{opening} {lead}".strip(),) if opening or lead else (),
        oracle=("{told}",),
        expect=plot.expect(actor=who, attempt=attempt, mentions=tuple(bring)),
        least=max(2, fixed + 1),
        most=max(most + bool(happens or bring) - len(worded), fixed + 1, 2),
    )


def _appended_last(plot: Plot) -> str:
    """How the last beat ended, where the model neither wrote that part nor has read it."""
    beats = [passage for passage in plot.turn.story.recent(4) if passage.role == "narration"]
    told = beats[-1].provenance if beats and plot.year.beat else None
    if told is None or told.by != "model":
        return ""
    then = str((told.cue or {}).get("facts", {}).get("then", ""))
    return then if then in beats[-1].text else ""


def developed(plot: Plot, move: Development, opening: str = "", **plan: Any) -> Cue:
    """A beat that makes the move. With no `facts` for the model, it goes on from the oracle."""
    plan = move.plan(plot) | plan
    if not move.facts:
        said = f"{opening} {move.told}".strip()
        return cue(plot, "go on", [said], opening=said, lead=plot.say("{#leads}"), plan=plan)
    bend = plot.oracle.table("scene-moves")[plot.year.scene.id]["bend"]
    made = cue(
        plot,
        move.move,
        [opening, move.told],
        opening=opening,
        lead=move.subject,
        then=move.then,
        most=3 + len(split(opening)) - bool(move.then),
        bend=bend,
        plan=plan,
        **move.facts,
    )
    # Where nothing starts the model off on its subject, the guards hold it to that.
    named = () if move.subject else (move.facts["it"].split()[-1],)
    expect = made.expect.model_copy(update={"mentions": (*made.expect.mentions, *named)})
    # In every beat, it would litter the scene with trifles.
    fresh = (plot.follows_a_human or plot.storyline.untouched) and not move.then
    who = first_name(plot.fixed("further").choice(plot.friends))
    further = plot.say("{#further}", who=who) if fresh else ""
    return made.model_copy(update={"expect": expect, "further": further})


def opening(plot: Plot) -> Cue:
    """At one of the table's own places, if it has one to go to, or else from the scene's lore."""
    year, line = plot.year, plot.storyline
    thread = next(iter(line.left_behind), None)
    if year.scene_index < IN_THE_ANCIENT:
        if year.scene.setup == AT_ONCE and plot.on_their_ground:
            return developed(plot, next_development(plot))
        if thread and (place := _next_place(plot)):
            return _opening_at(plot, place, thread)
    image = plot.say(f"{{#{year.scene.lore}/openings}}", plot.fixed("opening"))
    if year.scene_index == 0:
        image = f"{plot.say('{#prologue}')} {image}"
    hook = "" if year.owed or len(split(image)) > 1 else plot.say("{#traces}")
    then = plot.say("{#catch-up-questions}") if year.unheard else ""
    plan = Development("new", image).plan(plot) | {"where": ""}
    if year.scene_index >= IN_THE_ANCIENT:
        name = "the Ancient's attic" if year.scene_index == SHOWDOWN else "the Ancient"
        inside = Mention(kind="place", name=name, new=True, traits={"preposition": "in"})
        plan = Development("open", image, mentions=(inside,)).plan(plot) | {"where": name}
    lead = plot.say("{#leads}")
    facts: dict[str, Any] = {"plan": plan, "there": "", "company": []}
    return cue(plot, "open", [image, hook], opening=image, lead=lead, then=then, **facts)


def _next_place(plot: Plot) -> Note | None:
    """One that the humans have been to, and that has waited longest for a scene from the AI."""
    line = plot.storyline
    visited = (n for n in line.subjects if n.human and n.traits.get("preposition"))
    rested = (n for n in visited if n != line.place and n.last_scene < plot.year.scene_index - 1)
    opened = {made.where for made in line.made}
    return min(
        (n for n in rested if n.name not in opened), key=lambda note: note.last, default=None
    )


def _opening_at(plot: Plot, place: Note, thread: Note) -> Cue:
    scene, line = plot.year.scene, plot.storyline
    where = {"there": being_at(place), "place": place.name}
    when = "{#new-season}" if scene.number == 1 else "{#later-on}"
    arrival = plot.say(f"{when} {{#arrivings}}", season=scene.season, **where)
    thread = next((t for t in line.left_behind if t.place == place.name), thread)
    made = developed(plot, bring_back(plot, thread, arrived=place), arrival, where=place.name)
    facts = made.facts | {"there": where["there"], "company": []}
    return made.model_copy(update={"facts": facts})


def next_beat(plot: Plot) -> Cue:
    """Answer the players. The story moves on when they wait, and every other beat besides."""
    reply, aim, facts = reply_to_players(plot)
    line = plot.storyline
    if plot.year.owed and not (plot.follows_a_human and aim == "go on"):
        lead = reply or ("" if plot.on_their_ground else plot.say("{#stirrings}"))
        return cue(plot, aim, [lead], **facts)
    if aim == "go on":
        return developed(plot, next_development(plot))
    asked = any(remark.how == "question" for remark in plot.remarks)
    if plot.hunted or line.untouched or (aim == "react" and (asked or plot.year.beat % 2 == 0)):
        move = next_development(plot)
        return cue(plot, aim, [reply], then=move.told, most=2, plan=move.plan(plot), **facts)
    return cue(plot, aim, [reply, rest_of_scene(plot, None) * (aim == "react")], **facts)


def from_the_log(plot: Plot) -> Cue:
    """With nothing typed in this scene, the AI knows only what was bought and what went before."""
    latest = [day.principle for day in plot.year.principles[-1:] if not plot.year.owed]
    stale: dict[str, Any] = {"there": "close by", "place": "this place"}
    if thread := plot.storyline.owed_a_return:
        move = bring_back(plot, thread, **stale)
    elif latest:
        move = Development("log", plot.bring_in(latest[0], tied=False))
    else:
        move = Development("new", plot.say("{#finds}", **stale))
    lead, question = plot.say("{#leads}"), plot.say("{#catch-up-questions}")
    facts: dict[str, Any] = {"plan": move.plan(plot) | {"where": ""}, "there": "", "company": []}
    said = move.told
    return cue(plot, "go on", [said], opening=said, lead=lead, then=question, most=2, **facts)


def closing(plot: Plot) -> Cue:
    """The last answer to the players, and then the scene's last words."""
    showdown = plot.year.scene_index == SHOWDOWN
    last = plot.say("{#finale-calls}" if showdown else f"{{#{plot.year.scene.lore}/closings}}")
    line = plot.storyline
    leaves = plot.on_their_ground and line.place and not plot.hunted
    if leaves and (it := line.dearest(filter(line.is_at_hand, line.subjects))):
        last = plot.say(f"{{#leavings-{it.kind}}}", **words_for(it))
    reply, aim, facts = reply_to_players(plot)
    if reply or plot.year.owed:
        return cue(plot, aim, [reply or plot.say("{#stirrings}")], then=last, most=2, **facts)
    if plot.storyline.untouched and not plot.hunted:
        move = replace(next_development(plot), then=last)
        return developed(plot, move)
    if showdown:
        return cue(plot, "reveal", [last], opening=last, lead='It says, "', most=2)
    if leaves:
        return cue(plot, "go on", [last], opening=last, lead=plot.say("{#leads}"), most=2)
    told = [plot.say("{#lulls}"), last]
    return cue(plot, "close", told, opening=last, lead=plot.say("{#elsewhere}"), most=2)


def epilogue(plot: Plot) -> Cue:
    year = plot.year
    verdict, morning = (plot.say(f"{{#{part}-{year.winner}}}") for part in ("ending", "morning"))
    keepsakes = [d.principle for d in year.principles if plot.sort_of(d.principle) == "things"]
    dear = plot.storyline.dearest(n for n in plot.storyline.subjects if n.kind == "thing")
    it = dear.name if dear else f"the {(keepsakes or ['rowboat'])[0]}"
    keepsake = plot.say(f"{{#keepsake-{year.winner}}}", it=it)
    return cue(
        plot,
        "epilogue",
        [verdict, morning, keepsake],
        opening=verdict,
        lead="In the morning",
        happens=f"{morning} {keepsake}",
        lore=["mw.ending"],
    )


def reply_to_players(plot: Plot) -> tuple[str, str, dict[str, Any]]:
    """The oracle's answer to the last thing typed, and the model's aim with what it needs."""
    remark = next((r for r in reversed(plot.remarks) if r.how != "recap"), None)
    if remark is None or not plot.humans:
        return "", "go on", {}
    who = first_name(plot.year.player(remark.seat))
    if npc := addressed(plot, remark.text):
        reply = plot.say("{#reply-npc}", who=who, npc=npc.name, line=plot.npc_line(npc))
        return reply, "answer", {"npc": npc.name, "lore": [archetype_lore(npc.archetype)]}
    if person := spoken_to(plot, remark.text):
        reply = plot.say("{#reply-person}", **words_for(person), who=who)
        return reply, "answer", {"npc": person.name}
    verbs = plot.oracle.table("verbs")
    verb = "question" if remark.how == "question" else verb_sort(remark.text, verbs)
    table = "other" if verb == "attack" else verb
    return plot.say(f"{{#reply-{table}}}", who=who, thing=thing_in(remark.text)), "react", {}
