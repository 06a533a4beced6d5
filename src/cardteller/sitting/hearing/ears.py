"""What a game may add to listening. One that adds nothing still gets notes."""

from collections.abc import Sequence

from cardteller.core.events import Event
from cardteller.core.view import View
from cardteller.narration.cue import Cue
from cardteller.sitting.ai_seats import Turn
from cardteller.table.story import Story

HEARD = "Heard aloud"  # the speaker of a note, since nothing says whose voice it was


class Ears:
    """Its events are no seat's move, so none may play a card or cast a vote."""

    def names(self, public: View) -> Sequence[str]:
        """The game's own words that are likely to be said, the likeliest first."""
        return ()

    def on_note(self, told: str, story: Story, public: View) -> Sequence[Event]:
        """The game's own notes on what was told, of which the last passage is only the gist."""
        return ()

    def on_story(self, told: str, public: View) -> Sequence[Event]:
        """What telling this much of the story has settled."""
        return ()

    def awaits_story(self, public: View) -> bool:
        """Whether the AI has taken over the narration, and waits to learn what was told."""
        return False

    def on_pause(self, story: Story, public: View) -> Sequence[Event]:
        """What follows once the table has stopped telling."""
        return ()

    def reply(self, turn: Turn, said: str) -> Cue | None:
        """What the seat's character says on being spoken to, if it can speak."""
        return None
