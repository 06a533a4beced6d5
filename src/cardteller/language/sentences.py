"""Prose cut into sentences as it streams in. A speech stays whole, so no quote is left open."""

import re
from functools import cache, lru_cache
from typing import TYPE_CHECKING

from cardteller.core.text import clip
from cardteller.core.text import sentence as as_sentence

if TYPE_CHECKING:
    from yasbd import BoundaryDetector

_CLOSERS = {
    '"': '"”',
    "“": '”"“',
    "„": "“”",
    "«": "»",
    "「": "」",
    "『": "』",
    "‘": "’'",
    "'": "'’",
}
_STOPS = ".!?…‽؟।۔"
_WIDE_STOPS = "。！？"  # no space follows these
_TRAILERS = "\"”“’'»」』)]*_"
_A_NOUN = re.compile(r"(?:the|an?|my|your|his|her) [a-z]+\.").fullmatch  # "the pen." is no title
_ANY_NAME = "Vane"
_ELISION = re.compile(r"(?:em|til|till|cause|bout|tis|twas|round|n|\d\ds?)\b", re.IGNORECASE)
_QUOTES = '"“”'
_INNER_QUOTES = str.maketrans(_QUOTES, "'‘’")
# Out of words, a model under a grammar stops short, or runs on with the spaces left out.
ends_cleanly = re.compile(r"\s[\w'’-]{1,16}[.!?][\"”]?$").search
is_plain = re.compile(r"[\w ,'’-]+\.?").fullmatch  # one sentence, with no speech in it


class Sentences:
    """`feed` gives each sentence once it is certain to have ended. `rest` is what remains."""

    def __init__(self) -> None:
        self._text = ""

    def feed(self, chunk: str) -> list[str]:
        self._text = (self._text + chunk).lstrip()
        found = []
        while end := _first_end(self._text):
            found.append(self._text[:end].strip())
            self._text = self._text[end:].lstrip()
        return found

    @property
    def rest(self) -> str:
        return self._text.strip()


def split(text: str) -> list[str]:
    sentences = Sentences()
    return [*sentences.feed(text), *filter(None, [sentences.rest])]


def without_repeats(text: str) -> str:
    """Each sentence once."""
    sentences = split(text)
    once = list(dict.fromkeys(sentences))
    return text if once == sentences else " ".join(once)


def split_roughly(text: str) -> list[str]:
    """At every stop and line break, which suits a rulebook's lists better than `split` does."""
    return [part for part in re.split(r"(?<=[.!?])\s+|\n+", text) if part.strip()]


def shortened(text: str, words: int) -> str:
    """As one sentence or more of at most that length, with no quotation left open."""
    text = as_sentence(clip(text.strip(" ,;:—–-"), words))
    return text + '"' * (text.count('"') % 2) + "”" * (text.count("“") > text.count("”"))


def is_finished(sentence: str) -> bool:
    """Whether it ends as a sentence does, with no quote or bracket left open."""
    text = sentence.strip()
    if "" in _speeches(text).values() or text.count("(") > text.count(")"):
        return False
    body = text.rstrip(_TRAILERS + " ")
    if body.endswith(("—", "–", "--")):
        return text[-1] in "\"”’'"  # a speaker who is cut off
    if re.search(r"\b(?:the|a|an|and|but|of|to|with|his|their|your)\s?(?:\.{3}|…)$", text):
        return False
    return body.endswith(tuple(_STOPS + _WIDE_STOPS)) and not re.search(r"\b(?:Mrs?|Dr)\.$", text)


def tidy(sentence: str) -> str:
    """Without emphasis marks, a quotation bar or a narrator's label."""
    text = re.sub(r"^\s*>+\s*", "", sentence)
    text = re.sub(r"(?<![\w*])(?:\*{1,3}|_{1,2})(?=[^\s*_])|`", "", text)
    text = re.sub(r"(?<=[^\s*_])(?:\*{1,3}|_{1,2})(?![\w*])", "", text)
    text = re.sub(r"^(?:Narrator|Narration|GM|Game Master):\s*", "", text, flags=re.IGNORECASE)
    return " ".join(text.split())


def as_speech(speech: str) -> str:
    """In quotation marks, unless it comes with its own and a tag, as in “Go,” she says."""
    bare = speech[1:-1] if speech[0] in _QUOTES and speech[-1] in _QUOTES else speech
    if speech[0] in _QUOTES or speech[-1] in _QUOTES:
        return speech if set(bare) & set(_QUOTES) else f"“{as_sentence(bare)}”"
    return f"“{as_sentence(bare.translate(_INNER_QUOTES))}”"


