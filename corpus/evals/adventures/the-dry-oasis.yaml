# Held back: don't tune on this file or its lines.
title: The Dry Oasis
premise: The spring at Qasr Amal stopped three days ago and your caravan has one day's water. Make it flow again.
start: camp
carrying: [waterskin, knife]

places:
  camp:
    name: the caravan camp
    look: Striped tents and kneeling camels under dying palms.
    exits: [bazaar, spring]
  bazaar:
    name: the bazaar
    look: Shuttered stalls and a smell of cumin and dust.
    exits: [{to: palace, behind: lion}]
  spring:
    name: the dry spring
    look: A basin of cracked mud with a carved rim.
    exits: [shrine]
  shrine:
    name: the ruined shrine
    look: Half a dome and a wall of faded paintings.
    exits: [{to: channel, hidden_until: stair}]
  channel:
    name: the underground channel
    look: Smooth stone and the ghost of a current.
    exits: [{to: palace, behind: rubble}]
  palace:
    name: the governor's courtyard
    look: Blue tiles and suspiciously green lemon trees.

people:
  hadi:
    name: Old Hadi
    pronouns: he
    role: the camel driver
    at: camp
    manner: Addresses his remarks to the camels.
    wants: to lose no more animals
    attitude: friendly
  noor:
    name: Noor
    pronouns: she
    role: a goatherd
    at: spring
    manner: Stands on one leg and misses nothing.
    wants: her lost flute
    attitude: wary
    won_by: [{gave: flute}]
  samira:
    name: Samira
    pronouns: she
    role: a spice merchant
    at: bazaar
    manner: Whispers behind a fan.
    wants: customers
    attitude: friendly
  hermit:
    name: Brother Idris
    pronouns: he
    role: a hermit
    at: shrine
    manner: Croaks one word at a time.
    wants: a drink
    attitude: wary
    won_by: [{gave: waterskin}]
  governor:
    name: Governor Bashir
    pronouns: he
    role: the seller of the only water in town
    at: palace
    manner: Smiles and dabs his wrists with rosewater.
    wants: to pay off the Sultan's tax collector
    attitude: hostile
    traits: "Hand Weapons good, Spin Doctor great"
    weapon: scimitar 3

things:
  waterskin: {name: a waterskin, look: Three mouthfuls left.}
  knife: {name: a curved knife, look: Horn-handled.}
  rope: {name: a coil of rope, at: camp, look: Black goat hair.}
  shovel: {name: a shovel, at: spring, look: Left by someone who gave up.}
  shard: {name: a wax seal, at: spring, look: A broken crimson disc with a stamp on it.}
  flute: {name: a reed flute, at: shrine, look: Thin and tied with blue thread.}
  dates: {name: a basket of dates, at: bazaar, look: Set out for any traveller.}
  mirror: {name: a copper mirror, at: bazaar, look: Small and round. Someone threw it out.}
  amulet: {name: a lion-tamer's amulet, at: hermit, look: A yellow tooth on a thong.}
  jar: {name: a stoppered jar, at: palace, behind: ward, look: Tall and green. It sweats and sometimes knocks.}

facts:
  bottled:
    text: The governor has shut the spirit of the spring in a jar.
    about: why the spring stopped; the spirit; the water
    from: [noor, shard, hermit]
  debt:
    text: The governor owes the Sultan three years of taxes.
    about: the governor; the price of water; taxes
    from: [samira, hadi]
  stair:
    text: Steps under the shrine's altar lead to a channel that runs beneath the palace.
    about: the shrine; old tunnels; another way into the palace
    from: [hadi, shrine, hermit]

obstacles:
  lion:
    name: a chained lion
    difficulty: great
    opened_by: [{has: amulet}]
    fails: The chain is longer than it looked.
    harm: 2
  rubble:
    name: a fall of rubble
    difficulty: good
    opened_by: [{has: shovel}]
    fails: More of the roof comes down.
    harm: 1
  ward:
    name: a ring of blue fire
    difficulty: good
    opened_by: [{ally: governor}, {down: governor}]
    fails: The flames leap up and cry thief.
    harm: 1

clocks:
  thirst:
    name: The water runs out
    every: 15
    steps:
      - The shadows shrink to nothing.
      - {text: Hadi goes to beg for water., moves: {hadi: bazaar}}
      - The first camel lies down on its side.
      - {text: The caravan sells itself into service for a drink., loses: true}

endings:
  - text: The jar bursts in the basin and the spring comes up laughing.
    when: [{has: jar}, {at: spring}]
  - text: The governor frees the spirit in return for a share of the caravan's trade.
    when: [{knows: bottled}, {knows: debt}, {ally: governor}]
