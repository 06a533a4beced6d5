import json
import os
import re
import stat

import pytest

from cardteller.core.errors import CardtellerError
from cardteller.web import desk, gate, hearing, lobby, play, saves
from cardteller.web.tokens import Tokens
from tests.support.adventuring import TOLL_HOUSE


def test_the_hosts_token_works_as_a_parameter_a_header_or_the_cookie(served):
    served.solo()
    browser, token = served.client(), served.site.tokens.host
    assert browser.get("/api/tables").status_code == 401
    assert browser.get("/api/tables", params={"token": token + "é"}).status_code == 401
    assert browser.get("/api/tables", params={"token": token}).status_code == 200
    assert "HttpOnly" in browser.get(served.server.url).headers["set-cookie"]
    for client in (browser, served.host):
        (save,) = client.get("/api/tables").json()["tables"]
        assert (save["name"], save["game"]) == ("heist", "turn-of-the-card")


def test_no_route_answers_a_stranger_and_no_link_yields_another(served, monkeypatch):
    monkeypatch.setattr(gate.Throttle, "allows", lambda *_: True)
    seats = served.merryweather()
    tokens = {served.site.tokens.host, *(seat.token for seat in seats.values())}

    for route in (
        r for module in (lobby, saves, desk, hearing, play) for r in module.router.routes
    ):
        (method,) = route.methods
        path = route.path.format(
            name="year", game="merryweather", format="md", drawer="table", field="file"
        )
        body = {} if method == "POST" else None
        assert served.stranger.request(method, path, json=body).status_code == 401, path
        for seat in () if path.endswith("events") else (seats["bo"], seats["screen"]):
            response = seat.http.request(method, path, json=body)
            assert not any(token in response.text for token in tokens), path
            if route in (*lobby.router.routes, *saves.router.routes) or path.startswith("/desk"):
                assert response.status_code in (401, 403), path
            listens = path.startswith("/api/tables/year/listening") or path.endswith("year/speech")
            if seat is seats["screen"] and method == "POST" and not listens:
                assert response.status_code in (401, 403), path


def test_only_the_host_names_an_adventure_file(served):
    served.solo()
    seats = served.seats("heist")
    new = {"game": "turn-of-the-card", "name": "toll", "answers": {"adventure": str(TOLL_HOUSE)}}
    for client in (served.stranger, seats["mara"].http, seats["screen"].http):
        assert client.post("/api/tables", json=new).status_code in (401, 403)
    assert served.host.post("/api/tables", json=new).status_code == 201
    assert served.seats("toll")["mara"].look()["view"]["world"]["place"]["id"] == "yard"


def test_a_link_opens_one_seat_of_one_table(served):
    seats, other = served.merryweather(), served.solo()
    bo = seats["bo"]
    assert bo.http.get(bo.api, params={"seat": "ann"}).json()["view"]["viewer"] == "bo"
    assert bo.http.get(other.api).status_code == 401
    watched = seats["screen"].http.get(bo.api, params={"seat": "ann"}).json()
    assert (watched["view"]["hand"], watched["offers"]) == ([], [])
    assert not any(entry["private"] for entry in watched["history"])


def test_the_host_plays_any_human_seat_but_is_not_shown_the_ais_hand(served):
    served.merryweather()
    hands = {
        seat: served.host.get("/api/tables/year", params={"seat": seat}).json()["view"]["hand"]
        for seat in ("cy", "dee")
    }
    assert (len(hands["cy"]), hands["dee"]) == (10, [])
    grab = {"kind": "grab", "args": {"card": "8"}}
    assert served.host.post("/api/tables/year/moves", json=grab).status_code == 400
    assert served.host.post("/api/tables/year/moves?seat=ann", json=grab).status_code == 200


def test_a_seat_passes_only_itself_and_can_come_back(served):
    bo = served.merryweather()["bo"]

    def humans():
        return [seat["id"] for seat in bo.look()["view"]["seats"] if seat["controller"] == "human"]

    assert bo.send("seat", seat="ann").status_code == 400
    bo.move("seat", seat="1")  # the first of its own options, not the first seat
    assert humans() == ["ann", "cy"]
    assert bo.send("act", text="I wave").status_code == 400
    bo.move("seat", seat="bo")
    assert humans() == ["ann", "bo", "cy"]


