# Traits come in families. `kin` are the other families that can stand in for one when a player
# objects, and `resisted` is what an NPC opposes it with. Each family has a `works-` and a
# `fails-` table of clauses, which must fit any action of that family in any setting.
families:
  body: {traits: [Athletics, Brawn, Health], kin: [speed], resisted: Athletics}
  speed: {traits: [Reaction, Driving], kin: [body], resisted: Reaction}
  fight: {traits: [Melee, Hand Weapons], kin: [], resisted: Melee}
  shoot: {traits: [Firearms], kin: [], resisted: Reaction}
  stealth: {traits: [Sneaking], kin: [speed], resisted: Senses}
  locks: {traits: [Security], kin: [craft], resisted: Senses}
  craft: {traits: [Mechanical, Electronics], kin: [locks], resisted: Electronics}
  charm: {traits: [Allure, Connections, Underground], kin: [lies, reading], resisted: Psychology}
  lies: {traits: [Spin Doctor], kin: [charm, reading], resisted: Psychology}
  pressure: {traits: [Intimidation, Interrogation], kin: [reading, nerve], resisted: Grit}
  reading: {traits: [Psychology, Intuition], kin: [finding, pressure], resisted: Spin Doctor}
  finding: {traits: [Investigation, Senses], kin: [reading, knowing], resisted: Sneaking}
  knowing: {traits: [Academics], kin: [finding], resisted: Academics}
  healing: {traits: [Medical], kin: [knowing], resisted: Health}
  nerve: {traits: [Grit], kin: [pressure], resisted: Intimidation}
  knack: {traits: [], kin: [], resisted: Grit}

works-body: [your body does all that is asked of it, every grip holds, it goes in one clean effort, muscle and timing agree for once, your strength outlasts the job, you come through with breath to spare, your feet find exactly the right places]
fails-body: [your grip goes at the worst moment, it is more than it looked, your footing shoots out from under you, your strength runs out halfway, something that should have held does not, your timing is off]

works-speed: [you are a whole heartbeat ahead, the gap is there just when you need it, your hands move before the danger does, the timing is perfect, trouble arrives where you used to be]
fails-speed: [you are a heartbeat late, the gap closes first, everything slews the wrong way, it all happens too fast, you go left when it should have been right]

works-fight: [the blow lands with your weight behind it, you get inside the guard, the opening comes and you take it, it connects with a jolt that you feel to the shoulder, the feint works and the real blow follows, you are the quicker one]
fails-fight: [the blow meets empty air, your swing is turned aside, you overreach, the opening was a trap, your wrist is knocked wide, the answer comes faster than the question]

works-shoot: [the shot goes exactly where it was sent, one shot is enough, your aim holds steady, the shot strikes home before its echo]
fails-shoot: [the shot goes wide, the weapon jams, the target moves as you fire, the shot hits something else entirely]

works-stealth: [not one head turns, the shadows are just deep enough, you make less noise than the dust, every eye is somewhere else, you might as well be furniture, nobody will ever know you were there]
fails-stealth: [something clatters underfoot, a head turns at the wrong moment, your shadow gets there before you, the cover runs out too soon, you are seen]

works-locks: [the mechanism gives with a small click, it opens as if it had been waiting, the last catch slides home, whoever built it cut one corner, it yields without a scratch]
fails-locks: [the mechanism jams solid, something snaps off inside, there is a second catch behind the first, it is better made than it looks, it bites back with a loud clack]

works-craft: [it shudders and does as it is told, the fault is just where you thought, the third connection is the right one, it is ugly but it works, the thing answers to you now]
fails-craft: [something inside goes bang, it does the exact opposite, a part comes away in your hand, it locks you out, there is a thin smell of burning]

works-charm: [the frost goes out of the air, it turns out to be just the right thing to say, suspicion gives way to something warmer, you are somebody worth helping now, the answer is yes]
fails-charm: [it touches an old sore, the answer is a flat no, the warmth drains out of the moment, better people have tried that and been refused, it is taken as an insult]

works-lies: [the story holds, one dull detail makes it all ring true, it is swallowed whole, the last doubt goes out, it is easier to believe you than to check]
fails-lies: [one detail is wrong, the story meets the one question it cannot answer, nobody believes a word, the silence afterwards goes on too long, that story has been tried here before]

works-pressure: [the resistance cracks, the other pair of eyes drops first, the silence does the rest, all the bluster leaks away, it does not have to be said twice]
fails-pressure: [it earns only a hard stare, somebody else is feared more than you, the jaw in front of you sets, it gets a laugh, you have pushed too hard]

works-reading: [one small tell gives it all away, the truth is plain once you stop listening to the words, the hunch is dead right, what is not being said comes through clearly]
fails-reading: [the signs point both ways, you read it exactly backwards, there is nothing there to read, your interest is noticed first]

works-finding: [one thing out of place tells the story, the detail that matters stands out, patience pays, somebody has been careless, the pieces fit together]
fails-finding: [there is too much to take in, the trail has been muddled, the one promising sign leads nowhere, the minutes go by with nothing to show, somebody has been careful]

works-knowing: [an old lesson comes back whole, the pattern is one that you have met before, it makes sense all at once, the answer was in a footnote]
fails-knowing: [it matches nothing you ever learned, the one fact you need will not come, the books were wrong about this, the meaning slides away]

works-healing: [your hands stay steady and the worst is over, the treatment takes, the breathing slows and evens out, it is rough work but it holds]
fails-healing: [it is worse than it looked, the dressing will not hold, there is not enough to work with, the treatment does not take]

works-nerve: [your nerve holds, the moment passes and you are still there, your hands stay perfectly still, it breaks on you like water on a post]
fails-nerve: [your hands will not obey, it is too much all at once, your knees lock, the moment gets away from you]

works-knack: [it comes off beautifully, all that practice pays, it goes just as it should, the knack has not left you]
fails-knack: [it slips out of your control, the knack deserts you, it goes wrong from the start, it will not come]

# Only the cues in format-1 saves name these three, when a passage is retold.
stalemate:
  - neither you nor {rival} can gain an inch
  - "{rival} matches you move for move"
  - you and {rival} break apart with nothing settled
  - it comes to a deadlock with {rival}
  - "{rival} gives no ground, and gets none"
bested:
  - "{rival} is ready for it"
  - "{rival} is quicker"
  - "{rival} has seen that one before"
  - "{rival} gets there first"
  - "{rival} turns it against you"
hurt-down: ["It drops {victim} to the ground, and there is no getting up.", "That is more than {victim} can take, and everything goes still."]
bleeding-success: ["The wound throbs, but a tight binding holds it.", "A strip of cloth and a hard knot stop the blood."]
bleeding-failure: [The wound has soaked through everything before a binding finally holds., The blood takes a long time to stop and leaves the world swimming.]
