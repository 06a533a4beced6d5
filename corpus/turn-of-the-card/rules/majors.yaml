- id: totc.major
  kind: rule
  title: The Major Arcana
  status: book
  text: >-
    The 22 cards with no suit, such as the Fool, Death and the Tower, are the Major Arcana, the
    strongest in the deck. When one appears in your Reveal you succeed automatically, whatever the
    difficulty. The catch is that you must turn it. Toward yourself, you narrate the success using
    the card's themes. Toward the Narrator, the Narrator narrates it and exacts a price. The only
    time one doesn't win is against another Major in a Contest.
  gist: A Major succeeds automatically, and is turned toward you or the Narrator.
  asks:
    - what do major arcana do
    - what happens when I play a trump card
    - is there an automatic success
    - what are the cards without a suit
    - what happens if I play the Fool, Death or the Tower
    - what's the strongest card
    - what's the catch with a major
    - what does turning the card mean
    - can a major arcana fail
    - how can I guarantee success
    - what does the Magician, High Priestess, Empress or Emperor do when played
    - I'm holding the Hierophant, Lovers, Chariot or Hermit, what's it good for
    - what's the effect of playing the Wheel of Fortune, Justice, Hanged Man or Temperance
    - what if I lay down the Devil, Star, Moon, Sun, Judgement or World
    - do different majors have different effects
    - does a major need to match the suit
    - what do the trumps do
    - I have one of the special named cards
    - is there an automatic win
    - what about the ones with no suit

- id: totc.turn-self
  kind: rule
  title: Turning a Major toward yourself
  status: book
  text: >-
    Turn a Major Arcana toward yourself, and you narrate your own automatic success. The card's
    themes or imagery have to play a real part in what you tell. You needn't be literal, know the
    Tarot's traditional meanings, or be long and elaborate. If nothing comes to mind, turn it toward
    the Narrator instead.
  gist: You narrate your own success, and the card's themes must figure in it.
  asks:
    - what happens if I point the card at myself
    - do I get to describe my own success
    - do I need to know tarot meanings
    - does my narration have to match the card
    - how literal do I have to be with the card's imagery
    - who narrates when the major faces me
    - does the Death card mean somebody has to die
    - I know nothing about tarot, how do I narrate the Hermit
    - how do I work the picture on the card into my story
    - what do I have to say if I keep the major
    - is there a price if I narrate it myself
    - I want to describe my own trump
    - do I need to know fortune telling
    - must my description match the picture

- id: totc.turn-narrator
  kind: rule
  title: Turning a Major toward the Narrator
  status: book
  text: >-
    Turn a Major Arcana toward the Narrator, and you still succeed automatically, but the Narrator
    tells how, and it comes at a price. The cost may strike at once or be held as a debt that the
    Narrator calls in later, perhaps without warning. This is the choice to make when you can't
    think of a narration yourself.
  gist: You still succeed, but the Narrator tells how and exacts a price, now or later.
  asks:
    - what happens if I turn the card to the narrator
    - I can't think of anything for my major arcana
    - do I still succeed if the GM narrates my major
    - what's the price or downside of a major
    - what is a debt
    - can the consequences come later
    - what if I hand the trump to the game master
    - my mind went blank, can someone else describe it
    - why would I let the GM have my major
    - what's the difference between turning it to me and to the narrator
    - will the narrator make me pay for it
    - when do my dues get called in
    - I've no idea how to describe this trump
    - what's the downside of handing my special card to the GM
    - when does the favor come back to bite me

- id: totc.several-majors
  kind: rule
  title: Several Majors, or a Major with off-suit cards
  status: house
  text: >-
    If you play more than one Major Arcana in a single Push, or a Major together with off-suit
    cards, the result is still one success. Only one Major is turned, no card is Burned, and
    everything that you played is discarded.
  gist: One success, one Major turned, nothing Burned, everything discarded.
  asks:
    - what if I play two major arcana at once
    - do multiple trumps stack
    - do I still burn off-suit cards if I also played a major
    - I played a major with other cards, what happens to them
    - do I turn both majors
    - is it worth playing the Fool and the World together
    - do two majors give a double success
    - can I dump several trumps in one go
    - can I combine two of the Sun, Moon, Star, Tower or Death in one play
    - is a second trump any extra use
    - I laid a special card along with wrong ones
