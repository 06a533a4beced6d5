# Held back: don't tune on this file or its lines.
title: Last Lift Down
premise: A storm is closing the ski resort and your brother Tom has not come off the mountain. Get help to him before dark.
start: lodge
carrying: [torch, chocolate]

places:
  lodge:
    name: the ski lodge
    look: "Antlers, wet carpet and a fire going out."
    exits: [carpark, rental]
  rental:
    name: the rental shop
    look: Empty racks and a smell of hot wax.
  carpark:
    name: the car park
    look: A few white humps that were cars this morning.
    exits: [patrol, station, {to: trail, hidden_until: shortcut}]
  patrol:
    name: the patrol office
    look: A whiteboard and a window full of weather.
  station:
    name: the cable car station
    look: A red cabin swings over the drop.
    exits: [{to: ridge, behind: shutter}]
  trail:
    name: the loggers' trail
    look: A steep white slot between the pines.
    exits: [{to: ridge, behind: ravine}]
  ridge:
    name: the north ridge
    look: Screaming wind and a hut buried to its eaves.

people:
  greta:
    name: Greta
    pronouns: she
    role: the bartender
    at: lodge
    manner: Stacks chairs as she talks.
    wants: everyone counted before she locks up
    attitude: friendly
  kai:
    name: Kai
    pronouns: he
    role: a snowboard instructor
    at: rental
    manner: Laughs too quickly.
    wants: his camera back before his boss sees it
    attitude: wary
    won_by: [{gave: camera}]
  moser:
    name: Chief Moser
    pronouns: she
    role: the head of the ski patrol
    at: patrol
    manner: Checks her watch after every sentence.
    wants: to risk no crew on a guess
    attitude: wary
    traits: "Athletics great, Grit good"
  bruno:
    name: Bruno
    pronouns: he
    role: the lift operator
    at: station
    manner: Grunts through a frozen moustache.
    wants: a stiff drink and to go home
    attitude: hostile
    won_by: [{gave: schnapps}]
    traits: Brawn good
    weapon: spanner 2

things:
  torch: {name: a head torch, aliases: [flashlight], look: The strap has lost its stretch.}
  chocolate: {name: a bar of chocolate, look: Frozen hard.}
  schnapps: {name: a bottle of schnapps, at: lodge, look: Plum. Left over from a stag party.}
  map: {name: an old piste map, at: lodge, look: Soft with folding and marked in pencil.}
  snowshoes: {name: a pair of snowshoes, at: rental, look: Like two purple tennis rackets.}
  poles: {name: a pair of ski poles, at: rental, look: One is bent.}
  camera: {name: a helmet camera, at: carpark, look: A tiny black cube with a blinking light.}
  line: {name: a climbing rope, at: patrol, look: Fifty metres of lime green.}
  radio: {name: a two-way radio, at: moser, look: Yellow and chunky.}
  beacon: {name: an emergency beacon, at: ridge, behind: drift, look: It hangs in the hut's porch and has one large switch.}

facts:
  dare:
    text: Kai dared Tom to ride the closed north ridge and saw him limp into the hut.
    about: where Tom went; the afternoon's lesson
    from: [kai, camera]
  lull:
    text: The wind will drop for twenty minutes at dusk. That is enough for a helicopter.
    about: the weather; the storm; the forecast
    from: [patrol, bruno]
  shortcut:
    text: A loggers' trail climbs from behind the car park to the ridge.
    about: another way up the mountain; old trails
    from: [greta, map]

obstacles:
  shutter:
    name: a locked steel shutter
    difficulty: great
    opened_by: [{ally: bruno}]
    fails: An alarm whoops across the valley.
  ravine:
    name: an icy ravine
    difficulty: good
    opened_by: [{has: line}]
    fails: You slide to the bottom and crawl back out on the same side.
    harm: 2
  drift:
    name: a wall of drifted snow
    difficulty: fair
    fails: The roof sheds its load on you.
    harm: 1

clocks:
  dark:
    name: Night falls
    every: 14
    steps:
      - The last bus leaves.
      - {text: Kai goes to look for a drink., moves: {kai: lodge}}
      - The lights flicker all over the resort.
      - {text: The storm shuts the mountain for three days., loses: true}

endings:
  - text: You throw the switch and sit with Tom until the snowcat comes.
    when: [{has: beacon}, {at: ridge}]
  - text: Moser sends the helicopter through the gap in the storm.
    when: [{knows: dare}, {knows: lull}, {ally: moser}]
