"""Pulling and converting, with made-up weights on a hub on loopback."""

import hashlib
import json
import os
import threading
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import gguf
import huggingface_hub
import ml_dtypes
import numpy as np
import pytest
from filelock import FileLock
from safetensors.numpy import save

from cardteller.core.errors import Cancelled, CardtellerError
from cardteller.llm.embedded import convert, weights
from cardteller.llm.embedded.header import is_smollm3, smollm3_rope_base, trained_window
from tests.support.providers import socks_proxy

READY = np.random.default_rng(0).bytes(400_000)
TOY = weights.Weights(
    name="Toy",
    publisher="maker/toy",
    files=("config.json", "tokenizer.json", "chat_template.jinja", "model.safetensors"),
    source_bytes=1,
    bits=8,
    gguf_bytes=1,
    ready=("packer/toy", "toy.gguf"),
)
TENSORS = {
    name: np.random.default_rng(1).normal(size=shape).astype(ml_dtypes.bfloat16)
    for name, shape in {
        "model.embed_tokens.weight": (5, 32),
        "model.layers.0.self_attn.q_proj.weight": (32, 32),
        "model.layers.0.mlp.down_proj.weight": (32, 64),
        "model.norm.weight": (32,),
    }.items()
}
CONFIG = {
    "model_type": "smollm3",
    "num_hidden_layers": 1,
    "hidden_size": 32,
    "intermediate_size": 64,
    "num_attention_heads": 8,
    "num_key_value_heads": 8,
    "max_position_embeddings": 64,
    "rms_norm_eps": 1e-6,
    "rope_theta": 5000,
    "vocab_size": 5,
    "bos_token_id": 3,
    "eos_token_id": 3,
}
TOKENIZER = {
    "model": {"vocab": {"a": 0, "b": 1, "ab": 2}, "merges": [["a", "b"]]},
    "added_tokens": [{"id": 3, "content": "<|end|>", "special": True}],
}


class Hub(BaseHTTPRequestHandler):
    def do_HEAD(self):
        hub = self.server
        data = hub.files.get(self.path.rpartition("/")[2])
        ranged = hub.resumes and "Range" in self.headers
        start = int(self.headers["Range"][6:-1]) if ranged else 0
        self.send_response(403 if data is None else 206 if ranged else 200)
        self.send_header("X-Repo-Commit", "0" * 40)
        self.send_header("ETag", f'"{hashlib.sha256(data or b"").hexdigest()}"')
        self.send_header("Content-Length", str(len(data or b"") - start))
        self.end_headers()
        return start, (data or b"")[start:]

    def do_GET(self):
        start, data = self.do_HEAD()
        self.server.starts.append(start)
        self.wfile.write(self.server.spoil(data))

    def log_message(self, *_):
        pass


@pytest.fixture
def hub(tmp_path, monkeypatch):
    with ThreadingHTTPServer(("127.0.0.1", 0), Hub) as server:
        server.starts, server.resumes, server.spoil = [], True, lambda data: data
        server.handle_error = lambda *_: None
        server.files = {
            "toy.gguf": READY,
            "config.json": json.dumps(CONFIG).encode(),
            "tokenizer.json": json.dumps(TOKENIZER).encode(),
            "chat_template.jinja": b"{{ messages }}",
            "model.safetensors": save(TENSORS),
        }
        monkeypatch.setenv("HF_ENDPOINT", f"http://127.0.0.1:{server.server_port}")
        monkeypatch.setenv("CARDTELLER_MODELS", str(tmp_path / "models"))
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        yield server
        server.shutdown()


def stop(*_):
    raise Cancelled


def test_the_ready_file_is_fetched_once(hub):
    heard = []
    assert weights.pull(lambda *news: heard.append(news), TOY).read_bytes() == READY
    assert heard[-1] == ("Downloading", len(READY), len(READY))
    weights.pull(stop, TOY)
    assert hub.starts == [0]


