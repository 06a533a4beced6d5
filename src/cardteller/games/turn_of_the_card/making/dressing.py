"""The model's words for a draft's gaps, asked for a few at a time."""

from collections.abc import Iterable, Sequence
from random import Random

from cardteller.games.turn_of_the_card.making import answers
from cardteller.games.turn_of_the_card.rules.view import GAME_ID
from cardteller.language.names import mentions
from cardteller.language.words import all_words
from cardteller.llm.model import Blank
from cardteller.narration import prompts
from cardteller.narration.guards import check_line
from cardteller.narration.storyteller import Storyteller
from cardteller.world.drafts import SLOT, Draft
from cardteller.world.leads import leads
from cardteller.world.sight import sight
from cardteller.world.world import World

TASK = f"{GAME_ID}/making"
_AT_ONCE = 10
_TRIES = 2


def on_show(world: World) -> str:
    """What the players can read of a world without doing anything."""
    written = world.adventure
    looks = (world.places[place].look for place in world.visited)
    seen = (repr(sight(world, seat, leads(world, seat))) for seat in world.party)
    return " ".join([written.title, written.goal, written.opening, *looks, *seen])


def named_in(draft: Draft, text: str) -> list[str]:
    """The gaps whose present words are in the text."""
    words = f" {' '.join(all_words(text))} "

    def is_there(name: str) -> bool:
        return f" {' '.join(all_words(name.removeprefix('the ')))} " in words

    return [slot for slot in draft.gaps if is_there(draft.words[slot])]


def dress(draft: Draft, slots: Iterable[str], teller: Storyteller) -> Draft:
    """With the model's words in these gaps. Those that it never got to are still gaps."""
    wanted, tries = _with_needs(draft, slots), dict[str, int]()
    while waiting := [slot for slot in wanted if slot in draft.gaps]:
        ready = [slot for slot in waiting if not _needs(draft, slot)][:_AT_ONCE]
        said = _ask(draft, ready, teller, sum(tries.values()))
        if said is None:
            break
        for slot in ready:
            tries[slot] = tries.get(slot, 0) + 1
            words = answers.read(draft, slot, said[slot], teller.library)
            words = words if _is_fit(words.values(), draft, teller) else {}
            if words or tries[slot] == _TRIES:
                draft = draft.dressed(answers.made_room(draft, slot, words) | words, [slot])
    return draft


def _needs(draft: Draft, slot: str) -> list[str]:
    """The gaps that its label names."""
    return [each for each in SLOT.findall(draft.gaps[slot].label) if each in draft.gaps]


def _with_needs(draft: Draft, slots: Iterable[str]) -> list[str]:
    wanted = set(slots)
    while more := {need for slot in wanted for need in _needs(draft, slot)} - wanted:
        wanted |= more
    return [slot for slot in draft.gaps if slot in wanted]


def _ask(
    draft: Draft, slots: Sequence[str], teller: Storyteller, again: int
) -> dict[str, str] | None:
    """The seed is the draft's, so that the same question gets the same answer."""
    form = {
        slot: Blank(draft.say(gap.label), words=answers.LENGTHS[gap.kind])
        for slot, gap in draft.gaps.items()
        if slot in slots
    }
    facts = {
        "story": draft.story,
        "limits": teller.expectations().limits,
        "used": _used(draft, {draft.gaps[slot].kind for slot in slots}),
    }
    seed = Random(f"{draft.seed}:{slots}:{again}").getrandbits(31)
    request = prompts.request(TASK, facts, seed=seed)
    # Not `teller.fill`, which loses every line for one that is flawed.
    said = teller.ask(lambda model: model.fill(request, list(form.values()), teller.cancel))
    return None if said is None else {slot: said[blank.name] for slot, blank in form.items()}


def _used(draft: Draft, kinds: set[str]) -> list[str]:
    """The names already given to entries of these kinds."""
    marks = {"place": "_look", "person": "_role"}
    return [
        words
        for slot, words in draft.words.items()
        if slot not in draft.gaps and f"${slot}" in draft.ids
        if any(kind in kinds and slot + mark in draft.words for kind, mark in marks.items())
    ]


def _is_fit(words: Iterable[str], draft: Draft, teller: Storyteller) -> bool:
    foreign = [word for word in prompts.scenery(TASK) if not mentions(draft.story, word)]
    expect = teller.expectations().model_copy(update={"secrets": tuple(foreign)})
    return not any(check_line(each, expect) for each in words)
