# The desk's ideas for a story that is under way. A row's `suits` names moods in corpus/steers.yaml,
# and its `scenes` are those that it is written for.
#
# {place}, {person} and {matter} are the story's. {subject} and {event} are a steer's, and a row
# with one is drawn only then. No verb agrees with a place, a matter or a subject, no pronoun stands
# for a person, and a place follows only words that fit both a roof and a cellar.

# For what the story doesn't supply.
desk-places: [the town square, the bandstand, the parking lot]
desk-bystanders: [the paperboy, the crossing guard, the meter reader, the woman next door]
desk-matters: [the attic, the night on the lake, the Ancient]

# For something that a steer asks for, when the row has no place for it.
desk-also:
  - "In the middle of it all, as if by appointment: {subject}."
  - "And then, from nowhere: {subject}."
  - "{Person} is making a point of not noticing {subject}."

desk-scenes:
  - scenes: [summer-1]
    suits: [strange]
    opening: "There is more of {place} than there was a minute ago. {Person} is pacing out the new part, and writing down the figure."
    complication: "{Person} says that it grows a yard whenever anyone mentions {matter}, and then mentions it."
    stakes: "If the friends don't find the edge of {place} soon, home will be too far to walk."
  - scenes: [summer-1]
    suits: [clue]
    opening: "Four name cards have been set out across {place}, one for each friend. {Person} is holding a fifth, face down."
    complication: "The fifth card explains about {matter}, and {person} may show it only to someone who lives here."
    stakes: "If the friends take their places, the town will count them as having moved in."
  - scenes: [summer-1]
    suits: [talk]
    opening: "{Person} greets the friends from across {place}, warmly, by four wrong names, and thanks them for {matter}."
    complication: "The wrong names are already sewn into the friends' collars."
    stakes: "If the friends answer to them, {person} will expect them to finish what the other four began."
  - scenes: [summer-2]
    suits: [talk]
    opening: "A stranger with a clipboard picks a way across {place}, and offers a small job: get {person} to sign for {matter} by sundown."
    complication: "{Person} is glad to sign, but has lent that name to somebody for the summer."
    stakes: "If the friends get the signature they earn one true answer about {matter}; if not, it is all put in their names."
  - scenes: [summer-2]
    suits: [urgent]
    opening: "A friendly stranger sets a kitchen timer down in the middle of {place}. All trace of {matter} must be gone before it rings, and {person} mustn't notice."
    complication: "{Person} has just unfolded a lawn chair, to keep an eye on that very thing."
    stakes: "If the friends beat the timer they have a safe place to sleep; if not, they are tidied away too."
  - scenes: [summer-2]
    suits: [choice]
    opening: "A stranger is waiting near {place} with a warm jar. It holds the truth about {matter}, and must reach {person} unopened, by supper."
    complication: "The jar has begun to offer the friends a better deal."
    stakes: "If the friends deliver it shut, {person} owes them a favor; if they open it, they know, and can't say."
  - scenes: [summer-3]
    suits: [clue]
    opening: "Something terrible has happened all over {place}, and it has been mopped. {Person} is standing on the one spot that was missed."
    complication: "Under that shoe is the only proof about {matter}, and {person} is prepared to stand there all day."
    stakes: "If the friends leave without it, by morning they won't remember {matter} either."
  - scenes: [summer-3]
    suits: [clue, dark]
    opening: "Chalk outlines run from one end of {place} to the other, holding hands. {Person} steps over them, and remarks on the weather."
    complication: "The last outline is still being drawn. It is reaching toward {matter}, and it is the size of one of the friends."
    stakes: "If the friends can't tell who is next, {person} will be asked to lie down in it."
  - scenes: [summer-3]
    suits: [betrayal]
    opening: "A crew in coveralls is replacing {place} with an exact copy, less the stains. {Person} is showing them where everything went."
    complication: "{Person} has told the crew that the friends were the last ones near {matter}."
    stakes: "If the friends are still here when the crew finishes, they will be replaced as well."
  - scenes: [autumn-1]
    suits: [talk, gentle]
    opening: "{Person} is raking {place}, and mentions kindly that there is a town rule about {matter}. Everyone learns it in second grade."
    complication: "The friends have been breaking it since June, and {person} has been paying the fines."
    stakes: "If the friends don't learn the rule by dusk, {person} will have nothing left to pay with."
  - scenes: [autumn-1]
    suits: [clue]
    opening: "A brass plaque has surfaced at the edge of {place}. It commemorates {matter}, every autumn since 1911, and {person} is polishing it."
    complication: "Four names are listed for each year, and this year's are in pencil."
    stakes: "If the friends ask the wrong question, {person} will have to go over them in ink."
  - scenes: [autumn-1]
    suits: [choice, talk]
    opening: "{Person} has set up a card table near {place}, and is swapping secrets by weight. The one about {matter} is on the scale."
    complication: "It weighs exactly as much as the thing that one friend has never told the others."
    stakes: "If nobody pays, it goes to the next in line, who is wearing a hood."
  - scenes: [autumn-2]
    suits: [urgent]
    opening: "From one spot near {place}, real traffic can be heard. {Person} is holding a coat hanger over it, and says to shout now."
    complication: "There is time for ten words, and the voice outside only wants to hear about {matter}."
    stakes: "If {person} gets tired first, the outside will stop looking."
  - scenes: [autumn-2]
    suits: [strange]
    opening: "A road out of town has opened at the far end of {place}. {Person} has tried it twice, and come back a little younger each time."
    complication: "Every mile of it leads past {matter} again, slightly closer to the curb."
    stakes: "If the friends follow it too far, they will be too small to reach a doorbell."
  - scenes: [autumn-2]
    suits: [sad]
    opening: "All the letters that the friends sent home come drifting down over {place}. {Person} is gathering them up, and trying not to read them."
    complication: "One has been answered. It asks them to stop writing about {matter}, as the children are right here."
    stakes: "If the friends can't get one true word out tonight, nobody at home will ever miss them."
  - scenes: [autumn-3]
    suits: [dark]
    opening: "{Person} stops in mid-sentence and steps politely aside. The Adversary has been standing there all along, between the friends and the way out of {place}."
    complication: "The Adversary thanks the friends for {matter}, which is how it found them."
    stakes: "If the friends don't scatter now, it will have one of them, and {person} will hold the door."
  - scenes: [autumn-3]
    suits: [choice]
    opening: "The Adversary comes across {place} at a stroll, leading {person} by the hand."
    complication: "It will let go in exchange for {matter}, and will wait while the friends decide."
    stakes: "If the friends run, nobody in town will have heard of {person} by Monday."
  - scenes: [autumn-3]
    suits: [fight]
    opening: "What had seemed to be part of {place} unfolds, and is the Adversary. {Person} hits it with a rake, and it hands the rake back."
    complication: "It attacks whoever last spoke of {matter}, and it is working out who that was."
    stakes: "If the friends stand and fight, they find out that it can't be hurt."
  - scenes: [winter-1]
    suits: [clue]
    opening: "The Adversary's old tracks lead away from {place}, and they get smaller as they go. {Person} has packed sandwiches for the trip."
    complication: "The tracks end, child-sized, at something to do with {matter}, and a thing made of mittens is sitting on it."
    stakes: "If the friends turn back, the snow will cover the trail until spring."
  - scenes: [winter-1]
    suits: [fight]
    opening: "A pack of lawn deer has surrounded {place}, heads low. {Person} is up on something high, waving a page about the Adversary."
    complication: "The deer charge at anyone who smells of {matter}, and the friends all do."
    stakes: "If the friends can't fight through, the deer will eat the page, and then {person}."
  - scenes: [winter-1]
    suits: [betrayal, clue]
    opening: "A class photograph is frozen into the ice near {place}. The Adversary is in the second row, next to {person}."
    complication: "{Person} swore to knowing nothing about {matter}, and is now coming this way with a kettle."
    stakes: "If the friends can't chip it out first, they will have only a story."
  - scenes: [winter-2]
    suits: [urgent]
    opening: "The Adversary is working its way across {place}, opening everything that can be opened. {Person} beckons from a hiding place."
    complication: "The hiding place holds three, or four if they give up {matter}."
    stakes: "If the friends are still in the open when it turns around, it will take the slowest."
  - scenes: [winter-2]
    suits: [betrayal]
    opening: "Footsteps circle {place}, unhurried, and each lap is shorter. {Person} leans out and helpfully points to where the friends are."
    complication: "{Person} has been promised {matter} for this, and looks ashamed."
    stakes: "If the friends can't win {person} back in one lap, there won't be another."
  - scenes: [winter-2]
    suits: [dark]
    opening: "{Person} calls from the far side of {place} that it is safe to come out. But {person} is right here, with a finger to the lips."
    complication: "Each of them knows something about {matter} that only the real one could."
    stakes: "If the friends pick wrong, they will be holding the Adversary's hand."
  - scenes: [winter-3]
    suits: [talk]
    opening: "{Person} draws the friends to the quietest corner of {place}. There is one way to end the Adversary, and it begins with {matter}."
    complication: "It can be told only once, and then {person} will forget the friends entirely."
    stakes: "If the friends get one word wrong, there will be nobody left to ask."
  - scenes: [winter-3]
    suits: [sad]
    opening: "{Person} has laid out old snapshots all over {place}. They show the Adversary before, happy, on the day it all began with {matter}."
    complication: "{Person} knows what would destroy it, and loved it once, and wants a promise first."
    stakes: "If the friends promise, they will be held to it in the attic."
  - scenes: [winter-3]
    suits: [clue]
    opening: "The Adversary's tracks cover {place}, all but one clean circle. {Person} stands in it, says a word about {matter}, and waits for the friends to see why."
    complication: "To use that against the Adversary, one of the friends must give it up for good."
    stakes: "If the friends are slow to understand, it will notice what it has been walking around."
  - scenes: [spring-1]
    suits: [talk]
    opening: "A counter has been put up across {place}, with a bell on it. Anything to do with {matter} now needs a permit, and {person} has been made to issue them."
    complication: "The form asks for the friends' whole plan, and a copy goes to the Adversary."
    stakes: "If the friends aren't through by closing time, they go to the island empty-handed."
  - scenes: [spring-1]
    suits: [choice]
    opening: "Neighbors with casseroles have drifted across every way out of {place}. {Person} has been chosen to speak for them."
    complication: "The friends can have {matter} and a good life here, if they will only stay ashore."
    stakes: "If the friends refuse, {person} will be blamed for asking badly."
  - scenes: [spring-1]
    suits: [betrayal]
    opening: "The friends' supplies are laid out all over {place}, with price stickers on them. {Person} is making change."
    complication: "Everything to do with {matter} has just been sold to the person who likes them least."
    stakes: "If the friends don't get it back today, they will miss the last calm night on the lake."
  - scenes: [spring-2]
    suits: [strange]
    opening: "A door in the Ancient opens on {place}, indoors, at half size. A small wax figure of {person} turns to look."
    complication: "The house has copied {matter} too, and has got one detail right that the friends had wrong."
    stakes: "If the friends set their trap here, it will also spring on {person}, across the lake."
  - scenes: [spring-2]
    suits: [choice]
    opening: "The Ancient's wallpaper shows {place}, over and over. In every repeat, {person} is a step closer to the front."
    complication: "The trap needs bait, and the house will accept only {person} or {matter}."
    stakes: "If the friends haven't chosen by midnight, the Adversary chooses."
  - scenes: [spring-2]
    suits: [urgent]
    opening: "{Person} has followed the friends from {place} to the Ancient, out of breath, with news about {matter}. Overhead, a chair is pushed back."
    complication: "{Person} is standing on the trap."
    stakes: "If anyone moves too quickly, it springs, and there is no second one."
  - scenes: [spring-3]
    suits: [dark]
    opening: "The Adversary has dressed the attic as {place}, to make the friends feel at home. It is wearing the face of {person}."
    complication: "It tells them gently that the business of {matter} was their own fault, and it is partly right."
    stakes: "If the friends can't strike at that face, the year begins again."
  - scenes: [spring-3]
    suits: [choice]
    opening: "Through the attic window, {place} can be seen across the water, with {person} holding up a light. The Adversary draws the blind halfway."
    complication: "It offers to undo the whole business of {matter}, for just one of the friends."
    stakes: "If the friends accept, three go home and never remember the fourth."
  - scenes: [spring-3]
    suits: [fight, urgent]
    opening: "The Adversary lunges, and the attic floor tilts. Pieces of {place} slide past, and {person} is clinging to one."
    complication: "The weakness works only from arm's length, and the Adversary is using {matter} as a shield."
    stakes: "If the friends win too slowly, {person} goes down with the house."
  - scenes: [summer-1]
    suits: [choice]
    opening: "A welcome basket has been left near {place}, with a card about {matter}. {Person} waits, a little too eagerly, to see it opened."
    complication: "It holds four house keys, and the friends' own have just gone from their pockets."
    stakes: "If the friends take the keys, they will find out whose children they are now."
  - scenes: [summer-1]
    suits: [urgent]
    opening: "Porch lights are coming on in a ring around {place}, each nearer than the last. {Person} quietly moves to stand in front of {matter}."
    complication: "{Person} knows one dark way out, and it is only wide enough until the next light."
    stakes: "If the friends are lit, the whole town will know where they have been."
  - scenes: [summer-2]
    suits: [clue]
    opening: "A stranger in a sun hat hands the friends a camera with one picture left. It is wanted of {person} and {matter}, together, with {place} behind."
    complication: "{Person} has never yet come out in a photograph, and is touchy about it."
    stakes: "If the picture comes out, the friends may keep the other twenty-three, which are of the attic."
  - scenes: [summer-2]
    suits: [strange]
    opening: "A stranger is unrolling string across {place}, and asks the friends to carry the loose end to wherever the trouble with {matter} began."
    complication: "The string runs straight through {person}, who hasn't noticed."
    stakes: "If the friends reach the end by dark, they get a map; if they pull, {person} comes undone."
  - scenes: [summer-3]
    suits: [clue]
    opening: "Everything from one end of {place} to the other has been moved an inch to the left. So has {person}, who is being brave about it."
    complication: "The one thing that wasn't moved has to do with {matter}, and there is a handprint beside it."
    stakes: "If the friends can't learn who did it, tonight it will be a yard."
  - scenes: [summer-3]
    suits: [sad]
    opening: "{Person} is taping up posters all around {place}. They say MISSING, over a blank, and {person} can't remember whom they are for."
    complication: "Whoever it was knew about {matter}, and has left a coat that is still warm."
    stakes: "If the friends can't put a name to the coat, there will be two blanks tomorrow."
  - scenes: [autumn-1]
    suits: [strange]
    opening: "The fallen leaves all over {place} have writing on them. {Person} is sorting out the ones about {matter}, to be burned."
    complication: "They are the minutes of a town meeting, at which the friends were voted on."
    stakes: "If the pile is lit, the friends will never learn which way the vote went."
  - scenes: [autumn-2]
    suits: [choice]
    opening: "A bus marked ELSEWHERE has pulled up near {place}, with its engine running. {Person} is already aboard, and is saving one seat."
    complication: "The driver takes exact fare only, and the fare is {matter}."
    stakes: "If one friend rides, the bus will be back in an hour, with that friend at the wheel."
  - scenes: [autumn-3]
    suits: [betrayal]
    opening: "{Person} has laid a table in the middle of {place}, and begs the friends to be polite. The guest is the Adversary, and it is early."
    complication: "It has brought along {matter} as a hostess gift, somewhat changed."
    stakes: "If the friends leave before dessert, {person} will be dessert."
  - scenes: [winter-1]
    suits: [talk]
    opening: "{Person} has found the Adversary's old library card under the snow near {place}. It has one book out, and the book is about {matter}."
    complication: "Whoever asks after the book inherits the fine, which is ninety years."
    stakes: "If the friends don't ask, the Adversary will finish reading it."
  - scenes: [winter-2]
    suits: [choice]
    opening: "Fresh snow covers {place}, and will show every step. The Adversary is counting to a hundred, and {person} is sweeping a single path."
    complication: "The path goes the opposite way from {matter}, and the count has reached sixty."
    stakes: "If the friends go back for anything, they will leave tracks."
  - scenes: [winter-3]
    suits: [strange]
    opening: "Small children are skipping rope near {place}, to a rhyme about {matter} and the end of the Adversary. {Person} is turning the rope, in tears."
    complication: "The last verse is sung only to somebody who is jumping."
    stakes: "If a friend trips, the rhyme will be about that friend."
  - scenes: [spring-1]
    suits: [urgent]
    opening: "The thaw is carrying off {place}, a piece at a time, toward the lake. {Person} is wading after {matter}."
    complication: "Somebody upstream is helping the thaw along with a hose, and has a permit."
    stakes: "If the friends can't save one useful thing, the Adversary will have it all by evening."
  - scenes: [spring-2]
    suits: [clue]
    opening: "In the front hall of the Ancient stands a dollhouse of {place}, with a tiny lamp lit. The doll of {person} is pointing at the ceiling."
    complication: "Whatever is done to the model of {matter} happens upstairs, with a thump."
    stakes: "If the friends experiment too long, something will lift the roof off and look in."
  - scenes: [spring-3]
    suits: [talk]
    opening: "The Adversary has put out four chairs in the attic, and is showing slides: {place}, then {person}, then {matter}. The next slide is of this room."
    complication: "It will stop the show for anyone who admits to having liked it here."
    stakes: "If the last slide drops before the friends act, that is how it will have ended."
  # For any scene.
  - suits: [funny]
    opening: "The homeowners' association has cited {place} for being ominous without a permit. {Person} is measuring the dread with a yardstick."
    complication: "It is four inches over, and the friends are named as the owners of {matter}."
    stakes: "If the friends can't get it down to regulation, they will have to serve on the committee."
  - suits: [funny]
    opening: "{Person} is hiding in the middle of {place}, behind a very small fern, and taking notes on {matter} aloud."
    complication: "It would break {person} to be noticed, and the fern needs someone to hold it."
    stakes: "If the friends laugh, the surveillance will start over, with a tuba for cover."
  - suits: [funny]
    opening: "A guided tour shuffles across {place}. {Person} is explaining {matter}, all wrong, and points out the friends as waxworks."
    complication: "A tourist complains that they aren't very lifelike, and wants a refund."
    stakes: "If the friends move, they will be sent away for repairs."
  - suits: [dark]
    opening: "The light goes out of {place}, from the edges in. {Person} keeps talking about {matter}, but the voice is coming from lower and lower down."
    complication: "Something is breathing in time with the friends, one breath too many."
    stakes: "If the friends make a light, they will see what is left of {person}."
  - suits: [dark]
    opening: "{Person} stands at the far end of {place}, facing away, and is facing away from every side."
    complication: "Each time that anyone mentions {matter}, {person} is closer, with wet hair."
    stakes: "If the friends are still here when the head comes round, one of them will never turn around again."
  - suits: [dark]
    opening: "Slow knocking comes from underneath {place}. {Person} begs the friends not to answer, as it has been asking about {matter}."
    complication: "It has begun to use the voice of somebody's mother."
    stakes: "If anyone knocks back, it will take that as a trade."
  - suits: [gentle]
    opening: "Warm light settles over {place}. {Person} has brought a thermos and five cups, and doesn't need anyone to talk about {matter} yet."
    complication: "{Person} would like, shyly, to be asked along next time."
    stakes: "If the friends hurry off, they will miss the one easy hour of the season."
  - suits: [gentle]
    opening: "Fireflies have gathered over {place}, out of season, and are trying to spell something nice. {Person} is helping with the hard letters."
    complication: "It is a thank-you for {matter}, and they are one firefly short."
    stakes: "If nobody lends a flashlight, they will go home embarrassed."
  - suits: [gentle]
    opening: "{Person} has fallen asleep at the edge of {place}, halfway through knitting four scarves."
    complication: "The pattern shows something kind about {matter}, and it is slowly coming undone."
    stakes: "If the friends can pick up the stitch without waking {person}, they get to see the rest."
  - suits: [sad]
    opening: "{Person} waits at the edge of {place} with two coats, as on every evening since the business with {matter}. Nobody comes for the second."
    complication: "It would fit one of the friends, and {person} has begun to hope."
    stakes: "If the friends tell the truth, {person} will stop coming, and have nowhere else to go."
  - suits: [sad]
    opening: "The color is fading from {place}, because only {person} remembers it now, and not every day."
    complication: "{Person} can hold on to {matter} or to the friends' names, but not both."
    stakes: "If the friends say nothing, {person} will keep their names, and never know what was lost."
  - suits: [strange]
    opening: "It is yesterday on one half of {place}. {Person} is in both halves, and the two aren't speaking."
    complication: "They disagree about {matter}, and each wants the friends as witnesses."
    stakes: "If the friends take a side, the other day won't have happened."
  - suits: [urgent]
    opening: "A siren starts, and {place} can be heard folding up, from the far end. {Person} runs past, shouting that there are two minutes."
    complication: "Everything to do with {matter} is at the end that is folding."
    stakes: "If the friends are slow, they will be put away with it until next year."
  - suits: [fight]
    opening: "The varsity team comes over the edge of {place} in a wedge, with no faces under the helmets. {Person} goes down under the first tackle."
    complication: "They have come to fight for {matter}, and they don't stop for a whistle."
    stakes: "If the friends can't beat them back, {person} will be carried off as the trophy."
  - suits: [fight]
    opening: "{Person} walks across {place}, apologizes, and swings a snow shovel at the nearest friend."
    complication: "Something is working those arms from outside, and it fights hardest near {matter}."
    stakes: "If the friends hit back too hard, it is {person} who will feel it."
  - opening: "Overnight, a good part of {place} has been given over to {subject}. {Person} says that it has always been this way."
    complication: "Nobody can get at {matter} now without going through {subject} first."
    stakes: "If the friends act surprised, {person} will have to report them."
  - opening: "Right in the middle of {place}, where there was nothing a moment ago: {subject}. {Person} checks a watch, and says that this is early."
    complication: "It was sent for on account of {matter}, and somebody has to sign."
    stakes: "If nobody signs by dark, more will be sent."
  - opening: "{Person} comes backward across {place}, making soothing noises, followed by {subject}."
    complication: "This is what comes of meddling with {matter}, says {person}, and hands the problem over."
    stakes: "If the friends can't settle it here, it will follow them home."
  - opening: "{Event} All over {place}, things go on as though it hadn't happened, but {person} has turned white."
    complication: "The last time was just before the business with {matter}, and {person} knows what comes second."
    stakes: "If the friends can't get it out of {person}, they will find out by waiting."
  - opening: "{Event} At the edge of {place}, {person} ticks it off a list."
    complication: "The next line concerns {matter}, and the one after has the friends' names."
    stakes: "If the friends can't get hold of the list, it will be gone through in order."
  - opening: "{Event} From across {place}, {person} asks which of the friends wished for that."
    complication: "One of them did, while thinking about {matter}, and there are two wishes left."
    stakes: "If nobody owns up, the next stray thought will count."

