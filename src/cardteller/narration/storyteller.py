"""Tells a cue: a draft, one redraft, and then the oracle."""

from collections.abc import Callable, Mapping, Sequence
from copy import copy
from dataclasses import replace
from functools import cache, partial
from random import Random
from threading import Event
from typing import Any, Self, TypeVar

from cardteller.core.errors import Cancelled
from cardteller.core.events import Provenance
from cardteller.core.text import one_line
from cardteller.language.names import mentions
from cardteller.language.sentences import split, without_repeats
from cardteller.language.topics import conveys
from cardteller.library.library import Library
from cardteller.llm.model import Blank, ContextOverflow, Model, ModelFault
from cardteller.narration import prompts
from cardteller.narration.bounds import Bounds, Meanings
from cardteller.narration.briefing import Briefer, Stage
from cardteller.narration.capable import drafting as capable_drafting
from cardteller.narration.capable.briefing import CapableBriefer
from cardteller.narration.capable.review import told_in_other_words
from cardteller.narration.capable.style import Style
from cardteller.narration.cue import Cue, Expect, Telling
from cardteller.narration.drafting import draft, with_one_redraft
from cardteller.narration.guards import Flaw, check_line
from cardteller.narration.guards.script import in_scripts_of
from cardteller.narration.oracle import Oracle
from cardteller.narration.updates import Drafted, Notice, Understood, Withdrawn
from cardteller.table.story import Story

T = TypeVar("T")

_EARLIER = 24  # passages that a new one must not repeat
_ORACLE_MEMORY = 200  # passages within which the oracle avoids repeating itself
_ORACLE_TRIES = 8
_LOOKING_AWAY = (
    "The story looks away from that. What happens next is up to you.",
    "That much passes off stage, and is over. What do you do now?",
    "None of that needs telling. The next move is yours.",
)
# A laptop's model slows as its context grows, so it is given less history than a hosted one.
_HISTORY_TOKENS = {True: 1100, False: 3000}


