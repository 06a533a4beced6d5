"""Where the examples leave a deed in doubt, the model chooses among what the scene holds."""

from collections.abc import Sequence

from cardteller.core.text import clip
from cardteller.gm.verbs import QUESTIONS
from cardteller.llm.model import Blank
from cardteller.narration.storyteller import Storyteller
from cardteller.world.world import Ref, World

_OTHER = "something else"
_MOST_OPTIONS = 20
# The verbs that the model is given under a plainer name.
_PLAINLY = {
    "pass": "get past", "force": "force open", "request": "ask for", "ask": "talk",
    "sway": "persuade", "antic": "show off", "other": "something harmless", "back": "go back",
    "nothing": "does not act", "more": "does not act", "claim": "only claims", "tend": "first aid",
    **dict.fromkeys(QUESTIONS, "asks the narrator"),
}  # fmt: skip


class ModelChooser:
    def __init__(self, teller: Storyteller, world: World) -> None:
        self._teller, self._world = teller, world
        self.trusted = bool(teller.model and not teller.model.free)

    def __call__(
        self, words: str, verbs: Sequence[str], options: Sequence[Ref]
    ) -> tuple[str, Ref | None] | None:
        world, deeds = self._world, {_PLAINLY.get(verb, verb): verb for verb in reversed(verbs)}
        entries = [ref for ref in options if ref in world][:_MOST_OPTIONS]
        names = {world[ref].name: ref for ref in entries}
        facts = {"here": [_described(world, ref) for ref in entries], "deed": clip(words, 40)}
        form = [Blank("Deed", tuple(deeds)), Blank("Target", (*names, _OTHER))]
        answer = self._teller.fill("gm/read", facts, form)
        return (deeds[answer["Deed"]], names.get(answer["Target"])) if answer else None


def _described(world: World, ref: Ref) -> str:
    entry = world[ref]
    detail = getattr(entry, "role", "") or (
        ref.kind == "thing" and clip(entry.look, 5).rstrip(".…")
    )
    return f"{entry.name} ({detail})" if detail else entry.name
