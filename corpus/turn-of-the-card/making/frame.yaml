# What every made adventure has. A shape in shapes.yaml is laid over it, and `rough` too unless the
# premise is gentle. A null takes an entry away.
#
# $name is an entry's id, and {name} is a slot for its words. {name_at} is the place where the
# layout put it. A sentence must read well whether a thing or a place is one or many.
# `at` is a place or a zone: `outer` is this side of the gate, and `middle` is beyond it.
# A fact keeps the first of its `from`, and one or two of the others. `any` picks one of a list.
adventure:
  title: "{title}"
  premise: "{premise}"
  goal: "{Aim} before {deadline}"
  opening: "{preface} {premise} {you} {trouble} {brief}"
  lost: You set out to {aim}, and the chance has gone.
  start: $start
  people:
    $guide:
      at: start
      attitude: friendly
      wants: {any: [to see you succeed, to have this over and done with, to be of some use for once]}
    $keeper:
      at: outer
      wants: "{gift}, last seen at {gift_at}"
      won_by: [{gave: $gift}]
    $witness:
      at: {any: [outer, middle]}
      wants: "{gift}, and would hate {keeper} to get there first"
      won_by: [{gave: $gift}]
    $elder:
      at: outer
      difficulty: good
      wants: solid proof, and no more talk
      won_by: [{gave: $proof}]
    $foe:
      at: middle
      attitude: hostile
      difficulty: great
      traits: Psychology good
      wants: to see you fail, and to keep everybody away from {den}
      won_by: [{gave: $proof}]
  things:
    $prize: {at: inner, look: So much depends on so little.}
    $key: {at: $keeper, look: "Worn with use, and just the thing for {gate}."}
    $tool: {at: outer, look: "Sturdy enough, by the look, to get you past {hazard}."}
    $gift: {at: outer, hidden: {any: [true, false]}, look: Somebody here would do a good deal for this.}
    $record: {at: outer, look: One or two details catch the eye.}
    $proof: {at: den, behind: $box, hidden: true, look: This was never meant for your eyes.}
  facts:
    $terms:
      about: the best plan; what to do; {matter}; how to {aim}
      from: [$guide, $elder, $record]
    $way-in:
      text: "{Keeper} has {key} for getting past {gate}, and has long wanted {gift}."
      about: the way ahead; {gate}; {keeper}; {key}
      from: [$guide, $keeper, $elder]
    $other-way:
      text: Another way leads from {hazard_at} to {hazard_to}, past {hazard}. Fetch {tool} from {tool_at} first.
      about: another way round; a short cut; {hazard}; {tool}
      from: [$record, $keeper, $hazard_at]
    $whereabouts:
      text: You will find {prize} at {inner}, beyond {inner_at}.
      about: the place to look; {prize}; {inner}
      from: [$witness, $inner_at, $foe]
    $knack:
      text:
        any:
          - Anybody who keeps low and to the left can get past {door} to {inner}.
          - The trick with {door}, on the way to {inner}, is to go very slowly and make no sound.
      about: the last stretch; {door}
      from: [$witness, $den, $foe]
    $hoard:
      text: "{Foe} keeps something very private at {den}, in {box}."
      about: hidden things; who has something to hide; {foe}; {den}; {box}
      from: [$keeper, $witness, $record]
    $twist:
      text: "{twist}"
      about: the real story; what is going on; {foe}'s secret; the reason for it all
      from: [$proof, $foe, $elder]
    $choice:
      text: Give {proof} to {elder}, and {foe} is finished. Hand {proof} to {foe} instead, and you can name your price. Somebody will pay for it either way.
      about: the use of proof; {proof}; a bargain
      from: [$proof, $elder, $foe]
  obstacles:
    $gate:
      look: This is the way that everybody knows, and {keeper} has charge of it.
      difficulty: good
      opened_by: [{has: $key}, {ally: $keeper}]
      fails: You get nowhere, and the noise carries.
      summons: $keeper
    $hazard:
      look: Nobody watches this way, and you can see why.
      difficulty: {any: [fair, good]}
      opened_by: [{has: $tool}]
      fails: You get halfway, and have to scramble back.
    $door:
      look: There must be a knack to it.
      difficulty: good
      opened_by: [{knows: $knack}]
      fails: It takes a long while, and you end up where you began.
    $box:
      look: Somebody has taken trouble to keep it shut.
      difficulty: {any: [good, great]}
      opened_by: [{knows: $hoard, ally: $witness}]
      fails: It stays shut, and somebody has heard.
      summons: $foe
  clocks:
    time:
      name: Before {deadline}
      every: 9
      steps:
        - {any: [Word of what you are up to has begun to get about., Time is getting on.]}
        - {any: [Those who wished you luck have started to look doubtful., "The day's business goes on, with you or without you."]}
        - "{Guide} sends word to hurry, for half your time is gone."
        - {any: [There is talk of giving up on you., Everybody you pass is in a hurry now.]}
        - There is very little time left before {deadline}.
        - {text: Your time is up., loses: true}

