"""The AI Narrator rules on an action: an answer, a refusal, a play or a Contest."""

import re
from dataclasses import replace
from functools import lru_cache

from cardteller.core.offers import Move
from cardteller.core.text import clip, listed
from cardteller.games.turn_of_the_card.ai import cues, paraphrase, reading
from cardteller.games.turn_of_the_card.ai.judge import Judgement, judge
from cardteller.games.turn_of_the_card.ai.screen import Screen
from cardteller.games.turn_of_the_card.rules.characters import FIGHTING
from cardteller.games.turn_of_the_card.rules.retries import gist
from cardteller.games.turn_of_the_card.rules.traits import LADDER, TRAITS
from cardteller.games.turn_of_the_card.rules.view import GAME_ID, Person
from cardteller.library.library import Library
from cardteller.llm.model import Blank

_STAKES = Blank("If you fail", words=14)
_UNFIT = re.compile(
    r"[\"“]|\b(?:dies?|dead|death|kill\w*|drown\w*|opens|unlocks|succeed\w*|fail\w*)\b"
)
_OPPOSED = ("lies", "charm", "pressure", "stealth")  # families that a person can resist
_FACE_TO_FACE = ("Allure", "Intimidation", "Spin Doctor")
_HAZARDOUS = ("body", "speed", "nerve")


def rule(screen: Screen) -> Move:
    attempt = screen.view.attempt
    assert attempt
    actor, text = screen.view.person(attempt.seat), attempt.text
    if reply := _without_judging(screen, actor, text):
        return reply
    verdict = _judged(screen, actor, text)
    if not verdict.possible:
        table = "order" if reading.is_order(text) else "impossible"
        return _refuse(screen, actor, table, "totc.impossible")
    if reading.only_inquires(text):
        verdict = replace(verdict, risky=False)
    if not verdict.risky and _takes_on_the_obstacle(screen, text):
        verdict = replace(verdict, risky=True)
    if screen.npcs and reading.coaxes(text) and verdict.trait not in _FACE_TO_FACE:
        verdict = replace(verdict, trait=reading.talking_trait(text), suit="cups")
    if move := _opposed(screen, actor, text, verdict):
        return move
    if not verdict.risky:
        return screen.tell("narrate", cues.safe(screen, actor, text), hold=True)
    hazard = reading.family(verdict.trait).name in _HAZARDOUS
    return screen.move(
        "call",
        trait=verdict.trait,
        suit=verdict.suit,
        difficulty=LADDER[LADDER.index(verdict.difficulty) + screen.finale],
        stakes=_stakes(screen, text, verdict.trait),
        harm=screen.beat.harm if hazard else 0,
    )


def _without_judging(screen: Screen, actor: Person, text: str) -> Move | None:
    others = [person for person in screen.view.characters if person.id != actor.id]
    if not any(map(str.isalpha, text)):
        return _refuse(screen, actor, "unclear", "totc.narrative")
    if asked := reading.question(text):
        return _answer(screen, actor, text, asked)
    if screen.view.retry:
        return _refuse(screen, actor, "retry", "totc.trying-again")
    if reading.moves_another(text, others):
        return _refuse(screen, actor, "puppet", "totc.own-character")
    if reading.shoots(text) and all(weapon.endswith("@close") for weapon in _weapons(actor)):
        return _refuse(screen, actor, "unarmed", "totc.impossible")
    return None


def _weapons(person: Person) -> tuple[str, ...]:
    return person.stats.weapons if person.stats else ()


def _refuse(screen: Screen, actor: Person, table: str, rule: str) -> Move:
    return screen.reply(screen.words(f"{{#{table}}}", name=actor.name), rule)


def _answer(screen: Screen, actor: Person, text: str, asked: reading.Question) -> Move:
    if asked == "hint":
        ideas = listed(filter(None, map(paraphrase.deed, screen.beat.tries)), "or")
        known = {"goal": screen.view.adventure.goal, "situation": screen.beat.text, "ideas": ideas}
        return screen.reply(screen.words("{#hint}", **known), "totc.narrative")
    if asked == "belongings":
        gear = ", ".join(f"a {weapon.rsplit(' ', 1)[0]}" for weapon in _weapons(actor))
        known = {"name": actor.name, "wounds": actor.wounds, "gear": gear or "no weapon"}
        return screen.reply(screen.words("{#belongings}", **known), "totc.gear")
    if asked == "rules":
        library = screen.turn.teller.library
        for passage in library.search(text, game=GAME_ID, kinds=["rule"], limit=1):
            return screen.reply(f"{passage.citation}: {passage.text}", passage.id)
    return screen.tell("answer", cues.question(screen, actor, text))


