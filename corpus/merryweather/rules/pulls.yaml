- id: mw.challenge-pull
  kind: rule
  title: Challenge Pulls
  status: book
  text: >-
    When a character tries something that the Narrator thinks could fail, there is a Challenge Pull.
    The player says what success brings, and the Narrator what failure brings. Challenge Points are
    worked out. Then both fan their hands, faces hidden, and each pulls one card blind from the
    other. The player adds their points to the card that they pulled. The higher card wins and its
    holder tells the result; a tie is success at a cost.
  gist: Set stakes, then each pulls a card blind from the other's hand; higher wins.
  asks:
    - how are conflicts resolved
    - what is a challenge pull
    - how do I know if my action succeeds
    - how do skill checks work
    - when do we draw from each other's hands
    - who decides when a test is needed
    - how does fighting or combat work
    - I want to do something risky, what happens
    - what are the steps of a challenge
    - my character tries to climb, jump, sneak or persuade, how do we see if it works
    - what do we do instead of rolling dice
    - does high card or low card win
    - how do I resolve an action
    - how do I find out if I succeed
    - what replaces rolling dice
    - my kid tries something dangerous, what now
    - how is a test resolved

- id: mw.stakes
  kind: rule
  title: Setting the stakes
  status: book
  text: >-
    Setting the stakes of a Challenge Pull is the player's job, done by saying briefly what happens
    if the character succeeds. The Narrator then says what happens on a failure. Challenge Points
    come after the stakes and before the pull. Whichever side wins, what they stated comes true.
  gist: The player says what success means, and the Narrator what failure means.
  asks:
    - who sets the stakes
    - who says what happens if I fail
    - do I get to decide what winning looks like
    - do we agree on consequences before drawing
    - do I know what I'm risking in advance
    - is it me or the narrator who says what I get for winning
    - what are stakes
    - who says what's on the line
    - do we agree the consequences before drawing
    - who names what I get if it works

- id: mw.whose-card
  kind: rule
  title: Whose card counts
  status: ruling
  text: >-
    In a Challenge Pull, your card is the one that you draw from the other person's hand. So the
    player's result comes from the Narrator's hand, and the Narrator's from the player's. Afterwards
    both cards return to the hands that they came from.
  gist: You score the card that you draw, and then return it.
  asks:
    - which card is mine in a pull, the one I drew or the one taken from me
    - do I keep the card I pulled
    - do pulled cards go back
    - do I lose a card in a challenge
    - whose hand do I draw from
    - I drew an 8 from his hand and he drew a 3 from mine, who won
    - is it good for me if the narrator holds high cards
    - which of the two drawn cards counts as mine
    - do we swap back after drawing from each other
    - am I hoping to draw high from their hand

- id: mw.who-tells
  kind: rule
  title: Who tells the result
  status: book
  text: >-
    Whoever has the higher card in a Challenge Pull narrates how the conflict turns out, keeping to
    the stakes. On a tie the Narrator does. A player who wins may leave the telling to the Narrator.
    Either way, the Narrator then carries on with the story.
  gist: The holder of the higher card tells the result; on a tie, the Narrator.
  asks:
    - who narrates the outcome of a pull
    - do I get to describe my own success
    - if I win a challenge do I become the narrator
    - who describes what happens when I lose
    - I had the higher card, so who says how it plays out
    - do I get to narrate my own victory
    - who says how the test turned out
    - I lost the draw, who describes it

- id: mw.tie
  kind: rule
  title: A tied pull
  status: book
  text: >-
    When a Challenge Pull is tied, the outcome is mixed: the character succeeds, but something bad
    comes of it too. The Narrator describes it. For the Dominant Emotion, a tie counts as a success.
  gist: A tied pull is a success with a cost, told by the Narrator.
  asks:
    - what happens on a tie
    - we both pulled the same number
    - who wins if the cards are equal in a challenge
    - is there partial success
    - does a draw flip my emotion
    - do we redo the pull if it's even
    - seven against seven in a pull, what now
    - my total matches the narrator's card
    - our cards were equal
    - what if it's a draw
    - the totals match, did I make it

- id: mw.empty-hand
  kind: rule
  title: Pulling from an empty hand
  status: house
  text: >-
    If the player or the Narrator has no cards left when a Challenge Pull is made, the other pulls
    from a stand-in set of Ace to 10 instead.
  gist: An empty hand is replaced, for the pull, by an Ace to 10.
  asks:
    - what if I have no cards for a challenge
    - the narrator's hand is empty, how do we pull
    - nothing left to fan
    - the storyteller is holding nothing to draw from
    - how do we do a test if I've spent everything

