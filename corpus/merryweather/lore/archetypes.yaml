# The 24 Key NPC archetypes. The tables are parallel: row N of each is one person.
- id: mw.archetype.collector
  kind: archetype
  title: The Collector (King of Spades, positive)
  text: >-
    The Collector is the archetype of a Key NPC brought in with the King of Spades in the positive
    disposition. The same card's negative archetype is the Thief. This is someone who keeps and
    catalogues what others throw away, and helps in exchange for a missing piece. The archetype
    drives how the NPC is played; the name, looks and voice are the Narrator's to invent.
  gist: Play a gentle hoarder who labels everything, and trades help for one missing piece of the collection.
  asks: ["Which NPC is the positive King of Spades?", "How do I play the Collector?"]
  tables:
    names:
      - Mr. Pruitt
      - Odile Marsh
      - Dewey Tull
      - Mrs. Abernathy
      - Linus Okafor
    looks:
      - a stooped man whose cardigan is pinned all over with paper tags
      - a tall woman pulling a wagon of empty birdcages
      - a crossing guard with a shoebox under each arm
      - a tiny widow wearing six wristwatches
      - a mailman with a jeweler's glass on a bootlace
    wants:
      - to complete a set of every house key in town
      - to record the sound that the lake makes at four in the morning
      - to find the mate of one red mitten
      - to have one small thing from inside the Ancient
      - to own a stamp from anywhere else
    secrets:
      - has a jar with last June in it
      - keeps the voices of the missing on labelled cassettes
      - owns a photograph of the friends as old people
      - has run out of room and sleeps in the car
      - has saved every letter that tried to leave town
    lines:
      - Don't apologize for it. Dented is how I know it happened.
      - I have two of those, so you may borrow the sadder one.
      - Nothing is lost. It's only at my house.
      - May I have that when you're finished being afraid of it?
      - Mint condition. Nobody has ever been glad to get it.
- id: mw.archetype.thief
  kind: archetype
  title: The Thief (King of Spades, negative)
  text: >-
    The Thief is the archetype of a Key NPC brought in with the King of Spades in the negative
    disposition. The same card's positive archetype is the Collector. This is someone who takes
    what people can least spare, and feels entitled to it. The archetype drives how the NPC is
    played; the name, looks and voice are the Narrator's to invent. It can also be the Adversary's
    archetype.
  gist: Play a soft-spoken thief who takes what people can least spare, even names and memories, and shows it off.
  asks: ["Which NPC is the negative King of Spades?", "How do I play the Thief?"]
  tables:
    names:
      - Mr. Finch
      - Corinne Vale
      - The Meter Reader
      - Dot Lacey
      - Wendell Crake
    looks:
      - a neat man in several other people's coats
      - a smiling woman with a familiar laugh that doesn't fit her
      - a grey uniform with long, clean, ungloved fingers
      - a babysitter whose purse rattles with baby teeth
      - a locksmith who casts three borrowed shadows
    wants:
      - to get a childhood, anybody's
      - to move into one of the friends' places at the dinner table
      - to take one hour from every house on the street
      - to lift the one thing that the friends are counting on
      - to steal a name that people are fond of
    secrets:
      - has no face of the original set left
      - stole the road out of town and keeps it rolled up
      - can't keep anything that is freely given
      - pays it all to the island as rent
      - was robbed first, in the attic, of everything
    lines:
      - You weren't using it. I watched for weeks.
      - Oh, was this yours? It doesn't seem to think so.
      - Just here for a reading. You won't miss it.
      - Check your pockets. No, go on, I like this part.
      - Finders keepers is the only law this town has.
- id: mw.archetype.architect
  kind: archetype
  title: The Architect (Queen of Spades, positive)
  text: >-
    The Architect is the archetype of a Key NPC brought in with the Queen of Spades in the
    positive disposition. The same card's negative archetype is the Destroyer. This is someone who
    plans and builds, and sees how the town is put together. The archetype drives how the NPC is
    played; the name, looks and voice are the Narrator's to invent.
  gist: Play a brisk planner who measures everything, knows how the town is built, and offers a design that needs helpers.
  asks: ["Which NPC is the positive Queen of Spades?", "How do I play the Architect?"]
  tables:
    names:
      - Ms. Lindqvist
      - Mr. Osei
      - Harriet Boll
      - Gus Pell
      - Commissioner Yun
    looks:
      - a woman with a pencil through her bun and plaster on her shoes
      - a retired shop teacher with a folding rule in every pocket
      - a surveyor in hip waders, trailing orange string
      - a sunburned man carrying a dollhouse like a lunch pail
      - a zoning officer with blueprint ink up to the elbows
    wants:
      - to finish a bridge to the island
      - to build one room that stays the same size
      - to find the true middle of town
      - to get the model right before the town copies it
      - to have the lake condemned
    secrets:
      - drew the town from memory and got one street wrong
      - left a door out of the Ancient's plans on purpose
      - has found that every street slopes toward the attic
      - can move a real wall by moving the small one
      - has been building an exit, one brick a night
    lines:
      - That wall isn't holding anything up. It's holding something in.
      - Measure twice. If it comes out different, leave.
      - Hold this end, and whatever it does, don't let go.
      - It's all in the drawings. People never read the drawings.
      - There is a way to do this properly, and luckily I have lost it.
