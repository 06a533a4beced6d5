"""Turn of the Card's rules on one page. Its tables are the ones that play uses."""

from pathlib import Path

from cardteller.desk.pages import render
from cardteller.games.turn_of_the_card.rules.gear import ARMOR, WEAPONS
from cardteller.games.turn_of_the_card.rules.traits import LADDER, TRAITS


def summary_page() -> str:
    template = Path(__file__).parent / "templates" / "print" / "summary.html"
    tables = {"ladder": LADDER, "traits": TRAITS, "weapons": WEAPONS, "armor": ARMOR}
    return render(template, title="Turn of the Card", **tables)
