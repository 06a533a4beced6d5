- id: totc.turn
  kind: rule
  title: The three steps of a turn
  status: book
  text: >-
    A turn has three steps. In the Narrative you describe what your character tries to do. In the
    Play you either Stand on your Aptitude or Push by laying cards face down. In the Reveal the
    cards are shown and counted, and the Narrator tells whether you succeeded. Then, if your hand is
    empty, you draw a new one.
  gist: A turn is the Narrative, the Play and the Reveal.
  asks:
    - what do I do on my turn
    - what are the phases of a turn
    - how does a turn go
    - how do I make a skill check
    - how are actions resolved
    - what's the basic mechanic
    - walk me through the sequence of play
    - what are the steps in order
    - it's my go, what now
    - what are narrative, play and reveal
    - what are the stages of an action called
    - walk me through one go
    - what are the steps when it's my go

- id: totc.narrative
  kind: rule
  title: The Narrative
  status: book
  text: >-
    The Narrative is the first step of a turn: you tell the table what your character means to do.
    Whether it works isn't known until the Reveal. You can't attempt the impossible or narrate for
    other characters, you usually get one action, and someone you act against may be allowed to
    interrupt. Be vivid, since the Narrator judges the difficulty from your description.
  gist: First say what your character attempts; the Reveal decides whether it works.
  asks:
    - what is the narrative step
    - how do I declare my action
    - what limits are there on what I can describe
    - do I say what I do before playing cards
    - can I narrate that I succeed
    - what's the first part of a turn

- id: totc.impossible
  kind: rule
  title: Nothing impossible
  status: book
  text: >-
    In the Narrative you may describe only what your character could possibly do. Something beyond
    their limits gets no Stand or Push, and no card makes it happen. Describe another approach
    instead.
  gist: A character can't attempt what is impossible for them.
  asks:
    - can I try anything I want
    - can my character do something impossible
    - can I fly or lift a building if I have the cards
    - are there limits on what I can attempt
    - can I do superhuman things
    - why was my action refused
    - can I jump over a house, outrun a bullet or walk through walls
    - my character is a normal human, can she do something absurd
    - could a major arcana let me do what nobody could
    - can a lucky card let me do something superhuman
    - are there things that I can't even attempt

- id: totc.own-character
  kind: rule
  title: Narrate only your own character
  status: book
  text: >-
    You describe what your own character does, says and feels, and nobody else. You may not narrate
    the actions of another Player's character or of an NPC. To make someone do something against
    their will, start a Contest.
  gist: You narrate your own character's actions, and nobody else's.
  asks:
    - can I say what another player's character does
    - can I control someone else's character
    - can I decide how an NPC reacts
    - may I speak for my friend's character
    - someone keeps narrating my character's actions
    - is godmodding allowed
    - can I declare that the guard lets me in
    - can I narrate that a shopkeeper gives me something
    - can I write dialogue for other people
    - can I make another PC do something by describing it
    - can I say that an NPC does what I want
    - may I decide what a townsperson does
    - can I put words in my friend's mouth
    - can I control somebody else's hero

- id: totc.one-action
  kind: rule
  title: One action a turn, and turn order
  status: book
  text: >-
    A character normally takes one action in a turn, though the Narrator controls the pace and may
    allow more. The Narrator decides the order of turns, so that everyone shares the spotlight. When
    it matters who is quickest, hold a Reaction Contest.
  gist: Each character normally takes one action, when the Narrator calls on them.
  asks:
    - how many actions do I get per turn
    - can I do two things at once
    - can the same person go twice
    - whose turn is it next
    - what order do we take turns in
    - can I attack twice in a round
    - can I move and shoot in the same turn
    - do we go clockwise
    - can I run, grab it and shoot all at once
    - how much can I do in a single go
    - can I chain several actions together
    - do I get a second action or a bonus action
    - when is it my turn again
    - how much can I do in one go
    - can I move and shoot together
    - whose go is next