- id: mw.archetype.destroyer
  kind: archetype
  title: The Destroyer (Queen of Spades, negative)
  text: >-
    The Destroyer is the archetype of a Key NPC brought in with the Queen of Spades in the
    negative disposition. The same card's positive archetype is the Architect. This is someone who
    breaks things down, and finds peace in the wreckage. The archetype drives how the NPC is
    played; the name, looks and voice are the Narrator's to invent. It can also be the Adversary's
    archetype.
  gist: Play a calm wrecker who breaks whatever people rely on, piece by piece, and thinks the rubble is an improvement.
  asks: ["Which NPC is the negative Queen of Spades?", "How do I play the Destroyer?"]
  tables:
    names:
      - Mrs. Harrow
      - The Inspector
      - Burl Hatch
      - Miss Tansy
      - Cal Rudd
    looks:
      - a woman in a church hat, dragging a sledgehammer
      - a hard hat above a face furred with plaster dust
      - a huge, sleepy man who smells of wet ashes
      - a piano teacher who unpicks her own cuffs as she talks
      - a road worker behind whom the pavement is always gravel
    wants:
      - to see the town flat enough to rest the eyes
      - to condemn every place where the friends feel safe
      - to burn the last boat
      - to pull the friends apart, one thread at a time
      - to close every street but the one to the lake
    secrets:
      - can't break anything that has been mended by hand
      - built all of it, once, and was never thanked
      - is looking for something sealed in one of the walls
      - is coming undone at the same rate
      - has spared a single swing set and visits it nightly
    lines:
      - It was going to fall down someday. I hate suspense.
      - See this crack? No? Wait.
      - You'll be surprised how much light it lets in.
      - Everything has one loose end, dear. There's yours.
      - This was a nice spot. Say goodbye to it.
- id: mw.archetype.innocent
  kind: archetype
  title: The Innocent (Jack of Spades, positive)
  text: >-
    The Innocent is the archetype of a Key NPC brought in with the Jack of Spades in the positive
    disposition. The same card's negative archetype is the Martyr. This is someone who trusts
    everyone, and says aloud what the town has agreed not to notice. The archetype drives how the
    NPC is played; the name, looks and voice are the Narrator's to invent.
  gist: Play a trusting, cheerful soul who says terrible truths aloud without knowing that they are terrible.
  asks: ["Which NPC is the positive Jack of Spades?", "How do I play the Innocent?"]
  tables:
    names:
      - Pip Delaney
      - Mr. Toomey
      - Winnie Cho
      - Brother Amos
      - Junie Platt
    looks:
      - a second grader in a raincoat, whatever the weather
      - a big, beaming man who bags the groceries
      - a new neighbor still carrying a box marked KITCHEN
      - a barefoot gardener with a ladybug on his glasses
      - a small girl with a jump rope and a missing tooth
    wants:
      - to get a kite back from the island
      - to be invited to something
      - to return a casserole dish to a house that is gone
      - to find out who keeps crying under the street
      - to learn the last verse of the rhyme
    secrets:
      - can walk anywhere in town without being noticed by anything
      - remembers everyone whom the town has forgotten
      - drove in last week by a road that nobody else can see
      - leaves sandwiches on the dock, and gets the plate back washed
      - draws things the day before they happen
    lines:
      - Is that your real house, or the one they put there?
      - You used to have a sister. She liked the green apples.
      - Everyone's so friendly. They stood on my lawn all night.
      - I'm sure it doesn't mean to.
      - I made you a picture. That's you, and that's all the water.
- id: mw.archetype.martyr
  kind: archetype
  title: The Martyr (Jack of Spades, negative)
  text: >-
    The Martyr is the archetype of a Key NPC brought in with the Jack of Spades in the negative
    disposition. The same card's positive archetype is the Innocent. This is someone who suffers
    on purpose, and makes everybody pay for it. The archetype drives how the NPC is played; the
    name, looks and voice are the Narrator's to invent. It can also be the Adversary's archetype.
  gist: Play someone who suffers loudly on others' behalf, unasked, and uses the guilt to control them.
  asks: ["Which NPC is the negative Jack of Spades?", "How do I play the Martyr?"]
  tables:
    names:
      - Mrs. Dunmore
      - Coach Weems
      - Alma Reese
      - Deacon Fell
      - The Substitute
    looks:
      - a grey woman carrying everyone's coats
      - a man in a sling, a neck brace and a brave smile
      - a lunch lady with burns to the elbow
      - a thin man walking with gravel in his shoes
      - a pale teacher who bruises when anyone else is bumped
    wants:
      - to be owed something that can never be repaid
      - to take the blow meant for the friends, in front of a crowd
      - to keep the friends home by falling ill
      - to be chosen by the house at last
      - to make the friends too sorry to go on
    secrets:
      - volunteered the friends' names, and was hurt when those were preferred
      - has nothing wrong under the bandages, or anything at all
      - is terrified of the day when nobody needs saving
      - has rowed out eleven times and been sent back
      - passes every wound along to someone smaller
    lines:
      - No, you go on. I'll just stay here and be taken.
      - I did this for you kids. Look at it. Look.
      - I haven't eaten since March, but don't let that stop you.
      - It should have been me. I had prepared.
      - Go ahead and run. It's only my knees.
