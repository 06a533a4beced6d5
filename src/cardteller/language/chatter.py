"""Text that isn't story: reasoning, refusals, an assistant's chatter and the game's machinery."""

import re

from cardteller.language.sentences import unquoted

# Never story, even between quotation marks.
_MARKUP = re.compile(
    r"</?[a-z_|][^<>]*>|<\||<\/?think|\[/?(?:inst|think|sys)\w*\]|/(?:no_)?think\b|```|\{\{|\}\}"
    r"|\{\s*\"|\{\w+\}|\[(?:insert|your|player|character|name|end|continue|note|ooc|gm)[^\]]*\]"
    r"|\bas an ai\b|\b(?:language model|ai assistant|system prompt)\b|https?://|\ufffd"
    r"|◁/?\w+▷|[\U0001f300-\U0001faff]",
    re.IGNORECASE,
)
_LAYOUT = re.compile(
    r"^(?:#|[-*•] |\d+[.)] |\(?[A-Da-d]\) |[-=*_]{3}|\[.*\]\W*$)|\s\(?[aA1]\) .*\s\(?[bB2]\) "
    r"|(?i:(?:^|[(\[])(?:option|choice|note|result|outcome|ooc|user|assistant|system|player|human"
    r"|thinking|thoughts?|reasoning|analysis|answer|response|passage|scene|summary|stakes|attempt"
    r"|word count|success|failure|next|action|task|instructions?|principles?|(?:gm|author's) note)"
    r"s?(?: \w)?\s*:)|(?i:^(?:success|failure)[.!]?$)"
)
_WRITING = r"(?:narration|narrative|passage|scene|story|response|continuation|version|draft|prompt)"
_CHATTER = re.compile(
    r"^(?:(?:sure(?: thing)?|no problem|gladly"
    r"|certainly|absolutely|of course|okay|ok|alright|understood|got it|great)(?:!"
    r"|[.,]?$"
    r"|[,.] (?:here|let|so the|i\b))|let me\b|let's\b|i apologi[sz]e|sorry\b|please\b)"
    rf"|\bhere(?:'s| is| are) (?:\w+ ){{0,3}}(?:{_WRITING}|options|choices|what happens|how)"
    r"|\bi(?:'m| am) (?:sorry|unable|not able|afraid i)|\bi (?:can't|cannot|won't|must decline)"
    r"|\b(?:let me know|hope (?:this|that) (?:helps|works|fits)|hope you (?:like|enjoy)|feel free"
    r"|would you like|do you want me|shall i|should i|want me to|happy to (?:help|continue|write))"
    r"|\b(?:content|safety|usage) (?:polic|guideline)"
    r"|\b(?:this|that|your) request\b.*\b(?:viol|can)"
    rf"|\b(?:the user|the players? (?:wants?|asks?|said|has|is|succeed|fail)|player character|npcs?"
    rf"|your character|game master|to be continued|end of (?:the )?{_WRITING}|word count)\b"
    rf"|\bthis {_WRITING} (?:shows|keeps|sets|reflects|maintains|captures|follows|is meant)"
    r"|\b(?:your (?:options|choices) are|choose (?:one|from|your|wisely)|following options)"
    r"|^(?:do|will|would) you\b.*\bor\b.*\?|^you (?:can|could|may) (?:either|now|choose)\b"
    r"|^the end\W*$|\bthe (?:story|adventure|scene) (?:continues|unfolds|ends|begins)\b",
    re.IGNORECASE,
)
_RANK = "(?:terrible|poor|ordinary|fair|good|great|incredible|peerless)"
talks_of_rules = re.compile(
    rf"(?i:\bdifficulty(?: (?:level|rating|class)|(?: is| was| of|:)? (?:set |only )?(?:{_RANK}"
    r"|\d))"
    rf"|\b{_RANK} (?:aptitude|trait|rank)\b|\b(?:skill|ability|stealth|perception) (?:check|roll)"
    r"|\b(?:dice roll|saving throw|hit points?|(?:challenge|experience) points?|challenge pull"
    r"|major arcana|(?:story|narration) (?:card|principle)s?|glass skeleton|dominant emotion"
    r"|points? of (?:damage|brawn|health|armor)|\d+ (?:damage|hp|xp)|d20|roll (?:for|a d\d)"
    r"|(?:by|one|two) ranks? (?:short|of (?:brawn|health))"
    r"|(?:missed|failed|succeeded) by \w+ ranks?)\b)"
    r"|(?<=[a-z] )(?:Trait|Aptitude|Push|Principle|Narrator)\b|\bDC ?\d"
).search
# Whoever plans is "we" or "I", which a narrator never is, or else speaks of the writing.
_PLANNING = re.compile(
    r"^(?:(?:okay|ok|so|now|first|hmm+|wait|alright|then|but|also),? )*"
    r"(?:(?:we|i)(?:'ll|'m| need| have to| must| should| want| will| can| are| am)|let's|let me"
    r"|need to)\b"
    r"|\b(?:(?:one|two|three|four|\d)(?: short)? sentences|present tense|(?:second|third) person"
    r"|the (?:user|prompt|instructions?) (?:says?|wants?|asks?|is|are))\b(?! (?:of|in the|to)\b)",
    re.IGNORECASE,
)
admits_silence = re.compile(
    r"^[^.]*(?:\b(?:rules?|passages?|text) (?:do|does)(?:n['’]t| not)"
    r" (?:\w+ly )?(?:say|specify|mention|cover|state|provide|address)"
    r"|\b(?:not|isn['’]t) (?:specified|mentioned)|\bno (?:mention|information)\b)",
    re.IGNORECASE,
).search


def is_chatter(sentence: str) -> bool:
    narrated = unquoted(sentence)
    return bool(_MARKUP.search(sentence) or _LAYOUT.search(narrated) or _CHATTER.search(narrated))


def is_planning(sentence: str) -> bool:
    """Reasoning about what to write, with no tag to mark it."""
    return bool(_PLANNING.search(unquoted(sentence)))
