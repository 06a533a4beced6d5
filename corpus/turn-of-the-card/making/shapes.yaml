# The shapes of adventure, each laid over frame.yaml. A premise takes the shape whose `like` it is
# nearest to, with its nouns masked.
#   aim, titles, brief   the goal where the premise states none, the title, and the opening's end
#   takes                the slots that the premise's nouns fill: a kind of noun, and the
#                        prepositions that may lead it ("" for none)
#   about                the slot for the premise's first noun, if nothing else fits it
#   never, instead       a kind of noun that can't be its object, and the shape for that kind
#   heroes               the premise opens on the players, even if it states no aim
#   words, asked         in place of the setting's words, and of the frame's labels
#   long                 the places lie in a line
#   last                 what may keep the inner place: it is `hidden`, or behind the `door`
#   force                one more ending, for a premise that isn't gentle
#   keeps                what the bargain and the exposure also need you to have
#   bargain, exposure    how the goal is reached through the foe's secret
theft:
  like: [steal something from someone, a heist, rob the place, break into somewhere and take something, get something back from someone, recover the stolen something, someone has taken something and we want it back, find the lost treasure, swap something for a fake without being noticed, sneak in and retrieve something, search for the legendary something, get your something back]
  aim: get hold of {prize}
  titles: ["{matter}", "The Taking of {matter}"]
  brief: "{Foe}, {foe_role}, means to keep {prize} from you. Search, take, and slip away from where you began."
  takes: {prize: [load, "", for, back], foe: [being]}
  asked: {prize: Object to get}
  last: [hidden, door, both]
  bargain: Then you are handed {prize}, and shown out.
  exposure: In the uproar, nobody minds your walking off with {prize}.
  adventure:
    people:
      $foe: {wants: "to keep {prize}, and to keep everybody away from {den}"}
    facts:
      $terms: {text: "Nobody will follow you past {start}, if you can get that far with {prize}. {Witness} knows where to look."}
    endings:
      - route: stealth
        text: You are away from {start} with {prize} before the cry goes up. It is {keeper} who gets the blame, and {foe} will not forget your face.
        when: [{has: $prize}, {at: $start}]
  force:
    text: With {foe} down, nobody cares to stop you leaving with {prize}. Nobody cares to be seen with you afterwards, either.
    when: [{down: $foe}, {has: $prize}]

mystery:
  like: [find out who did it, someone has been murdered, solve the mystery, who poisoned someone, someone is found dead, somebody keeps doing something and nobody knows who, investigate strange happenings, discover why it happened, find why something has stopped, something has been stolen and everyone is a suspect, unmask the traitor, something has been sabotaged, somewhere is haunted, work out what is going on, expose the plot, catch whoever is doing it, uncover the truth, prove that someone is innocent, identify the impostor]
  aim: find out the truth about {matter}
  titles: ["The Affair of {matter}", "The Riddle of {matter}"]
  brief: Somebody here knows more than they say, and {elder}, {elder_role}, will want proof.
  takes: {start: [place]}
  words: {prize: a telltale scrap, method: "It was done quietly, while everybody was looking the other way."}
  asked: {prize: Dropped object, foe: Respected local, elder: Local official}
  last: [hidden, both]
  adventure:
    people:
      $foe: {at: outer, attitude: wary, difficulty: good, wants: to have the whole business forgotten, won_by: [{gave: $proof}, {gave: $prize}]}
      $elder: {won_by: [{gave: $prize}]}
    things:
      $prize: {look: Somebody hoped that this would never be found.}
    obstacles:
      $box: {summons: $keeper}
    facts:
      $terms: {text: "Most suspect {keeper}, who was seen hurrying from {gate_at}. But {witness} saw more, and {elder} will act only on proof."}
      $alibi:
        text: "{Keeper} had nothing to do with it, and was only out hunting for {gift}."
        about: the chief suspect; an alibi; where {keeper} was
        from: [$keeper, $witness, $gift]
      $whereabouts: {text: "Whoever is behind it went to {inner}, beyond {inner_at}, and left something there.", about: "the trail; what was seen; where to look; clues; {inner}", from: [$witness, $inner_at, $den]}
      $knack: {from: [$witness, $den, $keeper]}
      $hoard: {text: "Somebody keeps something very private at {den}, in {box}.", about: "hidden things; who has something to hide; {den}; {box}"}
      $culprit:
        text: It is {foe} who is behind it all. Nobody else could have left {prize} at {inner}. {method}
        about: the culprit; who did it; {prize}
        from: [$prize, $inner]
      $twist: {from: [$proof, $den], about: the motive; what is going on; the reason for it all}
      $choice:
        text: Give {prize} to {elder}, and everybody will know. Go to {foe_at} and win {foe} round instead, knowing the reason, and it can be mended quietly. Somebody will pay for it either way.
        about: the use of proof; a confession
        from: [$prize, $inner]
    endings:
      - route: knowledge
        text: You lay {prize} before {elder}, and name {foe}. {Keeper} is cleared, and the rest soon comes out. {twist} Now everybody knows, and so {exposed}.
        when: [{knows: $culprit}, {gave: {$prize: $elder}}]
      - route: talk
        text: "{Foe} tells you the whole of it, and swears to put right what can be put right. You have your answer and you keep it to yourself, and so {hushed}."
        when: [{knows: $culprit}, {knows: $twist}, {ally: $foe}, {at: $foe_at}]

