"""An AI seat's character answers what was said to it aloud."""

from cardteller.core.events import TABLE, Told
from cardteller.sitting.flags import Task
from cardteller.sitting.hearing.ears import Ears
from cardteller.sitting.sitting import Sitting
from cardteller.sitting.turns import turn_for


def reply(sitting: Sitting, ears: Ears, seat: str, said: str, task: Task) -> None:
    """It is no move, so it takes nobody's turn."""
    table = sitting.table
    cue = ears.reply(turn_for(seat, table, sitting.ai, sitting.teller, task.cancel), said)
    if cue is None:
        return
    telling = sitting.teller.tell(cue)
    provenance = telling.provenance.model_copy(update={"cue": None})  # which quotes what was said
    with table.lock:
        table.refresh()
        sitter = table.seat(seat)
        if sitter.controller == "ai" and not task.called_off:
            answer = Told(
                audience=TABLE,
                seat=seat,
                speaker=sitter.character,
                role="speech",
                text=telling.text,
                provenance=provenance,
            )
            table.record("ai", "reply", answer)
