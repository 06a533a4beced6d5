import asyncio
import json
import re
from concurrent.futures import ThreadPoolExecutor
from html import unescape

import httpx2
import pytest

from tests.support.adventuring import PICK, TOLL_HOUSE
from tests.support.mock_model import MockModel, Say, obliging


def opened(served):
    """Ann is narrating, and has made the season's purchase."""
    seats = served.merryweather(ai=())
    seats["ann"].move("grab", card="8")
    date = seats["ann"].look()["view"]["affordable"][0]
    seats["ann"].move("buy", card=date["card"], date=date["date"])
    return seats


def until(updates, wanted):
    return next(update for update in updates if wanted(update))


def test_two_taps_make_one_move(served):
    ann = opened(served)["ann"]
    token = ann.offer("narrate")["token"]
    with ThreadPoolExecutor() as pool:
        taps = pool.map(lambda _: ann.send("narrate", token=token, text="Dusk falls."), range(4))
    assert sorted(tap.status_code for tap in taps) == [200, 409, 409, 409]
    assert ann.story().count("Dusk falls.") == 1


def test_two_x_cards_at_once_strike_one_passage(served):
    seats = opened(served)
    seats["ann"].move("narrate", text="Dusk falls.")
    seen = seats["ann"].move("narrate", text="A spider drops.")
    assert [seats[s].send("x-card", seen=seen).status_code for s in ("bo", "cy")] == [200, 409]
    story = seats["screen"].story()
    assert "Dusk falls." in story
    assert "A spider drops." not in story


def test_a_reconnect_gets_what_it_missed_and_a_rewrite_redraws(served):
    seats = opened(served)
    ann, screen = seats["ann"], seats["screen"]
    seen = ann.move("narrate", text="Dusk falls.")
    missed = ann.move("narrate", text="A spider drops.")
    with screen.events(after=seen) as updates:
        update = next(updates)
    assert "A spider drops." in update["story"]
    assert "Dusk falls." not in update["story"]
    assert not update["whole"]
    assert ann.http.post(f"{ann.api}/undo", json={"seen": missed}).status_code == 200
    assert ann.http.post(f"{ann.api}/undo", json={"seen": missed}).status_code == 409
    with screen.events(after=missed) as updates:
        update = next(updates)
    assert update["whole"]
    assert "Dusk falls." in update["story"]
    assert "A spider drops." not in update["story"]


def test_only_the_host_undoes_past_a_revealed_card(served):
    mara = served.solo(adventure=str(TOLL_HOUSE))
    mara.wait_for("act")
    mara.move("act", text=PICK)
    mara.wait_for("stand")
    mara.move("stand")
    assert "only the host" in mara.http.post(f"{mara.api}/undo", json={}).json()["error"]
    assert served.host.post(f"{mara.api}/undo", json={}).status_code == 200
    assert mara.offer("stand")


def test_clocks_run_only_while_somebody_is_there(served):
    ann = opened(served)["ann"]

    def running():
        return ann.look()["view"]["clocks"][0]["running"]

    assert not running()
    with ann.events() as updates:
        assert "data-running" in next(updates)["parts"]["status"]
    assert any(not running() for _ in range(200))


def test_an_idle_table_is_closed_and_opens_again(served):
    seats, rooms = opened(served), served.site.rooms

    def sweep():
        asyncio.run_coroutine_threadsafe(rooms.close_idle(idle_s=0), served.loop).result()

    sweep()
    assert "year" not in rooms
    with seats["ann"].events() as updates:
        assert "narrates for 8 minutes" in next(updates)["story"]
        sweep()
        assert "year" in rooms


def test_refusals_are_messages(served):
    bo = opened(served)["bo"]
    assert bo.send("grab", card="9").json().keys() == {"error", "rule"}
    assert "too long" in bo.send("act", text="a" * 3000).json()["error"]
    as_json = {"Content-Type": "application/json"}
    for body in (
        "",
        "[]",
        '{"kind": 1}',
        '{"kind": "act", "args": {"text": {}}}',
        '{"kind": "\\ud800"}',
    ):
        response = bo.http.post(f"{bo.api}/moves", content=body, headers=as_json)
        assert (response.status_code, list(response.json())) == (400, ["error"]), body
    assert served.host.get("/api/tables/nothing").status_code == 404
    assert bo.http.get(f"{bo.page}/drawers/nothing").status_code == 404