- id: mw.archetype.professor
  kind: archetype
  title: The Professor (King of Clubs, positive)
  text: >-
    The Professor is the archetype of a Key NPC brought in with the King of Clubs in the positive
    disposition. The same card's negative archetype is the Deceiver. This is someone who knows a
    great deal, and can't help teaching it. The archetype drives how the NPC is played; the name,
    looks and voice are the Narrator's to invent.
  gist: Play an absent-minded scholar who explains the uncanny like homework, and answers questions with one useful fact and a quiz.
  asks: ["Which NPC is the positive King of Clubs?", "How do I play the Professor?"]
  tables:
    names:
      - Dr. Imbrie
      - Miss Quill
      - Mr. Banerjee
      - Professor Ott
      - Edna Voss
    looks:
      - a chalky old man with two pairs of glasses on his head
      - a librarian with index cards tucked up both sleeves
      - a science teacher carrying a jar of lake water that leans
      - a woman in a mackintosh, lecturing to a bus stop
      - a retired weather observer with a barometer in a baby carriage
    wants:
      - to get one measurement from the island
      - to recover a book that is sixty years overdue
      - to have somebody check the arithmetic
      - to have one student who lives to graduate
      - to hand on fifty years of notebooks
    secrets:
      - taught the person who built the attic
      - has read the town's last page
      - has proved that the town is eleven feet wide
      - gave this same lesson to four others
      - has logged the same year fifty times
    lines:
      - Good question. Wrong, but good. Who has a pencil?
      - It's under Local History, between Floods and Apologies.
      - Observe that it shouldn't do that. Now observe it doing it.
      - This will be on the test. I'm afraid I mean that.
      - I don't have theories. I have Tuesdays, and they don't add up.
- id: mw.archetype.deceiver
  kind: archetype
  title: The Deceiver (King of Clubs, negative)
  text: >-
    The Deceiver is the archetype of a Key NPC brought in with the King of Clubs in the negative
    disposition. The same card's positive archetype is the Professor. This is someone who lies
    fluently, and wraps each lie around something true. The archetype drives how the NPC is
    played; the name, looks and voice are the Narrator's to invent. It can also be the Adversary's
    archetype.
  gist: Play a warm, plausible liar who offers exactly what the friends hope for. Let one small detail give the lie away.
  asks: ["Which NPC is the negative King of Clubs?", "How do I play the Deceiver?"]
  tables:
    names:
      - Mr. Goodall
      - Aunt Carol
      - Rex Tolliver
      - Officer Lamb
      - The Operator
    looks:
      - a guidance counselor whose diplomas are all the same diploma
      - a comfortable woman who is nobody's aunt
      - a salesman whose smile arrives slightly before he does
      - a patrolman whose badge is printed backward
      - a pleasant voice, and a cord that leads off round the corner
    wants:
      - to persuade the friends that they never left home
      - to be told the whole plan over cocoa
      - to sell the friends a false way out
      - to make each friend suspect another
      - to pass on messages that were never sent
    secrets:
      - can't say anything true while sitting down
      - is in the family albums only in wet ink
      - has never been able to find the real one
      - is only a reflection, and avoids still water
      - believes each lie for as long as it takes to tell
    lines:
      - There is no island. But I'm glad you felt you could tell me.
      - You remember me. I used to watch you sleep.
      - Would I be standing here if it weren't safe?
      - One of you has already talked to me. I won't say who.
      - Your mother says it's fine. She says to go with me.
- id: mw.archetype.leader
  kind: archetype
  title: The Leader (Queen of Clubs, positive)
  text: >-
    The Leader is the archetype of a Key NPC brought in with the Queen of Clubs in the positive
    disposition. The same card's negative archetype is the Dominator. This is someone who takes
    charge, and takes care of whoever follows. The archetype drives how the NPC is played; the
    name, looks and voice are the Narrator's to invent.
  gist: Play a steady organizer who gives everyone a job, remembers names, and takes the risk first.
  asks: ["Which NPC is the positive Queen of Clubs?", "How do I play the Leader?"]
  tables:
    names:
      - Captain Ruiz
      - Mrs. Oyelaran
      - Marge Tibbet
      - Alderman Pike
      - Lorna Beck
    looks:
      - a volunteer fire chief with a whistle and a thermos
      - a den mother with a sash of badges for unheard-of things
      - a bus driver whom even the dogs obey
      - a small man who stands on a milk crate that he carries with him
      - a head waitress with the whole town on her order pad
    wants:
      - to get everybody on one street through the year
      - to find someone fit to take over
      - to drive one full load past the town line
      - to win one vote against the lake
      - to get the neighbors to say it out loud together
    secrets:
      - has lost a crew to the island before
      - runs a shelter under the bandstand
      - has not slept since taking the job
      - is frightened all the time
      - has forty people waiting for a signal
    lines:
      - Count off. Good. We'll do that again afterwards.
      - You, flashlight. You, door. You, stop apologizing.
      - Nobody gets left at the stop. That's the whole speech.
      - I'll go first. If that goes badly, go differently.
      - Sit down, eat that, and tell me what you need.
