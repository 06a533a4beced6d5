# Developments that fit any scene of a season, and the Narrator's connecting words.

prologue:
  - Ten minutes ago, in the attic of the ruined island mansion called the Ancient, something looked back at four friends.
  - Four friends went up to the attic of the Ancient, the ruined mansion on the island, and what was there woke up.
  - It was only a dare, a night in the Ancient, until four friends opened the attic and had to run for the boat.

town-summer:
  - A sprinkler turns to follow the friends, and keeps following.
  - A boy on a tricycle asks whether they are the new ones. He has a message, but wants a nickel for it.
  - Every window air conditioner on the block shuts off together, so that someone can listen.
  - A woman waters a patch of sidewalk. She says that her husband is coming along nicely.
  - The tar in the road has softened, and holds a line of footprints that are still being made.
  - A garage door rises one foot and waits. A flashlight rolls out from under it.
  - Fireflies gather over one particular mailbox. Its flag is up.
  - A screen door opens, and somebody's mother calls the friends in by the wrong names, in the right order.
  - A ball bounces out from between two houses. It is soaking wet, and a voice asks for it back.
  - A barbecue is going in an empty yard. There are four paper plates, with a bite out of each.
  - A radio on a porch is calling a ball game. The announcer breaks off to say where the friends are standing.
  - A lemonade stand has been left on the honor system. The sign says ONE MEMORY, EXACT CHANGE.
  - A man up a ladder is taking down the street sign. He asks whether anyone was still using it.
  - A wading pool stands on a lawn, and a rope goes down into it a very long way. The rope twitches.
  - Moths have covered one wall in neat rows, leaving a gap in the shape of a door.
  - A girl skipping rope has a new rhyme, about four in a boat. She stops before the last line.
  - A station wagon slows alongside, packed for a vacation. The driver asks if they have ever found the road out.
  - Heat lightning shows the whole street for an instant, with one more house in it.
town-autumn:
  - A man is raking leaves back up into his tree. He asks someone to hold the bag.
  - The school bell rings, out here, from inside a hedge.
  - A jack-o'-lantern on a step has been carved to look like one of the friends. Its candle is nearly out.
  - Geese go over in the shape of an arrow, and then turn it to point straight down.
  - A marching band is practicing one street away, and stays one street away.
  - A hall monitor steps out from behind a tree and asks to see a pass.
  - Smoke from a leaf fire goes along the ground and in at a cellar window. Someone down there coughs politely.
  - A scarecrow has been put out with the trash. It is wearing a jacket that was left in the Ancient.
  - The clocks have gone back, and a neighbor is going door to door collecting the hour.
  - A school photograph blows against a fence. Four faces in it have been circled, and one crossed out in pencil.
  - A child in a bedsheet holds out a bag, weeks early. There are no feet under the sheet.
  - An apple drops, rolls uphill, and stops at a gate that is standing open.
  - A woman is putting up storm windows on the inside. She says that there's room for one more, if it's quick.
  - A note is passed from a hedge, folded small. It says DO YOU WANT TO KNOW, with boxes for yes and no.
  - Every dog on the street is sitting at the end of its chain, facing the same shed.
  - A bus pulls up where there is no stop. The driver says that he can wait two minutes.
  - The wind turns over all the leaves at once. Each is numbered on the back, and one is missing.
  - A porch light blinks three short, three long, and then seems to lose heart.
town-winter:
  - A snowman stands in the way with its back turned. It was facing the friends a moment ago.
  - A man is shoveling a path that goes in a circle. He offers the shovel.
  - Words hang frozen in the air at head height, left from some conversation. They are starting to thaw.
  - A string of colored lights runs off across the snow, plugged into nothing and lit all the way.
  - There is a snow angel here with no tracks to it. It is still warm.
  - Carolers are coming up the street with their mouths open. The sound is a block behind them.
  - Under the ice of a puddle, a small lit room can be seen. Someone in it looks up.
  - A mitten on a fence post points left. After a moment it points more urgently.
  - A parked car has its heater running and four cocoas on the dash. The doors unlock.
  - Frost draws a floor plan on the nearest glass, and marks one room with a cross.
  - The snow stops falling and hangs where it is. One narrow lane through it has been brushed aside.
  - A radio reads out the closings, which are the schools, the roads, and Thursday.
  - An icicle drips upward, keeping time. It is speeding up.
  - A sled comes down the hill by itself and stops, turned round for the trip back.
  - A woman at a storm door holds up a card that says NOT THIS WAY. She turns it over, and it says HURRY.
  - Somewhere under the drifts a telephone is ringing.
  - A deer walks past wearing a school scarf. It looks back to see whether they are coming.
  - The friends' breath drifts off all in one direction, against the wind.
