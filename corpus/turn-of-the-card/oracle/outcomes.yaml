# Traits come in families. `kin` are the other families that can stand in for one when a player
# objects, and `resisted` is what an NPC opposes it with. Each family has a `works-`, a `fails-` and
# a `stakes-` table of clauses, which must fit any action of that family in any setting.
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
stakes-body: [you go down hard and lose precious time, you are left stuck in the open, you lose your footing and make a great deal of noise, something you need is dropped on the way]

works-speed: [you are a whole heartbeat ahead, the gap is there just when you need it, your hands move before the danger does, the timing is perfect, trouble arrives where you used to be]
fails-speed: [you are a heartbeat late, the gap closes first, everything slews the wrong way, it all happens too fast, you go left when it should have been right]
stakes-speed: [it catches up with you, you lose control in front of everyone, you end up cornered]

works-fight: [the blow lands with your weight behind it, you get inside the guard, the opening comes and you take it, it connects with a jolt that you feel to the shoulder, the feint works and the real blow follows, you are the quicker one]
fails-fight: [the blow meets empty air, your swing is turned aside, you overreach, the opening was a trap, your wrist is knocked wide, the answer comes faster than the question]
stakes-fight: [you are left wide open, the noise brings company, you end up on the ground]

works-shoot: [the shot goes exactly where it was sent, one shot is enough, your aim holds steady, the shot strikes home before its echo]
fails-shoot: [the shot goes wide, the weapon jams, the target moves as you fire, the shot hits something else entirely]
stakes-shoot: [the shot gives away where you are, you hit something that you needed, the weapon jams]

works-stealth: [not one head turns, the shadows are just deep enough, you make less noise than the dust, every eye is somewhere else, you might as well be furniture, nobody will ever know you were there]
fails-stealth: [something clatters underfoot, a head turns at the wrong moment, your shadow gets there before you, the cover runs out too soon, you are seen]
stakes-stealth: [you are caught in the open, somebody gets a good look at your face, the alarm goes up]

works-locks: [the mechanism gives with a small click, it opens as if it had been waiting, the last catch slides home, whoever built it cut one corner, it yields without a scratch]
fails-locks: [the mechanism jams solid, something snaps off inside, there is a second catch behind the first, it is better made than it looks, it bites back with a loud clack]
stakes-locks: [it jams for good and somebody hears, you are still at it when somebody comes, you trip an alarm]

works-craft: [it shudders and does as it is told, the fault is just where you thought, the third connection is the right one, it is ugly but it works, the thing answers to you now]
fails-craft: [something inside goes bang, it does the exact opposite, a part comes away in your hand, it locks you out, there is a thin smell of burning]
stakes-craft: [it breaks beyond mending, it sets off something else, it seizes up with a noise that carries]

works-charm: [the frost goes out of the air, it turns out to be just the right thing to say, suspicion gives way to something warmer, you are somebody worth helping now, the answer is yes]
fails-charm: [it touches an old sore, the answer is a flat no, the warmth drains out of the moment, better people have tried that and been refused, it is taken as an insult]
stakes-charm: [you make an enemy instead, word of your asking gets around, the door is shut in your face]

works-lies: [the story holds, one dull detail makes it all ring true, it is swallowed whole, the last doubt goes out, it is easier to believe you than to check]
fails-lies: [one detail is wrong, the story meets the one question it cannot answer, nobody believes a word, the silence afterwards goes on too long, that story has been tried here before]
stakes-lies: [the lie is seen through and help is called, you are marked as a liar, your story gets checked]

works-pressure: [the resistance cracks, the other pair of eyes drops first, the silence does the rest, all the bluster leaks away, it does not have to be said twice]
fails-pressure: [it earns only a hard stare, somebody else is feared more than you, the jaw in front of you sets, it gets a laugh, you have pushed too hard]
stakes-pressure: [they clam up and call for help, they tell you a dangerous lie, they stop being afraid of you]

works-reading: [one small tell gives it all away, the truth is plain once you stop listening to the words, the hunch is dead right, what is not being said comes through clearly]
fails-reading: [the signs point both ways, you read it exactly backwards, there is nothing there to read, your interest is noticed first]
stakes-reading: [you trust the wrong thing, your staring gives you away, you miss the warning]

works-finding: [one thing out of place tells the story, the detail that matters stands out, patience pays, somebody has been careless, the pieces fit together]
fails-finding: [there is too much to take in, the trail has been muddled, the one promising sign leads nowhere, the minutes go by with nothing to show, somebody has been careful]
stakes-finding: [you waste time that you do not have, you spoil the trail, you are caught looking]

works-knowing: [an old lesson comes back whole, the pattern is one that you have met before, it makes sense all at once, the answer was in a footnote]
fails-knowing: [it matches nothing you ever learned, the one fact you need will not come, the books were wrong about this, the meaning slides away]
stakes-knowing: [you act on a wrong answer, the puzzle eats up your time, you overlook the warning in it]

works-healing: [your hands stay steady and the worst is over, the treatment takes, the breathing slows and evens out, it is rough work but it holds]
fails-healing: [it is worse than it looked, the dressing will not hold, there is not enough to work with, the treatment does not take]
stakes-healing: [the hurt goes untended and time is lost, the last of the supplies are wasted]

works-nerve: [your nerve holds, the moment passes and you are still there, your hands stay perfectly still, it breaks on you like water on a post]
fails-nerve: [your hands will not obey, it is too much all at once, your knees lock, the moment gets away from you]
stakes-nerve: [you freeze at the worst moment, you flinch and it is seen]

works-knack: [it comes off beautifully, all that practice pays, it goes just as it should, the knack has not left you]
fails-knack: [it slips out of your control, the knack deserts you, it goes wrong from the start, it will not come]
stakes-knack: [it backfires in plain view, it draws the wrong kind of attention]

came-true: ["And so {stakes}.", "Sure enough, {stakes}.", "There is no helping it: {stakes}.", "The upshot is that {stakes}.", "A moment later, {stakes}."]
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
hurt-brawn:
  - That leaves {victim} with a bruise that will be black by morning.
  - It knocks the wind out of {victim}.
  - It costs {victim} some skin and a mouthful of blood.
  - The jolt sends {victim} staggering.
  - It leaves {victim} limping for a step or two.
hurt-health:
  - Something gives way under the ribs, and the blood coming from {victim} does not stop.
  - The wound is deep, and leaves {victim} with one arm hanging.
  - It opens a long gash that leaves {victim} grey and unsteady.
hurt-down: ["It drops {victim} to the ground, and there is no getting up.", "That is more than {victim} can take, and everything goes still."]
beaten:
  - "{Rival} has had enough, and is out of the fight."
  - "{Rival} reels away, and will be no more trouble."
  - That is the end of the fight for {rival}.
fights-on:
  - "{Rival} circles, looking for another opening."
  - "{Rival} is already coming again."
  - "{Rival} shifts grip and closes in."
  - "{Rival} stays squarely in your way."
  - "{Rival} feints once, testing you."
bleeding-success: ["The wound throbs, but a tight binding holds it.", "A strip of cloth and a hard knot stop the blood."]
bleeding-failure: [The wound has soaked through everything before a binding finally holds., The blood takes a long time to stop and leaves the world swimming.]
