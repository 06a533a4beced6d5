"""What the Narrator may do to carry the story and call for plays."""

from collections.abc import Iterator
from dataclasses import replace

from cardteller.core.offers import Field, Offer, Option
from cardteller.core.text import NAME_LIMIT, clip, listed
from cardteller.games.turn_of_the_card import fields, upkeep_offers
from cardteller.games.turn_of_the_card.characters import Character
from cardteller.games.turn_of_the_card.fields import HOLD, prose, words
from cardteller.games.turn_of_the_card.gear import MOST_DAMAGE
from cardteller.games.turn_of_the_card.overrule import overrule_offer
from cardteller.games.turn_of_the_card.player_offers import AGAIN
from cardteller.games.turn_of_the_card.retries import is_retry
from cardteller.games.turn_of_the_card.state import Play, State
from cardteller.games.turn_of_the_card.telling import next_major
from cardteller.games.turn_of_the_card.themes import THEMES
from cardteller.games.turn_of_the_card.wording import summary

_STAKES = words("stakes", "If they fail", 300, ask=True)
_ATTACK = Field(
    "attack",
    "Who is attacking",
    "choice",
    (Option("none"), Option("first"), Option("others"), Option("both")),
    required=False,
    default="none",
    ask=True,
)
_NARRATE = Offer(
    "narrate",
    "Narrate",
    (prose("What happens"), HOLD),
    rule="totc.narrator",
    lesson="Type what happens, and the turn passes to the next player.",
    shorthand="text",
)
_ADVANCE = Offer(
    "advance", "Move the plot on", (prose("What happens"), HOLD), rule="totc.narrator", group="more"
)
_SCENE = Offer(
    "scene",
    "New scene",
    (
        Field("title", "Title", most=NAME_LIMIT),
        words("text", "What they find", ask=True),
        fields.number("days", "Days of rest before it", 0, 3650),
        HOLD,
    ),
    rule="totc.narrator",
    group="more",
)
_END = Offer(
    "end",
    "End the adventure",
    (
        Field("outcome", "The goal is", "choice", (Option("won"), Option("lost"))),
        fields.number("experience", "Experience Points each", 2, most=20),
        words("text", "How it ends", ask=True),
    ),
    rule="totc.experience",
    group="more",
)


def offers(state: State) -> Iterator[Offer]:
    match state.phase:
        case "opening":
            yield _open(state)
        case "ruling":
            yield from _ruling(state)
        case "gathering" if state.play:
            yield from _gathering(state, state.play)
        case "playing" if state.play:
            yield from _objection(state, state.play)
        case "dying":
            yield upkeep_offers.fate(state)
        case "major" if next_major(state).toward == "narrator":
            yield _price(state)
        case "telling":
            yield from _floor(state)
        case "acting" if state.human_narrator:
            yield from _floor(state)
        case "ended" if state.standing_players:
            yield AGAIN
    if state.human_narrator and state.phase not in ("opening", "ended"):
        yield overrule_offer(state)


def _open(state: State) -> Offer:
    adventure = state.adventure
    return Offer(
        "open",
        "Open the adventure",
        (
            prose("The opening scene"),
            words("goal", "The players' goal", 300, adventure.premise or "See it through", True),
            words("title", "Title", NAME_LIMIT, f"Adventure {adventure.number}"),
            words("scene", "First scene", NAME_LIMIT, "The opening"),
            words("notes", "Private notes"),
            HOLD,
        ),
        due=True,
        prompt=f"Set the scene. {adventure.premise}".strip(),
        rule="totc.narrator",
        shorthand="text",
    )


def _ruling(state: State) -> Iterator[Offer]:
    attempt = state.attempt
    assert attempt
    actor, retry = state.characters[attempt.seat], is_retry(state)
    prompt = f"{actor.name}: “{clip(attempt.text, 20)}”"
    if retry:
        prompt += " That has already failed, and gets no second play."
    if attempt.interrupters:
        names = listed(state.characters[who].name for who in attempt.interrupters)
        prompt += f" {names} would interrupt: a Contest allows it."
    lesson = "If it is safe, just say what happens. If it is risky, call a play."
    yield replace(_NARRATE, label="Let it happen", due=True, prompt=prompt, lesson=lesson)
    if not retry:
        yield replace(_call(actor), prompt=prompt)
    for contest in _contest(state, actor.id):
        yield replace(contest, key="v", due=True, prompt=prompt, group="play")
    answer = (prose("Your answer"),)
    yield Offer("answer", "Answer or refuse", answer, "r", True, prompt, "totc.impossible")
    yield from upkeep_offers.casting(state)