town-spring:
  - The thaw has uncovered everything that was lost this year, laid out in rows. One thing is ticking.
  - A robin pulls at a worm, and a long way off a curtain opens.
  - Rain falls on one square yard of ground. Something there has been recently buried.
  - Tulips have come up in the shape of the words LAST CHANCE.
  - A neighbor presses a casserole on the friends, for afterwards. She doesn't want the dish back.
  - Meltwater runs uphill toward the lake, carrying a paper boat with writing on it.
  - A kite is stuck in the sky with no string. Its shadow marks a spot.
  - The yearbooks have come early. The friends' page has been left blank, with a pencil tied to it.
  - A man is repainting the population sign, and waits with his brush raised.
  - Frogs start up all round, counting backward.
  - A window is open for the first time since fall, and someone inside is packing.
  - Four graduation gowns hang on a line. One is being taken in.
  - Every bud on a bush opens at once and turns toward the island.
  - A child asks to have their bicycles, if they don't come back, and offers a secret for them.
town-ancient:
  - The wallpaper here has a pattern of rowboats. One of them is moving.
  - A speaking tube in the wall clears its throat.
  - A floorboard gives, and there is lamplight underneath.
  - The portraits have all been turned to the wall. One is knocking.
  - Dust sifts from the ceiling in a line, keeping pace with something on the floor above.
  - A door the size of a paperback stands ajar at ankle height, with a key in it.
  - A row of jars holds the town's missing afternoons, labelled by date. One lid is loose.
  - The pipes knock four times, and wait for an answer.
  - A mirror shows this room last summer, with the friends just coming in.
  - A bell marked ATTIC begins to jiggle on its spring.
  - A rope comes down through a hole in the ceiling, with a loop tied for a foot.
  - Colored light leaks between the boards, and wherever it falls the wood is new.
  - A model of Merryweather covers a table. One of the little houses has just been lifted off.
  - The house breathes in, and every door leans on its latch.

# The Adversary at a distance, which needn't have been seen yet.
traces:
  - A wet patch on the ground is drying from the edges in. Something stood here a long time.
  - The smell of the attic goes by, like someone passing in a hall.
  - Across the lake, the attic window changes color.
  - A flake of rust settles on a sleeve, and then another. There is nothing overhead.
  - All the birds leave one tree, quietly, on foot.
  - Somebody has been through here tidying, and has taken the shadows from under things.
  - A tally is scratched close by, four strokes. A fifth has been started across them.
  - For a moment every sound comes from the direction of the island.

# The Adversary in the scene. {adversary} is its name, and {habit} what it always does.
menaces:
  - "{Adversary} {habit}, and comes one step nearer."
  - "{Adversary} says a friend's name in the voice of that friend's mother."
  - "{Adversary} lays a hand on the way out, and the way out gets smaller."
  - "{Adversary} stops to straighten something. There is about a breath's worth of time."
  - "{Adversary} is on the other side now, without having crossed."
  - "{Adversary} asks which of them would like to go first."
  - "{Adversary} {habit}. The lights nearest to it go out."
  - "{Adversary} looks in the wrong place, slowly, on purpose."
  - "{Adversary} holds out something that one of the friends lost as a child."
  - "{Adversary} offers to let three of them go, and waits for a name."
  - "Everything that {adversary} has walked past is a year older."
  - "{Adversary} reaches out, and the arm keeps coming after it should have stopped."
  - "A gap opens behind {adversary}, just wide enough for one at a time."
  - "{Adversary} repeats the last thing that was said, and gets it a little better."

# A Key NPC in the scene. {npc} is their name.
business-positive:
  - "{Npc} checks the sky, and says that there is less time than there was."
  - "{Npc} presses a warm key into the nearest hand, and won't say what it opens."
  - "{Npc} asks, quietly, what exactly they saw up there."
  - "{Npc} draws a map on a napkin. One street on it is crossed out twice."
  - "{Npc} stops talking until a neighbor has gone by, and then asks if they were followed."
  - "{Npc} offers to come along, but only as far as the corner."
  - "{Npc} asks for a promise, and holds out a hand to shake on it."
  - "{Npc} lets slip the name of somebody who tried this last year."
