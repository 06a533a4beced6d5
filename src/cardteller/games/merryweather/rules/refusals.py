"""Why a move isn't on offer. A reason uses only what the asking seat may know."""

from collections.abc import Iterator

from cardteller.core.errors import IllegalMove
from cardteller.core.text import listed
from cardteller.games.merryweather.rules import npcs, scenes
from cardteller.games.merryweather.rules.interruptions import minutes_left
from cardteller.games.merryweather.rules.menu import KINDS
from cardteller.games.merryweather.rules.purchases import narrating
from cardteller.games.merryweather.rules.skeleton import WEAKNESS
from cardteller.games.merryweather.rules.state import Player, State

# Each is (applies, reason, rule). The first that applies is given.
Reasons = Iterator[tuple[object, str, str]]

_FACE_MOVES = ("introduce", "trade", "forfeit")
_STORY_MOVES = (*_FACE_MOVES, "weakness", "pull", "foil", "minute", "end")
_NARRATORS = (*_STORY_MOVES, "narrate", "birthday", "week", "done")

_OTHERWISE = {
    "grab": "You have no bid to make in this window.",
    "pass": "No bid is wanted from you.",
    "choose": "There is no tie for you to break.",
    "vote": "No vote is wanted from you.",
    "buy": "No Story Card in your hand buys a date that is still on the calendar.",
    "birthday": "Your birthday's Principle is already in the story.",
    "week": "You hold no unused Card of the Week for this season.",
    "reuse": "No Principle is waiting to be used again.",
    "done": "No Principle is owed.",
    "introduce": "You have no face card to play.",
    "trade": "A face costs a Narration Card and a Story Card from your hand.",
    "sell": "Nobody is buying a face from you.",
    "forfeit": "Only a required Key NPC forces a forfeit.",
    "weakness": "The Key NPC who knows the weakness comes first.",
    "pull": "No other character is in play, and the Narrator's own makes no pulls.",
    "foil": "No other character is in play.",
    "stakes": "There are no stakes for you to set.",
    "award": "Each bystander gives at most one point, after the stakes and before the cards turn.",
    "draw": "There is no card for you to pull yet.",
    "escape": "The Adversary hasn't caught you.",
    "shrug": "An emotion can be shrugged off only as it shifts, and only for a face card.",
    "tell": "There is no result for you to tell.",
    "narrate": "There is something to settle before you go on.",
    "act": "It isn't a moment for your character to act.",
    "ask": "Questions have to wait.",
    "answer": "Nobody has asked you anything.",
    "correct": "The story's notes are for the humans to correct.",
    "wait": "The Narrator isn't waiting for you.",
    "minute": "The live clock counts its own minutes.",
    "pause": "Only a running live clock can be paused.",
    "resume": "The clocks aren't paused.",
}


def refusal(state: State, player: Player, kind: str, now: float) -> IllegalMove:
    for applies, reason, rule in _reasons(state, player, kind, now):
        if applies:
            return IllegalMove(reason, rule=rule)
    return IllegalMove(_OTHERWISE[kind], rule=KINDS[kind].rule)


def _reasons(state: State, player: Player, kind: str, now: float) -> Reasons:
    yield state.over, "The year is over.", "mw.ending"
    yield state.recess, "The season is over. `resume` begins the next.", "mw.clocks"
    yield state.paused, "The game is paused.", "mw.clocks"
    if kind in ("grab", "interrupt", "buy", "reuse"):
        yield player.out, "You are out until the next scene (house rule).", "mw.while-out"
    if kind in _NARRATORS:
        yield player.id != state.narrator, "Only the Narrator can do that.", KINDS[kind].rule
        yield not narrating(state, player), "You aren't narrating yet.", "mw.grab"
    if kind in ("buy", "reuse", "birthday", "week", "done"):
        yield state.winner, "The year is at its end.", "mw.ending"
    if kind in (*_STORY_MOVES, "grab", "interrupt"):
        yield state.closing, "The year is at its end.", "mw.finale"
        yield state.pull, "The Challenge Pull comes first.", "mw.challenge-pull"
        yield state.interruption, "The vote comes first.", "mw.interrupt-vote"
        yield state.seller, "A face card is changing hands.", "mw.buy-face"
        yield state.bidding and kind != "grab", "The bidding comes first.", "mw.simultaneous-grabs"
    if kind in ("grab", "interrupt"):
        yield from _grab_reasons(state, player, kind, now)
    elif kind in _FACE_MOVES:
        yield from _face_reasons(state, player, kind)
    elif kind == "birthday":
        yield player.birthday_used, "The Birthday Rule works once a game.", "mw.birthday"
    elif kind == "weakness":
        reason = "The weakness is learned once, in winter's third scene."
        yield state.scene_index != WEAKNESS or state.weakness, reason, "mw.weakness"
    elif kind == "end":
        length = state.options.scene_minutes
        yield not scenes.may_end(state), f"A scene lasts {length} minutes.", "mw.scene-length"
        owed = listed(scenes.outstanding(state))
        yield True, f"The scene stays open for {owed} (house rule).", "mw.scene-owed"


def _grab_reasons(state: State, player: Player, kind: str, now: float) -> Reasons:
    narrator, left = state.player(state.narrator).name, minutes_left(state, now)
    occasion = state.bidding.occasion if state.bidding else None
    yield occasion == "first", f"{narrator} narrates first.", "mw.first-narrator"
    reason = "A Narrator can't buy more time: somebody else has to take over."
    yield player.id == state.narrator and occasion != "scene", reason, "mw.no-second-turn"
    yield not player.narration_cards, "You have no Narration Card left.", "mw.narration-cards"
    reason = "Whoever takes up a forfeit must hold a face card."
    yield occasion == "forfeit" and not player.reserve, reason, "mw.forfeit"
    if kind == "grab":
        reason = f"{narrator} has {left} min left, so you would have to interrupt."
        yield occasion is None, reason, "mw.interrupt"
    else:
        yield state.overtime, "Overtime needs no vote: just grab.", "mw.overtime"
        yield True, f"You can't cover {left} min and still play a card.", "mw.buy-out"


def _face_reasons(state: State, player: Player, kind: str) -> Reasons:
    yield state.scene.npc == "none", "This scene has no Key NPC.", state.scene.rule
    yield npcs.introduced(state), "This scene already has its Key NPC.", "mw.key-npcs"
    reason = "The faces that are left are needed for required Key NPCs (house rule)."
    yield (
        state.scene.npc == "optional" and not npcs.face_to_spare(state),
        reason,
        "mw.optional-npcs",
    )
    yield player.reserve, "You hold a face card, so play it.", "mw.buy-face"
    reason = "Nobody who narrates holds a face card, so buy one (house rule)."
    yield kind == "forfeit" and npcs.npc_owed(state), reason, "mw.never-narrate"
