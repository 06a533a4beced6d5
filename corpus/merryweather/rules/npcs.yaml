- id: mw.npcs
  kind: rule
  title: Ordinary NPCs
  status: book
  text: >-
    The town is full of odd people, any of whom may turn out a friend or a monster. The Narrator may
    introduce ordinary NPCs in any scene, and they cost no card. Only Key NPCs, the ones that matter
    to the plot, need a face card.
  gist: The Narrator may bring in ordinary townspeople at any time, for free.
  asks:
    - does every NPC need a face card
    - can I add a minor character for free
    - when can I introduce townspeople
    - what's the difference between a regular NPC and a key NPC
    - do background extras cost anything
    - I just want a waitress or passer-by to say a line, does that take a face card
    - can I make up people without spending anything
    - are background extras free
    - can I invent a passer-by
    - does a minor townsperson need a card

- id: mw.key-npcs
  kind: rule
  title: Key NPCs
  status: book
  text: >-
    Key NPCs are the important supporting characters that the Glass Skeleton calls for in certain
    scenes. To introduce one, the Narrator plays any face card from their reserve. The card fixes
    the NPC's Archetype, which should drive how it is played, and then stays on the table for good.
    The Narrator invents the looks, voice and manner, and may buy Story Principle to tie the NPC to
    the town.
  gist: A Key NPC is introduced with a face card, which sets its Archetype.
  asks:
    - what is a key NPC
    - how do I introduce an important character
    - which card do I play for a major NPC
    - can I choose any face card for the NPC
    - what decides an NPC's personality
    - can I attach a story principle to an NPC
    - does the NPC's card stay on the table
    - who decides what the NPC looks like
    - the skeleton calls for an NPC, how do I bring them in
    - how do I create and role-play a key NPC
    - how do I bring in a major supporting character
    - what does it take to add someone important to the plot

- id: mw.required-npcs
  kind: rule
  title: Which scenes require a Key NPC
  status: book
  text: >-
    Five scenes require a Key NPC: season 1 scene 2 (a friendly stranger, positive), season 2 scene
    1 (positive), season 2 scene 3 (the Adversary, negative), season 3 scene 3 (someone who knows
    the Adversary, either disposition) and season 4 scene 1 (an obstructor, negative). The game's
    first scene has none. In the other six it is up to the Narrator.
  gist: Five scenes require a Key NPC, and six leave it to the Narrator.
  asks:
    - which scenes need a key NPC
    - when is an NPC mandatory
    - how many key NPCs are there in a game
    - do I have to introduce an NPC in every scene
    - what does narrator discretion mean
    - when must an important townsperson appear
    - which parts of the plot need a royal played

- id: mw.optional-npcs
  kind: rule
  title: Optional Key NPCs
  status: house
  text: >-
    Only eight face cards can become Key NPCs, and five scenes require one. So an optional Key NPC
    is allowed only while enough faces would remain for every required one still to come. An
    ordinary NPC is always free.
  gist: Faces needed for required Key NPCs can't go to optional ones.
  asks:
    - why can't I add another key NPC
    - can we run out of face cards for NPCs
    - is there a limit on extra key NPCs
    - can I add a key NPC when the scene doesn't call for one
    - why won't it let me add another big character
    - could we run out of royals for the plot

