"""The kernel gives llama.cpp's own sums, and is never needed."""

import ctypes

import numpy as np
import pytest

from cardteller.cli import doctor
from cardteller.llm.embedded import kernel
from cardteller.llm.embedded.tuning import Machine
from tests.support.cli import run


@pytest.fixture(scope="module", params=["AVX2", "the best here"])
def libraries(request, tmp_path_factory):
    if not (kernel.features() and kernel.compiler()):
        pytest.skip("It needs Linux, AVX2 and a compiler.")
    from xllamacpp import xllamacpp

    theirs = ctypes.CDLL(xllamacpp.__file__)
    theirs.ggml_cpu_init()
    using = kernel.NEEDED if request.param == "AVX2" else kernel.features()
    return theirs, ctypes.CDLL(str(kernel.build(tmp_path_factory.mktemp("kernel"), using)))


def blocks(rng, count, scales, values):
    made = np.zeros(count, [("scales", "f2", scales), ("values", "i1", values)])
    made["scales"] = rng.normal(size=made["scales"].shape)
    made["values"] = rng.integers(-127, 128, made["values"].shape)
    return made


@pytest.mark.parametrize("rows", [1, 4, 8, 12, 16, 44])
@pytest.mark.parametrize(("depth", "columns"), [(1, 8), (64, 32), (344, 24), (1030, 16)])
def test_its_products_are_those_of_the_wheel(libraries, rows, depth, columns):
    rng, group = np.random.default_rng(0), min(rows, 4)
    weights = blocks(rng, columns // 8 * depth, 8, 128)
    inputs = blocks(rng, rows // group * depth, group, 32 * group)
    stride, results = columns + 8, []
    for library in libraries:
        out = np.full((rows, stride), 7, "f4")
        product = library[f"ggml_gem{'v' if rows == 1 else 'm'}_q4_0_8x8_q8_0"]
        wide = ctypes.c_size_t(stride)
        product(32 * depth, out.ctypes, wide, weights.ctypes, inputs.ctypes, rows, columns)
        results.append(out)
    assert np.array_equal(*results)


def test_a_compiler_that_fails_costs_only_speed(monkeypatch, tmp_path, capsys):
    monkeypatch.setattr(kernel, "features", lambda: kernel.NEEDED)
    monkeypatch.setattr(kernel, "compiler", lambda: [str(tmp_path / "no-such-compiler")])
    kernel.load(tmp_path)
    assert "without the fast kernel" in capsys.readouterr().err
    assert not list(tmp_path.glob("*.so"))


@pytest.mark.parametrize("compiler", [[], ["cc"]])
def test_doctor_says_when_a_compiler_would_help(monkeypatch, compiler):
    monkeypatch.setattr(doctor, "this_machine", lambda: Machine(2, 8 * 10**9, 0))
    monkeypatch.setattr(kernel, "features", lambda: kernel.NEEDED)
    monkeypatch.setattr(kernel, "compiler", lambda: compiler)
    assert ("ziglang" in run("doctor", "--model", "none").out) == (not compiler)