def _judged(screen: Screen, actor: Person, text: str) -> Judgement:
    teller = screen.turn.teller
    own = [trait for trait in (actor.stats.traits if actor.stats else ()) if trait not in TRAITS]
    asked = teller.ask(
        lambda model: judge(
            text, model=model, library=teller.library, cancel=teller.cancel, traits=own
        )
    )
    return asked or _by_precedent(text, teller.library, tuple(own))


@lru_cache(maxsize=256)
def _by_precedent(text: str, library: Library, own: tuple[str, ...]) -> Judgement:
    return judge(text, model=None, library=library, traits=own)


def _takes_on_the_obstacle(screen: Screen, text: str) -> bool:
    """The judge sees no scene, and what is harmless elsewhere may be the very thing at stake."""
    if screen.beat.npc and screen.npcs:
        wants_something = reading.coaxes(text) and not reading.only_looks(text)
        # A first question or greeting is free.
        if wants_something or (reading.speaks(text) and screen.view.adventure.lull > 1):
            return True
    words = gist(text)
    like_a_solution = any(len(words & gist(idea)) > 1 for idea in screen.beat.tries)
    return like_a_solution and not reading.only_looks(text)


def _opposed(screen: Screen, actor: Person, text: str, verdict: Judgement) -> Move | None:
    """A Contest, if somebody stands against the action. A stranger gets a sheet first."""
    family = reading.family(verdict.trait)
    violent = verdict.trait in FIGHTING and (reading.strikes(text) or family.name == "fight")
    rival = _rival(screen, actor, text, verdict, violent)
    if not rival:
        name = reading.stranger(text) if violent and verdict.risky else None
        return screen.move("npc", name=name, minor=True, hostile=True) if name else None
    fighting = violent or rival.hostile
    attack = {(True, True): "both", (True, False): "first", (False, True): "others"}
    return screen.move(
        "contest",
        who=actor.id,
        trait=verdict.trait,
        suit=verdict.suit,
        against=[rival.id],
        versus=_fights_with(rival) if fighting and rival.npc else family.resisted,
        attack=attack.get((violent, fighting and rival.npc), "none"),
        stakes=_last_chance(screen) if fighting else _stakes(screen, text, verdict.trait),
    )


def _rival(
    screen: Screen, actor: Person, text: str, verdict: Judgement, violent: bool
) -> Person | None:
    assert screen.view.attempt
    friends = [player for player in screen.players if player.id != actor.id]
    for friend in friends:
        if friend.id in screen.view.attempt.interrupters:
            return friend
    if screen.enemy:
        return screen.enemy
    npc = reading.aimed_at(text, screen.npcs)
    if violent:
        return npc or reading.named(text, friends)
    resists = verdict.risky and reading.family(verdict.trait).name in _OPPOSED
    return npc if resists and npc and npc.stats and not npc.stats.minor else None


def _fights_with(npc: Person) -> str:
    assert npc.stats
    return max(("Melee", "Hand Weapons", "Firearms"), key=npc.stats.rank)


def _last_chance(screen: Screen) -> str:
    return "the adventure is lost" if screen.finale and screen.failures_left <= 1 else ""


def _stakes(screen: Screen, text: str, trait: str) -> str:
    if last := _last_chance(screen):
        return last
    beat = screen.beat
    on_the_beat = gist(text) & gist(" ".join([beat.text, *beat.tries])) or reading.aimed_at(
        text, screen.npcs
    )
    if beat.stakes and on_the_beat and not _come_true(screen, beat.stakes):
        return beat.stakes
    facts = {"situation": clip(screen.situation, 45), "attempt": clip(text, 40)}
    answer = screen.turn.teller.fill(f"{GAME_ID}/stakes", facts, [_STAKES])
    said = answer[_STAKES.name].strip(' ."')[:200] if answer else ""
    if 2 < len(said.split()) < _STAKES.words and not _UNFIT.search(said):
        return re.sub(r"^(?:The|You|Your|A|He|She|It|They)\b", lambda word: word[0].lower(), said)
    return screen.words(f"{{#stakes-{reading.family(trait).name}}}")


def _come_true(screen: Screen, stakes: str) -> bool:
    """Stakes that a failure has already paid can't be risked again."""
    told = (p.provenance.cue for p in screen.turn.story.recent(12) if p.provenance)
    return any(cue and stakes[1:] in cue.get("facts", {}).get("rest", "") for cue in told)


def rule_on_objection(screen: Screen) -> Move:
    """Another Trait will do if it is akin to the one called, or is the player's own invention."""
    assert screen.view.play
    side = next(side for side in screen.view.play.sides if side.asked)
    called, asked = reading.family(side.trait), reading.family(side.asked)
    text = screen.view.attempt.text.casefold() if screen.view.attempt else ""
    apt = asked.name in (called.name, *called.kin) or {side.trait, side.asked} == {"Melee", "Brawn"}
    own = side.asked not in TRAITS and side.asked.casefold()[:4] in text
    return screen.move("allow" if apt or own else "deny")
