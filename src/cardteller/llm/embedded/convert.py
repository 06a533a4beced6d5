"""Turn a publisher's safetensors into a quantised GGUF, a few rows at a time."""

import json
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from math import prod
from pathlib import Path
from typing import Any

import gguf
import ml_dtypes  # noqa: F401  (teaches numpy bfloat16)
import numpy as np
from numpy.typing import NDArray
from safetensors import safe_open

Kind = gguf.GGMLQuantizationType
_PRE_TOKENIZERS = {"smollm3": "smaug-bpe", "llama": "smollm"}
_VALUES_AT_ONCE = 1 << 21


@dataclass(frozen=True)
class _Tensor:
    file: Path
    source: str
    name: str
    shape: tuple[int, ...]
    kind: Kind

    @property
    def size(self) -> int:
        return prod(gguf.quant_shape_to_byte_shape(self.shape, self.kind))


def convert(source: Path, target: Path, bits: int, progress: Callable[[int, int], None]) -> None:
    """Write the model in the folder `source` to `target`, with 4- or 8-bit matrices."""
    config = _read(source / "config.json")
    tensors = list(_tensors(source, config, Kind.Q4_0 if bits == 4 else Kind.Q8_0))
    writer = gguf.GGUFWriter(target, config["model_type"])
    try:
        _describe_model(writer, config)
        _describe_tokenizer(writer, source, config)
        for tensor in tensors:
            writer.add_tensor_info(
                tensor.name, tensor.shape, np.dtype(np.float32), tensor.size, tensor.kind
            )
        writer.write_header_to_file()
        writer.write_kv_data_to_file()
        writer.write_ti_data_to_file()
    finally:
        writer.close()

    done, total = 0, sum(tensor.size for tensor in tensors)
    with target.open("ab") as out:
        for tensor in tensors:
            out.write(bytes(-out.tell() % writer.data_alignment))
            for rows in _rows(tensor, config):
                done += out.write(gguf.quantize(rows, tensor.kind).tobytes())
                progress(done, total)
        out.write(bytes(-out.tell() % writer.data_alignment))


def _read(path: Path) -> Any:
    return json.loads(path.read_text(encoding="utf-8"))


def _tensors(source: Path, config: dict[str, Any], matrices: Kind) -> Iterator[_Tensor]:
    names = gguf.get_tensor_name_map(gguf.MODEL_ARCH.LLAMA, config["num_hidden_layers"])
    for file in sorted(source.glob("*.safetensors")):
        with safe_open(file, "numpy") as stored:
            for key in sorted(stored.keys()):
                name = names.get_name(key, try_suffixes=(".weight",))
                if name is None:
                    raise ValueError(f"unknown tensor {key}")
                shape = tuple(stored.get_slice(key).get_shape())
                kind = matrices if name.startswith("blk.") else Kind.Q8_0
                yield _Tensor(file, key, name, shape, kind if len(shape) > 1 else Kind.F32)


def _rows(tensor: _Tensor, config: dict[str, Any]) -> Iterator[NDArray[np.float32]]:
    count, width = tensor.shape[0], prod(tensor.shape[1:])
    head = config["hidden_size"] // config["num_attention_heads"]
    step = max(1, _VALUES_AT_ONCE // (width * head)) * head
    # Opened for each tensor, so that the pages already read are let go.
    with safe_open(tensor.file, "numpy") as stored:
        whole = stored.get_slice(tensor.source)
        for start in range(0, count, step):
            rows = whole[start : min(start + step, count)].astype(np.float32)
            if tensor.name.endswith(("attn_q.weight", "attn_k.weight")):
                # llama.cpp rotates neighbouring rows; the publisher pairs the halves of a head.
                rows = rows.reshape(-1, 2, head // 2, width).swapaxes(1, 2).reshape(-1, width)
            yield rows


def _describe_model(writer: gguf.GGUFWriter, config: dict[str, Any]) -> None:
    writer.add_context_length(config["max_position_embeddings"])
    writer.add_embedding_length(config["hidden_size"])
    writer.add_feed_forward_length(config["intermediate_size"])
    writer.add_block_count(config["num_hidden_layers"])
    writer.add_head_count(config["num_attention_heads"])
    writer.add_head_count_kv(config["num_key_value_heads"])
    writer.add_layer_norm_rms_eps(config["rms_norm_eps"])
    writer.add_rope_freq_base(float(config["rope_theta"]))
    writer.add_rope_dimension_count(config["hidden_size"] // config["num_attention_heads"])
    writer.add_vocab_size(config["vocab_size"])
    writer.add_quantization_version(gguf.GGML_QUANT_VERSION)


def _describe_tokenizer(writer: gguf.GGUFWriter, source: Path, config: dict[str, Any]) -> None:
    tokenizer = _read(source / "tokenizer.json")
    tokens = [f"[PAD{number}]" for number in range(config["vocab_size"])]
    kinds = [gguf.TokenType.UNUSED] * len(tokens)
    for text, number in tokenizer["model"]["vocab"].items():
        tokens[number], kinds[number] = text, gguf.TokenType.NORMAL
    for added in tokenizer["added_tokens"]:
        kind = gguf.TokenType.CONTROL if added["special"] else gguf.TokenType.USER_DEFINED
        tokens[added["id"]], kinds[added["id"]] = added["content"], kind
    merges = tokenizer["model"]["merges"]

    writer.add_tokenizer_model("gpt2")
    writer.add_tokenizer_pre(_PRE_TOKENIZERS[config["model_type"]])
    writer.add_token_list(tokens)
    writer.add_token_types(kinds)
    writer.add_token_merges([pair if isinstance(pair, str) else " ".join(pair) for pair in merges])
    writer.add_bos_token_id(config["bos_token_id"])
    writer.add_eos_token_id(config["eos_token_id"])
    writer.add_add_bos_token(False)
    template = source / "chat_template.jinja"
    writer.add_chat_template(
        template.read_text(encoding="utf-8")
        if template.exists()
        else _read(source / "tokenizer_config.json")["chat_template"]
    )
