- id: totc.about
  kind: rule
  title: What Turn of the Card is
  status: book
  text: >-
    Turn of the Card is a role-playing game in which a group makes up a story together, in any
    setting or genre it likes. One person is the Narrator and everyone else is a Player with one
    character. Risky actions are settled by the characters' Traits and a Tarot deck; no dice are
    rolled. The game is named for the choice of which way to turn a Major Arcana. Paul Abeyta and
    Jefferson Lee created it (version 3.0, 2013), with contributions from Mark Rybus and Kristen
    Stewart.
  gist: A shared story in any setting, settled with Traits and a Tarot deck.
  asks:
    - what is this game about
    - who wrote the game
    - who are the authors or designers
    - what is a role-playing game
    - do we roll dice
    - what setting or genre is it for
    - why is it called Turn of the Card
    - which edition is this, and when was it published
    - who created or invented this
    - give me an overview for a newcomer
    - give me the elevator pitch
    - what genre is this for
    - who made this game

- id: totc.players
  kind: rule
  title: The Players
  status: book
  text: >-
    There are two roles at the table, Player and Narrator, and all but one person are Players. Each
    Player creates one of the story's main characters, sees the world through that character's eyes
    and decides what they attempt. The Players' choices drive the action, and the strengths that
    they gave their characters suggest how to tackle a problem. The Narrator supplies the opposition
    that makes those choices matter, so nobody knows the ending beforehand.
  gist: Each Player creates one main character and decides what that character attempts.
  asks:
    - what do the players do
    - what is my role as a player
    - what are the two roles
    - what's the difference between a player and the narrator
    - who are the main characters
    - who drives the story

- id: totc.narrator
  kind: rule
  title: The Narrator
  status: book
  text: >-
    One person is the Narrator, the game master. The Narrator describes each scene, voices the
    supporting characters and puts obstacles in the Players' way. The chief duty is consequence:
    whatever the characters do, the world answers with something lively and often dangerous. When
    the story stalls, the Narrator may throw in a twist or plot device. The Narrator also sets the
    difficulty and suit of each Push, and settles disputes.
  gist: The Narrator describes the world, plays everyone else and delivers consequences.
  asks:
    - what does the narrator do
    - what is the GM's job
    - who runs the game
    - who plays the NPCs and villains
    - can the game master add plot twists
    - what should the GM do when the story stalls
    - who describes the world
    - is there a dungeon master
    - what am I responsible for if I'm running it
    - how do I GM this
    - what's the GM's job
    - I'm running it, what do I do
    - who plays the bad guys

- id: totc.have-fun
  kind: rule
  title: The three big rules
  status: book
  text: >-
    Three rules, the Big Three, outrank all others. Rule 1, Have Fun: enjoying yourselves is the
    whole purpose of playing. Rule 2, Story First: the Narrator may bend or break any rule for the
    sake of a better story. Rule 3, Last Word: the Narrator settles every dispute, and play goes on.
  gist: Have Fun, Story First and Last Word outrank every other rule.
  asks:
    - what are the most important rules
    - what are the big three
    - what is rule number one
    - is there a golden rule
    - what's the point of the game
    - how do you win

- id: totc.story-first
  kind: rule
  title: Story First
  status: book
  text: >-
    Story First is the second of the three big rules. When a rule gets in the way of a good story,
    the story wins: the Narrator may bend, add to, ignore or break any rule to keep things
    interesting.
  gist: The story outranks the rules, and the Narrator may bend them for it.
  asks:
    - can the narrator break the rules
    - can the GM ignore a rule
    - what matters more, the story or the rules
    - is the narrator allowed to fudge things
    - can we bend a rule if it makes a better scene
    - what is rule 2
    - can the GM change or make up rules
    - my GM overrode a rule for drama, is that allowed
    - are the rules optional
    - can the GM ignore the book
    - are house rules fine
    - may we bend things for drama

- id: totc.overrule
  kind: rule
  title: Who may overrule
  status: house
  text: >-
    Under Story First, a human Narrator may overrule any result or rule. The overrule is a move like
    any other, and the game's log records it. An AI Narrator has no such power: it must accept what
    the cards decide.
  gist: A human Narrator may overrule anything, on the record; an AI Narrator never can.
  asks:
    - can the AI cheat
    - can the computer narrator change a result
    - can a human GM override the cards
    - how do I overrule an outcome
    - does the AI fudge results
    - is an override recorded
    - can the computer GM fudge a result
    - can the GM undo what the cards said

- id: totc.last-word
  kind: rule
  title: Last Word
  status: book
  text: >-
    Last Word is the third of the three big rules. When people disagree about a rule or about the
    story, the Narrator decides and that decision is final. Accept it and keep playing, with no hard
    feelings.
  gist: The Narrator settles every dispute, and play moves on.
  asks:
    - who settles arguments
    - we disagree about a rule, who decides
    - who has the final say
    - can I appeal the GM's call
    - what if I think the narrator's ruling is wrong
    - how are disputes handled
    - the table is arguing, what now
    - two players read a rule differently, whose call is it
    - we're arguing about a ruling
    - who has final say

