"""A player's own words, turned round so that the Narrator can say them back."""

import re

_DEED_WORDS = 17
_YOURS = {
    "i": "you", "me": "you", "my": "your", "mine": "yours", "myself": "yourself", "am": "are",
    "i'm": "you're", "i've": "you've", "i'll": "you'll", "i'd": "you'd", "we": "you", "us": "you",
    "our": "your", "we're": "you're", "we've": "you've", "ourselves": "yourselves",
}  # fmt: skip
_LEAD_IN = re.compile(
    r"^(?:(?:can|could|may) )?(?:i|we)(?:'ll| will)? "
    r"(?:(?:try|attempt|want|decide)(?: to| and) |am going to )?",
    re.IGNORECASE,
)
_COMMAND = re.compile(
    r"^\w+(?<!s)(?<!ing) (?:the|a|an|my|his|her|him|them|it|up|down|around|for|at)\b", re.IGNORECASE
)
_NO_VERB = re.compile(
    r"^(?:am|was|have|had|can|could|would|should|do|don't|did|think|\w+[^e]ed|with|in|on|from|to"
    r"|then|and|but|so|as|if|while|when|after|before|now)\b",
    re.IGNORECASE,
)


def second_person(text: str) -> str:
    return re.sub(r"[\w']+", lambda word: _YOURS.get(word[0].lower(), word[0]), text)


def deed(text: str) -> str:
    """The action as it would follow "you", or nothing if it can't safely be turned round."""
    line = text.replace("’", "'").strip()
    lead = _LEAD_IN.match(line)
    if not lead and not _COMMAND.match(line):
        return ""
    line = re.split(
        r"[.!?;:](?:\s|$)(?<!Mr\. )(?<!Mrs\. )(?<!Dr\. )", line[lead.end() if lead else 0 :]
    )[0]
    if len(line.split()) > _DEED_WORDS:
        line = re.split(r",| (?:and|while|before|so|then|until) ", line)[0]
    words = line.replace(" and try to ", " and ").rstrip(", ").split()
    if not 0 < len(words) <= _DEED_WORDS or _NO_VERB.match(line) or re.search(r"[\"“”]", line):
        return ""
    words[0] = words[0].lower()
    return second_person(" ".join(words))