def test_a_reissued_link_ends_the_old_one_and_its_stream(served):
    old = served.merryweather()
    with old["bo"].events() as updates:
        next(updates)
        served.host.post("/api/tables/year/links", json={"seat": "bo"}).raise_for_status()
        list(updates)
    assert old["bo"].http.get(old["bo"].api).status_code == 401
    assert served.seats("year")["bo"].look()["view"]["viewer"] == "bo"
    assert old["ann"].look()["view"]["viewer"] == "ann"


def test_links_do_not_pass_to_a_later_save_of_the_same_name(serve):
    first = serve()
    mara = first.solo()
    first.stop()
    first.app.saves.path("heist").unlink()
    second = serve()
    second.app.new_table("turn-of-the-card", "heist", {"players": "Mara"}).close()
    assert second.client(mara.token).get(mara.api).status_code == 401


def test_tokens_are_kept_for_the_user_alone_and_nowhere_else(served):
    mara, home = served.solo(), served.app.settings.home
    holding = [p for p in home.rglob("*") if p.is_file() and mara.token.encode() in p.read_bytes()]
    assert holding == [home / "tokens.json"]
    assert json.loads(holding[0].read_text())["format"] == 1
    assert os.name == "nt" or stat.S_IMODE(holding[0].stat().st_mode) == 0o600


@pytest.mark.parametrize("text", ["", "{", '{"format": 2, "host": "abc"}'])
def test_an_unreadable_token_file_is_reported_and_left_alone(tmp_path, text):
    path = tmp_path / "tokens.json"
    path.write_text(text)
    with pytest.raises(CardtellerError, match="Remove it"):
        Tokens(path)
    assert path.read_text() == text


def test_host_origin_and_size_are_checked(served):
    def status(**headers):
        return served.host.get("/api/tables", headers=headers).status_code

    assert status(Host=f"localhost:{served.server.port}") == status(Origin=served.base) == 200
    assert status(Host="cards.example") == status(Host="192.168.1.20") == 400
    assert {status(Origin=o) for o in ("null", "http://cards.example", "http://127.0.0.1:1")} == {
        403
    }
    large = json.dumps({"game": "x" * 70_000}).encode()
    for content in (large, iter([large])):
        as_json = {"Content-Type": "application/json"}
        assert served.host.post("/api/tables", content=content, headers=as_json).status_code == 413


def test_pages_load_nothing_from_elsewhere(served):
    ann = served.merryweather()["ann"]
    for response in (served.host.get("/"), ann.http.get(ann.page), served.stranger.get("/")):
        assert response.headers["content-security-policy"].startswith("default-src 'self';")
        for address in set(
            re.findall(r'(?:src|href)="(/static/[^"#]*|\w*:?//[^"]*)', response.text)
        ):
            assert address.startswith("/static/")
            assert served.stranger.get(address).status_code == 200


def test_guessing_is_slowed_without_holding_up_the_table(served):
    statuses = {served.stranger.get("/api/tables?token=guess").status_code for _ in range(150)}
    assert statuses == {401, 429}
    assert served.host.get("/api/tables").status_code == 200


def test_a_throttle_refills_and_keeps_keys_apart(monkeypatch):
    clock = [0.0]
    monkeypatch.setattr(gate, "monotonic", lambda: clock[0])
    throttle = gate.Throttle(per_second=2, burst=3)
    assert [throttle.allows("ann") for _ in range(4)] == [True, True, True, False]
    assert throttle.allows("bo")
    clock[0] = 0.5
    assert [throttle.allows("ann") for _ in range(2)] == [True, False]


@pytest.mark.parametrize("chosen", [None, "10.0.0.7", "den.local"])
def test_the_room_gets_links_and_codes_for_its_own_address(serve, monkeypatch, chosen):
    monkeypatch.setattr("cardteller.web.addresses.room_addresses", lambda: ["192.168.1.20"])
    served = serve(lan=not chosen, address=chosen)
    ann, room = served.merryweather()["ann"], f"{chosen or '192.168.1.20'}:{served.server.port}"
    assert ann.url.startswith(f"http://{room}/tables/year?token=")
    assert ann.http.get(ann.page, headers={"Host": room}).status_code == 200
    assert served.stranger.get("/", headers={"Host": room}).status_code == 401
    assert served.host.get("/tables/year/links").text.count('class="qr"') == 5
