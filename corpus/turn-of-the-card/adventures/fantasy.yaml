title: The Bell of Saint Orrin's
premise: Dark fantasy. Silence a sunken abbey's bell before it calls a village into the marsh.
goal: Silence the bell of Saint Orrin's before it calls all of Eelmarket into the water
opening: >-
  The abbey of Saint Orrin sank a century ago, and six nights ago its bell began to ring. Each night
  more of Eelmarket walks into the marsh after it, and tonight, at the seventh peal, they will all go.
lost: >-
  The seventh peal rolls out across the marsh. In the morning every door in Eelmarket stands open,
  and the porridge is still warm in the pots.
hero: fighter
armory: {light: Dagger 2, heavy: Sword 3}
start: landing
carrying: [lantern]
finds: [a bone fishhook, a lump of beeswax, a string of prayer beads, a horn spoon, a green penny, a flint, a smoked eel, a clay whistle]
names: [Goody Marl, Tam Withy, Old Perrin, Bess Teal, Osric, Hild, Jory Fenn, Maud Rushlight]

places:
  landing:
    name: Eelmarket landing
    aliases: [landing, jetty, village, Eelmarket]
    look: Black posts and tarred huts. Every door has been tied shut from the outside.
    details:
      - Mist lies on the water like wool.
      - Bare footprints go down the jetty, and none come back.
    exits: [moot-hall, dyke, marsh]
  moot-hall:
    name: the moot hall
    aliases: [hall, reeve's house]
    look: Too fine a building for a village of eel catchers. The roof beams are carved with angels.
    details:
      - A peat fire sulks in the hearth.
      - The floor smells of wet dog and beer.
    favours: [Intimidation]
    exits: [dyke]
  dyke:
    name: the old dyke
    aliases: [dyke, dike, bank, fields]
    look: A long turf wall, with fat barley on one side and black water on the other.
    details:
      - A heron watches with one yellow eye.
      - The last stroke of the bell still hums in the ground.
    exits: [sluice-house]
  sluice-house:
    name: the sluice house
    aliases: [sluice, floodgate]
    look: A stone hut astride a great oak floodgate, wedged open long ago.
    details:
      - Water mutters under the floor.
      - Old tally marks are cut in the doorpost.
    favours: [Mechanical]
    exits: [marsh]
  marsh:
    name: the marsh
    aliases: [reeds, channels, swamp]
    look: Reeds higher than your head. The channel splits three ways, and a broken tower shows beyond.
    details:
      - A marsh light drifts past, in no hurry.
      - The frogs have all stopped at once.
    hampers: [Athletics]
    favours: [Sneaking]
    exits: [barn, {to: gatehouse, behind: mire}]
  barn:
    name: the drowned barn
    aliases: [barn, hayloft]
    look: Only the hayloft stands above water. The thatch has grown a willow.
    details:
      - An eel turns over somewhere below.
      - Every board bends underfoot.
    exits: [{to: crypt, hidden_until: tunnel}]
  gatehouse:
    name: the gatehouse
    aliases: [gate, lodge, abbey]
    look: An arch leaning out of the water. WELCOME is carved over it, in Latin and slime.
    details:
      - Water drips, slow as a pulse.
      - Everything smells of peat and cold iron.
    exits: [cloister]
  cloister:
    name: the cloister
    aliases: [courtyard, cloisters]
    look: A square of wet arches. The marsh stands back on every side like a green glass wall.
    details:
      - A pike swims past at the height of your head.
      - Bare feet have worn a ring in the silt.
    exits: [{to: choir, behind: flood}]
  choir:
    name: the choir
    aliases: [chapel, church, altar, stalls]
    look: Forty black stalls face a bare altar. The service here stopped halfway through.
    details:
      - One low note hangs in the air and will not end.
      - Weed trails from the organ pipes.
    hampers: [Grit]
    exits: [library, {to: crypt, hidden_until: tunnel}]
  crypt:
    name: the crypt
    aliases: [tomb, tombs, catacombs]
    look: Low vaults and stone beds. It is the only dry room in the abbey.
    details:
      - The dust is as soft as flour.
      - Your breath sounds rude here.
    hampers: [Senses]
  library:
    name: the library
    aliases: [scriptorium, shelves]
    look: Swollen books to the ceiling, and one candle that burns without getting shorter.
    details:
      - The air smells of wet vellum.
      - Snails have eaten most of the theology.
    favours: [Academics]
    exits: [{to: belfry, behind: tower-door}]
  belfry:
    name: the belfry
    aliases: [tower, bell tower]
    look: Green steps end at a rotten floor. The bell hangs overhead, as big as a cottage.
    details:
      - The bronze hums in your teeth.
      - The lamps of Eelmarket show through an arrow slit.
    hampers: [Senses]

people:
  sedge:
    name: Mother Sedge
    aliases: [Sedge, ferrywoman]
    pronouns: she
    role: the ferrywoman
    at: landing
    manner: Speaks in grim proverbs, most of them about eels.
    says: The eel that asks the way is halfway to the pie.
    wants: her son Col brought home, or some sign that he lives
    attitude: wary
    won_by: [{gave: cap}, {ally: col}]
    traits: Psychology fair
    weapon: gaff 2
  hobb:
    name: Reeve Hobb
    aliases: [Hobb, reeve, headman]
    pronouns: he
    role: the headman of Eelmarket
    at: moot-hall
    manner: Blusters, and says we when he means I.
    says: We have the matter entirely in hand. Can you swim?
    wants: his daughter's lost shoe found, and no questions about the old days
    attitude: wary
    difficulty: good
    won_by: [{gave: shoe}]
    traits: Intimidation good
  wren:
    name: Wren
    aliases: [girl, child]
    pronouns: she
    role: the reeve's small daughter, who walked and woke
    at: dyke
    manner: Reports dreadful things cheerfully, standing on one leg.
    says: I nearly drowned on Tuesday. Is that a real lantern?
    wants: a light of her own, so that she can stay awake
    attitude: friendly
    won_by: [{gave: lantern}]
  porter:
    name: the porter
    aliases: [porter, drowned monk, doorkeeper]
    pronouns: he
    role: a drowned monk
    at: gatehouse
    manner: Quotes house rules. Leaks at every vowel.
    says: No visitors after dark. No breathing in the cloister.
    wants: to let nobody living in, and to taste ale once more
    attitude: hostile
    difficulty: good
    won_by: [{gave: ale}]
    traits: Melee fair
    weapon: boathook 2
  col:
    name: Col
    aliases: [boy, ferrywoman's son]
    pronouns: he
    role: the ferrywoman's son
    at: cloister
    manner: Answers slowly, like a sleeper called for breakfast.
    says: Five more minutes, Mam.
    wants: to follow the bell, if only his head were not so cold
    attitude: wary
    won_by: [{gave: cap}]
    traits: Brawn good
  anselm:
    name: Brother Anselm
    aliases: [Anselm, librarian, ghost]
    pronouns: he
    role: the abbey's ghostly librarian
    at: library
    manner: Whispers, and corrects his own grammar.
    says: Who is there? To whom, I should say, am I speaking?
    wants: to be forgiven, by somebody who knows what for
    attitude: wary
    won_by: [{knows: bargain}]
    traits: Academics great, Grit good
  maur:
    name: Abbot Maur
    aliases: [Maur, abbot]
    pronouns: he
    role: the drowned abbot
    at: belfry
    manner: Booms kindly, like a host whose guests are late.
    says: Come in, child, and kneel. There is room for everyone.
    wants: a full congregation again, and the truth from Eelmarket
    attitude: hostile
    won_by: [{gave: deed}]
    traits: Hand Weapons good, Grit good
    weapon: iron crozier 3
    armor: 1

things:
  lantern:
    name: a horn lantern
    aliases: [lantern, lamp, light]
    look: It burns blue near the dead, which tonight is most places.
    helps: [Senses, Investigation]
  ale:
    name: a jug of ale
    aliases: [ale, jug, beer]
    at: moot-hall
    look: Brown, flat, and thick enough to stand an eel in.
  deed:
    name: a sealed deed
    aliases: [deed, parchment, contract]
    at: moot-hall
    behind: chest
    hidden: true
    look: A hundred years old, with twelve thumbprints and one very neat signature.
  crowbar:
    name: an iron crowbar
    aliases: [crowbar, bar, lever]
    at: sluice-house
    look: Bent by one night's hard work, long ago.
    helps: [Brawn, Mechanical]
  shoe:
    name: a child's wooden shoe
    aliases: [shoe, clog]
    at: marsh
    hidden: true
    look: It was floating upright. A small bird is painted on the toe.
  cap:
    name: a red knitted cap
    aliases: [cap, hat]
    at: barn
    look: COL is stitched inside, by somebody who pulls her stitches hard.
  spear:
    name: an eel spear
    aliases: [spear, trident]
    at: barn
    look: Five barbed tines on seven feet of ash.
    weapon: "3"
  mail:
    name: a rusty mail shirt
    aliases: [mail, shirt, armor, armour]
    at: gatehouse
    look: Left at the door by a knight, as the rules require.
    armor: 2
  key:
    name: the tower key
    aliases: [key]
    at: crypt
    look: Green bronze, with three sets of teeth.
  skull:
    name: Saint Orrin's skull
    aliases: [skull, relic]
    at: crypt
    behind: prior
    look: Small, brown and gilded. It has the air of waiting to go to bed.
  page:
    name: a much-copied page
    aliases: [page, manuscript]
    at: library
    fixed: true
    look: The same few lines ten thousand times, in a very neat hand.
  psalter:
    name: the abbey psalter
    aliases: [psalter, prayer book, book]
    at: anselm
    look: A ribbon marks the place where the singing stopped.
    helps: [Academics, Grit]
  pin:
    name: the silver pin
    aliases: [pin, bolt]
    at: belfry
    behind: beam
    look: As long as your forearm, and always tugging back toward the bell.

facts:
  sleepers:
    text: The lost villagers are alive and asleep in the cloister. Col dropped his cap at the drowned barn.
    about: the missing villagers; Col; the sleepwalkers; her son; the lost
    from: [wren, cap, cloister]
  opened:
    text: The abbey's sluice was forced open one night, and the reeve's chest holds a paper about it.
    about: the night the abbey sank; the flood; the sluice; the chest; the old days
    from: [sluice-house, sedge, porter]
  bargain:
    text: Eelmarket's founders paid Brother Anselm to drown the abbey, so that its fields would be theirs.
    about: who drowned the abbey; the deed; the founders; the barley fields; Anselm's guilt
    from: [deed, anselm, hobb]
  alarm:
    text: Abbot Maur rang for help all night as the water rose, and nobody came. The bell is still calling for rescue.
    about: why the bell rings; the abbot; the song; what the bell says; the monks
    from: [col, porter, maur]
  amends:
    text: Abbot Maur will stop if handed Eelmarket's deed by somebody who has read it, and won over both Hobb and Anselm.
    about: making peace; what the abbot wants; forgiveness; an apology; amends
    from: [anselm, porter, maur]
  hanging:
    text: The bell hangs by one silver pin, which flies back unless Maur is felled and the pin carried to Eelmarket landing.
    about: stopping the bell; the pin; breaking the bell; the belfry; how the bell hangs
    from: [page, anselm, belfry]
  last-service:
    text: The monks will sleep, and the bell too, once Saint Orrin's skull and the psalter are both laid in the choir.
    about: the unfinished service; laying the dead to rest; the psalter; the altar; prayers
    from: [psalter, anselm, porter]
  tunnel:
    text: Saint Orrin's skull and the tower key lie in a crypt, reached from behind the altar or under the drowned barn.
    about: the saint's grave; Saint Orrin; the skull; the crypt; the tower key; another way in
    from: [psalter, col, anselm]

obstacles:
  chest:
    name: an iron-bound chest
    aliases: [chest, coffer]
    look: It stands under the reeve's chair, and its lock has rusted from disuse.
    difficulty: good
    tools: true
    opened_by: [{ally: hobb}]
    fails: The hinges shriek loud enough to wake the village.
    summons: hobb
  mire:
    name: a stretch of sucking mud
    aliases: [mud, mire]
    look: Three channels lead toward the abbey, and two of them eat boats.
    difficulty: fair
    opened_by: [{ally: sedge}, {ally: wren}]
    fails: The mud takes you to the ribs, and is slow to give you back.
    harm: 1
  flood:
    name: a flooded passage
    aliases: [passage, black water]
    look: The way to the choir dips under black water for twenty feet, beside a rusted drain wheel.
    difficulty: good
    opened_by: [{has: crowbar}, {ally: col}]
    fails: The water throws you back half choked.
    harm: 2
  prior:
    name: a lightly sleeping prior
    aliases: [prior, corpse, dead prior]
    look: He has been dead for centuries, and hugs the saint's skull like a hot brick.
    difficulty: good
    opened_by: [{ally: porter}]
    fails: The prior opens his eyes, and the cold goes through you like a nail.
    harm: 1
  tower-door:
    name: a door with three keyholes
    aliases: [door, tower door, keyholes]
    look: Scorch marks on the floor show where others guessed.
    difficulty: great
    tools: true
    opened_by: [{has: key}]
    fails: The door answers with a gout of cold fire.
    harm: 2
  beam:
    name: a rotten beam
    aliases: [beam, rafter]
    look: It runs out over the drop to the bell's crown, where something silver glints.
    difficulty: good
    fails: The wood crumbles, and the floor below is a long time coming.
    harm: 2

clocks:
  peals:
    name: The seventh peal
    every: 11
    steps:
      - The bell gives its first peal of the night. Every dog in Eelmarket lies down.
      - The second peal. The water rises a hand's breadth.
      - The third peal. In the village, sleepers are picking at the knots on their doors.
      - The fourth peal. Chanting starts under the water, and your name is in it.
      - The fifth peal. A line of lanterns comes down to the shore.
      - The sixth peal. All Eelmarket is in the water to the waist, and the next peal will drown them.
      - {text: "The seventh peal sounds, and the lanterns go under one by one.", loses: true}
  calling:
    name: The living follow their own
    unseen: true
    every: 16
    steps:
      - {text: "Wren wanders off to the sluice house, humming the bell's note.", moves: {wren: sluice-house}}
      - {text: Mother Sedge poles out to the drowned barn to call for her son., moves: {sedge: barn}}
      - {text: "Col shuffles into the choir, where a stall is ready for him.", moves: {col: choir}}
      - {text: Reeve Hobb takes a rope to the landing. He thinks that the bell might settle for a stranger., moves: {hobb: landing}}

endings:
  - route: force
    text: >-
      The pin goes dead as it crosses the landing, the bell drops without a sound, and the sleepers
      wade home. Eelmarket is saved and owes nothing, but forty monks are left awake in the dark with
      no way to call.
    when: [{knows: hanging}, {down: maur}, {has: pin}, {at: landing}]
  - route: talk
    text: >-
      Abbot Maur reads the deed, hears that both the guilty parties are sorry, and lets go of the
      rope. The sleepers go home, but the marsh takes back the stolen barley fields, and Eelmarket
      will be hungry for years.
    when: [{knows: bargain}, {knows: amends}, {ally: hobb}, {ally: anselm}, {gave: {deed: maur}}]
  - route: knowledge
    text: >-
      Forty drowned voices finish the service, and the bell sleeps with its monks. The villagers
      wake and wade home, but a service for the dead needs a name, and by morning nobody can
      remember yours.
    when: [{knows: last-service}, {knows: tunnel}, {placed: {skull: choir}}, {placed: {psalter: choir}}]
