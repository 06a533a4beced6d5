# What sort of thing each Principle is, so that the AI buys what a scene can use.
# One that isn't listed is bought last.
sorts:
  things: [ladder, camera, knife, road flare, winter coat, road salt, sword, flash light, shopping cart, hatchet, doll, crystal radio, coins, suitcase, can of gasoline, candle, bone, bow and arrow, manhole cover, keys, fishing gear, radio antenna, medicine, pup tent, record player, candy, knick-knack, fireworks, mask, boots, rope, bicycle, shovel, tire, lawn mower, wasp nest, signal flares, herbs, hammer & nails, class ring, leaf blower, model rocket, satchel, pumpkins, costumes, yellow pencils, nest, toys, dowser's rod, cookies, tools, typewriter, lumber, garbage can, computer, statue, mattress, traffic light, fire hydrant, street light, park bench, soda machine, station wagon, ice cream truck, tractor]
  places: [laundromat, sewers, nursery school, bus depot, water tower, video store, movie theatre, railroad tracks, drive in, rock quarry, power station, hardware store, police station, cafeteria, cul de sac, reservoir, wine cellar, scrap yard, pizza joint, stationery store, bowling alley, ranch house, radio station, supermarket, bakery, tool shed, over pass, covered bridge, pet cemetery, playground, barbershop, order lodge, creek, campsite, fishing dock, used car lot, fire house, garage sale, gas station, foot bridge, condo complex, library, light house, dog house, tunnel, Italian restaurant, convenience store, pet store, garbage dump, orchard, public pool, veterans memorial, soccer field, corn field, greenhouse, historical society, high school, pool hall, hospital, old mines, tree house, soda shop, pharmacy, baseball diamond, rooftop, pine grove, senior hall, fountain, cemetery, swamp, shopping center, stable, elementary school, gymnasium, luncheonette, phone booth, woods, swing set, dead end street, barn, tree farm, wood pile, ice rink, jail, church]
  people: [lawyer, farmer, newspaper reporter, security guard, dentist, plumber, limo driver, hunter, mortician, janitor, math teacher, pharmacist, retiree, artist, school bully, photographer, electrician, crossing guard, librarian, 4th grader, cat lady, fisherman, school coach, mayor, police officer, paper boy, milk man, groundskeeper, cab driver, doctor, drifter, park ranger, town historian, nurse, school principal, babysitter, waitress, barber, quarterback, mechanic, exterminator, veterinarian, fire fighter, homecoming queen, short order cook, grave digger]
  omens: [moldy, dank, forgotten, disembodied, unexpected sound, found remains, dark, silent, burnt, snow drift, wild dogs, ritual performed, casket, broken, thunder & lightning, unlocked door, message received, rusty, black out, water-logged, heavy rain, threat, haunted, strong scent, spider webs, disappearance, lost dog, moving shadows, glowing, shredded, sinking, oil slick, hole, missing child, lights in the sky, frogs, trapped, hailstorm, malfunctioning, snakes, smoke, tall grass, crickets, cold, secret compartment, flood, fog, misty, rotten, overgrown, animal behavior, unknown smell, sirens, edge of town, dusty, bloody, burnt down, murky, ice, strong wind, snow fall]

# Conditions that help a player who makes use of them.
cover: [dark, fog, misty, smoke, tall grass, heavy rain, black out, snow fall, snow drift, woods, corn field, overgrown, sirens, fireworks, unlocked door]

# The sorts that serve each scene's purpose.
wanted:
  summer-1: [places, people]
  summer-2: [things, places]
  summer-3: [omens, things]
  autumn-1: [places, people]
  autumn-2: [omens, things]
  autumn-3: [omens]
  winter-1: [places, things]
  winter-2: [places, omens]
  winter-3: [things]
  spring-1: [things, people]
  spring-2: [things, omens]
  spring-3: [things, omens]
