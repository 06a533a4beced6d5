"""The local embedding model. Only `install` downloads it, and running this module calls that."""

import json
import os
import sys
from collections.abc import Sequence
from functools import cache
from pathlib import Path
from threading import Lock
from typing import TYPE_CHECKING

from cardteller.core.errors import CardtellerError
from cardteller.resources import models_folder

if TYPE_CHECKING:
    from fastembed import TextEmbedding

REPOSITORY = "Xenova/all-MiniLM-L6-v2"
_WEIGHTS = "onnx/model_quantized.onnx"
_FILES = ("config.json", "special_tokens_map.json", "tokenizer.json", "tokenizer_config.json")
FETCH_COMMAND = "cardteller model pull"
SENTENCE = "The embedding model, which reads lines and searches by meaning, is a 24 MB download."


class EmbedderFault(CardtellerError):
    """The embedding model is missing or won't load."""


class MiniLM:
    """Loaded on first use, and safe to call from any thread."""

    name = f"{REPOSITORY}/{_WEIGHTS}"

    def __init__(self) -> None:
        self.folder = models_folder() / "all-MiniLM-L6-v2"
        self._lock = Lock()
        self._model: TextEmbedding | None = None

    def present(self) -> bool:
        return all(os.access(self.folder / file, os.R_OK) for file in (*_FILES, _WEIGHTS))

    def embed(self, texts: Sequence[str]) -> list[list[float]]:
        # A lone surrogate, as an undecodable argument leaves, would stop the tokenizer.
        clean = [text.encode("utf-8", errors="replace").decode("utf-8") for text in texts]
        with self._lock:
            self._model = self._model or self._load()
            # Quantisation is scaled to the batch, so only batches of one give repeatable vectors.
            return [vector.tolist() for vector in self._model.embed(clean, batch_size=1)]

    def words(self) -> frozenset[str]:
        """Those that it knows whole, which are most of everyday English."""
        return _words(self.folder / "tokenizer.json") if self.present() else frozenset()

    def fetch(self) -> None:
        """Download the model (24 MB), unless a working copy is here."""
        from huggingface_hub import hf_hub_download

        try:
            self.embed(["ready"])
        except EmbedderFault:
            damaged = self.present()
            for file in (*_FILES, _WEIGHTS):
                hf_hub_download(REPOSITORY, file, local_dir=self.folder, force_download=damaged)

    def _load(self) -> "TextEmbedding":
        if not self.present():
            raise EmbedderFault(f"The embedding model is missing. Fetch it with `{FETCH_COMMAND}`.")
        try:
            # One thread: queries are short, and the language model needs the cores.
            return _fastembed()(
                REPOSITORY,
                cache_dir=str(self.folder),
                specific_model_path=str(self.folder),
                local_files_only=True,
                threads=1,
            )
        except Exception as error:  # onnxruntime and tokenizers raise bare Exceptions
            raise EmbedderFault(
                f"The embedding model won't load. Fetch it again with `{FETCH_COMMAND}`."
            ) from error


@cache
def _words(tokenizer: Path) -> frozenset[str]:
    return frozenset(json.loads(tokenizer.read_bytes())["model"]["vocab"])


@cache
def _fastembed() -> "type[TextEmbedding]":
    os.environ["ORT_DISABLE_TELEMETRY"] = "1"
    from fastembed import TextEmbedding
    from fastembed.common.model_description import ModelSource, PoolingType

    TextEmbedding.add_custom_model(
        REPOSITORY,
        pooling=PoolingType.MEAN,
        normalization=True,
        sources=ModelSource(hf=REPOSITORY),
        dim=384,
        model_file=_WEIGHTS,
    )
    return TextEmbedding


def install() -> str:
    """Fetch the model and embed the corpus ahead. Says how that went: keywords work without it."""
    from cardteller.library.corpus import load_corpus
    from cardteller.library.vectors import embed_rows

    os.environ.setdefault("HF_HUB_DISABLE_TELEMETRY", "1")
    embedder = MiniLM()
    try:
        embedder.fetch()
    except Exception as error:  # the hub's client raises its own, its HTTP library's and OSError
        cause = str(error).partition("\n")[0] or type(error).__name__
        return (
            f"Warning: the embedding model couldn't be fetched ({cause})\n"
            f"Search will go by keyword until you run `{FETCH_COMMAND}`."
        )
    embed_rows(list(load_corpus().values()), embedder, shared=True)
    return f"The embedding model is ready in {embedder.folder}."


def main() -> None:
    print(install(), file=sys.stderr)


if __name__ == "__main__":
    main()
