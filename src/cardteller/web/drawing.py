"""Templates. Every value is escaped, so text from a player or a model stays text."""

from collections.abc import Hashable
from functools import cache, lru_cache
from pathlib import Path
from typing import Any

import segno
from jinja2 import ChoiceLoader, Environment, FileSystemLoader, PrefixLoader, StrictUndefined
from markupsafe import Markup

from cardteller.registry import GAMES, title_of
from cardteller.web.cards import draw_back, draw_card, is_card
from cardteller.web.forms import form_for, is_menu
from cardteller.web.setting_up import wording
from cardteller.web.viewer import table_path

FOLDER = Path(__file__).parent


def _qr(url: str) -> Markup:
    code = segno.make(url, error="m", micro=False)
    return Markup(code.svg_inline(omitsize=True, light="#fff", svgclass="qr", title="QR code"))


@lru_cache(maxsize=2048)
def _cached(template: str, /, **values: Hashable) -> Markup:
    """For a large part that seldom changes. It can depend on nothing but these values."""
    return Markup(draw(template, **values))


@cache
def _templates(*games: str) -> Environment:
    """A game's own are named by its id, as in GAME/board."""
    own = PrefixLoader({id_: FileSystemLoader(GAMES[id_].folder / "templates") for id_ in games})
    templates = Environment(
        loader=ChoiceLoader([FileSystemLoader(FOLDER / "templates"), own]),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        auto_reload=False,
    )
    templates.globals |= {
        "GAMES": games,
        "back": draw_back,
        "cached": _cached,
        "card": draw_card,
        "form_for": form_for,
        "is_card": is_card,
        "is_menu": is_menu,
        "qr": _qr,
        "table_path": table_path,
        "title_of": title_of,
        "wording": wording,
    }
    return templates


def draw(template: str, /, **values: Any) -> str:
    return _templates(*GAMES).get_template(f"{template}.html").render(values)
