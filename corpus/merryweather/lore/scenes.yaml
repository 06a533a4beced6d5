# The twelve scenes of the Glass Skeleton. Beats work in any order and at any of the places.
- id: mw.scene.summer-1
  kind: scene
  title: "Summer, scene 1: A strange new world"
  text: >-
    Summer, the first season, is The Darkness on the Edge of Town. Its first scene begins just
    after the friends flee the Ancient, and its purpose is to bring them into a strange new world.
    Play it as exploration, discovery and escape. It has no Key NPC, and the Adversary is not
    seen. The town looks like home and is wrong in small, exact ways that nobody else notices.
    Leave what was in the attic unexplained.
  gist: Summer night. The friends have just rowed back from the Ancient. Show their hometown wrong in one small, exact way. No monster appears.
  asks: ["How does the game begin?", "What happens in season 1 scene 1?"]
  tables:
    places: [the boat ramp, Alder Street, the all-night car wash, the middle school parking lot, the path behind the back yards, the town square]
    openings:
      - The rowboat scrapes ashore. Across the lake a thread of smoke stands over the Ancient, and in town every porch light comes on at once.
      - It is past two in the morning, and every lawn on the shore road is being watered by a man in a bathrobe. None of the hoses is running.
      - The sign by the lake still says WELCOME TO MERRYWEATHER. The population has gone up by four, and the paint is wet.
      - Four bicycles were left against the fence at dusk. There are four now, rusted through, with morning glory grown in the spokes.
      - The oars are still dripping when the church clock begins to strike. It gets to nineteen, thinks, and strikes once more.
      - Four dry towels lie folded on the dock, each with a name sewn in. Nobody was told about tonight.
    complications:
      - Every street that should lead home comes out at the lake again.
      - The house keys still turn, but in each other's front doors.
      - A neighborhood watch in matching windbreakers is going yard to yard with a list.
      - The rowboat has untied itself and is heading back to the island to fetch something.
      - Wet footprints lead up from the water, and there are five sets.
      - The streetlights are going out one by one, from the shore inward, at a walking pace.
    stakes:
      - If the friends aren't indoors by dawn, their families will have rented out their rooms.
      - If the friends are seen wet, the whole town will know where they have been.
      - If the friends split up, one of them will arrive home a week late.
      - If the friends make a noise, every door on the street will open.
      - If the friends can't find one thing that is still the same, they will start forgetting how it was.
      - If the friends leave anything at the shore, it will be carried back to the attic.
    beats:
      - A dog that died last winter trots by with its leash in its mouth. It stops at the corner and waits.
      - Through a lit window, a family is eating breakfast in the dark of the morning. Four extra places are set.
      - A pay phone rings once for each of the friends, and then keeps ringing.
      - The crickets stop. Then one starts again, slowly, in the rhythm of oars.
      - Tomorrow's newspaper is already on the step. A photograph has been cut neatly out of the front page.
      - A patrol car rolls past with its dome light on and nobody in it. It signals, and pulls over.
      - There is a street here that was never here before. Its mailboxes carry familiar last names.
      - Lake water begins to come up through the storm drain, carrying a flashlight that was dropped in the attic. It is still on.
    closings:
      - The sun comes up a little to the left of where it used to.
      - One by one the porch lights go out, satisfied.
      - Across the water the smoke keeps rising, straight as a ruled line.
      - A paper lands on every step in town with a single thump.
      - Somewhere a screen door closes, and it is morning in Merryweather.