- id: totc.interrupt
  kind: rule
  title: Interrupting an action
  status: book
  text: >-
    When you act against another character, the Narrator decides whether they notice in time to
    interrupt. If they do, the action becomes a Contest between you.
  gist: The Narrator may let the target of an action interrupt, which starts a Contest.
  asks:
    - can I interrupt someone's action
    - can I react when it's not my turn
    - can I stop another player from doing something to me
    - does the victim get a chance to respond
    - someone is picking my pocket, can I catch them in the act
    - can I act out of turn
    - a teammate is about to attack me, can I do anything
    - do I get a chance to resist before it happens
    - can I cut in while somebody else is acting
    - are there reactions or opportunity attacks
    - can he stop me as I do it
    - do they get to react to what I try on them

- id: totc.stand
  kind: rule
  title: Standing
  status: book
  text: >-
    When your action uses a Trait, you choose to Stand or to Push. To Stand is to play no cards:
    your Aptitude in the Trait is compared, just as it is, with the difficulty or with your
    opponent, and you go directly to the Reveal. It costs nothing, and is often enough. To Push is
    to play cards for extra ranks.
  gist: To Stand is to play no cards and rely on your Aptitude alone.
  asks:
    - what does standing mean
    - do I have to play cards
    - can I succeed without spending any cards
    - can I just rely on my skill
    - what's the difference between stand and push
    - how do I save my cards
    - can I go with my base rating
    - is it fine to play nothing and hope my rank is high enough
    - can I skip playing cards
    - what if I don't want to push
    - when should I stand
    - can I fail if I stand
    - do I have to spend anything on a check
    - what if I don't want to use up my hand

- id: totc.push
  kind: rule
  title: Pushing
  status: book
  text: >-
    To Push is to spend cards to raise your Aptitude for one action. The Narrator secretly fixes the
    lowest Aptitude that will succeed, and tells you the suit. You lay as many cards as you like
    face down. At the Reveal each matching Ace to 10 adds one rank, each matching Knave, Knight,
    Queen or King adds two, off-suit cards are Burned, and a Major Arcana succeeds outright.
  gist: To Push is to play cards face down to raise your Aptitude for one action.
  asks:
    - what is a push
    - how does pushing work
    - how do I improve my chances
    - how do I boost my skill with cards
    - my trait isn't high enough, what can I do
    - how do I try harder
    - what are the cards in my hand for
    - when should I spend cards
    - can I raise my aptitude temporarily
    - how do I add cards to an attempt
    - how do I boost a check
    - how do I put in extra effort
    - how do cards help me succeed

- id: totc.difficulty
  kind: rule
  title: The secret difficulty
  status: book
  text: >-
    The difficulty is the minimum Aptitude that an action needs. The Narrator fixes it in secret
    before you choose to Stand or Push. You succeed if your final Aptitude equals or beats it.
    Players are never told the difficulty, even afterwards, nor how narrowly they passed or failed.
  gist: The Narrator secretly sets the Aptitude needed; meeting it succeeds.
  asks:
    - do I get to know the target number
    - does the GM tell me how hard it is
    - do I need to beat the difficulty or just match it
    - can I ask how close I was
    - who sets the difficulty
    - what if I exactly equal the required level
    - is the DC hidden
    - when is the difficulty decided
    - how do I know what I need to succeed
    - can the narrator reveal the threshold afterwards
    - the GM won't say what level was required
    - I finished on the same rank as the target, did I pass
    - is it meet or beat
    - does the narrator have to say by how much I missed
    - how does the GM decide whether I succeed
    - does a tie with the difficulty succeed
    - the task needs Good and I reach exactly Good, is that a success
    - is the target number secret
    - do I pass if I only just match what's needed
    - who decides how hard it is

- id: totc.vivid
  kind: rule
  title: A vivid description helps
  status: ruling
  text: >-
    The Narrator sets the difficulty from what you say in the Narrative, so dramatic description
    improves your odds. A description that is vivid and suits the situation lowers the difficulty by
    one rank.
  gist: A vivid, apt description lowers the difficulty by one rank.
  asks:
    - does describing my action well help
    - is there a bonus for good roleplay
    - do I get anything for a cool description
    - why bother being dramatic
    - does more detail make it easier
    - are stunts or flair rewarded
    - does flowery narration change my odds
    - is it worth acting it out
    - will the GM make it easier if I tell it well
    - is there a bonus for flair
    - does good roleplay make it easier