- id: totc.table-size
  kind: rule
  title: How many can play
  status: book
  text: >-
    Two people are enough, one of them the Narrator. The game is at its best with three to six
    players. Beyond six the table gets noisy, and beyond ten you may want a second Narrator.
    Cardteller seats two to seven, each of them human or AI.
  gist: Two can play; three to six players is best.
  asks:
    - how many players do we need
    - can we play with just two people
    - what's the best group size
    - is there a maximum number of players
    - our group is huge, is that too many
    - when do we need a second GM
    - can I play solo or one on one
    - what's the minimum headcount
    - there are twelve of us, will it work
    - is it OK with only me and a friend
    - how many friends can I invite
    - does it work one on one
    - is eight people too many

- id: totc.deck
  kind: rule
  title: The deck and what else you need
  status: book
  text: >-
    You need a standard Tarot deck of 78 cards: 22 Major Arcana, and four suits (Swords, Wands, Cups
    and Pentacles) of 14 cards each, running from Ace to 10 and then Knave, Knight, Queen and King.
    Everyone draws from that one deck. Pens and paper are useful for notes and maps. No dice are
    needed.
  gist: Play needs a 78-card Tarot deck, and pens and paper.
  asks:
    - what do we need to play
    - what kind of deck does it use
    - how many cards are in the deck
    - can we use regular playing cards
    - how many major arcana are there
    - what materials or supplies should I bring
    - how many cards in each suit
    - does everybody share one deck
    - do I have to buy special cards
    - will any tarot deck do
    - what do I need to buy to play
    - will an ordinary pack work
    - do we roll anything

- id: totc.traits
  kind: rule
  title: Traits
  status: book
  text: >-
    A Trait names something that a character can do, such as Driving or Sneaking. Traits are
    deliberately broad, and creative uses are welcome: Driving also covers plotting an escape route,
    choosing a suitable vehicle or knowing what a used car is worth. Each Trait has an Aptitude,
    which says exactly how well the character does it. So the Trait is what you can do, and the
    Aptitude is how good you are at it.
  gist: A Trait is a broad ability, and may be stretched to anything related.
  asks:
    - what is a trait
    - what's the difference between a trait and an aptitude
    - can I use a skill creatively for something related
    - how broad are skills
    - can I use Driving for things other than driving
    - how strictly are traits interpreted
    - can I stretch a skill to cover something else
    - what are my stats
    - can I use a trait to know about a subject rather than do it
    - could my skill apply to a loosely connected task
    - how broad is a skill
    - what's the difference between a skill and its level

- id: totc.aptitudes
  kind: rule
  title: The Aptitude ladder
  status: book
  text: >-
    Every Trait is rated on a ladder of eight Aptitudes. From worst to best they are Terrible, Poor,
    Ordinary, Fair, Good, Great, Incredible and Peerless. One step on the ladder is a rank. Any
    Trait that you haven't raised is Ordinary, and nothing goes above Peerless or below Terrible.
  gist: Terrible, Poor, Ordinary, Fair, Good, Great, Incredible, Peerless.
  asks:
    - what are the skill levels in order
    - list the aptitudes
    - how many ranks are there
    - is Fair better than Good
    - what comes after Great
    - what's one step above Ordinary
    - what is the lowest rating
    - what is the highest level
    - what is a rank
    - is Poor worse than Terrible
    - what does the ladder look like
    - what's between Good and Incredible
    - which is higher, Good or Great
    - rank the levels from worst to best
    - what level is a skill that I didn't pick
    - can I try something untrained
    - put the ratings in order

- id: totc.aptitude-meanings
  kind: rule
  title: What each Aptitude means
  status: book
  text: >-
    Terrible: no talent at all, and attempts end in disaster. Poor: a little under average; success
    is possible but a struggle. Ordinary: an everyday person's unimpressive competence. Fair:
    trained, but not yet tested by experience. Good: an experienced professional, an expert who
    keeps calm and can improvise. Great: a scarred veteran who seldom errs. Incredible: famous for
    it, and does it by reflex. Peerless: among the very few best alive, at the limit of what humans
    can do. Those are the eight Aptitudes, from lowest to highest.
  gist: Ordinary gets by, Fair is trained, Good is professional, Great a veteran, Peerless the best alive.
  asks:
    - what does it mean to be Good at something
    - how skilled is Fair
    - what does Peerless mean
    - what level is a professional or expert
    - what rank is an average person
    - how bad is Terrible
    - what rating would a veteran have
    - what aptitude fits a trained rookie with no experience
    - describe Incredible
    - what does Poor represent
    - what is the best in the world rated
    - what kind of person is Great at a trait
    - what would someone with an Ordinary rating be like
    - what's the real-world equivalent of each rank
    - how does Fair compare to Good in practice
    - what rating would a professional have
    - how skilled is an average person
