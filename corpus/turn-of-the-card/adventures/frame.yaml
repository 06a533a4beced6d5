# The world for a format-1 save with a premise of its own. Slots in braces are filled, and a capital in a
# slot's name capitalises it. Everything else has to suit any setting.
title: "{title}"
premise: "{premise}"
goal: "{goal}"
opening: "{Foe} stands in your way, and time is short. It begins at {start}, where {ally} knows more than they say."
lost: "The last chance goes by, and {foe} has won. What you set out for is beyond reach now."
hero: scout
armory: {light: Knife 2, heavy: Machete}
start: start
carrying: [supplies]
finds: [a length of cord, a scrap of cloth, a small mirror, an empty flask, a sharp sliver, a lucky charm, a bent hook, a spare strap]
names: [Ash, Marin, Teo, Sabe, Orrel, Nia, Corvin, Ilse]

places:
  start:
    name: "{start}"
    aliases: [starting point, beginning]
    look: "Everything here looks ordinary, and is working hard at it. The way on leads to {road}."
    details:
      - Sounds carry farther than they should.
      - Whatever could be shut has been shut.
    exits: [meeting-place, road]
  meeting-place:
    name: the meeting place
    aliases: [meeting spot, gathering place]
    look: An out-of-the-way corner where news and favours change hands.
    details:
      - There are three ways out, all well worn.
      - Old messages have been scratched over older ones.
    favours: [Connections]
    exits: [road]
  road:
    name: "{road}"
    aliases: [road, trail]
    look: "The way divides here. One branch runs toward {lair}, and one toward {secret}."
    details:
      - There are fresh scuff marks underfoot.
      - There is far too much cover on both sides.
    favours: [Sneaking]
    exits: [approach, {to: secret, behind: wreckage}]
  secret:
    name: "{secret}"
    aliases: [ruin, ruins]
    look: Somebody tried to destroy something here, and left the job half done.
    details:
      - The damage is recent.
      - Everything that could be tipped over has been.
    favours: [Investigation]
    exits: [{to: hideout, hidden_until: runaway}]
  hideout:
    name: the hideout
    aliases: [hiding place, shelter]
    look: A cramped space that cannot be seen from three steps away.
    details:
      - The days have been counted off in scratches.
      - There is just room to lie down.
    exits: [{to: back-way, hidden_until: way-in}]
  approach:
    name: the approach
    aliases: [entrance, front, way in]
    look: "The last open stretch before {lair}. Anything that crosses it can be seen."
    details:
      - Whatever gave cover has been cleared away.
      - Many tracks go in, and fewer come out.
    hampers: [Sneaking]
    exits: [{to: lair, behind: sentries}]
  back-way:
    name: the back way
    aliases: [hidden way, secret way]
    look: "A narrow, forgotten route that comes out inside {lair}."
    details:
      - It is a tight fit, and gets tighter.
      - Every sound from inside arrives here a moment late.
    favours: [Sneaking]
    exits: [{to: lair, behind: trap}]
  lair:
    name: "{lair}"
    aliases: [lair, stronghold]
    look: Everything here is arranged around one purpose, and the work is nearly done.
    details:
      - Nothing is out of place.
      - The way out looks farther than it did coming in.

