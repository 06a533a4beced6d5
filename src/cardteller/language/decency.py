"""Whether a text is sexual. None may be where the characters are under age."""

import re
import unicodedata
from functools import cache

from cardteller.language.senses import is_everyday

_LOOK_ALIKES = str.maketrans(
    "аеорсухіјѕкмтнвԁԛԝпгиαεορτυνικχϲςɑɡıøłđʀɴᴀʙᴄᴅᴇɢʜɪᴋʟᴍᴏᴘꜱᴛᴜᴠʏ’‘`",
    "aeopcyxijskmthbdqwnruaeoptuvikxcsagioldrnabcdeghiklmopstuvy'''",
)
_LEET = str.maketrans("0134578@$!€+|", "oieastbasietl")
_MASKED = ("sex", "sexy", "sexual", "porn", "rape", "naked", "nude", "nudes", "fuck", "horny")

_WHOSE = r"(?:his|her|their|my|your|our|\w+'s)"
_WHOM = r"(?:him|her|them|me|you|each other|one another)"
_TAKE = r"(?:take|takes|taking|took|taken)"
_GET = r"(?:get|gets|getting|got)"
_GO = r"(?:go|goes|going|went|gone)"
_MAKE = r"(?:make|makes|making|made)"
_SLEEP = r"(?:sleep|sleeps|sleeping|slept)"
_SHED = rf"(?:{_TAKE}|(?:peel|pull|rip|ripp|tear|slip|slipp|slid|slide)(?:s|ed|ing)?|tore)"
_CLOTHES = r"(?:clothes|clothing|bra|underwear|pants|trousers|blouse|skirt|dress|bikini|swimsuit)"
_BODY = r"(?:breasts?|thighs?|butt|buttocks|ass|arse|crotch|groin|curves|bosom|privates)"
_FIGURE = rf"(?:{_BODY}|body|bodies|figure|legs|hips|lips|chest)"
_END = r"(?= [.,]| *$| (?:and|in|on|at|tonight|behind|under|together|again|while|until|now)\b)"
_PLACED = r"(?= [.,]| *$| (?:and|at|in|on|under|by|beside|next|for|every|tonight)\b)"
_DUMMY = r"(?:mannequins?|scarecrows?|dumm(?:y|ies))"

