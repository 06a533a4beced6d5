"""Telling a new action from the follow-through of the one that a player declared."""

import re

from cardteller.language.words import any_of, stems, verbs

_FIGHTS = (
    "attack fight hit punch kick stab shoot/shot fire kill strike/struck swing/swung slash cut"
    " tackle wrestle strangle knock disarm parry duel charge lunge throw/threw aim snipe choke"
    " slit draw/drew club bash smash slam thrust hurl grapple headbutt elbow blast loose drive"
)
_MOVES = (
    "go/went leave/left run/ran flee/fled escape sneak slip creep/crept climb jump leap/leapt swim"
    " drive/drove ride/rode walk head follow chase tail cross race sprint dash get/got enter crawl"
    " steer fly pilot sail row lose outrun dive vault past through out away into way"
)
# Kinds of new action, each with the words of an attempt that would already cover it.
_NEW_ACTIONS = (
    (
        verbs("shoot/shot stab kill murder execute strangle punch attack slit behead")
        + r"(?! (?:an? (?:\w+ )?(?:look|glance)|up|out|past|through|forward|across|in|the (?:engine"
        r"|lights?|power|alarm|feed|code|gas|button)))|(?:draws?|drew|pulls?|pulled)(?: out)? \w+"
        r" (?:gun|pistol|revolver|sword|knife|blade|dagger|weapon)|opens? fire",
        _FIGHTS,
    ),
    (
        verbs("head walk drive/drove ride/rode set go/went storm march hurry stroll run/ran")
        + r" (?:straight |back |off |out )*(?:home|off|away|for|to|towards?|out of|back|upstairs"
        r"|downstairs)\b(?! (?:work|with|time|breath|air))"
        r"|(?:leaves?|left) (?:town|for|the (?:room|city"
        r"|building|house|bar))|(?:flees?|fled|boards?|boarded)\b"
        r"|(?:turns?|turned) (?:back towards?|(?:back )?for|(?:and|to) (?:leave|go))\b",
        _MOVES,
    ),
    (
        verbs("steal/stole pocket loot swipe") + r" (?!a (?:look|glance))",
        "steal take grab lift pick pocket snatch swipe search loot rob get palm crack open find",
    ),
    (
        verbs("pay/paid buy/bought sell/sold bribe sign hire bet wager")
        + r"(?! (?:for it|dearly|the price|\w+ (?:time|seconds?|moments?)|time|attention))"
        r"|(?:hands?|handed) (?:over|him|her|them|it)\b",
        "pay buy sell bribe sign hire offer hand give show trade haggle deal bargain pass slip"
        " flash bet wager gamble",
    ),
    (
        r"(?:sets?|setting) (?:fire|(?:\w+ ){1,3}(?:alight|ablaze|on fire))|(?:torches|torched)\b"
        r"|(?:burns?|burned|burnt) (?:it|them|the)\b|"
        + verbs("feed/fed toss throw/threw")
        + r" (?:\w+ ){1,2}(?:in|to|into|on) the (?:fire|flames)",
        "fire burn light torch ignite",
    ),
    (
        verbs("throw/threw lay/laid put")
        + r" down \w+ (?:sword|weapon|gun|blade|arms)|"
        + verbs("offer")
        + r" (?:to|him|her|them|it|the \w+ an?)\b",
        "surrender yield offer give bargain negotiate persuade convince bribe calm talk",
    ),
    (
        verbs("destroy shred erase delete bury dump")
        + r" (?:it|them|the|his|her|your)\b(?! (?:face|head"
        r"|hands?|fist|blade|knife))|(?:tears?|tore|rips?|ripped) up\b",
        f"destroy shred erase delete bury dump wipe hide hack break cover {_FIGHTS}",
    ),
    (
        verbs("write/wrote scribble send/sent post mail")
        + r" (?:\w+ )?an? (?:\w+ )?(?:note|letter|message|text)",
        "write send post mail forge signal contact call warn message",
    ),
    (
        verbs("light/lit")
        + r" (?:up )?an? (?:cigar|pipe)|(?:packs?|packed) (?:up|\w+ (?:bags?|things))",
        "light smoke pack",
    ),
    (verbs("kiss hug embrace marry"), "kiss hug embrace seduce flirt charm comfort"),
    (
        verbs("drink/drank swallow eat/ate pour")
        + r" (?:it|the|a|an|\w+self)\b(?! (?:fear|mouthful|lungful))",
        "drink swallow eat pour sip taste down poison toast swim",
    ),
    (
        verbs("call phone dial text") + r" (?:the (?:police|cops)|(?:his|her|your) \w+)",
        "call phone dial text ring contact ask reach favor",
    ),
)
_BUSY = (
    verbs(
        "walk run/ran head hurry climb sneak creep/crept crawl follow grab snatch pull push pry "
        "open"
        " enter exit fling/flung toss"
        " pick lift slide/slid search reach knock throw/threw hide/hid pocket tuck unlock press "
        "kneel/knelt"
    )
    + r"(?! (?:into|up the|the) (?:the )?(?:scent|sound|trap|end))|(?:takes?|took) (?:the|it|out)\b"
)
_IDLE = re.compile(
    r"(?i)^$|\?$|^(?:(?:I|we) )?(?:ask|say|tell|look|listen|watch|wait|greet|thank|knock|agree"
    r"|nod)\b"
)
# What a character may do once the result has been told: notice it, suffer it, or finish the move.
_AFTERMATH = verbs(
    "be/is/are/was/were/been have/has/had do/does/did can could will would may might must need seem"
    " see/saw hear/heard feel/felt smell taste notice spot glimpse sense find/found know/knew learn"
    " recognise recognize realise realize understand/understood remember recall discover read watch"
    " look stare peer glance scan squint listen count trace make/made catch/caught miss lose/lost"
    " fall/fell land drop slip slide/slid skid tumble stumble stagger trip sprawl crash slam hit"
    " sink/sank plunge reel lurch topple collapse crumple double spin/spun flinch wince gasp cough"
    " choke blink shiver tremble shake/shook bleed/bled pant breathe sputter splutter flail dangle"
    " hang/hung cling/clung lie/lay sit/sat stand/stood stay remain freeze/froze wait stop pause"
    " wake/woke end wind/wound fetch come/came get/got reach arrive emerge surface burst clear"
    " step ease edge squeeze wriggle scramble clamber crawl haul drag heave roll swing/swung duck"
    " dodge twist jerk wrench yank tug push press lean brace crouch steady settle rise/rose pass"
    " move melt vanish disappear hold/held keep/kept grip clutch manage try strain struggle work"
    " finish win/won earn gain escape survive suffer limp wipe rub straighten turn back bring guide"
) + (
    r"|(?:takes?|took) (?:an?|the|one) (?:\w+ )?(?:hit|blow|breath|step|brunt|lead|cut|bullet|fall)"
    r"|(?:pulls?|pulled|picks?|picked|throws?|threw) (?:\w+self|free|clear|back|away|up short)"
    r"|(?:goes|go|went) (?:down|under|over|sprawling)|(?:walks?|walked) away with|\w+n't\b|'\w+"
    r"|(?:leaves?|left) (?:with|no|empty|behind)|(?:pays?|paid) (?:for it|the price|dearly)"
)
_DOES_SOMETHING = re.compile(
    r"(?!\w{3,}ing\b)[a-z]{3,} "
    + any_of(
        "the an? it him her them his your their one two some off out up on into to for \\w+self"
    )
)
_NO_VERB = re.compile(
    any_of("with without for from into onto over under out off just not all half only back one")
)


def is_afterthought(words: str, attempt: str) -> bool:
    """A deed after the result has been told, which has nothing to do with the attempt."""
    if not _DOES_SOMETHING.match(words) or _NO_VERB.match(words) or re.match(_AFTERMATH, words):
        return False
    return not set(stems(words)) & set(stems(attempt))


def acts_on_idle_line(words: str, attempt: str) -> bool:
    return bool(_IDLE.search(attempt.strip()) and re.match(_BUSY, words))


def is_new_action(words: str, attempt: str) -> bool:
    """`words` run from the verb on, and that verb isn't in the attempt."""
    return any(
        re.match(action, words) and not re.search(rf"(?i)\b{verbs(covering)}", attempt)
        for action, covering in _NEW_ACTIONS
    )
