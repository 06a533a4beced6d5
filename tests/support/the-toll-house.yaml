# A small adventure with one of everything. Each fact has a word that is nowhere else.
title: The Toll House
premise: The keeper has locked up the town's charter.
goal: Bring the charter to the yard
lost: The town pays tolls for ever.
start: yard
carrying: [lantern]
names: [Perrin, Quill]
places:
  yard:
    name: the yard
    look: Cobbles and a horse trough.
    details: [A shutter bangs.]
    exits: [kitchen, stable, {to: office, behind: door}]
  kitchen:
    name: the kitchen
    look: Copper pans over a cold range.
    exits: [pantry, {to: tunnel, hidden_until: passage}]
  pantry:
    name: the pantry
    look: Shelves of pickles.
    hampers: [Security]
    exits: [{to: cellar, behind: hatch}]
  stable:
    name: the stable
    look: Straw and harness.
    favours: [Security]
    exits: [{to: loft, behind: padlock}, {to: roof, behind: wall}]
  office: {name: the office, look: Ink and dust.}
  tunnel: {name: the tunnel, look: Wet brick., exits: [office]}
  cellar: {name: the cellar, look: Barrels.}
  loft: {name: the loft, look: Old hay.}
  roof: {name: the roof, look: Loose slates.}
people:
  nell:
    name: Nell
    pronouns: she
    role: the cook
    at: yard
    manner: Hums between sentences.
    wants: a quiet life
    says: Mind the puddles.
    attitude: friendly
  osric:
    name: Osric
    pronouns: he
    role: the groom
    at: stable
    manner: Chews a straw.
    wants: his flask back
    won_by: [{gave: flask}]
  grimm:
    name: Grimm
    pronouns: he
    role: the keeper
    at: office
    attitude: hostile
    traits: Melee fair
    weapon: cudgel 2
things:
  lantern: {name: a lantern, look: Half full of oil.}
  bucket: {name: a bucket, at: yard, look: It leaks.}
  pump: {name: a pump, at: yard, fixed: true}
  flask: {name: a silver flask, at: kitchen}
  diary: {name: a diary, at: kitchen}
  cleaver: {name: a cleaver, at: kitchen, weapon: 3}
  breastplate: {name: a breastplate, at: kitchen, armor: 4}
  wire: {name: a length of wire, at: kitchen, helps: [Security]}
  coin: {name: a gold coin, at: pantry, hidden: true}
  key: {name: a brass key, at: osric}
  purse: {name: a purse, at: grimm}
  charter: {name: the charter, at: office}
facts:
  passage: {text: Smugglers dug a way in behind the range., about: the secret passage, from: [nell, diary]}
  debts: {text: The keeper owes a fortune to a moneylender., about: the tolls, from: [osric]}
  heir: {text: The true heiress lives in Zanzibar., about: the inheritance, from: [grimm]}
obstacles:
  door:
    name: an oak door
    difficulty: good
    opened_by: [{has: key}]
    fails: The hinges shriek.
  hatch: {name: a bolted hatch, difficulty: good}
  padlock: {name: a padlock, difficulty: good, tools: true, summons: nell}
  wall: {name: a high wall, difficulty: great, harm: 3, fails: It is a long way down.}
clocks:
  coach:
    name: The coach leaves
    every: 40
    steps: [A horn sounds far off., {text: The coach leaves with the charter., loses: true}]
  supper:
    name: Supper
    every: 12
    unseen: true
    steps: [{text: Nell goes in to cook., moves: {nell: kitchen}, takes: {nell: diary}}]
endings:
  - {text: The charter is read aloud., when: [{has: charter}, {at: yard}]}
