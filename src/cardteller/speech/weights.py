"""The Whispers that can be pulled, and pulling one."""

from dataclasses import dataclass
from pathlib import Path

from cardteller.llm.embedded.weights import Progress, download_all, obtain_once, size_in_words
from cardteller.resources import models_folder

ENCODER, DECODER = "onnx/encoder_model.onnx", "onnx/decoder_model_merged.onnx"
FILES = ("config.json", "vocab.json", "added_tokens.json", "tokenizer.json", ENCODER, DECODER)


@dataclass(frozen=True)
class WhisperWeights:
    name: str
    size: int

    @property
    def folder(self) -> Path:
        return models_folder() / self.name

    @property
    def sentence(self) -> str:
        """What a user is asked to agree to."""
        size = size_in_words(self.size)
        return f"The speech model, {self.name}, is a {size} download from Hugging Face."

    def pull(self, progress: Progress | None = None) -> Path:
        """The caller has the user's consent."""

        def obtain(work: Path, report: Progress) -> Path:
            (work / ENCODER).parent.mkdir(exist_ok=True)
            download_all(f"onnx-community/{self.name}", FILES, work, 0, report)
            return work

        return obtain_once(self.name, self.folder, self.size, obtain, progress)


SIZES = {
    size: WhisperWeights(f"whisper-{size}", megabytes * 1_000_000)
    for size, megabytes in (("tiny", 155), ("base", 295), ("small", 970))
}
