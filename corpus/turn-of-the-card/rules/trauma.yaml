- id: totc.trauma
  kind: rule
  title: Trauma
  status: book
  text: >-
    Trauma is the game's word for injury, and it belongs to the story: a smashed limb stops working,
    and pain and blood loss make everything harder. There are no hit points. To keep track, the
    Narrator says how many points of damage you take, and each point costs a rank of Brawn until
    that is Terrible, then a rank of Health. Damage beyond Terrible Health means death or a coma.
  gist: Damage costs ranks of Brawn and then Health, and matters as story.
  asks:
    - how do injuries work
    - are there hit points
    - how do I track damage
    - what happens when I get hurt or shot
    - what is trauma
    - which stats are my HP
    - what do I lose first when I'm wounded
    - what's the difference between brawn and health
    - I just took 2 points, which trait drops
    - where do I mark wounds
    - how does taking damage work
    - I got stabbed, what do I write down
    - do I have HP
    - how is getting hurt tracked

- id: totc.damage-order
  kind: rule
  title: The order damage is taken in
  status: ruling
  text: >-
    Take a hit in this order. Armor reduces the damage first, and loses a point for doing so. Next
    you may play cards against what is left. The remainder comes off Brawn until it is Terrible, and
    only then off Health.
  gist: A hit goes through armor, cards, Brawn and Health, in that order.
  asks:
    - in what order is damage applied
    - does armor count before or after cards
    - which comes off first, brawn or health
    - what are the steps when I'm hit
    - do I play cards before my vest soaks it
    - I've been hit, what are the steps
    - does protection apply before my cards

- id: totc.brawn
  kind: rule
  title: Losing Brawn
  status: book
  text: >-
    Damage comes off Brawn first, a rank for each point, until Brawn is Terrible; after that it
    comes off Health. An Ordinary character has two ranks of Brawn to lose. Lost Brawn means bruises
    and cuts that are painful but not disabling, and the character fights on at full strength.
  gist: Damage comes off Brawn first; it hurts but doesn't hinder.
  asks:
    - what happens when I lose brawn
    - how much damage before it reaches my health
    - what if my brawn hits terrible
    - do bruises and flesh wounds slow me down
    - is there a penalty for minor injuries
    - can I keep fighting after taking a hit
    - I took a couple of points of damage, what goes down
    - is brawn damage serious
    - what does it mean to be bruised and bloodied
    - do scrapes slow me down
    - what soaks up the first few points

- id: totc.lost-brawn
  kind: rule
  title: Lost Brawn as a Trait
  status: ruling
  text: >-
    Ranks of Brawn lost to damage measure only how much more you can take. When you use Brawn as a
    Trait, to brawl, lift or endure, you use its full, unhurt Aptitude.
  gist: Brawn lost to damage doesn't lower Brawn as a Trait.
  asks:
    - does damage lower my brawn for checks
    - am I weaker in a fistfight when I'm hurt
    - do I use my current or original brawn
    - do I punch softer after being beaten up
    - is my strength check worse after a beating

- id: totc.health
  kind: rule
  title: Losing Health
  status: book
  text: >-
    Once Brawn is down to Terrible, further damage comes off Health, and that is serious. Any lost
    Health is a real and probably crippling injury, such as broken bones, internal bleeding or deep
    scars, which the Narrator describes. Losing two ranks brings an Ordinary character to Terrible
    Health and the brink of death; more damage then means death or a coma.
  gist: Lost Health is a serious, crippling injury that the Narrator describes.
  asks:
    - what happens when I lose health
    - how bad is health damage
    - when do I get a serious wound
    - who decides what my injury is
    - can I break a bone or be crippled
    - what happens after my brawn is gone
    - I've lost a rank of health, how hurt am I
    - do wounds give penalties
    - how close to death am I at terrible health
    - when does an injury get serious
    - can I break a bone

- id: totc.overflow
  kind: rule
  title: Damage carries through
  status: ruling
  text: >-
    Damage from a single hit carries on from Brawn into Health, and past Health into death or coma.
    An unhurt character with Ordinary Brawn and Health survives four points, two from each, and the
    fifth point kills them or puts them in a coma. Each rank above Ordinary in either Trait allows
    one point more.
  gist: One hit runs through Brawn into Health; five points fell an Ordinary character.
  asks:
    - how much damage can an average person take
    - can one shot kill me
    - does extra damage spill over from brawn to health
    - how many points does it take to die
    - can I survive a rifle hit with no armor
    - does leftover damage carry over
    - how many points would drop an ordinary guy
    - how tough is a normal human
    - I'm all Ordinary and take 6 damage, what happens
    - how many hit points do I effectively have
    - how much punishment can I take
    - can a single shot kill me

