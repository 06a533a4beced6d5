# A premise's weapons, and the names for adventures/frame.yaml where a format-1 save has none.
# The first setting with one of its `words` in the premise is used, and the last if none has.
settings:
  - words: space spaceship starship planet alien aliens robot robots android mars moon orbit galaxy cyberpunk cyber hacker station colony
    foe: [Director Kade, Commodore Yashin, Doctor Oyelaran]
    ally: [Pilot Renn, Technician Abara]
    thug: [the security drone, the bounty hunter]
    start: [the docking ring, the transit bar]
    road: [the service tunnels, the debris field]
    secret: [the abandoned laboratory, the relay station]
    lair: [the command spire, the reactor core]
  - words: pirate pirates ship sea ocean island sail sailor treasure navy submarine whale
    foe: [Captain Harrow, Governor Delacroix]
    ally: [Salt Annie, Bosun Okafor]
    thug: [the first mate, the harpooner]
    start: [the harbour tavern, the fish market]
    road: [the reef passage, the mangrove swamp]
    secret: [the wrecked galleon, the dark lighthouse]
    lair: [the sea fort, the smugglers' cave]
  - words: dragon wizard witch magic king queen knight castle elf goblin sword curse cursed kingdom dungeon princess prince samurai temple
    foe: [Lord Malverne, Queen Ysolt, Magister Crake]
    ally: [Goodwife Tansy, Brother Wick]
    thug: [the black knight, the huntsman]
    start: [the crossroads inn, the market square]
    road: [the mountain pass, the old forest]
    secret: [the ruined shrine, the hermit's tower]
    lair: [the high keep, the hall under the hill]
  - words: ghost haunted vampire zombie zombies cult demon monster horror werewolf undead plague
    foe: [Reverend Sallow, Madame Orlok]
    ally: [Sexton Pruitt, Nurse Adeyemi]
    thug: [the groundskeeper, the masked acolyte]
    start: [the last lit house, the shuttered inn]
    road: [the sunken lane, the old cemetery]
    secret: [the burnt chapel, the closed asylum]
    lair: [the manor, the crypt]
  - words: ""
    foe: [Victor Strand, Helena Crowe, Mr. Lacey]
    ally: [Dot Kowalski, Sam Adair]
    thug: [the bodyguard, the enforcer]
    start: [the all-night cafe, the railway station]
    road: [the old docks, the river crossing]
    secret: [the burnt-out office, the empty warehouse]
    lair: [the walled estate, the unfinished tower]