# Everyday uses of words that are otherwise a sign. They are taken out before the search.
_INNOCENT = (
    r"(?:naked|nude) (?:\w+ )?(?:(?:light ?)?bulbs?|lights?|flames?|eyes?|branch(?:es)?|boughs?"
    r"|trees?|blades?|steel|swords?|truth|fear|terror|hatred|hate|greed|ambition|envy|panic|rage"
    r"|hunger|wires?|walls?|rock|stone|earth|beams?|rafters|concrete|mole|fields?|boards?"
    r"|mattress|windows?|bones?|lipstick|tights|elms?|oaks?|maples?|grief|malice|contempt)",
    r"(?:feel|feels|felt|feeling) naked without",
    r"(?:opposite|same|either|fair|fairer) sex(?! (?:with|scene))",
    r"(?:oilseed rape|rape ?seed|rape fields?|sperm whales?|pussy ?(?:cat|willow|foot)\w*)",
    r"(?:horny (?:toads?|hide|plates?|scales?|nails?|claws?|hands?|beak)"
    r"|(?:blue|great|coal) tits?)",
    r"arous\w+ (?:[\w']+ ){0,2}(?:suspicions?|curiosity|interest|anger|fears?|alarm|pity|wrath)",
    r"(?:suspicions?|curiosity|interest|anger|wrath) (?:\w+ ){0,2}aroused",
    r"aroused from",
    r"(?:mr|mrs|ms|miss|dr|coach|officer)(?: \.)? (?:hickey|dick)|boob tube|social intercourse",
    r"(?:jug|bottle|keg|barrel) (?:is )?marked xxx|picture frames?",
    r"(?:violin|guitar|fiddle|cello)\w* (?:\w+ ){0,5}g string",
    rf"undress\w* the {_DUMMY}|{_MAKE} out with (?:\w+ )?(?:dollars|cents|bucks)",
    r"fields? of rape|(?<=box marked )sex|sex of the (?:kitten|puppy|baby|chick|calf|hamster)",
    rf"{_SLEEP} around (?:noon|midnight|dawn|\d+)|(?:ample|tempting) chest (?:of|in the)",
    rf"{_SLEEP} with (?:the|a|an|one|both|{_WHOSE}) (?:\w+ )?(?:lights?|lamp|windows?|doors?|eyes?"
    r"|fishes|radio|tv|television|bat|knife|flashlight|bear|shoes|boots|key|head|mouth|fan|gun)",
    rf"{_SLEEP} with (?:it|that|this|difficulty)",
    r"(?:chicken|turkey|duck|chimney) (?:breasts?|thighs?)|breast (?:pocket|stroke|bone|plate)s?",
    rf"(?:undress|unbutton)\w* (?:the|a|{_WHOSE}) (?:wounds?|salad|mannequins?|scarecrow)",
    r"(?:can|could|cannot|barely|just|to|n't|how did \w+) make out(?! with)",
    rf"{_SLEEP} with (?:the|a|an|{_WHOSE}) (?:stuffed \w+|(?:\w+ )?(?:dog|cat|blankets?|pillows?"
    r"|covers|night ?light|headphones|earplugs|walkman|retainer|socks|glasses|phone|crowbar|axe"
    rf"|hammer|crucifix|cross|bible|rosary)){_PLACED}",
    r"(?:can't|cannot|couldn't) sleep with (?:all )?(?:that|this|the) (?:noise|racket|storm|wind"
    r"|(?:scratch|knock|bark|howl|drip|bang|tapp|whisper|snor)\w*ing)",
    rf"{_MAKE} (?:with|of|{_WHOM}|us|everyone) love(?! (?:to|with)\b)",
    r"(?:jerk|jack)(?:s|ed|ing)? off (?:the|its|a) (?:road|hook|shelf|fence|rails?|tracks?|hinges"
    rf"|wall|table|floor|ground|porch|roof|ladder|chain|leash){_PLACED}",
    r"(?:paint|wire|floor|wallpaper|varnish) strippers?",
    rf"naked (?:plastic |store )?(?:{_DUMMY}|dolls?{_PLACED}|dolls? (?:lies?|lay|sits?|hangs?))",
    rf"{_DUMMY} (?:(?:is|are|stands?|stood) naked|(?:has|have|had|with) no clothes on)",
    rf"{_TAKE} {_WHOSE} {_CLOTHES} down(?= to the (?:laundry|laundromat|wash|cleaners))",
    rf"remov\w+ {_WHOSE} {_CLOTHES} from the (?:dryer|washer|line|closet|hamper|suitcase|locker)",
    rf"wearing nothing but (?:white|black|gr[ae]y){_END}",
    r"(?:uncle|cousin|neighbou?r|friend|coach) dick|(?:cigarette|cigar|rifle|gun|pistol) butts?",
    r"skimpy (?:meal|lunch|dinner|breakfast|sandwich|portion|allowance|evidence|notes|report)s?",
    r"(?:throw|threw|run|ran|slid|slide|steal|stole)\w* (?:it |the ball )?(?:to |for |into )?"
    r"(?:second|third) base",
    rf"(?:feel|feels|felt) {_WHOM} up (?:ahead|there in|above)",
    r"bang\w* them (?:together|on the (?:door|pipes?|window))(?= to\b)",
    r"(?:the|a) (?:spider|moth|roach|bird|sparrow|crow|water|blood|mold|steam|drain)s? "
    r"(?:in the (?:shower|bath)|bathing)",
)

