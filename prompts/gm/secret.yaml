# Asked only where the examples in corpus/notes.yaml leave a sentence in doubt.
system: >-
  Read one sentence from a game master's notes. Say whether it is a secret that the players must
  discover (a crime, a lie, a clue, a hiding place), or plain for them to see.
user: "{{ sentence }}"
examples:
  - {facts: {sentence: "Cold, bare and smelling of sour milk."}, reply: {Kind: plain}}
  - {facts: {sentence: She let the bull out to spite her brother.}, reply: {Kind: secret}}
  - {facts: {sentence: "A prize ram has gone missing, and Hobb is frantic."}, reply: {Kind: plain}}
  - {facts: {sentence: He checks every egg and trusts nobody.}, reply: {Kind: plain}}
  - {facts: {sentence: The rosette is buried in a tin behind the sty.}, reply: {Kind: secret}}
  - {facts: {sentence: The churn has stopped and the door is nailed up.}, reply: {Kind: plain}}
