# The full-length adventures on offer, each a file in adventures/, and the preset characters.
premises: [heist, fantasy, space, western]

# One Great Trait, three Good and one Fair. `arms` picks a weapon from the adventure's `armory`.
presets:
  thief:
    concept: a thief with a conscience
    traits: Security great, Sneaking good, Spin Doctor good, Athletics good, Melee fair
    arms: [light]
  fighter:
    concept: an old soldier for hire
    traits: Melee great, Firearms good, Hand Weapons good, Athletics good, Intimidation fair
    arms: [light, heavy]
    armor: leather
  talker:
    concept: a charmer who owes everybody money
    traits: Spin Doctor great, Allure good, Psychology good, Connections good, Sneaking fair
    arms: [light]
  detective:
    concept: an investigator who cannot let things lie
    traits: Investigation great, Interrogation good, Senses good, Melee good, Sneaking fair
    arms: [light, heavy]
  scout:
    concept: a guide who has been everywhere once
    traits: Athletics great, Senses good, Sneaking good, Firearms good, Grit fair
    arms: [light, heavy]
  mechanic:
    concept: a tinkerer with burnt fingers
    traits: Mechanical great, Electronics good, Security good, Athletics good, Melee fair
    arms: [light]
  doctor:
    concept: a doctor who was struck off for the right reasons
    traits: Medical great, Academics good, Psychology good, Grit good, Investigation fair
    arms: [light]

names: [Ines, Tobias, Wren, Okoro, Lucan, Petra, Idris, Marguerite, Sunil, Hattie, Joaquin, Noor]
