"""Play in a process of its own, since an audit hook can't be removed."""

import json
import os
import subprocess
import sys
from urllib.parse import urlsplit

import pytest

from tests.support.mock_model import MockModel

# The hook refuses all but the mock's address, so a failing test reaches nothing either.
PLAY = """
import json, socket, sys

allowed, model, report = json.loads(sys.argv[1]), sys.argv[2], sys.argv[3]
reached = []

def watch(event, args):
    if event in ("socket.connect", "socket.sendto", "socket.sendmsg"):
        target = list(args[1][:2]) if isinstance(args[1], tuple) else repr(args[1])
    elif event.startswith(("socket.getaddrinfo", "socket.gethostby", "socket.getnameinfo")):
        target = list(args[:2])
    else:
        return
    reached.append(target)
    if target != allowed:
        raise OSError("refused by the test")

sys.addaudithook(watch)
from cardteller.cli import main

commands = [
    "new merryweather year --players Ann",
    "new turn-of-the-card ours --players Mara",
    "play ours",
    "rules what happens on a tie",
    "prompt arcana XVI --count 1",
    "export ours --format html",
    "doctor",
]
statuses = [main([*command.split(), "--model", model]) for command in commands]
with open(report, "w", encoding="utf-8") as file:
    json.dump([statuses, reached], file, default=repr)
"""


@pytest.mark.parametrize("model", ["none", "openai:mock"])
def test_play_reaches_nothing_but_the_chosen_endpoint(model, tmp_path):
    report = tmp_path / "report.json"
    with MockModel() as mock:
        endpoint = None if model == "none" else ["127.0.0.1", urlsplit(mock.url).port]
        # A key or a tracing switch lying in the environment must change nothing.
        stray = {"LANGSMITH_TRACING": "true", "LANGSMITH_ENDPOINT": f"{mock.url}/traces"}
        subprocess.run(
            [sys.executable, "-c", PLAY, json.dumps(endpoint), model, report],
            input=b"I pick the lock before the guard comes back\ns\n/retell\n/why\n",
            env=os.environ | mock.env | stray,
            capture_output=True,
            check=True,
            timeout=180,
        )
    statuses, reached = json.loads(report.read_text(encoding="utf-8"))
    assert not any(statuses)
    assert [target for target in reached if target != endpoint] == []
    assert bool(reached) == bool(mock.requests) == bool(endpoint)
    assert all("messages" in body for body in mock.requests)
