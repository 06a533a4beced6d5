"""onnx-asr's Whisper, with a decoding loop of our own. Slow to import.

The library's loop can't be told the table's names, be interrupted, or say how sure it was.
"""

import json
from collections.abc import Callable, Sequence
from pathlib import Path
from threading import Lock
from typing import Any

import numpy as np
import onnxruntime
from onnx_asr.models.whisper import WhisperHf
from onnx_asr.preprocessors.numpy_preprocessor import WhisperPreprocessorNumpy
from tokenizers import Tokenizer

from cardteller.speech.audio import RATE, Samples
from cardteller.speech.weights import DECODER, ENCODER

_MOST_HINT_TOKENS = 100
_TOKENS_A_SECOND = 8  # twice as many as quick talk has
_LEAST_SURE = -1.0  # the mean log-probability below which Whisper's authors distrust it
_LOOP_TOKENS = 24
_ENGLISH_ONLY = 51_864  # the size of such a model's vocabulary


class Decoder(WhisperHf):
    def __init__(self, folder: Path) -> None:
        options = onnxruntime.SessionOptions()
        options.log_severity_level = 3
        # Threads that spin while they wait would take the cores from the language model.
        options.add_session_config_entry("session.intra_op.allow_spinning", "0")
        # Packing and folding each copy the weights: 400 MB in all, to save a few hundredths.
        options.add_session_config_entry("session.disable_prepacking", "1")
        options.enable_mem_pattern = False  # which would set a second 170 MB aside
        session: Any = {
            "sess_options": options,
            "providers": ["CPUExecutionProvider"],
            "disabled_optimizers": ["ConstantFolding"],
        }
        files = {name: folder / f"{name}.json" for name in ("config", "vocab", "added_tokens")}
        super().__init__(
            files | {"encoder": folder / ENCODER, "decoder": folder / DECODER},
            WhisperPreprocessorNumpy,
            session,
        )
        config = json.loads(files["config"].read_bytes())
        task = [] if config["vocab_size"] == _ENGLISH_ONLY else ["en", "transcribe"]
        self._start = [
            self._tokens[f"<|{t}|>"] for t in ("startoftranscript", *task, "notimestamps")
        ]
        self._not_speech: list[int] = config.get("suppress_tokens") or []  # such as ♪ and [
        self._encoding = Lock()  # each encoding at once would keep 170 MB for good
        self._tokenizer = Tokenizer.from_file(str(folder / "tokenizer.json"))

    def words(self, speech: Samples, names: Sequence[str], give_way: Callable[[], object]) -> str:
        """Nothing, if it could make nothing of the sound."""
        louder = speech * (0.5 / max(float(np.abs(speech).max()), 0.01))
        give_way()
        with self._encoding:
            heard = self._encode(louder[None], np.array([len(speech)]))
        prompt, state = [*self._hint(names), *self._start], self._create_state()
        said: list[int] = []
        sureness: list[float] = []
        while len(said) < 10 + _TOKENS_A_SECOND * len(speech) / RATE:
            give_way()
            logits, state = self._decode(np.array([prompt + said]), state, heard)
            scores = logits[0, -1, : self._eos_token_id + 1].copy()
            scores[[token for token in self._not_speech if token < self._eos_token_id]] = -np.inf
            token = int(scores.argmax())
            sureness.append(-float(np.log(np.exp(scores - scores[token]).sum())))
            if token == self._eos_token_id:
                break
            said.append(token)
            if looped := _looped(said):
                del said[-looped:], sureness[-looped:]
                break
        text: str = self._tokenizer.decode(said).strip()
        return text if np.mean(sureness) >= _LEAST_SURE else ""

    def _hint(self, names: Sequence[str]) -> list[int]:
        """Whisper spells a name as it was spelled in what it takes for the talk before."""
        if not names:
            return []
        hint = self._tokenizer.encode(f" {', '.join(names)}.", add_special_tokens=False).ids
        words = [token for token in hint if token < self._eos_token_id]
        return [self._tokens["<|startofprev|>"], *words[:_MOST_HINT_TOKENS]]


def _looped(tokens: Sequence[int]) -> int:
    """How many of the last tokens only repeat a phrase, once it is plain that they won't stop."""
    for length in range(1, len(tokens) // 3 + 1):
        times = max(3, -(-_LOOP_TOKENS // length))
        if tokens[-length * times :] == list(tokens[-length:]) * times:
            return length * (times - 1)
    return 0
