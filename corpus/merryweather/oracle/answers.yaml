# How the world answers a player. {who} acted, and {thing} is what they named.

reply-look:
  - "Close up, there is a date scratched on {thing}, and it is next week's."
  - "{Who} finds a thumbprint in rust on {thing}, twice the usual size."
  - "A second look at {thing} turns up a paper tag, with {who}'s name on it in pencil."
  - "There is lake water on {thing}, and it hasn't had time to dry."
  - "{Who} is not the first to study {thing}: the ground here is worn in two patches, the size of shoes."
  - "Everything about {thing} is right, except for being the mirror image of last week."
  - "Tucked behind {thing} is half a ticket, good for one return trip."
  - "Somebody has dusted {thing}, all but one spot in the shape of a key."
  - "A thread runs from {thing} toward the island, pulled tight."
  - "Under a coat of fresh paint on {thing}, the word SORRY can just be read."
reply-listen:
  - Under the ordinary noises there is a slow creak, like oars.
  - "{Who} can make out two voices, agreeing about something. One says a friend's name."
  - It goes quiet, in the way of someone else listening back.
  - Far down, something is being wound up with a key.
reply-talk:
  - "{Who} is heard. The answer is slow in coming, and it is “Not out here.”"
  - "“That's just what the last ones said,” comes the reply, kindly enough."
  - "The words hang there. Then a voice says, “Ask again when you've been to the lake.”"
  - "“You'll want to keep your voice down,” somebody tells {who}. “It carries, to the island.”"
  - "{Who} gets a long look from a window, and a finger pointed up the street."
  - "“We don't call it that,” says someone just out of sight. “But yes.”"
reply-npc:
  - "{Npc} hears {who} out. “{line}”"
  - "{Npc} thinks about that for some time. “{line}”"
  - "“{line}” From {npc}, that may be an answer."
  - "{Npc} looks both ways before answering {who}. “{line}”"
reply-go:
  - The way is shorter than it used to be, as if a piece had been taken in.
  - "{Who} gets there without trouble. The lights were put on a moment before."
  - It takes eleven steps, and the way back now looks like a good many more.
  - "Nothing stops {who}. Behind, a gate that nobody touched latches itself."
  - "The going is easy, and has been swept. {Who} is evidently expected."
  - "{Who} arrives just after somebody else has left; the air is still closing."
reply-take:
  - "{Who} has {thing} now, and the weight is that of something much larger."
  - "There is no trouble about {thing}. Underneath is a receipt, already made out to {who}."
  - "Somewhere a small bell rings as {who} lifts {thing}."
  - "{Who} gets hold of {thing}, and finds a warmth there like a seat just left."
reply-open:
  - "There is no trick to {thing}. On the other side it is a slightly different time of day."
  - "{Who} barely touches {thing}, and somebody on the other side helps."
  - "Beyond {thing} there is a smell of floor wax, and a light left on."
  - "{Who} gets no argument from {thing}. Just inside, four coat hooks have been put up."
reply-other:
  - "{Who} does, and the town takes note."
  - "It goes as {who} meant it to, a little too easily."
  - "Nobody stops {who}, though a curtain moves."
  - "That much works the way it always did."
  - "It is done, and for a moment nothing is any stranger."
  - "{Who} manages it, and somewhere a pencil makes a check mark."
reply-question:
  - The nearest thing to an answer is this.
  - It is hard to be sure, from here.
  - There is one way to find out, and it is close by.
reply-impossible:
  - "Saying so doesn't make it so, even here: {who} is still a high-schooler with wet shoes, and the cards settle what happens."
  - "Merryweather bends a good many rules, but not for {who}. Nothing changes, and it will have to be something a teenager could try."
  - "The town considers {who}'s proposal and declines it. Everything is as it was."

# The stakes of failure.
losses-ordinary:
  - "{Who} makes enough noise to bring the neighbors out."
  - "{Who} gets hurt, and drops something that will be missed."
  - "{Who} is seen, and the name goes on a list."
  - "{Who} is cut off from the others."
  - "That way is shut for good."
  - "Something across the lake learns where {who} is."
  - "{Who} gets stuck, with footsteps coming."
losses-deadly:
  - "{Adversary} gets hold of {who}."
  - "{Adversary} is there first, and {who} runs right into its arms."
  - "{Adversary} closes a hand on {who}'s collar."

# A result opens with one of these, so that nobody can tell it the other way.
result-success: ["It works.", "{Who} pulls it off.", "{Who} makes it, with an inch to spare.", "For once the town gives way.", "Luck is with {who}.", "It goes without a hitch."]
result-mixed: ["It works, but it costs.", "{Who} manages it, at a price.", "{Who} makes it, though not cleanly.", "It works, and something else gives."]
result-failure: ["It doesn't work.", "It goes wrong at once.", "{Who} is a second too late.", "The town isn't having it.", "Luck is not with {who}."]
result-escaped: ["{Adversary} catches {who}, who tears loose, badly hurt.", "{Adversary} has {who} by the arm, and only a torn sleeve and a deep cut get it back."]
result-out: ["{Adversary} catches {who}, who gets free by leaving everything behind, and is gone from the scene.", "{Adversary} has {who} for one long second, and then {who} is somewhere far off in the dark, out of it."]
result-dead: ["{Adversary} takes {who}, quite gently, and {who} is dead.", "{Adversary} folds {who} away like a letter, and {who} does not come back."]
result-unharmed: ["{Who} comes through in one piece, but {adversary} is not so much as marked."]
result-struck: ["The weakness bites, and {adversary} staggers.", "{Who} gets it home, and a crack runs up {adversary}.", "It works, and {adversary} makes a sound that it has never made before.", "{Who} is close enough, and a piece of {adversary} drops off."]

after-success:
  - The way is clear, and nobody has seen a thing.
  - It leaves the friends one step ahead, for the first time today.
  - Something that was watching looks away.
  - There is a little time in hand now, and it won't keep.
after-mixed:
  - "A shoe stays behind, with {who}'s name inked in it."
  - "{Who} comes away bleeding from one hand, and it leaves a trail."
  - A porch light comes on, and then the one next to it.
  - The way back is gone.
after-caught:
  - "{Adversary} {habit}, and turns to the others."
  - "{Adversary} looks at what is left in its hand, and puts it away for later."
  - The place where it happened is already cold.
after-unharmed:
  - Only its weakness can hurt it, and only at the end.
after-struck:
  - Rust pours out of it like sand.
  - All over town, the porch lights flicker.
  - The whole house flinches, down to the cellar.
  - One of the colored lights goes out and stays out.

# Words that say what a typed action mostly is. The first list that matches wins.
verbs:
  attack: [kill, attack, stab, shoot, punch, hit, strike, destroy, slay, murder, burn, smash, kick, fight, tackle, swing, throw, hurl, hurt, harm, wound, behead, strangle, banish, defeat, slash, club]
  talk: [ask, say, tell, call, shout, whisper, talk, greet, answer, explain, yell, reply, thank]
  listen: [listen]
  look: [look, examine, search, read, study, check, inspect, peer, watch, peek, stare, investigate]
  open: [open, unlock, knock]
  take: [take, grab, pick, pocket, lift, collect, steal]
  go: [go, walk, run, head, follow, enter, leave, climb, ride, cross, row, approach, step, lead]
