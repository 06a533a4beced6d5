"""Which verb a deed has: the examples' scores, weighed against what the scene holds."""

from dataclasses import replace

from cardteller.gm import verbs
from cardteller.gm.descriptions import PERHAPS
from cardteller.gm.intents import Chooser, Command, Intent
from cardteller.gm.reading import Deed
from cardteller.gm.sights import Sights
from cardteller.language import lines
from cardteller.library.library import Library
from cardteller.world.world import Ref, World

_CLOSE = 0.2  # how far behind the best a verb may be and still be meant
_UNSURE = 0.35  # below this, none of the likeliest verbs is ruled out
_GRAVE_DOUBT = 0.3  # below this, the reading that does least harm is taken
_FITS = 0.12  # what a verb gains by having something here to act on
_ROOM = 0.25  # how far behind the best a small model's verb may be
_PURPOSE = 0.15  # what an effort gains by a tool or a stated end
_STATEMENT = 0.25  # what swaying gains on asking, when nothing is asked
_MOST_VERBS = 4
_WAYS = {"obstacle": ("force", "pass"), "thing": ("steal",), "person": ("sway", "attack")}


def aim(
    deed: Deed, world: World, seat: str, library: Library, choose: Chooser | None = None
) -> Intent:
    sights = Sights(deed, world, seat, library)
    readings = _Readings(deed, sights, world, seat)
    intent = readings.best()
    chosen = choose(deed.text) if choose and readings.is_doubtful(intent) else None
    if not (choose and chosen and (choose.trusted or readings.bears_out(intent, chosen))):
        return intent
    if not chosen.named:
        return Intent(chosen.verb, deed.text, unlisted="".join(sights.objects[:1]))
    return Intent(chosen.verb, deed.text, tuple(dict.fromkeys([*chosen.named, *sights.named])))


def resists(ref: Ref, world: World, seat: str) -> bool:
    """Whether it is here and in the way: an obstacle, what one guards, or somebody unwilling."""
    here = world.party[seat]
    if ref.kind == "thing":
        return ref.id in world.things_at(here) and bool(world.bars(world.things[ref.id]))
    if ref.kind == "person":
        return ref.id in world.onlookers(here) and world.people[ref.id].attitude != "friendly"
    return ref.kind == "obstacle" and ref.id in world.obstacles_at(here)


