import os
import subprocess
import sys

import pytest
import typer

from cardteller.cli import build, command_names, download
from cardteller.core.errors import CardtellerError
from tests.support import commands_doc
from tests.support.cli import run


def python(*words, env=(), **options):
    options = {"capture_output": "stdout" not in options} | options
    return subprocess.run([sys.executable, *words], env=os.environ | dict(env), **options)


def test_every_command_takes_the_shared_options():
    root = typer.main.get_command(build())
    for name in command_names():
        command = root
        for word in name.split():
            command = command.commands[word]
        assert {"--json", "--model", "--yes"} <= {o for p in command.params for o in p.opts}, name


def test_the_page_of_commands_is_current():
    stale = "Run: python -m tests.support.commands_doc"
    assert commands_doc.PAGE.read_text(encoding="utf-8") == commands_doc.page(), stale


def test_version_and_help():
    assert run("--version").out.startswith("cardteller 0.")
    assert "simulate" in run().out


@pytest.mark.parametrize(
    ("words", "said"),
    [
        (["sves"], "saves"),
        (["look"], "SAVE"),
        (["saves", "--jsn"], "--json"),
        (["simulate", "totc", "--games", "0"], "--games"),
        (["look", "../outside"], "plain name"),
    ],
)
def test_bad_usage_is_status_2_on_stderr(words, said):
    result = run(*words)
    assert (result.status, result.out) == (2, "")
    assert said in result.err


@pytest.mark.parametrize(
    ("failure", "said"),
    [
        (ZeroDivisionError("oops"), "CARDTELLER_DEBUG"),
        (KeyboardInterrupt(), "Stopped"),
        (PermissionError(13, "Permission denied", "saves"), "saves: Permission denied"),
    ],
)
def test_any_failure_is_a_message(monkeypatch, failure, said):
    def fail(_):
        raise failure

    monkeypatch.setattr("cardteller.table.saves.Saves.listing", fail)
    result = run("saves", "--json")
    assert (result.status, result.out) == (1, "")
    assert said in result.err


def test_look_loads_nothing_heavy_and_suits_an_ascii_console():
    run("new", "merryweather", "year", "--players", "Zoë", "--model", "none")
    script = (
        "import sys; from cardteller.cli import main; main(['look', 'year']);"
        "print({m.split('.')[0] for m in sys.modules} & "
        "{'rich', 'prompt_toolkit', 'chromadb', 'numpy', 'jinja2', 'langchain_core', 'openai'})"
    )
    done = python("-c", script, env={"PYTHONIOENCODING": "ascii"})
    assert done.stderr == b""
    assert b"Zoe" in done.stdout
    assert done.stdout.strip().endswith(b"set()")


def test_a_closed_pipe_is_no_traceback():
    reader, writer = os.pipe()
    os.close(reader)
    done = python("-m", "cardteller", "saves", stdout=writer, stderr=subprocess.PIPE)
    os.close(writer)
    assert (done.returncode, done.stderr) == (1, b"")


def test_the_shell_completes_save_names():
    run("new", "totc", "heist", "--model", "none")
    asked = {
        "_CARDTELLER_COMPLETE": "complete_bash",
        "COMP_WORDS": "cardteller look he",
        "COMP_CWORD": "2",
    }
    assert python("-m", "cardteller", env=asked).stdout.split() == [b"heist"]


def test_without_consent_nothing_is_downloaded(monkeypatch):
    pulls = []
    monkeypatch.setattr(download, "pull", lambda *asked: pulls.append(asked))
    result = run("new", "totc", "heist", "--json")
    assert not pulls
    assert "GB" in result.err
    assert {entry["by"] for entry in result.json["history"]} - {""} == {"oracle"}


def test_yes_downloads_and_a_failed_download_leaves_the_oracle(monkeypatch):
    def pull(report):
        report("Downloading", 50, 100)
        raise CardtellerError("The download broke off.")

    monkeypatch.setattr(download, "pull", pull)
    result = run("new", "totc", "heist", "--yes")
    assert result.status == 0
    assert result.err.index("GB") < result.err.index("50%") < result.err.index("broke off")
    assert "(oracle)" in result.out
