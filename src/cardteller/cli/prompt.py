"""`cardteller prompt`: ideas for a narrator, with or without a saved game."""

import inspect
from collections.abc import Callable
from contextlib import closing
from functools import wraps
from typing import Annotated, Any

import typer

from cardteller.cli.common import emit, flags, note, open_app, save_names, say
from cardteller.core.errors import BadInput

Args = dict[str, Any]

Count = Annotated[int, typer.Option(metavar="N", help="How many options.")]
Seed = Annotated[int | None, typer.Option(metavar="N", help="Draw the same options again.")]
Save = Annotated[
    str | None,
    typer.Option("--save", metavar="SAVE", help="Draw on this story.", autocompletion=save_names),
]
Seat = Annotated[str | None, typer.Option("--seat", metavar="SEAT", help="Who asks, in the save.")]
Steer = Annotated[str, typer.Option(metavar="TEXT", help='As in "at the quarry, funnier".')]


def _prompt(game: str) -> Callable[[Callable[..., Args]], Callable[..., None]]:
    """Makes a command, with the options that all prompts take, of one kind's own arguments."""

    def command(kind: Callable[..., Args]) -> Callable[..., None]:
        def run(
            *,
            count: Count = 3,
            seed: Seed = None,
            save: Save = None,
            seat: Seat = None,
            steer: Steer = "",
            **own: Any,
        ) -> None:
            _offer(game, kind.__name__, kind(**own) | {"steer": steer}, count, seed, save, seat)

        *shared, _ = inspect.signature(run).parameters.values()
        signature = inspect.Signature([*inspect.signature(kind).parameters.values(), *shared])
        vars(run)["__signature__"] = signature
        return wraps(kind)(run)

    return command


@_prompt("merryweather")
def scene(
    season: Annotated[str | None, typer.Option(help="summer, autumn, winter or spring.")] = None,
    scene: Annotated[int | None, typer.Option(metavar="1..3", help="Its scene.")] = None,
) -> Args:
    """Openings for a Merryweather scene. With --save, the scene being played is the default."""
    from cardteller.games.merryweather.rules.skeleton import parse_season

    return {"season": season and parse_season(season), "scene": scene}


@_prompt("merryweather")
def npc(
    card: Annotated[str, typer.Argument(metavar="CARD", help="A face card, such as QD.")],
    disposition: Annotated[str | None, typer.Option(help="positive or negative.")] = None,
) -> Args:
    """Key NPCs for a Merryweather face card."""
    from cardteller.games.merryweather.rules.faces import parse_face

    return {"card": parse_face(card), "disposition": disposition}


@_prompt("turn-of-the-card")
def arcana(
    card: Annotated[str, typer.Argument(metavar="CARD", help='As in "the tower" or XVI.')],
    action: Annotated[str, typer.Option(metavar="TEXT", help="What was attempted.")] = "",
) -> Args:
    """Ways to tell a Major Arcana, with its price, in Turn of the Card."""
    from cardteller.games.turn_of_the_card.desk import parse_major

    return {"card": parse_major(card), "action": action}


@_prompt("turn-of-the-card")
def complication() -> Args:
    """Complications for Turn of the Card. With --save, unpaid debts come first."""
    return {}


def _offer(
    game: str,
    kind: str,
    args: Args,
    count: int,
    seed: int | None,
    save: str | None,
    seat: str | None,
) -> None:
    from cardteller.cli.download import get_model
    from cardteller.core.offers import Move
    from cardteller.desk.desk import Desk
    from cardteller.library.corpus import load_corpus

    if seat and save is None:
        raise BadInput("--seat names a seat in a saved game, so it needs --save.")
    app, move = open_app(), Move(kind, args)
    table = None if save is None else flags().cleanup.enter_context(closing(app.saves.open(save)))
    # Bad input is refused before anybody is asked about a download.
    Desk(game, app.library, None, table, seat).options(move, count)
    desk = Desk(game, app.library, get_model(app), table, seat)
    options = []
    for number, option in enumerate(desk.options(move, count, seed), 1):
        options.append(option)
        if not flags().json:
            say(f"Option {number}" + (" (oracle)" if option.by == "oracle" else ""))
            say("".join(f"  {line}\n" for line in option.text.splitlines()))
    if desk.fault:
        note(desk.fault)
    sources = list(dict.fromkeys(source for option in options for source in option.sources))
    corpus = load_corpus()
    cited = (corpus[source].citation if source in corpus else source for source in sources)
    emit(
        {"options": [{"text": o.text, "by": o.by} for o in options], "sources": sources},
        f"Sources: {'; '.join(cited)}",
    )
