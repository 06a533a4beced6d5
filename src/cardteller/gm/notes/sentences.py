"""Each sentence of the notes: who and what it brings in, and whose look, way or secret it is."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import takewhile

from cardteller.core.text import NAME_LIMIT, sentence
from cardteller.gm.notes.page import Item, Page, Passage, Secret, Way
from cardteller.gm.notes.sorting import Sorter
from cardteller.language import notes
from cardteller.language.notes import Noun
from cardteller.language.premises import stated_aim
from cardteller.language.words import terms

_STORY = ("premise", "goal", "ending", "clock")
_SURE = 0.4  # that a common noun is a place or a person
_LEAN = 0.4
_RETOLD = 0.6  # of a secret's words, in a sentence that gives it away


@dataclass
class _Thread:
    """What "she" and "there" would mean."""

    person: Item | None = None
    place: Item | None = None
    met: list[Item] = field(default_factory=list)


def read_sentences(page: Page, text: str, sorter: Sorter) -> None:
    listed = {item.kind for item in page.items}
    _find_the_premise(page, bool(listed))
    for passage in page.passages:
        for said in notes.statements(passage.text):
            _bring_in(page, passage, said, text, listed, sorter)
    rooms = {place.number: place.name for place in page.of("place") if place.number}
    declared = [s for p in page.passages if p.label == "secret" for s in notes.statements(p.text)]
    for passage in page.passages:
        if passage.label == "holds":
            for item in (each for each in page.named_in(passage.text) if each.kind != "place"):
                item.at = passage.owner
            continue
        thread = _Thread()
        for said in notes.statements(passage.text):
            if passage.label == "exits" or notes.tells_a_way(said):
                said = notes.with_rooms_named(said, rooms)
            lean = _lean(page, passage, said, bool(listed))
            shown, secret = _parted(said, passage, declared, lean, sorter)
            if shown:
                _show(page, passage, shown, thread)
            if secret:
                _keep(page, passage, secret, thread)
        for person in (each for each in thread.met if not each.at):
            person.at = thread.place


def _find_the_premise(page: Page, has_lists: bool) -> None:
    """Unless it is labelled, it is what comes before the lists, or else the first paragraph."""
    opening = list(takewhile(lambda each: not (each.owner or each.label), page.passages))
    for passage in opening:
        passage.label = "aside" if notes.is_a_subtitle(passage.text) else ""
    opening = [each for each in opening if not each.label]
    if not opening or any(each.label == "premise" for each in page.passages):
        return
    if len(opening) == 1 and opening[0] is page.passages[-1]:  # the page is one paragraph
        opening[0].text, *rest = notes.statements(opening[0].text) or [""]
        page.passages.append(Passage(" ".join(rest)))
    for passage in opening[: 2 if has_lists else 1]:
        passage.label = "premise"


def _bring_in(
    page: Page, passage: Passage, said: str, text: str, listed: set[str], sorter: Sorter
) -> None:
    """Places and people that only a sentence names. Lists are taken to be complete."""
    owner, label = passage.owner, passage.label
    wanted = {"place", "person"} - listed if not owner and label in ("", "premise") else set()
    if owner and owner.kind == "place" and label in ("", "holds"):
        wanted = {"person", "key"}
    elif owner and owner.kind == "person" and not label and "place" not in listed:
        wanted = {"place"}
    if not wanted:
        return
    named = sorter.names(said) if not owner and not label else {}
    nouns = notes.nouns(said, text, named.values())
    roles = [notes.role_in(said, noun).lower() for noun in nouns if noun.proper]
    for noun, kind in _sorted(said, text, nouns, named, sorter):
        kind = "key" if noun.head == "key" else kind
        apposed = not noun.proper and any(noun.head in role.split() for role in roles)
        offstage = not noun.proper and (label or (kind == "person" and _is_hidden(said)))
        if kind in wanted and not (apposed or offstage or _is_known(page, noun, kind)):
            name = said[noun.start : noun.end].lower() if kind == "key" else noun.name
            item = Item(name[:NAME_LIMIT], "thing" if kind == "key" else kind, met_in=said)
            item.at = owner if owner and owner.kind == "place" else None
            if kind == "person" and (role := notes.role_in(said, noun)) and not _is_hidden(said):
                item.fields["role"] = role
            page.items.append(item)


def _is_hidden(said: str) -> bool:
    return bool(notes.split_at_secret(said)[1])


def _is_known(page: Page, noun: Noun, kind: str) -> bool:
    """The Tin King is no Tin Mine, but Crabb is Silas Crabb, and the cave is Seal Cave."""
    alike = page.named_in(noun.name)
    same = (set(terms(noun.name)) <= set(terms(item.name)) for item in alike)
    return any(same) or any(
        item.kind == kind and (kind == "person" or set(terms(item.name)) <= set(terms(noun.name)))
        for item in alike
    )


def _sorted(
    said: str, text: str, nouns: list[Noun], named: dict[str, str], sorter: Sorter
) -> Iterator[tuple[Noun, str]]:
    for noun in nouns:
        likes = sorter.kinds(noun.head)
        kind = max(likes, key=likes.__getitem__)
        picked = next((k for k, name in named.items() if noun.head in name.lower().split()), "")
        if noun.titled:
            yield noun, "person"
        elif picked and (noun.proper or likes[kind] < 2 * _SURE or kind == picked):
            yield noun, picked
        elif noun.proper:
            role = notes.role_in(said, noun)
            called = max(sorter.kinds(role).items(), key=lambda pair: pair[1])[0] if role else ""
            a_place = kind == "place" and likes[kind] >= _SURE and not called
            put = noun.located and not role and likes["person"] < _SURE
            # A sentence's first word has a capital whatever it is.
            vouched = (
                noun.start or " " in noun.name or kind == "person" or text.count(noun.name) > 1
            )
            if called == "place" or a_place or (put and noun.name.startswith("the ")):
                yield noun, "place"
            elif not put and (role or (vouched and (noun.subject or likes["person"] >= _SURE / 2))):
                yield noun, "person"
        elif (kind == "place" and noun.located and likes[kind] >= _SURE / 2) or (
            likes[kind] >= _SURE and (noun.subject or kind == "thing")
        ):
            yield noun, kind


def _lean(page: Page, passage: Passage, said: str, has_lists: bool) -> float:
    """What its place in the notes says for a sentence's being secret."""
    owner = passage.owner
    ways = set(page.named_in(said, "place")) - {owner} if notes.tells_a_way(said) else ()
    a_role = owner and owner.kind == "person" and "role" not in owner.fields
    introduces = any(each.met_in == said for each in page.of("person"))
    if ways or a_role or introduces or passage.label == "premise":
        return -1.5 * _LEAN
    return _LEAN if has_lists and not owner and page.named_in(said) else 0


