"""The start of a reply, less what a model puts before the story, joined cleanly to its opening."""

import re
from collections.abc import Iterator

from cardteller.language.chatter import is_planning
from cardteller.language.sentences import Sentences, is_finished, split
from cardteller.language.words import terms
from cardteller.llm.model import Request

_THINKS = re.compile(r"\s*(?:◁(\w+)▷|\[(think\w*)\])", re.IGNORECASE)
_THOUGHT = re.compile(r"(?is).*(?:◁/\w+▷|\[/think\w*\])")
_HEADINGS = re.compile(r"(?:\s*(?:#+ [^\n]*|\*\*[^\n.!?*]+\*\*|[-=*_]{3,}) *\n)+\s*")
_UNENDED_HEADING = re.compile(r"\s*[#*][^\n]*")
_GOES_ON = re.compile(r"(?:[,;:—]|\b(?:and|but|or|so|yet|as|when|while|because|until|then))$")
_QUOTES = '"“'


def story_in(request: Request, reply: Iterator[str], *, prefilled: bool) -> Iterator[str]:
    """The opening and then the reply. Its start is held back until it is known to be story."""
    if prefilled and request.opening:
        yield request.opening
    else:
        head = ""
        for chunk in reply:
            head += chunk
            if _has_begun(head, request.opening):
                break
        yield _joined(request, _without_preamble(head, request.opening))
    yield from reply


def _has_begun(head: str, opening: str) -> bool:
    text = _without_markup(head)
    if not text.strip() or _THINKS.match(text) or _UNENDED_HEADING.fullmatch(text):
        return False
    first = Sentences().feed(text)[:1]
    # Where planning ends shows only once the reply has.
    return _is_in_speech(opening) or (bool(first) and not is_planning(first[0]))


def _without_markup(text: str) -> str:
    for pattern in (_THOUGHT, _HEADINGS):
        if found := pattern.match(text):
            text = f" {text[found.end() :].lstrip()}"
    return text


def _without_preamble(head: str, opening: str) -> str:
    text = _without_markup(head)
    if _THINKS.match(text):
        return ""
    if _is_in_speech(opening) or not any(map(is_planning, split(text)[:1])):
        return text
    paragraphs = [split(each) for each in re.split(r"\n\s*\n", text.strip())]
    last = max(n for n, each in enumerate(paragraphs) if not n or any(map(is_planning, each)))
    if story := paragraphs[last + 1 :]:
        return _without_markup(" " + "\n\n".join(map(" ".join, story)))
    plans = [n for n, each in enumerate(paragraphs[last]) if is_planning(each)]
    return " " + " ".join(paragraphs[last][max(plans, default=-1) + 1 :])


def _joined(request: Request, text: str) -> str:
    opening, own = request.opening.rstrip(), text.lstrip()
    if not opening or own.startswith(opening):  # after a heading, its echo is still there
        return own
    if opening[-1] in _QUOTES:
        return opening + own.lstrip(_QUOTES)
    first = re.match(r"[A-Z][a-z]*\b", own)
    if not first or is_finished(split(opening)[-1]) or _is_in_speech(opening):
        return request.opening + text
    if _is_a_name(first[0], request):
        return f"{opening} {own}"
    # It has begun a sentence of its own.
    if _GOES_ON.search(opening):
        return f"{opening} {own[0].lower()}{own[1:]}"
    return f"{opening}. {own}"


def _is_in_speech(opening: str) -> bool:
    return bool(opening.count('"') % 2 or opening.count("“") > opening.count("”"))


def _is_a_name(word: str, request: Request) -> bool:
    shown = " ".join([*(user for user, _ in request.earlier[request.fixed :]), request.user])
    return word == "I" or bool(terms(word) and word in shown and word.lower() not in shown)