- id: mw.archetypes
  kind: rule
  title: The twelve Archetypes
  status: book
  text: >-
    A Key NPC's face card sets its Archetype, which guides its attitude and motives. Each has a
    positive and a negative disposition. King of Spades: Collector or Thief. Queen of Spades:
    Architect or Destroyer. Jack of Spades: Innocent or Martyr. King of Clubs: Professor or
    Deceiver. Queen of Clubs: Leader or Dominator. Jack of Clubs: Believer or Righteous. King of
    Hearts: Victim or Vengeful. Queen of Hearts: Explorer or Conqueror. Jack of Hearts: Doctor or
    Sadist. King of Diamonds: Bon Vivant or Devourer. Queen of Diamonds: Superstitious or Ritualist.
    Jack of Diamonds: Prudent or Judge.
  gist: A Key NPC's face card gives its Archetype, positive or negative.
  asks:
    - what is an archetype
    - list the NPC archetypes
    - what kind of NPC does each face card make
    - what NPC is the King, Queen or Jack of Spades
    - which archetypes do the Clubs faces give
    - what sort of person is a Hearts card as an NPC
    - what's the archetype if I play a Diamonds face
    - which card is the collector or thief
    - which card gives the architect or destroyer
    - what's the negative side of the innocent, the martyr
    - who is the professor or deceiver
    - which card is the leader or dominator
    - what's the dark version of the believer, the righteous
    - which NPC is the victim or vengeful
    - which card makes an explorer or conqueror
    - which card is the doctor or sadist
    - what's the opposite of the bon vivant or devourer
    - who is superstitious or a ritualist
    - which card is prudent or the judge
    - what is the king as a villain, with negative disposition
    - I played the Queen of Clubs for an NPC, what are they like
    - which face card do I need for a particular archetype
    - what's the hostile or friendly version of this NPC card
    - what role does this picture card give a townsperson
    - list the personality types for supporting characters

- id: mw.dispositions
  kind: rule
  title: Dispositions
  status: book
  text: >-
    Every Archetype has a positive and a negative disposition. The Glass Skeleton says which one a
    Key NPC enters with; where it leaves that open, the Narrator chooses. The stranger of season 1
    scene 2 is positive. A disposition could change only if the Glass Skeleton said so, and it never
    does.
  gist: The Glass Skeleton sets a Key NPC's disposition, and it never changes.
  asks:
    - what is a disposition
    - who decides if an NPC is good or bad
    - can an NPC change from friendly to hostile
    - do NPCs flip like our emotions do
    - is the key NPC positive or negative
    - can an ally turn evil later
    - could a helpful NPC betray us and switch to their negative side
    - can we redeem a negative NPC
    - is the new character nice or nasty
    - who picks whether they are friend or foe
    - can an ally switch sides

- id: mw.buy-face
  kind: rule
  title: Buying a face card
  status: book
  text: >-
    A Narrator who must introduce a Key NPC and has no face card either buys one from another player
    or forfeits the narration. The price is two cards, a Narration Card plus a Story Card, both from
    the hand and not already played. The other player can't refuse, but chooses which face to hand
    over, and keeps the payment until the season ends.
  gist: Pay a Narration Card plus a Story Card for a face; nobody may refuse.
  asks:
    - I need a key NPC but have no face cards
    - how do I get a face card from another player
    - what does a face card cost
    - can I refuse to sell my face card
    - who picks which face is sold
    - can I pay with cards I've already played
    - can I trade for a king or queen
    - the scene needs a key NPC and I've spent all my faces
    - the narrator wants my last queen, can I say no
    - I'm narrating and out of face cards, what do I do
    - can I borrow a face card
    - I'm out of picture cards and the scene needs one
    - can I get a royal from a friend
    - what's the going rate for someone's queen

- id: mw.forfeit
  kind: rule
  title: Forfeiting narration
  status: book
  text: >-
    A Narrator who has no face card for a required Key NPC, and can't or won't buy one, forfeits the
    rest of their time. The others may then Grab Narration just as if the time had run out, but only
    a player who holds a face card may take it.
  gist: A Narrator with no face, who doesn't buy one, gives up the narration.
  asks:
    - what if I can't afford a face card
    - what does forfeiting mean
    - do I lose my turn if I can't introduce the NPC
    - who can take over after a forfeit
    - what if I don't want to buy a face
    - I have no face and nothing to buy one with, must I stop narrating
    - I can't afford a picture card, do I lose my go
    - what if I won't pay for the required character

- id: mw.forfeit-untaken
  kind: rule
  title: A forfeit that nobody takes up
  status: house
  text: >-
    If a Narrator forfeits and nobody Grabs Narration, the next player around the table who holds a
    face card becomes the Narrator, in overtime. If only seats that never narrate hold one, a
    Narrator who can't pay is handed one free.
  gist: If nobody grabs after a forfeit, the next seat with a face narrates.
  asks:
    - the narrator forfeited and no one wants to take over
    - who narrates if nobody grabs after a forfeit