def _parted(
    said: str, passage: Passage, declared: list[str], lean: float, sorter: Sorter
) -> tuple[str, str]:
    """What may be shown, and what must be found out."""
    if passage.label == "secret":
        return "", said
    shown, secret = notes.split_at_secret(said)
    if passage.label in ("exits", "aside", "ending") or not shown:
        return (said, "") if passage.label in ("aside", "ending") else (shown, secret)
    words = set(terms(shown))
    retold = (set(terms(each)) for each in declared)
    if any(len(each) > 2 and len(each & words) >= _RETOLD * len(each) for each in retold):
        return "", said
    judged = passage.label not in ("goal", "clock") and not secret
    return ("", said) if judged and sorter.is_secret(shown, lean) else (shown, secret)


def _follow(page: Page, passage: Passage, said: str, thread: _Thread, shown: bool) -> list[Item]:
    """Whom and what the sentence is about, its subject first. It also puts people in places."""
    owner, named = passage.owner, page.named_in(said)
    people = [item for item in named if item.kind == "person"]
    places = [item for item in named if item.kind == "place"]
    if owner and owner.kind != "place":
        subject: Item | None = owner
    elif notes.goes_on_about_somebody(said) or (not people and notes.pronouns_in(said)):
        subject = thread.person
    else:
        subject = next(iter(people), None)
    here = owner if owner and owner.kind == "place" else None
    located = [place for place in places if notes.is_located(said, named[place])]
    back = thread.place if notes.points_back(said) else None
    if subject:
        if shown and passage.label not in _STORY:
            subject.at = subject.at or here or next(iter(located), back)
            thread.met.append(subject)
        if (
            subject.kind == "person"
            and len({subject, *people}) == 1
            and passage.label not in _STORY
        ):
            subject.fields["pronouns"] = subject.fields.get("pronouns") or notes.pronouns_in(said)
        thread.person = subject
    for thing in (item for item in named if item.kind == "thing" and not item.at):
        thing.at = here or next(iter(located), None)
    thread.place = places[-1] if places else thread.place
    return list(dict.fromkeys(filter(None, [subject, owner, *named, back])))


def _show(page: Page, passage: Passage, said: str, thread: _Thread) -> None:
    last, about = thread.place, _follow(page, passage, said, thread, shown=True)
    if passage.label in (*_STORY, "aside") or not (about or last):
        label = passage.label or ("goal" if stated_aim(said) else "aside")
        page.told.setdefault(label, []).append(sentence(said))
        return
    page.ways += _ways(page, passage, said, last)
    item = about[0] if about else last
    assert item
    if item.kind == "person":
        item.hostile |= notes.is_fierce(said)
        if item is passage.owner and "role" not in item.fields:
            item.fields["role"], said = notes.as_role(said)
        if want := notes.want_in(said):
            item.fields.setdefault("wants", want)
            said = said if len(said.split()) > len(want.split()) + 2 else ""
        if item is not passage.owner and said:  # it may be all that is said of the place
            for place in (each for each in about if each.kind == "place"):
                place.fields.setdefault("look", sentence(said))
    if said and passage.label != "exits":
        item.look.append(sentence(said[1:-1] if said[0] + said[-1] == "()" else said))


def _keep(page: Page, passage: Passage, said: str, thread: _Thread) -> None:
    last, about = thread.place, _follow(page, passage, said, thread, shown=False)
    text, whose = sentence(said), about[0] if about else None
    by_name = whose in page.named_in(said)
    if whose and whose.kind != "place" and (notes.goes_on_about_somebody(said) or not by_name):
        text = notes.about_somebody(said, whose.name)
    secret = Secret(text, about or [*filter(None, [last])], main=not passage.owner)
    page.secrets.append(secret)
    for way in _ways(page, passage, said, None):
        way.secret = secret
        page.ways.append(way)


def _ways(page: Page, passage: Passage, said: str, last: Item | None) -> list[Way]:
    owner, stated = passage.owner, passage.label == "exits"
    if (owner and owner.kind != "place") or not (stated or notes.tells_a_way(said)):
        return []
    ends = page.named_in(said, "place")
    start = owner or (next(iter(ends)) if len(ends) > 1 else last)
    return [
        Way(start, end, notes.barrier_before(said, at))
        for end, at in ends.items()
        if start and end is not start
    ]
