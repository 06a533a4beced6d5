"""The exchange of narration and play, and whose turn it is to speak."""

import re
from collections.abc import Iterator
from dataclasses import replace
from typing import Literal

from cardteller.core.events import TABLE, Told
from cardteller.core.offers import Field, Move, Offer, Option
from cardteller.core.text import fold
from cardteller.games.merryweather.rules.events import SeatEvent
from cardteller.games.merryweather.rules.menu import PROSE, Handler, Play, offer, seat_field
from cardteller.games.merryweather.rules.purchases import (
    PrinciplesNarrated,
    date_options,
    narrating,
)
from cardteller.games.merryweather.rules.state import MINUTE, Player, Remark, State

Role = Literal["narration", "action", "speech", "recap"]


class Narrated(SeatEvent):
    """The Narrator told a beat."""

    def applied(self, state: State) -> State:
        cued = any(state.player(seat).human for seat in state.owed.values())
        heard = replace(state, recap_wanted=False, unheard=False, attempts=())
        return replace(heard, beat=state.beat + 1, cued=cued, stirred=True)


class Responded(SeatEvent):
    """A player took their side of an exchange."""

    how: Literal["action", "recap", "question", "wait"]
    attempt: str = ""
    at: float = 0.0

    def applied(self, state: State) -> State:
        attempts = state.attempts
        if self.how != "wait":
            others = (each for each in attempts if each.seat != self.seat)
            attempts = (*others, Remark(self.seat, self.attempt, self.how, at=self.at))
        if not state.player(self.seat).human and state.has_humans:
            return replace(state, attempts=attempts, stirred=False)
        unheard = state.unheard and self.how == "wait"
        return replace(state, attempts=attempts, cued=True, recap_wanted=False, unheard=unheard)


class Asked(SeatEvent):
    to: str
    question: str

    def applied(self, state: State) -> State:
        if state.player(self.to).human:  # who answers aloud, or not at all
            return replace(state, stirred=False)
        others = (each for each in state.questions if each.to != self.to)
        asked = Remark(self.seat, self.question, "question", self.to)
        return replace(state, questions=(*others, asked))


class Answered(SeatEvent):
    def applied(self, state: State) -> State:
        questions = tuple(each for each in state.questions if each.to != self.seat)
        return replace(state, questions=questions, stirred=False)


class MinutesPassed(SeatEvent):
    minutes: int

    def applied(self, state: State) -> State:
        return replace(state, banked=state.banked + self.minutes * MINUTE)


class TellingLeft(SeatEvent):
    turns = True

    def applied(self, state: State) -> State:
        assert state.pull
        return state.with_pull(teller=state.pull.narrator)


def narrator_due(state: State) -> bool:
    """A human Narrator always has the floor. An AI one waits for the players between beats."""
    return not state.busy and (state.cued or state.player(state.narrator).human)


def _player_due(state: State, player: Player) -> bool:
    if state.busy or narrator_due(state):
        return False
    if state.has_humans:
        return player.human
    others = state.after(state.narrator)
    cast = [each for each in others if each.in_play] or others
    return player.id == cast[(state.beat + state.scene_index) % len(cast)].id


def prose_fields(state: State, text: Field = PROSE) -> tuple[Field, ...]:
    """A passage, and the owed Principles that it brings in under other words."""
    if not state.owed:
        return (text,)
    owed = date_options(state, state.owed)
    return text, Field("covers", "Principles worked in", "choices", owed, required=False)


def offers(state: State, player: Player, now: float) -> Iterator[Offer]:
    pull = state.pull
    if state.closing or (pull and player.id in (pull.seat, pull.narrator)):
        return
    question = next((each for each in state.questions if each.to == player.id), None)
    if question:
        prompt = f"{state.player(question.seat).name} asks: {question.text}"
        text = Field("text", "Your answer", required=False)
        yield offer(
            state, player, "answer", "Answer", text, due=True, prompt=prompt, shorthand="text"
        )
    elif narrating(state, player):
        fields = prose_fields(state, Field("text", "What happens"))
        due = narrator_due(state)
        yield offer(state, player, "narrate", "Narrate", *fields, due=due, shorthand="text")
    else:
        yield from _player_offers(state, player)
    yield offer(state, player, "ask", "Ask someone", *_ask_fields(state, player))


