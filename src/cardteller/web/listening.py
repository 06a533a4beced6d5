"""One table's listening: off until a page turns it on, and then for as long as that page sends."""

import io
import secrets
import time
from collections.abc import Callable
from dataclasses import dataclass, field
from threading import Lock, Thread
from typing import TYPE_CHECKING, Any

from cardteller.core.errors import CardtellerError, StaleMove
from cardteller.narration.updates import Notice
from cardteller.registry import find_game
from cardteller.sitting.hearing.ears import Ears
from cardteller.sitting.hearing.scribe import Scribe, names_at
from cardteller.sitting.sitting import Sitting, Update
from cardteller.table.table import Changed
from cardteller.web.transcriber import Transcriber

if TYPE_CHECKING:
    from cardteller.speech.listener import Listener

PIECE_S = 15  # the most sound in one request
GONE_S = 15.0  # with no sound from the page, after which it is taken to have left
_STEP_S = 0.2


@dataclass(frozen=True)
class ListeningChanged:
    """It has begun or ended, or somebody has started or stopped talking."""


@dataclass
class _Spell:
    listener: "Listener"
    scribe: Scribe
    sends_to: str
    id: str = field(default_factory=lambda: secrets.token_urlsafe(9))
    fed: float = field(default_factory=time.monotonic)


class Listening:
    """Safe to call from any thread."""

    def __init__(self, sitting: Sitting, show: Callable[[Notice | ListeningChanged], None]) -> None:
        self._sitting, self._show = sitting, show
        self._lock = Lock()
        self._spell: _Spell | None = None
        sitting.subscribe(self._updated)

    @property
    def state(self) -> dict[str, Any] | None:
        """What every page is told."""
        if (spell := self._spell) is None:
            return None
        return {"speaking": spell.listener.speaking, "sends_to": spell.sends_to}

    def names(self) -> list[str]:
        return names_at(self._sitting.table, self._ears())

    def start(self, transcriber: Transcriber) -> str:
        """The id to send sound under. Any other page's microphone gives way."""
        from cardteller.speech.listener import Listener

        recognizer, scribe = transcriber.recognizer, Scribe(self._sitting, self._ears())
        recognizer.warm()
        listener = Listener(recognizer, scribe, self._notify, transcriber.dictating)
        spell = _Spell(listener, scribe, recognizer.sends_to)
        with self._lock:
            earlier, self._spell = self._spell, spell
        if earlier:
            earlier.listener.close()
        # The process may end while an endpoint is silent, but not in the middle of Whisper.
        Thread(target=self._run, args=(spell,), daemon=bool(spell.sends_to)).start()
        self._notify("The table's talk is being listened to. Anyone can stop that, at the top.")
        return spell.id

    def feed(self, id_: str, recording: bytes) -> None:
        from cardteller.speech import audio

        spell = self._spell
        if spell is None or spell.id != id_:
            raise StaleMove("This page is no longer listening.")
        spell.fed, speaking = time.monotonic(), spell.listener.speaking
        for block in list(audio.read(io.BytesIO(recording), PIECE_S)):
            spell.listener.feed(block)
        if spell.listener.speaking != speaking:
            self._show(ListeningChanged())

    def ignore(self, dictated: str) -> None:
        if spell := self._spell:
            spell.scribe.ignore(dictated)

    def stop(self, why: str = "") -> None:
        """What was said and not yet noted is dropped, since that may be the reason for stopping."""
        if spell := self._spell:
            self._end(spell, why)

    def _end(self, spell: _Spell, why: str) -> None:
        spell.listener.close()
        with self._lock:
            if self._spell is not spell:
                return
            self._spell = None
        self._notify(f"Listening has stopped. {why}".strip())

    def _run(self, spell: _Spell) -> None:
        try:
            while not spell.listener.closed.wait(_STEP_S):
                spell.listener.step()
                if time.monotonic() - spell.fed > GONE_S:
                    self._end(spell, "No sound is coming from the page with the microphone.")
        except Exception as error:  # or every page would go on saying that it listens
            known = isinstance(error, CardtellerError)
            self._end(spell, str(error) if known else f"It failed: {error!r}. The game is saved.")

    def _updated(self, update: Update) -> None:
        # The X-card may be meant for what has only just been said.
        if isinstance(update, Changed) and update.kind == "x-card" and (spell := self._spell):
            spell.listener.forget()

    def _ears(self) -> Ears:
        return (find_game(self._sitting.table.game.id).ears or Ears)()

    def _notify(self, text: str) -> None:
        self._show(Notice(text))
