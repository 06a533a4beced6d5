"""What goes with a passage that is struck or edited. Cards that were played stay played."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from cardteller.core.events import NOBODY, TABLE, Event, Names, Noted, Told
from cardteller.core.game import Events
from cardteller.games.merryweather.rules.aftermath import PullEnded
from cardteller.games.merryweather.rules.events import SceneOpened, YearEvent
from cardteller.games.merryweather.rules.faces import archetype
from cardteller.games.merryweather.rules.npcs import KeyNpcIntroduced, WeaknessLearned
from cardteller.games.merryweather.rules.pulls import LossStaked, PullCalled, WinStaked
from cardteller.games.merryweather.rules.skeleton import WEAKNESS
from cardteller.games.merryweather.rules.state import State
from cardteller.games.merryweather.rules.talk import Asked, Responded

_STRUCK = "…"  # a pull's stakes, from the X-card until the pull is called off or told
_UNNAMED = "something that the friends keep to themselves"
_NOTHING = Event(audience=NOBODY)  # something must take an event's place, since they are numbered


class PullCalledOff(YearEvent):
    turns = True

    def applied(self, state: State) -> State:
        return replace(state, pull=None, cued=True)

    def line(self, names: Names) -> str:
        return "The Challenge Pull is called off."


class WeaknessReopened(YearEvent):
    turns = True

    def applied(self, state: State) -> State:
        return replace(state, weakness="")

    def line(self, names: Names) -> str:
        return "The Adversary's weakness has yet to be found."


def called_off(state: State) -> Events:
    events: list[Event] = []
    if (pull := state.pull) and pull.win == _STRUCK:
        wordless = WinStaked(audience=TABLE, seat=pull.seat, stakes="")
        events.append(wordless if pull.outcome else PullCalledOff(audience=TABLE))
    if state.weakness == _UNNAMED and state.scene_index == WEAKNESS:
        events.append(WeaknessReopened(audience=TABLE))
    return events


def unsaid(moves: Sequence[Events], text: str | None) -> list[Events]:
    own, *later = moves
    told = next((event for event in own if isinstance(event, Told)), None)
    if told is None:
        return list(moves)
    if text is None:
        return [list(_struck(own)), *_without_its_pull(told, later)]
    said = set(map(_words_of, own)) - {""}
    pulls = ([_edited(e, said, text) if isinstance(e, PullCalled) else e for e in m] for m in later)
    return [[_edited(event, said, text) for event in own], *pulls]


def _words_of(event: Event) -> str:
    match event:
        case Responded(attempt=words) | Asked(question=words) | PullCalled(win=str(words)):
            return words
    return ""


def _edited(event: Event, said: set[str], text: str) -> Event:
    if _words_of(event) not in said:
        return event
    field = {Responded: "attempt", Asked: "question"}.get(type(event), "win")
    return event.model_copy(update={field: text})


def _struck(move: Events) -> Iterator[Event]:
    """A Key NPC's face has been played, so they stay as a bare archetype."""
    name = ""
    for event in move:
        match event:
            case Responded():
                yield event.model_copy(update={"how": "wait", "attempt": ""})
            case KeyNpcIntroduced():
                name = f"the {archetype(event.card, event.disposition)}"
                yield event.model_copy(update={"name": name, "about": ""})
            case Noted() if name:
                fact = f"{event.fact.partition(':')[0].rstrip('.')}."
                yield event.model_copy(update={"subject": name, "fact": fact})
            case WeaknessLearned():
                yield event.model_copy(update={"weakness": _UNNAMED})
            case Asked() | Noted():
                yield _NOTHING
            case _:
                yield event


def _without_its_pull(told: Told, moves: Sequence[Events]) -> Iterator[Events]:
    """A pull is on the passage if it was called straight after, or for the player who acted."""
    latest, unanswered, pulling = True, told.role == "action", False
    for move in moves:
        events: list[Event] = []
        for event in move:
            match event:
                case Told() if not pulling:
                    latest = False
                    unanswered &= event.role != "narration" and event.seat != told.seat
                case PullCalled(seat=seat):
                    pulling = latest or (unanswered and seat == told.seat)
                    latest, unanswered = False, unanswered and not pulling
                case PullEnded() | PullCalledOff():
                    pulling = False
                case SceneOpened():
                    latest = unanswered = False
            events.append(_wordless(event) if pulling else event)
        yield events


def _wordless(event: Event) -> Event:
    match event:
        case PullCalled():
            return event.model_copy(update={"win": _STRUCK})
        case LossStaked():
            return event.model_copy(update={"stakes": ""})
        case WinStaked():
            return _NOTHING
    return event
