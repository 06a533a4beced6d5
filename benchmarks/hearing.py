"""How fast and how well Cardteller hears. docs/measurements.md explains the figures.

    timing    transcription against the speech's length, and hold to talk against a bare call
    words     word errors, on synthetic and on recorded voices, clean and in a room
    openings  spoken openings with chat mixed in, and the AI's next beat
    silence   notes made from ten minutes of silence and room noise
    memory    resident memory over an hour of listening

`words` and `openings` need `pip install piper-tts`. `timing` takes under two minutes.
"""

import argparse
import json
import re
import statistics
import sys
import tempfile
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager
from dataclasses import replace
from datetime import date
from pathlib import Path
from threading import Event, Thread
from unittest.mock import patch

import acoustics
import httpx2
import jellyfish
import numpy as np
import yaml
from latency import SYSTEM, memory_gb
from solo import LINES

from cardteller.app import App
from cardteller.core.notation import parse_move
from cardteller.language.names import mentions_any
from cardteller.llm.model import Request
from cardteller.registry import find_game
from cardteller.sitting.hearing.ears import HEARD
from cardteller.sitting.hearing.scribe import Scribe
from cardteller.speech import voice
from cardteller.speech.audio import RATE, Samples, as_wav
from cardteller.speech.listener import Listener
from cardteller.web.server import Server

HERE = Path(__file__).parent
TALK = HERE / "talk.ogg"  # the `tuning` openings, in two synthetic voices
LINE = HERE.parent / "tests" / "fixtures" / "spoken-line.ogg"
OPENINGS = yaml.safe_load((HERE / "hearing.yaml").read_text(encoding="utf-8"))
GAME = "merryweather"
TAIL_S = 0.15  # that the page goes on recording for, after the button is let go
FIRST_WORDS = 15


