"""The terminal on a pseudo-terminal, typed at while a mock model is still writing."""

import os
import re
import select
import subprocess
import sys
from contextlib import contextmanager

import pytest

from tests.support.cli import run
from tests.support.mock_model import MockModel, Say, obliging

pty = pytest.importorskip("pty")

PATIENCE_S = 40
ESCAPES = re.compile(r"\x1b\[[0-9;?]*[ -/]*[@-~]")


class Terminal:
    def __init__(self, keys):
        self.keys, self.raw, self.seen = keys, b"", 0

    def type(self, text):
        os.write(self.keys, text.encode())

    def expect(self, wanted):
        """Wait for it to be drawn, after whatever was last expected."""
        while True:
            drawn = "".join(ESCAPES.sub("", self.raw.decode(errors="ignore")).split())
            if (place := drawn.find("".join(wanted.split()), self.seen)) >= 0:
                self.seen = place + 1
                return
            assert select.select([self.keys], [], [], PATIENCE_S)[0], drawn[-600:]
            self.raw += os.read(self.keys, 65536)


@contextmanager
def playing(*options, **env):
    keys, tty = pty.openpty()
    env = {"TERM": "xterm", "PROMPT_TOOLKIT_NO_CPR": "1", "COLUMNS": "80", "LINES": "40"} | env
    command = [sys.executable, "-m", "cardteller", "play", "game", *options]
    with subprocess.Popen(command, stdin=tty, stdout=tty, stderr=tty, env=os.environ | env) as game:
        os.close(tty)
        try:
            yield (terminal := Terminal(keys))
            terminal.type("/quit\r")
            terminal.expect("Saved.")
            assert game.wait(PATIENCE_S) == 0
        finally:
            game.kill()
            os.close(keys)


def story():
    history = run("look", "game", "--json").json["history"]
    return " ".join(entry["text"] for entry in history)


def test_the_x_card_and_ctrl_c_stop_a_passage_and_lose_nothing():
    run("new", "totc", "game", "--seed", 1, "--model", "none")
    run("move", "game", "I look around", "--model", "none")
    before = story()
    drafts = [" A kettle starts to sing. Then", " A moth circles the lamp. Then"]

    def reply(body):
        stalls = drafts and "response_format" not in body
        return Say(drafts.pop(0), stall=True) if stalls else obliging(body)

    with MockModel(default=reply) as mock, playing("--model", "openai:mock", **mock.env) as game:
        game.expect("Mara >")
        game.type("/retell\r")
        game.expect("A kettle starts to sing.")
        game.type("/x\r")
        game.expect("The X-card was played.")
        game.type("/retell\r")
        game.expect("A moth circles the lamp.")
        game.type("I count the \x03")
        game.expect("Draft withdrawn")
        game.type("chairs\r")
        game.expect("> I count the chairs")
        game.type("/recap\r")
        game.expect("Mara: I count the chairs")
    assert story().startswith(before)
    assert "kettle" not in story()
    assert "moth circles" not in story()


def test_a_refused_download_is_asked_about_once_and_no_color_is_obeyed():
    run("new", "totc", "game", "--model", "none")
    with MockModel() as hub:
        with playing(HF_ENDPOINT=hub.url, NO_COLOR="1") as game:
            game.expect("GB")
            game.expect("Download it now?")
            game.type("n\r")
            game.expect("(oracle)")
            game.expect("Mara >")
        assert not re.search(rb"\x1b\[(\d+;)*(3[0-8]|9[0-7])[;m]", game.raw)
        with playing(HF_ENDPOINT=hub.url, TERM="dumb") as game:
            game.expect("Mara >")
    assert b"Download it now?" not in game.raw
    assert b"\x1b" not in game.raw
