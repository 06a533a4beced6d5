import asyncio


def resumed(served):
    """A table at which Ann was narrating last week."""
    seats = served.merryweather()
    seats["ann"].move("grab", card="8")
    seats["ann"].move("narrate", text="We're in the diner. Marge won't say who ordered for us.")
    asyncio.run_coroutine_threadsafe(served.site.rooms.close_all(), served.loop).result()
    return seats


def running(sitter):
    return sitter.look()["view"]["clocks"][0]["running"]


def test_the_shared_screen_alone_starts_no_clock(served):
    seats = resumed(served)
    with seats["screen"].events() as updates:
        assert "Ann, Bo, Cy" in next(updates)["parts"]["status"]
        assert not running(seats["ann"])
        assert seats["screen"].http.post("/api/tables/year/here").status_code == 403
        for seat in ("ann", "bo", "cy"):
            seats[seat].http.post("/api/tables/year/here").raise_for_status()
        assert running(seats["ann"])


def test_each_person_dismisses_their_own_recap(served, visit):
    seats = resumed(served)
    ann, bo = (visit(seats[seat].url, phone=True) for seat in ("ann", "bo"))
    assert "with Marge" in bo.locator("#recap").inner_text()
    ann.get_by_role("button", name="I'm here").click()
    bo.locator("#status", has_text="Bo, Cy").filter(has_not_text="Ann, Bo").wait_for()
    seats["ann"].move("narrate", text="The pie arrives.")
    bo.locator("#story", has_text="The pie arrives.").wait_for()
    ann.reload()
    assert [page.locator("#recap").count() for page in (ann, bo)] == [0, 1]
