"""From a page's outline to its entries, and the passages that belong to each."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace
from string import capwords

from cardteller.core.text import NAME_LIMIT, fold
from cardteller.gm.notes.page import Item, Page, Passage
from cardteller.gm.notes.sorting import Sorter
from cardteller.language.lines import head_words
from cardteller.language.notes import as_role, pronouns_in
from cardteller.language.outline import PLAIN, Block, with_a_name

_KINDS = ("place", "person", "thing")
_LISTS = (*_KINDS, "foe")
_FIELDS = ("where", "wants", "role", "manner", "look", "exits")
# Under a person, these headings say something of that person.
_OF_A_PERSON = {"place": "where", "goal": "wants", "person": "role"}
_LEANS = 0.4  # what a number does for a place, and "he" or "she" for a person


def gathered(blocks: Sequence[Block], sorter: Sorter) -> Page:
    reader = _Reader(sorter)
    first = blocks[0] if blocks else Block()
    short = not first.listed and len(first.whole.split()) <= 8 and first.whole[-1:] not in ".!"
    if (first.level or short) and not (first.number or first.column or sorter.label(first.name)):
        reader.page.title, blocks = _as_named(first.whole), blocks[1:]
    for block, following in zip(blocks, [*blocks[1:], Block()], strict=False):
        reader.read(block, following)
    reader.sort_the_rest()
    return reader.page


class _Reader:
    def __init__(self, sorter: Sorter) -> None:
        self.page, self._sorter = Page(), sorter
        self._section, self._level = "", 0
        self._item: Item | None = None  # whose lines these are
        self._headed: Item | None = None  # the entry that the last heading opened
        self._run_on = ""  # a line's label, which holds to the end of its paragraph
        self._group = 0
        self._groups: dict[int, list[Item]] = defaultdict(list)  # those of no stated kind

    def read(self, block: Block, following: Block) -> None:
        if block.gap or block.level:
            self._item, self._run_on = self._headed, ""
            self._group += not block.listed and not block.column
        label = self._sorter.label(block.name) if block.name and not block.number else ""
        if block.level and block.column:
            self._headed = None
            self._section = label if label in (*_LISTS, "secret") else self._section
        elif block.level:
            self._heading(block, label, following)
        elif block.column or label:
            self._labelled(block, label)
        else:
            self._line(block)

    def _heading(self, block: Block, label: str, following: Block) -> None:
        within = block.level > self._level or block.level == self._level >= PLAIN - 1
        if self._headed and label in (*_FIELDS, "secret") and block.level > self._level + 1:
            self._run_on = label
            return
        self._item = self._headed = None
        if label and label not in _FIELDS:
            self._section, self._level = label, block.level
            return
        named = with_a_name(following) if following.number else following
        a_list = named.name and (named.column or not self._sorter.label(named.name))
        if not within or (block.level == self._level and (a_list or self._section not in _LISTS)):
            self._section, self._level = "", 0
        if self._section in _LISTS or (not self._section and (block.number or not a_list)):
            self._item = self._headed = self._add(block)

    def _labelled(self, block: Block, label: str) -> None:
        item = self._item
        if item and (item.kind != "place" or block.column) and not item.number:
            label = _OF_A_PERSON.get(label, label)
        if item and label in ("where", "wants", "role", "manner"):
            item.fields[label] = block.text
        elif item and label in ("person", "foe", "thing"):
            self._note(block.text, item, "holds")
        elif item and (block.column or label in (*_FIELDS, *_LISTS, "secret")):
            self._note(block.text, item, label if label in ("secret", "exits") else "")
        elif label in _LISTS:
            self._section, self._level = label, PLAIN
            for name in block.text.rstrip(".").split(";" if ";" in block.text else ","):
                self._line(with_a_name(Block(name.strip(), listed=True)))
            self._item, self._section = None, ""
        else:
            self._item, self._run_on = None, label if label == "secret" else ""
            self._note(block.text, None, "" if label in _FIELDS else label)

    def _line(self, block: Block) -> None:
        if self._section and self._section not in _LISTS:
            keyed = block.number and self._section in ("premise", "goal")
            if not (block.name or keyed) or self._section not in ("premise", "goal"):
                self._note(block.whole, None, self._section)
                return
            self._section = ""  # nothing marked the introduction's end
        beneath = self._headed or (self._in_a_room and not block.number)
        if not beneath and (block.number or (block.listed and self._section)):
            block = with_a_name(block)
        if block.number and not block.name and not self._headed and self._is_keyed:
            block = replace(block, name=f"Room {block.number}")
        if block.name:
            self._item, self._run_on = self._add(block), ""
        else:
            self._item = self._headed if block.listed and not self._in_a_room else self._item
            self._note(block.text, self._item, self._run_on)

    @property
    def _is_keyed(self) -> bool:
        return self._section == "place" or (not self._section and self._in_a_room)

    @property
    def _in_a_room(self) -> bool:
        return bool(self._item and self._item.number)

    def _add(self, block: Block) -> Item:
        name = _as_named(block.name)
        kind = "" if self._headed else {"foe": "person"}.get(self._section, self._section)
        known = next((each for each in self.page.items if fold(each.name) == fold(name)), None)
        if known and (known.kind != kind or known.number != block.number) and block.number:
            known = None
        item = known or Item(name, kind, block.number, self._headed, self._section == "foe")
        if not known:
            self.page.items.append(item)
            if not kind:
                self._groups[-len(self.page.items) if self._headed else self._group].append(item)
        self._note(block.text, item, "")
        return item

    def _note(self, text: str, owner: Item | None, label: str) -> None:
        if text:
            self.page.passages.append(Passage(text, owner, label))

    def sort_the_rest(self) -> None:
        """Entries that are listed together tend to be of one kind."""
        for group in self._groups.values():
            likes = [self._likes(item) for item in group]
            for item, own in zip(group, likes, strict=True):
                shared = {k: own[k] + sum(each[k] for each in likes) / len(likes) for k in own}
                item.kind = max(shared, key=shared.__getitem__)
        for item in [each for each in self.page.items if self._is_no_entry(each)]:
            self.page.items.remove(item)
            for passage in (each for each in self.page.passages if each.owner is item):
                passage.owner = item.at
            for inner in (each for each in self.page.items if each.at is item):
                inner.at = None

    def _is_no_entry(self, item: Item) -> bool:
        """A heading such as "Act One", or a part of a room such as "Ceiling"."""
        return item.kind not in _KINDS or (
            item.kind == "place" and bool(item.at and item.at.number)
        )

    def _likes(self, item: Item) -> dict[str, float]:
        said = " ".join(each.text for each in self.page.passages if each.owner is item)
        role = item.fields.get("role") or as_role(said)[0]
        likes: dict[str, float] = defaultdict(float, self._sorter.kinds(item.name))
        for head in head_words(item.name)[:1]:
            for kind, like in self._sorter.kinds(head).items():
                likes[kind] += like
        likes["person"] += max(
            (self._sorter.kinds(w)["person"] for w in head_words(role)), default=0
        )
        likes["person"] += _LEANS * (bool(pronouns_in(said)) + bool(item.fields))
        likes["place"] += 2 * _LEANS * bool(item.number)
        likes["other"] -= _LEANS
        return likes


def _as_named(name: str) -> str:
    shouted = name.isupper() and (" " in name or len(name) > 4)
    return (capwords(name) if shouted else name).strip(" .:")[: 2 * NAME_LIMIT]
