"""The `cardteller` command. Only the module of the command that was named is loaded."""

import atexit
import gc
import os
import sys
from collections.abc import Callable, Sequence
from pkgutil import resolve_name
from typing import Annotated

import typer

from cardteller.core.errors import CardtellerError
from cardteller.core.text import listed
from cardteller.registry import GAMES

# The words that a user types, and the `module:function` under cli/, in the order of --help.
COMMANDS = {
    "play": "play:play",
    "serve": "serve:serve",
    "saves": "scripting:saves",
    "new": "scripting:new",
    "look": "scripting:look",
    "move": "scripting:move",
    "simulate": "simulate:simulate",
    "adventure new": "making:new",
    "print summary": "printing:summary",
    "rules": "rules:rules",
    "hear": "hear:hear",
    "library add": "library:add",
    "library list": "library:list_books",
    "library remove": "library:remove",
    "export": "keeping:export",
    "import": "keeping:import_",
    "branch": "keeping:branch",
    "rename": "keeping:rename",
    "remove": "keeping:remove",
    "restore": "keeping:restore",
    "model pull": "model:pull",
    "model use": "model:use",
    "model check": "model:check",
    "model serve": "model:serve",
    "doctor": "doctor:doctor",
    "eval rules": "eval:rules",
    "eval judge": "eval:judge",
    "eval lines": "eval:lines",
    "eval guard": "eval:guard",
}
GROUPS = {
    "adventure": "List, make, check and show adventures.",
    "settle": "Settle one play from cards on a real table.",
    "prompt": "Get ideas for a scene, an NPC, a Major Arcana or a complication.",
    "print": "Make a page to print.",
    "library": "Add your own books and notes.",
    "model": "Fetch, choose or test the language model, or fetch the speech model.",
    "eval": "Score rule look-up, judging or the guards.",
}


def main(argv: Sequence[str] | None = None) -> int:
    """Run one command and return its exit status."""
    if argv is None:
        # Combing through freshly imported classes would be a sixth of a short command's time.
        gc.set_threshold(100_000)
        atexit.register(gc.freeze)
    from cardteller.cli.common import explain, note
    from cardteller.cli.console import tolerate_any_console

    words = list(sys.argv[1:] if argv is None else argv)
    tolerate_any_console()
    try:
        status = build(words)(words or ["--help"], prog_name="cardteller", standalone_mode=False)
        sys.stdout.flush()
        return status or 0
    except CardtellerError as error:
        note(explain(error))
        return error.exit_status
    except typer.TyperException as error:
        note(_usage(error))
        return error.exit_code
    except (KeyboardInterrupt, typer.Abort):
        note("Stopped.")
    except BrokenPipeError:
        # Python flushes stdout once more as it exits, and would complain.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
    except OSError as error:
        note(": ".join(str(part) for part in (error.filename, error.strerror or error) if part))
    except Exception as error:
        if os.environ.get("CARDTELLER_DEBUG"):
            raise
        note(f"Cardteller failed: {error!r}. Set CARDTELLER_DEBUG=1 to see where.")
    return 1


def build(words: Sequence[str] = ()) -> typer.Typer:
    """The command that the words name or, if they name none, every command."""
    from cardteller.cli.common import with_shared_options

    titles = listed(sorted(game.title for game in GAMES.values()))
    root = typer.Typer(rich_markup_mode=None, pretty_exceptions_enable=False)
    root.callback(
        help=f"An AI narrator for {titles}. Start with `cardteller play`.",
        context_settings={"help_option_names": ["-h", "--help"]},
    )(_cardteller)
    groups: dict[str, typer.Typer] = {"": root}
    for name in _named(words):
        group, _, last = name.rpartition(" ")
        if group not in groups:
            groups[group] = typer.Typer(help=GROUPS.get(group), no_args_is_help=True)
            root.add_typer(groups[group], name=group)
        groups[group].command(last)(with_shared_options(_load(name)))
    return root


def command_names() -> list[str]:
    """In the order of --help: the games' own follow `simulate`, and a group stays together."""
    names = list(COMMANDS)
    place = names.index("simulate") + 1
    names[place:place] = (name for game in GAMES.values() for name in game.commands)
    heads = [name.split()[0] for name in names]
    return sorted(names, key=lambda name: heads.index(name.split()[0]))


def _named(words: Sequence[str]) -> list[str]:
    if words[:1] == ["--version"]:
        return []
    names = command_names()
    whole = [name for name in names if name.split() == words[: len(name.split())]]
    return whole or [name for name in names if name.split()[:1] == words[:1]] or names


def _load(name: str) -> Callable[..., None]:
    from cardteller.cli.common import emit, extending

    if name in COMMANDS:
        command: Callable[..., None] = resolve_name(f"{__name__}.{COMMANDS[name]}")
        return command
    game = next(game for game in GAMES.values() if name in game.commands)
    own = game.commands[name]()
    match name.split():
        case ["prompt", kind]:
            from cardteller.cli.prompt import prompt_command

            return prompt_command(game, kind, own)
        case ["print", _]:
            from cardteller.cli.printing import print_command

            return print_command(own)

    def report(**options: object) -> None:
        document, text, status = own(**options)
        emit(document, text)
        if status:
            raise typer.Exit(status)

    return extending(own, report)


def _usage(error: typer.TyperException) -> str:
    message, context = error.format_message(), getattr(error, "ctx", None)
    if context is None or message.startswith("Usage:"):
        return message
    return f"{message}\nSee `{context.command_path} --help`."


def _show_version(wanted: bool) -> None:
    if wanted:
        from importlib.metadata import version

        print(f"cardteller {version('cardteller')}")
        raise typer.Exit


def _cardteller(
    version: Annotated[
        bool,
        typer.Option("--version", help="Show the version.", callback=_show_version, is_eager=True),
    ] = False,
) -> None:
    """The options that come before any command."""
