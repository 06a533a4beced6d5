"""A sketch's words: the model's draft or redraft, held to the guards, or else the oracle's."""

from collections.abc import Iterator, Mapping
from dataclasses import replace
from random import Random
from threading import Event

from cardteller.core.text import listed, sentence
from cardteller.core.view import Fact
from cardteller.desk.ask import Ask
from cardteller.desk.situation import is_in
from cardteller.desk.sketch import Part, Sketch, Suggestion, Use
from cardteller.desk.steer import Steer, notice
from cardteller.language.sentences import as_speech, ends_cleanly, split, tidy
from cardteller.language.topics import brings_in
from cardteller.language.words import keeps_to
from cardteller.library.library import Library
from cardteller.library.passage import Passage
from cardteller.llm.model import BadReply, Blank, Model, ModelFault
from cardteller.narration import prompts
from cardteller.narration.cue import Expect
from cardteller.narration.drafting import with_one_redraft
from cardteller.narration.guards import Flaw, check_line, check_passage

_NAMES_KEPT = 2  # of the story's
_KEPT = 0.5  # of a faithful part's words. Left free, a small model turns prices into gifts
_RAMBLED = Flaw("unfinished", "it ran on", "Keep every line short.")


class Writer:
    """Words the options of one request."""

    def __init__(
        self, game: str, library: Library, model: Model | None, cancel: Event | None
    ) -> None:
        self._game, self._library, self._model, self._cancel = game, library, model, cancel
        self._shown: list[str] = []
        self.fault = ""  # why the model gave way to the oracle

    def option(self, ask: Ask, sketch: Sketch, rng: Random) -> Suggestion:
        book, words = self._book(ask.steer, sketch), None
        # One fault is enough: the remaining options don't each wait for it again.
        if self._model and not self.fault:
            try:
                words = self._written(self._model, ask, sketch, book, rng)
            except ModelFault as fault:
                self.fault = f"{str(fault).rstrip('.')}. The oracle stands in."
        parts = [Fact(p.label, (words or {}).get(p.label, p.oracle)) for p in sketch.parts]
        text = _whole(words or {}, sketch)
        uses = [use for use in sketch.uses if not words or _is_told(use, words, sketch)]
        parts += [use.fact for use in uses]
        if book and not words:
            parts.append(Fact(book.citation, book.gist))
        self._shown += [part.value for part in parts]
        missed = ask.steer.missed(text, sketch.staging.moods)
        return Suggestion(
            kind=ask.move.kind,
            subject=sketch.subject,
            parts=tuple(part for part in parts if part.value),
            uses=tuple(use.key for use in uses),
            by="model" if words else "oracle",
            sources=(*sketch.passages, *([book.id] if book else [])),
            title=sketch.title,
            card=sketch.card,
            kept=tuple(part.label for part in sketch.parts if part.kept),
            notice=notice(ask.steer, missed, bool(words)),
        )

    def _written(
        self, model: Model, ask: Ask, sketch: Sketch, book: Passage | None, rng: Random
    ) -> dict[str, str] | None:
        """The words of each part that is the model's to write, by label. None if they won't do."""
        facts = {
            **sketch.facts,
            "place": sketch.staging.slots.get("place", ""),
            "known": sketch.staging.known,
            "gist": self._library.fetch(sketch.passages[:1])[0].gist,
            "steer": ask.steer.wanted,
            "book": book.gist if book else "",
            "limits": sketch.expect.limits,
        }
        request = prompts.request(f"{self._game}/desk/{ask.move.kind}", facts)
        parts = [part for part in sketch.parts if part.words]
        form = [Blank(part.label.lower(), words=part.words) for part in parts]

        def draft(user: str) -> dict[str, str] | Flaw:
            asked = replace(request, user=user, seed=rng.getrandbits(31))
            try:
                answer = model.fill(asked, form, self._cancel)
            except BadReply as fault:
                return Flaw("unfinished", str(fault))
            words = {part.label: _shaped(answer[part.label.lower()], part) for part in parts}
            flaw = _dropped(words, sketch) or _unsteered(words, sketch, ask.steer)
            if flaw := flaw or check_line(" ".join(words.values()), sketch.expect):
                return flaw
            held = _held_to(words, sketch)
            flaws = (check_passage(*each, self._shown, model, self._cancel) for each in held)
            return next(filter(None, flaws), words)

        return with_one_redraft(request.user, draft)

    def _book(self, steer: Steer, sketch: Sketch) -> Passage | None:
        if not self._library.books():
            return None
        found = (
            passage
            for query in (steer.wanted, *sketch.about)
            for passage in self._library.relevant(query, game=self._game, kinds=["book"], limit=1)
        )
        fit = (p for p in found if not check_line(p.gist, sketch.expect))
        return next((passage for passage in fit if not steer.rules_out(passage.gist)), None)