business-negative:
  - "{Npc} steps into the way, smiling, and asks where they think they are going."
  - "{Npc} writes something down, and asks how that last name is spelled."
  - "{Npc} offers a trade, and is vague about the friends' half of it."
  - "{Npc} picks up a telephone and starts to dial, watching them."
  - "{Npc} has got hold of something of theirs, and turns it over and over."
  - "{Npc} mentions having had a nice talk with their parents."
  - "{Npc} locks something, and swallows the key like an aspirin."
  - "{Npc} gives them until the count of ten, and starts at six."
returns:
  - "{Npc} goes by at a distance, and makes a small sign that means not now."
  - "A note from {npc} is tucked where only the friends would look. It says WRONG WAY."
  - "Something of {npc}'s lies on the ground here, dropped in a hurry."

# A Principle that comes back.
again-things: ["Somebody has moved the {principle}, and tied a tag on with today's date.", "Here again is what the friends took for the same {principle}, but cleaner.", "A noise comes from the direction of the {principle}."]
again-places: ["Every sign in sight now points to the {principle}.", "A light goes on at the {principle}, and blinks twice.", "A voice says that the friends are wanted back at the {principle}."]
again-people: ["The {principle} is back, out of breath, with something to add.", "The {principle} has been following at a polite distance.", "The {principle} waves from across the way, and points behind them."]
again-other: ["It is “{principle}” all over again, and nearer this time.", "A neighbor has phoned in a complaint about it, using the word “{principle}”.", "What the town calls “{principle}” has started up again."]

leads: ["Nearby,", "Close by,", "A few steps away,", "Just then,", "Off to one side,"]

stirrings:
  - Something has changed while nobody was looking.
  - The town has more to show.
  - There is one more thing.
  - It takes a moment to notice.
  - This wasn't so a minute ago.
  - Merryweather obliges.

elsewhere: ["Across town,", "Down by the lake,", "At the far end of Main Street,", "Behind the high school,", "On a porch two streets away,"]

lulls:
  - For a while nothing happens, carefully.
  - It is later than it was.
  - Whatever was going to happen next thinks better of it.
  - The quiet comes back and takes its usual seat.
  - That seems to be all that is on offer.
  - There is a pause, about the length of a held breath.
  - Nothing else moves.
  - The moment is put away somewhere.

arrivals:
  - "Somebody is there who wasn't: {npc}, {look}."
  - "A throat is cleared, and it belongs to {npc}, {look}."
  - "Here comes {npc}, {look}."
  - "This is when {npc} turns up, {look}."
  - "The friends have company, and it is {npc}, {look}."
  - "Waiting a little way off is {npc}, {look}."

# What a required Key NPC has come to say, by scene.
errands-summer-2:
  - "{Npc} needs a sealed jar carried to the water tower by sundown, unshaken, and will pay with one true answer."
  - "{Npc} needs a porch light on Alder Street switched off before dark, and will give them a key for it."
  - "{Npc} needs a library book returned to a house that burned down, today, and offers a safe place to sleep."
  - "{Npc} needs someone to count the swimmers going into the town pool and coming out, and will pay with a map."
  - "{Npc} needs a covered birdcage taken across town before the noon whistle, and will tell them who else has been in the attic."
errands-autumn-1:
  - "{Npc} explains that nobody here may say the word island after dark, and that the friends already have."
  - "{Npc} explains that every house sets one extra place at supper, and that the plate is always cleaned."
  - "{Npc} explains that the town draws a name each fall, and that afterwards nobody has heard of that person."
  - "{Npc} explains that the streets are moved on Sunday nights, to keep something from learning them."
  - "{Npc} explains that everyone in town once went up to that attic, and that most have managed to forget."
errands-winter-3:
  - "{Npc} knew {adversary} when it was still a person, and says that it went up to the attic on a dare."
  - "{Npc} says that the town built {adversary} on purpose, to keep everything just as it was."
  - "{Npc} is the last of another four, and says that {adversary} took the other three in one night."
errands-spring-1:
  - "{Npc} has bought every oar in Merryweather, and won't part with one."
  - "{Npc} has locked up what the friends need, and says that the town likes things as they are."
  - "{Npc} has promised {adversary} to keep the friends ashore until summer."
errands-any:
  - "{Npc} wants {want}, and thinks that the friends can help."
  - "{Npc} wants {want}, and won't move until that has been discussed."

# For an AI Narrator that has heard nothing of the table's talk.
catch-up-questions:
  - Where are the friends standing, and who is in front?
  - What were the friends in the middle of?
  - Who is nearest, and what do they do?
  - What are the friends hoping to find here?
