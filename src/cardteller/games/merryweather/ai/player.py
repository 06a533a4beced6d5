"""The AI as one of the friends: it answers when asked, and now and then speaks up."""

from typing import Any

from cardteller.core.events import Provenance
from cardteller.core.offers import Move, Offer
from cardteller.games.merryweather.ai.plot import Plot, first_name
from cardteller.games.merryweather.ai.storyline import words_for
from cardteller.games.merryweather.rules.faces import emotion_lore
from cardteller.language.attempts import question_kind
from cardteller.narration.cue import Cue
from cardteller.world.notebook import Mention

_BEATS_A_REMARK = 3  # where humans are playing too
_ON_ITS_WANT = 0.15  # the share of its remarks
_FIRST_MYSTERIES = ("the thing in the attic", "the smoke over the island", "that night", "the lake")


def answer(plot: Plot, offer: Offer) -> Move:
    asked = next(each for each in plot.year.questions if each.to == plot.me.id)
    return plot.tell(offer, reply(plot, first_name(plot.year.player(asked.seat)), asked.text))


def reply(plot: Plot, asker: str, question: str) -> Cue:
    return _speech(plot, f"{{#answers-{question_kind(question)}}}", asker=asker, question=question)


def take_turn(plot: Plot) -> Move | None:
    """With no human at the table, the AI seats take the players' side of each exchange."""
    if not plot.due("wait"):
        return None
    luck = plot.rng.random()
    friends = [p for p in plot.year.players if p != plot.me and p.id != plot.year.narrator]
    friends = [p for p in friends if not p.dead and not p.out]
    if plot.me.dead or plot.me.out or luck < 0.45:
        return plot.offers["wait"].move()
    if luck < 0.5 and friends and plot.year.stirred:
        who, text = plot.rng.choice(friends).id, plot.say("{#friend-questions}")
        return plot.offers["ask"].move(Provenance(by="oracle"), who=who, text=text)
    return plot.tell(plot.offers["act"], _speech(plot, acts=True))


def speak_up(plot: Plot) -> Move | None:
    """React to something typed, never to talk that it can't have heard."""
    year, offer, last = plot.year, plot.offers.get("act"), plot.turn.story.recent(1)
    if not (offer and plot.humans and year.stirred and year.beat and last):
        return None
    ai = [p for p in year.players if p not in plot.humans and p.id != year.narrator]
    ai = [p for p in ai if not p.dead and not p.out]
    if (
        last[0].role != "narration"
        or not ai
        or plot.fixed(f"voice {year.beat}").choice(ai) != plot.me
    ):
        return None
    if all(human.id == year.narrator for human in plot.humans):
        return plot.tell(offer, _speech(plot, acts=True))
    # After two passages running, the humans have waited long enough.
    waited = [p.by for p in plot.turn.story.recent(2)].count("human") == 0
    if year.beat % _BEATS_A_REMARK != 2 or waited or year.scene_minutes_left <= 0:
        return None
    return plot.tell(offer, _speech(plot, acts=plot.rng.random() < 0.4))


def _manner(plot: Plot) -> dict[str, Any]:
    """A character that a human made borrows the manner of a friend who isn't at this table."""
    friends = plot.oracle.table("friends")
    seated = [player.character for player in plot.year.players]
    spare = [name for name in friends if name not in seated]
    return dict(friends.get(plot.me.character) or friends[spare[seated.index(plot.me.character)]])


def want(plot: Plot) -> tuple[str, Any, dict[str, str]]:
    """What the character wants, with its table and slots. It changes by season, and at a death."""
    year, line = plot.year, plot.storyline
    lost = next((first_name(p) for p in year.players if p.dead and p != plot.me), "")
    table = plot.oracle.table("friend-wants")["bereaved" if lost else year.scene.season]
    # Each AI friend is caught by a different one of the year's first questions.
    asked = [note for note in year.story.notes if note.kind == "thread" and note.human]
    subjects = list(filter(None, map(line.subject, asked)))
    rank = [p for p in year.players if p not in plot.humans].index(plot.me)
    it = subjects[min(rank, len(subjects) - 1)].name if subjects else _FIRST_MYSTERIES[rank]
    slots = {"it": it, "lost": lost}
    return plot.say(table["want"], **slots), table, slots


def _speech(plot: Plot, lead: str = "", *, acts: bool = False, **facts: str) -> Cue:
    """`lead` is the oracle's answer to a question."""
    me, manner, line = plot.me, _manner(plot), plot.storyline
    who, lore = first_name(me), emotion_lore(me.emotion)
    wanted, table, slots = want(plot)
    it = line.focus if line.focus != line.place and not plot.hunted else None
    deed = plot.say("{#deeds-in-danger}" if plot.hunted else "{#deeds}")
    deed = plot.say("{#deeds-at-hand}", **words_for(it)) if it and plot.rng.random() < 0.7 else deed
    deed = deed if acts else plot.say(f"{{#{lore}/gestures}}")
    own = line.notes.note(me.character) or line.notes.note(who)
    declares = not (lead or plot.hunted) and (own is None or own.traits.get("wants") != wanted)
    if lead:
        about = plot.say("{#answers-about}", **words_for(it)) if it and "open" in lead else ""
        speech = f"{plot.say(lead)} {about}".strip()
    elif declares or (not plot.hunted and plot.rng.random() < _ON_ITS_WANT):
        speech = plot.say(plot.oracle.pick(table["says"], plot.rng), **slots)
        deed = plot.say(plot.oracle.pick(table["does"], plot.rng), **slots) if acts else deed
    elif it and it.human and plot.rng.random() < 0.5:
        speech = plot.say("{#remarks-at-hand}", **words_for(it))
    else:
        speech = plot.oracle.pick(
            [*manner["sayings"], *plot.oracle.table(f"{lore}/lines")], plot.rng
        )
    name = own.name if own else who
    noted = Mention(kind="person", name=name, new=True, traits={"wants": wanted})
    return Cue(
        task="merryweather/friend",
        facts={
            "who": who,
            "voice": manner["voice"],
            "emotion": me.emotion,
            "want": wanted,
            "declares": declares,
            "it": it.name if it else "",
            "question": "",
            "told": f"{who} {deed}. “{speech}”",
            "plan": {"mentions": [noted.model_dump(exclude_defaults=True)] * declares},
            **facts,
        },
        passages=("mw.dominant-emotion", lore),
        about=facts.get("question", ""),
        openings=(f'{who} {deed}. "',),
        oracle=("{told}",),
        expect=plot.expect(),
        least=2,
        most=2,
    )