- id: totc.suit
  kind: rule
  title: The suit of a Push
  status: book
  text: >-
    The Narrator picks the suit of a Push from what the character is doing, not from which Trait is
    used. Swords are for physical actions of the body. Wands are for mental ones: intellect, wisdom,
    knowledge. Cups are for emotional ones: heart, resolve, courage. Pentacles are wild and are
    never called as the suit. You hear the suit after declaring the Push and before choosing cards.
  gist: Swords for physical actions, Wands for mental, Cups for emotional; Pentacles are wild.
  asks:
    - which suit do I need
    - what do the suits stand for
    - what are swords for
    - what are wands used for
    - what do cups represent
    - which suit is physical, like climbing or fighting
    - what suit for thinking, remembering or solving a puzzle
    - which suit covers bravery, feelings and willpower
    - is the suit tied to my trait
    - who picks the suit
    - do I learn the suit before I choose cards
    - what suit is sprinting, lifting or punching
    - what suit is decoding, hacking or research
    - what suit is facing my fear, pleading or comforting someone
    - is this swords, wands or cups
    - which suit for a social action
    - how does the GM choose the suit
    - how do I know which symbol counts for this check
    - which cards go with thinking, which with muscle, and which with feelings

- id: totc.pentacles
  kind: rule
  title: Pentacles are wild
  status: book
  text: >-
    Pentacles (Coins, in some decks) are wild: they count as matching whatever suit was called. That
    holds for a Pentacle drawn in a Burn, and for one played against damage. A Push is never in
    Pentacles itself.
  gist: Pentacles match every suit, in Burns too.
  asks:
    - what do pentacles do
    - which suit is wild
    - are there wild cards
    - can I use coins for a swords push
    - does a pentacle count if I draw it in a burn
    - can the narrator call pentacles as the suit
    - is there a suit that works for everything
    - what are disks or coins good for
    - the suit is wands and I only hold a pentacle, does it count
    - do pentacles ever get burned
    - does the king of pentacles give two on any push
    - is there a joker suit
    - are coins jokers
    - is there a suit that always counts
    - what do the discs with stars do

- id: totc.commit
  kind: rule
  title: Committing cards
  status: book
  text: >-
    In a Push you may play any cards from your hand, and as many as you wish, up to all of them. Lay
    them face down to commit to them. Once the Reveal begins you can't add more or take any back.
  gist: Play any number of cards face down; none can be added at the Reveal.
  asks:
    - how many cards can I play at once
    - can I play my whole hand
    - can I add another card after the reveal
    - do I play cards face up or face down
    - can I change my mind after putting cards down
    - is there a limit on cards per push
    - can I throw in one more once I see it's not enough
    - can I stack several cards on one action
    - my burn failed, can I add a card from my hand now
    - can I play extra cards after seeing the result
    - can I play one at a time and see how it goes
    - is it too late to put in a queen
    - can I take a card back
    - can I go all in
    - may I change my mind after laying them
    - is there a limit to how many I spend at once

- id: totc.reveal
  kind: rule
  title: The Reveal
  status: book
  text: >-
    At the Reveal the played cards are turned over. Matching cards add ranks to your Trait (one
    each, or two for a Royal), off-suit cards are Burned, and a Major Arcana succeeds by itself. The
    Narrator then describes the success, or the fallout of a failure. Afterwards every card played
    is discarded and the bonus ranks vanish: they last for that one action.
  gist: Show the cards, add their ranks, learn the outcome, then discard them.
  asks:
    - what happens in the reveal
    - how long does the bonus from cards last
    - do I keep the extra ranks afterwards
    - do I get my cards back after a push
    - what happens when I fail
    - where do played cards go
    - who describes the result
    - does the boost carry over to my next action
    - what happens on a botch
    - I pushed up to Great earlier, am I still Great
    - is the increase from a push permanent
    - does my trait go back to normal afterwards
    - are my cards discarded even if I fail
    - do pushed ranks stay until next turn
    - do I get my cards back
    - is the boost permanent
    - where do spent cards go

