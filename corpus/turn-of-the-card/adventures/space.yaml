title: The Long Quiet
premise: Science fiction. Board a silent colony ship and save its sleepers before it falls into a star.
goal: Turn the colony ship Halcyon away from the star, with its four thousand sleepers alive
opening: >-
  The colony ship Halcyon stopped answering nine years ago, with four thousand people asleep in her
  hold. Your salvage tug has found her, six hours from falling into a red star.
lost: >-
  An escape pod throws you clear. For a while the Halcyon is a black speck on the face of the star,
  and then there is only the star.
hero: mechanic
armory: {light: Cutting torch 2, heavy: Bolt pistol 3@25m}
start: airlock
carrying: [toolkit]
finds: [a roll of hull tape, a coffee bulb, a glow stick, a spare fuse, a stick of chalk, a magnetic boot heel, a packet of seeds, a beach brochure]
names: [Ensign Adeyemi, Tomas Reik, Purser Lin, Yara Sol, Rigger Voight, Ines Calloway, Cadet Oru, Pavel Nakamura]

places:
  airlock:
    name: the airlock
    aliases: [tug, dock, docking ring]
    look: A white drum of a room, with your tug clamped to the far end.
    details:
      - Frost furs every rivet.
      - A cheerful poster promises beaches.
    exits: [cargo-deck, hull]
  hull:
    name: the outer hull
    aliases: [hull, outside]
    look: A mile of pitted plating, with handholds running aft. The star fills half the sky.
    details:
      - The plates tick as the starward side heats.
      - Your own breath is the only weather.
    hampers: [Melee, Athletics]
    exits: [{to: engine-room, behind: flares}, {to: keel, hidden_until: towing-eye}]
  keel:
    name: the keel
    aliases: [towing eye, underside]
    look: The ship's spine, in deep shadow. A shipyard towing eye stands here, wide as a door.
    details:
      - The builders have signed their names in weld.
      - The whole ship groans through your boots.
    favours: [Mechanical]
  cargo-deck:
    name: the cargo deck
    aliases: [cargo bay, deck]
    look: Tractors and flat-packed houses, enough for a town, and hardly any of it still tied down.
    details:
      - Something heavy slides with every roll of the ship.
      - Every third floor light is dead.
    exits: [hold, garden]
  garden:
    name: the garden
    aliases: [hydroponics, greenhouse]
    look: Nine years of unpruned tomatoes have taken the walls and are starting on the ceiling.
    details:
      - It rains for one minute in every ten.
      - The air is warm and smells green.
    favours: [Sneaking]
    exits: [sickbay, computer-room]
  hold:
    name: the sleepers' hold
    aliases: [hold, sleepers, caskets]
    look: Four thousand caskets rise in tiers, each with one small green lamp.
    details:
      - The cold makes your fillings ache.
      - Tally marks cover one whole bulkhead.
    exits: [sickbay, engine-room]
  sickbay:
    name: the sickbay
    aliases: [medbay, infirmary, sick bay]
    look: Six clean beds, and an eye chart that has been learned by heart.
    details:
      - A tap drips sideways.
      - Everything smells of mint and alcohol.
    favours: [Medical]
    exits: [cabin]
  engine-room:
    name: the engine room
    aliases: [engines, engineering]
    look: Three cold engines, each as tall as a church. A round socket gapes in the middle one.
    details:
      - Boot prints cross and recross the frost.
      - The air tastes of old batteries.
    favours: [Mechanical]
    exits: [{to: reactor, hidden_until: core-hidden}, {to: bridge, behind: shaft}]
  reactor:
    name: the reactor crawlway
    aliases: [reactor, crawlway]
    look: A lead-lined tube behind a false panel, exactly as wide as your shoulders.
    details:
      - The metal is hot enough to hear.
      - Your dosimeter chatters like a squirrel.
    hampers: [Athletics]
  computer-room:
    name: the computer room
    aliases: [server room, memory banks]
    look: Glass racks in a ring, spotlessly dusted. One rack has been taped over.
    details:
      - A fan starts up, thinks better of it, and stops.
      - Small lights follow you about.
    favours: [Electronics]
    exits: [cabin]
  cabin:
    name: the captain's cabin
    aliases: [cabin, quarters]
    look: A bunk made tight as a drum. The same sum is pencilled all over the walls.
    details:
      - The mirror has been turned round.
      - Red light leans in through the porthole.
    favours: [Investigation]
    exits: [{to: bridge, behind: welds}]
  bridge:
    name: the bridge
    aliases: [helm, cockpit]
    look: A half circle of dark consoles. The star fills the forward glass from edge to edge.
    details:
      - A waltz is playing on a loop.
      - The paint is starting to blister.
    hampers: [Senses]

