"""Slash commands that only read: /sheet, /why, /rules, /ledger, /recap and /usage."""

from cardteller.cli.describing import hand_in_words, seat_line
from cardteller.cli.terminal.room import Room
from cardteller.cli.terminal.screen import PLAY, QUIET, WARNING
from cardteller.core.errors import BadInput
from cardteller.core.offers import Field
from cardteller.core.text import clip, fold, listed, one_line
from cardteller.core.view import Seat
from cardteller.desk.answers import answer
from cardteller.narration.memory import summaries
from cardteller.registry import games_meant
from cardteller.sitting.why import why as explain_turn

_QUOTED_WORDS = 60


def sheet(room: Room, seat: Seat | None, name: str) -> None:
    """On a shared screen, a hand is shown only for a seat that is named or is acting."""
    if name and not (seat := room.typist.human(name)):
        humans = listed((human.name for human in room.table.humans), "or")
        raise BadInput(f"Only a human's cards can be shown: {humans or 'there is none'}.")
    seat = seat or room.typist.holder()
    screen, view = room.screen, room.table.view(seat.id if seat else None)
    for panel in view.sheet:
        screen.heading(panel.title)
        screen.show(screen.pairs((fact.label, fact.value) for fact in panel.facts))
    screen.heading("The table")
    rows = [("Seats", ", ".join(map(seat_line, view.seats)))]
    if seat:
        rows.append((f"{seat.name}'s hand", hand_in_words(view)))
    screen.show(screen.pairs(rows))


def why(room: Room, seat: Seat | None, _: str) -> None:
    screen = room.screen
    with room.keyboard.waiting():
        found = explain_turn(
            room.table, room.sitting.library, seat.id if seat else room.feed.viewer
        )
    if not found.plays and not found.told:
        raise BadInput("Nothing has been played yet.")
    if found.plays:
        screen.heading("The cards and the ruling")
    for entry in found.plays:
        screen.say(entry.text, PLAY)
    if told := found.told:
        authors = {"human": told.speaker, "mixed": "the model, and partly in set words"}
        screen.heading(f"Told by {authors.get(told.by or '', f'the {told.by}')}")
        screen.say(clip(told.text, 20))
    if found.passages:
        screen.heading("The passages behind it")
    for passage in found.passages:
        screen.say(f"{passage.citation} [{passage.id}]", "bold")
        screen.say(clip(one_line(passage.text), _QUOTED_WORDS), QUIET)


def rules(room: Room, _: Seat | None, question: str) -> None:
    screen, sitting, games = room.screen, room.sitting, games_meant(room.table.game.id)
    question = question or room.questions().ask(Field("question", "Your question"), {})
    with room.keyboard.waiting():
        found = answer(question, games=games, library=sitting.library, model=sitting.model)
    screen.heading(clip(question, 12))
    if found.notice:
        screen.say(found.notice, WARNING)
    if found.lead:
        screen.say(found.lead)
    for passage in found.passages:
        screen.gap()
        screen.say(passage.citation, "bold")
        screen.say(one_line(passage.text), "" if found.by == "passages" else QUIET)


def ledger(room: Room, _: Seat | None, wanted: str) -> None:
    entries = [e for e in room.table.story().ledger if fold(wanted) in fold(" ".join(e.names))]
    rows = []
    for entry in sorted(entries, key=lambda entry: (not entry.pinned, entry.kind)):
        marks = [entry.kind, entry.status * (entry.status != "open"), "pinned" * entry.pinned]
        also = [f"Also called {listed(entry.aliases)}."] if entry.aliases else []
        facts = [f"{fact.rstrip('.')}." for fact in entry.facts]
        rows.append(
            (entry.subject, " ".join([f"({', '.join(filter(None, marks))})", *facts, *also]))
        )
    room.screen.heading("Ledger")
    room.screen.show(room.screen.pairs(rows, "bold"))
    room.screen.say(
        "/note adds or corrects; /pin keeps in mind; /forget removes."
        if rows
        else "Nothing of that is written down yet. /note adds to it.",
        QUIET,
    )


def recap(room: Room, *_: object) -> None:
    story, view = room.table.story(), room.table.view(None)
    room.screen.heading("The story so far")
    for paragraph in summaries.recap(story, view):
        room.screen.gap()
        room.screen.say(paragraph)
    if story.scenes:
        room.screen.gap()
        room.screen.say(f"Now: {story.scenes[-1].part}: {story.scenes[-1].title}", "bold")
    room.feed.remind()


def usage(room: Room, *_: object) -> None:
    model = room.sitting.model
    if model is None:
        room.screen.say("No model is in use. The oracle's tables cost nothing.")
        return
    spent = model.usage
    rows = {
        "Model": model.name + " (its tokens are free)" * model.free,
        "Calls": f"{spent.calls:,} in this sitting",
        "Tokens read": f"{spent.prompt_tokens:,} ({spent.cached_tokens:,} from the cache)",
        "Tokens written": f"{spent.output_tokens:,}",
    }
    room.screen.show(room.screen.pairs(rows.items()))
