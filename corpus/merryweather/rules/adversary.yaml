- id: mw.adversary
  kind: rule
  title: The Adversary
  status: book
  text: >-
    The Adversary is the game's villain: an almost mythic evil that stalks the characters and wants
    only to destroy them. It figures in every season. In summer they learn that it exists and what
    it can do. In autumn they first see it, and it gets a face card like any Key NPC. In winter it
    hunts them and they learn how to beat it. In spring they destroy it in the Ancient, or are
    destroyed.
  gist: The Adversary is the near-mythic enemy that hunts the characters all year.
  asks:
    - what is the adversary
    - who is the villain or big bad
    - what does the monster want
    - how does the enemy develop over the seasons
    - who are we up against
    - who creates the antagonist
    - what are we up against
    - is something chasing us all year
    - what does the evil thing want with us

- id: mw.adversary-reveal
  kind: rule
  title: When the Adversary appears
  status: book
  text: >-
    The Adversary is first seen in season 2 scene 3, the last scene of autumn. There the Narrator
    introduces it like any Key NPC, by playing a face card, with the negative disposition. Before
    that it gets no card and stays out of sight; summer shows only its effects.
  gist: The Adversary is unseen, and has no card, until season 2 scene 3.
  asks:
    - when does the adversary first appear
    - can I show the monster in the first session
    - when does the villain get a face card
    - how is the adversary introduced
    - when do we first see the big bad
    - does the adversary have an archetype
    - how early can I put the adversary on screen
    - do I play a card for the adversary in season 1
    - can I have the creature show its face in the first session
    - is it too early to bring the killer on stage
    - at what point does the enemy turn up in person

- id: mw.harming-adversary
  kind: rule
  title: Harming the Adversary
  status: book
  text: >-
    Only its weakness can defeat the Adversary. The characters discover that in season 3 scene 3,
    and can use it only in the game's last scene. Any other attempt to hurt or kill it fails
    outright, without a Challenge Pull.
  gist: Nothing harms the Adversary except its weakness, in the last scene.
  asks:
    - can we kill the adversary early
    - can I attack or shoot the monster
    - do normal weapons hurt the villain
    - what if I win a pull to wound the adversary
    - how do we defeat the adversary
    - can we fight it before we know its weakness
    - is the big bad invincible
    - can we run it over, burn it or blow it up before spring
    - can the adversary be injured at all
    - I hit the demon with a bat, does it do anything
    - could we finish the enemy off early
    - what if we set the creature on fire
    - is the villain invincible

- id: mw.weakness
  kind: rule
  title: The Adversary's weakness
  status: book
  text: >-
    The Adversary has a single weakness, the only means of destroying it. The book doesn't say what
    it is: the table invents it, and the characters discover it in season 3 scene 3, the last of
    winter, from a Key NPC who knows. It is put to use in the final show-down.
  gist: The one way to destroy the Adversary is learned in season 3 scene 3.
  asks:
    - what is the adversary's weakness
    - when do we learn how to kill the monster
    - who decides the villain's weak spot
    - how do we find out how to beat it
    - when do we discover what can stop it
    - does the villain have an Achilles heel
    - who makes up the creature's kryptonite
    - what is the enemy vulnerable to

- id: mw.escape
  kind: rule
  title: Escaping the Adversary
  status: book
  text: >-
    If you lose a Challenge Pull whose stakes put you in the Adversary's grasp, it can kill you.
    Give the Narrator a face card, and your character barely gets away, often badly wounded. If you
    have no face card, you may give up your entire hand instead, and are out until the next scene.
  gist: When caught, give the Narrator a face card, or else your whole hand.
  asks:
    - the adversary caught me, what can I do
    - how do I avoid being killed by the monster
    - what does it cost to escape
    - can I sacrifice a card to survive
    - I lost a pull against the villain, am I dead
    - how do I get away when it grabs me
    - it has hold of me and I lost the pull, is there a way out
    - am I hurt if I slip away from the adversary
    - it has got hold of me, how do I wriggle free
    - what does it cost to survive being seized by the villain
    - the creature is about to eat me, any way to save myself
    - it grabbed me and I have no picture cards

