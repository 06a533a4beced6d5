title: The Senator's Seal
premise: Ostia, in the reign of Hadrian. A senator's ring has vanished at the baths, and your sister, who minds the clothes, will be sold for it at sundown.
start: portico
carrying: [coins, lamp]

places:
  portico:
    name: the portico
    look: Red columns, parked litters and a mosaic of Neptune.
    exits: [changing, court]
  changing:
    name: the changing room
    look: Stone benches under rows of niches stuffed with tunics.
    exits: [pool, {to: suite, behind: bodyguard}]
  court:
    name: the exercise yard
    look: Raked sand and a fig tree against a sunny wall.
    exits: [furnace]
  pool:
    name: the hot pool
    look: Green water under a dripping dome.
  furnace:
    name: the furnace room
    look: Stacked logs and a roaring mouth of fire.
    exits: [{to: tunnel, hidden_until: crawlway}]
  tunnel:
    name: the heating tunnel
    look: A sooty crawl between pillars of brick.
    exits: [{to: suite, behind: slab}]
  suite:
    name: the private suite
    look: Silk couches and the remains of a lunch of oysters.

people:
  tertia:
    name: Tertia
    pronouns: she
    role: your sister, the cloakroom attendant
    at: changing
    manner: Folds the same cloak over and over.
    wants: to be believed
    attitude: friendly
  felix:
    name: Felix
    pronouns: he
    role: a snack seller
    at: portico
    manner: Breaks off every sentence to cry his wares.
    wants: to be first with the news
    attitude: friendly
  brennus:
    name: Brennus
    pronouns: he
    role: the stoker
    at: furnace
    manner: Hoarse, huge and black with ash.
    wants: something to wet his throat
    attitude: wary
    won_by: [{gave: wine}]
  varro:
    name: Senator Varro
    pronouns: he
    role: the owner of the ring
    at: pool
    manner: Addresses everyone as a public meeting, with one hand over his bald head.
    wants: his ring, his wig and his dignity
    attitude: wary
    won_by: [{gave: wig}]
  lucius:
    name: Lucius
    pronouns: he
    role: the senator's nephew
    at: suite
    manner: Drawls and bites his nails.
    wants: to seal a loan in his uncle's name
    attitude: hostile
    traits: "Knife fair, Lying great"
    weapon: dagger 2

things:
  coins: {name: a purse of coins, look: Eleven coppers.}
  lamp: {name: a clay lamp, look: It is shaped like a fish.}
  wine: {name: a jug of wine, at: portico, look: Cheap and red and left by a litter bearer.}
  towel: {name: a linen towel, at: changing, look: White with a blue stripe.}
  sandals: {name: a pair of wooden sandals, at: changing, look: Thick soles for hot floors.}
  tablet: {name: a wax tablet, at: court, look: Someone has scratched columns of figures in it.}
  ball: {name: a leather ball, at: court, look: Heavy and stuffed with sand.}
  wig: {name: a blond wig, at: court, look: A mass of golden curls caught in the fig tree.}
  oil: {name: a bottle of scented oil, at: pool, look: Blue glass that smells of roses.}
  poker: {name: an iron poker, at: furnace, look: As long as a spear and hooked at the end.}
  token: {name: an ivory token, at: varro, look: It admits the bearer to the private suite.}
  ring: {name: the signet ring, at: suite, behind: chest, look: Gold with a carved boar.}

facts:
  visitor:
    text: Lucius sent Tertia for water and was alone with his uncle's clothes.
    about: the theft; the ring; who was in the changing room
    from: [tertia, brennus]
  debts:
    text: Lucius owes forty thousand on the chariots, due tonight.
    about: Lucius; the nephew; gambling; who needs money
    from: [tablet, felix]
  crawlway:
    text: A cleaning hatch behind the logs leads under the floor of the private suite.
    about: another way into the suite; the heating; tunnels
    from: [brennus, tertia, furnace]

obstacles:
  bodyguard:
    name: a Thracian bodyguard
    difficulty: great
    opened_by: [{has: token}, {ally: varro}]
    fails: He picks you up and puts you down hard.
    harm: 1
  slab:
    name: a marble floor slab
    difficulty: good
    opened_by: [{has: poker}]
    fails: It drops back on your fingers.
    harm: 2
  chest:
    name: a locked cedar chest
    difficulty: good
    opened_by: [{ally: lucius}, {down: lucius}]
    fails: A little bell rings inside the lid.

clocks:
  sundown:
    name: Sundown
    every: 12
    steps:
      - The shadow of the fig tree reaches the wall.
      - {text: Lucius strolls out to look for his moneylender., moves: {lucius: portico}}
      - {text: Varro gets out and calls for his clothes., moves: {varro: changing}}
      - {text: The dealer comes for Tertia., loses: true}

endings:
  - text: Varro slides the ring on and Tertia walks home with you.
    when: [{gave: {ring: varro}}]
  - text: Varro hears you out and sends for his nephew in a very quiet voice.
    when: [{knows: visitor}, {knows: debts}, {ally: varro}]
