"""A situation, from words that no game has taken notes on."""

from collections.abc import Iterable, Sequence

from cardteller.desk.situation import Situation
from cardteller.language import tellings
from cardteller.language.lexicon import noun_sorts
from cardteller.language.named import FIRM, US, Named
from cardteller.language.pasted import HEROES, is_within
from cardteller.table.story import Story, StoryPassage

_LATEST_ENTRIES = 8  # of the ledger's


def told(passages: Iterable[StoryPassage], cast: Sequence[str], us: str = US) -> Situation:
    """The later passages count for more. `us` is what to call the players' characters."""
    so_far = Situation()
    for passage in passages:
        if passage.role in ("narration", "recap"):
            so_far = read(passage.text, cast, us, settled=bool(so_far.place)).over(so_far)
    return so_far


def read(text: str, cast: Sequence[str], us: str = US, settled: bool = False) -> Situation:
    """Once the story is `settled` somewhere, only plain words move it."""
    cast = [*cast, *HEROES]
    telling = tellings.read(text, "somebody", cast)
    named = [each for each in telling.named if each.name not in cast]
    place = telling.place
    if settled:
        place = place if place and place.score >= FIRM else None
    elif not (place and place.score >= FIRM):
        within = (n for n in named if is_within(text, n.name) and n.sort != "person")
        place = next((n for n in within if "time" not in noun_sorts(n.noun)), place)
    others = [each for each in named if not (place and each.noun == place.noun)]
    people = [n for n in others if n.sort == "person" and n.here is not False and not n.plural]
    asked = [each.about for each in telling.questions if each.about in others]
    things = [each for each in others if each.sort in ("thing", "animal", "person")]
    things = [each for each in things if not (each.proper and is_within(text, each.name))]

    things.sort(key=lambda n: not any(n.noun in q.text for q in telling.questions))

    def own(words: str) -> str:
        ours = "your" if us == "you" else f"{us}'"
        return words.replace(f"{US}'", ours).replace(US, us).replace(US.capitalize(), us.title())

    def names(some: Iterable[Named | None]) -> tuple[str, ...]:
        first: dict[str, str] = {}  # "the plate" is "the fifth plate" again
        for each in filter(None, some):
            first.setdefault(each.name if each.proper else each.noun, own(each.name))
        return tuple(first.values())

    return Situation(
        place=own(place.name) if place else "",
        people=names(people),
        threads=tuple(own(question.text) for question in reversed(telling.questions)),
        matters=names(each for each in (*asked, *things) if each not in people),
        elsewhere=names(each for each in others if each.sort == "place"),
        about={own(each.name): own(each.said) for each in reversed(named)},
        lately=own(telling.happened),
    )


def in_ledger(story: Story) -> Situation:
    """What is pinned, and the latest of the rest."""
    live = [entry for entry in story.ledger if entry.status == "open"]
    apt = [e for e in live[::-1] if e.pinned or e in live[-_LATEST_ENTRIES:]]
    apt.sort(key=lambda entry: not entry.pinned)
    said = " ".join(passage.text.casefold() for passage in story.passages.values())
    # The ledger drops an article that the story gave.
    called = {e.subject: "the " * (f"the {e.subject.casefold()}" in said) + e.subject for e in apt}

    def names(kind: str) -> tuple[str, ...]:
        return tuple(called[entry.subject] for entry in apt if entry.kind == kind)

    threads = [
        read(f"{e.subject}. {' '.join(e.facts[-1:])}", ()) for e in apt if e.kind == "thread"
    ]
    return Situation(
        threads=tuple(entry.subject for entry in apt if entry.kind == "thread"),
        matters=(*names("thing"), *(each for t in threads for each in t.matters[:1])),
        elsewhere=names("place"),
        absent=names("person"),
        about={called[entry.subject]: entry.facts[-1] for entry in apt if entry.facts},
    )