class _Readings:
    def __init__(self, deed: Deed, sights: Sights, world: World, seat: str) -> None:
        self._deed, self._sights, self._world, self._seat = deed, sights, world, seat

    def best(self) -> Intent:
        likeliest = self._likeliest()
        if likeliest.verb in verbs.IDLE and self._deed.scores[likeliest.verb] >= _GRAVE_DOUBT:
            return likeliest
        return (
            self._gift(likeliest) or self._plea(likeliest) or self._effort(likeliest) or likeliest
        )

    def _likeliest(self) -> Intent:
        scores, sights = self._deed.scores, self._sights
        best = max(scores.values())
        likely = sorted(scores, key=lambda verb: -scores[verb])[:_MOST_VERBS]
        readings = {
            v: sights.intent(v) for v in likely if scores[v] >= best - _CLOSE or best < _UNSURE
        }
        if (
            best < _UNSURE + _FITS
            and len(readings) > 1
            and self._is_a_friend(readings.get("attack"))
        ):
            del readings["attack"]
        support = {v: scores[v] + _FITS * self._fit(readings[v]) for v in readings}
        grave = (*verbs.GRAVE, "insult", "more", "impossible")
        mild = [verb for verb in readings if verb not in grave]
        verb = max(mild if mild and best < _GRAVE_DOUBT else readings, key=support.__getitem__)
        if verb == "sway" and "antic" in readings and not (sights.named or sights.has_somebody):
            verb = "antic"  # a pretence that is put to nobody
        if verb == "request" and not (readings[verb].first("thing") or readings[verb].unlisted):
            return sights.intent("ask")  # nothing is asked for but an answer
        # What is let go of toward somebody is given.
        return sights.intent("give") if verb == "drop" and sights.has_somebody else readings[verb]

    def _is_a_friend(self, intent: Intent | None) -> bool:
        whom = intent and intent.first("person", among=self._sights.here)
        return bool(whom and not resists(whom, self._world, self._seat))

    def _fit(self, intent: Intent) -> float:
        sights, kinds = self._sights, verbs.AIMS.get(intent.verb, ())
        if not kinds or intent.verb == "question":
            return 1.0 if intent.verb == "antic" and sights.named else 0.5
        found = intent.first(*kinds, among=sights.candidates(intent.verb))
        lacks = intent.verb in verbs.WITH_SOMEBODY and not intent.first("person", among=sights.here)
        return 0.0 if lacks or not found else 1.0 if found in sights.pointed else 0.5

    def _gift(self, rival: Intent) -> Intent | None:
        """A thing in hand and somebody here, in a clause that is nothing else for sure."""
        scores, sights = self._deed.scores, self._sights
        if rival.verb == "give" or lines.asks(self._deed.text):
            return None
        giving = scores.get("give", 0) + max(scores.get("drop", 0), 0)
        if giving < max(scores[rival.verb] - _FITS, _FITS):
            return None
        gift, own = sights.intent("give"), self._world.carried(self._seat)
        meant = sights.pointed if giving >= _GRAVE_DOUBT else sights.named
        held = any(ref.kind == "thing" and ref.id in own for ref in meant)
        somebody = sights.has_somebody or self._deed.spoken or rival.verb == "take"
        return gift if held and somebody and gift.first("person", among=sights.here) else None

    def _plea(self, rival: Intent) -> Intent | None:
        """What is said to somebody unwilling, and asks nothing, is said to move them."""
        scores, text = self._deed.scores, self._deed.text
        if rival.verb != "ask" or lines.asks(text) or lines.subject_of(text)[1]:
            return None
        likely = scores.get("sway", 0) >= max(scores["ask"] - _STATEMENT, _FITS)
        unwilling = rival.named and resists(rival.named[0], self._world, self._seat)
        return replace(rival, verb="sway") if likely and unwilling else None

    def _effort(self, rival: Intent) -> Intent | None:
        """Whatever is done to what is in the way is an attempt on it, unless it is plainly less."""
        deed, sights = self._deed, self._sights
        if deed.spoken or lines.asks(deed.text):
            return None
        opposed = [ref for ref in sights.pointed if resists(ref, self._world, self._seat)]
        if rival.verb in (*verbs.EFFORTS, "give") and set(rival.named) & set(opposed):
            return None
        prize = rival.first("thing", among=sights.here) if rival.verb == "take" else None
        if prize and prize.id not in self._world.carried(self._seat):
            minded = len(opposed) > 1 or lines.has_purpose(deed.text)
            barred = resists(prize, self._world, self._seat)
            return replace(rival, verb="steal") if barred and minded else None
        if not self._outweighs(rival.verb):
            return None
        if not opposed:  # it may still be known by a part, or by what is done to it
            unnamed = sights.intent("force")
            manual = deed.scores.get("force", 0) + deed.scores.get("pass", 0) >= _GRAVE_DOUBT
            aimed = unnamed.first("obstacle", among=sights.here)
            if not manual or rival.verb == "go":
                return None
            return unnamed if aimed else self._scheme(unnamed)
        target = min(opposed, key=lambda ref: ref.kind == "person")
        verb = max(_WAYS[target.kind], key=lambda each: deed.scores.get(each, 0))
        if verb == "attack" and deed.scores[verb] < max(_GRAVE_DOUBT, deed.scores[deed.verb]):
            verb = "sway"  # nobody is struck on a guess
        return Intent(verb, deed.text, tuple(dict.fromkeys([target, *sights.pointed])))

    def _scheme(self, unnamed: Intent) -> Intent | None:
        """Nobody takes pains over the scenery while one thing is in their way."""
        barriers = [ref for ref in self._sights.here if ref.kind == "obstacle"]
        if len(barriers) != 1 or not lines.is_elaborate(self._deed.text):
            return None
        return Intent(unnamed.verb, unnamed.words, (barriers[0], *self._sights.named))

    def _outweighs(self, rival: str) -> bool:
        """An inventive plan is a little like every kind of effort, so those count together."""
        scores, purposeful = self._deed.scores, lines.has_purpose(self._deed.text)
        if self._deed.verb == "antic" and not purposeful:
            return False
        effort = sum(max(scores.get(verb, 0), 0) for verb in verbs.EFFORTS)
        needed = scores[rival] + _FITS * (rival != "go")
        return effort + _PURPOSE * purposeful >= max(needed, _UNSURE)

    def is_doubtful(self, intent: Intent) -> bool:
        """Whether a model might read it better. It is no judge of speech, questions or claims."""
        if self._deed.spoken or intent.verb in (*verbs.QUESTIONS, "claim"):
            return False
        kinds = verbs.AIMS.get(intent.verb, ())
        unaimed = intent.doubt or (intent.unlisted and intent.verb not in ("examine", "search"))
        misnamed = kinds and intent.verb != "ask" and not intent.first(*kinds) and intent.named
        return self._deed.scores[intent.verb] < _UNSURE or bool(unaimed or misnamed)

    def bears_out(self, intent: Intent, chosen: Command) -> bool:
        """Whether the examples and the names in the line leave room for a small model's reading."""
        scores, aimed = self._deed.scores, chosen.named[:1]
        if (
            chosen.verb in (*verbs.IDLE, "antic", "wait")
            or scores[chosen.verb] < max(scores.values()) - _ROOM
        ):
            return False
        if not aimed:
            return bool(self._sights.objects) and lines.is_indefinite(self._sights.objects[0])
        people = [ref for ref in self._sights.named if ref.kind == "person"]
        if people and any(ref.kind == "person" and ref not in people for ref in chosen.named):
            return False
        if aimed[0] in self._sights.named:
            return True
        # It likes to find a listed thing in any words at all.
        rivals = [
            ref
            for ref in self._sights.named
            if ref.kind == aimed[0].kind and ref in self._sights.here
        ]
        described = [o for o in self._sights.objects if not lines.is_indefinite(o)]
        fit = self._sights.descriptions.fits(aimed, described).get(aimed[0], 0)
        by_pronoun = not described and aimed[0] == self._sights.meant(aimed, chosen.verb)
        return (not rivals or aimed[0].kind == "place") and (by_pronoun or fit >= PERHAPS)
