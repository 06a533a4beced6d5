"""The embedded server's own process: `python -m cardteller.llm.embedded.child MODEL FOLDER`."""

import json
import os
import secrets
import sys
from pathlib import Path
from threading import Thread
from typing import Any, get_args

import psutil
from filelock import FileLock, Timeout

from cardteller.llm.embedded.header import is_smollm3
from cardteller.llm.embedded.server import LOCK, RECORD, WINDOW
from cardteller.llm.model import Purpose

# SmolLM3's own template adds a long preamble with today's date, which no cache would survive.
# Past replies keep the empty reasoning block that they were written after.
_CHATML = r"""
{%- set assistant = '<|im_start|>assistant\n<think>\n\n</think>\n' -%}
{%- for message in messages -%}
  {{- assistant if message.role == 'assistant' else '<|im_start|>' + message.role + '\n' -}}
  {{- message.content + '<|im_end|>\n' -}}
{%- endfor -%}
{%- if add_generation_prompt -%}{{- assistant -}}{%- endif -%}
""".strip()


def _parameters(model: Path, folder: Path, key: str) -> Any:
    import xllamacpp as llama

    params = llama.CommonParams()
    params.model.path = str(model)
    params.model_alias = {model.stem}
    params.verbosity = 2  # warnings and errors

    params.hostnames, params.port, params.api_keys = ["127.0.0.1"], 0, [key]
    params.cors_origins, params.cors_credentials = "", False
    params.ui, params.offline = False, True

    params.default_template_kwargs = {"enable_thinking": "false"}
    params.enable_reasoning = 0
    if is_smollm3(model):
        params.chat_template = _CHATML  # and its cache is shifted by slide.py
        params.cache_type_k = llama.ggml_type.GGML_TYPE_Q8_0
    else:
        params.n_cache_reuse = 16

    params.n_parallel = len(get_args(Purpose))
    params.n_ctx = WINDOW * params.n_parallel
    params.slot_save_path = f"{folder}{os.sep}"
    params.cache_ram_mib, params.cache_idle_slots = 0, False  # prompt_cache.py does this on disk
    # Weights are repacked for the CPU, so mapping the file as well would hold them twice.
    params.load_mode = llama.llama_load_mode.LLAMA_LOAD_MODE_NONE
    params.flash_attn_type = llama.llama_flash_attn_type.LLAMA_FLASH_ATTN_TYPE_DISABLED
    # A cancelled call ends between batches, and larger ones read no faster on a CPU.
    params.n_batch = params.n_ubatch = 32
    for cpu in (params.cpuparams, params.cpuparams_batch):
        cpu.n_threads, cpu.poll = _threads(), 0
    return params


def _threads() -> int:
    cores = psutil.cpu_count(logical=False) or os.cpu_count() or 1
    if hasattr(os, "sched_getaffinity"):
        cores = min(cores, len(os.sched_getaffinity(0)))
    return min(cores, 8)  # beyond that, memory bandwidth is the limit


def _exit_with_parent() -> None:
    os.read(sys.stdin.fileno(), 1)
    os._exit(0)  # the server has no way to be stopped


def main(model: Path, folder: Path) -> None:
    lock = FileLock(folder / LOCK)
    try:
        lock.acquire(timeout=1)
    except Timeout:
        return  # another process got there first, and its server will do for both
    for stale in (folder / RECORD, *folder.glob("*.held"), *folder.glob("*.part")):
        stale.unlink(missing_ok=True)

    # Threads that spin while they wait are several times slower once anything else wants a core.
    os.environ.setdefault("OMP_WAIT_POLICY", "passive")
    import xllamacpp

    # After the imports: on Windows, loading a library waits for a blocked read of stdin.
    watcher = Thread(target=_exit_with_parent, daemon=True)
    watcher.start()
    key = secrets.token_urlsafe(32)
    server = xllamacpp.Server(_parameters(model, folder, key))

    draft = folder / "server.part"
    draft.touch(mode=0o600)
    record = {"url": f"{server.listening_address}/v1", "key": key, "pid": os.getpid()}
    draft.write_text(json.dumps(record), encoding="utf-8")
    draft.replace(folder / RECORD)
    watcher.join()


if __name__ == "__main__":
    main(Path(sys.argv[1]), Path(sys.argv[2]))