- id: mw.archetype.dominator
  kind: archetype
  title: The Dominator (Queen of Clubs, negative)
  text: >-
    The Dominator is the archetype of a Key NPC brought in with the Queen of Clubs in the negative
    disposition. The same card's positive archetype is the Leader. This is someone who must be
    obeyed, and makes a rule of every whim. The archetype drives how the NPC is played; the name,
    looks and voice are the Narrator's to invent. It can also be the Adversary's archetype.
  gist: Play a quiet tyrant who gives small orders, expects instant obedience, and punishes someone else when refused.
  asks: ["Which NPC is the negative Queen of Clubs?", "How do I play the Dominator?"]
  tables:
    names:
      - Vice Principal Stroud
      - Mrs. Whitlock
      - Sheriff Dace
      - The Bandmaster
      - Nana Pruss
    looks:
      - a narrow man whose keys never jingle
      - the head of the homeowners' association, with a ruler for the grass
      - mirrored glasses that show everyone kneeling
      - a white-gloved figure near whom all feet fall into step
      - a grandmother in a high-backed chair, carried by her grown sons
    wants:
      - to have the friends ask permission to breathe
      - to have every curtain in town drawn at the same moment
      - to make one friend inform on the others
      - to add four more to the parade
      - to keep everybody at the table for ever
    secrets:
      - has no power over anyone who laughs
      - takes orders nightly from the heating vent
      - was never elected, and has no key to the jail
      - can't stop marching either
      - has not been able to stand for years
    lines:
      - I don't recall saying that you could be standing.
      - We don't do that here. We have never wanted to.
      - You can do as you're told, or she can.
      - From the top. We'll go until it's willing.
      - Nobody has been excused.
- id: mw.archetype.believer
  kind: archetype
  title: The Believer (Jack of Clubs, positive)
  text: >-
    The Believer is the archetype of a Key NPC brought in with the Jack of Clubs in the positive
    disposition. The same card's negative archetype is the Righteous. This is someone who has
    faith in something unlikely, and in the friends. The archetype drives how the NPC is played;
    the name, looks and voice are the Narrator's to invent.
  gist: Play a hopeful oddball who believes the friends at once, sees signs everywhere, and gives more help than is wise.
  asks: ["Which NPC is the positive Jack of Clubs?", "How do I play the Believer?"]
  tables:
    names:
      - Orrin Teague
      - Sister Bernadette
      - Faye Dunleavy
      - Mr. Sato
      - Big Lyle
    looks:
      - a man on a lawn chair, with binoculars and a packed suitcase
      - a nun on a ten-speed bicycle
      - a hairdresser with a scrapbook of lights in the sky
      - a night janitor who leaves every door ajar
      - a tow-truck driver with a dashboard full of saints
    wants:
      - to be there when the road opens
      - to light a candle in the Ancient's top window
      - to hear that there really is an ocean
      - to see the friends do what was foretold
      - to tow just one car out of town
    secrets:
      - has never seen a single sign, and goes on anyway
      - gets answers to her prayers by postcard
      - keeps a room made up for someone taken years ago
      - made the prophecy up, so as to have one
      - once heard real church bells through the fog
    lines:
      - Four of you! It said four. Well, it said some.
      - Of course I believe you. It's much too silly to be a lie.
      - Tell me again about the other towns.
      - It's going to be all right. I've bet the house on it.
      - You don't need a reason. You need a chain and a running start.
- id: mw.archetype.righteous
  kind: archetype
  title: The Righteous (Jack of Clubs, negative)
  text: >-
    The Righteous is the archetype of a Key NPC brought in with the Jack of Clubs in the negative
    disposition. The same card's positive archetype is the Believer. This is someone who is
    certain of being good, and so is capable of anything. The archetype drives how the NPC is
    played; the name, looks and voice are the Narrator's to invent. It can also be the Adversary's
    archetype.
  gist: Play a smiling zealot who blames the friends for the town's troubles and hurts them for their own good.
  asks: ["Which NPC is the negative Jack of Clubs?", "How do I play the Righteous?"]
  tables:
    names:
      - Reverend Coyle
      - Mrs. Prewitt
      - Elder Stroh
      - The Crossing Guard
      - Nola Birch
    looks:
      - a scrubbed man whose collar has cut a red line
      - a committee woman with a petition as long as a bedsheet
      - a farmer carrying a bar of yellow soap
      - a white sash and a sign that says STOP on both sides
      - a choir leader with a gas can and a clear conscience
    wants:
      - to have the friends confess before the whole town
      - to have the four sent back to the island for good
      - to wash the lake off the friends, however long it takes
      - to keep anyone from ever crossing anything
      - to burn whatever the friends brought back
    secrets:
      - went up to the attic first, and blamed a friend
      - forged the first hundred signatures
      - has a stain that is spreading
      - once waved a child into the road
      - has never had an answer to a prayer
    lines:
      - I take no pleasure in this. I have checked.
      - This was a decent town until somebody looked at it.
      - Hold still. It only stings where you're wrong.
      - It's for your safety. All of this is for your safety.
      - You'll thank me. They all try to.