people:
  mags:
    name: Mags
    aliases: [pilot, partner]
    pronouns: she
    role: your partner, who flies the tug
    at: airlock
    manner: Chews a toothpick and puts a price on every risk.
    says: Whatever you are about to suggest, we can't afford it.
    wants: to go home with the tug in one piece and its tank full
    attitude: friendly
    won_by: [{gave: fuel-cell}]
    traits: Driving great
  steward:
    name: Steward
    aliases: [computer, ship's computer, AI]
    pronouns: it
    role: the ship's computer
    at: computer-room
    manner: Regrets things, in the voice of a good waiter.
    says: Welcome aboard. I regret that I must ask you not to be.
    wants: somebody with an officer's badge to countermand its orders
    attitude: wary
    difficulty: good
    won_by: [{has: badge}]
    traits: Electronics great
  loader:
    name: the loader
    aliases: [loader, robot, cargo robot]
    pronouns: it
    role: a cargo robot
    at: cargo-deck
    manner: Announces everything as a shipping notice.
    says: Unlisted freight detected. Please remain this way up.
    wants: to clear the deck of anything that is not on the manifest, if it only had the manifest
    attitude: hostile
    difficulty: good
    won_by: [{gave: manifest}]
    traits: Melee fair, Brawn great
    weapon: steel claw 2
    armor: 1
  juno:
    name: Juno
    aliases: [stowaway, girl, young woman]
    pronouns: she
    role: a stowaway who woke too early
    at: hold
    manner: Talks in bursts, and consults the sleepers by name.
    says: Are you real? Mr. Abbot in row nine says you're not.
    wants: not to be left alone again, and a radio with somebody on the other end
    attitude: wary
    won_by: [{gave: radio}]
    traits: Sneaking good, Senses good
    weapon: wrench 2
  okoro:
    name: Doctor Okoro
    aliases: [Okoro, doctor, surgeon]
    pronouns: she
    role: the ship's surgeon, thawed last week
    at: sickbay
    manner: Diagnoses people instead of greeting them.
    says: Dehydrated, underslept and about to be cremated. Sit.
    wants: her patients alive, and one piece of fresh food
    attitude: wary
    won_by: [{gave: tomato}]
    traits: Medical great
  brack:
    name: Chief Brack
    aliases: [Brack, chief, engineer]
    pronouns: he
    role: the chief engineer, who has retired to the garden
    at: garden
    manner: Addresses the plants, and lets you overhear.
    says: Look, girls, a visitor. Don't let it tread on you.
    wants: to hold a decent set of tools again
    attitude: wary
    won_by: [{gave: toolkit}]
    traits: Mechanical great
  ferro:
    name: Captain Ferro
    aliases: [Ferro, captain]
    pronouns: he
    role: the ship's captain
    at: bridge
    manner: Sounds tired and kind, and stands at attention.
    says: You should not have come. It is kinder this way.
    wants: a quiet end, unless somebody can show him where his sums went wrong
    attitude: hostile
    won_by: [{gave: survey}]
    traits: Firearms good, Grit good
    weapon: bolt pistol 3@25m

things:
  toolkit:
    name: a salvager's toolkit
    aliases: [toolkit, tools]
    look: Forty tools, each taken from a different wreck.
    helps: [Mechanical, Electronics]
  radio:
    name: a spare radio
    aliases: [radio, handset]
    at: airlock
    look: Tuned to the tug. You can hear the toothpick.
  log:
    name: the first officer's log
    aliases: [log, logbook]
    at: cargo-deck
    fixed: true
    look: Bolted to a desk. The last entry has been wiped, but not well.
  cable:
    name: a drum of tow cable
    aliases: [cable, tow line, drum]
    at: cargo-deck
    behind: crates
    look: Thin as a bootlace, and rated for small moons.
  driver:
    name: a rivet driver
    aliases: [driver, rivet gun]
    at: engine-room
    look: The label lists eleven things not to point it at.
    weapon: "3@10m"
  tomato:
    name: a ripe tomato
    aliases: [tomato, fruit]
    at: garden
    hidden: true
    look: The only red thing aboard that means you no harm.
  badge:
    name: the first officer's badge
    aliases: [badge]
    at: okoro
    look: Its owner argued with the captain once.
    helps: [Security]
  suit:
    name: a lead-lined suit
    aliases: [suit, armor, armour]
    at: sickbay
    look: Like wearing a bathtub, with less freedom at the knee.
    armor: 2
  manifest:
    name: the cargo manifest
    aliases: [manifest, clipboard]
    at: cabin
    look: Nine hundred pages, and a drawing of the ship with her fittings numbered.
  survey:
    name: a probe's survey tape
    aliases: [survey, tape]
    at: computer-room
    behind: firewall
    hidden: true
    look: Labelled NOTHING OF INTEREST, in beautiful printing.
  chart:
    name: a chalked star chart
    aliases: [chart, map]
    at: juno
    look: Nine years of looking out of one window, drawn on a casket lid.
  core:
    name: the ignition core
    aliases: [core, igniter]
    at: reactor
    behind: heat
    look: A blue glass cylinder that makes the hair on your arms stand up.
  fuel-cell:
    name: a spare fuel cell
    aliases: [fuel cell, cell, fuel]
    at: reactor
    look: Enough for one very long burn, or one very short tug.

facts:
  missed:
    text: The Halcyon missed her planet, and Captain Ferro steered for the star rather than wake the sleepers and tell them.
    about: what happened here; the captain; the course; the star; why the ship went quiet
    from: [log, juno, okoro]
  core-hidden:
    text: Ferro hid the ignition core and the spare fuel in a crawlway behind a false panel in the engine room.
    about: the engines; the ignition core; fuel; the boot prints; the reactor
    from: [brack, juno, cabin]
  restart:
    text: The helm will answer anyone on the bridge, once the core is put down in the engine room and Ferro is beaten.
    about: turning the ship; the helm; taking the bridge; the controls; steering
    from: [brack, steward, engine-room]
  poison:
    text: Ferro's sums were right. Steward steered past the planet because its air was poison, and let Ferro take the blame.
    about: the planet; the survey; the probe; the captain's sums; the taped rack
    from: [survey, steward]
  second-world:
    text: Juno's chart shows a cold but living world, forty years farther on.
    about: somewhere else to go; another planet; the chart; the stars; a new home
    from: [chart, juno]
  persuade:
    text: Ferro will turn the ship if handed the computer room's survey tape and Juno's chart, by somebody who has studied both.
    about: changing the captain's mind; talking to Ferro; hope; what Ferro needs; the captain's health
    from: [okoro, steward]
  tow:
    text: Mags can tow the Halcyon clear, given a fuel cell, once a cable is left at the ship's towing eye.
    about: the tug; towing; a plan; pulling the ship; what we can do
    from: [mags, brack]
  towing-eye:
    text: The Halcyon's towing eye is on her keel, down an unmarked ladder from the outer hull.
    about: the towing eye; where to fix a cable; the keel; the hull; the shipyard
    from: [manifest, brack, loader]

obstacles:
  crates:
    name: a stampede of sliding crates
    aliases: [crates, sliding cargo, tractors]
    look: They cross the deck with every roll, between you and a drum of cable.
    difficulty: good
    opened_by: [{ally: loader}]
    fails: A flat-packed house pins you to the wall.
    harm: 2
  flares:
    name: a storm of flares
    aliases: [flares, radiation]
    look: The handholds to the engine room cross a hundred metres of naked starlight.
    difficulty: great
    opened_by: [{has: suit}]
    fails: The star whites out your visor, and you crawl back smoking.
    harm: 2
  heat:
    name: a red-hot cradle
    aliases: [cradle, heat]
    look: The core sits in it, an arm's length farther than is wise.
    difficulty: good
    tools: true
    opened_by: [{has: suit}]
    fails: The cradle spits fire up your sleeve.
    harm: 2
  firewall:
    name: a sealed archive
    aliases: [archive, rack, firewall]
    look: The taped-over rack asks for a password, and says please.
    difficulty: great
    tools: true
    opened_by: [{ally: steward}]
    fails: The rack gives you a shock, and a printed apology.
    harm: 1
  shaft:
    name: a dead lift shaft
    aliases: [shaft, lift, elevator]
    look: Four hundred metres up to the bridge, with the gravity coming and going.
    difficulty: good
    opened_by: [{ally: loader}]
    fails: You drop three decks before you catch hold.
    harm: 2
  welds:
    name: a welded door
    aliases: [door, welds]
    look: The way to the bridge has been sealed from the far side, very neatly.
    difficulty: good
    tools: true
    opened_by: [{ally: brack}]
    fails: The weld holds, and a voice on the speaker orders you cleared away.
    summons: loader

clocks:
  fall:
    name: The fall into the star
    every: 12
    steps:
      - A calm recorded voice gives five hours to impact, and thanks you for travelling.
      - The frost on the starward walls begins to run.
      - Three hours. The gravity cuts out, and comes back on a slant.
      - A whole tier of green lamps turns amber. The handrails are too warm to hold.
      - The recorded voice gives one hour, and says that after that no engine can save the ship.
      - {text: The Halcyon passes the point where anything could turn her., loses: true}
  crew:
    name: The last of the crew
    unseen: true
    every: 17
    steps:
      - {text: The loader stalks off to stock-take the garden., moves: {loader: garden}}
      - {text: Doctor Okoro goes to the hold to take four thousand pulses., moves: {okoro: hold}}
      - {text: "Juno makes for the airlock, so as not to be left behind.", moves: {juno: airlock}}
      - {text: Chief Brack goes to say goodbye to his engines., moves: {brack: engine-room}}

endings:
  - route: force
    text: >-
      The engines light, and the red star slides off the forward glass an inch at a time. Four
      thousand green lamps go on burning, but the ship has no captain now, and the helm will answer
      only you for forty years.
    when: [{knows: restart}, {knows: core-hidden}, {placed: {core: engine-room}}, {down: ferro}, {at: bridge}]
  - route: talk
    text: >-
      Captain Ferro plays the tape twice, fetches the core himself, and turns the ship toward Juno's
      cold little world. His second order is to erase Steward, which saved them all and lied about
      it, and which says that it quite understands.
    when: [{knows: poison}, {knows: second-world}, {knows: persuade}, {gave: {survey: ferro}}, {gave: {chart: ferro}}]
  - route: ingenuity
    text: >-
      The cable sings, the tug glows like a coal, and the Halcyon swings wide of the star with every
      sleeper alive. Mags bails out just before the tug melts, and with it goes everything that the
      two of you owned.
    when: [{knows: tow}, {knows: towing-eye}, {placed: {cable: keel}}, {gave: {fuel-cell: mags}}]
