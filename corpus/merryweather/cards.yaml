# What a rules question is told of a card that it names. See corpus/README.md.
deck: playing
cards:
  - ranks: [1, 2, 3, 4, 5]
    called: Story Card
    says: >-
      The {name} is a Story Card. Play it face up, at any time, to buy the Story Principle of a date
      in this season that shows your suit and the number {rank}. It comes back when the scene ends.
    passages: [mw.story-cards, mw.purchase]
  - ranks: [6, 7, 8, 9, 10]
    called: Narration Card
    says: >-
      The {name} is a Narration Card. Play it face up to Grab Narration, and you are the Narrator
      for {rank} minutes. It comes back when the scene ends.
    passages: [mw.narration-cards, mw.grab]
  - ranks: [11, 12, 13]
    called: face card
    says: >-
      The {name} is a face card. As a character, its emotions are {mw.emotions}. As a Key NPC, it is
      {mw.archetypes}. From your reserve, it can introduce a Key NPC, shrug off a negative emotion
      or escape the Adversary.
    passages: [mw.reserve, mw.emotions, mw.archetypes]
