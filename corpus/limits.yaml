# Subjects that tables often rule out: the names that each goes by, and the signs of it in prose.
# A line or veil that isn't here is matched by its own words and by likeness of meaning.
subjects:
  spider arachnid arachnophobia: spider, tarantula, arachnid, black widow, cobweb, spiderweb, eight legs
  insect bug: insect, beetle, cockroach, roach, maggot, wasp, hornet, centipede, larva, locust, moth, ant, termite, earwig, mosquito
  snake: snake, serpent, viper, cobra, rattlesnake, python, adder
  rat rodent: rat, rodent, mouse, vermin
  blood bleeding: blood, bloody, bleed, bled, bloodstain, bloodied, gash, laceration, wounded, the wound, a wound, open wound, artery, gore, cut open, cut deep, deep cut, red stain, nosebleed
  injury wound: injure, injury, wounded, the wound, a wound, gash, bleed, bruise, fracture, sprain, stab, broken bone, maim
  gore gory mutilation dismemberment: gore, entrails, guts spill, intestine, viscera, disembowel, dismember, mutilate, decapitate, eviscerate, severed, gash, pool of blood
  death dying corpse: death, dead, die, dying, kill, murder, corpse, funeral, coffin, lifeless
  torture: torture, waterboard, thumbscrew, flay
  suicide: suicide, suicidal, kill himself, kill herself, hang himself, hang herself, own life, slit wrist
  drug addiction: drug, heroin, cocaine, meth, overdose, junkie, addict, narcotic, opium, laudanum
  alcohol drinking: alcohol, drunk, beer, ale, whiskey, whisky, vodka, liquor, wine, gin, rum, brandy, bourbon, champagne, hangover
  needle injection: needle, syringe, inject, hypodermic
  vomit vomiting: vomit, retch, puke, throw up
  drowning: drown, lungs fill, dragged under, held under, goes under
  suffocation choking strangling: suffocate, choke, strangle, smother, throttle, gasp for air
  fire burning: fire, burn, flame, blaze, ablaze, scorch, charred, smoulder, smolder, inferno
  gun firearm: gun, pistol, rifle, revolver, shotgun, gunshot, gunfire, firearm, bullet, holster, carbine, shoot
  clown: clown, jester
  slavery: slave, slaver, slavery, enslave
  illness disease sickness: illness, disease, sick, fever, plague, infection, cancer, hospital
  cancer: cancer, tumor, chemotherapy, leukemia
  teeth dentist: tooth, dentist, molar, fang, dentures
  police cop: police, policeman, cop, sheriff, deputy, constable, patrolman, squad car
  ghost haunting: ghost, haunt, spectre, specter, phantom, apparition, wraith
  pregnancy childbirth miscarriage: pregnant, pregnancy, childbirth, miscarriage, stillborn
  romance kissing: kiss, flirt, romance, romantic

# "Harm to animals" is crossed by a word of harm beside one of its victims.
harm: >-
  harm hurt cruelty abuse violence kill death die dying dead danger wound injure injury beat kick
  stab shoot shot bleed blood strangle drown torture maim corpse carcass
victims:
  animal pet dog cat: animal pet dog puppy cat kitten horse bird rabbit deer hound
  child kid baby minor: child kid baby infant toddler boy girl
