"""A `llama-server` of the user's own, which may suit their machine better than the wheel's."""

import os
import re
import socket
import subprocess
import time
from pathlib import Path

import httpx2

from cardteller.llm.embedded.tuning import SLOTS, Tuning


def gpu_memory(program: str) -> int:
    listed = subprocess.run([program, "--list-devices"], capture_output=True, check=False).stdout
    return sum(int(size) << 20 for size in re.findall(rb"\((\d+) MiB, \d+ MiB free\)", listed))


def start(
    program: str, model: Path, folder: Path, key: str, tuning: Tuning, template: str | None
) -> tuple["subprocess.Popen[bytes]", str]:
    """The process and its address. `template` is for SmolLM3, whose cache slide.py shifts."""
    with socket.socket() as free:
        free.bind(("127.0.0.1", 0))
        port = free.getsockname()[1]
    flags = {
        "--model": model,
        "--alias": model.stem,
        "--host": "127.0.0.1",
        "--port": port,
        "--parallel": SLOTS,
        "--ctx-size": SLOTS * tuning.window,
        "--batch-size": tuning.batch,
        "--ubatch-size": tuning.batch,
        "--threads": tuning.threads,
        "--poll": 0,
        "--flash-attn": "auto" if tuning.flash_attention else "off",
        "--slot-save-path": f"{folder}{os.sep}",
        "--chat-template-kwargs": '{"enable_thinking": false}',
    }
    flags |= (
        {"--chat-template": template, "--cache-type-k": "q8_0"}
        if template
        else {"--cache-reuse": 16}
    )
    # These come and go between versions, and an unknown variable is harmless where a flag isn't.
    variables = {
        "LLAMA_API_KEY": key,
        "LLAMA_ARG_CACHE_RAM": "0",
        "LLAMA_ARG_CACHE_IDLE_SLOTS": "0",
        "LLAMA_ARG_MMAP": "0",
        "LLAMA_ARG_REASONING": "off",
        "LLAMA_ARG_SWA_FULL": "1",
        "LLAMA_ARG_UI": "0",
        "LLAMA_ARG_WEBUI": "0",
    }
    inherited = {name: v for name, v in os.environ.items() if not name.startswith("LLAMA_ARG_")}
    command = [program, "--jinja", *(str(part) for flag in flags.items() for part in flag)]
    process = subprocess.Popen(command, stdin=subprocess.DEVNULL, env=inherited | variables)
    return process, f"http://127.0.0.1:{port}"


def has_loaded(process: "subprocess.Popen[bytes]", address: str) -> bool:
    """Wait for it. False if it ends first."""
    with httpx2.Client(trust_env=False) as client:
        while process.poll() is None:
            try:
                if client.get(f"{address}/health").is_success:
                    return True
            except httpx2.HTTPError:
                pass
            time.sleep(0.1)
    return False
