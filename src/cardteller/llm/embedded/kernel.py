"""Gives llama.cpp faster products than its wheel has, by loading kernel.c ahead of it."""

import ctypes
import hashlib
import platform
import shutil
import subprocess
import sys
from importlib.util import find_spec
from pathlib import Path

SOURCE = Path(__file__).with_suffix(".c")
NEEDED = ("avx2", "f16c", "fma")
_BETTER = ("avx512f", "avx512vl", "avx512_vnni")
_FLAGS = ("-O3", "-shared", "-fPIC", "-ffreestanding", "-nostdlib", "-fno-stack-protector")


def features() -> tuple[str, ...]:
    """Those of this CPU that the kernel can use. Empty if it can't be used at all."""
    # Only Linux lets one library's functions stand in for another's.
    if (platform.system(), platform.machine()) != ("Linux", "x86_64"):
        return ()
    has = set(Path("/proc/cpuinfo").read_text(encoding="utf-8").split())
    return next((wanted for wanted in (NEEDED + _BETTER, NEEDED) if has >= set(wanted)), ())


def compiler() -> list[str]:
    """Empty if there is none. Zig's comes with the `fast` extra."""
    if find_spec("ziglang"):
        return [sys.executable, "-P", "-m", "ziglang", "cc"]
    return ["cc"] if shutil.which("cc") else []


def build(folder: Path, using: tuple[str, ...]) -> Path:
    """It takes a second, once for each version of the source and each compiler."""
    command = [*compiler(), *_FLAGS, *(f"-m{name.replace('_', '')}" for name in using)]
    digest = hashlib.sha256(SOURCE.read_bytes() + repr(command).encode()).hexdigest()
    library = folder / f"kernel-{digest[:16]}.so"
    if not library.exists():
        draft = library.with_suffix(".part")
        subprocess.run([*command, SOURCE, "-o", draft], stdin=subprocess.DEVNULL, check=True)
        draft.replace(library)
    return library


def load(folder: Path) -> None:
    """Call it before xllamacpp is imported. Without it the sums are the same, and slower."""
    if (using := features()) and compiler():
        try:
            ctypes.CDLL(str(build(folder, using)), mode=ctypes.RTLD_GLOBAL)
        except (OSError, subprocess.CalledProcessError) as error:
            print(f"Going on without the fast kernel: {error}", file=sys.stderr)
