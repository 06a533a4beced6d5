# Descriptions of characters, each with the Traits that would suit it. Model-labelled.
# `custom` stands for any Trait outside the book's 25.
# `armed` says whether the description calls for a weapon, where it is plain.
tuning:
  - {is: a retired sea captain with a bad knee and a harpoon, suits: [Sailing], armed: true}
  - {is: a nervous pastry chef, suits: [Cooking, Baking], armed: false}
  - {is: a hedgehog who reads too much, suits: [Academics], armed: false}
  - {is: a disgraced knight in dented plate armour, suits: [Hand Weapons], armed: true}
  - {is: a teenage hacker who never leaves her laptop, suits: [Electronics], armed: false}
  - {is: a village midwife, suits: [Medical], armed: false}
  - {is: an ex-cop with a revolver and a drinking problem, suits: [Investigation, Interrogation, Firearms], armed: true}
  - {is: a pacifist monk who refuses to carry a gun, suits: [Grit, Intuition, Academics], armed: false}
  - {is: a huge quiet man who used to wrestle bears, suits: [Brawn, Melee]}
  - {is: a taxidermist, suits: [custom], armed: false}
  - {is: a silver-tongued seller of fake relics, suits: [Spin Doctor], armed: false}
  - {is: an elf ranger with a longbow and a coil of rope, suits: [Firearms, Senses, Athletics], armed: true}
  - {is: a getaway driver who can't fight, suits: [Driving], armed: false}
  - {is: a gossipy old lady who knows everyone in town, suits: [Connections], armed: false}
  - {is: a jazz trumpeter down on his luck, suits: [Music], armed: false}
# Written before the examples in the corpus, and never tuned on.
held_back:
  - {is: a burnt-out paramedic on her last shift, suits: [Medical], armed: false}
  - {is: an orphan who picks pockets at the railway station, suits: [Sneaking, Underground]}
  - {is: a professor of dead languages with ink on his cuffs, suits: [Academics], armed: false}
  - {is: a one-eyed bounty hunter carrying a sawn-off shotgun, suits: [Firearms, Investigation], armed: true}
  - {is: a dockside bruiser who collects debts for the mob, suits: [Intimidation, Brawn, Melee]}
  - {is: a fading film star who can still turn heads, suits: [Allure], armed: false}
  - {is: a girl who takes clocks apart to see how they work, suits: [Mechanical], armed: false}
  - {is: a wandering ronin with his father's katana, suits: [Hand Weapons], armed: true}
  - {is: a tabloid reporter with a camera and no shame, suits: [Investigation, Interrogation], armed: false}
  - {is: a marriage counsellor who sees through everybody, suits: [Psychology], armed: false}
  - {is: a trapeze artist who ran away from the circus, suits: [Athletics], armed: false}
  - {is: a long-haul trucker with a thermos, suits: [Driving], armed: false}
  - {is: a safe-cracker just out of prison, suits: [Security]}
  - {is: a palm reader whose guesses are alarmingly right, suits: [Intuition], armed: false}
  - {is: a senator's aide with a very full address book, suits: [Connections], armed: false}
  - {is: a riverboat card sharp with a derringer up her sleeve, suits: [Spin Doctor, Gambling], armed: true}
  - {is: an elderly beekeeper, suits: [custom], armed: false}
  - {is: a bloodhound who never loses a scent, suits: [Senses], armed: false}
  - {is: a washed-up prizefighter with a soft heart, suits: [Melee, Brawn]}
  - {is: an apprentice sorceress who keeps setting things on fire, suits: [Magic], armed: false}
  - {is: a ship's android that talks to computers, suits: [Electronics], armed: false}
  - {is: a bomb disposal officer with ice in her veins, suits: [Grit, Mechanical, Demolitions]}
  - {is: a pawnbroker who buys stolen goods and asks no questions, suits: [Underground], armed: false}
  - {is: a dwarf with an enormous hammer and a short temper, suits: [Hand Weapons, Brawn], armed: true}
  - {is: a shy glassblower, suits: [custom], armed: false}
  - {is: a mouse who creeps about the palace unnoticed, suits: [Sneaking], armed: false}
  - {is: an inquisitor who always gets a confession, suits: [Interrogation]}
  - {is: a Sherpa who has summited Everest nine times, suits: [Athletics], armed: false}
  - {is: a snake-oil salesman, suits: [Spin Doctor], armed: false}
  - {is: "an army sharpshooter, deaf in one ear", suits: [Firearms], armed: true}
  - {is: a kindergarten teacher who has seen it all, suits: [Academics, Psychology, Grit], armed: false}
  - {is: a lobster fisherman in yellow oilskins, suits: [Sailing, Fishing], armed: false}
