"""What one viewer may know. Hands, the difficulty and NPCs' sheets each stay with their owner."""

from dataclasses import InitVar, dataclass, replace
from typing import Final

from cardteller.core.text import capital
from cardteller.core.view import Fact, Panel, View
from cardteller.games.turn_of_the_card.rules.characters import Character, Condition
from cardteller.games.turn_of_the_card.rules.legacy import Legacy
from cardteller.games.turn_of_the_card.rules.people import sheet_ids
from cardteller.games.turn_of_the_card.rules.retries import is_retry
from cardteller.games.turn_of_the_card.rules.rulings import Stakes
from cardteller.games.turn_of_the_card.rules.screen import secrets
from cardteller.games.turn_of_the_card.rules.stakes import summary
from cardteller.games.turn_of_the_card.rules.state import (
    NARRATOR,
    Adventure,
    Attempt,
    Debt,
    Hit,
    Major,
    Phase,
    Play,
    PlayKind,
    Result,
    Shown,
    State,
)
from cardteller.games.turn_of_the_card.rules.tally import HAND_LIMIT
from cardteller.games.turn_of_the_card.rules.traits import LADDER, aptitude
from cardteller.games.turn_of_the_card.rules.wounds import condition
from cardteller.world.drafts import Draft
from cardteller.world.leads import leads
from cardteller.world.sight import Sight, Something, Way, sight
from cardteller.world.world import World

GAME_ID: Final = "turn-of-the-card"


@dataclass(frozen=True, slots=True)
class Stats:
    """Open for a player's character, and the Narrator's secret for an NPC."""

    traits: dict[str, str]
    others: str  # the Aptitude of every other Trait
    brawn: str  # as it stands now
    health: str
    armor: int
    weapons: tuple[str, ...]
    details: str
    minor: bool

    def rank(self, trait: str) -> int:
        now = self.health if trait == "Health" else self.traits.get(trait, self.others)
        return LADDER.index(now)


@dataclass(frozen=True, slots=True)
class Person:
    id: str
    name: str
    concept: str
    npc: bool
    present: bool
    hostile: bool
    condition: Condition
    wounds: str  # in words: unhurt, bruised, wounded and bleeding
    brawn_lost: int
    health_lost: int
    bleeding: bool
    experience: int
    cards: int  # in hand; an NPC has none of its own
    hand_number: int
    stats: Stats | None


@dataclass(frozen=True, slots=True)
class SideView:
    who: str
    name: str
    trait: str
    suit: str | None  # once the side has Pushed
    target: str
    damage: int
    asked: str
    face_down: int | None  # how many cards, once committed


@dataclass(frozen=True, slots=True)
class PlayView:
    kind: PlayKind
    summary: str
    stakes: str
    harm: int
    sides: tuple[SideView, ...]
    difficulty: str | None  # for the Narrator alone


@dataclass(frozen=True, slots=True)
class Secrets:
    world: World
    stakes: Stakes | None
    draft: Draft | None


@dataclass(frozen=True, kw_only=True)
class TableView(View):
    phase: Phase
    adventure: Adventure
    characters: tuple[Person, ...]
    order: tuple[str, ...]
    spotlight: str
    attempt: Attempt | None
    retry: bool  # the attempt has already failed
    play: PlayView | None
    reveal: tuple[Shown, ...]  # the last one, until somebody acts again
    result: Result | None
    majors: tuple[Major, ...]
    hits: tuple[Hit, ...]
    debts: tuple[Debt, ...]
    deck: int
    discards: int
    world: Sight | None
    legacy: Legacy | None  # until the next adventure is made from it
    # For the Narrator's code alone. It is no field, so it is in no JSON.
    behind_screen: InitVar[Secrets | None] = None

    def __post_init__(self, behind_screen: Secrets | None) -> None:
        vars(self)["_secrets"] = behind_screen

    @property
    def secrets(self) -> Secrets | None:
        secrets: Secrets | None = vars(self)["_secrets"]
        return secrets

    def person(self, who: str) -> Person:
        return next(person for person in self.characters if person.id == who)


def view(state: State, viewer: str | None) -> TableView:
    adventure, behind_screen = state.adventure, viewer == NARRATOR
    world, unmet, seen = state.world, set[str](), None
    if world:
        unmet = {who for id_, who in sheet_ids(world).items() if id_ not in world.met}
        seat = viewer if viewer and viewer in world.party else state.spotlight
        seen = sight(world, seat, leads(world, seat))
    cast = (
        each
        for who, each in state.characters.items()
        if not (who in unmet or each.struck) or _is_in_play(state, who)
    )
    people = tuple(_person(state, each, behind_screen) for each in cast)
    ending = f"{adventure.title}: {'won' if adventure.won else 'lost'}"
    return TableView(
        game=GAME_ID,
        viewer=viewer,
        seats=state.seats,
        narrator=NARRATOR,
        hand=state.hands.get(viewer or "", ()),
        status=_status(state, viewer, seen),
        surroundings=_surroundings(seen) if seen and state.phase != "ended" else None,
        sheet=_sheet(state, people, viewer, seen),
        ending=None if adventure.won is None else ending,
        phase=state.phase,
        adventure=adventure if behind_screen else replace(adventure, notes=""),
        characters=people,
        order=state.order,
        spotlight=state.spotlight,
        attempt=state.attempt,
        retry=state.phase == "ruling" and is_retry(state),
        play=_play(state, state.play, behind_screen) if state.play else None,
        reveal=state.shown,
        result=state.result,
        majors=state.majors,
        hits=state.hits,
        debts=state.debts,
        deck=len(state.deck),
        discards=len(state.discards),
        world=seen,
        legacy=state.legacy if state.phase == "opening" and not world else None,
        behind_screen=Secrets(world, state.stakes, state.draft)
        if world and behind_screen
        else None,
    )


