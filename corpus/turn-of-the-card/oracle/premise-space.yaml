space:
  title: The Long Quiet
  pitch: Science fiction. Board a silent colony ship and save its sleepers before it falls into a star.
  goal: Turn the colony ship Halcyon away from the star, with its four thousand sleepers alive
  hero: mechanic
  armory: {light: Cutting torch 2, heavy: Bolt pistol 3@25m}
  opening: >-
    The colony ship Halcyon stopped answering nine years ago, with four thousand people asleep in
    her hold. Your salvage tug has found her, six hours from falling into a red star.
  won: >-
    The engines light, and the red star slides off the forward glass an inch at a time. Deep in the
    hold, four thousand small green lamps go on burning.
  lost: >-
    An escape pod throws you clear. For a while the Halcyon is a black speck on the face of the
    star, and then there is only the star.
  cast:
    mind: {name: Steward, concept: the ship's computer, want: somebody to countermand its orders, traits: [Electronics], aptitude: fair}
    drone: {name: the loader, concept: a cargo robot, want: to clear the deck of intruders, traits: [Melee], aptitude: fair, weapon: Steel claw 2, minor: true}
    girl: {name: Juno, concept: a stowaway who woke too early, want: not to be left alone again, traits: [Sneaking, Senses], aptitude: fair}
    boss: {name: Captain Ferro, concept: the ship's captain, want: nobody ever to learn that he missed the planet, traits: [Firearms, Grit], weapon: Bolt pistol 3@25m}
  details:
    - Frost furs every rivet.
    - The hull ticks as the starward side heats.
    - A coffee bulb turns slowly in the air.
    - Red light leans in through a porthole.
    - The air tastes of old batteries.
    - A fan starts up somewhere, thinks better of it, and stops.
    - Tally marks cover one whole bulkhead.
    - A cheerful poster promises beaches.
    - The deck hums on one low note.
    - Emergency strips glow along the floor, every third one dead.
  troubles:
    - A seam splits overhead, and the air begins to whistle out.
    - The gravity cuts out, comes back sideways, and settles on a slant.
    - A pressure door starts grinding shut ahead of you.
    - A camera swivels to follow you, and its light turns from green to red.
    - A flare from the star whites out the ports, and your dosimeter starts to chatter.
    - Coolant sprays across the way, freezing where it lands.
    - A calm recorded voice revises the time remaining, downward, by an hour.
    - Small maintenance crawlers pour from a vent and begin taking your boots apart.
    - The lights fail, section by section, coming toward you.
  scenes:
    - title: The airlock
      beats:
        - text: The Halcyon is tumbling, and her airlock swings past your tug once every forty seconds. Thirty metres of nothing lie in between.
          harm: 1
          stakes: you hit the hull hard and drift
          tries: [I time the spin and leap for the airlock, I pilot the tug in to match the spin]
        - text: The inner hatch has been locked from the bridge. A polite voice introduces itself as Steward, and regrets that it has been ordered to admit no one.
          npc: mind
          stakes: Steward reports you to the bridge
          tries: [I hack the hatch controls, I bluff Steward that I am the relief crew]
        - text: The lock begins a decontamination cycle meant for cargo. Nozzles swivel toward you, and a counter drops from twenty.
          stakes: the spray strips your suit's outer layer
          tries: [I jam the nozzles with my tools, I wrench the manual release]
      through: The last door sighs open, and Steward remarks that it was never ordered to be sorry.
      around: The hatch stays shut, which leaves a waste chute, and it is as bad as it sounds.
    - title: The cargo deck
      beats:
        - text: Tractors and flat-packed houses have broken loose on the cargo deck, and slide from wall to wall with every roll of the ship. The only door is on the far side.
          harm: 2
          stakes: a tractor pins you to the wall
          tries: [I sprint across between the sliding crates, I rewire the deck magnets to pin the cargo]
        - text: By the far door a dead officer is strapped to a desk, one hand on the ship's log. The last entry has been wiped, but not well.
          stakes: the log is lost for good
          tries: [I hack the log to recover the entry, I examine the body to learn how she died]
        - text: What looked like a crane unfolds four legs. The loader announces that you are unlisted freight, and opens its claw.
          npc: drone
          fight: true
          tries: [I stab at the loader's hydraulic lines, I hack the loader's control panel]
      through: Past the cargo deck the air turns bitterly cold, and the walls begin to glow green.
      around: A freight belt snatches you up and dumps you, a long way aft, in the cold.
    - title: The sleepers
      beats:
        - text: Four thousand caskets rise in tiers, and one is open and lined with blankets. A thin young woman called Juno is watching from the top tier, with a wrench, ready to run.
          npc: girl
          stakes: Juno runs and shuts a door behind her
          tries: [I coax Juno down with a ration bar and a kind word, I study Juno's camp for clues to what happened]
        - text: The story comes out in pieces. The captain missed the planet, and set this course himself. Just then a whole tier of caskets turns from green to amber as its pump seizes.
          stakes: a row of caskets goes dark
          tries: [I repair the seized pump, I reroute power to the failing caskets]
        - text: A man's voice comes over the speakers, tired and kind, and orders the hold vented. The great outer doors begin to unbolt, one bolt at a time.
          stakes: the hold starts to lose its air
          tries: [I override the door controls, I sprint for the emergency lever]
      through: The hold is safe for now, and a chalk arrow shows the way to the engines.
      around: Some of the green lamps have gone out, and there is no time to do more than follow the cables aft.
    - title: The engine room
      beats:
        - text: The engines are sound, but someone has pulled the ignition core and hidden it. Boot prints cross and recross the frost.
          stakes: half an hour is gone with nothing found
          tries: [I follow the boot prints and search for the core, I hack the maintenance log to find the core]
        - text: The core turns up inside the reactor shield, where it has to be seated by hand. The metal in there is hot enough to hear.
          harm: 2
          stakes: the core seats crooked and spits fire
          tries: [I rig a pair of tongs and fit the core, I grit my teeth and push the core home]
        - text: The lift to the bridge has been cut from its cable. That leaves four hundred metres of shaft, with the gravity coming and going.
          harm: 2
          stakes: you drop three decks before you catch hold
          tries: [I climb the lift shaft, I rig a cargo winch to haul me up]
      through: The engines are ready, and need only an order from the bridge.
      around: The backup igniter will have to do, and it will fire once, on an order from the bridge.
    - title: The bridge
      beats:
        - text: The bridge door has been welded shut from inside, and the paint on it is starting to blister. Behind it somebody is playing a waltz.
          stakes: the captain hears you coming
          tries: [I cut through the welds, I crawl through the air duct above the door]
        - text: Captain Ferro rises from his chair in full dress uniform, black against the star. He says that it is kinder this way, and levels a bolt pistol.
          npc: boss
          fight: true
          tries: [I tackle the captain, I persuade the captain that there is another planet in range]
        - text: The helm is yours, with ninety seconds left. The captain has scrambled the autopilot, and the manual yoke is shaking like a live thing.
          stakes: the ship slews nearer the star
          tries: [I take the yoke and pilot the ship clear, I reprogram the autopilot]
