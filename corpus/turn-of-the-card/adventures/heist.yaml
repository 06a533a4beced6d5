title: The Hotel Meridian
premise: A 1950s heist. Steal a blackmailer's ledger from a grand hotel before dawn.
goal: Get Lucian Voss's ledger out of the Hotel Meridian before dawn
opening: >-
  Lucian Voss sells his green ledger at dawn, and your sister's name is on page nine. Carry the
  ledger and its negatives down to the river, or find a way to finish Voss himself.
lost: >-
  The green ledger leaves the city in a stranger's briefcase. By noon the first telephone has begun
  to ring.
hero: thief
armory: {light: Switchblade 2, heavy: Revolver 3@25m}
start: lobby
carrying: [lockpicks]
finds: [a book of matches, a hairpin, a cloakroom ticket, a silver teaspoon, a stub of lipstick, a tram token, a ball of string, a single cufflink]
names: [Mr. Abernathy, Dolores Finch, Sal Moretti, Miss Quill, Benny Katz, Mrs. Okafor, Walter Pruitt, Inez Duval]

places:
  lobby:
    name: the lobby
    aliases: [front desk, reception, foyer]
    look: An acre of marble, a brass lift, and palms that have heard everything.
    details:
      - Rain runs down the tall windows.
      - Every clock is four minutes fast.
    favours: [Spin Doctor]
    exits: [bar, ballroom, sixth-floor, alley]
  bar:
    name: the bar
    aliases: [cocktail lounge, lounge]
    look: Red leather booths, and a mirror tilted to flatter.
    details:
      - The air smells of gin and cold cigars.
      - The piano is locked, by request.
    favours: [Connections]
    exits: [kitchen]
  kitchen:
    name: the kitchen
    aliases: [kitchens, pantry]
    look: Copper pans, a black range, and a service stair going down.
    details:
      - The stockpot has not been off the boil since the war.
      - The tiles are slick with grease.
    exits: [alley, laundry, ballroom]
  alley:
    name: the alley
    aliases: [street, outside]
    look: Dustbins, a coal chute, and wet cobbles sloping toward the river.
    details:
      - A tram grinds past the far end, nearly empty.
      - A gutter empties itself from seven floors up.
    favours: [Sneaking]
    exits: [embankment, {to: roof, behind: fire-escape}]
  embankment:
    name: the river embankment
    aliases: [river, embankment, oil drum]
    look: Iron railings, black water, and a fire burning in an oil drum.
    details:
      - A barge hoots, a long way down.
      - From here the hotel looks almost respectable.
  laundry:
    name: the basement laundry
    aliases: [basement, laundry, cellar]
    look: Boilers, baskets and hanging sheets. The service lift runs straight up to the sixth floor.
    details:
      - Steam drips from the pipes.
      - The heating ducts bring down every cough in the building.
    favours: [Sneaking]
    exits: [sixth-floor, {to: safe-room, behind: grille}]
  safe-room:
    name: the safe room
    aliases: [vault, strongroom]
    look: Steel on all six sides, and one chair for being rich in.
    details:
      - The bulb hums in its cage.
      - The air tastes of pennies.
    hampers: [Athletics]
  sixth-floor:
    name: the sixth floor
    aliases: [corridor, upstairs, hallway]
    look: A long red carpet and twenty shut doors. The end window gives on to a wet ledge.
    details:
      - The lift cables tick in their shaft.
      - A radiator knocks twice and falls quiet.
    exits: [{to: suite, behind: card-players}]
  suite:
    name: Suite 614
    aliases: [suite, Voss's room, room 614]
    look: Silk walls, open drawers, a smoking grate. The bathroom has more panelling than a bath needs.
    details:
      - The mirror is still fogged.
      - The telephone cord has been twisted into knots.
    favours: [Investigation]
  ballroom:
    name: the ballroom
    aliases: [dance floor, gallery]
    look: Stacked gilt chairs under a bagged chandelier. Stairs climb from the musicians' gallery to the roof.
    details:
      - Every footstep comes back twice.
      - Last night's confetti lies in drifts.
    hampers: [Sneaking]
    exits: [{to: roof, behind: gate}]
  roof:
    name: the roof
    aliases: [rooftop, catwalk, neon sign]
    look: Wet slates, a forest of chimneys, and MERIDIAN in neon letters ten feet high.
    details:
      - The sign turns everything red, then dark, then red.
      - The wind pulls at your coat.
    hampers: [Firearms]
    exits: [{to: loft, hidden_until: hiding-place}]
  loft:
    name: the pigeon loft
    aliases: [loft, coop]
    look: A tarred hutch behind the letter M, lined with nesting boxes.
    details:
      - Feathers stick to everything.
      - The floor is newer than the walls.

people:
  pell:
    name: Mr. Pell
    aliases: [Pell, clerk]
    pronouns: he
    role: the night clerk
    at: lobby
    manner: Apologises before, during and after every sentence.
    says: So sorry, good evening, I do beg your pardon.
    wants: to keep his job one more year, and to get a certain complaint back from the bar
    attitude: wary
    won_by: [{gave: complaint}]
    traits: Senses good
  odile:
    name: Odile
    aliases: [maid, chambermaid]
    pronouns: she
    role: a chambermaid
    at: laundry
    manner: Talks round a cigarette, in as few words as possible.
    says: I have not screamed yet. Go on.
    wants: her own page torn out of the ledger, and her mother's locket back from Suite 614
    attitude: wary
    won_by: [{gave: locket}, {gave: ledger}]
    traits: Psychology good
  brandt:
    name: Brandt
    aliases: [house detective, detective]
    pronouns: he
    role: the house detective
    at: safe-room
    manner: Speaks softly and cracks one knuckle per sentence.
    says: Nice hands. You use them much?
    wants: to break somebody's fingers, or failing that a drink
    attitude: hostile
    difficulty: good
    won_by: [{gave: cognac}]
    traits: Melee fair
    weapon: blackjack 2
  ashgrove:
    name: Mrs. Ashgrove
    aliases: [Ashgrove, buyer]
    pronouns: she
    role: the buyer
    at: ballroom
    manner: Calls everyone darling, and makes it sound like a price.
    says: Do you work for somebody, darling, or could you be persuaded not to?
    wants: the ledger on her own terms, and no gossip about her affairs
    attitude: wary
    difficulty: good
    won_by: [{knows: swindle}]
    traits: Psychology good, Spin Doctor great
  voss:
    name: Lucian Voss
    aliases: [Voss, Lucian, blackmailer]
    pronouns: he
    role: the blackmailer
    at: roof
    manner: Never raises his voice. Asks after your family by name.
    says: You have your sister's chin. How is she sleeping?
    wants: to be feared and paid, and to have no past of his own
    attitude: hostile
    won_by: [{gave: warrant}]
    traits: Firearms good, Psychology great
    weapon: revolver 3@25m
  mulvey:
    name: Sergeant Mulvey
    aliases: [Mulvey, sergeant, policeman, cop]
    pronouns: he
    role: a police sergeant who drinks for free
    at: bar
    manner: Says everything as if reading it out in court.
    says: I was proceeding to finish this drink. State your business.
    wants: one honest arrest before his pension, and a lead to start on
    attitude: wary
    won_by: [{knows: real-name}, {gave: papers}]
    traits: Interrogation good, Melee fair
    weapon: truncheon 2
  nico:
    name: Nico
    aliases: [bellboy, bellhop, boy]
    pronouns: he
    role: the bellboy
    at: kitchen
    manner: Talks like a gangster film, with his mouth full.
    says: You pulling a job? I never saw you, see?
    wants: to be in on a real job, and to be trusted with the tools
    attitude: friendly
    won_by: [{gave: lockpicks}]
    traits: Sneaking good

things:
  lockpicks:
    name: a roll of lockpicks
    aliases: [lockpicks, picks]
    look: Nine picks in oiled felt. They were a christening present.
    helps: [Security]
  register:
    name: the hotel register
    aliases: [register, guest book]
    at: lobby
    fixed: true
    look: Chained to the desk. Every bill and favour is noted in tiny, sorry handwriting.
  pass-key:
    name: a brass pass key
    aliases: [pass key, key]
    at: pell
    look: Stamped BASEMENT, on a tag the size of a kipper.
  complaint:
    name: a letter of complaint
    aliases: [complaint, letter]
    at: bar
    hidden: true
    look: Four pages from a duchess about Mr. Pell. The manager has not seen it yet.
  cognac:
    name: a bottle of cognac
    aliases: [cognac, bottle, brandy]
    at: kitchen
    look: Older than the hotel, and better kept.
    helps: [Allure]
  cleaver:
    name: a meat cleaver
    aliases: [cleaver]
    at: kitchen
    look: It has won every argument in this kitchen.
    weapon: "3"
  greatcoat:
    name: a doorman's greatcoat
    aliases: [greatcoat, coat, uniform]
    at: laundry
    look: So thick with gold braid that it stands up by itself.
    armor: 1
    helps: [Spin Doctor]
  warrant:
    name: an old arrest warrant
    aliases: [warrant]
    at: safe-room
    behind: boxes
    hidden: true
    look: From Mrs. Ashgrove's box. The young man in the photograph has a familiar smile.
  papers:
    name: some half-burnt papers
    aliases: [papers, burnt papers, ashes]
    at: suite
    look: Bills, receipts and a foreign passport, all brown at the edges.
  locket:
    name: a tin locket
    aliases: [locket, necklace]
    at: suite
    look: Worth nothing. Voss has tagged it Odile, on account.
  negatives:
    name: a spool of negatives
    aliases: [negatives, film, spool, copies]
    at: suite
    hidden: true
    look: Every page of the ledger, the size of a thumbnail.
  briefcase:
    name: a crocodile briefcase
    aliases: [briefcase, case]
    at: ashgrove
    look: Monogrammed, and curiously light.
  ledger:
    name: the green ledger
    aliases: [ledger, green book]
    at: loft
    behind: strongbox
    look: Half the city, in violet ink. It falls open at page nine.

facts:
  rooms:
    text: Voss has Suite 614 and a box in the safe room, but spends his nights on the roof.
    about: Voss's room; where Voss is; the suite; the guests; the safe room
    from: [register, pell, nico]
  copies:
    text: Voss hides the negatives behind a bath panel in Suite 614. Ledger and negatives must both reach the river.
    about: the negatives; copies; photographs; the film; the river
    from: [nico, odile, pell]
  sale:
    text: Mrs. Ashgrove meets Voss in the ballroom at five, and has locked an old warrant in the safe room.
    about: the sale; the buyer; the ballroom; the meeting; the warrant
    from: [pell, nico, suite]
  hiding-place:
    text: The ledger is in a pigeon loft on the roof, behind the letter M of the sign.
    about: the ledger; where the ledger is; the roof; the pigeons; the hiding place
    from: [papers, brandt, voss]
  swindle:
    text: Mrs. Ashgrove is penniless, and means to pay Voss with cut newspaper.
    about: Mrs. Ashgrove's money; the briefcase; the price; the payment; her bill
    from: [briefcase, ashgrove, safe-room]
  real-name:
    text: Voss is really Leopold Fuchs, wanted for selling chalk as penicillin in the war.
    about: Voss's past; his real name; the war; the passport; what Voss fears
    from: [warrant, papers, ashgrove]
  informer:
    text: Your sister is on page nine as Voss's paid informer. Half the secrets in the ledger came from her.
    about: page nine; my sister; the informer; who tells Voss; where the secrets come from
    from: [ledger, negatives, odile]
  trade:
    text: Voss will trade the ledger for his warrant, but only with somebody who knows his buyer's trick and his informer's name.
    about: a deal with Voss; a trade; what Voss wants; blackmailing Voss; a bargain
    from: [ashgrove, brandt, voss]
  arrest:
    text: Sergeant Mulvey will make the arrest once Voss is knocked flat and the ledger is in Mulvey's own hand.
    about: the police; arresting Voss; the law; evidence; the sergeant
    from: [mulvey, pell]

obstacles:
  grille:
    name: a locked steel grille
    aliases: [grille, bars]
    look: It closes off the safe room, and has been oiled with love.
    difficulty: good
    tools: true
    opened_by: [{has: pass-key}, {ally: odile}]
    fails: The grille rattles like a dropped tray.
    summons: brandt
  boxes:
    name: a wall of deposit boxes
    aliases: [deposit boxes, boxes, box, alarm wire]
    look: Each has its own dial, and a hair-thin alarm wire at the hinge.
    difficulty: good
    tools: true
    opened_by: [{ally: brandt}]
    fails: A bell goes off in the manager's office.
    summons: brandt
  card-players:
    name: a pair of guards playing cards
    aliases: [guards, card players, Voss's men]
    look: Their table is across the door of Suite 614, and both are cheating.
    difficulty: good
    opened_by: [{has: greatcoat}, {ally: nico}]
    fails: One of them walks you to the lift by the ear.
    harm: 1
  gate:
    name: an iron gate
    aliases: [gate, padlock]
    look: It is padlocked across the roof stairs.
    difficulty: fair
    tools: true
    opened_by: [{ally: ashgrove}]
    fails: The gate clangs, and the ballroom repeats it.
    summons: brandt
  fire-escape:
    name: a rusted fire escape
    aliases: [fire escape, ladder]
    look: Seven floors of wet iron, held on mostly by paint.
    difficulty: great
    fails: A rung comes away, and the dustbins break your fall.
    harm: 2
  strongbox:
    name: a Swiss strongbox
    aliases: [strongbox, combination]
    look: It is bolted under the nests, with a corner of green showing through the slot.
    difficulty: great
    tools: true
    opened_by: [{down: voss}]
    fails: Forty pigeons go up at once.
    summons: voss

clocks:
  dawn:
    name: Dawn comes
    every: 11
    steps:
      - The clocks strike half past two, and the dance band packs up.
      - Three o'clock. The lights go down to every other bulb.
      - The baker's van comes and goes. The rain is thinning.
      - A long black car parks across the street, and nobody gets out.
      - Five o'clock. Room service sends champagne for two to the ballroom.
      - The sky is going grey, and the black car starts its engine. You have minutes left.
      - {text: "The sun comes up, and the ledger is sold.", loses: true}
  rounds:
    name: Brandt's rounds
    unseen: true
    every: 13
    steps:
      - {text: Brandt goes to see what the kitchen has to drink., moves: {brandt: kitchen}, takes: {brandt: cognac}}
      - {text: Brandt goes to try the door handles on the sixth floor., moves: {brandt: sixth-floor}}
      - {text: Brandt goes to frighten the lobby., moves: {brandt: lobby}}
      - {text: Brandt takes up his post for the sale., moves: {brandt: ballroom}}
  errands:
    name: The night's business
    unseen: true
    every: 18
    steps:
      - {text: "Odile goes up to the sixth floor, with towels that nobody ordered.", moves: {odile: sixth-floor}}
      - {text: Mrs. Ashgrove goes to the bar to run up her bill., moves: {ashgrove: bar}}
      - {text: It is time for Voss and his buyer to meet in the ballroom., moves: {voss: ballroom, ashgrove: ballroom}}

endings:
  - route: stealth
    text: >-
      Ledger and negatives burn in the oil drum by the river, page nine first, and half the city
      sleeps late. The only proof against Voss burns with them, and he has already bought a new
      notebook.
    when: [{knows: hiding-place}, {has: ledger}, {has: negatives}, {at: embankment}]
  - route: talk
    text: >-
      Voss reads the warrant, fetches the ledger, and holds the hotel door for you himself. Your
      sister is safe, but the man who sold chalk to hospitals will never stand trial, and you
      arranged it.
    when: [{knows: trade}, {knows: swindle}, {knows: informer}, {gave: {warrant: voss}}]
  - route: force
    text: >-
      Sergeant Mulvey carries the ledger out by the front door, with Voss in handcuffs behind him.
      Voss gets twenty years, but every page is read out in court, and page nine gets your sister
      two.
    when: [{knows: arrest}, {knows: hiding-place}, {down: voss}, {ally: mulvey}, {gave: {ledger: mulvey}}]
