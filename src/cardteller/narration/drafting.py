"""One draft: streamed, shown sentence by sentence as it clears the guards, then checked whole."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import closing
from dataclasses import replace
from itertools import islice
from threading import Event
from typing import TypeVar

from cardteller.language.sentences import Sentences, tidy
from cardteller.llm.model import Model, Request
from cardteller.narration.bounds import Bounds
from cardteller.narration.cue import Cue
from cardteller.narration.guards import Flaw, check_passage, check_sentence
from cardteller.narration.guards.canon import dropped_flaw
from cardteller.narration.sifting import story_in
from cardteller.narration.updates import Drafted

T = TypeVar("T")

NOTHING_ADDED = Flaw("unfinished", "it had nothing to add", "Write it in full sentences.")
_MENDS = 2
_GRACE = 2  # sentences more, for a passage that hasn't yet told what was found
_SHORTEST = 3  # words after a lead
_BOLDER = 0.2  # added to the temperature, or the same sentence would come again


def with_one_redraft(user: str, write: Callable[[str], T | Flaw]) -> T | None:
    """What `write` makes of the prompt, or else of the prompt with advice on the first's flaw."""
    if isinstance(written := write(user), Flaw):
        written = write(f"{user}\n{written.advice}" if written.advice else user)
    return None if isinstance(written, Flaw) else written


def draft(
    model: Model,
    request: Request,
    cue: Cue,
    earlier: Sequence[str],
    bounds: Bounds,
    show: Callable[[Drafted], None],
    cancel: Event,
) -> str | Flaw:
    """The accepted passage, or why there is none."""
    opening, cleared = request.opening, list[str]()

    def owing() -> bool:
        return bool(cue.expect.conveys and dropped_flaw(" ".join(cleared), cue.expect))

    def go_on(request: Request) -> tuple[str, Flaw] | None:
        """The sentence that stopped the passage short, if one did."""
        with closing(model.stream(request, cancel)) as stream:
            story = story_in(request, stream, prefilled=model.prefills)
            for sentence in islice(sentences_in(story), len(cleared), None):
                flaw = bounds.flaw(sentence) or _left_hanging(sentence, cue.further)
                if not (cue.setting and sentence in opening):  # an author's words
                    flaw = flaw or check_sentence(sentence, cleared, cue.expect, earlier)
                if flaw:
                    # A passage that is already whole loses nothing by ending here.
                    whole = is_whole(cleared, cue.least, opening) and not owing()
                    return None if whole else (sentence, flaw)
                cleared.append(sentence)
                show(Drafted(sentence))
                if is_whole(cleared, cue.most + _GRACE * owing(), opening):
                    break
        return None

    # Nobody has seen a flawed sentence, so a model that can go on from the others writes it again.
    mends = _MENDS if model.prefills else 0
    while stopped := go_on(request):
        sentence, flaw = stopped
        if not mends or sentence in opening:
            return flaw
        mends -= 1
        request = replace(
            request,
            opening=max(opening, " ".join(cleared), key=len),
            seed=request.seed + 1,
            temperature=request.temperature + _BOLDER,
        )
    if model.prefills and cue.further and 0 < len(cleared) < cue.least:
        go_on(replace(request, opening=" ".join([*cleared, cue.further])))
    text = " ".join(cleared)
    if not is_whole(cleared, 1, opening):
        return NOTHING_ADDED
    own = " ".join(each for each in cleared if not (cue.setting and each in opening))
    required = tuple(each for each in cue.expect.conveys if each not in cue.supplements)
    expect = cue.expect.model_copy(update={"conveys": required})
    return check_passage(own, expect, earlier, model, cancel) or text


def _left_hanging(sentence: str, lead: str) -> Flaw | None:
    hangs = lead and sentence.startswith(lead) and len(sentence[len(lead) :].split()) < _SHORTEST
    return NOTHING_ADDED if hangs else None


def sentences_in(chunks: Iterable[str]) -> Iterator[str]:
    splitter = Sentences()
    for chunk in chunks:
        yield from filter(None, map(tidy, splitter.feed(chunk)))
    if last := tidy(splitter.rest):
        yield last


def is_whole(sentences: Sequence[str], least: int, opening: str) -> bool:
    text = " ".join(sentences)
    in_speech = text.count('"') % 2 or text.count("“") > text.count("”")
    return len(sentences) >= least and not in_speech and len(text) > len(opening) + 3
