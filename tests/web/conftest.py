import shutil

import pytest

from tests.support.browser import AS_SAFARI_15
from tests.support.speech import line, quiet, wav
from tests.support.web import Served

QUIET_CHROMIUM = [
    "--disable-gpu",
    "--disable-quic",
    "--no-first-run",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
]


@pytest.fixture
def serve():
    """Starts servers on this test's home, and stops them afterwards."""
    started = []

    def start(**options):
        started.append(Served(**options))
        return started[-1]

    yield start
    for each in started:
        each.stop()


@pytest.fixture
def served(serve):
    return serve()


@pytest.fixture(scope="module")
def chromium(tmp_path_factory):
    """Its microphone says one line, pauses, and says it again."""
    names = ("chromium", "chromium-browser", "google-chrome")
    found = next(filter(None, map(shutil.which, names)), None)
    if not found:
        pytest.skip("the browser tests need Chromium on PATH")
    from playwright.sync_api import expect, sync_playwright

    sound = tmp_path_factory.mktemp("microphone") / "line.wav"
    sound.write_bytes(wav(line(), quiet(4)))
    microphone = [
        "--use-fake-device-for-media-stream",
        f"--use-file-for-fake-audio-capture={sound}",
    ]
    expect.set_options(timeout=30_000)
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=found, args=QUIET_CHROMIUM + microphone)


@pytest.fixture
def visit(chromium):
    """Opens an address in a browser of its own. No page may throw, or break its security policy."""
    contexts, faults = [], []

    def open_page(url, phone=False, script="", **options):
        size = {"width": 390, "height": 760} if phone else {"width": 1280, "height": 760}
        contexts.append(chromium.new_context(viewport=size, reduced_motion="reduce", **options))
        page = contexts[-1].new_page()
        page.add_init_script(AS_SAFARI_15 + script)
        page.on("pageerror", lambda error: faults.append(error.message))
        page.on("console", lambda line: "Security Policy" in line.text and faults.append(line.text))
        page.goto(url)
        return page

    yield open_page
    for context in contexts:
        context.close()
    assert not faults
