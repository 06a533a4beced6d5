"""The model's words for a draft's gaps, asked for a few at a time."""

from collections import Counter
from collections.abc import Iterable, Mapping
from random import Random

from cardteller.core.text import sentence
from cardteller.games.turn_of_the_card.making import answers
from cardteller.games.turn_of_the_card.making.gist import states_aim
from cardteller.games.turn_of_the_card.making.tables import table
from cardteller.games.turn_of_the_card.making.wording import Words
from cardteller.games.turn_of_the_card.rules.view import GAME_ID
from cardteller.language.names import mentions
from cardteller.language.premises import items
from cardteller.language.words import all_words
from cardteller.llm.model import Blank
from cardteller.narration import prompts
from cardteller.narration.guards import check_line
from cardteller.narration.storyteller import Storyteller
from cardteller.world.drafts import SLOT, Draft, Gap
from cardteller.world.leads import leads
from cardteller.world.sight import sight
from cardteller.world.world import World

TASK = f"{GAME_ID}/making"
_LIST_WORDS = 30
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


def goal_for(premise: str, teller: Storyteller) -> str:
    """For a premise that states none. It is asked first, since the shape follows from it."""
    if states_aim(premise):
        return ""
    facts = {"story": sentence(premise), "limits": teller.expectations().limits}
    form, request = (
        [Blank("Goal", words=answers.GOAL_WORDS)],
        prompts.request(_task(teller), facts, temperature=0),
    )
    said = teller.ask(lambda model: model.fill(request, form, teller.cancel))
    goal = answers.as_goal(said["Goal"]) if said else ""
    return goal if goal and _is_fit([goal], premise, teller) else ""


def enriched(draft: Draft) -> Draft:
    """With gaps that only a capable model can fill: fuller looks, and how each person talks."""
    frame, gaps = table("frame"), dict(draft.gaps)
    for slot, gap in draft.gaps.items():
        if slot.endswith("_look"):
            gaps[slot] = gap.model_copy(update={"kind": "full look"})
        elif gap.kind in ("person", "name") and f"{slot}_says" in draft.words:
            who = f"{{{slot}}}"
            gaps[f"{slot}_manner"] = Gap(kind="manner", label=frame["manner-asked"].format(who=who))
            gaps[f"{slot}_says"] = Gap(kind="saying", label=frame["saying-asked"].format(who=who))
    return draft.model_copy(update={"gaps": gaps})


def dress(draft: Draft, slots: Iterable[str], teller: Storyteller) -> Draft:
    """With the model's words in these gaps. Those that it never got to are still gaps."""
    wanted, tries = _with_needs(draft, slots), dict[str, int]()
    while waiting := [slot for slot in wanted if slot in draft.gaps]:
        ready = [slot for slot in waiting if not _needs(draft, slot)]
        labels = {slot: draft.say(draft.gaps[slot].label) for slot in ready}
        said = _ask(draft, labels, teller, sum(tries.values()))
        if said is None:
            break
        for slot in ready:
            tries[slot] = tries.get(slot, 0) + 1
            words = _first_good(draft, slot, said[labels[slot]], teller)
            if not words and slot == "start":  # any of the story's places beats a stand-in
                words = _first_good(draft, slot, max(said.values(), key=len), teller)
            # Asking again isn't worth the wait for half of a pair, or a deadline.
            if words or draft.gaps[slot].mate or slot == "deadline" or tries[slot] == _TRIES:
                draft = draft.dressed(answers.made_room(draft, slot, words) | words, [slot])
    return draft


def _first_good(draft: Draft, slot: str, said: list[str], teller: Storyteller) -> Words:
    """Each answer is used up as it is tried."""
    while said:
        words = answers.read(draft, slot, said.pop(0), teller.library)
        if words and _is_fit(words.values(), draft.story, teller):
            return words
    return {}


def _needs(draft: Draft, slot: str) -> list[str]:
    """The gaps that its label names."""
    return [each for each in SLOT.findall(draft.gaps[slot].label) if each in draft.gaps]


def _with_needs(draft: Draft, slots: Iterable[str]) -> list[str]:
    wanted = set(slots)
    while True:
        labels = {draft.gaps[slot].label for slot in wanted}
        more = {need for slot in wanted for need in _needs(draft, slot)}
        more |= {s for s, gap in draft.gaps.items() if gap.mate in wanted or gap.label in labels}
        if more <= wanted:
            return [slot for slot in draft.gaps if slot in wanted]
        wanted |= more


def _ask(
    draft: Draft, labels: Mapping[str, str], teller: Storyteller, again: int
) -> dict[str, list[str]] | None:
    """The answers for each label. The seed is the draft's, so a question gets the same again."""
    lists = {label for label, slots in Counter(labels.values()).items() if slots > 1}
    kinds = {label: draft.gaps[slot].kind for slot, label in labels.items()}
    form = [
        Blank(label, words=_LIST_WORDS, shape="nouns")
        if label in lists
        else Blank(label, words=answers.LENGTHS[kind], shape=answers.SHAPES.get(kind, "line"))
        for label, kind in kinds.items()
    ]
    facts = {"story": draft.story, "limits": teller.expectations().limits, "named": _named(draft)}
    seed = Random(f"{draft.seed}:{list(labels)}:{again}").getrandbits(31)
    request = prompts.request(_task(teller), facts, seed=seed)
    # Not `teller.fill`, which loses every line for one that is flawed.
    if not (said := teller.ask(lambda model: model.fill(request, form, teller.cancel))):
        return None
    return {k: items(text, _LIST_WORDS) if k in lists else [text] for k, text in said.items()}


def _task(teller: Storyteller) -> str:
    return prompts.for_tier(TASK, capable=teller.capable)


def _named(draft: Draft) -> list[str]:
    """The settled people and places, without their parts in the plot."""
    words = draft.words
    slots = (s for s in words if f"${s}" in draft.ids and s not in draft.gaps)
    return sorted(", ".join(filter(None, [words[s], words.get(f"{s}_role")])) for s in slots)


def _is_fit(words: Iterable[str], story: str, teller: Storyteller) -> bool:
    foreign = [word for word in prompts.scenery(_task(teller)) if not mentions(story, word)]
    expect = teller.expectations(None, story).model_copy(update={"secrets": tuple(foreign)})
    return not any(check_line(each, expect) for each in words)