- id: mw.out
  kind: rule
  title: Giving up your hand and being out
  status: book
  text: >-
    A player caught by the Adversary with no face card may sacrifice their entire hand, laying it
    face up on the table. The character hides or runs far away, and is out for the rest of the
    scene. When the next scene begins, the player picks the hand up again and plays on.
  gist: With no face, lay down your whole hand and sit out until the next scene.
  asks:
    - the monster has me and I have no face cards
    - what happens if I sacrifice my whole hand
    - how long am I out
    - when do I come back after hiding
    - do I get my hand back after giving it up
    - what does being out mean
    - caught by the adversary with no faces left, what are my options
    - when can I rejoin play
    - I threw down everything to survive, am I benched for long
    - when can I rejoin after fleeing
    - how long do I sit on the sidelines

- id: mw.while-out
  kind: rule
  title: What a player who is out may do
  status: house
  text: >-
    Being out doesn't take away your vote on interruptions, but you can't Grab Narration, buy Story
    Principle or make a Challenge Pull. If three players are out at once, the scene may be ended
    early.
  gist: While out you keep your vote, and lose grabs, purchases and pulls.
  asks:
    - can I vote while I'm out
    - can I narrate or buy things while sitting out
    - what if everyone is out
    - what can I do while my character is hiding
    - I gave up my hand to escape, do I still have a say in votes
    - can I play story cards after sacrificing my hand
    - what may I still do from the sidelines
    - I'm benched, can I spend anything
    - nearly everybody has fled, do we stop the scene

- id: mw.death
  kind: rule
  title: Death
  status: house
  text: >-
    A character caught by the Adversary dies if the player chooses not to pay for an escape, or has
    neither a face card nor a hand to give. The player stays in the game and still takes turns as
    Narrator.
  gist: A caught character who doesn't pay dies; their player still narrates.
  asks:
    - can my character die
    - what do I do after my character is killed
    - am I eliminated if I die
    - what if I have nothing left to sacrifice
    - can I choose to let my character die
    - can a dead character's player still narrate
    - my character was killed, am I out of the game
    - is death permanent
    - can a kid really be killed
    - my teenager is dead, am I eliminated
    - is there permadeath
    - do I keep playing after I'm eaten

- id: mw.ending
  kind: rule
  title: How the game ends
  status: book
  text: >-
    The game ends in spring, the fourth season, when the characters return to the Ancient for a
    show-down. Either they overcome their fears and destroy the Adversary by its one weakness, or it
    destroys them. They must defeat it there to survive the year.
  gist: In spring the friends destroy the Adversary in the Ancient, or it destroys them.
  asks:
    - how do we win
    - how does the game end
    - can we lose
    - what's the goal of the game
    - where do we have to defeat the adversary
    - what happens at the end of the year
    - what counts as victory
    - do the kids ever get home
    - what's the goal, in the end
    - can the whole group lose
    - how does it all wrap up

- id: mw.finale
  kind: rule
  title: The finale
  status: house
  option: true
  text: >-
    In the last scene each surviving character makes one deadly Challenge Pull that uses the
    Adversary's weakness, with another player narrating. The Adversary is destroyed if at least half
    of them succeed. It triumphs if fewer do, or when every character is dead. Characters who are
    out come back for it. As an option, the table may simply declare the ending instead.
  gist: Every survivor risks a last pull, and half of them must succeed.
  asks:
    - how is the final battle resolved
    - how many of us need to succeed to beat the adversary
    - does everyone pull in the showdown
    - can we just decide the ending ourselves
    - what if everybody dies
    - two of us survive to the showdown, how many must win their pull
    - how is the last battle decided
    - how many wins do we need against the final boss
    - what do we each do at the climax
