"""What the rest of the product may ask of a model. Cheap to import."""

from collections.abc import Generator, Mapping, Sequence
from dataclasses import dataclass, field
from threading import Event
from typing import Literal, Protocol

from cardteller.core.errors import CardtellerError

# A model that caches prompts keeps one for each purpose, so tasks don't evict each other.
Purpose = Literal["story", "judge", "check", "aside"]
Shape = Literal["line", "noun", "nouns", "name", "person", "sentence"]


class ModelFault(CardtellerError):
    """A call failed. The message is one line that names the cause and holds no key."""


class BadReply(ModelFault):
    """This reply was unusable. The model is reachable, so another try may do better."""


class CutShort(BadReply):
    """The reply reached its token limit. The model itself is healthy."""


class ContextOverflow(ModelFault):
    """The request doesn't fit the model's window."""


class OverBudget(ModelFault):
    """The call could spend more tokens than the budget has left."""


@dataclass(frozen=True)
class Blank:
    """One part of a structured answer: one of `choices`, or else a line of at most `words`."""

    name: str
    choices: Sequence[str] = ()
    words: int = 20
    shape: Shape = "line"  # a model that takes a grammar is held to it


@dataclass(frozen=True)
class Request:
    system: str
    user: str
    # Earlier (user, reply) pairs. A reply to a form is a mapping from blank to answer.
    earlier: Sequence[tuple[str, str | Mapping[str, str]]] = ()
    # The reply's first words. The model goes on from them, and they aren't returned:
    # `opening` + the reply is the whole text, with the space between them in place.
    opening: str = ""
    purpose: Purpose = "aside"
    max_tokens: int = 160
    temperature: float = 0.0
    seed: int = 0
    stop: Sequence[str] = ()
    # `system` and this many of `earlier` are the same on every call, so they are cached on disk.
    fixed: int = 0
    # Outside speech, each phrase is followed by one of its endings, or with none is never written.
    # ” stands for the end of a speech. A model that can't be held to this ignores it.
    restricted: Mapping[str, Sequence[str]] = field(default_factory=dict)


@dataclass
class Usage:
    calls: int = 0
    prompt_tokens: int = 0
    cached_tokens: int = 0
    output_tokens: int = 0


class Model(Protocol):
    """Safe to call from any thread. Calls raise ModelFault, or Cancelled once `cancel` is set."""

    name: str
    window: int
    free: bool  # tokens cost nothing, so work may be done ahead
    capable: bool  # it is of the tier that is given more to read, to write and to decide
    prefills: bool  # it goes on from an opening as if it had written it
    remembers: bool  # it repeats its reply to a repeated request at once, so rehearsal pays
    usage: Usage

    @property
    def outage(self) -> str:
        """Why its last call failed, until one gets through."""

    def stream(self, request: Request, cancel: Event | None = None) -> Generator[str, None, None]:
        """The reply as it comes, without reasoning. Closing the generator ends the call."""

    def fill(
        self, request: Request, form: Sequence[Blank], cancel: Event | None = None
    ) -> dict[str, str]:
        """A valid answer for every blank."""

    def warm(
        self, request: Request, form: Sequence[Blank] = (), cancel: Event | None = None
    ) -> None:
        """Have a prompt read ahead of its call. Does nothing where there is no cache to fill."""

    def for_sitting(self) -> "Model":
        """The model as one sitting uses it, from one thread at a time. It may remember replies."""

    def close(self) -> None: ...
