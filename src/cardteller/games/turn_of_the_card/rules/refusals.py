"""Why a move isn't on offer."""

from cardteller.core.errors import IllegalMove
from cardteller.games.turn_of_the_card.rules import screen
from cardteller.games.turn_of_the_card.rules.plays import waiting_side
from cardteller.games.turn_of_the_card.rules.retries import is_retry
from cardteller.games.turn_of_the_card.rules.state import NARRATOR, Phase, State

_PLAYERS_ONLY = (
    "act",
    "skip",
    "say",
    "interrupt",
    "other",
    "withdraw",
    "turn",
    "tell",
    "push",
    "improve",
    "learn",
    "recast",
)
_ANYONE = ("stand", "play", "defend", "take", "again")

_WAITING: dict[Phase, tuple[str, str]] = {
    "opening": ("The Narrator has yet to open the adventure.", "totc.narrator"),
    "acting": ("A turn begins with its player saying what they do.", "totc.turn"),
    "ruling": ("The Narrator has yet to rule on the action.", "totc.turn"),
    "gathering": ("The Narrator is still naming the Contest's sides.", "totc.contest-sides"),
    "playing": ("A play is under way.", "totc.turn"),
    "turning": ("A Major Arcana has to be turned first.", "totc.major"),
    "defending": ("A hit has to be settled first.", "totc.damage-order"),
    "dying": ("The Narrator has to choose between death and a coma first.", "totc.death"),
    "major": ("The Major Arcana has to be told first.", "totc.major"),
    "telling": ("The Narrator has the floor.", "totc.one-action"),
    "ended": ("The adventure is over.", "totc.experience"),
}
_NEEDS = {
    "defend": ("Cards count against damage only as the hit lands.", "totc.cards-for-trauma"),
    "take": ("No hit is coming at you.", "totc.damage-order"),
    "turn": ("You have no Major Arcana to turn.", "totc.major"),
    "tell": ("You tell a result only after turning a Major toward yourself.", "totc.turn-self"),
    "interrupt": ("You can interrupt only another's action, before the ruling.", "totc.interrupt"),
    "improve": ("That takes Experience Points, and a pause between plays.", "totc.experience"),
    "learn": ("That takes an Experience Point, and a pause between plays.", "totc.experience"),
    "recast": ("A new character replaces one who is dead or in a coma.", "totc.concept"),
    "again": ("That needs this adventure over, and someone standing.", "totc.wear-reset"),
    **dict.fromkeys(
        screen.MOVES,
        ("That takes a human Narrator, a loaded adventure, and something to change.", "totc.world"),
    ),
    "plan": ("An AI Narrator plans each adventure once, by itself.", "totc.world"),
    "overrule": ("Only a human Narrator overrules, during an adventure.", "totc.overrule"),
}
_NEEDS_ON_THE_FLOOR = {
    "collect": ("Nobody has a debt.", "totc.turn-narrator"),
    "bleed": ("Nobody is bleeding.", "totc.bleeding"),
    "treat": ("Nobody is bleeding.", "totc.bleeding"),
    "fate": ("Nobody is dying or in a coma.", "totc.death"),
    "hospital": ("A coma gets one chance in hospital, and nobody is owed one.", "totc.coma"),
    "contest": ("A Contest takes two. Bring in an NPC first.", "totc.contest"),
    "initiative": ("That takes two. Bring in an NPC first.", "totc.initiative"),
    "dismiss": ("No NPC is here.", "totc.npcs"),
    "call": ("A play answers a player's action, and none is waiting.", "totc.turn"),
}


def refusal(state: State, seat: str, kind: str) -> IllegalMove:
    reason, rule = _reason(state, seat, kind)
    return IllegalMove(reason, rule=rule)


def _reason(state: State, seat: str, kind: str) -> tuple[str, str]:
    if seat == NARRATOR and kind in _PLAYERS_ONLY:
        return "That is a player's move.", "totc.players"
    if seat != NARRATOR and kind not in _PLAYERS_ONLY + _ANYONE:
        return "Only the Narrator can do that.", "totc.own-character"
    if kind in _NEEDS:
        return _NEEDS[kind]
    if seat != NARRATOR and not state.characters[seat].standing:
        return f"{state.characters[seat].name} is in no state to act.", "totc.death"
    if state.phase == "playing" and (reason := _in_a_play(state, seat, kind)):
        return reason
    if kind == "call" and state.phase == "ruling" and is_retry(state):
        return "That has failed already, and nothing has changed.", "totc.trying-again"
    if kind in _NEEDS_ON_THE_FLOOR and state.phase in ("acting", "telling"):
        return _NEEDS_ON_THE_FLOOR[kind]
    if state.phase == "acting" and seat not in (NARRATOR, state.spotlight):
        return f"It is {state.characters[state.spotlight].name}'s turn.", "totc.one-action"
    return _WAITING[state.phase]


def _in_a_play(state: State, seat: str, kind: str) -> tuple[str, str] | None:
    side = waiting_side(state, seat)
    if kind not in ("stand", "push", "play", "other", "withdraw"):
        return None
    if not side:
        return "You have nothing left to commit in this play.", "totc.commit"
    if side.asked:
        return "The Narrator has yet to rule on your Trait.", "totc.last-word"
    if side.pushed:
        return "You have declared a Push and heard its suit, so a card is owed.", "totc.suit"
    return {
        "play": ("Cards are chosen after a Push is declared.", "totc.push"),
        "other": ("The Narrator has had the last word on the Trait.", "totc.last-word"),
        "withdraw": ("It is too late to take this back.", "totc.commit"),
    }.get(kind)
