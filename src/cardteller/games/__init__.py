"""A package for each game, behind one GameDefinition."""

from importlib import import_module
from typing import Any


def load_ai(game: str) -> Any:
    return import_module(f"{__name__}.{game.replace('-', '_')}.ai.seats").AI
