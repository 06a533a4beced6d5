"""Where the examples leave a deed in doubt, the model puts it as a plain command.

It chooses among the commands that the scene allows, so it can't name what isn't there.
"""

from collections.abc import Iterator
from itertools import product

from cardteller.core.text import clip
from cardteller.gm.intents import Command, scene
from cardteller.llm.model import Blank
from cardteller.narration.storyteller import Storyteller
from cardteller.world.sight import charted
from cardteller.world.world import Ref, World

_TASK = "gm/read"
_MOST = 8  # entries of each kind
_DEED_WORDS = 40
# Each wording's verb, by the kind of entry that it takes. A small model knows plain words best.
_WORDINGS = {
    "places": {"go to": "go"},
    "obstacles": {"get past": "pass", "open": "force", "look at": "examine"},
    "people": {
        "talk to": "ask", "persuade": "sway", "threaten": "sway", "lie to": "sway",
        "attack": "attack", "insult": "insult", "look at": "examine",
    },
    "things": {
        "take": "take", "steal": "steal", "look at": "examine", "read": "examine", "use": "use",
        "destroy": "break",
    },
    "carried": {
        "drop": "drop", "look at": "examine", "read": "examine", "use": "use", "destroy": "break",
    },
}  # fmt: skip
_UNLISTED = {
    "go somewhere else": "go", "take something else": "take", "talk to somebody else": "ask",
    "destroy something else": "break", "search": "search", "wait": "wait", "fool about": "antic",
    "do nothing": "nothing",
}  # fmt: skip


def warm_chooser(teller: Storyteller) -> None:
    teller.warm(_TASK, [Blank("Command", tuple(_UNLISTED))])


class ModelChooser:
    def __init__(self, teller: Storyteller, world: World, seat: str) -> None:
        self._teller, self._world, self._seat = teller, world, seat
        self.trusted = teller.capable

    def __call__(self, words: str) -> Command | None:
        listed = self._listed()
        commands = dict(self._commands(listed))
        facts = {kind: [self._described(ref) for ref in refs] for kind, refs in listed.items()}
        form = [Blank("Command", tuple(commands))]
        answer = self._teller.fill(_TASK, {**facts, "deed": clip(words, _DEED_WORDS)}, form)
        return commands[answer["Command"]] if answer else None

    def _listed(self) -> dict[str, list[Ref]]:
        world, here = self._world, self._world.party[self._seat]
        own, near = world.carried(self._seat), [r for r in scene(world, self._seat) if r in world]
        places = dict.fromkeys([*(way.to for way in world.exits(here)), *charted(world)])
        listed = {
            "places": [Ref("place", id_) for id_ in places if id_ != here],
            "people": [ref for ref in near if ref.kind == "person"],
            "things": [ref for ref in near if ref.kind == "thing" and ref.id not in own],
            "carried": [Ref("thing", id_) for id_ in reversed(own)],
            "obstacles": [ref for ref in near if ref.kind == "obstacle"],
        }
        return {kind: refs[:_MOST] for kind, refs in listed.items()}

    def _commands(self, listed: dict[str, list[Ref]]) -> Iterator[tuple[str, Command]]:
        world = self._world
        for kind, refs in listed.items():
            for (wording, verb), ref in product(_WORDINGS[kind].items(), refs):
                yield f"{wording} {world[ref].name}", Command(verb, (ref,))
        for thing, person in product(listed["carried"], listed["people"]):
            gift = Command("give", (thing, person))
            yield f"give {world[thing].name} to {world[person].name}", gift
        yield from ((wording, Command(verb)) for wording, verb in _UNLISTED.items())

    def _described(self, ref: Ref) -> str:
        name, role = self._world[ref].name, getattr(self._world[ref], "role", "")
        return f"{name} ({clip(role, 5)})" if role else name
