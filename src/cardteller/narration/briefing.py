"""A cue, turned into a grounded request that fits the model's window."""

from collections.abc import Mapping, Sequence
from copy import copy, deepcopy
from dataclasses import dataclass, replace
from typing import Any, Self

from cardteller.language.decency import is_sexual
from cardteller.language.steering import restricted_phrases
from cardteller.library.library import Library
from cardteller.library.passage import Passage
from cardteller.llm.model import Request
from cardteller.narration import prompts
from cardteller.narration.cue import Cue, Expect
from cardteller.narration.memory.recall import Recall, ledger_line
from cardteller.narration.memory.summaries import so_far
from cardteller.narration.window import Exchange, Window, shortened, tokens
from cardteller.table.story import Story

_SENTENCE_TOKENS = 50
_CATCH_UP = 4  # passages that the model didn't write, quoted before a cue
_PASSAGE_TOKENS = 130
_MOST_PINNED = 8
_SMALLEST_WINDOW = 1536


@dataclass(frozen=True)
class Stage:
    """The prompt that heads a game's story, and its facts."""

    task: str
    facts: Mapping[str, Any]


@dataclass(frozen=True)
class Brief:
    request: Request
    sources: tuple[str, ...]
    exchange: Exchange  # still without its reply


class Briefer:
    def __init__(self, game: str, minors: bool, library: Library, size: int, history: int) -> None:
        """`size` is the model's window and `history` the share for past turns, in tokens."""
        self._game = game
        self._minors = minors
        self._library = library
        self._size = size
        self._read_ahead: list[str] | None = None
        self.window = Window(min(history, size // 3))
        self.recall = Recall(library)

    def brief(self, cue: Cue | None, story: Story, stage: Stage, *, ahead: bool = False) -> Brief:
        """With `ahead`, it is the part that is known before the players have moved."""
        self.window.follow(story)
        placed = bool(cue and cue.setting)
        if cue and placed and self.window.move_to(cue.setting):
            self._read_ahead = None
        task = prompts.render(cue.task, "user", cue.facts) if cue else ""
        task = shortened(task, self._size // 4)
        reply = _SENTENCE_TOKENS * ((cue.most if cue else 0) + 1)
        request = prompts.request(stage.task, stage.facts, purpose="story", max_tokens=reply)
        passages = self._grounding(cue) if cue else []
        quotes, quoted = ([], set[int]()) if placed else self._catch_up(story, task)
        remembered = (
            self.recall.lines(story, cue.about, self.window.passages | quoted) if cue else []
        )
        wanted = [
            *request.user.splitlines(),
            *self._standing(story, recap=not placed),
            *(cue.background if cue else ()),
            *quotes,
            *self._labelled(remembered=remembered, guidance=[p.gist for p in passages]),
        ]
        held = self.window.lines - set(quotes)
        room = self._size - reply - tokens(task) - _fixed_tokens(request) - 120
        lines = within(room * 2 // 3, [x for x in dict.fromkeys(wanted) if x and x not in held])
        self.window.shrink(room - sum(map(tokens, lines)))
        if ahead:
            self._read_ahead = lines if cue else None
        user = "\n".join(self._ordered(lines, task)).strip()
        if not ahead:
            self._read_ahead = None
        earlier = [*request.earlier, *((e.user, e.reply) for e in self.window.exchanges)]
        expect = cue.expect if cue else Expect()
        restricted = restricted_phrases(expect.humans, expect.settled, expect.attempt)
        last = max(story.passages, default=0)
        return Brief(
            replace(request, user=user, earlier=earlier, restricted=restricted),
            tuple(p.id for p in passages if p.gist in (*held, *lines)),
            Exchange(user, "", frozenset(lines), frozenset(quoted), last),
        )

    def fork(self) -> Self:
        twin = copy(self)
        twin.window = deepcopy(self.window)
        return twin

    def halve(self) -> None:
        """The endpoint's window has proved smaller than was thought."""
        self._size = max(self._size // 2, _SMALLEST_WINDOW)
        self.window = Window(self._size // 3)

    def _ordered(self, lines: list[str], task: str) -> list[str]:
        """What was read ahead stays in front, so that only the rest has to be read now."""
        if self._read_ahead is not None and set(self._read_ahead) <= set(lines):
            return [*self._read_ahead, task, *(x for x in lines if x not in self._read_ahead)]
        return [*lines, task]

    def _grounding(self, cue: Cue) -> list[Passage]:
        passages = self._library.fetch(cue.passages)
        if cue.about and self._library.books():
            passages += self._library.relevant(cue.about, game=self._game, kinds=["book"], limit=1)
        # Left to itself, a small model explains a rule in place of the story.
        told = (p for p in passages if cue.setting or p.kind != "rule")
        return [p for p in told if not (self._minors and p.kind == "book" and is_sexual(p.text))]

    def _standing(self, story: Story, recap: bool) -> list[str]:
        pinned = [ledger_line(entry) for entry in story.ledger if entry.pinned][-_MOST_PINNED:]
        # Once the window holds turns, they say where the story has got to.
        summaries = so_far(story, 2) if recap and not self.window.exchanges else []
        return self._labelled(
            lines=story.lines, veils=story.veils, summaries=summaries, remembered=pinned
        )

    def _catch_up(self, story: Story, task: str) -> tuple[list[str], set[int]]:
        """The latest passages that aren't in the window, unless the cue itself quotes them."""
        newest = max(self.window.passages, default=0)
        missed = [p for p in story.recent(_CATCH_UP) if p.id > newest]
        lines = [
            f"{'Narrator' if p.role == 'narration' else p.speaker}: "
            + shortened(p.text, _PASSAGE_TOKENS)
            for p in missed
            if p.text.rstrip(".!?")[:200] not in task
        ]
        return lines, {p.id for p in missed}

    def _labelled(self, **facts: Sequence[str]) -> list[str]:
        return prompts.render("memory/context", "user", {"given": facts}).splitlines()


def _fixed_tokens(request: Request) -> int:
    examples = (tokens(user) + tokens(str(reply)) for user, reply in request.earlier)
    return tokens(request.system) + sum(examples)


def within(budget: int, lines: list[str]) -> list[str]:
    """The lines that fit. The stage's come first, so they are the last to be left out."""
    kept = []
    for line in (shortened(line, budget // 3) for line in lines):
        if tokens(line) <= budget:
            kept.append(line)
            budget -= tokens(line)
    return kept
