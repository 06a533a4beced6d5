"""Sound to test with, and speech models that say what a test tells them to."""

import json
import threading
from email import message_from_bytes
from functools import cache
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

import numpy as np

from cardteller.speech import audio
from cardteller.speech.audio import RATE

LINE_FILE = Path(__file__).parent.parent / "fixtures" / "spoken-line.ogg"  # in a synthetic voice
LINE_WORDS = "I pick the lock on the cellar door, and then I creep down the stairs with the lantern"


@cache
def line():
    with LINE_FILE.open("rb") as file:
        return np.concatenate(list(audio.read(file, 60)))


def quiet(seconds):
    return np.zeros(round(seconds * RATE), np.float32)


def hiss(seconds):
    return np.random.default_rng(0).normal(0, 0.05, round(seconds * RATE)).astype(np.float32)


def wav(*sounds):
    return audio.as_wav(np.concatenate(sounds))


class MockSpeech:
    """An OpenAI-compatible transcription server on loopback.

    A reply is the words, or a status and a body. The last one is given again and again.
    """

    def __init__(self, *replies):
        self.replies = list(replies) or [LINE_WORDS]
        self.requests = []  # each one's form, with its `key`
        self._server = ThreadingHTTPServer(("127.0.0.1", 0), _Handler)
        self._server.mock = self
        self.host = f"127.0.0.1:{self._server.server_port}"
        self.env = {
            "CARDTELLER_SPEECH": "openai:ears",
            "CARDTELLER_SPEECH_URL": f"http://{self.host}/v1",
        }

    def __enter__(self):
        threading.Thread(target=self._server.serve_forever, args=(0.01,), daemon=True).start()
        return self

    def __exit__(self, *_):
        self._server.shutdown()
        self._server.server_close()


class _Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        mock, body = self.server.mock, self.rfile.read(int(self.headers["Content-Length"]))
        head = f"Content-Type: {self.headers['Content-Type']}\r\n\r\n".encode()
        form = {
            part.get_param("name", header="content-disposition"): part.get_payload(decode=True)
            for part in message_from_bytes(head + body).get_payload()
        }
        mock.requests.append(form | {"key": self.headers["Authorization"], "path": self.path})
        reply = mock.replies.pop(0) if mock.replies[1:] else mock.replies[0]
        status, text = (200, json.dumps({"text": reply})) if isinstance(reply, str) else reply
        self.send_response(status)
        self.end_headers()
        self.wfile.write(text.encode())

    def log_message(self, *_):
        pass
