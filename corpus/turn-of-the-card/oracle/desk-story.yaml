# The desk's ideas for a story that is under way. A row's `suits` names moods in corpus/steers.yaml.
#
# {place}, {person} and {matter} are the story's. {subject} and {event} are a steer's, and a row
# with one is drawn only then. No verb agrees with a place, a matter or a subject, no pronoun stands
# for a person, and a place follows only words that fit both a roof and a cellar.

# For what the story doesn't supply.
desk-places: [the street outside, the crossroads, the back yard]
desk-bystanders: [the lookout, the porter, the courier]
desk-matters: [your errand, your plans, what you came for]

# For something that a steer asks for, when the row has no place for it.
desk-also:
  - "On top of that, there is the matter of {subject}."
  - "And nobody has reckoned on {subject}."
  - "Word goes round about {subject}, which makes it worse."

desk-troubles:
  - suits: [talk]
    complication: "{Person} steps into your path, halfway across {place}, and asks pleasantly what your interest is in {matter}."
    ignored: "{Person} puts the same question to someone who can have you stopped."
    trait: Spin Doctor
  - suits: [talk, choice]
    complication: "{Person} offers to help with {matter}, at a price: one small thing must be carried away from {place}, unopened."
    ignored: "{Person} makes the same offer to your rivals, who take it."
    trait: Psychology
  - suits: [talk]
    complication: "Two officials have closed off {place} and are asking everyone about {matter}. They have started with {person}, who keeps glancing your way."
    ignored: "{Person} runs out of other things to tell them."
    trait: Connections
  - suits: [clue]
    complication: "At the edge of {place}, {person} is burning papers one by one. The next on the pile mentions {matter}."
    ignored: "The last page goes, and only {person} knows what it said."
    trait: Reaction
  - suits: [clue]
    complication: "Someone has been over every inch of {place} ahead of you, and has dropped a list. It names {matter}, then {person}, then you."
    ignored: "Whoever wrote the list reaches {person} first."
    trait: Investigation
  - suits: [clue, betrayal]
    complication: "{Person} lets slip a detail about {matter} that nobody innocent could know, and starts to edge away from {place}."
    ignored: "{Person} gets clear, and warns whoever is paying."
    trait: Interrogation
  - suits: [betrayal]
    complication: "{Person} gives a small nod to someone at the far end of {place}. Money changes hands, and you catch a word about {matter}."
    ignored: "The buyer is waiting for you at the next turn, with friends."
    trait: Intuition
  - suits: [betrayal]
    complication: "The way you came is suddenly shut. From the safe side of it, {person} calls that it is nothing personal, and that it is about {matter}."
    ignored: "You are still stuck at the wrong end of {place} when {person} comes back with company."
    trait: Security
  - suits: [fight]
    complication: "Three hired toughs fan out across {place} and attack. One has {person} by the collar, and is shouting about {matter}."
    ignored: "They drag {person} off to ask again, somewhere quieter."
    trait: Melee
  - suits: [fight]
    complication: "{Person} hears a word about {matter}, snatches up the nearest heavy thing, and comes across {place} swinging it."
    ignored: "The first blow lands, and the noise of the fight brings everyone."
    trait: Melee
  - suits: [fight, urgent]
    complication: "Something whips across {place} and buries itself an inch from {person}. It is an ambush, by someone who wants no more said about {matter}."
    ignored: "The second shot is better aimed."
    trait: Reaction
  - suits: [choice]
    complication: "{Person} is being marched away from {place}, blamed for what you have done about {matter}. One word from you would stop it."
    ignored: "{Person} takes the punishment, and works out whose it was."
    trait: Grit
  - suits: [choice, urgent]
    complication: "Your best chance at {matter} is slipping away at one end of {place}. At the other, {person} is pinned under something heavy, and calling."
    ignored: "The chance goes, and so does the voice."
    trait: Brawn
  - suits: [urgent]
    complication: "A runner bursts across {place} with news for {person}: everything to do with {matter} has been moved up. There are ten minutes left."
    ignored: "It goes ahead early, and without you."
    trait: Athletics
  - suits: [urgent]
    complication: "An alarm goes up, and the ways out of {place} are being shut one after another. {Person} runs for the last, shouting about {matter}."
    ignored: "The last way shuts, and the search begins with you."
    trait: Athletics
  - suits: [funny]
    complication: "{Person} takes you for the expert who was sent for about {matter}, and calls for silence all over {place}. Your lecture is to last an hour."
    ignored: "The real expert arrives, and is thrown out as an impostor."
    trait: Spin Doctor
  - suits: [funny]
    complication: "{Person} has guessed about {matter} and is thrilled to help, with huge winks and a whisper that carries right across {place}."
    ignored: "{Person} comes back in a false beard, having brought you one."
    trait: Psychology
  - suits: [funny]
    complication: "Another crew tiptoes across {place}, with your exact plan for {matter} and worse disguises. {Person} asks both parties to form a line."
    ignored: "They go first, and fall over everything that you were going to avoid."
    trait: Underground
  - suits: [dark]
    complication: "All light drains from {place}. In the dark, {person} whispers that the last one to ask about {matter} is still here, and something drags itself closer."
    ignored: "When the light comes back, there is only a shoe where {person} stood."
    trait: Grit
  - suits: [dark]
    complication: "{Person} stands very still at the edge of {place}, smiling and weeping, and says not to turn around. Whoever is behind you knows about {matter}."
    ignored: "A cold hand settles on the nearest neck."
    trait: Grit
  - suits: [dark]
    complication: "A parcel has been left in the middle of {place}, with a note to forget {matter}. It is leaking, and {person} knows the ring tied to the string."
    ignored: "A second parcel comes, and you know this ring yourself."
    trait: Investigation
  - suits: [gentle]
    complication: "{Person} has set out something warm to drink in a quiet corner of {place}, and would dearly like to talk about {matter}. It would be unkind to hurry."
    ignored: "{Person} drinks it alone, and keeps a useful memory unshared."
    trait: Psychology
  - suits: [gentle]
    complication: "A sleepy child has got lost near {place}, and takes hold of your sleeve. {Person} promises a word about {matter} to whoever finds the parents."
    ignored: "The child follows you, trustingly, wherever you go next."
    trait: Senses
  - suits: [gentle]
    complication: "{Person} has lost a keepsake somewhere near {place}, and is too upset to think about {matter} until it turns up."
    ignored: "Somebody else finds it, and gets the gratitude."
    trait: Investigation
  - suits: [sad]
    complication: "{Person} is laying flowers at the edge of {place}, for someone who was lost over {matter}, and begs you to let it rest."
    ignored: "{Person} tries to stop you, hating every moment of it."
    trait: Psychology
  - suits: [sad]
    complication: "{Person} has been dismissed because of {matter}, and is taking a last look at {place}. Everything from twenty years fits in one small bag."
    ignored: "{Person} leaves for good, with nobody to say goodbye."
    trait: Connections
  - suits: [sad]
    complication: "A letter about {matter} reaches {person}, years too late. {Person} sinks down in the middle of {place}, and asks you to read it out again."
    ignored: "{Person} does something final about it, alone."
    trait: Psychology
  - suits: [strange]
    complication: "{Person} crosses {place} and says a few words about {matter}. Then {person} crosses it again from the same side, and says them again."
    ignored: "It happens a third time, and now you are in it too."
    trait: Intuition
  - suits: [strange]
    complication: "Every loose thing from one end of {place} to the other turns to point at {person}, who was just about to mention {matter}."
    ignored: "One by one, they turn to point at you."
    trait: Academics
  - suits: [strange]
    complication: "{Person} hands back a note about {matter}, and says that you left it near {place} tomorrow. It is in your writing."
    ignored: "What the note warns of begins on time."
    trait: Intuition
  - complication: "Nobody had reckoned on {subject}. Now there is no simple way across {place}, and {person} is using the confusion to ask around about {matter}."
    ignored: "{Person} has the answer before the way is clear."
    trait: Reaction
  - complication: "A shout goes up from the far end of {place}, and the cause is plain: {subject}. {Person} will talk about {matter} only once that is dealt with."
    ignored: "It gets out of hand, and {person} blames you."
    trait: Grit
  - complication: "{Person} comes hurrying across {place} with a warning about {subject}, a moment too late. Your quiet way to {matter} is gone."
    ignored: "The only way left is the one that everybody is watching."
    trait: Sneaking
  - complication: "{Event} Heads turn all over {place}, except that {person} is watching you, and asks if this is about {matter}."
    ignored: "{Person} decides that it is, and says so loudly."
    trait: Spin Doctor
  - complication: "{Event} While everyone takes that in, {person} slips away from {place} to see about {matter}."
    ignored: "{Person} gets there first."
    trait: Sneaking
  - complication: "{Event} Now nobody may leave {place}, says {person}, until someone explains about {matter}."
    ignored: "Pockets are turned out, one person at a time."
    trait: Connections

