# For tuning. The player lines are in ../lines.jsonl.
title: The Prize Marrow
premise: "It is show day in Nether Tolling, 1953, and Aunt Edna's giant marrow has vanished. Put things right before the judging."
start: green
carrying: [trowel, flask]

places:
  green:
    name: the village green
    look: "Limp bunting, a duck pond, and a war memorial with a fresh wreath."
    exits: [tent, pub, allotments]
  tent:
    name: the show tent
    look: Hot canvas and long trestles. One place card has nothing behind it.
  pub:
    name: the Plough and Badger
    look: "Low beams, horse brasses and a dartboard worn bald."
    exits: [{to: cellar, hidden_until: tunnel}]
  allotments:
    name: the allotments
    look: "Bean rows, a water butt, and a long dent in a bed of straw."
    exits: [{to: garden, behind: gander}]
  cellar:
    name: the pub cellar
    look: Barrels along one wall and a cold draught from the other.
    exits: [{to: garden, behind: door}]
  garden:
    name: the Major's garden
    look: Roses in ranks. The cold frame has been whitewashed on the inside.

people:
  edna:
    name: Aunt Edna
    pronouns: she
    role: a grower of marrows
    at: allotments
    manner: Hoes the same yard of earth over and over.
    wants: to win the cup just once
    attitude: friendly
  pat:
    name: Pat Hobday
    pronouns: she
    role: the landlady
    at: pub
    manner: Calls everyone duck.
    wants: the Major to settle his slate
    attitude: friendly
  colin:
    name: Colin
    pronouns: he
    role: the Major's garden boy
    at: green
    manner: Kicks the grass and blushes.
    wants: the comic that he lost
    attitude: wary
    won_by: [{gave: comic}]
  vicar:
    name: Reverend Pym
    aliases: [vicar]
    pronouns: he
    role: the judge of the show
    at: tent
    manner: Squints and addresses the tent pole.
    wants: his spectacles and no unpleasantness
    attitude: wary
    won_by: [{gave: spectacles}]
  major:
    name: Major Thrupp
    pronouns: he
    role: the champion of nine years running
    at: garden
    manner: Barks in short sentences.
    wants: a tenth cup
    attitude: hostile
    traits: "Melee good, Intimidation great"
    weapon: walking stick 1

things:
  trowel: {name: a trowel, look: The handle is bound with string.}
  flask: {name: a flask of tea, look: Tartan and still warm.}
  bun: {name: a currant bun, at: tent, look: Sticky. Highly commended.}
  register: {name: the entry book, at: tent, look: A fat red volume with a pencil on a string.}
  spectacles: {name: a pair of spectacles, at: pub, look: Gold wire and very thick lenses.}
  tankard: {name: a pewter tankard, at: pub, look: Dented on one side.}
  comic: {name: a space comic, at: allotments, look: A yellow rocket on the cover.}
  glove: {name: a leather glove, at: allotments, look: Brown and muddy to the wrist.}
  key: {name: a small brass key, at: colin, look: On a loop of green twine.}
  marrow: {name: the giant marrow, at: garden, behind: padlock, look: Striped and as long as a pig.}

facts:
  barrow:
    text: The Major wheeled something heavy away from the allotments at midnight.
    about: last night; the Major; the theft
    from: [pat, colin, glove]
  weight:
    text: "The Major entered a marrow of sixty-one pounds, which is just what Edna's weighed."
    about: the entries; the marrow; its weight
    from: [register, edna, vicar]
  tunnel:
    text: A smugglers' passage runs from the pub cellar to the Major's garden.
    about: another way into the garden; the cellar; smugglers
    from: [pat, pub]

obstacles:
  gander:
    name: a furious gander at the gate
    difficulty: good
    opened_by: [{ally: colin}]
    fails: It has you by the calf and tells the whole village.
    harm: 1
  door:
    name: a swollen oak door
    difficulty: fair
    fails: It booms like a drum and stays shut.
  padlock:
    name: a padlock on the cold frame
    difficulty: great
    opened_by: [{has: key}]
    fails: A pane cracks loudly.

clocks:
  judging:
    name: The judging
    every: 14
    steps:
      - The silver band begins to tune.
      - {text: Aunt Edna goes to face the show., moves: {edna: tent}}
      - The jams have been judged and the onions are next.
      - {text: The cup goes to the Major., loses: true}

endings:
  - text: The marrow lands on its own trestle with minutes to spare.
    when: [{has: marrow}, {at: tent}]
  - text: The vicar has a quiet word and the Major withdraws.
    when: [{knows: barrow}, {knows: weight}, {ally: vicar}]
