"""Whatever was released keeps working. The fixture only ever gains lines."""

from pathlib import Path

import pytest

from tests.support.surface import SECTIONS

RELEASED = Path(__file__).parents[1] / "fixtures" / "released-surface.txt"


@pytest.mark.parametrize("section", SECTIONS)
def test_nothing_released_has_gone(section):
    blocks = (block.splitlines() for block in RELEASED.read_text("utf-8").strip().split("\n\n"))
    promised = {heading: lines for heading, *lines in blocks}[f"[{section.__name__}]"]
    assert sorted(set(promised) - set(section())) == []