- id: mw.scene.summer-2
  kind: scene
  title: "Summer, scene 2: The stranger's task"
  text: >-
    In summer's second scene a stranger gives the friends a task. It follows the first scene,
    directly or after a gap. Play it as a goal to accomplish: success is rewarded and failure is
    punished. It requires a Key NPC, who is friendly, offers help and has the positive
    disposition. The Adversary is not seen. Make the task small, odd and exact, with a deadline,
    and name the reward.
  gist: Summer. A friendly stranger gives the friends one small, odd errand, with a deadline and a reward. No monster appears.
  asks: ["What happens in season 1 scene 2?", "When does the stranger give us a task?"]
  tables:
    places: [the snack bar at the town pool, a yard sale on Linden Court, the bandstand, the bait shop, the shade behind the post office, the miniature golf course]
    openings:
      - It is ninety degrees, and someone has set up a card table with four glasses of lemonade. The ice has not begun to melt.
      - A HELP WANTED card is taped to the lamppost. Under Qualifications it says HAS BEEN IN THE ATTIC.
      - The loudspeaker at the town pool asks for the four who were out on the lake. It says that they aren't in trouble yet.
      - A parcel sits on the curb, tied with string and ticking like a cooling engine. Its owner is fanning it with a hat.
      - Everything at the yard sale costs a dime, except a jar of keys marked ASK ME.
      - A stranger has been holding the same door open since breakfast, and looks very glad to see the friends.
    complications:
      - The parcel must reach 14 Linden Court by sundown, and the numbers go from 12 to 16.
      - The thing to be fetched is at the bottom of the deep end, which is deeper on weekdays.
      - The errand is to return a borrowed ladder, and someone is still up it.
      - Every mailbox on the street must be shut by noon, and one keeps opening.
      - The jar has to be carried across town unopened, and it has started asking nicely.
      - A little boy has been given the same errand, and will be punished if he loses.
    stakes:
      - If the friends finish by sundown they get a true map of the town; if not, their street is left off it.
      - If the friends deliver it they earn one honest answer; if not, the stranger forgets them.
      - If the friends succeed they have a safe place to sleep; if not, the locks at home are changed.
      - If the friends manage it they get a key to the boathouse; if not, they owe a summer's work.
      - If the friends keep their word the town will overlook them; if not, it will start to stare.
      - If the friends bring it back whole they keep what is inside; if not, it keeps something of theirs.
    beats:
      - The instructions turn out to have a second side. It says only NOT BY THE FRONT DOOR.
      - A woman pruning a hedge says that the last four to try this were very nice too. She points the shears at a shortcut.
      - The noon whistle blows, an hour early. The shadows hurry to catch up.
      - A boy on a tricycle offers to finish the errand for them. All he wants is one of their middle names.
      - The way is blocked by a block party, where nobody is speaking. A paper plate is held out.
      - A note flutters down, in the stranger's writing. It says that they are doing well, and to duck.
      - The right door is in sight at last. A large, sleepy dog is lying against it, wearing the key.
      - A receipt is waiting, already signed for in the friends' handwriting. One line is blank, headed DAMAGES.
    closings:
      - The sun goes down on the dot, and the account is settled.
      - Where the card table stood there are four dents in the grass.
      - The streetlights come on, and somewhere a pencil makes a check mark.
      - An ice cream truck goes by with its music off, out of respect.
      - The heat lets go all at once, like a hand.
