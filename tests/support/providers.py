"""Loopback servers that behave as each provider's documentation or source says that it does."""

import json
import select
import socket
import socketserver
import threading
from contextlib import contextmanager, suppress

from tests.support.mock_model import Handler, MockModel, Raw, Say, error

JSON = {"Content-Type": "application/json"}


class Reasoner:
    """An OpenAI reasoning model, which spends `tokens` unseen at each effort that it takes."""

    def __init__(self, tokens, *, as_error=False, reply="Rain."):
        self.tokens, self.as_error, self.reply = tokens, as_error, reply
        self.billed = 0

    def __call__(self, body):
        if "max_tokens" in body:
            return error(400, "Unsupported parameter: 'max_tokens'. Use 'max_completion_tokens'.")
        effort = body.get("reasoning_effort", "medium")
        if effort not in self.tokens:
            return error(400, f"Unsupported value: 'reasoning_effort' does not support '{effort}'.")
        limit, thought = body["max_completion_tokens"], self.tokens[effort]
        spent = min(limit, thought + 3)
        self.billed += 10 + spent
        usage = {"prompt_tokens": 10, "completion_tokens": spent, "total_tokens": 10 + spent}
        usage["completion_tokens_details"] = {"reasoning_tokens": min(limit, thought)}
        if thought < limit:
            return Say(self.reply, usage=usage, gap=0.01)
        if self.as_error:
            why = "max_tokens or model output limit was reached"
            return error(400, f"Could not finish the message because {why}.")
        return Say("", finish="length", usage=usage)


def google_error(message):
    body = [{"error": {"code": 400, "message": message, "status": "INVALID_ARGUMENT"}}]
    return Raw(400, json.dumps(body), JSON)


def gemini_pro(body):
    if body.get("reasoning_effort") == "none":
        return google_error("Budget 0 is invalid. This model only works in thinking mode.")
    if "presence_penalty" in body:
        return google_error("Penalty is not enabled for this model")
    return Say("Rain.", usage={"prompt_tokens": 10, "completion_tokens": 2, "total_tokens": 140})


def openrouter_error(code, message, status=None, **metadata):
    body = {"error": {"code": code, "message": message, "metadata": metadata}}
    return Raw(status or code, json.dumps(body), JSON)


class _OllamaHandler(Handler):
    def do_GET(self):
        mock = self.server.mock
        running = [{"name": "big:latest", "context_length": 8192}] * mock.loaded.is_set()
        self._begin(200, JSON)
        self.wfile.write(json.dumps({"models": running}).encode())

    def do_POST(self):
        mock = self.server.mock
        if self.path.endswith("completions") and mock.loaded.is_set():
            return super().do_POST()
        self.rfile.read(int(self.headers["Content-Length"]))
        mock.loads += 1
        mock.loading.set()
        while not mock.may_load.wait(0.01):
            if select.select([self.connection], [], [], 0)[0]:
                return mock.hung_up.set()  # and the load is given up
        mock.loaded.set()
        return self._begin(200, JSON)


class MockOllama(MockModel):
    """It has one model, `big`, whose load lasts until `may_load` is set."""

    handler = _OllamaHandler

    def __init__(self, *script, **options):
        super().__init__(*script, **options)
        self.loading, self.may_load, self.loaded = (threading.Event() for _ in range(3))
        self.loads = 0
        self.env = {"OLLAMA_HOST": self.url.split("/")[2]}


class _Chunks:
    def __init__(self, out):
        self._out = out

    def write(self, data):
        self._out.write(b"%x\r\n%s\r\n" % (len(data), data))


class _KeepAliveHandler(Handler):
    protocol_version = "HTTP/1.1"

    def do_POST(self):
        mock, out = self.server.mock, self.wfile
        if self.client_address[1] in mock.dropping:
            self.close_connection = True
            return
        super().do_POST()
        chunks, self.wfile = self.wfile, out
        with suppress(OSError):
            chunks.write(b"")

    def _begin(self, status, headers):
        super()._begin(status, headers | {"Transfer-Encoding": "chunked"})
        self.wfile = _Chunks(self.wfile)


class KeepAliveModel(MockModel):
    """As real servers do, it keeps a connection open, unless its port is in `dropping`."""

    handler = _KeepAliveHandler
    dropping = ()


@contextmanager
def socks_proxy(to_port):
    """A SOCKS5 proxy that leads to one loopback port, whatever name it is asked for."""

    class Relay(socketserver.BaseRequestHandler):
        def handle(self):
            for answer in (b"\x05\x00", b"\x05\x00\x00\x01" + bytes(6)):
                self.request.recv(512)
                self.request.sendall(answer)
            with socket.create_connection(("127.0.0.1", to_port)) as onward, suppress(OSError):
                other = {self.request: onward, onward: self.request}
                while data := (ready := select.select(other, [], [])[0][0]).recv(65536):
                    other[ready].sendall(data)

    with socketserver.ThreadingTCPServer(("127.0.0.1", 0), Relay) as server:
        server.daemon_threads = True
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        yield f"socks5://127.0.0.1:{server.server_address[1]}"
        server.shutdown()
