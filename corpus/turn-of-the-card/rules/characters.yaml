- id: totc.concept
  kind: rule
  title: Making a character
  status: book
  text: >-
    To create a character, first talk with the Narrator, so that the character will suit the story.
    Next settle on a concept, the kind of person this is; it is the hardest step, and the rest
    follows from it. Then note three to five details of back story, pick Traits that fit the
    concept, and fill in a name and other basics.
  gist: Talk to the Narrator, settle a concept, sketch a past, then pick Traits.
  asks:
    - how do I make a character
    - what's the first step of character creation
    - where do I start when building a PC
    - do I need the GM's approval for my character
    - what is a concept
    - can I play any kind of character I like
    - are there classes
    - how do I build a hero
    - where do I begin with a new PC

- id: totc.back-story
  kind: rule
  title: The back story
  status: book
  text: >-
    A character needs no full biography. Begin with three to five details of their past that matter,
    and invent the rest during play. What happens in the game counts for far more than what came
    before.
  gist: Three to five significant details are enough of a past.
  asks:
    - how much backstory do I need
    - do I have to write a biography
    - how many background details
    - how long should my character's history be
    - does my past matter
    - do I need pages of lore about my character
    - what should I know about my life before the story
    - how much history should my hero have
    - do I need a biography

- id: totc.details
  kind: rule
  title: The fine details
  status: book
  text: >-
    Before play you need only a character's name, age, appearance, gender, occupation and
    relationships. Improvise anything else when it comes up, keep it believable, and write it down
    so that it stays consistent.
  gist: Note name, age, looks, gender, occupation and relationships; improvise the rest.
  asks:
    - what goes on my character sheet
    - what personal details do I need
    - do I need a name, age and job
    - can I make up facts about my character during play
    - what if I'm asked something about my character that I never decided

- id: totc.preset-traits
  kind: rule
  title: Starting Traits
  status: book
  text: >-
    A new character has one Great Trait, three Good Traits and one Fair Trait. Every other Trait
    starts at Ordinary, Brawn and Health included. If you want a different spread, buy Traits with
    ten points instead.
  gist: Start with one Great, three Good and one Fair Trait; the rest are Ordinary.
  asks:
    - what traits do I start with
    - how many skills does a new character get
    - what's the standard array
    - what level are the traits I didn't pick
    - what's the default spread of stats
    - how many Good traits do I get
    - what if I don't have the skill, or am untrained
    - what's the quick way to assign abilities
    - how many things is a new character good at
    - how many Great, Good and Fair traits do I pick
    - what's my starting brawn and health
    - how many skills do I pick
    - what's the standard starting array

- id: totc.point-buy
  kind: rule
  title: Buying Traits with points
  status: book
  text: >-
    Instead of the standard spread, you may buy Traits with ten points. A point buys one rank,
    counting up from Ordinary: Fair is 1, Good 2 and Great 3. No Trait may start above Great, and
    you can't lower a Trait below Ordinary to gain points. The Narrator may grant extra points to
    suit the game.
  gist: Spend ten points, one a rank above Ordinary, with nothing above Great.
  asks:
    - how does point buy work
    - how many points do I get to build a character
    - can I start with an Incredible or Peerless trait
    - can I dump a stat for more points
    - how much does Great cost at creation
    - what's the highest a starting trait can be
    - can I customize my stats instead
    - can I take a weakness or flaw for extra points
    - can the GM give more build points
    - can I go Poor or Terrible in one trait to afford more of another
    - can I sell ranks or min-max
    - can I put four points in a single trait
    - what do I spend my ten points on
    - can I customise my stats
    - may I take a flaw for extra points
    - how high can a starting skill be

- id: totc.trait-list
  kind: rule
  title: The 25 Traits
  status: book
  text: >-
    The 25 standard Traits are Academics, Allure, Athletics, Brawn, Connections, Driving,
    Electronics, Firearms, Grit, Hand Weapons, Health, Interrogation, Intuition, Intimidation,
    Investigation, Mechanical, Medical, Melee, Psychology, Reaction, Security, Senses, Sneaking,
    Spin Doctor and Underground. You may add others with the Narrator's agreement.
  gist: The book lists 25 Traits, from Academics to Underground.
  asks:
    - list all the traits
    - what skills are there
    - how many traits exist
    - which abilities can I choose from
    - show me the full skill list
    - what skills are there to choose from

