"""The Narrator's cues. Code picks what happens, and the model or the oracle words it."""

from collections.abc import Sequence
from typing import Any

from cardteller.games.merryweather.ai.plot import SOLID, Plot, first_name
from cardteller.games.merryweather.ai.reading import addressed
from cardteller.games.merryweather.rules.faces import archetype_lore
from cardteller.games.merryweather.rules.skeleton import SHOWDOWN
from cardteller.language.attempts import verb_sort
from cardteller.language.nouns import thing_in
from cardteller.language.sentences import split
from cardteller.narration.cue import Cue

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
    brought = [plot.bring_in(principle) for principle in bring]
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
            year.scene.lore,
            *lore,
            *(["mw.player-principle"] if bring else []),
        ),
        about=attempt,
        openings=(f"{opening} {lead}".strip(),) if opening else (),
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


def opening(plot: Plot) -> Cue:
    image = plot.say(f"{{#{plot.year.scene.lore}/openings}}", plot.fixed("opening"))
    if plot.year.scene_index == 0:
        image = f"{plot.say('{#prologue}')} {image}"
    hook = "" if plot.year.owed or len(split(image)) > 1 else plot.say("{#traces}")
    question = plot.say("{#catch-up-questions}") if plot.year.unheard else ""
    return cue(plot, "open", [image, hook], opening=image, lead=plot.say("{#leads}"), then=question)


def next_beat(plot: Plot) -> Cue:
    """Answer the players. Something new is added when they wait, and every other beat besides."""
    development = plot.development()
    reply, aim, facts = reply_to_players(plot)
    if plot.year.owed:
        return cue(plot, aim, [reply or plot.say("{#stirrings}")], **facts)
    if aim == "go on" and not any(remark.how == "recap" for remark in plot.remarks):
        return cue(plot, aim, [development], opening=development, lead=plot.say("{#leads}"))
    if aim == "react" and (plot.year.beat % 2 == 0 or plot.hunted):
        return cue(plot, aim, [reply], then=development, most=2, **facts)
    return cue(plot, aim, [reply, development], **facts)


def from_the_log(plot: Plot) -> Cue:
    """With no recap, all that the AI knows of the table's talk is what was bought."""
    latest = [day.principle for day in plot.year.principles[-1:] if not plot.year.owed]
    known = plot.bring_in(latest[0]) if latest else plot.development()
    lead, question = plot.say("{#leads}"), plot.say("{#catch-up-questions}")
    return cue(plot, "go on", [known], opening=known, lead=lead, then=question, most=2)


def closing(plot: Plot) -> Cue:
    """The last answer to the players, and then the scene's last words."""
    showdown = plot.year.scene_index == SHOWDOWN
    last = plot.say("{#finale-calls}" if showdown else f"{{#{plot.year.scene.lore}/closings}}")
    reply, aim, facts = reply_to_players(plot)
    if reply or plot.year.owed:
        return cue(plot, aim, [reply or plot.say("{#stirrings}")], then=last, most=2, **facts)
    if showdown:
        return cue(plot, "reveal", [last], opening=last, lead='It says, "', most=2)
    told = [plot.say("{#lulls}"), last]
    return cue(plot, "close", told, opening=last, lead=plot.say("{#elsewhere}"), most=2)


def epilogue(plot: Plot) -> Cue:
    year = plot.year
    verdict, morning = (plot.say(f"{{#{part}-{year.winner}}}") for part in ("ending", "morning"))
    keepsakes = [d.principle for d in year.principles if plot.sort_of(d.principle) == "things"]
    keepsake = plot.say(f"{{#keepsake-{year.winner}}}", it=f"the {(keepsakes or ['rowboat'])[0]}")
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
    verbs = plot.oracle.table("verbs")
    verb = "question" if remark.how == "question" else verb_sort(remark.text, verbs)
    table = "other" if verb == "attack" else verb
    return plot.say(f"{{#reply-{table}}}", who=who, thing=thing_in(remark.text)), "react", {}