# Two more endings, for a shape that has words for them.
secret-endings:
  bargain:
    route: talk
    text: "{Foe} takes {proof}, and is quiet for a long time. {bargain} You keep the secret, and so {hushed}."
    when: [{knows: $twist}, {knows: $choice}, {gave: {$proof: $foe}}]
  exposure:
    route: knowledge
    text: "{Elder} goes over {proof} twice, and calls everybody together. {exposure} The truth is out, and so {exposed}."
    when: [{knows: $twist}, {knows: $choice}, {gave: {$proof: $elder}}]

rough:
  people:
    $guard:
      at: middle
      attitude: hostile
      difficulty: good
      traits: Melee fair
      weapon: "{weapon}"
      wants: to be paid, and to have no trouble
      won_by: [{knows: $twist}]
    $foe: {traits: "Psychology good, Melee good"}
  obstacles:
    $gate: {summons: $guard}
    $hazard: {harm: 1, fails: "You get halfway, and come back the hard way."}

hero: You are {who}.
heroes: You are one of {who}.
errand: "{Who} goes off to {where}."
plain-looks:
  - Everything at {place} looks much as it should, at first.
  - It is quieter at {place} than it ought to be.
  - Somebody has been through {place} lately, and in a hurry.
  - All the small business of {place} has been left half done.
plain-role: a familiar face
gently: It is a gentle story.
veiled: There is more to this than will be told.

# Each slot that the model may name: what it is, how it is asked for, and any slot that must be asked
# for with it. Slots with one label are asked for as a list. A shape may give other labels.
asked:
  title: [title, Title]
  deadline: [deadline, Deadline]
  threat: [matter, Threat]
  start: [place, Starting place]
  outer1: [place, Seven other places]
  outer2: [place, Seven other places]
  outer3: [place, Seven other places]
  middle1: [place, Seven other places]
  middle2: [place, Seven other places]
  middle3: [place, Seven other places]
  den: [place, Seven other places]
  inner: [place, Secret place]
  subject: [person, Missing person]
  guide: [person, Helper]
  foe: [person, Opponent]
  prize: [thing, Object needed]
  keeper: [person, "Who is at {keeper_at}"]
  elder: [person, Leader]
  witness: [person, "Who works at {witness_at}"]
  guard: [person, Henchman]
  gate: [obstacle, Locked door or gate, key]
  key: [thing, Key to it, gate]
  hazard: [obstacle, Something to climb or cross, tool]
  tool: [thing, Tool for that, hazard]
  gift: [thing, Small treat]
  record: [thing, Something to read]
  door: [obstacle, Obstacle in the path]
  box: [obstacle, Locked box]
  proof: [thing, Private document]
  method: [look, "How {foe} did it"]
look-asked: "Look of {place}"
name-asked: "Name of {role}"
manner-asked: "Manner of {who}"
saying-asked: "A saying of {who}"

# How people talk, and a first thing to say.
manners:
  - [Answers every question with another., "And who wants to know?"]
  - [Talks very fast and never finishes a sentence., "Oh, it's you, good, because I was just about to, well, never mind."]
  - [Uses as few words as possible., "Well?"]
  - [Is gloomily sure that the worst will happen., "It won't work, whatever it is. But go on."]
  - [Whispers everything as if it were a secret., "Closer. You never know who is listening."]
  - [Is cheerful beyond all reason., "Isn't this exciting? I haven't had a day like it in years."]
  - [Corrects small mistakes before answering., "You are late. Or early. Neither is correct."]
  - [Wanders off into old memories., "This puts me in mind of another time, long before yours."]
  - [Is elaborately polite., "How very good of you to come. To what do I owe it?"]
  - [Never stops working while talking., "Talk if you like. I can listen and get on."]
  - [Boasts a little in every sentence., "You did well to come to me. Most do, in the end."]
  - [Thinks for a long time before each answer., "Hm. Yes. Give me a moment."]

