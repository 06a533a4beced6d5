"""Cues for the Narrator's passages: where it is, who is there, and what happens."""

import re
from collections.abc import Iterable, Sequence

from cardteller.core.text import sentence, slug
from cardteller.games.turn_of_the_card.ai import back_stories
from cardteller.games.turn_of_the_card.ai.scene import unfound, whole_scene
from cardteller.games.turn_of_the_card.ai.screen import Screen
from cardteller.games.turn_of_the_card.rules.rulings import Happening
from cardteller.games.turn_of_the_card.rules.view import GAME_ID
from cardteller.language.lines import head_words, pronoun_of
from cardteller.language.names import mentioned, mentions_any, with_short_forms
from cardteller.language.sentences import split
from cardteller.language.topics import conveys
from cardteller.narration.cue import Cue, Expect, Settled
from cardteller.world.world import Ref, World

TASK = f"{GAME_ID}/turn"
_MOST_SENTENCES = 4
_DETAILS_REST = 30  # passages, before a place's detail comes round again


def lore(card: str) -> str:
    return f"totc.arcana.{slug(card)}"


def telling(
    screen: Screen,
    seat: str,
    happenings: Sequence[Happening],
    world: World,
    *,
    line: str = "",
    outcome: Settled | None = None,
    passages: Sequence[str] = (),
    recalls: bool = False,
    before: World | None = None,
) -> Cue:
    """`world` is as it will be once this has been told."""
    view, before = screen.view, before or screen.world
    place, actor = world.party[seat], view.person(seat).name
    briefs = _once(each.brief for each in happenings)
    speakers = dict.fromkeys(each.speaker for each in happenings if each.speaker in world.people)
    present = {*world.people_at(place), *before.people_at(before.party[seat]), *speakers}
    owed = {each.owed: each.told for each in happenings if each.owed}
    # A fact may well say what somebody who is elsewhere does.
    names = {id_: with_short_forms([person.name]) for id_, person in world.people.items()}
    present |= set(mentioned(" ".join(owed), names))
    places = dict.fromkeys([place, before.party[seat]])
    lying = [i for at in places for i in world.things_at(at) if i not in before.carried(seat)]
    detail = _fresh_detail(screen, world, place, briefs) if len(briefs) < 3 else ""
    # Left to fill a passage by itself, a small model makes things up.
    padding = [detail] if detail and not speakers and not outcome and len(briefs) < 2 else []
    told = _once(each.told for each in happenings if not each.verbatim)
    recalled = (m for id_ in speakers for m in before.marks.get(Ref("person", id_), ())[-2:])
    # A lone player is "you", and the model would take their name for somebody else's.
    called = actor if len(view.order) > 1 else "the player"
    return Cue(
        task=TASK,
        setting=place,
        background=(
            *_wishes(world),
            *([] if place != before.party[seat] else [_place(world, place)]),
            *back_stories.background(screen, seat),
            *(_person(world, id_) for id_ in speakers if id_ not in world.down),
            *(called.join(re.split(rf"\b{re.escape(actor)}\b", mark)) for mark in recalled),
        ),
        scene=whole_scene(view, world, seat) if screen.turn.teller.capable else (),
        facts={
            "who": actor if len(view.order) > 1 else "Player",
            "line": line,
            "happens": briefs + padding,
            "told": " ".join(told),
            "detail": detail,
            "other_detail": "",
        },
        closing=" ".join(each.told for each in happenings if each.verbatim),
        supplements=owed,
        oracle=("{told}", "{#aside}"),
        passages=tuple(passages),
        about=line * recalls,
        expect=Expect(
            humans=tuple(
                s.character for s in view.seats if s.controller == "human" and s.character
            ),
            pronouns=back_stories.pronouns_of(screen),
            actor=actor,
            attempt=line,
            aim=screen.stakes.aim if screen.stakes and outcome else "",
            settled=" ".join(briefs),
            outcome=outcome,
            conveys=tuple(owed),
            secrets=unfound(world),
            standing=_standing(world, place, [line, *briefs]) if outcome == "success" else (),
            unheld=tuple(world.things[id_].name for id_ in lying),
            unseen=tuple(each.name for id_, each in world.people.items() if id_ not in present),
        ),
        least=2,
        most=min(max(len(split(" ".join(briefs))) + bool(speakers), 2), _MOST_SENTENCES),
    )


def _standing(world: World, place: str, told: Sequence[str]) -> tuple[str, ...]:
    """Told that something works, a small model throws open whatever is shut."""
    names = (world.obstacles[id_].name for id_ in world.obstacles_at(place))
    return tuple(name for name in names if not mentions_any(" ".join(told), head_words(name)))


def _once(texts: Iterable[str]) -> list[str]:
    """Without the sentences that an earlier text has: a thing taken and examined has one look."""
    kept: list[str] = []
    for text in texts:
        if fresh := [each for each in split(text) if not any(each in said for said in kept)]:
            kept.append(" ".join(fresh))
    return kept


def _fresh_detail(screen: Screen, world: World, place: str, briefs: Sequence[str]) -> str:
    lately = [*briefs, *(passage.text for passage in screen.turn.story.recent(_DETAILS_REST))]
    details = world.places[place].details
    fresh = [each for each in details if not any(conveys(text, each) for text in lately)]
    return sentence(screen.turn.rng.choice(fresh)) if fresh else ""


def going_on_from(cue: Cue, written: str, more: int) -> Cue:
    """The author's own words open the passage, and the model adds up to `more` sentences."""
    count = len(split(written))
    told = f"{written} {cue.facts['told']}".strip()
    return cue.model_copy(
        update={
            "openings": (written,),
            "facts": {**cue.facts, "told": told},
            "least": count + 1,
            "most": count + more,
        }
    )


def foreseen(screen: Screen) -> Cue:
    """As much of the next cue as is known while the player is still deciding."""
    view, world = screen.view, screen.world
    place = world.party[view.spotlight]
    people = world.onlookers(place)[:1]
    who = view.person(view.spotlight).name if len(view.order) > 1 else "Player"
    line = view.attempt.text if view.attempt and screen.stakes else ""
    return Cue(
        task=TASK,
        setting=place,
        background=(
            *_wishes(world),
            _place(world, place),
            *back_stories.background(screen, view.spotlight),
            *(_person(world, id_) for id_ in people),
        ),
        facts={"who": who, "line": line, "happens": []},
        awaits_cards=bool(line),
        oracle=(),
    )


def _wishes(world: World) -> list[str]:
    return [f"The player asks of the telling: {sentence(wish)}" for wish in world.wishes]


def _place(world: World, id_: str) -> str:
    place = world.places[id_]
    return f"Place: {place.name}. {sentence(place.look)}".strip()


def _person(world: World, id_: str) -> str:
    person = world.people[id_]
    pronoun = pronoun_of(person.pronouns)
    manner, voice = sentence(person.manner), person.says and f"Sounds like: {person.says}"
    return " ".join(
        filter(None, [f"{person.name}{f' ({pronoun})' * bool(pronoun)}.", manner, voice])
    )