def _player_offers(state: State, player: Player) -> Iterator[Offer]:
    due = _player_due(state, player)
    label, skip, prompt = "Act" if player.in_play else "Speak up", "Let the Narrator go on", ""
    if _recapping(state, player):
        label, skip = "Recap", "No recap"
        narrator = state.player(state.narrator).name
        prompt = f"{narrator} hasn't heard your talk. Where do things stand, in a line? (optional)"
        if (place := state.notebook.place) and place.human_scene == state.scene_index:
            prompt = f"{narrator} has you at {place.name}. Anything since, in a line? (optional)"
    text = Field("text", "The story so far" if prompt else "What you do or say")
    act = offer(state, player, "act", label, text, due=due, prompt=prompt, shorthand="text")
    # A recap that comes just after another's is stale, or it would be taken for an action.
    yield replace(act, token=f"{act.token}.recap") if prompt else act
    if due:
        yield offer(state, player, "wait", skip, due=True, prompt=prompt)


def _recapping(state: State, player: Player) -> bool:
    return state.recap_wanted and player.human and not state.player(state.narrator).human


def _ask_fields(state: State, player: Player) -> tuple[Field, Field]:
    there = (p for p in state.after(player.id) if p.in_play or p.human or p.id == state.narrator)
    npcs = (Option(npc.card, npc.name, aliases=(npc.name.split()[-1],)) for npc in state.npcs)
    options = seat_field("who", "Who", there).options
    options += tuple(npcs) if player.id != state.narrator and player.in_play else ()
    # With everyone else gone, a Narrator can still address the table.
    options = options or seat_field("who", "Who", state.after(player.id)).options
    return Field("who", "Who", "choice", options), Field("text", "Your question")


def say(play: Play, player: Player, move: Move, role: Role, text: str = "") -> None:
    speaker = player.character if role in ("action", "speech") and not player.dead else player.name
    play.emit(
        Told(
            audience=TABLE,
            seat=player.id,
            speaker=speaker,
            role=role,
            text=text or move["text"],
            provenance=move.provenance,
        )
    )


def narrate(play: Play, player: Player, move: Move) -> None:
    """Put the move's text, if it has any, into the story as one beat."""
    if not move["text"]:
        return
    state = play.state
    say(play, player, move, "narration")
    covers = move.args.get("covers") or ()
    dates = tuple(
        date
        for date in state.owed
        if date in covers or names(move["text"], state.almanac.dates[date].principle)
    )
    if dates:
        play.emit(PrinciplesNarrated(audience=TABLE, seat=player.id, dates=dates))
    play.emit(Narrated(audience=TABLE, seat=player.id))
    # The live clock stands still for the model, so a table of AI seats goes by beats too.
    if state.options.clock == "beats" or not state.has_humans:
        play.emit(MinutesPassed(audience=TABLE, seat=player.id, minutes=1))


def names(text: str, principle: str) -> bool:
    """Whether the text has the Principle, however it is spaced: “firehouse”, “fire houses”."""
    for form in fold(principle).replace("&", "and").split("/"):
        letters = r"\W?".join(re.findall(r"\w", form.removesuffix("s")))
        if letters and re.search(rf"\b{letters}(e?s)?\b", fold(text).replace("&", "and")):
            return True
    return False


def _act(play: Play, player: Player, move: Move) -> None:
    if _recapping(play.state, player):
        say(play, player, move, "recap")
        play.emit(Responded(audience=TABLE, seat=player.id, how="recap", attempt=move["text"]))
    elif player.in_play:
        say(play, player, move, "action")
        text, at = move["text"], play.state.time(play.now)
        play.emit(Responded(audience=TABLE, seat=player.id, how="action", attempt=text, at=at))
    else:
        # A character who is dead or out attempts nothing, so this is only the player talking.
        say(play, player, move, "speech")
        play.emit(Responded(audience=TABLE, seat=player.id, how="wait"))


def _wait(play: Play, player: Player, move: Move) -> None:
    if play.state.pull:
        play.emit(TellingLeft(audience=TABLE, seat=player.id))
    else:
        play.emit(Responded(audience=TABLE, seat=player.id, how="wait"))


def _ask(play: Play, player: Player, move: Move) -> None:
    state = play.state
    npc = next((npc for npc in state.npcs if npc.card == move["who"]), None)
    asked = state.player(state.narrator if npc else move["who"])
    narrators = asked.id == state.narrator
    name = npc.name if npc else asked.name if narrators else asked.character.split()[0]
    text = f"{name}, {move['text']}"
    say(play, player, move, "speech", text)
    if narrators:
        attempt = text if npc else move["text"]
        play.emit(Responded(audience=TABLE, seat=player.id, how="question", attempt=attempt))
    else:
        play.emit(Asked(audience=TABLE, seat=player.id, to=asked.id, question=move["text"]))


def _answer(play: Play, player: Player, move: Move) -> None:
    if move["text"]:
        say(play, player, move, "speech")
    play.emit(Answered(audience=TABLE, seat=player.id))


MOVES: dict[str, Handler] = {
    "narrate": narrate,
    "act": _act,
    "wait": _wait,
    "ask": _ask,
    "answer": _answer,
}
