"""What the players wrote about their characters, for the model and for the oracle."""

from collections.abc import Iterator

from cardteller.core.text import clip, sentence
from cardteller.games.turn_of_the_card.ai.screen import Screen
from cardteller.language import pronouns

_WORDS = 60  # a laptop's model reads it again at each place


def pronouns_of(screen: Screen) -> dict[str, str]:
    given = {name: pronouns.stated(story) for name, story in _written(screen)}
    return {name: each for name, each in given.items() if each}


def pasts(screen: Screen) -> dict[str, str]:
    cleared = screen.turn.teller.bounds.cleared
    told = {name: cleared(pronouns.without_statement(story)) for name, story in _written(screen)}
    return {name: sentence(clip(past, _WORDS)) for name, past in told.items() if past}


def background(screen: Screen, seat: str) -> Iterator[str]:
    """Everybody's pronouns, and the past of whoever acts."""
    name, alone = screen.view.person(seat).name, len(screen.view.order) == 1
    yield from (f"{who}'s pronouns are {each}." for who, each in pronouns_of(screen).items())
    if past := pasts(screen).get(name):
        yield f"About {'the player, ' * alone}{name}: {past}"


def _written(screen: Screen) -> Iterator[tuple[str, str]]:
    players = map(screen.view.person, screen.view.order)
    return ((each.name, each.stats.details) for each in players if each.stats)