- id: mw.archetype.victim
  kind: archetype
  title: The Victim (King of Hearts, positive)
  text: >-
    The Victim is the archetype of a Key NPC brought in with the King of Hearts in the positive
    disposition. The same card's negative archetype is the Vengeful. This is someone who has been
    hurt by what haunts the town, and can say how. The archetype drives how the NPC is played; the
    name, looks and voice are the Narrator's to invent.
  gist: Play a shaken survivor who flinches at one ordinary thing, needs kindness first, and then tells what happened.
  asks: ["Which NPC is the positive King of Hearts?", "How do I play the Victim?"]
  tables:
    names:
      - Tom Henderson
      - Mrs. Adair
      - Mickey Sloat
      - Miss Ferris
      - Old Noakes
    looks:
      - a man in a bathrobe, holding four plates
      - a woman who is dripping wet on the driest day
      - a gas station attendant whose hair went white on one side
      - a kindergarten teacher who counts everything twice
      - a ferryman with a hand-shaped dent in his shoulder
    wants:
      - to hear somebody say the family's names
      - to get a shadow back from the island
      - to sleep through one night, with someone on watch
      - to find the nineteenth child
      - to warn someone in time, for once
    secrets:
      - hid in the dryer while it happened
      - still goes down to the dock when it calls
      - tore something off it and has kept it
      - opened the door because it knocked so nicely
      - is the last of an earlier four
    lines:
      - They tell me I've always lived alone. So who's all this cereal for?
      - It was very polite. That's what I can't get over.
      - Don't stand on that side of me. That's the side it stood.
      - Eighteen. I'm sorry, could you all hold still?
      - It doesn't hurt. It's just still happening.
- id: mw.archetype.vengeful
  kind: archetype
  title: The Vengeful (King of Hearts, negative)
  text: >-
    The Vengeful is the archetype of a Key NPC brought in with the King of Hearts in the negative
    disposition. The same card's positive archetype is the Victim. This is someone who was
    wronged, remembers exactly, and means to collect. The archetype drives how the NPC is played;
    the name, looks and voice are the Narrator's to invent. It can also be the Adversary's
    archetype.
  gist: Play someone with an old, exact grievance who blames the friends and is patiently repaying it, item by item.
  asks: ["Which NPC is the negative King of Hearts?", "How do I play the Vengeful?"]
  tables:
    names:
      - Mrs. Garrity
      - Dale Rusk
      - The Paperhanger
      - Irene Maddox
      - Mr. Kessler
    looks:
      - a widow with a ledger tied to her wrist
      - a man in a letter jacket thirty years too small
      - a figure in spattered whites, with a list of names up one arm
      - a florist who delivers wreaths a day early
      - a dogcatcher covered in old bites
    wants:
      - to take from each friend exactly what was lost
      - to leave somebody behind on the island, and see how they like it
      - to wall up everyone who looked away
      - to see the friends' parents get the same phone call
      - to turn the whole town out of doors in winter
    secrets:
      - knows that it wasn't their fault
      - can't remember the faces of those who did it
      - has only one name left after the friends', and dreads it
      - still sets a place for the one who was taken
      - would stop if anybody apologized
    lines:
      - You woke it on a Friday. By Sunday I had one chair too many.
      - They said they'd bring the boat right back.
      - I'm not angry. Angry wore off. This is just work.
      - I've spelled your name right. I always take the trouble.
      - I've got a long memory and a van.
- id: mw.archetype.explorer
  kind: archetype
  title: The Explorer (Queen of Hearts, positive)
  text: >-
    The Explorer is the archetype of a Key NPC brought in with the Queen of Hearts in the positive
    disposition. The same card's negative archetype is the Conqueror. This is someone who has to
    see what is round the corner, and knows the ways there. The archetype drives how the NPC is
    played; the name, looks and voice are the Narrator's to invent.
  gist: Play a restless, delighted wanderer who knows hidden routes through town and dares the friends to come one street farther.
  asks: ["Which NPC is the positive Queen of Hearts?", "How do I play the Explorer?"]
  tables:
    names:
      - Bea Calloway
      - Mr. Amundsen
      - Tess Okoro
      - Captain Lou
      - Marguerite Dow
    looks:
      - a sunburned woman with a canoe on her head
      - a meter man in a miner's lamp, muddy to the chest
      - a delivery driver with a map inked over both arms
      - an old man in a pith helmet, on a riding mower
      - a roofer who hasn't touched the ground in years
    wants:
      - to map the street that appears only on Thursdays
      - to find where the storm drains come out
      - to set foot in every room of the Ancient
      - to cross the Petersons' back yard, which takes nine days
      - to see over the fog just once
    secrets:
      - has been to the edge and seen the back of the sky
      - has been lost since 1988 and is too proud to say so
      - left a partner behind in one of them
      - buries supplies all over town for whoever comes next
      - has spotted a second Merryweather across the lake
    lines:
      - It's perfectly safe as far as I got.
      - Left at the humming, and straight on till it gets warm.
      - There's a door in the back of the car wash. Want to see?
      - Bring a sandwich. Distances are moody here.
      - Everything connects, if you don't mind gutters.
