"""The embedded server's set-up on machines unlike the one that runs the tests."""

import json

import pytest

from cardteller.cli import doctor
from cardteller.llm.embedded.child import parameters
from cardteller.llm.embedded.tuning import Machine, Tuning, tune
from tests.support.cli import run

GB = 10**9
LAPTOP, DESKTOP, GAMING = (
    Machine(2, 8 * GB, 0),
    Machine(16, 32 * GB, 0),
    Machine(6, 16 * GB, 24 * GB),
)


@pytest.mark.parametrize(
    ("machine", "tuning"),
    [
        (LAPTOP, Tuning(4096, 32, 2, flash_attention=False)),
        (DESKTOP, Tuning(16_384, 128, 8, flash_attention=False)),
        (GAMING, Tuning(16_384, 512, 6, flash_attention=True)),
    ],
)
def test_the_tuning_follows_the_machine_and_reaches_llama_cpp(machine, tuning, tmp_path):
    assert tune(machine, 5 * GB, None) == tuning
    assert tune(machine, 5 * GB, 6000).window == 6000
    assert tune(machine, 5 * GB, None, trained=2048).window == 2048
    (model := tmp_path / "gemma.gguf").write_bytes(b"GGUF")
    params = parameters(model, tmp_path, "key", tuning)
    assert (params.n_ctx // params.n_parallel, params.n_ubatch) == (tuning.window, tuning.batch)
    assert ("DISABLED" not in params.flash_attn_type.name) == tuning.flash_attention
    assert params.swa_full


@pytest.mark.parametrize(
    ("machine", "suggested"),
    [(LAPTOP, None), (Machine(6, 16 * GB, 0), "8B"), (DESKTOP, "12B"), (GAMING, "12B")],
)
def test_doctor_suggests_a_larger_model_only_where_one_would_run(machine, suggested, monkeypatch):
    monkeypatch.setattr(doctor, "this_machine", lambda: machine)
    monkeypatch.setattr(doctor, "_library", lambda app: [])
    said = json.dumps(run("doctor", "--json").json)
    assert suggested in said if suggested else "larger model" not in said
