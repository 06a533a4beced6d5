"""A table's row, cast with the story's own place, people and matters, as a steer would have it."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any

from cardteller.core.text import clip, sentence
from cardteller.desk.ask import Ask
from cardteller.desk.situation import is_in
from cardteller.desk.sketch import Staging
from cardteller.language.casting import as_topic, is_several, whole_place
from cardteller.language.lines import definite

Row = Mapping[str, Any]

_FOREMOST = 2  # of the story's people or matters, which take turns
_KNOWN_WORDS = 26


def stage(
    ask: Ask,
    table: str,
    *,
    fits: Callable[[Row], int] = lambda _: 1,
    places: Sequence[str] = (),
    newcomer: bool = False,
    opens: bool = True,
) -> Staging:
    """`fits` is higher for the rows to use first, and 0 for those never to use.

    Where a `newcomer` is being made, whoever the steer describes is they, and no bystander. A row
    that `opens` its option says when it happens.
    """
    here, steer = ask.here, ask.steer
    if not (here or steer.of("place", "time", "person", "animal", "subject", "event", "mood")):
        return Staging()
    slots = _cast(ask, places, newcomer)
    described = steer.words("person", "animal") if newcomer else []
    subjects = [
        each
        for each in steer.words("animal", "subject", "person")
        if definite(each) not in slots.values() and (each in here.names or each not in described)
    ]
    events = " ".join(map(sentence, steer.words("event")))
    row = _row(ask, table, fits, "{Event}" if events else "{subject}" if subjects else "")
    first, *later = (key for key, value in row.items() if isinstance(value, str))
    pattern, added = row[first], list(subjects)
    if events and "{Event}" not in pattern:
        pattern = f"{{Event}} {pattern}"
    subject = added.pop(0) if "{subject}" in pattern else ""
    words = {first: ask.tell(pattern, {**slots, "subject": subject, "event": events})}
    words |= {key: ask.tell(row[key], {**slots, "subject": definite(subject)}) for key in later}
    also = (ask.tell("{#desk-also}", {**slots, "subject": each}) for each in added)
    words[first] = " ".join([*when(ask) * opens, words[first], *also])
    own = {*here.names, *map(whole_place, here.names), *map(as_topic, here.names)}
    names = tuple(name for name in slots.values() if name in own)
    moods = tuple(row.get("suits", ()))
    return Staging(row[first], words, slots, moods, names, _known(ask, slots))


def when(ask: Ask) -> list[str]:
    return [f"It happens {each}." for each in ask.steer.words("time")]


def _cast(ask: Ask, places: Sequence[str], newcomer: bool) -> dict[str, str]:
    here, steer = ask.here, ask.steer

    def in_turn(*choices: Sequence[str], table: str) -> str:
        """Of the first that has any, the one that was offered longest ago."""
        names = next(filter(None, choices), ())[:_FOREMOST]
        if names:
            return min(names, key=lambda name: ask.offered.rfind(name[1:]))
        spare = places if table == "desk-places" and places else ask.oracle.table(table)
        return str(ask.rng.choice(spare))

    stays = [whole_place(here.place)] * (bool(here.place) and not steer.of("elsewhere"))
    place = in_turn(
        [*map(definite, steer.words("place"))],
        stays,
        () if places and steer.of("avoid") else here.elsewhere,  # they may lie within it
        table="desk-places",
    )
    wanted = [each for each in steer.words("person") if not newcomer or each in here.names]
    ones = ([each for each in some if not is_several(each)] for some in (here.people, here.absent))
    person = in_turn([*map(definite, wanted)], *ones, table="desk-bystanders")
    matter = in_turn(
        [each for each in steer.words("subject") if each in here.matters],
        [each for each in here.matters if each not in (place, person)],
        [
            each
            for each in (here.place, *here.people, *here.elsewhere)
            if each and whole_place(each) not in (place, person)
        ],
        table="desk-matters",
    )
    return {"place": place, "person": person, "matter": as_topic(matter)}


def _row(ask: Ask, table: str, fits: Callable[[Row], int], slot: str) -> Row:
    """A mood counts first, then being new, a place for what the steer brings in, and the fit."""
    wanted, shunned = {*ask.steer.words("mood")}, {*ask.steer.words("not mood")}

    def pattern(row: Row) -> str:
        return next(value for value in row.values() if isinstance(value, str))

    def needs(row: Row) -> str:
        return next((each for each in ("{Event}", "{subject}") if each in pattern(row)), "")

    def standing(row: Row) -> tuple[int, ...]:
        suits = {*row.get("suits", ())}
        offered = ask.offered.rfind(pattern(row))
        return -len(suits & shunned), len(suits & wanted), -offered, bool(needs(row)), fits(row)

    rows = [row for row in ask.oracle.table(table) if fits(row) and needs(row) in ("", slot)]
    best = max(map(standing, rows))
    apt: dict[str, Mapping[str, Any]] = {pattern(row): row for row in rows if standing(row) == best}
    return apt[ask.oracle.pick(list(apt), ask.rng)]


def _known(ask: Ask, slots: Mapping[str, str]) -> tuple[str, ...]:
    """The open question nearest to what was cast, and what has been said of that."""
    here, names = ask.here, (slots["matter"], slots["person"])
    about = (thread for name in names for thread in here.threads if is_in(thread, name))
    thread = next(about, next(iter(here.threads), here.lately))
    said = (here.about.get(name, "") for name in names if not is_in(thread, name))
    return tuple(clip(each, _KNOWN_WORDS) for each in dict.fromkeys([*said, thread]) if each)
