"""An OpenAI-compatible server on loopback that says what a test tells it to.

    with MockModel("First reply.", error(500), default="Every later reply.") as mock:
        model = mock.connect()        # or: --model openai:mock, with mock.env in the environment
        ...
        assert "the lock" in mock.prompts[0]

A reply is a string, a dict (sent as JSON text), a `Say`, a `Raw`, or a function from the request's
body to one of those. The default, `obliging`, fills in any form and otherwise writes a sentence.
"""

import json
import re
import threading
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass, field
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from unittest.mock import patch

from cardteller.llm.connect import connect

KEY = "sk-mock-0123456789"


@dataclass
class Say:
    """A completion. `text` may be an iterable of chunks, each a string or a whole delta."""

    text: str | Iterable = ""
    finish: str | None = "stop"  # None breaks the stream off
    gap: float = 0  # seconds before each chunk
    stall: bool = False  # after the text, keep-alives for ever
    usage: dict | None = None


@dataclass
class Raw:
    status: int
    body: str
    headers: dict = field(default_factory=dict)


def error(status, message="Something went wrong", code=None, **headers):
    body = json.dumps({"error": {"message": message, "code": code}})
    headers = {name.replace("_", "-"): str(value) for name, value in headers.items()}
    return Raw(status, body, {"Content-Type": "application/json"} | headers)


def obliging(body):
    if "response_format" not in body:
        return "Rain ticks on the window, and a door closes somewhere below."
    blanks = body["response_format"]["json_schema"]["schema"]["properties"]
    return {name: blank.get("enum", ["a brass key"])[0] for name, blank in blanks.items()}


class Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        mock = self.server.mock
        body = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        mock.headers.append(self.headers)
        mock.peers.append(self.client_address[1])
        reply = mock.answer(body)
        try:
            if isinstance(reply, Raw):
                self._begin(reply.status, reply.headers)
                self.wfile.write(reply.body.encode())
            elif body.get("stream") or reply.stall:
                self._stream(reply, mock.closing)
            else:
                message = {"role": "assistant", "content": "".join(reply.text)}
                choice = {"index": 0, "message": message, "finish_reason": reply.finish}
                self._begin(200, {"Content-Type": "application/json"})
                self.wfile.write(json.dumps({"choices": [choice], "usage": reply.usage}).encode())
        except OSError:
            mock.hung_up.set()

    def _stream(self, reply, closing):
        self._begin(200, {"Content-Type": "text/event-stream"})
        self._delta({"role": "assistant"})
        chunks = (
            re.findall(r"\s*\S+|\s+", reply.text) if isinstance(reply.text, str) else reply.text
        )
        for chunk in chunks:
            if closing.wait(reply.gap):
                return
            self._delta({"content": chunk} if isinstance(chunk, str) else chunk)
        while reply.stall and not closing.wait(0.02):
            self.wfile.write(b": keep-alive\n\n")
            self._delta({"content": ""})
        if reply.finish and not reply.stall:
            self._delta({}, reply.finish)
            if reply.usage:
                self._event({"choices": [], "usage": reply.usage})
            with suppress(OSError):
                self.wfile.write(b"data: [DONE]\n\n")

    def _begin(self, status, headers):
        self.send_response(status)
        for name, value in headers.items():
            self.send_header(name, value)
        self.end_headers()

    def _delta(self, delta, finish=None):
        self._event({"choices": [{"index": 0, "delta": delta, "finish_reason": finish}]})

    def _event(self, chunk):
        chunk = {"id": "mock", "object": "chat.completion.chunk", "model": "mock"} | chunk
        self.wfile.write(f"data: {json.dumps(chunk)}\n\n".encode())

    def log_message(self, *_):
        pass


class MockModel:
    handler = Handler

    def __init__(self, *script, default=obliging, paid=True):
        self.script, self.default, self.paid = list(script), default, paid
        self.requests = []  # each body, in order
        self.headers = []
        self.peers = []  # the port that each came from
        self.hung_up = threading.Event()  # a client left in mid-reply
        self.closing = threading.Event()
        self._server = ThreadingHTTPServer(("127.0.0.1", 0), self.handler)
        self._server.mock = self
        self.url = f"http://127.0.0.1:{self._server.server_port}/v1"
        self.env = {"OPENAI_BASE_URL": self.url, "OPENAI_API_KEY": KEY}
        self.env["CARDTELLER_PAID"] = str(paid)  # else work done ahead would use up the script

    def __enter__(self):
        threading.Thread(target=self._server.serve_forever, args=(0.01,), daemon=True).start()
        return self

    def __exit__(self, *_):
        self.closing.set()
        self._server.shutdown()
        self._server.server_close()

    @property
    def prompts(self):
        return ["\n".join(turn["content"] for turn in body["messages"]) for body in self.requests]

    def connect(self, timeout=10, **options):
        with patch.dict("os.environ", self.env):
            return connect("openai:mock", timeout=timeout, **{"paid": self.paid} | options)

    def answer(self, body):
        self.requests.append(body)
        reply = self.script.pop(0) if self.script else self.default
        reply = reply(body) if callable(reply) else reply
        reply = json.dumps(reply) if isinstance(reply, dict) else reply
        return Say(reply) if isinstance(reply, str) else reply
