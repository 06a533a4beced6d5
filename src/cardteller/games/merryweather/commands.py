"""Merryweather's own commands."""

from pathlib import Path
from typing import Annotated, Any

import typer

from cardteller.core.cards import PlayingCard, parse_suit
from cardteller.core.errors import BadInput
from cardteller.games.definition import Report
from cardteller.games.merryweather.calendar_file import load_calendar
from cardteller.games.merryweather.pages import calendar_page
from cardteller.games.merryweather.rules.calendar import STORY_RANKS, buyable
from cardteller.games.merryweather.rules.faces import parse_face, parse_number
from cardteller.games.merryweather.rules.points import VERDICTS, settle_pull
from cardteller.games.merryweather.rules.skeleton import parse_season


def pull(
    player: Annotated[str, typer.Option(metavar="CARD", help="The card that the player pulled.")],
    narrator: Annotated[
        str, typer.Option(metavar="CARD", help="The card that the Narrator pulled.")
    ],
    points: Annotated[int, typer.Option(help="The player's Challenge Points, in all.")] = 0,
) -> Report:
    """Settle a Merryweather Challenge Pull."""
    mine, theirs = PlayingCard.parse(player), PlayingCard.parse(narrator)
    total, outcome = settle_pull(mine, theirs, points)
    text = f"{mine.short} {points:+} is {total}, against {theirs.short}. {VERDICTS[outcome]}."
    return Report({"total": total, "outcome": outcome}, text)


def calendar(
    season: Annotated[str, typer.Option(help="Summer, autumn, winter or spring.")],
    suit: Annotated[str, typer.Option(help="The buyer's own suit.")],
    card: Annotated[str, typer.Option(help="The Story Card's number, from ace to 5.")],
    file: Annotated[Path | None, typer.Option(help="Your own calendar, as CSV.")] = None,
) -> Report:
    """List the Merryweather dates that a Story Card can buy."""
    season, suit = parse_season(season), parse_suit(suit)
    number = parse_number(card)
    if number is None or number not in STORY_RANKS:
        raise BadInput(f"“{card[:40]}” isn't a Story Card. Give a number from 1 (the ace) to 5.")
    days = buyable(load_calendar(file), season, suit, number)
    lines = [f"{day.when:<13} {day.principle}" for day in days] or ["That card buys no date."]
    if file is None:
        lines.append("\nThe calendar's suits and numbers are reconstructed.")
    return Report(
        [{"date": day.date, "principle": day.principle} for day in days], "\n".join(lines)
    )


def scene(
    season: Annotated[str | None, typer.Option(help="summer, autumn, winter or spring.")] = None,
    scene: Annotated[int | None, typer.Option(metavar="1..3", help="Its scene.")] = None,
) -> dict[str, Any]:
    """Openings for a Merryweather scene. With --save, the scene being played is the default."""
    return {"season": season and parse_season(season), "scene": scene}


def npc(
    card: Annotated[str, typer.Argument(metavar="CARD", help="A face card, such as QD.")],
    disposition: Annotated[str | None, typer.Option(help="positive or negative.")] = None,
) -> dict[str, Any]:
    """Key NPCs for a Merryweather face card."""
    return {"card": parse_face(card), "disposition": disposition}


def print_calendar(
    csv: Annotated[
        Path | None, typer.Option("--calendar", metavar="CSV", help="Your table's own calendar.")
    ] = None,
) -> str:
    """Merryweather's calendar as HTML, a sheet for each season."""
    return calendar_page(load_calendar(csv), csv.name if csv else "")
