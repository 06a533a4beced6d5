"""The embedded server's own process. `Server` starts it, with the arguments of `main`."""

import json
import os
import secrets
import sys
from collections.abc import Callable
from pathlib import Path
from threading import Thread
from typing import Any

from filelock import FileLock, Timeout

from cardteller.llm.embedded import kernel
from cardteller.llm.embedded.header import is_smollm3, trained_window
from cardteller.llm.embedded.server import LOCK, RECORD
from cardteller.llm.embedded.tuning import SLOTS, Tuning, this_machine, tune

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


def parameters(model: Path, folder: Path, key: str, tuning: Tuning) -> Any:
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
    # Gemma's layers forget all but their last tokens, and then a changed prompt is reread whole.
    params.swa_full = True

    params.n_parallel, params.n_ctx = SLOTS, SLOTS * tuning.window
    params.slot_save_path = f"{folder}{os.sep}"
    params.cache_ram_mib, params.cache_idle_slots = 0, False  # prompt_cache.py does this on disk
    # Weights are repacked for the CPU, so mapping the file as well would hold them twice.
    params.load_mode = llama.llama_load_mode.LLAMA_LOAD_MODE_NONE
    if not tuning.flash_attention:
        params.flash_attn_type = llama.llama_flash_attn_type.LLAMA_FLASH_ATTN_TYPE_DISABLED
    params.n_batch = params.n_ubatch = tuning.batch
    for cpu in (params.cpuparams, params.cpuparams_batch):
        cpu.n_threads, cpu.poll = tuning.threads, 0
    return params


def _exit_with_parent(first: Callable[[], None] = lambda: None) -> Thread:
    """Call it after the imports: on Windows, loading a library waits for a blocked read."""

    def watch() -> None:
        os.read(sys.stdin.fileno(), 1)
        first()
        os._exit(0)  # the wheel's server has no way to be stopped

    watcher = Thread(target=watch, daemon=True)
    watcher.start()
    return watcher


def _announce(folder: Path, address: str, key: str, tuning: Tuning) -> None:
    draft = folder / "server.part"
    draft.touch(mode=0o600)
    record = {"url": f"{address}/v1", "key": key, "pid": os.getpid(), "window": tuning.window}
    draft.write_text(json.dumps(record), encoding="utf-8")
    draft.replace(folder / RECORD)


def _serve(model: Path, folder: Path, key: str, window: int | None) -> None:
    kernel.load(folder)
    import xllamacpp

    tuning = tune(this_machine(), model.stat().st_size, window, trained_window(model))
    watcher = _exit_with_parent()
    server = xllamacpp.Server(parameters(model, folder, key, tuning))
    _announce(folder, server.listening_address, key, tuning)
    watcher.join()


def _serve_with(program: str, model: Path, folder: Path, key: str, window: int | None) -> None:
    from cardteller.llm.embedded import own_server

    tuning = tune(
        this_machine(own_server.gpu_memory(program)),
        model.stat().st_size,
        window,
        trained_window(model),
    )
    template = _CHATML if is_smollm3(model) else None
    process, address = own_server.start(program, model, folder, key, tuning, template)

    def end() -> None:
        process.kill()
        process.wait()

    _exit_with_parent(end)
    if own_server.has_loaded(process, address):
        _announce(folder, address, key, tuning)
    process.wait()


def main(model: Path, folder: Path, window: int | None, program: str) -> None:
    lock = FileLock(folder / LOCK)
    try:
        lock.acquire(timeout=1)
    except Timeout:
        return  # another process got there first, and its server will do for both
    for stale in (folder / RECORD, *folder.glob("*.held"), *folder.glob("*.part")):
        stale.unlink(missing_ok=True)

    # Threads that spin while they wait are several times slower once anything else wants a core.
    os.environ.setdefault("OMP_WAIT_POLICY", "passive")
    key = secrets.token_urlsafe(32)
    if program:
        _serve_with(program, model, folder, key, window)
    else:
        _serve(model, folder, key, window)


if __name__ == "__main__":
    main(Path(sys.argv[1]), Path(sys.argv[2]), int(sys.argv[3]) or None, sys.argv[4])
