- id: mw.about
  kind: rule
  title: What Merryweather is
  status: book
  text: >-
    In Merryweather you play ordinary high school students. After seeing something dreadful in the
    attic of a ruined mansion, the Ancient, they flee home and find themselves trapped for a year in
    a surreal, dreamlike version of their town. In the end they either master their fears and face
    the Adversary, or are destroyed by it. Kevin Allen designed the game in March 2006 for the Game
    Chef competition, from the ingredients Ancient, Glass and Emotion.
  gist: Four high-schoolers spend a year trapped in a surreal version of their town.
  asks:
    - what is this game about
    - what's the premise or setting
    - who do we play as
    - how old are the characters
    - who wrote or designed the game
    - what contest was it made for, and when
    - what is the town like
    - what genre is it
    - can I play an adult
    - what were the Game Chef ingredients
    - who came up with Merryweather
    - give me an overview for a newcomer
    - give me the elevator pitch
    - what kind of story is this
    - who wrote this thing

- id: mw.ancient
  kind: rule
  title: The Ancient
  status: book
  text: >-
    The Ancient is a derelict mansion, standing on an island in the town's lake. It is said to be
    haunted, and local teenagers dare each other to row out and stay the night. Rumors tell of a
    scientist's experiments, children in the walls and colored lights in the attic. The game opens
    just after the characters have fled from something horrible in that attic. What they saw isn't
    decided beforehand; it is worked out in play. In the last season they must go back.
  gist: The Ancient is the ruined island mansion that the friends fled and must return to.
  asks:
    - what is the Ancient
    - what did we see in the attic
    - where is the haunted house
    - what happened before the game starts
    - what's on the island in the lake
    - what are the rumors about the old mansion
    - do we decide up front what scared us
    - why did the kids row out there
    - what's the story with the creepy old house
    - why are we running away at the start
    - what's that spooky building on the island
    - what did we see upstairs
    - what were we running from

- id: mw.players
  kind: rule
  title: Four players, no game master
  status: book
  text: >-
    Merryweather is for exactly four players, one for each suit. There is no game master: everyone
    has a character, and the four take turns as Narrator. In the rules, "player" usually means one
    of the three who aren't narrating at the moment. In Cardteller the AI fills any empty seat.
  gist: Exactly four play, and they take turns as Narrator.
  asks:
    - how many players do we need
    - can we play with three people
    - can five play
    - is there a GM
    - who runs the game
    - does someone have to be the dungeon master
    - can I play solo
    - we're one person short
    - what's the group size
    - only three of us showed up, does it still work
    - can two people play
    - what if we have six
    - we're a person short
    - can five of us join in
    - can I play on my own
    - does somebody have to run it

- id: mw.setup
  kind: rule
  title: What you need
  status: book
  text: >-
    You need the rules with their Game Calendar, an ordinary deck of 52 playing cards with the
    jokers taken out, and a clock, since narration is timed. Pencils and scrap paper help with
    notes. No dice are used. Clear away distractions, switch off phones, and sit facing one another,
    one to each side, like north, south, east and west.
  gist: You need playing cards without jokers, the calendar and a clock.
  asks:
    - what do we need to play
    - what kind of deck is used
    - do we use the jokers
    - how should we sit
    - do we need dice
    - what materials or supplies should I bring
    - do we need a timer
    - how do we set up the table
    - are phones allowed
    - should the jokers be removed
    - is a normal poker deck OK
    - what supplies should be on the table
    - do the jokers stay in
    - what stuff is needed before we begin

- id: mw.length
  kind: rule
  title: How long a game lasts
  status: book
  text: >-
    A whole game takes eight hours: four sessions of two hours each. Each session is one season of
    the story's year and has three scenes of 40 minutes, making twelve scenes in all.
  gist: 'Four two-hour sessions of three 40-minute scenes: eight hours in all.'
  asks:
    - how long does the game take
    - how many sessions is a campaign
    - how long is one session
    - how many scenes are there
    - how many scenes per season
    - how many evenings do we need
    - what's the total play time
    - how many hours should we plan for
    - can we finish in one night
    - can we finish in one sitting
    - how much of my weekend does it take
    - how many meetings is a campaign

- id: mw.no-sexual-content
  kind: rule
  title: No sexual content
  status: house
  text: >-
    The characters are high-schoolers, so Cardteller keeps sexual content out of every game of
    Merryweather, whatever a model, a player or an imported book supplies. No setting changes this.
  gist: The characters are high-schoolers, so the story has no sexual content.
  asks:
    - is adult content allowed
    - can I turn off the content filter
    - are there limits on mature themes
    - why was my text blocked
    - is the game safe for teenagers
    - are sex scenes or nudity allowed
    - can the characters have a romance
    - is adult material allowed
    - can things get steamy
    - is there a way to turn off the filter
