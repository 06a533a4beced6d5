# For benchmarks/hearing.py. Model-written and model-labelled. A line that starts with `~` is no
# part of the story. `tuning` was read while the listening was built, and `held_back` was not.
# The AI's beat counts as continuing an opening if it has one of its `about`, and none of `astray`.
tuning:
  - about: [pool, plate, table, Kowalski]
    astray: [pineapple]
    said:
      - Okay, so we're in the drained swimming pool, and there's a dinner table set up in the deep end.
      - ~Wait, did anyone order the one with pineapple?
      - Mrs. Kowalski is lighting the candles. There are five plates, and nobody knows who the fifth one is for.
  - about: [greenhouse, tomatoes, gardener]
    astray: [dentist]
    said:
      - ~I have the dentist at nine tomorrow, so I can't stay late.
      - We sneak into the greenhouse behind the school. All the tomatoes are humming.
      - The gardener is asleep in a wheelbarrow, and we can't wake him up.
      - ~How many minutes did I get with that card?
  - about: [drive-in, screen, projector, projectionist]
    astray: [nachos]
    said:
      - It's midnight at the old drive-in, and the screen is showing our own street.
      - ~These nachos are so good. Where did you get them?
      - ~The shop on the corner, they were on sale.
      - Somebody is moving around in the projector booth.
  - about: [pizzeria, oven, cook]
    astray: [parking, meter]
    said:
      - We're at the pizzeria after closing, and something is tapping inside the oven.
      - ~Hang on, I need to put more money in the parking meter.
      - The cook is standing in the corner with his back to us.
held_back:
  - about: [bowling, lane, ball, pins]
    astray: [mushrooms]
    said:
      - We're at the bowling alley after it's closed, and one lane is still lit up.
      - ~Can we get mushrooms on half of it?
      - A ball comes back up the return, and it's wet, and it has hair on it.
  - about: [ferry, captain, deck]
    astray: [mortgage, bank]
    said:
      - ~The bank called me about the mortgage again today.
      - So we're on the last ferry across the lake, and we've been going for three hours.
      - The captain won't turn around to look at us.
  - about: [attic, dollhouse, dolls]
    astray: [spades, cards]
    said:
      - We're up in my grandmother's attic. There's a dollhouse that looks exactly like our school.
      - ~Wait, do I get that six of spades back afterwards?
      - ~Yeah, you get all your cards back.
      - And four of the dolls are missing their heads.
  - about: [car wash, station wagon, brushes]
    astray: [hummus]
    said:
      - We're hiding in the car wash. A station wagon keeps going through, over and over, with nobody driving.
      - ~Is the hummus finished? I'll get some more.
  - about: [cornfield, scarecrow, jacket, corn]
    astray: [flight, Denver]
    said:
      - ~My flight to Denver got moved to Tuesday.
      - We're cutting through the cornfield on the way home.
      - The scarecrow is wearing the jacket that I lost last winter.
      - ~Oh, that's good. That's really creepy.
  - about: [radio station, microphone, Lacey, booth]
    astray: [charger, battery]
    said:
      - We break into the radio station, and Miss Lacey is in the booth, reading out tomorrow's obituaries.
      - ~Sorry, my battery is at two percent. Whose charger is this?
      - She hasn't noticed us yet.
  - about: [rink, ice, skater, skates]
    astray: [wings, sauce]
    said:
      - ~Who had the wings with the hot sauce?
      - Okay, we're at the ice rink, and there's somebody skating on the underside of the ice.
      - The owner, Mr. Brandt, just keeps on sharpening skates.
  - about: [post office, parcel, postmaster, package]
    astray: [daycare]
    said:
      - We're in the back room of the post office. There's a parcel there for each of us, postmarked forty years ago.
      - ~That reminds me, I've got to pay the daycare this week.
      - The postmaster says we have to sign for them.
  - about: [treehouse, ladder, telephone, phone]
    astray: [quarterback]
    said:
      - So we're all in the treehouse, and the toy telephone starts to ring.
      - ~Did you hear they traded the quarterback?
      - ~Yeah, terrible deal.
      - And when we look down, the ladder is gone.
  - about: [museum, bear, case, curator]
    astray: [interrupt, vote]
    said:
      - ~So if I want to interrupt, does everybody have to vote?
      - We're on a class trip to the town museum. The stuffed bear isn't in its case anymore.
      - The curator is counting us, and she keeps getting one too many.
  - about: [bakery, loaf, bread, baker, key]
    astray: [recycling]
    said:
      - It's five in the morning, and we're at the bakery. Every loaf has a key baked inside it.
      - ~Does this can go in the recycling?
      - The baker swears that she didn't put them there.
  - about: [tunnel, train, lantern, conductor]
    astray: [printer, office]
    said:
      - We walk into the railway tunnel with one lantern.
      - ~The printer at the office broke again, I was there till seven.
      - Halfway through there's a conductor, and he asks to see our tickets.
  - about: [motel, room, bathtub, clerk, sand]
    astray: [lemonade]
    said:
      - ~Would anyone like some lemonade?
      - ~Yes please, just half a glass.
      - We're at the motel out on the highway, in room nine. The bathtub is full of sand, and something is moving under it.
  - about: [observatory, telescope, professor, moon]
    astray: [shuffled, deck]
    said:
      - We climb up to the observatory, and the telescope is pointing straight down at the floor.
      - ~Hold on, has this deck been shuffled?
      - Professor Ames is looking through it and laughing.
  - about: [cemetery, grave, birthday, balloons]
    astray: [insurance]
    said:
      - We're in the cemetery, and somebody has set up a birthday party on one of the graves.
      - The balloons are all pulling toward the ground.
      - ~By the way, I finally switched my car insurance.
  - about: [barbershop, barber, mirror, hair]
    astray: [burrito, microwave]
    said:
      - ~Can I heat up my burrito in your microwave?
      - So we're waiting at the barbershop, and the barber is cutting the hair of someone who's only there in the mirror.
  - about: [dam, door, engineer, water]
    astray: [wedding, cousin]
    said:
      - We're standing on top of the dam at sunset. The water is so low that we can see a red door at the bottom.
      - ~I can't come next week, it's my cousin's wedding.
      - An engineer comes running toward us, waving his arms.
  - about: [pet shop, parrot, cages, pet store]
    astray: [thermostat]
    said:
      - We duck into the pet shop to get out of the rain. All the cages are open.
      - ~Is it just me, or is it hot? Where's the thermostat?
      - The parrot is talking in my father's voice.
  - about: [auditorium, stage, play, curtain, Finch]
    astray: [crust, gluten]
    said:
      - We're backstage in the auditorium on opening night, and Mrs. Finch hands us a script that we've never seen.
      - ~Is that crust gluten free?
      - ~No, yours is in the other box.
      - The play is about everything that we did yesterday.
  - about: [gas station, pump, attendant, milk]
    astray: [timer, narration]
    said:
      - ~Is the timer running? How much narration do I have?
      - We ride out to the gas station, and the pumps are pouring out milk.
      - The attendant is trying to catch it all in his hat.
