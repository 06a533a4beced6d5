# Reads a passage back: how did the attempt end, and did the character do more than was declared?
lane: check
max_tokens: 24
system: |
  You read passages from a role-playing game. A character tried something, and the passage tells what came of it.
  Outcome: by the end of the passage, did the character do the thing they tried? "success" if they did, even at a price or with new trouble coming. "failure" if they did not, or if it was undone.
  Extra: "adds" if the passage has that character go on to say, choose or do something new of their own will. "nothing" if it only tells the attempt, what they notice, what happens to them and what other people do.
user: |
  Passage: {{ passage }}
  {{ actor }} tried: {{ attempt }}
examples:
  - facts:
      actor: Odile
      attempt: I force the hatch
      passage: The hatch gives with a shriek, and the edge lays Odile's palm open. Below, someone has heard, and a lamp goes out.
    reply: {outcome: success, extra: nothing}
  - facts:
      actor: Bram
      attempt: I talk the clerk into showing me the register
      passage: The clerk smiles warmly and pours you a coffee. "You're a charmer," she says, and locks the register in her desk.
    reply: {outcome: failure, extra: nothing}
  - facts:
      actor: Yusuf
      attempt: I shoot out the searchlight
      passage: The searchlight bursts. Yusuf drops the rifle, steals a bicycle and pedals off to warn his sister.
    reply: {outcome: success, extra: adds}
  - facts:
      actor: Petra
      attempt: I restart the generator
      passage: The generator coughs and catches, and the lamps glow. Then the belt snaps, and the cellar is as dark as before.
    reply: {outcome: failure, extra: nothing}
  - facts:
      actor: Colm
      attempt: I hide from the patrol
      passage: Your boot knocks a can over and you go rigid. A torch sweeps the crates, stops, and moves on. The patrol never sees you.
    reply: {outcome: success, extra: nothing}
  - facts:
      actor: Sanne
      attempt: I search the study for the will
      passage: The drawers hold only bills. You put your coat back on, write the widow a note and take the night train home.
    reply: {outcome: failure, extra: adds}
  - facts:
      actor: Ravi
      attempt: I creep past the dog
      passage: Ravi is halfway across the yard when the gravel shifts. The dog is up at once, barking, between him and the gate.
    reply: {outcome: failure, extra: nothing}
  - facts:
      actor: Hedda
      attempt: I scare the bookie into talking
      passage: The bookie does not argue for long. "Pier nine, but they'll kill us both," he says. Hedda sees a car slow down outside.
    reply: {outcome: success, extra: nothing}
