# Stakes and results that are made from the deed at hand. `aim` follows “tries to”.

# The judge's Traits, by what failing costs.
deed-sorts:
  body: [Athletics, Brawn, Health, Reaction, Driving]
  stealth: [Sneaking, Underground]
  talk: [Allure, Connections, Interrogation, Intimidation, Psychology, Spin Doctor]
  hands: [Electronics, Mechanical, Medical, Security]
  wits: [Academics, Intuition, Investigation, Senses]
  nerve: [Grit]
  fight: [Firearms, Hand Weapons, Melee]
# Each follows the character's name.
losses-body:
  - comes up short, and is hurt badly enough to slow everyone down
  - gets halfway and no further, in plain view
  - gives out at the worst moment, and has to be helped
losses-stealth:
  - is caught at it by somebody who knows the family
  - is seen, and the name goes on a list
  - makes one noise too many, and is cornered
losses-talk:
  - is not believed, and won't be listened to again
  - says one thing too many, and word of it gets home first
  - makes an enemy instead
losses-hands:
  - only makes it worse, past any second try
  - botches it, and leaves marks that anyone could read
  - is still at it when somebody comes
losses-wits:
  - gets it wrong, and is quite sure of it
  - learns nothing, and is noticed taking an interest
  - takes so long that the chance is gone
losses-nerve:
  - freezes, with everyone watching
  - bolts, and is cut off from the others
losses-fight:
  - misses, and gets the worst of what follows
  - ends up flat on the ground, hurt
losses-deadly-deed:
  - "{Adversary} gets hold of {who} before {who} can {aim}."
  - "{Who} tries to {aim}, and {adversary} is there first."
losses-weakness:
  - "The strike is wasted, and {adversary} gets hold of {who}."
  - "{Adversary} catches {who} a step short, and there is no second try."

deed-done: ["{Who} manages to {aim}."]
result-clear: ["It works.", "{Who} makes it, with an inch to spare.", "{Who} is quicker, this once."]
after-clear:
  - "{Adversary} closes its hand on nothing. It is unhurt, and in no hurry."
  - "{Adversary} is a step behind, and none the worse."
  - "{Adversary} {habit}, unhurt, and looks for somebody slower."
after-grazed:
  - "{Adversary} rakes {who}'s arm on the way past, and the arm goes cold to the shoulder."
  - "{Adversary} keeps a fistful of {who}'s hair."
  - "{Who} is thrown against the wall for it, and gets up slowly."

# An AI player's stakes, after the deed that it has just told.
hopes-ordinary-deed: [and it works, and it comes off as meant, and no harm comes of it]
hopes-deadly-deed: [and stays out of its reach, and gets clear before it turns]

# Where a strike leaves things.
strike-missed: ["The weakness never touches it, and {who}'s one chance is gone."]
strikes-open:
  - "{Adversary} is still standing, and it could go either way."
  - "{Adversary} is not finished yet."
  - "It will take more to bring {adversary} down."
strikes-enough:
  - "{Adversary} has taken more than it can survive, but it can still kill before it falls."
  - "{Adversary} is dying, and means to take somebody with it."
strikes-enough-last: ["Between them they have done enough, and {adversary} knows it."]
strikes-hopeless: ["Too many chances have been missed to destroy {adversary} now. What is left is to live through it."]
strikes-hopeless-last: ["That was the last chance, and {adversary} is still standing."]

# Refusals.
foiled-spent:
  - "{Adversary} has seen that from {who} already, and doesn't flinch. {Who}'s one strike is spent: the rest is up to the others."
  - "Nothing that {who} does can touch {adversary} now. There was one chance each, and {who} has had it."
foiled-early:
  - "It does nothing, here and now. The weakness will work only in the Ancient, at the very end."
foiled-struck:
  - "So it looks, for a moment. Then {adversary} gathers itself up, hurt but not yet destroyed."
absent-dead:
  - "{Who} is dead, and none of that happens. It is up to the others now."
  - "Nothing stirs. {Who} is dead, and the others have to go on without that."
absent-out:
  - "{Who} is out of this scene, too far off for any of that to happen."
