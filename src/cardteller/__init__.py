"""Cardteller: the cards decide, the model describes. Only the names in `__all__` are public."""

from typing import TYPE_CHECKING, Any

from cardteller.core.errors import BadInput, CardtellerError, IllegalMove

if TYPE_CHECKING:
    from cardteller.api import Campaign, new_game, open_game

__all__ = ["BadInput", "Campaign", "CardtellerError", "IllegalMove", "new_game", "open_game"]


def __getattr__(name: str) -> Any:
    # Every command imports this package, and most need none of the API.
    if name not in __all__:
        raise AttributeError(f"module 'cardteller' has no attribute {name!r}")
    from cardteller import api

    return getattr(api, name)
