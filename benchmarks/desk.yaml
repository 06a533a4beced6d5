# Model-labelled cases for desk.py, which describes the keys.
tuning:
  - {game: merryweather, ask: scene, steer: not at the school, uses: [pool, plate, dinner table], lacks: [school, classroom, gym, teacher, locker],
     told: ["We set a dinner table at the bottom of the drained swimming pool. There is a fifth plate, and nobody knows who laid it."]}
  - {game: merryweather, ask: scene, steer: at the quarry, uses: [Okafor, laundromat, dryer, sock], has: [quarry],
     told: ["We're in the laundromat. Mrs. Okafor is feeding one red sock into every dryer and won't say why."]}
  - {game: merryweather, ask: npc QD negative, steer: a dentist, uses: [bus, driver, depot], has: [dentist],
     told: ["the school bus drops us at the depot at midnight and the driver has no reflection"]}
  - {game: merryweather, ask: scene fall 2, steer: "funnier, and bring in a goose", uses: [Dell, water tower, ladder], has: [goose],
     notes: "They are on top of the water tower with Officer Dell. Someone has taken the ladder. No spiders."}
  - {game: merryweather, ask: scene, steer: the power goes out, lines: blood, uses: [bowling, Gus, pins], has: [power], lacks: [blood],
     told: ["Gus unlocks the bowling alley for us after hours.", "All the pins have our names on them. Who wrote them?"]}
  - {game: merryweather, ask: npc JC positive, steer: no men, uses: [greenhouse, Pruitt, tomato], lacks: [man, he, his],
     told: ["Inside the greenhouse, Miss Pruitt is reading a will to her tomatoes."]}
  - {game: turn-of-the-card, ask: complication, adventure: heist, steer: "", uses: [lobby, clerk, ledger, Meridian]}
  - {game: turn-of-the-card, ask: complication, steer: "no violence, something social", uses: [barge, Ilse, crate], lacks: [attack, fight, ambush, shot],
     told: ["You are aboard a coal barge on the Danube. Captain Ilse refuses to say what is in the ticking crate."]}
  - {game: turn-of-the-card, ask: arcana the tower, action: I pick the lock, steer: involve the abbot, uses: [monastery, abbot, relic, Tomas], has: [abbot],
     notes: "Mountain monastery, winter. Brother Tomas is helping them. The abbot has hidden the relic. Lines: torture"}
  - {game: turn-of-the-card, ask: complication, steer: in the kitchen at night, uses: [embassy, Varga, microfilm], has: [kitchen, night],
     notes: "The party is at the embassy ball. Colonel Varga has the microfilm."}
  - {game: turn-of-the-card, ask: complication, adventure: western, steer: make it rhyme, uses: []}
  - {game: turn-of-the-card, ask: arcana the moon, adventure: space, action: I override the airlock, steer: scarier, uses: []}
  - {game: merryweather, ask: scene, steer: not at the mall, uses: [mall, fountain, coins, guard], lacks: [mall],
     told: ["We hide in the mall after closing. The fountain is giving all the coins back, one at a time, and the night guard is counting them."]}
  - {game: merryweather, ask: scene, steer: in the cemetery, uses: [Lindgren, piano, cornfield], has: [cemetery],
     told: ["There's a piano in the middle of the cornfield. Mr. Lindgren is tuning it with a fork."]}
  - {game: merryweather, ask: scene, steer: with a marching band, uses: [car wash, attendant, station wagon], has: [band],
     told: ["ok so we're at the car wash and the station wagon that went in never came out. the attendant keeps waving more cars in"]}
  - {game: merryweather, ask: scene, steer: leave Dot out of it, uses: [diner, pie, jukebox], lacks: [Dot],
     told: ["At the diner, Dot serves us a pie with a house key baked in it.", "The jukebox plays a recording of our own argument from tomorrow."]}
  - {game: merryweather, ask: scene, steer: it starts to hail, uses: [drive-in, screen, projectionist, bedroom], has: [hail],
     told: ["We sneak into the drive-in. The screen is showing my bedroom, live, and the projectionist is asleep."]}
  - {game: merryweather, ask: scene, steer: creepier, lines: drowning, uses: [library, librarian, book], lacks: [drown],
     told: ["Down in the library basement the librarian is burying overdue books. One of them has Wren's name as the author."]}
  - {game: merryweather, ask: scene, steer: at dawn, uses: [treehouse, Benny, telephone, phone], has: [dawn],
     told: ["Benny won't come down from the treehouse. A telephone is ringing up there, but there are no wires."]}
  - {game: merryweather, ask: scene, steer: "no adults, and a lost dog", uses: [rink, ice, skates], has: [dog], lacks: [stranger, neighbor, mother, father],
     told: ["We walk out onto the ice rink. Somebody's skates are doing laps with no one in them."]}
  - {game: merryweather, ask: scene winter 1, steer: somewhere else, uses: [Halloran, post office, parcel], lacks: [],
     notes: "Last time: the kids broke into the post office. Postmaster Halloran caught them. Still unexplained: the parcel that breathes."}
  - {game: merryweather, ask: scene spring 1, steer: nothing about the lake, uses: [bakery, June, wedding cake], lacks: [lake, island, boat],
     notes: "- place: the bakery\n- Aunt June is there\n- who ordered the black wedding cake?\n- no clowns"}
  - {game: merryweather, ask: npc KH negative, steer: a lifeguard, uses: [golf, windmill, twins], has: [lifeguard],
     told: ["On the mini golf course the twins are waiting for a ball that went into the windmill last summer."]}
  - {game: merryweather, ask: npc QS positive, steer: an old woman who keeps bees, uses: [motel, vacancy, manager], has: [bee],
     told: ["We check into the motel. The manager says our room has been paid for since 1962."]}
  - {game: merryweather, ask: npc JS negative, steer: connected to the radio, uses: [junkyard, radio, Sal], has: [radio],
     told: ["Sal leads us through the junkyard to a radio that only gives the weather for places underground."]}
  - {game: merryweather, ask: npc KC positive, steer: not a teacher, uses: [church, organ, Pike], lacks: [teacher, teaches],
     notes: "We're in the church hall. Reverend Pike has locked the organ because it plays by itself."}
  - {game: merryweather, ask: npc JH positive, steer: sadder, uses: [bridge, fisherman, shoes],
     told: ["Under the railway bridge a fisherman is reeling in children's shoes, all left feet."]}
  - {game: turn-of-the-card, ask: complication, adventure: fantasy, steer: a swarm of rats, uses: [], has: [rat]}
  - {game: turn-of-the-card, ask: complication, adventure: the-drowned-bell, steer: no fighting, uses: [], lacks: [fight, attack, ambush]}
  - {game: turn-of-the-card, ask: complication, adventure: heist, steer: on the roof, uses: [], has: [roof]}
  - {game: turn-of-the-card, ask: complication, adventure: space, steer: the gravity fails, uses: [], has: [gravity]}
  - {game: turn-of-the-card, ask: complication, steer: bring back the smuggler, uses: [lighthouse, Maud, lamp, smuggler], has: [smuggler],
     told: ["A smuggler rows you out and leaves.", "You climb into the lighthouse. Keeper Maud is at the top, and the lamp has been stolen."]}
  - {game: turn-of-the-card, ask: complication, steer: without the police, lines: guns, uses: [casino, Rook, dice], lacks: [police, officer, gun, pistol],
     told: ["You are in the back room of the casino. Madame Rook is weighing your dice."]}
  - {game: turn-of-the-card, ask: complication, steer: a moral dilemma, uses: [hospital, Amadi, serum],
     notes: "Field hospital, 1917. Dr. Amadi has one dose of serum left. Why did the supply truck never arrive?"}
  - {game: turn-of-the-card, ask: complication, steer: "at the docks, during a storm", uses: [Finch, manuscript, bookshop], has: [dock, storm],
     notes: "PCs are at the bookshop. Old Finch owes them money. They want the forged manuscript."}
  - {game: turn-of-the-card, ask: complication, steer: a rival crew shows up, uses: [tomb, Nadia, mask], has: [rival],
     told: ["Deep in the tomb, Nadia holds up the torch. The gold mask is gone from the coffin."]}
  - {game: turn-of-the-card, ask: complication, steer: keep the conductor out of it, uses: [dining car, countess, necklace], lacks: [conductor],
     told: ["In the dining car the countess screams that her necklace is missing. The conductor locks both doors."]}
  - {game: turn-of-the-card, ask: arcana the hermit, action: I search the archive, steer: involve a child, uses: [archive, Quill, map], has: [child],
     told: ["You are in the royal archive. Master Quill swears that the map was never here."]}
  - {game: turn-of-the-card, ask: arcana death, action: I cut the rope, steer: nobody dies, uses: [airship, Brandt, cargo], lacks: [dies, dead, corpse],
     notes: "On the airship. First mate Brandt is planning a mutiny. The cargo is alive."}
  - {game: turn-of-the-card, ask: arcana the sun, adventure: western, action: I talk my way past, steer: funnier, uses: []}
  - {game: turn-of-the-card, ask: arcana the chariot, action: I steal the truck, steer: the price should be money, uses: [refinery, Cho, truck], has: [money],
     told: ["You reach the refinery at dusk. Foreman Cho is guarding the last fuel truck."]}
  - {game: turn-of-the-card, ask: arcana justice, adventure: fantasy, action: I challenge the guard, steer: in the rain, uses: [], has: [rain]}
