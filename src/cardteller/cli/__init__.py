"""The `cardteller` command. Only the module of the command that was named is loaded."""

import atexit
import gc
import os
import sys
from collections.abc import Sequence
from importlib import import_module
from typing import Annotated

import typer

from cardteller.core.errors import CardtellerError

# The words that a user types, and the `module:function` under cli/, in the order of --help.
COMMANDS = {
    "play": "play:play",
    "serve": "serve:serve",
    "saves": "scripting:saves",
    "new": "scripting:new",
    "look": "scripting:look",
    "move": "scripting:move",
    "simulate": "simulate:simulate",
    "settle push": "games.turn_of_the_card.commands:push",
    "settle damage": "games.turn_of_the_card.commands:damage",
    "settle pull": "games.merryweather.commands:pull",
    "calendar": "games.merryweather.commands:calendar",
    "prompt scene": "prompt:scene",
    "prompt npc": "prompt:npc",
    "prompt arcana": "prompt:arcana",
    "prompt complication": "prompt:complication",
    "print calendar": "printing:calendar",
    "print summary": "printing:summary",
    "rules": "rules:rules",
    "library add": "library:add",
    "library list": "library:list_books",
    "library remove": "library:remove",
    "export": "keeping:export",
    "import": "keeping:import_",
    "branch": "keeping:branch",
    "restore": "keeping:restore",
    "model pull": "model:pull",
    "model check": "model:check",
    "model serve": "model:serve",
    "doctor": "doctor:doctor",
    "eval rules": "eval:rules",
    "eval judge": "eval:judge",
    "eval guard": "eval:guard",
}
GROUPS = {
    "settle": "Settle one play from cards on a real table.",
    "prompt": "Get ideas for a scene, an NPC, a Major Arcana or a complication.",
    "print": "Make a page to print.",
    "library": "Add your own books and notes.",
    "model": "Fetch or test the language model.",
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

    root = typer.Typer(rich_markup_mode=None, pretty_exceptions_enable=False)
    root.callback(context_settings={"help_option_names": ["-h", "--help"]})(_cardteller)
    groups: dict[str, typer.Typer] = {"": root}
    for name in _named(words):
        group, _, last = name.rpartition(" ")
        if group not in groups:
            groups[group] = typer.Typer(help=GROUPS[group], no_args_is_help=True)
            root.add_typer(groups[group], name=group)
        module, function = COMMANDS[name].split(":")
        command = getattr(
            import_module(f"{'cardteller' if '.' in module else __name__}.{module}"), function
        )
        groups[group].command(last)(with_shared_options(command))
    return root


def _named(words: Sequence[str]) -> list[str]:
    if words[:1] == ["--version"]:
        return []
    whole = [name for name in COMMANDS if name.split() == words[: len(name.split())]]
    return whole or [name for name in COMMANDS if name.split()[:1] == words[:1]] or list(COMMANDS)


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
    """An AI narrator for Merryweather and Turn of the Card. Start with `cardteller play`."""
