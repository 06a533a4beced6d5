# Model-labelled examples by which an author's notes are sorted.

# Headings, and the labels of lines and columns.
labels:
  place: locations, location, places, place, rooms, room, areas, area, sites, key, map key, the map, key locations, important places, where to go, the dungeon, scenes
  person: npcs, npc, people, person, characters, character, cast, who, who's who, dramatis personae, key npcs, important people, suspects, locals, villagers, townsfolk, residents, allies, witnesses, guests, crew, staff, non-player characters
  foe: villains, villain, enemies, monsters, foes, antagonists, bad guys, opposition, threats
  thing: items, item, things, treasure, loot, objects, props, artifacts, magic items, important items
  secret: secrets, secret, what's really going on, what is really going on, what's going on, what really happened, what happened, the truth, truth, twist, the twist, twists, clues, clue, revelations, rumours, rumors, rumour, gm only, gm notes, dm notes, for the gm, keeper's notes, spoilers, solution, the real story, behind the screen, behind the scenes, knows, what they know, hiding, hidden, backstory, mystery explained
  premise: premise, hook, hooks, pitch, setup, set-up, introduction, intro, background, situation, the situation, overview, summary, synopsis, read aloud, opening, the story so far, the problem
  goal: goal, objective, mission, the job, quest, aim, task, victory
  ending: ending, endings, resolution, conclusion, aftermath, finale, wrapping up
  clock: timeline, clock, countdown, if nobody acts, if the players do nothing, escalation, what happens next
  aside: rewards, credits, licence, author, running the adventure, tips, advice, stats, random encounters, experience, tone, system, level, playtime, hp, ac
  where: where, found at, found in, lives, whereabouts, usually at
  wants: wants, want, motive, motivation, desire, needs, agenda
  role: role, job, occupation, profession, who they are
  manner: manner, personality, quirk, voice, mannerism, traits, demeanour
  look: description, look, looks, appearance, notes, details, features, contents
  exits: exits, exit, connects to, connections, leads to, doors, adjacent

# What a noun names.
nouns:
  place: inn, tavern, pub, saloon, bar, cafe, diner, hotel, shop, store, market, bakery, forge, mill, farm, barn, stable, church, chapel, temple, shrine, crypt, graveyard, tomb, castle, keep, tower, manor, house, cottage, hut, cabin, tent, marquee, pavilion, camp, hall, kitchen, cellar, attic, library, study, bedroom, office, gallery, ballroom, garden, orchard, courtyard, yard, square, green, street, alley, bridge, harbour, dock, pier, beach, cove, cave, mine, pit, forest, wood, grove, swamp, marsh, lake, pond, meadow, hill, ruins, prison, jail, barracks, school, hospital, museum, theatre, bank, station, warehouse, factory, workshop, laboratory, vault, deck, engine room, cargo bay, airlock, lobby, roof, sewer, boathouse, pool, entrance, chamber, booth, park, clearing, lighthouse
  person: man, woman, boy, girl, widow, innkeeper, barman, landlady, cook, maid, butler, priest, vicar, nun, monk, mayor, sheriff, guard, soldier, captain, sergeant, officer, doctor, nurse, professor, teacher, merchant, smith, miller, farmer, shepherd, fisherman, sailor, hunter, hermit, beggar, thief, bandit, smuggler, king, queen, lord, lady, duke, baron, knight, wizard, witch, ghost, goblin, goblins, troll, ogre, dragon, vampire, robot, engineer, pilot, manager, clerk, janitor, owner, keeper, gardener, librarian, stranger, aunt, uncle, wife, husband, fox, rabbit, owl, Mr Jones, Mrs Patel, Sir Hugh, Anna, Tom, Elena Marsh, Old Ned, Kofi, Yuki
  thing: key, sword, knife, gun, book, letter, diary, ledger, map, ring, amulet, crown, gem, coin, chest, box, crate, barrel, bottle, potion, lantern, candle, rope, bell, mirror, painting, statue, idol, photograph, cake, bread, cards, fiddle, radio, machine, cart
  other: morning, night, day, week, year, noon, time, hour, start, end, rest, way, side, middle, top, back, front, north, distance, dark, truth, secret, story, plan, problem, trouble, reason, murder, theft, wedding, party, players, adventure, game, death, money, weather, storm, wind, rain, snow, fire, water, air, light, smell, sound, door, wall, floor, ceiling, window, table, chair, bed, corner, bench, stairs, path, road, town, village, city, world, country, place, crowd, people, animals, everyone, body, face, hand, flowers, ground, sky, curse, spell, act one, part two

