title: The Biscuit Tin
premise: Your brother cleared Grandad's flat and took the lot to the council tip, including the tin with his medals. Get it back before the scrap lorry leaves.
start: carpark
carrying: [keys, flask]

places:
  carpark:
    name: the car park
    look: Estate cars queue in the drizzle under a sign listing everything you may not bring.
    exits: [skips, shop, cabin]
  shop:
    name: the reuse shop
    look: Shelves of orphaned crockery and three exercise bikes.
  cabin:
    name: the site office
    look: A portable cabin with a fan heater and a calendar from a tyre firm.
  skips:
    name: the skip ramp
    look: Numbered bays for wood, rubble and cardboard. Gulls patrol the rail.
    exits: [compost, {to: yard, behind: gate}]
  compost:
    name: the compost heaps
    look: Steaming hills of hedge clippings and dead Christmas trees.
    exits: [{to: towpath, hidden_until: gap}]
  towpath:
    name: the canal towpath
    look: Nettles, brown water and the back wall of the tip.
    exits: [{to: yard, behind: dog}]
  yard:
    name: the scrap yard
    look: Washing machines stacked four high beside a waiting lorry.

people:
  maureen:
    name: Maureen
    pronouns: she
    role: a shop volunteer
    at: shop
    manner: Prices things while she gossips.
    wants: nothing good to be thrown away
    attitude: friendly
  kofi:
    name: Kofi
    pronouns: he
    role: a skip attendant
    at: skips
    manner: Stamps his feet and points at bays.
    wants: a hot drink
    attitude: wary
    won_by: [{gave: flask}]
  pruitt:
    name: Mrs Pruitt
    pronouns: she
    role: the site manager
    at: cabin
    manner: Squints at forms held at arm's length.
    wants: her reading glasses, and an audit that adds up
    attitude: wary
    won_by: [{gave: glasses}]
  len:
    name: Old Len
    pronouns: he
    role: an allotment gardener
    at: compost
    manner: Leans on his barrow and takes his time.
    wants: free mulch and company
    attitude: friendly
  darren:
    name: Darren
    pronouns: he
    role: the lorry driver
    at: yard
    manner: Calls everyone chief and stands too close.
    wants: to leave before anyone looks in his toolbox
    attitude: hostile
    traits: "Brawling good, Bluffing fair"
    weapon: tyre iron 2

things:
  keys: {name: your car keys, look: A plastic dolphin hangs from the ring.}
  flask: {name: a flask of tea, look: "Tartan, and still hot."}
  vest: {name: a hi-vis vest, at: carpark, look: Bright yellow and left on a bollard.}
  racket: {name: a tennis racket, at: shop, look: Wooden and badly warped.}
  teddy: {name: a teddy bear, at: shop, look: It has one eye and a knitted scarf.}
  logbook: {name: a weighbridge logbook, at: cabin, look: A fat green binder full of crossings-out.}
  sausage: {name: a sausage roll, at: cabin, look: Going cold in its paper bag.}
  glasses: {name: a pair of reading glasses, at: compost, look: Purple frames on a beaded chain.}
  spade: {name: a rusty spade, at: compost, look: The handle is bound with tape.}
  ladder: {name: a stepladder, at: skips, look: Aluminium and spattered with paint.}
  fob: {name: a gate fob, at: kofi, look: A grey button on a lanyard.}
  tin: {name: Grandad's biscuit tin, at: yard, behind: toolbox, look: It has a Scottie dog on the lid and it rattles.}

facts:
  taken:
    text: The tin never went in a skip. Darren opened it and put it in his own toolbox.
    about: the biscuit tin; the medals; Grandad's things
    from: [maureen, kofi]
  skimming:
    text: Every load Darren drives arrives lighter than it left. He sells the best of it himself.
    about: Darren; the lorry; missing scrap
    from: [logbook, len]
  gap:
    text: A loose fence panel behind the heaps leads to the towpath, which runs to the back of the scrap yard.
    about: another way into the scrap yard; the fence; the canal
    from: [len, compost]

obstacles:
  gate:
    name: a staff-only gate
    difficulty: good
    opened_by: [{has: fob}, {ally: kofi}]
    fails: The tannoy describes you to the whole site.
  dog:
    name: a chained Alsatian
    difficulty: good
    opened_by: [{has: sausage}]
    fails: The chain is longer than it looked.
    harm: 2
  toolbox:
    name: a padlocked toolbox
    difficulty: great
    opened_by: [{ally: darren}, {down: darren}]
    fails: The lid booms like a drum.

clocks:
  lorry:
    name: The last load
    every: 12
    steps:
      - The tannoy announces half an hour to closing.
      - {text: Darren goes to get his docket signed., moves: {darren: cabin}}
      - {text: Darren walks back and starts the engine., moves: {darren: yard}}
      - {text: The lorry pulls out on to the ring road., loses: true}

endings:
  - text: You belt the tin into the passenger seat and drive Grandad's medals home.
    when: [{has: tin}, {at: carpark}]
  - text: Mrs Pruitt has the lorry searched and hands you the tin with a form to sign.
    when: [{knows: taken}, {knows: skimming}, {ally: pruitt}]
