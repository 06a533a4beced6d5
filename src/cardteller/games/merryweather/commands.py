"""Merryweather's helpers for a real table: settle a pull, and look up the calendar."""

from pathlib import Path
from typing import Annotated

import typer

from cardteller.cli.common import emit
from cardteller.core.cards import PlayingCard, parse_suit
from cardteller.core.errors import BadInput
from cardteller.games.merryweather.calendar_file import load_calendar
from cardteller.games.merryweather.rules.calendar import STORY_RANKS, buyable
from cardteller.games.merryweather.rules.faces import parse_number
from cardteller.games.merryweather.rules.points import VERDICTS, settle_pull
from cardteller.games.merryweather.rules.skeleton import parse_season


def pull(
    player: Annotated[str, typer.Option(metavar="CARD", help="The card that the player pulled.")],
    narrator: Annotated[
        str, typer.Option(metavar="CARD", help="The card that the Narrator pulled.")
    ],
    points: Annotated[int, typer.Option(help="The player's Challenge Points, in all.")] = 0,
) -> None:
    """Settle a Merryweather Challenge Pull."""
    mine, theirs = PlayingCard.parse(player), PlayingCard.parse(narrator)
    total, outcome = settle_pull(mine, theirs, points)
    text = f"{mine.short} {points:+} is {total}, against {theirs.short}. {VERDICTS[outcome]}."
    emit({"total": total, "outcome": outcome}, text)


def calendar(
    season: Annotated[str, typer.Option(help="Summer, autumn, winter or spring.")],
    suit: Annotated[str, typer.Option(help="The buyer's own suit.")],
    card: Annotated[str, typer.Option(help="The Story Card's number, from ace to 5.")],
    file: Annotated[Path | None, typer.Option(help="Your own calendar, as CSV.")] = None,
) -> None:
    """List the Merryweather dates that a Story Card can buy."""
    season, suit = parse_season(season), parse_suit(suit)
    number = parse_number(card)
    if number is None or number not in STORY_RANKS:
        raise BadInput(f"“{card[:40]}” isn't a Story Card. Give a number from 1 (the ace) to 5.")
    days = buyable(load_calendar(file), season, suit, number)
    lines = [f"{day.when:<13} {day.principle}" for day in days] or ["That card buys no date."]
    if file is None:
        lines.append("\nThe calendar's suits and numbers are reconstructed.")
    emit([{"date": day.date, "principle": day.principle} for day in days], "\n".join(lines))
