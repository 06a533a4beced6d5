"""Turn of the Card's prompts: a Major Arcana with its price, and complications."""

from collections.abc import Mapping
from dataclasses import replace
from typing import cast

from cardteller.core.errors import IllegalMove
from cardteller.core.offers import Field, Move, Offer, Option
from cardteller.core.tarot import MAJOR_ARCANA
from cardteller.core.text import clip, slug
from cardteller.core.view import View
from cardteller.desk import accounts
from cardteller.desk.ask import STEER, Ask
from cardteller.desk.situation import Situation
from cardteller.desk.sketch import Part, Sketch, Suggestion
from cardteller.desk.staging import Row, stage, when
from cardteller.games.turn_of_the_card.rules.state import Debt, Major
from cardteller.games.turn_of_the_card.rules.traits import usual_suit
from cardteller.games.turn_of_the_card.rules.view import TableView
from cardteller.language.lines import definite
from cardteller.narration.cue import Expect
from cardteller.table.story import Story
from cardteller.world.sight import Sight

HEROES = "you"

_ACTION_WORDS = 40
_PASSAGES = 8  # read for the situation, where no world holds it
_TONES = {"funny", "dark", "strange", "gentle", "sad"}  # moods that few adventures suit unasked
_HERO = "the hero"  # whose words and choices the model must leave alone, when there is no save


def kinds(view: View | None) -> list[Offer]:
    table = cast(TableView | None, view)
    major = _waiting(table)
    attempt = table.attempt.text if major and table and table.attempt else ""
    cards = tuple(Option(card, card) for card in MAJOR_ARCANA)
    fields = (
        Field("card", "Card", "choice", cards, default=major and major.cards[0], deck="tarot"),
        Field("action", "What was attempted", required=False, default=attempt),
        STEER,
    )
    arcana = Offer("arcana", "A Major Arcana and its price", fields, rule="totc.turn-narrator")
    complication = Offer("complication", "A complication", (STEER,), rule="totc.narrator")
    return [arcana, complication] if major else [complication, arcana]


def situation(view: View, story: Story) -> Situation:
    table = cast(TableView, view)
    names, adventure = [seat.character for seat in table.seats if seat.character], table.adventure
    aim = accounts.read(adventure.goal or adventure.premise, names, HEROES)
    aim = replace(aim, people=(), absent=aim.people, threads=(adventure.goal, *aim.threads))
    if table.world:
        here = _in_sight(table.world, aim)
    else:
        here = accounts.told(story.recent(_PASSAGES), names, HEROES).over(aim)
    return here.over(accounts.in_ledger(story)).without({adventure.title, *names}.__contains__)


def _in_sight(seen: Sight, aim: Situation) -> Situation:
    people = [each for each in seen.people if each.attitude not in ("down", "dead")]
    at_hand = [
        each.name for group in (seen.obstacles, seen.things, seen.carrying) for each in group
    ]
    return Situation(
        place=seen.place.name,
        people=tuple(each.name for each in people),
        threads=(*aim.threads[:1], *(fact.text for fact in reversed(seen.known))),
        matters=(*aim.matters[:1], *map(definite, at_hand)),
        elsewhere=tuple(way.name for way in seen.exits),
        about={each.name: f"{each.name} is {each.role}." for each in people if each.role},
    )


def sketch(ask: Ask) -> Sketch:
    table = cast(TableView | None, ask.view)
    if ask.move.kind == "arcana":
        return _arcana(ask, table)
    owed = table.debts if table and not ask.steer.of("mood") else ()
    debts = [debt for debt in owed if _owed(debt) not in ask.offered]
    return _debt(ask, table, debts[0]) if debts else _complication(ask, table)


def moves(chosen: Suggestion, view: View, offers: Mapping[str, Offer]) -> list[Move]:
    if chosen.kind == "arcana":
        return [_turn(chosen, cast(TableView, view), offers)]
    text = chosen.said("Complication")
    if chosen.subject and "collect" in offers:
        return [offers["collect"].move(chosen.provenance, debt=chosen.subject, text=text)]
    if offer := offers.get("advance") or offers.get("narrate"):
        return [offer.move(chosen.provenance, text=text)]
    raise IllegalMove("Only the Narrator adds a complication, between plays.", rule="totc.narrator")


