"""One draft: streamed, shown sentence by sentence as it clears the guards, then checked whole."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import closing
from itertools import chain
from threading import Event

from cardteller.llm.model import Model, Request
from cardteller.narration.cue import Cue
from cardteller.narration.guards import Flaw, Sentences, check_passage, check_sentence, tidy


def draft(
    model: Model,
    request: Request,
    cue: Cue,
    earlier: Sequence[str],
    show: Callable[[str], None],
    cancel: Event,
) -> str | Flaw:
    """The accepted passage, or why there is none."""
    cleared: list[str] = []
    with closing(model.stream(request, cancel)) as stream:
        for sentence in _sentences(chain([request.opening], stream)):
            if flaw := check_sentence(sentence, cleared, cue.expect, earlier):
                # A passage that is already whole loses nothing by ending here.
                if not _whole(cleared, cue.least, request.opening):
                    return flaw
                break
            cleared.append(sentence)
            show(sentence)
            if _whole(cleared, cue.most, request.opening):
                break
    text = " ".join(cleared)
    if not _whole(cleared, 1, request.opening):
        return Flaw("unfinished", "it had nothing to add", "Write it in full sentences.")
    return check_passage(text, cue.expect, earlier, model, cancel) or text


def _sentences(chunks: Iterable[str]) -> Iterator[str]:
    splitter = Sentences()
    for chunk in chunks:
        yield from filter(None, map(tidy, splitter.feed(chunk)))
    if last := tidy(splitter.rest):
        yield last


def _whole(sentences: Sequence[str], least: int, opening: str) -> bool:
    text = " ".join(sentences)
    in_speech = text.count('"') % 2 or text.count("“") > text.count("”")
    return len(sentences) >= least and not in_speech and len(text) > len(opening) + 3
