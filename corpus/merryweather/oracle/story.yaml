# Going on with the table's own story. These fit any hour and any place, indoors or out.
# {it} is what the beat is about, and {s}, {is}, {has}, {they}, {them} and {their} agree with it.
# {there} is where the friends are, as in “in the pool”, and {place} its name. {who} is a friend.

# How much each scene of the Glass Skeleton favours each move, and what it asks of a beat.
scene-moves:
  summer-1: {worsen: 4, hint: 1, want: 3, spotlight: 2, return: 0, bend: Nobody else finds it odd}
  summer-2: {worsen: 2, hint: 1, want: 4, spotlight: 2, return: 1, bend: Time is running short}
  summer-3: {worsen: 2, hint: 4, want: 2, spotlight: 2, return: 2, bend: Leave a clue that somebody was taken}
  autumn-1: {worsen: 1, hint: 4, want: 3, spotlight: 2, return: 2, bend: The town has a custom about it}
  autumn-2: {worsen: 4, hint: 1, want: 2, spotlight: 2, return: 2, bend: It cuts off a way out of town}
  autumn-3: {worsen: 4, hint: 1, want: 1, spotlight: 2, return: 1, bend: Something is very close}
  winter-1: {worsen: 1, hint: 4, want: 2, spotlight: 2, return: 3, bend: It points toward the Adversary's past}
  winter-2: {worsen: 4, hint: 0, want: 1, spotlight: 3, return: 1, bend: There is no time to stop}
  winter-3: {worsen: 1, hint: 4, want: 3, spotlight: 1, return: 3, bend: It is older than the town}
  spring-1: {worsen: 2, hint: 2, want: 4, spotlight: 2, return: 3, bend: It could be of use on the island}
  spring-2: {worsen: 3, hint: 2, want: 0, spotlight: 2, return: 4, bend: The house has been expecting them}
  spring-3: {worsen: 3, hint: 0, want: 0, spotlight: 3, return: 2, bend: It is the last chance}

bends-summer-1:
  - Nothing {there} was like this before the attic.
  - The smell of the attic is {there} too, and it is growing stronger.
  - A wet footprint appears {there}, pointing at {who}, and then the other one.
bends-summer-2:
  - Somewhere {there} a kitchen timer has been set going, and it is a short one.
  - A claim ticket is lying {there}, stamped GOOD FOR ONE ERRAND, TODAY ONLY.
bends-summer-3:
  - One shoe has been left {there}, still tied, and neatly dusted round.
  - There is a clean patch {there}, the size of a person, and it has been scrubbed twice.
bends-autumn-1:
  - A printed notice {there} says that this is customary, and thanks everyone for not staring.
  - Somebody has left a casserole {there}, as the town does when it is too late.
bends-autumn-2:
  - A postcard that {who} mailed out of town is waiting {there}, marked NO SUCH PLACE.
  - The road map that someone dropped {there} now stops at the town line, with a hem.
bends-autumn-3: ["Every sound {there} stops, nearest last."]
bends-winter-1:
  - A child's initials are cut {there}, very old, and the same ones are on the attic door.
  - A trail of rust leads away from {place}, in steps too long for anybody.
bends-winter-2: ["The way back from {place} has just been shut."]
bends-winter-3:
  - A photograph of {place} is lying here, a hundred years old, and the same tall blur is at its edge.
bends-spring-1:
  - One oar has been hidden {there}, with a note asking for it back afterwards.
  - The island can be seen from {place} now, which it never could.
bends-spring-2: ["Overhead, something puts down its tools to listen."]
bends-spring-3: ["The colored lights turn a little faster."]

# A thing's sort is that of the examples that it is most like.
thing-sorts:
  voice: [radio, telephone, payphone, cell phone, walkie talkie, loudspeaker, intercom, cassette tape, record player, jukebox, answering machine, music box, piano, organ, song, voice, baby monitor]
  writing: [letter, note, book, notebook, diary, yearbook, newspaper, sign, banner, list, map, ticket, poster, menu, receipt, message, chalkboard, graffiti, gravestone, postcard, text message]
  picture: [photograph, polaroid, movie, film, footage, television, TV, screen, mirror, reflection, painting, portrait, video, drawing]
  machine: [dryer, washing machine, vending machine, ferris wheel, carousel, gas pump, clock, elevator, escalator, lawn mower, sprinkler, refrigerator, arcade game, furnace, swings, fan, printer, machine]
  light: [lamp, streetlight, flashlight, candle, porch light, lantern, traffic light, bonfire, glow, neon lights]
  vehicle: [car, truck, bus, van, bicycle, boat, train, ice cream truck, police car, shopping cart, canoe]
  meal: [plate, dinner table, mug, cup, cake, pie, pancakes, fries, pizza, casserole, lemonade, sandwich, bowl, dinner, cookies, milkshake]
  clothing: [jacket, shoes, coat, hat, dress, uniform, sweater, towel, sleeping bag, backpack, costume, gloves, blanket, mask]
  door: [door, hatch, gate, locker, trapdoor, closet, window, box, suitcase, mailbox, crate, coffin, manhole, trunk, package]
  figure: [scarecrow, mannequin, doll, statue, skeleton, snowman, garden gnome, puppet, dummy, teddy bear, mascot, shadow]
  marks: [footprints, tracks, stain, handprint, arrow, scratches, trail, crack, hole, circle]
  other: [chair, table, shelf, bed, hand, key, rock, tree, ball, rope, ladder, tent, can, bottle, fence, coin]
  water: [water, fountain, puddle, fog, rain, snow, lake, river, smoke, mist, ice]

next-moments: ["A moment later,", "Just then,", "Before anyone can move,", "Then"]
# They start the model's second sentence, if it stops at one.
further: ["At {who}'s feet,", "Right behind {who},", "Within {who}'s reach,", "Just above {who},", "In front of {who},", "A step from {who},", "At {who}'s elbow,"]
worsen-voice:
  - "Under the noise of {it}, somebody is breathing. “Is {who} there?” a voice asks. “We have the other three already.”"
  - "Out of {it} comes the friends' own talk, about a minute ahead of them. It gets as far as “Don't turn round.”"
  - "A voice in {it} begins to describe {who}, from the shoes up, in the past tense."
  - "From {it} comes a slow creak of oars. It is nearer with every stroke."
worsen-writing:
  - "There is a line on {it} that wasn't there a moment ago, and the ink is wet. It says ASK {shouted} WHAT WAS TAKEN."
  - "{It} {has} gained a correction, in red: {who}'s name, struck through, and tomorrow's date."
  - "At the very bottom of {it}, small print is still arriving. So far it says BY READING THIS YOU AGREE."
worsen-picture:
  - "There is one more figure in {it} now, at the very edge. It is tall, and it has a hand on {who}'s shoulder."
  - "{It} show{s} this very spot now, a few seconds from now. {Who} isn't in it."
  - "Somebody in {it} notices the friends, and starts walking toward the front."
worsen-machine:
  - "Something inside {it} knocks four times, once for each of the friends, and then tries a fifth."
  - "{It} fall{s} into step with {who}'s breathing. When {who}'s breath catches, so {does} {they}."
  - "Something drops out of {it} and rolls to {who}'s feet. It is the flashlight that was left in the attic, and it is still on."
worsen-light:
  - "{It} throw{s} five shadows for the four friends. The spare one is edging toward {who}."
  - "{It} turn{s} the color of the attic window, and blink{s}. Far off, something blinks back."
worsen-vehicle:
  - "{It} {is} nearer than before, without having moved. There is room for exactly four, and the seats are wet."
  - "Something knocks from inside {it}, low down, and asks in {who}'s voice to be let out."
  - "A luggage tag has been tied to {it}. It has {who}'s name on it, and ONE WAY."
worsen-meal:
  - "There is a place card beside {it} now, and it has {who}'s name on it. Somebody unseen clears a throat, and waits."
  - "A spoon beside {it} lifts an inch, and is put down again, wet. Whoever it is has started without them."
  - "A bill has been slipped under {it}. It is for four, and the amount is a date."
worsen-clothing:
  - "Something in {it} takes a breath, and lets it out slowly so as not to be noticed."
  - "A name tape has been sewn into {it}, with tiny stitches, and it is {who}'s."
  - "A long thread runs from {it} toward the island. Somebody at the far end takes up the slack."
worsen-door:
  - "Somebody knocks on {it} from the wrong side, politely. “No hurry,” says a voice very like {who}'s."
  - "A note slides out from {it}. It says ONE AT A TIME PLEASE, and then {who}'s name."
  - "Air is going in and out round the edges of {it}, slow and regular, and it smells of the attic."
worsen-figure:
  - "{It} {is} facing {who} now, and nobody saw {them} turn. One arm has begun to come up."
  - "{It} {has} got hold of {who}'s way of standing, and {is} working on the face."
  - "There is lake mud on the feet of {it}, still wet, and one of {who}'s buttons in {their} hand."
worsen-marks:
  - "There is more of {it} than there was, and the newest part is behind the friends."
  - "{It} {has} begun again, right beside {who}, and {is} still being made."
worsen-water:
  - "{It} lean{s} toward {who}, slowly, like a plant toward a window. Something in there is the shape of a hand."
  - "Out of {it} comes an oar, one of the pair that the friends left at the dock. Somebody has the other end."
worsen-other:
  - "A paper tag has been tied on {it} since anyone last looked. It says HOLD FOR {shouted}."
  - "A fine rust is spreading over {it}, the same as in the attic, and a fleck of it is on {who}'s sleeve."
  - "A ticking starts up somewhere in {it}. It quickens whenever {who} is nearest."
  - "The shadow of {it} has come loose at one end, and is feeling its way toward {who}'s shoes."
  - "There are teeth marks on {it}, small and square, and they weren't there when the friends came."
  - "A chalk outline has been drawn round {it}, and next to that a second, empty one, about the size of {who}."
worsen-animal:
  - "{It} look{s} at each of the friends in turn, as if counting, and come{s} back to {who}. Then {they} look{s} at something just above {who}'s head."
  - "{It} {is} dripping lake water, and {has} brought something: the key to the attic door."
  - "{It} make{s} a sound very like {who}'s name, and move{s} off a little way, and wait{s}."
worsen-person:
  - "{It} count{s} the friends, and get{s} five. “Which of you is the new one?”"
  - "{It} turn{s} to {who}. “You were here an hour ago. You said you'd come back wet, and that I wasn't to let you leave.”"
  - "{It} {is} dripping, steadily, from both cuffs, and it smells of the lake. “Don't mind that. It only started when you came.”"
  - "{It} {has} a message for {who}, got by heart. “You dropped something upstairs. It is being kept warm for you.”"
  - "{It} bring{s} out a card with four names on it, and put{s} a line through one, shielding it with a hand. “Nothing personal.”"
  - "“You're early,” say{s} {it}, or something does: the mouth is a full second late. “We weren't to have {who} until spring.”"
  - "{It} look{s} past {who}'s shoulder, a long way up, and nod{s} to somebody there. “Yes. These are the ones.”"
  - "“You left the attic door open,” {it} tell{s} {who}, pleasantly. “We've all been feeling the draft.”"
worsen-place:
  - "{It} {has} been getting smaller by about a step a minute, from the side that the friends came in by."
  - "Somebody {there} is repeating everything that the friends say, half a second before they say it."
  - "Four names have been chalked up {there}, with a box beside each. {Who}'s has just been ticked."
  - "Somewhere {there} a second set of the friends' footsteps comes to a halt, a little late."

# The rest of the scene, after a beat's move. {other} is somebody else who is there.
witnesses:
  - "{Other} {has} seen it too, and look{s} quickly somewhere else."
  - "“That's earlier than usual,” say{s} {other}."
  - "{Other} ask{s} the friends, very low, not to let on that they noticed."
  - "{Other} {has} moved, and {is} now between the friends and the way they came."
surroundings:
  - "Everything else {there} has gone quiet, to hear what the friends will say."
  - "The way out of {place} looks farther off than it did."
  - "Whatever else is {there} has come a little closer."
  - "It is getting colder {there}, from the ankles up."
  - "Somebody else {there} shifts from one foot to the other, out of sight."

# What may lie behind a question. Each keeps to one: two hints, and an answer for when it is dropped.
secrets:
  - hints:
      - "Four sets of initials are scratched by {it}, and a date eleven years back. Three have been crossed out."
      - "A school photograph has been left by {it}: four other teenagers, on the same dock, in the same wet shoes."
    answer: "The truth about {it} is plain at last: the last four who went up to the attic left {them} as a warning, and it was all that they had time for."
  - hints:
      - "There is a seam on {it}, very fine, with sawdust in it. Whoever made this was working from memory."
      - "A maker's label turns up on {it}. It says SECOND ATTEMPT, and gives the island as the address."
    answer: "The truth about {it} is plain at last: {adversary} is building a second Merryweather, piece by piece, and this was practice."
  - hints:
      - "A small number has been penciled by {it}, and rubbed out, and penciled again one lower."
      - "The number by {it} is down again. Someone has worked it out in the margin, and it comes to the last day of spring."
    answer: "The truth about {it} is plain at last: it is how {adversary} keeps count of the days that the friends have left."
  - hints:
      - "A length of fishing line runs from {it} toward the lake, with just a little slack in it."
      - "A list has been dropped by {it}, of things that the friends can't leave alone. This is the third item, and it is ticked."
    answer: "The truth about {it} is plain at last: it was bait, and {adversary} has learned from it which of the friends goes first."
  - hints:
      - "A receipt is tucked by {it}, from the town council to the Ancient. It says ON ACCOUNT."
      - "The ground by {it} is worn by years of visitors. Each has left a coin, and one has left a note that says NOT MINE THIS YEAR."
    answer: "The truth about {it} is plain at last: it is the town's rent, paid to {adversary} every year, and this year it wasn't enough."
  - hints:
      - "There is a note by {it}, in {who}'s handwriting, but older and shakier. It says LOOK CLOSER THIS TIME."
      - "Another note has come with {it}, in the same shaky hand. It says WE GOT THIS FAR TOO."
    answer: "The truth about {it} is plain at last: the friends have lived this year before, and lost, and left themselves this to go by."

# What somebody may want, and three things that they do about it.
wants:
  - want: to get a message to somebody on the island
    steps:
      - "{It} hold{s} out an envelope to {who}, soft with handling. “You've been out to the island. You'll be going again. Don't read it.”"
      - "{It} ask{s} whether there was any reply. “There's always a reply. Check your pockets.”"
      - "{It} {has} a coat on, and a suitcase. “If you won't take word across, you can take me.”"
  - want: to trade places with one of the friends
    steps:
      - "{It} ask{s} {who}'s shoe size, and middle name, and what time the family eats. The answers go into a little book."
      - "{It} {has} begun to stand the way {who} stands. “Your mother didn't notice a thing.”"
      - "{It} make{s} the offer outright. “One day, {who}. You be me. I'll tell you what's in the attic.”"
  - want: to keep the friends where they are until somebody comes
    steps:
      - "{It} find{s} a reason for the friends to stay a minute, and then another. “No rush. You're being collected.”"
      - "{It} check{s} the time again. “I only said I'd keep you talking. I didn't say I'd like it.”"
      - "{It} step{s} aside at last, shaking. “Go now, and I'll say it was four other kids.”"
  - want: to have back something that the friends carried out of the attic
    steps:
      - "{It} put{s} out a hand to {who}, palm up. “One of you brought something down from that attic. It's mine, and I can hear it.”"
      - "{It} {has} been through the friends' things, and put everything back folded. “Then you've swallowed it.”"
      - "{It} name{s} a price. “Give it back, and I'll tell you which of you it wants.”"
  - want: to warn the friends without being overheard
    steps:
      - "{It} talk{s} loudly about the weather, while writing on the back of a hand and turning it toward {who}: IT CAN HEAR NAMES."
      - "{It} {has} a bandage on that hand now. “Lovely day,” and the other hand says NOT HOME. NOT TONIGHT."
      - "{It} give{s} up and say{s} it aloud. “It can't cross a thing that was freely given.” Then the voice is gone for good."
  - want: to be remembered
    steps:
      - "{It} ask{s} {who} for a favor. “Say that you saw me here. Say it tomorrow, out loud. People have started not to.”"
      - "{It} {is} harder to see at the edges than before. “You didn't say it. Or you did, and it wasn't enough.”"
      - "{It} hand{s} over a house key and a library card, both gone blank. “Keep these somewhere that you'll trip on them.”"
  - want: to learn exactly what the friends saw
    steps:
      - "{It} come{s} a step closer to {who}. “When it looked at you, up there. Whose face was it using?”"
      - "{It} bring{s} out a worn snapshot, thumb over the middle. “Was it this one? Take your time.”"
      - "{It} take{s} the thumb away. The face in the snapshot is {who}'s. “I thought so. I'm sorry.”"
  - want: to get out of town
    steps:
      - "{It} want{s} to know where the friends left the boat. “The roads all come back. I've not tried the water.”"
      - "{It} {is} soaked to the waist. “The water comes back too. But it hesitated, when I said your names.”"
      - "{It} offer{s} {who} everything in both pockets. “When it lets you go, and it might, say there are five of you.”"
# An answer from somebody who is no Key NPC.
reply-person:
  - "{It} hear{s} {who} out. “I'm not supposed to have noticed. Ask me what I'd do, if I had.”"
  - "“Since the night you took the boat out,” say{s} {it}. “Same as everything.”"
  - "{It} look{s} toward the island before answering {who}. “I can tell you who, or I can tell you why. Not both.”"
  - "“The last ones asked me that,” say{s} {it}. “I told them, too. I won't make that mistake again.”"

# Something from earlier in the year. {origin} is where it was, as in “in the pool”, and {when} when.
returns-thing:
  - "A snapshot is waiting {there}, still developing. It is of {it}, {origin}, just as {they} {was} {when}, except that the friends are in it, asleep."
  - "A newspaper has been left {there}, folded to the Lost and Found. Somebody wants a word with the four who saw {it} {origin}, {when}."
  - "Somebody has built a little model of {it} {there}, exactly as {they} {was} {origin}, {when}. It is still warm from the hands."
  - "A child's drawing is taped up {there}. It shows {it}, {origin}, and it is titled WHAT THEY WALKED AWAY FROM."
  - "An overdue notice has been left {there} for {who}. It concerns {it}, last seen {origin}, {when}, and it says FINAL."
returns-person:
  - "{It} {is} here too, {there}, dressed exactly as {when}, {origin}. “You never came back. I've been keeping your place.”"
  - "{It} {has} been waiting {there}, and pick{s} up where things left off {origin}, {when}, in the middle of a sentence."
  - "{It} turn{s} up {there}, years older than {when}. “It's worse now, what you saw {origin}. I thought you'd want to know.”"
returns-animal:
  - "{It} {has} found the friends {there}, all the way from where {they} {was} {when}, and {is} much thinner, and won't face the lake."
returns-place:
  - "For one breath, {place} is {it} again, exactly as it was {when}. Something has been moved."
  - "A postcard of {it} is waiting {there}, postmarked {when}. It says WISH YOU WERE STILL HERE."
still-there:
  - "{It} {is} still here, just as {when}, and a path has been worn all the way round by somebody pacing."
  - "{It} {has} not changed since {when}, but four folding chairs have been set out, facing that way. One is warm."
  - "Somebody has roped off {it} since {when}, and put up a small brass plaque with the friends' names and two dates."
returns-in-the-ancient:
  - "One shelf here is given over to {it}: drawings, measurements and a lock of something, all dated {when}."
  - "Behind a door stands a copy of {it}, just as seen {origin}, {when}, in plaster, and with the price still on."

# For the player who has had least to do. {it} is whatever is at hand, or the place.
spotlights:
  - "There is something behind {it} that shows only from where {who} is, and it has put a finger to its lips."
  - "{Who} has seen {it} before, years ago, in a dream that the whole family was told to forget."
  - "Something of {who}'s is lying by {it}, something that was lost in the attic. The others haven't seen it yet."
  - "A voice close to {it} says {who}'s name, too softly for the others, and offers a trade."
singling-out-person: ["{It} turn{s} to {who} and"]
singling-out-thing: ["On the side nearest to {who}, {it}"]
singling-out-place: ["Right behind {who},"]
spotlight-questions: ["What does {who} do?", "What does {who} tell the others?", "What does {who} say?"]

# Something new, in a place that the table made and has run out of.
finds:
  - "A telephone is ringing {there}, where there has never been one. Its cord runs off toward the lake."
  - "A suitcase has been left {there}, packed with the friends' own clothes in next year's sizes."
  - "A small boy in a raincoat has been {there} the whole time, taking attendance."
  - "A door is leaning {there}, frame and all, with light coming under it."
  - "A guest book lies open {there}. The friends have signed it already, nine times."
  - "A woman with a tape measure is working her way round {place}, and she is measuring for a lid."
  - "A birthday cake has been set down {there}, with {who}'s name on it and far too few candles."
  - "A dog that died last winter is waiting {there}, with its leash in its mouth."
  - "A rope comes down {there} from a long way up, with a loop tied for a foot."
  - "A mannequin has been stood {there}, in the jacket that {who} left at the Ancient."
  - "A man from the water company is {there}, with a form. He has come to read the friends."
  - "A paperboy stops {there} and delivers, by hand, a paper with one story in it."
  - "A radio has been left {there}, reading out the friends' whereabouts between songs."
  - "A rowboat is lying {there}, a long way from any water, with the oars still dripping."
  - "A nurse is waiting {there} with four small paper cups, and says that it's time."
  - "A mirror has been propped {there}, with a sheet half over it. The sheet is slipping."
  - "A parcel has come for {who}, care of {place}. It has air holes."
  - "A crow walks in {there} with a house key in its beak, and looks round for the owner."
  - "An old man has set up a card table {there}, and is dealing four hands of school photographs."
  - "A trail of wet footprints comes in {there}, barefoot, and stops just behind {who}."
  - "A poster has gone up {there}, offering a reward for the friends. It describes them as found."
  - "A lamp is burning {there} that belongs in {who}'s front room, and has its doily with it."
  - "A piano tuner is at work {there}, though there is no piano, and is not happy with the friends' pitch."
  - "A television is going {there}, unplugged, showing {who}'s family at supper, with the place already cleared."

# A scene that the AI opens at one of the table's own places.
later-on: ["Some days go by.", "It is a week later.", "The next time that all four can get away, it is nearly dark.", "Nobody has slept well since."]
new-season: ["It is {season} now.", "{Season} has come to Merryweather, overnight and all at once."]
arrivings: ["The friends are {there}.", "Whichever way they set out, the friends end up {there}."]

leavings-person:
  - "{It} keep{s} an eye on the friends for as long as there is anything to see, and then make{s} a note of the time."
  - "That is all that {it} will give away today. The rest is being saved for when they are fewer."
leavings-place:
  - "Behind the friends, {it} goes back to looking the way it always has."
  - "Somebody is waiting to have {it} to themselves again, and has begun to sigh."
leavings-thing:
  - "For now, nothing more comes of {it}. It will keep."
  - "The last that anyone sees of {place}, somebody is tidying up round {it}, ready for next time."
  - "It is time to be somewhere else. Behind the friends, something settles down by {it} to wait."

# A Principle, tied to what is at hand.
ties-things: ["Somebody has left the {principle} right by {it}, with a note that says YOU WILL NEED THIS.", "A length of red string now runs from {it} to the {principle}, and somebody has pulled it tight."]
ties-places: ["A matchbook from the {principle} is lying by {it}, with a time written inside.", "A claim ticket is stuck fast by {it}. It says to bring the rest to the {principle}."]
ties-people: ["The {principle} turns up {there}, out of breath, and asks who else knows about {it}.", "The {principle} has been watching {it} from a little way off, and taking notes."]

# A Key NPC whom the story already has, and an errand that is about the story.
steps-forward: ["{Npc} has been working up to something, and now comes out with it.", "{Npc} takes the friends aside, {there}."]
comes-back: ["{Npc} has come looking for the friends, and finds them {there}.", "It is {npc} again, {there}, and not by chance."]
story-errands-summer-2:
  - "{Npc} needs somebody to keep watch on {it} until the streetlights come on, and will pay with one true answer."
  - "{Npc} needs a photograph of {it}, taken from behind, by sundown, and offers a safe place to sleep."
story-errands-autumn-1:
  - "{Npc} explains that everybody in town knows about {it}, and that each house takes a turn at not looking."
  - "{Npc} explains that the town gets something like {it} every year, and that whoever notices first is the one it keeps."
story-errands-winter-3:
  - "{Npc} knew {adversary} when it was still a person, and says that {it} {was} the last thing that it cared about."
  - "{Npc} says that {adversary} has never once gone near {it}, and has often wondered why nobody asks."
story-errands-spring-1:
  - "{Npc} has put a padlock on everything to do with {it}, and says that the town likes things as they are."
  - "{Npc} has promised {adversary} that the friends will never get near {it} again."
story-errands-any:
  - "{Npc} wants {want}, and thinks that it all comes down to {it}."

# What the Adversary has taken from the year.
relics-thing: ["It smells of {it}, and has evidently been handling {them} all year.", "Pinned to its front, like a prize ribbon, is a piece of {it}."]
relics-person: ["When it speaks, it borrows the voice of {it}.", "It has the walk of {it}, and not quite right."]
relics-place: ["Its feet are still dirty from {it}, where it stood behind them the whole time."]
taunts:
  - "{Adversary} {habit}. “Did you like {it}? I made that one specially.”"
  - "{Adversary} shows them {it}, very small, in the palm of its hand, and begins to close the hand."
  - "“You should have stayed with {it},” {adversary} tells {who}. “I was almost finished.”"

# What the AI's own character wants, by season, with what they say and do about it.
friend-wants:
  summer:
    want: to find out what is behind {it}
    says: ["I'm not going home until I know about {it}.", "Somebody arranged {it}. I want to know who."]
    does: ["makes a careful sketch of {it}", "writes down everything known so far about {it}"]
  autumn:
    want: to get proof of {it} to somebody outside town
    says: ["I used to want to understand {it}. Now I only want somebody outside to know.", "If one person out of town hears about {it}, we're not crazy."]
    does: ["seals a page about {it} in yet another envelope", "tries the story of {it} on a pocket tape recorder"]
  winter:
    want: to keep the others alive, whatever becomes of {it}
    says: ["Forget proof. Forget {it}. I want four of us in June.", "I dragged you all into {it}. I'm getting you out."]
    does: ["tears up the notes on {it}, and counts the friends instead", "takes the side nearest to the dark"]
  spring:
    want: to be the one who faces {adversary}
    says: ["It started with {it}, for me. I'd like to be the one who ends it.", "When we get up there, I go first. That's not a vote."]
    does: ["hands round a goodbye letter each, not to be opened", "goes over the weakness again, under the breath"]
  bereaved:
    want: to make {adversary} pay for {lost}
    says: ["It took {lost}. I don't want anything else now.", "I keep saving {lost} a seat."]
    does: ["carries something of {lost}'s, and won't put it down"]
# An AI player's part in the scene. Each deed follows the character's name.
deeds-at-hand:
  - gets as close to {it} as seems wise, and then a step closer
  - walks all the way round {it}, looking for the trick
  - keeps an eye on {it}, so that the others needn't
  - moves to stand between {it} and the others
remarks-at-hand: ["Are we all just not going to mention {it}?", "Somebody tell me I'm wrong about {it}.", "I don't like how close we are to {it}.", "I'd feel better if we had a plan for {it}."]
answers-about: ["I keep coming back to {it}.", "Start with {it}, if you ask me.", "It's {it} that bothers me."]
