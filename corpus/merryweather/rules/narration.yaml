- id: mw.narrator
  kind: rule
  title: The Narrator
  status: book
  text: >-
    The Narrator is whichever player is telling the story at the moment. All four share the job. The
    Narrator fills out the Glass Skeleton's scene, describes the town and its events, plays the
    NPCs, brings in Story Principle and puts the other characters in conflict. They also keep track
    of their own time and say when it is up. Above all, they should entertain the table.
  gist: The Narrator is whoever is telling the story now; the job rotates.
  asks:
    - what does the narrator do
    - what are my duties when narrating
    - who plays the NPCs
    - who keeps track of the time
    - who tells the story
    - what's the storyteller's most important job
    - who watches the clock
    - what am I meant to do while I have the story
    - how do I run my part of a scene
    - what is the storyteller's job
    - I'm running things now, what should I do
    - who voices the townsfolk
    - what does the GM do

- id: mw.first-narrator
  kind: rule
  title: The first Narrator
  status: book
  text: >-
    The game's first Narrator is whoever has a birthday closest to the day you start, whether it has
    just passed or is still to come. A tie is settled by lot, and an AI seat is given a random
    birthday.
  gist: The player with the nearest birthday narrates first.
  asks:
    - who goes first
    - who narrates first
    - who starts the game
    - how do we pick the opening storyteller
    - what if two birthdays are equally close
    - does a birthday that just passed count as closest
    - how do we decide who kicks things off
    - who begins telling the story at the very start
    - who leads off
    - who speaks first in a new game

- id: mw.narration-cards
  kind: rule
  title: Narration Cards
  status: book
  text: >-
    The cards numbered 6 to 10 are Narration Cards. Play one face up to Grab Narration, and you are
    the Narrator for as many minutes as its number: a 7 buys seven minutes. The card returns to your
    hand when the scene ends.
  gist: A 6 to 10 buys that many minutes as Narrator.
  asks:
    - what are narration cards
    - how long do I get to narrate
    - what do the high cards do
    - how many minutes does an 8 buy
    - which cards buy time
    - what are 6 through 10 for
    - how long is my turn as storyteller
    - what's the longest I can talk on one card
    - if I put down a ten, how long do I have the floor
    - what good are my 6, 7, 8, 9 and 10
    - what does the number on a high card mean
    - what use are the big numbers
    - how many minutes of spotlight do I get
    - what do sixes to tens do

- id: mw.grab
  kind: rule
  title: Grabbing Narration
  status: book
  text: >-
    To become the Narrator you Grab Narration, by playing a Narration Card (6 to 10) face up for
    that many minutes. When a Narrator's time runs out they announce it, and any other player may
    grab. You can also grab freely during overtime. Taking over sooner is an interruption, which
    needs a vote and a buy-out. Without a Narration Card in hand you can't grab.
  gist: When the Narrator's time is up, another player takes over with a Narration Card.
  asks:
    - how do I become the narrator
    - how do I take over the story
    - what happens when the narrator's time runs out
    - who narrates next
    - how does narration pass between players
    - can I narrate if I have no high cards left
    - do we take turns in order
    - what does grab narration mean
    - I want a turn telling the story
    - when am I allowed to take the narration
    - how do I get a go at telling the story
    - I want to be the GM next
    - how does the storyteller change

- id: mw.no-second-turn
  kind: rule
  title: No two turns running
  status: book
  text: >-
    A Narrator whose time has run out may not play another Narration Card to keep going. The next
    grab must come from one of the other three, which keeps everyone involved. If none of them
    grabs, the Narrator carries on in overtime for free.
  gist: A Narrator can't buy more time; someone else must grab next.
  asks:
    - can the same person go twice
    - can I narrate twice in a row
    - can I extend my time with another card
    - can I buy more minutes when mine run out
    - may I take back-to-back turns
    - can I keep the narration by playing a second card
    - can one player hog the story
    - my minutes are over but I'm not done, can I play another card and go on
    - can the outgoing narrator grab again straight away
    - can I go twice in a row
    - may I extend my own time
    - can one person hog the spotlight back to back

- id: mw.simultaneous-grabs
  kind: rule
  title: Simultaneous grabs
  status: book
  text: >-
    When several players grab at once, the highest Narration Card wins. If the cards are equal, the
    outgoing Narrator, who can't bid, chooses between them. The losers put their cards back in their
    hands and lose nothing. Cardteller allows a short window for everyone to bid.
  gist: The highest card takes the narration, and the outgoing Narrator breaks ties.
  asks:
    - two of us want to narrate at the same time
    - who wins if we both grab
    - what if we both play the same number to take over
    - do I lose my card if I'm outbid
    - who breaks a tie for narration
    - several people slap down cards at once
    - I put down a 7 and he put down a 9, who narrates
    - I was outbid, is my card spent
    - we both threw in a ten for the next turn
    - how does bidding work
    - two people want the next turn
    - we bid the same for the spotlight
    - I was outbid, is my card wasted

- id: mw.overtime
  kind: rule
  title: Overtime
  status: book
  text: >-
    If the Narrator's time runs out and nobody Grabs Narration, the Narrator goes into overtime and
    must keep narrating. Overtime is free: it costs no cards. It lasts until another player grabs,
    which they do just by playing a Narration Card, with no vote and no buy-out.
  gist: If nobody grabs, the Narrator goes on for free until someone does.
  asks:
    - what if nobody wants to narrate next
    - my time is up and no one takes over
    - what is overtime
    - do I pay for going over my time
    - do I need a vote to take over from someone in overtime
    - can I just stop when my minutes are done
    - everyone is out of narration cards, who continues
    - the timer rang and everyone is silent
    - nobody has played a card to replace me, do I keep talking
    - how long can overtime last
    - my minutes are over and no one volunteers
    - the timer rang and nobody steps up
    - do I have to keep talking when no one takes over

