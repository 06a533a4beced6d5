- id: mw.suits
  kind: rule
  title: Choosing a suit and a character
  status: book
  text: >-
    To make a character, each player takes a different suit and chooses its Jack, Queen or King as
    their character card. No suit is stronger than another, but the face that you choose sets your
    character's pair of emotions. There are no stats or skills. Keep the character card, and give
    the suit's other two faces away, one to each neighbor. The suit's Ace to 10 are your hand.
  gist: Each player takes a suit, and one of its three faces as their character.
  asks:
    - how do I make a character
    - how do we choose suits
    - is one suit better than another
    - which card represents my character
    - does it matter if I pick the king, queen or jack
    - do characters have stats or skills
    - can two players share a suit
    - what happens in character creation
    - is there an advantage to clubs over diamonds
    - which suit should I take
    - how do I pick who I play
    - how do I create a teenager
    - do we have attributes or classes
    - does it matter if I go red or black
    - which picture card is me

- id: mw.hand
  kind: rule
  title: The hand
  status: ruling
  text: >-
    Your hand is the ten number cards of your suit, Ace to 10, and the Ace counts as 1. Ace to 5 are
    Story Cards and 6 to 10 are Narration Cards. Nothing is shuffled, dealt or drawn. Your character
    card isn't in the hand: it is never spent, and never pulled.
  gist: Your hand is the Ace to 10 of your suit.
  asks:
    - what cards do I start with
    - how many cards are in my hand
    - is the ace high or low
    - do we shuffle and deal
    - can I spend my character card
    - what's the ace worth
    - do I ever draw new cards
    - can my own character card be pulled
    - is an ace one or eleven
    - which cards do I hold
    - what am I holding at the start
    - is there a draw pile
    - how many cards does everyone get

- id: mw.passing-faces
  kind: rule
  title: Passing face cards
  status: book
  text: >-
    After choosing your character from your suit's three face cards, pass the other two away: one to
    the player on your left and one to the player on your right. You receive two in the same way.
    They stay out of your hand, and may later become Key NPCs.
  gist: Give your two unused faces away, one to each neighbor.
  asks:
    - what do I do with the other two face cards
    - who gets the faces I didn't choose
    - do I pass cards to my neighbors
    - where do the leftover royals go at setup
    - how many face cards do I start with
    - I chose the King, what happens to my Queen and Jack
    - who do I hand my spare court cards to
    - who gets the two royals that I didn't choose
    - what do I do with my leftover picture cards

- id: mw.reserve
  kind: rule
  title: The reserve of faces
  status: ruling
  text: >-
    The two face cards that your neighbors give you form a reserve, kept beside your hand. A face
    from it can be spent in three ways: to introduce a Key NPC, to shrug off a negative emotion, or
    to escape the Adversary. Faces are never fanned for a Challenge Pull.
  gist: Your two received faces pay for Key NPCs, shrugging off and escapes.
  asks:
    - what are face cards for
    - what can I spend a face card on
    - are face cards part of my hand
    - do I include kings and queens when I fan my cards
    - can a jack be drawn in a pull
    - what do I do with the picture cards my neighbors gave me
    - do the faces I was given get mixed in with my number cards
    - why should I hang on to my face cards
    - what can I spend royals on
    - why am I holding somebody else's court cards
    - are kings and queens in my hand or set aside

- id: mw.scene-end
  kind: rule
  title: The end of a scene
  status: book
  text: >-
    When a scene ends, every Narration Card and Story Card played face up during it goes back to the
    hand of whoever played it. Face cards laid down as Key NPCs stay on the table. Cards traded to
    another player don't come home until the season ends.
  gist: When a scene ends, everyone takes back the number cards that they played.
  asks:
    - when do I get my cards back
    - do played cards return to my hand
    - what happens at the end of a scene
    - is a spent card gone for good
    - when does my hand refresh
    - what resets between scenes
    - do NPC cards get picked up after the scene
    - I've used all my cards, now what
    - a new scene is starting, do I pick up the cards I played
    - do I take back the 8 and the 3 I put down
    - can I reuse the same card in the next scene
    - are cards on the table recovered
    - how often can I play each card
    - do I get my cards back
    - when can I pick up what I've used

- id: mw.season-end
  kind: rule
  title: The end of a season
  status: book
  text: >-
    When a season (a session) ends, traded number cards return to the player of their suit. Face
    cards never go back: they stay with whoever holds them, or on the table as Key NPCs. Before
    packing up, write down who holds which cards, which Key NPCs are in play, and who has used the
    Birthday Rule.
  gist: Traded number cards go home; faces stay where they are.
  asks:
    - what happens at the end of a session
    - what should we write down between sessions
    - do I get my face cards back
    - what carries over to the next season
    - what resets between seasons
    - how do we save our game for next week
    - do spent face cards ever return
    - we're stopping for the night, what do we record
    - what bookkeeping is there after a season
    - what resets between game nights
    - how do we save our place for next week
    - what do we do when packing up

- id: mw.traded-cards
  kind: rule
  title: Traded cards
  status: book
  text: >-
    Number cards that you hand to another player, in a buy-out or to buy a face, are theirs to use
    for the rest of the season. They don't return at the end of the scene; if played, they go back
    to the one who played them. At the season's end they return to their own suit's player. Traded
    face cards never return.
  gist: Cards paid to another player are theirs until the season ends.
  asks:
    - when do I get back cards I gave to another player
    - can I use cards someone paid me
    - do traded cards come back after the scene
    - who keeps the cards from a buyout
    - how long does she keep the cards I paid her
    - I paid two cards for a face, when are they mine again
    - are cards I gave away lost for good
    - I handed a friend one of mine, when is it returned
    - may I use the ones that I was paid with
    - how long does she keep what I gave her
