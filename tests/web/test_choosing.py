"""Choosing a model in the lobby, and what the pages say of it."""

from cardteller.app import App
from tests.support.capable import right_answers
from tests.support.mock_model import KEY, MockModel, error, obliging


def chosen(mock, **more):
    return {"model": "openai:mock", "base_url": mock.url, "key": KEY} | more


def test_only_the_host_chooses(served):
    seat = served.solo()
    for client in (served.stranger, seat.http):
        assert client.get("/model/choose").status_code == 401
        assert client.post("/api/model/choice", json={"model": "none"}).status_code == 401
        assert client.post("/api/model/check", json={"model": "none"}).status_code == 401


def test_a_test_alone_keeps_nothing_and_a_choice_reaches_open_tables(served):
    seat = served.solo()
    assert "There is no model" in seat.drawer("usage")
    with MockModel(default=right_answers) as mock:
        assert served.host.post("/api/model/check", json=chosen(mock)).json()["tier"] == "capable"
        assert served.app.model is None
        assert not (served.app.settings.home / "keys.json").exists()
        answer = served.host.post("/api/model/choice", json=chosen(mock, voice="<b>gruff</b>"))
        assert answer.json()["ok"]
        pages = [answer, *map(served.host.get, ("/", "/model", "/model/choose"))]
        assert not any(KEY in page.text for page in pages)
        assert mock.url in pages[-1].text
        assert "<b>gruff" not in pages[-1].text
        assert "openai:mock" in seat.drawer("usage")
    assert App().model.address().key == KEY


def test_a_failed_or_senseless_choice_changes_nothing(served):
    with MockModel(error(401, KEY)) as mock:
        answer = served.host.post("/api/model/choice", json=chosen(mock))
        assert (answer.json()["ok"], KEY in answer.text) == (False, False)
        for bad in (
            {"key": f"{KEY}\nx"},
            {"base_url": "nowhere"},
            {"tier": "huge"},
            {"key": [KEY]},
        ):
            answer = served.host.post("/api/model/choice", json=chosen(mock, **bad))
            assert (answer.status_code, KEY in answer.text) == (400, False)
    assert served.app.settings.model == "none"


def test_the_environments_key_isnt_sent_to_an_address_typed_in_the_lobby(served, monkeypatch):
    monkeypatch.setenv("OPENAI_API_KEY", KEY)
    with MockModel() as mock:
        assert served.host.post("/api/model/choice", json=chosen(mock, key="")).json()["ok"]
    assert KEY not in str([dict(each) for each in mock.headers])
    assert App().model.address().key != KEY


def test_pages_show_an_outage_for_as_long_as_it_lasts(serve, monkeypatch):
    with MockModel(default=error(503, "Overloaded")) as mock:
        for name, value in mock.env.items():
            monkeypatch.setenv(name, value)
        served = serve(model="openai:mock")
        seat = served.solo()
        with seat.events() as updates:
            next(u for u in updates if "Overloaded" in str(u.get("parts")))
            assert "Overloaded" in seat.http.get(seat.page).text
            assert 'data-state="down"' in served.host.get("/model").text
            mock.default = obliging
            served.site.rooms._open["heist"].sitting.wait()
            seat.move("act", text="I look around")
            next(u for u in updates if "openai:mock is back." in u["notices"])
        assert "Overloaded" not in seat.http.get(seat.page).text
        assert 'data-state="ready"' in served.host.get("/model").text