def _turn(chosen: Suggestion, table: TableView, offers: Mapping[str, Offer]) -> Move:
    major = _waiting(table)
    if major and chosen.subject == major.cards[0]:
        if "price" in offers:
            text = chosen.said("Success", "The card", "Price")
            return offers["price"].move(chosen.provenance, text=text, debt=chosen.said("Debt"))
        if "tell" in offers:  # a card turned toward its player has no price
            return offers["tell"].move(chosen.provenance, text=chosen.said("Success", "The card"))
    raise IllegalMove(
        f"{chosen.subject} isn't waiting for you to tell it.",
        rule="totc.major",
        instead="Keep the idea until that card is turned toward you.",
    )


def _waiting(table: TableView | None) -> Major | None:
    """The Major that is next to be told."""
    majors = table.majors if table else ()
    return min(majors, key=lambda major: major.toward == "narrator", default=None)


def _arcana(ask: Ask, table: TableView | None) -> Sketch:
    card, action = ask.move["card"], clip(ask.move["action"], _ACTION_WORDS)
    lore, major = _lore(card), _waiting(table)
    drawn = bool(major and table and table.result and table.result.outcome == "draw")
    row = ask.row(f"{lore}/prices")
    price, debt = (ask.oracle.table(f"{lore}/{name}")[row] for name in ("prices", "debts"))
    image, staged = ask.entry(f"{lore}/images"), stage(ask, "desk-fallout", fits=_fits, opens=False)
    humans = _humans(table)
    actor = table.person(major.who).name if table and major else next(iter(humans), _HERO)
    attempt = action or ask.entry("desk-attempts")
    facts = {"card": card, "action": attempt, "image": image, "price": price, "drawn": drawn}
    success = ask.entry("desk-stalemate" if drawn else "desk-success")
    if staged and not drawn:
        success = ask.tell("{#desk-success-here}", staged.slots)
    return Sketch(
        card,
        (lore, "totc.turn-narrator"),
        facts,
        (
            Part("Attempt", action),
            Part("Success", " ".join([*when(ask), success]), 30, "aloud"),
            Part("The card", image, 34, "aloud", faithful=True),
            Part("Price", price, 30, faithful=True),
            Part("Debt", debt),
            Part("Fallout", staged.words.get("fallout", ""), kept=True),
        ),
        expect=Expect(
            humans=humans, actor=actor, attempt=action, outcome=None if drawn else "success"
        ),
        about=(action, card),
        title=card,
        card=card,
        staging=staged,
    )


def _complication(ask: Ask, table: TableView | None) -> Sketch:
    rows = {row["complication"]: row for row in ask.oracle.table("desk-complications")}
    staged = stage(ask, "desk-troubles", fits=_fits)
    row = staged.words if staged else rows[ask.pick(list(rows))]
    idea, trait = row["complication"], row["trait"]
    return Sketch(
        "",
        ("totc.craft.complication", "totc.narrator"),
        {"idea": idea},
        (
            Part("Complication", idea, 55, "aloud"),
            Part("If ignored", row["ignored"], 28, kept=True),
            Part("Could call for", f"{trait}, in {usual_suit(trait).title()}"),
        ),
        expect=Expect(humans=_humans(table)),
        about=(*staged.names, idea),
        title="A complication",
        staging=staged,
    )


def _debt(ask: Ask, table: TableView | None, debt: Debt) -> Sketch:
    lore = _lore(debt.card)
    dues = dict(zip(*(ask.oracle.table(f"{lore}/{t}") for t in ("debts", "dues")), strict=True))
    idea = dues.get(debt.what) or ask.oracle.tell(
        ["{#desk-debt-due}"], {"subject": debt.what}, ask.rng
    )
    if staged := stage(ask, "desk-debt-here"):
        idea = f"{idea} {staged.words['where']}"
    return Sketch(
        debt.id,
        ("totc.craft.debt", lore, "totc.turn-narrator"),
        {"idea": idea},
        (
            Part("Complication", idea, 55, "aloud"),
            Part("If ignored", ask.entry("desk-debt-ignored"), 28, kept=True),
            Part("Calls in", _owed(debt)),
        ),
        expect=Expect(humans=_humans(table)),
        about=(debt.what,),
        title="A debt comes due",
        card=debt.card,
        staging=staged,
    )


def _fits(row: Row) -> int:
    return 1 if _TONES & {*row.get("suits", ())} else 2


def _owed(debt: Debt) -> str:
    return f"{debt.what} ({debt.card})"


def _lore(card: str) -> str:
    return f"totc.arcana.{slug(card)}"


def _humans(table: TableView | None) -> tuple[str, ...]:
    if table is None:
        return (_HERO,)
    return tuple(s.character for s in table.seats if s.character and s.controller == "human")