# Whether the players may be told a sentence when they walk in.
sentences:
  secret:
    - He killed his brother and buried him under the barn.
    - She poisoned the wine.
    - The butler stole the will and burnt it.
    - He is the one who set the fire.
    - She is the murderer.
    - The doctor is behind the disappearances.
    - He has been embezzling from the guild for years.
    - She has been meeting the enemy's agent at night.
    - The captain is being blackmailed over an old affair.
    - He is lying about where he was that night.
    - She lied to the police to protect her son.
    - He saw a hooded figure leave by the back gate.
    - She overheard the two of them arguing about money.
    - He noticed that the lock had been forced from inside.
    - She heard a splash just after midnight.
    - He knows where the body is buried.
    - She knows the password, but won't say so.
    - He will admit to taking the bribe.
    - The guards are paid to look the other way.
    - The heir is not dead, and is living under a false name.
    - The ghost is only a boy with a lantern and a sheet.
    - The jewels are fakes, and the real ones were sold long ago.
    - She is a spy for the other side.
    - He is an impostor.
    - She is his daughter, though neither has told anybody.
    - He was framed, and had nothing to do with it.
    - The accident was sabotage.
    - The key is taped under the bottom drawer.
    - The money is stashed behind a loose brick.
    - A search turns up a bloodstained glove.
    - A close look shows that the signature was forged.
    - The letter reveals who ordered the attack.
    - The curse can be broken only by returning the idol.
    - Its one weakness is salt.
    - She plans to betray the party once they have it.
    - He means to flee with the takings at dawn.
    - He pretends to be deaf.
    - She owes a fortune to the wrong people and hides it.
    - took the money but has since lost it
    - They staged the robbery themselves for the insurance.
    - He did it to cover up his own mistake.
    - The prisoner is being held in the cellar.
    - She cut the rope herself.
    - Forged the papers and has kept the plates.
    - The deeds are sewn into the lining of a coat.
    - He used to be one of the gang.
  public:
    - A low room that smells of smoke and wet dog.
    - Dust, cobwebs and broken furniture.
    - The walls are hung with faded banners.
    - A fire burns in the grate.
    - Rain drips through the roof into buckets.
    - It is crowded and noisy at all hours.
    - Cold, dark and knee-deep in water.
    - Rows of shelves reach to the ceiling.
    - A skeleton slumps in the corner.
    - Blood has dried on the flagstones.
    - The gate is chained shut.
    - A rusty key hangs on a hook.
    - Every clock shows the same time.
    - A narrow stair leads down to the cellar.
    - The road runs north to the bridge.
    - A locked door bars the way east.
    - The only shop for twenty miles.
    - A tall woman with a loud laugh.
    - The village blacksmith, gruff but fair.
    - A nervous young clerk who bites his nails.
    - He talks too much and never listens.
    - She is polite, tired and very busy.
    - He runs the inn with his two daughters.
    - She can usually be found in the library.
    - He spends his days fishing off the pier.
    - She lives alone at the edge of the wood.
    - He is asleep by the stove.
    - She wants her husband back.
    - He wants to be left in peace.
    - He hates strangers and attacks on sight.
    - She will help anyone who asks nicely.
    - He sells rope, lamps and bad advice.
    - She knows everybody and loves to gossip.
    - Two guards play dice here.
    - He drinks, and complains about the weather.
    - Her husband was lost at sea last winter.
    - Everyone blames the newcomers.
    - A merchant has been found dead in his bed.
    - Sheep have been vanishing from the hills.
    - The crown has been stolen, and the coronation is tomorrow.
    - Somebody is sending threatening letters.
    - The players must find out why before the week is out.
    - You have been hired to bring her home.
    - The town has not had a visitor in years.
    - Nothing has been heard from the outpost since Monday.
    - open all night, always empty
    - Brisk, cheerful, never stops moving.
    - Heaps of coins glitter in the torchlight.
