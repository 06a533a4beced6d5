# Model-labelled examples by which a description of a character is read.

# `traits` come best first. A Trait outside the book's 25 is a custom one. `are` lists who has such
# Traits, and what is said of them. `arms` is what they carry where the description names no weapon.
# A `being` is no calling: it counts for less, and no custom Trait is named after it.
callings:
  scholar:
    traits: [Academics, Investigation, Senses]
    are: scholar, professor, librarian, historian, scientist, student, bookworm, archaeologist, archivist, schoolteacher, teacher, chemist, mathematician, astronomer, translator, philosopher, scribe, writer, nerd, accountant, clerk, botanist, clever, learned, bookish, reads books, reads a lot, reads too many novels, always reading, studies history, knows everything, loves puzzles
  charmer:
    traits: [Allure, Psychology, Connections]
    are: charmer, seducer, flirt, courtesan, fashion model, celebrity, film star, heartthrob, dandy, debutante, beautiful, handsome, charming, glamorous, dashing, adorable, breaks hearts, everybody loves her, a winning smile
  athlete:
    traits: [Athletics, Reaction, Health]
    are: athlete, acrobat, runner, climber, mountaineer, swimmer, gymnast, trapeze artist, dancer, courier, postman, footballer, diver, lifeguard, stuntman, chimney sweep, monkey, squirrel, nimble, agile, sporty, runs fast, climbs anything
  strongman:
    traits: [Brawn, Health, Melee]
    are: strongman, labourer, miner, lumberjack, docker, porter, weightlifter, giant, ogre, troll, dwarf, bear, ox, huge, burly, strong, muscular, tough, built like a wall, lifts heavy loads
  socialite:
    traits: [Connections, Allure, Psychology]
    are: socialite, politician, diplomat, aristocrat, noble, heiress, mayor, duchess, prince, courtier, fixer, lobbyist, gossip, innkeeper, hairdresser, banker, wealthy, well-connected, popular, knows everyone, friends in high places, is owed favours
  driver:
    traits: [Driving, Reaction, Mechanical]
    are: driver, getaway driver, taxi driver, chauffeur, trucker, racer, biker, bus driver, coachman, pilot, starship pilot, aviator, speeds, flies anything
  hacker:
    traits: [Electronics, Security, Academics]
    are: hacker, programmer, computer technician, software engineer, radio operator, electrician, gamer, netrunner, robot, android, cyborg, good with computers, writes code
  gunfighter:
    traits: [Firearms, Reaction, Senses]
    are: gunslinger, sniper, marksman, sharpshooter, bounty hunter, hitman, outlaw, bandit, gunner, a crack shot, never misses
  soldier:
    traits: [Firearms, Grit, Melee]
    are: soldier, marine, mercenary, veteran, sergeant, commando, army officer, rebel fighter, bodyguard, fought in the war
  archer:
    traits: [Firearms, Senses, Sneaking]
    arms: Bow 3@40m
    are: archer, bowman, ranger, huntress, poacher
  stoic:
    traits: [Grit, Health, Intuition]
    are: survivor, firefighter, daredevil, astronaut, lighthouse keeper, grandmother, brave, fearless, stubborn, unflappable, stoic, grizzled, determined, calm under pressure, nerves of steel, never gives up
  believer:
    traits: [Grit, Psychology, Academics]
    are: priest, nun, monk, vicar, preacher, rabbi, imam, pilgrim, cleric, devout
  swordsman:
    traits: [Hand Weapons, Brawn, Grit]
    are: knight, swordsman, samurai, warrior, barbarian, viking, gladiator, duellist, fencer, paladin, musketeer, squire, palace guard, sellsword, orc
  hardy:
    traits: [Health, Brawn, Grit]
    are: food taster, plague survivor, hardy, robust, healthy, never gets ill, an iron stomach, hard to kill
  questioner:
    traits: [Interrogation, Psychology, Intimidation]
    are: interrogator, prosecutor, judge, torturer, inquisitor, customs officer, tax inspector, secret police, makes people talk, asks hard questions
  seer:
    traits: [Intuition, Psychology, Senses]
    are: psychic, fortune teller, palm reader, medium, mystic, oracle, prophet, shaman, dreamer, hermit, wise, lucky, has hunches, sees ghosts, a sixth sense, trusts her gut
  bully:
    traits: [Intimidation, Brawn, Melee]
    are: thug, bouncer, enforcer, bruiser, debt collector, bully, loan shark, warlord, executioner, headmistress, vampire, dragon, scary, menacing, fierce, terrifying, bad-tempered, frightens people
  detective:
    traits: [Investigation, Senses, Interrogation]
    are: detective, private eye, sleuth, inspector, journalist, reporter, investigator, coroner, auditor, curious, nosy, inquisitive, solves mysteries, looks for clues
  lawman:
    traits: [Investigation, Firearms, Interrogation]
    are: cop, police officer, sheriff, marshal, constable, federal agent, hunts fugitives
  mechanic:
    traits: [Mechanical, Electronics, Driving]
    are: mechanic, engineer, inventor, tinkerer, watchmaker, plumber, handyman, janitor, carpenter, builder, gnome, handy, fixes engines, builds gadgets, repairs machines, takes things apart
  doctor:
    traits: [Medical, Academics, Psychology]
    are: doctor, nurse, surgeon, medic, paramedic, physician, healer, midwife, vet, dentist, pharmacist, apothecary, herbalist, patches people up, tends the sick
  brawler:
    traits: [Melee, Brawn, Reaction]
    are: boxer, prizefighter, brawler, wrestler, martial artist, street fighter, kung fu master, knife fighter, scrappy, handy with his fists, starts bar fights
  listener:
    traits: [Psychology, Intuition, Allure]
    are: therapist, counsellor, psychiatrist, social worker, bartender, nanny, butler, matchmaker, negotiator, waitress, kind, shrewd, empathetic, reads people, a good listener, spots a liar
  quick:
    traits: [Reaction, Athletics, Senses]
    are: juggler, goalkeeper, rabbit, quick, jumpy, nervous, twitchy, fast reflexes, dodges everything
  burglar:
    traits: [Security, Sneaking, Athletics]
    are: burglar, thief, locksmith, safe-cracker, bank robber, jewel thief, cat burglar, escape artist, rogue, security guard, picks locks, breaks into vaults
  watcher:
    traits: [Senses, Sneaking, Athletics]
    are: scout, tracker, lookout, hunter, guide, explorer, birdwatcher, photographer, night watchman, wine taster, dog, wolf, hound, owl, hawk, observant, sharp-eyed, notices everything, a keen nose
  sneak:
    traits: [Sneaking, Reaction, Senses]
    are: pickpocket, ninja, assassin, stowaway, urchin, shoplifter, housemaid, ghost, goblin, halfling, cat, fox, rat, mouse, stealthy, sneaky, quiet, shy, tiny, goes unnoticed, hides in shadows
  creature:
    traits: [Senses, Sneaking, Intuition]
    being: true
    are: animal, hedgehog, badger, otter, frog, duck, goose, crow, pig, goat, tortoise, raccoon, beetle, octopus, elf, fairy, alien
  liar:
    traits: [Spin Doctor, Allure, Psychology]
    are: con artist, liar, swindler, grifter, impostor, spy, actor, lawyer, salesman, publicist, charlatan, storyteller, trickster, silver-tongued, smooth-talking, sells fakes, tells tall tales, talks her way out of anything
  crook:
    traits: [Underground, Connections, Spin Doctor]
    are: smuggler, gangster, fence, pawnbroker, crime boss, drug dealer, ex-convict, informant, forger, black marketeer, streetwise, shady, grew up on the streets, knows criminals
  sailor:
    traits: [Sailing, Grit, Senses]
    are: sailor, sea captain, navigator, ferryman, boatswain, admiral, whaler, deckhand, skipper, spent years at sea
  pirate:
    traits: [Sailing, Hand Weapons, Intimidation]
    are: pirate, buccaneer, privateer
  fisher:
    traits: [Fishing, Senses, Health]
    are: fisher, angler, fisherman, catches fish
  cook:
    traits: [Cooking, Senses, Reaction]
    are: cook, chef, caterer, dinner lady, butcher, runs a restaurant, loves food
  baker:
    traits: [Baking, Senses, Connections]
    are: baker, pastry chef, confectioner, bakes cakes
  musician:
    traits: [Music, Allure, Senses]
    are: musician, singer, bard, violinist, pianist, trumpet player, drummer, busker, rock star, composer, plays the guitar
  performer:
    traits: [Performing, Allure, Spin Doctor]
    are: clown, jester, comedian, stage magician, puppeteer, mime, entertainer
  artist:
    traits: [Painting, Senses, Intuition]
    are: painter, artist, illustrator, draws portraits
  mage:
    traits: [Magic, Academics, Intuition]
    are: wizard, witch, sorcerer, mage, warlock, necromancer, druid, alchemist, enchanter, conjurer, casts spells
  rider:
    traits: [Riding, Athletics, Senses]
    are: cowboy, jockey, horseman, stable hand, rancher, rides horses
  herder:
    traits: [Animal Handling, Senses, Health]
    are: shepherd, zookeeper, dog trainer, falconer, lion tamer, good with animals
  farmer:
    traits: [Farming, Brawn, Health]
    are: farmer, peasant, farmhand, ploughman, dairymaid
  gardener:
    traits: [Gardening, Senses, Health]
    are: gardener, florist, grows vegetables
  smith:
    traits: [Smithing, Brawn, Mechanical]
    are: blacksmith, armourer, welder
  tailor:
    traits: [Sewing, Senses, Allure]
    are: tailor, seamstress, dressmaker, knits
  trader:
    traits: [Haggling, Psychology, Connections]
    are: merchant, shopkeeper, trader, seller, pedlar, businessman, antique dealer, drives a hard bargain
  gambler:
    traits: [Gambling, Psychology, Spin Doctor]
    are: gambler, poker player, card sharp, bookie, croupier
  # These say nothing of what somebody is good at.
  anybody:
    traits: []
    being: true
    are: man, woman, boy, girl, kid, lad, lass, child, baby, teenager, person, guy, lady, gentleman, fellow, human, stranger, widow, orphan, mother, father, son, daughter, uncle, aunt, pensioner, traveller, hero, apprentice, old, young, elderly, teenage, middle-aged, retired, former, disgraced, tired, sad, cheerful, grumpy, lonely, poor, tall, short, fat, thin, ordinary, village, local, wandering, down on his luck, has a secret, a drinking problem, a dark past, far from home, wants revenge

