"""What a page of notes has been found to hold."""

from dataclasses import dataclass, field

from cardteller.language.lines import head_words
from cardteller.language.names import find_mentions, mentions


@dataclass(eq=False)
class Item:
    """A place, a person or a thing."""

    name: str
    kind: str = ""
    number: str = ""  # of a keyed room
    at: "Item | None" = None
    hostile: bool = False
    met_in: str = ""  # the sentence that brought it in, if no list did
    look: list[str] = field(default_factory=list)
    fields: dict[str, str] = field(default_factory=dict)  # role, wants, manner, where, pronouns


@dataclass
class Passage:
    text: str
    owner: Item | None = None
    label: str = ""  # what the author filed it under, such as secret or premise


@dataclass(eq=False)
class Secret:
    text: str
    about: list[Item]  # whose it is comes first
    main: bool  # it belongs to the whole story, and not to one entry


@dataclass
class Way:
    start: Item
    end: Item
    barrier: str = ""
    secret: Secret | None = None


@dataclass
class Page:
    title: str = ""
    items: list[Item] = field(default_factory=list)
    passages: list[Passage] = field(default_factory=list)
    secrets: list[Secret] = field(default_factory=list)
    ways: list[Way] = field(default_factory=list)
    # Sentences, under premise, goal, ending or clock, or under aside if there is no use for them.
    told: dict[str, list[str]] = field(default_factory=dict)

    def of(self, kind: str) -> list[Item]:
        return [item for item in self.items if item.kind == kind]

    def named_in(self, text: str, kind: str = "") -> dict[Item, int]:
        """Each item that the text names, and where it first does."""
        names = {item: [item.name] for item in self.items if kind in ("", item.kind)}
        found: dict[Item, int] = {}
        for each in find_mentions(text, names):
            words, item = text[each.start : each.end], each.keys[0]
            whole = mentions(words, item.name)
            # Green timbers are not the Green, and "the car" could be either of two.
            marked = " " in words or not words.islower() or item.name.islower() or words == text
            if marked and (whole or len(each.keys) == 1):
                found.setdefault(item, each.start)
        for item in names:
            for head in head_words(item.fields.get("role", ""))[:1]:
                at = f"{text.lower()} ".replace(".", " ").replace(",", " ").find(f"the {head} ")
                if at >= 0 and at not in found.values():
                    found.setdefault(item, at)
        return dict(sorted(found.items(), key=lambda pair: pair[1]))
