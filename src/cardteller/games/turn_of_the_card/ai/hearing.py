"""An AI companion answers when somebody speaks to it aloud."""

from collections.abc import Sequence
from typing import cast

from cardteller.core.view import View
from cardteller.games.turn_of_the_card.ai.screen import Screen
from cardteller.games.turn_of_the_card.rules.view import GAME_ID, TableView
from cardteller.language.attempts import question_kind
from cardteller.language.lines import asks
from cardteller.language.sentences import split
from cardteller.narration.cue import Cue, Expect
from cardteller.sitting.ai_seats import Turn
from cardteller.sitting.hearing.ears import Ears

_SENTENCES = 3  # of the narration, that the model is reminded of


class PartyEars(Ears):
    def names(self, public: View) -> Sequence[str]:
        view = cast(TableView, public)
        seen = view.world
        names = [person.name for person in view.characters if person.present]
        if seen:
            names += [*(each.name for each in seen.people), seen.place.name]
            names += [*(each.name for each in seen.exits), *(each.name for each in seen.things)]
        return names

    def reply(self, turn: Turn, said: str) -> Cue | None:
        """It knows what the players know, and leaves the deciding to them."""
        screen, view = Screen(turn), cast(TableView, turn.public)
        me = view.person(turn.seat)
        if me.condition != "standing":
            return None
        lead = screen.pick(view.world.leads[:2]) if view.world and view.world.leads else ""
        kind = question_kind(said) if asks(said) else "told"
        advice = ["{#companion-leads}"] if lead and kind != "told" else []
        line = screen.words(f"{{#companion-{kind}}}", *advice, lead=lead)
        humans = (s.character for s in view.seats if s.controller == "human" and s.character)
        return Cue(
            task=f"{GAME_ID}/companion",
            facts={
                "who": me.name,
                "concept": me.concept,
                "situation": " ".join(split(screen.situation)[-_SENTENCES:]),
                "said": said,
                "lead": lead * bool(advice),
                "line": line,
            },
            setting=view.world.place.id if view.world else "",
            openings=(f'{me.name} says, "',),
            oracle=("“{line}”",),
            expect=Expect(humans=tuple(humans)),
            least=1,
            most=1,
        )


EARS = PartyEars()
