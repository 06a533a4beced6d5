"""Speaking to the pages in Chromium, whose fake microphone says one line over and over."""

import io
import wave

import pytest
from playwright.sync_api import expect

from tests.support.browser import button, form
from tests.support.speech import LINE_WORDS

ALLOWED = {"permissions": ["microphone"]}
# It keeps what is read aloud, and goes on reading until the test says so.
VOICE = """
window.read = [];
Object.defineProperty(window, "speechSynthesis", { value: {
  speaking: false, getVoices: () => [], cancel() {}, speak: ({ text }) => text && read.push(text),
} });
"""
TRACKS = """
window.tracks = [];
const open = MediaDevices.prototype.getUserMedia;
MediaDevices.prototype.getUserMedia = async function (wanted) {
  const stream = await open.call(this, wanted);
  tracks.push(...stream.getTracks());
  return stream;
};
"""
CLOSED = "() => tracks.length && tracks.every((track) => track.readyState === 'ended')"


def hold(page, within, seconds=2):
    talk = button(within, "Hold to talk").first
    talk.hover()
    page.mouse.down()
    if seconds:
        expect(talk).to_have_attribute("data-state", "hearing")
        page.wait_for_timeout(seconds * 1000)


def test_a_solo_player_speaks_corrects_the_words_and_hears_the_answer(ears, serve, visit):
    mara = serve(https=True).solo()
    page = visit(mara.url, True, VOICE + TRACKS, ignore_https_errors=True, **ALLOWED)
    box = form(page, "act").get_by_role("textbox", name="What you do", exact=True)
    ears.replies = ["look around."]
    box.fill("I")
    assert page.evaluate("tracks") == []
    hold(page, form(page, "act"))
    mara.move("limits", lines="spiders")  # the page is redrawn under the finger
    expect(page.locator("#story")).to_contain_text("spiders")
    page.mouse.up()
    expect(box).to_have_value("I look around.")
    assert page.evaluate(CLOSED)
    assert "I look around." not in mara.story()
    with wave.open(io.BytesIO(ears.requests[0]["file"])) as sent:
        assert sent.getnframes() > sent.getframerate()
    box.fill("I look around the room")
    box.press("Enter")
    page.wait_for_function("() => read.length")
    assert page.evaluate("read[0]") in mara.story()[-1]


def test_a_box_away_from_any_table_takes_words_from_the_keyboard(ears, served, visit):
    page = visit(served.server.url, **ALLOWED)
    page.goto(f"{served.base}/desk/merryweather")
    talk = page.locator("[name=question] + .talk")
    talk.focus()
    page.keyboard.down("Space")
    expect(talk).to_have_attribute("data-state", "hearing")
    page.wait_for_timeout(2000)
    page.keyboard.up("Space")
    expect(page.locator("[name=question]")).to_have_value(LINE_WORDS)


def failing(name):
    fail = f"async () => {{ throw new DOMException('', '{name}'); }}"
    return f"MediaDevices.prototype.getUserMedia = {fail};"


@pytest.mark.parametrize(
    ("script", "message"),
    [
        (failing("NotAllowedError"), "was refused"),
        (failing("NotFoundError"), "No microphone"),
        (failing("NotReadableError"), "Another program"),
        ("Object.defineProperty(window, 'isSecureContext', { value: false });", "--https"),
    ],
)
def test_with_no_microphone_to_be_had_the_page_says_why(ears, served, visit, script, message):
    page = visit(served.solo().url, script=script)
    hold(page, form(page, "act"), 0)
    expect(page.locator("#toasts")).to_contain_text(message)
    page.mouse.up()
    expect(button(form(page, "act"), "Hold to talk")).to_have_attribute("aria-pressed", "false")


def test_the_host_is_asked_before_the_download_and_a_seat_is_sent_to_the_host(served, visit):
    seat = visit(served.solo().url, **ALLOWED)
    hold(seat, form(seat, "act"), 0)
    expect(seat.locator("#toasts")).to_contain_text("The host can fetch it")
    host = visit(served.server.url, script=TRACKS, **ALLOWED)
    host.goto(f"{served.base}/tables/heist")
    questions = []
    host.once("dialog", lambda question: (questions.append(question.message), question.dismiss()))
    button(host, "Listen to the table").click()
    host.wait_for_function(CLOSED)
    assert "295 MB" in questions[0]
    assert served.host.post("/api/speech").json()["kind"] == "missing"


def test_the_shared_screen_listens_every_page_says_so_and_a_phone_stops_it(ears, served, visit):
    seats = served.merryweather()
    ears.replies = ["We sneak into the boathouse. Who wants pizza? The door swings open by itself."]
    screen = visit(seats["screen"].url, script=VOICE + TRACKS, **ALLOWED)
    phone = visit(seats["bo"].url, phone=True)
    expect(button(phone, "Listen to the table")).to_have_count(0)
    expect(phone.locator("#listening")).to_be_hidden()
    button(screen, "Listen to the table").click()
    for page in (screen, phone):
        expect(page.locator("#listening")).to_contain_text(ears.host)
        expect(page.locator("#story")).to_contain_text("boathouse")
        expect(page.locator("#story")).not_to_contain_text("pizza")

    # While the AI reads aloud, only silence leaves the page.
    screen.evaluate("speechSynthesis.speaking = true")
    screen.evaluate("""() => {
      const send = window.fetch;
      window.loud = [];
      window.fetch = (url, options) => {
        const sent = options?.body?.arrayBuffer?.();
        sent?.then((wav) => loud.push(new Int16Array(wav, 44).some(Boolean)));
        return send(url, options);
      };
    }""")
    screen.wait_for_function("() => loud.length > 10")
    assert not any(screen.evaluate("loud")[1:])

    button(phone, "Stop listening").click()
    screen.wait_for_function(CLOSED)
    expect(screen.locator("#listening")).to_be_hidden()
    expect(button(screen, "Listen to the table")).to_be_visible()


def test_reading_aloud_waits_until_a_person_has_finished(ears, served, visit):
    page = visit(served.solo().url, script=VOICE, **ALLOWED)
    expect(page.locator("#story .narration")).not_to_have_count(0)
    hold(page, form(page, "act"), 0.5)
    button(page, "Read aloud").dispatch_event("click")
    assert page.evaluate("read") == []
    page.mouse.up()
    page.wait_for_function("() => read.length")