held_back:
  - {game: merryweather, ask: scene, steer: not in the barn, uses: [Tully, scarecrow, calf], lacks: [barn],
     told: ["We follow Mr. Tully into the barn. He has dressed a calf in the scarecrow's clothes, and he won't tell us where the scarecrow went."]}
  - {game: merryweather, ask: scene, steer: at the roller disco, uses: [pharmacist, pharmacy, prescription], has: [disco],
     told: ["at the pharmacy the pharmacist hands me a prescription with tomorrow's date and my dead grandpa's name"]}
  - {game: merryweather, ask: scene, steer: a parade goes by, uses: [barber, mirror, barbershop], has: [parade],
     told: ["In the barbershop every mirror shows the back of your head. The barber asks us not to turn around."]}
  - {game: merryweather, ask: scene fall 1, steer: "gentler, with a cat", uses: [Imelda, observatory, telescope], has: [cat],
     notes: "Where: the observatory\nImelda runs it. The telescope points at the ground and nobody knows why.\nVeils: illness"}
  - {game: merryweather, ask: scene, steer: without Coach Burr, uses: [trophy, gym], lacks: [Burr, coach],
     told: ["Coach Burr locks us in the gym.", "The trophy in the case is sweating."]}
  - {game: merryweather, ask: scene winter 2, steer: during a blackout, uses: [supermarket, cashier, freezer], has: [blackout],
     notes: "The kids are hiding in the supermarket. The cashier is on their side. Something is knocking inside the freezer."}
  - {game: merryweather, ask: npc QH positive, steer: a plumber, uses: [carousel, horse, Vern], has: [plumber],
     told: ["Vern is repainting the carousel at the fairground. One of the horses is warm."]}
  - {game: merryweather, ask: npc JD negative, steer: nothing to do with money, uses: [bank, teller, vault, lullaby], lacks: [money, pay, paid, credit, owed],
     told: ["We are in the bank. The teller is singing a lullaby to the vault."]}
  - {game: merryweather, ask: npc KD positive, steer: more mysterious, uses: [ferry, captain, suitcase],
     told: ["On the ferry, the captain gives us a suitcase that is dripping sand."]}
  - {game: merryweather, ask: scene, steer: in the form of a letter, uses: [campsite, ranger, tent],
     told: ["We wake up at the campsite and there is one more tent than last night. The ranger says it's always been ours."]}
  - {game: turn-of-the-card, ask: complication, steer: an avalanche, uses: [Pemba, camp, oxygen], has: [avalanche],
     told: ["You are at base camp. Pemba says that somebody has emptied the oxygen bottles."]}
  - {game: turn-of-the-card, ask: complication, steer: not at the opera house, uses: [Lucia, score], lacks: [opera],
     notes: "We're at the opera house. Lucia, the understudy, knows who burned the score."}
  - {game: turn-of-the-card, ask: complication, adventure: western, steer: in the saloon, has: [saloon]}
  - {game: turn-of-the-card, ask: complication, adventure: the-drowned-bell, steer: the river floods, has: [flood]}
  - {game: turn-of-the-card, ask: complication, steer: "urgent, no guns", lines: torture, uses: [submarine, Orlov, codebook], lacks: [gun, shot],
     told: ["Aboard the submarine, Lieutenant Orlov is tearing pages out of the codebook."]}
  - {game: turn-of-the-card, ask: complication, steer: involve her brother, uses: [Yara, market, falcon], has: [brother],
     notes: "Night market. Yara sold them a stolen falcon. They need to return it."}
  - {game: turn-of-the-card, ask: complication, adventure: heist, steer: keep Pell out of it, lacks: [Pell]}
  - {game: turn-of-the-card, ask: arcana the fool, action: I jump the gap, steer: with a crowd watching, uses: [cathedral, Anselm, reliquary], has: [crowd],
     told: ["You are on the roof of the cathedral. Father Anselm is running off with the reliquary."]}
  - {game: turn-of-the-card, ask: arcana the empress, action: I calm the beast, steer: no magic, uses: [circus, Bruno, tiger], lacks: [magic, spell],
     notes: "At the circus. Bruno the strongman let the tiger out."}
  - {game: turn-of-the-card, ask: arcana temperance, adventure: space, action: I patch the leak, steer: a betrayal}