# A premise is gentle or rough by which of these it is most like.
tones:
  gentle:
    - a birthday party, a picnic or a wedding
    - baking, cooking, knitting and gardening
    - small friendly animals have an adventure
    - a lost pet or a missing toy
    - a silly, comic mix-up
    - neighbours and family have a quarrel
    - a friendly competition or a show
    - children at school or at play
    - a dull day at work, with paperwork
    - a cosy story with no violence
    - making friends, or falling in love
    - delivering a letter or a present
    - accidentally locked in, or stuck somewhere overnight
    - talking somebody round, or saying sorry
    - a harmless prank or caper
    - a puzzle, or a friendly ghost
    - a musician, a painter or a poet
  rough:
    - a murder, a killer and a corpse
    - war, soldiers, a battle and a siege
    - bandits, pirates or raiders attack
    - a monster, a dragon or a demon must be slain
    - gangsters, guns and an armed robbery
    - kidnapped and held hostage by criminals
    - convicts and armed guards in a prison
    - zombies, vampires and a bloody horror
    - an assassin, a spy and a deadly plot
    - revenge, a duel and a fight to the death
    - smugglers, outlaws and mercenaries

# What a premise's nouns are, by which of these each is most like.
nouns:
  being: [a man, a woman, a child, a daughter, an uncle, a grandmother, a king, a duchess, a keeper, a baker, a captain, a scientist, a teacher, a neighbour, a boss, a mayor, a thief, pirates, soldiers, a priest, a singer, a bride, a merchant, a landlord, a worker, a friend, a cat, a dog, a goat, a bird, a mouse, a fox, a horse, a fish, an insect, a dragon, a ghost, a witch, a robot, an alien, a monster, a giant, a zombie, a musician, a pilot, a detective, a student, a crew, a team, a family, an engineer, a farmer, a sailor, a bear, a pig, a penguin, a vampire, a librarian, a nurse, a monk, a chef, a sweeper, a servant]
  place: [a village, a city, a house, a room, a castle, a tower, a forest, a mountain, a river, an island, the sea, a desert, a garden, a field, a farm, a school, an office, a shop, a museum, a library, a hotel, a prison, a station, a ship, a temple, a cave, a valley, a market, a harbour, a planet, a kitchen, a hospital, a theatre, a factory, a bridge, a street, a colony, a lighthouse, a mine, a zoo, a park, a monastery, a restaurant, a bank, a submarine, a train, a camp]
  thing: [a cake, a loaf, a letter, a book, a map, a key, a ring, a jewel, a crown, a painting, a statue, a sword, a box, a parcel, a bottle, a medicine, a machine, a clock, a violin, a piano, a hat, a sock, a toy, a recipe, money, treasure, an egg, a vegetable, a bell, a lamp, a trophy, a document, a bicycle, cheese, a tree, a flower, a coat, a car, a cart, a computer, a necklace, a photograph, soup, a drain, a lantern, an oven]
  event: [a party, a wedding, a festival, a race, a contest, a championship, a concert, a show, an election, a war, a storm, a flood, a fire, a plague, a murder, a strike, a dinner, an exam, a feud, a robbery, a sale, a performance, a rehearsal, a match]
  idea: [time, night, winter, morning, a year, the way, love, truth, peace, a secret, a problem, a plan, life, a name, luck, a chance, the world, trouble]

# What comes next, by what the last adventure left. `about` is who or what it turns on.
sequels:
  lost:
    shape: [undertaking, defence]
    premise: What went wrong last time has got worse, and there is one chance left to mend it.
    matter: the second chance
    aim: undo the harm of last time
  debt:
    shape: [negotiation]
    premise: "An old account has come up for settling: {about}."
    aim: settle the matter of {about}
  enemy:
    shape: [hunt, defence, contest]
    premise: "{About} has not forgiven you, and is back to get even."
    aim: get the better of {about} for good
  ally:
    shape: [rescue]
    premise: "{About}, who stood by you, has gone missing."
    aim: find {about}
  kept:
    shape: [journey]
    premise: Word comes that somebody far off has great need of {about}.
    aim: bring {about} to {inner}
  nothing:
    shape: [mystery]
    premise: Somebody has been quietly undoing all that you did.
    matter: the undoing
    aim: find out who is undoing your work
since:
  won: Last time you set out to {goal}, and you did.
  lost: Last time you set out to {goal}, and failed.
  ally: "{Names} will stand by you again."
  enemy: "{Names} will not have forgotten you."
  kept: You still have {names}.
  debt: You have yet to answer for {names}.
