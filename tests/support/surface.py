"""What scripts can rely on, a line for each promise.

`python -m tests.support.surface` prints it, to be added to the fixture at a release.
"""

import inspect
import os
import shlex
import shutil
import tempfile
from enum import EnumType
from pathlib import Path
from typing import Literal, get_args, get_origin
from unittest.mock import patch

import typer

import cardteller
from cardteller.cli import build
from cardteller.web.server import _application
from tests.support.cli import run
from tests.support.mock_model import MockModel, obliging
from tests.support.web import Served

SAVES = Path(__file__).parents[1] / "fixtures" / "saves" / "format-1"
SCRIPT = """\
saves
new turn-of-the-card heist --players Mara --set premise=heist --seed 1
new merryweather year --set help
look in-a-fight
look play-pending --seat {player}
look year-half-done
move heist I look around
simulate turn-of-the-card --max-moves 5
settle push --aptitude good --difficulty great --suit swords
settle damage --brawn good --health good --damage 1
settle pull --player 10H --narrator 3S
calendar --season summer --suit clubs --card 3
prompt scene --season summer --scene 1
prompt npc QD
prompt arcana XVI
prompt complication
print calendar
print summary merryweather -o {home}/summary.html
rules what does a burn do
library add {home}/notes.md
library list
library remove notes.md
export heist
export heist --format jsonl -o {home}/heist.jsonl
import {home}/heist.jsonl copy
branch heist twig
restore own-premise
play heist
model check --model openai:mock
doctor
eval rules {home}/cases.jsonl
eval judge {home}/cases.jsonl
eval guard {home}/cases.jsonl
"""
CASE = """{"game": "totc", "question": "what is a burn", "expected": ["totc.burn"],
"action": "I pick the lock", "character": "Mara", "attempt": "I pick the lock",
"outcome": "success", "passage": "The lock gives."}"""
# Objects whose keys are data.
KEYED = ("kinds", "endings", "difficulties", "traits")
# Their insides are pinned once, by `look` at a released save.
AS_IN_LOOK = (".view", ".history", ".offers")


def commands(command=None, name="cardteller"):
    """Each option and argument. What is required is one line, since adding to it breaks scripts."""
    command = command or typer.main.get_command(build())
    arguments = [p for p in command.params if p.param_type_name == "argument"]
    options = [p for p in command.params if p not in arguments]
    needed = [f"{sum(p.required for p in arguments)} arguments"]
    yield f"{name} needs {', '.join(needed + sorted(p.opts[0] for p in options if p.required))}"
    for place, argument in enumerate(arguments, 1):
        yield f"{name} argument {place} is {argument.metavar}"
    for option in options:
        takes = "" if option.is_flag else " VALUE" + "..." * option.multiple
        yield from (f"{name} {spelling}{takes}" for spelling in option.opts)
        yield from (f"{name} {option.opts[0]} {choice}" for choice in _choices(option))
    for word, child in getattr(command, "commands", {}).items():
        yield from commands(child, f"{name} {word}")


def _choices(option):
    kind = option.type_descriptor.annotation
    if get_origin(kind) is Literal:
        return get_args(kind)
    return [each.value for each in kind] if isinstance(kind, EnumType) else []


def python_names():
    for name in cardteller.__all__:
        thing = getattr(cardteller, name)
        yield f"cardteller.{name}"
        if inspect.isfunction(thing):
            yield from _signature(name, thing)
        elif issubclass(thing, Exception):
            yield from (f"{name} is a {base.__name__}" for base in thing.__mro__[1:-2])
            yield from (f"{name}.{attribute}" for attribute in vars(thing("why")))
        else:
            for member, value in vars(thing).items():
                if not member.startswith("_") or member in ("__enter__", "__exit__"):
                    yield f"{name}.{member}"
                if not member.startswith("_") and inspect.isfunction(value):
                    yield from _signature(f"{name}.{member}", value)


def _signature(name, function):
    parameters = inspect.signature(function).parameters.values()
    needed = [p.name for p in parameters if p.default is p.empty and p.kind != p.VAR_KEYWORD]
    yield f"{name} needs ({', '.join(needed)})"
    for place, p in enumerate(parameters, 1):
        where = place if p.kind <= p.POSITIONAL_OR_KEYWORD else "by name"
        yield f"{name} takes {p.replace(annotation=p.empty)} ({p.kind.description}, {where})"


def routes():
    schema = _application(None).openapi()
    for path, methods in schema["paths"].items():
        for method, route in methods.items():
            name = f"{method.upper()} {path}"
            yield name
            yield from (f"{name} {p['in']} {p['name']}" for p in route.get("parameters", ()))
            if body := route.get("requestBody"):
                model = body["content"]["application/json"]["schema"]["$ref"].rpartition("/")[2]
                shape = schema["components"]["schemas"][model]
                yield f"{name} needs ({', '.join(shape.get('required', ()))})"
                yield from (f"{name} body {key}" for key in shape["properties"])


def command_keys():
    """Runs each command in the present home."""
    home = Path(os.environ["CARDTELLER_HOME"])
    shutil.copytree(SAVES, home / "saves")
    backups = home / "saves" / "backups" / "own-premise"
    backups.mkdir(parents=True)
    shutil.copy(SAVES / "own-premise.sqlite", backups / "move-1.sqlite")
    (home / "notes.md").write_text("# Notes\nThe quarry is flooded.\n")
    (home / "cases.jsonl").write_text(CASE)
    player = run("look", "play-pending", "--json").json["view"]["seats"][1]["id"]
    with MockModel(default=obliging) as mock, patch.dict(os.environ, mock.env):
        for line in SCRIPT.splitlines():
            words = [word.format(home=home, player=player) for word in shlex.split(line)]
            model = [] if "--model" in words else ["--model", "none"]
            name = " ".join(word for word in line.split()[:2] if word[0] not in "-{")
            shut = KEYED if words[0] == "look" else KEYED + AS_IN_LOOK
            yield from _keys(f"{name} --json ", run(*words, *model, "--json").json, shut)


def route_keys():
    served = Served()
    try:
        new = {"game": "totc", "name": "new"}
        yield from _keys("POST /api/tables ", served.host.post("/api/tables", json=new).json())
        mara = served.solo("solo", premise="heist")
        mara.wait_for("act")
        yield from _keys("GET /api/tables ", served.host.get("/api/tables").json())
        yield from _keys("GET links ", served.host.get(f"{mara.api}/links").json())
        yield from _keys("GET table ", mara.look(), AS_IN_LOOK)
        with mara.events() as updates:
            yield from _keys("GET events ", next(u for u in updates if "parts" in u))
        yield from _keys("POST moves, refused ", mara.send("stand").json())
        yield from _keys("POST moves ", mara.send("act", text="I look around").json())
    finally:
        served.stop()


def _keys(path, value, shut=()):
    if isinstance(value, list):
        for item in value:
            yield from _keys(f"{path}[]", item, shut)
    elif isinstance(value, dict) and not path.endswith(shut):
        for key, item in value.items():
            yield f"{path}.{key}"
            yield from _keys(f"{path}.{key}", item, shut)


SECTIONS = (commands, python_names, routes, command_keys, route_keys)

if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        os.environ |= {"CARDTELLER_HOME": folder, "CARDTELLER_MODELS": f"{folder}/models"}
        for section in SECTIONS:
            print(f"[{section.__name__}]", *sorted(set(section())), "", sep="\n")
