"""The embedded model's real answers, replayed from cassettes/NAME.yaml.

    with cassette("judge-a-leap") as model:
        assert model.fill(request, form)["Risky"] == "yes"

With CARDTELLER_RECORD=1 the same block records from the embedded model. Requests are matched on
method, path and body, so a changed prompt fails the test until it is recorded again.
"""

import json
import os
from contextlib import contextmanager, nullcontext
from pathlib import Path
from unittest.mock import patch

import vcr

from cardteller.library.library import Library
from cardteller.llm.call import Address
from cardteller.llm.embedded.local import LocalModel
from cardteller.llm.embedded.server import Server
from cardteller.llm.embedded.weights import DEFAULT
from cardteller.llm.model import ModelFault

FOLDER = Path(__file__).parents[2] / "cassettes"
_ORIGIN = "http://127.0.0.1"
_WEIGHTS = DEFAULT.path  # read now, before a fixture points the cache at a scratch folder
_MODELS = str(_WEIGHTS.parent)


class _NoServer(Server):
    def start(self):
        pass

    def address(self):
        return Address(f"{_ORIGIN}/v1", self.name, "replayed")

    def has_died(self):
        return False


class _Replayed(LocalModel):
    """All of the real model but its cache, which changes only how soon a reply comes."""

    def __init__(self):
        super().__init__(_NoServer(_WEIGHTS), timeout=60)
        self.unrecorded = []

    def warm(self, request, form=(), cancel=None):
        pass

    def _cached(self, slot, call):
        return nullcontext([])

    def _attempt(self, call, slot):
        try:
            yield from super()._attempt(call, slot)
        except ModelFault:
            self.unrecorded.append(call.request.user)
            raise


@contextmanager
def cassette(name):
    path = FOLDER / f"{name}.yaml"
    recorder = vcr.VCR(
        match_on=("method", "path", "body"),
        before_record_request=_plain_request,
        before_record_response=_plain_response,
    )
    if os.environ.get("CARDTELLER_RECORD") == "1":
        with _recording(recorder, path) as model:
            yield model
        return
    assert path.exists(), f"{path.name} is missing: record it with `make cassettes`"
    model = _Replayed()
    try:
        with recorder.use_cassette(str(path), record_mode="none", allow_playback_repeats=True):
            yield model
    finally:
        model.close()
        # The product would hide the miss by letting the oracle stand in.
        assert not model.unrecorded, (
            f"{path.name} has no answer to {model.unrecorded[0]!r}: run `make cassettes`"
        )


@contextmanager
def _recording(recorder, path):
    draft = path.with_suffix(".part")
    draft.unlink(missing_ok=True)
    # A replay has no embedder, so what is recorded must not depend on the one in the real cache.
    with (
        patch.dict("os.environ", {"CARDTELLER_MODELS": _MODELS}),
        patch.object(Library, "embed", return_value=None),
    ):
        model = LocalModel(Server(_WEIGHTS), timeout=600)
        try:
            model.address()
            with recorder.use_cassette(str(draft), record_mode="all"):
                yield model
        finally:
            model.close()
            if draft.exists():
                draft.replace(path)


def _plain_request(request):
    """Without its headers or port, or None for a request that only tends the cache."""
    body = json.loads(request.body)
    if not (body.get("max_tokens") or body.get("with_pieces")):
        return None
    request.uri = _ORIGIN + request.path
    request.headers = {"content-type": "application/json"}
    return request


def _plain_response(response):
    kinds = {k: v for k, v in response["headers"].items() if k.lower() == "content-type"}
    return response | {"headers": kinds}