- id: totc.brawn-first
  kind: rule
  title: Brawn absorbs even at Terrible Health
  status: ruling
  text: >-
    A character may have Terrible Health while Brawn is above Terrible, as happens when Brawn heals
    first. Brawn still absorbs damage first. Only points that get past it bring death or a coma.
  gist: Even at Terrible Health, only damage that gets past Brawn is fatal.
  asks:
    - my health is terrible but my brawn has recovered, does a hit kill me
    - does brawn still protect me at terrible health
    - is any scratch fatal when my health is at the bottom

- id: totc.death
  kind: rule
  title: Death or coma
  status: book
  text: >-
    A character whose Health is already Terrible, and who takes further damage that Brawn can't
    absorb, either dies or falls into a coma. The Narrator chooses which.
  gist: Damage past Terrible Health means death or coma, as the Narrator chooses.
  asks:
    - when does my character die
    - how do you get killed
    - what happens if I'm hit at terrible health
    - who decides if I'm dead or in a coma
    - can player characters die
    - what happens when I run out of health
    - what happens at zero HP
    - can I be knocked unconscious
    - both my brawn and health are terrible and I'm hit again
    - is it possible to be killed outright
    - is there a death save
    - can my hero be killed
    - what happens when I run out of everything and get hit again

- id: totc.coma
  kind: rule
  title: Coma
  status: book
  text: >-
    A character in a coma must reach a hospital within half an hour (30 minutes). If they do, there
    is a 10 percent chance of a partial recovery and a 3 percent chance of a full one. In any other
    case the Narrator decides their fate.
  gist: Hospital within half an hour gives 10% for partial recovery and 3% for full.
  asks:
    - can I wake up from a coma
    - what are the odds of recovering from a coma
    - how fast do we need to get to a hospital
    - my friend is comatose, how do we save them
    - what's the chance of a full recovery
    - how long do we have to get an unconscious character to the ER
    - what percentage of coma patients survive
    - we got her to the hospital in time, what now
    - what if we don't reach a hospital in 30 minutes
    - will he ever wake up
    - how quickly must we get her to a doctor

- id: totc.cards-for-trauma
  kind: rule
  title: Cards against damage
  status: book
  text: >-
    At the moment you are hit, you may play cards to reduce the damage. Each Wand or Pentacle takes
    off one point, or two if it is a Royal (Knave, Knight, Queen or King). You may play several, and
    may Burn cards of other suits in the hope of a match. A Major Arcana cancels all of it. Damage
    reduced to zero leaves you unhurt. Cards can't be played afterwards to heal a wound already
    taken.
  gist: When hit, each Wand or Pentacle cancels one damage, or two if Royal.
  asks:
    - can I use cards to reduce damage
    - which suits block damage
    - how do I soak a hit
    - can I play cards later to heal
    - how much damage does a queen of wands stop
    - can swords or cups prevent injury
    - can I burn cards to lessen a wound
    - I just got shot, can anything in my hand help
    - can I undo damage I took earlier with a card
    - can I spend a wand so the hit hurts less
    - can a pentacle I draw next turn fix my wound
    - how do I mitigate or prevent incoming damage
    - how many cards can I play against one hit
    - can I use my hand to soak a blow
    - how do I lessen an incoming wound

- id: totc.major-for-trauma
  kind: rule
  title: A Major Arcana against damage
  status: book
  text: >-
    Play a Major Arcana as you are hit, and all of that hit's damage is negated, however great: some
    stroke of luck saves you. A Major used in this way isn't turned, so it carries no price.
  gist: A Major played when hit cancels all the damage, and isn't turned.
  asks:
    - can a major arcana save me from a hit
    - does a trump cancel all damage
    - how do I survive a lethal shot
    - do I have to turn a major used against damage
    - is there a way to ignore a hit completely
    - could the Empress or the Star stop a bullet
    - can I play the Tower when I'm shot to take nothing
    - does a major block a rifle round completely
    - can a trump save me from a bullet
    - is there a cost for cancelling a hit with a special card

- id: totc.empty-hand-trauma
  kind: rule
  title: Taking a hit with no cards
  status: book
  text: >-
    If you are hit while your hand is empty, you may draw one card from the deck and use it against
    the damage. A Wand or Pentacle takes off one point, or two if Royal, and a Major Arcana takes
    off all. Any other card does nothing, and isn't Burned.
  gist: With no cards, draw one against the damage; it isn't Burned.
  asks:
    - I'm hit and have no cards, what can I do
    - can I reduce damage with an empty hand
    - can I draw from the deck to soak damage
    - out of cards and being shot
    - I just took damage with nothing in my hand, is there any hope
    - I'm wounded and holding nothing, any hope

