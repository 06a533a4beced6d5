# Reads a passage back to learn how the attempt ended.
lane: check
max_tokens: 24
system: |
  Say how a character's attempt ends: "succeeded", "succeeded, with trouble" (it was done, but there is a cost or a new danger) or "failed" (it was not done, or was undone).
user: |
  {% if aim %}
  Attempt: {{ actor }} tries to {{ aim }}.
  {% else %}
  Attempt, by {{ actor }}: {{ attempt }}
  {% endif %}
  What happens: {{ passage }}
  Did the attempt{{ " to " ~ aim if aim and aim | length < 80 else "" }} succeed or fail?
examples:
  - facts:
      actor: Odile
      aim: force the hatch
      passage: The hatch gives with a shriek, and the edge lays Odile's palm open. Below, someone has heard.
    reply: {outcome: "succeeded, with trouble"}
  - facts:
      actor: Bram
      aim: talk the clerk into showing the register
      passage: The clerk smiles warmly. "Of course, sir," she says, and locks the register in her desk.
    reply: {outcome: "failed"}
  - facts:
      actor: Colm
      aim: hide from the patrol
      passage: Your boot knocks a can over. A torch sweeps the crates, fails to find you, and moves on.
    reply: {outcome: "succeeded"}
  - facts:
      actor: Petra
      aim: restart the generator
      passage: The generator catches, and the lamps glow. Then the belt snaps, and all is dark again.
    reply: {outcome: "failed"}
  - facts:
      actor: Hedda
      aim: scare the bookie into talking
      passage: The bookie sneers, then sweats. "Pier nine," he says. An alarm rings, and his friends block the door.
    reply: {outcome: "succeeded, with trouble"}
  - facts:
      actor: Ravi
      aim: creep past the dog
      passage: Ravi is halfway across when the gravel shifts. The dog is up at once, barking.
    reply: {outcome: "failed"}
  - facts:
      actor: Sanne
      aim: copy the files
      passage: "The progress bar crawls to the end. Then a warning flashes: they know where you are, and they are coming."
    reply: {outcome: "succeeded, with trouble"}
  - facts:
      actor: Yusuf
      aim: order the sentry aside
      passage: The sentry only grins and folds his arms. He seems to be enjoying himself.
    reply: {outcome: "failed"}
  - facts:
      actor: Greer
      aim: stop the runaway cart
      passage: The wheels lock a foot from the edge. Greer's shoulder is wrenched and bleeding, and the riders are closing in.
    reply: {outcome: "succeeded, with trouble"}
