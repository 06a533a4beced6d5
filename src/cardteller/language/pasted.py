"""A narrator's pasted notes: the story in them, and the lines that they draw."""

import re
from dataclasses import dataclass

from cardteller.core.text import one_line, sentence
from cardteller.language.sentences import split_roughly
from cardteller.language.tagging import tagged

# What notes call the players' characters.
HEROES = ("the party", "the players", "PCs", "the PCs", "the heroes", "the kids", "the group")

_MARKUP = re.compile(r"^\s*(?:[-*•#>]+|\d+[.)])\s+|[*_`]{2}")
_LABEL = re.compile(r"((?:\w+ ){0,2}\w+): *")
_LIMITS = re.compile(r"(?i)\b(?:lines?|veils?|limits?|avoid)\b")
_WHERE = re.compile(r"(?i)\b(?:where|place|location|scene)\b")
_FORBIDS = re.compile(
    r"(?i)(?:please,? )?(?:no(?! one| ?body)|avoid|nothing (?:about|with)) (.+?)\W*"
)


@dataclass(frozen=True)
class Pasted:
    sentences: tuple[str, ...]
    lines: tuple[str, ...]


def read_pasted(notes: str) -> Pasted:
    sentences, lines = [], []
    for row in notes.splitlines():
        for each in split_roughly(one_line(_MARKUP.sub("", row))):
            label = _LABEL.match(each)
            heading, rest = (label[1], each[label.end() :]) if label else ("", each)
            if _LIMITS.search(heading):
                lines.append(rest.strip(" ."))
            elif (no := _FORBIDS.fullmatch(rest)) and not any(w.is_finite for w in tagged(no[1])):
                lines.append(no[1])
            elif _WHERE.search(heading) and not any(word.is_finite for word in tagged(rest)):
                sentences.append(sentence(f"We are at {rest}"))
            else:  # a heading may be somebody's name
                sentences.append(sentence(each if _is_a_name(heading) else rest))
    return Pasted(tuple(filter(None, sentences)), tuple(filter(None, lines)))


def _is_a_name(heading: str) -> bool:
    return any(word.tag == "NP0" and not word.text.isupper() for word in tagged(heading))


def is_within(text: str, name: str) -> bool:
    """Whether the text puts something at, in or aboard what has this name."""
    noun = re.escape(name.removeprefix("the "))
    return bool(re.search(rf"(?i)\b(?:at|in|inside|on|aboard) (?:(?:an?|the) )?{noun}", text))
