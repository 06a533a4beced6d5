- id: totc.first-hand
  kind: rule
  title: First hand
  status: book
  text: >-
    When a game begins, the Narrator shuffles the Tarot deck and deals five cards to everyone at the
    table. The Narrator takes a hand of five as well. Five is also the most that a hand may ever
    hold.
  gist: Everyone, the Narrator included, starts with five cards.
  asks:
    - how many cards do we start with
    - how many cards are dealt at the beginning
    - what's my opening hand
    - who shuffles and deals
    - does the GM get cards too
    - how do we set up
    - starting hand size
    - how many does everyone draw when we sit down
    - what size is the initial deal
    - we're about to begin, how many each
    - how many do I deal out
    - does the GM get dealt in

- id: totc.hand-limit
  kind: rule
  title: Five Card Limit
  status: book
  text: >-
    A hand may hold five cards at most, with no exception. You start with five, and you don't draw
    again until the hand is empty.
  gist: No hand ever holds more than five cards.
  asks:
    - what's the maximum hand size
    - how many cards can I hold
    - can I have six cards
    - is there a hand limit
    - can I stockpile or hoard cards
    - most cards at once
    - am I allowed more than five
    - how large can a hand get
    - is there a cap on cards in hand
    - can I stockpile cards
    - what's the most I may be holding

- id: totc.discard
  kind: rule
  title: Play to discard
  status: book
  text: >-
    The only way to be rid of a card is to play it. You may not discard, swap or mulligan cards that
    you dislike. An unwanted off-suit card can be played in a Push, where it is Burned. Played cards
    go to the discard pile after the Reveal.
  gist: A card leaves your hand only by being played.
  asks:
    - can I throw away bad cards
    - can I discard without playing
    - my hand is awful, can I mulligan
    - how do I get rid of cards I don't want
    - can I dump my hand and redraw
    - can I ditch a useless card
    - may I swap junk cards for new ones
    - can I toss, bin or trash cards
    - these cards are no good to me, can I lose them
    - can I cycle my hand
    - can I pitch a card to empty my hand
    - can I trade cards with another player or the deck
    - how do I get rid of useless cards
    - can I redraw a terrible hand
    - may I trade with a friend

- id: totc.recycling
  kind: rule
  title: Recycling
  status: book
  text: >-
    When the last card has been drawn from the deck, shuffle the discard pile and use it as the new
    deck. Cards in people's hands stay where they are.
  gist: When the deck runs out, the discards are shuffled into a new one.
  asks:
    - what happens when the deck runs out
    - the draw pile is empty, now what
    - when do we reshuffle
    - do discards ever come back
    - no cards left to draw from
    - do we shuffle the used cards back in
    - we used up the whole pile
    - somebody needs a card and the deck is finished
    - the stack is exhausted
    - there's nothing left to draw from
    - the stack is used up

- id: totc.empty-deck
  kind: rule
  title: Deck and discards both empty
  status: ruling
  text: >-
    An empty deck is normally remade by shuffling the discards. If there are no discards either, the
    draw yields no card and play goes on without it.
  gist: With no deck and no discards, a draw gives nothing.
  asks:
    - what if the deck and the discard pile are both empty
    - there is nothing left to reshuffle
    - all the cards are in people's hands and I need to draw

- id: totc.new-hand
  kind: rule
  title: Getting new cards
  status: book
  text: >-
    You draw a new hand at the end of your turn, and only if you have zero cards left. There is no
    topping up while you still hold even one. Because of Wear and Tear, each new hand is one card
    smaller than the last: five, four, three, two, one.
  gist: Draw a new hand at the end of your turn, only if you hold no cards.
  asks:
    - when do I draw new cards
    - how do I refill my hand
    - can I draw if I still have a card left
    - do I draw back up after each turn
    - can I top up my hand
    - I've used all my cards, do I get more
    - when do I replenish
    - do I replace the cards I played
    - I'm down to one card, can I take more
    - do I have to be empty before I pick up
    - can I draw mid-turn
    - how do I get more cards
    - do I replace what I've spent
    - when can I pick up more
    - I'm down to one, may I draw

