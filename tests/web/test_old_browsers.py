"""What Safari 15.4 can't parse or doesn't draw. The browser tests take away what it can't call."""

import re

import pytest

from cardteller.registry import GAMES
from cardteller.web.drawing import FOLDER

TOO_NEW = {
    ".js": r"\(\?<[=!]|\bstatic \{|\.to(Sorted|Reversed|Spliced)\(|\.groupBy\(|withResolvers"
    r"|AbortSignal\.(any|timeout)|checkVisibility",
    ".css": r"color-mix\(|@container|@starting-style|@scope|:popover-open|subgrid|light-dark\("
    r"|\dcq[whib]|&|\(width [<>]",
    ".html": r"\bpopover|importmap|<search",
}
FILES = [
    path
    for folder in (FOLDER, *(game.folder for game in GAMES.values()))
    for path in folder.rglob("*")
    if path.suffix in TOO_NEW
]


@pytest.mark.parametrize("suffix", TOO_NEW)
def test_no_page_needs_a_later_browser(suffix):
    lines = [
        f"{path.name}: {line}"
        for path in FILES
        if path.suffix == suffix
        for line in path.read_text(encoding="utf-8").splitlines()
    ]
    assert lines
    assert [each for each in lines if re.search(TOO_NEW[suffix], each.split("@supports")[0])] == []