def _whole(words: Mapping[str, str], sketch: Sketch) -> str:
    return " ".join(words.get(part.label, part.oracle) for part in sketch.parts)


def _is_told(use: Use, words: Mapping[str, str], sketch: Sketch) -> bool:
    aloud = (words[part.label] for part in sketch.parts if part.voice == "aloud")
    return brings_in(" ".join(aloud), use.word)


def _shaped(written: str, part: Part) -> str:
    """The part as it is shown, less any sentence that the word limit cut off."""
    text = tidy(written)
    if len(written.split()) >= part.words and not ends_cleanly(written):
        text = " ".join(split(text)[:-1])
    if part.voice == "aloud":  # given room, a small model plays the scene out
        text = " ".join(split(text)[: len(split(part.oracle)) + 1])
    if part.faithful and not keeps_to(text, part.oracle, _KEPT):
        return part.oracle
    if not text:
        # A note isn't worth a second draft, and the table's own still fits.
        return "" if part.voice == "aloud" else part.oracle
    return as_speech(text) if part.voice == "speech" else sentence(text)


def _dropped(words: Mapping[str, str], sketch: Sketch) -> Flaw | None:
    if not all(words.values()):
        return _RAMBLED
    # Beside a story, one that nobody is owed isn't worth bending a draft for.
    due = [use for use in sketch.uses if use.owed or not sketch.staging.names]
    if due and not any(_is_told(use, words, sketch) for use in due):
        return Flaw("dropped", "it used nothing", f"Use the words: {due[0].word}.")
    lost = [name for name in sketch.staging.names if not is_in(_whole(words, sketch), name)]
    if len(sketch.staging.names) - len(lost) < min(len(sketch.staging.names), _NAMES_KEPT):
        return Flaw("dropped", "it left the story", f"Bring in, by name: {listed(lost)}.")
    return None


def _unsteered(words: Mapping[str, str], sketch: Sketch, steer: Steer) -> Flaw | None:
    """The model may not follow the steer less well than the tables did."""
    text, drawn = _whole(words, sketch), _whole({}, sketch)
    excused = steer.missed(drawn, sketch.staging.moods)
    missed = [wish for wish in steer.missed(text, sketch.staging.moods) if wish not in excused]
    wanted = [wish.words for wish in missed if wish.kind != "avoid"]
    if wanted:
        return Flaw("dropped", "it left the steer", f"Bring in, by name: {listed(wanted)}.")
    if missed or steer.strays(text) - steer.strays(drawn):
        return Flaw("limit", "it left the steer", f"Leave out: {listed(steer.avoided)}.")
    return None


def _held_to(words: Mapping[str, str], sketch: Sketch) -> Iterator[tuple[str, Expect]]:
    """Each note, and then all that is read aloud, with what the guards expect of it."""
    for_notes = sketch.expect.model_copy(update={"humans": (), "outcome": None, "dead": ()})
    written = [part for part in sketch.parts if part.words]
    yield from ((sentence(words[p.label]), for_notes) for p in written if p.voice != "aloud")
    if aloud := [words[part.label] for part in written if part.voice == "aloud"]:
        yield " ".join(aloud), sketch.expect