- id: mw.challenge-points
  kind: rule
  title: Challenge Points
  status: book
  text: >-
    Challenge Points are added to, or taken from, the card that the player pulls. They never touch
    the Narrator's card, which is worth its printed number. They come from seven listed factors,
    each counted once, and from up to one point from each of the two bystanders. Settle them after
    the stakes and before the pull. The player's total can't drop below 1, and has no upper limit.
  gist: Points adjust only the player's card, which can't fall below 1.
  asks:
    - what are challenge points
    - can penalties take my card to zero or below
    - do modifiers apply to the narrator's card
    - can my total go above ten
    - when are bonuses worked out, before or after the draw
    - what's the minimum a card can be
    - do modifiers stack
    - is there a cap on bonuses
    - I pulled a 2 and have minus three, is my total negative
    - can the narrator get bonuses too
    - how low can my total go
    - whose card do the points go on
    - does the narrator add anything to their card in a pull
    - how do modifiers work
    - how low can minuses drag my total
    - does the storyteller get bonuses too

- id: mw.factors
  kind: rule
  title: The seven factors
  status: book
  text: >-
    Seven factors give Challenge Points in a pull, each at most once. Help or advice from another
    player: +1. Conditions that favor you: +1. The right tools: +1. Having done this task before:
    +1. Conditions that hinder you, such as bad weather or darkness: -1. Lacking the equipment
    needed: -1. A really hard task: -1.
  gist: Help, good conditions, right tools and experience add one; three hindrances subtract one.
  asks:
    - what modifiers apply to a pull
    - can a friend help me in a challenge
    - what bonus do I get for the right tools
    - is there a penalty for rain, fog or darkness
    - does it help if I've done it before
    - what if I don't have the proper equipment or gear
    - what's the penalty for a very difficult task
    - how can I improve my odds
    - list the bonuses and penalties
    - does the environment or weather matter
    - what is teamwork or assisting worth
    - I brought a crowbar, rope or flashlight for the job, does that count
    - it's dark and stormy, is the pull harder
    - I've picked this lock before, do I get anything
    - does advice from a friend count
    - what gives plus one or minus one
    - does teamwork give a bonus
    - what makes a test easier or harder
    - I have the perfect gadget for this
    - I've practised this before, does it count

- id: mw.bystander-points
  kind: rule
  title: Points for role-play
  status: book
  text: >-
    The two players who aren't in a Challenge Pull may each give the challenged character one
    Challenge Point, for role-playing their emotion well in the lead-up. So two points is the most.
    They are never obliged to give it, and they can never give a negative point.
  gist: Each of the two bystanders may award one point for well-played emotion.
  asks:
    - do I get a bonus for good roleplaying
    - what do the other two players do during a pull
    - can other players give me a penalty
    - how many points can the onlookers award
    - do I have to award a point
    - is acting out my emotion rewarded
    - can I sabotage someone else's pull
    - can spectators influence a challenge
    - my friend played her shame or grief really well, can I give her something
    - can I dock someone a point for bad acting
    - who hands out challenge points
    - I'm not in the pull, can I affect it
    - can the onlookers reward me
    - is there a bonus for good acting
    - can spectators sabotage my test

- id: mw.pull-example
  kind: rule
  title: The worked example of a pull
  status: ruling
  text: >-
    The book's example has a player who hides from the Adversary pull a 5, gain two points from the
    bystanders and one for having hidden before, and lose one to the conditions. The book totals
    that as 8, but it is 7. Against the Narrator's 7 it is a tie: success at a cost.
  gist: A 5 with three bonuses and one penalty is 7, not the book's 8.
  asks:
    - is the example's math wrong
    - why does the book say 5+1+1+1-1 is 8
    - show me an example of a challenge pull with points

- id: mw.narrator-character
  kind: rule
  title: The Narrator's own character
  status: ruling
  text: >-
    While you are the Narrator, your own character is still in the story but makes no Challenge
    Pulls. Only the other three characters can be challenged.
  gist: Your character makes no pulls while you narrate.
  asks:
    - what happens to my character while I'm narrating
    - can the narrator's character make a pull
    - can I challenge myself
    - does the storyteller still play their own kid
    - can my own character do something risky during my narration
    - what happens to my teenager while I'm GM
    - can I test myself when I'm the storyteller