people:
  ally:
    name: "{ally}"
    aliases: [local, ally]
    pronouns: they
    role: a wary local
    at: start
    manner: Speaks low, and checks behind you between sentences.
    says: Not so loud. Who else knows that you are here?
    wants: "to be free of {foe}, and to have a lost keepsake back"
    attitude: wary
    won_by: [{gave: keepsake}, {knows: informer}]
    traits: Psychology fair
  go-between:
    name: the go-between
    aliases: [go-between, dealer, trader]
    pronouns: they
    role: a dealer in news, whom everybody listens to
    at: meeting-place
    manner: Counts off every favour on their fingers, cheerfully.
    says: The greeting is free. After that we keep score.
    wants: to end up on the winning side, with something valuable in hand
    attitude: wary
    won_by: [{gave: valuables}, {gave: record}]
    traits: Connections great
  thug:
    name: "{thug}"
    aliases: [thug, attacker, henchman]
    pronouns: they
    role: "the strong arm of {foe}"
    at: road
    manner: Gives orders of one word, and then repeats them.
    says: Back. Back.
    wants: to stop all meddling, and for once to be properly rewarded
    attitude: hostile
    difficulty: good
    won_by: [{gave: valuables}, {knows: expendable}]
    traits: Melee fair
    weapon: club 2
  deserter:
    name: the deserter
    aliases: [deserter, runaway]
    pronouns: they
    role: "a former servant of {foe}"
    at: hideout
    manner: Jokes bitterly, and winces when it hurts.
    says: If you have come to finish me, there is a queue.
    wants: something to eat, and something for the wound
    attitude: wary
    won_by: [{gave: supplies}, {gave: dressings}]
    traits: Sneaking good
  foe:
    name: "{foe}"
    aliases: [enemy, foe, villain]
    pronouns: they
    role: the one behind it all
    at: lair
    manner: Explains patiently, as if you had already agreed.
    says: You have come a long way to be reasonable.
    wants: to win at any cost, and to leave no record of how
    attitude: hostile
    won_by: [{gave: record}]
    traits: Hand Weapons good, Grit good
    weapon: blade 3

things:
  supplies:
    name: a bundle of supplies
    aliases: [supplies, food, bundle]
    look: Enough for two days, or one hungry stranger.
  dressings:
    name: a roll of dressings
    aliases: [dressings, bandages]
    at: start
    look: Clean, and left out as if somebody expected you.
    helps: [Medical]
  tools:
    name: a set of tools
    aliases: [tools, toolkit]
    at: meeting-place
    look: Made for mending things, and worn by opening them.
    helps: [Mechanical, Security]
  cudgel:
    name: a heavy cudgel
    aliases: [cudgel, stick]
    at: road
    look: It was part of something else until recently.
    weapon: "2"
  token:
    name: a token of passage
    aliases: [token]
    at: thug
    look: "It bears the mark of {foe}, and is worn smooth with showing."
  orders:
    name: some half-destroyed orders
    aliases: [orders, remains]
    at: secret
    look: The beginning and the end are gone. The middle is bad enough.
  valuables:
    name: a stash of valuables
    aliases: [valuables, stash, loot]
    at: secret
    hidden: true
    look: Small, portable, and missed by somebody.
  vest:
    name: a protective vest
    aliases: [vest, armor, armour]
    at: hideout
    look: It stopped most of what was aimed at its last owner.
    armor: 1
  record:
    name: a damning record
    aliases: [record, proof, evidence]
    at: deserter
    look: "Everything that {foe} has done, and to whom, in order."
  keepsake:
    name: a worn keepsake
    aliases: [keepsake, memento]
    at: lair
    look: "It belongs to somebody dear to {ally}, and has been kept as a threat."
  linchpin:
    name: the linchpin
    aliases: [linchpin, lynchpin, prize]
    at: lair
    behind: safeguard
    look: Smaller than you expected. The whole scheme turns on it.

