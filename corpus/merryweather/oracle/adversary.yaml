# The Adversary, by the Archetype of the card that is played for it.
adversaries:
  Thief: {name: the Borrower, look: a tall shape wearing the faces of the missing on a key ring, habit: pats its pockets}
  Destroyer: {name: the Wrecker, look: a stooped giant of lath and plaster in a clean white apron, habit: taps things to hear where they would break}
  Martyr: {name: the Poor Dear, look: a small grey figure stuck all over with hatpins, habit: sighs and forgives them}
  Deceiver: {name: the Understudy, look: a teacher's suit with a face chalked on the air above it, habit: rubs out its face and draws a kinder one}
  Dominator: {name: the Chaperone, look: a figure nine feet tall in a corsage and long white gloves, habit: snaps its fingers once}
  Righteous: {name: the Deacon, look: a black coat with a porch light burning where the head should be, habit: wipes its hands on a spotless cloth}
  Vengeful: {name: the Drowned Boy, look: a swimmer grown old without growing up who streams with lake water, habit: wrings out its sleeve}
  Conqueror: {name: the Surveyor, look: a thing on three brass legs with one long eye, habit: drives a little flag into the ground}
  Sadist: {name: the School Nurse, look: a starched uniform with too many careful fingers, habit: says that this won't hurt}
  Devourer: {name: the Dinner Guest, look: a thin gentleman whose mouth goes on down under his collar, habit: tucks in its napkin}
  Ritualist: {name: the Caretaker, look: a pair of overalls full of turning rusty gears, habit: winds itself with a key}
  Judge: {name: the Auditor, look: a long raincoat with a ledger open where the face should be, habit: turns a page}

# For an Adversary that a human made, whose habits the AI hasn't been told.
plain-habit: takes its time

reveals:
  - "The Adversary steps into the light at last, and the town's name for it is {adversary}: {look}."
  - "The Adversary has been standing there all along, and it is {adversary}: {look}."
  - "The way ahead is taken up by the Adversary, which children here call {adversary}: {look}."

# What was in the attic, and the weakness, each made from something of the table's own.
attic-things: ["It is what they saw in the attic, bent over a workbench, making {it} before they ever found it.", "It is what they saw in the attic, where it had {it} laid out in pieces, each with a friend's name on a tag."]
attic-places: ["It is what they saw in the attic, stooped over a model of {it} with four small figures already glued in place.", "It is what they saw in the attic, where it was building {it} out of the house's own boards."]
attic-people: ["It is what they saw in the attic, sewing something life-size that they have since met as {it}.", "It is what they saw in the attic, holding the strings that they have since seen on {it}."]
attic-other: ["It is what they saw in the attic, writing out their year in advance, and the first line was “{principle}”."]

weakness-things: ["a scrap of {it}, put into its hands by someone who looks it in the face", "a piece of {it}, pressed to the rusty place where its heart is", "a bit of {it}, given back to it as a present"]
weakness-places: ["a jar of dirt from {it}, emptied over its head", "a nail pulled from {it}, driven through its shadow"]
weakness-people: ["its real name, which {it} wrote down, read aloud to its face", "a button from the coat of {it}, dropped into its mouth"]
weakness-other: ["the true story of “{principle}”, told to its face at arm's length"]

weakness-told:
  - "{Npc} says it only once: nothing can destroy {adversary} but {weakness}."
  - "{Npc} writes down the one thing that can destroy {adversary}: {weakness}."
  - "There is one way to end {adversary}, says {npc}, and it is {weakness}."
weakness-catch:
  - It will work only in the attic, in the spring, and each of them gets one try.
  - It has to be done in the Ancient, from close enough to be caught.
  - The last ones who knew this got as far as the attic stairs.

foiled-unseen:
  - There is nothing here to hit. Whatever woke in the attic hasn't shown itself, and saying that it is dead doesn't make it so.
  - The Adversary isn't here, and wouldn't mind if it were. Across the lake the smoke goes on rising.
foiled:
  - "It does nothing at all. {Adversary} {habit}, and waits to see if there is more."
  - "{Adversary} lets it happen, the way a wall lets it rain. Only one thing can hurt it, and this isn't that."
  - "It should have worked, and on anything else it would have. {Adversary} is exactly as it was, but nearer."
foiled-away:
  - "{Adversary} isn't here to be hurt, and couldn't be. Only its weakness will do that, in the Ancient, at the end."

finale-calls:
  - "{Adversary} puts down its work and opens its arms. There is one chance each, and no more."
  - "The colored lights stop turning, and {adversary} stands within reach. It is now or not at all."
  - "{Adversary} {habit}, for what may be the last time. The door has shut, and there is only the weakness left to try."

ending-friends:
  - "{Adversary} comes apart like a wet paper bag, and the attic is only an attic."
  - "{Adversary} runs down, tick by tick, and falls as a heap of rust."
  - "{Adversary} looks surprised, then relieved, and then is not there."
ending-adversary:
  - "It isn't enough. {Adversary} {habit}, and shuts the attic door from the inside."
  - "{Adversary} is still standing when it is over, and goes back to its work."
morning-friends:
  - In the morning the sun comes up where it used to, and no smoke stands over the island.
  - By breakfast the roads lead out of town again, and somebody's mother is furious about the hour.
morning-adversary:
  - In the morning it is summer again, and the population sign has been corrected.
  - By breakfast the rowboat is back at the dock, bailed and ready for the next four.
keepsake-friends: ["Of the whole year, only {it} is left to show that it happened.", "Years later, any of them can still be stopped cold by the thought of {it}."]
keepsake-adversary: ["Nobody in town can say why there are flowers left by {it}.", "The next four will wonder about {it}, and not for long enough."]