def unquoted(text: str) -> str:
    """The narrator's own words, with “” in place of each speech and plain apostrophes."""
    for start, speech in reversed(_speeches(text).items()):
        text = f"{text[:start]}“”{text[start + len(speech) :] if speech else ''}"
    return text.replace("’", "'")


def quotations(text: str) -> list[str]:
    return [speech[1:-1] for speech in _speeches(text).values() if speech]


def _speeches(text: str) -> dict[int, str]:
    """Each speech with its marks, by where it starts. One that is never closed is empty."""
    found: dict[int, str] = {}
    place = 0
    while place < len(text):
        if _opens(text, place):
            ends = (end for end in range(place + 1, len(text)) if _closes(text, end, text[place]))
            end = next(ends, None)
            if end is None:
                return found | {place: ""}
            found[place] = text[place : end + 1]
            place = end
        place += 1
    return found


def _opens(text: str, place: int) -> bool:
    mark, before = text[place], text[place - 1 : place]
    if mark in "'‘":
        starts_word = not before or before.isspace() or before in "(—*"
        return starts_word and not _ELISION.match(text, place + 1)
    return mark in _CLOSERS and not (mark == '"' and before.isalnum())  # 6" is a length


def _closes(text: str, place: int, opener: str) -> bool:
    if text[place] not in _CLOSERS[opener]:
        return False
    if opener not in "'‘":
        return True
    # An apostrophe follows a letter, so there only a later mark can tell the two apart.
    later = re.match(r"(?:(?!\s['‘]).)*[.,!?…—]['’](?!\w)", text[place + 1 :])
    return not text[place + 1 : place + 2].isalnum() and not (text[place - 1].isalpha() and later)


def _first_end(text: str) -> int:
    """Where the first sentence ends, or 0 while that is still in doubt."""
    paragraph = re.search(r"\n\s*\n|\n(?=\s*(?:[-*•#]|\d+[.)]|[A-D]\)) )", text)
    limit = paragraph.start() if paragraph else len(text)
    speeches = _speeches(text[:limit])
    stops = f"[{_STOPS}{_WIDE_STOPS}]+[{re.escape(_TRAILERS)}]*"
    for stop in re.finditer(stops, text[:limit]):
        end = stop.end()
        spoken = any(
            at < end and (not said or end < at + len(said)) for at, said in speeches.items()
        )
        if not spoken and _ends_here(text[:end], stop[0], text[end:]):
            return end
    return limit if paragraph else 0


def _ends_here(sentence: str, stop: str, after: str) -> bool:
    following = after.lstrip(" \n\t*_")
    if not following:
        return False
    if stop[0] in _WIDE_STOPS:
        return True
    if not after[0].isspace() or following[0].islower() or following[0] in ".,;":
        return False
    if stop[0] != "." and stop[-1] in "\"”’'":
        # "Stop!" Mara says. is one sentence, and only the words after the name show it.
        words = following.split()
        tag = re.match(r"(?:[A-Z][\w.'’-]* ){1,3}" + _SAYS, following)
        return not tag and any(word[0].islower() or word[-1] in "!?" for word in words[:-1])
    if stop != ".":
        return True
    before, word = " ".join(sentence.split()[-2:]), following.split()[0]
    if _is_a_full_stop(before, word if word[0].isdigit() else _ANY_NAME):
        return True
    # "Elm St." ends before "The", but in a stream that word may yet be "Theodore".
    return word != following and _is_a_full_stop(before, word)


def ends_in_abbreviation(text: str) -> bool:
    """One that a name may follow, such as "Capt." or "prof.", and not an initial."""
    words = text.split()[-2:]
    return len(words[-1]) > 2 and not _is_a_full_stop(" ".join(words), _ANY_NAME)


@lru_cache(maxsize=8192)
def _is_a_full_stop(before: str, following: str) -> bool:
    """Or else it ends an abbreviation, an initial or a list's number."""
    if _A_NOUN(before):
        return True
    known = before.replace("Mx.", "Ms.")  # the one common title that the library lacks
    return len(before) in _detector().detect(f"{known} {following}")


@cache
def _detector() -> "BoundaryDetector":
    from yasbd import BoundaryDetector

    return BoundaryDetector(lang="en")


_SAYS = (
    r"(?:says|said|cries|cried|replies|replied|(?:ask|shout|call|yell|whisper|mutter|demand|bark"
    r"|scream|growl|answer|roar|gasp)(?:s|ed)|snaps|snapped|hisses|hissed)\b"
)