def _is_in_play(state: State, who: str) -> bool:
    sides = [side.who for side in (state.play.sides if state.play else ())]
    return who in (*sides, *(side.who for side in state.shown), *(hit.who for hit in state.hits))


def _surroundings(seen: Sight) -> Panel:
    def noted(name: str, note: str | None) -> str:
        return f"{name} ({note})" if note else name

    def barred(each: Way | Something) -> str:
        return noted(each.name, each.behind and f"past {each.behind}")

    facts = {
        "Exits": map(barred, seen.exits),
        "Here": (noted(each.name, each.attitude) for each in seen.people),
        "In sight": map(barred, seen.things),
        "Carrying": (each.name for each in seen.carrying),
    }
    return Panel(capital(seen.place.name), _facts({k: ", ".join(v) for k, v in facts.items()}))


def _clocks(seen: Sight | None) -> dict[str, str]:
    return {c.name: f"{c.step} of {c.steps}" for c in (seen.clocks if seen else ())}


def _person(state: State, character: Character, behind_screen: bool) -> Person:
    return Person(
        character.id,
        character.name,
        character.sheet.concept,
        character.npc,
        character.present,
        character.hostile,
        character.condition,
        condition(character),
        character.brawn_lost,
        character.health_lost,
        character.bleeding,
        character.experience,
        len(state.hands.get(character.id, ())),
        state.hands_drawn.get(character.id, 0),
        _stats(character) if behind_screen or not character.npc else None,
    )


def _stats(character: Character) -> Stats:
    sheet = character.sheet
    best_first = sorted(sheet.traits.items(), key=lambda item: (-item[1], item[0]))
    return Stats(
        {trait: LADDER[rank] for trait, rank in best_first},
        LADDER[sheet.others],
        LADDER[character.brawn],
        LADDER[character.health],
        character.armor,
        tuple(map(str, sheet.weapons)),
        sheet.details,
        sheet.minor,
    )


def _play(state: State, play: Play, behind_screen: bool) -> PlayView:
    sides = tuple(
        SideView(
            side.who,
            state.characters[side.who].name,
            side.trait,
            side.suit if side.pushed or behind_screen else None,
            side.target,
            side.damage,
            side.asked,
            None if side.cards is None else len(side.cards),
        )
        for side in play.sides
    )
    difficulty = LADDER[play.difficulty] if behind_screen and play.difficulty is not None else None
    return PlayView(play.kind, summary(state, play), play.stakes, play.harm, sides, difficulty)


def _status(state: State, viewer: str | None, seen: Sight | None) -> tuple[Fact, ...]:
    facts = {"Scene": capital(seen.place.name) if seen else state.adventure.scene_title}
    if viewer in state.order:
        own = state.characters[viewer]
        facts["Hand"] = f"{state.hands_drawn.get(viewer, 0)} of {HAND_LIMIT}"
        facts["Brawn"], facts["Health"] = aptitude(own.brawn), aptitude(own.health)
        facts["Debts"] = str(sum(debt.who == viewer for debt in state.debts) or "")
    if len(state.order) > 1:
        facts["Turn"] = state.characters[state.spotlight].name
    return _facts(facts | _clocks(seen))


def _sheet(
    state: State, people: tuple[Person, ...], viewer: str | None, seen: Sight | None
) -> tuple[Panel, ...]:
    adventure = state.adventure
    here = sorted((p for p in people if p.present), key=lambda person: person.id != viewer)
    story = {"Goal": adventure.goal or adventure.premise, "Scene": adventure.scene_title}
    debts = (Fact(d.card, f"{d.what} ({state.characters[d.who].name})") for d in state.debts)
    known, sees_all = seen.known if seen else (), viewer == NARRATOR and state.human_narrator
    panels = (
        *(Panel(person.name, _person_facts(person)) for person in here),
        Panel(adventure.title or "Adventure", _facts(story | _clocks(seen))),
        *([_surroundings(seen)] if seen else []),
        Panel("Learned", tuple(Fact(str(n), each.text) for n, each in enumerate(known, 1))),
        Panel("Debts", tuple(debts)),
        *(secrets(state, state.world) if state.world and sees_all else ()),
    )
    return tuple(panel for panel in panels if panel.facts)


def _person_facts(person: Person) -> tuple[Fact, ...]:
    facts = {"Concept": person.concept, "Condition": person.wounds + ", fighting" * person.hostile}
    if stats := person.stats:
        for trait, rank in stats.traits.items():
            same = facts.get(rank.title())
            facts[rank.title()] = f"{same}, {trait}" if same else trait
        facts |= {
            "Other Traits": stats.others.title(),
            "Brawn now": stats.brawn.title(),
            "Health now": stats.health.title(),
            "Weapons": ", ".join(stats.weapons),
            "Armor": str(stats.armor or ""),
            "Wants" if person.npc else "Back story": stats.details,
            "Experience": str(person.experience or ""),
        }
    return _facts(facts)


def _facts(values: dict[str, str]) -> tuple[Fact, ...]:
    return tuple(Fact(label, value) for label, value in values.items() if value)