- id: totc.armor
  kind: rule
  title: Armor
  status: book
  text: >-
    Each point of armor cancels one point of damage from a hit, before cards, Brawn or Health come
    into it. Armor wears out: every hit that it soaks lowers its rating by one, however big the hit,
    and at zero it is useless. So armor of 3 turns a 5-point hit into 2, and is then armor of 2.
  gist: Each point of armor stops a point of damage; each hit wears off one.
  asks:
    - how does armor work
    - does armor wear out or degrade
    - how many hits can my vest take
    - how much damage does armor absorb
    - does my protection break
    - what happens to my kevlar after it stops a bullet
    - is armor subtracted from damage
    - does my vest stay at full strength through a fight
    - I have 2 armor and take 3 damage, what gets through
    - how quickly is armor used up
    - how does protection work
    - does my gear degrade as it takes hits

- id: totc.armor-table
  kind: rule
  title: Armor table
  status: book
  text: >-
    Rating (points of protection) and weight for each kind of armor. Class IV Kevlar armor system:
    rating 6, 8 kg. Class IIIa Kevlar vest: rating 5, 4 kg. Class II Kevlar vest: rating 3, 2 kg.
    Full plate: rating 8, 34 kg. Chainmail: rating 4, 11 kg. Leather: rating 2, 6 kg.
  gist: Each kind of armor lists its rating and its weight.
  asks:
    - what armor is available
    - how much does a kevlar vest protect
    - what's the best armor
    - how heavy is full plate
    - chain mail stats
    - what's the rating of leather armor
    - how much does a bulletproof vest weigh
    - which body armor is lightest
    - how good is a suit of plate mail
    - how many kilograms is each armor
    - class II versus class IV kevlar
    - what protection can I wear
    - what's the best protection
    - how good is a bulletproof vest

- id: totc.bleeding
  kind: rule
  title: Bleeding and shock
  status: book
  text: >-
    A wound that costs Health can keep getting worse through blood loss and shock. Until it is
    treated and stabilized, the Narrator may check from time to time whether the character declines,
    and may allow a Push to hold on. Left alone, it can kill.
  gist: Untreated Health wounds may worsen until they are stabilized.
  asks:
    - can I bleed out
    - do wounds get worse over time
    - what happens if nobody treats my injury
    - how does shock work
    - how do I stop the bleeding
    - do I need first aid or stabilizing
    - can I push to hang on while losing blood
    - he's been lying wounded with no doctor, does he deteriorate
    - can I die of my injuries after the fight
    - is there ongoing damage
    - do I need bandaging

- id: totc.bleeding-play
  kind: rule
  title: The Health play for bleeding
  status: house
  text: >-
    While a character's Health wound is untreated, the Narrator may call for a play of Health,
    Standing or Pushing as usual. Failure costs one more rank of Health.
  gist: A bleeding character may be asked for a Health play; failure costs a rank.
  asks:
    - what check do I make for bleeding
    - how much do I lose if I fail a bleeding check
    - which trait resists blood loss

- id: totc.healing
  kind: rule
  title: Healing
  status: book
  text: >-
    Brawn recovers at one rank a day, and Health at one rank a week. These are rough guides that the
    Narrator may lengthen or shorten to fit the injury. Some harm is permanent: a lost limb or a
    severed spine won't mend. Cards can't be spent to heal.
  gist: Brawn heals a rank a day, and Health a rank a week.
  asks:
    - how do I heal
    - how long does recovery take
    - how fast does brawn come back
    - how long to get a rank of health back
    - can injuries be permanent
    - does resting restore me
    - when will I be back on my feet
    - can I regrow a lost arm
    - how many days until my bruises are gone
    - I'm down a few ranks of health, how much downtime do I need
    - how long am I laid up
    - what's the natural recovery rate
    - do I get better overnight
    - how many weeks in bed
    - does resting help
    - how quickly do wounds mend
    - can I cure myself with a card

- id: totc.partial-recovery
  kind: rule
  title: A partial recovery
  status: house
  text: >-
    A character who makes only a partial recovery from a coma loses one rank of Health for good.
  gist: A partial recovery costs a rank of Health for good.
  asks:
    - what does a partial recovery cost
    - I woke from the coma only partly healed

- id: totc.between-adventures
  kind: rule
  title: Between adventures
  status: house
  text: >-
    Thirty days pass before the next adventure. Characters heal for that long, and their armor is
    mended.
  gist: Thirty days of rest pass between adventures.
  asks:
    - do my wounds carry over to the next adventure
    - is my armor repaired between adventures
    - is there downtime between stories
    - do we start the sequel injured
