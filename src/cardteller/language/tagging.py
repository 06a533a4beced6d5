"""A sentence's words with their parts of speech, by HanTa. The tags are CLAWS5's."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cache, lru_cache
from importlib.resources import files
from itertools import takewhile
from typing import Any

from cardteller.language.lexicon import noun_sorts, verb_sort
from cardteller.language.names import CASELESS, NAME, TITLE
from cardteller.language.sentences import quotations

_HELPER = "(?:is|are|was|were|do|does|did|has|have|had|could|would|should|wo|ca)"
# People leave apostrophes out.
_TOKEN = re.compile(
    rf"(?i)\b{_HELPER}(?=n'?t\b)|n'?t\b|\b(?:there|that|what|who|s?he)(?=s\b)|\bi(?=m\b|ve\b)"
    rf"|(?<=\w)'(?:s|re|ve|ll|d|m)\b|\b(?:{TITLE})(?= )|\d+(?:[:.,]\d+)+\w*"
    r"|\w+(?:-\w+|(?<=\bo)'\w+)*|\S"
)
_SIGN = re.compile(r"\b[A-Z]{2,}(?:[ ,'’]+[A-Z]+\b)+")  # capitals quote what is written up
# It knows no Łukasz, DeShawn or 王伟.
_SPELLED_AS_A_NAME = re.compile(rf"{CASELESS}|(?![A-Z][a-z]+$|.*-)(?!(?:{TITLE})$){NAME}").fullmatch
_CLITICS = {"nt": "n't", "s": "'s", "m": "'m", "ve": "'ve"}
_LETTERS = re.compile(r"[^\W\d_]|\d+-[A-Z]").match  # "7-Eleven" is a noun, and "3am" none
_LONGEST_WORD = 30  # the tagger's time grows steeply with a word's length


@dataclass(frozen=True, slots=True)
class Word:
    text: str
    lemma: str
    tag: str
    joined: bool  # no space comes before it
    spoken: bool  # it is between quotation marks

    @property
    def is_noun(self) -> bool:
        return self.tag.startswith(("NN", "NP", "UNC")) and bool(_LETTERS(self.text))

    @property
    def is_finite(self) -> bool:
        return self.tag == "VM0" or (self.tag[0] == "V" and self.tag[2] in "BDZ")


@cache
def _tagger() -> Any:
    from HanTa.HanoverTagger import HanoverTagger

    # Given a bare name, it would unpickle a file of that name in the working folder.
    return HanoverTagger(str(files("HanTa") / "morphmodel_en.pgz"))


@lru_cache(maxsize=2048)
def tagged(sentence: str) -> tuple[Word, ...]:
    speeches = [(at := sentence.find(q), at + len(q)) for q in quotations(sentence)]
    speeches += [sign.span() for sign in _SIGN.finditer(sentence)]
    plain = sentence.replace("’", "'")
    found = list(_TOKEN.finditer(plain))
    joined = [n > 0 and found[n - 1].end() == each.start() for n, each in enumerate(found)]
    tokens = [
        _CLITICS.get(each[0], each[0]) if close else each[0]
        for each, close in zip(found, joined, strict=True)
    ]
    # It was taught with neither capitals for emphasis nor quotation marks.
    taught = [t.lower() if t.isupper() and len(t) > 1 else t[:_LONGEST_WORD] for t in tokens]
    taught = ["John" if _SPELLED_AS_A_NAME(t) else t for t in taught]
    tags = _tagger().tag_sent([t if re.match(r"'?\w|[.,;:?!]", t) else "," for t in taught])
    words = [
        Word(text, _lemma(text, lemma), tag, close, any(a <= each.start() < b for a, b in speeches))
        for text, (_, lemma, tag), close, each in zip(tokens, tags, joined, found, strict=True)
    ]
    words = list(map(_as_noun, [None, *words], words, [*words[1:], None]))
    return tuple(_with_lost_owners(_with_lost_verbs(_with_whole_lead(words))))


def _as_noun(before: Word | None, word: Word, after: Word | None) -> Word:
    """ "The overpass", "the 7-Eleven" and "the town meeting" are nouns, whatever else they are."""
    if before and word.text == "'" and word.joined and before.is_noun and before.text[-1] == "s":
        return word if word.spoken else replace(word, tag="POS")
    if after and after.tag == "POS" and word.tag in ("CRD", "AJ0", "UNC") and word.text.isalpha():
        return replace(word, text=word.text.title(), tag="NP0")
    if before and before.is_noun and word.tag in ("AV0", "AJ0") and word.text.istitle():
        return replace(word, tag="NP0")  # "my sister Tilly"
    if before is None or word.is_noun or (after and (after.is_noun or after.tag[:2] == "AJ")):
        return word
    sorts = noun_sorts(word.text)
    if before.tag == "AT0" and word.tag == "CRD" and word.text != word.text.lower():
        return replace(word, tag="NP0")
    gathering = before.is_noun and word.tag == "VVG" and sorts[:1] in (("group",), ("event",))
    if gathering or (before.tag == "AT0" and sorts and word.tag[:2] in ("VV", "AJ")):
        return replace(word, lemma=word.text.lower(), tag="NN1")
    return word


def _with_whole_lead(words: list[Word]) -> list[Word]:
    """In "at the farmers market", no verb can have come yet."""
    lead = list(takewhile(lambda word: word.tag[:2] in ("PR", "AT", "AJ", "NN"), words))
    at = len(lead)
    if at < len(words) and lead[:1] and lead[0].tag == "PRP" and lead[-1].tag == "NN2":
        alone = sum(word.tag == "AT0" for word in lead) == 1 and words[at].tag == "VVB"
        if alone and noun_sorts(words[at].text):
            words[at] = replace(words[at], tag="NN1")
    return words


def _with_lost_owners(words: list[Word]) -> Iterator[Word]:
    """ "My uncles farm" and "tonys pizza" have lost an apostrophe."""
    for before, word, after in zip([None, *words], words, [*words[1:], None], strict=False):
        owner, bare = word.text[:-1], before is not None and before.tag in ("PRP", "TO0", "AVP")
        owns = word.is_noun and after and after.tag[:2] == "NN" and re.search("[^siu]s$", word.text)
        if owns and (bare or "person" in noun_sorts(owner)[:2]):
            yield replace(word, text=owner.title() if bare else owner, lemma=owner, tag="NN1")
            yield replace(word, text="'s", lemma="'s", tag="POS", joined=True)
        else:
            yield word


def _lemma(text: str, found: str) -> str:
    return (text if _SPELLED_AS_A_NAME(text) else found).lower()


def _with_lost_verbs(words: list[Word]) -> list[Word]:
    """Taught on little of the present tense, it takes "the guard waves cars on" for all nouns."""
    has_verb = any(word.is_finite for word in words)
    starts = [n + 1 for n, word in enumerate(words) if word.tag in ("CJC", "CJS", "PUN")]
    for start, end in zip([0, *starts], [*starts, len(words) + 1], strict=True):
        part = words[start : end - 1]
        if any(word.is_finite for word in part) or not part:
            continue
        for n in range(1, len(part)):
            goes_on = n + 1 < len(part) and part[n + 1].tag != "PRF"
            needed = not has_verb or (goes_on and part[0].tag != "PRP")
            if needed and (tag := _as_verb(part[n - 1], part[n], has_verb)):
                words[start + n], has_verb = replace(part[n], tag=tag), True
                break
    return words


def _as_verb(before: Word, word: Word, has_verb: bool) -> str:
    if not verb_sort(word.lemma) or not (before.is_noun or before.tag == "PNP"):
        return ""
    if before.tag == "NN2" or before.lemma in ("i", "we", "they"):
        return {"NN1": "VVB", "VVI": "VVB", "VVN": "" if has_verb else "VVD"}.get(word.tag, "")
    return {"NN2": "VVZ", "VVN": "" if has_verb else "VVD"}.get(word.tag, "")


def sorts_of(noun: str, before: str = "") -> tuple[str, ...]:
    """As `noun_sorts`, for a noun that may be plural."""
    return noun_sorts(noun, before) or noun_sorts(tagged(f"the {noun}")[-1].lemma)


def written(words: Sequence[Word]) -> str:
    return "".join(" " * (not word.joined) + word.text for word in words).strip()


def in_third_person(words: Sequence[Word], me: str, us: str) -> list[Word]:
    """With "I" as `me`, and "we" and "you" as `us`, except in speech."""
    ours = f"{us}'" if us.endswith("s") else f"{us}'s"
    whole = {"'re": "are", "'ve": "have", "'ll": "will", "'d": "would"}
    single = whole | {"'m": "is", "am": "is", "have": "has", "'ve": "has", "do": "does"}
    names = {"i": me, "me": me, "my": f"{me}'s", "mine": f"{me}'s", "our": ours, "ours": ours}
    names |= {"we": us, "us": us, "you": us, "your": ours}
    shifted, subject = [], ""
    for n, word in enumerate(words):
        text = low = word.text.lower()
        if word.spoken:
            text = word.text
        elif low == "us" and n and words[n - 1].tag == "PRF" and words[n - 2].tag == "CRD":
            text = "them"  # "the four of us"
        elif low in names:
            text = names[low]
            subject = low if low in ("i", "we", "you") else subject
            if low == "i" and n and words[n - 1].tag == "CJC" and _joins_subjects(words[: n - 1]):
                subject = "we"
        elif subject == "i" and (low in single or word.tag == "VVB"):
            text = single.get(low) or re.sub(r"(?<=[^aeiou])y$", "ie", low) + _ending(low)
        elif subject and low in whole:
            text = whole[low]
        else:
            text = word.text
            subject = "" if word.is_noun and words[n - 1].tag in ("CJC", "PUN") else subject
            subject = "" if word.tag in ("CJS", "PNP", "NN2") else subject
        shifted.append(replace(word, text=text, joined=word.joined and text == word.text))
    return shifted


def _joins_subjects(before: Sequence[Word]) -> bool:
    return not any(word.is_finite for word in before)


def _ending(verb: str) -> str:
    return "es" if verb.endswith(("s", "sh", "ch", "x", "o")) else "s"
