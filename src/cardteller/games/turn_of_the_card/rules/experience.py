"""Experience Points, awarded and spent."""

from collections.abc import Iterator

from cardteller.core.events import TABLE, Names
from cardteller.core.offers import Field, Move, Offer, Option
from cardteller.core.text import NAME_LIMIT, listed
from cardteller.games.turn_of_the_card.rules.characters import Character
from cardteller.games.turn_of_the_card.rules.deck import Table, about
from cardteller.games.turn_of_the_card.rules.events import About, Ruled, changed, stepped
from cardteller.games.turn_of_the_card.rules.state import NARRATOR, State
from cardteller.games.turn_of_the_card.rules.traits import (
    FAIR,
    PEERLESS,
    TRAITS,
    aptitude,
    cost_of,
    trait_named,
)


class ExperienceAwarded(Ruled):
    rules = ("totc.experience",)
    seats: tuple[str, ...]
    points: int
    cast: dict[str, str] = {}  # see State.cast_names

    def line(self, names: Names) -> str:
        points = f"{self.points} Experience Point{'s' * (self.points != 1)}"
        return f"{points} for {listed(self.cast.get(seat, names[seat]) for seat in self.seats)}."

    def applied(self, state: State) -> State:
        for who in self.seats:
            state = changed(state, who, experience=state.characters[who].experience + self.points)
        return stepped(state, NARRATOR)


class TraitRaised(About):
    rules = ("totc.experience",)
    trait: str
    rank: int
    cost: int

    def line(self, names: Names) -> str:
        when = "now" if self.cost else "already"
        return f"{self.subject} is {when} {aptitude(self.rank)} at {self.trait}."

    def applied(self, state: State) -> State:
        before = state.characters[self.who]
        sheet = before.sheet.with_trait(self.trait, self.rank)
        after = changed(state, self.who, sheet=sheet, experience=before.experience - self.cost)
        return stepped(after, self.who)


def growth(character: Character, between_adventures: bool) -> Iterator[Offer]:
    if not character.experience:
        return
    sheet = character.sheet
    steps = ((trait, sheet.rank(trait) + 1) for trait in {**sheet.traits, **TRAITS})
    options = tuple(
        Option(trait, note=f"to {aptitude(rank)} for {cost_of(rank)}")
        for trait, rank in steps
        if rank <= PEERLESS and cost_of(rank) <= character.experience
    )
    if options:
        yield Offer(
            "improve",
            f"Spend Experience ({character.experience})",
            (Field("trait", "Trait", "choice", options),),
            rule="totc.experience",
            group="play" if between_adventures else "more",
        )
    custom = (Field("trait", "Its name", most=NAME_LIMIT),)
    yield Offer("learn", "Learn a custom Trait (1)", custom, rule="totc.experience", group="more")


def award(table: Table, seat: str, move: Move) -> None:
    give_experience(table, move["who"], move["points"])


def give_experience(table: Table, seats: tuple[str, ...], points: int) -> None:
    cast = table.state.cast_names()
    table.emit(ExperienceAwarded(audience=TABLE, seats=seats, points=points, cast=cast))


def improve(table: Table, seat: str, move: Move) -> None:
    _raise(table, seat, move["trait"])


def learn(table: Table, seat: str, move: Move) -> None:
    """A new Trait of the player's own naming. One that is already past Ordinary needs `improve`."""
    sheet = table.state.characters[seat].sheet
    trait = trait_named(move["trait"], sheet.traits)
    if sheet.rank(trait) < FAIR:
        _raise(table, seat, trait)
    else:
        table.emit(TraitRaised(**about(table, seat), trait=trait, rank=sheet.rank(trait), cost=0))


def _raise(table: Table, who: str, trait: str) -> None:
    rank = table.state.characters[who].sheet.rank(trait) + 1
    table.emit(TraitRaised(**about(table, who), trait=trait, rank=rank, cost=cost_of(rank)))


MOVES = {"improve": improve, "learn": learn, "award": award}
