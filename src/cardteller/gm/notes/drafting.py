"""A page's entries as an adventure, with what the notes left out made up and owned up to."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import count
from math import ceil
from typing import Any

from cardteller.core.text import listed, slug
from cardteller.gm.likeness import likeness
from cardteller.gm.notes.page import Item, Page, Secret, Way
from cardteller.language.premises import stated_aim
from cardteller.library.library import Library
from cardteller.world.entries import Adventure

_LONGEST = 1000  # characters in one of an adventure's texts
_SOURCES = 2
_TO_KNOW = 3  # secrets, for the ending
_TURNS_A_PLACE, _LEAST_EVERY = 8, 8


@dataclass(frozen=True)
class Draft:
    adventure: Adventure
    made_up: tuple[str, ...]  # for the author to check
    left_out: tuple[str, ...]  # the author's sentences that found no place

    @property
    def remarks(self) -> list[str]:
        """For the top of the file."""
        lists = {"Made up, for you to check:": self.made_up, "Not used:": self.left_out}
        return [
            "Read each look and role for a secret that wasn't recognised: players are shown them.",
            *(line for k, v in lists.items() if v for line in (k, *(f"- {each}" for each in v))),
        ]


def drafted(page: Page, library: Library) -> Draft:
    return _Drafter(page, library).draft()


class _Drafter:
    def __init__(self, page: Page, library: Library) -> None:
        self._page, self._library, self._made_up = page, library, list[str]()
        if not page.of("place"):
            page.items.append(Item("the meeting place", "place"))
            self._made_up.append("The one place, since the notes name none.")
        self._places = page.of("place")
        self._ids: dict[Item | Secret, str] = {}
        for item in page.items:
            self._ids[item] = self._free(item.name)
        self._ids |= {each: self._free(f"secret {n}") for n, each in enumerate(page.secrets, 1)}

    def draft(self) -> Draft:
        page, ids, start = self._page, self._ids, self._places[0]
        told = {label: _joined(said) for label, said in page.told.items()}
        if not page.title:
            self._made_up.append("The title.")
        self._made_up.append(f"The start: {start.name}, which is the first place in the notes.")
        self._put_everyone_somewhere()
        if page.secrets:
            self._made_up.append("Each secret's sources: those it concerns, and where they are.")
        obstacles: dict[str, Any] = {}
        places = {ids[each]: self._place(each) for each in self._places}
        for way in self._ways():
            places[ids[way.start]]["exits"].append(self._exit(way, obstacles))
        goal = told.get("goal") or stated_aim(told.get("premise", ""))
        written = {
            "title": page.title or f"Trouble at {start.name}"[:100],
            "premise": told.get("premise") or goal,
            "goal": goal[:300],
            "start": ids[start],
            "places": places,
            "people": {ids[each]: self._person(each) for each in page.of("person")},
            "things": {ids[each]: self._thing(each) for each in page.of("thing")},
            "facts": {ids[each]: self._fact(each) for each in page.secrets},
            "obstacles": obstacles,
            "clocks": self._clocks(),
            "endings": list(self._endings(goal, told.get("ending", ""))),
        }
        left_out = tuple(page.told.get("aside", ()))
        return Draft(Adventure.model_validate(written), tuple(self._made_up), left_out)

    def _free(self, name: str) -> str:
        stem = slug(name).removeprefix("the-").removeprefix("a-")[:40] or "entry"
        ids = (f"{stem}-{n}" if n > 1 else stem for n in count(1))
        return next(id_ for id_ in ids if id_ not in self._ids.values())

    def _likest(self, words: str, items: Sequence[Item]) -> list[Item]:
        texts = {
            each: " ".join([each.name, each.fields.get("role", ""), *each.look]) for each in items
        }
        likes = likeness(words, texts, self._library)
        return sorted(items, key=lambda each: -likes[each])

    def _put_everyone_somewhere(self) -> None:
        page = self._page
        for item in (*page.of("person"), *page.of("thing")):
            stated = page.named_in(item.fields.get("where", ""), "place")
            keyed = [p for p in self._places if p.number and p.number == item.fields.get("where")]
            hidden = (each for s in page.secrets if item in s.about[:1] for each in s.about)
            holder = item.at if item.at and item.at.kind in ("place", "person") else None
            holder = None if holder and holder.kind == item.kind else holder
            found = [*stated, *keyed, holder, *(each for each in hidden if each.kind == "place")]
            item.at = next(filter(None, found), None)
            if not item.at:
                words = " ".join([item.name, *item.fields.values(), *item.look])
                item.at = self._likest(words, self._places)[0]
                self._made_up.append(f"Where {item.name} is: {item.at.name}.")

    def _place(self, item: Item) -> dict[str, Any]:
        look = _joined(item.look)
        details = [each[:_LONGEST] for each in item.look if each not in look]
        look = look or item.fields.get("look", "")[:_LONGEST]
        return {"name": item.name, "look": look, "details": details, "exits": []}

    def _person(self, item: Item) -> dict[str, Any]:
        guarded = any(each.main and item in each.about[:1] for each in self._page.secrets)
        keys = ("role", "wants", "manner", "pronouns")
        return {
            **self._thing(item),
            **{key: item.fields.get(key, "").rstrip(".")[:_LONGEST] for key in keys},
            "attitude": "hostile" if item.hostile else "wary" if guarded else "friendly",
        }

    def _thing(self, item: Item) -> dict[str, Any]:
        assert item.at
        return {"name": item.name, "at": self._ids[item.at], "look": _joined(item.look)}

    def _ways(self) -> list[Way]:
        """Those of the notes, and as few more as will join every place to the start."""
        ways: dict[frozenset[Item], Way] = {}
        for way in self._page.ways:
            known = ways.setdefault(frozenset((way.start, way.end)), way)
            known.barrier = known.barrier or way.barrier
            known.secret = known.secret and way.secret  # a way that is told openly isn't hidden
        added, start = [], self._places[0]
        for before, place in zip(self._places, self._places[1:], strict=False):
            joined = {start}
            while beyond := {end for ends in ways if ends & joined for end in ends} - joined:
                joined |= beyond
            if place not in joined:
                # Keyed rooms follow one another, and other places lie about the first.
                way = Way(before if place.number else start, place)
                ways[frozenset((way.start, place))] = way
                added.append(f"{way.start.name} to {place.name}")
        if added:
            self._made_up.append(f"These exits: {'; '.join(added)}.")
        return list(ways.values())

    def _exit(self, way: Way, obstacles: dict[str, Any]) -> dict[str, str]:
        exit_ = {"to": self._ids[way.end]}
        if way.secret:
            exit_["hidden_until"] = self._ids[way.secret]
            way.secret.about += [way.start, way.end]  # so it can be found from either side
        if way.barrier:
            exit_["behind"] = id_ = self._free(f"way to {exit_['to']} {len(obstacles) + 1}")
            keys = [each for each in self._page.of("thing") if "key" in slug(each.name).split("-")]
            opened_by = [{"has": self._ids[key]} for key in keys if key.at is not way.end]
            obstacles[id_] = {"name": way.barrier, "opened_by": opened_by}
            opens = f", and that {listed(key.name for key in keys)} opens it" * bool(opened_by)
            self._made_up.append(f"How hard {way.barrier} is{opens}.")
        return exit_

    def _fact(self, secret: Secret) -> dict[str, Any]:
        """Its topics are only names, since a hint may say them aloud."""
        people = self._page.of("person")
        sources = list(dict.fromkeys(secret.about))
        topics = [each.name for each in (*sources[1:4], *sources[:1])]
        # What somebody saw or feels isn't there to be found by searching.
        told = not secret.main and sources and sources[0].kind == "person"
        if told:
            sources = [each for each in sources if each.kind == "person"]
        if not sources:
            sources = self._likest(secret.text, [*people, *self._places])[:_SOURCES]
            names = listed(each.name for each in sources)
            self._made_up.append(f"That {self._ids[secret]} is learnt from {names}.")
        near = [each.at for each in sources if each.at] + [p for p in people if p.at in sources]
        if not told or not any(each.main for each in self._page.secrets):
            sources = list(dict.fromkeys([*sources, *near]))[: max(_SOURCES, len(sources))]
        return {
            "text": secret.text[:_LONGEST],
            "about": "; ".join([*topics, "what is going on"]),
            "from": [self._ids[each] for each in sources],
        }

    def _clocks(self) -> dict[str, Any]:
        if not (steps := [each[:_LONGEST] for each in self._page.told.get("clock", ())]):
            return {}
        every = max(_LEAST_EVERY, ceil(_TURNS_A_PLACE * len(self._places) / len(steps)))
        self._made_up.append(f"That the clock steps every {every} turns, and its last step loses.")
        last = {"text": steps[-1], "loses": True}
        return {"time": {"name": "Time runs out", "every": every, "steps": [*steps[:-1], last]}}

    def _endings(self, goal: str, text: str) -> Iterator[dict[str, Any]]:
        page, ids, start = self._page, self._ids, self._places[0]
        secrets = ([each for each in page.secrets if each.main] or page.secrets)[-_TO_KNOW:]
        aims = [each for each in page.named_in(goal) if each.kind != "place"]
        aims += page.named_in(" ".join(page.told.get("premise", ())), "thing")
        ways: list[tuple[str, list[dict[str, str]]]] = []
        for aim in aims[:1]:
            key = "has" if aim.kind == "thing" else "down" if aim.hostile else "ally"
            how = {"has": "getting", "down": "defeating", "ally": "winning over"}[key]
            ways.append((f"{how} {aim.name}", [{key: ids[aim]}]))
        if secrets:
            known = [{"knows": ids[each]} for each in secrets]
            ways.append((f"learning {listed(ids[each] for each in secrets)}", known))
        if not ways:
            last = self._places[-1]
            aim = last if last is not start or not page.of("person") else page.of("person")[-1]
            key, how = ("at", "reaching") if aim is last else ("ally", "winning over")
            ways.append((f"{how} {aim.name}", [{key: ids[aim]}]))
        for how, when in ways:
            self._made_up.append(f"An ending: the adventure is won by {how}.")
            yield {"text": text or "The truth is out." * ("knows" in when[0]), "when": when}


def _joined(sentences: Sequence[str]) -> str:
    """As many whole sentences as fit."""
    text = ""
    for each in sentences:
        if len(longer := f"{text} {each}".strip()) > _LONGEST:
            return text or each[:_LONGEST]
        text = longer
    return text