- id: totc.wear-and-tear
  kind: rule
  title: Wear and Tear
  status: book
  text: >-
    Each new hand that a Player draws has one card fewer than the one before: five, then four,
    three, two and one, and after that none. That makes five hands and fifteen cards in all. A new
    hand comes only when the last is used up. Once the fifth is gone, you can still Stand or make a
    One Card Push.
  gist: 'Each new hand is a card smaller: five, four, three, two, one, then none.'
  asks:
    - how many cards is my second hand
    - why is my new hand smaller
    - do I get five cards again when I redraw
    - how many cards do I get in total over a game
    - how many hands do I get
    - does my hand shrink
    - is there fatigue or exhaustion
    - how big is the third hand
    - how many times can I redraw
    - I've emptied my hand twice, how many do I draw now
    - how many cards on my fourth refill
    - do I draw fewer each time
    - why did I only get four cards this time
    - what's the penalty for going through my cards quickly
    - my hands keep getting smaller
    - how many cards do I get for the whole night
    - is there fatigue

- id: totc.wear-reset
  kind: rule
  title: When Wear and Tear resets
  status: ruling
  text: >-
    Wear and Tear starts over, with a hand of five, when a new adventure begins or the Narrator
    declares a new game session. Quitting and resuming a saved game doesn't reset it. If you spend
    your last card defending yourself, you draw your next hand once that exchange is over.
  gist: Hands return to five with a new adventure or session, never by resuming a save.
  asks:
    - when does my hand size go back to five
    - does wear and tear reset next session
    - if I quit and reload do I get a fresh hand
    - does resting restore my cards
    - I used my last card defending, when do I redraw
    - do we start with full hands in a new adventure
    - do I get all my cards back next game night
    - is the shrinking hand permanent
    - when do I recover my full hand
    - does my shrinking hand ever recover
    - do I start fresh next game night

- id: totc.narrator-hand
  kind: rule
  title: The Narrator's hand
  status: book
  text: >-
    The Narrator holds a hand too, and plays it for every NPC. As with the Players, a new hand comes
    only when the old one is completely spent. But Wear and Tear doesn't apply: each of the
    Narrator's hands is a full five cards, however many are drawn.
  gist: The Narrator redraws only when empty, but always to five.
  asks:
    - how many cards does the narrator draw
    - does the GM's hand shrink too
    - does wear and tear affect the narrator
    - can the game master run out of cards
    - when does the narrator refill
    - what cards do enemies use
    - does the DM have limited hands like the players
    - does the GM always draw five
    - why does the narrator get a full hand every time
    - does the GM ever run out
    - how many does the GM redraw

- id: totc.one-card-push
  kind: rule
  title: One Card Push
  status: book
  text: >-
    A Player who has no cards and can't draw another hand, because the fifth is gone, may still
    Push. Go straight to the Reveal, turn up the top card of the deck, and count it as played. If it
    doesn't match the suit it adds nothing, and isn't Burned. This isn't allowed while you hold
    cards or have a new hand to come.
  gist: With all five hands gone, Push by turning up the deck's top card.
  asks:
    - can I push with no cards
    - I'm completely out of cards and hands, what can I do
    - can I flip the top card of the deck instead
    - what happens after my last hand is gone
    - can I push with an empty hand
    - is the one card push burned if it's off suit
    - can I draw blind from the deck rather than use my hand
    - am I helpless once all fifteen cards are spent
    - I've burned through every hand, can I still get a boost
    - what's the last resort when I can't draw any more
    - no cards and no redraws left, can I only stand
    - I've used all fifteen, am I helpless
    - can I gamble on the top of the deck when I have nothing left
