"""Pages to print, each a self-contained HTML document."""

from pathlib import Path
from typing import Any


def render(template: Path, **facts: Any) -> str:
    """A game's template may extend page.html."""
    from jinja2 import Environment, FileSystemLoader, StrictUndefined

    environment = Environment(
        loader=FileSystemLoader([template.parent, Path(__file__).parent]),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    return environment.get_template(template.name).render(facts)
