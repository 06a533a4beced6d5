# Reads a passage back to learn how the attempt ended. A small model answers better once it has put
# the state of things into words.
purpose: check
max_tokens: 60
system: >-
  Read what happens, and say whether the character did what they tried to do. Costs, injuries,
  grumbling and new dangers don't count: only whether that one thing was done.
user: |
  {% if aim %}
  {{ actor }} tries to {{ aim }}.
  {% else %}
  {{ actor }}'s attempt: {{ attempt }}
  {% endif %}
  What happens: {{ passage }}
  In the end, does {{ actor }} {{ aim if aim and aim | length < 80 else "succeed" }}?
examples:
  - facts:
      actor: Odile
      aim: force the hatch
      passage: The hatch gives with a shriek, and the edge lays Odile's palm open. Below, someone has heard.
    reply: {So: The hatch is open., Answer: "yes"}
  - facts:
      actor: Bram
      aim: talk the clerk into showing the register
      passage: The clerk smiles warmly. "Of course, sir," she says, and locks the register in her desk.
    reply: {So: "The register is locked away, unseen.", Answer: "no"}
  - facts:
      actor: Colm
      aim: hide from the patrol
      passage: Your boot knocks a can over. A torch sweeps the crates, fails to find you, and moves on.
    reply: {So: The patrol has not found Colm., Answer: "yes"}
  - facts:
      actor: Petra
      aim: restart the generator
      passage: The generator catches, and the lamps glow. Then the belt snaps, and all is dark again.
    reply: {So: The generator has stopped again., Answer: "no"}
  - facts:
      actor: Hedda
      aim: scare the bookie into talking
      passage: The bookie sneers, then sweats. "Pier nine," he says. An alarm rings, and his friends block the door.
    reply: {So: The bookie has talked., Answer: "yes"}
  - facts:
      actor: Sanne
      aim: copy the files
      passage: 'The progress bar crawls to the end. Then a warning flashes: they know where you are, and they are coming.'
    reply: {So: The files are copied., Answer: "yes"}
  - facts:
      actor: Ravi
      aim: creep past the dog
      passage: Ravi moves beautifully, heel to toe. The dog watches him do it, and then starts to bark.
    reply: {So: The dog has noticed Ravi., Answer: "no"}
  - facts:
      actor: Noor
      aim: borrow the neighbour's truck
      passage: '"No good will come of it, and I never liked you," he growls. The keys land in your lap.'
    reply: {So: Noor has the truck's keys., Answer: "yes"}
  - facts:
      actor: Yusuf
      aim: order the sentry aside
      passage: The sentry salutes and thanks Yusuf for his kind words. His boots stay planted in the doorway.
    reply: {So: The sentry is still in the way., Answer: "no"}
  - facts:
      actor: Greer
      aim: stop the runaway cart
      passage: The wheels lock a foot from the edge. Greer's shoulder is wrenched, and the whole load slides into the gorge.
    reply: {So: The cart has stopped., Answer: "yes"}
  - facts:
      actor: Tam
      aim: swim out to the buoy
      passage: Your strokes are long and strong. An hour later the tide sets you down on the beach you left.
    reply: {So: Tam is back on the beach., Answer: "no"}
  - facts:
      actor: Isolde
      aim: swap the real gem for a fake
      passage: Nothing seems to happen, and the jeweller goes on talking. In his case, a lump of glass now sparkles.
    reply: {So: The fake is in the case., Answer: "yes"}
  - facts:
      actor: Wim
      aim: put out the fire
      passage: The bucket lands squarely, with a satisfying hiss. By dawn only the chimney is standing.
    reply: {So: The house has burned down., Answer: "no"}
  - facts:
      actor: Lotte
      aim: keep the secret under questioning
      passage: They shout all night, and it gets them nowhere. The inspector throws down his pen in defeat.
    reply: {So: The inspector has learned nothing., Answer: "yes"}
