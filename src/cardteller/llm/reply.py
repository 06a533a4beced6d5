"""Sift a reply as it arrives: reasoning, an echoed opening and anything past a stop go."""

import re
from collections.abc import Sequence

from cardteller.llm.model import BadReply

_NAMES = ("think", "thinking", "thought", "reasoning")
_TAGS = [f"<{slash}{name}>" for name in _NAMES for slash in ("", "/")]
_TAG = re.compile("|".join(_TAGS), re.IGNORECASE)
_PLAIN_QUOTES = str.maketrans("‘’“”", "''\"\"")


class Reply:
    def __init__(self, opening: str, stop: Sequence[str], *, prefilled: bool) -> None:
        self._opening, self._prefilled = opening, prefilled
        self._stop = [mark for mark in stop if mark]
        self.raw = ""
        self.shown = ""
        self.stopped = False
        self.tagged = False  # the reply had reasoning in it
        self.closing_only = False  # ...which began without a tag

    def take(self, *, ended: bool = False) -> str:
        """What `raw` adds to the text already taken."""
        text = self._without_reasoning()
        if not ended:
            text = _without_beginning_of(_TAGS, text)
        text = self._before_stop(self._after_opening(text, ended), ended)
        if not text.startswith(self.shown):
            raise BadReply("The model's reasoning ran into its reply.")
        new, self.shown = text[len(self.shown) :], text
        return new

    def _without_reasoning(self) -> str:
        kept, start, inside = "", 0, False
        for tag in _TAG.finditer(self.raw):
            closes = tag[0].startswith("</")
            if closes and not inside:
                kept, self.closing_only = "", True
            elif not inside:
                kept += self.raw[start : tag.start()]
            start, inside, self.tagged = tag.end(), not closes, True
        return kept if inside else kept + self.raw[start:]

    def _after_opening(self, text: str, ended: bool) -> str:
        opening = self._opening.strip()
        if opening and not self._prefilled:
            text = _without_echo(opening, text.lstrip(), ended)
        return text if opening and not self._opening[-1].isspace() else text.lstrip()

    def _before_stop(self, text: str, ended: bool) -> str:
        # Servers may reject the stop parameter, and OpenAI takes only four.
        if found := [text.index(mark) for mark in self._stop if mark in text]:
            self.stopped = True
            return text[: min(found)]
        return text if ended else _without_beginning_of(self._stop, text)


def _without_echo(opening: str, text: str, ended: bool) -> str:
    wanted, given = (part.translate(_PLAIN_QUOTES).lower() for part in (opening, text))
    if given.startswith(wanted):
        return text[len(opening) :]
    if not text or (wanted.startswith(given) and not ended):
        return ""
    return text if text[0] in ",.;:!?" else f" {text}"


def _without_beginning_of(marks: Sequence[str], text: str) -> str:
    """Hold back a tail that the next chunk could complete into one of `marks`."""
    tails = (
        size
        for mark in marks
        for size in range(1, len(mark))
        if text[-size:].lower() == mark[:size].lower()
    )
    return text[: len(text) - max(tails, default=0)]