# Where a Major's success is seen.
desk-success-here:
  - "It works, and for a moment nothing moves from one end of {place} to the other."
  - "It is done before anyone near {place} can say that it can't be."
  - "It works so cleanly that the sound barely carries across {place}."
  - "Whatever stood in the way gives all at once, and the echo runs round {place}."

# How a Major's price reaches the story.
desk-fallout:
  - {suits: [talk], fallout: "{Person} saw the whole thing, and will want a word about {matter} in return for silence."}
  - {suits: [talk, choice], fallout: "{Person} offers to cover it up, if you will give up {matter}."}
  - {suits: [talk, betrayal], fallout: "{Person} congratulates you warmly, and goes off to sell the news about {matter}."}
  - {suits: [choice, sad], fallout: "{Person} will be blamed for it, unless you own up about {matter}."}
  - {suits: [clue], fallout: "It shakes loose a scrap of paper, which ties {person} to {matter}."}
  - {suits: [clue, betrayal], fallout: "{Person} isn't surprised at all, and so must have known about {matter} from the start."}
  - {suits: [fight], fallout: "{Person} takes it for an attack, and will fight to keep you from {matter}."}
  - {suits: [fight, urgent], fallout: "{Person} shouts about {matter}, and armed men come running to the fight."}
  - {suits: [urgent], fallout: "{Person} is already running to raise the alarm, which leaves five minutes for {matter}."}
  - {suits: [urgent], fallout: "{Person} starts counting down, and at zero your chance at {matter} is gone."}
  - {suits: [funny], fallout: "{Person} takes it for a show, applauds, and calls friends over to see you do it again with {matter}."}
  - {suits: [funny], fallout: "{Person} presents an itemised bill for the disturbance, with a surcharge for {matter}."}
  - {suits: [funny], fallout: "{Person} faints, revives, hears about {matter}, and picks a softer spot to faint again."}
  - {suits: [dark], fallout: "{Person} begins to speak of {matter} in a dead man's voice, and can't stop."}
  - {suits: [dark], fallout: "Something that was asleep has heard. It will come for {person} first, and then for {matter}."}
  - {suits: [dark], fallout: "{Person} smiles with too many teeth, and says that the others who came about {matter} got this far too."}
  - {suits: [gentle], fallout: "{Person} quietly tidies up after you, and asks only to be told the truth about {matter}."}
  - {suits: [gentle], fallout: "{Person} is worried for you now, and will fuss kindly whenever you go near {matter}."}
  - {suits: [sad], fallout: "{Person} had trusted you about {matter}, and turns away without a word."}
  - {suits: [sad, gentle], fallout: "It reminds {person} of someone who was lost over {matter}, and the tears won't stop."}
  - {suits: [strange], fallout: "{Person} remembers it happening yesterday, and knows how it ends for {matter}."}
  - {suits: [strange], fallout: "From now on {person} casts your shadow, and it points toward {matter}."}
  - {fallout: "It also brings {subject} down on {person}, who will hold that against you when it comes to {matter}."}
  - {fallout: "{Person} has seen it, and names a price for keeping quiet about {matter}: {subject}."}
  - {fallout: "Now {subject} must be dealt with too, before {person} will hear another word about {matter}."}
  - {fallout: "{Event} {Person} puts that down to you, and to {matter}."}
  - {fallout: "{Event} That leaves {person} free to see about {matter}."}

# Where a debt is called in.
desk-debt-here:
  - where: "{Person} is near enough to hear, at the edge of {place}."
  - where: "{Person} watches from across {place}, to see what you do."
  - where: "The news is across {place} in a moment, and {person} has heard it."
