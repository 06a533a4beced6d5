"""Download, convert and serve the 135M model: `pytest -m live`."""

import json
import os
import subprocess
import sys
import time
from dataclasses import replace

import httpx2
import psutil
import pytest

from cardteller.llm.connect import connect
from cardteller.llm.embedded.server import RECORD
from cardteller.llm.embedded.weights import Weights, pull
from cardteller.llm.model import Blank, ContextOverflow, Request

pytestmark = pytest.mark.live
ASK = Request("Answer briefly.", "What is the capital of France?", stop=["."], max_tokens=40)

# Too small to narrate. It proves the download, the converter and the server in seconds.
TINY = Weights(
    name="SmolLM2-135M-Instruct",
    publisher="HuggingFaceTB/SmolLM2-135M-Instruct",
    files=("config.json", "tokenizer.json", "tokenizer_config.json", "model.safetensors"),
    source_bytes=271_200_000,
    bits=8,
    gguf_bytes=145_000_000,
)


@pytest.fixture(scope="module")
def models(tmp_path_factory):
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("CARDTELLER_MODELS", str(tmp_path_factory.mktemp("models")))
        yield pull(weights=TINY)


@pytest.fixture
def model(models):
    model = connect(str(models), timeout=60)
    yield model
    model.close()


def process_of(model):
    model.address()
    return psutil.Process(json.loads((model.server.folder / RECORD).read_bytes())["pid"])


def soon(condition):
    deadline = time.monotonic() + 30
    while not condition() and time.monotonic() < deadline:
        time.sleep(0.05)
    return condition()


def tokens_read(model, request):
    before = model.usage.prompt_tokens - model.usage.cached_tokens
    model.warm(request)
    return model.usage.prompt_tokens - model.usage.cached_tokens - before


def test_the_converted_model_answers(model):
    assert "Paris" in "".join(model.stream(ASK))
    assert "Paris" in "".join(model.stream(replace(ASK, opening="The capital of France is")))
    form = [Blank("City", ['Pa"ris\\', "Röme 🎴"]), Blank("Why", words=2)]
    assert list(model.fill(ASK, form)) == ["City", "Why"]
    with pytest.raises(ContextOverflow):
        model.warm(Request("", "1" * (model.server.window + 1000)))


def test_restrictions_keep_a_phrase_out_and_steer_what_follows_another(model):
    ask = replace(ASK, opening="The capital of France is")
    assert "Paris" not in "".join(model.stream(replace(ask, restricted={"Paris": ()})))
    assert "Parisian" in "".join(model.stream(replace(ask, restricted={"Paris": ("ian.",)})))


def test_the_server_is_private(model):
    address, process = model.address(), process_of(model)
    origin = address.url.removesuffix("/v1")
    listening = [c.laddr.ip for c in process.net_connections() if c.status == psutil.CONN_LISTEN]
    assert listening == ["127.0.0.1"]
    assert address.key not in str([process.cmdline(), process.environ()])
    assert os.name == "nt" or not (model.server.folder / RECORD).stat().st_mode & 0o077

    with httpx2.Client(trust_env=False, headers={"Origin": "http://elsewhere.test"}) as page:
        assert page.post(f"{address.url}/chat/completions", json={}).status_code == 401
        assert page.get(f"{origin}/slots").status_code == 401
        assert page.get(origin).is_error
        for reply in (
            page.options(f"{address.url}/chat/completions"),
            page.get(f"{origin}/health"),
        ):
            assert not reply.headers.get("access-control-allow-origin")


def test_the_story_is_reread_neither_after_a_slide_nor_after_a_restart(model):
    turns = [(f"Step {n}: " + f"{n * 37} onward, " * 8, f"Reached door {n}.") for n in range(4)]
    story = Request("Narrate a long walk. " * 10, "Next.", turns, purpose="story")
    assert tokens_read(model, story) > 150
    story = replace(story, earlier=turns[1:])
    assert tokens_read(model, story) < 10
    model.close()
    assert tokens_read(model, story) < 10


def test_a_killed_server_is_restarted(model):
    first = process_of(model)
    first.kill()
    assert "Paris" in "".join(model.stream(ASK))
    assert process_of(model).pid != first.pid


def test_a_server_is_shared_and_dies_with_its_parent(model, models):
    command = [sys.executable, "-m", "cardteller", "model", "serve", "--model", str(models)]
    with subprocess.Popen(command, stdout=subprocess.PIPE) as parent:
        try:
            assert b"is loaded" in parent.stdout.readline()
            child = process_of(model)
            assert not model.server.is_ours()
            # Ctrl-C goes to the terminal's process group.
            assert os.name == "nt" or os.getpgid(child.pid) != os.getpgid(parent.pid)
        finally:
            parent.kill()
    assert soon(lambda: not model.server.running())
    assert "Paris" in "".join(model.stream(ASK))
