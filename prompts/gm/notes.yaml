# One sentence of an author's notes. A name counts only if the sentence has it.
system: >-
  Read one sentence from a game master's notes. Copy the location and the character that it names,
  or answer none. Say whether it is a secret that the players must discover (a crime, a lie, a clue,
  a hiding place), or plain for them to see.
user: "{{ sentence }}"
examples:
  - facts: {sentence: "Hobb, a beekeeper, naps all day in the apple loft."}
    reply: {Kind: plain, Place: the apple loft, Person: Hobb}
  - facts: {sentence: She let the bull out to spite her brother.}
    reply: {Kind: secret, Place: none, Person: none}
  - facts: {sentence: The dairy is cold and smells of sour milk.}
    reply: {Kind: plain, Place: the dairy, Person: none}
  - facts: {sentence: The carter saw Una bury a tin behind Pound Cottage.}
    reply: {Kind: secret, Place: Pound Cottage, Person: the carter}
  - facts: {sentence: "A prize ram has gone missing, and the show is on Monday."}
    reply: {Kind: plain, Place: none, Person: none}
  - facts: {sentence: He is rude to strangers and wants to retire.}
    reply: {Kind: plain, Place: none, Person: none}