- id: totc.traits-body
  kind: rule
  title: Traits of the body
  status: book
  text: >-
    Athletics is all-round physical ability: running, jumping, swimming, climbing. Brawn is
    toughness: absorbing injury, and carrying on through pain and fatigue. Health is resistance to
    disease and poison, and how much harm you can survive. Grit is nerve: keeping your cool when
    everything goes wrong. Sneaking is stealth: not being seen, heard or otherwise noticed.
  gist: Athletics moves, Brawn endures, Health resists, Grit keeps cool, Sneaking hides.
  asks:
    - which trait for running, jumping or climbing
    - what skill covers swimming
    - what do I use to resist poison or disease
    - which trait is stealth
    - what do I use to hide or creep past a guard
    - what is grit for
    - which trait keeps me calm under pressure or resists fear
    - what covers endurance, pain and exhaustion
    - what does athletics cover
    - what does the brawn trait do
    - which stat is strength
    - what do I roll to scale a wall, sprint or leap a gap
    - I've been drugged or poisoned, which trait saves me
    - what do I roll to move silently or tail someone unseen
    - which trait is courage or willpower
    - what trait is constitution or stamina
    - what do I test to scale a fence
    - which stat is for hiding
    - what resists being poisoned
    - which skill keeps me from panicking

- id: totc.traits-fighting
  kind: rule
  title: Traits for fighting
  status: book
  text: >-
    Firearms is using and knowing about guns of every size. Hand Weapons covers blades and clubs as
    big as a machete or bigger, the machete included: swords, axes, bats. Melee covers bare hands
    and any weapon smaller than a machete, such as a knife. Reaction is speed of reflex: a quick
    draw, or a dodge.
  gist: Firearms for guns, Hand Weapons from machete size up, Melee below it, Reaction for speed.
  asks:
    - what's the difference between melee and hand weapons
    - which trait for a knife or dagger
    - is a machete melee or hand weapons
    - what skill do I use for a sword, axe or baseball bat
    - which trait covers guns
    - what is reaction for
    - which skill is unarmed combat or martial arts
    - what trait is reflexes or dodging
    - I'm swinging a pipe, club or staff, which skill
    - what do I roll to stab, punch or wrestle
    - what trait to fire a pistol or rifle
    - which skill is punching
    - what do I test to shoot
    - what do I use to duck

- id: totc.traits-social
  kind: rule
  title: Traits for dealing with people
  status: book
  text: >-
    Allure is attractiveness and charm. Connections is how many people you know, and your knack for
    meeting more. Interrogation is extracting the truth, by head games or by force. Intimidation is
    frightening people. Psychology is telling when someone lies. Spin Doctor is lying. Underground
    is knowing your way around the criminal side of town, and making friends there.
  gist: Allure charms, Spin Doctor lies, Psychology spots lies, Intimidation scares, Interrogation extracts.
  asks:
    - which trait do I use to lie or bluff
    - what is spin doctor
    - how do I tell if someone is lying
    - what skill is for seducing, flirting or charming
    - which trait to threaten or scare someone
    - how do I make a prisoner talk
    - what does underground cover
    - which trait finds a fence or the black market
    - what skill is for contacts, networking and favors
    - what is psychology for
    - which skill is persuasion or deception
    - what is allure
    - what's streetwise here
    - what do I roll to talk my way past someone with a cover story
    - which trait for a con, fast talk or a fib
    - what do I roll to read a suspect
    - which trait for questioning a witness
    - do I know a guy, which trait is that
    - what's connections used for
    - which trait is charisma
    - what's the difference between intimidation and interrogation
    - what do I test to bluff
    - which stat is for seducing
    - how do I scare somebody into talking
    - how can I tell if she's fibbing

