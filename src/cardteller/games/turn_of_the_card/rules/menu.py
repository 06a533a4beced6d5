"""Which of the rules' offers a seat has in each phase, in the order that a menu lists them."""

from collections.abc import Iterator
from dataclasses import replace

from cardteller.core.offers import Field, Offer, Option
from cardteller.core.text import clip, listed
from cardteller.games.turn_of_the_card.rules import fields, screen
from cardteller.games.turn_of_the_card.rules.adventures import AGAIN, END, PLAN, SCENE, opening
from cardteller.games.turn_of_the_card.rules.calls import call_offer, objection
from cardteller.games.turn_of_the_card.rules.cast import casting
from cardteller.games.turn_of_the_card.rules.contests import contest_offers, gathering
from cardteller.games.turn_of_the_card.rules.deck import SESSION
from cardteller.games.turn_of_the_card.rules.experience import growth
from cardteller.games.turn_of_the_card.rules.fields import HOLD, more, prose
from cardteller.games.turn_of_the_card.rules.gear import MOST_DAMAGE
from cardteller.games.turn_of_the_card.rules.healing import REST
from cardteller.games.turn_of_the_card.rules.majors import next_major, price_offer, tell_offer
from cardteller.games.turn_of_the_card.rules.overrule import overrule_offer
from cardteller.games.turn_of_the_card.rules.retries import is_retry
from cardteller.games.turn_of_the_card.rules.state import State
from cardteller.games.turn_of_the_card.rules.succession import RECAST
from cardteller.games.turn_of_the_card.rules.turns import ACT, ADVANCE, INTERRUPT, NARRATE, SKIP
from cardteller.games.turn_of_the_card.rules.wounds import DEAD, fate_offer

_POINTS = Field("points", "Damage", "number", least=1, most=MOST_DAMAGE)


def player_offers(state: State, seat: str) -> Iterator[Offer]:
    character, phase, attempt = state.characters[seat], state.phase, state.attempt
    if phase == "acting" and seat == state.spotlight:
        yield from (ACT, SKIP)
    if phase == "ruling" and character.standing and attempt:
        yield from [INTERRUPT] if seat not in (attempt.seat, *attempt.interrupters) else []
    if phase == "major" and (major := next_major(state)).who == seat and major.toward == "you":
        yield tell_offer(state, major.cards[0])
    if phase in ("opening", "acting", "telling", "ended"):
        if character.standing:
            yield from growth(character, phase == "ended")
        elif phase == "ended" or state.human_narrator or not state.stakes:
            yield RECAST  # once the fall has been told, or it would be told of the newcomer
    if phase == "ended" and state.standing_players:
        yield AGAIN


def narrator_offers(state: State) -> Iterator[Offer]:
    match state.phase:
        case "opening":
            yield opening(state)
        case "ruling":
            yield from _ruling(state)
        case "gathering" if state.play:
            yield from gathering(state, state.play)
        case "playing" if state.play:
            yield from objection(state, state.play)
        case "dying":
            yield fate_offer(state)
        case "major" if next_major(state).toward == "narrator":
            yield price_offer(state)
        case "telling":
            yield from _floor(state)
        case "acting" if state.human_narrator:
            yield from _floor(state)
        case "ended" if state.standing_players:
            yield AGAIN
    if state.human_narrator and state.phase not in ("opening", "ended"):
        yield overrule_offer(state)
        yield from screen.offers(state, state.world) if state.world else ()
    elif not state.world and state.phase in ("opening", "ruling", "major", "telling"):
        yield from [] if state.human_narrator else [PLAN]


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
    yield replace(NARRATE, label="Let it happen", due=True, prompt=prompt, lesson=lesson)
    if not retry:
        yield replace(call_offer(actor), prompt=prompt)
    for contest in contest_offers(state, actor.id):
        yield replace(contest, key="v", due=True, prompt=prompt, group="play")
    answer = (prose("Your answer"),)
    yield Offer("answer", "Answer or refuse", answer, "r", True, prompt, "totc.impossible")
    yield from casting(state)


def _floor(state: State) -> Iterator[Offer]:
    due, up = state.phase == "telling", state.next_player
    owed = state.result and not state.result.told
    prompt = ("Tell what comes of it." if owed else "What happens next?") if due else ""
    yield replace(NARRATE, due=due, prompt=prompt)
    if up:
        who = fields.character((state.characters[s] for s in state.standing_players), default=up)
        label, rule = f"Next player ({state.characters[up].name})", "totc.one-action"
        if due:
            yield Offer("next", label, (who,), "n", True, prompt, rule)
        else:
            yield Offer("next", "Give the turn to", (who,), rule=rule, group="more")
    yield END if up else replace(END, due=True, prompt=prompt, group="play")
    yield from (ADVANCE, SCENE)
    if state.debts:
        debts = tuple(Option(debt.id, debt.what, debt.card) for debt in state.debts)
        asked = (Field("debt", "Debt", "choice", debts), prose("How it comes due"), HOLD)
        yield Offer("collect", "Call in a debt", asked, rule="totc.turn-narrator", group="more")
    yield from contest_offers(state, None)
    yield from casting(state)
    yield from upkeep(state)


def upkeep(state: State) -> Iterator[Offer]:
    everyone = state.characters.values()
    players = [each for each in everyone if not each.npc]
    if able := [each for each in everyone if each.standing]:
        yield more("damage", "Deal damage", "totc.damage", fields.character(able), _POINTS)
    if len(able) > 1:
        sides = fields.several(able, 2, [each.id for each in able if each.present])
        yield more("initiative", "See who acts first", "totc.initiative", sides)
    if len(players) > 1:
        yield more("order", "Set the turn order", "totc.one-action", fields.several(players, 1))
    if bleeding := [each for each in able if each.bleeding]:
        who, bar = (
            fields.character(bleeding),
            fields.aptitude("difficulty", "Difficulty", "ordinary"),
        )
        yield more("bleed", "Call a Health play", "totc.bleeding-play", who, bar)
        yield more("treat", "Stop the bleeding", "totc.bleeding", who)
    if comatose := [each for each in everyone if each.condition == "coma"]:
        fates = Field("fate", "Fate", "choice", (DEAD, Option("standing", "wakes")))
        yield more("fate", "End a coma", "totc.coma", fields.character(comatose), fates)
    if waiting := [each for each in comatose if not each.hospitalised]:
        who = fields.character(waiting)
        yield more("hospital", "In hospital within half an hour", "totc.coma", who)
    points = fields.number("points", "Points", 1, 20, least=1)
    if living := [each for each in players if each.condition != "dead"]:
        seats = fields.several(living, 1, [each.id for each in living])
        yield more("award", "Award Experience", "totc.experience", points, seats)
    yield from (REST, SESSION)
