"""The model's words for a sketch: one draft and one redraft, each held to the guards."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from random import Random
from threading import Event

from cardteller.core.text import sentence
from cardteller.desk.sketch import Part, Sketch
from cardteller.language.sentences import as_speech, ends_cleanly, split, tidy
from cardteller.language.topics import brings_in
from cardteller.language.words import keeps_to
from cardteller.llm.model import BadReply, Blank, Model, Request
from cardteller.narration.cue import Expect
from cardteller.narration.drafting import with_one_redraft
from cardteller.narration.guards import Flaw, check_line, check_passage

_KEPT = 0.5  # of a faithful part's words. Left free, a small model turns prices into gifts
_RAMBLED = Flaw("unfinished", "it ran on", "Keep every line short.")


def write(
    model: Model,
    request: Request,
    sketch: Sketch,
    earlier: Sequence[str],
    rng: Random,
    cancel: Event | None,
) -> dict[str, str] | None:
    """The words of each part that is the model's to write, by label. None if they won't do."""
    parts = [part for part in sketch.parts if part.words]
    form = [Blank(part.label.lower(), words=part.words) for part in parts]

    def draft(user: str) -> dict[str, str] | Flaw:
        try:
            answer = model.fill(replace(request, user=user, seed=rng.getrandbits(31)), form, cancel)
        except BadReply as fault:
            return Flaw("unfinished", str(fault))
        words = {part.label: _shaped(answer[part.label.lower()], part) for part in parts}
        if flaw := _dropped(words, sketch) or check_line(" ".join(words.values()), sketch.expect):
            return flaw
        flaws = (check_passage(*each, earlier, model, cancel) for each in _held_to(words, sketch))
        return next(filter(None, flaws), words)

    return with_one_redraft(request.user, draft)


def _shaped(written: str, part: Part) -> str:
    """The part as it is shown, less any sentence that the word limit cut off."""
    text = tidy(written)
    if len(written.split()) >= part.words and not ends_cleanly(written):
        text = " ".join(split(text)[:-1])
    if part.faithful and not keeps_to(text, part.oracle, _KEPT):
        return part.oracle
    if not text:
        # A note isn't worth a second draft, and the table's own still fits.
        return "" if part.voice == "aloud" else part.oracle
    return as_speech(text) if part.voice == "speech" else sentence(text)


def _dropped(words: Mapping[str, str], sketch: Sketch) -> Flaw | None:
    if not all(words.values()):
        return _RAMBLED
    text = " ".join(words.values())
    if sketch.uses and not any(brings_in(text, use.word) for use in sketch.uses):
        return Flaw("dropped", "it used nothing", f"Use the words: {sketch.uses[0].word}.")
    return None


def _held_to(words: Mapping[str, str], sketch: Sketch) -> Iterator[tuple[str, Expect]]:
    """Each note, and then all that is read aloud, with what the guards expect of it."""
    for_notes = sketch.expect.model_copy(update={"humans": (), "outcome": None, "dead": ()})
    written = [part for part in sketch.parts if part.words]
    yield from ((sentence(words[p.label]), for_notes) for p in written if p.voice != "aloud")
    if aloud := [words[part.label] for part in written if part.voice == "aloud"]:
        yield " ".join(aloud), sketch.expect