class Storyteller:
    """One table's voice. For one thread at a time, which calls `turn_to` before each task."""

    def __init__(
        self,
        game: str,
        minors: bool,
        model: Model | None,
        library: Library,
        show: Callable[[Drafted | Understood | Withdrawn | Notice], None],
        hold_clock: Callable[[int], None] = lambda change: None,
        style: Style | None = None,
    ) -> None:
        self._hold_clock = hold_clock
        self.model = model and model.for_sitting()
        self.library = library
        self.oracle = Oracle(game)
        self.cancel = Event()  # stops the model; the oracle then finishes the work
        size, history = (model.window, _HISTORY_TOKENS[model.free]) if model else (0, 0)
        self.briefer = (
            CapableBriefer(game, minors, library, size, style or Style())
            if self.capable
            else Briefer(game, minors, library, size, history)
        )
        self._game, self._minors, self._show = game, minors, show
        self._story, self._stage, self._rng = Story(), Stage("", {}), Random()
        self._meanings = Meanings(library.embed)
        self._fault, self._was_out = "", False
        self._warmed: set[str] = set()

    @property
    def capable(self) -> bool:
        return bool(self.model and self.model.capable)

    def turn_to(self, story: Story, stage: Stage, seed: str, cancel: Event) -> None:
        self._story, self._stage, self._rng, self.cancel = story, stage, Random(seed), cancel
        told = cache(lambda: " ".join(p.text for p in story.recent(_ORACLE_MEMORY)))
        self.oracle = Oracle(self._game, told, self.bounds.allows)

    @property
    def bounds(self) -> Bounds:
        story = self._story
        expect = Expect(limits=(*story.lines, *story.veils), minors=self._minors)
        return Bounds(expect, story.struck, self._meanings)

    def silent_copy(self) -> Self:
        """One who would tell the next passage in the same way, but whom nobody hears."""
        twin = copy(self)
        twin.briefer = self.briefer.fork()
        twin._show, twin._hold_clock = lambda update: None, lambda change: None
        return twin

    def expectations(self, expect: Expect | None = None, *given: object) -> Expect:
        """What is asked for, with what the story and the table always require.

        `given` is whatever else the model is shown, whose names it may use in any script.
        """
        story, expect = self._story, expect or Expect()
        dead = [name for entry in story.ledger if entry.status == "dead" for name in entry.names]
        expect = in_scripts_of(story, expect, *self._stage.facts.values(), *given)
        return expect.model_copy(
            update={
                "dead": tuple(n for n in dict.fromkeys([*expect.dead, *dead]) if n != expect.actor),
                "limits": (*story.lines, *story.veils),
                "minors": self._minors,
            }
        )

    def tell(self, cue: Cue, unlike: str = "") -> Telling:
        """A passage for the cue, always. A retelling names the passage that it must be `unlike`."""
        cue = self._without_withdrawn(cue)
        stored = cue.model_dump(mode="json", exclude_defaults=True, exclude={"expect": {"secrets"}})
        expect = self.expectations(cue.expect, cue.facts, cue.openings, cue.background, cue.scene)
        cue = self.bounds.within(cue.model_copy(update={"expect": expect}))
        if written := self.ask(lambda model: self._write(model, cue, unlike)):
            text, sources = written
            missed = (cue.supplements[owed] for owed in self._untold(text, cue))
            added = [each for each in (*missed, cue.closing) if each]
            mixed = added or (cue.setting and cue.openings)
            provenance = Provenance(by="mixed" if mixed else "model", sources=sources, cue=stored)
            return Telling(" ".join([text, *added]), provenance)
        for _ in range(_ORACLE_TRIES):
            whole = f"{self.oracle.tell(cue.oracle, cue.facts, self._rng)} {cue.closing}".strip()
            if (text := self.bounds.cleared(whole)) and text != unlike:
                break
        text = without_repeats(text) or self._looking_away()
        return Telling(text, Provenance(by="oracle", sources=cue.passages, cue=stored))

    def in_set_words(self, text: str) -> str:
        """An answer that needs no telling, kept within the table's bounds."""
        return self.bounds.cleared(text) or self._looking_away()

    def fill(
        self,
        task: str,
        facts: Mapping[str, Any],
        form: Sequence[Blank],
        expect: Expect | None = None,
    ) -> dict[str, str] | None:
        """The model's choices or short lines. None means that the tables must supply them."""
        seed, task = self._rng.getrandbits(31), prompts.for_tier(task, capable=self.capable)
        answer = self.ask(
            lambda model: model.fill(
                prompts.request(task, self._scrubbed(dict(facts)), seed=seed), form, self.cancel
            )
        )
        if answer is None:
            return None
        expect = self.expectations(expect, facts)
        lines = (answer[blank.name] for blank in form if not blank.choices)
        flawed = any(check_line(line, expect) or self.bounds.flaw(line) for line in lines)
        return None if flawed else {name: one_line(text) for name, text in answer.items()}

    def ask(self, call: Callable[[Model], T]) -> T | None:
        """Any call on the model. None if there is no model, or it failed or was stopped."""
        if self.model is None or self.cancel.is_set():
            return None
        self._hold_clock(+1)
        try:
            result = call(self.model)
        except Cancelled:
            return None
        except ModelFault as fault:
            self._was_out = self._was_out or bool(self.model.outage)
            if str(fault) != self._fault:
                self._fault = str(fault)
                self._show(Notice(f"{self._fault.rstrip('.')}. The oracle stands in."))
            return None
        finally:
            self._hold_clock(-1)
        if self._was_out and not self.model.outage:
            self._was_out = False
            self._show(Notice(f"{self.model.name} is back."))
        self._fault = self._fault if self._was_out else ""
        return result

    def note(self, text: str) -> None:
        """Tell the table what it is waiting for."""
        self._show(Notice(text))

    def understood(self, text: str) -> None:
        """Show how a line was taken, if there will be a wait for more."""
        if self.model and (text := self.bounds.cleared(text)):
            self._show(Understood(text))

    def warm(self, task: str, form: Sequence[Blank]) -> None:
        """Have a task's examples read, once, before a player has to wait for them."""
        if self.model and task not in self._warmed:
            request = prompts.prefix(prompts.for_tier(task, capable=self.capable), {})
            self.model.warm(request, form, self.cancel)
            self._warmed.add(task)

    def read_ahead(self, cue: Cue | None) -> None:
        """Have the model read what is already known of the next passage's prompt."""
        if self.model:
            cue = cue and self.bounds.within(self._without_withdrawn(cue))
            brief = self.briefer.brief(cue, self._story, self._stage, ahead=True)
            self.model.warm(brief.request, cancel=self.cancel)

    def _write(self, model: Model, cue: Cue, unlike: str) -> tuple[str, tuple[str, ...]] | None:
        earlier = [p.text for p in self._story.recent(_EARLIER) if p.role != "action"]
        brief = self.briefer.brief(cue, self._story, self._stage)
        in_view = " ".join([brief.request.user, *earlier])
        scenery = () if self.capable else prompts.scenery(self._stage.task)
        unsaid = [word for word in (*cue.expect.secrets, *scenery) if not mentions(in_view, word)]
        expect = cue.expect.model_copy(update={"secrets": tuple(unsaid)})
        cue = cue.model_copy(update={"expect": expect})
        # A small model will recite a manner, when it should act it.
        notes = (each for line in cue.background for each in split(line))
        earlier[:0] = [note for note in notes if note not in expect.settled]
        openings = [o for o in cue.openings if not unlike.startswith(o)] or list(cue.openings)
        drafter = draft
        if isinstance(self.briefer, CapableBriefer):
            drafter = partial(capable_drafting.draft, letters=self.briefer.letters(cue))

        def write(user: str) -> tuple[str, tuple[str, ...]] | Flaw:
            opening = self.oracle.pick(openings, self._rng) if openings else ""
            seed = self._rng.getrandbits(31)
            request = replace(brief.request, user=user, opening=opening, seed=seed)
            try:
                result = drafter(model, request, cue, earlier, self.bounds, self._show, self.cancel)
            except (ModelFault, Cancelled) as stop:
                self._show(Withdrawn("it was stopped before it ended"))
                if isinstance(stop, ContextOverflow):
                    self.briefer.halve()
                raise
            if isinstance(result, str):
                self.briefer.window.add(replace(brief.exchange, user=user, reply=result))
                return result, brief.sources
            self._show(Withdrawn(result.reason))
            openings[:] = [other for other in openings if other != opening] or openings
            return result

        return with_one_redraft(brief.request.user, write)

    def _untold(self, text: str, cue: Cue) -> list[str]:
        missed = [owed for owed in cue.supplements if not conveys(text, owed)]
        if not (missed and self.capable):
            return missed
        told = self.ask(lambda model: told_in_other_words(text, missed, model, self.cancel))
        return [owed for owed in missed if owed not in (told or ())]

    def _looking_away(self) -> str:
        return self.oracle.pick(_LOOKING_AWAY, self._rng)

    def _without_withdrawn(self, cue: Cue) -> Cue:
        return Cue.model_validate(self._scrubbed(cue.model_dump())) if self._story.replaced else cue

    def _scrubbed(self, value: Any) -> Any:
        """A game holds a pending attempt in its state, and that may since have been struck."""
        match value:
            case str():
                for old, new in self._story.replaced.items():
                    # A very short action could match inside other words, or inside its own edit.
                    edited = old in new and new in value
                    if not edited and (value == old or len(old) > 12):
                        value = value.replace(old, new)
                return value
            case dict():
                return {key: self._scrubbed(item) for key, item in value.items()}
            case list() | tuple():
                return [self._scrubbed(item) for item in value]
        return value
