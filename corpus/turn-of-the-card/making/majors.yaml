# What a Major Arcana means in a made adventure. One is drawn for the `trouble`, which the opening
# tells, and another for the `twist`, which is a fact to be found. Making that known has the cost
# `exposed`, and keeping it quiet has the cost `hushed`.
the-fool:
  trouble: There was a warning, and nobody took it seriously.
  twist: "{Foe} never planned any of this. It began with one silly mistake, and all the rest is to cover it up."
  exposed: "{foe} is a laughing stock for good"
  hushed: "{keeper} goes on being blamed for the mistake"
the-magician:
  trouble: Somebody has been clever, and had everybody looking the wrong way.
  twist: "{Foe} is a fraud, whose whole reputation rests on work that {witness} did."
  exposed: everybody who believed in {foe} feels a fool, and blames you
  hushed: "{witness} never gets the credit"
the-high-priestess:
  trouble: Plenty is known about it, and nobody is saying.
  twist: "{Foe} is doing all this to keep a secret for {guide}, who once asked for silence and has forgotten."
  exposed: "{guide} has to live with everybody knowing"
  hushed: you can never be quite frank with {guide} again
the-empress:
  trouble: It has been a good year, and nobody was ready for anything to go wrong.
  twist: "{Foe} has a houseful of strays to feed, and has done all this for them."
  exposed: the strays are turned out to fend for themselves
  hushed: the feeding of the strays falls to you
the-emperor:
  trouble: An order has come down from above, and nobody dares to question it.
  twist: "{Foe} has no right to give orders at all, and has been making them up in {elder}'s name."
  exposed: "{elder} tightens every rule, for everybody"
  hushed: the false orders stand
the-hierophant:
  trouble: Things have always been done one way here, and that way has stopped working.
  twist: The old custom that {foe} is always quoting was invented by {foe}, and not long ago.
  exposed: a custom that many had come to love is dropped
  hushed: everybody goes on obeying a lie
the-lovers:
  trouble: Everybody has taken a side, and old friends aren't speaking.
  twist: "{Foe} is doing all this to impress {witness}, who has no idea."
  exposed: "{witness} is mortified, and a long friendship ends"
  hushed: "{witness} never learns of it, and you have to carry the messages"
the-chariot:
  trouble: It has all happened too fast, and somebody has a head start.
  twist: "{Foe} only got ahead by cheating {keeper}, and doesn't dare to slow down."
  exposed: "{keeper} and {foe} begin a feud that will outlast them both"
  hushed: "{keeper} stays cheated"
strength:
  trouble: Tempers have been held for a long time, and are starting to slip.
  twist: "{Foe} is frightened half to pieces, and all the bluster is there to hide it."
  exposed: nobody ever listens to {foe} again, even when they should
  hushed: "{foe} goes on bullying the timid"
the-hermit:
  trouble: The only one who understood such things went away long ago.
  twist: "{Foe} is lonely, and has kept the trouble going because it brings visitors."
  exposed: nobody visits {foe} at all
  hushed: you are expected every week, without fail
wheel-of-fortune:
  trouble: One piece of bad luck has led to another.
  twist: "{Foe} has lost everything on a wager, and this is a last try at winning it back."
  exposed: "{foe} is ruined, and so is {keeper}, who lent the stake"
  hushed: "{foe} is free to wager again"
justice:
  trouble: An old wrong was never put right, and this has grown out of it.
  twist: "{Foe} was once wronged by {elder}, and is only taking back what is owed."
  exposed: "{elder} owns up to the old wrong and steps down, and is badly missed"
  hushed: the old wrong is never put right
the-hanged-man:
  trouble: Everything is at a standstill, with everybody waiting for somebody else.
  twist: "{Foe} has been taking the blame for something that {guide} did."
  exposed: the blame lands on {guide}, who trusted you
  hushed: "{foe} carries the blame for good"
death:
  trouble: Something is coming to an end here, and not everybody will admit it.
  twist: "{Foe} is about to lose an old home, and is doing all this to put off the day."
  exposed: "{foe} has to leave at once, with no goodbyes"
  hushed: a change that everybody needs is put off again
temperance:
  trouble: An old give and take has tipped too far one way.
  twist: "{Foe} and {keeper} only pretend to be at odds, and share whatever comes of it."
  exposed: the one partnership that kept the peace is broken up
  hushed: the two of them go on taking their share
the-devil:
  trouble: Somebody accepted a favour, and the price has come due.
  twist: "{Guide} is in debt to {foe}, and has been paying it off with news of you."
  exposed: nobody trusts {guide} again
  hushed: "{guide} stays in {foe}'s pocket"
the-tower:
  trouble: It came all at once, and what seemed safest gave way first.
  twist: "{Foe} has known for a year that {inner} could fall in, and has told nobody."
  exposed: "{inner} must be shut for good"
  hushed: the cracks go on spreading
the-star:
  trouble: Most have given up hope, and the rest have pinned theirs on you.
  twist: "{Foe} promised {witness} a wonder, and can find no honest way to provide it."
  exposed: "{witness} has nothing left to hope for"
  hushed: "{witness} goes on waiting for what will never come"
the-moon:
  trouble: There are three stories going round, and none of them is true.
  twist: The rumours that have everybody so uneasy were all started by {foe}, to keep them away from {den}.
  exposed: neighbours who believed the rumours can't look one another in the eye
  hushed: the rumours never quite die
the-sun:
  trouble: It should have been a happy day, and everybody is still pretending that it is.
  twist: "{Foe} has been preparing a splendid surprise for {elder}, and it has got badly out of hand."
  exposed: the surprise is spoilt, and a year's work with it
  hushed: the muddle is put down to you
judgement:
  trouble: Something long put off has to be answered for at last.
  twist: "{Foe} is living under a false name, and left a great many promises behind with the old one."
  exposed: "{foe} is sent back to face them, and a decent new life is over"
  hushed: those who were promised go on waiting
the-world:
  trouble: Years of work are one step from finished, and that step has gone wrong.
  twist: "{Foe} began the whole thing years ago, was left out, and can't bear to see others finish it."
  exposed: "{foe}'s name is struck from the story altogether"
  hushed: "{foe} takes the credit that should be yours"