journey:
  heroes: true
  like: [get something across somewhere, deliver something to someone, carry something to somewhere, travel to somewhere, escort someone safely through somewhere, find the way home, cross somewhere, smuggle something over the border, someone carries a message to someone, take something to somewhere in time, a long voyage or an expedition, return something to its owner, climb to the top of somewhere, reach somewhere]
  aim: bring {prize} to {inner}
  titles: ["{matter}", "The Long Way with {prize}"]
  brief: You have {prize}, and a long way to go to {inner}.
  takes: {prize: [load, "", with], inner: [place, to, into, toward, for, ""], subject: [being, to, for]}
  words: {inner: the journey's end, subject_role: an old friend}
  asked: {start: "Starting place far from {inner}", prize: Object carried, inner: Destination, subject: Who waits there}
  last: [door]
  long: true
  adventure:
    carrying: [$prize]
    people:
      $subject: {at: inner, attitude: friendly, wants: "{prize}, safe and sound", won_by: [{gave: $prize}]}
      $foe: {wants: "{prize}, and to keep everybody away from {den}"}
    things:
      $prize: {at: null, look: "Safe so far, and worth all the trouble."}
    facts:
      $terms: {text: "{Subject} is waiting at {inner} for {prize}. The usual way is past {gate}, but {foe} is watching it."}
      $whereabouts: {text: "The last stretch to {inner} starts from {inner_at}.", about: "the road; how far it is; {inner}"}
    endings:
      - route: talk
        text: You hand {prize} to {subject}, with time to spare. But you came openly, past {gate}, and {foe} will make {keeper} sorry for it.
        when: [{past: $gate}, {gave: {$prize: $subject}}]
      - route: stealth
        text: You hand {prize} to {subject}, a little the worse for {hazard}. Nobody saw you come, but your tracks have shown {foe} the back way.
        when: [{past: $hazard}, {gave: {$prize: $subject}}]
  bargain: Then you are taken the rest of the way to {inner} in style, and {subject} has {prize} at last.
  exposure: After that the way to {inner} is cleared for you, and {subject} has {prize} at last.
  keeps: $prize

rescue:
  like: [rescue someone from someone, someone has vanished, someone has been kidnapped, find the missing someone, someone has gone missing, someone is trapped somewhere, save someone, free someone who is held captive, someone has run away and must be brought home, someone has disappeared, search for someone who is lost, someone never came back, bring someone back from somewhere, find someone]
  aim: bring {subject} home
  titles: ["The Search for {matter}", "Looking for {matter}"]
  brief: There is no sign of {subject}, {subject_role}. {Foe}, {foe_role}, is oddly keen that nobody should look.
  about: subject
  never: thing
  instead: search
  takes: {subject: [being, "", for], foe: [being], inner: [place, from, in, inside, down], start: [place]}
  words: {subject_role: an old friend, prize: a treasured keepsake}
  asked: {prize: Keepsake}
  last: [hidden, both]
  bargain: Then {subject} is fetched from {inner}, blinking, and comes home with you.
  exposure: A search party goes straight to {inner}, and brings {subject} home.
  adventure:
    people:
      $subject: {at: inner, attitude: friendly, wants: "to go home, but will take some persuading to leave without {prize}", difficulty: good, won_by: [{gave: $prize}]}
      $foe: {wants: "the search called off, and everybody kept away from {den}"}
    things:
      $prize: {at: middle, look: "{Subject} would never have left this behind by choice."}
    facts:
      $terms: {text: "{Subject} was last seen going toward {gate_to}, with {prize}. {Witness} was not far off.", about: "the last sighting; what happened; {subject}; {subject_role}; who saw anything"}
      $whereabouts: {text: "{Subject} is at {inner}, beyond {inner_at}, and {foe} has seen to it that nobody goes there.", about: "the place to look; where {subject} is; {inner}", from: [$witness, $prize, $foe]}
    endings:
      - route: stealth
        text: You bring {subject} out of {inner} and all the way home. There is no time to settle with {foe}, who will deny everything and be believed.
        when: [{ally: $subject}, {at: $inner}]
  force:
    text: With {foe} down, {subject} follows you out of {inner} at once. Why it was done, nobody will ever tell you now.
    when: [{down: $foe}, {at: $inner}]

search:
  like: [something has been lost and must be found, something fell down somewhere, find the missing something, someone has lost something, something has gone missing, find something, something has been mislaid]
  aim: find {prize}
  titles: ["The Search for {prize}", "Looking for {prize}"]
  brief: "{Foe}, {foe_role}, says that you will never find {prize}, and seems very sure of it."
  never: being
  instead: rescue
  takes: {prize: [thing, "", for], start: [place]}
  asked: {prize: Lost object}
  last: [hidden, both]
  bargain: Within the hour {prize} turns up at {start}, as if it had been there all along.
  exposure: "{Foe} goes off, red in the face, and comes back with {prize}."
  adventure:
    people:
      $foe: {wants: "the search called off, and everybody kept away from {den}"}
    things:
      $prize: {look: "None the worse, and put here on purpose."}
    facts:
      $terms: {text: "Somebody was seen carrying {prize} toward {gate_to}, and {witness} was not far off. When you have it, come back to {start}.", about: "the last sighting; what happened; {prize}; who saw anything"}
    endings:
      - route: stealth
        text: You are back at {start} with {prize}, and everybody talks at once. How it came to be at {inner} is never explained, and {keeper} gets the blame.
        when: [{has: $prize}, {at: $start}]

escape:
  heroes: true
  like: [escape from somewhere, break out of prison, we are trapped somewhere and must get out, locked in somewhere overnight, flee from someone, get away without being caught, stranded somewhere, sneak out of somewhere, survive and find a way out, wake up in a locked room, stuck somewhere, shipwrecked or marooned]
  aim: get away from {start}
  titles: ["Out of {start}", "Away from {start}"]
  brief: "{Foe}, {foe_role}, means you to stay, and you won't get far without {prize}."
  takes: {start: [place], foe: [being]}
  words: {inner: the way out, inner_look: "The air is different here, and there is nothing more in the way."}
  asked: {inner: Exit, prize: Object needed to get away, foe: Who keeps you here}
  last: [door, both]
  long: true
  bargain: Then a way is left open for you, and you take it.
  exposure: Nobody is left with any wish to keep you, and you walk out in plain view.
  adventure:
    people:
      $guide: {wants: "to see somebody get out, even if it has to be you"}
      $foe: {wants: "to keep you where you are, and well away from {den}"}
    things:
      $prize: {at: middle, hidden: true}
    facts:
      $terms: {text: "Search {prize_at} for {prize}, and then make for {inner}. {Witness} knows the way."}
      $whereabouts: {text: "You can reach {inner} from {inner_at}.", about: "the way out; {inner}"}
    endings:
      - route: stealth
        text: You are out, with {prize}, and nobody is following. {Guide} stays behind to cover for you, and will have to answer to {foe}.
        when: [{has: $prize}, {at: $inner}]
  force:
    text: With {foe} down, you simply walk out. You will be hunted for it.
    when: [{down: $foe}, {at: $inner}]

negotiation:
  like: [persuade someone to agree, convince someone to change their mind, make peace between two sides, negotiate a treaty or a deal, settle a feud or a quarrel, someone is on strike and refuses to work, get permission from someone, win someone's heart, reconcile someone with someone, talk someone out of it, they cannot agree who gets something, arrange a marriage, ask someone for forgiveness, persuade someone to leave or to give something up, make friends with someone, cheer someone up, haggle with someone over the price, demand better pay, apologise to someone]
  aim: bring {foe} to an agreement
  titles: ["A Word with {foe}", "The Matter of {matter}"]
  brief: It all hangs on {foe}, {foe_role}, who has withdrawn to {inner} and will see nobody.
  about: foe
  takes: {foe: [being], start: [place]}
  asked: {foe: Who must be persuaded, inner: Private retreat, prize: Gift to offer}
  last: [door]
  bargain: Then you are given everything that you asked for.
  exposure: "{Foe} is in no position to refuse anything now."
  adventure:
    people:
      $foe: {at: inner, attitude: wary, wants: "to be asked properly, with {prize} as a token, and with {elder} to vouch for you", won_by: [{gave: $prize}, {gave: $proof}]}
      $witness: {wants: "{gift}, and for {prize} to stay at {prize_at}"}
    things:
      $prize: {at: middle, hidden: true, look: "{Witness} will be sorry to see this go."}
    facts:
      $terms: {text: "{Foe} will agree only when won round, at {inner}, and only if {elder} is already on your side. It would help to bring {prize}."}
      $whereabouts: {text: "Search {prize_at}, and you will find {prize}.", about: "the place to look; {prize}", from: [$witness, $keeper, $record]}
    endings:
      - route: goodwill
        text: "With {elder} to vouch for you, {foe} gives way at last. You set out to {aim}, and it is done. But {witness} was never consulted, and it is {witness} who loses by it."
        when: [{knows: $terms}, {ally: $elder}, {ally: $foe}, {at: $inner}]

contest:
  heroes: true
  like: [win the competition, a race against a rival, enter the tournament, beat the champion, compete for first prize, a bake-off or a talent show, win the election, the big match or the final, an audition, pass the test, a duel or a wager, underdogs in the championship]
  aim: win {matter}
  titles: ["{matter}", "First Place"]
  brief: It will be settled at {inner}, and everybody expects {foe}, {foe_role}, to win.
  takes: {foe: [being, against, ""], start: [place]}
  words: {prize: a champion's kit, inner: the contest ground, inner_look: "A space has been cleared, and a crowd is gathering round it."}
  asked: {foe: Rival, inner: Contest venue, prize: Object needed to win, elder: Judge}
  last: [open]
  bargain: Then your rival withdraws, pleading a cold, and the day is yours.
  exposure: Your rival is struck off the list, and the day is yours.
  adventure:
    people:
      $foe: {wants: "to win at any price, and to keep everybody away from {den}"}
    things:
      $prize: {at: middle, hidden: true}
      $victory: {name: first place, at: inner, behind: $final, look: There is only the one.}
    obstacles:
      $final:
        name: the final round
        aliases: [contest, competition, final]
        look: "{Foe} has set a mark that will be very hard to beat unprepared."
        difficulty: great
        opened_by: [{has: $prize, knows: $weakness}]
        fails: It is not good enough, and the crowd lets you know.
    facts:
      $terms: {text: "To be sure of the final round you need {prize}, and to know {foe}'s weak point. {Witness} has watched {foe} for years."}
      $whereabouts: {text: "Search {prize_at}, and you will find {prize}.", about: "the place to look; {prize}", from: [$witness, $keeper, $record]}
      $weakness:
        text: "{Foe} always starts too fast, and has nothing left for the finish."
        about: winning tactics; how to win; {foe}'s weak point
        from: [$witness, $den]
    endings:
      - route: skill
        text: You set out to {aim}, and you have, in front of everybody. {Foe} walks off alone, and will be an enemy from now on.
        when: [{past: $final}]

defence:
  like: [defend somewhere from someone, protect something against an attack, someone is coming to destroy somewhere, hold out against the siege, stop someone before it is too late, save somewhere from being closed or demolished, a flood or a storm threatens somewhere, an invasion, keep something safe until morning, prevent the disaster, protect somewhere from the rising water, someone is attacking somewhere, someone has surrounded somewhere, survive the night against the horde, someone plans to ruin somewhere, guard someone from an assassin]
  aim: keep {start} safe from {threat}
  titles: ["The Stand at {start}", "Against {threat}"]
  brief: The stand against {threat} will be made at {start}, and it can't be made without {prize}.
  about: threat
  takes: {threat: [any, from, against], start: [place], foe: [being]}
  words: {threat: what is coming, prize: a cache of materials}
  asked: {start: Place to protect, prize: Object needed to stop it}
  last: [hidden, door]
  bargain: Then it is all called off, and you hear no more of {threat}.
  exposure: With everybody pulling together, {threat} can do no harm.
  adventure:
    people:
      $foe: {wants: "to see {start} given up, and to keep everybody away from {den}"}
      $keeper: {wants: "{gift}, last seen at {gift_at}, before lifting a finger"}
    facts:
      $terms: {text: "Bring {prize} back to {start}, with {keeper} on your side, and you can hold off {threat}. {Witness} knows where to look."}
    endings:
      - route: preparation
        text: With {prize} in place and {keeper} beside you, you hold {start} against {threat}. There was nobody to spare for {outer1}, and the damage there will be long in mending.
        when: [{has: $prize}, {ally: $keeper}, {at: $start}]
  force:
    text: With {foe} down, there is no more to fear from {threat}. But others saw how it was done, and will try the same on you.
    when: [{down: $foe}, {knows: $whereabouts}, {at: $start}]

hunt:
  like: [slay the beast that terrorises somewhere, hunt down someone, defeat someone, kill someone, take revenge on someone, capture the outlaw, drive out the monster, overthrow the tyrant, bring someone to justice, banish the evil spirit, catch the runaway animal, track someone, a pet has escaped and must be caught]
  aim: get the better of {foe_role}
  titles: ["The Hunt for {matter}", "{matter}"]
  brief: "{Foe}, {foe_role}, has gone to ground, and is more than a match for you as you are."
  about: foe
  never: thing
  instead: search
  takes: {foe: [being, "", "on", against, down, out]}
  asked: {foe: Quarry, inner: Lair, prize: Object needed to win}
  last: [hidden, both]
  bargain: Then {foe} goes away for good, and you are left holding the field.
  exposure: Nobody will shelter {foe} after that, and it is soon over.
  adventure:
    people:
      $foe: {at: inner, wants: "to be left alone, and to keep everybody away from {den}"}
    things:
      $prize: {at: middle, hidden: true}
    facts:
      $terms: {text: "Nobody has got the better of {foe} without {prize}. Search {prize_at}, and ask {witness} about the rest."}
      $whereabouts: {text: "{Foe} is at {inner}, beyond {inner_at}.", about: "the trail; where {foe} is; {inner}", from: [$witness, $inner_at, $den]}
      $knack: {from: [$witness, $den, $keeper]}
      $weakness:
        text: "{Foe} never looks up, and can be taken by surprise by anybody who has {prize}."
        about: winning tactics; {foe}'s weak point
        from: [$den, $witness]
    endings:
      - route: cunning
        text: You come on {foe} from above, with {prize}, and it is over in a moment. But it is plain who told you how, and {witness} will have to leave for good.
        when: [{has: $prize}, {knows: $weakness}, {at: $inner}]
  force:
    text: "{Foe} is beaten, and will trouble nobody again. Whatever {foe} might have told you goes unsaid."
    when: [{down: $foe}]

undertaking:
  like: [repair something in time, organise the party, put on a show, cook the dinner, build something, make something for someone, find a cure, break the curse, learn how to do it, get everything ready for the big day, open a shop, gather the ingredients, something has broken down, finish the work, an ordinary day goes wrong, help someone to finish something, fix something, grow something, invent something, plan a surprise, get everyone back together, clean up somewhere before someone arrives]
  aim: put things right at {start}
  titles: ["{matter}", "The Trouble with {matter}"]
  brief: It can't be done without {prize}, and {foe}, {foe_role}, would rather it weren't done at all.
  takes: {guide: [being, ""]}
  words: {prize: a box of essentials}
  asked: {witness: Expert}
  last: [hidden, door, both]
  bargain: Then {prize} and every other help is yours, and you {aim} after all.
  exposure: Help comes from all sides after that, and you {aim} after all.
  adventure:
    facts:
      $terms: {text: "Bring {prize} back to {start}, and get {witness} to help. Nobody else has the skill."}
    endings:
      - route: preparation
        text: With {prize} to hand and {witness} to show you how, you {aim} after all. But {keeper} had been counting on {prize} too, and must go without.
        when: [{has: $prize}, {ally: $witness}, {at: $start}]
