"""A capable model's draft. Where a word check only suspects, the model's review decides."""

from collections.abc import Callable, Sequence
from contextlib import closing
from threading import Event

from cardteller.llm.model import Model, Request
from cardteller.narration.bounds import Bounds
from cardteller.narration.capable.review import beyond_doubt, review
from cardteller.narration.cue import Cue
from cardteller.narration.drafting import NOTHING_ADDED, is_whole, sentences_in
from cardteller.narration.guards import Flaw, check_passage, check_sentence
from cardteller.narration.guards.canon import dropped_flaw
from cardteller.narration.sifting import story_in
from cardteller.narration.updates import Drafted


def draft(
    model: Model,
    request: Request,
    cue: Cue,
    earlier: Sequence[str],
    bounds: Bounds,
    show: Callable[[Drafted], None],
    cancel: Event,
    *,
    letters: int,
) -> str | Flaw:
    """The accepted passage, or why there is none. Nothing is shown past a suspect sentence."""
    opening, strict = request.opening, beyond_doubt(cue.expect)
    kept, own, shown = list[str](), list[str](), 0
    doubts: list[tuple[str, Flaw]] = []
    with closing(model.stream(request, cancel)) as stream:
        for sentence in sentences_in(story_in(request, stream, prefilled=model.prefills)):
            authors = bool(cue.setting) and sentence in opening
            flaw = bounds.flaw(sentence)
            if flaw := flaw or (
                None if authors else check_sentence(sentence, kept, strict, earlier)
            ):
                if is_whole(kept, cue.least, opening) and not dropped_flaw(
                    " ".join(kept), cue.expect
                ):
                    break
                return flaw
            if len(" ".join([*kept, sentence])) > letters and is_whole(kept, cue.least, opening):
                break
            if not authors:
                own.append(sentence)
                if doubt := check_sentence(sentence, kept, cue.expect, earlier):
                    doubts.append((sentence, doubt))
            kept.append(sentence)
            if not doubts:
                show(Drafted(sentence))
                shown += 1
    if not is_whole(kept, 1, opening):
        return NOTHING_ADDED
    passage = " ".join(own)
    required = tuple(each for each in cue.expect.conveys if each not in cue.supplements)
    owed = cue.expect.model_copy(update={"conveys": required})
    flaw = dropped_flaw(" ".join(kept), owed) or check_passage(
        passage, strict, earlier, model, cancel
    )
    if flaw := flaw or review(passage, cue.expect, cue.scene, doubts, model, cancel):
        return flaw
    for sentence in kept[shown:]:
        show(Drafted(sentence))
    return " ".join(kept)
