"""The table's own story, as the desk builds on it."""

from dataclasses import replace

from cardteller.desk import accounts
from cardteller.desk.situation import Situation
from cardteller.games.merryweather.rules.view import YearView
from cardteller.language.names import name_key
from cardteller.table.story import Story

ADVERSARY = "the Adversary"

_UNNOTED = 6  # passages, which a table that nobody is sitting at hasn't yet read


def situation(year: YearView, story: Story) -> Situation:
    cast = [name for each in year.players for name in (each.character, *each.character.split()[:1])]
    unnoted = (each for each in story.recent(_UNNOTED) if each.id not in story.studied)
    ledger = replace(accounts.in_ledger(story), matters=())
    here = accounts.told(unnoted, cast).over(_noted(year)).over(ledger)
    # The Adversary comes in only where the Glass Skeleton has it.
    own = {*map(name_key, [*cast, ADVERSARY, *([year.adversary.name] if year.adversary else [])])}
    return here.without(lambda name: name_key(name) in own)


def _noted(year: YearView) -> Situation:
    story = year.story
    # What a human brought in comes first, and what the AI said once in passing isn't built on.
    weighty = (n for n in story.notes if n.human or n.times > 1 or n.kind != "thing")
    notes = sorted((n for n in weighty if not n.closed), key=lambda n: (not n.human, -n.last))
    threads = [note for note in notes if note.kind == "thread"]
    beasts = [note.name for note in notes if note.traits.get("sort") == "animal"]
    several = [note.name for note in notes if note.kind == "person" and "plural" in note.traits]
    people = [n.name for n in notes if n.kind == "person" and n.name not in (*beasts, *several)]
    topics = [note.traits["about"] for note in threads if "about" in note.traits]
    here = [name for name in people if name in story.who]
    things = [
        note.name for note in notes if note.kind == "thing" or note.name in (*beasts, *several)
    ]
    return Situation(
        place=story.where or "",
        people=tuple(here),
        threads=tuple(note.name for note in threads),
        matters=tuple(
            n for n in dict.fromkeys([*topics, *things]) if n not in (*here, story.where)
        ),
        elsewhere=tuple(n.name for n in notes if n.kind == "place" and n.name != story.where),
        absent=tuple(name for name in people if name not in (*here, *topics)),
        about={note.name: note.facts[-1] for note in notes if note.facts},
        lately=story.happened,
    )
