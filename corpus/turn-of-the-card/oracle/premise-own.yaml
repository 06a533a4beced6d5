# The frame for a player's own premise. The model fills its slots, or else the nearest setting does.
own:
  title: "{title}"
  pitch: "{premise}"
  goal: "{goal}"
  hero: scout
  armory: {light: Knife 2, heavy: Machete}
  opening: "{Premise} {Foe} stands in the way, and time is short."
  won: It is done, and {foe} can do nothing more about it. What you set out for is yours.
  lost: The last chance goes by, and {foe} has won. What you set out for is beyond reach now.
  cast:
    ally: {name: "{ally}", concept: a wary local, want: "to be free of {foe}", traits: [Psychology], aptitude: fair}
    thug: {name: "{thug}", concept: "in the service of {foe}", want: to stop all meddling, traits: [Melee], aptitude: fair, weapon: Club 2, minor: true}
    boss: {name: "{foe}", concept: the one behind it all, want: to win at any cost, traits: [Hand Weapons, Grit], weapon: Blade 3}
  details:
    - The light is beginning to go.
    - Somewhere out of sight, something heavy is being dragged.
    - The air has turned colder.
    - For a moment everything is very still.
    - A draught brings a smell of smoke.
    - There are fresh scuff marks on the ground.
    - A distant voice calls out once, and is not answered.
    - Something small scurries for cover.
  troubles:
    - An alarm goes up somewhere close, and is taken up farther off.
    - Somebody has been following you, and has stopped bothering to hide.
    - The way you came in is being closed behind you.
    - A strap parts, and half of what you carry goes skittering away.
    - Word has reached {foe}, and the search is coming this way.
    - A bystander has seen too much, and is backing away to tell someone.
    - The footing shifts, with a noise that promises worse.
    - The light fails, just when it is needed.
  scenes:
    - title: "{Start}"
      beats:
        - text: It begins at {start}. {Ally} knows the way to {foe}, and is too frightened to say.
          npc: ally
          tries: [I persuade them that I can be trusted, I question them until the truth comes out]
        - text: The trail leads to {road}. A spy has overheard as much, and is slipping away to report it.
          tries: [I sprint after the spy, I sneak after the spy and listen]
        - text: Now the way out of {start} is being watched. Everyone who leaves is stopped and questioned.
          tries: [I bluff my way past the watchers, I sneak out by a back way]
      through: Nobody is following when {start} drops out of sight.
      around: There is nothing more to be had at {start}, and the enemy knows that you are coming.
    - title: "{Road}"
      beats:
        - text: The way through {road} has been wrecked, and recently. What is left of it will barely take your weight.
          harm: 2
          tries: [I climb across the wreckage, I search for a safer way round]
        - text: Farther on, the trail divides. One branch has been made to look very inviting.
          tries: [I search the ground for the true trail, I listen hard for an ambush]
        - text: "{Thug} has been waiting round the next turn, and attacks without a word."
          npc: thug
          fight: true
          tries: [I punch my attacker hard, I dodge the blow and run]
      through: The ambusher's tracks lead straight back to {secret}.
      around: The only escape is a bad one, and it comes out at {secret}.
    - title: "{Secret}"
      days: 1
      beats:
        - text: "{Foe} has been at {secret}, and has tried to destroy something here. The job was left half done."
          tries: [I search the remains for clues, I study the marks and work out what happened]
        - text: What survives shows a hidden way into {lair}. It was also bait, and the trap is closing.
          harm: 2
          tries: [I dive for the way out, I jam the mechanism of the trap]
        - text: A deserter who used to serve {foe} is hiding here, hurt and ready to bolt. Nobody alive knows more about what comes next.
          tries: [I treat the deserter's wound, I question the deserter until I have it all]
      through: You come away knowing more than {foe} would like.
      around: The hidden way is lost, and that leaves the front of {lair}.
    - title: The way in
      beats:
        - text: Sentries watch every approach to {lair}. One of them is bored, and one is new.
          tries: [I sneak past the sentries, I bluff the new sentry that I am expected]
        - text: Just inside, {ally} is being held behind a locked door, for having talked to you. A guard is on the way back.
          npc: ally
          tries: [I pick the lock, I force the door with my shoulder]
        - text: A voice carries through the walls. It is {foe}, offering you a rich reward to turn round now, and it knows exactly what you want most.
          tries: [I steel my nerves and refuse, I pretend to accept the offer]
      through: "{Ally} points the way to the heart of the place, and runs."
      around: The alarm is up, and there is no way left but forward.
    - title: "{Lair}"
      beats:
        - text: At the heart of {lair}, {foe} is moments from finishing. A sheer drop and one narrow crossing lie between you.
          harm: 2
          tries: [I sprint over the crossing, I sneak across in the shadows]
        - text: "{Foe} turns from the work and comes at you, armed and in earnest."
          npc: boss
          fight: true
          tries: [I attack with everything I have, I stand my ground and threaten them]
        - text: What you came for is within reach, and the whole place has begun to come apart around it.
          harm: 2
          tries: [I leap for it and run, I keep my nerve and finish the job]

# The first setting with one of its `words` in the premise is used, and the last if none has.
settings:
  - words: space spaceship starship planet alien aliens robot robots android mars moon orbit galaxy cyberpunk cyber hacker station colony
    armory: {light: Vibroknife 2, heavy: Blaster 3@25m}
    foe: [Director Kade, Commodore Yashin, Doctor Oyelaran]
    ally: [Pilot Renn, Technician Abara]
    thug: [the security drone, the bounty hunter]
    start: [the docking ring, the transit bar]
    road: [the service tunnels, the debris field]
    secret: [the abandoned laboratory, the relay station]
    lair: [the command spire, the reactor core]
  - words: pirate pirates ship sea ocean island sail sailor treasure navy submarine whale
    armory: {light: Dirk 2, heavy: Cutlass 3}
    foe: [Captain Harrow, Governor Delacroix]
    ally: [Salt Annie, Bosun Okafor]
    thug: [the first mate, the harpooner]
    start: [the harbour tavern, the fish market]
    road: [the reef passage, the mangrove swamp]
    secret: [the wrecked galleon, the dark lighthouse]
    lair: [the sea fort, the smugglers' cave]
  - words: dragon wizard witch magic king queen knight castle elf goblin sword curse cursed kingdom dungeon princess prince samurai temple
    armory: {light: Dagger 2, heavy: Sword 3}
    foe: [Lord Malverne, Queen Ysolt, Magister Crake]
    ally: [Goodwife Tansy, Brother Wick]
    thug: [the black knight, the huntsman]
    start: [the crossroads inn, the market square]
    road: [the mountain pass, the old forest]
    secret: [the ruined shrine, the hermit's tower]
    lair: [the high keep, the hall under the hill]
  - words: ghost haunted vampire zombie zombies cult demon monster horror werewolf undead plague
    armory: {light: Knife 2, heavy: Shotgun 3@15m}
    foe: [Reverend Sallow, Madame Orlok]
    ally: [Sexton Pruitt, Nurse Adeyemi]
    thug: [the groundskeeper, the masked acolyte]
    start: [the last lit house, the shuttered inn]
    road: [the sunken lane, the old cemetery]
    secret: [the burnt chapel, the closed asylum]
    lair: [the manor, the crypt]
  - words: ""
    armory: {light: Combat Knife, heavy: Glock 19 Pistol}
    foe: [Victor Strand, Helena Crowe, Mr. Lacey]
    ally: [Dot Kowalski, Sam Adair]
    thug: [the bodyguard, the enforcer]
    start: [the all-night cafe, the railway station]
    road: [the old docks, the river crossing]
    secret: [the burnt-out office, the empty warehouse]
    lair: [the walled estate, the unfinished tower]
