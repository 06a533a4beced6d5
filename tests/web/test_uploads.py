import os
import re
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.support.adventuring import TOLL_HOUSE, toll_house

FILES = "/api/files/turn-of-the-card/adventure"
LARGE = TOLL_HOUSE.read_bytes() + b"# padding\n" * 25_000  # far past the limit of other requests


def upload(served, content, name="mine.yaml", path=FILES):
    return served.host.post(path, content=content, params={"name": name})


def kept(served):
    return sorted(path.name for path in served.app.settings.home.glob("uploads/*/*"))


def test_a_file_is_kept_under_a_plain_name_until_it_is_old(served):
    first = upload(served, LARGE, "../My Café.YAML").json()["answer"]
    assert kept(served) == ["my-café.yaml"]
    os.utime(Path(first).parent, (0, 0))
    upload(served, LARGE)
    assert kept(served) == ["mine.yaml"]


@pytest.mark.parametrize(
    ("content", "path", "error"),
    [
        (b"title: x\nstrat: y", FILES, "line 2"),
        (LARGE * 2, FILES, "limit is 300 kB"),
        (LARGE, "/api/files/turn-of-the-card/players", "no such file"),
    ],
    ids=["faulty", "too large", "not a file's question"],
)
def test_a_refused_file_is_not_kept(served, content, path, error):
    assert error in upload(served, content, path=path).json()["error"]
    assert kept(served) == []


def test_only_the_host_may_send_a_file_and_other_requests_stay_small(served):
    assert served.stranger.post(FILES, content=b"x").status_code in (401, 403)
    assert served.host.post("/api/tables", json={"game": "x" * 70_000}).status_code == 413


def test_the_host_picks_a_file_mends_it_and_plays(served, visit):
    page = visit(served.server.url)
    page.get_by_role("link", name="New game of Turn of the Card").click()
    page.get_by_role("radio", name="An adventure file of my own").check()
    field = page.locator("[data-field=adventure]")
    file = {"name": "mine.yaml", "mimeType": "text/yaml"}
    field.locator("[type=file]").set_input_files(file | {"buffer": b"strat: y"})
    expect(field).to_have_attribute("data-fault", re.compile("line 1 .*unknown key"))
    field.locator("[type=file]").set_input_files(file | {"buffer": LARGE})
    page.get_by_role("button", name="Deal the cards").click()
    expect(page.locator("#story")).to_contain_text(toll_house()["premise"])
