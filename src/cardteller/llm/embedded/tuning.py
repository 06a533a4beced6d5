"""How the embedded server is set up, from the machine that it runs on."""

import os
from dataclasses import dataclass

WINDOW = 4096  # the least, and all that the default model can make use of
SLOTS = 4  # one for each Purpose, and each with a whole window
_WINDOWS = (16_384, 8192)
_CACHE_SHARE = 1 / 30_000  # of a four-bit file's size, for each token, in a typical model
_OURS = 0.7  # of a GPU's memory
_OURS_WITHOUT_A_GPU = 0.5


@dataclass(frozen=True)
class Machine:
    cores: int
    memory: int
    gpu_memory: int  # 0 without a GPU that this build can use

    @property
    def room(self) -> int:
        """Bytes that a model and its cache may take."""
        return int(self.gpu_memory * _OURS or self.memory * _OURS_WITHOUT_A_GPU)


@dataclass(frozen=True)
class Tuning:
    window: int
    batch: int
    threads: int
    flash_attention: bool


def tune(
    machine: Machine, model_bytes: int, window: int | None, trained: int | None = None
) -> Tuning:
    """`window` is the user's wish, and `trained` the longest that the model knows."""
    # Beyond eight threads, memory bandwidth is the limit.
    threads, gpu = min(machine.cores, 8), bool(machine.gpu_memory)
    fitting = (w for w in _WINDOWS if model_bytes * (1 + SLOTS * w * _CACHE_SHARE) <= machine.room)
    # A cancelled call ends between batches, so a CPU's batch is about a second of its reading.
    batch = 512 if gpu else 16 * max(threads, 2)
    window = window or next(fitting, WINDOW)
    return Tuning(min(window, trained or window), batch, threads, flash_attention=gpu)


def this_machine(gpu_memory: int | None = None) -> Machine:
    """Unless `gpu_memory` is given, it loads llama.cpp to ask."""
    import psutil

    cores = psutil.cpu_count(logical=False) or os.cpu_count() or 1
    if hasattr(os, "sched_getaffinity"):
        cores = min(cores, len(os.sched_getaffinity(0)))
    memory = psutil.virtual_memory().total
    return Machine(cores, memory, _gpu_memory() if gpu_memory is None else gpu_memory)


def _gpu_memory() -> int:
    import xllamacpp

    gpus = (d for d in xllamacpp.get_device_info() if d["type"].name.endswith("GPU"))
    return sum(int(device["memory_total"]) for device in gpus)