- id: mw.archetype.conqueror
  kind: archetype
  title: The Conqueror (Queen of Hearts, negative)
  text: >-
    The Conqueror is the archetype of a Key NPC brought in with the Queen of Hearts in the
    negative disposition. The same card's positive archetype is the Explorer. This is someone who
    wants whatever is there, because it isn't theirs yet. The archetype drives how the NPC is
    played; the name, looks and voice are the Narrator's to invent. It can also be the Adversary's
    archetype.
  gist: Play a hearty invader who claims places and people as property, plants a marker, and offers terms of surrender.
  asks: ["Which NPC is the negative Queen of Hearts?", "How do I play the Conqueror?"]
  tables:
    names:
      - Buck Landry
      - Mrs. Vandermeer
      - The Colonel
      - Trish Kane
      - Mr. Dunning
    looks:
      - a realtor with a quiver of SOLD signs
      - a garden club president whose hedge advances a yard a day
      - a scoutmaster at the head of forty silent scouts
      - a coach hung with other towns' medals
      - a neighbor who moves his fence every night
    wants:
      - to own every lot between the friends and the lake
      - to annex the last free street
      - to take the island and rule from the attic
      - to beat each friend at the thing they love
      - to have the friends swear loyalty on the patio
    secrets:
      - has no home to go to at night
      - has to keep gaining ground or wither
      - has never won against anyone who refused to play
      - has already used up all those other towns
      - is retreating from something on the other side
    lines:
      - Lovely spot you're standing on. It's mine as of noon.
      - You may keep your bedrooms, for the present.
      - I admire you. I'll have that put on the plaque.
      - Pick the game. I like it when they pick.
      - I think you'll find the line runs through your kitchen.
- id: mw.archetype.doctor
  kind: archetype
  title: The Doctor (Jack of Hearts, positive)
  text: >-
    The Doctor is the archetype of a Key NPC brought in with the Jack of Hearts in the positive
    disposition. The same card's negative archetype is the Sadist. This is someone who mends what
    can be mended, and tells the truth about the rest. The archetype drives how the NPC is played;
    the name, looks and voice are the Narrator's to invent.
  gist: Play a tired, kind healer who treats uncanny harm as routine, tells the truth, and prescribes something odd.
  asks: ["Which NPC is the positive Jack of Hearts?", "How do I play the Doctor?"]
  tables:
    names:
      - Dr. Mabry
      - Nurse Okada
      - Doc Ferrell
      - Mr. Lisle
      - Ida Brandt
    looks:
      - a rumpled woman with a stethoscope packed in ice
      - a school nurse with a drawer of unusual bandages
      - a veterinarian covered in hair from no known animal
      - a pharmacist who hums while he counts
      - a retired midwife with a black bag and a flashlight
    wants:
      - to find one patient whose pulse doesn't match the lake
      - to get all four through to June
      - to get a sample of whatever made the marks
      - to take the town off its forgetting pills
      - to mend one thing that stays mended
    secrets:
      - has been treating the Ancient, by house call
      - writes false notes to keep children from being collected
      - has the same marks, under the sleeve
      - has been filling them with sugar since spring
      - delivered everyone in town, on the same night
    lines:
      - You've got a touch of attic. It's going around.
      - Lie down for ten minutes. It can't come in during a lie-down.
      - I mostly do dogs, but fear's the same size in everybody.
      - Take one at bedtime, and don't answer it.
      - This will hurt, and then it will be a story.
- id: mw.archetype.sadist
  kind: archetype
  title: The Sadist (Jack of Hearts, negative)
  text: >-
    The Sadist is the archetype of a Key NPC brought in with the Jack of Hearts in the negative
    disposition. The same card's positive archetype is the Doctor. This is someone who is cruel
    for the interest of it, and takes time over it. The archetype drives how the NPC is played;
    the name, looks and voice are the Narrator's to invent. It can also be the Adversary's
    archetype.
  gist: Play someone softly, patiently cruel, who finds each person's worst fear and prods it with clinical interest. Menace, never gore.
  asks: ["Which NPC is the negative Jack of Hearts?", "How do I play the Sadist?"]
  tables:
    names:
      - Dr. Loomis
      - Miss Arden
      - The Exterminator
      - Mrs. Sweet
      - Mr. Crewe
    looks:
      - a dentist with very small, very warm hands
      - a gym teacher with a stopwatch that runs backward
      - a soft-voiced man with a jar of wingless flies
      - a receptionist who smiles as she loses the file
      - a school photographer who waits for the flinch
    wants:
      - to learn which friend will cry first
      - to see how long hope lasts under test conditions
      - to let the friends almost escape, several times
      - to deliver each piece of bad news personally
      - to catch each friend's worst moment on film
    secrets:
      - feels nothing, and takes notes in order to imitate it
      - can't bear to be pitied
      - is the next smallest thing in somebody else's jar
      - keeps tears in the office water cooler
      - fades whenever nobody nearby is afraid
    lines:
      - Tell me when it hurts. I like to know.
      - Nearly there. No, I've moved it. Again.
      - I always leave one way out. It's no fun if they don't run.
      - Oh, has nobody told you? Sit where I can see your face.
      - Think about your dog. Think where he is now. Hold that.
