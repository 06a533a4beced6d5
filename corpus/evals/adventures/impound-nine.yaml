# For tuning. The player lines are in ../lines.jsonl.
title: Impound Nine
premise: The city has seized the robot that raised you and will wipe it at dawn. Get its memory out of the impound tower.
start: street
carrying: [phone, credits]

places:
  street:
    name: Neon Street
    look: "Warm rain, stacked adverts, and a row of dead vending machines."
    exits: [noodles, lobby, alley]
  noodles:
    name: the noodle bar
    look: Six stools in a cloud of steam.
  alley:
    name: the service alley
    look: "Bins, cables and ten years of graffiti."
    exits: [{to: roof, hidden_until: climb}]
  lobby:
    name: the impound lobby
    look: Bolted chairs and a queue display stuck on 88.
    exits: [{to: stacks, behind: scanner}]
  roof:
    name: the tower roof
    look: Aerials and puddles high above the traffic.
    exits: [{to: stacks, behind: fan}]
  stacks:
    name: the evidence stacks
    look: Cold blue aisles of other people's machines.

people:
  bao:
    name: Mama Bao
    pronouns: she
    role: a noodle cook
    at: noodles
    manner: Talks without slowing her cleaver.
    wants: her regulars to stay out of jail
    attitude: friendly
  zip:
    name: Zip
    pronouns: they
    role: a teenage hacker
    at: alley
    manner: Chews a cable and watches the sky.
    wants: a fresh battery for their deck
    attitude: wary
    won_by: [{gave: battery}]
  ferris:
    name: Ferris
    pronouns: he
    role: the night clerk
    at: lobby
    manner: Yawns between regulations.
    wants: something hot to eat
    attitude: wary
    won_by: [{gave: ramen}]
  voss:
    name: Inspector Voss
    pronouns: she
    role: the officer who signed the seizure
    at: stacks
    manner: Speaks softly and records everything.
    wants: the wipe done before anyone asks why
    attitude: hostile
    traits: "Firearms good, Interrogation great"
    weapon: shock baton 2

things:
  phone: {name: a cracked phone, look: Nine per cent.}
  credits: {name: a credit chip, aliases: [money], look: The last of the rent.}
  ramen: {name: a carton of ramen, at: noodles, look: Paid for and never collected.}
  umbrella: {name: a pink umbrella, at: noodles, look: The shaft glows.}
  battery: {name: a battery pack, at: street, look: An orange brick that fell off a courier's bike.}
  warrant: {name: a seizure warrant, at: lobby, look: A grey printout left on a chair.}
  cutters: {name: a pair of bolt cutters, at: alley, look: Long red handles.}
  badge: {name: a staff badge, at: ferris, look: The photograph has more hair.}
  jammer: {name: a signal jammer, at: zip, look: A black box with three stubby aerials.}
  core: {name: Nanna's memory core, at: stacks, behind: cage, look: A warm silver ball that hums a lullaby.}

facts:
  witness:
    text: Nanna saw Voss take a bribe and still has the recording.
    about: why the robot was seized; Nanna; Voss
    from: [bao, zip]
  forged:
    text: The judge whose name is on the warrant died last year.
    about: the paperwork; the warrant; the judge
    from: [warrant, ferris]
  climb:
    text: A ladder behind the alley's billboard goes all the way to the roof.
    about: another way into the tower; the roof
    from: [bao, zip, alley]

obstacles:
  scanner:
    name: a security scanner
    difficulty: great
    opened_by: [{has: badge}, {ally: ferris}]
    fails: The arch turns red and takes your picture.
  fan:
    name: a spinning vent fan
    difficulty: good
    opened_by: [{has: jammer}]
    fails: A blade opens your sleeve and the arm inside it.
    harm: 2
  cage:
    name: a wire evidence cage
    difficulty: good
    opened_by: [{has: cutters}, {ally: voss}]
    fails: The mesh is live.
    harm: 1

clocks:
  wipe:
    name: The dawn wipe
    every: 13
    steps:
      - The adverts switch to breakfast.
      - {text: Voss comes down to sign the log., moves: {voss: lobby}}
      - {text: Voss goes up to warm the magnets., moves: {voss: stacks}}
      - {text: Nanna forgets you., loses: true}

endings:
  - text: Mama Bao plugs the core into her till and it asks whether you have eaten.
    when: [{has: core}, {at: noodles}]
  - text: Ferris voids the seizure and sends the file upstairs.
    when: [{knows: witness}, {knows: forged}, {ally: ferris}]