def _call(actor: Character) -> Offer:
    return Offer(
        "call",
        "Call a play",
        (
            fields.trait(own=actor.sheet.traits),
            fields.aptitude("difficulty", "Secret difficulty", "fair", ask=True),
            fields.suit(),
            _STAKES,
            fields.flag("vivid", "Vividly described: one rank easier"),
            fields.number("harm", "Damage on a failure", 0, MOST_DAMAGE),
        ),
        key="c",
        due=True,
        rule="totc.difficulty",
    )


def _able(state: State) -> tuple[list[Character], list[str]]:
    """Who can take a side, and the Traits on their sheets."""
    able = [each for each in state.characters.values() if each.standing]
    return able, [trait for each in able for trait in each.sheet.traits]


def _contest(state: State, first: str | None) -> Iterator[Offer]:
    able, own = _able(state)
    if len(able) < 2:
        return
    versus = replace(fields.trait("versus", "Their Trait", own=own), required=False, ask=True)
    yield Offer(
        "contest",
        "Start a Contest",
        (
            fields.character(able, default=first),
            fields.trait(own=own),
            fields.rivals("against", "Against", able, many=True),
            versus,
            _ATTACK,
            words("stakes", "If the first side loses", 300),
            fields.suit(),
            fields.suit("versus_suit", "Their suit"),
            fields.WEAPON,
            fields.METRES,
            fields.flag("hold", "Add or change sides before it begins"),
        ),
        rule="totc.contest",
        group="more",
    )


def _gathering(state: State, play: Play) -> Iterator[Offer]:
    able, own = _able(state)
    side = (
        fields.character(able),
        fields.trait(own=own),
        fields.rivals("target", "Attacking", able, many=False),
        fields.suit(),
        fields.WEAPON,
        fields.METRES,
    )
    prompt, rule = summary(state, play), "totc.contest-sides"
    yield Offer("begin", "Begin the Contest", (), "b", True, prompt, rule)
    yield Offer("side", "Add or change a side", side, "s", True, prompt, rule)


def _objection(state: State, play: Play) -> Iterator[Offer]:
    for side in [side for side in play.sides if side.asked][:1]:
        name = state.characters[side.who].name
        prompt = f"{name} would use {side.asked} in place of {side.trait}."
        yield Offer("allow", "Allow it", (), "a", True, prompt, "totc.last-word")
        yield Offer("deny", "Deny it", (), "d", True, prompt, "totc.last-word")


def _price(state: State) -> Offer:
    major = next_major(state)
    card, name = major.cards[0], state.characters[major.who].name
    drawn = state.result and state.result.outcome == "draw"
    what = "the stalemate" if drawn else f"{name}'s success"
    return Offer(
        "price",
        "Tell it, and name the price",
        (prose("What happens"), words("debt", "The debt", 200, f"the price of {card}", True), HOLD),
        due=True,
        prompt=f"Tell {what}, with a price. {card}: {THEMES[card]}.",
        rule="totc.turn-narrator",
        shorthand="text",
    )


def _floor(state: State) -> Iterator[Offer]:
    due, up = state.phase == "telling", state.next_player
    owed = state.result and not state.result.told
    prompt = ("Tell what comes of it." if owed else "What happens next?") if due else ""
    yield replace(_NARRATE, due=due, prompt=prompt)
    if up:
        who = fields.character((state.characters[s] for s in state.standing_players), default=up)
        label, rule = f"Next player ({state.characters[up].name})", "totc.one-action"
        if due:
            yield Offer("next", label, (who,), "n", True, prompt, rule)
        else:
            yield Offer("next", "Give the turn to", (who,), rule=rule, group="more")
    yield _END if up else replace(_END, due=True, prompt=prompt, group="play")
    yield from (_ADVANCE, _SCENE)
    if state.debts:
        debts = tuple(Option(debt.id, debt.what, debt.card) for debt in state.debts)
        asked = (Field("debt", "Debt", "choice", debts), prose("How it comes due"), HOLD)
        yield Offer("collect", "Call in a debt", asked, rule="totc.turn-narrator", group="more")
    yield from _contest(state, None)
    yield from upkeep_offers.casting(state)
    yield from upkeep_offers.upkeep(state)