- id: mw.interrupt
  kind: rule
  title: Interrupting the Narrator
  status: book
  text: >-
    You may take over before the Narrator's time is up, at a cost. Declare it, and the other three
    vote; a majority decides. Then buy out the remaining minutes by giving the Narrator Narration
    Cards worth at least that much, and play one more Narration Card for your own time. If you lack
    the cards or lose the vote, the Narrator continues and you pay nothing.
  gist: To interrupt, win a vote, buy out the minutes left, and play another card.
  asks:
    - can I interrupt the narrator
    - how do I steal narration in the middle of someone's turn
    - I have a great idea, can I cut in
    - can I take over before their time is up
    - what does it cost to butt in
    - do I lose anything if my interruption fails
    - can I hijack the story early
    - the narrator is droning on with minutes left, can I take it from them
    - can I seize the story from somebody mid-narration
    - can I cut somebody off
    - how do I steal the spotlight early
    - the storyteller is boring and I want to jump in

- id: mw.interrupt-vote
  kind: rule
  title: The vote on an interruption
  status: book
  text: >-
    When a player asks to interrupt, and has the cards to pay for it, the other three vote on it,
    the current Narrator among them. Nobody may abstain, and the majority, two of three, decides. A
    refused interruption costs nothing. No vote is needed in overtime.
  gist: Everyone but the interrupter votes, and nobody may abstain.
  asks:
    - who votes on an interruption
    - can I abstain from the vote
    - does the current narrator get a vote
    - how many votes do I need to take over
    - does it have to be unanimous
    - what if the group votes no
    - can the table refuse to let me cut in
    - do I have to vote when someone wants to cut in
    - is a simple majority enough
    - does the table need to approve my cutting in
    - can the speaker veto being cut off
    - what if they say no to my takeover

- id: mw.buy-out
  kind: rule
  title: The buy-out
  status: book
  text: >-
    A player who interrupts must give the Narrator Narration Cards totalling at least the minutes
    that the Narrator had left, and then play a further Narration Card for their own time. No change
    is given: with three minutes left, even a 9 is handed over whole. The old Narrator keeps those
    cards and may use them until the season ends. If you can't pay both parts, the interruption
    fails.
  gist: Pay the Narrator cards covering the minutes left; no change is given.
  asks:
    - how much do I pay to buy out the narrator
    - do I get change if I overpay
    - what if my card is bigger than the time remaining
    - what if I can't afford the buyout
    - who gets the cards I pay to interrupt
    - the narrator has 4 minutes left and my lowest is a 6
    - can I pay for the remaining time with story cards
    - is the ousted narrator compensated
    - he has one minute left and I only have a nine, do I get anything back
    - how many cards does interrupting take in total
    - what does the interrupted narrator receive
    - what's the price of cutting somebody off
    - how much do I owe the person that I cut short
    - is the extra refunded if I pay too much

- id: mw.scene-opener
  kind: rule
  title: Who opens a later scene
  status: house
  text: >-
    Every scene after the first begins with an open grab, in which anyone may play a Narration Card.
    If nobody does, the player in the next seat opens the scene, narrating in overtime.
  gist: Each later scene opens with a grab, or else falls to the next seat.
  asks:
    - who starts the next scene
    - who narrates at the beginning of a new scene or season
    - what if nobody wants to open the scene
    - does the narrator carry on into the following scene
    - who begins the next scene
    - after a scene break, whose go is it

- id: mw.never-narrate
  kind: rule
  title: A player who only wants to play
  status: house
  option: true
  text: >-
    A player may opt out of narrating. Whenever the job would come to them, it skips to the next
    seat. This is the default for a lone human among AI players, who may still Grab Narration when
    they want to.
  gist: A player may opt out of narrating.
  asks:
    - do I have to narrate
    - I only want to play my character
    - can a shy player skip being the narrator
    - can the AI do all the narrating
    - can I opt out of storytelling
    - I hate being the GM, can I avoid it
    - I only want to play my own kid
    - do I have to take a turn as GM
    - can I skip telling the story

- id: mw.clocks
  kind: rule
  title: Live and beat clocks
  status: house
  text: >-
    There are two ways to keep time. The live clock counts real minutes, and stops during a pause
    and while the table waits for the model. The beats clock counts each exchange as one minute, and
    is the default for solo play.
  gist: Time runs in real minutes, or at one minute an exchange.
  asks:
    - can we pause the clock
    - does the timer stop for a break
    - what is a beat
    - do we have to play in real time
    - does waiting for the AI use up my minutes
    - how is time counted when I play alone
    - can we stop the timer for food or the bathroom
    - does the timer stop for a bathroom break
    - can we play without real time pressure

- id: mw.short-scenes
  kind: rule
  title: Shorter scenes
  status: house
  option: true
  text: >-
    When it starts a game, a table may choose to make every scene shorter than the usual 40 minutes.
    All twelve scenes are still played.
  gist: A table may choose scenes shorter than 40 minutes.
  asks:
    - can we play a shorter game
    - can scenes be quicker than forty minutes
    - we don't have eight hours
    - is there a fast mode or one-shot
    - can we play a quicker version
    - we haven't got two hours
    - can the timer for scenes be turned down