- id: totc.card-ranks
  kind: rule
  title: Court and Royal cards
  status: book
  text: >-
    Each card that matches the suit raises your Aptitude. A Court card, which in this game means any
    from Ace to 10, adds one rank, whatever its number. A Royal card, meaning a Knave (Page),
    Knight, Queen or King, adds two ranks. The bonuses of several cards add up, as far as Peerless.
  gist: A matching Ace to 10 adds one rank; a Knave, Knight, Queen or King adds two.
  asks:
    - how much is each card worth
    - what does a king give me
    - how many ranks for a queen
    - is a ten better than a two
    - does the number on the card matter
    - what are face cards worth
    - what counts as a royal card
    - what is a court card
    - is the ace high or low
    - is a page the same as a knave
    - what bonus does a knight of the right suit add
    - value of pip cards
    - does a high number help more than a low one
    - is a seven worth more than a four
    - how far does a king of cups raise me on a cups push
    - I'm Fair and play a queen and a five, where do I end up
    - how many steps does a matching card move me up
    - how do I add up the cards I played
    - what's a jack worth
    - how many ranks does a queen of swords add to a swords push
    - does the number printed on it matter
    - what does each card add
    - are face cards stronger
    - do bonuses stack

- id: totc.burn
  kind: rule
  title: Burned cards
  status: book
  text: >-
    A card played in the wrong suit is Burned. For each one, draw one card from the deck, face up.
    If the new card matches the suit, or is a Pentacle, you get its bonus. If not, it is lost and
    adds nothing; it isn't Burned again. Drawing a Major Arcana stops the Burn at once and counts as
    playing it. You may play off-suit cards on purpose, as a gamble.
  gist: Each off-suit card is replaced by one draw, which counts only if it matches.
  asks:
    - what if my card is the wrong suit
    - what does burning mean
    - can I play off-suit cards
    - none of my cards match, what can I do
    - what if the replacement card doesn't match either
    - how many cards do I draw in a burn
    - I played cups on a swords push
    - do mismatched cards do anything
    - can I keep burning until I get a match
    - the GM called wands but I laid down swords, are they wasted
    - I only have cups and the push is physical
    - is there a penalty for playing a non-matching card
    - is a wrong-suit card useless
    - what's a burned card
    - does a burned king still give two ranks
    - none of mine match what was called
    - what does a mismatched card do
    - can I gamble with the wrong symbol

- id: totc.burn-major
  kind: rule
  title: A Major Arcana drawn in a Burn
  status: book
  text: >-
    If a Burn turns up a Major Arcana, that Player's Burn ends immediately, and any draws still due
    aren't made. The action succeeds, and the card must be turned toward the Player or the Narrator,
    just as if it had come from the hand.
  gist: A Major drawn in a Burn stops it, and counts as played.
  asks:
    - what if I draw a major arcana while burning
    - a trump came up as my replacement card
    - do I keep drawing after a major shows up in a burn
    - does a major off the top of the deck count as a success
    - I flipped the Tower during a burn
    - my burn drew the Chariot with more cards left to burn
    - the burn turned up the Devil, what now
    - my replacement draw was one of the special cards
    - do I keep drawing replacements after a trump

- id: totc.trying-again
  kind: rule
  title: Trying again
  status: house
  text: >-
    A failed attempt stands. Repeating the same action in the same circumstances earns no second
    Stand or Push. Change the approach or the situation, and you may play again.
  gist: A failure stands until the approach or the situation changes.
  asks:
    - can I try again after failing
    - can I retry a failed check
    - do I get a second attempt
    - can I keep trying until it works
    - is there a reroll or do-over
    - I failed to pick the lock, can I have another go
    - I missed, can I just attempt the same thing once more
    - how many tries do I get
    - do I get a reroll
    - may I keep attempting until it works
    - is there a second chance

- id: totc.cap
  kind: rule
  title: The Aptitude cap
  status: book
  text: >-
    Peerless is the ceiling for every character, and ranks that would carry a Push beyond it are
    wasted. Two characters who both reach Peerless in a Contest are deadlocked, and must find some
    other Trait to settle the matter. Only a Major Arcana beats Peerless.
  gist: No Push goes past Peerless; only a Major Arcana beats it.
  asks:
    - can I go above peerless
    - is there a maximum I can push to
    - what happens to extra ranks past the top
    - what if we're both peerless
    - how do you beat a peerless opponent
    - is there a ceiling on bonuses
    - two masters at the top rank face off, who wins
    - I'm already Incredible and add three ranks, where does that put me
    - is there anything higher than peerless
    - are excess ranks lost
    - can I overshoot the best rating
    - we both maxed out
