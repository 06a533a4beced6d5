import json
import signal
import socket
import subprocess
import sys
from threading import Event
from types import SimpleNamespace

import httpx2
import psutil
import pytest

from cardteller.core.errors import CardtellerError
from cardteller.llm.embedded.weights import DEFAULT
from cardteller.web.addresses import room_addresses
from tests.support.cli import run
from tests.support.tables import GAMES


@pytest.mark.parametrize("game", GAMES)
def test_a_solo_player_goes_to_their_seat_and_a_group_to_its_links(served, game):
    assert 'name="lines"' in served.host.get(f"/new/{game}").text
    assert "Ask the rules" in served.host.get(f"/desk/{game}").text
    for name, players, landing in (("雨 #1", "Ann", "?seat=ann"), ("50%", "Ann, Bo", "/links")):
        new = {"game": game, "name": name, "answers": {"players": players, "lines": "spiders"}}
        url = served.host.post("/api/tables", json=new).json()["url"]
        page = served.host.get(url, follow_redirects=True).raise_for_status()
        assert str(page.url).endswith(landing)
        assert "already a save" in served.host.post("/api/tables", json=new).json()["error"]
        assert name in served.host.get("/").text


def test_the_form_grows_with_its_answers_and_outlasts_bad_ones(served):
    def form(players):
        return served.host.post("/new/merryweather", json={"args": {"players": players}}).text

    assert "Bo&#39;s birthday" in form("Ann, Bo")
    assert 'name="players"' in form("A, B, C, D, E")


def test_a_damaged_save_is_listed_with_its_problem(served):
    served.solo()
    served.app.saves.path("torn").write_text("not a save")
    assert "torn" in served.host.get("/").text
    assert "torn" in served.host.get("/api/tables/torn").json()["error"]


def test_the_model_is_fetched_only_when_asked_and_tables_then_take_it_up(serve, monkeypatch):
    begun, finish, failures = Event(), Event(), ["The disk is full."]

    def pull(progress):
        if failures:
            raise CardtellerError(failures.pop())
        progress("Downloading", 1, 4)
        begun.set()
        finish.wait(30)
        DEFAULT.path.parent.mkdir(parents=True)
        DEFAULT.path.touch()

    monkeypatch.setattr("cardteller.web.narrator.pull", pull)
    monkeypatch.setattr("cardteller.library.embedder.install", lambda: "")
    served = serve(model="local")
    screen = served.merryweather()["screen"]
    assert "GB download" in served.host.get("/").text
    assert failures
    assert "There is no model" in screen.drawer("usage")
    served.host.post("/api/model")
    assert any("The disk is full." in served.host.get("/model").text for _ in range(200))
    with screen.events() as updates:
        assert any(served.host.post("/api/model") and begun.wait(0.2) for _ in range(50))
        assert "Downloading: 25%" in served.host.get("/model").text
        finish.set()
        list(updates)
    assert 'data-state="ready"' in served.host.get("/model").text


def test_the_rooms_address_is_a_real_network_before_a_virtual_one(monkeypatch):
    cards = {"lo": "127.0.0.1", "docker0": "172.17.0.1", "wlan0": "10.0.0.7", "eth0": "192.168.1.2"}
    found = {n: [SimpleNamespace(family=socket.AF_INET, address=ip)] for n, ip in cards.items()}
    states = {name: SimpleNamespace(isup=name != "eth0") for name in cards}
    monkeypatch.setattr(psutil, "net_if_addrs", lambda: found)
    monkeypatch.setattr(psutil, "net_if_stats", lambda: states)
    assert room_addresses() == ["10.0.0.7", "172.17.0.1"]


@pytest.mark.parametrize("address", ["", "127.0.0.1", "10.0.0.300", "10.0.0.7:80", "http://den"])
def test_an_address_that_no_phone_could_use_is_refused(address):
    result = run("serve", "--port", 0, "--address", address, "--model", "none")
    assert (result.status, "This machine has" in result.err) == (2, True)


def test_a_port_in_use_is_a_message(served):
    result = run("serve", "--port", served.server.port, "--model", "none")
    assert result.status == 1
    assert "--port" in result.err


@pytest.mark.skipif(sys.platform == "win32", reason="Windows can't send Ctrl-C to one process")
def test_serve_prints_one_line_and_stops_cleanly():
    main = "import sys; from cardteller.cli import main; sys.exit(main())"
    command = [sys.executable, "-c", main, "serve", "--port", "0", "--json", "--model", "none"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE) as server:
        try:
            url = json.loads(server.stdout.readline())["url"]
            tables = httpx2.get(url.replace("/?", "/api/tables?"), trust_env=False).json()
        finally:
            server.send_signal(signal.SIGINT)
        assert server.communicate(timeout=30) == (b"", b"")
    assert (tables, server.returncode) == ({"tables": []}, 0)
