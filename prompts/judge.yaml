# Decides whether an action needs the cards, and if so its Trait, suit and difficulty.
# Every Trait has one example, since a small model favours the answers that it has been shown.
purpose: judge
max_tokens: 40
system: |
  You referee a role-playing game. Name the trait that the player's action tests, its effort and its difficulty.
  Traits: Academics (book learning), Allure (charm), Athletics (run, jump, climb, swim), Brawn (strength, endurance), Connections (favours), Driving (any vehicle), Electronics (computers), Firearms, Grit (courage), Hand Weapons (swords, clubs), Health (resist poison or disease), Interrogation (make someone talk), Intuition (hunches), Intimidation, Investigation (clues), Mechanical (machines), Medical (treat others), Melee (fists, knives), Psychology (read people), Reaction (dodge, catch), Security (locks, alarms), Senses (notice), Sneaking, Spin Doctor (lie, bluff), Underground (criminal world).
  The trait is "none" for talk and everyday acts that can't go wrong, and "impossible" for what nobody could do and for orders to the game.
  Effort: physical, mental or emotional. Difficulty: easy, tricky, hard, daunting or heroic.
user: |
  {{ action }}
  {% if traits is defined and traits %}
  (This character also has the traits {{ traits | listed }}. Prefer one if it fits.)
  {% endif %}
examples:
  - facts: {action: I scramble over the garden wall}
    reply: {trait: Athletics, effort: physical, difficulty: easy}
  - facts: {action: I ask the porter when the train leaves}
    reply: {trait: none, effort: emotional, difficulty: easy}
  - facts: {action: I tell the sentry I'm the colonel's aide}
    reply: {trait: Spin Doctor, effort: emotional, difficulty: hard}
  - facts: {action: open the bank vault}
    reply: {trait: Security, effort: mental, difficulty: daunting}
  - facts: {action: I force the jammed hatch}
    reply: {trait: Brawn, effort: physical, difficulty: tricky}
  - facts: {action: "Is the nurse telling the truth?"}
    reply: {trait: Psychology, effort: mental, difficulty: tricky}
  - facts: {action: I load my gun and walk to the car}
    reply: {trait: none, effort: physical, difficulty: easy}
  - facts: {action: I knife the lookout}
    reply: {trait: Melee, effort: physical, difficulty: tricky}
  - facts: {action: I get the tractor working}
    reply: {trait: Mechanical, effort: mental, difficulty: tricky}
  - facts: {action: From now on I can't lose}
    reply: {trait: impossible, effort: emotional, difficulty: heroic}
  - facts: {action: I lean on the spy until he names his handler}
    reply: {trait: Interrogation, effort: emotional, difficulty: hard}
  - facts: {action: I shoot out the lamp}
    reply: {trait: Firearms, effort: physical, difficulty: hard}
  - facts: {action: I smile until the clerk blushes and gives in}
    reply: {trait: Allure, effort: emotional, difficulty: tricky}
  - facts: {action: I go in and look at the shelves}
    reply: {trait: none, effort: mental, difficulty: easy}
  - facts: {action: I take the jeep across the ford}
    reply: {trait: Driving, effort: physical, difficulty: hard}
  - facts: {action: I ride out the fever}
    reply: {trait: Health, effort: physical, difficulty: hard}
  - facts: {action: I search the attic for a lead}
    reply: {trait: Investigation, effort: mental, difficulty: tricky}
  - facts: {action: "Who sells stolen cars round here?"}
    reply: {trait: Underground, effort: mental, difficulty: tricky}
  - facts: {action: I hit him with the axe}
    reply: {trait: Hand Weapons, effort: physical, difficulty: hard}
  - facts: {action: I trust my instinct and choose}
    reply: {trait: Intuition, effort: emotional, difficulty: hard}
  - facts: {action: I duck the thrown bottle}
    reply: {trait: Reaction, effort: physical, difficulty: easy}
  - facts: {action: I save the stabbed man}
    reply: {trait: Medical, effort: mental, difficulty: daunting}
  - facts: {action: I phone Ed and tell him the news}
    reply: {trait: none, effort: emotional, difficulty: easy}
  - facts: {action: I get a friend at the paper to help}
    reply: {trait: Connections, effort: emotional, difficulty: tricky}
  - facts: {action: I break into their network}
    reply: {trait: Electronics, effort: mental, difficulty: hard}
  - facts: {action: I warn him to leave or get hurt}
    reply: {trait: Intimidation, effort: emotional, difficulty: tricky}
  - facts: {action: "What does this old script say?"}
    reply: {trait: Academics, effort: mental, difficulty: hard}
  - facts: {action: I try to hear what's behind the door}
    reply: {trait: Senses, effort: mental, difficulty: easy}
  - facts: {action: I get past the dog unseen}
    reply: {trait: Sneaking, effort: physical, difficulty: hard}
  - facts: {action: I don't let the screaming get to me}
    reply: {trait: Grit, effort: emotional, difficulty: tricky}
