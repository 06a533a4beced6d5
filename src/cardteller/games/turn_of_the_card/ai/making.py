"""The AI Narrator makes an adventure: its opening at once, and the rest as play goes on."""

from cardteller.core.events import Event
from cardteller.games.turn_of_the_card.ai.screen import Screen
from cardteller.games.turn_of_the_card.making import dressing, gist
from cardteller.games.turn_of_the_card.making.drafting import draft
from cardteller.games.turn_of_the_card.making.sequels import sequel
from cardteller.games.turn_of_the_card.rules.drafts import Dressed
from cardteller.games.turn_of_the_card.rules.rulings import Ruling
from cardteller.games.turn_of_the_card.rules.state import NARRATOR
from cardteller.games.turn_of_the_card.rules.view import TableView
from cardteller.world.effects import Effect, after
from cardteller.world.world import begin

_IDLE_GAPS = 4  # in one call, which a player's move may cut short


def make(screen: Screen) -> Ruling:
    view, teller = screen.view, screen.turn.teller
    premise, library, limits = view.adventure.premise, teller.library, teller.expectations().limits
    seed = f"{screen.turn.rng.getrandbits(48):x}"
    effects: list[Effect] = []
    if teller.model:
        teller.note("Making your adventure: drawing the cards…")
    asked = None
    if premise:
        before = view.legacy.story if view.legacy else ""
        asked = gist.read(premise, library, limits, dressing.goal_for(premise, teller), before)
    if view.legacy:
        debts = [debt.what for debt in view.debts]
        made, effects = sequel(asked, view.legacy, debts, seed, library, limits)
    else:
        assert asked
        made = draft(asked, seed, library, limits)
    if teller.model:
        teller.note("Making your adventure: naming its places and people…")
        opening = dressing.on_show(after(begin(made.adventure, view.order), effects))
        # A capable model words it all at once, so that the parts fit together.
        made = dressing.enriched(made) if teller.capable else made
        first = list(made.gaps) if teller.capable else dressing.named_in(made, opening)
        made = dressing.dress(made, first, teller)
    later = made if teller.model and made.gaps else None
    return Ruling(adventure=made.adventure, effects=tuple(effects), draft=later)


def on_show(view: TableView) -> str:
    """The stakes count too, since their words are fixed before the cards fall."""
    assert view.secrets
    return f"{dressing.on_show(view.secrets.world)} {view.secrets.stakes!r}"


def dress(screen: Screen, seen: str, coming: str | None) -> list[Event]:
    """Gaps that have been seen keep the oracle's words, as do those that are about to be."""
    before = screen.view.secrets and screen.view.secrets.draft
    assert before
    made = before.dressed({}, dressing.named_in(before, seen))
    wanted = list(made.gaps)[:_IDLE_GAPS] if coming is None else dressing.named_in(made, coming)
    made = dressing.dress(made, wanted, screen.turn.teller)
    if coming is not None:
        made = made.dressed({}, wanted)
    settled = tuple(slot for slot in before.gaps if slot not in made.gaps)
    words = dict(made.words.items() - before.words.items())
    event = Dressed(
        audience=(NARRATOR,), seed=made.seed, words=dict(sorted(words.items())), settled=settled
    )
    return [event] if settled else []
