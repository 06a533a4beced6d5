"""Saves that change under a running server, from the lobby or from another program."""

import shutil

import pytest

from tests.support.adventuring import TOLL_HOUSE
from tests.support.cli import run


@pytest.fixture
def mara(served):
    """In the kitchen, which began the second scene, and has since read the diary."""
    mara = served.solo(adventure=str(TOLL_HOUSE))
    for line in ("I go to the kitchen", "I read the diary"):
        mara.wait_for("act")
        mara.move("act", text=line)
    mara.wait_for("act")
    return mara


def names(served):
    return [save["name"] for save in served.host.get("/api/tables").json()["tables"]]


@pytest.mark.parametrize("how", ["deleted", "command", "lobby"])
def test_a_save_that_has_gone_is_neither_shown_nor_played(served, mara, how):
    with mara.events() as updates:
        next(updates)
        if how == "deleted":
            served.app.saves.path("heist").unlink()
        elif how == "command":
            assert run("remove", "heist", "--yes").status == 0
        else:
            served.host.post("/api/tables/heist/remove").raise_for_status()
        list(updates)
    assert mara.send("act", text="I wait").status_code == 404
    assert "no save of that name" in mara.http.get(mara.page).text
    assert names(served) == []


@pytest.mark.parametrize("how", ["command", "lobby"])
def test_a_restored_save_is_played_on_by_the_same_link(served, mara, how):
    if how == "command":
        assert run("restore", "heist").status == 0
    else:
        served.host.post("/api/tables/heist/restore").raise_for_status()
    assert "I read the diary" not in mara.story()
    mara.wait_for("act")
    mara.move("act", text="I go to the yard")
    assert "I go to the yard" in run("export", "heist", "--json").json["text"]


@pytest.mark.parametrize("how", ["made anew", "copied over"])
def test_a_name_that_is_used_again_shows_the_new_game_and_ends_the_old_links(served, mara, how):
    saves = served.app.saves
    served.app.new_table("merryweather", "other", {"players": "Ann"}).close()
    if how == "made anew":
        saves.path("other").replace(saves.path("heist"))
    else:
        shutil.copyfile(saves.path("other"), saves.path("heist"))
    assert served.host.get("/api/tables/heist").json()["view"]["game"] == "merryweather"
    assert mara.send("act", text="I wait").status_code == 401
    assert served.seats("heist")["ann"].move("limits", lines="spiders")


def test_links_follow_a_save_that_is_renamed(served, mara):
    story = mara.story()
    served.host.post("/api/tables/heist/rename", json={"name": "雨 #2"}).raise_for_status()
    assert names(served) == ["雨 #2"]
    page = mara.http.get(mara.page, params={"token": mara.token}, follow_redirects=True)
    assert story[-1][:20] in page.raise_for_status().text
    assert served.app.saves.has_backup("雨 #2")
    assert served.stranger.get(mara.page, params={"token": "guess"}).status_code == 401


def test_a_refused_change_loses_nothing_and_the_table_goes_on(served, mara):
    served.merryweather()
    for change in ("rename", "branch"):
        for name in ("year", "../out", " "):
            refused = served.host.post(f"/api/tables/heist/{change}", json={"name": name})
            assert refused.status_code == 400
    for name in ("heist", "heist.sqlite", "nobody.removed-1"):
        assert served.host.post(f"/api/removed/{name}/erase").status_code == 400
    assert sorted(names(served)) == ["heist", "year"]
    assert mara.move("act", text="I go to the yard")


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_backup_imports_beside_its_original(served, mara, encoding):
    text = served.host.get("/tables/heist/backup.jsonl").text
    data = text.replace("\n", "\r\n").encode(encoding)
    assert served.host.post("/api/import", content=data).json()["name"] == "heist-2"
    assert served.seats("heist-2")["mara"].story() == mara.story()


@pytest.mark.parametrize("data", [b"", b"# A chronicle\n", b"\x00\xff\xfe\x01" * 50])
def test_only_a_backup_imports(served, data):
    refused = served.host.post("/api/import", params={"name": "ours.md"}, content=data)
    assert (refused.status_code, "ours.md" in refused.json()["error"]) == (400, True)
    assert names(served) == []
