"""Fill in a page's template."""

from importlib import import_module
from typing import Any

from cardteller.games import TITLES, game_id, package_name


def render(template: str, **facts: Any) -> str:
    from jinja2 import Environment, PackageLoader, StrictUndefined

    environment = Environment(
        loader=PackageLoader("cardteller.library.pages"),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    return environment.get_template(template).render(facts)


def summary_page(game: str) -> str:
    """A game's rules on one sheet of A4 or Letter. Its tables are the ones that play uses."""
    package = package_name(game)
    tables = import_module(f"cardteller.games.{package}.pages").SUMMARY_TABLES
    return render(f"{package}/summary.html", title=TITLES[game_id(game)], **tables)