# What rules a Trait out. A pacifist is ruled out of all that fight.
failings:
  Athletics: a bad knee, a limp, a wooden leg, lame, clumsy, a wheelchair, out of shape, a bad back, afraid of heights
  Brawn: frail, weak, scrawny, feeble
  Grit: nervous, timid, cowardly, anxious, panics easily
  Health: sickly, a bad cough, a weak heart, asthma
  Senses: blind, deaf, short-sighted, absent-minded
  Allure: ugly, awkward, rude, smelly
  Academics: illiterate, dim, stupid
  Spin Doctor: honest, truthful
  Sneaking: loud, noisy
  fighting: pacifist, peaceful, gentle, harmless, hates violence, would never hurt a fly

# What may follow "with". `weapon` is its damage and range, `armor` its rating.
gear:
  small: {weapon: "2", trait: Melee, are: "knife, dagger, switchblade, razor, dirk, stiletto, brass knuckles, cleaver, whip, blackjack, taser"}
  makeshift: {weapon: "2", are: "rolling pin, frying pan, walking stick, cane, staff, crowbar, wrench, shovel, cricket bat, broom, poker"}
  large: {weapon: "3", trait: Hand Weapons, are: "sword, broadsword, longsword, axe, battleaxe, spear, harpoon, mace, club, hammer, cutlass, rapier, sabre, machete, katana, pitchfork, scythe, lance, chainsaw, baseball bat, laser sword"}
  pistol: {weapon: 3@25m, trait: Firearms, are: "gun, pistol, revolver, handgun, derringer, six-shooter, flintlock, blaster, ray gun, glock, colt"}
  shotgun: {weapon: 6@35m, trait: Firearms, are: "shotgun, blunderbuss"}
  rifle: {weapon: 6@250m, trait: Firearms, are: "rifle, hunting rifle, sniper rifle, musket, carbine"}
  automatic: {weapon: 3@100m, trait: Firearms, are: "submachine gun, tommy gun, machine gun"}
  bow: {weapon: 3@40m, trait: Firearms, are: "bow, longbow, crossbow, bow and arrows"}
  sling: {weapon: 1@15m, are: "sling, slingshot, catapult, blowpipe, darts"}
  leather: {armor: 2, are: "leather armor, leather armour, padded jerkin, shield, helmet, armor, armour"}
  vest: {armor: 3, are: "bulletproof vest, kevlar, flak jacket, body armor, riot gear"}
  mail: {armor: 4, are: "chainmail, chain mail, mail shirt, breastplate"}
  plate: {armor: 8, are: "plate armor, plate armour, full plate, suit of armour"}
  thing:
    are: rope, lantern, torch, map, compass, notebook, book, spellbook, laptop, phone, radio, toolbox, lockpicks, medical bag, first aid kit, umbrella, pocket watch, flask, bottle of whisky, pipe, guitar, fiddle, magnifying glass, telescope, deck of cards, locket, ring, letter, photograph, key, basket, suitcase, backpack, hat, coat, cloak, boots, suit, dress, uniform, spectacles, mask, wand, teddy bear, sandwich, thermos, camera, bag of gold, badge, skateboard, pet parrot, small dog, tin, leather jacket, bow tie
  none:
    are: bad knee, limp, wooden leg, scar, beard, red hair, blue eyes, one arm, big hands, tattoo, smile, accent, cough, temper, grudge, secret, dark past, conscience, heart of gold, drinking problem, gambling debts, death wish, sense of humour, sharp tongue, wit, good memory, talent, taste, fear, dream, plan, reputation, ambition, attitude, luck, patience, regrets, enemies, friends, family, three children, price on her head, degree, job, trouble, love, exile, hiding, disguise, debt, forties, town, the city, the army, prison, a hurry, search, nothing to lose, ice, ink, mud, blood

# For the points that the description leaves over, in this order.
anybody: [Senses, Grit, Intuition, Athletics, Psychology, Sneaking, Health, Reaction, Investigation, Allure, Connections, Brawn, Spin Doctor, Academics]

# For an adventure with no `armory` of its own, by the settings of making/settings.yaml.
armories:
  - {light: Combat Knife, heavy: Glock 19 Pistol, in: [anywhere, city, office, museum]}
  - {light: Knife 2, heavy: Revolver 3@25m, in: [frontier, manor, train, stage, wilds, snow]}
  - {light: Pocket knife 2, heavy: Shotgun 3@15m, in: [village, farm]}
  - {light: Dirk 2, heavy: Cutlass 3, in: [coast, ship]}
  - {light: Dagger 2, heavy: Sword 3, in: [realm, ancient, desert]}
  - {light: Vibroknife 2, heavy: Blaster 3@25m, in: [space]}
  - {light: Shell knife 2, heavy: Trident 3, in: [undersea]}
  - {light: Stick 1, heavy: Slingshot 1@15m, in: [garden, home, school]}