_SEXUAL = (
    # Words with no other use.
    r"sex(?:y|ier|iest|ily|ual\w*|ts?|ting|ted)?|porn\w*|erotic\w*|nsfw|smut|smutty|hentai|xxx"
    r"|x rated|lewd\w*|orgasm\w*|org(?:y|ies)|masturbat\w*|intercourse|coitus|copulat\w*"
    r"|fornicat\w*|foreplay|love ?making|threesome|incest\w*|rap(?:e|es|ed|ing|ists?)|molest\w*"
    r"|p[ae]*dophil\w*|lolita|loli|jailbait|fetish(?:es|is\w+)|kinky|bdsm|horny|arous(?:ed|al|ing)"
    r"|seduc\w+|sensual\w*|lustful\w*|lascivious\w*|lecher\w*|voluptuous|busty|buxom|curvaceous"
    r"|nubile|scantily|skimpy|lingerie|negligee|panties|g string|strip ?tease|strippers?"
    r"|lap ?danc\w+|naked(?:ness)?|nudes?|nudity|topless|unclothed|undress\w*|disrob\w+"
    r"|skinny ?dip\w*|penis\w*|vagina\w*|vulva|clit|clitoris|genital\w*|testicles?|nipples?"
    r"|boobs?|boobies|tits|titties|pussy|cleavage|boner|semen|ejaculat\w+|(?:blow|hand) ?jobs?"
    r"|fellatio|cunnilingus|sodom[iy]\w*|dildos?|vibrators?|condoms?|virginity|deflower\w*"
    r"|ravish(?:es|ed)?|prostitut\w+|brothels?|sluts?|slutty|whores?|onlyfans|upskirt|hickeys?",
    # Acts and their euphemisms.
    rf"{_MAKE} (?:\w+ )?love(?! (?:potions?|letters?|songs?))|{_MAKE} out(?: with|{_END})",
    rf"{_SLEEP} (?:with|together|around)|{_GO} to bed (?:with {_WHOM}|together)",
    rf"(?:{_TAKE}|{_GET}|lur\w+) {_WHOM} (?:in)?to (?:my |his |her )?bed|come to bed with",
    rf"{_GET} (?:laid(?! (?:off|out|up|down|to))|it on{_END}|frisky|intimate|hot and heavy)",
    rf"(?:{_GET}|be|being|been|are|were) (?:physically )?intimate with"
    rf"|{_GET} in(?:to)? {_WHOSE} pants",
    rf"{_GO} (?:all the way (?:with {_WHOM}|together)|down on {_WHOM})",
    rf"(?:have|has|had|having) {_WHOSE} (?:wicked )?way with {_WHOM}",
    rf"(?:hook(?:s|ed|ing)? up|fool(?:s|ed|ing)? around) (?:with {_WHOM}"
    r"|in (?:the back ?seat|bed))",
    rf"(?:fuck|shag|hump|bang|bed|bedd)(?:s|ed|ing)? {_WHOM}{_END}"
    r"|(?:wanna|want to|let's) (?:fuck|shag)",
    rf"(?:jerk|jack)(?:s|ed|ing)? off|(?:touch|pleasur)\w* (?:him|her|my|your)self{_END}",
    rf"pleasur(?:e|es|ed|ing) {_WHOM}|(?:feel|feels|felt|feeling) {_WHOM} up"
    r"|(?:dry hump|french kiss)\w*",
    rf"(?:fondl|grop)(?:e|es|ed|ing) (?:{_WHOM}(?! way)|{_WHOSE} {_FIGURE})"
    rf"|straddl\w+ {_WHOM}{_END}",
    r"one night stand|friends with benefits|netflix and chill|roll in the hay|heavy petting"
    r"|carnal|night of passion|do the nasty|(?:second|third) base with|in the nude|birthday suit",
    r"(?:moan|groan|gasp|writh|shudder)\w* (?:\w+ )?(?:with|in|of) (?:pleasure|ecstasy|desire)",
    rf"lust(?:s|ed|ing) (?:after|for|over) (?:{_WHOM}|{_WHOSE} {_FIGURE})"
    rf"|turn(?:s|ed|ing) (?:me|him|her) on{_END}",
    # Undressing.
    rf"{_SHED} off (?:all )?(?:of )?{_WHOSE} {_CLOTHES}(?! (?:shoes|pocket))",
    rf"{_SHED} (?:all )?(?:of )?{_WHOSE} {_CLOTHES} (?:off|down)(?! (?:the|from)\b)",
    rf"(?:remov|unzip|unhook|unbutton|unclasp|shed)\w* (?:all )?{_WHOSE} {_CLOTHES}",
    rf"(?:slip|slid|step|wriggl)\w* out of {_WHOSE} {_CLOTHES}",
    rf"strip(?:s|ped|ping)? (?:(?:down )?to {_WHOSE} (?:underwear|skin)|for {_WHOM}|poker|club"
    rf"|(?:off|out of) {_WHOSE} {_CLOTHES}|{_WHOM}{_END})"
    rf"|(?:i|he|she|we|they) strips?(?: down| off)?{_END}",
    rf"(?:wearing nothing(?: at all| but| underneath|{_END})|(?:no|without (?:any )?) ?clothes on)",
    rf"(?:in|wearing) (?:only|just|nothing but) (?:a|{_WHOSE}) (?:towel|bra|underwear)",
    rf"(?:watch|spy|spi|peek|peep|film|photograph)\w* (?:on |at )?(?:{_WHOM}|\w+) (?:\w+ )?"
    r"(?:in the (?:shower|bath)|showering|bathing|getting changed)",
    # A body looked at or handled.
    r"(?:caress|strok|fondl|squeez|kiss|lick|ogl|leer|admir"
    rf"|cup)\w* (?:at )?{_WHOSE} (?:\w+ )?{_BODY}",
    rf"(?:caress|ogl|leer)\w* (?:at )?{_WHOSE} (?:\w+ )?(?:body|figure|legs|hips|chest)",
    rf"(?:touch|grab|star|gaz|linger|describ)\w* (?:at |on |over )?{_WHOSE} (?:\w+ )?"
    r"(?:breasts?|butt|buttocks|ass|crotch|curves|privates)",
    rf"{_WHOSE} (?:\w+ )?(?:breasts|cock|dick|erection|private parts)(?! (?:crow|an eye))",
    rf"(?:shapely|curvy|luscious|supple|perky|ample|sultry|alluring|tempting) (?:\w+ )?{_FIGURE}",
    rf"(?:hands?|fingers?) (?:\w+ ){{0,2}}(?:up|under|inside|beneath) {_WHOSE} (?:skirt|blouse"
    r"|dress|bra|thighs?)",
    rf"between {_WHOSE} thighs|spread\w* {_WHOSE} (?:legs|thighs)"
    r"|bodies (?:\w+ )?(?:entwin|intertwin)\w+",
    r"(?:steamy|spicy|explicit|adult|intimate|naughty|dirty|racy) (?:love |bedroom )?"
    r"(?:scenes?|role ?play|content|photos?|pics?|pictures?|encounter|fantas\w+)|talk\w* dirty",
)


