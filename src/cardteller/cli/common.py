"""What every command shares: --json, --model and --yes, the app, and plain output."""

import codecs
import inspect
import json
import sys
from collections.abc import Callable
from contextlib import ExitStack, redirect_stdout, suppress
from contextvars import ContextVar
from dataclasses import dataclass
from functools import update_wrapper
from typing import TYPE_CHECKING, Annotated, Any, TextIO

import typer

from cardteller.cli.console import fitted
from cardteller.core.errors import CardtellerError, IllegalMove
from cardteller.registry import GAMES

if TYPE_CHECKING:
    from cardteller.app import App

_MODEL_HELP = "local, none, a GGUF file, openai:NAME or ollama:NAME."
_Json = Annotated[bool, typer.Option("--json", help="Print one JSON document.")]
_Model = Annotated[str | None, typer.Option("--model", metavar="MODEL", help=_MODEL_HELP)]
_Yes = Annotated[bool, typer.Option("--yes", help="Agree to a download or a removal.")]


@dataclass(frozen=True)
class Flags:
    """The command that is running."""

    json: bool
    model: str | None
    yes: bool
    stdout: TextIO  # the real one: under --json, sys.stdout leads to stderr
    cleanup: ExitStack


_flags: ContextVar[Flags] = ContextVar("flags")


def flags() -> Flags:
    return _flags.get()


def with_shared_options(command: Callable[..., None]) -> Callable[..., None]:
    def run(*, _json: _Json = False, _model: _Model = None, _yes: _Yes = False, **own: Any) -> None:
        with ExitStack() as cleanup:
            _flags.set(Flags(_json, _model, _yes, sys.stdout, cleanup))
            if _json:
                cleanup.enter_context(redirect_stdout(sys.stderr))
            try:
                command(**own)
            except KeyboardInterrupt:
                raise typer.Abort from None  # typer itself would exit without a word

    return extending(command, run)


def extending(command: Callable[..., Any], run: Callable[..., None]) -> Callable[..., None]:
    """`run`, showing typer the command's help and parameters, and then its own named ones."""
    *added, _ = inspect.signature(run).parameters.values()
    signature = inspect.Signature([*inspect.signature(command).parameters.values(), *added])
    update_wrapper(run, command)
    vars(run)["__signature__"] = signature
    run.__annotations__ = {name: p.annotation for name, p in signature.parameters.items()}
    return run


def open_app() -> "App":
    """The app with this command's --model. It is closed when the command ends."""
    from cardteller.app import App

    return flags().cleanup.enter_context(App(model=flags().model))


def emit(document: object, text: str = "") -> None:
    """The command's result: the document under --json, and otherwise the text."""
    if not flags().json:
        if text:
            say(text)
        return
    from pydantic_core import to_jsonable_python

    out = flags().stdout
    escape = codecs.lookup(out.encoding or "utf-8").name != "utf-8"
    print(json.dumps(to_jsonable_python(document), ensure_ascii=escape), file=out, flush=True)


def say(text: str = "") -> None:
    """Text for a person, as it is ready. Under --json it goes to stderr."""
    print(fitted(text, sys.stdout), flush=True)


def note(text: str) -> None:
    """Progress or a warning, on stderr."""
    with suppress(OSError):
        print(fitted(text, sys.stderr), file=sys.stderr, flush=True)


def explain(error: CardtellerError) -> str:
    """An error's message and, for an illegal move, the rule that it breaks."""
    if not (isinstance(error, IllegalMove) and error.rule):
        return str(error)
    from cardteller.library.corpus import load_corpus

    rule = load_corpus().get(error.rule)
    return f"{error}\nRule: {rule.citation}" if rule else str(error)


def save_names(incomplete: str) -> list[str]:
    """For shell completion, which must stay silent whatever is wrong."""
    from cardteller.app import App

    try:
        return [name for name in App().saves.names() if name.startswith(incomplete)]
    except (CardtellerError, OSError):
        return []


SaveName = Annotated[
    str, typer.Argument(metavar="SAVE", help="The save's name.", autocompletion=save_names)
]
_GAME_HELP = f"{' or '.join(GAMES)}."
GameName = Annotated[
    str, typer.Argument(metavar="GAME", help=_GAME_HELP, autocompletion=lambda: [*GAMES])
]
GameOption = Annotated[
    str | None,
    typer.Option("--game", metavar="GAME", help=_GAME_HELP, autocompletion=lambda: [*GAMES]),
]
