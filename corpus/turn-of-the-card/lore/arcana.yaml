# The 22 Major Arcana. `prices`, `debts` and `dues` are parallel: row N of each is one bargain.
- id: totc.arcana.the-fool
  kind: arcana
  title: The Fool
  text: >-
    The Fool (0) shows a traveller with a bundle and a white rose, stepping toward a cliff while a
    small dog barks. Its themes are beginnings, innocence, blind luck and the leap. Like every
    Major Arcana it succeeds outright and is then turned. Turned toward the Narrator, it wins by
    not knowing the danger, and its price is whatever was overlooked: a thing dropped, a warning
    missed, an innocent who follows.
  gist: Show blind luck, a small white dog or a step off an edge. The price is something dropped or overlooked.
  asks: ["What does the Fool mean?", "Which card is beginner's luck?"]
  tables:
    themes: [beginnings, blind luck, innocence, a leap, a small white dog]
    images:
      - A small white dog trots through at exactly the right moment, and every eye follows it.
      - Only afterwards does the drop come into view, one inch from where your heel came down.
      - Somewhere a traveller is whistling, and the whole thing falls into step with the tune.
      - A vagabond's bundle drops off a passing cart, and trips the only one who might have interfered.
      - A white rose tumbles from a high ledge and lands on the one safe spot.
    prices:
      - Something with your name on it slips from a pocket and stays behind.
      - A child has seen how easy you made it look.
      - A warning was posted in plain sight, and it is only now being noticed.
      - The way back swings shut, and it has no handle on this side.
      - A cheerful stranger decides that you are lucky, and begins to follow.
    debts: [the keepsake left behind, the child who watched, the unread warning, the way back, the stranger who thinks you lucky]
    dues:
      - The thing you dropped is laid on a table in front of you, by someone who has read the name.
      - The child has tried the same trick, and is stuck halfway and calling for you.
      - What the warning promised arrives, punctual to the minute.
      - The only road out runs through the door that shut behind you.
      - Your admirer blunders in, waving, and shouts your name across the room.
- id: totc.arcana.the-magician
  kind: arcana
  title: The Magician
  text: >-
    The Magician (I) stands at a table laid with a cup, a coin, a blade and a wand, one hand
    raised and one pointing down. Its themes are skill, will, showmanship and sleight of hand. It
    succeeds outright and is then turned. Turned toward the Narrator, it makes a marvel out of
    whatever lies to hand, and its price is the price of a trick: a tool used up, a method
    exposed, an audience that wants more.
  gist: "Show sleight of hand with odds and ends: a cup, coin, blade, stick. The price is a ruined tool or an exposed trick."
  asks: ["What does the Magician mean?", "Which card is skill and trickery?"]
  tables:
    themes: [skill, will, sleight of hand, showmanship, the right tool]
    images:
      - A cup, a coin, a blade and a stick lie within reach, and they turn out to be all it takes.
      - Everyone watches the raised hand, and nobody watches the other one.
      - Smoke curls into a figure eight and hangs there until the work is done.
      - For one breath every object in the place behaves like a trained animal.
      - A coin spins on its edge from start to finish, and drops like applause.
    prices:
      - Your best tool comes out of it with a hairline crack.
      - Someone in the same trade has seen exactly how it was done.
      - The work is so fine that it might as well be signed.
      - A powerful onlooker is delighted, and expects an encore.
      - The trick needed one borrowed thing, and that thing has really vanished.
    debts: [the cracked tool, the rival who saw the trick, your signature on the job, the encore, the thing that vanished]
    dues:
      - The cracked tool snaps, with the job half done.
      - Your own trick is played on you, move for move.
      - An investigator arrives who knows your handiwork on sight.
      - Two escorts come to fetch you for a command performance, now.
      - The owner of the vanished thing wants it back, and has brought friends.
