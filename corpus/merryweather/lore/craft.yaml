# Advice on narrating Merryweather.
- id: mw.craft.voice
  kind: craft
  title: The voice of Merryweather
  text: >-
    Merryweather is a quiet suburb where impossible things are a matter of routine. Report them in
    the tone of a neighbor giving directions. Use plain words and household nouns: carports,
    casseroles, extension cords. One wrong detail in an ordinary picture is worth ten, and nobody
    in town finds it odd. Don't call anything eerie or mysterious, and don't explain.
  gist: Use plain, deadpan words and household nouns. Put one impossible detail in an ordinary suburb, and never explain it.
  asks: ["What is the tone of Merryweather?", "How do I make the town feel strange?"]
- id: mw.craft.beat
  kind: craft
  title: Narrating in beats
  text: >-
    Narrate two to four sentences, then stop. Answer what the players just did, change one thing,
    and end on something that they can react to: a question from an NPC, a door, a sound coming
    closer. Serve the scene's purpose. What the characters say, feel and decide belongs to their
    players.
  gist: Answer what the friends just did, change one thing, and stop on something they can react to. Never speak or decide for them.
  asks: ["How long should I narrate before stopping?", "What do I say when I am the Narrator?"]
- id: mw.craft.pull
  kind: craft
  title: Narrating a Challenge Pull
  text: >-
    Call for a pull only when failing would be interesting. The player says what success brings,
    and the Narrator says what failure brings, before any card is pulled. Afterwards tell exactly
    those stakes. A tie is a success with a cost, so name the cost. Leave the shift of emotion for
    the player to show.
  gist: Tell exactly the stakes that came true, in one concrete picture. Do not soften a failure or spoil a success.
  asks: ["How do I describe the result of a pull?", "What makes good stakes?"]
- id: mw.craft.principle
  kind: craft
  title: Bringing in a Story Principle
  text: >-
    A player who buys a Story Principle wants to use it now, so put it in the very next beat, by
    name and within reach. A noun can be a place, a prop or a person. An adjective belongs on
    something that already matters. Give it one odd detail, and bring it back in a later scene,
    when it is free.
  gist: Put the named thing in the scene now, by name and within the friends' reach, with one odd detail.
  asks: ["How do I work a Story Principle into the story?"]
- id: mw.craft.adversary
  kind: craft
  title: Playing the Adversary
  text: >-
    Until autumn's third scene, show only what the Adversary leaves behind. Once it is seen, keep
    its look, its archetype and one habit the same every time. It is never hurried and never
    explains itself. Attempts to harm it simply fail until its weakness is used in the show-down.
    Say so before a pull that could put a character in its grasp.
  gist: Keep the Adversary calm, unhurried and the same as before. It comes closer, cannot be hurt, and never explains itself.
  asks: ["How do I make the Adversary frightening?"]
- id: mw.craft.weakness
  kind: craft
  title: Inventing the weakness
  text: >-
    The best weakness is already in the story: a Story Principle from summer, a stranger's gift,
    something that the Adversary once walked around. Turn it into a deed that four teenagers could
    do at arm's length, in the Ancient, and that takes some nerve. Have it said in one sentence
    that the table can write down.
  gist: Name one ordinary thing already in the story, and say plainly what the friends must do with it to destroy the Adversary.
  asks: ["How do I come up with the Adversary's weakness?"]
- id: mw.craft.ending
  kind: craft
  title: Ending the year
  text: >-
    Say plainly whether the Adversary fell or won. Then show the town on the next morning, with
    one detail from the first night put right, or left wrong for ever. Remember anyone who died.
    Bring in nothing new, and let each player say the last word about their own character.
  gist: Say plainly who won. Show the town next morning through one small detail from the first night. Add nothing new.
  asks: ["How do I narrate the ending?"]