- id: totc.traits-mind
  kind: rule
  title: Traits for knowing and noticing
  status: book
  text: >-
    Academics is learning from books: history, science, art, philosophy, geography. Investigation is
    finding clues and fitting them together. Senses is noticing things by sight, hearing, smell,
    touch or taste. Intuition is a hunch, knowing something without knowing how.
  gist: Academics knows, Investigation finds clues, Senses notices, Intuition just feels it.
  asks:
    - which trait is perception
    - what do I use to spot or hear something
    - what skill to search a crime scene for clues
    - which trait covers history, science and general knowledge
    - what is intuition for
    - what trait is a gut feeling or sixth sense
    - what does academics cover
    - which skill for detective work or research
    - what do I roll to notice an ambush or that I'm being followed
    - which trait is intelligence or education
    - what do I roll to piece together evidence
    - which trait to eavesdrop or smell smoke
    - what's the perception skill
    - which stat is for searching a room
    - what do I test to remember a fact

- id: totc.traits-technical
  kind: rule
  title: Traits for machines, locks and medicine
  status: book
  text: >-
    Driving is handling vehicles. Electronics is computers and software, both hacking and repair.
    Mechanical is building, fixing and improvising engines and machines. Security is defeating locks
    and alarms of any kind, digital or physical. Medical is treating wounds and illness, and knowing
    drugs.
  gist: Driving, Electronics for computers, Mechanical for engines, Security for locks, Medical for wounds.
  asks:
    - which trait for picking a lock
    - what do I use to hack a computer
    - what skill disables an alarm or cracks a safe
    - which trait repairs a car engine
    - what covers first aid or surgery
    - which trait for a car chase
    - what does security cover
    - what's the difference between electronics and mechanical
    - which skill knows about drugs and medicine
    - what do I use to jury-rig something
    - which trait patches up a wounded friend
    - what do I roll to break into a network, server or phone
    - what do I roll to get through a locked door
    - which trait to hotwire or fix a vehicle
    - which trait is a doctor's
    - what do I roll to drive the getaway car
    - which stat is lockpicking
    - what do I test for first aid
    - what covers repairing a car
    - which skill flies a plane

- id: totc.custom-traits
  kind: rule
  title: Custom Traits
  status: book
  text: >-
    The list of Traits isn't closed. If the ability that you want is missing, ask the Narrator, who
    will either fit it under an existing Trait or make a new one for it.
  gist: With the Narrator's agreement, stretch a listed Trait or invent a new one.
  asks:
    - can I make up my own trait
    - the skill I want isn't on the list
    - can I add a new skill like cooking or piloting
    - are homebrew abilities allowed
    - am I limited to the listed traits
    - there's no trait for my character's job or hobby
    - can I invent a magic or music trait
    - can I invent my own skill
    - nothing on the sheet covers my hobby

- id: totc.experience
  kind: rule
  title: Experience Points
  status: book
  text: >-
    The Narrator may award Experience Points, usually one or two a game, and you can save them
    between games. Spend them to raise a Trait, or gain a new one, a rank at a time. Each step up
    costs a point more than the last: Fair 1, Good 2, Great 3, Incredible 4 and Peerless 5. So Great
    to Incredible costs four points, and all the way from Ordinary to Incredible costs ten.
  gist: Each higher rank costs a point more; a game earns one or two.
  asks:
    - how do I level up
    - how does XP work
    - how much does it cost to raise a trait
    - how much experience do we get per session
    - can I save or bank experience
    - what does it cost to go from Great to Incredible
    - can I learn a new skill later
    - how do characters improve or advance
    - can I skip ranks when upgrading
    - how many points to reach Peerless
    - how do I get better at things over a campaign
    - I have 2 xp, what can I afford
    - what's the price of taking a trait from Fair to Good
    - do unspent points carry over
    - how does my hero improve
    - what do I do with XP
    - how much to raise a skill

- id: totc.gear
  kind: rule
  title: Starting gear
  status: book
  text: >-
    There are no prices or shopping rules. What a character owns at the start is agreed between the
    Player and the Narrator, to suit the character and the story. The weapon and armor tables are
    only a reference; for other gear, estimate from them or look up the real thing.
  gist: You and the Narrator agree what your character starts with.
  asks:
    - what equipment do I start with
    - how do I buy gear
    - how much money do I have
    - can I begin with a gun
    - what about a weapon or item that isn't listed
    - who decides my starting inventory
    - do I own a vehicle or weapon from the beginning
    - what am I carrying at the start
    - what equipment do I begin with
    - how do I go shopping
    - is there money