def test_markup_stays_text_everywhere(served):
    ann, markup = opened(served)["ann"], "<b id=loud>{{ 7 * 7 }}</b>"
    ann.move("narrate", text=markup)
    ann.move("note", subject=markup, fact=markup)
    ann.move("limits", lines=markup)
    pages = [ann.http.get(ann.page + tail).text for tail in ("", "/chronicle.html")]
    for html in (*pages, ann.drawer("ledger"), ann.drawer("table")):
        assert "<b id=loud>" not in html
        assert markup in unescape(html)


def test_the_drawers_explain_the_last_turn(served):
    mara = served.solo(adventure=str(TOLL_HOUSE))
    mara.wait_for("act")
    mara.move("act", text=PICK)
    mara.wait_for("stand")
    mara.move("stand")
    mara.wait_for("act")
    assert "Mara Stands on" in mara.drawer("why")
    assert 'class="passage"' in mara.drawer("why")
    assert "Brawn" in mara.drawer("sheet")
    assert "story so far" in mara.drawer("recap")
    assert "spends nothing" in mara.drawer("usage")
    before = mara.look()["move"]
    assert mara.http.post(f"{mara.api}/retell", json={"seen": before}).json()["move"] > before
    assert "I pick the lock" in mara.http.get(f"{mara.page}/chronicle.md").text


def test_help_gives_a_lesson_again_and_only_to_the_seat_that_has_the_move(served):
    seats = opened(served)
    lesson = seats["ann"].offer("narrate")["lesson"]
    seats["ann"].move("narrate", text="Dusk falls.")
    assert lesson in unescape(seats["ann"].drawer("help"))
    assert lesson not in unescape(seats["screen"].drawer("help"))


def test_a_suggestion_is_the_askers_alone_and_is_used_once(served):
    seats = opened(served)
    ann, bo = seats["ann"], seats["bo"]
    assert 'data-kind="scene"' in ann.drawer("desk")
    ask = {"kind": "scene", "args": {"steer": "at the quarry"}}
    lines = ann.http.post(f"{ann.page}/prompts", json=ask).text.splitlines()
    ids = [re.search(r'value="(\w+)"', json.loads(line)["html"])[1] for line in lines]
    assert len(set(ids)) == 3
    before = len(bo.story())
    tries = [s.http.post(f"{s.page}/accept", json={"id": ids[0]}) for s in (bo, ann, ann)]
    assert [each.status_code for each in tries] == [409, 204, 409]
    assert len(bo.story()) > before


def test_rules_are_answered_with_their_passages(served):
    ask = {"args": {"question": "What happens on a tie in a Challenge Pull?"}}
    assert "tie" in served.host.post("/desk/merryweather/rules", json=ask).text
    assert served.host.post("/desk/merryweather/rules", json={}).status_code == 400


def test_leaving_a_rules_question_frees_the_model(serve, monkeypatch):
    with MockModel(default=lambda _: Say("On a tie", stall=True)) as mock:
        for name, value in mock.env.items():
            monkeypatch.setenv(name, value)
        host = serve(model="openai:mock").host
        ask = {"args": {"question": "What happens on a tie in a Challenge Pull?"}}
        while not mock.requests:  # on a cold start the asker may leave before the model is asked
            with pytest.raises(httpx2.ReadTimeout):
                host.post("/desk/merryweather/rules", json=ask, timeout=1)
        assert mock.hung_up.wait(10)


@pytest.fixture
def stalling(serve, monkeypatch):
    """A table whose model adds a sentence to each passage's opening, and then nothing for ever."""

    def reply(body):
        stalled = Say("Rain ticks on the glass. Far off", stall=True)
        return obliging(body) if "response_format" in body else stalled

    with MockModel(default=reply) as mock:
        for name, value in mock.env.items():
            monkeypatch.setenv(name, value)
        yield serve(model="openai:mock").solo()


def test_a_slow_model_blocks_no_move_and_can_be_stopped(stalling):
    with stalling.events() as updates:
        opening = until(updates, lambda update: update["draft"])["draft"][0]
        with stalling.events() as late:
            assert opening in next(late)["draft"]
        stalling.move("note", subject="the rain", fact="It never stops.")
        stalling.http.post(f"{stalling.api}/stop").raise_for_status()
        told = until(updates, lambda update: 'data-by="oracle"' in update.get("story", ""))
    assert "Rain ticks" not in told["story"]