- id: totc.arcana.the-high-priestess
  kind: arcana
  title: The High Priestess
  text: >-
    The High Priestess (II) sits between a black pillar and a white one, before a veil of
    pomegranates, with a half-hidden scroll in her lap. Her themes are secrets, intuition, silence
    and thresholds. The card succeeds outright and is then turned. Turned toward the Narrator, it
    lifts the veil for a moment, and its price is knowledge: a secret learned unwillingly, a
    secret lost, or a silence that must be kept.
  gist: Show a veil lifting, a silent woman or two pillars, black and white. The price is a secret learned or lost.
  asks: ["What does the High Priestess mean?", "Which card is secrets and intuition?"]
  tables:
    themes: [secrets, intuition, silence, the veil, thresholds]
    images:
      - A curtain stirs with no wind behind it, and shows just enough.
      - A woman in blue, whom nobody saw come in, tilts her head toward the answer.
      - Between one black post and one white, there is a gap that wasn't there before.
      - Every sound drains away, and in the hush the thing is simple.
      - A half-burned page settles nearby with the one needful line still legible.
    prices:
      - Along with it comes a glimpse of something that an ally has been hiding.
      - A silent witness now knows the one thing you never tell.
      - A finger is laid to a pair of lips, and it is plainly a bargain.
      - A sealed letter comes away with you, and its owner will kill to keep it shut.
      - Half of the answer stays behind the veil.
    debts: [an ally's secret, the silent witness, a bargain of silence, the sealed letter, the missing half of the answer]
    dues:
      - Your ally has worked out what you saw, and bars the way to ask about it.
      - The silent witness speaks at last, to the worst possible listener.
      - A friend's safety hangs on the very thing you were bound not to say.
      - The letter's owner has found you, and asks softly whether the seal is whole.
      - The other half of the answer comes out, and it turns the plan upside down.
- id: totc.arcana.the-empress
  kind: arcana
  title: The Empress
  text: >-
    The Empress (III) rests on cushions in ripe wheat, crowned with twelve stars. Her themes are
    plenty, growth, care and motherhood. The card succeeds outright and is then turned. Turned
    toward the Narrator, it gives more than was asked for, and its price is the upkeep: a
    dependant, a smothering protector, a thing that will not stop growing, or somebody else's
    empty larder.
  gist: Show sudden plenty, ripe wheat, green growth or a motherly helper. The price is someone to look after, or too much of it.
  asks: ["What does the Empress mean?", "Which card is abundance?"]
  tables:
    themes: [plenty, growth, care, motherhood, harvest]
    images:
      - A broad, unhurried woman takes one look at the trouble and makes room for you.
      - Roots have been working at this very spot for years, and today they finish.
      - A sack splits overhead and grain pours down like a gold curtain.
      - The air turns warm and smells of bread, and everything hard goes a little soft.
      - Twelve small lights come on in a ring, and under them is more than enough.
    prices:
      - Someone small and hungry comes with it, and has nowhere else to go.
      - A formidable matriarch now counts you as one of her own.
      - What came so freely was a poor family's whole store.
      - The thing that has been started keeps on spreading.
      - There is far too much of it to hide.
    debts: [a mouth to feed, the matriarch's claim, a family's empty larder, the thing still spreading, a conspicuous windfall]
    dues:
      - The small one in your care has wandered off toward the danger.
      - The matriarch has decided that this is too risky for you, and has locked the doors.
      - The eldest of that hungry family steps out, thin and armed.
      - What you started has spread across the only way forward.
      - Word of your windfall has travelled, and the first claimants are outside.
- id: totc.arcana.the-emperor
  kind: arcana
  title: The Emperor
  text: >-
    The Emperor (IV) sits in armor on a stone throne carved with rams' heads, with bare mountains
    behind him. His themes are authority, order, fathers and borders. The card succeeds outright
    and is then turned. Turned toward the Narrator, it brings the weight of rank to bear, and its
    price is obedience: an order to follow, a name on a list, a crackdown that falls on others.
  gist: Show iron authority, a stone seat, a ram's head or a barked order. The price is obedience owed to someone in power.
  asks: ["What does the Emperor mean?", "Which card is authority?"]
  tables:
    themes: [authority, order, command, fathers, stone]
    images:
      - A grey-bearded voice barks one order, and everything in earshot obeys.
      - A seal stamped with a ram's head catches the light, and resistance ends.
      - The ground itself seems to come to attention, square and solid as a throne.
      - Boots halt in unison somewhere near, and the moment is yours to command.
      - An old rule that nobody ever repealed turns out to be on your side.
    prices:
      - The one who rules here has allowed it, and wants that understood.
      - Your name goes into an official ledger, underlined.
      - A curfew comes down on the whole district.
      - A junior guard will be broken for letting it happen.
      - Several frightened people now look to you for orders.
    debts: [the ruler's favor, your name in the ledger, the curfew, the disgraced guard, people awaiting your orders]
    dues:
      - A sealed order arrives from the ruler, and it cuts straight across your plans.
      - An official runs a finger down a list, stops, and looks up.
      - A curfew patrol turns the corner and calls a halt.
      - The disgraced guard has found you, and has nothing left to lose.
      - Your followers have acted on what they thought you wanted.
- id: totc.arcana.the-hierophant
  kind: arcana
  title: The Hierophant
  text: >-
    The Hierophant (V) blesses two kneeling acolytes, with crossed keys at his feet. His themes
    are tradition, teaching, ritual and institutions. The card succeeds outright and is then
    turned. Turned toward the Narrator, the old way works exactly as taught, and its price is
    membership: a vow, a tithe, a confession, or the anger of the faithful.
  gist: Show an old ritual, crossed keys, a bell or a teacher's words. The price is a vow or dues owed to an institution.
  asks: ["What does the Hierophant mean?", "What does the Pope card do?"]
  tables:
    themes: [tradition, ritual, teaching, institutions, crossed keys]
    images:
      - A bell tolls, and from long habit every head in the place bows.
      - Two crossed keys are scratched just here, left by someone who knew the way.
      - An old teacher's dullest lesson turns out to be true in every word.
      - A slow procession passes, and its chanting covers everything.
      - A robed elder lifts two fingers in blessing, and the matter is closed.
    prices:
      - An old order takes what just happened as a vow.
      - Something sacred has been trodden on in the doing.
      - A collector of tithes notes down one tenth of whatever comes of this.
      - Your old teacher will be made to answer for it.
      - A devout bystander hurries away to confess what they saw.
    debts: [a vow to the order, the sacrilege, the tithe, your teacher's good name, a bystander's confession]
    dues:
      - Two members of the order arrive to hold you to your vow.
      - The faithful have gathered across your path, and they are not singing.
      - The tithe is called in, and they have chosen which tenth.
      - Your teacher has been taken for questioning, and sends a one-word message.
      - The confessor knows everything, and names a penance.
- id: totc.arcana.the-lovers
  kind: arcana
  title: The Lovers
  text: >-
    The Lovers (VI) stand in a garden beneath an angel, between a fruit tree with a serpent and a
    tree of flames. Their themes are union, trust, temptation and choice. The card succeeds
    outright and is then turned. Turned toward the Narrator, two things come together perfectly,
    and the price is whatever was not chosen: a jealous third, a parted pair, a loyalty split.
  gist: Show two people or things joining perfectly, or a choice of two paths. The price is jealousy or a divided loyalty.
  asks: ["What do the Lovers mean?", "Which card is love and choice?"]
  tables:
    themes: [union, trust, choice, temptation, a pair]
    images:
      - Two people who have been quarrelling all day fall into each other's arms, and nobody looks at anything else.
      - Two halves that were made far apart meet with a click.
      - A stranger's eyes meet yours, and without a word the stranger helps.
      - The way forks under a shadow like spread wings, and one branch is suddenly clear.
      - Two sets of initials inside a carved heart mark the very spot.
    prices:
      - Someone who thought they came first with you has seen otherwise.
      - A devoted pair end up on opposite sides of it.
      - A helper from the other camp has now risked everything for you.
      - Two people each believe that you have promised them the same thing.
      - The other chance, the one not taken, closes for good.
    debts: [a jealous friend, the parted pair, the helper in the enemy's camp, one promise made twice, the road not taken]
    dues:
      - The jealous friend has been talking to your enemies.
      - One of the parted pair arrives, desperate, and demands help to reach the other.
      - Your helper has been found out, and there is little time.
      - Both people come to collect on the promise in the same minute.
      - Someone who was waiting down the other road has come to ask why you never came.
- id: totc.arcana.the-chariot
  kind: arcana
  title: The Chariot
  text: >-
    The Chariot (VII) carries an armored victor under a starry canopy, drawn by one black sphinx
    and one white. Its themes are speed, drive, conquest and control. It succeeds outright and is
    then turned. Turned toward the Narrator, nothing can stand in the way, and the price is
    momentum: someone run down, someone left behind, a trail of wreckage, no way to stop.
  gist: Show unstoppable speed, wheels, or a black and a white beast pulling together. The price is what gets run down or left behind.
  asks: ["What does the Chariot mean?", "Which card is speed and victory?"]
  tables:
    themes: [speed, drive, victory, control, wheels]
    images:
      - Something heavy on wheels thunders past and clears the way.
      - Two strays, one black and one white, bolt ahead as if in harness.
      - Everything that was pulling apart suddenly pulls in one direction.
      - Sparks stream overhead like a canopy of stars, and nothing slows.
      - A drumming like hooves comes up through the ground and carries the moment with it.
    prices:
      - A bystander is knocked flat in the rush, and doesn't get up.
      - Someone who was counting on you can't keep pace.
      - The trail it leaves could be followed in the dark.
      - Your means of getting home is shaken half to pieces.
      - A proud champion takes it as a challenge.
    debts: [the bystander run down, the one left behind, a trail of wreckage, the battered ride home, the champion's challenge]
    dues:
      - The injured bystander's brother has caught up with you.
      - The one you outran turns up, in the other side's company.
      - Pursuers come straight down the trail you left.
      - Your ride gives out, far from anywhere safe.
      - The champion pulls across your path and demands a race.
- id: totc.arcana.strength
  kind: arcana
  title: Strength
  text: >-
    Strength (VIII; XI in older decks) shows a woman in a garland gently closing a lion's jaws.
    Its themes are courage, patience, endurance and the tamed beast. It succeeds outright and is
    then turned. Turned toward the Narrator, calm masters fury, and the price is strain: an old
    injury woken, a beast only half tamed, a rage that goes looking for someone weaker.
  gist: Show a lion, or something fierce calmed by a gentle hand. The price is strain, or a beast only half tamed.
  asks: ["What does Strength mean?", "Which card has the lion?"]
  tables:
    themes: [courage, patience, gentleness, endurance, the lion]
    images:
      - The thing resists like a lion, and then like a lion lays down its head.
      - A growl from somewhere close sinks, by degrees, into a purr.
      - A chain of wilted flowers holds where iron would have snapped.
      - A carved lion looks on, its jaws worn smooth by patient hands.
      - All the fury in the place runs up against one quiet moment, and breaks.
    prices:
      - Something in your shoulder gives a small, ominous click.
      - A dangerous creature has taken a liking to you.
      - The anger that was turned aside goes looking for someone weaker.
      - A bully has been made to look tame in public.
      - Word goes round that you can bear anything.
    debts: [the strained shoulder, the half-tamed beast, the anger turned aside, the humbled bully, a name for bearing anything]
    dues:
      - The strained shoulder seizes, just as there is weight to hold.
      - The beast has followed you here, and takes a friend for a threat.
      - The one who caught that anger instead of you is carried in.
      - The bully is back, with a crowd to watch this time.
      - Someone sets down a terrible burden in front of you and walks away.
- id: totc.arcana.the-hermit
  kind: arcana
  title: The Hermit
  text: >-
    The Hermit (IX) stands alone on a snowy peak in a grey cloak, with a staff and a lantern that
    holds a star. His themes are solitude, searching, wisdom and guidance. The card succeeds
    outright and is then turned. Turned toward the Narrator, one small light shows the way, and
    the price is isolation: lost time, lost touch, a recluse dragged into the open.
  gist: Show a single lantern in the dark, or a lone old guide. The price is being cut off from help.
  asks: ["What does the Hermit mean?", "Which card has the lantern?"]
  tables:
    themes: [solitude, searching, wisdom, a lantern, guidance]
    images:
      - Every light fails but one, and that one falls exactly where it is needed.
      - An old figure in grey points with a staff and shuffles on.
      - The world draws back until there is only the task, in a small ring of lamplight.
      - Someone lived here alone for years, and left notes on the wall.
      - Far up and far off a lantern swings twice, and gives the bearing.
    prices:
      - Your line to the people who would come for you goes dead.
      - It has taken much longer than it seemed to.
      - A recluse's hiding place now stands open to anyone.
      - That one light could be seen for miles.
      - A friend called for you while it lasted, and got no answer.
    debts: [the broken line to your friends, the lost hour, the recluse's refuge, the light seen from afar, a friend's unanswered call]
    dues:
      - Help was sent, but to the place where you were last heard from.
      - The other side has used your lost hour, and is here first.
      - The recluse turns up homeless, with hunters close behind.
      - Whoever saw the light has finished walking toward it.
      - The friend you didn't answer has gone in alone.
- id: totc.arcana.wheel-of-fortune
  kind: arcana
  title: Wheel of Fortune
  text: >-
    The Wheel of Fortune (X) turns in the clouds with a sphinx on top, one creature rising and
    another falling. Its themes are luck, cycles, fate and reversal. It succeeds outright and is
    then turned. Turned toward the Narrator, an absurd coincidence does the work, and the price is
    the rest of the turn: luck taken from someone else, an enemy lifted up, a fall to come.
  gist: Show a spinning wheel and a wild coincidence. The price is bad luck landing on someone else, or an enemy rising.
  asks: ["What does the Wheel of Fortune mean?", "Which card is luck and fate?"]
  tables:
    themes: [luck, cycles, fate, reversal, coincidence]
    images:
      - A loose wheel rolls in from nowhere, wobbles, and topples onto exactly the right thing.
      - Three unrelated accidents happen in the one order that helps.
      - Somewhere a great gear turns by one tooth, and top and bottom change places.
      - A gambler's shout goes up nearby, at the same instant that your number comes in.
      - A weathervane spins in still air and stops, pointing your way.
    prices:
      - The bad luck meant for you lands on a friend.
      - The same turn lifts a petty enemy into a high place.
      - Someone had bet everything on your failing.
      - Nobody who saw it will ever believe that it wasn't rigged.
      - The wheel is still turning, and you are now at the top.
    debts: [a friend's run of bad luck, an enemy's promotion, the ruined gambler, a name for cheating, the wheel's downward turn]
    dues:
      - Your unlucky friend is in the wrong place again, and this time it is serious.
      - The person in charge here turns round, and it is your old enemy.
      - The ruined gambler has come to win it back by force.
      - Someone calls you a cheat, loudly, just when you need to be trusted.
      - Three small accidents happen in the one order that hurts.
- id: totc.arcana.justice
  kind: arcana
  title: Justice
  text: >-
    Justice (XI; VIII in older decks) sits robed in red with an upright sword and level scales.
    Its themes are truth, law, balance and consequence. It succeeds outright and is then turned.
    Turned toward the Narrator, everyone gets exactly what they have earned, and so the price is
    exact too: evidence left, an old offence reopened, like taken for like.
  gist: Show scales coming level, an upright sword or a truth exposed. The price is evidence against the hero, or like for like.
  asks: ["What does Justice mean?", "Which card has the scales?"]
  tables:
    themes: [truth, law, balance, consequence, the scales]
    images:
      - A pair of scales trembles nearby and comes dead level.
      - A blade of light falls straight down and divides the true from the false.
      - Somebody's old shortcut, taken to save a few coins, fails today in your favor.
      - A sound like a gavel cracks through the place, and the thing is decided.
      - One weight drops and another rises, by precisely as much.
    prices:
      - One perfect piece of evidence is left at the scene.
      - An old offence of yours comes to light along with the rest.
      - Someone blameless is arrested for it.
      - An honest officer lets it pass, once, and says so.
      - Something of equal worth is marked to be taken from you.
    debts: [the evidence, the reopened case, the one wrongly accused, the officer's one warning, like for like]
    dues:
      - The evidence is produced, neatly labelled, before witnesses.
      - A warrant for the old offence is served, here and now.
      - The wrongly accused is to be sentenced within the hour, unless someone speaks.
      - The honest officer steps into your path, and this is the second time.
      - A bailiff arrives with a list that has one item on it.
- id: totc.arcana.the-hanged-man
  kind: arcana
  title: The Hanged Man
  text: >-
    The Hanged Man (XII) dangles calmly by one ankle from a living tree, with a halo round his
    head. His themes are surrender, waiting, sacrifice and seeing things upside down. The card
    succeeds outright and is then turned. Turned toward the Narrator, it wins by letting go, and
    the price is something given up or somebody left hanging.
  gist: Show something hanging upside down by a rope, or a still pause that reveals the answer. The price is a sacrifice or delay.
  asks: ["What does the Hanged Man mean?", "Which card is sacrifice?"]
  tables:
    themes: [surrender, waiting, sacrifice, a new angle, a rope]
    images:
      - Seen upside down in a puddle, the whole problem is obvious.
      - A rope snags, swings, and holds everything in the air for exactly long enough.
      - Time hangs by one ankle, and in the pause the thing comes right.
      - A coat dangling from a beam turns slowly, and its sleeve points the way.
      - The moment the struggle stops, the knot falls open.
    prices:
      - Something you treasure has to stay behind, wedged in the works.
      - An ally is left dangling in your place.
      - Another urgent matter must now wait, and it can't.
      - To your own side it looks exactly like treachery.
      - A stranger takes the fall without being asked, and smiles at you.
    debts: [the treasure given up, the ally left hanging, the matter left waiting, a traitor's name, the stranger who took the fall]
    dues:
      - The very thing you gave up is the one thing needed here.
      - Your ally's grip is failing, and word of it reaches you now.
      - The matter that waited has gone bad, and is at the door.
      - Your own people have met without you, and have voted.
      - The stranger who took the fall sends word of what it will cost.
- id: totc.arcana.death
  kind: arcana
  title: Death
  text: >-
    Death (XIII) rides a pale horse in black armor, under a banner with a white rose, while the
    sun rises between two towers. Its themes are endings, change and clearing away. It succeeds
    outright and is then turned; it does not kill the character who plays it. Turned toward the
    Narrator, it ends the problem for good, and the price is that something else ends too: a life,
    a friendship, a refuge, a name.
  gist: Show a pale horse, a white rose or a final, cold stillness. The price is that something else ends for good.
  asks: ["What does the Death card mean?", "Does the Death card kill my character?"]
  tables:
    themes: [endings, change, clearing away, a pale horse, a white rose]
    images:
      - A pale horse stands where no horse should be, and watches until it is over.
      - A cold draught passes through, and the obstacle simply comes to the end of its life.
      - White petals blow across the ground, and behind them everything is still.
      - Every clock within hearing stops on the same tick.
      - A tall shadow goes by at a walking pace, and even the mighty step aside.
    prices:
      - An old watchman, who had no part in this, sits down and doesn't rise.
      - The name you have been living under is finished.
      - The one place where you were always welcome will never open again.
      - A long friendship ends, without a word, in a single look.
      - Word goes out that you died here.
    debts: [the old watchman's death, your dead name, the lost refuge, the ended friendship, the report of your death]
    dues:
      - The watchman's daughter, dressed in black, has one question for you.
      - Someone asks for you by the dead name, and won't be put off.
      - The people who sheltered in that lost place are on your doorstep.
      - The only person who can help is the one who is no longer your friend.
      - Your heirs have already given away the thing you need.
- id: totc.arcana.temperance
  kind: arcana
  title: Temperance
  text: >-
    Temperance (XIV) is an angel pouring water between two cups, with one foot on land and one in
    a pool. Its themes are balance, patience, mixture and healing. It succeeds outright and is
    then turned. Turned toward the Narrator, the measure is exactly right, and the price is
    compromise: a share given away, a truce to keep, a supply run dry.
  gist: Show water poured between two cups, or opposites mixed in perfect measure. The price is a compromise or a supply run dry.
  asks: ["What does Temperance mean?", "Which card is balance and moderation?"]
  tables:
    themes: [balance, patience, mixture, healing, two cups]
    images:
      - Water runs from one vessel to another without losing a drop, and sets the pace.
      - Two things that should never mix blend into just what is wanted.
      - Heat and cold meet in a breath of steam shaped like wings.
      - With one foot on dry ground and one in the wet, the balance is perfect.
      - A brimming cup stands through all of it and never spills.
    prices:
      - It uses the last of something that can't be had here.
      - Half of the gain must go to a rival.
      - A truce comes with it, and binds you as much as them.
      - Both sides now believe that you are secretly theirs.
      - The pressure hasn't gone, but has only been poured somewhere else.
    debts: [the empty flask, a rival's half share, the truce, a foot in both camps, the pressure poured elsewhere]
    dues:
      - Someone is hurt, and the flask that would have helped is dry.
      - Your rival arrives for the half share, with a measuring cup.
      - Your enemy strolls by within arm's reach, safe under the truce.
      - Both camps send for you at once, each to move against the other.
      - The place that took the pressure bursts.
- id: totc.arcana.the-devil
  kind: arcana
  title: The Devil
  text: >-
    The Devil (XV) squats horned on a black block, above two captives whose chains are loose
    enough to lift off. Its themes are temptation, bondage, appetite and bargains. It succeeds
    outright and is then turned. Turned toward the Narrator, it makes the thing wonderfully easy,
    and the price is a hold over the character: a favor owed, blackmail, a gift with a chain on it.
  gist: Show a horned shadow, a loose chain or a smiling stranger's easy offer. The price is a hold someone gains over the hero.
  asks: ["What does the Devil mean?", "Which card is temptation?"]
  tables:
    themes: [temptation, chains, appetite, bargains, a horned shadow]
    images:
      - A smiling stranger has already seen to it, and waves away any thanks.
      - A chain slides off by itself, as though it had only ever been for show.
      - The light throws a horned shadow on the wall, and the shadow lends a hand.
      - There is a whiff of struck matches, and it all becomes shamefully easy.
      - Somebody's private vice has left the way wide open.
    prices:
      - A calling card appears in your pocket, with one favor written on it.
      - Someone unpleasant saw everything, and has proof.
      - A weak soul has been pushed back into an old habit to make it happen.
      - The worst person in town now thinks of you as a partner.
      - A gift comes with it that can't be thrown away.
    debts: [one favor to be named later, the blackmailer's proof, a weak soul's relapse, an unwanted partner, the gift that always comes back]
    dues:
      - The smiling stranger is here to name the favor, and it concerns a friend.
      - A copy of the proof arrives, with a price and a deadline.
      - The one who relapsed has sold what they know about you.
      - Your partner has done something dreadful in both your names.
      - The gift begins to ring, loudly, and leads its maker straight to you.
- id: totc.arcana.the-tower
  kind: arcana
  title: The Tower
  text: >-
    The Tower (XVI) is struck by lightning, its crown blown off and two figures falling from the
    flames. Its themes are sudden ruin, upheaval, revelation and fallen pride. It succeeds
    outright and is then turned. Turned toward the Narrator, it gets its way by bringing something
    down, and the price is the wreckage: people trapped, a fire, an alarm, a power left vacant.
  gist: Show lightning, fire or something tall crashing down. The price is the wreckage and whoever is caught in it.
  asks: ["What does the Tower mean?", "Which card is disaster?"]
  tables:
    themes: [sudden ruin, lightning, upheaval, revelation, a fall]
    images:
      - Lightning hits the tallest thing in sight, and for one white instant nothing is in the way.
      - A crack runs from the ground to the roof, and what seemed permanent gives.
      - High above, something like a crown tips off its perch and comes down in sparks.
      - One small support lets go, and then everything that leaned on it.
      - Every window bursts at once, and the glass falls like burning rain.
    prices:
      - Under the wreckage, somebody begins to knock.
      - A small fire has started where nobody can reach it.
      - Every alarm for a mile wakes up.
      - Someone great has been brought low, and saw who did it.
      - The ground you will have to come back over is no longer sound.
    debts: [whoever is under the wreckage, the hidden fire, the general alarm, the fallen magnate, the cracked foundations]
    dues:
      - The one who was dug out of the wreckage points at you.
      - Smoke rolls in, for the hidden fire has found its way here.
      - The cordon raised by that alarm closes across the way out.
      - The fallen magnate has spent the last of a fortune on finding you.
      - The weakened floor groans, and tilts.
- id: totc.arcana.the-star
  kind: arcana
  title: The Star
  text: >-
    The Star (XVII) shines with seven smaller ones over a woman who pours water on the land and
    into a pool. Its themes are hope, renewal, calm and guidance. It succeeds outright and is then
    turned. Turned toward the Narrator, it brings grace after the worst, and the price is other
    people's hope: a promise assumed, a following, a guard let down.
  gist: Show one bright star, clear water and sudden calm. The price is that desperate people now pin their hopes on the hero.
  asks: ["What does the Star mean?", "Which card is hope?"]
  tables:
    themes: [hope, renewal, calm, guidance, clear water]
    images:
      - Through a gap overhead, one star stands exactly over the right place.
      - Clear water wells up from nowhere and washes the difficulty loose.
      - Seven small glints line up with one great one, like a map.
      - The noise falls away, and a single bird begins to sing.
      - A still pool holds the whole night sky, and the answer is in it.
    prices:
      - A desperate onlooker now believes that you can save anyone.
      - For a moment you are lit up, plain to every watcher.
      - Your allies decide that the danger is past.
      - A well that others depend on has run dry to do it.
      - Someone far away has seen the sign, and set out toward you.
    debts: [a desperate stranger's hope, your face in the light, your allies' lowered guard, the dry well, the pilgrim on the road]
    dues:
      - The believer lays a hopeless case at your feet, at the worst of times.
      - A good likeness of your face is being passed from hand to hand.
      - Your allies are caught celebrating, with no one on watch.
      - The people of the dry well have come with empty buckets and hard faces.
      - The pilgrim arrives at last, and has been followed all the way.
- id: totc.arcana.the-moon
  kind: arcana
  title: The Moon
  text: >-
    The Moon (XVIII) hangs over a path between two towers, where a dog and a wolf howl and a
    crayfish crawls from a pool. Its themes are illusion, dreams, fear and things half seen. It
    succeeds outright and is then turned. Turned toward the Narrator, it works by confusion, and
    the price is doubt: a mistaken identity, a false detail, something woken in the deep.
  gist: Show moonlight, howling dogs and shapes that deceive. The price is a mistaken identity, or something woken in the dark.
  asks: ["What does the Moon mean?", "Which card is illusion?"]
  tables:
    themes: [illusion, dreams, fear, moonlight, howling]
    images:
      - Pale light makes everything look like something else, and the mistake is in your favor.
      - A dog howls, something wilder answers, and all attention goes that way.
      - A thin silver path appears between two dark shapes.
      - It happens as things do in dreams, with the middle part missing.
      - Mist slides across a round white light, and when it clears the thing is done.
    prices:
      - Something that was asleep down below is now awake.
      - A witness has taken you for somebody else, somebody hated.
      - One detail of what you saw here is false, and there is no telling which.
      - A second set of footprints now runs beside yours.
      - A friend has glimpsed something in you that frightens them.
    debts: [the thing that woke, the mistaken identity, the false detail, the second set of footprints, a friend's fear]
    dues:
      - Wet tracks cross the floor, for the thing that woke has come up.
      - Avengers surround you, calling you by another's name.
      - The landmark that the plan depends on isn't there, and never was.
      - The owner of the other footprints clears their throat, just behind you.
      - Your frightened friend has locked the door, with you on the wrong side.
- id: totc.arcana.the-sun
  kind: arcana
  title: The Sun
  text: >-
    The Sun (XIX) blazes over a wall of sunflowers and a laughing child on a white horse, who
    carries a red banner. Its themes are joy, clarity, vigor and open triumph. It succeeds
    outright and is then turned. Turned toward the Narrator, the success is glorious and public,
    and the price is exposure: fame, envy, and no shadow left to hide in.
  gist: Show a blaze of golden light, sunflowers or a laughing child. The price is that everyone sees, and nothing stays hidden.
  asks: ["What does the Sun mean?", "Which card is joy and triumph?"]
  tables:
    themes: [joy, clarity, triumph, warmth, sunflowers]
    images:
      - Gold light floods in, and everything is as plain as noon.
      - A child laughs out loud somewhere, and after that it can't go wrong.
      - A flash off polished metal dazzles everyone who might have interfered.
      - Every face turns your way like a row of sunflowers.
      - A red cloth catches the warm wind and streams out like a victory flag.
    prices:
      - Absolutely everybody saw.
      - The same light falls on a friend who needed to stay hidden.
      - Someone who has worked for years in your shadow stops smiling.
      - A teller of tales is already making it bigger than it was.
      - The other side now knows just how good you are.
    debts: [sudden fame, a friend's blown cover, an envious second, the tall tale, an enemy forewarned]
    dues:
      - A delighted crowd recognises you, just when you need to pass unseen.
      - The friend whose cover you burned arrives at a run, pursued.
      - Your envious second has left one small, vital thing undone.
      - Someone who believes the tall tale has staked a life on it.
      - The opposition has been doubled, in your honor.
- id: totc.arcana.judgement
  kind: arcana
  title: Judgement
  text: >-
    Judgement (XX) shows an angel's trumpet calling the dead up out of their coffins. Its themes
    are reckoning, awakening, a calling and second chances. It succeeds outright and is then
    turned. Turned toward the Narrator, something long buried rises to help, and the price is that
    the rest of the past rises too: an old enemy, an old oath, a summons.
  gist: Show a trumpet blast and something long buried rising. The price is that the hero's past comes back too.
  asks: ["What does Judgement mean?", "What does the Judgment card do?"]
  tables:
    themes: [reckoning, awakening, a calling, second chances, a trumpet]
    images:
      - A horn sounds one long note, and everything that was lying down gets up.
      - Something given up for dead stirs, and does its job one last time.
      - Lids, doors and shutters fly open all along the way.
      - A voice from high above calls out a name, and the name is yours.
      - An old failure comes round again in every detail, and this time it goes right.
    prices:
      - An enemy you thought buried has heard the call as well.
      - You are summoned to give an account of yourself, on a day to be fixed.
      - An oath from your youth is in force again.
      - Old records come up into the light, and a friend is in them.
      - Everyone who was sleeping through this affair is now awake.
    debts: [the enemy who was not dead, the summons, the old oath, the unearthed records, the sleepers woken]
    dues:
      - The enemy you buried walks in, older and very patient.
      - The day of the summons is today, and the ushers have come.
      - An old comrade holds out the token of your oath and says that it is time.
      - The records are being read aloud, and your friend's page is next.
      - Those who woke have chosen a side, and it isn't yours.
- id: totc.arcana.the-world
  kind: arcana
  title: The World
  text: >-
    The World (XXI) shows a dancer inside a laurel wreath, watched from the corners by an angel,
    an eagle, a bull and a lion. Its themes are completion, wholeness, travel and arrival. It
    succeeds outright and is then turned. Turned toward the Narrator, every piece falls into
    place, and the price is scale: distant powers take notice, and a closed circle shuts someone
    out.
  gist: Show a circle closing, a wreath or a dancer, every piece in place. The price is that greater powers take notice.
  asks: ["What does the World mean?", "Which card is completion?"]
  tables:
    themes: [completion, wholeness, arrival, a wreath, the dance]
    images:
      - Everything in sight moves together for a moment, like one long-rehearsed dance.
      - The last piece drops in, and the pattern is a perfect ring.
      - Four watchers at four corners all nod at once.
      - A green wreath slips from its nail, rolls in a circle and settles at your feet.
      - From here, for an instant, the whole map can be seen, with every road on it.
    prices:
      - A power on the far side of the world puts a pin in a map.
      - The circle closes with one of your own outside it.
      - A trusted helper considers the work finished, and starts to pack.
      - It turns out to be the last piece of somebody else's plan too.
      - Four separate parties each believe that the result is theirs.
    debts: [a distant power's notice, the one shut out, the helper who is finished, another's completed plan, four rival claims]
    dues:
      - An envoy from very far away has arrived, with an offer that is not a question.
      - The one who was shut out has found another way in, and other friends.
      - The post that your helper always kept is standing empty.
      - The plan that you completed for a stranger goes into motion all around you.
      - All four claimants arrive, by four different doors.
