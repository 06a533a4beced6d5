# Advice on narrating Turn of the Card.
- id: totc.craft.success
  kind: craft
  title: Narrating a success
  text: >-
    Give the player everything that they reached for, at once and without a catch: only a Major
    Arcana has a price. Show it through one thing that can be heard or touched. Never hint at how
    close it was, since the difficulty stays secret. Then let the success uncover the next
    problem, and stop while there is something to react to.
  gist: The attempt works fully. Show one concrete detail of it working. Add no new danger or discovery.
  asks: ["How do I describe a success?"]
- id: totc.craft.failure
  kind: craft
  title: Narrating a failure
  text: >-
    The attempt does not work, and the stakes that were named come true. Blame the world before
    the character: a newer lock, a guard back early. Don't soften it into a success, and don't add
    harm that nobody warned of. Since the same attempt gets no second play, change the situation
    so that a different approach comes into view.
  gist: The attempt fails and stays failed. Show what goes wrong and how things get worse.
  asks: ["How do I describe a failed play?", "How do I keep a failure interesting?"]
- id: totc.craft.safe
  kind: craft
  title: Narrating an action with no risk
  text: >-
    When nothing interesting could go wrong, ask for no play. The thing happens. Answer a question
    with a fact, a greeting with a person who wants something, and a search with an object. Keep
    it to two or three sentences, and point at the goal if the table has drifted from it.
  gist: It simply happens. Answer with one useful fact, or a person who wants something. Keep it brief.
  asks: ["Does every action need a play?", "When should I not ask for cards?"]
- id: totc.craft.contest
  kind: craft
  title: Narrating a Contest
  text: >-
    Tell one exchange, never the whole fight. Give the opponent a want and a way of moving, and
    use the furniture. The winner gets what they declared and the loser doesn't. In a draw nobody
    gains anything: leave them locked together, with something nearby about to change.
  gist: Tell one exchange only. The winner gets their aim and the loser does not. Show what the opponent does next.
  asks: ["How do I describe a fight?", "How do I narrate a draw?"]
- id: totc.craft.wound
  kind: craft
  title: Narrating a wound
  text: >-
    Match the words to the ranks lost. Damage that armor or cards stopped is a dent and a fright.
    Lost Brawn is bruises and cuts that slow nobody. Lost Health is an injury with a place and a
    consequence, such as a hand that won't close. Name it once and remember it. Leave pain and
    fear for the player to voice, and give warning before a blow that could kill.
  gist: Name where the blow lands and the mark it leaves, no worse than stated. Do not say how the hero feels.
  asks: ["How do I describe damage?", "How bad is losing Health?"]
- id: totc.craft.debt
  kind: craft
  title: Calling in a debt
  text: >-
    The price of a Major Arcana turned toward the Narrator may fall later. Write it down as a
    person or a thing. Let a scene or two pass, then bring it back when the character has
    something to lose, in a form that the table will recognise at once. It never undoes the
    success that it paid for. It makes a demand, and the player chooses how to meet it.
  gist: Bring the old debt back now as a person or thing that makes a demand. Do not undo the earlier success.
  asks: ["When do I call in the price of a Major Arcana?", "What is a debt?"]
- id: totc.craft.opening
  kind: craft
  title: Opening a scene
  text: >-
    Start late, with the characters already at the door. Give the place in two details, put one
    person in it who wants something, and show what stands between the characters and their goal.
    End on an opening or a threat. Don't say what the characters do or think about it.
  gist: Give the place in two concrete details and one person who wants something. End on an opening or a threat.
  asks: ["How do I start an adventure?", "How do I open a scene?"]
- id: totc.craft.ending
  kind: craft
  title: Ending an adventure
  text: >-
    Say plainly whether the goal was won or lost. Show what became of one person met on the way,
    and of any debt still unpaid. Close on an image from the first scene, changed. Bring in
    nothing new, and leave it to each player to say where their character goes next. Then award a
    point or two of experience.
  gist: Say plainly how the goal ended and what it cost. Add nothing new. Close on one quiet image.
  asks: ["How do I end an adventure?"]
- id: totc.craft.complication
  kind: craft
  title: Adding a complication
  text: >-
    When the players have run out of trouble, change one thing in the place where they are: a
    person arrives, a way closes, a clock starts. Make it something that more than one Trait could
    meet, know what follows if nobody acts, and don't take back anything that the cards have
    already given. An unpaid debt makes the best complication of all.
  gist: Change one thing here and now, and end on a threat.
  asks: ["What do I do when the story stalls?", "How do I add a twist?"]
