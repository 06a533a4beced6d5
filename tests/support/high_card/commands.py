from cardteller.core.cards import PlayingCard
from cardteller.games.definition import Report
from tests.support.high_card.rules import taker


def trick(first: str, second: str):
    """Settle a trick of High Card."""
    cards = [PlayingCard.parse(first), PlayingCard.parse(second)]
    best = cards[taker(*cards)]
    return Report({"taken_by": best}, f"The {best.name} takes it.")


def boast():
    """Ways to tell a trick of High Card."""
    return {}


def summary_page():
    return "<h1>High Card</h1><p>The higher card takes the trick.</p>"
