"""Hurried typing and speech, put as the edited English that the tagger was taught on."""

import re

_SHORT = {"r": "are", "u": "you", "ur": "your", "tho": "though", "thru": "through", "ppl": "people"}
_SHORT |= dict.fromkeys(("cuz", "bc", "coz"), "because") | {"rn": "right now", "w/": "with"}
_SHORT |= {"smth": "something", "gonna": "going to", "wanna": "want to", "&": "and"}
_SHORT |= {"theyre": "they're", "youre": "you're", "weve": "we've", "theyve": "they've", "n": "and"}
_WORD = re.compile(r"(?<![\w'’.-])(?:w/|&|[a-z]+(?![\w'’-]))")
_NOISE = re.compile(
    r"(?i),? ?\b(?:lol+|lmf?ao+|omg+|wtf|idk|tbh|ngl|btw|bro|bruh|(?:ha){2,}|um+|uh+|erm?)\b,?"
    r"|, (?:like|you know|i mean),|(?<=\bat) like\b|(?<=\bis) like(?= \w+ing\b)"
    r"|[\U0001f000-\U0001faff\u2600-\u27bf\ufe0f]"
)
# A narrator clearing their throat, or putting an idea to the table.
_WIND_UP = re.compile(
    r"(?i)(?:^|(?<=[.!?] ))\s*(?:(?:ok(?:ay)?|so|well|alright|anyways?|basically|yeah|wait|like"
    r"|what if|how about|let['’]?s say|i (?:think|guess)(?= we\b))\b[, ]+)+"
)
_CUT = re.compile(r"(?i)^(?:(?:we )?cut to|(?:we )?open on)\b")
_WE_ARE = re.compile(
    r"(?i)(?:^|(?<=[.!?,] )|(?<=\band )|(?<=\bnow ))were(?= (?:all |still |just |back )?"
    r"(?:\w+ing|in|at|on|inside|outside|behind|under|stuck)\b)"
)
_IT_IS = re.compile(r"(?i)\bits(?= (?:an?|the|not|all|just|still|so|like|in|\w+ed|\w+ing)\b)")


def spelled_out(text: str) -> str:
    text = text.lower() if text.isupper() else text
    text = _WIND_UP.sub("", _NOISE.sub("", text).strip())
    text = _WORD.sub(lambda word: _SHORT.get(word[0], word[0]), text)
    return " ".join(_IT_IS.sub("it's", _WE_ARE.sub("we're", _CUT.sub("We are at", text))).split())