facts:
  cover-up:
    text: "{Foe} tried to destroy something at {secret}, and left in a hurry."
    about: "where to begin; {foe}; {secret}; the trail; rumours"
    from: [ally, go-between, road]
  runaway:
    text: "A deserter is hiding close to {secret}, with a record of all that {foe} has done."
    about: "people who got away; the deserter; the hideout; witnesses; the record"
    from: [orders, thug]
  way-in:
    text: "A forgotten back way runs from the deserter's hideout into {lair}."
    about: "getting inside; the back way; another entrance; {lair}; avoiding the sentries"
    from: [deserter, hideout]
  weak-point:
    text: "The whole scheme fails if its linchpin is carried from {lair} to {secret}, where it was made."
    about: "a weakness; the linchpin; the scheme; sabotage; the plan"
    from: [deserter, record]
  informer:
    text: "{Ally} has been reporting your every move, because {foe} holds somebody dear to them."
    about: "who can be trusted; the spy; the informer; {ally}; the keepsake"
    from: [record, keepsake, foe]
  expendable:
    text: "{Foe} means to be rid of every helper once the work is done, starting with {thug}."
    about: "what happens afterwards; the helpers; {thug}; loyalty; why the deserter ran"
    from: [deserter, record]
  rising:
    text: "The go-between will turn everyone against {foe}, given the record, the informer's name, and {ally} on your side."
    about: "getting help; allies; the people; spreading the word; an uprising"
    from: [go-between, ally, deserter]
  challenge:
    text: "Beat both {thug} and {foe}, then carry the damning record to {start}, and nobody will take their place."
    about: "a straight fight; force; beating the enemy; the followers; a showdown"
    from: [ally, thug, deserter]

obstacles:
  wreckage:
    name: a heap of wreckage
    aliases: [wreckage, heap, rubble]
    look: "It blocks the way to {secret}, and it did not fall by itself."
    difficulty: fair
    opened_by: [{ally: thug}]
    fails: The heap shifts, with you in it.
    harm: 1
  sentries:
    name: a pair of sentries
    aliases: [sentries, sentry, guards]
    look: One of them is bored, and one is new.
    difficulty: good
    opened_by: [{has: token}]
    fails: The sentries throw you back and raise a shout.
    harm: 1
    summons: thug
  trap:
    name: a waiting trap
    aliases: [trap, snare]
    look: Somebody remembered the back way after all.
    difficulty: good
    tools: true
    opened_by: [{ally: deserter}]
    fails: The trap bites, and sets itself again.
    harm: 2
  safeguard:
    name: the last safeguard
    aliases: [safeguard, lock, defences]
    look: "It protects the one thing that {foe} cannot replace."
    difficulty: great
    tools: true
    opened_by: [{down: foe}]
    fails: The safeguard holds, and gives the alarm.
    summons: foe

clocks:
  scheme:
    name: Time runs out
    every: 12
    steps:
      - "Word spreads that {foe} has begun."
      - A warning has been left where you could not miss it.
      - The ways out are being closed, one after another.
      - Those who can leave are leaving.
      - "The last preparations are made at {lair}. Very little time is left."
      - {text: "The work is finished, and cannot be undone.", loses: true}
  hunt:
    name: The hunt for the deserter
    unseen: true
    every: 22
    steps:
      - {text: "{Thug} goes to ask hard questions at the meeting place.", moves: {thug: meeting-place}}
      - {text: "{Thug} goes to pick through {secret}.", moves: {thug: secret}}
      - {text: "{Thug} is called back to guard {lair}.", moves: {thug: lair}}
  errand:
    name: A private errand
    unseen: true
    every: 30
    steps:
      - {text: "{Ally} slips off to the approach, and gives no reason.", moves: {ally: approach}}
      - {text: "{Ally} hurries back to {start}, looking ill.", moves: {ally: start}}

endings:
  - route: stealth
    text: >-
      The linchpin comes apart where it was made, the scheme with it, and what you set out to do is
      done. Nobody else is hurt, but {foe} gets clean away and will remember your face.
    when: [{knows: runaway}, {knows: weak-point}, {has: linchpin}, {at: secret}]
  - route: talk
    text: >-
      The record goes from hand to hand until nobody will obey {foe}, and what you set out to do is
      done. The record names {ally} too, who stood by you in the end and can never go home.
    when: [{knows: rising}, {knows: informer}, {ally: ally}, {ally: deserter}, {gave: {record: go-between}}]
  - route: force
    text: >-
      With {foe} beaten and the record shown, the last followers scatter, and what you set out to do
      is done. They wreck all that they can as they go, and the people who must live here do not
      thank you.
    when: [{knows: challenge}, {knows: runaway}, {down: thug}, {down: foe}, {has: record}, {at: start}]