class Table:
    """Three friends and the AI, with Ann narrating, and a microphone among them."""

    def __init__(self, app: App, seed: str = "hearing") -> None:
        answers = {"players": "Ann, Bo, Cy", "clock": "beats", "birthday1": f"{date.today():%B %d}"}
        self.table = app.new_table(GAME, None, answers, seed)
        self.table.hold_clock(+1)
        self.sitting = app.sit(self.table)
        self.scribe = Scribe(self.sitting, find_game(GAME).ears())
        self.listener = Listener(app.recognizer, self.scribe, print)
        self.windows = 0
        self.play("ann", "6")
        self.play("ann", "3", "1")

    def play(self, seat: str, *words: str) -> None:
        self.sitting.submit(seat, parse_move(words, self.table.game_offers(seat)))
        self.sitting.advance()

    def hear(self, sound: Samples) -> None:
        for at in range(0, len(sound), RATE // 2):
            self.listener.feed(sound[at : at + RATE // 2])
            self.windows += self.listener.step()

    def notes(self) -> list[str]:
        return [p.text for p in self.table.story().passages.values() if p.speaker == HEARD]

    def next_beat(self) -> str:
        """Nobody bids against the AI, and nobody types a word."""
        humans = [seat.id for seat in self.table.humans]
        while (narrator := self.table.view(None).narrator) in humans:
            due = (s for s in humans for o in self.table.game_offers(s) if o.kind == "pass")
            bidder = next(due, None)
            self.play(*((bidder, "pass") if bidder else (narrator, "minute")))
        self.hear(acoustics.quiet(3))
        self.sitting.advance()
        passages = self.table.story().passages.values()
        return next((p.text for p in passages if p.by != "human" and p.role == "narration"), "")


def transcript(app: App, sound: Samples) -> str:
    return " ".join(map(app.recognizer.transcribe, voice.windows(voice.utterances([sound]))))


def timed(work, *arguments) -> float:
    began = time.perf_counter()
    work(*arguments)
    return time.perf_counter() - began


@contextmanager
def served(app: App) -> Iterator[httpx2.Client]:
    server, ready = Server(app, 0), Event()
    thread = Thread(target=server.serve_until_stopped, args=(ready.set,))
    thread.start()
    ready.wait()
    base, _, token = server.url.partition("/?token=")
    try:
        yield httpx2.Client(base_url=base, params={"token": token}, timeout=120, trust_env=False)
    finally:
        server.should_exit = True
        thread.join()


def first_words(app: App, request: Request) -> None:
    text = ""
    with closing(app.model.stream(request)) as stream:
        for chunk in stream:
            text += chunk
            if len(text.split()) > FIRST_WORDS:
                return


def timing(app: App, _: argparse.Namespace) -> dict[str, object]:
    talk, line = acoustics.load(TALK), acoustics.load(LINE)
    line = np.concatenate([line, acoustics.quiet(5)])[: 5 * RATE]
    with App(app.settings.home, "none") as oracle:
        oracle.recognizer = app.recognizer
        Table(oracle).hear(np.concatenate([line, acoustics.quiet(3)]))  # loads all that it uses
        whole, table = timed(transcript, app, talk), Table(oracle)
        listening = timed(table.hear, np.concatenate([talk, acoustics.quiet(3)]))
    request = Request(SYSTEM, "", purpose="aside", temperature=0.6, max_tokens=400)
    app.model.warm(request)
    bare = statistics.median(timed(first_words, app, replace(request, user=x)) for x in LINES[:5])
    app.new_table("turn-of-the-card", "solo", {"players": "Mara"}).close()
    app.model.close()
    app.settings = app.settings.model_copy(update={"model": "none"})  # so that no AI seat is busy
    app.model = None
    with served(app) as http:

        def dictate() -> None:
            http.post("/api/tables/solo/speech/words", content=as_wav(line)).raise_for_status()

        dictate()
        release = TAIL_S + statistics.median(timed(dictate) for _ in range(5))
    seconds = len(talk) / RATE
    return {
        "speech_s": round(seconds, 1),
        "release_to_words_s": round(release, 2),
        "bare_first_words_s": round(bare, 2),
        "ratios": {
            "recording / its length": round(whole / seconds, 2),
            "listening, notes included / its length": round(listening / seconds, 2),
            "release to words / bare": round(release / bare, 2),
        },
    }


def word_errors(said: str, heard: str) -> float:
    """The edit distance in words, with a letter standing for each."""
    letters: dict[str, str] = {}

    def spelled(text: str) -> str:
        words = re.findall(r"[\w']+", text.lower())
        return "".join(letters.setdefault(word, chr(0x4E00 + len(letters))) for word in words)

    return round(
        jellyfish.levenshtein_distance(spelled(said), spelled(heard)) / len(spelled(said)), 3
    )


def words(app: App, arguments: argparse.Namespace) -> dict[str, object]:
    lines = [line for each in OPENINGS["held_back"][:5] for line in each["said"]]
    voices = {
        "synthetic": [(x.lstrip("~"), acoustics.spoken(x.lstrip("~"), "~" in x)) for x in lines],
        "recorded": list(acoustics.recorded(arguments.recordings)),
    }
    voices = {kind: voices[kind] for kind in arguments.voices}
    other, figures = acoustics.load(TALK), {}
    for kind, spoken in voices.items():
        said, clean = " ".join(x for x, _ in spoken), acoustics.in_turn([x for _, x in spoken])
        sounds = {
            "clean": clean,
            "noise and echo": acoustics.in_a_room(clean, np.random.default_rng(0)),
            "and overlap": acoustics.in_a_room(clean, np.random.default_rng(0), other),
        }
        figures[kind] = {"words": len(said.split()), "seconds": round(len(clean) / RATE)}
        for name, sound in sounds.items():
            heard = transcript(app, sound)
            print(f"{kind}, {name}: {heard}", file=sys.stderr)
            figures[kind][name] = word_errors(said, heard)
    return figures


def openings(app: App, arguments: argparse.Namespace) -> dict[str, object]:
    cases = list(enumerate(OPENINGS[arguments.cases]))[arguments.start :][: arguments.count]
    continued = strayed = 0
    known = arguments.heard and arguments.heard.exists()
    kept = json.loads(arguments.heard.read_text()) if known else {}
    for number, case in cases:
        table, said = Table(app, f"hearing {number}"), case["said"]
        if arguments.typed or said[0] in kept:
            typed = [" ".join(line.lstrip("~") for line in said)]
            for text in typed if arguments.typed else kept[said[0]]:
                table.scribe.hear(text, 0)
            table.scribe.tick(0, paused=True)
        else:
            lines = [acoustics.spoken(x.lstrip("~"), number + ("~" in x)) for x in said]
            sound = np.concatenate([acoustics.in_turn(lines), acoustics.quiet(4)])
            with patch.object(table.scribe, "hear", wraps=table.scribe.hear) as hear:
                table.hear(acoustics.in_a_room(sound, np.random.default_rng(number)))
            kept[said[0]] = [call.args[0] for call in hear.call_args_list]
            if arguments.heard:
                arguments.heard.write_text(json.dumps(kept, indent=1))
        notes, beat = table.notes(), table.next_beat()
        astray = mentions_any(f"{notes} {table.table.view(None).story} {beat}", case["astray"])
        strayed += astray
        continued += mentions_any(beat, case["about"]) and not astray
        print(f"{number}. {' / '.join(notes)}\n   {'ASTRAY ' * astray}{beat}", file=sys.stderr)
    return {"openings": len(cases), "continued": continued, "kept_chat": strayed}


def silence(app: App, _: argparse.Namespace) -> dict[str, object]:
    table, rng = Table(app), np.random.default_rng(0)
    for level in (0, 0, 0.001, 0.003, 0.01, 0.01, 0.03, 0.03, 0.1, 0.1):
        table.hear(acoustics.room_noise(60, rng) * np.float32(level))
    return {"minutes": 10, "transcriptions": table.windows, "notes": len(table.notes())}


def memory(app: App, arguments: argparse.Namespace) -> dict[str, object]:
    """Fed as fast as it is taken. Every five minutes have `--talk` times a minute of talk."""
    first_words(app, Request(SYSTEM, LINES[0], purpose="aside"))
    app.library.status()
    table, talk, rng = Table(app), acoustics.load(TALK), np.random.default_rng(0)
    readings = []
    for _ in range(12):
        spoken = np.resize(talk, round(arguments.talk * 60 * RATE))
        table.hear(acoustics.in_a_room(spoken, rng))
        for _ in range(round(10 - 2 * arguments.talk)):
            table.hear(acoustics.room_noise(30, rng) * np.float32(0.01))
        readings.append(memory_gb())
    return {"gb_every_5_minutes": readings, "transcriptions": table.windows}


MODES = {each.__name__: each for each in (timing, words, openings, silence, memory)}


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("mode", choices=MODES, nargs="?", default="timing")
    parser.add_argument("--json", action="store_true", help="print one line of JSON")
    parser.add_argument("--model", default="local")
    parser.add_argument("--recordings", type=Path, default=Path("/"), help="see acoustics.recorded")
    parser.add_argument("--voices", nargs="+", default=["synthetic", "recorded"], help="for words")
    parser.add_argument("--cases", choices=OPENINGS, default="held_back")
    parser.add_argument("--start", type=int, default=0, help="the first opening")
    parser.add_argument("--count", type=int, help="of openings")
    parser.add_argument("--typed", action="store_true", help="openings as if perfectly heard")
    parser.add_argument("--heard", type=Path, help="keeps the openings' transcripts for next time")
    parser.add_argument("--talk", type=float, default=5, help="minutes in every five, for memory")
    arguments = parser.parse_args()
    with tempfile.TemporaryDirectory() as home, App(home, arguments.model) as app:
        if app.model is None and arguments.mode in ("timing", "memory"):
            parser.error("It needs a language model.")
        figures = MODES[arguments.mode](app, arguments)
    print(json.dumps(figures, indent=None if arguments.json else 1))


if __name__ == "__main__":
    main()