- id: mw.archetype.bon-vivant
  kind: archetype
  title: The Bon Vivant (King of Diamonds, positive)
  text: >-
    The Bon Vivant is the archetype of a Key NPC brought in with the King of Diamonds in the
    positive disposition. The same card's negative archetype is the Devourer. This is someone who
    enjoys everything, and insists on sharing it. The archetype drives how the NPC is played; the
    name, looks and voice are the Narrator's to invent.
  gist: Play a generous, merry host who meets every horror with food, music and gossip, and lets something useful slip.
  asks: ["Which NPC is the positive King of Diamonds?", "How do I play the Bon Vivant?"]
  tables:
    names:
      - Uncle Sal
      - Mrs. Delacroix
      - Monty Lark
      - Queenie Bloom
      - Mr. Bellamy
    looks:
      - a round man in a paper hat, tending a grill in any weather
      - an old lady in a feather boa, driving a golf cart
      - a man in a white suit, with a picnic basket that is never empty
      - a roller-rink owner who never takes off her skates
      - a baker dusted in sugar, singing the tenor parts
    wants:
      - to throw one party that the whole town comes to
      - to dance in the Ancient's ballroom once more
      - to taste something from out of town
      - to see the friends laugh, just once
      - to find someone to leave the recipe to
    secrets:
      - keeps the music loud so that nothing can hear the guests
      - was at the party on the night the house went dark
      - has known the date of his own last day for years
      - hears every secret in town at the snack counter
      - bakes one cake a week to keep the island quiet
    lines:
      - Doom, sure, but have you tried the peppers?
      - Darlings, you look hunted. Have an éclair.
      - If it's the end of the world, we'll want the good napkins.
      - Nothing's ever caught me during a good song.
      - Eat it warm. Most things can be faced after that.
- id: mw.archetype.devourer
  kind: archetype
  title: The Devourer (King of Diamonds, negative)
  text: >-
    The Devourer is the archetype of a Key NPC brought in with the King of Diamonds in the
    negative disposition. The same card's positive archetype is the Bon Vivant. This is someone
    who is never full, and has begun to look at people. The archetype drives how the NPC is
    played; the name, looks and voice are the Narrator's to invent. It can also be the Adversary's
    archetype.
  gist: Play someone endlessly, politely hungry, who consumes food, things, places and memories, and is looking at the friends.
  asks: ["Which NPC is the negative King of Diamonds?", "How do I play the Devourer?"]
  tables:
    names:
      - Mr. Gorse
      - Mrs. Plum
      - The Health Inspector
      - Hob Tarrant
      - Lottie Crane
    looks:
      - a thin man with a napkin tucked in, far from any table
      - a potluck hostess whose dishes all arrive empty
      - a wide grey suit with a fork in the breast pocket
      - a junkman whose truck is chewing
      - a sweet old neighbor near whom colors go pale
    wants:
      - to be invited in for supper
      - to taste each friend's happiest memory
      - to sample everything that the friends have gathered
      - to swallow the last lit house on the block
      - to have the friends stay just five more minutes
    secrets:
      - is hollow, and whistles in a wind
      - once ate a whole street, and misses it
      - can't swallow anything bitter
      - is only feeding something further down
      - has had forty years off the last visitor
    lines:
      - Are you going to finish that? And that? And the summer?
      - You've all gotten so big. Turn around for me.
      - I'll have to take a little of this away with me.
      - There's always room. That's my trouble.
      - Don't go yet. I've hardly had any of you.
- id: mw.archetype.superstitious
  kind: archetype
  title: The Superstitious (Queen of Diamonds, positive)
  text: >-
    The Superstitious is the archetype of a Key NPC brought in with the Queen of Diamonds in the
    positive disposition. The same card's negative archetype is the Ritualist. This is someone who
    keeps a hundred small precautions, and here they work. The archetype drives how the NPC is
    played; the name, looks and voice are the Narrator's to invent.
  gist: Play a fretful, kindly soul with an odd precaution for everything. The precautions work. Press a charm on the friends.
  asks: ["Which NPC is the positive Queen of Diamonds?", "How do I play the Superstitious?"]
  tables:
    names:
      - Mrs. Kowalczyk
      - Lucky Dunn
      - Mr. Ferreira
      - Opal Wren
      - Hiram Teal
    looks:
      - a woman with her coat on inside out and salt in the cuffs
      - a ballplayer who hasn't changed his cap in thirty years
      - a barber who has turned all his mirrors to the wall
      - a bingo caller clinking with bottle caps on strings
      - a well digger who walks around every crack
    wants:
      - to get a horseshoe nailed over the Ancient's door
      - to have someone take over the knocking for one night
      - to bury every clipping before dark
      - to give each friend the right charm
      - to learn what thirteen crows on the school roof mean
    secrets:
      - skipped one precaution on the night the friends rowed out
      - is all that keeps the water tower up
      - saw who stands behind the customers
      - has given away every last one, and is unprotected
      - was born on a day that has since been taken off the calendar
    lines:
      - Not that foot. Go back and come in again.
      - I don't believe in it either. Spit anyway.
      - Never say the number four in here. Say three and company.
      - Keep it in your left shoe. If it gets warm, run.
      - That's a bad sign. That one's fine. That one's just a sign.