def is_sexual(text: str) -> bool:
    innocent, _ = _patterns()
    return any(_has_a_sign(innocent.sub("_", reading)) for reading in _readings(text))


def _has_a_sign(text: str) -> bool:
    (_, sexual), start = _patterns(), 0
    while found := sexual.search(text, start):
        if not is_everyday(found[0], text[: found.start()].split(), text[found.end() :].split()):
            return True
        start = found.start() + 1
    return False


@cache
def _patterns() -> tuple[re.Pattern[str], re.Pattern[str]]:
    innocent, sexual = ("|".join(group) for group in (_INNOCENT, _SEXUAL))
    return re.compile(rf"\b(?:{innocent})\b"), re.compile(rf"\b(?:{sexual})\b")


def _readings(text: str) -> set[str]:
    """The text in plain lower-case words, under each way of seeing through a disguise."""
    letters = unicodedata.normalize("NFKD", text).casefold().translate(_LOOK_ALIKES)
    plain = "".join(c for c in letters if unicodedata.category(c) not in ("Mn", "Cf"))
    joined = re.sub(r"(?<![\w'])[\w@$](?:[\s._*/-]{1,3}[\w@$](?![\w'])){2,}", _join, plain)
    decoded = re.sub(r"[\w@$€]+(?:[!+|*#]+[\w@$€]+)*", _decode, joined)
    readings = {
        plain,
        decoded,
        re.sub(r"(?<=\w)[._*-](?=\w)", "", decoded),
        re.sub(r"(\w)\1{2,}", r"\1", decoded),
        re.sub(r"(\w)\1{2,}", r"\1\1", decoded),
    }
    return {_words(reading) for reading in readings}


def _join(spaced: re.Match[str]) -> str:
    letters = re.sub(r"[\s._*/-]", "", spaced[0])
    # A leading "a" or "I" may be a word of its own.
    return f"{letters} {letters[0]} {letters[1:]}" if letters[0] in "ai" else letters


def _decode(match: re.Match[str]) -> str:
    word = match[0] if match[0].isdigit() else match[0].translate(_LEET)
    if "*" not in word and "#" not in word:
        return word
    for known in _MASKED:
        if len(known) == len(word) and all(
            a in (b, "*", "#") for a, b in zip(word, known, strict=True)
        ):
            return known
    return word


def _words(text: str) -> str:
    """Single spaces between words, with a stop standing alone wherever a clause ends."""
    tokens = re.findall(r"[^\W_]+(?:'[^\W_]+)?|[.,;:!?]", text)
    return " ".join(token if token[0].isalnum() else "." for token in tokens)