# How a Key NPC comes into the story, and what they want of it.
desk-entrances:
  - suits: [talk]
    enters: "Someone has been waiting at the edge of {place}, and nods to {person} like an old creditor."
    want: "To hear everything about {matter}, and to trade for it."
  - suits: [talk, choice]
    enters: "Someone crosses {place}, hands {person} a coat to hold, and comes straight to the friends."
    want: "To have the friends choose between {person} and {matter}, today."
  - suits: [clue]
    enters: "Someone is going over {place} on hands and knees, while {person} pretends not to see."
    want: "To find the one missing piece of {matter} before the friends do."
  - suits: [clue, betrayal]
    enters: "Someone slips an envelope to {person} at the far end of {place}, and turns round smiling."
    want: "To keep the friends from learning who paid for {matter}."
  - suits: [betrayal, choice]
    enters: "Someone draws the friends to one side of {place}, out of earshot of {person}."
    want: "To have {person} take the blame for {matter}."
  - suits: [urgent]
    enters: "Someone comes across {place} at a dead run, scattering {person} and a quantity of paper."
    want: "To get {matter} out of sight in the next ten minutes."
  - suits: [urgent, fight]
    enters: "Someone shoves {person} aside and comes across {place} with both fists up."
    want: "To fight whoever is responsible for {matter}, right now."
  - suits: [funny]
    enters: "Someone makes a grand entrance at the wrong end of {place}, and has {person} hold the door for a second try."
    want: "To be given full credit for {matter}, on a plaque, correctly spelled."
  - suits: [funny]
    enters: "A shrub that has been edging across {place} sneezes, and {person} blesses it by name."
    want: "To enter {matter} in the county fair, under Preserves."
  - suits: [funny]
    enters: "Someone is lowered toward {place} on a rope that is four feet too short, and asks {person} for a chair."
    want: "To return {matter} for store credit, without a receipt."
  - suits: [dark]
    enters: "Someone is standing very close behind {person}, and left no footprints across {place}."
    want: "To see that nobody who knows about {matter} wakes up tomorrow."
  - suits: [dark]
    enters: "The cold spreads across {place} first. {Person} stops breathing until the visitor has gone by."
    want: "To collect what is owed for {matter}, in teeth or in years."
  - suits: [dark, strange]
    enters: "A stain at the edge of {place} stands up, and asks {person} for an introduction."
    want: "To wear one of the friends, just long enough to get near {matter}."
  - suits: [gentle]
    enters: "Someone has brought sandwiches all the way to {place}, with the crusts off for {person}."
    want: "To be sure that nobody was frightened by {matter}."
  - suits: [gentle, sad]
    enters: "Someone sits down quietly at the edge of {place}, and leaves room for {person}."
    want: "To be forgiven for {matter}, or at least to be sat with."
  - suits: [sad]
    enters: "Someone is leaving flowers near {place}, as every week, and {person} has stopped asking why."
    want: "To have back the one who was lost over {matter}, for an afternoon."
  - suits: [strange]
    enters: "Someone arrives from both ends of {place} at once, and meets in front of {person}."
    want: "To put {matter} back in the right year."
  - enters: "Someone comes across {place} on account of {subject}, and {person} makes way."
    want: "To exchange {subject} for {matter}, with no questions."
  - enters: "Someone is explaining {subject} to {person}, at the edge of {place}, with diagrams."
    want: "To prove that there would be no trouble over {matter} but for {subject}."
  - enters: "{Event} A moment later someone is crossing {place}, and asking {person} who saw."
    want: "To keep that from being connected with {matter}."

# For a Key NPC whose look is a steer's: names that suit anyone, and one odd detail.
desk-plain-names: [Lee Hutchins, Pat Dombrowski, Frankie Moss, Marion Tate, Terry Oakes, Robin Szabo,
  Dale Prentiss, Jesse Amato, Kit Lindqvist, Sandy Okoro]
desk-details:
  - soaked to the knees on a dry day
  - with a price tag still on one ear
  - whose shadow arrives a moment later
  - smelling strongly of birthday candles
  - with a doorbell sewn to one cuff
  - lightly dusted with attic