- id: mw.archetype.ritualist
  kind: archetype
  title: The Ritualist (Queen of Diamonds, negative)
  text: >-
    The Ritualist is the archetype of a Key NPC brought in with the Queen of Diamonds in the
    negative disposition. The same card's positive archetype is the Superstitious. This is someone
    who serves a ceremony, which must be completed whoever it costs. The archetype drives how the
    NPC is played; the name, looks and voice are the Narrator's to invent. It can also be the
    Adversary's archetype.
  gist: Play a solemn officiant who turns a suburban routine into a dark ceremony, with exact steps and a place for the friends.
  asks: ["Which NPC is the negative Queen of Diamonds?", "How do I play the Ritualist?"]
  tables:
    names:
      - Mrs. Ames
      - Grand Warden Fisk
      - The Groundskeeper
      - Miss Lathrop
      - Mr. Vesper
    looks:
      - a hostess laying out plastic tubs in a perfect circle
      - an insurance man in a lodge apron and antlers
      - a figure chalking lines for no known game
      - a home economics teacher with a ring of small silver scissors
      - a man who mows the same spiral every dusk
    wants:
      - to fill the four empty places before moonrise
      - to repeat the night in the attic, exactly
      - to close the pattern around the friends' houses
      - to get a lock of hair from each of the four
      - to walk somebody to the middle of it
    secrets:
      - has forgotten what the ceremony is for
      - must start over if anyone speaks out of turn
      - can't step across any of the lines
      - was meant to be the offering, and found a substitute
      - believes that the sun won't rise otherwise, and may be right
    lines:
      - You're standing in the wrong spot. There. Now it can begin.
      - It has always been done this way, since Tuesday.
      - Mind the chalk. It took eleven years and a boy.
      - First we wash our hands. Then we say we're sorry to the bowl.
      - Three times around, and no talking. You'll feel a slight drop.
- id: mw.archetype.prudent
  kind: archetype
  title: The Prudent (Jack of Diamonds, positive)
  text: >-
    The Prudent is the archetype of a Key NPC brought in with the Jack of Diamonds in the positive
    disposition. The same card's negative archetype is the Judge. This is someone who thinks
    ahead, keeps a spare, and counts the cost. The archetype drives how the NPC is played; the
    name, looks and voice are the Narrator's to invent.
  gist: Play a dry, careful planner who names the exact risk, asks what the backup plan is, and lends just the right supply.
  asks: ["Which NPC is the positive Jack of Diamonds?", "How do I play the Prudent?"]
  tables:
    names:
      - Mr. Ostrow
      - Mrs. Hale
      - Verna Stipe
      - Walt Emory
      - Miss Ng
    looks:
      - an insurance agent wearing a life jacket on dry land
      - a woman with two umbrellas and a spare pair of shoes
      - a bank teller who tests each floorboard before using it
      - a driving instructor with a brake pedal under one arm
      - a town clerk with carbon paper between all her belongings
    wants:
      - to see the friends' plan in writing
      - to get the shelter stocked before winter
      - to have a duplicate made of one important key
      - to teach somebody when to turn back
      - to lodge a copy of each friend somewhere safe
    secrets:
      - has worked out their chances and paid the premium himself
      - has never once used anything that she saved
      - keeps a boat in the vault
      - turned back once, when a friend went on
      - is the copy
    lines:
      - And if that doesn't work? Good. And if that doesn't?
      - Take a sweater. Take the other sweater too.
      - I never go into a room until I've seen somebody come out.
      - Check your mirrors. Now check what's checking them.
      - I'm not saying don't. I'm saying bring rope.
- id: mw.archetype.judge
  kind: archetype
  title: The Judge (Jack of Diamonds, negative)
  text: >-
    The Judge is the archetype of a Key NPC brought in with the Jack of Diamonds in the negative
    disposition. The same card's positive archetype is the Prudent. This is someone who weighs
    everyone, finds them wanting, and passes sentence. The archetype drives how the NPC is played;
    the name, looks and voice are the Narrator's to invent. It can also be the Adversary's
    archetype.
  gist: Play a cold authority who recites the friends' small faults from a record, hears no excuses, and passes a strange sentence.
  asks: ["Which NPC is the negative Jack of Diamonds?", "How do I play the Judge?"]
  tables:
    names:
      - Judge Thackeray
      - Mrs. Sayre
      - The Truant Officer
      - Umpire Groat
      - Dean Whitcomb
    looks:
      - an old man in a black bathrobe, holding court on his porch
      - a pie-contest judge with ribbons for last place
      - a long coat with a longer list
      - a wire mask with nobody clearly behind it
      - a woman carrying four permanent records, one of them smoking
    wants:
      - to try the friends for trespass in the attic
      - to rank the four and dismiss the lowest
      - to collect every hour that the friends have wasted
      - to call one of the friends out, for good
      - to have the friends name the guiltiest among them
    secrets:
      - wrote the verdict before they were born
      - has never been able to taste a thing
      - is forty years absent from somewhere else
      - must honor any appeal made by the rules
      - has a record too, and keeps it in the freezer
    lines:
      - You may speak. It won't be about anything, but you may.
      - Adequate. Adequate. Disappointing. And what is this one for?
      - On the ninth of May you said you'd be right there. Were you?
      - I don't make them happen. I only call them.
      - This will follow you. I mean that it has legs.