@pytest.mark.parametrize(("bits", "error"), [(8, 0.03), (4, 0.5)])
def test_a_refused_file_is_made_from_the_publishers_weights(hub, bits, error, monkeypatch):
    monkeypatch.setattr(convert, "_VALUES_AT_ONCE", 256)
    del hub.files["toy.gguf"]
    path = weights.pull(None, replace(TOY, bits=bits))
    assert [file.name for file in path.parent.iterdir() if file.suffix != ".lock"] == ["Toy.gguf"]
    assert is_smollm3(path)
    assert smollm3_rope_base(path) == 5000
    assert trained_window(path) == CONFIG["max_position_embeddings"]

    reader = gguf.GGUFReader(path)
    assert reader.fields["tokenizer.ggml.tokens"].contents()[2:] == ["ab", "<|end|>", "[PAD4]"]
    assert reader.fields["tokenizer.ggml.merges"].contents() == ["a b"]
    found = {t.name: gguf.dequantize(t.data, t.tensor_type) for t in reader.tensors}
    embeddings, queries, down, norm = (tensor.astype(np.float32) for tensor in TENSORS.values())
    interleaved = [head + row for head in range(0, 32, 4) for row in (0, 2, 1, 3)]
    np.testing.assert_allclose(found["blk.0.attn_q.weight"], queries[interleaved], atol=error)
    np.testing.assert_allclose(found["blk.0.ffn_down.weight"], down, atol=error)
    np.testing.assert_allclose(found["token_embd.weight"], embeddings, atol=0.03)
    np.testing.assert_array_equal(found["output_norm.weight"], norm)


@pytest.mark.parametrize("resumes", [True, False])
def test_an_interrupted_pull_goes_on_from_where_it_stopped(hub, resumes):
    hub.resumes = resumes
    with pytest.raises(Cancelled):
        weights.pull(stop, TOY)
    assert not TOY.path.exists()
    assert weights.pull(None, TOY).read_bytes() == READY
    assert (hub.starts[1] > 0) == resumes


def test_a_connection_that_keeps_dropping_is_picked_up(hub):
    hub.spoil = lambda data: data[:90_000]
    assert weights.pull(None, TOY).read_bytes() == READY


@pytest.mark.parametrize(
    ("spoil", "cause"), [(lambda data: data[::-1], "damaged"), (lambda data: b"", "broke off")]
)
def test_a_bad_download_is_never_taken_for_the_model(hub, spoil, cause):
    hub.spoil, sound = spoil, hub.spoil
    with pytest.raises(CardtellerError, match=cause):
        weights.pull(None, TOY)
    assert not TOY.path.exists()
    hub.spoil = sound
    assert weights.pull(None, TOY).read_bytes() == READY


def test_the_disk_is_checked_first(hub, monkeypatch):
    monkeypatch.setattr(weights, "free_space", lambda folder: 1000)
    with pytest.raises(CardtellerError, match="disk space"):
        weights.pull(None, TOY)
    assert not hub.starts


def test_a_hub_that_refuses_everything_is_named(hub):
    hub.files.clear()
    with pytest.raises(CardtellerError, match=r"refused maker/toy.*403"):
        weights.pull(None, TOY)


def test_a_second_pull_waits_for_the_first(hub):
    def first_finishes(stage, *_):
        assert stage.startswith("Waiting")
        TOY.path.write_bytes(b"theirs")
        lock.release()

    lock = FileLock(TOY.path.with_suffix(".lock"), thread_local=False)
    with ThreadPoolExecutor() as first:  # filelock won't let a thread wait for itself
        first.submit(lock.acquire).result()
    assert weights.pull(first_finishes, TOY).read_bytes() == b"theirs"
    assert not hub.starts


def test_a_pull_goes_through_a_socks_proxy(hub, monkeypatch):
    for name in [name for name in os.environ if name.lower().endswith("_proxy")]:
        monkeypatch.delenv(name)
    with socks_proxy(hub.server_port) as proxy:
        monkeypatch.setenv("ALL_PROXY", proxy)
        monkeypatch.setenv("HF_ENDPOINT", "http://hub.test")
        huggingface_hub.close_session()  # its client reads the variables once
        try:
            assert weights.pull(None, TOY).read_bytes() == READY
        finally:
            huggingface_hub.close_session()
