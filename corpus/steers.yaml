# Model-labelled examples of what a steer may ask for. A desk table's row names the moods it suits.
moods:
  funny: funny, funnier, comic, comedy, silly, sillier, goofy, humor, humorous, slapstick, farce, absurd, lighter, lighthearted, playful, a joke, ridiculous, comic relief, wacky, zany, whimsical
  dark: dark, darker, scary, scarier, creepy, creepier, horror, frightening, sinister, ominous, menacing, grim, spooky, terrifying, dread, unsettling, threatening, serious, nastier, eerie, gritty, bleak
  gentle: gentle, gentler, calm, calmer, quiet, quieter, cozy, warm, kind, kinder, friendly, hopeful, wholesome, peaceful, slower, low stakes, happier, cheerful, heartwarming, a breather, nicer, milder
  sad: sad, sadder, melancholy, melancholic, tragic, mournful, bittersweet, emotional, grief, wistful, heartbreaking, lonely, poignant, moving, nostalgic
  urgent: urgent, faster, tense, tenser, tension, action, exciting, time pressure, a deadline, a countdown, a chase, danger, dangerous, higher stakes, raise the stakes, suspense, intense, dramatic, a ticking clock, harsher
  strange: strange, stranger, weird, weirder, surreal, uncanny, dreamlike, bizarre, odd, supernatural, magical, magic, otherworldly
  fight: a fight, fighting, combat, violence, violent, a brawl, an attack, an ambush, a battle, physical, gets hurt
  talk: social, a conversation, dialogue, talking, negotiation, an argument, roleplay, diplomacy, a bargain, a deal, a social problem
  clue: a clue, clues, mystery, mysterious, investigation, a hint, a discovery, evidence, a lead, a secret, a revelation
  betrayal: a betrayal, treachery, a double-cross, a traitor, a lie, deception, a twist, untrustworthy, suspicious
  choice: a dilemma, a moral dilemma, a hard choice, a difficult decision, a sacrifice, a temptation
others:
  elsewhere: else, elsewhere, somewhere else, new, a new place, a different place, different, another location, a change of scene
  here: here, where we are, the same place, this place, this room
  outdoors: outdoors, outside, indoors, inside, underground, underwater, upstairs, downstairs, downtown
  time: at night, at dawn, at midnight, at noon, at dusk, at sunset, in the morning, in the evening, in daylight, in the dark, after dark, after school, during dinner, during a storm, in the rain, in the snow, in the fog, on a Sunday, on Halloween, at Christmas, before breakfast
  manner: shorter, longer, brief, one sentence, detail, detailed, simpler, in rhyme, rhyming, as a poem, a haiku, in French, in Spanish, in the style of Hemingway, like a film noir, first person, past tense, poetic, formal, original, better, surprising, subtle, realistic, younger, older, female, male, men, women, new characters, new people, romantic, personal, cliche, boring, alliteration, in capitals
  animal: animals, dog, cat, bird, horse, parrot, crow, rat, snake, wolf, bear, deer, goat, cow, fish, spider, insects, bees, monkey, lion, rabbit, fox, frog, goose
  subject: rain, snow, fog, weather, fire, water, smoke, ghosts, police, guards, soldiers, pirates, robots, aliens, monsters, zombies, vampires, clowns, children, parents, teachers, adults, money, food, music, cars, guns, poison, blood, death, mirrors, keys, letters, school, church, family, darkness, illness, machines, gambling, explosions