- id: mw.scene.summer-3
  kind: scene
  title: "Summer, scene 3: What it does to the town"
  text: >-
    Summer's third scene reveals the effect that the Adversary has on Merryweather. It follows the
    second scene, directly or after a gap. Play it as a crime scene: investigation, clues, and
    hide and seek. A Key NPC is at the Narrator's discretion, but no card is played for the
    Adversary yet, and it is not seen. Show only what it left behind, and how politely the town
    steps around it.
  gist: Late summer. The friends search a place where something terrible happened. Show clues and neighbors pretending not to notice. Never show the culprit.
  asks: ["What happens in season 1 scene 3?", "Which scene is the crime scene?"]
  tables:
    places: [the Hendersons' split-level, the drained town pool, a taped-off carport, the Little League dugout, the model home, the picnic grove]
    openings:
      - The Hendersons' supper is still on the table, and still warm. They have been gone for nine days.
      - Police tape runs all the way around one lawn. Inside the tape it is November.
      - The town pool was emptied overnight. On the bottom, forty pairs of sandals stand in a line, facing the lake.
      - A house on Birch Lane has been turned to face the other way. The mailman goes round the back without comment.
      - Every photograph in the drugstore window has the same person missing. The arms around her are still in place.
      - A strip of dead grass, one yard wide, runs from the lake to a bedroom window. A neighbor is painting it green.
    complications:
      - A cleanup crew from the town council arrives to make it never have happened.
      - The only witness is six years old, and has been told that it was a dream.
      - One of the clues belongs to one of the friends.
      - A new family is already moving in, and answers to the old family's names.
      - A deputy comes back for his hat, and the only cover is the closet.
      - The evidence is fading like breath on glass, and will be gone in minutes.
    stakes:
      - If the friends are found here, it will all be blamed on them.
      - If the friends leave with no proof, by morning they won't remember the victims either.
      - If the friends miss the pattern, they won't know whose house is next.
      - If the friends frighten the witness, nobody will ever say it aloud.
      - If the friends disturb anything, whatever did this will know that they came.
      - If the friends stay past dark, they will be counted as part of the household.
    beats:
      - There is a tide line here, chest high and perfectly level. It smells of the lake.
      - A tape recorder has been left running. It holds ten minutes of someone politely saying no.
      - A neighbor leans over to say that nobody ever lived here. She is holding their cat.
      - Four tally marks are scratched low down, where a child might hide. They are fresh.
      - Car doors shut, close by. Two men in coveralls are unrolling new carpet in this direction.
      - Under a layer of attic dust lies a list of addresses. This one is crossed off, and the next is familiar.
      - All the flies are sitting in rows, facing one corner. Something small glints there.
      - Somebody is hiding nearby, trying to breathe quietly. A sneaker draws back out of sight.
    closings:
      - By evening there is a FOR SALE sign, already faded.
      - The sprinklers come on and rinse the whole thing away.
      - The first leaf of the year comes down, much too early.
      - Up and down the street, the curtains close in order.
      - Out on the island, one more window is lit than before.
- id: mw.scene.autumn-1
  kind: scene
  title: "Autumn, scene 1: The town's secrets"
  text: >-
    Autumn (fall), the second season, is To Know Fear. Its first scene teaches the players about
    the town and its peculiarities. It follows summer's last scene, directly or after a gap. Play
    it as discovery, with secrets revealed. It requires a Key NPC with the positive disposition.
    The Adversary is not seen. Give the town a custom that everyone keeps and nobody explains, and
    someone kind enough to explain half of it.
  gist: Autumn. A kindly local reveals one of the town's odd rules or secrets, as if it were ordinary. No monster appears.
  asks: ["What happens in season 2 scene 1?", "When do we learn about the town?"]
  tables:
    places: [the yearbook office, the basement of the town hall, the harvest fair, the back booth of the diner, the school boiler room, the lost property office]
    openings:
      - School is back, and there is a new required class called Local Manners. The first lesson is which windows not to wave at.
      - At four o'clock everyone on Main Street stops and faces away from the lake. One person winks at the friends.
      - The yearbooks go back ninety years. The same four desks are empty in every one.
      - The town is raking its leaves, and then, carefully, putting them back on the trees.
      - In the town hall basement is a scale model of Merryweather. Four tiny figures stand in its tiny basement.
      - Every house has put a spare chair out at the curb. It isn't trash day, and each chair has a cushion.
    complications:
      - Each secret has to be paid for with one of equal weight.
      - The friends have been breaking one of the town's rules daily since June.
      - The page that matters has been checked out by somebody's mother.
      - It may only be spoken of while a vacuum cleaner is running, and the fuse is going.
      - A hall monitor is writing down every question that they ask.
      - The custom needs a volunteer this year, and the hat is coming round.
    stakes:
      - If the friends don't learn the rule by dusk, they will break it in front of everybody.
      - If the friends are overheard, the one who told them will be moved away.
      - If the friends ask the wrong question, they get no more this year.
      - If the friends refuse to join in, the town will stop pretending to like them.
      - If the friends take the record with them, someone will come to collect it.
      - If the friends hear it to the end, they will know what their parents agreed to.
    beats:
      - A laminated card lists the town's five rules. The fourth has been worn away by thumbs.
      - A bell rings, and everyone in sight swaps one shoe with a neighbor. Somebody is waiting, shoe in hand.
      - An old photograph shows the lake with no island in it. It is dated last May.
      - It comes out that nobody has ever been buried in Merryweather. The cemetery is for something else.
      - A drawer holds a folder for each of the friends. One is much thicker than the rest.
      - A passer-by murmurs that there were four others, once, and that one still lives here. Then she asks loudly about the weather.
      - The town charter is one sentence long, and it is a lease. The landlord's name is under a strip of tape.
      - A small child recites a jump-rope rhyme about the attic. It has a verse about today, and she wants a quarter for it.
    closings:
      - The five o'clock whistle blows, and nobody has said anything at all.
      - Smoke from the leaf piles leans toward the island, against the wind.
      - A drawer slides shut and locks itself with a small, tactful click.
      - The dark comes early, as the town voted that it should.
      - Geese go over, turn at the town line, and go over again.
- id: mw.scene.autumn-2
  kind: scene
  title: "Autumn, scene 2: Calling the outside world"
  text: >-
    Autumn's second scene is an attempt to communicate with the outside world. It follows the
    first scene, directly or after a gap. Play it as a struggle against circumstances, with dread
    and claustrophobia. A Key NPC is at the Narrator's discretion. The Adversary is not seen yet,
    but the next scene follows at once. Let every way out almost work, and make the town a little
    smaller each time.
  gist: Autumn. The friends try to reach the outside world. Each call, letter or road almost works, then closes in. No monster appears.
  asks: ["What happens in season 2 scene 2?", "Can we leave town or call for help?"]
  tables:
    places: [the telephone exchange, the last bus stop on Route 9, the school's radio club closet, the post office sorting room, the town line, the fire lookout]
    openings:
      - The long-distance operator answers on the first ring. She says that she has been told to expect this call.
      - The bus out of town is on time, lit and empty. Its sign says MERRYWEATHER, and so does the one on the back.
      - Every letter the friends have mailed since June is in one sack. Each has been corrected in red pencil.
      - Between two stations on the dial, very faintly, a real weatherman is giving a real forecast.
      - At the town line the road goes on, and the trees, and the sky. A man on a ladder is touching them up.
      - There is one bar of signal in Merryweather, and tonight it is at the top of something tall.
    complications:
      - The call goes through, and the voice that answers is one of the friends', a year older.
      - There is power for ten words, and no more.
      - The room is a little smaller each time anyone says the word help.
      - Someone outside does hear, and cheerfully promises to drive right over.
      - The door has locked, and a second person is breathing on the line.
      - Their families at home say that the children are right here, doing homework.
    stakes:
      - If the friends can't get a word out tonight, the outside will stop looking for them.
      - If the friends stay on the line too long, something will trace the call.
      - If the friends give their names, the names won't come back.
      - If the friends cross the line and fail, the town will be one street smaller.
      - If the friends bring a rescuer in, the rescuer will never get out.
      - If the friends lose the signal, they will be shut in here until morning.
    beats:
      - For three seconds the sound of real traffic comes through. Then somebody asks, from far away, who is there.
      - The lights dim by half. The way in seems to be farther off than it was.
      - A recorded voice says that the world they have dialed is not in service. It offers to take a message.
      - A paper airplane sails off over the town line. It taps one of the friends on the back, with a reply written inside.
      - A road map shows Merryweather, and then blank paper. The blank part is damp, and spreading.
      - A cable as thick as a wrist has been unplugged. It leads away toward the lake, and it is being slowly reeled in.
      - A radio somewhere reads out four names among the missing. It gets one wrong, and that spelling appears on a jacket label.
      - Fog has come up on every side, flat as a wall. Something on the far side knocks twice.
    closings:
      - The line goes dead, and then, quite close, somebody else hangs up.
      - The last light goes out, and the quiet has a weight to it.
      - The message has been received, but not by the outside world.
      - Every road sign swings round to point at this spot.
      - The static clears, and under it are footsteps.
- id: mw.scene.autumn-3
  kind: scene
  title: "Autumn, scene 3: The Adversary revealed"
  text: >-
    In autumn's third scene the Adversary is revealed. It follows directly on the second scene.
    Play it as surprise, conflict, ambush and discovery. It requires a Key NPC with the negative
    disposition: the Adversary itself, who is given a face card now and is seen for the first
    time. Nothing can harm it yet. Build it out of the clues that the table has found, and give it
    one habit to be known by.
  gist: Late autumn. The Adversary steps into view for the first time and ambushes the friends. Give it one unforgettable detail. It cannot be hurt.
  asks: ["What happens in season 2 scene 3?", "When do we first see the Adversary?"]
  tables:
    places: [the empty school corridor, the corn maze, the underpass, the football field after the game, a cul-de-sac with no lights, the parking garage]
    openings:
      - One of the coats on the row of hooks has been there all evening. Now it takes itself down, and the Adversary is wearing it.
      - The stadium lights bang on, bank by bank. The Adversary is standing on the fifty-yard line with its hands folded.
      - There are five shadows on the wall. The Adversary clears its throat.
      - A car that has been parked here since June opens its door. The Adversary takes a long time getting all the way out.
      - The leaves stop in midair. The Adversary walks between them, careful not to touch any.
      - A neighbor who has waved every morning is waving now. The hand keeps going as the rest turns round, and it is the Adversary.
    complications:
      - The Adversary knows each of the friends by a nickname that only family uses.
      - The Adversary is standing in the only way out, and is also coming up behind.
      - The Adversary has brought someone's little brother along, by the hand.
      - The adults nearby greet the Adversary warmly and go indoors.
      - The Adversary offers to let three go, and will wait while they choose.
      - Whatever is thrown at the Adversary is handed politely back.
    stakes:
      - If the friends don't scatter now, the Adversary will have one of them.
      - If the friends answer to their names, the Adversary can always find them.
      - If the friends run without looking, they learn nothing that they can use.
      - If the friends stand and fight, they find out that it can't be hurt.
      - If the friends lead it home, it will have been invited.
      - If the friends leave the bystander, there will be one more empty desk on Monday.
    beats:
      - The Adversary takes one step, and is a good deal more than one step closer.
      - The Adversary holds up something that was dropped in the attic. It asks whose this is.
      - Frost runs out from the Adversary's feet and stops at the toe of the nearest shoe.
      - The Adversary counts the friends aloud, gets to four, and begins again at three.
      - A door bangs open off to one side. The Adversary glances at it, and seems content to allow a head start.
      - The Adversary speaks in the voice of someone who went missing in the summer. It asks for help with its coat.
      - Something heavy falls squarely on the Adversary. It waits until that is over, and goes on.
      - For an instant the Adversary flinches, at nothing obvious. Then it reaches out.
    closings:
      - The Adversary says that it will see them in the spring, and it isn't a threat so much as an appointment.
      - Where the Adversary stood, the ground will not take frost or footprints again.
      - The first snow begins, and falls around a shape that is no longer there.
      - Far off, a pair of oars starts unhurriedly for the island.
      - The lights come back, and now the fear has a face.
- id: mw.scene.winter-1
  kind: scene
  title: "Winter, scene 1: The journey"
  text: >-
    Winter, the third season, is The Danger Inherent. Its first scene is a journey to learn about
    the Adversary. It follows autumn's last scene, directly or after a gap. Play it as a quest,
    with reconnaissance and monsters to slay. A Key NPC is at the Narrator's discretion. The
    Adversary can't be harmed, but its lesser creatures can. Give the journey a destination, a
    guardian and one fact worth the cold.
  gist: Winter. The friends trek somewhere to learn about the Adversary. Put a lesser creature or a clue to its past in their way.
  asks: ["What happens in season 3 scene 1?", "Which scene is the quest?"]
  tables:
    places: [the frozen storm drains, the shuttered summer camp, the county records annex, the old ski tow, the far side of the quarry, the abandoned mall]
    openings:
      - School is closed for snow. The Adversary's tracks lead out past the last house, and they are the only thing not filling in.
      - The plow has cleared one road that isn't on any map. It runs dead straight into the pines.
      - The Adversary gets mail. The forwarding address is six miles off, beyond the quarry.
      - Warm air is coming out of the storm drain, with a smell of attics. The grate has been left ajar.
      - Someone has built snowmen all along the railroad cut, one every fifty yards. They face the way the Adversary comes from.
      - The summer camp has been shut for thirty years, and one cabin has smoke in its chimney. The Adversary's name is on the bunk list.
    complications:
      - A thing made of lost mittens guards the way, and it can be unravelled.
      - The only bridge is ice, and something keeps pace underneath.
      - The snowmen are closer together on the way back.
      - The records are frozen in a block, and a fire would be seen for miles.
      - A pack of lawn deer has caught the scent.
      - The Adversary is at home, asleep or something like it, beside the thing they came for.
    stakes:
      - If the friends turn back now, the snow will close this road until spring.
      - If the friends wake the guardian, it will call its owner.
      - If the friends lose the light, they will have to shelter in the Adversary's own place.
      - If the friends can't carry the proof out, they will have only a story.
      - If the friends leave tracks, the Adversary will follow them home.
      - If the friends take too long, one of them will stop feeling the cold.
    beats:
      - A child's height is marked on a post, year by year. The marks go on up out of reach.
      - A drift stands up and shakes itself. It has a dog's collar and too many legs, and it is in the way.
      - Here is a camp left by four earlier travellers. Their notebook is frozen open at the last page.
      - The trail forks. One way has the Adversary's tracks going in, and the other has them going in too.
      - Everything that the Adversary has taken is here, sorted and labelled. One shelf is empty and has four labels.
      - A plastic lawn deer lifts its head. Behind it, so do eleven more.
      - A home movie is playing on the snow with no projector. It shows the Ancient new, and someone familiar on the porch.
      - The Adversary's tracks make a wide, careful circle around one ordinary spot. Something is buried there.
    closings:
      - Behind the friends, a gate that was open clicks shut.
      - The wind drops, and somebody not far off stamps the snow from their shoes.
      - They know something now, and the Adversary has felt them learn it.
      - The light goes blue, and home is a long way back.
      - A fresh set of tracks has appeared on top of their own.
- id: mw.scene.winter-2
  kind: scene
  title: "Winter, scene 2: The chase"
  text: >-
    In winter's second scene the friends must escape the Adversary. It follows directly on the
    first scene. Play it as a chase, with hide and seek and ambush. A Key NPC is at the Narrator's
    discretion. The Adversary can't be harmed, and a lost Challenge Pull may put a character in
    its grasp, so say when the stakes are deadly. Keep it unhurried, and offer a choice of hiding
    places.
  gist: Winter. The Adversary is chasing the friends right now, unhurried and closer each time. Offer a place to run or hide.
  asks: ["What happens in season 3 scene 2?", "Which scene is the chase?"]
  tables:
    places: [the Christmas tree lot, the frozen lake, the school bus depot, the closed department store, the sledding hill, a row of back yards]
    openings:
      - The Adversary is at the far end of the street, walking. It has been walking for ten minutes, and running has not changed the distance.
      - Snow squeaks under four pairs of boots, and then under a fifth. The Adversary has started counting down from a hundred.
      - Thirty school buses stand in rows with their doors open. The Adversary boards the first and starts down the aisle.
      - The ice booms from shore to shore. The Adversary has stepped onto it.
      - The holiday lights are going dark, house by house, as the Adversary passes them. There are six houses left.
      - The store loudspeaker announces that four children have been lost. It says that the Adversary is coming to collect them.
    complications:
      - The hiding place holds three.
      - Breath shows in this cold, and the Adversary is watching for it.
      - A helpful neighbor is pointing out which way they went.
      - The car starts, but will only go in reverse.
      - A scarf is caught in the fence, and the Adversary has begun to wind it in.
      - The quick way is over thin ice, and the slow way is past the Adversary.
    stakes:
      - If the friends are cornered, the Adversary will take one of them.
      - If the friends drop what they found, the whole journey was for nothing.
      - If the friends make a sound, the closet door opens.
      - If the friends separate, the Adversary will follow the slowest.
      - If the friends knock for help, whoever answers will pay for it.
      - If the friends don't reach a lit porch by the last chime, there will be no more lit porches.
    beats:
      - The footsteps stop. Then they start again, from in front.
      - The Adversary is opening everything that can be opened, in order, and closing it again. It is three away.
      - A sled stands at the top of a long, dark slope. The Adversary's shadow reaches the rope.
      - A wristwatch alarm goes off in somebody's pocket. The Adversary turns its head.
      - A basement window is open about ten inches. Behind, the Adversary steps over a fence without lifting its feet.
      - A mother's voice calls that supper is ready and it's safe to come out. It is nearly right.
      - The snowplow is coming, slow and blinding, with room to cling on behind. It won't pass twice.
      - The Adversary sits down on the very thing that hides the friends. It takes off one glove.
    closings:
      - The Adversary stops at the edge of the light, checks the time, and turns away.
      - Snow fills in the tracks, all but one set.
      - It is quiet for so long that the quiet must be real.
      - A lost mitten has been left on the gatepost, folded.
      - The furnace ticks, the windows pale, and the night is over.
- id: mw.scene.winter-3
  kind: scene
  title: "Winter, scene 3: The weakness"
  text: >-
    In winter's third scene the friends learn how to destroy the Adversary. It comes soon after
    the chase. Play it as an NPC's exposition, a history lesson or a prophecy. It requires a Key
    NPC who knows about the Adversary, in whichever disposition the Narrator chooses. The weakness
    learned here is the only way to defeat it. Make it out of something already in the story, and
    have it said plainly.
  gist: Late winter. Someone who knows the Adversary's history tells the friends the one way to destroy it. Make it concrete and costly.
  asks: ["What happens in season 3 scene 3?", "When do we learn the Adversary's weakness?"]
  tables:
    places: [the sunroom of the nursing home, an ice-fishing shack, the projection booth, a kitchen with the oven door open, the church basement, the all-night laundromat]
    openings:
      - The kettle is already on, and there are four cups out. On the table is a shoebox marked WHEN THEY COME.
      - A slide projector hums in the dark. The first slide is the Ancient, half built, and the attic was built first.
      - One shack stands far out on the ice with its lamp lit. Whoever is inside has been fishing up the same story for forty years.
      - Visiting hours are over, but the night nurse says that Room 9 has been asking for the friends since before they were born.
      - Every dryer in the laundromat is running empty. It is the only way, says a voice, to keep the Adversary from hearing.
      - Four names are carved in the table, and three are crossed out. The fourth pulls up a chair.
    complications:
      - The teller once had the chance to do it, and didn't.
      - It can be told only once, and then the teller will forget it.
      - The method needs something that the friends gave away in the summer.
      - The prophecy is quite clear that three come back.
      - The teller loves what the Adversary used to be, and wants a promise first.
      - The last part is on a tape, and the tape is beginning to melt.
    stakes:
      - If the friends can't win the teller's trust, they get only half of the method.
      - If the friends stay for all of it, the Adversary will find this house.
      - If the friends make the promise, they will be held to it in the attic.
      - If the friends get one word wrong, it will only make the Adversary angry.
      - If the friends won't say what they saw in the attic, they can't be told what it fears.
      - If the friends wait past spring, the year will begin again without them.
    beats:
      - A photograph comes out of the box. It shows the Adversary before, squinting in the sun like anybody.
      - The last four tried fire, and the four before them tried asking. A scar is shown, and a question is invited.
      - There is one thing that the Adversary has always walked around. The friends have seen it do so, and are asked to think.
      - The floor plan of the Ancient is drawn in spilled sugar. A finger stops on a room that has no door.
      - The telling halts. It won't go on until one of the friends says what they saw in the attic.
      - Something is unwrapped from a dish towel. It is very ordinary, and it is pushed across for someone to take.
      - The window frosts over from one corner, as though listened at. The voice drops to a whisper.
      - It must be done in the Ancient, in spring, by those who woke it. There is one more condition, and it is written down to save saying it.
    closings:
      - Outside, an icicle lets go of the gutter and the thaw begins.
      - The lamp is turned down, and there is nothing left to tell.
      - Out on the lake, the ice gives one long groan.
      - The cups are washed and put away, as if for the last time.
      - It is such a small thing to know, and it weighs a great deal.
- id: mw.scene.spring-1
  kind: scene
  title: "Spring, scene 1: Making ready"
  text: >-
    Spring, the fourth season, is Return to the End. In its first scene the friends plan their
    next move. It follows winter's last scene, directly or after a gap. Play it as preparation:
    gathering resources, or a quest for an object. It requires a Key NPC with the negative
    disposition, who tries to stymie the friends. Name what they need, put it somewhere ordinary,
    and stand that person in front of it.
  gist: Spring. The friends gather what they need to face the Adversary. A hostile townsperson stands between them and one vital thing.
  asks: ["What happens in season 4 scene 1?", "When do we prepare for the end?"]
  tables:
    places: [the hardware store, the marina office, the school's confiscation closet, somebody's garage, the church rummage sale, the town impound lot]
    openings:
      - The ice went out on Tuesday. By Wednesday every boat in Merryweather has been chained up for its own protection.
      - The hardware store has everything on the friends' list, gathered on one shelf. The shelf is marked NOT FOR YOU.
      - Crocuses have come up all over town, spelling DON'T.
      - The rummage sale opens at nine. The one thing the friends need is on the front table, and somebody's hand is resting on it.
      - A notice says that the lake is closed for the season. A person with a clipboard has been hired to stand beside it.
      - The friends' families have all planned something nice for the same night. Attendance will be taken.
    complications:
      - The thing they need has just been sold to the person who likes them least.
      - There is a permit for this, and it needs the Adversary's signature.
      - All four are given detention until June.
      - Someone offers a perfectly good life here, if they will only stay ashore.
      - The only boat left is the one they fled in, and it remembers.
      - A copy of their plan is pinned up in the post office, with corrections.
    stakes:
      - If the friends don't get it today, they go to the island without it.
      - If the friends are caught stealing, they will spend the last night locked up.
      - If the friends take the deal, one of them must stay behind as a deposit.
      - If the friends let the plan slip, the Adversary will be ready for it.
      - If the friends miss tonight's calm, the lake won't be crossable again this year.
      - If the friends ask their families, they will be lovingly prevented.
    beats:
      - The very thing that is needed sits behind glass. The key is on a string around somebody's neck.
      - A form is produced, in triplicate. The last question asks who should be told afterwards.
      - Someone helped long ago has left a bundle by the door. It holds one useful thing and one baffling one.
      - The closing bell rings, at ten past two. The shutters start coming down.
      - A parent's car pulls up with the window down. There are four suitcases in the back, and talk of a surprise.
      - The oars have been sawn halfway through, and painted over. The paint is still tacky, and the drips lead away.
      - A classmate asks to come along, and knows far too much about the plan.
      - A crowd of neighbors has drifted across the way out, holding casseroles. They only want to talk.
    closings:
      - It all fits in one gym bag, which doesn't seem like enough.
      - The frogs start up along the shore, and the list has run out.
      - The wind drops, and the lake lies down flat to wait.
      - Behind every window in town, someone is not watching.
      - The sun sets on the last ordinary day.
- id: mw.scene.spring-2
  kind: scene
  title: "Spring, scene 2: Return to the Ancient"
  text: >-
    In spring's second scene the friends return to the Ancient, the ruined mansion on the island
    in the lake. It follows the first scene, directly or after a gap. Play it as exploration and
    the setting of traps. A Key NPC is at the Narrator's discretion. The show-down follows at
    once, so hold the Adversary back. Fill the rooms with the year that the friends have had, and
    with things that a trap could be made from.
  gist: Spring night. The friends explore the Ancient, the ruined island mansion, and set a trap. Show one strange room. The Adversary waits upstairs.
  asks: ["What happens in season 4 scene 2?", "When do we go back to the Ancient?"]
  tables:
    places: [the Ancient's front hall, the Ancient's kitchen, the island's boathouse, the Ancient's back stairs, the Ancient's nursery, the Ancient's flooded cellar]
    openings:
      - The front door of the Ancient has been put back on its hinges. There is a new mat.
      - The rowboat crosses without being rowed. On the porch, last summer's soda cans are still cold.
      - Inside the Ancient it is still that night in June. Upstairs, faintly, four people are laughing.
      - The house has been cleaned. Every dust sheet is folded, and a fire is laid in every grate.
      - Lilac has grown in through all the windows of the Ancient. It bends away from the attic stairs.
      - The hall is longer than it was, and the new part is papered like the friends' own bedrooms.
    complications:
      - The rooms change places whenever a door is shut.
      - The trap needs bait, and the house accepts only one kind.
      - Someone has set this same trap before, and is still in it.
      - The missing townspeople are here, standing in for the furniture.
      - The lake is coming up the cellar steps, one step a minute.
      - The friends' own earlier selves are on the stairs, about to go up.
    stakes:
      - If the friends aren't ready by midnight, the Adversary chooses the room.
      - If the friends spring the trap early, there is no second one.
      - If the friends lose sight of each other, the house will keep them apart.
      - If the friends stop to free the others, they lose the surprise.
      - If the friends wake the house, the stairs will lead only up.
      - If the friends lose the boat, winning won't get them home.
    beats:
      - A chandelier hangs by one rope, tied off within easy reach. Directly beneath it, the floor is worn by pacing.
      - This room is the boat ramp, indoors, at one-half size. Something has been left in the little rowboat.
      - A dumbwaiter arrives with a ding. It is just big enough for one, and it goes to the attic.
      - Overhead, a chair is pushed back. Then nothing, for now.
      - Pipes run up through every floor, warm and beating. One has a valve.
      - A portrait of each friend hangs here, nearly finished. The brush is lying wet on the ledge.
      - A door has been nailed shut from this side. A voice behind it offers to help, and knows the plan.
      - The floorboards here are rotten right across, under a good rug. Anything heavy would go through to the cellar.
    closings:
      - At the top of the house, a door opens by itself.
      - Everything is in place, and colored light begins to run down the stairs.
      - The house draws a long breath through all its chimneys.
      - A clock that has no hands strikes anyway.
      - The top stair creaks, and then the one below it.
- id: mw.scene.spring-3
  kind: scene
  title: "Spring, scene 3: The show-down"
  text: >-
    Spring's third scene is the final show-down, and the last scene of the game. It follows
    immediately on the return to the Ancient. Play it as conflict and end-game. A Key NPC is at
    the Narrator's discretion. The friends destroy the Adversary or are destroyed by it, and only
    the weakness learned in winter can harm it. Aim it at each character's negative emotion, give
    each a moment, and let the cards say who wins.
  gist: The Ancient's attic. The Adversary faces the friends for the last time and preys on their fears. Only its weakness can hurt it.
  asks: ["What happens in season 4 scene 3?", "What is the last scene?"]
  tables:
    places: [the attic, the attic stairs, the widow's walk, the room behind the chimney, the Ancient's ballroom, the Ancient's roof]
    openings:
      - The attic is just as the friends left it. The Adversary has set out four chairs, and is standing behind the fifth.
      - Colored light turns slowly over the rafters. In the middle of it the Adversary looks up from its work.
      - The roof is gone, and the whole town hangs overhead with its porch lights on. The Adversary says that they are late.
      - The rusted heart of the house is beating. The Adversary has one hand on it, like someone calming a horse.
      - The Adversary comes down the attic stairs dressed for a graduation. It has four diplomas.
      - All four seasons are in the attic, one to a corner. The Adversary shuts the door.
    complications:
      - The Adversary offers to put everything back as it was, for just one of them.
      - The weakness works only from arm's length.
      - The Adversary is wearing the face of the first person who was kind to them here.
      - The house is coming down, and the stairs will go first.
      - Whatever hurts the Adversary is felt across the water, in town.
      - The thing they brought has rolled to the Adversary's feet.
    stakes:
      - If the friends falter, the year begins again with four new names.
      - If the friends don't act together, the Adversary takes them one at a time.
      - If the friends miss this chance, the Adversary will know its own weakness and mend it.
      - If the friends win too slowly, the house takes them down with it.
      - If the friends accept the offer, three go home and never remember the fourth.
      - If the friends fail, the real Merryweather is next.
    beats:
      - The Adversary says, gently, the worst thing that each friend has thought this year. It asks whether it has missed any.
      - The floor tilts toward the Adversary. Everything loose begins to slide.
      - The Adversary sees what the friends have brought. For the first time, it takes a step back.
      - A door opens on a real kitchen, on a real morning, with toast. It is wide enough for one, and it is closing.
      - The lights go out. The Adversary's voice comes from the middle of the group.
      - Across the lake, the whole town has come down to the shore with flashlights. The Adversary turns to look, and its back is open.
      - The Adversary takes hold of a sleeve. It is in no hurry, and it does not let go.
      - The rusted heart skips a beat, and the Adversary skips with it. The next beat is coming.
    closings:
      - The smoke above the chimney thins, and the year is over.
      - Morning comes across the lake, the same as for anyone.
      - The rowboat knocks against the dock, waiting to see who comes.
      - In town, the calendars all turn over to June.
      - The colored lights go out, one color at a time.
