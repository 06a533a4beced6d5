fantasy:
  title: The Drowned Bell
  pitch: Dark fantasy. Silence a sunken abbey's bell before it calls a village into the marsh.
  goal: Silence the bell of Saint Orrin's before it calls all of Eelmarket into the water
  hero: fighter
  armory: {light: Dagger 2, heavy: Sword 3}
  opening: >-
    The abbey of Saint Orrin sank into the marsh a century ago, and six nights ago its bell began to
    ring. Each night more of Eelmarket's people walk into the water after it, and on the seventh
    they will all go.
  won: >-
    The bell goes down into the black water without a sound. All across the marsh people are waking,
    knee deep and cold, and calling one another's names.
  lost: >-
    The seventh peal rolls out across the marsh. In the morning every door in Eelmarket stands
    open, and the porridge is still warm in the pots.
  cast:
    ferry: {name: Mother Sedge, concept: the ferrywoman, want: her son Col brought home, traits: [Psychology], aptitude: fair}
    wight: {name: the porter, concept: a drowned monk, want: to let nobody living in, traits: [Melee], aptitude: fair, weapon: Boathook 2, minor: true}
    boy: {name: Col, concept: the ferrywoman's son, want: to follow the bell, traits: [Brawn], aptitude: fair, minor: true}
    scribe: {name: Brother Anselm, concept: the abbey's ghostly librarian, want: to be forgiven for opening the sluice, traits: [Academics, Grit]}
    boss: {name: Abbot Maur, concept: the drowned abbot, want: a full congregation again, traits: [Hand Weapons, Grit], weapon: Iron crozier 3}
  details:
    - Mist lies on the water like wool.
    - An eel turns over somewhere close by.
    - Everything smells of peat and cold iron.
    - A marsh light drifts past, in no hurry.
    - The frogs have all stopped at once.
    - Water drips, slow as a pulse.
    - A child's wooden shoe floats by, upright.
    - The moon shows for a moment, the colour of tallow.
    - A heron watches with one yellow eye.
    - The last stroke of the bell still hums in the ground.
  troubles:
    - The bell tolls once, and your feet take a step toward it by themselves.
    - The water rises a hand's breadth in as many heartbeats.
    - Your lantern gutters and shrinks to a blue bead.
    - Something long and pale circles under the surface, closer each time.
    - A line of sleepwalkers wades out of the mist, and one of them takes hold of your sleeve.
    - Chanting starts up under the water, and your name is in it.
    - The footing gives a soft lurch and begins to sink.
    - Wet handprints appear beside you, one after another, climbing.
    - The mist closes in, and the way you came is gone.
  scenes:
    - title: Eelmarket landing
      beats:
        - text: At dusk only one boat is left at the landing. Mother Sedge, the ferrywoman, sits in it with a gaff across her knees, and has sworn to take nobody else out to die.
          npc: ferry
          stakes: Mother Sedge pushes off without you
          tries: [I persuade Mother Sedge that I can bring her people home, I study Mother Sedge to learn what she is hiding]
        - text: The bell sounds, far out, and a small girl in a nightshirt walks past you with her eyes shut. She is three steps from the end of the jetty.
          stakes: the girl goes under before anyone can reach her
          tries: [I sprint down the jetty and catch the girl, I leap across the boats to head her off]
        - text: The girl wakes, crying, and torches gather on the bank. The reeve has decided that the bell wants a stranger, and his men have brought rope.
          stakes: the reeve's men lay hands on you
          tries: [I threaten the reeve until his men back off, I bluff that the bishop has sent me]
      through: Mother Sedge pushes the boat toward you, and asks only that you look for her son Col.
      around: No help is coming from Eelmarket, but a leaking punt lies forgotten in the reeds.
    - title: The marsh
      beats:
        - text: A mile out, the channel splits three ways among the reeds. The bell seems to come from all of them, and two end in sucking mud.
          stakes: you lose an hour among the reeds
          tries: [I listen hard for the true direction of the bell, I search the reeds for the sleepwalkers' trail]
        - text: The boat grounds on something that is not mud. It is the roof of a drowned barn, and it is giving way under the keel.
          harm: 1
          stakes: the boat fills to the thwarts
          tries: [I leap out and heave the boat clear, I keep my nerve and pole gently backward]
        - text: The abbey's gatehouse leans out of the water ahead. Its porter, a hundred years drowned, rises streaming from his lodge and swings a boathook at your head.
          npc: wight
          fight: true
          tries: [I stab at the porter's arm, I dodge the boathook and dive through the gate]
      through: Beyond the gate, steps lead down into a cloister where the water stands back like a wall.
      around: The current takes the boat and flings you through a broken window, into the abbey.
    - title: The cloister
      beats:
        - text: The lost villagers are shuffling round the cloister, asleep and blue with cold. Col, the ferrywoman's son, has been set to bar the inner door, and his eyelids are flickering.
          npc: boy
          stakes: Col cries out and the sleepers turn
          tries: [I talk to Col about his mother until he wakes, I sneak past among the sleepwalkers]
        - text: Behind the inner door the passage dips under black water for twenty feet. A rusted sluice wheel juts from the wall.
          harm: 2
          stakes: the water throws you back half choked
          tries: [I dive in and swim the flooded passage, I repair the sluice wheel and drain the passage]
        - text: Beyond the water lies the choir, where forty drowned monks sit in their stalls. They begin a lullaby that you have not heard since the cradle.
          stakes: the song gets into your legs
          tries: [I steel my nerves and walk through the song, I recall the old prayer that ends the service]
      through: The passage climbs toward a smell of wet vellum and one steady candle.
      around: The wall of water lets go, and the flood sweeps you up a stair and through a door.
    - title: The library
      beats:
        - text: Brother Anselm, whom the candle shines straight through, is copying the same page for the ten thousandth time. He knows how the bell can be stopped, and is too ashamed to say.
          npc: scribe
          stakes: Brother Anselm snuffs his candle and will say no more
          tries: [I press Brother Anselm with questions until he confesses, I decipher the page that he keeps copying]
        - text: The secret is that the bell hangs by a single silver pin. The tower key lies on the breast of a dead prior, in a niche, and the dead here sleep lightly.
          stakes: the dead prior opens his eyes
          tries: [I steal the key without making a sound, I steel my nerves and lift the dead man's hands]
        - text: The tower door has three keyholes, under three carved saints. Scorch marks on the floor show where others guessed.
          stakes: the door answers with a gout of cold fire
          tries: [I decipher the carvings, I examine the keyholes for wear]
      through: The tower door groans open on a spiral of green steps.
      around: The shelves come down like a wave, and behind them a crack in the wall leads into the tower.
    - title: The belfry
      beats:
        - text: Half the tower stair has fallen away, and the bell rope hangs down the gap, already twitching. Through an arrow slit you can see all of Eelmarket's lanterns coming down to the shore.
          harm: 2
          stakes: the first villagers wade in
          tries: [I climb the bell rope hand over hand, I leap the gap in the stair]
        - text: Abbot Maur stands beneath the bell with weed in his beard, and bids you kneel with the rest. He lifts an iron crozier in both hands.
          npc: boss
          fight: true
          tries: [I attack the abbot with everything I have, I stare the abbot down and tell him his flock is dead]
        - text: The bell begins to swing by itself for the seventh peal. The silver pin glints above it, at the far end of a rotten beam.
          harm: 2
          stakes: the clapper swings closer to the bronze
          tries: [I crawl along the beam and wrench out the pin, I jam the bell's wheel with the crozier]
